package cli

import (
	"context"

	"dosi/cmd/render"
	"dosi/compiler/lineage"
	"dosi/runtime/engine"
)

type lineageCommand struct {
	Name string `arg:"" optional:"" help:"Keep to what feeds this metric, dataset or table, and what it feeds."`
	ProjectFlags
	Format string `enum:"mermaid,json,html" default:"mermaid" help:"mermaid, json or html."`
	OutputFlag
}

func (c *lineageCommand) run(_ context.Context, out *output) error {
	out.format = c.Format
	e, err := engine.Open(c.options())
	if err == nil {
		err = c.spare(e)
	}
	if err != nil {
		return err
	}
	graph := lineage.Of(e.Model())
	if c.Name != "" {
		if graph, err = graph.Around(c.Name); err != nil {
			return err
		}
	}
	return c.redirect(out, func(out *output) error {
		if c.Format == "html" {
			return out.describe(graph, render.Catalogue(graph))
		}
		return out.describe(graph, render.Mermaid(graph))
	})
}
