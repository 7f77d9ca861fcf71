package cli

import (
	"context"

	"dosi/cmd/schemas"
)

type schemaCommand struct {
	Of string `arg:"" optional:"" enum:"model,project,tests" default:"model" help:"model, project (dosi.yaml) or tests."`
	OutputFlag
}

func (c *schemaCommand) run(_ context.Context, out *output) error {
	return c.redirect(out, func(out *output) error {
		schema, err := schemas.Files.ReadFile(c.Of + ".json")
		if err == nil {
			_, err = out.Write(schema)
		}
		return err
	})
}
