package engine

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"dosi/ir"
)

func openExample(tb testing.TB, name string) *Engine {
	tb.Helper()
	e, err := Open(Options{Model: "../../examples/" + name})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = e.Close() })
	return e
}

// FuzzSQL requires any text to be refused with a reason, or to become SQL that holds none of its names.
func FuzzSQL(f *testing.F) {
	cases, err := os.ReadFile("../../golden/cases/sql.yaml")
	if err != nil {
		f.Fatal(err)
	}
	for _, statement := range regexp.MustCompile(`(?m)sql: (?:>-\s+)?"?(.*(?:\n {6}.*)*)`).FindAllSubmatch(cases, -1) {
		f.Add(string(statement[1]))
	}
	f.Add(`WITH mark (mark) AS (SELECT 1 AS mark) SELECT mark.mark AS "mark", 'mark' FROM mark AS mark ORDER BY mark`)
	e, literals := openExample(f, "retail"), regexp.MustCompile(`'[^']*'`)
	f.Fuzz(func(t *testing.T, text string) {
		compiled, err := e.CompileSQL(Statement{SQL: text}, "", false)
		switch {
		case err != nil && Diagnose(err).Code == ir.Internal:
			t.Fatal(err)
		case err == nil && strings.Contains(literals.ReplaceAllString(compiled.SQL, ""), "mark"):
			t.Fatalf("a name of the caller's is in %s", compiled.SQL)
		}
	})
}

func TestHugeStatementsAreAnsweredOrRefusedQuickly(t *testing.T) {
	e, nest := openExample(t, "retail"), func(before, inner, after string, n int) string {
		return strings.Repeat(before, n) + inner + strings.Repeat(after, n)
	}
	for name, text := range map[string]string{
		"brackets":        nest("(", "SELECT 1", ")", 100_000),
		"derived tables":  nest("SELECT a + a AS a FROM (", "SELECT 1 AS a", ") AS t", 190),
		"subqueries":      nest("SELECT UPPER(status) || (", "SELECT 'a'", ") FROM orders GROUP BY UPPER(status)", 190),
		"doubling shares": "WITH q AS (SELECT 1 AS a) SELECT * FROM (" + nest("WITH q AS (SELECT x.a FROM q x, q y) SELECT * FROM (", "SELECT * FROM q", ") AS t", 90) + ") AS t",
		"unions":          "SELECT 1" + strings.Repeat(" EXCEPT SELECT 1", 60_000),
		"joins":           "SELECT 1 FROM orders" + strings.Repeat(", (SELECT 1)", 50_000),
		"conditions":      "SELECT 1 FROM orders o, customers c WHERE TRUE" + strings.Repeat(" AND o.customer_id = c.name", 30_000),
		"aliases":         "SELECT amount" + strings.Repeat(" + amount", 5000) + " AS a FROM orders ORDER BY a" + strings.Repeat(", a + 1", 50_000),
	} {
		start := time.Now()
		// The bound is far from any real time. It is there to catch exponential work.
		if _, err := e.CompileSQL(Statement{SQL: text}, "postgres", false); (err != nil && Diagnose(err).Code != ir.LimitExceeded) || time.Since(start) > 30*time.Second {
			t.Errorf("%s: %.200v after %s", name, err, time.Since(start))
		}
		t.Log(name, time.Since(start))
	}
}
