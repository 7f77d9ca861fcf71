package cli

import (
	"context"
	"log/slog"
	"os"

	"dosi/runtime/engine"
	"dosi/runtime/mcp"
	"dosi/runtime/server"
)

type serveCommand struct {
	ProjectFlags
	Bind            string   `default:"127.0.0.1:8081" placeholder:"HOST:PORT" help:"Where to listen (${default})."`
	MCP             bool     `name:"mcp" help:"Serve MCP at POST /mcp."`
	MCPStdio        bool     `name:"mcp-stdio" help:"Speak MCP on standard input and output instead of HTTP."`
	AuthToken       string   `env:"DOSI_SERVER_TOKEN" placeholder:"TOKEN" help:"A bearer token that every request needs."`
	AllowedHost     []string `placeholder:"NAME" help:"A name that may appear in Host or Origin."`
	AllowConnection []string `placeholder:"NAME" help:"Another connection that a request may pick."`
	Strict          bool     `help:"Refuse a model with any error."`
	PoolSize        int      `default:"8" placeholder:"N" help:"Sessions for each database (${default})."`
}

func (c *serveCommand) run(ctx context.Context, _ *output) error {
	if !c.MCP && !c.MCPStdio {
		return usagef("pass --mcp or --mcp-stdio")
	}
	options := c.options()
	options.PoolSize, options.AllowedConnections = c.PoolSize, append([]string{}, c.AllowConnection...)
	e, err := engine.Open(options)
	if err != nil {
		return err
	}
	defer e.Close()
	report, err := e.Lint(nil, false)
	if err != nil {
		return err
	}
	if c.Strict && !report.Valid {
		return engine.Problems(report.Problems)
	}
	log := slog.New(slog.NewTextHandler(os.Stderr, nil))
	for _, problem := range report.Problems {
		log.Warn(problem.Error(), "code", problem.Code, "severity", problem.Severity)
	}
	log.Info("model compiled", "model", e.Path(), "datasets", report.Datasets, "metrics", report.Metrics, "access", "open")
	ctx, stop := interruptible(ctx)
	defer stop()
	if err := e.Connect(ctx); err != nil {
		return err
	}
	tools := mcp.New(e, version, log)
	if c.MCPStdio {
		log.Info("listening on standard input")
		if err := tools.ServeStdio(ctx); ctx.Err() == nil {
			return err
		}
		return nil
	}
	if err := server.Serve(ctx, server.Options{Bind: c.Bind, Token: c.AuthToken, AllowedHosts: c.AllowedHost, MCP: tools.Handler(), Log: log}); err != nil {
		return usageError{err}
	}
	return nil
}
