package random

import (
	"fmt"
	"slices"

	"dosi/ir"
)

// Query is a drawn query. With From it is a detail query, whose fields are Keys.
type Query struct {
	Metrics []*Metric
	Keys    []Key
	// Where holds the conditions on fields, and Having those on metrics. Both go into where_sql.
	Where, Having, Context []Expr
	Range                  *Range
	FillGaps               bool
	From                   *Dataset
	Distinct               bool
}

// Range is a time range. Any part may be missing.
type Range struct {
	Start, End *Date
	Dimension  *Ref
}

// Request is the query as the engine takes it.
func (q *Query) Request() ir.Query {
	request := ir.Query{
		Where: list(slices.Concat(q.Where, q.Having), " AND "), ContextFilter: list(q.Context, " AND "),
		FillGaps: q.FillGaps, Distinct: q.Distinct,
	}
	for _, m := range q.Metrics {
		request.Metrics = append(request.Metrics, ir.MetricRequest{Name: m.Name, Expr: m.Expr.String(), TimeDimension: m.timeDimension()})
	}
	for _, k := range q.Keys {
		request.GroupBy = append(request.GroupBy, ir.KeyRequest{Field: k.Ref.String(), Grain: k.Grain})
	}
	if q.From != nil {
		request.From, request.Fields, request.GroupBy = q.From.Name, request.GroupBy, nil
	}
	if r := q.Range; r != nil {
		request.TimeRange = &ir.TimeRange{Start: optional(r.Start), End: optional(r.End), Dimension: optional(r.Dimension)}
	}
	return request
}

func optional[T fmt.Stringer](value *T) string {
	if value == nil {
		return ""
	}
	return (*value).String()
}

// Draw draws the next query.
func (c *Case) Draw() *Query {
	d := &drawing{Case: c, query: &Query{}}
	if c.blockDepth == 0 && c.chance(14) {
		d.listing()
	} else {
		d.aggregation()
	}
	return d.query
}

// DrawByKeys draws a plain query of the shapes that have cheaper plans: one that reads a FIXED field
// under filters, or one that groups by a parent's key under a condition on a metric.
func (c *Case) DrawByKeys() *Query {
	d := &drawing{Case: c, query: &Query{}}
	d.chooseBases()
	q, metric := d.query, &Metric{Name: "v", Expr: d.bases[0], OwnAxis: true}
	q.Metrics, d.homes = []*Metric{metric}, homes(metric)
	total, found := c.ref(d.homes, func(f *Field) bool { return f.Name == "total" })
	if parents := c.lookups(d.homes[0]); len(parents) > 0 && exact(metric) && (!found || c.chance(30)) {
		parent := c.oneOf(parents...)
		q.Keys = withKey([]Key{{Field: parent.Field("id")}}, Key{Ref: c.attribute([]*Dataset{parent})})
		q.Having = []Expr{call(c.oneOf(">", "<=", "IS DISTINCT FROM"), metric, Literal{c.value(Integer)})}
	} else if d.filters(); found {
		q.Keys = []Key{{Ref: total}}
		q.Where = append(q.Where, c.oneOf(c.condition([]*Dataset{total.Field.Dataset}), Expr(call("=", Ref{Field: d.homes[0].Field("s")}, Literal{c.value(Text)}))))
	}
	return q
}

// drawing is one query being drawn.
type drawing struct {
	*Case
	query *Query
	// bases are the model's metrics that the query is made from, and homes their homes.
	bases []*Metric
	homes []*Dataset
}

func (d *drawing) listing() {
	q, home := d.query, d.oneOf(d.Datasets...)
	d.homes = []*Dataset{home}
	if d.chance(50) {
		q.From, q.Distinct = home, d.chance(30)
	}
	for range d.between(1, 3) {
		r := d.attribute(d.homes)
		if q.From != nil && d.chance(85) {
			r = Ref{Field: d.oneOf(d.oneOf(append(d.lookups(home), home)...).Fields...)}
		}
		q.Keys = withKey(q.Keys, Key{Ref: r})
	}
	d.filters()
	if r, ok := d.ref(d.homes, isTime); ok && d.chance(25) {
		d.timeRange()
		q.Range.Dimension = &r
	}
}

