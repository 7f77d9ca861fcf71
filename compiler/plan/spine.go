package plan

import (
	"slices"

	"dosi/ir"
)

// spine is a relation of time buckets, with a column for each label.
type spine struct {
	labels  []*key
	filled  bool
	view    *ir.View
	columns []*ir.Column
	// edges adds what is computed from the labels. Its input is the buckets.
	edges *ir.Project
}

func (p *planner) newSpine(labels []*key) *spine {
	s := &spine{labels: labels, view: p.newView("buckets"), columns: columnsFor(labels), edges: &ir.Project{}}
	s.view.Input = s.edges
	return s
}

// fill replaces the labels in an expression with the spine's columns. A time that is computed from
// them alone becomes a column too, so that a join does not compute it again for every row.
func (s *spine) fill(e ir.Expr) ir.Expr {
	labelled := func(e ir.Expr) ir.Expr {
		if label, ok := e.(*key); ok {
			return s.columns[slices.Index(s.labels, label)]
		}
		return nil
	}
	return ir.Replace(e, func(e ir.Expr) ir.Expr {
		if _, plain := e.(*key); !plain && e.Type().Dated() && ir.Has[*key](e) && !ir.Has[*ir.FieldRef](e) {
			return define(&s.edges.Defs, "edge", ir.Replace(e, labelled))
		}
		return labelled(e)
	})
}

// spineOf returns the buckets that the result has. The frame that introduced the innermost label
// knows them, so a bucket that it has counts as present in all frames below it.
func (p *planner) spineOf(labels []*key, filled bool) *spine {
	if len(labels) == 0 {
		return nil
	}
	f := slices.MaxFunc(labels, func(a, b *key) int { return a.owner.depth - b.owner.depth }).owner
	filled = filled && f.fill == labels[0]
	for _, known := range f.spines {
		if known.filled == filled && slices.Equal(known.labels, labels) {
			return known
		}
	}
	s := p.newSpine(labels)
	s.filled, f.spines = filled, append(f.spines, s)
	return s
}

func (p *planner) buildSpine(f *frame, s *spine) {
	node, present := distinct(s.labels, without(f.parts, func(pt *part) bool {
		// Where the key to fill is not the axis, history can add dates to it too.
		return !pt.addsBuckets && (!s.filled || !pt.addsGroups || !slices.ContainsFunc(p.readings, func(r *reading) bool {
			return r.view == pt.view && (r.time == nil || r.time.spine == nil)
		}))
	}))
	if s.filled {
		node, present[0] = p.gapless(f.fill, node, present[0])
	}
	defs := make([]ir.Def, len(present))
	for i, value := range present {
		defs[i] = ir.Def{Column: s.columns[i], Expr: value}
	}
	s.edges.Input = &ir.Project{Input: node, Defs: defs}
}

// gapless is every bucket of the query's range or, where that is open, of the present ones.
func (p *planner) gapless(k *key, present ir.Node, label ir.Expr) (ir.Node, ir.Expr) {
	var ends window
	for _, r := range p.ranges {
		if r.field.Same(k.Field) || (r.field == nil) != (k.Field == nil) && p.onlyAxisUsed(r.field, k.Field) {
			ends = r.each(func(e ir.Expr) ir.Expr { return p.onClock(e, k.instant) })
		}
	}
	extremes := &ir.Group{Input: present}
	var first, last ir.Expr
	if ends.low != nil {
		first = p.trunc(ends.low, k.Grain)
	} else {
		first = define(&extremes.Measures, "first_bucket", ir.Reduce(ir.Min, label))
	}
	if ends.high != nil {
		last = p.lastBucket(ends.high, k.Grain)
	} else {
		last = define(&extremes.Measures, "last_bucket", ir.Reduce(ir.Max, label))
	}
	if len(extremes.Measures) == 0 {
		return p.bucketSeries(ir.Single{}, first, last, k.Grain)
	}
	return p.bucketSeries(extremes, first, last, k.Grain)
}

