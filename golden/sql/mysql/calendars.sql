-- days_in_a_zone_across_daylight_saving
SELECT
  t.placed_at__day AS placed_at__day,
  t.order_count AS order_count
FROM (
  SELECT
    CAST(CONVERT_TZ(orders.placed_at, @@session.time_zone, COALESCE(BIN_TO_UUID(UUID_TO_BIN(CASE WHEN CONVERT_TZ('2000-01-01', '+00:00', 'America/New_York') IS NULL THEN 'the time zone tables are not loaded' END)), 'America/New_York')) AS DATE) AS placed_at__day,
    COUNT(orders.order_id) AS order_count
  FROM orders AS orders
  WHERE orders.placed_at >= TIMESTAMP '2024-03-01 05:00:00+00:00' AND orders.placed_at < TIMESTAMP '2024-04-01 04:00:00+00:00'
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
WITH partials0 AS (
  SELECT
    orders.is_new AS is_new,
    CAST(DATE_FORMAT(orders.order_date, '%Y-%m-01') AS DATE) AS order_date__month,
    COUNT(orders.order_id) AS orders_order_id_count,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_date < DATE '2024-06-01'
  GROUP BY orders.is_new, CAST(DATE_FORMAT(orders.order_date, '%Y-%m-01') AS DATE)
), m0 AS (
  SELECT
    partials0.order_date__month AS metric_time__month,
    partials0.is_new AS is_new,
    SUM(partials0.orders_order_id_count) AS orders_order_id_count
  FROM partials0
  WHERE partials0.order_date__month >= DATE '2024-01-01' AND partials0.order_date__month < DATE '2024-06-01'
  GROUP BY partials0.order_date__month, partials0.is_new
), buckets0 AS (
  SELECT
    DATE_ADD(DATE_ADD(DATE '2024-01-01', INTERVAL bounds.n MONTH), INTERVAL 1 MONTH) AS edge,
    DATE_ADD(DATE '2024-01-01', INTERVAL bounds.n MONTH) AS metric_time__month
  FROM (
    SELECT
      (CAST(series.n AS SIGNED) - 1) AS n
    FROM (
      SELECT
        4 AS last_n
    ) AS bounds
    CROSS JOIN JSON_TABLE(CONCAT('[0', REPEAT(',0', bounds.last_n), ']'), '$[*]' COLUMNS (n FOR ORDINALITY)) AS series
  ) AS bounds
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    partials0.is_new AS is_new,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__month < buckets0.edge
  GROUP BY buckets0.metric_time__month, partials0.is_new
), buckets1 AS (
  SELECT
    DATE_ADD(m0.metric_time__month, INTERVAL 1 MONTH) AS edge,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m2 AS (
  SELECT
    buckets1.metric_time__month AS metric_time__month,
    partials0.is_new AS is_new
  FROM partials0
  JOIN buckets1 ON partials0.order_date__month < buckets1.edge
  GROUP BY buckets1.metric_time__month, partials0.is_new
), grid0 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    t.is_new AS is_new
  FROM (
    SELECT
      t.is_new AS is_new
    FROM (
      SELECT
        m0.is_new AS is_new
      FROM m0
      UNION ALL
      SELECT m2.is_new
      FROM m2
    ) AS t
    GROUP BY t.is_new
  ) AS t
  CROSS JOIN buckets0
)
SELECT
  t.metric_time__month AS metric_time__month,
  t.is_new AS is_new,
  COALESCE(MAX(t.orders_order_id_count), 0) AS order_count,
  MAX(t.orders_amount_sum) AS a
FROM (
  SELECT
    m0.metric_time__month AS metric_time__month,
    m0.is_new AS is_new,
    m0.orders_order_id_count AS orders_order_id_count,
    NULL AS orders_amount_sum,
    1 AS present
  FROM m0
  UNION ALL
  SELECT m1.metric_time__month, m1.is_new, NULL, m1.orders_amount_sum, NULL
  FROM m1
  UNION ALL
  SELECT m2.metric_time__month, m2.is_new, NULL, NULL, 1
  FROM m2
  UNION ALL
  SELECT grid0.metric_time__month, grid0.is_new, NULL, NULL, 1
  FROM grid0
) AS t
GROUP BY t.metric_time__month, t.is_new
HAVING MAX(t.present) IS NOT NULL
ORDER BY t.metric_time__month IS NULL, metric_time__month, t.is_new IS NULL, is_new;

-- gaps_between_the_first_and_last_bucket
WITH m0 AS (
  SELECT
    DATE_ADD(MAKEDATE(YEAR(orders.order_date), 1), INTERVAL (QUARTER(orders.order_date) - 1) QUARTER) AS metric_time__quarter,
    COUNT(orders.order_id) AS orders_order_id_count
  FROM orders AS orders
  GROUP BY DATE_ADD(MAKEDATE(YEAR(orders.order_date), 1), INTERVAL (QUARTER(orders.order_date) - 1) QUARTER)
), buckets0 AS (
  SELECT
    DATE_ADD(bounds.first_bucket, INTERVAL (bounds.n * 3) MONTH) AS metric_time__quarter
  FROM (
    SELECT
      (CAST(series.n AS SIGNED) - 1) AS n,
      bounds.first_bucket AS first_bucket
    FROM (
      SELECT
        CAST(CAST((YEAR(t.last_bucket) - YEAR(t.first_bucket)) * 12 + (MONTH(t.last_bucket) - MONTH(t.first_bucket)) AS DOUBLE) / 3 AS SIGNED) AS last_n,
        t.first_bucket AS first_bucket
      FROM (
        SELECT
          MAX(t.metric_time__quarter) AS last_bucket,
          MIN(t.metric_time__quarter) AS first_bucket
        FROM (
          SELECT
            m0.metric_time__quarter AS metric_time__quarter
          FROM m0
          GROUP BY m0.metric_time__quarter
        ) AS t
      ) AS t
      WHERE CAST(CAST((YEAR(t.last_bucket) - YEAR(t.first_bucket)) * 12 + (MONTH(t.last_bucket) - MONTH(t.first_bucket)) AS DOUBLE) / 3 AS SIGNED) >= 0
    ) AS bounds
    CROSS JOIN JSON_TABLE(CONCAT('[0', REPEAT(',0', bounds.last_n), ']'), '$[*]' COLUMNS (n FOR ORDINALITY)) AS series
  ) AS bounds
)
SELECT
  t.metric_time__quarter AS metric_time__quarter,
  COALESCE(MAX(t.orders_order_id_count), 0) AS order_count
FROM (
  SELECT
    m0.metric_time__quarter AS metric_time__quarter,
    m0.orders_order_id_count AS orders_order_id_count
  FROM m0
  UNION ALL
  SELECT buckets0.metric_time__quarter, NULL
  FROM buckets0
) AS t
GROUP BY t.metric_time__quarter
ORDER BY t.metric_time__quarter IS NULL, metric_time__quarter;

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
  WHERE orders.placed_at >= TIMESTAMP '2024-02-29 18:30:00+00:00' AND orders.placed_at < TIMESTAMP '2024-03-14 18:30:00+00:00'
  GROUP BY CAST(DATE_ADD(CONVERT_TZ(orders.placed_at, @@session.time_zone, '+00:00'), INTERVAL 330 MINUTE) AS DATE)
) AS t
ORDER BY t.placed_at__day IS NULL, placed_at__day;

