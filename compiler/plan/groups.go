package plan

import (
	"slices"

	"dosi/ir"
)

// findGroups marks the parts whose rows are the frame's groups, adding any that are needed only for
// that, and builds the spines that follow from them.
func (p *planner) findGroups(f *frame) {
	var reason *ir.Diagnostic
	note := func(refusal *ir.Diagnostic) {
		if reason == nil {
			reason = refusal
		}
	}
	for _, in := range f.inputs {
		// Which groups exist is settled before gaps are filled.
		in.ctx.filled = in.ctx.filled && f.fill == nil
		p.presentGroups(f, in.expr, in.ctx, note)
		p.historyGroups(f, in.expr, in.ctx, false)
	}
	if !slices.ContainsFunc(f.parts, func(pt *part) bool { return pt.addsBuckets || (pt.addsGroups && !p.hasBlocks) }) {
		if reason == nil {
			reason = ir.Errorf(ir.UnconformedDimension, "no metric rests on an aggregate, so there are no groups").Retry("add a metric over a dataset, or remove group_by")
		}
		ir.Refuse(reason)
	}
	p.fuseBalances(f)
	if f.fill != nil {
		p.fillGaps(f)
	}
	for _, s := range f.spines {
		p.buildSpine(f, s)
	}
}

// presentGroups adds the groups in which the aggregates have rows, as if no block were around them.
// An aggregate that cannot reach a key adds none.
func (p *planner) presentGroups(f *frame, e ir.Expr, ctx context, note func(*ir.Diagnostic)) {
	p.descend(e, ctx, func(e ir.Expr, ctx context) bool {
		leaf, ok := e.(*ir.Aggregate)
		if ok && leaf.Home != nil {
			note(attempt(func() { p.groupsOf(f, leaf, ctx).addsBuckets = true }))
		}
		return !ok || leaf.Home == nil
	})
}

// historyGroups adds the groups for which time blocks read rows. moved says that one is above e.
func (p *planner) historyGroups(f *frame, e ir.Expr, ctx context, moved bool) {
	p.descend(e, ctx, func(e ir.Expr, ctx context) bool {
		if leaf, ok := e.(*ir.Aggregate); ok && leaf.Home != nil {
			if moved {
				_ = attempt(func() { p.groupsOf(f, leaf, ctx) })
			}
			return false
		}
		block, ok := e.(*ir.Block)
		switch {
		case ok && block.Kind.MovesTime():
			_ = attempt(func() { p.historyGroups(f, block.Input, p.moveTime(block, ctx), true) })
		case ok && block.Kind == ir.Include:
			if moved || p.usesBlock(block.Input, ir.BlockKind.MovesTime) {
				_ = attempt(func() { p.includedHistory(f, block, ctx, moved) })
			}
		default:
			return true
		}
		return false
	})
}

// includedHistory adds the groups that are read with the keys of INCLUDE in place, since a time
// block inside it may go by one of those.
func (p *planner) includedHistory(f *frame, block *ir.Block, ctx context, moved bool) {
	inner, added := p.including(block, ctx)
	below := newFrame(inner, added)
	below.inputs = []input{{block.Input, inner}}
	p.findGroups(below)
	for _, pt := range below.parts {
		if moved || !pt.addsBuckets {
			f.part(pt.view, pt.keys, pt.columns).addsGroups = true
		}
	}
}

// descend walks a metric with all blocks disregarded but the balances, which periods depend on.
func (p *planner) descend(e ir.Expr, ctx context, visit func(ir.Expr, context) bool) {
	if p.step(); !visit(e, ctx) {
		return
	}
	switch e := e.(type) {
	case *ir.MetricRef:
		ctx.scope = ctx.scope.enter(e.Metric)
		p.descend(e.Metric.Expr, ctx, visit)
	case *ir.Block:
		if e.Kind == ir.Closing || e.Kind == ir.Opening {
			ctx = ctx.picking(e)
		}
		p.descend(e.Input, ctx, visit)
	default:
		ir.Each(e, func(operand ir.Expr) { p.descend(operand, ctx, visit) })
	}
}

func (p *planner) groupsOf(f *frame, leaf *ir.Aggregate, ctx context) *part {
	if leaf.Home.Validity == nil {
		ctx.picks = nil
	}
	r, keys := p.read(leaf, nil, ctx, true)
	pt := f.part(r.view, keys, r.columns)
	pt.addsGroups = true
	return pt
}
