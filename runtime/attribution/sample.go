package attribution

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"dosi/compiler/plan"
	"dosi/compiler/resolve"
	"dosi/ir"
	"dosi/runtime/warehouse"
)

// maxSegments bounds the values of one dimension.
const maxSegments = 100_000

// sampler reads both ranges in one query, with each leaf once under a FILTER for each.
type sampler struct {
	*formula
	model      *ir.Model
	run        Runner
	dimensions []*ir.FieldRef
	base       ir.Query
	within     [2]ir.Expr
}

func newSampler(model *ir.Model, request Request, run Runner) (*sampler, error) {
	if n := len(request.Dimensions); n == 0 || n > MaxDimensions {
		return nil, ir.Errorf(ir.InvalidQuery, "attribution takes from 1 to %d dimensions, not %d", MaxDimensions, n).Retry("name the fields that might explain the change")
	}
	s := &sampler{model: model, run: run, base: ir.Query{Where: request.Where, Connection: request.Connection, Calendar: ir.Calendar{Timezone: request.Timezone}}}
	var hull [2]*ir.Literal
	s.base.TimeRange = &ir.TimeRange{}
	for when, bounds := range []ir.TimeRange{request.Baseline, request.Current} {
		if bounds.Start == "" || bounds.End == "" || bounds.Dimension != "" {
			return nil, ir.Errorf(ir.InvalidTimeRange, "baseline and current each need a start and an end, and apply to the metric's own time").Retry(`write {"start": "2024-01-01", "end": "2024-02-01"}`)
		}
		// Planning the plain query gives the usual refusals of a wrong metric, range or filter.
		query := s.base
		query.Metrics, query.TimeRange = []ir.MetricRequest{{Name: request.Metric}}, &bounds
		planned, err := plan.Query(model, &query, plan.Options{})
		if err != nil {
			return nil, err
		}
		var ends [2]*ir.Literal
		for i, text := range []string{bounds.Start, bounds.End} {
			bound, _ := ir.ParseMoment(text)
			ends[i] = planned.Zone.Local(bound).(*ir.Literal)
			if hull[i] == nil || ends[i].At.Before(hull[i].At) == (i == 0) {
				hull[i], *[]*string{&s.base.TimeRange.Start, &s.base.TimeRange.End}[i] = ends[i], text
			}
		}
		s.within[when] = ir.All(ir.Apply(ir.GreaterEq, ir.MetricTime{}, ends[0]), ir.Apply(ir.Less, ir.MetricTime{}, ends[1]))
	}
	if model.Metrics.Get(request.Metric) == nil {
		return nil, resolve.UnknownMetric(model, request.Metric)
	}
	s.base.TimeRange.Dimension, s.base.ContextFilter = resolve.MetricTime, ir.Format(ir.Apply(ir.Or, s.within[:]...))
	for _, name := range request.Dimensions {
		ref, err := resolve.Spelled(resolve.Env{Model: model}, name)
		if err != nil {
			if err.Code == ir.UnknownField {
				err.Code = ir.UnknownDimension
			}
			return nil, err
		}
		if !slices.ContainsFunc(s.dimensions, ref.Same) {
			s.dimensions = append(s.dimensions, ref)
		}
	}
	return s, nil
}

// read runs the query on a view of the model whose only metrics are the leaves and their row counts.
func (s *sampler) read(keys ...ir.KeyRequest) ([][]warehouse.Value, []ir.Warning, error) {
	view, query := *s.model, s.base
	view.Metrics, query.GroupBy, query.Limit = ir.Index[ir.Metric]{}, keys, new(maxSegments+1)
	for _, within := range s.within {
		for _, leaf := range s.leaves {
			rows := &ir.Aggregate{Op: ir.Count, Home: ir.Homes(leaf.Expr)[0], T: ir.Integer}
			for _, e := range []ir.Expr{leaf.Expr, rows} {
				name := fmt.Sprint("part ", len(query.Metrics))
				view.Metrics.Add(name, &ir.Metric{Name: name, Expr: &ir.Block{Kind: ir.FilterBlock, Input: e, Where: within}, TimeField: leaf.TimeField})
				query.Metrics = append(query.Metrics, ir.MetricRequest{Name: name})
			}
		}
	}
	return s.run(&view, query)
}

// sampleOf takes a missing sum as 0.
func (s *sampler) sampleOf(row []warehouse.Value) (read sample) {
	for when := range read.factors {
		leaves := make([]float64, len(s.leaves))
		for i := range leaves {
			leaves[i], _ = strconv.ParseFloat(row[0].String(), 64)
			read.present[when], row = read.present[when] || row[1].Int > 0, row[2:]
		}
		for _, factor := range s.factors {
			read.factors[when] = append(read.factors[when], factor(leaves))
		}
	}
	return read
}

func (s *sampler) total() (sample, error) {
	rows, _, err := s.read()
	if err != nil {
		return sample{}, err
	}
	return s.sampleOf(rows[0]), nil
}

func (s *sampler) segments(dimension *ir.FieldRef, total sample, effect func(sample) Segment) ([]Segment, error) {
	name := ir.Format(dimension)
	rows, warnings, err := s.read(ir.KeyRequest{Field: name})
	switch {
	case err != nil:
		return nil, err
	case slices.ContainsFunc(warnings, func(w ir.Warning) bool { return w.Code == ir.OverlappingGroups }):
		return nil, whyNot("one row can have several values of " + name + ", so its segments overlap")
	case len(rows) > maxSegments:
		return nil, whyNot(fmt.Sprintf("%s has more than %d values", name, maxSegments))
	}
	segments, samples := make([]Segment, len(rows)), make([]sample, len(rows))
	for i, row := range rows {
		samples[i] = s.sampleOf(row[1:])
		segment := effect(samples[i])
		segment.Value, segment.DrillDown.Where = row[0], matching(name, row[0])
		segment.Kind = map[[2]bool]string{{true, true}: "continuing", {false, true}: "entered", {true, false}: "left"}[samples[i].present]
		segment.size = math.Abs(samples[i].factors[0][len(s.factors)-1])
		segments[i] = segment
	}
	if !covers(samples, total) {
		return nil, whyNot("the segments of " + name + " do not cover the total, because an inner relationship drops rows or the data changed meanwhile")
	}
	return segments, nil
}

func covers(samples []sample, total sample) bool {
	for when, factors := range total.factors {
		for i, want := range factors {
			var sum, scale float64
			for _, s := range samples {
				sum, scale = sum+s.factors[when][i], scale+math.Abs(s.factors[when][i])
			}
			if math.Abs(sum-want) > 1e-9*max(scale, 1) {
				return false
			}
		}
	}
	return true
}

// matching is the condition that picks one value.
func matching(field string, value warehouse.Value) string {
	quoted := ir.Format(ir.Text(value.String()))
	switch value.Kind {
	case warehouse.Null:
		return field + " IS NULL"
	case warehouse.Text:
		return field + " = " + quoted
	case warehouse.Date:
		return field + " = DATE " + quoted
	case warehouse.TimeOfDay:
		return field + " = TIME " + quoted
	case warehouse.Timestamp, warehouse.Instant:
		return field + " = TIMESTAMP " + quoted
	default:
		return field + " = " + value.String()
	}
}
