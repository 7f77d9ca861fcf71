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
				ir.Refuse(ir.Errorf(ir.TimeRangeRequired, "an opening balance of %s needs to know when it opens", under[0].home.Name).Retry("give a time_range with a start"))
			}
		} else if at == nil {
			at = p.onClock(ir.Apply(ir.Now), c.instant)
		}
		t.validAt = append(t.validAt, at)
	}
	return ctx
}

// valid is the condition that a period holds just before each of the timeline's moments.
func (p *planner) valid(t *timeline) (all ir.Expr) {
	validity := t.axis.Field.Dataset.Validity
	from, to := p.timeValue(validity.From.Ref(), t.instant), p.timeValue(validity.To.Ref(), t.instant)
	for _, at := range t.validAt {
		all = ir.All(all, ir.Apply(ir.Less, from, at), ir.Apply(ir.Or, ir.Apply(ir.IsNullOp, validity.To.Ref()), ir.Apply(ir.GreaterEq, to, at)))
	}
	return all
}
