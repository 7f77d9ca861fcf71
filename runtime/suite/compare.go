package suite

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"dosi/compiler/document"
	"dosi/ir"
	"dosi/runtime/engine"
	"dosi/runtime/warehouse"
)

// expectation is a refusal, or rows: lists of cells, or mappings from a column's name to its cell.
type expectation struct {
	columns []string
	rows    *yaml.Node
	refusal ir.Code
}

type answer struct {
	table   *engine.Table
	refusal *ir.Diagnostic
}

// shownRows bounds each side of a difference.
const shownRows = 10

func (want expectation) difference(got answer, ordered bool) string {
	switch {
	case got.refusal != nil && got.refusal.Code == want.refusal:
		return ""
	case got.refusal != nil:
		return fmt.Sprintf("it is refused: %s [%s]", got.refusal.Message, got.refusal.Code)
	case want.refusal != "":
		return fmt.Sprintf("it gives rows, and not the error %s", want.refusal)
	case want.rows == nil:
		return "it expects neither rows nor an error; dosi test --update writes them"
	case want.columns != nil && !slices.EqualFunc(want.columns, got.table.Columns, strings.EqualFold):
		return fmt.Sprintf("the columns are %q, not %q", got.table.Columns, want.columns)
	}
	var missing []string
	extra, inOrder := slices.Clone(got.table.Rows), true
	for _, row := range document.Items(want.rows) {
		cells := cellsOf(row, got.table.Columns)
		at := slices.IndexFunc(extra, func(values []warehouse.Value) bool { return slices.EqualFunc(cells, values, sameCell) })
		switch inOrder = inOrder && at == 0; {
		case at == 0:
			extra = extra[1:]
		case at > 0:
			extra = slices.Delete(extra, at, at+1)
		default:
			missing = append(missing, "- "+show(row))
		}
	}
	if len(missing)+len(extra) == 0 && (inOrder || !ordered) {
		return ""
	} else if len(missing)+len(extra) == 0 {
		return "the rows are right, and come in another order"
	}
	lines := append([]string{"  " + show(flow(got.table.Columns, textNode))}, missing[:min(len(missing), shownRows)]...)
	for _, row := range extra[:min(len(extra), shownRows)] {
		lines = append(lines, "+ "+show(flow(row, cellNode)))
	}
	return fmt.Sprintf("expected and missing (-): %d; given and not expected (+): %d\n%s", len(missing), len(extra), strings.Join(lines, "\n"))
}

func cellsOf(row *yaml.Node, columns []string) (cells []*yaml.Node) {
	if row.Kind == yaml.ScalarNode {
		return []*yaml.Node{row}
	}
	if row.Kind == yaml.SequenceNode {
		return row.Content
	}
	for _, name := range columns {
		for i := 0; i < len(row.Content) && len(row.Content) == 2*len(columns); i += 2 {
			if strings.EqualFold(row.Content[i].Value, name) {
				cells = append(cells, row.Content[i+1])
			}
		}
	}
	return cells
}

// sameCell compares exact numbers exactly, and lets a double differ by the order of its sum.
func sameCell(want *yaml.Node, got warehouse.Value) bool {
	if document.IsNull(want) || got.Kind == warehouse.Null {
		return document.IsNull(want) && got.Kind == warehouse.Null
	}
	number, isNumber := ir.ParseNumber(want.Value)
	switch {
	case got.Kind == warehouse.Float && isNumber:
		value, _ := strconv.ParseFloat(want.Value, 64)
		return math.Abs(value-got.Float) <= 1e-9*math.Abs(value)
	case got.Numeric() && isNumber:
		a, _ := new(big.Rat).SetString(number.Text)
		b, ok := new(big.Rat).SetString(got.String())
		return ok && a.Cmp(b) == 0
	case got.Kind == warehouse.Text:
		return want.Value == got.Text
	}
	return strings.EqualFold(strings.Replace(want.Value, " ", "T", 1), got.String())
}

func textNode(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
}

func cellNode(v warehouse.Value) *yaml.Node {
	switch v.Kind {
	case warehouse.Null:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: "null"}
	case warehouse.Text, warehouse.TimeOfDay:
		return textNode(v.Text)
	default:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: v.String()}
	}
}

func flow[T any](items []T, node func(T) *yaml.Node) *yaml.Node {
	list := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
	for _, item := range items {
		list.Content = append(list.Content, node(item))
	}
	return list
}

func show(row *yaml.Node) string {
	bare := yaml.Node{Kind: row.Kind, Style: yaml.FlowStyle, Value: row.Value, Content: row.Content}
	text, _ := yaml.Marshal(&bare) // It was read from YAML, or made of scalars.
	return strings.TrimSpace(string(text))
}

// writeInto replaces what a test expects.
func (a answer) writeInto(test *yaml.Node) {
	for i := len(test.Content) - 2; i >= 0; i -= 2 {
		if slices.Contains([]string{"columns", "rows", "error"}, ir.Fold(test.Content[i].Value)) {
			test.Content = slices.Delete(test.Content, i, i+2)
		}
	}
	if a.refusal != nil {
		test.Content = append(test.Content, textNode("error"), textNode(string(a.refusal.Code)))
		return
	}
	rows := flow(a.table.Rows, func(row []warehouse.Value) *yaml.Node { return flow(row, cellNode) })
	rows.Style = 0
	test.Content = append(test.Content, textNode("columns"), flow(a.table.Columns, textNode), textNode("rows"), rows)
}
