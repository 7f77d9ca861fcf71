package cli

import (
	"context"
	"fmt"

	"dosi/cmd/render"
	"dosi/runtime/engine"
)

type checkCommand struct {
	ProjectFlags
	Format string `enum:"table,json" default:"table" help:"table or json."`
}

func (c *checkCommand) run(ctx context.Context, out *output) error {
	out.format = c.Format
	ctx, stop := interruptible(ctx)
	defer stop()
	reached, err := engine.CheckConnection(ctx, c.options())
	if err != nil {
		return err
	}
	return out.describe(reached, fmt.Sprintf("ok: %s answers, and speaks %s\n", render.Safe(reached.Database), reached.Dialect))
}
