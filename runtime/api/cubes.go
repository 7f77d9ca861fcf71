package api

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"dosi/compiler/cubes"
	"dosi/runtime/engine"
	"dosi/runtime/warehouse"
)

// cubeOperations is the cubes toolset, without what the flags or the access mode turn off.
func (s *Service) cubeOperations() []*Operation {
	runs := !s.DisableExecute && s.Engine.HasDatabase()
	ops := slices.Concat(discoveryOperations(), knowledgeOperations(), []*Operation{queryCube(runs)}, s.sqlOperations(runs))
	if s.Engine.NeedsBusinessModel() {
		ops = append(ops, businessModelOperations()...)
	}
	if s.AllowWrite {
		ops = append(ops, s.storeQuery())
	}
	return ops
}

// positionalRows is the shape of what a positional engine.JSONSink writes.
type positionalRows struct {
	Columns []string            `json:"columns"`
	Rows    [][]warehouse.Value `json:"rows"`
	engine.PositionalEnd
}

func positional(run func(engine.Sink) error) (encoded[positionalRows], error) {
	var out bytes.Buffer
	err := run(&engine.JSONSink{Out: &out, Positional: true})
	return out.Bytes(), err
}

type cubeArgs struct {
	cubes.Query
	SQLOnly  bool   `json:"sql_only,omitzero"`
	Question string `json:"question,omitempty"`
}

// preview is SQL that did not run.
type preview struct {
	*engine.Compiled
	Executed bool `json:"executed"`
}

const questionProperty = `"question":{"type":"string","description":"What this call answers, for the audit log"}`

func queryCube(runs bool) *Operation {
	description := "Query a cube; prefer this to SQL. With measures it aggregates, and without them it lists rows. Returns 1000 rows unless limit says otherwise, and at most 10000."
	if !runs {
		description = "Show the SQL of a query on a cube. This server runs nothing."
	}
	const names = `{"type":"array","items":{"type":"string"}`
	schema := object(`"cube"`, `"cube":{"type":"string"},"measures":`+names+`},"dimensions":`+names+`},"mode":{"enum":["aggregate","detail"]},"fields":`+names+`},`+
		`"time_dimension":{"type":"string","description":"name only says what date_range applies to; name:month also groups (hour, day, week, month, quarter, year)"},"date_field":{"type":"string"},`+
		`"date_range":`+names+`,"description":"[start, end]; the end is excluded"},"timezone":{"type":"string"},`+
		`"filters":`+names+`,"description":"member:operator[:value], all ANDed. Operators: `+strings.Join(cubes.Operators, " ")+`. Lists take commas"},`+
		`"order_by":`+names+`,"description":"member:asc or member:desc"},"limit":{"type":"integer"},"offset":{"type":"integer"},"sql_only":{"type":"boolean"},`+questionProperty)
	return does(Operation{Name: "query_cube", Route: "POST /v1/cubes/query", Executes: runs, Schema: schema, Description: description},
		func(ctx context.Context, e *engine.Engine, args cubeArgs) (encoded[positionalRows], error) {
			if e.Trace().Question = args.Question; runs && !args.SQLOnly {
				return positional(func(sink engine.Sink) error { return e.RunCube(ctx, args.Query, engine.CubeCap, sink) })
			}
			compiled, err := e.CompileCube(args.Query, "", false)
			return engine.JSON(preview{Compiled: compiled}), err
		})
}

type sqlArgs struct {
	engine.Statement
	Limit    *int   `json:"limit,omitzero"`
	Question string `json:"question,omitempty"`
}

// scopeArgument is what the access mode makes SQL name, as a further required key and its property.
func (s *Service) scopeArgument() (required, property string) {
	switch {
	case s.Engine.NeedsCube():
		required = `,"cube"`
	case s.Engine.NeedsBusinessModel():
		required = `,"business_model"`
	default:
		return "", ""
	}
	return required, required + `:{"type":"string"}`
}

func (s *Service) sqlOperations(runs bool) []*Operation {
	required, property := s.scopeArgument()
	required, property = `"sql"`+required, `"sql":{"type":"string"}`+property
	dryPlan := does(Operation{Name: "dry_plan", Route: "POST /v1/sql/compile", Schema: object(required, property),
		Description: "Show the warehouse SQL for one SELECT over the models. Needs no database."},
		func(_ context.Context, e *engine.Engine, st engine.Statement) (*engine.Compiled, error) {
			return e.CompileSQL(st, "", false)
		})
	if !runs {
		return []*Operation{dryPlan}
	}
	return []*Operation{
		does(Operation{Name: "run_sql", Route: "POST /v1/sql/execute", Executes: true, Schema: object(required, property+`,"limit":{"type":"integer"},`+questionProperty),
			Description: "Run one SELECT over the models, never over physical tables. MEASURE(metric) with GROUP BY computes a metric correctly across joins. " +
				"Returns 1000 rows unless limit says otherwise, and at most 10000; page with ORDER BY and OFFSET."},
			func(ctx context.Context, e *engine.Engine, args sqlArgs) (encoded[positionalRows], error) {
				e.Trace().Question = args.Question
				return positional(func(sink engine.Sink) error { return e.RunSQL(ctx, args.Statement, args.Limit, engine.CubeCap, sink) })
			}),
		does(Operation{Name: "dry_run", Route: "POST /v1/sql/validate", Executes: true, Schema: object(required, property),
			Description: "Have the warehouse check a SELECT without reading rows."},
			func(ctx context.Context, e *engine.Engine, st engine.Statement) (*engine.Accepted, error) {
				return e.DryRun(ctx, st)
			}),
		dryPlan,
	}
}
