package plan

import (
	"slices"

	"dosi/ir"
)

// window evaluates a SQL window over the rows of the frame or, under a block, over those of the
// block's changed query.
func (p *planner) window(f *frame, w *ir.Window, ctx context) ir.Expr {
	if crosses := p.crossesBuckets(f, w, ctx); crosses || ctx.changedBy != nil {
		return p.windowBelow(f, w, ctx, crosses)
	}
	planned := &ir.Window{Op: w.Op, Frame: w.Frame, T: w.T}
	for _, arg := range w.Args {
		planned.Args = append(planned.Args, p.inWindow(f, w, arg, ctx))
	}
	// A bucket that became a window of time is a changed query of its own.
	for _, label := range without(f.keys, ctx.sees) {
		planned.Partition = append(planned.Partition, f.column(label))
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
		for _, k := range slices.Concat(without(f.keys, func(k *key) bool { return !k.isTime() }), without(f.keys, (*key).isTime)) {
			column := f.column(k)
			if !slices.Contains(planned.Partition, ir.Expr(column)) && !slices.ContainsFunc(planned.Order, func(term ir.SortKey) bool { return term.Expr == ir.Expr(column) }) {
				planned.Order = append(planned.Order, ir.SortKey{Expr: column})
			}
		}
	}
	column := ir.NewColumn("value", w.T)
	f.windows = append(f.windows, ir.Def{Column: column, Expr: planned})
	return column
}

// crossesBuckets reports whether a window under PRIOR runs over several buckets. It then needs all
// of the changed query's, and not only those that the result's buckets read.
func (p *planner) crossesBuckets(f *frame, w *ir.Window, ctx context) bool {
	return ctx.clock != nil && slices.ContainsFunc(ctx.clock.buckets, func(b bucket) bool {
		return !slices.ContainsFunc(w.Partition, func(term ir.Expr) bool {
			which, ok := term.(*ir.QueryKeys)
			return ok && which.Time || slices.Contains(p.keysNamed(f, w, term, ctx), b.key)
		})
	})
}

// windowBelow evaluates a window in a frame of its own, whose rows are the groups of the nearest
// block's input.
func (p *planner) windowBelow(f *frame, w *ir.Window, ctx context, crosses bool) ir.Expr {
	inner := ctx.below()
	var regrouped []*key
	if crosses {
		inner, regrouped = inner.regrouping()
	}
	below := newFrame(inner, regrouped)
	value := ir.NewColumn("value", w.T)
	defs := []ir.Def{{Column: value, Expr: p.evaluate(below, w, inner)}}
	block := ctx.changedBy
	if block == nil {
		// The nearest block is the INCLUDE that the frame stands for.
		included := f.inputs[len(f.inputs)-1]
		block = &blockInput{included.expr, included.ctx.scope}
	}
	inner.scope = block.scope
	below.inputs = []input{{block.expr, inner}}
	view := p.newView("m")
	view.Input = &ir.Project{Input: p.merge(below), Defs: defs}
	if !crosses {
		return f.part(view, below.keys, below.columns).value(value, false)
	}
	// Each bucket of the result takes the rows of the one that it reads.
	s, keys := p.spineOf(ctx.clock.labels, ctx.filled), ctx.allKeys()
	join, columns, moved := &ir.Join{Left: view, Right: s.view}, columnsFor(keys), ir.NewColumn("value", w.T)
	labelled := &ir.Project{Input: join, Defs: []ir.Def{{Column: moved, Expr: value}}}
	for i, b := range ctx.clock.buckets {
		join.On = ir.All(join.On, ir.Apply(ir.Eq, below.column(regrouped[i]), s.fill(b.start)))
	}
	for _, label := range inner.clock.labels {
		join.On = ir.All(join.On, ir.Apply(ir.Eq, below.column(label), s.fill(label)))
	}
	for i, k := range keys {
		def := ir.Def{Column: columns[i]}
		if i < len(s.columns) {
			def.Expr = s.columns[i]
		} else {
			def.Expr = below.column(k)
		}
		labelled.Defs = append(labelled.Defs, def)
	}
	shifted := p.newView("m")
	shifted.Input = labelled
	return f.part(shifted, keys, columns).value(moved, false)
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
		keys = without(ctx.seen(f.keys), func(k *key) bool {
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
	if exact := without(ctx.seen(f.keys), func(k *key) bool { return !k.Field.Same(field) }); len(exact) > 0 {
		return exact
	}
	named := p.naming(&ir.Block{Input: w}, ctx)
	return without(ctx.seen(f.keys), func(k *key) bool { return !named(k, ir.Key{Field: field}) })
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