// onlyAxisUsed reports whether metric_time meant, for every metric, whichever of a and b is a field.
func (p *planner) onlyAxisUsed(a, b *ir.FieldRef) bool {
	if a == nil {
		a = b
	}
	for _, used := range p.axesUsed {
		if !slices.Equal(used, []string{ir.Format(a)}) {
			return false
		}
	}
	return true
}

// bucketSeries has a row for each bucket from first to last, which are values of one row of input.
func (p *planner) bucketSeries(input ir.Node, first, last ir.Expr, grain ir.Unit) (ir.Node, ir.Expr) {
	series := &ir.Series{Input: input, Last: p.bucketsBetween(first, last, grain), Index: ir.NewColumn("n", ir.Integer)}
	if n, known := ir.IntValue(series.Last); !known || n < 0 {
		series.Input = ir.Where(input, ir.Apply(ir.GreaterEq, series.Last, ir.Int(0)))
		if known {
			series.Last = ir.Int(0)
		}
	} else if n >= ir.MaxBuckets {
		ir.Refuse(ir.Errorf(ir.LimitExceeded, "the range has more than %d buckets", ir.MaxBuckets).Retry("use a coarser grain or a shorter range"))
	}
	if first.Type() == ir.Date && grain < ir.Day {
		first = &ir.Cast{Arg: first, To: ir.DateTime}
	}
	return series, ir.ApplyAt(ir.DateAdd, grain, series.Index, first)
}

// fillGaps adds every bucket for each combination of the other keys that the result has.
func (p *planner) fillGaps(f *frame) {
	s := p.spineOf([]*key{f.fill}, true)
	others := without(f.keys, func(k *key) bool { return k == f.fill })
	if len(others) == 0 {
		f.part(s.view, s.labels, s.columns).addsGroups = true
		return
	}
	combinations, values := distinct(others, without(f.parts, func(pt *part) bool { return !pt.addsGroups }))
	keys := with(others, f.fill)
	grid := &ir.Project{Input: &ir.Join{Left: combinations, Right: s.view}}
	columns := columnsFor(keys)
	for i, value := range append(values, s.columns[0]) {
		grid.Defs = append(grid.Defs, ir.Def{Column: columns[i], Expr: value})
	}
	view := p.newView("grid")
	view.Input = grid
	f.part(view, keys, columns).addsGroups = true
}

// seriesSpine remembers a spine of every bucket, so that balances share it.
type seriesSpine struct {
	*spine
	outer         *spine
	stretch, hull window
}

// everyBucket extends a clock's spine, which may be nil, by new labels that take every value
// within its stretches.
func (p *planner) everyBucket(c *clock, outer *spine, labels []*key) *spine {
	stretch, hull := p.stretch(c), window{c.first.low, c.end}
	for _, known := range p.series {
		if known.outer == outer && slices.Equal(known.labels, labels) && known.stretch.equal(stretch) && known.hull.equal(hull) {
			return known.spine
		}
	}
	added := labels[len(c.labels):]
	grain := ir.Day
	for _, label := range added {
		if !slices.ContainsFunc(added, func(other *key) bool { return !label.Grain.Divides(other.Grain) }) {
			grain = label.Grain
		}
	}
	// Bounds that exclude each other can still fall in one bucket.
	node, start := p.bucketSeries(ir.Where(ir.Single{}, hull.notEmpty()), p.trunc(hull.low, grain), p.lastBucket(hull.high, grain), grain)
	s := p.newSpine(labels)
	group := &ir.Group{}
	if outer != nil {
		within := stretch.each(outer.fill)
		node = &ir.Join{Left: node, Right: outer.view, On: ir.All(ir.Apply(ir.Less, start, within.high), ir.Apply(ir.Greater, p.add(start, 1, grain), within.low))}
	}
	for i, label := range labels {
		value := start
		if i < len(c.labels) {
			value = outer.columns[i]
		} else if label.Grain != grain {
			value = p.trunc(p.onClock(start, label.instant), label.Grain)
		}
		group.Keys = append(group.Keys, ir.Def{Column: s.columns[i], Expr: value})
	}
	group.Input, s.edges.Input = node, group
	p.series = append(p.series, &seriesSpine{s, outer, stretch, hull})
	return s
}
