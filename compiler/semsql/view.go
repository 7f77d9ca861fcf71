package semsql

import (
	"errors"
	"slices"

	"dosi/compiler/plan"
	"dosi/compiler/syntax"
	"dosi/ir"
)

// View is a SELECT of the model's own that stands as a dataset. It is planned again for each query,
// so that the caller's row rules apply to what it reads.
type View struct {
	query  *syntax.Query
	tables map[string]*viewTable
	reads  []*ir.Dataset
	uses   []ir.Expr
	// complete is set while the view is checked. It finishes another view that this one reads.
	complete func(*ir.Dataset)
}

type viewTable struct {
	dataset *ir.Dataset
	fields  []namedField
}

// Column is a column of a view.
type Column struct {
	Name string
	Type ir.Type
}

// CheckView plans a view once, to learn its columns. complete is called on each dataset before it is read.
func CheckView(model *ir.Model, text string, complete func(*ir.Dataset)) (*View, []Column, *ir.Diagnostic) {
	query, problem := parse(text)
	if problem != nil {
		return nil, nil, problem
	}
	v := &View{query: query, tables: map[string]*viewTable{}, complete: complete}
	var columns []Column
	_, err := plan.Build(model, ir.Calendar{}, nil, func(b *plan.Builder) *ir.Plan {
		for _, c := range v.plan(b).columns {
			columns = append(columns, Column{c.name, c.value.Type()})
		}
		return &ir.Plan{}
	})
	v.complete = nil
	problem, _ = errors.AsType[*ir.Diagnostic](err)
	return v, columns, problem
}

func (v *View) plan(b *plan.Builder) relation {
	s := newStatement(b)
	s.view = v
	return s.query(v.query, around{})
}

// Expand implements plan.Expander.
func (v *View) Expand(b *plan.Builder) (ir.Node, []*ir.Column) {
	r := v.plan(b)
	project := &ir.Project{Input: r.node}
	columns := make([]*ir.Column, len(r.columns))
	for i, c := range r.columns {
		columns[i] = standIn(c.value)
		project.Defs = append(project.Defs, ir.Def{Column: columns[i], Expr: c.value})
	}
	return &ir.Subselect{Input: project}, columns
}

// Uses implements ir.Statement.
func (v *View) Uses() []ir.Expr { return v.uses }

// Reads implements ir.Statement.
func (v *View) Reads() []*ir.Dataset { return v.reads }

// The rest is called on a nil view for a caller's own statement.

func (v *View) checking() bool { return v != nil && v.complete != nil }

func (v *View) table(name string) *viewTable {
	if v == nil {
		return nil
	}
	return v.tables[ir.Fold(name)]
}

func (v *View) await(dataset *ir.Dataset) {
	if v.checking() {
		v.complete(dataset)
	}
}

func (v *View) remember(name string, dataset *ir.Dataset, fields []namedField) {
	if v.checking() {
		if v.tables[ir.Fold(name)] = (&viewTable{dataset, fields}); !slices.Contains(v.reads, dataset) {
			v.reads = append(v.reads, dataset)
		}
	}
}

func (v *View) note(use ir.Expr) {
	if v.checking() {
		v.uses = append(v.uses, use)
	}
}
