package plan

import (
	"slices"

	"dosi/ir"
)

// window evaluates a SQL window over the rows of the frame or, under a block, over those of the
// block's changed query.
func (p *planner) window(f *frame, w *ir.Window, ctx context) ir.Expr {
	if ctx.changed {
		inner := ctx.below()
		below := newFrame(inner, nil)
		value := ir.NewColumn("value", w.T)
		defs := []ir.Def{{Column: value, Expr: p.input(below, w, inner)}}
		view := p.newView("m")
		view.Input = &ir.Project{Input: p.merge(below), Defs: defs}
		return f.part(view, below.keys, below.columns).value(value, false)
	}
	planned := &ir.Window{Op: w.Op, Frame: w.Frame, T: w.T}
	for _, arg := range w.Args {
		planned.Args = append(planned.Args, p.inWindow(f, w, arg, ctx))
	}
	for _, term := range w.Partition {
		planned.Partition = append(planned.Partition, p.windowTerms(f, w, term, ctx)...)
	}
	for _, term := range w.Order {
		terms := p.windowTerms(f, w, term.Expr, ctx)
		if len(terms) == 0 {
			ir.Refuse(ir.Errorf(ir.TimeAxisNotGrouped, "the window is ordered by time, and no time key is grouped").Retry("add metric_time:month, or another grain, to group_by"))
		}
		for _, term.Expr = range terms {
			planned.Order = append(planned.Order, term)
		}
	}
	if countsRows(w) {
		// Ties would leave the answer to the warehouse's whim.
		for _, column := range f.columns {
			if !slices.Contains(planned.Partition, ir.Expr(column)) && !slices.ContainsFunc(planned.Order, func(term ir.SortKey) bool { return term.Expr == ir.Expr(column) }) {
				planned.Order = append(planned.Order, ir.SortKey{Expr: column})
			}
		}
	}
	column := ir.NewColumn("value", w.T)
	f.windows = append(f.windows, ir.Def{Column: column, Expr: planned})
	return column
}

// countsRows reports whether a window's value depends on the order among ties.
func countsRows(w *ir.Window) bool {
	return (w.Frame != nil && w.Frame.Rows) || slices.Contains([]ir.Op{ir.RowNumber, "NTILE", "LAG", "LEAD"}, w.Op) || (w.Op == "FIRST_VALUE" && w.Frame == nil)
}

// windowTerms resolves a term of a partition or an order, where a time field stands for each grain
// at which it is grouped, the coarsest first.
func (p *planner) windowTerms(f *frame, w *ir.Window, term ir.Expr, ctx context) (terms []ir.Expr) {
	var keys []*key
	if which, ok := term.(*ir.QueryKeys); ok {
		keys = without(f.keys, func(k *key) bool {
			return k.isTime() != which.Time || slices.ContainsFunc(which.Except, func(except ir.Key) bool { return k.Field.Same(except.Field) })
		})
	} else if keys = p.keysNamed(f, w, term, ctx); len(keys) == 0 {
		return []ir.Expr{p.inWindow(f, w, term, ctx)}
	}
	slices.SortStableFunc(keys, func(a, b *key) int { return length(b.Grain) - length(a.Grain) })
	for _, k := range keys {
		terms = append(terms, f.column(k))
	}
	return terms
}

func (p *planner) keysNamed(f *frame, w *ir.Window, e ir.Expr, ctx context) []*key {
	field, ok := timeOperand(e)
	if !ok {
		return nil
	}
	if exact := without(f.keys, func(k *key) bool { return !k.Field.Same(field) }); len(exact) > 0 {
		return exact
	}
	named := p.naming(&ir.Block{Input: w}, ctx)
	return without(f.keys, func(k *key) bool { return !named(k, ir.Key{Field: field}) })
}

// inWindow evaluates an expression that may read group keys as well as metrics.
func (p *planner) inWindow(f *frame, w *ir.Window, e ir.Expr, ctx context) ir.Expr {
	if k := f.keyFor(e); k != nil {
		return f.column(k)
	}
	if _, isField := timeOperand(e); isField {
		keys := p.keysNamed(f, w, e, ctx)
		if len(keys) == 0 {
			ir.Refuse(ir.Errorf(ir.WindowDimensionNotGrouped, "the window reads %s, which is not a group key", ir.Format(e)).
				Retry("add %s to group_by; to aggregate it first, write SUM(SUM(...)) OVER (...) in the model", ir.Format(e)))
		}
		return f.column(slices.MinFunc(keys, func(a, b *key) int { return length(a.Grain) - length(b.Grain) }))
	}
	switch e := e.(type) {
	case *ir.Call:
		// A bucket's label is a wall-clock time already.
		if e.Op == ir.ToLocal {
			if label := p.inWindow(f, w, e.Args[0], ctx); label.Type() != ir.DateTimeTz {
				return label
			}
		}
	case *ir.Cast:
	default:
		return p.evaluate(f, e, ctx)
	}
	return p.mapBound(e, func(operand ir.Expr) ir.Expr { return p.inWindow(f, w, operand, ctx) })
}
