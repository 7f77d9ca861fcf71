package plan

import (
	"slices"

	"dosi/ir"
)

// input evaluates one of the expressions that a frame exists for, and so decide its groups.
func (p *planner) input(f *frame, e ir.Expr, ctx context) ir.Expr {
	if p.hasBlocks {
		f.inputs = append(f.inputs, input{e, ctx})
	}
	return p.evaluate(f, e, ctx)
}

// evaluate returns a metric's value as an expression over the columns of a frame.
func (p *planner) evaluate(f *frame, e ir.Expr, ctx context) ir.Expr {
	switch e := e.(type) {
	case *ir.MetricRef:
		ctx.scope = ctx.scope.enter(e.Metric)
		return p.evaluate(f, e.Metric.Expr, ctx)
	case *ir.Aggregate:
		if e.Home == nil {
			return p.overIncluded(f, e, ctx)
		}
		return p.aggregate(f, e, ctx)
	case *ir.Block:
		return p.block(f, e, ctx)
	case *ir.Window:
		return p.window(f, e, ctx)
	}
	return p.mapBound(e, func(operand ir.Expr) ir.Expr { return p.evaluate(f, operand, ctx) })
}

func (p *planner) block(f *frame, block *ir.Block, ctx context) ir.Expr {
	inner := ctx
	switch block.Kind {
	case ir.FilterBlock:
		inner.filters = with(ctx.filters, block.Where)
	case ir.Exclude:
		named := p.naming(block, ctx)
		inner = ctx.dropping(func(k *key) bool {
			return len(block.Keys) == 0 || slices.ContainsFunc(block.Keys, func(wanted ir.Key) bool { return named(k, ir.Key{Field: wanted.Field}) })
		})
	case ir.Fixed:
		inner = p.fix(block, ctx)
	case ir.Closing, ir.Opening:
		inner = ctx.picking(block)
	default:
		inner = p.moveTime(block, ctx)
	}
	inner.changedBy = &blockInput{block.Input, ctx.scope}
	value := p.evaluate(f, block.Input, inner)
	if !block.Kind.MovesTime() || inner.clock.bounded() {
		return value
	}
	// A NULL bucket gives NULL, even for a count.
	for _, label := range inner.clock.labels {
		if slices.Contains(ctx.keys, label) && !f.nullWithoutRows(value, label) {
			return ir.When(ir.Apply(ir.IsNotNull, f.column(label)), value)
		}
	}
	return value
}

// naming returns a test of whether a block's argument names a group key. A time field with no grain
// names it at every grain, and as metric_time where it is the input's axis.
func (p *planner) naming(block *ir.Block, ctx context) func(k *key, wanted ir.Key) bool {
	under := p.axesUnder(block.Input, ctx.scope, false)
	homes := ir.Homes(block.Input)
	return func(k *key, wanted ir.Key) bool {
		switch {
		case wanted.Grain != ir.NoUnit && wanted.Grain != k.Grain:
			return false
		case k.Field.Same(wanted.Field):
			return true
		case k.Field == nil || wanted.Field == nil:
			keyOnAxis, _ := p.on(k.Field, under)
			wantedOnAxis, _ := p.on(wanted.Field, under)
			return keyOnAxis && wantedOnAxis
		case k.Field.Field != wanted.Field.Field && !k.Field.Field.Paired:
			return false
		}
		// Two spellings of one path.
		return slices.ContainsFunc(homes, func(home *ir.Dataset) bool {
			a, _ := p.route(k.Field, site{home, ctx.scope})
			b, _ := p.route(wanted.Field, site{home, ctx.scope})
			return a != nil && a.Same(b)
		})
	}
}

func (p *planner) fix(block *ir.Block, ctx context) context {
	named := p.naming(block, ctx)
	for _, wanted := range block.Keys {
		if !slices.ContainsFunc(ctx.visibleKeys(), func(k *key) bool { return named(k, wanted) }) {
			ir.Refuse(ir.Errorf(ir.LODDimensionNotGrouped, "FIXED is at the level of %s, which is not a group key", wanted).
				Retry("add %s to group_by, or declare the FIXED as a field and aggregate that", wanted))
		}
	}
	ctx = ctx.dropping(func(k *key) bool {
		return !slices.ContainsFunc(block.Keys, func(wanted ir.Key) bool { return named(k, wanted) })
	})
	if ctx.where = nil; !block.KeepRange {
		ctx.ranges, ctx.clock = nil, ctx.clock.unbounded()
	}
	return ctx
}

