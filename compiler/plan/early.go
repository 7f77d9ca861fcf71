package plan

import (
	"slices"

	"dosi/ir"
)

// aggregateEarly groups a fact by its foreign key before the join, so that the join and the parent's
// keys handle one row for each parent and not for each fact. It returns nil where that would be
// wrong, or where other keys or a filter on the parent could leave nothing to gain.
func (p *planner) aggregateEarly(over pass) ir.Node {
	rel := over.onlyParent()
	if rel == nil {
		return nil
	}
	first, second := over.split(rel)
	countsParents := false
	for _, m := range over.measures {
		aggregate := m.Expr.(*ir.Aggregate)
		switch {
		case mergeable(aggregate):
			m.Expr = fromPartials(aggregate, m.Column.Name.Text, &first.measures)
		case aggregate.Distinct && aggregate.Where == nil && ir.Equal(aggregate.Args[0], first.keys[0].Expr):
			// The first step leaves each parent once in a group, unless its key has other columns.
			if countsParents = true; len(rel.FromColumns) == 1 {
				m.Expr = ir.Reduce(aggregate.Op, aggregate.Args...)
			}
		default:
			return nil
		}
		second.measures = append(second.measures, m)
	}
	if len(first.keys) > len(rel.FromColumns) && !countsParents {
		return nil
	}
	second.root.node = p.sharedPass(first)
	return p.aggregateRows(second)
}

// joinLast groups a fact and only then joins its parent, where the keys tell all parents apart. A
// condition on the groups can then come before the join. It returns nil where they do not.
func (p *planner) joinLast(over pass) ir.Node {
	rel := over.onlyParent()
	grouping := func(columns []*ir.Field, path ir.Path) bool {
		return !slices.ContainsFunc(columns, func(column *ir.Field) bool {
			return !slices.ContainsFunc(over.keys, func(k ir.Def) bool { return ir.Equal(k.Expr, &ir.FieldRef{Field: column, Path: path}) })
		})
	}
	// By the parent's own key, orphans would have to be merged into one group.
	if rel == nil || (!grouping(rel.FromColumns, nil) && (!rel.Inner || !joinsWholeNumbers(rel) || !grouping(rel.ToColumns, ir.Path{{Rel: rel}}))) {
		return nil
	}
	first, second := over.split(rel)
	first.measures = over.measures
	second.root.node = p.sharedPass(first)
	j, finish := p.rows(second)
	keys := lowerDefs(j, second.keys)
	return &ir.Project{Input: finish(), Defs: keys}
}

// joinsWholeNumbers reports whether a foreign key can stand for the parent's key. A collation or a
// conversion may match several texts to one parent.
func joinsWholeNumbers(rel *ir.Relationship) bool {
	return !slices.ContainsFunc(slices.Concat(rel.FromColumns, rel.ToColumns), func(column *ir.Field) bool { return column.Type != ir.Integer })
}

// split gives a pass that groups the home by its own keys and its foreign key, and one that joins
// the result to the parent for the other keys. Neither has measures yet.
func (over pass) split(rel *ir.Relationship) (first, second pass) {
	first = pass{home: over.home, where: over.where}
	second = pass{home: over.home, root: &table{dataset: over.home, staged: map[*ir.Field]*ir.Column{}}}
	for _, column := range rel.FromColumns {
		second.root.staged[column] = define(&first.keys, column.Name, column.Ref())
	}
	for _, k := range over.keys {
		if len(pathsOf(k.Expr)) == 0 {
			k.Expr = define(&first.keys, k.Column.Name.Text, k.Expr)
		}
		second.keys = append(second.keys, k)
	}
	return first, second
}

// earlyPass is a fact grouped by its foreign key.
type earlyPass struct {
	pass
	view *ir.View
}

// sharedPass groups a fact, in the same scan as any earlier pass that has its rows and its keys. A
// FIXED field and a count of the same parents are such a pair.
func (p *planner) sharedPass(over pass) ir.Node {
	// The earlier pass may be the one that computes a field which this one reads.
	dependent := slices.ContainsFunc(over.measures, func(m ir.Def) bool { return ir.ReadsFixedField(m.Expr) })
	for _, known := range p.early {
		if p.step(); dependent || known.home != over.home || !ir.AllEqual(known.where, over.where) ||
			!slices.EqualFunc(known.keys, over.keys, func(a, b ir.Def) bool { return ir.Equal(a.Expr, b.Expr) }) {
			continue
		}
		renamed := &ir.Project{Input: known.view}
		for i, k := range over.keys {
			renamed.Defs = append(renamed.Defs, ir.Def{Column: k.Column, Expr: known.keys[i].Column})
		}
		for _, m := range over.measures {
			renamed.Defs = append(renamed.Defs, ir.Def{Column: m.Column, Expr: define(&known.measures, m.Column.Name.Text, m.Expr)})
		}
		known.view.Name, known.view.Input = "by_key", p.aggregateRows(known.pass)
		return renamed
	}
	view := p.newView("")
	view.Input = p.aggregateRows(over)
	p.early = append(p.early, &earlyPass{over, view})
	return view
}

func anyStep(ir.Step) bool { return true }

func pathsOf(e ir.Expr) []ir.Path { return joinsThat(anyStep, e, nil) }

// onlyParent is the one relationship by which a pass leaves its home, if only its keys do so.
func (over pass) onlyParent() (rel *ir.Relationship) {
	if over.root != nil || len(over.meets)+len(over.follows) > 0 || over.multiplier() != nil ||
		slices.ContainsFunc(over.where, func(e ir.Expr) bool { return len(pathsOf(e)) > 0 }) ||
		slices.ContainsFunc(over.measures, func(m ir.Def) bool { return len(pathsOf(m.Expr)) > 0 }) {
		return nil
	}
	for _, k := range over.keys {
		for _, path := range pathsOf(k.Expr) {
			readsHome := ir.Any(k.Expr, func(e ir.Expr) bool {
				ref, ok := e.(*ir.FieldRef)
				return ok && len(ref.Path) == 0
			})
			if readsHome || (rel != nil && path[0].Rel != rel) || path[0].Rel.AsOf != nil || path[0].Rel.Broken != nil {
				return nil
			}
			rel = path[0].Rel
		}
	}
	return rel
}
