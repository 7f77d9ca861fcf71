project: ../examples/retail
cases:
  - name: share_of_total_and_of_parent
    query: {"metrics": [{"name": "a", "expr": "revenue / EXCLUDE(revenue)"}, {"name": "b", "expr": "EXCLUDE(revenue, orders.status)"}], "group_by": ["customers.segment", "orders.status"]}
    reference: >-
      SELECT c.segment, status, SUM(amount) / SUM(SUM(amount)) OVER (), SUM(SUM(amount)) OVER (PARTITION BY c.segment) FROM orders o
      LEFT JOIN customers c ON c.customer_id = o.customer_id GROUP BY 1, 2
  - name: exclude_is_not_a_sum_of_groups
    query: {"metrics": [{"name": "a", "expr": "EXCLUDE(buyers)"}], "where_sql": "orders.is_new", "group_by": ["orders.status"]}
    reference: >-
      SELECT DISTINCT status, (SELECT COUNT(DISTINCT customer_id) FROM orders WHERE is_new) FROM orders WHERE is_new
  - name: average_per_customer
    query: {"metrics": [{"name": "a", "expr": "AVG(INCLUDE(revenue, orders.customer_id))"}, {"name": "b", "expr": "MAX(INCLUDE(revenue, orders.customer_id))"}], "group_by": ["orders.status"]}
    reference: >-
      SELECT status, AVG(r), MAX(r) FROM (SELECT status, customer_id, SUM(amount) r FROM orders GROUP BY 1, 2) GROUP BY 1
  - name: fixed_field_aggregated
    query: {"metrics": ["avg_lifetime_value"], "group_by": ["customers.segment"]}
    reference: >-
      SELECT segment, AVG(ltv) FROM (SELECT *, (SELECT SUM(amount) FROM orders x WHERE x.customer_id = customers.customer_id) ltv FROM
      customers) GROUP BY 1
  - name: fixed_field_ignores_where_and_range
    query: {"metrics": ["revenue"], "where_sql": "orders.amount > 50", "time_range": {"start": "2024-03-01", "end": "2024-05-01"}, "group_by": ["customers.value_band"]}
    reference: >-
      SELECT CASE WHEN c.customer_id IS NULL THEN NULL WHEN ltv >= 600 THEN 'high' ELSE 'low' END, SUM(amount) FROM orders o LEFT JOIN
      (SELECT *, (SELECT SUM(amount) FROM orders x WHERE x.customer_id = customers.customer_id) ltv FROM customers) c ON c.customer_id =
      o.customer_id WHERE amount > 50 AND order_date >= '2024-03-01' AND order_date < '2024-05-01' GROUP BY 1
  - name: fixed_field_for_the_keys_that_a_filter_decides
    query: {"metrics": ["revenue"], "where_sql": "customers.sales_target > 300", "group_by": ["customers.lifetime_value"]}
    reference: >-
      SELECT (SELECT SUM(amount) FROM orders x WHERE x.customer_id = c.customer_id), SUM(amount) FROM orders o JOIN customers c ON
      c.customer_id = o.customer_id WHERE sales_target > 300 GROUP BY 1
  - name: fixed_field_for_the_keys_that_rows_reach
    query: {"metrics": ["revenue"], "where_sql": "orders.status = 'cancelled'", "group_by": ["customers.lifetime_value"]}
    reference: >-
      SELECT (SELECT SUM(amount) FROM orders x WHERE x.customer_id = c.customer_id), SUM(amount) FROM orders o LEFT JOIN customers c ON
      c.customer_id = o.customer_id WHERE status = 'cancelled' GROUP BY 1
  - name: groups_filtered_before_their_parent_is_joined
    query: {"metrics": ["revenue", "median_order"], "where_sql": "revenue > 100", "group_by": ["orders.customer_id", "customers.name"]}
    reference: >-
      SELECT o.customer_id, c.name, SUM(amount), MEDIAN(amount::DOUBLE) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id
      GROUP BY 1, 2 HAVING SUM(amount) > 100
  - name: fixed_obeys_context_filter_only
    query: {"metrics": [{"name": "a", "expr": "FIXED(revenue, customers.segment)"}], "where_sql": "orders.status = 'completed'", "context_filter": "orders.is_new", "group_by": ["customers.segment"]}
    reference: >-
      SELECT s, (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE is_new AND c.segment IS
      NOT DISTINCT FROM s) FROM (SELECT DISTINCT c.segment s FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE
      is_new AND status = 'completed')
  - name: closing_and_opening_by_month
    query: {"metrics": ["closing_stock", {"name": "a", "expr": "OPENING(on_hand)"}], "group_by": ["metric_time:month"]}
    reference: >-
      SELECT m, SUM(on_hand) FILTER (snapshot_date = hi), SUM(on_hand) FILTER (snapshot_date = lo) FROM (SELECT *, MAX(snapshot_date)
      OVER (PARTITION BY m) hi, MIN(snapshot_date) OVER (PARTITION BY m) lo FROM (SELECT *, date_trunc('month', snapshot_date)::DATE m
      FROM stock)) GROUP BY 1
  - name: closing_date_ignores_other_keys
    query: {"metrics": ["closing_stock"], "group_by": ["products.category"]}
    reference: >-
      SELECT category, SUM(on_hand) FILTER (snapshot_date = (SELECT MAX(snapshot_date) FROM stock)) FROM stock JOIN products USING
      (product_id) GROUP BY 1
  - name: closing_picks_its_date_before_filters
    query: {"metrics": ["closing_stock"], "where_sql": "stock.warehouse = 'south'", "time_range": {"end": "2024-03-01"}}
    reference: >-
      SELECT SUM(on_hand) FROM stock WHERE product_id IN (1, 6) AND warehouse = 'south' AND snapshot_date = '2024-02-29'
  - name: balance_of_periods
    query: {"metrics": [{"name": "a", "expr": "OPENING(new_mrr)"}, "mrr"], "time_range": {"start": "2024-01-01", "end": "2024-07-01"}, "group_by": ["metric_time:month"]}
    reference: >-
      SELECT t::DATE, (SELECT SUM(fee) FROM subscriptions WHERE started < t AND (ended IS NULL OR ended >= t)), (SELECT SUM(fee) FROM
      subscriptions WHERE started < t + INTERVAL (1) MONTH AND (ended IS NULL OR ended >= t + INTERVAL (1) MONTH)) FROM
      generate_series(DATE '2024-01-01', DATE '2024-06-01', INTERVAL 1 MONTH) g(t)
  - name: as_of_join
    query: {"metrics": ["revenue", "order_count"], "group_by": ["tier_history.tier"]}
    reference: >-
      SELECT tier, SUM(amount), COUNT(*) FROM orders o LEFT JOIN tier_history h ON h.customer_id = o.customer_id AND order_date >=
      valid_from AND (valid_to IS NULL OR order_date < valid_to) GROUP BY 1
  - name: rank_skips_after_ties
    query: {"metrics": [{"name": "a", "expr": "RANK() OVER (ORDER BY revenue DESC)"}], "where_sql": "orders.order_id <= 16", "group_by": ["orders.order_id"]}
    reference: >-
      SELECT order_id, RANK() OVER (ORDER BY amount DESC NULLS LAST) FROM orders WHERE order_id <= 16
  - name: closing_for_each_entity
    query: {"metrics": [{"name": "a", "expr": "CLOSING(on_hand, stock.product_id, stock.warehouse)"}], "group_by": ["metric_time:month"]}
    reference: >-
      SELECT m, SUM(on_hand) FROM (SELECT * FROM (SELECT *, date_trunc('month', snapshot_date)::DATE m FROM stock) QUALIFY snapshot_date
      = MAX(snapshot_date) OVER (PARTITION BY m, product_id, warehouse)) GROUP BY 1
  - name: top_two_in_each_group
    query: {"metrics": [{"name": "place", "expr": "RANK() OVER (PARTITION BY orders.status ORDER BY revenue DESC)"}], "where_sql": "place <= 2", "group_by": ["orders.status", "customers.name"]}
    reference: >-
      SELECT * FROM (SELECT status, c.name, RANK() OVER (PARTITION BY status ORDER BY SUM(amount) DESC NULLS LAST) r FROM orders o LEFT
      JOIN customers c ON c.customer_id = o.customer_id GROUP BY 1, 2) WHERE r <= 2
  - name: datus_rank
    query: {"metrics": ["rank_in_period"], "time_range": {"start": "2024-03-01", "end": "2024-05-01"}, "group_by": ["metric_time:month", "orders.status"]}
    reference: >-
      SELECT date_trunc('month', order_date)::DATE t, status, RANK() OVER (PARTITION BY t ORDER BY SUM(amount) DESC NULLS LAST) FROM
      orders WHERE order_date >= '2024-03-01' AND order_date < '2024-05-01' GROUP BY 1, 2
  - name: parameter_default
    query: {"metrics": ["large_revenue"]}
    reference: >-
      SELECT SUM(amount) FROM orders WHERE amount >= 100
  - name: parameter_bound
    query: {"metrics": ["large_revenue"], "params": {"floor": 150}}
    reference: >-
      SELECT SUM(amount) FROM orders WHERE amount >= 150
  - name: refuses_a_parameter_out_of_range
    query: {"metrics": ["large_revenue"], "params": {"floor": 5000}}
    error: param_out_of_domain
  - name: refuses_a_parameter_in_two_spellings
    query: {"metrics": ["large_revenue"], "params": {"floor": 50, "Floor": 150}}
    error: invalid_query
  - name: refuses_a_raw_aggregate
    query: {"metrics": [{"name": "a", "expr": "SUM(orders.amount)"}]}
    error: aggregate_in_query
