package plan

import (
	"slices"

	"dosi/compiler/resolve"
	"dosi/ir"
)

// timeline is a clock as one home reads it.
type timeline struct {
	axis    *ir.FieldRef
	instant bool
	// spine is nil where there are no labels, and stretch is then constant.
	spine   *spine
	stretch window
	// hull holds every stretch, and is constant.
	hull window
	// bucket is the grain of which each stretch is one whole bucket, if it is.
	bucket ir.Unit
	// valid is, for a balance of periods, the condition on rows and labels that takes the place of the stretch.
	valid ir.Expr
}

func (t *timeline) equal(other *timeline) bool {
	if t == nil || other == nil {
		return t == other
	}
	return t.axis.Same(other.axis) && t.instant == other.instant && t.spine == other.spine && t.stretch.equal(other.stretch) && t.hull.equal(other.hull) && ir.Equal(t.valid, other.valid)
}

// placeInTime gives a reading its timeline and picks, and returns what is left of the context.
// A reading with no time block above it gets one too, so that it can share a scan with those that have.
func (p *planner) placeInTime(r *reading, ctx context, at site) context {
	balance := len(ctx.picks) > 0 && at.home.Validity != nil
	var axis *ir.FieldRef
	switch {
	case balance:
		axis = at.home.Validity.From.Ref()
		p.useAxis(at.home, &scope{selected: at.scope.selected, axis: axis})
	case len(ctx.picks) > 0:
		axis = p.bind(nil, at)
	default:
		axis = p.quietAxis(at)
	}
	under := axes{{at, axis}}
	switch {
	case ctx.clock == nil:
		if axis == nil || !axis.Field.Dated() && len(ctx.picks) == 0 {
			return ctx
		}
		onAxis := slices.ContainsFunc(ctx.keys, func(k *key) bool {
			some, _ := p.on(k.Field, under)
			return some
		})
		wound := p.windClock(ctx, under, false)
		if !wound.clock.bounded() && !onAxis && len(ctx.picks) == 0 {
			return ctx
		}
		if slices.Contains(p.ranged, nil) && wound.clock.bounded() && !balance {
			p.useAxis(at.home, at.scope)
		}
		ctx = wound
	case ctx.clock.on != nil && !balance:
		r.time = &timeline{axis: p.bind(ctx.clock.on, at)}
	case !balance:
		axis = p.bind(nil, at)
	}
	if r.time == nil {
		r.time = &timeline{axis: axis}
	}
	t := r.time
	t.spine = p.spineOf(ctx.clock.labels, ctx.filled)
	if balance {
		ctx = p.balance(t, ctx, under)
	} else if len(ctx.picks) > 0 {
		r.picks = p.bindPicks(ctx, under)
	}
	c := ctx.clock
	t.instant, t.stretch, t.hull = c.instant, p.stretch(c), window{c.first.low, c.end}
	for _, label := range c.labels {
		must(resolve.CheckGrain(t.axis, label.Grain))
		must(resolve.CheckZone(t.axis, p.Zone))
	}
	if governing := c.governing(); t.spine == nil {
		t.hull = t.stretch
	} else if len(governing) == 1 && p.aligned(c.span.low, governing[0].key.Grain) && p.aligned(c.span.high, governing[0].key.Grain) {
		t.bucket = governing[0].key.Grain
	}
	return ctx
}

// rowBounds is the constant condition that keeps a scan from reading more than a timeline needs.
func (p *planner) rowBounds(t *timeline) ir.Expr {
	if t.valid != nil {
		if t.spine == nil {
			return t.valid
		}
		return ir.All(p.within(t.axis, window{high: t.hull.high}), p.lastsUntil(t, t.hull.low))
	}
	if t.hull.low == nil && t.hull.high == nil {
		return nil
	}
	return p.within(t.axis, t.hull)
}

// meetings joins rows, whose time is value, to the buckets that read them, and returns the labels.
// With whole set, value is the start of a bucket and each stretch is one bucket.
func (p *planner) meetings(r *reading, value ir.Expr, whole bool) (meets []meeting, labels []ir.Expr) {
	t, known := r.time, map[*key]ir.Expr{}
	// A pick that is made for each bucket gives the labels in place of the spine.
	if t.spine != nil && !slices.ContainsFunc(r.picks, func(pk boundPick) bool { return len(pk.labels) == len(t.spine.labels) }) {
		meets = []meeting{p.spineMeeting(t, value, whole)}
		for i, label := range t.spine.labels {
			known[label] = t.spine.columns[i]
		}
	}
	// Partial results hold the time in a column, and rows hold it in a field.
	if _, partial := value.(*ir.Column); !partial {
		value = nil
	}
	meets = append(meets, p.pickMeetings(r.picks, value, known)...)
	if t.spine != nil {
		for _, label := range t.spine.labels {
			labels = append(labels, known[label])
		}
	}
	return meets, labels
}

func (p *planner) spineMeeting(t *timeline, value ir.Expr, whole bool) meeting {
	switch stretch := t.stretch.each(t.spine.fill); {
	case t.valid != nil:
		return meeting{t.spine.view, t.spine.fill(t.valid)}
	case whole:
		return meeting{t.spine.view, ir.Apply(ir.Eq, value, stretch.low)}
	default:
		return meeting{t.spine.view, stretch.holds(value)}
	}
}
