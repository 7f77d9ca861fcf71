package naive

import (
	"fmt"
	"slices"

	"dosi/golden/random"
)

// members is the rows of a home in one group: the aggregate's argument, by row number.
type members struct {
	group
	values map[int]random.Value
}

// members sorts an aggregate's rows into the scope's groups, by the groups' ids.
func (e *evaluator) members(a *random.Aggregate, s scope) map[string]members {
	id := fmt.Sprintf("%p %s", a, s)
	if known, ok := e.knownMembers[id]; ok {
		return known
	}
	m, found := measure{a, s.owner}, map[string]members{}
	add := func(g group, row int, v random.Value) {
		id := g.id(s.keys)
		if found[id].values == nil {
			found[id] = members{g, map[int]random.Value{}}
		}
		found[id].values[row] = v
	}
	if len(s.picks) > 0 && a.Home.ValidTo != nil {
		e.scanPeriods(m, s, add)
	} else {
		e.scan(m, s, add)
	}
	e.knownMembers[id] = found
	return found
}

// scan visits each joined row that passes the scope's filters.
func (e *evaluator) scan(m measure, s scope, visit func(g group, row int, argument random.Value)) {
	j := &join{evaluator: e, measure: m}
	argument := j.read(m.Arg)
	tests := j.tests(slices.Concat(e.query.Context, s.where, s.filters), s.bounds)
	for i := range s.picks {
		tests = append(tests, j.picked(s, i))
	}
	var keys []reader
	for _, key := range s.keys {
		keys = append(keys, j.read(key))
	}
	for _, row := range passing(j.rows(), tests) {
		g := group{}
		for i, key := range s.keys {
			g[key.String()] = keys[i](row)
		}
		visit(g, row.home, argument(row))
	}
}

func (j *join) tests(conditions []random.Expr, bounds []bound) []reader {
	var tests []reader
	for _, condition := range conditions {
		tests = append(tests, j.read(condition))
	}
	for _, b := range bounds {
		day := j.read(b.on)
		tests = append(tests, func(row joined) random.Value { return b.holds(day(row)) })
	}
	return tests
}

func passing(rows []joined, tests []reader) []joined {
	return those(rows, func(row joined) bool {
		return !slices.ContainsFunc(tests, func(test reader) bool { return !isTrue(test(row)) })
	})
}
