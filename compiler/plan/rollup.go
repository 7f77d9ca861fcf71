package plan

import (
	"slices"

	"dosi/ir"
)

// Blocks read one fact several times, over different stretches or at fewer keys. Where the
// aggregates allow, those readings share one scan that stops at small buckets of time, and each
// finishes from its partial results. Only the rest join rows to ranges.

// family is the readings that share a scan.
type family struct {
	members []*reading
	// keys are those of the scan other than time.
	keys []boundKey
	// distinct is the value of a distinct aggregate, which the scan keeps as one more key.
	distinct ir.Expr
	// final is the grain at which the scan finishes aggregates that cannot be merged.
	final ir.Unit
}

// rollUp builds the readings that gain from a shared scan, and returns the others.
func (p *planner) rollUp() (direct []*reading) {
	var families, flexible []*family
	for _, r := range p.readings {
		switch alone := p.familyOf(r); {
		case alone == nil:
			direct = append(direct, r)
		case alone.final == ir.NoUnit && alone.distinct == nil:
			flexible = append(flexible, alone)
		default:
			families = p.enlist(families, alone)
		}
	}
	for _, alone := range flexible {
		families = p.enlist(families, alone)
	}
	for _, fam := range families {
		if only := fam.members[0]; len(fam.members) == 1 && (only.time == nil || only.time.spine == nil) {
			direct = append(direct, only)
		} else {
			p.buildFamily(fam)
		}
	}
	return direct
}

// familyOf is a family of one, or nil if the reading must see the rows themselves.
func (p *planner) familyOf(r *reading) *family {
	t := r.time
	if t != nil && (t.validAt != nil || t.axis.Path.Multiplies()) {
		return nil
	}
	for _, pk := range r.picks {
		if len(pk.fields) > 0 || !ir.Equal(pk.time, p.timeValue(t.axis, t.instant)) {
			return nil
		}
	}
	fam := &family{members: []*reading{r}, keys: without(r.keys, r.onAxis)}
	if !slices.ContainsFunc(r.measures, func(m ir.Def) bool { return !mergeable(m.Expr.(*ir.Aggregate)) }) {
		fam.keys = append(fam.keys, without(r.spare, r.onAxis)...)
		return fam
	}
	if fam.final = p.ownBucket(r); fam.final != ir.NoUnit {
		return fam
	}
	for _, m := range r.measures {
		if aggregate := m.Expr.(*ir.Aggregate); !mergeable(aggregate) {
			// As a key of the scan, a FILTER would make its inner joins drop rows for the whole family.
			if len(joinsThat(drops, aggregate.Where, nil)) > 0 {
				return nil
			}
			value := ir.When(aggregate.Where, append(aggregate.Args, ir.Null)[0])
			if !aggregate.Distinct || len(r.fans) > 0 || t == nil || t.spine == nil || (fam.distinct != nil && !ir.Equal(fam.distinct, value)) {
				return nil
			}
			fam.distinct = value
		}
	}
	return fam
}

func mergeable(aggregate *ir.Aggregate) bool {
	return !aggregate.Distinct && (aggregate.Op == ir.Avg || aggregate.Op.Function().Merge != "")
}

func (r *reading) onAxis(k boundKey) bool {
	return r.time != nil && k.ref.Same(r.time.axis) && (k.grain != ir.NoUnit || k.ref.Type() == ir.Date) && k.instant == r.time.instant
}

// ownBucket is the grain of which each of a reading's groups reads exactly one bucket, if there is one.
func (p *planner) ownBucket(r *reading) ir.Unit {
	timeKeys := without(r.keys, func(k boundKey) bool { return !r.onAxis(k) })
	switch {
	case r.time == nil || len(r.picks) > 0:
	case r.time.spine != nil && len(timeKeys) == 0:
		return r.time.bucket
	case r.time.spine == nil && len(timeKeys) == 1 && p.fits(r, timeKeys[0].grain):
		return timeKeys[0].grain
	}
	return ir.NoUnit
}

// fits reports whether a reading can be finished from buckets of a grain.
func (p *planner) fits(r *reading, grain ir.Unit) bool {
	t := r.time
	if grain == ir.NoUnit || (t.instant && grain >= ir.Day) || !t.axis.Field.StoredGrain().Divides(grain) || len(r.picks) > 0 {
		return false
	}
	return p.aligned(t.stretch.low, grain) && p.aligned(t.stretch.high, grain) &&
		!slices.ContainsFunc(r.keys, func(k boundKey) bool { return r.onAxis(k) && !grain.Divides(k.grain) })
}

func (p *planner) enlist(families []*family, alone *family) []*family {
	r := alone.members[0]
	for _, fam := range families {
		other := fam.members[0]
		sameTime := (r.time == nil) == (other.time == nil) && (r.time == nil || r.time.axis.Same(other.time.axis) && r.time.instant == other.time.instant)
		sameKeys := len(fam.keys) == len(alone.keys) && !slices.ContainsFunc(alone.keys, func(k boundKey) bool { return !slices.ContainsFunc(fam.keys, k.same) })
		if p.step(); r.home != other.home || !sameTime || !sameKeys || !ir.AllEqual(r.where, other.where) || !samePaths(r.follows, other.follows) || !samePaths(r.fans, other.fans) {
			continue
		}
		flexible := alone.final == ir.NoUnit && alone.distinct == nil
		if (flexible && (fam.final == ir.NoUnit || p.fits(r, fam.final))) || (alone.final == fam.final && ir.Equal(alone.distinct, fam.distinct)) {
			fam.members = append(fam.members, r)
			return families
		}
	}
	return append(families, alone)
}

