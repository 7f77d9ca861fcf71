package api

import "strings"

// Every byte of these schemas is in an agent's context on every turn.

func object(required, properties string) string {
	if required != "" {
		required = `,"required":[` + required + `]`
	}
	return `{"type":"object","properties":{` + properties + `}` + required + `}`
}

const (
	pageProperties = `"search":{"type":"string"},"limit":{"type":"integer"},"offset":{"type":"integer"}`
	timeRange      = `"type":"object","properties":{"start":{"type":"string"},"end":{"type":"string"}}`

	attributionSchema = `{"type":"object","properties":{"metric":{"type":"string"},"dimensions":{"type":"array","items":{"type":"string"}},` +
		`"baseline":{` + timeRange + `,"description":"ISO dates; end is excluded"},"current":{` + timeRange + `},"where_sql":{"type":"string"}},` +
		`"required":["metric","dimensions","baseline","current"]}`
)

// querySchema explains its keys only once, in the tool that runs it.
func querySchema(explained bool) string {
	const text, whole, flag, list = `"type":"string"`, `"type":"integer"`, `"type":"boolean"`, `"type":"array","items":{"type":["string","object"]}`
	var properties []string
	for _, key := range [][3]string{
		{"metrics", list, "Names, or {name, expr} to combine metrics: a / b, m FILTER (WHERE ...), PRIOR(m, 1, 'month'), CUMULATIVE(m, 'year'), ROLLING(m, 7, 'day'), EXCLUDE(m), AVG(INCLUDE(m, field)), RANK() OVER (ORDER BY m DESC)"},
		{"group_by", list, "dataset.field, or metric_time for each metric's own date. Add :day, :week, :month, :quarter or :year to a time"},
		{"where_sql", text, "Condition on fields or metrics: orders.status = 'paid' AND revenue > 100"},
		{"time_range", `"type":"object"`, "{start, end, dimension?}: ISO dates; end is excluded"},
		{"order_by", list, "Result columns; -name descends"},
		{"limit", whole}, {"offset", whole},
		{"context_filter", text, "A condition that FIXED and the time functions obey too"},
		{"params", `"type":"object"`}, {"fill_gaps", flag}, {"timezone", text}, {"week_start", text}, {"fiscal_year_start_month", whole},
		{"from", text, "With fields and no metrics, lists this dataset's rows"}, {"fields", list}, {"distinct", flag},
		{"dialect", text}, {"connection", text},
	} {
		if explained && key[2] != "" {
			key[1] += `,"description":"` + key[2] + `"`
		}
		properties = append(properties, `"`+key[0]+`":{`+key[1]+`}`)
	}
	return object("", strings.Join(properties, ","))
}
