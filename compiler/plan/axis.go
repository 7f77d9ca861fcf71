package plan

import (
	"slices"

	"dosi/ir"
)

// directAxis is an aggregate's axis without help from the aggregates beside it.
func directAxis(home *ir.Dataset, s *scope) *ir.FieldRef {
	if s.axis != nil {
		return s.axis
	}
	return home.Axis()
}

// findAxis is what metric_time means for an aggregate, or nil.
func (p *planner) findAxis(home *ir.Dataset, s *scope) *ir.FieldRef {
	if axis := directAxis(home, s); axis != nil {
		return axis
	}
	for ; s.metric != nil; s = s.outer {
		var axes []*ir.FieldRef
		p.eachLeaf(s.metric.Expr, s, func(leaf *ir.Aggregate, s *scope) {
			if axis := directAxis(leaf.Home, s); axis != nil && !slices.ContainsFunc(axes, axis.Same) {
				axes = append(axes, axis)
			}
		})
		if len(axes) == 1 {
			return axes[0]
		}
	}
	return nil
}

// useAxis is findAxis for a query that depends on the answer.
func (p *planner) useAxis(home *ir.Dataset, s *scope) *ir.FieldRef {
	axis := p.findAxis(home, s)
	if axis == nil {
		var choices []string
		for _, dataset := range home.Ups().Order {
			for _, field := range dataset.TimeFields() {
				choices = append(choices, field.FullName())
			}
		}
		ir.Refuse(ir.Errorf(ir.NoTimeAxis, "no field stands out as the time of a row of %s", home.Name).Offer(choices).
			Retry("name a time field in place of metric_time or as time_range.dimension, or declare time_dimension on the dataset or the metric"))
	}
	if must(axis.Field.Broken); axis.Field.Secret {
		ir.Refuse(ir.NotAvailable())
	}
	if s.selected != nil {
		p.checkAxesAgree(s.selected)
		if p.axesUsed == nil {
			p.axesUsed = map[string][]string{}
		}
		if name, used := s.selected.metric.Name, ir.Format(axis); !slices.Contains(p.axesUsed[name], used) {
			p.axesUsed[name] = append(p.axesUsed[name], used)
		}
	}
	return axis
}

// checkAxesAgree refuses a metric that could as well date one aggregate by another's parent row.
func (p *planner) checkAxesAgree(selected *selection) {
	if selected.axisChecked {
		return
	}
	var homes []*ir.Dataset
	p.eachLeaf(&ir.MetricRef{Metric: selected.metric}, &scope{}, func(leaf *ir.Aggregate, s *scope) {
		if !s.declared && !slices.Contains(homes, leaf.Home) {
			homes = append(homes, leaf.Home)
		}
	})
	for _, child := range homes {
		for _, parent := range homes {
			if child == parent || !child.Ups().Has(parent) {
				continue
			}
			if own, theirs := child.Axis(), parent.Axis(); own != nil && theirs != nil && !own.Same(theirs) {
				name := selected.metric.Name
				ir.Refuse(ir.Errorf(ir.AmbiguousTimeAxis, "in %s, rows of %s could be dated by %s or by %s", name, child.Name, ir.Format(own), ir.Format(theirs)).
					Offer([]string{"own", ir.Format(own), ir.Format(theirs)}).
					Retry(`declare time_dimension on the metric, or ask for {"name": %q, "time_dimension": "own"} or another of the candidates`, name))
			}
		}
	}
	selected.axisChecked = true
}

// site is where an aggregate stands: enough to bind any reference for it.
type site struct {
	home  *ir.Dataset
	scope *scope
}

// axes are the aggregates under a block, each with its bound time axis.
type axes []siteAxis

type siteAxis struct {
	site
	axis *ir.FieldRef
}

// axesUnder finds the axes of an input. Aggregates that have none are left out unless required.
func (p *planner) axesUnder(input ir.Expr, s *scope, required bool) (found axes) {
	p.eachLeaf(input, s, func(leaf *ir.Aggregate, s *scope) {
		at := site{leaf.Home, s}
		var axis *ir.FieldRef
		if required {
			axis = p.bind(nil, at)
		} else if axis = p.quietAxis(at); axis == nil {
			return
		}
		if !slices.ContainsFunc(found, func(known siteAxis) bool { return known.home == at.home && known.axis.Same(axis) }) {
			found = append(found, siteAxis{at, axis})
		}
	})
	return found
}

// quietAxis is a site's bound axis, or nil, where the query does not depend on there being one.
func (p *planner) quietAxis(at site) (bound *ir.FieldRef) {
	if axis := p.findAxis(at.home, at.scope); axis != nil {
		bound, _ = p.route(axis, at)
	}
	return bound
}

// on reports whether a reference, or metric_time as nil, is the axis of some of the aggregates, and
// whether it is that of all.
func (p *planner) on(ref *ir.FieldRef, under axes) (some, all bool) {
	if ref == nil {
		return true, true
	}
	all = len(under) > 0
	for _, a := range under {
		same := ref.Field == a.axis.Field || len(twins(ref)) > 0
		if same {
			bound, _ := p.route(ref, a.site)
			same = bound.Same(a.axis)
		}
		some, all = some || same, all && same
	}
	return some, all
}
