package examples_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"dosi/ir"
	"dosi/runtime/engine"
	"dosi/runtime/warehouse"
)

const tpchQueries = 22

func TestTPCH(t *testing.T) { checkTPCH(t, openEngine(t, "tpch")) }

func TestTPCHOnEngines(t *testing.T) {
	connections := os.Getenv("DOSI_TEST_ENGINES")
	if connections == "" {
		t.Skip("needs Trino: run golden/engines/run")
	}
	e, err := engine.Open(engine.Options{Model: "tpch", Connections: connections, Connection: "trino-tpch"})
	if err != nil {
		t.Fatal(err)
	}
	defer e.Close()
	checkTPCH(t, e)
}

func checkTPCH(t *testing.T, e *engine.Engine) {
	answers := openDB(t, "")
	for number := 1; number <= tpchQueries; number++ {
		t.Run(tpchName(number), func(t *testing.T) {
			var table engine.Table
			if err := e.Run(t.Context(), tpchQuery(t, number), engine.RowCap{}, &table); err != nil {
				t.Fatal(err)
			}
			got := rowsOf(table)
			columns, want := tpchAnswer(t, answers, number)
			if len(table.Columns) != len(columns) {
				t.Fatalf("got the columns %q, want %q", table.Columns, columns)
			}
			if err := differ(rearrange(got, table.Columns, columns), want); err != nil {
				t.Errorf("%v\n%s", err, table.SQL)
			}
		})
	}
}

// The statements are the benchmark's own, word for word.
func TestTPCHAsSemanticSQL(t *testing.T) { checkTPCHStatements(t, openEngine(t, "tpch")) }

func TestTPCHFirstStepsAndSemanticSQLOnEngines(t *testing.T) {
	if os.Getenv("DOSI_TEST_ENGINES") == "" {
		t.Skip("needs PostgreSQL: run golden/engines/run")
	}
	connections := tpchOnPostgres(t)
	t.Setenv("DOSI_CONNECTIONS", connections)
	firstSteps(t, "--connection", "tpch")
	e, err := engine.Open(engine.Options{Model: "tpch", Connections: connections, Connection: "tpch"})
	if err != nil {
		t.Fatal(err)
	}
	defer e.Close()
	checkTPCHStatements(t, e)
}

func checkTPCHStatements(t *testing.T, e *engine.Engine) {
	answers := openDB(t, "")
	for number := 1; number <= tpchQueries; number++ {
		t.Run(tpchName(number), func(t *testing.T) {
			var table engine.Table
			if err := e.RunSQL(t.Context(), engine.Statement{SQL: tpchStatement(t, answers, number)}, nil, engine.RowCap{}, &table); err != nil {
				t.Fatal(err)
			}
			if _, want := tpchAnswer(t, answers, number); differ(rowsOf(table), want) != nil {
				t.Errorf("%v\n%s", differ(rowsOf(table), want), table.SQL)
			}
		})
	}
}

func tpchStatement(tb testing.TB, db warehouse.DB, number int) string {
	tb.Helper()
	return fetch(tb, db, fmt.Sprintf("SELECT query FROM tpch_queries() WHERE query_nr = %d", number))[0][0]
}

func tpchName(number int) string { return fmt.Sprintf("q%02d", number) }

func tpchQuery(tb testing.TB, number int) (query ir.Query) {
	tb.Helper()
	if err := ir.DecodeRequest([]byte(readFile(tb, "tpch/queries/"+tpchName(number)+".json")), &query); err != nil {
		tb.Fatal(err)
	}
	return query
}

// tpchAnswer is the answer that DuckDB publishes for the scale factor of seed.sql.
func tpchAnswer(tb testing.TB, db warehouse.DB, number int) (columns []string, answer rows) {
	tb.Helper()
	published := fetch(tb, db, fmt.Sprintf("SELECT answer FROM tpch_answers() WHERE scale_factor = 0.01 AND query_nr = %d", number))
	for line := range strings.Lines(published[0][0]) {
		cells := strings.Split(strings.TrimSuffix(line, "\n"), "|")
		for i, cell := range cells {
			if cell == "NULL" {
				cells[i] = ""
			}
		}
		answer = append(answer, cells)
	}
	return answer[0], answer[1:]
}

// rearrange puts columns in the order of a TPC-H answer, which may have a metric among its keys.
// Columns match by name, and the rest keep their order.
func rearrange(result rows, from, to []string) (arranged rows) {
	var unmatched []int
	for i, name := range from {
		if !slices.Contains(to, name) {
			unmatched = append(unmatched, i)
		}
	}
	order := make([]int, len(to))
	for i, name := range to {
		if order[i] = slices.Index(from, name); order[i] < 0 {
			order[i], unmatched = unmatched[0], unmatched[1:]
		}
	}
	for _, row := range result {
		cells := make([]string, len(order))
		for i, source := range order {
			cells[i] = row[source]
		}
		arranged = append(arranged, cells)
	}
	return arranged
}
