package plan

import (
	"slices"

	"dosi/ir"
)

// partials is the shared scan of a family.
type partials struct {
	pass
	view  *ir.View
	grain ir.Unit
	time  *ir.Column
	// next and values are set for a distinct count; see spans.
	next, values *ir.Column
}

func (p *planner) buildFamily(fam *family) {
	first := fam.members[0]
	scan := &partials{home: first.home, where: first.where, follows: first.follows, view: p.newView("partials")}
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
		scan.next, scan.values = ir.NewColumn("next_seen", scan.time.T), ir.NewColumn("distinct_values", ir.Integer)
	}
	for _, r := range fam.members {
		r.view.Input = p.finish(r, scan)
	}
	if fam.distinct != nil {
		scan.view.Input = p.spans(scan, fam.distinct)
	} else {
		scan.view.Input = p.aggregateRows(scan.pass)
	}
}

// spans makes a distinct count add up. It counts the values by when they are seen and when next, and
// a stretch of time then counts each value only at its last sighting within that stretch.
func (p *planner) spans(scan *partials, counted ir.Expr) ir.Node {
	seen := scan.pass
	seen.keys = with(scan.keys, ir.Def{Column: ir.NewColumn("value", counted.Type()), Expr: counted})
	value := seen.keys[len(scan.keys)].Column
	next := &ir.Window{Op: "LEAD", Args: []ir.Expr{scan.time}, Partition: []ir.Expr{value}, Order: []ir.SortKey{{Expr: scan.time}}, T: scan.time.T}
	group := &ir.Group{Keys: []ir.Def{{Column: scan.next, Expr: scan.next}}, Measures: []ir.Def{{Column: scan.values, Expr: ir.Reduce(ir.Count, value)}}}
	for _, k := range scan.keys {
		if group.Keys = append(group.Keys, ir.Def{Column: k.Column, Expr: k.Column}); k.Column != scan.time {
			next.Partition = append(next.Partition, k.Column)
		}
	}
	for _, m := range scan.measures {
		group.Measures = append(group.Measures, ir.Def{Column: m.Column, Expr: ir.Reduce(m.Expr.(*ir.Aggregate).Op.Function().Merge, m.Column)})
	}
	sightings := p.newView("sightings")
	sightings.Input = p.aggregateRows(seen)
	group.Input = &ir.Project{Input: sightings, Defs: []ir.Def{{Column: scan.next, Expr: next}}}
	return group
}

// lastSightings is a reading's distinct count, from spans.
func (p *planner) lastSightings(r *reading, scan *partials) ir.Expr {
	beyond := []ir.Expr{ir.Apply(ir.IsNullOp, scan.next)}
	if end := r.time.stretch.high; end != nil {
		if r.time.spine != nil {
			end = r.time.spine.fill(end)
		}
		beyond = append(beyond, ir.Apply(ir.GreaterEq, scan.next, end))
	}
	for _, k := range r.keys {
		if r.onAxis(k) {
			beyond = append(beyond, ir.Apply(ir.NotEq, p.atGrain(scan.next, scan, k), p.atGrain(scan.time, scan, k)))
		}
	}
	count := ir.Reduce(ir.Sum, scan.values)
	count.Where = ir.Apply(ir.Or, beyond...)
	return count
}

// atGrain is a time of the scan as the value of a key on its axis.
func (p *planner) atGrain(time *ir.Column, scan *partials, k boundKey) ir.Expr {
	if k.grain == scan.grain || k.grain == ir.NoUnit {
		return time
	}
	return p.trunc(time, k.grain)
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
func (p *planner) finish(r *reading, scan *partials) ir.Node {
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
		if r.onAxis(k) {
			values = append(values, p.atGrain(scan.time, scan, k))
		} else {
			values = append(values, define(&scan.keys, k.name, p.keyValue(k)))
		}
	}
	group := &ir.Group{Input: node}
	for i, column := range r.columns {
		group.Keys = append(group.Keys, ir.Def{Column: column, Expr: values[i]})
	}
	for _, m := range r.measures {
		switch aggregate, name := m.Expr.(*ir.Aggregate), m.Column.Name.Text; {
		case mergeable(aggregate):
			m.Expr = fromPartials(aggregate, name, &scan.measures)
		case scan.values != nil:
			m.Expr = p.lastSightings(r, scan)
		default:
			m.Expr = ir.Reduce(ir.OnlyValue, define(&scan.measures, name, aggregate))
		}
		group.Measures = append(group.Measures, m)
	}
	return group
}
