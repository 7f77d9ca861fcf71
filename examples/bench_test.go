package examples_test

import (
	"encoding/json"
	"math"
	"testing"
	"time"

	"dosi/runtime/warehouse"
)

// Run these with -benchtime 5x: an iteration is one run of each of the two queries.

func BenchmarkRecipes(b *testing.B) {
	db := openDB(b, readFile(b, "saas/large.sql"))
	for _, r := range readRecipes(b) {
		b.Run(r.name, func(b *testing.B) {
			var compiled struct {
				SQL string `json:"sql"`
			}
			if err := json.Unmarshal([]byte(r.run(b, "compile", "--format", "json")), &compiled); err != nil {
				b.Fatal(err)
			}
			reference := r.reference(b)
			if err := differ(fetch(b, db, compiled.SQL), fetch(b, db, reference)); err != nil {
				b.Fatal(err)
			}
			race(b, db, compiled.SQL, reference)
		})
	}
}

func BenchmarkTPCH(b *testing.B) {
	e, db := openEngine(b, "tpch"), openDB(b, "CALL dbgen(sf = 1)")
	for number := 1; number <= tpchQueries; number++ {
		b.Run(tpchName(number), func(b *testing.B) {
			compiled, err := e.Compile(tpchQuery(b, number))
			if err != nil {
				b.Fatal(err)
			}
			reference := tpchStatement(b, db, number)
			got := rearrange(fetch(b, db, compiled.SQL), columnsOf(b, db, compiled.SQL), columnsOf(b, db, reference))
			if err := differ(got, fetch(b, db, reference)); err != nil {
				b.Fatal(err)
			}
			race(b, db, compiled.SQL, reference)
		})
	}
}

func columnsOf(b *testing.B, db warehouse.DB, sql string) (names []string) {
	b.Helper()
	for _, column := range fetch(b, db, "DESCRIBE "+sql) {
		names = append(names, column[0])
	}
	return names
}

// race runs the two in turn and compares their best times, since other load on a machine only ever adds time.
func race(b *testing.B, db warehouse.DB, generated, reference string) {
	b.Helper()
	best := [2]time.Duration{math.MaxInt64, math.MaxInt64}
	for b.Loop() {
		for i, sql := range []string{generated, reference} {
			start := time.Now()
			if err := db.Query(b.Context(), sql, func([]warehouse.Value) error { return nil }); err != nil {
				b.Fatal(err)
			}
			best[i] = min(best[i], time.Since(start))
		}
	}
	// Zero hides the time of an iteration, which is of both queries together.
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(best[0].Seconds()*1000, "dosi-ms")
	b.ReportMetric(best[1].Seconds()*1000, "reference-ms")
	b.ReportMetric(best[0].Seconds()/best[1].Seconds(), "ratio")
}
