-- days_in_a_zone_across_daylight_saving
SELECT
  CAST(CONVERT_TZ(orders.placed_at, 'UTC', 'America/New_York') AS DATE) AS placed_at__day,
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
WHERE orders.placed_at >= CAST('2024-03-01 05:00:00' AS DATETIME(6)) AND orders.placed_at < CAST('2024-04-01 04:00:00' AS DATETIME(6))
GROUP BY CAST(CONVERT_TZ(orders.placed_at, 'UTC', 'America/New_York') AS DATE)
ORDER BY placed_at__day NULLS LAST;

-- a_zone_does_not_move_dates
SELECT
  CAST(DATE_TRUNC(orders.order_date, 'month') AS DATE) AS metric_time__month,
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
GROUP BY CAST(DATE_TRUNC(orders.order_date, 'month') AS DATE)
ORDER BY metric_time__month NULLS LAST;

-- weeks_from_sunday
SELECT
  CAST(DATE_ADD(CAST(DATE_TRUNC(CAST(DATE_ADD(orders.order_date, INTERVAL 1 DAY) AS DATE), 'week') AS DATE), INTERVAL (-1) DAY) AS DATE) AS metric_time__week,
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
WHERE orders.order_date >= CAST('2024-03-01' AS DATE) AND orders.order_date < CAST('2024-05-01' AS DATE)
GROUP BY CAST(DATE_ADD(CAST(DATE_TRUNC(CAST(DATE_ADD(orders.order_date, INTERVAL 1 DAY) AS DATE), 'week') AS DATE), INTERVAL (-1) DAY) AS DATE)
ORDER BY metric_time__week NULLS LAST;

-- fiscal_year_from_april
SELECT
  CAST(DATE_ADD(CAST(DATE_TRUNC(CAST(DATE_ADD(orders.order_date, INTERVAL (-3) MONTH) AS DATE), 'year') AS DATE), INTERVAL 3 MONTH) AS DATE) AS metric_time__fiscal_year,
  SUM(orders.amount) AS revenue
FROM orders AS orders
GROUP BY CAST(DATE_ADD(CAST(DATE_TRUNC(CAST(DATE_ADD(orders.order_date, INTERVAL (-3) MONTH) AS DATE), 'year') AS DATE), INTERVAL 3 MONTH) AS DATE)
ORDER BY metric_time__fiscal_year NULLS LAST;

