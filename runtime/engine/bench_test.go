package engine

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"dosi/ir"
	"dosi/runtime/access"
)

// stars writes a model of n stars, each of five datasets and fifty metrics.
func stars(b *testing.B, n int) string {
	var datasets, relationships, metrics strings.Builder
	member := func(out *strings.Builder, pad, name, sql string) {
		fmt.Fprintf(out, "%s- name: %s\n%[1]s  expression:\n%[1]s    dialects:\n%[1]s      - dialect: ANSI_SQL\n%[1]s        expression: %[3]s\n", pad, name, sql)
	}
	dataset := func(name string, fields ...string) {
		fmt.Fprintf(&datasets, "  - name: %s\n    source: %[1]s\n    primary_key: [id]\n    fields:\n", name)
		for _, field := range fields {
			member(&datasets, "      ", field, field)
		}
	}
	for s := range n {
		dataset(fmt.Sprint("fact", s), "id", "day", "status", "amount")
		for d := range 4 {
			dataset(fmt.Sprintf("dim%d_%d", s, d), "id", "label")
			fmt.Fprintf(&relationships, "  - {name: r%d_%d, from: fact%[1]d, to: dim%[1]d_%[2]d, from_columns: [k%[2]d], to_columns: [id]}\n", s, d)
		}
		for m := range 40 {
			member(&metrics, "  ", fmt.Sprintf("m%d_%d", s, m), fmt.Sprintf("SUM(fact%d.amount * %d)", s, m))
		}
		for m := range 10 {
			member(&metrics, "  ", fmt.Sprintf("q%d_%d", s, m), fmt.Sprintf("m%d_%d / m%[1]d_39", s, m))
		}
	}
	path := filepath.Join(b.TempDir(), "model.yaml")
	if err := os.WriteFile(path, []byte("datasets:\n"+datasets.String()+"relationships:\n"+relationships.String()+"metrics:\n"+metrics.String()), 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}

func BenchmarkLoad(b *testing.B) {
	for _, n := range []int{1, 100, 1000} {
		b.Run(fmt.Sprint(50*n, "_metrics"), func(b *testing.B) {
			path := stars(b, n)
			for b.Loop() {
				if e, err := Open(Options{Model: path}); err != nil || len(e.Model().Metrics.All) != 50*n {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkLint(b *testing.B) {
	path := stars(b, 100)
	for b.Loop() {
		e, err := Open(Options{Model: path})
		if err != nil {
			b.Fatal(err)
		}
		if report, err := e.Lint(nil, true); err != nil || !report.Valid {
			b.Fatal(report, err)
		}
	}
}

// BenchmarkWarmCompile changes the limit and the filter's literal each time. Nothing is cached anyway.
func BenchmarkWarmCompile(b *testing.B) {
	e, err := Open(Options{Model: "../../examples/orders"})
	if err != nil {
		b.Fatal(err)
	}
	for _, c := range [][2]string{
		{"one_fact", `{"metrics": ["revenue"], "group_by": ["orders.status"]}`},
		{"join_grain_filter", `{"metrics": ["revenue", "avg_order_value"], "group_by": ["customers.region", "orders.order_date:month"], "where_sql": "orders.status = 'completed%d'"}`},
		{"two_facts", `{"metrics": ["total_margin"], "group_by": ["products.category"]}`},
	} {
		b.Run(c[0], func(b *testing.B) {
			var asked ir.Query
			if err := ir.DecodeRequest([]byte(c[1]), &asked); err != nil {
				b.Fatal(err)
			}
			for n := 0; b.Loop(); n++ {
				query := asked
				if query.Limit = &n; asked.Where != "" {
					query.Where = fmt.Sprintf(asked.Where, n)
				}
				if _, err := e.Compile(query); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkRowRules compiles the same queries with no rules, and as a caller who has a rule on customers.
func BenchmarkRowRules(b *testing.B) {
	var engines []*Engine
	for _, model := range []string{"../../examples/retail", "../../golden/models/access"} {
		e, err := Open(Options{Model: model})
		if err != nil {
			b.Fatal(err)
		}
		engines = append(engines, e)
	}
	for _, c := range [][2]string{
		{"ruled_dataset", `{"metrics": ["customer_count"], "group_by": ["customers.segment"]}`},
		{"already_joined", `{"metrics": ["revenue", "aov"], "group_by": ["customers.segment", "orders.order_date:month"], "where_sql": "orders.status = 'completed'"}`},
		{"adds_a_join", `{"metrics": ["revenue"], "group_by": ["orders.status"]}`},
	} {
		b.Run(c[0], func(b *testing.B) {
			var query ir.Query
			if err := ir.DecodeRequest([]byte(c[1]), &query); err != nil {
				b.Fatal(err)
			}
			var spent [2]time.Duration
			for b.Loop() {
				for i, e := range engines {
					start := time.Now()
					e, err := e.As(b.Context(), access.Credentials{Principal: []string{"", "retail"}[i]})
					if err == nil {
						_, err = e.Compile(query)
					}
					if spent[i] += time.Since(start); err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(spent[1].Seconds()/spent[0].Seconds(), "ratio")
		})
	}
}
