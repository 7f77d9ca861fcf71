package server

import (
	"bufio"
	"bytes"
	"context"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"dosi/ir"
	"dosi/runtime/api"
	"dosi/runtime/engine"
	"dosi/runtime/mcp"
)

// send makes a request, a POST if it has a body.
func send(ctx context.Context, client *http.Client, url, body string) (int, string) {
	request, _ := http.NewRequestWithContext(ctx, map[bool]string{true: http.MethodGet, false: http.MethodPost}[body == ""], url, strings.NewReader(body))
	request.Header.Set("Content-Type", "application/json")
	response, err := client.Do(request)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	answer, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(answer)
}

func toolCall(name, arguments string) string {
	return `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"` + name + `","arguments":` + arguments + `}}`
}

// replace swaps a file as a deployment does.
func replace(t *testing.T, path, text string) string {
	if err := os.WriteFile(path+".new", []byte(text), 0o600); err != nil {
		t.Error(err)
	}
	if err := os.Rename(path+".new", path); err != nil {
		t.Error(err)
	}
	return path
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("it never happened that " + what)
		}
	}
}

const slowModel = `
datasets:
  - {name: t, source: t, fields: [{name: n, expression: n}]}
  - {name: endless, source: "SELECT hash(range) AS h FROM range(100000000000000)", fields: [{name: h, expression: h}]}
  - {name: absent, source: absent}
metrics: [{name: total, expression: SUM(t.n)}, {name: slow, expression: MAX(h)}, {name: lost, expression: COUNT(absent.*)}]
`

func openSlow(t *testing.T) (*engine.Engine, engine.Options) {
	folder := t.TempDir()
	options := engine.Options{Model: replace(t, filepath.Join(folder, "model.yaml"), slowModel), DB: replace(t, filepath.Join(folder, "seed.sql"), "CREATE TABLE t AS SELECT 1 AS n")}
	e, err := engine.Open(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = e.Close() })
	return e, options
}

func serve(t *testing.T, s *api.Service) func(path, body string) (int, string) {
	server := httptest.NewServer(Handler(s, Options{MCP: true}))
	t.Cleanup(server.Close)
	return func(path, body string) (int, string) {
		return send(t.Context(), server.Client(), server.URL+path, body)
	}
}

func TestRoutesAndBadInput(t *testing.T) {
	e, _ := openSlow(t)
	var audit bytes.Buffer
	ask := serve(t, service(e, api.Options{ExecuteTimeout: time.Second, Audit: slog.New(slog.NewJSONHandler(&audit, nil))}))
	huge, deep := `{"where_sql": "`+strings.Repeat(" ", ir.MaxRequestBytes)+`"}`, strings.Repeat("[", 200_000)
	for _, c := range []struct {
		path, body string
		status     int
		want       string
	}{
		{"/health", "", 200, "ok"},
		{"/ready", "", 200, "ready"},
		{"/openapi.json", "", 200, `"/v1/query/execute":{"post":{"operationId":"run_query"`},
		{"/v1/model", "", 200, `"datasets":3`},
		{"/v1/datasets?name=t", "", 200, `"name":"t.n"`},
		{"/v1/metrics?limit=1&offset=1", "", 200, `{"metrics":[{"name":"slow"`},
		{"/v1/metrics/total", "", 200, `"definition":"SUM(t.n)"`},
		{"/v1/dimensions?metric=total", "", 200, `"total":1`},
		{"/v1/metrics?limit=many", "", 400, "invalid_query"},
		{"/v1/validate", `{"model": "["}`, 200, `"valid":false`},
		{"/v1/query/explain", `{"metrics": ["total"]}`, 200, "Reads t"},
		{"/v1/query/compile", `{"metrics": ["totl"]}`, 400, "unknown_metric"},
		{"/v1/query/attribute", `{"metric": "total", "dimensions": []}`, 400, "from 1 to 16"},
		{"/v1/query/execute", `{"metrics": ["lost"]}`, 502, "missing_table"},
		{"/v1/query/execute", `{"metrics": ["slow"]}`, 504, "timeout"},
		{"/v1/query/execute", huge, 413, "limit_exceeded"},
		{"/v1/query/execute", deep, 400, "cannot be a list"},
		{"/v1/query/execute", `{"params": {"n": ` + deep, 400, "not valid JSON"},
		{"/mcp", huge, 413, ""},
		{"/mcp", deep, 400, ""},
		{"/mcp", `{"jsonrpc":`, 400, ""},
		{"/mcp", toolCall("drop_table", "{}"), 200, `unknown tool`},
		{"/v1/query/execute", `{"metrics": ["total"]}`, 200, `"rows":[{"total":1}]`},
		{"/metrics", "", 200, `dosi_calls_total{operation="run_query",outcome="timeout"} 1`},
	} {
		if status, answer := ask(c.path, c.body); status != c.status || !strings.Contains(answer, c.want) {
			t.Errorf("%s %.40s: got %d %.300s", c.path, c.body, status, answer)
		}
	}
	if last := audit.String()[strings.LastIndex(audit.String(), "{"):]; !strings.Contains(last, `"tool":"run_query"`) || !strings.Contains(last, `"rows":1,`) || strings.Contains(last, `"sql_hash":""`) {
		t.Errorf("the audit line is %s", last)
	}
}

