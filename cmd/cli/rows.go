package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"

	"dosi/cmd/render"
	"dosi/runtime/engine"
)

// RowFormat holds the flags of the commands that print rows.
type RowFormat struct {
	Format string `enum:"table,json,csv,markdown,parquet" default:"table" help:"table, json, csv, markdown or parquet."`
	OutputFlag
}

// write gives fill the sink of the format.
func (f RowFormat) write(out *output, fill func(*output, engine.Sink) error) error {
	if f.Format == "parquet" && f.Output == "" {
		return usagef("--format parquet needs --output FILE")
	}
	return f.redirect(out, func(out *output) error {
		switch {
		case f.Format == "json":
			return fill(out, &engine.JSONSink{Out: out, Positional: out.positional})
		case f.Format == "csv":
			return fill(out, out.style.CSV(out))
		case f.Format == "markdown":
			return fill(out, render.Markdown(out))
		case f.Format == "parquet":
			sink := &render.Parquet{Out: out}
			defer sink.Close()
			return fill(out, sink)
		case out.charted > 0:
			return fill(out, out.style.Chart(out, out.charted))
		}
		return fill(out, out.style.Table(out))
	})
}

// rows prints what a query gives, as it comes.
func (f RowFormat) rows(ctx context.Context, out *output, e *engine.Engine, run func(context.Context, engine.Sink) error) error {
	defer e.Close()
	ctx, stop := interruptible(ctx)
	defer stop()
	if err := f.spare(e); err != nil {
		return err
	}
	return f.write(out, func(out *output, sink engine.Sink) error {
		progress := out.progress("Running the query")
		batches := &overlapped{Sink: attended{sink, out, progress}}
		err := cmp.Or(run(ctx, batches), batches.drain())
		progress.Stop()
		switch json, isJSON := sink.(*engine.JSONSink); {
		case isJSON && err == nil:
			return out.WriteByte('\n')
		case isJSON && f.Output == "" && json.Abort(err):
			return shown{err}
		}
		return err
	})
}

// attended tells on standard error that a query is slow, and what the formats other than JSON have no place for.
type attended struct {
	engine.Sink
	out      *output
	progress *render.Progress
}

func (s attended) Begin(result *engine.Result) error {
	s.progress.Stop()
	return s.Sink.Begin(result)
}

func (s attended) End(result *engine.Result) error {
	if err := s.Sink.End(result); err != nil || s.out.format == "json" {
		return err
	}
	err := s.out.Flush()
	if s.out.warn(result.Warnings); result.Truncated && s.out.format == "table" {
		fmt.Fprintf(os.Stderr, "There are more rows than the limit of %d.\n", *result.RowLimitApplied)
	}
	return err
}
