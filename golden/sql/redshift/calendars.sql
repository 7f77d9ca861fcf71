-- days_in_a_zone_across_daylight_saving
SELECT
  CAST(orders.placed_at AT TIME ZONE 'America/New_York' AS DATE) AS placed_at__day,
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
WHERE orders.placed_at >= TIMESTAMP WITH TIME ZONE '2024-03-01 05:00:00+00:00' AND orders.placed_at < TIMESTAMP WITH TIME ZONE '2024-04-01 04:00:00+00:00'
GROUP BY CAST(orders.placed_at AT TIME ZONE 'America/New_York' AS DATE)
ORDER BY placed_at__day NULLS LAST;

-- a_zone_does_not_move_dates
SELECT
  CAST(DATE_TRUNC('month', orders.order_date) AS DATE) AS metric_time__month,
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
GROUP BY CAST(DATE_TRUNC('month', orders.order_date) AS DATE)
ORDER BY metric_time__month NULLS LAST;

-- weeks_from_sunday
SELECT
  CAST(DATEADD(day, -1, CAST(DATE_TRUNC('week', CAST(DATEADD(day, 1, orders.order_date) AS DATE)) AS DATE)) AS DATE) AS metric_time__week,
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
WHERE orders.order_date >= DATE '2024-03-01' AND orders.order_date < DATE '2024-05-01'
GROUP BY CAST(DATEADD(day, -1, CAST(DATE_TRUNC('week', CAST(DATEADD(day, 1, orders.order_date) AS DATE)) AS DATE)) AS DATE)
ORDER BY metric_time__week NULLS LAST;

-- fiscal_year_from_april
SELECT
  CAST(DATEADD(month, 3, CAST(DATE_TRUNC('year', CAST(DATEADD(month, -3, orders.order_date) AS DATE)) AS DATE)) AS DATE) AS metric_time__fiscal_year,
  SUM(orders.amount) AS revenue
FROM orders AS orders
GROUP BY CAST(DATEADD(month, 3, CAST(DATE_TRUNC('year', CAST(DATEADD(month, -3, orders.order_date) AS DATE)) AS DATE)) AS DATE)
ORDER BY metric_time__fiscal_year NULLS LAST;

-- fill_gaps
-- refused: redshift cannot compute a series of time buckets

-- gaps_between_the_first_and_last_bucket
-- refused: redshift cannot compute a series of time buckets

-- fiscal_quarters_from_february
SELECT
  CAST(DATEADD(month, 1, CAST(DATE_TRUNC('quarter', CAST(DATEADD(month, -1, orders.order_date) AS DATE)) AS DATE)) AS DATE) AS metric_time__fiscal_quarter,
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
GROUP BY CAST(DATEADD(month, 1, CAST(DATE_TRUNC('quarter', CAST(DATEADD(month, -1, orders.order_date) AS DATE)) AS DATE)) AS DATE)
ORDER BY metric_time__fiscal_quarter NULLS LAST;

-- days_at_an_offset
SELECT
  CAST(DATEADD(minute, 330, orders.placed_at AT TIME ZONE 'UTC') AS DATE) AS placed_at__day,
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
WHERE orders.placed_at >= TIMESTAMP WITH TIME ZONE '2024-02-29 18:30:00+00:00' AND orders.placed_at < TIMESTAMP WITH TIME ZONE '2024-03-14 18:30:00+00:00'
GROUP BY CAST(DATEADD(minute, 330, orders.placed_at AT TIME ZONE 'UTC') AS DATE)
ORDER BY placed_at__day NULLS LAST;

-- fill_gaps_reaches_dates_that_only_history_adds
-- refused: redshift cannot compute a series of time buckets

