package attribution_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dosi/ir"
	"dosi/runtime/attribution"
	"dosi/runtime/engine"
)

const model = `
datasets:
  - name: sales
    source: sales
    fields: [{name: day, expression: day, datatype: Date}, {name: id, expression: id}, {name: shop, expression: shop}, {name: size, expression: size},
      {name: price, expression: price}, {name: units, expression: units}]
metrics:
  - {name: revenue, expression: SUM(price)}
  - {name: net, expression: "revenue - 2 * COALESCE(SUM(units) FILTER (WHERE size > 1), 0)"}
  - {name: mean, expression: AVG(price)}
  - {name: per_unit, expression: revenue / SUM(units)}
  - {name: mixed, expression: revenue * AVG(units) / (COUNT(*) + 5) - 1}
  - {name: shops, expression: COUNT(DISTINCT shop)}
`

var january, february = ir.TimeRange{Start: "2024-01-01", End: "2024-02-01"}, ir.TimeRange{Start: "2024-02-01", End: "2024-03-01"}

func open(t *testing.T, rows []string) *engine.Engine {
	folder := t.TempDir()
	options := engine.Options{Model: filepath.Join(folder, "model.yaml"), DB: filepath.Join(folder, "seed.sql")}
	seed := "CREATE TABLE sales AS SELECT row_number() OVER () id, * FROM (VALUES (" + strings.Join(rows, "), (") + ")) v(day, shop, size, price, units)"
	for path, text := range map[string]string{options.Model: model, options.DB: seed} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	e, err := engine.Open(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = e.Close() })
	return e
}

func attribute(t *testing.T, e *engine.Engine, metric string, dimensions ...string) *attribution.Result {
	result, err := e.Attribute(t.Context(), attribution.Request{Metric: metric, Dimensions: dimensions, Baseline: january, Current: february})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// change asks for the metric in each range by an ordinary query.
func change(t *testing.T, e *engine.Engine, metric, where string) (delta float64) {
	for sign, bounds := range map[float64]ir.TimeRange{-1: january, 1: february} {
		var table engine.Table
		if err := e.Run(t.Context(), ir.Query{Metrics: []ir.MetricRequest{{Name: metric}}, Where: where, TimeRange: &bounds}, engine.RowCap{}, &table); err != nil {
			t.Fatal(err)
		}
		var value float64
		_, _ = fmt.Sscan(table.Rows[0][0].String(), &value) // NULL counts as 0.
		delta += sign * value
	}
	return delta
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-9*max(1, math.Abs(a)) }

func TestEffectsAddUpToTheChange(t *testing.T) {
	kinds := map[string]int{}
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 1))
		var rows []string
		for i := range 20 + random.IntN(40) {
			shop := []string{fmt.Sprintf("'it''s %d'", random.IntN(3+5*int(seed))+i%3), "NULL"}[random.IntN(10)/9]
			price := []string{fmt.Sprint(random.IntN(200)-20, ".5"), "NULL"}[random.IntN(10)/9]
			rows = append(rows, fmt.Sprintf("DATE '2024-0%d-15', %s, %d, %s, %d", 1+i%3, shop, random.IntN(3), price, random.IntN(4)))
		}
		e := open(t, rows)
		for metric, strategy := range map[string]string{"revenue": "additive", "net": "additive", "mean": "ratio", "per_unit": "ratio", "mixed": "shapley"} {
			result, want := attribute(t, e, metric, "shop", "size"), change(t, e, metric, "")
			if result.Strategy != strategy || !near(result.TotalChange.Delta, want) || len(result.PerDimension) != 2 {
				t.Fatalf("seed %d, %s: want a change of %v, got %s", seed, metric, want, engine.JSON(result))
			}
			for _, breakdown := range result.PerDimension {
				sum := 0.0
				for _, s := range breakdown.Segments {
					sum += s.Delta
					kinds[s.Kind]++
					if (strategy == "ratio" && !near(s.Delta, *s.MixEffect+*s.RateEffect)) || (metric == "revenue" && !near(s.Delta, change(t, e, metric, s.DrillDown.Where))) {
						t.Errorf("seed %d, %s: %s", seed, metric, engine.JSON(s))
					}
				}
				if !near(sum, want) {
					t.Errorf("seed %d, %s by %s: the effects add up to %v, not %v", seed, metric, breakdown.Dimension, sum, want)
				}
			}
		}
	}
	if len(kinds) != 4 {
		t.Errorf("not every kind of segment came up: %v", kinds)
	}
}

func TestAChangeOfWeightsIsAllMix(t *testing.T) {
	cheap, dear := "-01', 'cheap', 1, 10, 1", "-01', 'dear', 1, 40, 1"
	e := open(t, []string{"DATE '2024-01" + cheap, "DATE '2024-01" + dear, "DATE '2024-02" + cheap, "DATE '2024-02" + dear, "DATE '2024-02" + dear})
	// The mean goes from 25 to 30, and each shop's weight moves by a sixth.
	for _, s := range attribute(t, e, "mean", "shop").Top {
		if want := map[string]float64{"cheap": 17.5 / 6, "dear": 12.5 / 6}[s.Value.Text]; !near(*s.MixEffect, want) || !near(*s.RateEffect, 0) {
			t.Errorf("got %s", engine.JSON(s))
		}
	}
	if result := attribute(t, e, "shops", "size"); result.Strategy != "unsupported" || !strings.Contains(result.Reason, "COUNT(DISTINCT") {
		t.Errorf("got %s", engine.JSON(result))
	}
}

func TestTheCauseOutranksADimensionOfManyValues(t *testing.T) {
	var rows []string
	for i := range 200 {
		month, shop := 1+i%2, i/2%4
		rows = append(rows, fmt.Sprintf("DATE '2024-0%d-01', 's%d', %d, %d, 1", month, shop, i/8%5, 100+map[bool]int{true: 50}[month == 2 && shop == 3]))
	}
	result := attribute(t, open(t, rows), "revenue", "id", "size", "shop")
	if result.Ranking[0].Dimension != "sales.shop" || result.Top[0].Value.Text != "s3" || *result.Top[0].ContributionPct != 100 {
		t.Errorf("got %v and %s", result.Ranking, engine.JSON(result.Top[0]))
	}
}
