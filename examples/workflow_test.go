package examples_test

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dosi/examples"
)

func TestEachExampleIsWrittenAndPassesItsOwnTests(t *testing.T) {
	entries, err := fs.ReadDir(examples.Files, ".")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		t.Run(entry.Name(), func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			for _, command := range [][]string{{"init", "--example", entry.Name()}, {"compile", "--strict"}, {"check"}, {"test"}} {
				dosi(t, dir, command...)
			}
		})
	}
}

// firstSteps takes TPC-H from a database to an answer, with no edit in between.
func firstSteps(t *testing.T, database ...string) {
	t.Helper()
	dir := t.TempDir()
	if out, _ := dosi(t, dir, slices.Concat([]string{"init"}, database)...); !strings.Contains(out, "8 datasets, 9 relationships") {
		t.Error(out)
	}
	dosi(t, dir, "check")
	got, _ := dosi(t, dir, "query", "--metrics", "total_quantity,orders_count", "--group-by", "c_mktsegment", "--format", "csv")
	want := "c_mktsegment,total_quantity,orders_count\n"
	for _, row := range fetch(t, openDB(t, readFile(t, "tpch/seed.sql")), `SELECT c_mktsegment, SUM(l_quantity)::BIGINT, COUNT(DISTINCT o_orderkey)
		FROM lineitem JOIN orders ON l_orderkey = o_orderkey JOIN customer ON o_custkey = c_custkey GROUP BY 1 ORDER BY 1`) {
		want += strings.Join(row, ",") + "\n"
	}
	if difference := cmp.Diff(want, strings.ReplaceAll(got, ".00,", ",")); difference != "" {
		t.Error(difference)
	}
}

func TestFirstSteps(t *testing.T) {
	seed, err := filepath.Abs("tpch/seed.sql")
	if err != nil {
		t.Fatal(err)
	}
	firstSteps(t, "--db", seed)
}
