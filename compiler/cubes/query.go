// Package cubes plans a query on a cube. It is a second way to name things, on the same planner.
package cubes

import (
	"cmp"
	"encoding/json/v2"
	"slices"
	"strings"

	"dosi/compiler/plan"
	"dosi/ir"
)

// Query is the arguments of query_cube.
type Query struct {
	Cube       string `json:"cube"`
	Mode       string `json:"mode,omitempty"`
	Measures   Names  `json:"measures,omitempty"`
	Dimensions Names  `json:"dimensions,omitempty"`
	Fields     Names  `json:"fields,omitempty"`
	// TimeDimension is name, name:grain or name:grain:start,end.
	TimeDimension string `json:"time_dimension,omitempty"`
	DateField     string `json:"date_field,omitempty"`
	DateRange     Names  `json:"date_range,omitempty"`
	Timezone      string `json:"timezone,omitempty"`
	Filters       Texts  `json:"filters,omitempty"`
	OrderBy       Names  `json:"order_by,omitempty"`
	Limit         *int   `json:"limit,omitzero"`
	Offset        int    `json:"offset,omitzero"`
}

// Texts is a list, which JSON may give as its one item.
type Texts []string

// Names is a list, which JSON may give as one string with commas.
type Names []string

// UnmarshalJSON implements json.Unmarshaler.
func (t *Texts) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		data = slices.Concat([]byte("["), data, []byte("]"))
	}
	return json.Unmarshal(data, (*[]string)(t))
}

// UnmarshalJSON implements json.Unmarshaler.
func (n *Names) UnmarshalJSON(data []byte) error {
	err := (*Texts)(n).UnmarshalJSON(data)
	if err == nil && data[0] == '"' {
		*n = strings.FieldsFunc((*n)[0], func(r rune) bool { return r == ',' })
	}
	return err
}

// IsDetail reports whether the query lists rows rather than aggregates them.
func (q *Query) IsDetail() bool { return len(q.Measures) == 0 }

// Get finds a cube.
func Get(model *ir.Model, name string) (*ir.Cube, error) {
	all := model.Cubes()
	cube := all.Get(strings.TrimSpace(name))
	if cube == nil {
		return nil, ir.Errorf(ir.UnknownCube, "unknown cube %q", name).Offer(ir.SuggestMembers(name, all.All)).In("cube")
	}
	if cube.Broken != nil {
		return nil, cube.Broken
	}
	return cube, nil
}

// reader turns a query into a request, and names the columns of its result.
type reader struct {
	*plan.Builder
	*Query
	plan.Request
	labels []string
}

// Plan plans a query. Its error is an *ir.Diagnostic.
func Plan(model *ir.Model, cube *ir.Cube, q Query, calendar ir.Calendar, scope ir.Scope) (*ir.Plan, error) {
	calendar.Timezone = cmp.Or(q.Timezone, calendar.Timezone)
	planned, err := plan.Build(model, calendar, scope, func(b *plan.Builder) *ir.Plan {
		r := &reader{Builder: b, Query: &q, Request: plan.Request{Cube: cube, Detail: q.IsDetail()}}
		r.checkShape()
		r.readKeys()
		for _, name := range q.Measures {
			if member := r.member(name, measure, "measures"); !slices.Contains(r.labels, member.Name) {
				r.Metrics, r.labels = append(r.Metrics, member.Metric), append(r.labels, member.Name)
			}
		}
		for _, filter := range q.Filters {
			r.Conditions = append(r.Conditions, r.condition(filter))
		}
		r.readPage()
		answer := b.Answer(r.Request)
		answer.Labels = r.labels
		return answer
	})
	if d, ok := err.(*ir.Diagnostic); ok { //nolint:errorlint // Build gives it unwrapped.
		return nil, d.In(argumentOf(d.Code))
	}
	return planned, err
}

