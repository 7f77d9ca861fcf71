package cli

import (
	"context"

	"dosi/cmd/render"
	"dosi/compiler/diff"
	"dosi/ir"
	"dosi/runtime/engine"
)

type diffCommand struct {
	Old            string `arg:"" help:"A model's file, folder or dosi.yaml, as it was."`
	New            string `arg:"" help:"The same, as it is."`
	ModelName      string `placeholder:"NAME" help:"Which model, where a file holds several."`
	FailOnBreaking bool   `help:"Exit with 1 if anything changed meaning, broke or went away."`
	Format         string `enum:"table,json,markdown" default:"table" help:"table, json or markdown."`
}

func (c *diffCommand) run(_ context.Context, out *output) error {
	out.format = c.Format
	var sides []diff.Side
	for _, path := range []string{c.Old, c.New} {
		e, err := engine.Open(engine.Options{Model: path, ModelName: c.ModelName})
		if err != nil {
			return err
		}
		sides = append(sides, diff.Side{Models: e.Variants(), Calendar: e.Project().Calendar})
	}
	report, write := diff.Compare(sides[0], sides[1]), out.style.Changes
	if c.Format == "markdown" {
		write = render.ChangesMarkdown
	}
	err := out.describe(report, write(report))
	if err == nil && report.Breaking && c.FailOnBreaking {
		return shown{ir.Errorf(ir.BreakingChange, "a change is breaking")}
	}
	return err
}
