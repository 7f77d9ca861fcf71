project: ../examples/retail
settings: models/cubes/dosi.yaml
cases:
  - name: the_fixed_filter_always_applies
    cube: {cube: sales, measures: [revenue, order_count]}
    reference: SELECT SUM(amount), COUNT(*) FROM orders WHERE status <> 'cancelled'
  - name: a_join_filter_narrows_before_the_join
    cube: {cube: sales, measures: [revenue], dimensions: [segment]}
    reference: >-
      SELECT segment, SUM(amount) FROM orders o LEFT JOIN customers c ON o.customer_id = c.customer_id AND segment <> 'wholesale' WHERE status <> 'cancelled' GROUP BY 1
  - name: an_inner_join_applies_though_nothing_reads_it
    cube: {cube: retail_sales, measures: [revenue]}
    reference: SELECT SUM(amount) FROM orders JOIN customers USING (customer_id) WHERE segment = 'retail'
  - name: an_inner_join_to_the_many_side_drops_its_orphans
    cube: {cube: buying, measures: [revenue, customer_count]}
    reference: SELECT SUM(amount), COUNT(DISTINCT customer_id) FROM orders JOIN customers USING (customer_id)
  - name: a_fraction_is_not_rounded_to_fit
    cube: {cube: sales, measures: [order_count], filters: ["order_id:eq:3.4"]}
    reference: SELECT 0
  - name: two_roles_of_one_dataset
    cube: {cube: sales, measures: [order_count], dimensions: "home_region, sales.ship_region"}
    reference: >-
      SELECT h.name, s.name, COUNT(*) FROM orders o LEFT JOIN customers c ON o.customer_id = c.customer_id AND segment <> 'wholesale'
      LEFT JOIN regions h ON h.region_id = c.region_id LEFT JOIN regions s ON s.region_id = ship_region_id WHERE status <> 'cancelled' GROUP BY 1, 2
  - name: a_join_to_the_many_side_counts_each_order_once
    cube: {cube: sales, measures: [revenue, units], dimensions: [category]}
    reference: >-
      SELECT category, SUM(amount), SUM(quantity) FROM (SELECT category, order_id, amount, SUM(quantity) AS quantity FROM orders LEFT JOIN order_items USING (order_id)
      LEFT JOIN products USING (product_id) WHERE status <> 'cancelled' GROUP BY ALL) GROUP BY 1
  - name: the_filters_reach_a_measure_of_a_joined_dataset
    cube: {cube: sales, measures: [customer_count]}
    reference: SELECT COUNT(*) FROM customers WHERE segment <> 'wholesale' AND customer_id IN (SELECT customer_id FROM orders WHERE status <> 'cancelled')
  - name: a_grain_with_a_range
    cube: {cube: sales, measures: [ytd], time_dimension: "order_date:month:2024-03-01,2024-05-01", order_by: ["order_date:desc"]}
    ordered: true
    reference: >-
      SELECT month, (SELECT SUM(amount) FROM orders WHERE status <> 'cancelled' AND order_date >= '2024-01-01' AND order_date < month + INTERVAL 1 MONTH)
      FROM (VALUES (DATE '2024-04-01'), (DATE '2024-03-01')) AS months(month) ORDER BY 1 DESC
  - name: a_range_on_the_measures_axis
    cube: {cube: sales, measures: [order_count], date_range: ["2024-03-01", "2024-04-01"]}
    reference: SELECT COUNT(*) FROM orders WHERE status <> 'cancelled' AND order_date BETWEEN '2024-03-01' AND '2024-03-31'
  - name: an_offset_in_a_bound_outranks_the_zone
    cube: {cube: sales, measures: [order_count], date_field: placed_at, date_range: ["2024-03-10T05:00:00Z", "2024-04-01"], timezone: America/New_York}
    reference: SELECT COUNT(*) FROM orders WHERE status <> 'cancelled' AND placed_at >= '2024-03-10 05:00:00+00' AND placed_at < '2024-04-01 04:00:00+00'
  - name: a_snapshot_measure
    cube: {cube: stock, measures: [closing_stock], dimensions: [warehouse]}
    reference: SELECT warehouse, SUM(on_hand) FILTER (WHERE snapshot_date = (SELECT MAX(snapshot_date) FROM stock)) FROM stock GROUP BY 1
  - name: detail_keeps_equal_rows_and_pages_in_order
    cube: {cube: sales, mode: detail, fields: [amount, status], limit: 6, offset: 2}
    ordered: true
    reference: SELECT amount, status FROM orders WHERE status <> 'cancelled' ORDER BY 1, 2 LIMIT 6 OFFSET 2
  - name: comparisons
    cube: {cube: sales, dimensions: [order_id], filters: ["amount:gt:50", "amount:lte:199.99", "order_date:gte:2024-02-01", "placed_at:lt:2024-11-03 12:30:00", "is_new:eq:false"]}
    reference: >-
      SELECT order_id FROM orders WHERE status <> 'cancelled' AND amount > 50 AND amount <= 199.99 AND order_date >= '2024-02-01' AND placed_at < '2024-11-03 12:30:00+00' AND NOT is_new
  - name: lists_and_negations_drop_nulls
    cube: {cube: sales, dimensions: [order_id], filters: ["status:in:completed, pending", "customer:not_in:Ana,O'Brien", "ship_region:neq:east"]}
    reference: >-
      SELECT order_id FROM orders o JOIN customers c USING (customer_id) JOIN regions r ON r.region_id = ship_region_id
      WHERE segment <> 'wholesale' AND status IN ('completed', 'pending') AND c.name NOT IN ('Ana', 'O''Brien') AND r.name <> 'east'
  - name: a_percent_sign_matches_itself
    cube: {cube: sales, measures: [order_count], dimensions: [customer], filters: ["customer:contains:%", "customer:starts_with:1", "segment:is_not_null"]}
    reference: SELECT name, COUNT(*) FROM orders JOIN customers USING (customer_id) WHERE status <> 'cancelled' AND name = '100%' GROUP BY 1
  - name: a_filter_on_a_measure
    cube: {cube: sales, measures: [order_count], dimensions: [status], filters: ["revenue:gte:500", "ship_region:is_null"]}
    reference: SELECT status, COUNT(*) FROM orders LEFT JOIN regions ON region_id = ship_region_id WHERE status <> 'cancelled' AND name IS NULL GROUP BY 1 HAVING SUM(amount) >= 500
  - {name: an_unknown_cube, cube: {cube: sale, measures: [revenue]}, error: unknown_cube}
  - {name: a_metric_that_the_cube_lacks, cube: {cube: sales, measures: [refunds]}, error: unknown_metric}
  - {name: an_unknown_operator, cube: {cube: sales, measures: [revenue], filters: ["status:like:c%"]}, error: unsupported_filter_operator}
  - {name: a_value_of_another_type, cube: {cube: sales, measures: [revenue], filters: ["order_date:gt:yesterday"]}, error: invalid_filter}
  - {name: an_order_by_what_is_not_selected, cube: {cube: sales, measures: [revenue], order_by: ["status:asc"]}, error: unknown_order_key}
  - {name: detail_with_measures, cube: {cube: sales, mode: detail, measures: [revenue]}, error: invalid_query}
  - {name: detail_across_the_many_side, cube: {cube: sales, dimensions: [order_id, category]}, error: detail_fanout}
