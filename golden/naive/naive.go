// Package naive answers random queries row by row, with nested loops and no SQL. It shares no code
// with the compiler, so that the two can check each other.
package naive

import (
	"slices"

	"dosi/golden/random"
)

// Answer is what a query must give.
type Answer struct {
	// Rows hold the keys and then the metrics. Those of a detail query are in no order.
	Rows [][]random.Value
	// Refusal is one reason for which the query has no answer. There may be others.
	Refusal string
	// MayRefuse lists the codes with which a plan may decline to compute Rows.
	MayRefuse []string
	// Undefined says why the rules that this package knows do not settle the query.
	Undefined string
}

type evaluator struct {
	*random.Case
	query  *random.Query
	answer *Answer
	// result is the query's groups, before conditions on metrics.
	result groupSet

	knownMembers map[string]map[string]members
	knownGroups  map[string]groupSet
	knownWindows map[string]map[string]random.Value
}

// Evaluate answers a query.
func Evaluate(c *random.Case, q *random.Query) *Answer {
	e := &evaluator{
		Case: c, query: q, answer: &Answer{},
		knownMembers: map[string]map[string]members{}, knownGroups: map[string]groupSet{}, knownWindows: map[string]map[string]random.Value{},
	}
	e.answer.Refusal = attempt(func() {
		switch s := e.scope(); {
		case q.From != nil:
			e.detail(s)
		case len(q.Metrics) == 0:
			e.combinations(s)
		default:
			e.aggregation(s)
		}
	})
	return e.answer
}

type refusal string

func refuse(code string) { panic(refusal(code)) }

// attempt returns the code with which the work was refused, if it was.
func attempt(work func()) (code string) {
	defer func() {
		switch caught := recover().(type) {
		case nil:
		case refusal:
			code = string(caught)
		default:
			panic(caught)
		}
	}()
	work()
	return ""
}

func (e *evaluator) mayRefuse(code string) {
	if !slices.Contains(e.answer.MayRefuse, code) {
		e.answer.MayRefuse = append(e.answer.MayRefuse, code)
	}
}

func (e *evaluator) undefined(why string) {
	e.answer.Undefined = why
	refuse("undefined")
}

func (e *evaluator) scope() scope {
	q := e.query
	s := scope{keys: q.Keys}
	for _, condition := range q.Where {
		if b, ok := asBound(condition); ok {
			s.bounds = append(s.bounds, b)
		} else {
			s.where = append(s.where, condition)
		}
	}
	for _, condition := range q.Context {
		for _, r := range random.Find[random.Ref](condition) {
			if _, fixed := r.Field.Expr.(*random.KeyBlock); fixed {
				refuse("invalid_filter")
			}
		}
	}
	if q.Range != nil {
		s.bounds = append(s.bounds, rangeBound(q))
	}
	return s
}

func rangeBound(q *random.Query) bound {
	b := bound{span: always}
	if q.Range.Start != nil {
		b.start = *q.Range.Start
	}
	if q.Range.End != nil {
		b.end = *q.Range.End
	}
	switch times := those(q.Keys, random.Key.IsTime); {
	case q.Range.Dimension != nil:
		b.on = *q.Range.Dimension
	case slices.ContainsFunc(times, func(k random.Key) bool { return k.Ref.String() != times[0].Ref.String() }):
		refuse("time_range_needs_dimension")
	case len(times) > 0:
		b.on = times[0].Ref
	}
	return b
}

// asBound recognises a comparison of a date with constants.
func asBound(condition random.Expr) (bound, bool) {
	c, ok := condition.(*random.Call)
	if !ok {
		return bound{}, false
	}
	on, ok := c.Args[0].(random.Ref)
	if !ok || !on.IsTime() {
		return bound{}, false
	}
	first, last := c.Args[1].(random.Literal).Value.(random.Date), c.Args[len(c.Args)-1].(random.Literal).Value.(random.Date)
	spans := map[string]span{
		">=": {first, dusk}, ">": {first + 1, dusk}, "<": {dawn, last}, "<=": {dawn, last + 1},
		"=": {first, last + 1}, "BETWEEN": {first, last + 1},
	}
	return bound{on, spans[c.Name], true}, true
}

func (e *evaluator) aggregation(s scope) {
	q := e.query
	var metrics []rooted
	for _, m := range q.Metrics {
		metrics = append(metrics, rooted{m, owner{selected: m}})
	}
	for _, condition := range q.Having {
		metrics = append(metrics, rooted{condition, owner{selected: condition}})
	}
	for _, m := range metrics {
		s.owner = m.owner
		e.check(m.expr, s)
	}
	if e.result = e.groups(metrics, s, group{}); q.FillGaps {
		e.result = e.fillGaps(e.result, s)
	}
	for _, g := range e.result.sorted(q.Keys) {
		row := g.values(q.Keys)
		for _, m := range metrics {
			s.owner = m.owner
			row = append(row, e.value(m.expr, s, g))
		}
		shown := len(row) - len(q.Having)
		if !slices.ContainsFunc(row[shown:], func(v random.Value) bool { return !isTrue(v) }) {
			e.answer.Rows = append(e.answer.Rows, row[:shown])
		}
	}
}
