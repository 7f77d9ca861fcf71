package examples_test

import (
	"fmt"
	"testing"

	"dosi/ir"
	"dosi/runtime/engine"
)

// The recipe shows whole months. The waterfall must also add up in other groups, and in buckets that the range cuts.
func TestWaterfallAddsUp(t *testing.T) {
	e := openEngine(t, "saas")
	for _, keys := range []string{``, `"region"`, `"metric_time:week"`, `"metric_time:quarter", "region"`, `"metric_time:month", "accounts.name"`} {
		request := fmt.Sprintf(`{"group_by": [%s], "time_range": {"start": "2024-01-10", "end": "2024-06-20"}, "metrics": [
			{"name": "parts", "expr": "new_mrr + expansion + contraction + churn"}, {"name": "change", "expr": "mrr - opening_mrr"}]}`, keys)
		var query ir.Query
		if err := ir.DecodeRequest([]byte(request), &query); err != nil {
			t.Fatal(err)
		}
		var table engine.Table
		if err := e.Run(t.Context(), query, engine.RowCap{}, &table); err != nil || len(table.Rows) == 0 {
			t.Fatalf("by [%s]: %d rows, %v", keys, len(table.Rows), err)
		}
		for _, row := range table.Rows {
			cells := text(row)
			if parts, change := cells[len(cells)-2], cells[len(cells)-1]; change == "" || !sameCell(parts, change) {
				t.Errorf("by [%s]: the parts are not the change in %q", keys, cells)
			}
		}
	}
}
