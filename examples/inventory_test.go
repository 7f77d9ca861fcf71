package examples_test

import (
	"slices"
	"strings"
	"testing"

	"dosi/compiler/cubes"
	"dosi/runtime/engine"
	"dosi/runtime/knowledge"
)

func rowsOf(table engine.Table) (got rows) {
	for _, row := range table.Rows {
		got = append(got, text(row))
	}
	return got
}

func TestInventoryCubes(t *testing.T) {
	e, db := openEngine(t, "inventory"), openDB(t, readFile(t, "inventory/seed.sql"))
	if report, err := e.Lint(nil, true); err != nil || !report.Valid {
		t.Fatal(err, report.Problems)
	}
	for reference, query := range map[string]cubes.Query{
		`SELECT region, SUM(on_hand), SUM(on_hand * unit_cost), COUNT_IF(on_hand = 0) FROM stock JOIN stores USING (store_id) JOIN products USING (product_id)
		 WHERE kind <> 'test' AND snapshot_date = '2024-03-31' GROUP BY 1 ORDER BY 1`: {Cube: "inventory", Measures: cubes.Names{"stock_quantity", "stock_value", "stockouts"},
			Dimensions: cubes.Names{"region"}, DateRange: cubes.Names{"2024-01-01", "2024-04-01"}},
		`SELECT channel, SUM(amount) / COUNT(DISTINCT receipt_id), SUM(amount - quantity * unit_cost) FROM sale_lines JOIN products USING (product_id)
		 WHERE status = 'paid' AND store_id <> 5 GROUP BY 1 ORDER BY 1`: {Cube: "sales", Measures: cubes.Names{"basket_value", "gross_profit"}, Dimensions: cubes.Names{"channel"}},
		`SELECT country, AVG(received_on - ordered_on), COUNT_IF(received_on IS NULL) FROM purchases JOIN products USING (product_id) JOIN suppliers USING (supplier_id)
		 GROUP BY 1 ORDER BY 1`: {Cube: "purchasing", Measures: cubes.Names{"lead_time", "open_purchases"}, Dimensions: cubes.Names{"country"}},
	} {
		var table engine.Table
		if err := e.RunCube(t.Context(), query, engine.RowCap{}, &table); err != nil {
			t.Fatal(err)
		}
		if err := differ(rowsOf(table), fetch(t, db, reference)); err != nil {
			t.Errorf("%s: %v", query.Cube, err)
		}
	}
}

func TestEveryStoredAndGeneratedQueryRuns(t *testing.T) {
	e := openEngine(t, "inventory")
	queries, _, err := e.StoredQueries("", 500)
	if err != nil || queries[0].Source != knowledge.FromUser || len(queries) < 30 {
		t.Fatal(err, len(queries))
	}
	for _, q := range queries {
		var table engine.Table
		if err := e.RunSQL(t.Context(), engine.Statement{SQL: q.SQL}, nil, engine.RowCap{}, &table); err != nil || len(table.Rows) == 0 {
			t.Errorf("%s: %d rows, %v", q.SQL, len(table.Rows), err)
		}
	}
}

func TestContextFindsTheRightMember(t *testing.T) {
	e, asked, found := openEngine(t, "inventory"), 0, 0
	for line := range strings.Lines(readFile(t, "testdata/questions.tsv")) {
		question, member, isQuestion := strings.Cut(strings.TrimSpace(line), "\t")
		if !isQuestion {
			continue
		}
		context, err := e.Context(engine.ContextRequest{Question: question})
		if asked++; err != nil {
			t.Fatal(err)
		}
		if slices.ContainsFunc(context.Results, func(item engine.ContextItem) bool { return item.ItemName == member }) {
			found++
		} else {
			t.Logf("%s: %s is not in the top five", question, member)
		}
	}
	if t.Logf("found %d of %d", found, asked); asked < 60 || found*10 < asked*9 {
		t.Error("that is fewer than nine in ten")
	}
}
