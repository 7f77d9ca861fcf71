package plan

import (
	"slices"

	"dosi/ir"
)

// A FIXED field ignores the query's filters, but is needed only for the keys of rows that pass them.
// This file finds conditions that leave out other keys, and never part of a key's rows.

// purpose is the pass for which fields are computed, and the way from its home to their dataset.
type purpose struct {
	*pass
	path ir.Path
}

// purposeAt is the purpose of an instance's own fields. A window would see the values that were left out.
func (j *joins) purposeAt(at *instance) purpose {
	if j.purpose.pass == nil || slices.ContainsFunc(at.dataset.Fields.All, func(f *ir.Field) bool { return ir.Has[*ir.Window](f.Expr) }) {
		return purpose{}
	}
	var path ir.Path
	for ; at.parent != nil; at = at.parent {
		path = slices.Insert(path, 0, at.step)
	}
	return purpose{j.purpose.pass, j.purpose.path.Then(path)}
}

// groupsStandAlone reports whether a metric's value in a group depends on that group's rows alone.
func groupsStandAlone(e ir.Expr) bool {
	return !ir.Any(e, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.MetricRef:
			return !groupsStandAlone(e.Metric.Expr)
		case *ir.Block:
			return e.Kind != ir.FilterBlock
		}
		_, isWindow := e.(*ir.Window)
		return isWindow
	})
}

func joinsOnFixed(step ir.Step) (found bool) {
	ir.Dependencies(step.Rel, func(column ir.Reference) { found = found || ir.ReadsFixedField(column.(*ir.Field).Ref()) })
	return found
}

// knownBeforeFixed reports whether a condition can be tested with no FIXED field and no other relation.
func knownBeforeFixed(condition ir.Expr) bool {
	return !ir.ReadsFixedField(condition) && len(joinsThat(joinsOnFixed, condition, nil)) == 0 && !ir.Any(condition, func(e ir.Expr) bool {
		switch e.(type) {
		case *ir.FieldRef, *ir.Literal, *ir.ParamRef, *ir.Call, *ir.Cast:
			return false
		}
		return true
	})
}

// narrowing gives the conditions for a FIXED of the root's dataset, as a query would write them.
func (j *joins) narrowing(block *ir.Block) (narrowing []ir.Expr) {
	if j.purpose.pass == nil || !groupsStandAlone(block.Input) || slices.ContainsFunc(j.purpose.path, joinsOnFixed) ||
		(j.cube != nil && slices.ContainsFunc(j.cube.Joins, func(join *ir.CubeJoin) bool { return join.Filter != nil })) {
		return nil
	}
	sets, looksSelective := j.keySets(block), false
	known := without(ir.Conjuncts(ir.All(j.purpose.where...)), func(condition ir.Expr) bool { return condition == nil || !knownBeforeFixed(condition) })
	var undecided []ir.Expr
	for _, condition := range known {
		if at := slices.IndexFunc(sets, func(set keySet) bool { return set.decides(condition) }); at >= 0 {
			narrowing = append(narrowing, sets[at].restate(condition))
			continue
		}
		undecided = append(undecided, condition)
		if call, ok := condition.(*ir.Call); ok && (call.Op == ir.Eq || call.Op == ir.In) {
			looksSelective = looksSelective || !reads(block.Input, call.Args[0])
		}
	}
	// Finding the keys costs another pass, and several readings would each pay for one.
	if looksSelective && len(j.readings) <= 1 && j.purpose.root == nil {
		for _, set := range sets {
			if key := set.joinedBy(); len(key) > 0 && len(set.path) == len(j.purpose.path) {
				rows, finish := j.rows(pass{home: j.purpose.home, where: undecided})
				value, last := &ir.FieldRef{Field: key[0], Path: set.path}, len(set.path)-1
				// The foreign key spares that pass a join, and a value with no parent does no harm.
				if rel := set.path[last].Rel; joinsWholeNumbers(rel) {
					value = &ir.FieldRef{Field: rel.FromColumns[0], Path: set.path[:last]}
				}
				found := &ir.Subquery{Value: rows.lower(value)}
				found.Input = finish()
				narrowing = append(narrowing, ir.Apply(ir.InSubquery, &ir.FieldRef{Field: key[0], Path: set.named}, found))
			}
		}
	}
	return narrowing
}

// reads reports whether e names the field that a value is, and so may be narrowed by it already.
func reads(e, value ir.Expr) (found bool) {
	if ref, ok := value.(*ir.FieldRef); ok {
		ir.References(e, func(member ir.Reference) { found = found || member == ref.Field })
	}
	return found
}