-- fill_gaps
WITH partials0 AS (
  SELECT
    orders.is_new AS is_new,
    CAST(DATE_TRUNC(orders.order_date, 'month') AS DATE) AS order_date__month,
    COUNT(orders.order_id) AS orders_order_id_count,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_date < CAST('2024-06-01' AS DATE)
  GROUP BY orders.is_new, CAST(DATE_TRUNC(orders.order_date, 'month') AS DATE)
), m0 AS (
  SELECT
    partials0.order_date__month AS metric_time__month,
    partials0.is_new AS is_new,
    SUM(partials0.orders_order_id_count) AS orders_order_id_count
  FROM partials0
  WHERE partials0.order_date__month >= CAST('2024-01-01' AS DATE) AND partials0.order_date__month < CAST('2024-06-01' AS DATE)
  GROUP BY partials0.order_date__month, partials0.is_new
), buckets0 AS (
  SELECT
    CAST(DATE_ADD(CAST(DATE_ADD(CAST('2024-01-01' AS DATE), INTERVAL bounds.n MONTH) AS DATE), INTERVAL 1 MONTH) AS DATE) AS edge,
    CAST(DATE_ADD(CAST('2024-01-01' AS DATE), INTERVAL bounds.n MONTH) AS DATE) AS metric_time__month
  FROM (
    SELECT
      series.n AS n
    FROM (
      SELECT
        4 AS last_n
    ) AS bounds
    LATERAL VIEW explode_numbers(CAST(bounds.last_n AS INT) + 1) series AS n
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
    CAST(DATE_ADD(m0.metric_time__month, INTERVAL 1 MONTH) AS DATE) AS edge,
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
ORDER BY metric_time__month NULLS LAST, is_new NULLS LAST;

-- gaps_between_the_first_and_last_bucket
WITH m0 AS (
  SELECT
    CAST(DATE_TRUNC(orders.order_date, 'quarter') AS DATE) AS metric_time__quarter,
    COUNT(orders.order_id) AS orders_order_id_count
  FROM orders AS orders
  GROUP BY CAST(DATE_TRUNC(orders.order_date, 'quarter') AS DATE)
), buckets0 AS (
  SELECT
    CAST(DATE_ADD(bounds.first_bucket, INTERVAL (bounds.n * 3) MONTH) AS DATE) AS metric_time__quarter
  FROM (
    SELECT
      series.n AS n,
      bounds.first_bucket AS first_bucket
    FROM (
      SELECT
        CAST(ROUND(CAST((YEAR(t.last_bucket) - YEAR(t.first_bucket)) * 12 + (MONTH(t.last_bucket) - MONTH(t.first_bucket)) AS DOUBLE) / 3) AS BIGINT) AS last_n,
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
      WHERE CAST(ROUND(CAST((YEAR(t.last_bucket) - YEAR(t.first_bucket)) * 12 + (MONTH(t.last_bucket) - MONTH(t.first_bucket)) AS DOUBLE) / 3) AS BIGINT) >= 0
    ) AS bounds
    LATERAL VIEW explode_numbers(CAST(bounds.last_n AS INT) + 1) series AS n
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
ORDER BY metric_time__quarter NULLS LAST;

-- fiscal_quarters_from_february
SELECT
  CAST(DATE_ADD(CAST(DATE_TRUNC(CAST(DATE_ADD(orders.order_date, INTERVAL (-1) MONTH) AS DATE), 'quarter') AS DATE), INTERVAL 1 MONTH) AS DATE) AS metric_time__fiscal_quarter,
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
GROUP BY CAST(DATE_ADD(CAST(DATE_TRUNC(CAST(DATE_ADD(orders.order_date, INTERVAL (-1) MONTH) AS DATE), 'quarter') AS DATE), INTERVAL 1 MONTH) AS DATE)
ORDER BY metric_time__fiscal_quarter NULLS LAST;

-- days_at_an_offset
SELECT
  CAST(DATE_ADD(CONVERT_TZ(orders.placed_at, 'UTC', 'UTC'), INTERVAL 330 MINUTE) AS DATE) AS placed_at__day,
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
WHERE orders.placed_at >= CAST('2024-02-29 18:30:00' AS DATETIME(6)) AND orders.placed_at < CAST('2024-03-14 18:30:00' AS DATETIME(6))
GROUP BY CAST(DATE_ADD(CONVERT_TZ(orders.placed_at, 'UTC', 'UTC'), INTERVAL 330 MINUTE) AS DATE)
ORDER BY placed_at__day NULLS LAST;

-- fill_gaps_reaches_dates_that_only_history_adds
WITH partials0 AS (
  SELECT
    CAST(DATE_TRUNC(customers.signup_date, 'week') AS DATE) AS signup_date__week,
    CAST(DATE_TRUNC(orders.order_date, 'month') AS DATE) AS order_date__month,
    COUNT(orders.order_id) AS orders_order_id_count
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id
  WHERE orders.order_id IN (3, 6, 10) AND (orders.order_date >= CAST('2024-03-01' AS DATE) AND orders.order_date < CAST('2024-04-01' AS DATE) OR orders.order_date >= CAST('2024-11-01' AS DATE) AND orders.order_date < CAST('2024-12-01' AS DATE))
  GROUP BY CAST(DATE_TRUNC(customers.signup_date, 'week') AS DATE), CAST(DATE_TRUNC(orders.order_date, 'month') AS DATE)
), m0 AS (
  SELECT
    partials0.signup_date__week AS signup_date__week,
    SUM(partials0.orders_order_id_count) AS orders_order_id_count
  FROM partials0
  WHERE partials0.order_date__month >= CAST('2024-03-01' AS DATE) AND partials0.order_date__month < CAST('2024-04-01' AS DATE)
  GROUP BY partials0.signup_date__week
), m1 AS (
  SELECT
    partials0.signup_date__week AS signup_date__week
  FROM partials0
  WHERE partials0.order_date__month >= CAST('2024-11-01' AS DATE) AND partials0.order_date__month < CAST('2024-12-01' AS DATE)
  GROUP BY partials0.signup_date__week
), buckets0 AS (
  SELECT
    CAST(DATE_ADD(bounds.first_bucket, INTERVAL (bounds.n * 7) DAY) AS DATE) AS signup_date__week
  FROM (
    SELECT
      series.n AS n,
      bounds.first_bucket AS first_bucket
    FROM (
      SELECT
        CAST(ROUND(CAST(DATEDIFF(t.last_bucket, t.first_bucket) AS DOUBLE) / 7) AS BIGINT) AS last_n,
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
      WHERE CAST(ROUND(CAST(DATEDIFF(t.last_bucket, t.first_bucket) AS DOUBLE) / 7) AS BIGINT) >= 0
    ) AS bounds
    LATERAL VIEW explode_numbers(CAST(bounds.last_n AS INT) + 1) series AS n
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
ORDER BY signup_date__week NULLS LAST;

