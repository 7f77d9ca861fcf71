package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"dosi/cmd/render"
	"dosi/runtime/engine"
)

type compileCommand struct {
	CallerFlags
	QueryFlags `group:"Query"`
	Dialect    []string `placeholder:"NAME" help:"The SQL dialect; a check takes several. Default: the database's."`
	Strict     bool     `help:"Fail on warnings too."`
	Explain    bool     `help:"Say in words how the query is answered."`
	Pretty     bool     `help:"Put each clause on its own line."`
	Format     string   `enum:"table,json,github,sarif" default:"table" help:"table, json or, for a check, github or sarif."`
}

func (c *compileCommand) run(ctx context.Context, out *output) error {
	out.format = c.Format
	switch {
	case !c.given() && (c.Explain || c.Pretty):
		return usagef("--explain and --pretty need a query")
	case !c.given():
		return c.lint(out)
	case len(c.Dialect) > 1 || c.Format == "github" || c.Format == "sarif":
		return usagef("a query compiles to one dialect, as table or json")
	}
	query, err := c.query()
	if err != nil {
		return err
	}
	query.Dialect, query.Pretty = cmp.Or(strings.Join(c.Dialect, ""), query.Dialect), query.Pretty || c.Pretty
	e, err := c.open(ctx)
	if err != nil {
		return err
	}
	if c.Strict {
		if err := requireValid(e, c.Dialect, true); err != nil {
			return err
		}
	}
	compile := e.Compile
	if c.Explain {
		compile = e.Explain
	}
	compiled, err := compile(query)
	if err != nil {
		return err
	}
	return out.compiled(compiled)
}

func (o *output) compiled(compiled *engine.Compiled) error {
	if o.format == "json" {
		return o.json(compiled)
	}
	o.warn(compiled.Warnings)
	for _, line := range compiled.Explanation {
		fmt.Fprintln(o, "--", render.Safe(line))
	}
	_, err := fmt.Fprintln(o, o.style.Verbatim(compiled.SQL))
	return err
}

func requireValid(e *engine.Engine, dialects []string, strict bool) error {
	report, err := e.Lint(dialects, strict)
	if err == nil && !report.Valid {
		return engine.Problems(report.Problems)
	}
	return err
}

func (c *compileCommand) lint(out *output) error {
	var report *engine.Report
	e, err := engine.Open(c.options())
	if fatal, ok := errors.AsType[engine.Problems](err); ok {
		report = &engine.Report{Problems: fatal}
	} else if report, err = e.Lint(c.Dialect, c.Strict); err != nil {
		return err
	}
	switch c.Format {
	case "json":
		err = out.json(report)
	case "sarif":
		err = out.json(render.SARIF(report.Problems, version))
	case "github":
		_, err = fmt.Fprint(out, render.GitHub(report.Problems))
	default:
		_, err = fmt.Fprint(out, out.style.Report(report))
	}
	if err == nil && !report.Valid {
		return shown{engine.Problems(report.Problems)}
	}
	return err
}
