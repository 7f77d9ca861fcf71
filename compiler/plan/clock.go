package plan

import (
	"slices"

	"dosi/ir"
)

// clock maps each bucket of the result to the stretch of time whose rows it reads. The buckets
// themselves come from a spine, with a column for each label.
type clock struct {
	// on is the field that the clock goes by, or nil for metric_time.
	on      *ir.FieldRef
	instant bool
	labels  []*key
	// buckets are the labels that still act as group keys. CUMULATIVE and ROLLING fold them into span.
	buckets []bucket
	// span is the range in force, as expressions over the labels.
	span window
	// size is the length of span, where that is known.
	size period
	// first bounds the earliest span from below, and end bounds all from above. Both are constant,
	// so that a scan reads no more history than it needs.
	first window
	end   ir.Expr
	// widened says that span is the window of a CUMULATIVE or a ROLLING.
	widened bool
	// ranged holds the fields that the query's ranges were given on, with nil for metric_time.
	ranged []*ir.FieldRef
}

type bucket struct {
	key   *key
	start ir.Expr
}

type period struct {
	n    int
	unit ir.Unit
}

// bounded reports whether the query's range keeps NULL out of the buckets.
func (c *clock) bounded() bool { return len(c.ranged) > 0 }

func (c *clock) hasBucket(k *key) bool {
	return slices.ContainsFunc(c.buckets, func(b bucket) bool { return b.key == k })
}

// unbounded lifts the range, and with it the labels that only it depended on.
func (c *clock) unbounded() *clock {
	if c == nil {
		return nil
	}
	return &clock{on: c.on, instant: c.instant, buckets: c.buckets, labels: without(c.labels, func(k *key) bool { return !c.hasBucket(k) })}
}

// governing lists the buckets that no finer one implies, finest first.
func (c *clock) governing() []bucket {
	sorted := slices.Clone(c.buckets)
	slices.SortStableFunc(sorted, func(a, b bucket) int { return length(a.key.Grain) - length(b.key.Grain) })
	var kept []bucket
	for _, b := range sorted {
		if !slices.ContainsFunc(kept, func(finer bucket) bool { return finer.key.Grain.Divides(b.key.Grain) }) {
			kept = append(kept, b)
		}
	}
	return kept
}

// stretch is what each label reads: its bucket, cut by the span where that can cut it.
func (p *planner) stretch(c *clock) window {
	w := c.span
	for _, b := range c.governing() {
		grain := b.key.Grain
		if p.aligned(w.low, grain) {
			w.low = nil
		}
		if p.aligned(w.high, grain) {
			w.high = nil
		}
		start := p.onClock(b.start, c.instant)
		w = window{later(start, w.low), earlier(p.add(start, 1, grain), w.high)}
	}
	return w
}

// firstStretch bounds from below both ends of every stretch.
func (p *planner) firstStretch(c *clock) window {
	w := c.first
	for _, b := range c.governing() {
		if w.low == nil {
			return window{}
		}
		w.high = earlier(p.add(p.trunc(w.low, b.key.Grain), 1, b.key.Grain), w.high)
	}
	return w
}

// windClock gives the context a clock on the axes, which takes over the ranges and the conditions
// on them. Under a time block, strict is set and nothing on an axis may be left behind.
func (p *planner) windClock(ctx context, under axes, strict bool) context {
	var c clock
	if ctx.clock != nil {
		c = *ctx.clock
	} else {
		c.on = p.clockField(ctx, under)
		c.instant = slices.ContainsFunc(ctx.keys, func(k *key) bool { return k.instant && p.goesBy(&c, k.Field, under) })
	}
	narrow := func(field *ir.FieldRef, w window) {
		w = w.each(func(e ir.Expr) ir.Expr { return p.onClock(e, c.instant) })
		c.span = window{later(c.span.low, w.low), earlier(c.span.high, w.high)}
		c.first, c.end, c.size, c.ranged = c.span, c.span.high, sizeOf(c.span), with(c.ranged, field)
	}
	unclear := func(what string) {
		ir.Refuse(ir.Errorf(ir.TimeFilterAmbiguous, "it is unclear whether %s limits the buckets or the history that they read", what).
			Retry("to pick the buckets, use a time_range on metric_time, or >= and < with dates; to cut the rows themselves, move it to context_filter"))
	}
	ctx.ranges = without(ctx.ranges, func(r timeRange) bool {
		taken := ctx.clock == nil && p.goesBy(&c, r.field, under)
		if some, _ := p.on(r.field, under); taken {
			narrow(r.field, r.window)
		} else if strict && some {
			unclear("the range on " + ir.Key{Field: r.field}.String())
		}
		return taken
	})
	ctx.where = without(ctx.where, func(condition ir.Expr) bool {
		field, bounds, ok := comparison(condition)
		var w window
		if ok = ok && ctx.clock == nil && p.goesBy(&c, field, under); ok {
			w, ok = p.halfOpenOn(bounds, field, under)
		}
		if ok {
			narrow(field, w)
		} else if strict && p.readsAxis(condition, under) {
			unclear(ir.Format(condition))
		}
		return ok
	})
	ctx.clock = &c
	return ctx
}