-- fill_gaps_reaches_dates_that_only_history_adds
WITH partials0 AS (
  SELECT
    DATE_SUB(CAST(customers.signup_date AS DATE), INTERVAL WEEKDAY(customers.signup_date) DAY) AS signup_date__week,
    CAST(DATE_FORMAT(orders.order_date, '%Y-%m-01') AS DATE) AS order_date__month,
    COUNT(orders.order_id) AS orders_order_id_count
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id AND (CHARSET(orders.customer_id) = 'binary' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  WHERE orders.order_id IN (3, 6, 10) AND (orders.order_date >= DATE '2024-03-01' AND orders.order_date < DATE '2024-04-01' OR orders.order_date >= DATE '2024-11-01' AND orders.order_date < DATE '2024-12-01')
  GROUP BY DATE_SUB(CAST(customers.signup_date AS DATE), INTERVAL WEEKDAY(customers.signup_date) DAY), CAST(DATE_FORMAT(orders.order_date, '%Y-%m-01') AS DATE)
), m0 AS (
  SELECT
    partials0.signup_date__week AS signup_date__week,
    SUM(partials0.orders_order_id_count) AS orders_order_id_count
  FROM partials0
  WHERE partials0.order_date__month >= DATE '2024-03-01' AND partials0.order_date__month < DATE '2024-04-01'
  GROUP BY partials0.signup_date__week
), m1 AS (
  SELECT
    partials0.signup_date__week AS signup_date__week
  FROM partials0
  WHERE partials0.order_date__month >= DATE '2024-11-01' AND partials0.order_date__month < DATE '2024-12-01'
  GROUP BY partials0.signup_date__week
), buckets0 AS (
  SELECT
    DATE_ADD(bounds.first_bucket, INTERVAL (bounds.n * 7) DAY) AS signup_date__week
  FROM (
    SELECT
      (CAST(series.n AS SIGNED) - 1) AS n,
      bounds.first_bucket AS first_bucket
    FROM (
      SELECT
        CAST(CAST(DATEDIFF(t.last_bucket, t.first_bucket) AS DOUBLE) / 7 AS SIGNED) AS last_n,
        t.first_bucket AS first_bucket
      FROM (
        SELECT
          MIN(t.signup_date__week) AS first_bucket,
          MAX(t.signup_date__week) AS last_bucket
        FROM (
          SELECT
            t.signup_date__week AS signup_date__week
          FROM (
            SELECT
              m0.signup_date__week AS signup_date__week
            FROM m0
            UNION ALL
            SELECT m1.signup_date__week
            FROM m1
          ) AS t
          GROUP BY t.signup_date__week
        ) AS t
      ) AS t
      WHERE CAST(CAST(DATEDIFF(t.last_bucket, t.first_bucket) AS DOUBLE) / 7 AS SIGNED) >= 0
    ) AS bounds
    CROSS JOIN JSON_TABLE(CONCAT('[0', REPEAT(',0', bounds.last_n), ']'), '$[*]' COLUMNS (n FOR ORDINALITY)) AS series
  ) AS bounds
)
SELECT
  t.signup_date__week AS signup_date__week,
  COALESCE(MAX(t.orders_order_id_count), 0) AS a
FROM (
  SELECT
    m0.signup_date__week AS signup_date__week,
    m0.orders_order_id_count AS orders_order_id_count
  FROM m0
  UNION ALL
  SELECT m1.signup_date__week, NULL
  FROM m1
  UNION ALL
  SELECT buckets0.signup_date__week, NULL
  FROM buckets0
) AS t
GROUP BY t.signup_date__week
ORDER BY t.signup_date__week IS NULL, signup_date__week;

