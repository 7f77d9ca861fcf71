package cli

import (
	"database/sql"
	"os/exec"
	"testing"
)

// BenchmarkMillionRows writes five columns, beside DuckDB's own program if that is on the path.
func BenchmarkMillionRows(b *testing.B) {
	check := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	b.Chdir(b.TempDir())
	db, err := sql.Open("duckdb", "rows.duckdb?storage_compatibility_version=v1.4.0")
	check(err)
	_, err = db.ExecContext(b.Context(), `CREATE TABLE sales AS SELECT range AS id, DATE '2023-01-01' + (range % 700)::INT AS day,
		(range % 10000 / 7)::DECIMAL(12, 2) AS amount, range / 3 AS price, 'note ' || range % 5000 AS note FROM range(1000000)`)
	check(err)
	check(db.Close())
	if Main([]string{"init", "--db", "rows.duckdb"}) != 0 {
		b.Fatal("no draft")
	}
	for _, format := range []string{"csv", "json", "table", "parquet"} {
		b.Run(format, func(b *testing.B) {
			for b.Loop() {
				if Main([]string{"query", "--from", "sales", "--fields", "id,day,amount,price,note", "--format", format, "--output", "out"}) != 0 {
					b.Fatal("no rows")
				}
			}
		})
	}
	b.Run("duckdb_csv", func(b *testing.B) {
		if _, err := exec.LookPath("duckdb"); err != nil {
			b.Skip(err)
		}
		for b.Loop() {
			check(exec.CommandContext(b.Context(), "duckdb", "-readonly", "-csv", "-cmd", ".output out", "rows.duckdb", "FROM sales").Run())
		}
	})
}
