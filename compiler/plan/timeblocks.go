package plan

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dosi/compiler/resolve"
	"dosi/ir"
)

// moveTime is the context of the input of PRIOR, CUMULATIVE or ROLLING.
func (p *planner) moveTime(block *ir.Block, ctx context) context {
	under := p.axesUnder(block.Input, ctx.scope, true)
	ctx = p.labelling(p.windClock(ctx, under, true), under)
	c := ctx.clock
	if len(c.labels) == 0 && (c.span.high == nil || (c.span.low == nil && !c.widened)) {
		ir.Refuse(ir.Errorf(ir.TimeAxisNotGrouped, "%s needs time buckets, and the query has none", block.Kind).
			Retry("add metric_time:month, or another grain, to group_by, or give a time_range with both bounds"))
	}
	p.crossed = cmp.Or(p.crossed, c.crossedRange())
	n := 0
	if block.Count != nil {
		count := p.constant(block.Count)
		if err := resolve.CheckCount(block.Kind, count); err != nil {
			err.Code = ir.ParamOutOfDomain
			ir.Refuse(err)
		}
		n, _ = ir.IntValue(count)
	}
	switch block.Kind {
	case ir.Prior:
		p.shift(c, -n, block.Unit)
	case ir.Cumulative:
		p.accumulate(c, block.Unit)
	default:
		p.roll(c, n, block.Unit)
	}
	ctx.spare = without(ctx.spare, func(k *key) bool { return k.isTime() && len(c.labels) > 0 })
	return ctx
}

func misaligned(kind ir.BlockKind, unit, grain ir.Unit, fits func(grain ir.Unit) bool) *ir.Diagnostic {
	var grains []string
	for candidate := ir.Day; candidate <= ir.FiscalYear; candidate++ {
		if fits(candidate) {
			grains = append(grains, candidate.String())
		}
	}
	d := ir.Errorf(ir.WindowOffsetMisaligned, "%s by the %s does not fall on whole buckets of a %s", kind, unit, grain)
	if len(grains) == 0 {
		return d.Retry("group time by the %s, or use the unit '%s'", unit, grain)
	}
	return d.Retry("group time by one of %s, or use the unit '%s'", strings.Join(grains, ", "), grain)
}

func (p *planner) shift(c *clock, n int, unit ir.Unit) {
	for _, b := range c.governing() {
		if fits := func(grain ir.Unit) bool { return wholeBuckets(n, unit, grain) }; !fits(b.key.Grain) {
			ir.Refuse(misaligned(ir.Prior, unit, b.key.Grain, fits))
		}
	}
	c.buckets = slices.Clone(c.buckets)
	for i, b := range c.buckets {
		// A coarser key beside a finer one follows the finer one's shift.
		if c.buckets[i].start = p.add(b.start, n, unit); !wholeBuckets(n, unit, b.key.Grain) {
			c.buckets[i].start = p.trunc(c.buckets[i].start, b.key.Grain)
		}
	}
	start := func(e ir.Expr) ir.Expr { return p.add(e, n, unit) }
	end := func(e ir.Expr) ir.Expr { return p.addToEnd(e, n, unit) }
	c.span = window{window{low: c.span.low}.each(start).low, window{high: c.span.high}.each(end).high}
	c.first, c.end = c.first.each(start), window{high: c.end}.each(end).high
	if unit.Months() > 0 && c.first.low != nil {
		// Several days clamp to one, at any time of day.
		c.first.low = p.trunc(c.first.low, ir.Day)
	}
}

// widen replaces each stretch with one that has the same end and starts where reach says. reach gets
// the stretch, and the start and size of its bucket.
func (p *planner) widen(c *clock, size period, reach func(w window, start ir.Expr, bucket period) ir.Expr) {
	each, first := p.stretch(c), p.firstStretch(c)
	start, firstStart, bucketSize := each.low, first.low, c.size
	if governing := c.governing(); len(governing) > 0 {
		grain := governing[0].key.Grain
		start, bucketSize = p.onClock(governing[0].start, c.instant), period{1, grain}
		firstStart = window{low: first.low}.each(func(e ir.Expr) ir.Expr { return p.trunc(e, grain) }).low
	}
	each.low = reach(each, start, bucketSize)
	if first.high != nil {
		first.low = reach(first, firstStart, bucketSize)
	}
	if size.unit == ir.NoUnit {
		size = period{size.n * bucketSize.n, bucketSize.unit}
	}
	c.span, c.first, c.size, c.buckets, c.widened = each, first, size, nil, true
}

// crossedRange is a range on an axis over buckets of metric_time, or the reverse.
type crossedRange struct{ on, buckets ir.Key }

func (c *clock) crossedRange() *crossedRange {
	for _, b := range c.buckets {
		for _, field := range c.ranged {
			if (field == nil) != (b.key.Field == nil) {
				return &crossedRange{on: ir.Key{Field: field}, buckets: ir.Key{Field: b.key.Field}}
			}
		}
	}
	return nil
}

// checkBucketsInRange refuses a crossed range where metric_time has other axes too. Those bring
// buckets from outside the range, for which a time block would read part of their rows.
func (p *planner) checkBucketsInRange() {
	if p.crossed == nil {
		return
	}
	axes := slices.Concat(slices.Collect(maps.Values(p.axesUsed))...)
	if slices.ContainsFunc(axes, func(axis string) bool { return axis != axes[0] }) {
		ir.Refuse(ir.Errorf(ir.TimeFilterAmbiguous, "the range on %s limits the buckets of only some of the metrics", p.crossed.on).
			Retry("put the range on %s, or move it to context_filter to cut the rows themselves", p.crossed.buckets))
	}
}

func (p *planner) accumulate(c *clock, unit ir.Unit) {
	governing := c.governing()
	if unit != ir.NoUnit && len(governing) > 0 {
		fits := func(grain ir.Unit) bool {
			return grain.Divides(unit) || (grain.Months() == 3 && unit.Months() > 0 && unit != ir.Month && p.FiscalStart%3 == 1) || (grain.Months() == 12 && unit.Months() == 12 && p.FiscalStart == 1)
		}
		if !slices.ContainsFunc(governing, func(b bucket) bool { return fits(b.key.Grain) }) {
			ir.Refuse(misaligned(ir.Cumulative, unit, governing[0].key.Grain, fits))
		}
	}
	p.widen(c, period{}, func(w window, start ir.Expr, _ period) ir.Expr {
		switch {
		case unit == ir.NoUnit:
			return nil
		case len(governing) == 1:
			return p.trunc(start, unit)
		}
		return p.lastBucket(w.high, unit)
	})
}

func (p *planner) roll(c *clock, n int, unit ir.Unit) {
	p.widen(c, period{n, unit}, func(w window, start ir.Expr, bucket period) ir.Expr {
		switch {
		case unit != ir.NoUnit:
			return p.add(w.high, -n, unit)
		case n == 1 || (start == nil && c.widened && c.span.low == nil):
			return start
		case bucket.n == 0:
			ir.Refuse(ir.Errorf(ir.TimeAxisNotGrouped, "ROLLING counts buckets, and the one bucket here has no fixed length").Retry("give ROLLING a unit, as in ROLLING(metric, %d, 'month')", n))
		case start == nil:
			return nil
		}
		return p.add(start, -(n-1)*bucket.n, bucket.unit)
	})
}
