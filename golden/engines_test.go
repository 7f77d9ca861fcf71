package golden

import (
	"context"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"dosi/ir"
	"dosi/runtime/engine"
	"dosi/runtime/warehouse"
)

var only = flag.String("topic", "", "run only the topics that start with this on the engines")

// The tests whose names end in OnEngines need the warehouses that golden/engines/run starts.

func enginesFile(t *testing.T) string {
	path := os.Getenv("DOSI_TEST_ENGINES")
	if path == "" {
		t.Skip("needs real warehouses: run golden/engines/run")
	}
	return path
}

// onEachEngine fails, and does not skip, where an engine is missing.
func onEachEngine(t *testing.T, test func(t *testing.T, name string)) {
	enginesFile(t)
	for name := range loaders {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// Trino answers SELECT 1 some seconds before it can read a table.
			db, query := connect(t, name), map[bool]string{true: "SELECT COUNT(*) FROM tpch.tiny.region", false: "SELECT 1"}[name == "trino"]
			for deadline := time.Now().Add(3 * time.Minute); ; time.Sleep(time.Second) {
				err := db.Query(t.Context(), query, func([]warehouse.Value) error { return nil })
				if err == nil {
					break
				} else if time.Now().After(deadline) {
					t.Fatalf("%s is not running: %v", name, err)
				}
			}
			test(t, name)
		})
	}
}

// agree requires an engine to give DuckDB's rows, or to refuse a function at compile time, which the
// golden SQL records. It reports whether rows were compared.
func agree(t *testing.T, onDuckDB, onEngine *engine.Engine, c *Case) bool {
	t.Helper()
	want, err := onDuckDB.Ask(t.Context(), c.Question)
	if err != nil {
		return false
	}
	got, err := onEngine.Ask(t.Context(), c.Question)
	if err != nil {
		if compiled, refusal := onEngine.CompileQuestion(t.Context(), c.Question, "", c.Want == nil); refusal == nil {
			t.Errorf("%s: %.400v\n%s", c.Name, err, compiled.SQL)
		} else if engine.Diagnose(refusal).Code != ir.UnsupportedFunction {
			t.Errorf("%s: %v", c.Name, refusal)
		}
		return false
	}
	if difference := Difference(want.Rows, got.Rows, c.Ordered); difference != "" {
		t.Errorf("%s: %s%s", c.Name, difference, got.SQL)
	}
	return true
}

// openBoth opens a model on its seed, and on an engine.
func openBoth(t *testing.T, model, seed, connection string) (onDuckDB, onEngine *engine.Engine) {
	t.Helper()
	return open(t, engine.Options{Model: model, DB: seed}), open(t, engine.Options{Model: model, Connections: enginesFile(t), Connection: connection})
}

func TestGoldenOnEngines(t *testing.T) {
	onEachEngine(t, func(t *testing.T, name string) {
		write, loaded, compared := writer(t, name), map[string]bool{}, 0
		for _, topic := range must(Topics()) {
			if !strings.HasPrefix(topic.Name, *only) {
				continue
			}
			if !loaded[topic.Seed()] {
				// The orders example names the schema main, which each connection rewrites to shop.
				loaded[topic.Seed()] = true
				copyTables(t, topic.Seed(), name, map[string]string{"orders": "shop"}[topic.Name], write)
			}
			onDuckDB, onEngine := openBoth(t, must(topic.Model(t.TempDir())), topic.Seed(), name)
			for _, c := range topic.Cases {
				if c.Error == "" && agree(t, onDuckDB, onEngine, c) {
					compared++
				}
			}
		}
		t.Logf("compared %d cases", compared)
	})
}

func codeOf(ctx context.Context, db warehouse.DB, query string) ir.Code {
	if err := db.Query(ctx, query, func([]warehouse.Value) error { return nil }); err != nil {
		return engine.Diagnose(err).Code
	}
	return ""
}

func TestFailuresOnEngines(t *testing.T) {
	onEachEngine(t, func(t *testing.T, name string) {
		db := connect(t, name)
		if got := codeOf(t.Context(), db, "SELECT * FROM absent"); got != ir.MissingTable {
			t.Errorf("a missing table gives %s", got)
		}
		if (name == "postgres" || name == "mysql") && codeOf(t.Context(), db, "CREATE TABLE written (n INTEGER)") != ir.ExecutionFailed {
			t.Error("the session is not read-only")
		}
		wrong := filepath.Join(t.TempDir(), "connections.yaml")
		if err := os.WriteFile(wrong, []byte(strings.ReplaceAll(string(must(os.ReadFile(enginesFile(t)))), "${DOSI_TEST_PASSWORD}", "wrong-secret")), 0o600); err != nil {
			t.Fatal(err)
		}
		// This Trino has no authentication.
		e := engine.OpenDatabase(engine.Options{Connections: wrong, Connection: name})
		defer e.Close()
		err := e.Ping(t.Context())
		if name != "trino" && (err == nil || engine.Diagnose(err).Code != ir.AuthenticationFailed || strings.Contains(err.Error(), "wrong-secret")) {
			t.Errorf("a wrong password gives %v", err)
		}
	})
}

func TestCancellingOnEngines(t *testing.T) {
	queries := map[string]struct{ slow, running string }{
		"postgres": {"SELECT pg_sleep(60)", "SELECT COUNT(*) FROM pg_stat_activity WHERE state = 'active' AND application_name = 'dosi' AND query LIKE 'SELECT pg_sleep%'"},
		"mysql":    {"SELECT SLEEP(60)", "SELECT COUNT(*) FROM information_schema.processlist WHERE info LIKE 'SELECT SLEEP%'"},
		"trino":    {"SELECT MAX(l_comment) FROM tpch.sf1000.lineitem", "SELECT COUNT(*) FROM system.runtime.queries WHERE source = 'dosi' AND query LIKE 'SELECT MAX%' AND state NOT IN ('FAILED', 'FINISHED')"},
	}
	onEachEngine(t, func(t *testing.T, name string) {
		// chDB and the local Spark have no server to ask. The Databricks client is tested on its fake.
		query, ok := queries[name]
		if !ok {
			return
		}
		db := connect(t, name)
		ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second)
		defer cancel()
		if got := codeOf(ctx, db, query.slow); got != ir.Timeout {
			t.Fatalf("got %q", got)
		}
		for deadline := time.Now().Add(20 * time.Second); rowsOf(t, db, query.running)[0][0].Int > 0; time.Sleep(200 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal("the query is still running")
			}
		}
	})
}

func TestAZoneThatMySQLLacksFailsOnEngines(t *testing.T) {
	e := open(t, engine.Options{Model: "models/samples", Connections: enginesFile(t), Connection: "mysql"})
	onEachEngine(t, func(t *testing.T, name string) {
		if name != "mysql" {
			return
		}
		copyTables(t, "models/samples/seed.sql", name, "", writer(t, name))
		query := ir.Query{GroupBy: []ir.KeyRequest{{Field: "tz:day"}}, Timezone: "Europe/Paris"}
		if err := e.Run(t.Context(), query, engine.RowCap{}, &engine.Table{}); err == nil || !strings.Contains(err.Error(), "time zone tables are not loaded") {
			t.Errorf("got %v", err)
		}
	})
}
