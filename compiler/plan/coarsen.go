package plan

import (
	"slices"

	"dosi/ir"
)

// coarsen builds each reading that differs from another only in having fewer keys from that other
// one, as the groups around an INCLUDE do. It returns the rest.
func (p *planner) coarsen() (rest []*reading) {
	// A reading takes its turn only after all that may add aggregates to it.
	byWidth := slices.Clone(p.readings)
	slices.SortStableFunc(byWidth, func(a, b *reading) int { return len(a.keys) - len(b.keys) })
	for i, r := range byWidth {
		at := slices.IndexFunc(byWidth[i+1:], func(wide *reading) bool {
			p.step()
			return wide.refines(r)
		})
		if at < 0 {
			continue
		}
		wide := byWidth[i+1+at]
		group, labels := &ir.Group{Input: wide.view}, len(r.columns)-len(r.keys)
		for n, column := range r.columns {
			if n >= labels {
				n = labels + slices.IndexFunc(wide.keys, r.keys[n-labels].same)
			}
			group.Keys = append(group.Keys, ir.Def{Column: column, Expr: wide.columns[n]})
		}
		for _, m := range r.measures {
			group.Measures = append(group.Measures, ir.Def{Column: m.Column, Expr: fromPartials(m.Expr.(*ir.Aggregate), m.Column.Name.Text, &wide.measures)})
		}
		r.view.Input = group
	}
	return without(p.readings, func(r *reading) bool { return r.view.Input != nil })
}

// refines reports whether r reads the rows of a coarser reading, each in exactly one finer group.
func (r *reading) refines(coarse *reading) bool {
	if len(r.keys) <= len(coarse.keys) || !r.sameRows(coarse) || !samePaths(r.fans, coarse.fans) ||
		slices.ContainsFunc(coarse.measures, func(m ir.Def) bool { return !mergeable(m.Expr.(*ir.Aggregate)) }) {
		return false
	}
	return !slices.ContainsFunc(coarse.keys, func(k boundKey) bool { return !slices.ContainsFunc(r.keys, k.same) }) &&
		!slices.ContainsFunc(r.keys, func(k boundKey) bool { return !slices.ContainsFunc(coarse.keys, k.same) && !k.onlySplits() })
}

// onlySplits reports whether grouping by the key as well neither repeats nor drops a row.
func (k boundKey) onlySplits() bool {
	return len(joinsThat(func(step ir.Step) bool { return step.Multiplies() || drops(step) }, k.ref, nil)) == 0
}

func mergeable(aggregate *ir.Aggregate) bool {
	return !aggregate.Distinct && (aggregate.Op == ir.Avg || aggregate.Op.Function().Merge != "")
}

// fromPartials is a mergeable aggregate in terms of partial results, which it adds to partials.
func fromPartials(aggregate *ir.Aggregate, name string, partials *[]ir.Def) ir.Expr {
	partial := func(op ir.Op) ir.Expr {
		part := ir.Reduce(op, aggregate.Args...)
		part.Where = aggregate.Where
		return ir.Reduce(op.Function().Merge, define(partials, name, part))
	}
	if aggregate.Op == ir.Avg {
		return ir.Apply(ir.Divide, partial(ir.Sum), partial(ir.Count))
	}
	return partial(aggregate.Op)
}
