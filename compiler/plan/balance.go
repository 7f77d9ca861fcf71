package plan

import (
	"slices"

	"dosi/ir"
)

// pick is a CLOSING or an OPENING. It takes effect at each aggregate, on that aggregate's own axis.
type pick struct {
	*ir.Block
	// keys are the group keys where the block stands. Those on the axis are its buckets.
	keys []*key
}

func (ctx context) picking(block *ir.Block) context {
	ctx.picks = with(ctx.picks, pick{block, ctx.visibleKeys()})
	return ctx
}

// boundPick is the reading that finds the last or first time of each bucket.
type boundPick struct {
	reading *reading
	picked  *ir.Column
	// time is the row's own time, and fields are those for each of which a time is picked.
	time   ir.Expr
	fields []boundKey
	labels []*key
}

func (pk boundPick) same(other boundPick) bool { return pk.picked == other.picked }

// bindPicks finds each pick's times under the range and context_filter alone, among the rows that
// the picks outside it left.
func (p *planner) bindPicks(ctx context, under axes) []boundPick {
	at, axis := under[0].site, under[0].axis
	time := ir.Expr(axis)
	if format := axis.Field.Format; format != nil && !format.Sorted {
		time = format.Read(axis)
	}
	picks := make([]boundPick, len(ctx.picks))
	for i, pk := range ctx.picks {
		inner := context{unliftable: ctx.unliftable, ranges: ctx.ranges, clock: ctx.clock, picks: ctx.picks[:i], filled: ctx.filled, scope: ctx.scope}
		// A bucket that an INCLUDE has added since has no say in the pick.
		inner = inner.dropping(func(k *key) bool { return !slices.Contains(pk.keys, k) })
		inner.keys = without(ctx.keys, func(k *key) bool {
			onAxis, _ := p.on(k.Field, under)
			return !onAxis || !slices.Contains(pk.keys, k)
		})
		buckets := len(inner.keys)
		for _, wanted := range pk.Keys {
			k := newKey(wanted)
			if k.Field == nil && k.Grain == ir.NoUnit {
				k.Grain = ir.Day
			}
			inner.keys = append(inner.keys, k)
		}
		extreme := ir.Reduce(ir.Max, time)
		if pk.Kind == ir.Opening {
			extreme.Op = ir.Min
		}
		r, _ := p.read(&ir.Aggregate{Home: at.home, Args: extreme.Args}, nil, inner, false)
		picks[i] = boundPick{reading: r, picked: define(&r.measures, "picked", extreme), time: time, fields: r.keys[buckets:], labels: inner.clock.labels}
	}
	return picks
}

// pickMeetings keeps the rows at the picked times. It matches the picks' labels to those that are
// known, and adds the others to them.
func (p *planner) pickMeetings(picks []boundPick, time ir.Expr, labels map[*key]ir.Expr) (meets []meeting) {
	for _, pk := range picks {
		if time == nil {
			time = pk.time
		}
		on, columns := ir.Apply(ir.Eq, time, pk.picked), pk.reading.columns
		for i, label := range pk.labels {
			if labels[label] == nil {
				labels[label] = columns[i]
			} else {
				on = ir.All(on, ir.Apply(ir.Eq, labels[label], columns[i]))
			}
		}
		for i, field := range pk.fields {
			on = ir.All(on, ir.Apply(ir.SameKey, p.keyValue(field), columns[len(columns)-len(pk.fields)+i]))
		}
		meets = append(meets, meeting{pk.reading.view, on})
	}
	return meets
}

