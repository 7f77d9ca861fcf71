package engine

import (
	"errors"

	"dosi/backends/sqlgen"
	"dosi/compiler/plan"
	"dosi/ir"
	"dosi/runtime/access"
)

// Compiled is a query's SQL.
type Compiled struct {
	Dialect  string       `json:"dialect"`
	SQL      string       `json:"sql"`
	Warnings []ir.Warning `json:"warnings,omitempty"`
	// Explanation is the plan in words.
	Explanation []string `json:"plan,omitempty"`

	plan *ir.Plan
	// sql is what runs, though SQL may be withheld from the caller.
	sql    string
	target target
}

// Compile turns a query into SQL. It needs no database.
func (e *Engine) Compile(query ir.Query) (*Compiled, error) { return e.preview(query, false) }

// Explain is Compile with the plan in words.
func (e *Engine) Explain(query ir.Query) (*Compiled, error) { return e.preview(query, true) }

func (e *Engine) preview(query ir.Query, explain bool) (*Compiled, error) {
	t, err := e.targetFor(query.Connection, query.Dialect)
	if err != nil {
		return nil, err
	}
	return e.compileQuery(t, query, explain)
}

func (e *Engine) compileQuery(t target, query ir.Query, explain bool) (*Compiled, error) {
	want := access.Want{Metrics: true, Detail: query.From != "" || len(query.Fields) > 0}
	return e.compile(t, want, query.Pretty, e.snapshot().queryPlanner(query, explain))
}

func (s *snapshot) queryPlanner(query ir.Query, explain bool) planner {
	query.Calendar = query.Or(s.project.Calendar)
	return func(permit access.Permit) (*ir.Plan, error) {
		return plan.Query(permit.Model, &query, plan.Options{Scope: permit.Scope, Explain: explain})
	}
}

// compile is the one way from any kind of query to SQL for a caller.
func (e *Engine) compile(t target, want access.Want, pretty bool, front planner) (*Compiled, error) {
	permit, err := e.permit(t.dialect, want, front)
	if err != nil {
		return nil, err
	}
	compiled, err := t.write(permit, pretty, front)
	if err == nil {
		e.note(compiled.sql, 0)
	}
	return compiled, err
}

func (t target) write(permit access.Permit, pretty bool, front planner) (*Compiled, error) {
	planned, err := front(permit)
	if err != nil {
		return nil, err
	}
	sql, err := sqlgen.Generate(planned, t.dialect, sqlgen.Options{Pretty: pretty, Source: t.source})
	if err != nil {
		return nil, err
	}
	compiled := &Compiled{Dialect: t.dialect.Name, SQL: sql, Warnings: planned.Warnings, Explanation: planned.Explanation, plan: planned, sql: sql, target: t}
	if planned.Secret {
		compiled.SQL, compiled.Explanation = "", nil
		compiled.Warnings = append(compiled.Warnings, ir.Warning{Code: ir.SQLWithheld, Message: ir.SQLWithheld.Meaning()})
	}
	return compiled, nil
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
