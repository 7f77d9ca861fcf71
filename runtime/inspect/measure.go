// Package inspect compares a model with a database, and drafts a model from one. Its questions about
// rows are plans, so they run on every warehouse.
package inspect

import (
	"context"
	"strconv"
	"strings"

	"dosi/compiler/plan"
	"dosi/ir"
	"dosi/runtime/engine"
	"dosi/runtime/warehouse"
)

// Progress is told what is being looked at, and how much is done.
type Progress func(what string, done, all int)

// inspector asks a database about the datasets of a model.
type inspector struct {
	ctx      context.Context
	db       *engine.Database
	model    *ir.Model
	progress Progress
}

// ask runs the relation that build gives, for some of its values and at most so many rows.
func (in *inspector) ask(limit int, build func(*plan.Builder) (ir.Node, []ir.Expr)) ([][]warehouse.Value, error) {
	planned, err := plan.Build(in.model, ir.Calendar{}, nil, func(b *plan.Builder) *ir.Plan {
		node, values := build(b)
		planned := &ir.Plan{Root: &ir.Sort{Input: node, Limit: limit}}
		for _, value := range values {
			planned.Outputs = append(planned.Outputs, ir.Def{Column: ir.NewColumn("c", value.Type()), Expr: value})
		}
		return planned
	})
	if err != nil {
		return nil, err
	}
	return in.db.Run(in.ctx, planned)
}

func read(b *plan.Builder, dataset *ir.Dataset, fields ...*ir.Field) (ir.Node, []ir.Expr) {
	table, columns := b.Read(dataset, nil, nil), make([]ir.Expr, len(fields))
	for i, field := range fields {
		columns[i] = table.Column(field)
	}
	table.Close()
	return table.Node(), columns
}

func present(values []ir.Expr) (condition ir.Expr) {
	for _, value := range values {
		condition = ir.All(condition, ir.Apply(ir.IsNotNull, value))
	}
	return condition
}

// grouped groups by the values, and gives the keys and then the measures.
func grouped(node ir.Node, keys []ir.Expr, measures ...ir.Expr) (*ir.Group, []ir.Expr) {
	group := &ir.Group{Input: node}
	var columns []ir.Expr
	for i, value := range append(keys[:len(keys):len(keys)], measures...) {
		def := ir.Def{Column: ir.NewColumn("c", value.Type()), Expr: value}
		if columns = append(columns, def.Column); i < len(keys) {
			group.Keys = append(group.Keys, def)
		} else {
			group.Measures = append(group.Measures, def)
		}
	}
	return group, columns
}

// sample gives some rows of a dataset. With no fields it only shows that the source can be read.
func (in *inspector) sample(dataset *ir.Dataset, fields []*ir.Field, limit int, withoutNulls bool) ([][]warehouse.Value, error) {
	return in.ask(limit, func(b *plan.Builder) (ir.Node, []ir.Expr) {
		node, columns := read(b, dataset, fields...)
		if withoutNulls {
			node = ir.Where(node, present(columns))
		}
		return node, append(columns, ir.Int(1))
	})
}

// repeat describes a value of a key that several rows have, or is empty if there is none.
func (in *inspector) repeat(dataset *ir.Dataset, key []*ir.Field, nullsCount bool) (string, error) {
	rows, err := in.ask(1, func(b *plan.Builder) (ir.Node, []ir.Expr) {
		node, columns := read(b, dataset, key...)
		if !nullsCount {
			node = ir.Where(node, present(columns))
		}
		group, values := grouped(node, columns, ir.Reduce(ir.Count))
		return ir.Where(group, ir.Apply(ir.Greater, values[len(key)], ir.Int(1))), values
	})
	if len(rows) == 0 {
		return "", err
	}
	return rows[0][len(key)].String() + " rows have " + describe(key, rows[0]), nil
}

func describe(key []*ir.Field, row []warehouse.Value) string {
	parts := make([]string, len(key))
	for i, field := range key {
		parts[i] = field.Name + " = " + string(row[i].AppendJSON(nil))
	}
	return strings.Join(parts, " and ")
}

// Orphans counts the rows of a relationship's many side that find nothing.
type Orphans struct {
	Relationship string `json:"relationship"`
	Rows         int    `json:"rows"`
	// NullKeys have no key, and Unmatched have one that the target lacks. Rate is the share of the latter.
	NullKeys  int     `json:"null_keys"`
	Unmatched int     `json:"unmatched"`
	Rate      float64 `json:"rate"`
}

func (in *inspector) orphans(rel *ir.Relationship) (Orphans, error) {
	rows, err := in.ask(1, func(b *plan.Builder) (ir.Node, []ir.Expr) {
		many, from := read(b, rel.From, rel.FromColumns...)
		one, to := read(b, rel.To, rel.ToColumns...)
		targets, keys := grouped(one, to)
		join := &ir.Join{Kind: ir.LeftJoin, Left: many, Right: targets}
		for i := range from {
			join.On = ir.All(join.On, ir.Apply(ir.Eq, from[i], keys[i]))
		}
		return grouped(join, nil, ir.Reduce(ir.Count), ir.Reduce(ir.Count, ir.When(present(from), ir.Int(1))), ir.Reduce(ir.Count, keys[0]))
	})
	if err != nil {
		return Orphans{}, err
	}
	var counts [3]int
	for i := range counts {
		counts[i], _ = strconv.Atoi(rows[0][i].String()) // A count is a whole number.
	}
	o := Orphans{Relationship: rel.Name, Rows: counts[0], NullKeys: counts[0] - counts[1], Unmatched: counts[1] - counts[2]}
	o.Rate = float64(o.Unmatched) / float64(max(o.Rows, 1))
	return o, nil
}

// overlap describes a key of an as_of target that has two versions at one time, or is empty. If any
// two overlap, so do two that follow each other.
func (in *inspector) overlap(rel *ir.Relationship) (string, error) {
	rows, err := in.ask(1, func(b *plan.Builder) (ir.Node, []ir.Expr) {
		node, columns := read(b, rel.To, append([]*ir.Field{rel.AsOf.From, rel.AsOf.To}, rel.ToColumns...)...)
		for i, field := range []*ir.Field{rel.AsOf.From, rel.AsOf.To} {
			if field.Format != nil {
				columns[i] = field.Format.Read(columns[i])
			}
		}
		from, to, key := columns[0], columns[1], columns[2:]
		openOrBefore := func(a, b ir.Expr) ir.Expr {
			return ir.Apply(ir.Or, ir.Apply(ir.IsNullOp, a), ir.Apply(ir.IsNullOp, b), ir.Apply(ir.Less, a, b))
		}
		order, place, previousEnd := []ir.SortKey{{Expr: from, NullsFirst: true}, {Expr: to}}, ir.NewColumn("place", ir.Integer), ir.NewColumn("previous_end", to.Type())
		node = &ir.Project{Input: ir.Where(node, present(key), openOrBefore(from, to)), Defs: []ir.Def{
			{Column: place, Expr: &ir.Window{Op: ir.RowNumber, Partition: key, Order: order, T: ir.Integer}},
			{Column: previousEnd, Expr: &ir.Window{Op: "LAG", Args: []ir.Expr{to}, Partition: key, Order: order, T: to.Type()}}}}
		return ir.Where(node, ir.Apply(ir.Greater, place, ir.Int(1)), openOrBefore(from, previousEnd)), key
	})
	if len(rows) == 0 {
		return "", err
	}
	return describe(rel.ToColumns, rows[0]), nil
}
