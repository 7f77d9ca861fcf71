package render

import (
	"encoding/csv"
	"io"
	"strings"

	"dosi/runtime/engine"
	"dosi/runtime/warehouse"
)

type csvSink struct {
	out   *csv.Writer
	cells []string
	style Style
}

// CSV returns a sink that writes RFC 4180 text. NULL is an empty cell.
func (s Style) CSV(out io.Writer) engine.Sink { return &csvSink{out: csv.NewWriter(out), style: s} }

// inert keeps a spreadsheet or a terminal from running text.
func (s *csvSink) inert(text string) string {
	if text != "" && strings.ContainsRune("=+-@\t\r", rune(text[0])) {
		text = "'" + text
	}
	return s.style.Verbatim(text)
}

func (s *csvSink) Begin(result *engine.Result) error {
	for _, name := range result.Columns {
		s.cells = append(s.cells, s.inert(name))
	}
	return s.out.Write(s.cells)
}

func (s *csvSink) Row(row []warehouse.Value) error {
	for i, value := range row {
		if s.cells[i] = value.String(); value.Kind == warehouse.Text {
			s.cells[i] = s.inert(value.Text)
		}
	}
	return s.out.Write(s.cells)
}

func (s *csvSink) End(*engine.Result) error {
	s.out.Flush()
	return s.out.Error()
}

type markdownSink struct {
	out     io.Writer
	escape  *strings.Replacer
	formats []*numberFormat
}

// Markdown returns a sink that writes a table in which text cannot become markup.
func Markdown(out io.Writer) engine.Sink {
	return &markdownSink{out: out, escape: strings.NewReplacer(`\`, `\\`, "|", `\|`, "<", "&lt;", "&", "&amp;", "[", `\[`, "*", `\*`, "`", "\\`", "__", `\_\_`, "~", `\~`)}
}

func (s *markdownSink) line(cells []string) error {
	for i, cell := range cells {
		cells[i] = s.escape.Replace(Safe(cell))
	}
	_, err := io.WriteString(s.out, "| "+strings.Join(cells, " | ")+" |\n")
	return err
}

func (s *markdownSink) Begin(result *engine.Result) error {
	s.formats = formatsOf(result)
	if err := s.line(append([]string(nil), result.Columns...)); err != nil {
		return err
	}
	_, err := io.WriteString(s.out, strings.Repeat("| --- ", len(result.Columns))+"|\n")
	return err
}

func (s *markdownSink) Row(row []warehouse.Value) error {
	cells := make([]string, len(row))
	for i, value := range row {
		cells[i] = s.formats[i].show(value)
	}
	return s.line(cells)
}

func (*markdownSink) End(*engine.Result) error { return nil }