// halfOpenOn is halfOpen for a field that may be metric_time, whose axes must then all agree.
func (p *planner) halfOpenOn(bounds []bound, field *ir.FieldRef, under axes) (w window, ok bool) {
	if field != nil {
		return p.halfOpen(bounds, field.Field)
	}
	for i, a := range under {
		each, known := p.halfOpen(bounds, a.axis.Field)
		if !known || (i > 0 && !each.equal(w)) {
			return w, false
		}
		w = each
	}
	return w, true
}

// clockField picks what a new clock goes by: a grouped axis, else one that is bounded.
func (p *planner) clockField(ctx context, under axes) *ir.FieldRef {
	var fields []*ir.FieldRef
	for _, k := range ctx.keys {
		if k.Grain != ir.NoUnit {
			fields = append(fields, k.Field)
		}
	}
	for _, r := range ctx.ranges {
		fields = append(fields, r.field)
	}
	for _, condition := range ctx.where {
		if field, _, ok := comparison(condition); ok {
			fields = append(fields, field)
		}
	}
	for _, field := range fields {
		if some, all := p.on(field, under); all {
			return nil
		} else if some {
			return field
		}
	}
	return nil
}

// goesBy reports whether a field, or metric_time as nil, is the clock's for all of the aggregates.
func (p *planner) goesBy(c *clock, field *ir.FieldRef, under axes) bool {
	_, fieldIsAxis := p.on(field, under)
	_, clockIsAxis := p.on(c.on, under)
	return field.Same(c.on) || (fieldIsAxis && clockIsAxis)
}

// readsAxis reports whether a condition reads an axis, or a field made of nothing else.
func (p *planner) readsAxis(condition ir.Expr, under axes) bool {
	return ir.Any(condition, func(e ir.Expr) bool {
		ref, ok := e.(*ir.FieldRef)
		if !ok {
			return e == ir.MetricTime{}
		}
		if some, _ := p.on(ref, under); some || ref.Field.Staged {
			return some
		}
		var sources []ir.Expr
		ir.Walk(ref.Field.Expr, func(e ir.Expr) bool {
			if inner, ok := e.(*ir.FieldRef); ok {
				sources = append(sources, inner.Under(ref.Path))
			} else if _, ok := e.(*ir.Physical); ok {
				sources = append(sources, e)
			}
			return true
		})
		return len(sources) > 0 && !slices.ContainsFunc(sources, func(source ir.Expr) bool { return !p.readsAxis(source, under) })
	})
}

// sizeOf measures a constant range in months where it is whole months, else by the clock.
func sizeOf(w window) period {
	if w.low == nil || w.high == nil || !isLiteral(w.low) || !isLiteral(w.high) {
		return period{}
	}
	var c calendar
	for _, unit := range [...]ir.Unit{ir.Month, ir.Day, ir.Second} {
		if w.low.Type() != ir.DateTimeTz && c.aligned(w.low, unit) && c.aligned(w.high, unit) || unit == ir.Second {
			n, _ := ir.IntValue(c.bucketsBetween(w.low, w.high, unit))
			return period{n, unit}
		}
	}
	return period{}
}

// labelling moves the keys on the clock from the rows to the spine.
func (p *planner) labelling(ctx context, under axes) context {
	c := *ctx.clock
	ctx.keys = without(ctx.keys, func(k *key) bool {
		if some, _ := p.on(k.Field, under); !some {
			return false
		}
		if k.Grain == ir.NoUnit || !p.goesBy(&c, k.Field, under) {
			ir.Refuse(ir.Errorf(ir.TimeAxisNotGrouped, "%s cannot serve as the time buckets here", k.Key).
				Retry("group by metric_time:day, or another grain, in its place"))
		}
		c.labels, c.buckets = with(c.labels, k), with(c.buckets, bucket{k, k})
		return true
	})
	ctx.clock = &c
	return ctx
}
