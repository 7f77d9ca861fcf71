package naive

import (
	"fmt"
	"slices"

	"dosi/golden/random"
)

// groups finds the rows of a result. The buckets of the group being evaluated count as present.
func (e *evaluator) groups(metrics []rooted, s scope, evaluated group) groupSet {
	times := those(s.keys, random.Key.IsTime)
	id := fmt.Sprintf("%p %d %s %s", metrics[0].expr, len(metrics), s, evaluated.id(times))
	if known, ok := e.knownGroups[id]; ok {
		return known
	}
	set := groupSet{}
	if len(s.keys) == 0 {
		set[group{}.id(nil)] = group{}
	}
	reached := false
	for _, m := range metrics {
		s.owner = m.owner
		e.rowGroups(m.expr, s, func(found map[string]members) {
			reached = true
			for id, rows := range found {
				set[id] = rows.group
			}
		})
	}
	if !reached && len(s.keys) > 0 {
		refuse("unconformed_dimension")
	}
	present := append(set.sorted(s.keys), evaluated)
	for _, m := range metrics {
		s.owner = m.owner
		e.history(m.expr, s, present, func(g group) { set[g.id(s.keys)] = only(g, s.keys) })
	}
	e.knownGroups[id] = set
	return set
}

// rowGroups visits the rows of each aggregate that reaches the keys, disregarding blocks.
func (e *evaluator) rowGroups(x random.Expr, s scope, visit func(map[string]members)) {
	s = e.disregard(x, s)
	if a, ok := x.(*random.Aggregate); ok {
		e.visitRows(a, s, visit)
	}
	for _, input := range random.Inputs(x) {
		e.rowGroups(input, s, visit)
	}
}

// disregard enters an expression, noting only balances, since those of periods set their own groups.
func (e *evaluator) disregard(x random.Expr, s scope) scope {
	s.owner = s.entering(x)
	if b, ok := x.(*random.KeyBlock); ok && (b.Func == "CLOSING" || b.Func == "OPENING") {
		return e.rekey(b, s)
	}
	return s
}

func (e *evaluator) visitRows(a *random.Aggregate, s scope, visit func(map[string]members)) {
	if a.Home.ValidTo == nil {
		s.picks = nil
	}
	if code := attempt(func() { visit(e.members(a, s)) }); code != "" {
		e.mayRefuse(code)
	}
}

// history visits the groups that the outermost time blocks of an expression keep alive.
func (e *evaluator) history(x random.Expr, s scope, present []group, visit func(group)) {
	b, ok := x.(*random.TimeBlock)
	if i, includes := x.(*random.Include); includes {
		e.includedHistory(i, s, present, visit)
		return
	}
	if !ok {
		for _, input := range random.Inputs(x) {
			e.history(input, e.disregard(x, s), present, visit)
		}
		return
	}
	var key *random.Key
	if attempt(func() { key = e.clock(b, s).key }) != "" {
		return
	}
	if key == nil {
		e.read(b, s, group{}, nil, visit)
		return
	}
	var buckets []random.Value
	for _, g := range present {
		if bucket := g[key.String()]; bucket != nil && !slices.Contains(buckets, bucket) {
			buckets = append(buckets, bucket)
			e.read(b, s, group{}.with(*key, bucket), []random.Key{*key}, func(g group) { visit(g.with(*key, bucket)) })
		}
	}
}

// includedHistory is history with the keys of INCLUDE in place, since a time block may go by one.
func (e *evaluator) includedHistory(i *random.Include, s scope, present []group, visit func(group)) {
	if len(random.Find[*random.TimeBlock](i)) == 0 {
		return
	}
	outer := those(s.keys, random.Key.IsTime)
	s.keys = e.include(i, s)
	if len(those(s.keys, random.Key.IsTime)) > len(outer) {
		present = nil
		e.rowGroups(i.Input, s, func(found map[string]members) {
			for _, rows := range found {
				present = append(present, rows.group)
			}
		})
	}
	e.history(i.Input, s, present, visit)
}

// read visits the groups of the rows that an expression reads in one bucket of the clocks.
func (e *evaluator) read(x random.Expr, s scope, bucket group, clocks []random.Key, visit func(group)) {
	clocks = those(clocks, func(k random.Key) bool { return hasKey(s.keys, k) })
	switch x := x.(type) {
	case *random.Aggregate:
		e.visitRows(x, s, func(found map[string]members) {
			for _, rows := range found {
				if rows.id(clocks) == bucket.id(clocks) {
					visit(rows.group)
				}
			}
		})
	case *random.Include:
		s.keys = e.include(x, s)
		attempt(func() {
			for _, g := range e.groups([]rooted{{x.Input, s.owner}}, s, only(bucket, clocks)) {
				if g.id(clocks) == bucket.id(clocks) {
					visit(g)
				}
			}
		})
		return
	case *random.TimeBlock:
		if attempt(func() { s, bucket, _ = e.travel(x, s, bucket) }) != "" {
			return
		}
	}
	for _, input := range random.Inputs(x) {
		e.read(input, e.disregard(x, s), bucket, clocks, visit)
	}
}

func (e *evaluator) movesTime() bool {
	return slices.ContainsFunc(e.query.Metrics, func(m *random.Metric) bool { return len(random.Find[*random.TimeBlock](m)) > 0 })
}

// fillGaps adds the buckets that the result lacks.
func (e *evaluator) fillGaps(set groupSet, s scope) groupSet {
	times := those(s.keys, random.Key.IsTime)
	if len(times) != 1 {
		refuse("invalid_query")
	}
	key, whole := times[0], always
	if key.Grain == "" {
		e.mayRefuse("invalid_query")
		key.Grain = "day"
	}
	for _, b := range s.bounds {
		if b.on.String() == key.Ref.String() && !b.fromWhere {
			whole = b.span
		} else if b.on.Field == nil || key.Field == nil || b.on.Field == key.Field || e.movesTime() {
			e.undefined("gaps are filled under a range that is spelt otherwise than the key")
		}
	}
	seen, filled := span{dusk, dawn}, groupSet{}
	for id, g := range set {
		filled[id] = g
		if day, ok := g[times[0].String()].(random.Date); ok {
			seen = span{min(seen.start, day), max(seen.end, add(day, 1, key.Grain))}
		}
	}
	if whole.start == dawn {
		whole.start = seen.start
	}
	if whole.end == dusk {
		whole.end = seen.end
	}
	combinations := set.sorted(s.keys)
	if len(s.keys) == 1 {
		combinations = []group{{}}
	}
	for _, day := range whole.buckets(key.Grain) {
		for _, g := range combinations {
			g = g.with(times[0], day)
			filled[g.id(s.keys)] = g
		}
	}
	return filled
}