// familyGrain is the coarsest bucket from which all members can finish, or NoUnit for the times themselves.
func (p *planner) familyGrain(fam *family) ir.Unit {
	for _, grain := range [...]ir.Unit{fam.final, ir.Year, ir.FiscalYear, ir.Quarter, ir.FiscalQuarter, ir.Month, ir.Week, ir.Day, ir.Hour, ir.Minute} {
		if grain != ir.NoUnit && (grain == fam.final || !slices.ContainsFunc(fam.members, func(r *reading) bool { return !p.fits(r, grain) })) {
			return grain
		}
	}
	return ir.NoUnit
}

// partials is the shared scan of a family.
type partials struct {
	pass
	view           *ir.View
	grain          ir.Unit
	time, distinct *ir.Column
}

func (p *planner) buildFamily(fam *family) {
	first := fam.members[0]
	scan := &partials{pass: pass{home: first.home, where: first.where, follows: first.follows}, view: p.newView("partials")}
	for _, k := range fam.keys {
		define(&scan.keys, k.name, p.keyValue(k))
	}
	if t := first.time; t != nil {
		value := p.timeValue(t.axis, t.instant)
		if scan.grain = p.familyGrain(fam); scan.grain != ir.NoUnit {
			value = p.trunc(value, scan.grain)
		}
		scan.time = define(&scan.keys, t.axis.Field.Name+grainSuffix(scan.grain), value)
		scan.where = with(scan.where, p.familyBounds(fam))
	}
	if fam.distinct != nil {
		scan.distinct = define(&scan.keys, "value", fam.distinct)
	}
	for _, r := range fam.members {
		r.view.Input = p.finish(r, scan, fam)
	}
	scan.view.Input = p.aggregateRows(scan.pass)
}

// familyBounds reads the members' hulls and nothing between them.
func (p *planner) familyBounds(fam *family) ir.Expr {
	var hulls []window
	for _, r := range fam.members {
		hull := r.time.hull
		hulls = slices.DeleteFunc(hulls, func(other window) bool {
			joined, ok := union(hull, other)
			if ok {
				hull = joined
			}
			return ok
		})
		hulls = append(hulls, hull)
	}
	var conditions []ir.Expr
	for _, hull := range hulls {
		if hull.low == nil && hull.high == nil {
			return nil
		}
		conditions = append(conditions, p.within(fam.members[0].time.axis, hull))
	}
	if len(conditions) == 1 {
		return conditions[0]
	}
	return ir.Apply(ir.Or, conditions...)
}

// union joins two windows if they are known to touch.
func union(a, b window) (joined window, ok bool) {
	if !isLiteral(a.low) || !isLiteral(a.high) || !isLiteral(b.low) || !isLiteral(b.high) {
		return a, a.equal(b)
	}
	if low, high := later(a.low, b.low), earlier(a.high, b.high); low != nil && high != nil && moment(low).After(moment(high)) {
		return a, false
	}
	if a.low != nil && b.low != nil {
		joined.low = earlier(a.low, b.low)
	}
	if a.high != nil && b.high != nil {
		joined.high = later(a.high, b.high)
	}
	return joined, true
}

// finish computes a reading from its family's partial results.
func (p *planner) finish(r *reading, scan *partials, fam *family) ir.Node {
	node := ir.Node(scan.view)
	var values []ir.Expr
	if t := r.time; t != nil {
		var meets []meeting
		meets, values = p.meetings(r, scan.time, t.bucket == scan.grain && t.bucket != ir.NoUnit)
		for _, m := range meets {
			node = &ir.Join{Left: node, Right: m.view, On: m.on}
		}
		if t.spine == nil {
			node = ir.Where(node, t.stretch.holds(scan.time))
		}
	}
	for _, k := range r.keys {
		switch {
		case !r.onAxis(k):
			values = append(values, define(&scan.keys, k.name, p.keyValue(k)))
		case k.grain == scan.grain || k.grain == ir.NoUnit:
			values = append(values, scan.time)
		default:
			values = append(values, p.trunc(scan.time, k.grain))
		}
	}
	group := &ir.Group{Input: node}
	for i, column := range r.columns {
		group.Keys = append(group.Keys, ir.Def{Column: column, Expr: values[i]})
	}
	for _, m := range r.measures {
		group.Measures = append(group.Measures, ir.Def{Column: m.Column, Expr: scan.merged(m, fam)})
	}
	return group
}

// merged is an aggregate in terms of partial results, which it adds to the scan.
func (scan *partials) merged(measure ir.Def, fam *family) ir.Expr {
	aggregate, name := measure.Expr.(*ir.Aggregate), measure.Column.Name.Text
	partial := func(op ir.Op) ir.Expr {
		part := ir.Reduce(op, aggregate.Args...)
		part.Where = aggregate.Where
		return ir.Reduce(op.Function().Merge, define(&scan.measures, name, part))
	}
	switch {
	case !mergeable(aggregate) && fam.final != ir.NoUnit:
		return ir.Reduce(ir.OnlyValue, define(&scan.measures, name, aggregate))
	case aggregate.Distinct:
		return &ir.Aggregate{Op: aggregate.Op, Distinct: true, Args: []ir.Expr{scan.distinct}, T: aggregate.T}
	case aggregate.Op == ir.Avg:
		return ir.Apply(ir.Divide, partial(ir.Sum), partial(ir.Count))
	}
	return partial(aggregate.Op)
}
