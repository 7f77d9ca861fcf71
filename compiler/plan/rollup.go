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
	// distinct is the value of a distinct count, which the scan keeps as one more key.
	distinct ir.Expr
	// final is the grain at which the scan finishes aggregates that cannot be merged.
	final ir.Unit
}

// rollUp builds the readings that gain from a shared scan, and returns the others.
func (p *planner) rollUp(readings []*reading) (direct []*reading) {
	var singles, families []*family
	for _, r := range readings {
		if alone := p.familyOf(r); alone != nil {
			singles = append(singles, alone)
		} else {
			direct = append(direct, r)
		}
	}
	// Those that need most of a scan found the families, and the others join them.
	slices.SortStableFunc(singles, func(a, b *family) int { return a.ease() - b.ease() })
	for _, alone := range singles {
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

func (fam *family) ease() int {
	switch {
	case fam.final != ir.NoUnit:
		return 1
	case fam.distinct != nil:
		return 0
	}
	return 2
}

// familyOf is a family of one, or nil if the reading must see the rows themselves.
func (p *planner) familyOf(r *reading) *family {
	t := r.time
	if t != nil && (t.valid != nil || t.axis.Path.Multiplies()) {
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
	fam.final, fam.distinct = p.ownBucket(r), r.countedValue()
	if fam.final == ir.NoUnit && (fam.distinct == nil || t.spine == nil) {
		return nil
	}
	return fam
}

// countedValue is the one value whose distinct counts are all that a reading cannot merge, or nil.
func (r *reading) countedValue() (counted ir.Expr) {
	for _, m := range r.measures {
		aggregate := m.Expr.(*ir.Aggregate)
		if mergeable(aggregate) {
			continue
		}
		// As a key of the scan, a FILTER would make its inner joins drop rows for the whole family.
		if aggregate.Op != ir.Count || r.time == nil || len(r.fans)+len(r.picks)+len(joinsThat(drops, aggregate.Where, nil)) > 0 {
			return nil
		}
		value := ir.When(aggregate.Where, aggregate.Args[0])
		if counted != nil && !ir.Equal(counted, value) {
			return nil
		}
		counted = value
	}
	return counted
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
		if (flexible && (fam.final == ir.NoUnit || p.fits(r, fam.final))) || (fam.final != ir.NoUnit && alone.final == fam.final) ||
			(fam.distinct != nil && ir.Equal(alone.distinct, fam.distinct)) {
			fam.members = append(fam.members, r)
			return families
		}
	}
	if alone.final != ir.NoUnit {
		alone.distinct = nil
	}
	return append(families, alone)
}

// familyGrain is the coarsest bucket from which all members can finish, or NoUnit for the times themselves.
func (p *planner) familyGrain(fam *family) ir.Unit {
	// With no other key, days are few, and grouping by a bare date spares each row its arithmetic.
	if len(fam.keys) == 0 && fam.ease() == 2 && fam.members[0].time.axis.Type() == ir.Date {
		return ir.Day
	}
	for _, grain := range [...]ir.Unit{fam.final, ir.Year, ir.FiscalYear, ir.Quarter, ir.FiscalQuarter, ir.Month, ir.Week, ir.Day, ir.Hour, ir.Minute} {
		if grain != ir.NoUnit && (grain == fam.final || !slices.ContainsFunc(fam.members, func(r *reading) bool { return !p.fits(r, grain) })) {
			return grain
		}
	}
	return ir.NoUnit
}
