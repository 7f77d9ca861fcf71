// Package cli holds the commands. Each is a thin shell over the engine.
package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"syscall"

	"github.com/alecthomas/kong"

	"dosi/cmd/render"
	"dosi/ir"
	"dosi/runtime/engine"
)

const version = "0.1.0"

// Exit statuses.
const (
	exitProblem   = 1
	exitUsage     = 2
	exitWarehouse = 3
)

type command interface {
	run(ctx context.Context, out *output) error
}

type commandInfo struct {
	name, help string
	command    command
}

func commands() []commandInfo {
	return []commandInfo{
		{"compile", "Check the model or, with query flags, print that query's SQL. Needs no database.", &compileCommand{}},
		{"query", "Run a query.", &queryCommand{}},
		{"sql", "Run one SELECT over the model's datasets and metrics.", &sqlCommand{}},
		{"list", "List metrics, dimensions, datasets or a dimension's values.", &listCommand{}},
		{"show", "Describe a metric, a dataset or a field.", &showCommand{}},
		{"attribute", "Say what made a metric change between two time ranges.", &attributeCommand{}},
		{"check", "Say whether the database can be reached, and if not, why.", &checkCommand{}},
		{"serve", "Serve the model over REST and MCP.", &serveCommand{}},
	}
}

// output is where a command writes, and in which format.
type output struct {
	*bufio.Writer
	format string
	// positional writes rows in JSON as arrays.
	positional bool
	// style is for standard output, and errorStyle for standard error.
	style, errorStyle render.Style
}

func (o *output) json(value any) error {
	_, err := o.Write(append(engine.JSON(value), '\n'))
	return err
}

// usageError is a mistake in the command line itself.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// shown is an error that the command has already written.
type shown struct{ error }

func (s shown) Unwrap() error { return s.error }

// ServerMain runs dosi-server.
func ServerMain(args []string) int { return Main(append([]string{"serve", "--mcp"}, args...)) }

// Main runs dosi and returns its exit status.
func Main(args []string) int {
	chosen, err := parse(args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "dosi: %s\nRun dosi --help, or dosi COMMAND --help, for usage.\n", render.Safe(err.Error()))
		return exitUsage
	}
	collectLess(chosen)
	out := &output{Writer: bufio.NewWriterSize(os.Stdout, 64<<10), style: render.For(os.Stdout), errorStyle: render.For(os.Stderr)}
	err = chosen.run(context.Background(), out)
	status := out.report(err)
	if err := out.Flush(); err != nil && status == 0 {
		return out.report(err)
	}
	return status
}

// interruptible lets Ctrl-C stop work in a warehouse. Commands that only compute just die of it.
func interruptible(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// collectLess trades some memory for time: loading a model makes much garbage at once. A server goes
// on using the room. A single command would only pay for touching more fresh pages.
func collectLess(chosen command) {
	percent := 200
	if _, serves := chosen.(*serveCommand); serves {
		percent = 400
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}

// parse gives kong only the command that was named, since it reflects over every flag of all that it has.
func parse(args []string) (command, error) {
	all := commands()
	if len(args) == 0 {
		return nil, errors.New("name a command")
	}
	if args[0] == "help" {
		args = slices.Concat(args[1:], []string{"--help"})
	}
	if named := slices.IndexFunc(all, func(c commandInfo) bool { return c.name == args[0] }); named >= 0 {
		all = all[named : named+1]
	}
	options := []kong.Option{
		kong.Name("dosi"), kong.Description("Define metrics once, in Apache Ossie YAML, and get the right SQL for them."),
		kong.Vars{"version": "dosi " + version}, kong.WithHyphenPrefixedParameters(true), kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	}
	for _, c := range all {
		options = append(options, kong.DynamicCommand(c.name, c.help, "", c.command))
	}
	var root struct {
		Version kong.VersionFlag `help:"Print the version."`
	}
	parser, err := kong.New(&root, options...)
	if err != nil {
		return nil, err
	}
	parsed, err := parser.Parse(args)
	if err != nil {
		return nil, err
	}
	return all[slices.IndexFunc(all, func(c commandInfo) bool { return c.name == parsed.Selected().Name })].command, nil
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
