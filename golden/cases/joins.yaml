project: ../examples/retail
cases:
  - name: totals_of_four_datasets
    query: {"metrics": ["revenue", "visit_count", "total_target", "refunds"]}
    reference: >-
      SELECT (SELECT SUM(amount) FROM orders), (SELECT COUNT(*) FROM (SELECT * FROM visits WHERE channel <> 'bot')), (SELECT
      SUM(sales_target) FROM customers), (SELECT SUM(refund) FROM item_returns)
  - name: orphans_land_in_the_null_group
    query: {"metrics": ["revenue", "order_count"], "group_by": ["customers.segment"]}
    reference: >-
      SELECT c.segment, SUM(amount), COUNT(*) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id GROUP BY 1
  - name: two_facts_share_one_null_group
    query: {"metrics": ["revenue", "visit_count"], "group_by": ["customers.segment"]}
    reference: >-
      SELECT s, (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE c.segment IS NOT DISTINCT
      FROM s), (SELECT COUNT(*) FROM (SELECT * FROM visits WHERE channel <> 'bot') v LEFT JOIN customers c ON c.customer_id =
      v.customer_id WHERE c.segment IS NOT DISTINCT FROM s) FROM (SELECT c.segment s FROM orders o LEFT JOIN customers c ON
      c.customer_id = o.customer_id UNION SELECT c.segment FROM (SELECT * FROM visits WHERE channel <> 'bot') v LEFT JOIN customers c ON
      c.customer_id = v.customer_id) g
  - name: ratio_of_counts_across_facts
    query: {"metrics": ["conversion"], "group_by": ["customers.segment"]}
    reference: >-
      SELECT s, (SELECT COUNT(*) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE c.segment IS NOT DISTINCT
      FROM s) / NULLIF((SELECT COUNT(*) FROM (SELECT * FROM visits WHERE channel <> 'bot') v LEFT JOIN customers c ON c.customer_id =
      v.customer_id WHERE c.segment IS NOT DISTINCT FROM s), 0) FROM (SELECT c.segment s FROM orders o LEFT JOIN customers c ON
      c.customer_id = o.customer_id UNION SELECT c.segment FROM (SELECT * FROM visits WHERE channel <> 'bot') v LEFT JOIN customers c ON
      c.customer_id = v.customer_id) g
  - name: one_side_sum_by_many_side_key
    query: {"metrics": ["total_target", "customer_count"], "group_by": ["orders.status"]}
    reference: >-
      SELECT status, SUM(sales_target), COUNT(*) FROM (SELECT DISTINCT c.customer_id, sales_target, status FROM customers c LEFT JOIN
      orders o ON o.customer_id = c.customer_id) GROUP BY 1
  - name: average_and_median_through_a_bridge
    query: {"metrics": ["avg_order", "median_order", "revenue"], "group_by": ["products.category"]}
    reference: >-
      SELECT category, AVG(amount), MEDIAN(amount::DOUBLE), SUM(amount) FROM (SELECT DISTINCT o.order_id, amount, category FROM orders o
      LEFT JOIN order_items i ON i.order_id = o.order_id LEFT JOIN products p ON p.product_id = i.product_id) GROUP BY 1
  - name: row_level_product_of_two_datasets
    query: {"metrics": ["cogs", "avg_quantity"], "group_by": ["customers.segment"]}
    reference: >-
      SELECT c.segment, SUM(quantity * unit_cost), AVG(quantity) FROM order_items i JOIN products p USING (product_id) JOIN orders o
      USING (order_id) LEFT JOIN customers c USING (customer_id) GROUP BY 1
  - name: difference_of_two_tables_by_status
    query: {"metrics": ["catalog_margin"], "group_by": ["orders.status"]}
    reference: >-
      WITH cost AS (SELECT DISTINCT p.product_id, unit_cost, status FROM products p LEFT JOIN order_items i USING (product_id) LEFT JOIN
      orders o USING (order_id)) SELECT s, (SELECT SUM(amount) FROM orders WHERE status IS NOT DISTINCT FROM s) - (SELECT SUM(unit_cost)
      FROM cost WHERE status IS NOT DISTINCT FROM s) FROM (SELECT status s FROM orders UNION SELECT status FROM cost)
  - name: filter_through_a_bridge_counts_once
    query: {"metrics": ["revenue", "order_count"], "where_sql": "products.category = 'books'"}
    reference: >-
      SELECT SUM(amount), COUNT(*) FROM orders WHERE order_id IN (SELECT o.order_id FROM orders o LEFT JOIN order_items i ON i.order_id
      = o.order_id LEFT JOIN products p ON p.product_id = i.product_id WHERE category = 'books')
  - name: key_and_filter_on_the_same_bridge_row
    query: {"metrics": ["revenue"], "where_sql": "order_items.quantity >= 3", "group_by": ["products.category"]}
    reference: >-
      SELECT category, SUM(amount) FROM (SELECT DISTINCT o.order_id, amount, category FROM orders o LEFT JOIN order_items i ON
      i.order_id = o.order_id LEFT JOIN products p ON p.product_id = i.product_id WHERE quantity >= 3) GROUP BY 1
  - name: metric_filter_through_a_bridge
    query: {"metrics": ["revenue", "book_order_revenue"], "group_by": ["orders.status"]}
    reference: >-
      SELECT status, SUM(amount), SUM(amount) FILTER (order_id IN (SELECT o.order_id FROM orders o LEFT JOIN order_items i ON i.order_id
      = o.order_id LEFT JOIN products p ON p.product_id = i.product_id WHERE category = 'books')) FROM orders GROUP BY 1
  - name: one_dataset_in_two_roles
    query: {"metrics": ["revenue"], "group_by": ["orders_to_ship_region.name", "customers_to_regions.name"]}
    reference: >-
      SELECT s.name, h.name, SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id LEFT JOIN regions s ON
      s.region_id = o.ship_region_id LEFT JOIN regions h ON h.region_id = c.region_id GROUP BY 1, 2
  - name: self_join
    query: {"metrics": ["revenue"], "group_by": ["orders_to_customers.referred_by.segment"]}
    reference: >-
      SELECT r.segment, SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id LEFT JOIN customers r ON
      r.customer_id = c.referrer_id GROUP BY 1
  - name: four_hops_over_a_composite_key
    query: {"metrics": ["refunds"], "group_by": ["customers_to_regions.name"]}
    reference: >-
      SELECT g.name, SUM(refund) FROM item_returns JOIN order_items USING (order_id, line_no) JOIN orders USING (order_id) LEFT JOIN
      customers c USING (customer_id) LEFT JOIN regions g ON g.region_id = c.region_id GROUP BY 1
  - name: coalesce_sees_a_missing_group
    query: {"metrics": ["net_revenue"], "where_sql": "orders.order_id <= 15", "group_by": ["orders.order_id"]}
    reference: >-
      SELECT order_id, amount - COALESCE((SELECT SUM(refund) FROM item_returns r WHERE r.order_id = o.order_id), 0) FROM orders o WHERE
      order_id <= 15
  - name: or_keeps_its_brackets
    query: {"metrics": ["revenue"], "where_sql": "orders.status = 'pending' OR orders.is_new", "time_range": {"start": "2024-03-01", "end": "2024-05-01"}}
    reference: >-
      SELECT SUM(amount) FROM orders WHERE (status = 'pending' OR is_new) AND order_date >= '2024-03-01' AND order_date < '2024-05-01'
  - name: computed_field_keeps_its_brackets
    query: {"metrics": ["doubled_gross"], "group_by": ["orders.group"]}
    reference: >-
      SELECT CASE WHEN amount + 10 >= 120 THEN 'large' ELSE 'small' END, SUM((amount + 10) * 2) FROM orders GROUP BY 1
  - name: filtered_metric_keeps_every_group
    query: {"metrics": ["cancelled_revenue", "cancelled_count"], "group_by": ["orders.status"]}
    reference: >-
      SELECT status, SUM(amount) FILTER (status = 'cancelled'), COUNT(*) FILTER (status = 'cancelled') FROM orders GROUP BY 1
  - name: division_by_zero_is_null
    query: {"metrics": ["orders_per_cancel"], "group_by": ["orders.status"]}
    reference: >-
      SELECT status, COUNT(*) / NULLIF(COUNT(*) FILTER (status = 'cancelled'), 0) FROM orders GROUP BY 1
  - name: condition_on_a_metric
    query: {"metrics": ["revenue"], "where_sql": "orders.status = 'completed' AND order_count >= 4", "group_by": ["customers.name"]}
    reference: >-
      SELECT c.name, SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE status = 'completed' GROUP
      BY 1 HAVING COUNT(*) >= 4
  - name: keys_without_metrics
    query: {"group_by": ["customers.segment"]}
    reference: >-
      SELECT DISTINCT segment FROM customers
  - name: no_rows_ungrouped
    query: {"metrics": ["revenue", "order_count", "aov"], "where_sql": "orders.amount < 0"}
    reference: >-
      SELECT NULL, 0, NULL
  - name: no_rows_grouped
    query: {"metrics": ["revenue"], "where_sql": "orders.amount < 0", "group_by": ["orders.status"]}
    reference: >-
      SELECT 1, 2 WHERE FALSE
  - name: nulls_sort_last_descending
    query: {"metrics": ["revenue", "visit_count"], "order_by": ["-revenue"], "limit": 3, "group_by": ["customers.segment"]}
    ordered: true
    reference: >-
      SELECT s, (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE c.segment IS NOT DISTINCT
      FROM s) r, (SELECT COUNT(*) FROM (SELECT * FROM visits WHERE channel <> 'bot') v LEFT JOIN customers c ON c.customer_id =
      v.customer_id WHERE c.segment IS NOT DISTINCT FROM s) FROM (SELECT c.segment s FROM orders o LEFT JOIN customers c ON
      c.customer_id = o.customer_id UNION SELECT c.segment FROM (SELECT * FROM visits WHERE channel <> 'bot') v LEFT JOIN customers c ON
      c.customer_id = v.customer_id) g ORDER BY r DESC NULLS LAST, s NULLS LAST LIMIT 3
  - name: quotes_backslashes_and_other_scripts
    query: {"metrics": ["订单数"], "where_sql": "customers.name IN ('O''Brien', '李雷', 'back\\slash')", "group_by": ["Customers.NAME"]}
    reference: >-
      SELECT c.name, COUNT(*) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE c.name IN ('O''Brien', '李雷',
      'back\slash') GROUP BY 1
  - name: text_is_case_sensitive
    query: {"metrics": ["customer_count"], "where_sql": "customers.segment LIKE 'R%'"}
    reference: >-
      SELECT COUNT(*) FROM customers WHERE segment LIKE 'R%'
  - name: window_in_a_field_precedes_filters
    query: {"metrics": ["first_order_revenue"], "where_sql": "orders.status = 'completed'"}
    reference: >-
      SELECT SUM(amount) FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY customer_id ORDER BY order_date NULLS LAST, order_id) n FROM
      orders) WHERE n = 1 AND status = 'completed'
  - name: weeks_start_on_monday
    query: {"metrics": ["revenue"], "time_range": {"start": "2024-03-01", "end": "2024-05-01"}, "group_by": ["orders.order_date:week"]}
    ordered: true
    reference: >-
      SELECT date_trunc('week', order_date)::DATE, SUM(amount) FROM orders WHERE order_date >= '2024-03-01' AND order_date <
      '2024-05-01' GROUP BY 1 ORDER BY 1
  - name: range_excludes_its_end
    query: {"metrics": ["order_count"], "time_range": {"start": "2024-03-01", "end": "2024-04-01"}}
    reference: >-
      SELECT COUNT(*) FROM orders WHERE order_date >= '2024-03-01' AND order_date < '2024-04-01'
  - name: two_facts_line_up_on_metric_time
    query: {"metrics": ["order_count", "visit_count"], "group_by": ["metric_time:month"]}
    ordered: true
    reference: >-
      SELECT m, (SELECT COUNT(*) FROM orders WHERE date_trunc('month', order_date)::DATE IS NOT DISTINCT FROM m), (SELECT COUNT(*) FROM
      (SELECT * FROM visits WHERE channel <> 'bot') WHERE date_trunc('month', visit_date) = m) FROM (SELECT date_trunc('month',
      order_date)::DATE m FROM orders UNION SELECT date_trunc('month', visit_date)::DATE FROM (SELECT * FROM visits WHERE channel <>
      'bot')) ORDER BY 1 NULLS LAST
  - name: time_axis_from_the_parent
    query: {"metrics": ["units"], "group_by": ["metric_time:quarter"]}
    reference: >-
      SELECT date_trunc('quarter', order_date)::DATE, SUM(quantity) FROM order_items JOIN orders USING (order_id) GROUP BY 1
  - name: detail_rows_with_a_lookup
    query: {"from": "orders", "fields": ["orders.order_id", "orders.amount", "customers.segment"], "order_by": ["-amount", "order_id"], "limit": 12}
    ordered: true
    reference: >-
      SELECT order_id, amount, c.segment FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id ORDER BY amount DESC NULLS
      LAST, order_id LIMIT 12
  - name: detail_filter_never_multiplies
    query: {"from": "customers", "fields": ["customers.name"], "where_sql": "orders.status = 'pending'"}
    reference: >-
      SELECT name FROM customers WHERE customer_id IN (SELECT customer_id FROM orders WHERE status = 'pending')
  - name: computed_field_of_a_missing_row_is_null
    query: {"metrics": ["order_count"], "group_by": ["customers.target_band"]}
    reference: >-
      SELECT CASE WHEN c.customer_id IS NULL THEN NULL WHEN sales_target > 500 THEN 'high' ELSE 'low' END, COUNT(*) FROM orders o LEFT
      JOIN customers c ON c.customer_id = o.customer_id GROUP BY 1
  - name: metric_in_a_condition_adds_its_groups
    query: {"metrics": ["order_count"], "where_sql": "order_count = 0 AND customer_count > 0", "group_by": ["customers.name"]}
    reference: >-
      SELECT name, 0 FROM customers c WHERE NOT EXISTS (SELECT 1 FROM orders o WHERE o.customer_id = c.customer_id)
  - name: time_keys_sort_first
    query: {"metrics": ["order_count"], "group_by": ["orders.is_new", "orders.order_date:quarter"]}
    ordered: true
    reference: >-
      SELECT is_new, date_trunc('quarter', order_date)::DATE, COUNT(*) FROM orders GROUP BY 1, 2 ORDER BY 2 NULLS LAST, 1
  - name: refuses_an_unclear_time_axis
    query: {"metrics": ["attainment"], "group_by": ["metric_time:month"]}
    error: ambiguous_time_axis
  - name: refuses_two_paths
    query: {"metrics": ["revenue"], "group_by": ["regions.name"]}
    error: ambiguous_join_path
  - name: refuses_a_key_of_another_fact
    query: {"metrics": ["revenue"], "group_by": ["visits.channel"]}
    error: unconformed_dimension
  - name: refuses_a_filter_that_one_metric_cannot_reach
    query: {"metrics": ["revenue", "visit_count"], "where_sql": "orders.status = 'completed'"}
    error: unconformed_dimension
  - name: refuses_an_unconnected_dataset
    query: {"metrics": ["revenue"], "group_by": ["fx_rates.currency"]}
    error: no_join_path
  - name: refuses_a_bare_name_of_two_datasets
    query: {"metrics": ["revenue"], "group_by": ["name"]}
    error: ambiguous_dimension
  - name: refuses_a_grain_finer_than_a_date
    query: {"metrics": ["revenue"], "group_by": ["orders.order_date:hour"]}
    error: grain_too_fine
  - name: refuses_a_range_over_two_time_keys
    query: {"metrics": ["revenue"], "time_range": {"start": "2024-03-01", "end": "2024-05-01"}, "group_by": ["orders.order_date:month", "customers.signup_date:month"]}
    error: time_range_needs_dimension
  - name: refuses_a_projection_that_multiplies
    query: {"from": "customers", "fields": ["customers.name", "orders.order_id"]}
    error: detail_fanout
  - name: refuses_a_subquery_in_a_filter
    query: {"metrics": ["revenue"], "where_sql": "orders.amount > (SELECT MAX(rate) FROM fx_rates)"}
    error: invalid_filter
  - name: refuses_a_misspelt_key
    query: {"metrics": ["revenue"], "filter": "orders.status = 'completed'"}
    error: unknown_query_key
