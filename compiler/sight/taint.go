package sight

import (
	"fmt"
	"slices"
	"strings"

	"dosi/ir"
)

// taint finds what depends on some hidden members.
type taint struct {
	known map[ir.Reference]bool
	// columns lists, by their source, the stored columns that the hidden fields read.
	columns map[string][]string
	// ofViews, if it is set, decides for the inside of views.
	ofViews *taint
}

func newTaint(hidden []ir.Reference, ofViews *taint) *taint {
	t := &taint{known: map[ir.Reference]bool{}, columns: map[string][]string{}, ofViews: ofViews}
	for _, member := range hidden {
		t.known[member] = true
		if field, ok := member.(*ir.Field); ok {
			t.columns[sourceOf(field)] = append(t.columns[sourceOf(field)], storedColumns(field)...)
		}
	}
	return t
}

// sourceOf is equal for the fields of all datasets over one table.
func sourceOf(field *ir.Field) string {
	source := field.Dataset.Source
	if len(source.Table) > 0 {
		return ir.Fold(source.Table[len(source.Table)-1].Text)
	}
	return source.Query + fmt.Sprintf("%p", source.View)
}

// storedColumns lists the columns that a field reads itself. In a warehouse's own SQL any word may be one.
func storedColumns(field *ir.Field) (names []string) {
	ir.Walk(field.Expr, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Physical:
			names = append(names, ir.Fold(e.Name.Text))
		case *ir.Raw:
			names = append(names, strings.FieldsFunc(ir.Fold(e.SQL), func(r rune) bool { return !ir.ContinuesName(r) })...)
		}
		return true
	})
	return names
}

func (t *taint) has(member ir.Reference) bool {
	tainted, known := t.known[member]
	if known {
		return tainted
	}
	t.known[member] = false
	if dataset, ok := member.(*ir.Dataset); ok && t.ofViews != nil {
		tainted = t.ofViews.has(dataset)
	} else {
		ir.Dependencies(member, func(other ir.Reference) { tainted = tainted || t.has(other) })
	}
	if field, ok := member.(*ir.Field); ok && !tainted && len(t.columns) > 0 {
		hidden := t.columns[sourceOf(field)]
		tainted = slices.ContainsFunc(storedColumns(field), func(name string) bool { return slices.Contains(hidden, name) })
	}
	t.known[member] = tainted
	return tainted
}

func (t *taint) reads(e ir.Expr) (tainted bool) {
	ir.References(e, func(other ir.Reference) { tainted = tainted || t.has(other) })
	return tainted
}
