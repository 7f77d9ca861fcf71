package plan

import (
	"regexp"
	"slices"
	"sync"

	"dosi/ir"
)

// table is one reading of a dataset, with the columns and fields taken from it so far.
type table struct {
	dataset *ir.Dataset
	scan    *ir.Scan
	// native holds the fields in the warehouse's own syntax, which must see the source alone.
	native *ir.Project
	// node is the scan with all that is computed before the table is joined.
	node   ir.Node
	staged map[*ir.Field]*ir.Column
	// restricted says that row rules apply.
	restricted bool
}

// Expander is a view that can plan itself.
type Expander interface {
	Expand(*Builder) (ir.Node, []*ir.Column)
}

// readDataset is the one place where a plan reads a dataset, and so where row rules and a cube's
// join filters attach. via is the relationship that leads to it, or nil.
func (p *planner) readDataset(dataset *ir.Dataset, via *ir.Relationship) *table {
	t := p.open(dataset)
	if len(p.scope) > 0 && !slices.ContainsFunc(p.scope, func(rules ir.Rules) bool { return !rules.Restricts(dataset) }) {
		p.restrict(t)
	}
	p.keep(t, p.cube.Narrowing(dataset, via))
	return t
}

// open reads all rows of a dataset. Only readDataset and the rules themselves may use it.
func (p *planner) open(dataset *ir.Dataset) *table {
	must(dataset.Broken)
	p.secret = p.secret || dataset.Secret
	t := &table{dataset: dataset, scan: &ir.Scan{Source: dataset.Source, Alias: dataset.Name}}
	t.native = &ir.Project{Input: t.scan}
	t.node = t.native
	if view, ok := dataset.Source.View.(Expander); ok {
		node, columns := view.Expand(&Builder{p.whole})
		t.node, t.staged = node, map[*ir.Field]*ir.Column{}
		for i, field := range dataset.Fields.All {
			t.staged[field] = columns[i]
		}
	}
	p.keep(t, dataset.Filter)
	return t
}

// keep narrows a table by a condition on its own fields, which may be nil.
func (p *planner) keep(t *table, condition ir.Expr) {
	if condition != nil {
		condition = p.joinsOf(t).lower(condition)
		t.node = ir.Where(t.node, condition)
	}
}

func (t *table) column(name ir.Name, typ ir.Type) *ir.Column {
	if t.dataset.Source.View != nil {
		ir.Refuse(ir.Errorf(ir.UnknownField, "the view %s has no column %s", t.dataset.Name, name.Text).Offer(ir.SuggestFields(name.Text, t.dataset)))
	}
	for _, column := range t.scan.Columns {
		if column.Name == name && column.T == typ {
			return column
		}
	}
	column := &ir.Column{Name: name, T: typ}
	t.scan.Columns = append(t.scan.Columns, column)
	return column
}

var readsOtherRows = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)\bOVER\b`) })

// checkNative refuses a window in the warehouse's own syntax, which would run before the row rules.
func (t *table) checkNative(field *ir.Field, raw *ir.Raw) {
	if t.restricted && readsOtherRows().MatchString(raw.SQL) {
		ir.Refuse(ir.Errorf(ir.QueryNotAvailable, "%s is a window in the warehouse's own syntax, which row rules cannot restrict", field.FullName()).
			Retry("give the field a portable expression"))
	}
}