func (d *drawing) aggregation() {
	q := d.query
	d.chooseBases()
	for range d.oneOf(0, 1, 1, 1, 2) {
		q.Keys = withKey(q.Keys, Key{Ref: d.attribute(d.homes)})
	}
	if d.chance(40) || d.blockDepth > 0 && d.chance(60) {
		q.Keys = slices.Insert(q.Keys, d.rand.IntN(len(q.Keys)+1), d.timeKey())
		q.FillGaps = d.chance(15)
		if d.chance(5) {
			q.Keys, q.FillGaps = withKey(q.Keys, d.timeKey()), false
		}
	}
	d.filters()
	if d.chance(30) || d.blockDepth > 0 && d.chance(40) {
		d.timeRange()
	}
	at := place{keys: q.Keys, bounded: q.Range != nil && q.Range.Start != nil && q.Range.End != nil, exact: d.chance(25)}
	for i := range d.oneOf(1, 1, 2, 3) {
		at.depth = d.between(min(1-min(i, 1), d.blockDepth), d.blockDepth)
		q.Metrics = append(q.Metrics, &Metric{Name: fmt.Sprintf("v%d", i), Expr: d.metric(at), OwnAxis: d.chance(85)})
	}
	if at.exact && d.chance(60) {
		subject := d.oneOf(d.base(true), d.oneOf(q.Metrics...))
		q.Having = []Expr{call(d.oneOf(">", "<=", "IS DISTINCT FROM"), subject, Literal{d.value(Integer)})}
	}
}

func (d *drawing) chooseBases() {
	focus := d.oneOf(d.Datasets...)
	// Most blocks need an axis.
	if dated := those(d.Datasets, func(set *Dataset) bool { return set.Axis != nil }); len(dated) > 0 && d.blockDepth > 0 && d.chance(90) {
		focus = d.oneOf(dated...)
	}
	for count := d.between(1, 3); len(d.bases) < count; {
		m := d.oneOf(d.Metrics...)
		if homes(m)[0] == focus || len(d.bases) > 0 && d.chance(15) && (homes(m)[0].Axis != nil || d.chance(40)) {
			d.bases, d.homes = append(d.bases, m), append(d.homes, homes(m)...)
		}
	}
}

func withKey(keys []Key, key Key) []Key {
	if slices.ContainsFunc(keys, func(k Key) bool { return k.Field == key.Field && k.Grain == key.Grain }) {
		return keys
	}
	return append(slices.Clip(keys), key)
}

// timeRef draws metric_time or a date, which is most often the first home's axis.
func (d *drawing) timeRef() Ref {
	home := d.homes[0]
	if home.Axis != nil && d.chance(25) {
		return Ref{Field: home.Axis}
	}
	hasAxis := home.Axis != nil || slices.ContainsFunc(d.lookups(home), func(d *Dataset) bool { return d.Axis != nil })
	if r, ok := d.ref(d.homes, isTime); ok && (d.chance(15) || !hasAxis) {
		return r
	}
	return Ref{}
}

func (d *drawing) timeKey() Key {
	key := Key{Ref: d.timeRef(), Grain: d.oneOf("day", "day", "week", "month", "month", "month", "quarter", "year")}
	if key.Field != nil && d.chance(8) {
		key.Grain = ""
	}
	return key
}

func (d *drawing) filters() {
	q := d.query
	for range d.oneOf(0, 0, 0, 1, 1, 2) {
		q.Where = append(q.Where, d.condition(d.homes))
	}
	if axis := d.homes[0].Axis; axis != nil && d.chance(10) {
		q.Where = append(q.Where, d.dateCondition(Ref{Field: axis}))
	}
	if d.chance(15) {
		q.Context = append(q.Context, d.condition(d.homes))
	}
}

func (d *drawing) timeRange() {
	a, b := d.date(), d.date()
	start, end := min(a, b), max(a, b)+1
	if d.chance(50) {
		start, end = NewDate(start.Time().Year(), start.Time().Month(), 1), NewDate(end.Time().Year(), end.Time().Month()+1, 1)
	}
	r := &Range{Start: &start, End: &end}
	switch d.rand.IntN(10) {
	case 0:
		r.Start = nil
	case 1:
		r.End = nil
	}
	if d.chance(15) {
		r.Dimension = new(d.timeRef())
	}
	d.query.Range = r
}
