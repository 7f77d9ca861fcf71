package golden

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dosi/runtime/engine"
	"dosi/runtime/inspect"
)

func TestInitAndCheckOnEngines(t *testing.T) {
	onEachEngine(t, func(t *testing.T, name string) {
		if name == "databricks" {
			return // The information schema is Unity Catalog's, which Spark lacks.
		}
		const seed = "../examples/retail/seed.sql"
		copyTables(t, seed, name, "drafted", writer(t, name))
		quiet := func(string, int, int) {}
		bare := engine.OpenDatabase(engine.Options{Connections: enginesFile(t), Connection: name})
		defer bare.Close()
		drafted, err := inspect.Draft(t.Context(), must(bare.Database(t.Context())), "drafted", quiet)
		if err != nil {
			t.Fatal(err)
		}
		model := filepath.Join(t.TempDir(), "model.yaml")
		if err := os.WriteFile(model, drafted.YAML, 0o600); err != nil {
			t.Fatal(err)
		}
		e := open(t, engine.Options{Model: model, Connections: enginesFile(t), Connection: name})
		if report, err := inspect.Check(t.Context(), e, quiet); err != nil || !report.Valid || report.Datasets != 11 {
			t.Fatalf("%v\n%s", err, engine.JSON(report))
		}
		got, err := e.Ask(t.Context(), engine.Question{Query: []byte(`{"metrics": ["total_amount", "total_quantity"], "where_sql": "segment = 'wholesale'"}`)})
		if err != nil {
			t.Fatal(err)
		}
		want := must(must(open(t, engine.Options{Model: filepath.Dir(seed)}).Database(t.Context())).Query(t.Context(), strings.ReplaceAll(
			"SELECT (SELECT SUM(amount) FROM @), (SELECT SUM(quantity) FROM order_items WHERE order_id IN (SELECT order_id FROM @))", "@", "orders JOIN customers USING (customer_id) WHERE segment = 'wholesale'")))
		if difference := Difference(want, got.Rows, false); difference != "" {
			t.Error(difference)
		}
	})
}
