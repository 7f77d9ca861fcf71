package cli

import (
	"context"

	"dosi/runtime/engine"
)

type queryCommand struct {
	CallerFlags
	QueryFlags `group:"Query"`
	RowFormat
	Chart   bool   `help:"Draw the metrics: as lines if a key is a time, and else as bars."`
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
	if c.Chart {
		if out.charted = len(query.Metrics); out.charted == 0 || c.Format != "table" {
			return usagef("--chart needs metrics, and goes with no --format")
		}
	}
	e, err := c.open(ctx)
	if err != nil {
		return err
	}
	return c.rows(ctx, out, e, func(ctx context.Context, sink engine.Sink) error { return e.Run(ctx, query, engine.RowCap{}, sink) })
}
