// Package examples_test checks the example projects against answers that Dosi had no part in.
package examples_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"dosi/runtime/engine"
	"dosi/runtime/warehouse"
)

// rows is a result as text, with NULL empty, so that answers from any source can be compared.
type rows [][]string

// differ describes the first difference between two results, or returns nil.
func differ(got, want rows) error {
	if len(got) != len(want) {
		return fmt.Errorf("got %d rows, want %d", len(got), len(want))
	}
	for i := range want {
		if !slices.EqualFunc(got[i], want[i], sameCell) {
			return fmt.Errorf("row %d is %q, want %q", i+1, got[i], want[i])
		}
	}
	return nil
}

// sameCell lets numbers differ by the rounding of doubles, and by trailing zeros.
func sameCell(got, want string) bool {
	if got == want {
		return true
	}
	a, errA := strconv.ParseFloat(got, 64)
	b, errB := strconv.ParseFloat(want, 64)
	return errA == nil && errB == nil && math.Abs(a-b) <= 1e-12*math.Abs(b)
}

func text(row []warehouse.Value) []string {
	cells := make([]string, len(row))
	for i, value := range row {
		cells[i] = value.String()
	}
	return cells
}

func openEngine(tb testing.TB, project string) *engine.Engine {
	tb.Helper()
	e, err := engine.Open(engine.Options{Model: filepath.Join(project, "dosi.yaml")})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { e.Close() })
	return e
}

// openDB runs a script into a new DuckDB.
func openDB(tb testing.TB, script string) warehouse.DB {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "seed.sql")
	if err := os.WriteFile(path, []byte(script), 0o600); err != nil {
		tb.Fatal(err)
	}
	db, err := warehouse.OpenDuckDB(tb.Context(), path, 1)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = db.Close() })
	return db
}

func fetch(tb testing.TB, db warehouse.DB, sql string) (result rows) {
	tb.Helper()
	err := db.Query(tb.Context(), sql, func(row []warehouse.Value) error {
		result = append(result, text(row))
		return nil
	})
	if err != nil {
		tb.Fatalf("%v\n%s", err, sql)
	}
	return result
}

func readFile(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}
