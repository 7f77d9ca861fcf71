package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"

	"github.com/google/renameio/v2"

	"dosi/cmd/render"
	"dosi/ir"
	"dosi/runtime/engine"
)

// output is where a command writes, and in which format.
type output struct {
	*bufio.Writer
	format string
	// positional writes rows in JSON as arrays.
	positional bool
	// charted is how many metrics to draw, in place of a table.
	charted int
	// style is for standard output, and errorStyle for standard error.
	style, errorStyle render.Style
}

func (o *output) json(value any) error {
	_, err := o.Write(append(engine.JSON(value), '\n'))
	return err
}

func (o *output) describe(detail any, text string) error {
	if o.format == "json" {
		return o.json(detail)
	}
	_, err := fmt.Fprint(o, text)
	return err
}

func (o *output) progress(doing string) *render.Progress {
	return o.errorStyle.Progress(os.Stderr, doing)
}

// OutputFlag sends what a command makes to a file.
type OutputFlag struct {
	Output string `short:"o" placeholder:"FILE" help:"Write here, and only if all goes well."`
}

// spare refuses to write over what the engine reads.
func (f OutputFlag) spare(e *engine.Engine) error {
	if f.Output != "" && e.Reads(f.Output) {
		return cannotWrite(f.Output, errors.New("it is the model or a part of the database"))
	}
	return nil
}

func (f OutputFlag) redirect(out *output, write func(*output) error) error {
	if f.Output == "" {
		return write(out)
	}
	if info, err := os.Lstat(f.Output); err == nil && !info.Mode().IsRegular() {
		return cannotWrite(f.Output, errors.New("it is not a plain file"))
	}
	file, err := renameio.NewPendingFile(f.Output, renameio.WithPermissions(0o666), renameio.WithExistingPermissions())
	if err != nil {
		return cannotWrite(f.Output, err)
	}
	defer func() { _ = file.Cleanup() }()
	redirected := *out
	redirected.Writer, redirected.style = bufio.NewWriterSize(file, out.Size()), render.Style{}
	if err := write(&redirected); err != nil {
		return err
	}
	if err = redirected.Flush(); err == nil {
		err = file.CloseAtomicallyReplace()
	}
	return cannotWrite(f.Output, err)
}

func cannotWrite(path string, err error) error {
	if cause, ok := errors.AsType[*os.PathError](err); ok {
		err = cause.Err
	} else if err == nil {
		return nil
	}
	return usagef("cannot write %s: %v", path, err)
}

// report shows an error and returns its exit status.
func (o *output) report(err error) int {
	if err == nil {
		return 0
	}
	if _, ok := errors.AsType[usageError](err); ok {
		fmt.Fprintln(os.Stderr, "dosi:", render.Safe(err.Error()))
		return exitUsage
	}
	d := engine.Diagnose(err)
	problems, isProblems := errors.AsType[engine.Problems](err)
	switch _, isShown := errors.AsType[shown](err); {
	case isShown:
	case o.format == "json":
		_ = o.json(engine.Failure{Error: d}) // The exit status says that it failed.
	case isProblems:
		fmt.Fprint(os.Stderr, o.errorStyle.Problems(problems))
	default:
		fmt.Fprint(os.Stderr, o.errorStyle.Problems([]*ir.Diagnostic{d}))
	}
	if d.Code.Stage() == ir.InWarehouse {
		return exitWarehouse
	}
	return exitProblem
}

func (o *output) warn(warnings []ir.Warning) {
	for _, w := range warnings {
		fmt.Fprint(os.Stderr, o.errorStyle.Problems([]*ir.Diagnostic{{Severity: ir.SeverityWarning, Code: w.Code, Message: w.Message}}))
	}
}
