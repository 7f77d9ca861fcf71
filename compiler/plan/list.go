package plan

import (
	"slices"

	"dosi/ir"
)

// listRows plans a query with no metrics: the rows of a dataset, or the combinations of some keys.
func (p *planner) listRows(req *request) ir.Node {
	at := site{req.detail, &scope{}}
	if req.detail == nil {
		at.home = req.nearestToKeys()
	}
	over := pass{home: at.home}
	for i, k := range req.keys {
		if req.detail != nil && k.Field != nil {
			p.checkSingleValued(k.Field, at)
		}
		bound := p.bindKey(k, at)
		req.listed = append(req.listed, bound)
		over.keys = append(over.keys, ir.Def{Column: req.outputs[i].column, Expr: p.keyValue(bound)})
	}
	for _, condition := range slices.Concat(p.contextFilters, req.where) {
		over.where = append(over.where, p.bindAll(condition, at))
	}
	for _, bounds := range p.ranges {
		over.where = append(over.where, p.within(p.bind(bounds.field, at), bounds.window))
	}
	req.list = over
	if req.detail == nil || req.distinct {
		return p.aggregateRows(over)
	}
	if multiplier := over.multiplier(); multiplier != nil {
		for _, field := range identity(at.home, multiplier) {
			define(&over.keys, field.Name, field.Ref())
		}
		return p.aggregateRows(over)
	}
	j, finish := p.rows(over)
	defs := lowerDefs(j, over.keys)
	return &ir.Project{Input: finish(), Defs: defs}
}

func (p *planner) checkSingleValued(ref *ir.FieldRef, at site) {
	bound, _ := p.route(ref, at)
	if (bound != nil && !bound.Path.Multiplies()) || (bound == nil && (at.home.Ups().Has(ref.Start()) || !at.home.Connected(ref.Start()))) {
		return
	}
	d := ir.Errorf(ir.DetailFanout, "one row of %s does not have one value of %s", at.home.Name, ir.Format(ref))
	starts := without(p.bridgesBetween(at.home, ref.Start()), func(start *ir.Dataset) bool { return start == at.home })
	if len(starts) == 0 {
		ir.Refuse(d.Retry("remove it from fields, or list it in a query from %s", ref.Start().Name))
	}
	var names []string
	for _, start := range starts {
		names = append(names, start.Name)
	}
	ir.Refuse(d.Offer(names).Retry("set from to %s, which leads to both", names[0]))
}

// nearestToKeys is the dataset that the combinations of a keys-only query are read from.
func (req *request) nearestToKeys() *ir.Dataset {
	var starts []*ir.Dataset
	for _, k := range req.keys {
		if k.Field != nil && !slices.Contains(starts, k.Field.Start()) {
			starts = append(starts, k.Field.Start())
		}
	}
	if len(starts) == 0 {
		ir.Refuse(ir.Errorf(ir.NoTimeAxis, "metric_time means nothing without a metric").Retry("add a metric, or group by a time field"))
	}
	if len(starts) == 1 {
		return starts[0]
	}
	distance := func(from *ir.Dataset) (total int) {
		for _, start := range starts {
			total += from.Ups().Distance(start)
		}
		return total
	}
	nearest := nearestBelow(starts)
	slices.SortStableFunc(nearest, func(a, b *ir.Dataset) int { return distance(a) - distance(b) })
	switch {
	case len(nearest) == 0 && slices.ContainsFunc(starts, func(start *ir.Dataset) bool { return !start.Connected(starts[0]) }):
		ir.Refuse(ir.Errorf(ir.NoJoinPath, "no relationship connects %s", ir.NamesOf(starts)).Retry("list their keys in separate queries"))
	case len(nearest) == 0:
		ir.Refuse(ir.Errorf(ir.UnconformedDimension, "no dataset leads to all of %s", ir.NamesOf(starts)).Retry("list their keys in separate queries"))
	case len(nearest) > 1 && distance(nearest[0]) == distance(nearest[1]):
		ir.Refuse(ir.Errorf(ir.AmbiguousJoinPath, "the keys are combined in each of %s", ir.NamesOf(nearest)).
			Retry(`say whose rows to read: {"from": %q, "fields": [...], "distinct": true}`, nearest[0].Name))
	}
	return nearest[0]
}
