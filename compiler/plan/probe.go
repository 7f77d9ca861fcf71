package plan

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"slices"

	"dosi/ir"
)

// Probe is a small query that gives a metric what it needs: the keys that its windows and blocks
// name, a time range and its parameters. Planning it shows whether the metric can be computed at all.
func Probe(metric *ir.Metric) *ir.Query {
	query := &ir.Query{Metrics: []ir.MetricRequest{{Name: metric.Name}}}
	group := func(k ir.Key) {
		if asked := (ir.KeyRequest{Field: k.String()}); !slices.Contains(query.GroupBy, asked) {
			query.GroupBy = append(query.GroupBy, asked)
		}
	}
	ranged := false
	var visit func(e ir.Expr) bool
	visit = func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.MetricRef:
			ir.Walk(e.Metric.Expr, visit)
		case *ir.Aggregate:
			ranged = ranged || (e.Home != nil && (e.Home.RequireTimeRange || e.Home.Validity != nil))
			return e.Home == nil
		case *ir.FieldRef:
			group(ir.Key{Field: e})
		case ir.MetricTime:
			group(ir.Key{})
		case *ir.QueryKeys:
			if e.Time {
				group(ir.Key{})
			}
		case *ir.Block:
			for i := 0; e.Kind == ir.Fixed && i < len(e.Keys); i++ {
				group(e.Keys[i])
			}
			ranged = ranged || e.Kind.MovesTime()
			ir.Walk(e.Input, visit)
			return false
		}
		return true
	}
	ir.Walk(metric.Expr, visit)
	probeParams(query, ir.Params(metric.Expr))
	if ranged {
		query.TimeRange = &ir.TimeRange{Start: "2000-01-01", End: "2001-01-01", Dimension: "metric_time"}
	}
	return query
}

func probeParams(query *ir.Query, params []*ir.Param) {
	for _, param := range params {
		if len(param.Default) > 0 {
			continue
		}
		var value any = 1
		switch {
		case len(param.Allowed) > 0:
			value = param.Allowed[0].Text
		case param.Min != nil:
			value = *param.Min
		}
		if query.Params == nil {
			query.Params = map[string]jsontext.Value{}
		}
		query.Params[param.Name], _ = json.Marshal(value) // Numbers and strings always encode.
	}
}

// DependsOnQuery reports whether a refusal of a probe says more about the probe than the metric.
func DependsOnQuery(code ir.Code) bool {
	return slices.Contains([]ir.Code{ir.TimeAxisNotGrouped, ir.TimeRangeRequired, ir.WindowOffsetMisaligned, ir.WindowDimensionNotGrouped,
		ir.LODDimensionNotGrouped, ir.UnknownMetricParam, ir.ParamOutOfDomain, ir.GrainTooFine, ir.InvalidTimezone}, code)
}

// Reaches reports whether a metric can be grouped by a field.
func Reaches(model *ir.Model, metric *ir.Metric) func(*ir.Field) bool {
	p := (&whole{model: model}).newPlanner()
	s, homes := context{}.within(metric).scope, ir.Homes(metric.Expr)
	return func(field *ir.Field) bool {
		p.steps = 0
		return !slices.ContainsFunc(homes, func(home *ir.Dataset) bool {
			bound, _ := p.route(field.Ref(), site{home, s})
			return bound == nil
		})
	}
}

// TimeAxes lists the fields that metric_time means for a metric's aggregates.
func TimeAxes(model *ir.Model, metric *ir.Metric) (names []string) {
	p := (&whole{model: model}).newPlanner()
	_ = attempt(func() {
		p.axesUnder(&ir.MetricRef{Metric: metric}, context{}.within(metric).scope, true)
		names = p.axesUsed[metric.Name]
	})
	return names
}
