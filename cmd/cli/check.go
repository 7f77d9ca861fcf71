package cli

import (
	"context"
	"fmt"

	"dosi/cmd/render"
	"dosi/compiler/project"
	"dosi/ir"
	"dosi/runtime/engine"
	"dosi/runtime/inspect"
	"dosi/runtime/suite"
)

type checkCommand struct {
	ProjectFlags
	ReportFormat
}

func (c *checkCommand) run(ctx context.Context, out *output) error {
	out.format = c.Format
	ctx, stop := interruptible(ctx)
	defer stop()
	if c.Model == "" && project.Locate("") == "" && c.DB+c.Connection != "" {
		e := engine.OpenDatabase(c.options())
		defer e.Close()
		db, err := e.Database(ctx)
		if err != nil {
			return err
		}
		return out.describe(db, fmt.Sprintf("ok: %s answers, and speaks %s; there is no model to check\n", render.Safe(db.Name), db.Dialect))
	}
	e, err := engine.Open(c.options())
	if err != nil {
		return err
	}
	defer e.Close()
	progress := out.progress("Checking")
	report, err := inspect.Check(ctx, e, progress.Step)
	if progress.Stop(); err != nil {
		return err
	}
	if err = out.describe(report, out.style.Checked(report)); err == nil && !report.Valid {
		return shown{engine.Problems(report.Problems)}
	}
	return err
}

type testCommand struct {
	Paths []string `arg:"" optional:"" name:"path" help:"Files or folders of tests. Default: tests beside the model."`
	ProjectFlags
	ReportFormat
	Update bool `help:"Write what failing tests gave into their files."`
}

func (c *testCommand) run(ctx context.Context, out *output) error {
	out.format = c.Format
	e, err := engine.Open(c.options())
	if err != nil {
		return err
	}
	defer e.Close()
	ctx, stop := interruptible(ctx)
	defer stop()
	progress := out.progress("Testing")
	report, err := suite.Run(ctx, e, c.Paths, c.Update, progress.Step)
	if progress.Stop(); err != nil {
		return err
	}
	if err = out.describe(report, out.style.Tested(report)); err == nil && report.Failed > 0 {
		return shown{ir.Errorf(ir.TestFailed, "a test failed")}
	}
	return err
}
