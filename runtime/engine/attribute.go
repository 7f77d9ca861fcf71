package engine

import (
	"cmp"
	"context"

	"dosi/compiler/resolve"
	"dosi/ir"
	"dosi/runtime/access"
	"dosi/runtime/attribution"
	"dosi/runtime/warehouse"
)

// Attribute says what made a metric change between two time ranges.
func (e *Engine) Attribute(ctx context.Context, request attribution.Request) (*attribution.Result, error) {
	s := e.snapshot()
	t, err := e.target(s, request.Connection)
	if err != nil {
		return nil, err
	}
	request.Timezone = cmp.Or(request.Timezone, s.project.Calendar.Timezone)
	// All of its queries must read the same rows, so the roles that count are settled once.
	permit, err := e.permit(t.dialect, access.Want{Metrics: true}, func(permit access.Permit) (*ir.Plan, error) {
		all := &ir.Plan{}
		for _, dimension := range request.Dimensions[:min(len(request.Dimensions), attribution.MaxDimensions)] {
			one, err := s.queryPlanner(ir.Query{Metrics: []ir.MetricRequest{{Name: request.Metric}}, GroupBy: []ir.KeyRequest{{Field: dimension}}, Where: request.Where,
				TimeRange: &ir.TimeRange{Start: request.Baseline.Start, End: request.Baseline.End, Dimension: resolve.MetricTime}}, false)(permit)
			if err != nil {
				return nil, err
			}
			all.Reads = append(all.Reads, one.Reads...)
		}
		return all, nil
	})
	if err != nil {
		return nil, err
	}
	if metric := lookUp(&permit.Model.Metrics, request.Metric); metric != nil {
		request.Metric = metric.Name
	}
	return attribution.Attribute(permit.Model, request, func(model *ir.Model, query ir.Query) ([][]warehouse.Value, []ir.Warning, error) {
		compiled, err := t.write(access.Permit{Model: model, Scope: permit.Scope}, false, s.queryPlanner(query, false))
		if err != nil {
			return nil, nil, err
		}
		var table Table
		e.note(compiled.sql, 0)
		err = e.stream(ctx, compiled, nil, &table)
		return table.Rows, table.Warnings, err
	})
}
