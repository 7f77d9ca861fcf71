package engine

import (
	"context"

	"dosi/compiler/cubes"
	"dosi/compiler/decl"
	"dosi/compiler/semsql"
	"dosi/ir"
	"dosi/runtime/access"
)

// Statement is semantic SQL, with the part of the model that it is written against.
type Statement struct {
	SQL           string `json:"sql"`
	Cube          string `json:"cube,omitempty"`
	BusinessModel string `json:"business_model,omitempty"`
}

// NeedsCube and NeedsBusinessModel report what the access mode makes a statement name.
func (e *Engine) NeedsCube() bool { return e.Restricted() && e.Gate().Mode() == decl.APIMode }

// NeedsBusinessModel is described with NeedsCube.
func (e *Engine) NeedsBusinessModel() bool {
	section := e.snapshot().declared.Access
	return e.Restricted() && section != nil && len(section.BusinessModels) > 0
}

func (e *Engine) checkStatement(st Statement) error {
	wrong := func(argument, message, hint string) error {
		return ir.Errorf(ir.InvalidQuery, "%s", message).Retry("%s", hint).In(argument)
	}
	switch {
	case st.BusinessModel != "" && !e.NeedsBusinessModel():
		return wrong("business_model", "there are no business models here", "leave business_model out")
	case st.Cube == "" && e.NeedsCube():
		return wrong("cube", "SQL must name the cube that it is written against", "give cube; list_cubes shows them")
	case st.BusinessModel == "" && e.NeedsBusinessModel():
		return wrong("business_model", "SQL must name the business model that it is written against", "give business_model; list_business_models shows them")
	case st.Cube != "" && e.Restricted() && e.Gate().Mode() == decl.FileMode:
		return wrong("cube", "SQL is not written against a cube here", "leave cube out, or use query_cube")
	}
	return nil
}

func (s *snapshot) sqlPlanner(st Statement, limit *int) planner {
	return func(permit access.Permit) (*ir.Plan, error) {
		options := semsql.Options{Calendar: s.project.Calendar, Scope: permit.Scope, Limit: limit}
		if st.Cube != "" {
			cube, err := cubes.Get(permit.Model, st.Cube)
			if err != nil {
				return nil, err
			}
			options.Cube = permit.Cube(cube)
		}
		planned, err := semsql.Plan(permit.Model, st.SQL, options)
		if err != nil {
			return nil, Diagnose(err).In("sql")
		}
		return planned, nil
	}
}

func (st Statement) want() access.Want {
	return access.Want{Detail: true, Cube: st.Cube, BusinessModel: st.BusinessModel}
}

// CompileSQL turns semantic SQL into the warehouse's, for the default database or else for a dialect.
func (e *Engine) CompileSQL(st Statement, dialect string, pretty bool) (*Compiled, error) {
	return e.compileSQL(st, dialect, pretty, nil)
}

func (e *Engine) compileSQL(st Statement, dialect string, pretty bool, limit *int) (*Compiled, error) {
	if err := e.checkStatement(st); err != nil {
		return nil, err
	}
	return e.compileSQLIn(st, dialect, pretty, limit)
}

// compileSQLIn lets a statement that names no business model read all of the caller's.
func (e *Engine) compileSQLIn(st Statement, dialect string, pretty bool, limit *int) (*Compiled, error) {
	t, err := e.targetFor("", dialect)
	if err != nil {
		return nil, err
	}
	return e.compile(t, st.want(), pretty, e.snapshot().sqlPlanner(st, limit))
}

// RunSQL sends the rows of semantic SQL to the sink.
func (e *Engine) RunSQL(ctx context.Context, st Statement, asked *int, rows RowCap, sink Sink) error {
	limit := rows.limit(asked)
	if limit != nil && *limit < 0 {
		return ir.Errorf(ir.InvalidQuery, "limit cannot be negative").Retry("give 0 or more, or leave it out").In("limit")
	}
	compiled, err := e.compileSQL(st, "", false, probe(limit))
	if err != nil {
		return err
	}
	return e.stream(ctx, compiled, limit, sink)
}

// Accepted says that the warehouse takes a statement.
type Accepted struct {
	OK       bool         `json:"ok"`
	Warnings []ir.Warning `json:"warnings,omitempty"`
}

// DryRun has the warehouse check semantic SQL, and reads no row.
func (e *Engine) DryRun(ctx context.Context, st Statement) (*Accepted, error) {
	compiled, err := e.compileSQL(st, "", false, new(0))
	if err == nil {
		err = e.stream(ctx, compiled, nil, &Table{})
	}
	if err != nil {
		return nil, err
	}
	return &Accepted{true, compiled.plan.Warnings}, nil
}
