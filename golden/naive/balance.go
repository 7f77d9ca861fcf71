package naive

import (
	"fmt"
	"slices"

	"dosi/golden/random"
)

// picked tests whether a row is at the date that the scope's pick number i chooses.
func (j *join) picked(s scope, i int) reader {
	m, p := j.measure, s.picks[i]
	candidates := &join{evaluator: j.evaluator, measure: m}
	tests := candidates.tests(j.query.Context, those(s.bounds, func(b bound) bool { return !b.fromWhere || j.isAxis(m, b.on) }))
	for outer := range i {
		tests = append(tests, candidates.picked(s, outer))
	}
	day, part := candidates.read(random.Ref{}), candidates.partition(s, p)
	days := map[string][]random.Value{}
	for _, row := range passing(candidates.rows(), tests) {
		days[part(row)] = append(days[part(row)], day(row))
	}
	function := map[string]string{"CLOSING": "MAX", "OPENING": "MIN"}[p.Func]
	ownDay, ownPart := j.read(random.Ref{}), j.partition(s, p)
	return func(row joined) random.Value { return apply("=", ownDay(row), reduce(function, days[ownPart(row)])) }
}

// partition names the set of rows for which a pick chooses one date.
func (j *join) partition(s scope, p pick) func(joined) string {
	var parts []reader
	for _, key := range p.keys {
		if hasKey(s.keys, key) && j.isAxis(j.measure, key.Ref) {
			parts = append(parts, j.read(key))
		}
	}
	for _, field := range p.Fields {
		parts = append(parts, j.read(field))
	}
	return func(row joined) string { return fmt.Sprint(readAll(parts, row)) }
}

// scanPeriods is scan for a balance of a dataset whose rows are periods.
func (e *evaluator) scanPeriods(m measure, s scope, visit func(g group, row int, argument random.Value)) {
	p := s.picks[0]
	clocks := those(s.keys, func(k random.Key) bool { return e.isAxis(m, k.Ref) })
	if len(s.picks) > 1 || len(p.Fields) > 0 || e.axis(m) != m.Home.Axis || len(clocks) > 1 ||
		slices.ContainsFunc(clocks, func(k random.Key) bool { return k.Grain == "" || !hasKey(p.keys, k) }) {
		e.undefined("a balance of periods has more than one moment to choose from")
	}
	whole, rest := always, s
	rest.picks, rest.bounds = nil, nil
	rest.keys = those(s.keys, func(k random.Key) bool { return !hasKey(clocks, k) })
	for _, b := range s.bounds {
		if e.isAxis(m, b.on) {
			whole = whole.within(b.span)
		} else {
			rest.bounds = append(rest.bounds, b)
		}
	}
	if len(clocks) > 0 && !whole.bounded() || p.Func == "OPENING" && whole.start == dawn {
		refuse("time_range_required")
	}
	valid := func(row int, during span) bool {
		moment := map[string]random.Date{"CLOSING": during.end, "OPENING": during.start}[p.Func]
		from, to := m.Home.Rows[row][m.Home.Axis.Name], m.Home.Rows[row][m.Home.ValidTo.Name]
		return isTrue(apply("<", from, moment)) && Compare(to, moment) >= 0
	}
	e.scan(m, rest, func(g group, row int, argument random.Value) {
		if len(clocks) == 0 && valid(row, whole) {
			visit(g, row, argument)
		}
		for _, clock := range clocks {
			for _, start := range whole.buckets(clock.Grain) {
				if valid(row, bucketAt(start, clock.Grain).within(whole)) {
					visit(g.with(clock, start), row, argument)
				}
			}
		}
	})
}
