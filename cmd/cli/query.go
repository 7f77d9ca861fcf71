package cli

import (
	"context"
	"fmt"
	"os"

	"dosi/cmd/render"
	"dosi/runtime/engine"
)

// RowFormat is the flag of the commands that print rows.
type RowFormat struct {
	Format string `enum:"table,json,csv,markdown" default:"table" help:"table, json, csv or markdown."`
}

type queryCommand struct {
	CallerFlags
	QueryFlags `group:"Query"`
	RowFormat
	Dialect string `hidden:""`
	Pretty  bool   `help:"Put each clause of the SQL in a JSON result on its own line."`
}

func (c *queryCommand) run(ctx context.Context, out *output) error {
	out.format = c.Format
	query, err := c.query()
	if err != nil {
		return err
	}
	if query.Pretty = query.Pretty || c.Pretty; c.Dialect != "" {
		query.Dialect = c.Dialect
	}
	e, err := c.open(ctx)
	if err != nil {
		return err
	}
	return out.rows(ctx, e, func(ctx context.Context, sink engine.Sink) error { return e.Run(ctx, query, engine.RowCap{}, sink) })
}

// rows prints what a query gives, as it comes.
func (o *output) rows(ctx context.Context, e *engine.Engine, run func(context.Context, engine.Sink) error) error {
	defer e.Close()
	ctx, stop := interruptible(ctx)
	defer stop()
	if o.format != "json" {
		return run(ctx, withNotes{o.sink(), o})
	}
	sink := &engine.JSONSink{Out: o, Positional: o.positional}
	err := run(ctx, sink)
	if err == nil {
		return o.WriteByte('\n')
	}
	if sink.Abort(err) {
		return shown{err}
	}
	return err
}

func (o *output) sink() engine.Sink {
	switch o.format {
	case "csv":
		return render.CSV(o)
	case "markdown":
		return render.Markdown(o)
	}
	return o.style.Table(o)
}

// withNotes tells on standard error what the formats other than JSON have no place for.
type withNotes struct {
	engine.Sink
	out *output
}

func (s withNotes) End(result *engine.Result) error {
	if err := s.Sink.End(result); err != nil {
		return err
	}
	err := s.out.Flush()
	if s.out.warn(result.Warnings); result.Truncated && s.out.format == "table" {
		fmt.Fprintf(os.Stderr, "There are more rows than the limit of %d.\n", *result.RowLimitApplied)
	}
	return err
}
