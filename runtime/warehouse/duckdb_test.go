package warehouse

import (
	"context"
	"database/sql"
	"errors"
	"path/filepath"
	"testing"
	"time"

	"dosi/ir"
)

// answer runs a query and gives its rows as JSON, a line each.
func answer(ctx context.Context, db DB, query string) (string, error) {
	var out []byte
	err := db.Query(ctx, query, func(row []Value) error {
		for _, value := range row {
			out = append(value.AppendJSON(out), ' ')
		}
		out[len(out)-1] = '\n'
		return nil
	})
	return string(out), err
}

func codeOf(err error) ir.Code {
	if d, ok := errors.AsType[*ir.Diagnostic](err); ok {
		return d.Code
	}
	return ""
}

func openDuckDB(t *testing.T, path string) DB {
	t.Helper()
	db, err := OpenDuckDB(t.Context(), path, 2)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func TestValuesAsJSON(t *testing.T) {
	db := openDuckDB(t, "")
	for value, want := range map[string]string{
		"NULL":                                 `null`,
		"TRUE":                                 `true`,
		"9007199254740992":                     `9007199254740992`,
		"9007199254740993":                     `"9007199254740993"`,
		"18446744073709551615::UBIGINT":        `"18446744073709551615"`,
		"5::HUGEINT":                           `5`,
		"6233.44":                              `6233.44`,
		"0.1234567890123456789":                `"0.1234567890123456789"`,
		"350::DOUBLE":                          `350.0`,
		"0.1::FLOAT":                           `0.1`,
		"1e300":                                `1e+300`,
		"'NaN'::DOUBLE":                        `"NaN"`,
		"DATE '2024-01-31'":                    `"2024-01-31"`,
		"TIME '09:30:00'":                      `"09:30:00"`,
		"TIMESTAMP '2024-01-31 09:00:00.5'":    `"2024-01-31T09:00:00.5"`,
		"TIMESTAMPTZ '2024-01-31 09:00:00+02'": `"2024-01-31T07:00:00Z"`,
		`'<é"' || chr(1)`:                      `"<é\"\u0001"`,
		"[1, 2]":                               `"[1,2]"`,
		"'00000000-0000-0000-0000-00000000000a'::UUID": `"00000000-0000-0000-0000-00000000000a"`,
	} {
		if got, err := answer(t.Context(), db, "SELECT "+value); got != want+"\n" || err != nil {
			t.Errorf("%s: got %s and %v, want %s", value, got, err, want)
		}
	}
}

func TestAFileIsReadOnlyAndSealed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "it's.duckdb")
	writer, err := sql.Open("duckdb", path)
	if err == nil {
		_, err = writer.ExecContext(t.Context(), "CREATE TABLE t AS SELECT 1 AS n")
	}
	if err := errors.Join(err, writer.Close()); err != nil {
		t.Fatal(err)
	}
	db := openDuckDB(t, path)
	if got, err := answer(t.Context(), db, `SELECT a.n + b.n, current_setting('TimeZone') FROM main.t a, "it's".main.t b`); got != "2 \"UTC\"\n" {
		t.Errorf("got %s and %v", got, err)
	}
	for query, want := range map[string]ir.Code{
		"DELETE FROM t":                     ir.ExecutionFailed,
		"COPY t TO '" + t.TempDir() + "/x'": ir.ExecutionFailed,
		"SET enable_external_access = true": ir.ExecutionFailed,
		"FROM absent":                       ir.MissingTable,
		"FROM a.b.absent":                   ir.MissingTable,
	} {
		if _, err := answer(t.Context(), db, query); codeOf(err) != want {
			t.Errorf("%s: got %v, want %s", query, err, want)
		}
	}
}

func TestATimeoutStopsTheQuery(t *testing.T) {
	db := openDuckDB(t, "")
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := answer(ctx, db, "SELECT SUM(hash(range)) FROM range(100000000000000)"); codeOf(err) != ir.Timeout {
		t.Errorf("got %v", err)
	}
}

// DuckDB 2.0.0 never ends this, and a server puts a LIMIT on every query.
func TestASharedSubqueryUnderALimitEnds(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	got, err := answer(ctx, openDuckDB(t, ""), "WITH l AS (SELECT range AS id, COUNT(*) AS n FROM range(1000000) GROUP BY 1) SELECT a.n FROM l a JOIN l b ON b.id = a.id + 1 LIMIT 2")
	if got != "1\n1\n" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestDecimalsOfEverySize(t *testing.T) {
	got, err := answer(t.Context(), openDuckDB(t, ""), "SELECT 0.00, 1200.00, 1.50, -0.005, 0.25, -12.125, -0.9223372036854775808, 0.00000000000000000001, 98765432109876543210.5")
	if want := `0 1200 1.5 -0.005 0.25 -12.125 "-0.9223372036854775808" 0.00000000000000000001 "98765432109876543210.5"` + "\n"; got != want {
		t.Errorf("got %s, %v", got, err)
	}
}