// including adds the keys of INCLUDE, and returns them too.
func (p *planner) including(block *ir.Block, ctx context) (context, []*key) {
	named := p.naming(block, ctx)
	inner := ctx.below()
	inner.spare = nil
	for _, wanted := range block.Keys {
		if wanted.Field == nil && wanted.Grain == ir.NoUnit {
			wanted.Grain = ir.Day
			times := without(slices.Concat(ctx.allKeys(), ctx.spare, p.queryKeys), func(k *key) bool { return k.Grain == ir.NoUnit || !named(k, ir.Key{}) })
			if len(times) > 0 {
				wanted.Grain = slices.MinFunc(times, func(a, b *key) int { return length(a.Grain) - length(b.Grain) }).Grain
			} else if block.NeedsBuckets {
				ir.Refuse(ir.Errorf(ir.TimeAxisNotGrouped, "the metric is computed over the values of time buckets, and the query has none").Retry("add metric_time:month, or another grain, to group_by"))
			}
		}
		if !slices.ContainsFunc(inner.visibleKeys(), func(k *key) bool { return k.Same(wanted) }) {
			k := newKey(wanted)
			p.settle(k, []ir.Expr{block.Input}, ctx.scope)
			inner.keys = with(inner.keys, k)
		}
	}
	return inner, inner.keys[len(ctx.keys):]
}

// length orders grains from the finest.
func length(grain ir.Unit) int { return grain.Seconds() + grain.Months()*31*ir.Day.Seconds() }

// overIncluded evaluates AGG(INCLUDE(m, ...)): m in a frame with more keys, then AGG over that frame.
func (p *planner) overIncluded(f *frame, aggregate *ir.Aggregate, ctx context) ir.Expr {
	var below *frame
	var inner context
	measure := ir.Replace(aggregate, func(e ir.Expr) ir.Expr {
		block, ok := e.(*ir.Block)
		if !ok {
			return nil
		}
		if below == nil {
			var added []*key
			inner, added = p.including(block, ctx)
			below = newFrame(inner, added)
		}
		return p.input(below, block.Input, inner)
	})
	keys, rows := ctx.allKeys(), p.merge(below)
	value := ir.Def{Column: ir.NewColumn("value", aggregate.T), Expr: measure}
	pt := f.summary(below, rows, keys)
	if pt == nil {
		group, view := &ir.Group{Input: rows}, p.newView("m")
		pt, view.Input = f.part(view, keys, columnsFor(keys)), group
		for i, k := range keys {
			group.Keys = append(group.Keys, ir.Def{Column: pt.columns[i], Expr: below.column(k)})
		}
		if below.isOnePart(rows) {
			pt.summarises = below.parts[0]
		}
	}
	group := pt.view.Input.(*ir.Group)
	group.Measures = append(group.Measures, value)
	return pt.value(value.Column, aggregate.Op.Function().Counts)
}

// isOnePart reports whether a frame's merged rows are just those of one relation.
func (f *frame) isOnePart(rows ir.Node) bool {
	project, ok := rows.(*ir.Project)
	return ok && len(f.parts) == 1 && project.Input == ir.Node(f.parts[0].view)
}

// summary finds a part that already groups the same rows by the same keys, and gives it the columns
// of the frame below too. The steps of a waterfall then take one pass.
func (f *frame) summary(below *frame, rows ir.Node, keys []*key) *part {
	for _, pt := range f.parts {
		if known := pt.summarises; known != nil && below.isOnePart(rows) && known.view == below.parts[0].view &&
			slices.Equal(pt.keys, keys) && slices.Equal(known.columnsOf(keys), below.parts[0].columnsOf(keys)) {
			group := pt.view.Input.(*ir.Group)
			group.Input = &ir.Project{Input: group.Input, Defs: rows.(*ir.Project).Defs}
			return pt
		}
	}
	return nil
}
