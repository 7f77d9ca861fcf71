package server

import (
	"cmp"
	"encoding/json"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"dosi/runtime/api"
	"dosi/runtime/engine"
)

func service(e *engine.Engine, options api.Options) *api.Service {
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	options.Audit, options.MaxExecutions, options.ExecuteTimeout = cmp.Or(options.Audit, options.Log), cmp.Or(options.MaxExecutions, 16), cmp.Or(options.ExecuteTimeout, time.Minute)
	return api.New(e, options)
}

func serveProject(t testing.TB, project engine.Options, limits api.Options, options Options) (*httptest.Server, *api.Service) {
	t.Helper()
	e, err := engine.Open(project)
	if err != nil {
		t.Fatal(err)
	}
	options.MCP = true
	s := service(e, limits)
	server := httptest.NewServer(Handler(s, options))
	t.Cleanup(func() {
		server.Close()
		_ = e.Close()
	})
	return server, s
}

func start(t *testing.T, model string, options Options) *httptest.Server {
	t.Helper()
	server, _ := serveProject(t, engine.Options{Model: model}, api.Options{}, options)
	return server
}

// headers adds itself to every request.
type headers http.Header

func bearer(token string) headers { return headers{"Authorization": {"Bearer " + token}} }

func (h headers) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	maps.Copy(r.Header, h)
	return http.DefaultTransport.RoundTrip(r)
}

// client is the SDK's own, and plain HTTP with the same headers.
type client struct {
	*sdk.ClientSession
	t    *testing.T
	url  string
	http *http.Client
}

func dial(t *testing.T, server *httptest.Server, with headers) *client {
	t.Helper()
	c := &client{t: t, url: server.URL, http: &http.Client{Transport: with}}
	var err error
	if c.ClientSession, err = sdk.NewClient(&sdk.Implementation{Name: "test"}, nil).Connect(t.Context(), &sdk.StreamableClientTransport{Endpoint: server.URL + "/mcp", HTTPClient: c.http}, nil); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = c.Close() })
	return c
}

func (c *client) call(tool, arguments string) (answer string, failed bool) {
	c.t.Helper()
	result, err := c.CallTool(c.t.Context(), &sdk.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)})
	if err != nil || result.StructuredContent == nil {
		c.t.Fatalf("%s: %v", tool, err)
	}
	return result.Content[0].(*sdk.TextContent).Text, result.IsError
}

// route calls a route such as "POST /v1/query/execute".
func (c *client) route(route, body string) (int, string) {
	method, path, _ := strings.Cut(route, " ")
	request, _ := http.NewRequestWithContext(c.t.Context(), method, c.url+path, strings.NewReader(body))
	response, err := c.http.Do(request)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	answer, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(answer)
}

func (c *client) tools() (names []string) {
	for tool, err := range c.Tools(c.t.Context(), nil) {
		if err != nil {
			c.t.Fatal(err)
		}
		names = append(names, tool.Name)
	}
	return names
}

// resource is a resource's text, or its error's.
func (c *client) resource(uri string) string {
	result, err := c.ReadResource(c.t.Context(), &sdk.ReadResourceParams{URI: uri})
	if err != nil {
		return err.Error()
	}
	return result.Contents[0].Text
}

// step is a call with a part of its answer.
type step struct {
	tool, arguments, want string
	fails                 bool
}

func (c *client) expect(steps []step) {
	c.t.Helper()
	for _, s := range steps {
		if got, failed := c.call(s.tool, s.arguments); !strings.Contains(got, s.want) || failed != s.fails {
			c.t.Errorf("%s %s:\n got %.900s\nwant %s", s.tool, s.arguments, got, s.want)
		}
	}
}
