-- days_in_a_zone_across_daylight_saving
SELECT
  t.placed_at__day AS placed_at__day,
  t.order_count AS order_count
FROM (
  SELECT
    CAST(CONVERT_TZ(orders.placed_at, @@session.time_zone, COALESCE(BIN_TO_UUID(UUID_TO_BIN(CASE WHEN CONVERT_TZ('2000-01-01', '+00:00', 'America/New_York') IS NULL THEN 'the time zone tables are not loaded' END)), 'America/New_York')) AS DATE) AS placed_at__day,
    COUNT(orders.order_id) AS order_count
  FROM orders AS orders
  WHERE orders.placed_at >= CONVERT_TZ(TIMESTAMP '2024-03-01 05:00:00', '+00:00', @@session.time_zone) AND orders.placed_at < CONVERT_TZ(TIMESTAMP '2024-04-01 04:00:00', '+00:00', @@session.time_zone)
  GROUP BY CAST(CONVERT_TZ(orders.placed_at, @@session.time_zone, COALESCE(BIN_TO_UUID(UUID_TO_BIN(CASE WHEN CONVERT_TZ('2000-01-01', '+00:00', 'America/New_York') IS NULL THEN 'the time zone tables are not loaded' END)), 'America/New_York')) AS DATE)
) AS t
ORDER BY t.placed_at__day IS NULL, placed_at__day;

-- a_zone_does_not_move_dates
SELECT
  t.metric_time__month AS metric_time__month,
  t.order_count AS order_count
FROM (
  SELECT
    CAST(DATE_FORMAT(orders.order_date, '%Y-%m-01') AS DATE) AS metric_time__month,
    COUNT(orders.order_id) AS order_count
  FROM orders AS orders
  GROUP BY CAST(DATE_FORMAT(orders.order_date, '%Y-%m-01') AS DATE)
) AS t
ORDER BY t.metric_time__month IS NULL, metric_time__month;

-- weeks_from_sunday
SELECT
  t.metric_time__week AS metric_time__week,
  t.order_count AS order_count
FROM (
  SELECT
    DATE_ADD(DATE_SUB(CAST(DATE_ADD(orders.order_date, INTERVAL 1 DAY) AS DATE), INTERVAL WEEKDAY(DATE_ADD(orders.order_date, INTERVAL 1 DAY)) DAY), INTERVAL (-1) DAY) AS metric_time__week,
    COUNT(orders.order_id) AS order_count
  FROM orders AS orders
  WHERE orders.order_date >= DATE '2024-03-01' AND orders.order_date < DATE '2024-05-01'
  GROUP BY DATE_ADD(DATE_SUB(CAST(DATE_ADD(orders.order_date, INTERVAL 1 DAY) AS DATE), INTERVAL WEEKDAY(DATE_ADD(orders.order_date, INTERVAL 1 DAY)) DAY), INTERVAL (-1) DAY)
) AS t
ORDER BY t.metric_time__week IS NULL, metric_time__week;

-- fiscal_year_from_april
SELECT
  t.metric_time__fiscal_year AS metric_time__fiscal_year,
  t.revenue AS revenue
FROM (
  SELECT
    DATE_ADD(MAKEDATE(YEAR(DATE_ADD(orders.order_date, INTERVAL (-3) MONTH)), 1), INTERVAL 3 MONTH) AS metric_time__fiscal_year,
    SUM(orders.amount) AS revenue
  FROM orders AS orders
  GROUP BY DATE_ADD(MAKEDATE(YEAR(DATE_ADD(orders.order_date, INTERVAL (-3) MONTH)), 1), INTERVAL 3 MONTH)
) AS t
ORDER BY t.metric_time__fiscal_year IS NULL, metric_time__fiscal_year;

-- fill_gaps
-- refused: tidb cannot compute a series of time buckets

-- gaps_between_the_first_and_last_bucket
-- refused: tidb cannot compute a series of time buckets

-- fiscal_quarters_from_february
SELECT
  t.metric_time__fiscal_quarter AS metric_time__fiscal_quarter,
  t.order_count AS order_count
FROM (
  SELECT
    DATE_ADD(DATE_ADD(MAKEDATE(YEAR(DATE_ADD(orders.order_date, INTERVAL (-1) MONTH)), 1), INTERVAL (QUARTER(DATE_ADD(orders.order_date, INTERVAL (-1) MONTH)) - 1) QUARTER), INTERVAL 1 MONTH) AS metric_time__fiscal_quarter,
    COUNT(orders.order_id) AS order_count
  FROM orders AS orders
  GROUP BY DATE_ADD(DATE_ADD(MAKEDATE(YEAR(DATE_ADD(orders.order_date, INTERVAL (-1) MONTH)), 1), INTERVAL (QUARTER(DATE_ADD(orders.order_date, INTERVAL (-1) MONTH)) - 1) QUARTER), INTERVAL 1 MONTH)
) AS t
ORDER BY t.metric_time__fiscal_quarter IS NULL, metric_time__fiscal_quarter;

-- days_at_an_offset
SELECT
  t.placed_at__day AS placed_at__day,
  t.order_count AS order_count
FROM (
  SELECT
    CAST(DATE_ADD(CONVERT_TZ(orders.placed_at, @@session.time_zone, '+00:00'), INTERVAL 330 MINUTE) AS DATE) AS placed_at__day,
    COUNT(orders.order_id) AS order_count
  FROM orders AS orders
  WHERE orders.placed_at >= CONVERT_TZ(TIMESTAMP '2024-02-29 18:30:00', '+00:00', @@session.time_zone) AND orders.placed_at < CONVERT_TZ(TIMESTAMP '2024-03-14 18:30:00', '+00:00', @@session.time_zone)
  GROUP BY CAST(DATE_ADD(CONVERT_TZ(orders.placed_at, @@session.time_zone, '+00:00'), INTERVAL 330 MINUTE) AS DATE)
) AS t
ORDER BY t.placed_at__day IS NULL, placed_at__day;

-- fill_gaps_reaches_dates_that_only_history_adds
-- refused: tidb cannot compute a series of time buckets

