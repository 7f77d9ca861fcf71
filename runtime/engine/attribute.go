package engine

import (
	"cmp"
	"context"

	"dosi/compiler/plan"
	"dosi/ir"
	"dosi/runtime/attribution"
	"dosi/runtime/warehouse"
)

// Attribute says what made a metric change between two time ranges.
func (e *Engine) Attribute(ctx context.Context, request attribution.Request) (*attribution.Result, error) {
	s := e.current.Load()
	t, err := e.target(s, request.Connection)
	if err != nil {
		return nil, err
	}
	request.Timezone = cmp.Or(request.Timezone, s.project.Calendar.Timezone)
	return attribution.Attribute(s.checkedFor(t.dialect).model, request, func(model *ir.Model, query ir.Query) ([][]warehouse.Value, []ir.Warning, error) {
		compiled, err := s.compileOn(model, query, t, plan.Options{})
		if err != nil {
			return nil, nil, err
		}
		var table Table
		err = e.stream(ctx, t, compiled, nil, &table)
		return table.Rows, table.Warnings, err
	})
}
