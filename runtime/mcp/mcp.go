// Package mcp gives agents the service's operations as tools of the Model Context Protocol.
package mcp

import (
	"context"
	"encoding/json/jsontext"
	"net/http"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"dosi/ir"
	"dosi/runtime/api"
)

// Server serves one service.
type Server struct {
	sdk     *sdk.Server
	service *api.Service
	// local is who calls on a stream, where a request carries no credentials.
	local api.Caller
}

// New registers the tools and, with the cubes toolset, the prompt and the resources.
func New(service *api.Service) *Server {
	s, capabilities := &Server{service: service}, &sdk.ServerCapabilities{Tools: &sdk.ToolCapabilities{}}
	withCubes := service.Tool("query_cube") != nil
	if withCubes {
		capabilities.Prompts, capabilities.Resources = &sdk.PromptCapabilities{}, &sdk.ResourceCapabilities{}
	}
	s.sdk = sdk.NewServer(&sdk.Implementation{Name: "dosi", Version: service.Version}, &sdk.ServerOptions{
		Instructions: instructions(service), Capabilities: capabilities,
		// What a token protects must not reach a shared cache.
		SetCacheable: func(_ context.Context, _ sdk.Request, c *sdk.Cacheable) { c.CacheScope = "private" },
	})
	s.sdk.AddReceivingMiddleware(completeResults)
	for _, op := range service.Operations {
		if op.Schema != "" {
			// The SDK's typed tools would reject string-or-object arguments and pre-empt our errors.
			s.sdk.AddTool(&sdk.Tool{Name: op.Name, Description: op.Description, InputSchema: jsontext.Value(op.Schema),
				Annotations: &sdk.ToolAnnotations{ReadOnlyHint: !op.Writes, OpenWorldHint: new(false)}}, s.tool(op))
		}
	}
	if withCubes {
		s.addPrompt()
		s.addResources()
	}
	return s
}

// httpRequest carries the request past the SDK, which does not cancel a stateless call when an older
// client goes away.
type httpRequest struct{}

func (s *Server) call(ctx context.Context, op *api.Operation, arguments []byte) ([]byte, *ir.Diagnostic) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	caller := s.local
	if request, ok := ctx.Value(httpRequest{}).(*http.Request); ok {
		defer context.AfterFunc(request.Context(), cancel)()
		caller = api.CallerOf(request)
	}
	return s.service.Call(ctx, op, caller, arguments)
}

func (s *Server) tool(op *api.Operation) sdk.ToolHandler {
	return func(ctx context.Context, call *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		answer, refusal := s.call(ctx, op, call.Params.Arguments)
		return &sdk.CallToolResult{StructuredContent: jsontext.Value(answer), IsError: refusal != nil}, nil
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
