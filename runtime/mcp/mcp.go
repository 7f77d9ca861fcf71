// Package mcp gives agents the engine over the Model Context Protocol.
package mcp

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"dosi/ir"
	"dosi/runtime/engine"
)

const workflow = `Answer data questions with these tools, never with SQL of your own.
1. Discover: list_metrics, then list_dimensions with that metric.
2. Preview: compile_sql shows what would run.
3. Run: run_query. If truncated is true, there are more rows.
Never invent a name: an error's candidates and suggested_retry say what to change. If no metric covers the question, say so.`

// Server serves one engine.
type Server struct {
	sdk *sdk.Server
	log *slog.Logger
}

// New registers the tools.
func New(e *engine.Engine, version string, log *slog.Logger) *Server {
	instructions, about := workflow, e.Model().About
	for _, text := range []string{about.Description, about.Instructions} {
		if text != "" {
			instructions += "\n\n" + text
		}
	}
	s := &Server{log: log, sdk: sdk.NewServer(&sdk.Implementation{Name: "dosi", Version: version}, &sdk.ServerOptions{
		Instructions: instructions,
		Capabilities: &sdk.ServerCapabilities{Tools: &sdk.ToolCapabilities{}},
	})}
	for _, t := range tools(e) {
		// The SDK's typed tools would reject string-or-object arguments and pre-empt our errors.
		s.sdk.AddTool(&sdk.Tool{
			Name: t.name, Description: t.description, InputSchema: json.RawMessage(t.schema),
			Annotations: &sdk.ToolAnnotations{ReadOnlyHint: true, IdempotentHint: true, OpenWorldHint: new(false)},
		}, s.handler(t))
	}
	return s
}

// requestContext carries an HTTP request's context past the SDK, which does not cancel a stateless
// call when an older client goes away.
type requestContext struct{}

func (s *Server) handler(t tool) sdk.ToolHandler {
	return func(ctx context.Context, request *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		if caller, ok := ctx.Value(requestContext{}).(context.Context); ok {
			defer context.AfterFunc(caller, cancel)()
		}
		answer, err := s.call(ctx, t, request.Params.Arguments)
		if err != nil {
			answer = engine.JSON(engine.Failure{Error: engine.Diagnose(err)})
		}
		return &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: string(answer)}}, StructuredContent: json.RawMessage(answer), IsError: err != nil}, nil
	}
}

func (s *Server) call(ctx context.Context, t tool, arguments json.RawMessage) (answer []byte, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			s.log.Error("a tool panicked", "tool", t.name, "panic", fmt.Sprint(fault), "stack", string(debug.Stack()))
			err = ir.Errorf(ir.Internal, "the server failed on this request; its log has the details")
		}
	}()
	if len(arguments) == 0 {
		arguments = json.RawMessage("{}")
	}
	return t.call(ctx, arguments)
}

// ServeStdio speaks on standard input and output until the client leaves.
func (s *Server) ServeStdio(ctx context.Context) error { return s.sdk.Run(ctx, &sdk.StdioTransport{}) }

// Handler serves stateless HTTP, so any replica can answer any request. It leaves the checks of Host
// and Origin to the server around it.
func (s *Server) Handler() http.Handler {
	inner := sdk.NewStreamableHTTPHandler(func(*http.Request) *sdk.Server { return s.sdk },
		&sdk.StreamableHTTPOptions{Stateless: true, JSONResponse: true, DisableLocalhostProtection: true, MaxRequestBodyBytes: ir.MaxRequestBytes})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Every answer is plain JSON, so a caller need not offer to read a stream.
		r.Header.Set("Accept", "application/json, text/event-stream")
		inner.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), requestContext{}, r.Context())))
	})
}
