package ir

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
)

// File is the text of a model file, kept so that a problem can show its line.
type File struct {
	Path  string
	Text  string
	lines func() []string
	// last keeps a model saved as one long line from being decoded again for every problem.
	last atomic.Pointer[decodedLine]
}

type decodedLine struct {
	number int
	runes  []rune
}

// NewFile wraps the text of a file.
func NewFile(path, text string) *File {
	return &File{Path: path, Text: text, lines: sync.OnceValue(func() []string {
		return strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	})}
}

// Line returns the characters of a line, if the file has it. Any kind of line end counts.
func (f *File) Line(number int) ([]rune, bool) {
	if number < 1 || number > len(f.lines()) {
		return nil, false
	}
	line := f.last.Load()
	if line == nil || line.number != number {
		line = &decodedLine{number, []rune(f.lines()[number-1])}
		f.last.Store(line)
	}
	return line.runes, true
}

// Pos is a place in a file. Lines and columns count characters from 1.
type Pos struct {
	File         *File
	Line, Column int
}

// After is the place that follows text which starts here. Any kind of line end counts.
func (p Pos) After(text string) Pos {
	for i, r := range text {
		if r == '\n' || (r == '\r' && !strings.HasPrefix(text[i:], "\r\n")) {
			p.Line, p.Column = p.Line+1, 0
		}
		p.Column++
	}
	return p
}

// PosAt is the line and column of a byte in a text.
func PosAt(text string, offset int) Pos {
	return Pos{Line: 1, Column: 1}.After(text[:min(offset, len(text))])
}

// Severity says whether a diagnostic fails a check.
type Severity string

// The severities. The error of a query has none.
const (
	SeverityError   Severity = "error"
	SeverityWarning Severity = "warning"
)

// Diagnostic is a problem in a model or the refusal of a query.
type Diagnostic struct {
	Severity Severity `json:"severity,omitempty"`
	Code     Code     `json:"code"`
	Message  string   `json:"message"`
	Metrics  []string `json:"metrics,omitempty"`
	// Candidates are names that work in place of a wrong one.
	Candidates []string `json:"candidates,omitempty"`
	// SuggestedRetry says what to change in a query, and Hint what to change in a model.
	SuggestedRetry string `json:"suggested_retry,omitempty"`
	File           string `json:"file,omitempty"`
	Line           int    `json:"line,omitzero"`
	Column         int    `json:"column,omitzero"`
	SourceLine     string `json:"source_line,omitempty"`
	Hint           string `json:"hint,omitempty"`
	// Caret is where Column falls in SourceLine, which is an excerpt if the line is long.
	Caret int `json:"-"`
	// Argument is the parameter of the request that is at fault, where that is known.
	Argument string `json:"-"`
	// PartlyVisible says that the caller's scope covers some of what it asked for.
	PartlyVisible bool `json:"-"`
}

// Errorf makes a diagnostic.
func Errorf(code Code, format string, args ...any) *Diagnostic {
	return &Diagnostic{Code: code, Message: fmt.Sprintf(format, args...)}
}

func (d *Diagnostic) Error() string {
	if d.File == "" {
		return d.Message
	}
	return fmt.Sprintf("%s:%d:%d: %s", d.File, d.Line, d.Column, d.Message)
}

// Retry says what to change.
func (d *Diagnostic) Retry(format string, args ...any) *Diagnostic {
	d.SuggestedRetry = fmt.Sprintf(format, args...)
	return d
}

// In names the parameter at fault, unless one is named already.
func (d *Diagnostic) In(argument string) *Diagnostic {
	if d.Argument != "" {
		return d
	}
	// A broken member's error is shared by all requests.
	blamed := *d
	blamed.Argument = argument
	return &blamed
}

// Offer lists names that would work.
func (d *Diagnostic) Offer(candidates []string) *Diagnostic {
	d.Candidates = candidates[:min(len(candidates), MaxCandidates)]
	return d
}

// excerptRadius keeps a model saved as one long line from being repeated in every problem.
const excerptRadius = 120

// At makes the diagnostic a problem of a model, found at pos.
func (d *Diagnostic) At(pos Pos) *Diagnostic {
	if d.Severity == "" {
		d.Severity = SeverityError
	}
	d.Hint, d.SuggestedRetry = d.SuggestedRetry, ""
	if d.Hint == "" && len(d.Candidates) > 0 {
		d.Hint = "did you mean " + d.Candidates[0] + "?"
	} else if d.Hint == "" {
		d.Hint = d.Code.Meaning()
	}
	if pos.File == nil {
		return d
	}
	d.File, d.Line, d.Column = pos.File.Path, max(pos.Line, 1), max(pos.Column, 1)
	if line, ok := pos.File.Line(d.Line); ok {
		skip := min(max(d.Column-1-excerptRadius, 0), len(line))
		d.SourceLine, d.Caret = string(line[skip:min(skip+2*excerptRadius, len(line))]), d.Column-1-skip
	}
	return d
}

// AsWarning lowers the severity.
func (d *Diagnostic) AsWarning() *Diagnostic {
	d.Severity = SeverityWarning
	return d
}

// Refuse abandons the work in hand, up to the nearest deferred Catch. The planner and the SQL
// generator stop at their first error, from deep in a recursion, and would otherwise be half
// error plumbing.
func Refuse(d *Diagnostic) { panic(refusal{d}) }

type refusal struct{ *Diagnostic }

// Catch, when deferred, stores a refusal in *err. Other panics go on.
func Catch(err *error) {
	switch caught := recover().(type) {
	case nil:
	case refusal:
		*err = caught.Diagnostic
	default:
		panic(caught)
	}
}
