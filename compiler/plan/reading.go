package plan

import (
	"fmt"
	"slices"
	"strings"

	"dosi/ir"
)

// reading is the rows of one home under one context, grouped, with the aggregates taken over them.
// Aggregates share a reading where their home, context, and inner and multiplying joins are equal.
type reading struct {
	home  *ir.Dataset
	keys  []boundKey
	spare []boundKey
	where []ir.Expr
	// follows holds the inner joins of the aggregates' arguments, and fans the multiplying joins of
	// their FILTERs.
	follows, fans []ir.Path
	time          *timeline
	picks         []boundPick

	// fused marks a reading that only joins two others into one pass.
	fused bool

	measures []ir.Def
	view     *ir.View
	// columns hold the labels of the timeline and then the keys.
	columns []*ir.Column
}

func (r *reading) sameRows(other *reading) bool {
	return r.home == other.home && ir.AllEqual(r.where, other.where) && samePaths(r.follows, other.follows) &&
		r.time.equal(other.time) && slices.EqualFunc(r.picks, other.picks, boundPick.same)
}

func (r *reading) sameGroups(other *reading) bool {
	return r.sameRows(other) && slices.EqualFunc(r.keys, other.keys, boundKey.same)
}

// read returns the reading that an aggregate needs, and the keys that its columns stand for.
// where is the aggregate's bound FILTER. With groupsOnly, any reading of the same groups will do.
func (p *planner) read(leaf *ir.Aggregate, where ir.Expr, ctx context, groupsOnly bool) (*reading, []*key) {
	at := site{leaf.Home, ctx.scope}
	r := &reading{home: leaf.Home, fans: joinsThat(ir.Step.Multiplies, where, nil)}
	for _, arg := range leaf.Args {
		r.follows = joinsThat(drops, arg, r.follows)
	}
	if p.hasBlocks {
		ctx = p.placeInTime(r, ctx, at)
	}
	r.keys = make([]boundKey, len(ctx.keys))
	for i, k := range ctx.keys {
		r.keys[i] = p.bindKey(k, at)
	}
	for _, conditions := range [...][]ir.Expr{ctx.unliftable, ctx.where, ctx.narrowing} {
		for _, condition := range conditions {
			r.where = append(r.where, p.bindAll(condition, at))
		}
	}
	if anchor := p.anchors[leaf.Home]; anchor != nil {
		r.where = append(r.where, p.bindAll(anchor, at))
	}
	for _, bounds := range ctx.ranges {
		r.where = append(r.where, p.within(p.bind(bounds.field, at), bounds.window))
	}
	keys := ctx.allKeys()
	for _, known := range p.readings {
		if p.step(); known.sameGroups(r) && (groupsOnly || samePaths(known.fans, r.fans)) {
			return known, keys
		}
	}
	for _, k := range ctx.spare {
		var spare boundKey
		if attempt(func() { spare = p.bindKey(k, at) }) == nil && spare.onlySplits() {
			r.spare = append(r.spare, spare)
		}
	}
	r.view, r.columns = p.newView("m"), columnsFor(keys)
	p.readings = append(p.readings, r)
	return r, keys
}

func columnsFor(keys []*key) []*ir.Column {
	columns := make([]*ir.Column, len(keys))
	for i, k := range keys {
		columns[i] = ir.NewColumn(k.name, k.Type())
	}
	return columns
}

// aggregate evaluates an aggregate over rows, as a column of the frame.
func (p *planner) aggregate(f *frame, leaf *ir.Aggregate, ctx context) ir.Expr {
	var where ir.Expr
	for _, condition := range ctx.filters {
		where = ir.All(where, p.bindAll(condition, site{leaf.Home, ctx.scope}))
	}
	// An inner join that only a FILTER follows must not take groups away, so it joins the condition.
	for _, path := range joinsThat(drops, where, nil) {
		rel := path[len(path)-1].Rel
		must(rel.Broken)
		where = ir.All(where, ir.Apply(ir.IsNotNull, &ir.FieldRef{Field: rel.ToColumns[0], Path: path}))
	}
	r, keys := p.read(leaf, where, ctx, false)
	for i, k := range r.keys {
		if asked := keys[len(keys)-len(r.keys)+i]; asked.spelling != "" && k.ref.Path.Multiplies() {
			p.warn(ir.OverlappingGroups, fmt.Sprintf("a row of %s can have several values of %s, and counts once in each of those groups, so they do not add up to the total", r.home.Name, asked.spelling))
		}
	}
	part := f.part(r.view, keys, r.columns)
	// Without blocks, the groups are just those of the readings.
	part.addsGroups = part.addsGroups || !p.hasBlocks
	measure := &ir.Aggregate{Op: leaf.Op, Distinct: leaf.Distinct, Args: leaf.Args, Where: where, T: leaf.T}
	return part.value(define(&r.measures, measureName(leaf), measure), leaf.Op.Function().Counts)
}

// measureName is such as orders_amount_sum.
func measureName(leaf *ir.Aggregate) string {
	name := leaf.Home.Name
	if len(leaf.Args) > 0 {
		if ref, ok := leaf.Args[0].(*ir.FieldRef); ok {
			name = ref.Field.Dataset.Name + "_" + ref.Field.Name
		}
	}
	if name += "_" + strings.ToLower(string(leaf.Op)); leaf.Distinct {
		name += "_distinct"
	}
	return name
}

func (p *planner) buildReadings() {
	direct := p.readings
	if p.hasBlocks {
		direct = p.rollUp(p.coarsen())
	}
	for _, r := range direct {
		r.view.Input = p.aggregateRows(p.directPass(r))
	}
}

// directPass computes a reading straight from the rows.
func (p *planner) directPass(r *reading) pass {
	over := pass{home: r.home, where: r.where, follows: r.follows, measures: r.measures, keys: make([]ir.Def, len(r.columns))}
	var values []ir.Expr
	if t := r.time; t != nil {
		over.where = with(over.where, p.rowBounds(t))
		over.meets, values = p.meetings(r, p.timeValue(t.axis, t.instant), false)
	}
	for _, k := range r.keys {
		values = append(values, p.keyValue(k))
	}
	for i, column := range r.columns {
		over.keys[i] = ir.Def{Column: column, Expr: values[i]}
	}
	return over
}
