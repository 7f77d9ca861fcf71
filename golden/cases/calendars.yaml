project: ../examples/retail
cases:
  - name: days_in_a_zone_across_daylight_saving
    query: {"metrics": ["order_count"], "timezone": "America/New_York", "time_range": {"start": "2024-03-01", "end": "2024-04-01"}, "group_by": ["orders.placed_at:day"]}
    reference: >-
      SELECT (placed_at AT TIME ZONE 'America/New_York')::DATE, COUNT(*) FROM orders WHERE (placed_at AT TIME ZONE 'America/New_York')
      >= '2024-03-01' AND (placed_at AT TIME ZONE 'America/New_York') < '2024-04-01' GROUP BY 1
  - name: a_zone_does_not_move_dates
    query: {"metrics": ["order_count"], "timezone": "America/Los_Angeles", "group_by": ["metric_time:month"]}
    reference: >-
      SELECT date_trunc('month', order_date)::DATE, COUNT(*) FROM orders GROUP BY 1
  - name: weeks_from_sunday
    query: {"metrics": ["order_count"], "week_start": "sunday", "time_range": {"start": "2024-03-01", "end": "2024-05-01"}, "group_by": ["metric_time:week"]}
    reference: >-
      SELECT order_date - dayofweek(order_date)::INT, COUNT(*) FROM orders WHERE order_date >= '2024-03-01' AND order_date <
      '2024-05-01' GROUP BY 1
  - name: fiscal_year_from_april
    query: {"metrics": ["revenue"], "fiscal_year_start_month": 4, "group_by": ["metric_time:fiscal_year"]}
    reference: >-
      SELECT make_date(year(order_date) - (month(order_date) < 4)::INT, 4, 1), SUM(amount) FROM orders GROUP BY 1
  - name: fill_gaps
    query: {"metrics": ["order_count", {"name": "a", "expr": "CUMULATIVE(revenue)"}], "fill_gaps": true, "time_range": {"start": "2024-01-01", "end": "2024-06-01"}, "group_by": ["metric_time:month", "orders.is_new"]}
    reference: >-
      SELECT t, k, (SELECT COUNT(*) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id WHERE order_date >= t AND
      order_date < t + INTERVAL (1) MONTH AND is_new = k), (SELECT SUM(amount) FROM orders o LEFT JOIN customers c ON c.customer_id =
      o.customer_id WHERE order_date >= DATE '1900-01-01' AND order_date < t + INTERVAL (1) MONTH AND is_new = k) FROM (SELECT
      unnest([DATE '2024-01-01', DATE '2024-02-01', DATE '2024-03-01', DATE '2024-04-01', DATE '2024-05-01']) t), (SELECT DISTINCT
      is_new k FROM orders)
  - name: gaps_between_the_first_and_last_bucket
    query: {metrics: [order_count], fill_gaps: true, group_by: ["metric_time:quarter"]}
    reference: >-
      SELECT q::DATE, (SELECT COUNT(*) FROM orders WHERE date_trunc('quarter', order_date) = q)
      FROM generate_series(DATE '2023-10-01', DATE '2024-10-01', INTERVAL 3 MONTH) g(q) UNION ALL SELECT NULL, 1
  - name: fiscal_quarters_from_february
    query: {metrics: [order_count], fiscal_year_start_month: 2, group_by: ["metric_time:fiscal_quarter"]}
    reference: SELECT (date_trunc('month', order_date) - INTERVAL ((month(order_date) + 10) % 3) MONTH)::DATE, COUNT(*) FROM orders GROUP BY 1
  - name: days_at_an_offset
    query: {metrics: [order_count], timezone: "+05:30", group_by: ["orders.placed_at:day"], time_range: {start: "2024-03-01", end: "2024-03-15"}}
    reference: >-
      SELECT d, COUNT(*) FROM (SELECT (placed_at AT TIME ZONE 'Asia/Kolkata')::DATE d FROM orders) WHERE d >= '2024-03-01' AND d < '2024-03-15' GROUP BY 1
  - name: refuses_hours_that_daylight_saving_splits
    query: {metrics: [order_count], timezone: Australia/Lord_Howe, group_by: ["orders.placed_at:hour"]}
    error: invalid_timezone
  - name: fill_gaps_reaches_dates_that_only_history_adds
    query: {"metrics": [{"name": "a", "expr": "PRIOR(order_count, 8, 'month')"}], "fill_gaps": true, "group_by": ["customers.signup_date:week"],
      "where_sql": "orders.order_id IN (3, 6, 10)", "time_range": {"start": "2024-11-01", "end": "2024-12-01", "dimension": "orders.order_date"}}
    reference: >-
      SELECT week::DATE, COUNT(order_id) FROM range(DATE '2023-08-21', DATE '2023-09-12', INTERVAL 7 DAY) AS weeks(week) LEFT JOIN
      (SELECT order_id, signup_date FROM orders JOIN customers USING (customer_id) WHERE order_id IN (3, 6)) ON date_trunc('week', signup_date) = week GROUP BY 1