// argumentOf is the parameter to correct for a refusal of the planner's.
func argumentOf(code ir.Code) string {
	switch code {
	case ir.InvalidTimezone:
		return "timezone"
	case ir.InvalidTimeRange, ir.TimeRangeRequired:
		return "date_range"
	case ir.NoTimeAxis, ir.AmbiguousTimeAxis, ir.TimeAxisNotGrouped, ir.TimeRangeNeedsDimension, ir.GrainTooFine, ir.GrainOnNonTimeDimension, ir.WindowOffsetMisaligned:
		return "time_dimension"
	case ir.TimeFilterAmbiguous, ir.MetricInDetailQuery:
		return "filters"
	}
	return "dimensions"
}

func refuse(argument, hint, format string, args ...any) {
	ir.Refuse(ir.Errorf(ir.InvalidQuery, format, args...).Retry("%s", hint).In(argument))
}

func (r *reader) checkShape() {
	switch mode := strings.ToLower(r.Mode); {
	case mode != "" && mode != "aggregate" && mode != "detail":
		refuse("mode", "give aggregate or detail, or leave it out", "unknown mode %q", r.Mode)
	case mode != "" && (mode == "detail") != r.Detail:
		refuse("mode", "aggregate needs measures, and detail has none", "the mode %s does not go with these measures", mode)
	case len(r.Fields) > 0 && (!r.Detail || len(r.Dimensions) > 0):
		refuse("fields", "use dimensions alone", "fields stands for the dimensions of a query with no measures")
	case r.DateField != "" && r.TimeDimension != "" && !strings.EqualFold(r.DateField, strings.Split(r.TimeDimension, ":")[0]):
		refuse("date_field", "keep one", "date_field and time_dimension name different fields")
	case r.Offset < 0:
		refuse("offset", "give 0 or more", "offset cannot be negative")
	case r.Limit != nil && *r.Limit < 0:
		refuse("limit", "give 0 or more", "limit cannot be negative")
	case len(r.Measures)+len(r.Dimensions)+len(r.Fields)+len(r.OrderBy)+len(r.Filters) > ir.MaxColumns:
		ir.Refuse(ir.Errorf(ir.LimitExceeded, "the query names more than %d members", ir.MaxColumns).Retry("split it into several queries"))
	}
}

// The kinds of member that a parameter may take.
func measure(m *ir.CubeMember) bool   { return m.Metric != nil }
func dimension(m *ir.CubeMember) bool { return m.Field != nil }
func timeField(m *ir.CubeMember) bool { return m.IsTime }
func anyMember(*ir.CubeMember) bool   { return true }

// member finds a member by its name, which may have the cube's before it.
func (r *reader) member(name string, fits func(*ir.CubeMember) bool, argument string) *ir.CubeMember {
	member := r.lookUp(name)
	if member != nil && fits(member) {
		if broken := member.Source().Common().Broken; broken != nil {
			ir.Refuse(broken.In(argument))
		}
		return member
	}
	var choices []ir.Choice
	for _, known := range r.Request.Cube.Members.All {
		if fits(known) {
			choices = append(choices, ir.Choice{Name: known.Name, Aliases: known.Source().Common().About.Synonyms})
		}
	}
	code := cmp.Or(map[string]ir.Code{"measures": ir.UnknownMetric, "dimensions": ir.UnknownDimension}[argument], ir.UnknownField)
	d := ir.Errorf(code, "the cube %s has no member %q for %s", r.Request.Cube.Name, name, argument)
	if member != nil {
		d = ir.Errorf(ir.InvalidQuery, "%s is another kind of member than %s takes", member.Name, argument)
	}
	d.PartlyVisible = slices.ContainsFunc(slices.Concat(r.Measures, r.Dimensions, r.Fields), func(other string) bool { return r.lookUp(other) != nil })
	ir.Refuse(d.Offer(ir.Suggest(name, choices)).Retry("use one of the candidates; describe_cube lists all").In(argument))
	return nil
}

func (r *reader) lookUp(name string) *ir.CubeMember {
	cube, name := r.Request.Cube, strings.TrimSpace(name)
	if bare, ok := strings.CutPrefix(ir.Fold(name), ir.Fold(cube.Name)+"."); ok && cube.Members.Get(name) == nil {
		name = bare
	}
	return cube.Members.Get(name)
}

