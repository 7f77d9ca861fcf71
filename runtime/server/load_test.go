package server

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"dosi/runtime/api"
	"dosi/runtime/engine"
)

const loadModel = `
description: version %d
datasets:
  - {name: numbers, source: "SELECT n FROM generate_series(1, 1000) AS s(n)", fields: [{name: n, expression: n}]}
  - {name: sleeper, source: "SELECT 1 AS n FROM pg_sleep(600)"}
  - {name: sleeping, source: "SELECT 1 FROM pg_stat_activity WHERE state = 'active' AND pid <> pg_backend_pid() AND wait_event = 'PgSleep'"}
metrics: [{name: total, expression: SUM(numbers.n)}, {name: slow, expression: COUNT(sleeper.*)}, {name: still_running, expression: COUNT(sleeping.*)}]
`

func liveBytes() uint64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// TestLoadOnEngines runs 64 clients for a minute, through reloads, timeouts and a restart of PostgreSQL.
func TestLoadOnEngines(t *testing.T) {
	const clients, duration = 64, time.Minute
	connections := os.Getenv("DOSI_TEST_ENGINES")
	if connections == "" {
		t.Skip("needs PostgreSQL: run golden/engines/run")
	}
	path := replace(t, filepath.Join(t.TempDir(), "model.yaml"), fmt.Sprintf(loadModel, 0))
	e, err := engine.Open(engine.Options{Model: path, Connections: connections, Connection: "postgres"})
	if err != nil {
		t.Fatal(err)
	}
	defer e.Close()
	e.Watch(t.Context(), 100*time.Millisecond, slog.New(slog.DiscardHandler))
	server := httptest.NewServer(Handler(service(e, api.Options{ExecuteTimeout: 2 * time.Second}), Options{MCP: true}))
	defer server.Close()
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: clients}}
	ask := func(path, body string) string {
		_, answer := send(t.Context(), client, server.URL+path, body)
		return answer
	}
	goroutines := runtime.NumGoroutine()

	ctx, stop := context.WithTimeout(t.Context(), duration)
	defer stop()
	var workers sync.WaitGroup
	var lock sync.Mutex
	outcomes := map[string]int{}
	for id := range clients {
		workers.Go(func() {
			for i := 0; ctx.Err() == nil && i < 100_000; i++ {
				outcome := loadStep(t, ask, id, i)
				lock.Lock()
				outcomes[outcome]++
				lock.Unlock()
			}
		})
	}
	var early uint64
	for second := 1; ctx.Err() == nil; second++ {
		time.Sleep(time.Second)
		replace(t, path, fmt.Sprintf(loadModel, second))
		switch second {
		case 15:
			early = liveBytes()
		case 25:
			if output, err := exec.Command(os.Getenv("DOSI_TEST_RESTART_POSTGRES")).CombinedOutput(); err != nil {
				t.Errorf("cannot restart PostgreSQL: %v: %s", err, output)
			}
		}
	}
	late := liveBytes()
	workers.Wait()
	t.Logf("outcomes %v; heap %d KiB at 15 s and %d KiB at the end", outcomes, early>>10, late>>10)

	if outcomes["right"] < 1000 || outcomes["timeout"] == 0 || late > 2*early+(8<<20) || e.Model().About.Description == "version 0" {
		t.Error("the run had too few answers, no timeout or no reload, or memory grew")
	}
	eventually(t, "no timed-out query was left in PostgreSQL", func() bool {
		return strings.Contains(ask("/v1/query/execute", `{"metrics": ["still_running"]}`), `{"still_running":0}`)
	})
	if !strings.Contains(ask("/metrics", ""), "\ndosi_executions_in_flight 0") {
		t.Error("a slot was not freed")
	}
	client.CloseIdleConnections()
	// The pool keeps a few of its own.
	eventually(t, "the goroutines ended", func() bool { return runtime.NumGoroutine() <= goroutines+4 })
}

// loadStep makes one request, whose right answer differs from its neighbours', and names its outcome.
func loadStep(t *testing.T, ask func(path, body string) string, id, i int) string {
	n := 1 + (id*131+i)%1000
	query := fmt.Sprintf(`{"metrics": ["total"], "where_sql": "n <= %d"}`, n)
	if id == 0 {
		query = `{"metrics": ["slow"]}`
	}
	var answer string
	if id%2 == 0 {
		answer = ask("/v1/query/execute", query)
	} else {
		answer = ask("/mcp", toolCall("run_query", query))
	}
	if strings.Contains(answer, fmt.Sprintf(`"rows":[{"total":%d}]`, n*(n+1)/2)) {
		return "right"
	}
	for _, code := range []string{"timeout", "busy", "connection_failed", "execution_failed"} {
		if strings.Contains(answer, `"code":"`+code+`"`) {
			return code
		}
	}
	t.Errorf("%s: got %s", query, answer)
	return "wrong"
}