// keySet is the keys of a FIXED that lie on one table. path leads there from the home of the pass,
// and named is how the FIXED itself writes that.
type keySet struct {
	path, named ir.Path
	fields      []*ir.Field
}

func (j *joins) keySets(block *ir.Block) (sets []keySet) {
	for _, k := range block.Keys {
		if k.Field == nil || k.Grain != ir.NoUnit || k.Field.Field.Paired {
			continue
		}
		bound, err := ir.BindUp(j.root.dataset, k.Field)
		must(err)
		set := keySet{j.purpose.path.Then(bound.Path), k.Field.Path, []*ir.Field{k.Field.Field}}
		if at := slices.IndexFunc(sets, func(other keySet) bool { return other.path.Equal(set.path) && other.named.Equal(set.named) }); at >= 0 {
			sets[at].fields = append(sets[at].fields, k.Field.Field)
		} else {
			sets = append(sets, set)
		}
	}
	return sets
}

func (s keySet) holds(columns []*ir.Field) bool {
	return !slices.ContainsFunc(columns, func(column *ir.Field) bool { return !slices.Contains(s.fields, column) })
}

// findsOneRow reports whether a step's target depends on its columns alone.
func findsOneRow(step ir.Step) bool {
	return !step.Multiplies() && step.Rel.AsOf == nil && !step.Rel.To.RequireTimeRange
}

// joinedBy is the columns by which the pass found the table's row, if they are among the keys. They
// are then not NULL, and no other row has them.
func (s keySet) joinedBy() []*ir.Field {
	if n := len(s.path); n > 0 && findsOneRow(s.path[n-1]) && s.holds(s.path[n-1].Rel.ToColumns) {
		return s.path[n-1].Rel.ToColumns
	}
	return nil
}

// decides reports whether all rows with the same keys agree on a condition.
func (s keySet) decides(condition ir.Expr) bool {
	// The group of a NULL key can mix rows, so the condition must be one that has no use for it.
	wholeRow := s.joinedBy() != nil && ir.Strict(condition)
	return !ir.Any(condition, func(e ir.Expr) bool {
		ref, ok := e.(*ir.FieldRef)
		if !ok {
			return false
		}
		if len(ref.Path) < len(s.path) || !ref.Path[:len(s.path)].Equal(s.path) || ref.Field.Paired {
			return true
		}
		rest, start := ref.Path[len(s.path):], []*ir.Field{ref.Field}
		if len(rest) > 0 {
			start = rest[0].Rel.FromColumns
		}
		return slices.ContainsFunc(rest, func(step ir.Step) bool { return !findsOneRow(step) }) || (!wholeRow && !s.holds(start))
	})
}

func (s keySet) restate(condition ir.Expr) ir.Expr {
	return ir.Replace(condition, func(e ir.Expr) ir.Expr {
		if ref, ok := e.(*ir.FieldRef); ok {
			return &ir.FieldRef{Field: ref.Field, Path: s.named.Then(ref.Path[len(s.path):])}
		}
		return nil
	})
}

// filterRows makes a FILTER that all of a reading's aggregates have a condition on its rows. It is for
// readings whose empty groups no one sees.
func (r *reading) filterRows() {
	var common ir.Expr
	for i, m := range r.measures {
		if where := m.Expr.(*ir.Aggregate).Where; where == nil || (i > 0 && !ir.Equal(where, common)) {
			return
		} else if i == 0 {
			common = where
		}
	}
	if common == nil {
		return
	}
	r.where = with(r.where, common)
	for _, m := range r.measures {
		m.Expr.(*ir.Aggregate).Where = nil
	}
}

// groupByForeignKeys spares a reading the inner joins that only fetch a parent's key. It is for
// readings whose groups are looked up by that key, so that no one sees those of orphans.
func (r *reading) groupByForeignKeys() {
	for _, k := range r.keys {
		if len(k.ref.Path) != 1 || !findsOneRow(k.ref.Path[0]) {
			continue
		}
		rel, places := k.ref.Path[0].Rel, []int(nil)
		for _, column := range rel.ToColumns {
			places = append(places, slices.IndexFunc(r.keys, func(other boundKey) bool {
				return other.grain == ir.NoUnit && other.ref.Field == column && other.ref.Path.Equal(k.ref.Path)
			}))
		}
		if rel.Broken == nil && rel.Inner && joinsWholeNumbers(rel) && !slices.Contains(places, -1) {
			for i, column := range rel.FromColumns {
				r.keys[places[i]].ref, r.where = column.Ref(), with(r.where, ir.Apply(ir.IsNotNull, column.Ref()))
			}
		}
	}
}
