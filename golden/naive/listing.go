package naive

import (
	"slices"

	"dosi/golden/random"
)

// combinations answers a query with keys and no metrics.
func (e *evaluator) combinations(s scope) {
	var targets []*random.Dataset
	for _, key := range s.keys {
		if targets = append(targets, start(key.Ref)); e.twin(key.Ref) != nil && len(s.keys) > 1 {
			e.undefined("either side of a many-to-many relationship could list the key")
		}
	}
	sources := e.nearestReaching(targets...)
	if len(sources) == 0 {
		refuse("unconformed_dimension")
	}
	if len(sources) > 1 {
		e.undefined("several datasets reach all the keys")
	}
	count := &random.Aggregate{Func: "COUNT", Home: sources[0]}
	s.selected = count
	set := groupSet{}
	for id, rows := range e.members(count, s) {
		set[id] = rows.group
	}
	for _, g := range set.sorted(s.keys) {
		e.answer.Rows = append(e.answer.Rows, g.values(s.keys))
	}
}

func (e *evaluator) detail(s scope) {
	count := &random.Aggregate{Func: "COUNT", Home: e.query.From}
	s.selected = count
	for _, key := range s.keys {
		p, _ := e.locate(measure{count, s.owner}, key.Ref)
		if slices.ContainsFunc(p, func(s step) bool { return s.down || s.NonKey }) {
			refuse("detail_fanout")
		}
	}
	for _, rows := range e.members(count, s) {
		copies := len(rows.values)
		if e.query.Distinct {
			copies = 1
		}
		for range copies {
			e.answer.Rows = append(e.answer.Rows, rows.group.values(s.keys))
		}
	}
}
