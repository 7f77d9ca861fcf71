package mcp

import (
	"bytes"
	"context"

	"dosi/ir"
	"dosi/runtime/engine"
)

type tool struct {
	name, description, schema string
	call                      func(ctx context.Context, arguments []byte) ([]byte, error)
}

// taking decodes a tool's arguments, and answering encodes its result too.
func taking[Args any](call func(context.Context, Args) ([]byte, error)) func(context.Context, []byte) ([]byte, error) {
	return func(ctx context.Context, arguments []byte) ([]byte, error) {
		var args Args
		if err := ir.DecodeRequest(arguments, &args); err != nil {
			return nil, err
		}
		return call(ctx, args)
	}
}

func answering[Args, Answer any](call func(Args) (Answer, error)) func(context.Context, []byte) ([]byte, error) {
	return taking(func(_ context.Context, args Args) ([]byte, error) {
		answer, err := call(args)
		if err != nil {
			return nil, err
		}
		return engine.JSON(answer), nil
	})
}

// listingBytes leaves room within 16,000 bytes for what surrounds the items.
const listingBytes = 15_000

const pageProperties = `"search":{"type":"string","description":"Words to find in names, synonyms and descriptions"},"limit":{"type":"integer"},"offset":{"type":"integer"}`

const querySchema = `{"type":"object","properties":{` +
	`"metrics":{"type":"array","items":{"type":["string","object"]},"description":"Metric names, or {name, expr} to combine metrics: a / b, m FILTER (WHERE ...), PRIOR(m, 1, 'month'), CUMULATIVE(m, 'year'), ROLLING(m, 7, 'day'), EXCLUDE(m), AVG(INCLUDE(m, field)), RANK() OVER (ORDER BY m DESC)"},` +
	`"group_by":{"type":"array","items":{"type":["string","object"]},"description":"dataset.field, or metric_time for each metric's own date. Add :day, :week, :month, :quarter or :year to a time"},` +
	`"where_sql":{"type":"string","description":"SQL condition on fields or metrics: orders.status = 'completed' AND revenue > 100"},` +
	`"time_range":{"type":"object","properties":{"start":{"type":"string"},"end":{"type":"string"},"dimension":{"type":"string"}},"description":"ISO dates; end is excluded"},` +
	`"order_by":{"type":"array","items":{"type":["string","object"]},"description":"Columns; -name descends"},` +
	`"limit":{"type":"integer"},"offset":{"type":"integer"},` +
	`"context_filter":{"type":"string","description":"A condition that no block lifts"},"params":{"type":"object"},"fill_gaps":{"type":"boolean"},` +
	`"timezone":{"type":"string"},"week_start":{"type":"string"},"fiscal_year_start_month":{"type":"integer"},` +
	`"from":{"type":"string","description":"With fields and no metrics, lists this dataset's rows"},"fields":{"type":"array","items":{"type":"string"}},"distinct":{"type":"boolean"},` +
	`"dialect":{"type":"string"},"connection":{"type":"string"},"pretty":{"type":"boolean"}}}`

func tools(e *engine.Engine) []tool {
	type dimensionsOf struct {
		Metric string `json:"metric"`
		engine.Page
	}
	return []tool{
		{"list_metrics", "List the metrics that can be asked for. Start here.", `{"type":"object","properties":{` + pageProperties + `}}`,
			answering(func(page engine.Page) (*engine.MetricList, error) {
				page.MaxBytes = listingBytes
				return e.Metrics(page)
			})},
		{"list_dimensions", "List the fields to group and filter by, recommended ones first.",
			`{"type":"object","properties":{"metric":{"type":"string","description":"Only the fields that work for this metric"},` + pageProperties + `}}`,
			answering(func(args dimensionsOf) (*engine.DimensionList, error) {
				args.MaxBytes = listingBytes
				return e.Dimensions(args.Metric, args.Page)
			})},
		{"compile_sql", "Show a query's SQL without running it.", querySchema, answering(e.Compile)},
		{"run_query", "Run a query. Returns 500 rows unless limit says otherwise, and never more than 5000.", querySchema,
			taking(func(ctx context.Context, query ir.Query) ([]byte, error) {
				var out bytes.Buffer
				err := e.Run(ctx, query, engine.ServerCap, &engine.JSONSink{Out: &out})
				return out.Bytes(), err
			})},
	}
}
