package engine

import (
	"context"
	"errors"

	"dosi/backends"
	"dosi/backends/sqlgen"
	"dosi/compiler/plan"
	"dosi/ir"
)

// Compiled is a query's SQL.
type Compiled struct {
	Dialect  string       `json:"dialect"`
	SQL      string       `json:"sql"`
	Warnings []ir.Warning `json:"warnings,omitempty"`
	// Explanation is the plan in words.
	Explanation []string `json:"plan,omitempty"`

	plan *ir.Plan
}

// Compile turns a query into SQL. It needs no database.
func (e *Engine) Compile(query ir.Query) (*Compiled, error) {
	return e.preview(query, plan.Options{})
}

// Explain is Compile with the plan in words.
func (e *Engine) Explain(query ir.Query) (*Compiled, error) {
	return e.preview(query, plan.Options{Explain: true})
}

// Preview is Compile or Explain, for a caller that keeps a trace.
func (e *Engine) Preview(ctx context.Context, query ir.Query, explain bool) (*Compiled, error) {
	compiled, err := e.preview(query, plan.Options{Explain: explain})
	if err == nil {
		note(ctx, compiled.SQL, 0)
	}
	return compiled, err
}

func (e *Engine) preview(query ir.Query, options plan.Options) (*Compiled, error) {
	s := e.current.Load()
	t, err := e.target(s, query.Connection)
	if query.Dialect != "" && (err == nil || query.Connection == "") {
		var dialect *sqlgen.Dialect
		if dialect, err = backends.Get(query.Dialect); dialect != t.dialect {
			t = target{dialect: dialect}
		}
	}
	if err != nil {
		return nil, err
	}
	return s.compile(query, t, options)
}

func (s *snapshot) compile(query ir.Query, t target, options plan.Options) (*Compiled, error) {
	return s.compileOn(s.checkedFor(t.dialect).model, query, t, options)
}

func (s *snapshot) compileOn(model *ir.Model, query ir.Query, t target, options plan.Options) (*Compiled, error) {
	query.Calendar = query.Or(s.project.Calendar)
	planned, err := plan.Query(model, &query, options)
	if err != nil {
		return nil, err
	}
	sql, err := sqlgen.Generate(planned, t.dialect, sqlgen.Options{Pretty: query.Pretty, Source: t.source})
	if err != nil {
		return nil, err
	}
	return &Compiled{Dialect: t.dialect.Name, SQL: sql, Warnings: planned.Warnings, Explanation: planned.Explanation, plan: planned}, nil
}

// Failure is how every interface gives an error as JSON.
type Failure struct {
	Error *ir.Diagnostic `json:"error"`
}

// Diagnose gives any error a code.
func Diagnose(err error) *ir.Diagnostic {
	if d, ok := errors.AsType[*ir.Diagnostic](err); ok {
		return d
	}
	return ir.Errorf(ir.Internal, "%v", err)
}
