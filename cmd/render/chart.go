package render

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"charm.land/lipgloss/v2"
	"github.com/guptarohit/asciigraph"

	"dosi/runtime/engine"
	"dosi/runtime/warehouse"
)

const (
	barWidth   = 40
	lineWidth  = 64
	lineHeight = 10
)

type chart struct {
	Style
	engine.Table
	out     io.Writer
	metrics int
}

// Chart returns a sink that draws each of the last columns: as lines over time if a key is a time, and
// else as bars.
func (s Style) Chart(out io.Writer, metrics int) engine.Sink {
	return &chart{Style: s, out: out, metrics: metrics}
}

func dated(v warehouse.Value) bool {
	return v.Kind == warehouse.Date || v.Kind == warehouse.Timestamp || v.Kind == warehouse.Instant
}

// height is NaN for what cannot be drawn.
func height(v warehouse.Value) float64 {
	number, err := strconv.ParseFloat(v.String(), 64)
	if !v.Numeric() || err != nil || math.IsInf(number, 0) {
		return math.NaN()
	}
	return number
}

func (c *chart) End(result *engine.Result) error {
	var text strings.Builder
	keys, axis := len(result.Columns)-c.metrics, -1
	for key := keys - 1; key >= 0; key-- {
		if first, last := c.span(key); last.After(first) {
			axis = key
		}
	}
	for column, format := range formatsOf(result)[keys:] {
		if column > 0 {
			text.WriteByte('\n')
		}
		m := measure{chart: c, name: Safe(result.Columns[keys+column]), keys: keys, axis: axis, column: keys + column, format: format}
		for _, row := range c.Rows {
			if h := height(row[m.column]); !math.IsNaN(h) {
				m.low, m.high = min(m.low, h), max(m.high, h)
			}
		}
		if axis < 0 {
			m.bars(&text, c.Rows)
		} else {
			m.lines(&text)
		}
	}
	_, err := io.WriteString(c.out, text.String())
	return err
}

func (c *chart) span(column int) (first, last time.Time) {
	for _, row := range c.Rows {
		if at := row[column].Time; dated(row[column]) && first.IsZero() {
			first, last = at, at
		} else if dated(row[column]) {
			first, last = slices.MinFunc([]time.Time{first, at}, time.Time.Compare), slices.MaxFunc([]time.Time{last, at}, time.Time.Compare)
		}
	}
	return first, last
}

// measure is one metric's part of a chart. Its scale always takes in zero.
type measure struct {
	*chart
	name               string
	keys, axis, column int
	format             *numberFormat
	low, high          float64
}

func cellText(v warehouse.Value, format *numberFormat) string {
	if v.Kind == warehouse.Null {
		return "NULL"
	}
	return Safe(format.show(v))
}

func (m measure) label(row []warehouse.Value, without int) string {
	var parts []string
	for i, v := range row[:m.keys] {
		if i != without {
			parts = append(parts, cellText(v, nil))
		}
	}
	return strings.Join(parts, " · ")
}

func (m measure) bars(text *strings.Builder, rows [][]warehouse.Value) {
	fmt.Fprintln(text, m.bold(plain, m.name))
	widest := 0
	for _, row := range rows {
		widest = max(widest, lipgloss.Width(m.label(row, -1)))
	}
	place := func(h float64) int {
		if m.high == m.low {
			return 0
		}
		return int(math.Round((h/2 - m.low/2) / (m.high/2 - m.low/2) * barWidth))
	}
	for _, row := range rows {
		label, from, to, block := m.label(row, -1), place(0), place(0), "█"
		if h := height(row[m.column]); h < 0 {
			from, block = place(h), "░"
		} else if h > 0 {
			to = place(h)
		}
		fmt.Fprintf(text, "%s%s%s %s\n", label, strings.Repeat(" ", widest-lipgloss.Width(label)+2+from), m.bold(blue, strings.Repeat(block, to-from)), cellText(row[m.column], m.format))
	}
}

// lines draws each group of the other keys apart, on one scale, so that none needs a colour to be told.
func (m measure) lines(text *strings.Builder) {
	var labels []string
	series, undated := map[string][][]warehouse.Value{}, [][]warehouse.Value(nil)
	for _, row := range m.Rows {
		label := m.label(row, m.axis)
		if !dated(row[m.axis]) {
			undated = append(undated, row)
		} else if series[label] = append(series[label], row); len(series[label]) == 1 {
			labels = append(labels, label)
		}
	}
	first, last := m.span(m.axis)
	for i, label := range labels {
		if i > 0 {
			text.WriteByte('\n')
		}
		fmt.Fprintln(text, m.bold(plain, strings.TrimSuffix(m.name+": "+label, ": ")))
		heights := m.resample(series[label], first, last)
		if !slices.ContainsFunc(heights, func(h float64) bool { return !math.IsNaN(h) }) {
			text.WriteString("no values\n")
			continue
		}
		plot := asciigraph.Plot(heights, asciigraph.Height(lineHeight), asciigraph.LowerBound(m.low), asciigraph.UpperBound(m.high), asciigraph.YAxisValueFormatter(m.tick))
		margin := lipgloss.Width(plot[:strings.IndexAny(plot, "┤┼")])
		kind := series[label][0][m.axis].Kind
		start, end := warehouse.Value{Kind: kind, Time: first}.String(), warehouse.Value{Kind: kind, Time: last}.String()
		fmt.Fprintf(text, "%s\n%*s%s%*s\n", plot, margin, "", start, lineWidth-len(start), end)
	}
	if undated != nil {
		text.WriteByte('\n')
		m.bars(text, undated)
	}
}

func (m measure) tick(h float64) string {
	format := m.format
	if format == nil {
		format = &numberFormat{most: max(0, 2-int(math.Floor(math.Log10(max(m.high-m.low, 1e-12))))), grouped: true}
	}
	return Safe(format.show(warehouse.Value{Kind: warehouse.Float, Float: h}))
}

// resample places rows by their time, not by their number. Of rows that share a place, the one
// farthest from the last is drawn, so that no spike is lost.
func (m measure) resample(rows [][]warehouse.Value, first, last time.Time) []float64 {
	slices.SortFunc(rows, func(a, b []warehouse.Value) int { return a[m.axis].Time.Compare(b[m.axis].Time) })
	heights, previous := slices.Repeat([]float64{math.NaN()}, lineWidth), -1
	for _, row := range rows {
		x, h := int(float64(row[m.axis].Time.UnixMilli()-first.UnixMilli())/float64(max(last.UnixMilli()-first.UnixMilli(), 1))*(lineWidth-1)), height(row[m.column])
		if before := heights[max(x-1, 0)]; x == previous && (math.IsNaN(h) || math.Abs(h-before) < math.Abs(heights[x]-before)) {
			continue
		}
		for between := previous + 1; previous >= 0 && between < x; between++ {
			heights[between] = heights[previous] + (h-heights[previous])*float64(between-previous)/float64(x-previous)
		}
		heights[x], previous = h, x
	}
	return heights
}
