package render

import (
	"io"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"dosi/runtime/engine"
	"dosi/runtime/warehouse"
)

// sampleRows is how many rows decide the widths. Later ones are written as they come.
const sampleRows = 1000

type table struct {
	Style
	out     io.Writer
	header  []string
	formats []*numberFormat
	held    [][]string
	widths  []int
	numeric []bool
	// places is the length of the longest fraction in each column, with its point.
	places  []int
	started bool
}

// Table returns a sink that aligns columns by their width on a terminal, numbers by their points.
func (s Style) Table(out io.Writer) engine.Sink { return &table{Style: s, out: out} }

func (t *table) Begin(result *engine.Result) error {
	t.widths, t.numeric = make([]int, len(result.Columns)), make([]bool, len(result.Columns))
	t.places, t.formats = make([]int, len(result.Columns)), formatsOf(result)
	for _, name := range result.Columns {
		t.header = append(t.header, Safe(name))
	}
	return nil
}

func (t *table) Row(row []warehouse.Value) error {
	cells := make([]string, len(row))
	for i, value := range row {
		if cells[i] = Safe(t.formats[i].show(value)); value.Kind == warehouse.Null {
			cells[i] = t.faint("NULL")
		}
		if value.Numeric() && !t.started {
			t.numeric[i], t.places[i] = true, max(t.places[i], places(cells[i]))
		}
	}
	if t.held = append(t.held, cells); t.started || len(t.held) == sampleRows {
		return t.flush()
	}
	return nil
}

func places(number string) int {
	if point := strings.IndexByte(number, '.'); point >= 0 {
		return len(number) - point
	}
	return 0
}

// align fills each fraction with spaces, since zeros would claim digits that a float does not have.
func (t *table) align(cells []string) {
	for i, cell := range cells {
		if missing := t.places[i] - places(cell); t.numeric[i] && missing > 0 {
			cells[i] += strings.Repeat(" ", missing)
		}
	}
}

func (t *table) End(*engine.Result) error { return t.flush() }

func (t *table) flush() error {
	var text strings.Builder
	for _, cells := range t.held {
		t.align(cells)
	}
	if !t.started {
		t.started = true
		for _, cells := range append(slices.Clip(t.held), t.header) {
			for i, cell := range cells {
				t.widths[i] = max(t.widths[i], lipgloss.Width(cell))
			}
		}
		rule := make([]string, len(t.header))
		for i, name := range t.header {
			t.header[i], rule[i] = t.bold(plain, name), t.faint(strings.Repeat("─", t.widths[i]))
		}
		t.line(&text, t.header)
		t.line(&text, rule)
	}
	for _, cells := range t.held {
		t.line(&text, cells)
	}
	t.held = t.held[:0]
	_, err := io.WriteString(t.out, text.String())
	return err
}

func (t *table) line(text *strings.Builder, cells []string) {
	// Padding is written only before something, so that no line ends in spaces.
	owed := 0
	for i, cell := range cells {
		padding := max(t.widths[i]-lipgloss.Width(cell), 0)
		if t.numeric[i] {
			number := strings.TrimRight(cell, " ")
			owed, cell, padding = owed+padding, number, len(cell)-len(number)
		}
		if cell != "" {
			text.WriteString(strings.Repeat(" ", owed))
			text.WriteString(cell)
			owed = 0
		}
		owed += padding + 2
	}
	text.WriteByte('\n')
}