// balance makes a timeline read the periods that are valid at the ends of its buckets. Those are all
// the buckets of the range, whether or not a period starts in them.
func (p *planner) balance(t *timeline, ctx context, under axes) context {
	outer := ctx.clock
	ctx = p.labelling(ctx, under)
	c := ctx.clock
	if len(c.buckets) > 0 && (c.first.low == nil || c.end == nil) {
		ir.Refuse(ir.Errorf(ir.TimeRangeRequired, "a balance of %s by time needs to know which buckets to show", under[0].home.Name).Retry("give a time_range with both a start and an end"))
	}
	if len(c.labels) > len(outer.labels) {
		t.spine = p.everyBucket(outer, t.spine, c.labels)
	}
	stretch := p.stretch(c)
	for _, pk := range ctx.picks {
		at := stretch.high
		if pk.Kind == ir.Opening {
			if at = stretch.low; at == nil {
				ir.Refuse(ir.Errorf(ir.TimeRangeRequired, "an opening balance of %s needs to know when it opens", under[0].home.Name).Retry("give a time_range with a start; under CUMULATIVE, give that block a unit"))
			}
		} else if at == nil {
			at = p.onClock(ir.Apply(ir.Now), c.instant)
		}
		t.instant = c.instant
		t.valid = ir.All(t.valid, ir.Apply(ir.Less, p.timeValue(t.axis, t.instant), at), p.lastsUntil(t, at))
	}
	return ctx
}

// lastsUntil is the condition that a period has not ended before a moment, or nil if that is open.
func (p *planner) lastsUntil(t *timeline, at ir.Expr) ir.Expr {
	if at == nil {
		return nil
	}
	to := t.axis.Field.Dataset.Validity.To.Ref()
	return ir.Apply(ir.Or, ir.Apply(ir.IsNullOp, to), ir.Apply(ir.GreaterEq, p.timeValue(to, t.instant), at))
}

// fuseBalances reads an opening and a closing balance of the same periods in one pass, which also
// spares the frame their merge. Both must add groups, since the one reading has those of either.
func (p *planner) fuseBalances(f *frame) {
	balanceOf := func(pt *part) *reading {
		at := slices.IndexFunc(p.readings, func(r *reading) bool {
			return r.view == pt.view && r.time != nil && r.time.valid != nil && r.time.spine != nil
		})
		if at < 0 || !pt.addsGroups {
			return nil
		}
		return p.readings[at]
	}
	for i := 0; p.hasBlocks && i < len(f.parts); i++ {
		for j := i + 1; j < len(f.parts) && balanceOf(f.parts[i]) != nil; j++ {
			a, b := f.parts[i], f.parts[j]
			first, second := balanceOf(a), balanceOf(b)
			if second == nil || a.addsBuckets != b.addsBuckets || !slices.Equal(a.keys, b.keys) {
				continue
			}
			if both := p.either(first, second, a.keys); both != nil {
				a.values = slices.Concat(both.takeOver(first, a.values), both.takeOver(second, b.values))
				a.view, a.columns, f.parts = both.view, both.columns, slices.Delete(f.parts, j, j+1)
				j--
			}
		}
	}
}

// either is the reading of the periods that one of two readings has, or nil if they differ otherwise.
func (p *planner) either(a, b *reading, keys []*key) *reading {
	at := func(r *reading, valid ir.Expr) *reading {
		moved, time := *r, *r.time
		time.valid, moved.time, moved.measures, moved.fused = valid, &time, nil, true
		return &moved
	}
	// One order for the pair lets every frame that has it share the reading.
	if slices.Index(p.readings, a) > slices.Index(p.readings, b) {
		a, b = b, a
	}
	both := at(a, ir.Apply(ir.Or, a.time.valid, b.time.valid))
	if p.step(); !both.sameGroups(at(b, both.time.valid)) || !samePaths(a.fans, b.fans) {
		return nil
	}
	for _, known := range p.readings {
		if known.sameGroups(both) && samePaths(known.fans, both.fans) {
			return known
		}
	}
	both.view, both.columns, p.readings = p.newView("m"), columnsFor(keys), append(p.readings, both)
	return both
}

// takeOver computes in r the values that came from one of the readings that it fuses.
func (r *reading) takeOver(from *reading, values []value) []value {
	for i, v := range values {
		aggregate := *from.measures[slices.IndexFunc(from.measures, func(m ir.Def) bool { return m.Column == v.source })].Expr.(*ir.Aggregate)
		aggregate.Where = ir.All(aggregate.Where, r.time.spine.fill(from.time.valid))
		values[i].source = define(&r.measures, v.source.Name.Text, &aggregate)
	}
	return values
}
