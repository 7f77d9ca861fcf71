package plan_test

import (
	"fmt"
	"strings"
	"testing"

	"dosi/compiler/plan"
	"dosi/ir"
)

// graph writes a model whose datasets each have ten attributes and a metric that counts them.
type graph struct{ datasets, relationships, metrics strings.Builder }

func (g *graph) add(name string, parents ...string) {
	fmt.Fprintf(&g.datasets, "  - name: %s\n    source: %[1]s\n    primary_key: [id]\n    fields:\n", name)
	for i := range 10 {
		fmt.Fprintf(&g.datasets, "      - {name: a%d, expression: a%[1]d}\n", i)
	}
	for _, parent := range parents {
		fmt.Fprintf(&g.relationships, "  - {name: %s_%s, from: %[1]s, to: %[2]s, from_columns: [%[2]s_id], to_columns: [id]}\n", name, parent)
	}
	fmt.Fprintf(&g.metrics, "  - {name: %s_count, expression: COUNT(%[1]s.*)}\n", name)
}

func (g *graph) String() string {
	return "name: big\ndatasets:\n" + g.datasets.String() + "relationships:\n" + g.relationships.String() + "metrics:\n" + g.metrics.String()
}

// stars makes facts that all share ten dimensions.
func stars(facts int) *graph {
	g := &graph{}
	var dimensions []string
	for i := range 10 {
		dimensions = append(dimensions, fmt.Sprint("dim", i))
		g.add(dimensions[i])
	}
	for i := range facts {
		g.add(fmt.Sprint("fact", i), dimensions...)
	}
	return g
}

// diamonds stacks diamonds, so that 2^n paths lead from knot0 to the last knot.
func diamonds(n int) *graph {
	g := &graph{}
	for i := range n {
		left, right, next := fmt.Sprint("left", i), fmt.Sprint("right", i), fmt.Sprint("knot", i+1)
		g.add(fmt.Sprint("knot", i), left, right)
		g.add(left, next)
		g.add(right, next)
	}
	g.add(fmt.Sprint("knot", n), "top")
	g.add("top")
	return g
}

func BenchmarkSeventyMetricsByHundredKeys(b *testing.B) {
	for _, facts := range []int{1, 7, 70} {
		b.Run(fmt.Sprint(facts, " facts"), func(b *testing.B) {
			g, query := stars(facts), &ir.Query{}
			for i := range 70 {
				fmt.Fprintf(&g.metrics, "  - {name: m%d, expression: SUM(fact%d.a0 * %[1]d)}\n", i, i%facts)
				query.Metrics = append(query.Metrics, ir.MetricRequest{Name: fmt.Sprint("m", i)})
			}
			for i := range 100 {
				query.GroupBy = append(query.GroupBy, ir.KeyRequest{Field: fmt.Sprintf("dim%d.a%d", i/10, i%10)})
			}
			model := load(b, g.String())
			for b.Loop() {
				if _, err := plan.Query(model, query, plan.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkPathSearch plans on 500 datasets. Datasets remember what they reach, so first-ms, the
// time of a model's first query, is reported as well.
func BenchmarkPathSearch(b *testing.B) {
	for _, bench := range []struct {
		name        string
		graph       *graph
		metric, key string
		want        ir.Code
	}{
		{"up", stars(490), "fact0_count", "dim9.a0", ""},
		{"many bridges", stars(490), "dim0_count", "dim9.a0", ir.AmbiguousJoinPath},
		{"another fact", stars(490), "fact0_count", "fact489.a0", ir.UnconformedDimension},
		{"beside diamonds", diamonds(166), "knot0_count", "left0.a0", ""},
		{"up diamonds", diamonds(166), "knot0_count", "top.a0", ir.AmbiguousJoinPath},
		{"down diamonds", diamonds(166), "top_count", "knot0.a0", ir.AmbiguousJoinPath},
	} {
		b.Run(bench.name, func(b *testing.B) {
			model := load(b, bench.graph.String())
			query := &ir.Query{Metrics: []ir.MetricRequest{{Name: bench.metric}}, GroupBy: []ir.KeyRequest{{Field: bench.key}}}
			first := 0.0
			for b.Loop() {
				if got := refusalOf(model, query); got.Code != bench.want {
					b.Fatalf("got %q, want %q", got.Code, bench.want)
				}
				if first == 0 {
					first = b.Elapsed().Seconds() * 1000
				}
			}
			b.ReportMetric(first, "first-ms")
		})
	}
}
