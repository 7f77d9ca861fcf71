// Package mcp gives agents the service's operations as tools of the Model Context Protocol.
package mcp

import (
	"context"
	"encoding/json"
	"net/http"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"dosi/ir"
	"dosi/runtime/api"
)

// Server serves one service.
type Server struct{ sdk *sdk.Server }

func instructions(s *api.Service) string {
	text := "Answer data questions with these tools, never with SQL of your own.\n" +
		"1. Discover: list_metrics, then list_dimensions with that metric.\n2. Preview: compile_sql shows the SQL.\n"
	if !s.DisableExecute {
		text += "3. Run: run_query. If truncated is true, there are more rows. To see why a number moved, use attribute_metric.\n"
	}
	text += "Never invent a name: an error's candidates and suggested_retry say what to change. If no metric covers the question, say so."
	about := s.Engine.Model().About
	for _, more := range []string{about.Description, about.Instructions} {
		if more != "" {
			text += "\n\n" + more
		}
	}
	return text
}

// New registers the tools.
func New(s *api.Service) *Server {
	server := sdk.NewServer(&sdk.Implementation{Name: "dosi", Version: s.Version}, &sdk.ServerOptions{
		Instructions: instructions(s), Capabilities: &sdk.ServerCapabilities{Tools: &sdk.ToolCapabilities{}},
		// What a token protects must not reach a shared cache.
		SetCacheable: func(_ context.Context, _ sdk.Request, c *sdk.Cacheable) { c.CacheScope = "private" },
	})
	for _, op := range s.Operations {
		if op.Schema != "" {
			// The SDK's typed tools would reject string-or-object arguments and pre-empt our errors.
			server.AddTool(&sdk.Tool{Name: op.Name, Description: op.Description, InputSchema: json.RawMessage(op.Schema),
				Annotations: &sdk.ToolAnnotations{ReadOnlyHint: true, OpenWorldHint: new(false)}}, handler(s, op))
		}
	}
	return &Server{server}
}

// httpRequest carries the request past the SDK, which does not cancel a stateless call when an older
// client goes away.
type httpRequest struct{}

func handler(s *api.Service, op *api.Operation) sdk.ToolHandler {
	return func(ctx context.Context, call *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		caller := "stdio"
		if request, ok := ctx.Value(httpRequest{}).(*http.Request); ok {
			defer context.AfterFunc(request.Context(), cancel)()
			caller = request.RemoteAddr
		}
		answer, refusal := s.Call(ctx, op, caller, call.Params.Arguments)
		return &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: string(answer)}}, StructuredContent: json.RawMessage(answer), IsError: refusal != nil}, nil
	}
}

// Handler serves stateless HTTP, so any replica can answer any request. It leaves the checks of Host
// and Origin to the server around it.
func (s *Server) Handler() http.Handler {
	inner := sdk.NewStreamableHTTPHandler(func(*http.Request) *sdk.Server { return s.sdk },
		&sdk.StreamableHTTPOptions{Stateless: true, JSONResponse: true, DisableLocalhostProtection: true, MaxRequestBodyBytes: ir.MaxRequestBytes})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Every answer is plain JSON, so a caller need not offer to read a stream.
		r.Header.Set("Accept", "application/json, text/event-stream")
		inner.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), httpRequest{}, r)))
	})
}
