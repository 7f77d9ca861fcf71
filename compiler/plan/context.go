package plan

import (
	"slices"

	"dosi/ir"
)

// context is the query as one metric sees it. It is copied, never changed.
type context struct {
	// keys are read from each row. The labels of the clock are group keys too.
	keys []*key
	// spare holds the keys that EXCLUDE removed, by which another reading may already group.
	spare []*key

	where, unliftable []ir.Expr
	// filters are those of FILTER, which narrow an aggregate and leave its groups alone. In a frame
	// below, they become narrowing, and do decide the groups.
	filters, narrowing []ir.Expr

	// ranges are those that the clock has not taken over.
	ranges []timeRange
	clock  *clock
	picks  []pick
	// filled says that the buckets include those that fill_gaps adds.
	filled bool

	scope *scope
	depth int
	// changedBy is the input of the nearest block, if one lies between here and the frame.
	changedBy *blockInput
}

// blockInput is what a block evaluates. Its groups are the rows of the block's changed query.
type blockInput struct {
	expr  ir.Expr
	scope *scope
}

// within starts the evaluation of a selected metric.
func (ctx context) within(metric *ir.Metric) context {
	ctx.scope = &scope{selected: &selection{metric: metric}}
	return ctx
}

// allKeys lists the keys of the groups, in the order of a reading's columns.
func (ctx context) allKeys() []*key {
	if ctx.clock == nil {
		return ctx.keys
	}
	return slices.Concat(ctx.clock.labels, ctx.keys)
}

// visibleKeys lists the keys that a block can name: all but those whose bucket became a window.
func (ctx context) visibleKeys() []*key {
	keys := ctx.keys
	if ctx.clock != nil {
		for _, b := range ctx.clock.buckets {
			keys = with(keys, b.key)
		}
	}
	return keys
}

// sees reports whether a key is one of visibleKeys.
func (ctx context) sees(k *key) bool { return slices.Contains(ctx.visibleKeys(), k) }

// seen keeps the visible ones of some keys, in their order.
func (ctx context) seen(keys []*key) []*key {
	return without(keys, func(k *key) bool { return !ctx.sees(k) })
}

// regrouping replaces the clock's buckets with keys that are read from the rows, and returns those.
func (ctx context) regrouping() (context, []*key) {
	buckets := ctx.clock.buckets
	regrouped := make([]*key, len(buckets))
	ctx = ctx.dropping(ctx.clock.hasBucket)
	ctx.picks = slices.Clone(ctx.picks)
	for i, b := range buckets {
		regrouped[i] = new(*b.key)
		for at, pk := range ctx.picks {
			if slices.Contains(pk.keys, b.key) {
				ctx.picks[at].keys = with(pk.keys, regrouped[i])
			}
		}
	}
	ctx.keys = slices.Concat(regrouped, ctx.keys)
	return ctx, regrouped
}

// dropping removes group keys.
func (ctx context) dropping(drop func(*key) bool) context {
	ctx.spare = slices.Concat(ctx.spare, without(ctx.keys, func(k *key) bool { return !drop(k) }))
	ctx.keys = without(ctx.keys, drop)
	if ctx.clock != nil {
		next := *ctx.clock
		next.buckets = without(next.buckets, func(b bucket) bool { return drop(b.key) })
		next.labels = without(next.labels, func(k *key) bool { return ctx.clock.hasBucket(k) && !next.hasBucket(k) })
		ctx.clock = &next
	}
	return ctx
}

// below is the context of a frame nested in the current one.
func (ctx context) below() context {
	ctx.narrowing, ctx.filters, ctx.changedBy = slices.Concat(ctx.narrowing, ctx.filters), nil, nil
	ctx.depth++
	return ctx
}

// selection is a selected metric. Some rules look at all of its aggregates together.
type selection struct {
	metric      *ir.Metric
	homes       []*ir.Dataset
	axisChecked bool
}

// scope is the chain of metrics whose definitions lead to an expression.
type scope struct {
	selected *selection
	metric   *ir.Metric
	outer    *scope
	// axis is the outermost declared time field. declared is also set by `own`.
	axis     *ir.FieldRef
	declared bool
}

func (s *scope) enter(metric *ir.Metric) *scope {
	inner := &scope{selected: s.selected, metric: metric, outer: s, axis: s.axis}
	if inner.axis == nil {
		inner.axis = metric.TimeField
	}
	inner.declared = s.declared || metric.OwnTime || inner.axis != nil
	return inner
}

// eachLeaf calls visit on each aggregate over rows that e rests on.
func (p *planner) eachLeaf(e ir.Expr, s *scope, visit func(*ir.Aggregate, *scope)) {
	ir.Walk(e, func(e ir.Expr) bool {
		p.step()
		switch e := e.(type) {
		case *ir.MetricRef:
			p.eachLeaf(e.Metric.Expr, s.enter(e.Metric), visit)
		case *ir.Aggregate:
			if e.Home != nil {
				visit(e, s)
				return false
			}
		}
		return true
	})
}

// reaches reports whether test holds for e or anything in the metrics that it uses.
func (p *planner) reaches(e ir.Expr, test func(ir.Expr) bool) bool {
	return ir.Any(e, func(e ir.Expr) bool {
		p.step()
		if ref, ok := e.(*ir.MetricRef); ok {
			return p.reaches(ref.Metric.Expr, test)
		}
		return test(e)
	})
}

func (p *planner) usesBlock(e ir.Expr, test func(ir.BlockKind) bool) bool {
	return p.reaches(e, func(e ir.Expr) bool {
		block, ok := e.(*ir.Block)
		return ok && test(block.Kind)
	})
}

// filtersWindow reports whether a FILTER lies around a window, which then needs a frame of its own.
func (p *planner) filtersWindow(e ir.Expr) bool {
	return p.reaches(e, func(e ir.Expr) bool {
		block, ok := e.(*ir.Block)
		return ok && p.reaches(block.Input, func(e ir.Expr) bool {
			_, isWindow := e.(*ir.Window)
			return isWindow
		})
	})
}
