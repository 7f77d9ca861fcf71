package render

import (
	"fmt"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"dosi/ir"
	"dosi/runtime/engine"
)

// Problems shows each problem with its place, its source line and what to do.
func (s Style) Problems(problems []*ir.Diagnostic) string {
	var out strings.Builder
	for i, d := range problems {
		if i > 0 {
			out.WriteByte('\n')
		}
		s.problem(&out, d)
	}
	return out.String()
}

func (s Style) problem(out *strings.Builder, d *ir.Diagnostic) {
	severity, colour := "error", red
	if d.Severity == ir.SeverityWarning {
		severity, colour = "warning", yellow
	}
	if d.File != "" {
		fmt.Fprintf(out, "%s:%d:%d: ", Safe(d.File), d.Line, d.Column)
	}
	fmt.Fprintf(out, "%s: %s [%s]\n", s.bold(colour, severity), safeLines(d.Message, "  "), d.Code)
	if d.SourceLine != "" {
		number, line := strconv.Itoa(d.Line), []rune(d.SourceLine)
		before := lipgloss.Width(safeLines(string(line[:min(d.Caret, len(line))]), ""))
		fmt.Fprintf(out, "  %s %s\n", s.faint(number+" |"), safeLines(d.SourceLine, ""))
		fmt.Fprintf(out, "  %s %s%s\n", s.faint(strings.Repeat(" ", len(number))+" |"), strings.Repeat(" ", before), s.bold(colour, "^"))
	}
	if len(d.Candidates) > 0 && d.Severity == "" {
		fmt.Fprintf(out, "  %s %s\n", s.bold(blue, "candidates:"), Safe(strings.Join(d.Candidates, ", ")))
	}
	if hint := d.Hint + d.SuggestedRetry; hint != "" {
		fmt.Fprintf(out, "  %s %s\n", s.bold(blue, "hint:"), Safe(hint))
	}
}

// Report shows a check's problems and then its outcome.
func (s Style) Report(report *engine.Report) string {
	text, errors := s.Problems(report.Problems), 0
	for _, d := range report.Problems {
		if d.Severity == ir.SeverityError {
			errors++
		}
	}
	if text != "" {
		text += "\n"
	}
	return fmt.Sprintf("%s%s: %s, %s, %s, %s\n", text, s.outcome(report.Valid), count(report.Datasets, "dataset"), count(report.Metrics, "metric"),
		count(errors, "error"), count(len(report.Problems)-errors, "warning"))
}

func (s Style) outcome(ok bool) string {
	if ok {
		return s.bold(green, "ok")
	}
	return s.bold(red, "failed")
}

func count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return strconv.Itoa(n) + " " + thing
}