func TestAPanicFailsOneCall(t *testing.T) {
	e, _ := openSlow(t)
	s := service(e, api.Options{})
	s.Engine = nil
	if _, refusal := s.Call(t.Context(), s.Operations[0], api.Caller{}, nil); refusal == nil || refusal.Code != ir.Internal {
		t.Errorf("a call with no engine gives %v", refusal)
	}
}

func TestDisableExecute(t *testing.T) {
	e, _ := openSlow(t)
	ask := serve(t, service(e, api.Options{DisableExecute: true}))
	_, tools := ask("/mcp", `{"jsonrpc":"2.0","id":1,"method":"tools/list"}`)
	if status, _ := ask("/v1/query/execute", `{"metrics": ["total"]}`); status != http.StatusNotFound || strings.Count(tools, "inputSchema") != 7 {
		t.Errorf("got %d and %s", status, tools)
	}
}

func TestAClientThatLeavesFreesItsSlot(t *testing.T) {
	e, _ := openSlow(t)
	server := httptest.NewServer(Handler(service(e, api.Options{MaxExecutions: 1}), Options{MCP: true}))
	defer server.Close()
	inFlight := func(n int) func() bool {
		return func() bool {
			_, metrics := send(t.Context(), server.Client(), server.URL+"/metrics", "")
			return strings.Contains(metrics, fmt.Sprint("\ndosi_executions_in_flight ", n))
		}
	}
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	go send(ctx, server.Client(), server.URL+"/mcp", toolCall("run_query", `{"metrics": ["slow"]}`))
	eventually(t, "the query started", inFlight(1))
	if status, answer := send(t.Context(), server.Client(), server.URL+"/v1/query/execute", `{"metrics": ["total"]}`); status != http.StatusTooManyRequests {
		t.Errorf("got %d %s", status, answer)
	}
	leave()
	eventually(t, "the slot was freed", inFlight(0))
}

func TestReloadingKeepsTheLastGood(t *testing.T) {
	e, files := openSlow(t)
	ask := serve(t, service(e, api.Options{}))
	gives := func(total string) func() bool {
		return func() bool {
			_, answer := ask("/v1/query/execute", `{"metrics": ["total"]}`)
			return strings.Contains(answer, `"rows":[{"total":`+total+`}]`)
		}
	}
	logged, log := io.Pipe()
	defer logged.Close()
	lines := bufio.NewScanner(logged)
	e.Watch(t.Context(), 10*time.Millisecond, slog.New(slog.NewTextHandler(log, nil)))
	eventually(t, "it answered", gives("1"))
	for _, step := range []struct{ path, text, logs, total string }{
		{files.Model, strings.Replace(slowModel, "SUM(t.n)", "SUM(t.n) * 2", 1), "model reloaded", "2"},
		{files.Model, strings.Replace(slowModel, "SUM(t.n)", "SUM(t.n) *", 1), "the last good one stays", "2"},
		{files.DB, "CREATE TABLE t AS SELECT 50 AS n", "database reloaded", "100"},
		{files.DB, "CREATE TABL", "the last good one stays", "100"},
	} {
		replace(t, step.path, step.text)
		if lines.Scan(); !strings.Contains(lines.Text(), step.logs) || !gives(step.total)() {
			t.Fatalf("%+v: it logged %s", step, lines.Text())
		}
	}
}

