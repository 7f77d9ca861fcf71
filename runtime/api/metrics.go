package api

import (
	"bytes"
	"context"

	"dosi/ir"
	"dosi/runtime/attribution"
	"dosi/runtime/engine"
	"dosi/runtime/warehouse"
)

// rows is the shape of what engine.JSONSink writes.
type rows struct {
	Dialect string                       `json:"dialect"`
	SQL     string                       `json:"sql"`
	Columns []string                     `json:"columns"`
	Rows    []map[string]warehouse.Value `json:"rows"`
	engine.Result
}

type named struct {
	Name string `json:"name"`
}

type datasetsArgs struct {
	Name string `json:"name,omitempty"`
	engine.Page
}

type dimensionsArgs struct {
	Metric string `json:"metric,omitempty"`
	engine.Page
}

type valuesArgs struct {
	Dimension string `json:"dimension"`
	Search    string `json:"search,omitempty"`
	Limit     *int   `json:"limit,omitzero"`
}

type values struct {
	Dimension string            `json:"dimension"`
	Values    []warehouse.Value `json:"values"`
	Truncated bool              `json:"truncated"`
}

type modelText struct {
	Model string `json:"model"`
}

// listingBytes leaves room within 16,000 bytes for what surrounds the items.
const listingBytes = 15_000

func bounded(page engine.Page) engine.Page {
	page.MaxBytes = listingBytes
	return page
}

// metricOperations is the metrics toolset.
func metricOperations() []*Operation {
	return []*Operation{
		does(Operation{Name: "list_metrics", Route: "GET /v1/metrics", Schema: object("", pageProperties),
			Description: "List the metrics that can be asked for. Start here."},
			func(_ context.Context, e *engine.Engine, page engine.Page) (*engine.MetricList, error) {
				return e.Metrics(bounded(page))
			}),
		does(Operation{Name: "list_dimensions", Route: "GET /v1/dimensions", Schema: object("", `"metric":{"type":"string"},`+pageProperties),
			Description: "List the fields to group and filter by, recommended first. With metric, only those that work for it."},
			func(_ context.Context, e *engine.Engine, args dimensionsArgs) (*engine.DimensionList, error) {
				return e.Dimensions(args.Metric, bounded(args.Page))
			}),
		does(Operation{Name: "list_dimension_values", Executes: true, Schema: object(`"dimension"`, `"dimension":{"type":"string"},"search":{"type":"string"},"limit":{"type":"integer"}`),
			Description: "List a field's values, to spell a filter right. search keeps those that contain it."},
			listValues),
		does(Operation{Name: "list_datasets", Route: "GET /v1/datasets", Schema: object("", `"name":{"type":"string"},`+pageProperties),
			Description: "List datasets with their keys and relationships. With name, one in full."},
			func(_ context.Context, e *engine.Engine, args datasetsArgs) (*engine.DatasetList, error) {
				if args.Name == "" {
					return e.Datasets(bounded(args.Page))
				}
				return e.DatasetPage(args.Name, bounded(args.Page))
			}),
		does(Operation{Name: "describe_metric", Route: "GET /v1/metrics/{name}", Schema: nameOnly,
			Description: "A metric's definition, usage notes, time axis and parameters, and whether it adds up."},
			func(_ context.Context, e *engine.Engine, args named) (*engine.MetricDetail, error) {
				return e.Metric(args.Name)
			}),
		does(Operation{Name: "compile_sql", Route: "POST /v1/query/compile", Schema: querySchema(false),
			Description: "Show a query's SQL without running it. Takes the arguments of run_query."},
			func(_ context.Context, e *engine.Engine, query ir.Query) (*engine.Compiled, error) {
				return e.Compile(query)
			}),
		does(Operation{Name: "explain_query", Route: "POST /v1/query/explain", Schema: querySchema(false),
			Description: "Say which rows a query reads, by which joins, and where each filter applies. Takes the arguments of run_query."},
			func(_ context.Context, e *engine.Engine, query ir.Query) (*engine.Compiled, error) {
				return e.Explain(query)
			}),
		does(Operation{Name: "run_query", Route: "POST /v1/query/execute", Executes: true, Schema: querySchema(true),
			Description: "Run a query. Returns 500 rows unless limit says otherwise, and at most 5000."},
			func(ctx context.Context, e *engine.Engine, query ir.Query) (encoded[rows], error) {
				var out bytes.Buffer
				err := e.Run(ctx, query, engine.ServerCap, &engine.JSONSink{Out: &out})
				return out.Bytes(), err
			}),
		does(Operation{Name: "attribute_metric", Route: "POST /v1/query/attribute", Executes: true, Schema: attributionSchema,
			Description: "Say why a metric changed between two time ranges: each segment's effect, for up to 16 dimensions."},
			func(ctx context.Context, e *engine.Engine, request attribution.Request) (*attribution.Result, error) {
				return e.Attribute(ctx, request)
			}),
		does(Operation{Name: "validate_model", Route: "POST /v1/validate", Schema: object(`"model"`, `"model":{"type":"string"}`),
			Description: "Check the YAML or JSON text of an Ossie model. Reads no file and runs nothing."},
			func(_ context.Context, e *engine.Engine, args modelText) (*engine.Report, error) {
				return e.Validate(args.Model), nil
			}),
		does(Operation{Name: "get_model", Route: "GET /v1/model", Description: "The model's name, description and counts."},
			func(_ context.Context, e *engine.Engine, _ none) (*engine.ModelSummary, error) { return e.Summary() }),
	}
}

func listValues(ctx context.Context, e *engine.Engine, args valuesArgs) (*values, error) {
	var table engine.Table
	if err := e.Values(ctx, args.Dimension, args.Search, args.Limit, engine.RowCap{Default: 100, Max: engine.ServerCap.Max}, &table); err != nil {
		return nil, err
	}
	listed, size := &values{args.Dimension, []warehouse.Value{}, table.Truncated}, 0
	for _, row := range table.Rows {
		if size += len(row[0].AppendJSON(nil)) + 1; size > listingBytes {
			listed.Truncated = true
			break
		}
		listed.Values = append(listed.Values, row[0])
	}
	return listed, nil
}
