package naive_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"dosi/ir"
)

const shopModel = `
name: shop
datasets:
  - name: orders
    source: orders
    primary_key: [id]
    fields:
      - {name: day, expression: day, datatype: Date}
      - {name: status, expression: status}
      - {name: amount, expression: amount}
  - name: visits
    source: visits
    fields: [{name: day, expression: day, datatype: Date}]
  - name: refunds
    source: refunds
    fields: [{name: day, expression: day, datatype: Date}]
  - name: shops
    source: shops
    primary_key: [id]
    fields: [{name: city, expression: city}]
  - name: tiers
    source: tiers
    fields:
      - {name: tier, expression: tier}
      - {name: begins, expression: begins, datatype: Date}
      - {name: expires, expression: expires, datatype: Date}
    custom_extensions: [{vendor_name: DOSI, data: '{"validity": {"from": "begins", "to": "expires"}}'}]
relationships:
  - {name: refunded, from: refunds, to: orders, from_columns: [sale], to_columns: [id]}
  - {name: sold_in, from: orders, to: shops, from_columns: [shop], to_columns: [id],
     custom_extensions: [{vendor_name: DOSI, data: '{"join_type": "inner"}'}]}
  - {name: tier_then, from: orders, to: tiers, from_columns: [shop], to_columns: [shop],
     custom_extensions: [{vendor_name: DOSI, data: '{"as_of": {"at": "day", "valid_from": "begins", "valid_to": "expires"}}'}]}
metrics:
  - {name: revenue, expression: SUM(orders.amount)}
  - {name: statuses, expression: COUNT(DISTINCT orders.status)}
  - {name: visit_count, expression: COUNT(visits.*)}
  - {name: refund_count, expression: COUNT(refunds.*)}
  - {name: tier_count, expression: COUNT(tiers.*)}
`

const shopSeed = `
CREATE TABLE orders AS FROM (VALUES
  (1, DATE '2024-01-10', 'a', 10, 1), (2, DATE '2024-01-20', 'b', 20, 1),
  (3, DATE '2024-02-10', 'a', 40, 1), (4, DATE '2024-03-10', 'b', 80, 9), (5, NULL, 'a', 160, 9)) t(id, day, status, amount, shop);
CREATE TABLE visits AS SELECT DATE '2024-04-01' AS day;
CREATE TABLE refunds AS FROM (VALUES (4, DATE '2024-02-20'), (5, DATE '2024-02-21')) t(sale, day);
CREATE TABLE shops AS SELECT 1 AS id, 'Oslo' AS city;
CREATE TABLE tiers AS FROM (VALUES (1, 'new', NULL, DATE '2024-02-01'), (1, 'old', DATE '2024-02-01', NULL)) t(shop, tier, begins, expires);
`

// TestRegressions keeps the faults that random queries have found. It compares the last column.
func TestRegressions(t *testing.T) {
	const byMonth, byBoth = `"group_by": ["metric_time:month"]`, `"group_by": ["orders.status", "metric_time:month"]`
	const byOrderMonth = `"group_by": ["orders.day:month"]`
	const crossed = byOrderMonth + `, "time_range": {"start": "2024-02-01", "end": "2024-03-01", "dimension": "metric_time"}`
	const february = `, "time_range": {"start": "2024-02-01", "end": "2024-03-01"}`
	e := open(t, shopModel, shopSeed)
	defer e.Close()
	for _, test := range []struct{ name, metric, rest, want string }{
		{"a version with no start is open", "revenue", `"group_by": ["tiers.tier"]`, "[30 40 240]"},
		{"the NULL bucket stays NULL over FIXED", "CUMULATIVE(FIXED(revenue))", byMonth, "[310 310 310 <nil>]"},
		{"a window under ROLLING keeps to its bucket", "ROLLING(SUM(revenue) OVER (), 1)", byBoth, "[30 30 40 80 <nil>]"},
		{
			"a window under PRIOR sees every bucket", "PRIOR(RANK() OVER (ORDER BY revenue DESC), 1, 'month')",
			byMonth, "[<nil> 4 3 <nil>]",
		},
		{
			"a window under a block runs over all of its input's groups",
			"EXCLUDE(RANK() OVER (ORDER BY revenue) + visit_count, orders.status)", byMonth, "[1 2 3 6 4]",
		},
		{"ties are broken by time first", "ROW_NUMBER() OVER (ORDER BY statuses)", byBoth, "[1 2 3 4 5]"},
		{
			"an inner join in a FILTER drops no groups", "CUMULATIVE(statuses FILTER (WHERE shops.city = 'Oslo'))",
			byMonth, "[2 2 2 <nil>]",
		},
		{
			"context_filter does not choose the clock", "PRIOR(revenue + FIXED(tier_count), 1, 'month')",
			`"context_filter": "tiers.begins < DATE '2025-01-01'"` + february, "[<nil>]",
		},
		{
			"a bucket that INCLUDE adds has no say in a pick",
			"OPENING(SUM(INCLUDE(PRIOR(revenue, 1, 'month'), DATE_TRUNC('month', metric_time))))", "", "[10]",
		},
		{
			"a range on one of two axes leaves the buckets unclear", "ROLLING(tier_count, 2) + revenue",
			byMonth + `, "where_sql": "tiers.begins >= DATE '2024-02-01'"`, "time_filter_ambiguous",
		},
		{
			"so does a range on metric_time over the buckets of one axis", "CUMULATIVE(revenue) + refund_count",
			crossed, "time_filter_ambiguous",
		},
		{"and the same holds for PRIOR", "PRIOR(statuses, 1, 'month') + refund_count", crossed, "time_filter_ambiguous"},
		{
			"a range on the grouped axis is clear", "CUMULATIVE(revenue) + refund_count",
			byOrderMonth + `, "time_range": {"start": "2024-03-01", "end": "2024-04-01", "dimension": "orders.day"}`, "[151]",
		},
		{"with one axis the two spellings mix", "CUMULATIVE(revenue)", crossed, "[70]"},
		{
			"metric_time keeps the query's grain under any blocks",
			"EXCLUDE(MAX(INCLUDE(COUNT(INCLUDE(revenue, metric_time)), shops.city)))", byMonth, "[2 2 2 2]",
		},
		{
			"ranges that exclude each other leave a balance no buckets", "OPENING(tier_count)",
			`"group_by": ["metric_time:year"], "where_sql": "tiers.begins >= DATE '2024-06-01'"` + february, "[]",
		},
		{"a shifted balance of periods needs a range", "revenue + PRIOR(CLOSING(tier_count), 1, 'month')", byMonth, "time_range_required"},
	} {
		t.Run(test.name, func(t *testing.T) {
			var query ir.Query
			if err := json.Unmarshal([]byte("{"+test.rest+"}"), &query); err != nil {
				t.Fatal(err)
			}
			query.Metrics = []ir.MetricRequest{{Name: "v", Expr: test.metric, TimeDimension: "own"}}
			result, refusal := run(t, e, query)
			var column []any
			for _, row := range result {
				column = append(column, row[len(row)-1])
			}
			got := fmt.Sprint(column)
			if refusal != nil {
				got = string(refusal.Code)
			}
			if got != test.want {
				t.Errorf("got %s, want %s", got, test.want)
			}
		})
	}
}