func TestHTTPSASlowClientAndDraining(t *testing.T) {
	t.Parallel()
	// httptest's certificate is for loopback, and its client trusts it.
	donor := httptest.NewTLSServer(nil)
	defer donor.Close()
	key, _ := x509.MarshalPKCS8PrivateKey(donor.TLS.Certificates[0].PrivateKey)
	both := replace(t, filepath.Join(t.TempDir(), "both.pem"), string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: donor.Certificate().Raw}))+
		string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	options := Options{Bind: "127.0.0.1:0", TLSCert: both, TLSKey: both}
	e, _ := openSlow(t)
	listener, err := Listen(t.Context(), service(e, api.Options{}), options)
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	stopped, url := make(chan error, 1), "https://"+listener.Addr().String()
	go func() {
		stopped <- Serve(ctx, listener, service(e, api.Options{ExecuteTimeout: 2 * time.Second}), options)
	}()

	silent, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	_ = silent.SetReadDeadline(time.Now().Add(3 * clientPatience))
	if _, err := io.ReadAll(silent); err != nil {
		t.Errorf("a client that sends nothing was not dropped: %v", err)
	}

	inHand := make(chan int)
	go func() {
		status, _ := send(t.Context(), donor.Client(), url+"/v1/query/execute", `{"metrics": ["slow"]}`)
		inHand <- status
	}()
	eventually(t, "the query started", func() bool {
		_, metrics := send(t.Context(), donor.Client(), url+"/metrics", "")
		return strings.Contains(metrics, "\ndosi_executions_in_flight 1")
	})
	stop()
	if status, err := <-inHand, <-stopped; status != http.StatusGatewayTimeout || err != nil {
		t.Errorf("the request in hand got %d, and the server ended with %v", status, err)
	}
}

func TestStdioOutlivesBadLines(t *testing.T) {
	e, _ := openSlow(t)
	in, requests := io.Pipe()
	answers, out := io.Pipe()
	defer requests.Close()
	go mcp.New(service(e, api.Options{})).ServeStream(t.Context(), "", in, out) //nolint:errcheck // Its answers are checked.
	lines := bufio.NewScanner(answers)
	for _, step := range [][2]string{
		{"{not json", "not one JSON-RPC message"},
		{strings.Repeat("[", 2*ir.MaxRequestBytes), "larger than"},
		{`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"t","version":"1"}}}`, "list_metrics"},
		{toolCall("run_query", `{"metrics": ["total"]}`), `"rows":[{"total":1}]`},
	} {
		go fmt.Fprintln(requests, step[0]) // A lost line shows as a wrong answer.
		if lines.Scan(); !strings.Contains(lines.Text(), step[1]) {
			t.Fatalf("%.40s: got %s", step[0], lines.Text())
		}
	}
}

func TestListingsStaySmall(t *testing.T) {
	var model strings.Builder
	model.WriteString("datasets:\n- name: t\n  source: t\n  fields:\n")
	for i := range 5000 {
		fmt.Fprintf(&model, "  - {name: f%d, expression: c, description: %s}\n", i, strings.Repeat("长", i%400))
	}
	model.WriteString("metrics:\n")
	for i := range 5000 {
		fmt.Fprintf(&model, "- {name: m%d, expression: SUM(f%[1]d), description: %s}\n", i, strings.Repeat("word ", i%200))
	}
	call := dial(t, start(t, replace(t, filepath.Join(t.TempDir(), "model.yaml"), model.String()), Options{}), nil).call
	for _, c := range [][2]string{{"list_metrics", `{"limit": 5000}`}, {"list_metrics", `{"search": "word"}`}, {"list_dimensions", `{"offset": 300}`}, {"list_datasets", `{"name": "t"}`}} {
		if answer, _ := call(c[0], c[1]); len(answer) >= 16_000 || !strings.Contains(answer, "next_offset") {
			t.Errorf("%s gives %d bytes: %.200s", c, len(answer), answer)
		}
	}
}