func (r *reader) readKeys() {
	var times []*ir.FieldRef
	for _, asked := range slices.Concat(r.Dimensions, r.Fields) {
		name, grain, _ := strings.Cut(asked, ":")
		member := r.member(name, dimension, "dimensions")
		if r.addKey(member, grain, "dimensions"); member.IsTime && !slices.ContainsFunc(times, member.Field.Same) {
			times = append(times, member.Field)
		}
	}
	name, rest, _ := strings.Cut(cmp.Or(r.TimeDimension, r.DateField), ":")
	grain, bounds, hasBounds := strings.Cut(rest, ":")
	if name != "" {
		member := r.member(name, timeField, "time_dimension")
		if times = []*ir.FieldRef{member.Field}; grain != "" {
			r.addKey(member, grain, "time_dimension")
		}
	}
	if len(r.Keys)+len(r.Measures) == 0 {
		ir.Refuse(ir.Errorf(ir.EmptyQuery, "the query asks for nothing").Retry("give measures, dimensions or both").In("measures"))
	}
	ends := r.DateRange
	if hasBounds && ends != nil {
		refuse("date_range", "keep one", "both time_dimension and date_range carry a range")
	} else if hasBounds {
		ends = strings.Split(bounds, ",")
	}
	switch {
	case ends == nil:
		return
	case len(ends) != 2:
		refuse("date_range", `write ["2024-01-01", "2024-02-01"]; the end is not included`, "a range has two bounds, not %d", len(ends))
	case len(times) > 1:
		ir.Refuse(ir.Errorf(ir.TimeRangeNeedsDimension, "the query selects several time dimensions, and the range names none").Retry("set time_dimension"))
	case len(times) == 1:
		r.RangeOn = times[0]
	}
	r.Range = &ir.TimeRange{Start: strings.TrimSpace(ends[0]), End: strings.TrimSpace(ends[1])}
}

func (r *reader) addKey(member *ir.CubeMember, grain, argument string) {
	key, label := ir.Key{Field: member.Field}, member.Name
	if grain != "" {
		if key.Grain, _ = ir.ParseUnit(strings.TrimSpace(grain)); !key.Grain.IsGrain() {
			ir.Refuse(ir.Errorf(ir.UnknownGrain, "unknown grain %q", grain).Offer(ir.GrainNames()).Retry("use one of the candidates after the colon").In(argument))
		}
		label += "__" + key.Grain.String()
	}
	if !slices.Contains(r.labels, label) {
		r.Keys, r.labels = append(r.Keys, key), append(r.labels, label)
	}
}

// readPage always gives an order, so that the pages of a result fit together.
func (r *reader) readPage() {
	r.Page = &plan.Page{Limit: -1, Offset: r.Offset}
	if r.Limit != nil {
		r.Page.Limit = *r.Limit
	}
	for _, term := range r.OrderBy {
		name, direction, _ := strings.Cut(strings.TrimSpace(term), ":")
		if direction = strings.ToLower(strings.TrimSpace(direction)); direction != "" && direction != "asc" && direction != "desc" {
			refuse("order_by", "write member:asc or member:desc", "%q is not a direction", direction)
		}
		if member := r.lookUp(name); member != nil {
			name = member.Name
		}
		at := slices.IndexFunc(r.labels, func(label string) bool { return strings.EqualFold(label, name) })
		if at < 0 {
			at = slices.IndexFunc(r.labels[:len(r.Keys)], func(label string) bool { return strings.HasPrefix(label, name+"__") })
		}
		if at < 0 {
			ir.Refuse(ir.Errorf(ir.UnknownOrderKey, "%q is not among the selected members", name).Offer(r.labels).Retry("order by one of the candidates").In("order_by"))
		}
		r.Page.Order = append(r.Page.Order, plan.Order{Column: at, Desc: direction == "desc"})
	}
}

// Probes are queries that show whether each member can be used with the cube's joins and filters.
func Probes(cube *ir.Cube) (queries []Query) {
	for _, member := range cube.Members.All {
		if member.Metric != nil {
			queries = append(queries, Query{Cube: cube.Name, Measures: Names{member.Name}})
		} else if !member.Field.Path.Multiplies() && cube.Base.Ups().Has(member.Field.Start()) {
			queries = append(queries, Query{Cube: cube.Name, Dimensions: Names{member.Name}})
		}
	}
	return queries
}
