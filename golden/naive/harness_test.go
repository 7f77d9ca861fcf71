package naive_test

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dosi/golden/naive"
	"dosi/golden/random"
	"dosi/ir"
	"dosi/runtime/engine"
	"dosi/runtime/warehouse"
)

type rows [][]random.Value

// open loads a model over a DuckDB database of its own, which the caller closes.
func open(t *testing.T, model, seed string) *engine.Engine {
	t.Helper()
	dir := t.TempDir()
	options := engine.Options{Model: filepath.Join(dir, "model.yaml"), DB: filepath.Join(dir, "seed.sql"), PoolSize: 1}
	// On tables this small, threads cost more than they save.
	for path, text := range map[string]string{options.Model: model, options.DB: "SET threads = 1;\n" + seed} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	e, err := engine.Open(options)
	if err != nil {
		t.Fatalf("%v\n%s", err, model)
	}
	return e
}

func run(t *testing.T, e *engine.Engine, query ir.Query) (rows, *ir.Diagnostic) {
	t.Helper()
	var table engine.Table
	if err := e.Run(t.Context(), query, engine.RowCap{}, &table); err != nil {
		return nil, engine.Diagnose(err)
	}
	got := make(rows, len(table.Rows))
	for i, row := range table.Rows {
		for _, cell := range row {
			got[i] = append(got[i], plain(cell))
		}
	}
	return got, nil
}

func plain(v warehouse.Value) random.Value {
	switch v.Kind {
	case warehouse.Null:
		return nil
	case warehouse.Bool:
		return v.Int != 0
	case warehouse.Date:
		return random.NewDate(v.Time.Date())
	}
	if number, err := strconv.ParseFloat(v.String(), 64); err == nil && v.Numeric() {
		return number
	}
	return v.String()
}

func sameValue(a, b random.Value) bool {
	x, isNumber := a.(float64)
	if y, ok := b.(float64); ok && isNumber {
		return math.Abs(x-y) <= 1e-9*max(1, math.Abs(x))
	}
	return a == b
}

func sameRow(a, b []random.Value) bool { return slices.EqualFunc(a, b, sameValue) }

func (r rows) equal(other rows) bool { return slices.EqualFunc(r, other, sameRow) }

func (r rows) sort() {
	slices.SortFunc(r, func(a, b []random.Value) int { return slices.CompareFunc(a, b, naive.Compare) })
}

// without lists the first few rows that the other lacks.
func (r rows) without(other rows) string {
	extra := slices.DeleteFunc(slices.Clone(r), func(row []random.Value) bool {
		return slices.ContainsFunc(other, func(o []random.Value) bool { return sameRow(row, o) })
	})
	return fmt.Sprintf("%d of %d rows: %v", len(extra), len(r), extra[:min(len(extra), 5)])
}

func show(query ir.Query) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(query); err != nil {
		return err.Error()
	}
	return strings.TrimSpace(text.String())
}
