// Package cli holds the commands. Each is a thin shell over the engine.
package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"dosi/cmd/render"
	"dosi/compiler/syntax"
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
	examples   []string
}

func commands() []commandInfo {
	return []commandInfo{
		{"init", "Write an example project, or draft a model from a database.", &initCommand{}, []string{"--example orders demo", "--db seed.sql draft"}},
		{"compile", "Check the model or, with query flags, print that query's SQL. Needs no database.", &compileCommand{},
			[]string{"--dialect duckdb,postgres --strict", "--metrics revenue --group-by region --explain"}},
		{"query", "Run a query.", &queryCommand{}, []string{`--metrics revenue --group-by region --where "status = 'completed'" --order -revenue`,
			"--metrics revenue --group-by metric_time:month --chart", "--metrics revenue --group-by status --format parquet --output revenue.parquet"}},
		{"sql", "Run one SELECT over the model's datasets and metrics.", &sqlCommand{}, []string{`"SELECT status, MEASURE(revenue) FROM orders GROUP BY 1"`}},
		{"list", "List metrics, dimensions, datasets or a dimension's values.", &listCommand{}, []string{"dimensions --metric revenue", "values status"}},
		{"show", "Describe a metric, a dataset or a field.", &showCommand{}, []string{"revenue"}},
		{"attribute", "Say what made a metric change between two time ranges.", &attributeCommand{},
			[]string{"--metric revenue --dimensions region --baseline 2024-01-01..2024-02-01 --current 2024-02-01..2024-03-01"}},
		{"check", "Test the model against the database: names, types, keys and periods.", &checkCommand{}, []string{"--db seed.sql"}},
		{"test", "Run the project's queries, and compare their rows with those expected.", &testCommand{}, []string{"tests --update"}},
		{"diff", "Say which metrics changed meaning between two versions of a model.", &diffCommand{}, []string{"demo . --format markdown --fail-on-breaking"}},
		{"lineage", "Trace tables to datasets to metrics.", &lineageCommand{}, []string{"revenue", "--format html --output catalogue.html"}},
		{"serve", "Serve the model over REST and MCP.", &serveCommand{}, []string{"--mcp-stdio"}},
		{"schema", "Print a JSON Schema, for editors.", &schemaCommand{}, []string{"model --output model.schema.json"}},
		{"completion", "Print the script that makes a shell complete commands, flags and metrics.", &completionCommand{}, []string{"bash"}},
	}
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
	go syntax.Prepare()
	chosen, err := parse(args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "dosi: %s\nRun dosi --help, or dosi COMMAND --help, for usage.\n", render.Safe(err.Error()))
		return exitUsage
	}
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
	parser, err := newParser(all)
	if err != nil {
		return nil, err
	}
	parsed, err := parser.Parse(args)
	if err != nil {
		return nil, err
	}
	return all[slices.IndexFunc(all, func(c commandInfo) bool { return c.name == parsed.Selected().Name })].command, nil
}

func newParser(all []commandInfo) (*kong.Kong, error) {
	options := []kong.Option{
		kong.Name("dosi"), kong.Description("Define metrics once, in Apache Ossie YAML, and get the right SQL for them."),
		kong.Vars{"version": "dosi " + version}, kong.WithHyphenPrefixedParameters(true), kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Help(func(options kong.HelpOptions, ctx *kong.Context) error {
			examples := "To start:\n  dosi init --example orders\n  dosi query --metrics revenue --group-by region"
			if len(all) == 1 {
				start := "\n  dosi " + all[0].name + " "
				examples = "Examples, in the folder of dosi init --example orders:" + start + strings.Join(all[0].examples, start)
			}
			err := kong.DefaultHelpPrinter(options, ctx)
			fmt.Fprintf(ctx.Stdout, "\n%s\n", examples)
			return err
		}),
	}
	for _, c := range all {
		options = append(options, kong.DynamicCommand(c.name, c.help, "", c.command))
	}
	var root struct {
		Version kong.VersionFlag `help:"Print the version."`
	}
	return kong.New(&root, options...)
}
