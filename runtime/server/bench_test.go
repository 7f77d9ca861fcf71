package server

import (
	"bufio"
	"bytes"
	"context"
	"database/sql"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"dosi/ir"
	"dosi/runtime/api"
	"dosi/runtime/engine"
	"dosi/runtime/heap"
)

// poster sends one request again and again on a connection of its own. It is lighter than
// http.Client, which matters as it shares the server's cores.
func poster(b *testing.B, server *httptest.Server, path, body, want string) func() {
	connection, err := new(net.Dialer).DialContext(b.Context(), "tcp", server.Listener.Addr().String())
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = connection.Close() })
	request := fmt.Appendf(nil, "POST %s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer secret\r\nContent-Type: application/json\r\nAccept: application/json, text/event-stream\r\nContent-Length: %d\r\n\r\n%s", path, len(body), body)
	reader, answer := bufio.NewReader(connection), new(bytes.Buffer)
	return func() {
		_, _ = connection.Write(request) // Reading fails too.
		response, err := http.ReadResponse(reader, nil)
		if err != nil {
			b.Fatal(err)
		}
		defer response.Body.Close()
		answer.Reset()
		if _, err := answer.ReadFrom(response.Body); err != nil || !bytes.Contains(answer.Bytes(), []byte(want)) {
			b.Fatalf("%v: %.300s", err, answer)
		}
	}
}

func serveAudited(b *testing.B, project engine.Options) (*httptest.Server, *api.Service) {
	heap.Serve()
	return serveProject(b, project, api.Options{Audit: slog.New(slog.NewTextHandler(io.Discard, nil))}, Options{})
}

const smallQuery = `{"metrics": ["revenue"], "group_by": ["orders.status"]}`

func BenchmarkCompileRate(b *testing.B) {
	dosi, _ := serveAudited(b, engine.Options{Model: "../../examples/orders"})
	bare := sdk.NewServer(&sdk.Implementation{Name: "bare"}, nil)
	bare.AddTool(&sdk.Tool{Name: "compile_sql", InputSchema: map[string]string{"type": "object"}}, func(context.Context, *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		return &sdk.CallToolResult{Content: []sdk.Content{}}, nil
	})
	empty := httptest.NewServer(sdk.NewStreamableHTTPHandler(func(*http.Request) *sdk.Server { return bare }, &sdk.StreamableHTTPOptions{Stateless: true, JSONResponse: true}))
	b.Cleanup(empty.Close)
	for _, c := range []struct {
		name             string
		server           *httptest.Server
		path, body, want string
	}{
		{"empty_handler", empty, "/mcp", toolCall("compile_sql", smallQuery), `"result"`},
		{"mcp", dosi, "/mcp", toolCall("compile_sql", smallQuery), "SELECT"},
		{"rest", dosi, "/v1/query/compile", smallQuery, "SELECT"},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.SetParallelism(8)
			b.RunParallel(func(calls *testing.PB) {
				for post := poster(b, c.server, c.path, c.body, c.want); calls.Next(); {
					post()
				}
			})
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "calls/s")
		})
	}
}

func Benchmark500Rows(b *testing.B) {
	const (
		seed  = "CREATE TABLE orders AS SELECT range AS order_id, 'status ' || range % 500 AS status, range * 1.25::DOUBLE AS amount FROM range(5000)"
		query = `{"metrics": ["revenue", "order_count"], "group_by": ["orders.status"]}`
	)
	script := filepath.Join(b.TempDir(), "seed.sql")
	if err := os.WriteFile(script, []byte(seed), 0o600); err != nil {
		b.Fatal(err)
	}
	dosi, s := serveAudited(b, engine.Options{Model: "../../examples/orders", DB: script})
	times := inTurn(b, bareReader(b, s.Engine, seed, query), poster(b, dosi, "/mcp", toolCall("run_query", query), `"row_count":500`), poster(b, dosi, "/v1/query/execute", query, `"row_count":500`))
	for i, name := range []string{"driver", "mcp", "rest"} {
		b.ReportMetric(times[i]*1000, name+"-ms")
	}
}

// BenchmarkRowRulesPerCall takes the worst case: the smallest query, to which the rule adds a join.
func BenchmarkRowRulesPerCall(b *testing.B) {
	model, err := filepath.Abs("../../examples/orders/model.yaml")
	ruled := filepath.Join(b.TempDir(), "dosi.yaml")
	if err == nil {
		err = os.WriteFile(ruled, []byte("model: "+model+`
access:
  mode: file
  principals: [{name: west, token_env: WEST_TOKEN, roles: [regional], attributes: {region: west}}]
  roles: {regional: {rows: {customers: "region = @region", products: "TRUE"}}}`), 0o600)
	}
	if b.Setenv("WEST_TOKEN", "secret"); err != nil {
		b.Fatal(err)
	}
	open, _ := serveAudited(b, engine.Options{Model: model})
	closed, _ := serveAudited(b, engine.Options{Model: ruled})
	for _, c := range [][3]string{{"mcp", "/mcp", toolCall("compile_sql", smallQuery)}, {"rest", "/v1/query/compile", smallQuery}} {
		b.Run(c[0], func(b *testing.B) {
			times := inTurn(b, poster(b, open, c[1], c[2], "SELECT"), poster(b, closed, c[1], c[2], "'west'"))
			b.ReportMetric(times[1]/times[0], "ratio")
		})
	}
}

// inTurn gives each call's median in seconds. They take turns, so that other load falls on all alike.
func inTurn(b *testing.B, calls ...func()) (medians []float64) {
	times := make([][]time.Duration, len(calls))
	for b.Loop() {
		for i, call := range calls {
			start := time.Now()
			call()
			times[i] = append(times[i], time.Since(start))
		}
	}
	b.ReportMetric(0, "ns/op")
	for _, own := range times {
		slices.Sort(own)
		medians = append(medians, own[len(own)/2].Seconds())
	}
	return medians
}

// bareReader runs the SQL that the server would, through database/sql alone.
func bareReader(b *testing.B, e *engine.Engine, seed, request string) func() {
	check := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	query := ir.Query{Limit: new(engine.ServerCap.Default + 1)}
	check(ir.DecodeRequest([]byte(request), &query))
	compiled, err := e.Compile(query)
	check(err)
	db, err := sql.Open("duckdb", "")
	check(err)
	b.Cleanup(func() { _ = db.Close() })
	_, err = db.ExecContext(b.Context(), seed)
	check(err)
	return func() {
		rows, err := db.QueryContext(b.Context(), compiled.SQL)
		check(err)
		for cells := []any{new(any), new(any), new(any)}; rows.Next(); {
			check(rows.Scan(cells...))
		}
		check(rows.Err())
	}
}
