package cli

import (
	"context"

	"dosi/runtime/engine"
)

type sqlCommand struct {
	SQL string `arg:"" name:"select" help:"The statement, or - to read it from standard input."`
	CallerFlags
	RowFormat
	Limit         *int   `placeholder:"N" help:"Return at most this many rows."`
	Cube          string `placeholder:"NAME" help:"Keep to this cube's joins, and add its fixed filters."`
	BusinessModel string `placeholder:"NAME" help:"The business model that the access rules need."`
	DryPlan       bool   `xor:"dry" help:"Print the warehouse's SQL instead. Needs no database."`
	DryRun        bool   `xor:"dry" help:"Have the warehouse check it, and read no row."`
	Dialect       string `placeholder:"NAME" help:"The dialect for --dry-plan. Default: the database's."`
	Pretty        bool   `help:"With --dry-plan, put each clause on its own line."`
}

func (c *sqlCommand) run(ctx context.Context, out *output) error {
	if out.format, out.positional = c.Format, true; !c.DryPlan && (c.Dialect != "" || c.Pretty) {
		return usagef("--dialect and --pretty go with --dry-plan")
	}
	statement := engine.Statement{SQL: c.SQL, Cube: c.Cube, BusinessModel: c.BusinessModel}
	if c.SQL == "-" {
		text, err := readInput(c.SQL)
		if err != nil {
			return err
		}
		statement.SQL = string(text)
	}
	e, err := c.open(ctx)
	if err != nil {
		return err
	}
	switch {
	case c.DryPlan:
		compiled, err := e.CompileSQL(statement, c.Dialect, c.Pretty)
		if err != nil {
			return err
		}
		return out.compiled(compiled)
	case c.DryRun:
		defer e.Close()
		checked, err := e.DryRun(ctx, statement)
		if err != nil {
			return err
		}
		out.warn(checked.Warnings)
		return out.describe(checked, "ok\n")
	}
	return c.rows(ctx, out, e, func(ctx context.Context, sink engine.Sink) error {
		return e.RunSQL(ctx, statement, c.Limit, engine.RowCap{}, sink)
	})
}