// TestSubqueriesOverOneSetOfTables fails under DuckDB's common_subplan optimizer.
func TestSubqueriesOverOneSetOfTables(t *testing.T) {
	e := open(t, `
name: loop
datasets:
  - {name: a, source: a, primary_key: [id], fields: [{name: n, expression: n}]}
  - {name: b, source: b, primary_key: [id], fields: [{name: n, expression: n}, {name: ok, expression: ok}]}
relationships:
  - {name: owner, from: a, to: b, from_columns: [b], to_columns: [id]}
  - {name: parent, from: a, to: a, from_columns: [a], to_columns: [id],
     custom_extensions: [{vendor_name: DOSI, data: '{"join_type": "inner"}'}]}
metrics:
  - {name: owners, expression: COUNT(b.n)}
  - {name: kinds, expression: COUNT(DISTINCT a.n)}
`, `
CREATE TABLE a AS FROM (VALUES (1, 3, 5, 4), (2, 0, 1, 3), (3, -1, 5, -1), (4, -1, 4, 5), (5, 0, 1, 3), (6, 2, 5, -1), (7, 0, 0, 6), (8, 1, 1, 0), (9, NULL, 7, 3)) t(id, n, b, a);
CREATE TABLE b AS FROM (VALUES (1, NULL, TRUE), (2, 0, TRUE), (3, -1, TRUE), (4, 2, TRUE), (5, -1, NULL), (6, NULL, FALSE), (7, 0, NULL), (8, 3, NULL), (9, -1, FALSE)) t(id, n, ok);
`)
	defer e.Close()
	got, refusal := run(t, e, ir.Query{Metrics: []ir.MetricRequest{{Name: "owners"}, {Name: "kinds"}}, GroupBy: []ir.KeyRequest{{Field: "parent.owner.ok"}}})
	if want := (rows{{true, 2.0, 2.0}, {nil, 1.0, 1.0}}); !got.equal(want) {
		t.Errorf("got %v %v, want %v", got, refusal, want)
	}
}

func TestGroupingBeforeTheJoin(t *testing.T) {
	e := open(t, `
datasets:
  - {name: buyers, source: buyers, primary_key: [id], fields: [{name: id, expression: id}]}
  - name: orders
    source: orders
    fields:
      - {name: amount, expression: amount}
      - {name: spent, expression: "FIXED(SUM(orders.amount), buyers.id)"}
      - {name: top_share, expression: "FIXED(MAX(orders.amount / orders.spent), buyers.id)"}
relationships:
  - {name: bought_by, from: orders, to: buyers, from_columns: [buyer], to_columns: [id],
     custom_extensions: [{vendor_name: DOSI, data: '{"join_type": "inner"}'}]}
metrics: [{name: revenue, expression: SUM(orders.amount)}]
`, `CREATE TABLE buyers (id TEXT COLLATE NOCASE); INSERT INTO buyers VALUES ('ab');
CREATE TABLE orders AS FROM (VALUES ('ab', 10), ('AB', 30)) t(buyer, amount);`)
	defer e.Close()
	revenue := []ir.MetricRequest{{Name: "revenue"}}
	for name, c := range map[string]struct {
		query ir.Query
		want  rows
	}{
		"two spellings find one parent": {ir.Query{Metrics: revenue, GroupBy: []ir.KeyRequest{{Field: "buyers.id"}}, Where: "revenue > 35"}, rows{{"ab", 40.0}}},
		"one FIXED field reads another": {ir.Query{Metrics: revenue, GroupBy: []ir.KeyRequest{{Field: "spent"}, {Field: "top_share"}}}, rows{{40.0, 0.75, 40.0}}},
	} {
		if got, refusal := run(t, e, c.query); !got.equal(c.want) {
			t.Errorf("%s: got %v %v, want %v", name, got, refusal, c.want)
		}
	}
}
