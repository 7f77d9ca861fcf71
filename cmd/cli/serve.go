package cli

import (
	"cmp"
	"context"
	"log/slog"
	"os"
	"time"

	"dosi/runtime/access"
	"dosi/runtime/api"
	"dosi/runtime/engine"
	"dosi/runtime/heap"
	"dosi/runtime/mcp"
	"dosi/runtime/server"
)

type serveCommand struct {
	ProjectFlags
	Bind                    string   `default:"127.0.0.1:8081" placeholder:"HOST:PORT" help:"Where to listen (${default})."`
	MCP                     bool     `name:"mcp" help:"Also serve MCP at POST /mcp."`
	MCPStdio                bool     `name:"mcp-stdio" help:"Speak MCP on standard input and output instead of HTTP."`
	Toolset                 string   `enum:",metrics,cubes,all" default:"" placeholder:"NAME" help:"metrics, cubes or all. Default: cubes for a Wren project, else metrics."`
	AllowWrite              bool     `help:"Offer store_query, which writes to the knowledge folder."`
	As                      string   `placeholder:"NAME" help:"The principal that an --mcp-stdio server answers as."`
	AuthToken               string   `env:"DOSI_SERVER_TOKEN" placeholder:"TOKEN" help:"A bearer token that every request needs."`
	AllowedHost             []string `placeholder:"NAME" help:"A name that may appear in Host or Origin."`
	AllowConnection         []string `placeholder:"NAME" help:"Another connection that a request may pick."`
	TLSCert                 string   `name:"tls-cert" and:"tls" placeholder:"FILE" help:"Serve HTTPS with this certificate."`
	TLSKey                  string   `name:"tls-key" and:"tls" placeholder:"FILE" help:"The certificate's key."`
	AuditLog                string   `placeholder:"FILE" help:"Append a line of JSON for each call here. Default: the log."`
	Strict                  bool     `help:"Refuse a model with any error."`
	DisableExecute          bool     `help:"Never touch a database."`
	MaxConcurrentExecutions int      `default:"16" placeholder:"N" help:"Queries that may run at once (${default})."`
	ExecuteTimeoutSecs      float64  `default:"60" placeholder:"N" help:"When to stop a query (${default})."`
	PoolSize                int      `default:"8" placeholder:"N" help:"Sessions for each database (${default})."`
}

func (c *serveCommand) run(ctx context.Context, _ *output) error {
	if c.MaxConcurrentExecutions < 1 || c.PoolSize < 1 || c.ExecuteTimeoutSecs <= 0 {
		return usagef("--max-concurrent-executions, --execute-timeout-secs and --pool-size must be above 0")
	}
	if c.As != "" && !c.MCPStdio {
		return usagef("--as goes with --mcp-stdio; over HTTP each request names its caller")
	}
	heap.Serve()
	log := slog.New(slog.NewTextHandler(os.Stderr, nil))
	audit := log
	if c.AuditLog != "" {
		file, err := os.OpenFile(c.AuditLog, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
		if err != nil {
			return usageError{err}
		}
		defer file.Close()
		audit = slog.New(slog.NewJSONHandler(file, nil))
	}
	ctx, stop := interruptible(ctx)
	defer stop()
	e, err := c.open(ctx, log)
	if err != nil {
		return err
	}
	defer e.Close()
	e.Watch(ctx, 500*time.Millisecond, log)
	service := api.New(e, api.Options{Version: version, Toolset: c.Toolset, AllowWrite: c.AllowWrite, DisableExecute: c.DisableExecute, MaxExecutions: c.MaxConcurrentExecutions,
		ExecuteTimeout: time.Duration(c.ExecuteTimeoutSecs * float64(time.Second)), Log: log, Audit: audit})
	switch {
	case service.Toolset == "metrics" && e.NeedsCube():
		return usagef("the metrics toolset names no cube, so it is off in the access mode api")
	case service.Toolset == "metrics" && c.AllowWrite:
		return usagef("--allow-write needs --toolset cubes or all")
	}
	if c.MCPStdio {
		if _, err := e.As(ctx, access.Credentials{Principal: c.As}); err != nil {
			return usagef("%v; --as names the principal that the server answers as", err)
		}
		log.Info("listening on standard input")
		if err := mcp.New(service).ServeStream(ctx, c.As, os.Stdin, os.Stdout); ctx.Err() == nil {
			return err
		}
		return nil
	}
	options := server.Options{Bind: c.Bind, Token: c.AuthToken, AllowedHosts: c.AllowedHost, TLSCert: c.TLSCert, TLSKey: c.TLSKey, MCP: c.MCP}
	listener, err := server.Listen(ctx, service, options)
	if err != nil {
		return usageError{err}
	}
	return server.Serve(ctx, listener, service, options)
}

func (c *serveCommand) open(ctx context.Context, log *slog.Logger) (*engine.Engine, error) {
	options := c.options()
	options.PoolSize, options.AllowedConnections = c.PoolSize, append([]string{}, c.AllowConnection...)
	e, err := engine.Open(options)
	if err != nil {
		return nil, err
	}
	report, err := e.Lint(nil, false)
	if err != nil {
		return nil, err
	}
	if c.Strict && !report.Valid {
		return nil, engine.Problems(report.Problems)
	}
	for _, problem := range report.Problems {
		log.Warn(problem.Error(), "code", problem.Code, "severity", problem.Severity)
	}
	mode := "open"
	if c.AuthToken != "" && !c.MCPStdio {
		mode = "token"
	}
	log.Info("model compiled", "model", e.Path(), "datasets", report.Datasets, "metrics", report.Metrics, "access", cmp.Or(e.Gate().Mode(), mode))
	if c.DisableExecute || !e.HasDatabase() {
		return e, nil
	}
	return e, e.Connect(ctx)
}
