project: ../examples/retail
cases:
  - name: prior_goes_by_the_calendar
    query: {"metrics": [{"name": "p", "expr": "PRIOR(revenue, 1, 'month')"}, {"name": "n", "expr": "PRIOR(order_count, 1, 'month')"}], "group_by": ["metric_time:month"]}
    reference: >-
      SELECT t, CASE WHEN t IS NOT NULL THEN (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id
      WHERE order_date >= t + INTERVAL (-1) MONTH AND order_date < t AND TRUE) END, CASE WHEN t IS NOT NULL THEN (SELECT COUNT(*) FROM
      orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE order_date >= t + INTERVAL (-1) MONTH AND order_date < t AND
      TRUE) END FROM (SELECT DISTINCT date_trunc('month', order_date)::DATE t FROM orders o LEFT JOIN customers c ON c.customer_id =
      o.customer_id WHERE TRUE)
  - name: prior_reads_before_the_range
    query: {"metrics": ["revenue", {"name": "p", "expr": "PRIOR(revenue, 1, 'month')"}], "time_range": {"start": "2024-03-01", "end": "2024-05-01"}, "group_by": ["metric_time:month"]}
    reference: >-
      SELECT t, CASE WHEN t IS NOT NULL THEN (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id
      WHERE order_date >= t AND order_date < t + INTERVAL (1) MONTH AND TRUE) END, CASE WHEN t IS NOT NULL THEN (SELECT SUM(amount) FROM
      orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE order_date >= t + INTERVAL (-1) MONTH AND order_date < t AND
      TRUE) END FROM (SELECT DISTINCT date_trunc('month', order_date)::DATE t FROM orders o LEFT JOIN customers c ON c.customer_id =
      o.customer_id WHERE order_date >= '2024-03-01' AND order_date < '2024-05-01')
  - name: prior_with_dates_in_where
    query: {"metrics": [{"name": "p", "expr": "PRIOR(revenue, 1, 'month')"}], "where_sql": "orders.order_date >= '2024-03-01' AND orders.status = 'completed'", "group_by": ["orders.order_date:month"]}
    reference: >-
      SELECT t, CASE WHEN t IS NOT NULL THEN (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id
      WHERE order_date >= t + INTERVAL (-1) MONTH AND order_date < t AND status = 'completed') END FROM (SELECT DISTINCT
      date_trunc('month', order_date)::DATE t FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE order_date >=
      '2024-03-01' AND status = 'completed')
  - name: prior_keeps_customers_who_left
    query: {"metrics": ["revenue", {"name": "p", "expr": "PRIOR(revenue, 1, 'month')"}], "time_range": {"start": "2024-03-01", "end": "2024-05-01"}, "group_by": ["metric_time:month", "orders.customer_id"]}
    reference: >-
      SELECT t, k, CASE WHEN t IS NOT NULL THEN (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id
      WHERE order_date >= t AND order_date < t + INTERVAL (1) MONTH AND o.customer_id IS NOT DISTINCT FROM k) END, CASE WHEN t IS NOT
      NULL THEN (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE order_date >= t +
      INTERVAL (-1) MONTH AND order_date < t AND o.customer_id IS NOT DISTINCT FROM k) END FROM (SELECT DISTINCT t, o.customer_id k FROM
      (SELECT DISTINCT date_trunc('month', order_date)::DATE t FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id
      WHERE order_date >= '2024-03-01' AND order_date < '2024-05-01'), orders o LEFT JOIN customers c ON c.customer_id = o.customer_id
      WHERE order_date >= t + INTERVAL (-1) MONTH AND order_date < t + INTERVAL (1) MONTH)
  - name: cumulative_groups_add_up
    query: {"metrics": [{"name": "a", "expr": "CUMULATIVE(revenue)"}], "time_range": {"start": "2024-04-01"}, "group_by": ["metric_time:month", "orders.status"]}
    reference: >-
      SELECT t, k, CASE WHEN t IS NOT NULL THEN (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id
      WHERE order_date >= DATE '1900-01-01' AND order_date < t + INTERVAL (1) MONTH AND status IS NOT DISTINCT FROM k) END FROM (SELECT
      DISTINCT t, status k FROM (SELECT DISTINCT date_trunc('month', order_date)::DATE t FROM orders o LEFT JOIN customers c ON
      c.customer_id = o.customer_id WHERE order_date >= '2024-04-01'), orders o LEFT JOIN customers c ON c.customer_id = o.customer_id
      WHERE order_date >= t + INTERVAL (-999) MONTH AND order_date < t + INTERVAL (1) MONTH)
  - name: churned_revenue
    query: {"metrics": [{"name": "a", "expr": "SUM(INCLUDE(CASE WHEN order_count = 0 THEN PRIOR(revenue, 1, 'month') END, orders.customer_id))"}], "time_range": {"start": "2023-01-01"}, "group_by": ["metric_time:month"]}
    reference: >-
      SELECT t, CASE WHEN t IS NOT NULL THEN (SELECT SUM(amount) FROM orders x WHERE order_date >= t + INTERVAL (-1) MONTH AND
      order_date < t AND NOT EXISTS (SELECT 1 FROM orders y WHERE y.customer_id IS NOT DISTINCT FROM x.customer_id AND y.order_date >= t
      AND y.order_date < t + INTERVAL (1) MONTH)) END FROM (SELECT DISTINCT date_trunc('month', order_date)::DATE t FROM orders o LEFT
      JOIN customers c ON c.customer_id = o.customer_id WHERE order_date IS NOT NULL)
  - name: between_is_made_half_open
    query: {"metrics": [{"name": "p", "expr": "PRIOR(revenue, 1, 'month')"}], "where_sql": "orders.order_date BETWEEN '2024-04-01' AND '2024-04-30'", "group_by": ["metric_time:month"]}
    reference: >-
      SELECT DATE '2024-04-01', (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE
      order_date >= '2024-03-01' AND order_date < '2024-04-01' AND TRUE)
  - name: rolling_ends_with_the_range
    query: {"metrics": [{"name": "a", "expr": "ROLLING(revenue, 30, 'day')"}], "time_range": {"start": "2024-03-01", "end": "2024-03-15"}, "group_by": ["metric_time:month"]}
    reference: >-
      SELECT DATE '2024-03-01', (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE
      order_date >= '2024-02-14' AND order_date < '2024-03-15' AND TRUE)
  - name: prior_of_a_part_month
    query: {"metrics": ["revenue", {"name": "p", "expr": "PRIOR(revenue, 1, 'month')"}], "time_range": {"start": "2024-03-01", "end": "2024-03-15"}, "group_by": ["metric_time:month"]}
    reference: >-
      SELECT DATE '2024-03-01', (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE
      order_date >= '2024-03-01' AND order_date < '2024-03-15' AND TRUE), (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON
      c.customer_id = o.customer_id WHERE order_date >= '2024-02-01' AND order_date < '2024-02-15' AND TRUE)
  - name: prior_of_a_range
    query: {"metrics": ["revenue", {"name": "p", "expr": "PRIOR(revenue, 1, 'month')"}], "time_range": {"start": "2024-04-01", "end": "2024-05-01"}}
    reference: >-
      SELECT (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE order_date >= '2024-04-01'
      AND order_date < '2024-05-01' AND TRUE), (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id
      WHERE order_date >= '2024-03-01' AND order_date < '2024-04-01' AND TRUE)
  - name: cumulative_distinct_count
    query: {"metrics": [{"name": "a", "expr": "CUMULATIVE(buyers)"}, {"name": "b", "expr": "CUMULATIVE(revenue)"}], "group_by": ["metric_time:month"]}
    reference: >-
      SELECT t, CASE WHEN t IS NOT NULL THEN (SELECT COUNT(DISTINCT o.customer_id) FROM orders o LEFT JOIN customers c ON c.customer_id
      = o.customer_id WHERE order_date >= DATE '1900-01-01' AND order_date < t + INTERVAL (1) MONTH AND TRUE) END, CASE WHEN t IS NOT
      NULL THEN (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE order_date >= DATE
      '1900-01-01' AND order_date < t + INTERVAL (1) MONTH AND TRUE) END FROM (SELECT DISTINCT date_trunc('month', order_date)::DATE t
      FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE TRUE)
  - name: year_to_date_ratio
    query: {"metrics": [{"name": "a", "expr": "CUMULATIVE(aov, 'year')"}, "ytd_revenue"], "group_by": ["metric_time:month"]}
    reference: >-
      SELECT t, CASE WHEN t IS NOT NULL THEN (SELECT SUM(amount) / COUNT(*) FROM orders o LEFT JOIN customers c ON c.customer_id =
      o.customer_id WHERE order_date >= date_trunc('year', t) AND order_date < t + INTERVAL (1) MONTH AND TRUE) END, CASE WHEN t IS NOT
      NULL THEN (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE order_date >=
      date_trunc('year', t) AND order_date < t + INTERVAL (1) MONTH AND TRUE) END FROM (SELECT DISTINCT date_trunc('month',
      order_date)::DATE t FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE TRUE)
  - name: range_end_cuts_a_cumulative
    query: {"metrics": [{"name": "a", "expr": "CUMULATIVE(revenue)"}], "time_range": {"start": "2024-03-01", "end": "2024-04-15"}, "group_by": ["metric_time:month"]}
    reference: >-
      SELECT t, CASE WHEN t IS NOT NULL THEN (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id
      WHERE order_date >= DATE '1900-01-01' AND order_date < LEAST(t + INTERVAL (1) MONTH, DATE '2024-04-15') AND TRUE) END FROM (SELECT
      DISTINCT date_trunc('month', order_date)::DATE t FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE
      order_date >= '2024-03-01' AND order_date < '2024-04-15')
  - name: context_filter_cuts_the_history
    query: {"metrics": [{"name": "a", "expr": "CUMULATIVE(revenue)"}], "context_filter": "orders.order_date >= '2024-01-01'", "group_by": ["metric_time:month"]}
    reference: >-
      SELECT t, CASE WHEN t IS NOT NULL THEN (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id
      WHERE order_date >= '2024-01-01' AND order_date < t + INTERVAL (1) MONTH AND TRUE) END FROM (SELECT DISTINCT date_trunc('month',
      order_date)::DATE t FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE order_date >= '2024-01-01')
  - name: rolling_seven_day_distinct
    query: {"metrics": [{"name": "a", "expr": "ROLLING(buyers, 7, 'day')"}], "time_range": {"start": "2024-03-01", "end": "2024-05-01"}, "group_by": ["metric_time:day"]}
    reference: >-
      SELECT t, CASE WHEN t IS NOT NULL THEN (SELECT COUNT(DISTINCT o.customer_id) FROM orders o LEFT JOIN customers c ON c.customer_id
      = o.customer_id WHERE order_date >= t - 6 AND order_date < t + 1 AND TRUE) END FROM (SELECT DISTINCT date_trunc('day',
      order_date)::DATE t FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE order_date >= '2024-03-01' AND
      order_date < '2024-05-01')
  - name: rolling_over_a_gap
    query: {"metrics": [{"name": "a", "expr": "ROLLING(revenue, 3)"}], "group_by": ["metric_time:month"]}
    reference: >-
      SELECT t, CASE WHEN t IS NOT NULL THEN (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id
      WHERE order_date >= t + INTERVAL (-2) MONTH AND order_date < t + INTERVAL (1) MONTH AND TRUE) END FROM (SELECT DISTINCT
      date_trunc('month', order_date)::DATE t FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE TRUE)
  - name: rolling_over_bucket_values
    query: {"metrics": [{"name": "a", "expr": "ROLLING(AVG(INCLUDE(revenue, metric_time)), 3)"}], "group_by": ["metric_time:month"]}
    reference: >-
      SELECT t, CASE WHEN t IS NOT NULL THEN (SELECT AVG(r) FROM (SELECT date_trunc('month', order_date)::DATE m, SUM(amount) r FROM
      orders GROUP BY 1) WHERE m BETWEEN t + INTERVAL (-2) MONTH AND t) END FROM (SELECT DISTINCT date_trunc('month', order_date)::DATE
      t FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE TRUE)
  - name: prior_of_year_to_date
    query: {"metrics": [{"name": "a", "expr": "PRIOR(ytd_revenue, 1, 'month')"}], "group_by": ["metric_time:month"]}
    reference: >-
      SELECT t, CASE WHEN t IS NOT NULL THEN (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id
      WHERE order_date >= date_trunc('year', t + INTERVAL (-1) MONTH) AND order_date < t AND TRUE) END FROM (SELECT DISTINCT
      date_trunc('month', order_date)::DATE t FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE TRUE)
  - name: cumulative_of_include
    query: {"metrics": [{"name": "a", "expr": "CUMULATIVE(AVG(INCLUDE(revenue, orders.customer_id)))"}], "group_by": ["metric_time:month"]}
    reference: >-
      SELECT t, CASE WHEN t IS NOT NULL THEN (SELECT AVG(r) FROM (SELECT SUM(amount) r FROM orders WHERE order_date < t + INTERVAL (1)
      MONTH GROUP BY customer_id)) END FROM (SELECT DISTINCT date_trunc('month', order_date)::DATE t FROM orders o LEFT JOIN customers c
      ON c.customer_id = o.customer_id WHERE TRUE)
  - name: filter_over_a_block
    query: {"metrics": [{"name": "a", "expr": "ROLLING(aov, 2) FILTER (WHERE orders.is_new)"}], "group_by": ["metric_time:month"]}
    reference: >-
      SELECT t, CASE WHEN t IS NOT NULL THEN (SELECT SUM(amount) / NULLIF(COUNT(*), 0) FROM orders o LEFT JOIN customers c ON
      c.customer_id = o.customer_id WHERE order_date >= t + INTERVAL (-1) MONTH AND order_date < t + INTERVAL (1) MONTH AND is_new) END
      FROM (SELECT DISTINCT date_trunc('month', order_date)::DATE t FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id
      WHERE TRUE)
  - name: datus_windows
    query: {"metrics": ["running_revenue", "revenue_growth", "two_period_average"], "group_by": ["metric_time:month"]}
    reference: >-
      SELECT t, CASE WHEN t IS NOT NULL THEN (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id
      WHERE order_date >= DATE '1900-01-01' AND order_date < t + INTERVAL (1) MONTH AND TRUE) END, CASE WHEN t IS NOT NULL THEN (SELECT
      SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE order_date >= t AND order_date < t +
      INTERVAL (1) MONTH AND TRUE) / (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE
      order_date >= t + INTERVAL (-1) MONTH AND order_date < t AND TRUE) - 1 END, CASE WHEN t IS NOT NULL THEN (SELECT AVG(r) FROM
      (SELECT date_trunc('month', order_date)::DATE m, SUM(amount) r FROM orders GROUP BY 1) WHERE m BETWEEN t + INTERVAL (-1) MONTH AND
      t) END FROM (SELECT DISTINCT date_trunc('month', order_date)::DATE t FROM orders o LEFT JOIN customers c ON c.customer_id =
      o.customer_id WHERE TRUE)
  - name: refuses_prior_without_time
    query: {"metrics": [{"name": "p", "expr": "PRIOR(revenue, 1, 'month')"}], "group_by": ["orders.status"]}
    error: time_axis_not_grouped
  - name: refuses_a_shift_between_buckets
    query: {"metrics": [{"name": "p", "expr": "PRIOR(revenue, 1, 'month')"}], "group_by": ["metric_time:week"]}
    error: window_offset_misaligned
  - name: refuses_an_unclear_time_filter
    query: {"metrics": [{"name": "p", "expr": "PRIOR(revenue, 1, 'month')"}], "where_sql": "YEAR(orders.order_date) = 2024", "group_by": ["metric_time:month"]}
    error: time_filter_ambiguous
  - name: refuses_an_average_of_buckets_without_buckets
    query: {metrics: [two_period_average], time_range: {start: "2024-02-01", end: "2024-03-01"}}
    error: time_axis_not_grouped
