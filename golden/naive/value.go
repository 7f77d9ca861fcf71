package naive

import (
	"maps"
	"slices"

	"dosi/golden/random"
)

// value computes an expression in one group.
func (e *evaluator) value(x random.Expr, s scope, g group) random.Value {
	switch x := x.(type) {
	case random.Literal:
		return x.Value
	case random.Ref:
		return g[e.groupedKey(x, s).String()]
	case *random.Aggregate:
		return reduce(x.Func, slices.Collect(maps.Values(e.members(x, s)[g.id(s.keys)].values)))
	case *random.Call:
		var args []random.Value
		for _, arg := range x.Args {
			args = append(args, e.value(arg, s, g))
		}
		return apply(x.Name, args...)
	case *random.Window:
		return e.window(x, s, g)
	case *random.Include:
		inner, _, _ := e.enter(x, s, g)
		var values []random.Value
		for _, finer := range e.groups([]rooted{*inner.block}, inner, only(g, s.keys)).sorted(inner.keys) {
			if finer.id(s.keys) == g.id(s.keys) {
				values = append(values, e.value(x.Input, inner, finer))
			}
		}
		return reduce(x.Func, values)
	}
	inner, moved, ok := e.enter(x, s, g)
	if !ok {
		return nil
	}
	return e.value(random.Inputs(x)[0], inner, moved)
}

// only drops the values that outer blocks have left behind.
func only(g group, keys []random.Key) group {
	kept := group{}
	for _, key := range keys {
		kept[key.String()] = g[key.String()]
	}
	return kept
}

// check finds the refusals of an expression, which must not depend on the data.
func (e *evaluator) check(x random.Expr, s scope) {
	switch x := x.(type) {
	case *random.Aggregate:
		e.members(x, s)
	case random.Ref:
		e.groupedKey(x, s)
	case *random.Window:
		e.checkWindow(x, s)
	}
	anyDay := group{}
	for _, key := range those(s.keys, random.Key.IsTime) {
		anyDay[key.String()] = truncate(0, key.Grain)
	}
	inner, _, _ := e.enter(x, s, anyDay)
	for _, input := range random.Inputs(x) {
		e.check(input, inner)
	}
	_, includes := x.(*random.Include)
	if _, isWindow := x.(*random.Window); includes || isWindow && s.block != nil {
		e.groups([]rooted{*inner.block}, inner, group{})
	}
}

// enter gives the scope and the group in which an expression's inputs are computed.
func (e *evaluator) enter(x random.Expr, s scope, g group) (scope, group, bool) {
	ok := true
	switch x := x.(type) {
	case *random.Filter:
		s.filters = with(s.filters, x.Where)
	case *random.TimeBlock:
		s, g, ok = e.travel(x, s, g)
	case *random.Include:
		s.keys = e.include(x, s)
	case *random.KeyBlock:
		s = e.rekey(x, s)
	default:
		s.owner = s.entering(x)
		return s, g, true
	}
	if len(random.Find[*random.Aggregate](x)) == 0 {
		refuse("invalid_expression")
	}
	// A key that has been removed is a new one if INCLUDE adds it again.
	s.picks = slices.Clone(s.picks)
	for i, p := range s.picks {
		s.picks[i].keys = those(p.keys, func(k random.Key) bool { return hasKey(s.keys, k) })
	}
	s.block = &rooted{random.Inputs(x)[0], s.owner}
	return s, g, ok
}

func (e *evaluator) include(x *random.Include, s scope) []random.Key {
	keys := s.keys
	for _, key := range x.Keys {
		if key.Field == nil && key.Grain == "" {
			key.Grain = e.queryGrain(s.measures(x))
			if slices.ContainsFunc(s.keys, func(k random.Key) bool { return k.IsTime() && k.Grain != key.Grain }) {
				e.undefined("an outer INCLUDE has added time at another grain than the query's")
			}
		}
		if !hasKey(keys, key) {
			keys = with(keys, key)
		}
	}
	return keys
}

// queryGrain is the grain of a bare metric_time in INCLUDE.
func (e *evaluator) queryGrain(inputs []measure) string {
	grouped := those(e.query.Keys, random.Key.IsTime)
	if len(grouped) == 0 {
		return "day"
	}
	if len(grouped) > 1 || grouped[0].Grain == "" || slices.ContainsFunc(inputs, func(m measure) bool { return !e.isAxis(m, grouped[0].Ref) }) {
		e.undefined("the query has no one grain for the axis")
	}
	return grouped[0].Grain
}

func (e *evaluator) rekey(b *random.KeyBlock, s scope) scope {
	named := func(k random.Key) bool {
		return slices.ContainsFunc(b.Fields, func(r random.Ref) bool { return e.names(r, k, s.measures(b)) })
	}
	switch b.Func {
	case "EXCLUDE":
		s.keys = those(s.keys, func(k random.Key) bool { return len(b.Fields) > 0 && !named(k) })
	case "FIXED":
		for _, r := range b.Fields {
			if !slices.ContainsFunc(s.keys, func(k random.Key) bool { return e.names(r, k, s.measures(b)) }) {
				refuse("lod_dimension_not_grouped")
			}
		}
		s.keys, s.where, s.bounds, s.windowed = those(s.keys, named), nil, nil, false
	default:
		s.picks = with(s.picks, pick{b, s.keys})
	}
	return s
}

// names reports whether a reference is to a group key, however each is spelt.
func (e *evaluator) names(r random.Ref, key random.Key, inputs []measure) bool {
	if r.String() == key.Ref.String() {
		return true
	}
	if r.IsTime() != key.IsTime() {
		return false
	}
	some := those(inputs, func(m measure) bool { return e.sameField(m, r, key.Ref) })
	if len(some) > 0 && len(some) < len(inputs) {
		e.undefined("two references are one field for only some aggregates")
	}
	return len(some) > 0
}
