package naive_test

import (
	"slices"
	"testing"

	"dosi/golden/random"
)

// TestIndependence asks each metric alone, on a model with more in it, for the same values.
func TestIndependence(t *testing.T) {
	compared := 0
	for _, blockDepth := range []int{0, 3} {
		eachCase(t, *queries/5, blockDepth, func(t *testing.T, c *random.Case) {
			t.Helper()
			compared += checkIndependence(t, c)
		})
	}
	if t.Logf("%d metrics compared", compared); compared < *queries/5 {
		t.Error("too few queries were answered")
	}
}

func checkIndependence(t *testing.T, c *random.Case) (compared int) {
	t.Helper()
	narrow, wide := open(t, c.Model, c.Seed), open(t, c.WiderModel(), c.Seed)
	defer narrow.Close()
	defer wide.Close()
	for range queriesPerCase {
		q := c.Draw()
		q.Having = nil
		together, refusal := run(t, narrow, q.Request())
		for i, m := range q.Metrics {
			// Windows depend on the result's rows by definition.
			if refusal != nil || len(random.Find[*random.Window](m)) > 0 {
				continue
			}
			single, keys := *q, len(q.Keys)
			single.Metrics, single.FillGaps = q.Metrics[i:i+1], false
			alone, refused := run(t, wide, single.Request())
			// Alone, a metric that EXCLUDE or FIXED keeps from a key or a filter has no groups.
			if refused != nil && len(random.Find[*random.KeyBlock](m)) == 0 {
				t.Errorf("%s: %s alone is refused: %s", show(q.Request()), m.Name, refused.Message)
			}
			for _, row := range alone {
				if !slices.ContainsFunc(together, func(other []random.Value) bool {
					return sameRow(row[:keys], other[:keys]) && sameValue(row[keys], other[keys+i])
				}) {
					t.Errorf("%s: only alone does %s give %v", show(q.Request()), m.Name, row)
					break
				}
			}
			if refused == nil {
				compared++
			}
		}
	}
	return compared
}
