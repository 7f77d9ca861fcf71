-- days_in_a_zone_across_daylight_saving
SELECT
  toDate32(toDateTime64(toString(toTimeZone(orders.placed_at, 'America/New_York')), 6, 'UTC')) AS placed_at__day,
  toInt64(count(orders.order_id)) AS order_count
FROM orders AS orders
WHERE orders.placed_at >= toDateTime64('2024-03-01 05:00:00', 6, 'UTC') AND orders.placed_at < toDateTime64('2024-04-01 04:00:00', 6, 'UTC')
GROUP BY toDate32(toDateTime64(toString(toTimeZone(orders.placed_at, 'America/New_York')), 6, 'UTC'))
ORDER BY placed_at__day NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- a_zone_does_not_move_dates
SELECT
  toStartOfMonth(toDate32(orders.order_date)) AS metric_time__month,
  toInt64(count(orders.order_id)) AS order_count
FROM orders AS orders
GROUP BY toStartOfMonth(toDate32(orders.order_date))
ORDER BY metric_time__month NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- weeks_from_sunday
SELECT
  date_add(DAY, -1, toMonday(toDate32(date_add(DAY, 1, orders.order_date)))) AS metric_time__week,
  toInt64(count(orders.order_id)) AS order_count
FROM orders AS orders
WHERE orders.order_date >= toDate32('2024-03-01') AND orders.order_date < toDate32('2024-05-01')
GROUP BY date_add(DAY, -1, toMonday(toDate32(date_add(DAY, 1, orders.order_date))))
ORDER BY metric_time__week NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- fiscal_year_from_april
SELECT
  date_add(MONTH, 3, toStartOfYear(toDate32(date_add(MONTH, -3, orders.order_date)))) AS metric_time__fiscal_year,
  sumOrNull(orders.amount) AS revenue
FROM orders AS orders
GROUP BY date_add(MONTH, 3, toStartOfYear(toDate32(date_add(MONTH, -3, orders.order_date))))
ORDER BY metric_time__fiscal_year NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- fill_gaps
WITH partials0 AS (
  SELECT
    orders.is_new AS is_new,
    toStartOfMonth(toDate32(orders.order_date)) AS order_date__month,
    toInt64(count(orders.order_id)) AS orders_order_id_count,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_date < toDate32('2024-06-01')
  GROUP BY orders.is_new, toStartOfMonth(toDate32(orders.order_date))
), m0 AS (
  SELECT
    partials0.order_date__month AS metric_time__month,
    partials0.is_new AS is_new,
    sumOrNull(partials0.orders_order_id_count) AS orders_order_id_count
  FROM partials0
  WHERE partials0.order_date__month >= toDate32('2024-01-01') AND partials0.order_date__month < toDate32('2024-06-01')
  GROUP BY partials0.order_date__month, partials0.is_new
), buckets0 AS (
  SELECT
    date_add(MONTH, 1, date_add(MONTH, bounds.n, toDate32('2024-01-01'))) AS edge,
    date_add(MONTH, bounds.n, toDate32('2024-01-01')) AS metric_time__month
  FROM (
    SELECT
      toInt64(series_n) AS n
    FROM (
      SELECT
        4 AS last_n
    ) AS bounds
    ARRAY JOIN range(toUInt64(assumeNotNull(bounds.last_n)) + 1) AS series_n
  ) AS bounds
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    partials0.is_new AS is_new,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__month < buckets0.edge
  GROUP BY buckets0.metric_time__month, partials0.is_new
), buckets1 AS (
  SELECT
    date_add(MONTH, 1, m0.metric_time__month) AS edge,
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
ORDER BY metric_time__month NULLS LAST, is_new NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- gaps_between_the_first_and_last_bucket
WITH m0 AS (
  SELECT
    toStartOfQuarter(toDate32(orders.order_date)) AS metric_time__quarter,
    toInt64(count(orders.order_id)) AS orders_order_id_count
  FROM orders AS orders
  GROUP BY toStartOfQuarter(toDate32(orders.order_date))
), buckets0 AS (
  SELECT
    date_add(MONTH, bounds.n * 3, bounds.first_bucket) AS metric_time__quarter
  FROM (
    SELECT
      toInt64(series_n) AS n,
      bounds.first_bucket AS first_bucket
    FROM (
      SELECT
        CAST(round(CAST((EXTRACT(YEAR FROM t.last_bucket) - EXTRACT(YEAR FROM t.first_bucket)) * 12 + (EXTRACT(MONTH FROM t.last_bucket) - EXTRACT(MONTH FROM t.first_bucket)) AS Float64) / 3) AS Int64) AS last_n,
        t.first_bucket AS first_bucket
      FROM (
        SELECT
          maxOrNull(t.metric_time__quarter) AS last_bucket,
          minOrNull(t.metric_time__quarter) AS first_bucket
        FROM (
          SELECT
            m0.metric_time__quarter AS metric_time__quarter
          FROM m0
          GROUP BY m0.metric_time__quarter
        ) AS t
      ) AS t
      WHERE CAST(round(CAST((EXTRACT(YEAR FROM t.last_bucket) - EXTRACT(YEAR FROM t.first_bucket)) * 12 + (EXTRACT(MONTH FROM t.last_bucket) - EXTRACT(MONTH FROM t.first_bucket)) AS Float64) / 3) AS Int64) >= 0
    ) AS bounds
    ARRAY JOIN range(toUInt64(assumeNotNull(bounds.last_n)) + 1) AS series_n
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
ORDER BY metric_time__quarter NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- fiscal_quarters_from_february
SELECT
  date_add(MONTH, 1, toStartOfQuarter(toDate32(date_add(MONTH, -1, orders.order_date)))) AS metric_time__fiscal_quarter,
  toInt64(count(orders.order_id)) AS order_count
FROM orders AS orders
GROUP BY date_add(MONTH, 1, toStartOfQuarter(toDate32(date_add(MONTH, -1, orders.order_date))))
ORDER BY metric_time__fiscal_quarter NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- days_at_an_offset
SELECT
  toDate32(date_add(MINUTE, 330, toDateTime64(toString(toTimeZone(orders.placed_at, 'UTC')), 6, 'UTC'))) AS placed_at__day,
  toInt64(count(orders.order_id)) AS order_count
FROM orders AS orders
WHERE orders.placed_at >= toDateTime64('2024-02-29 18:30:00', 6, 'UTC') AND orders.placed_at < toDateTime64('2024-03-14 18:30:00', 6, 'UTC')
GROUP BY toDate32(date_add(MINUTE, 330, toDateTime64(toString(toTimeZone(orders.placed_at, 'UTC')), 6, 'UTC')))
ORDER BY placed_at__day NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- fill_gaps_reaches_dates_that_only_history_adds
WITH partials0 AS (
  SELECT
    toMonday(toDate32(customers.signup_date)) AS signup_date__week,
    toStartOfMonth(toDate32(orders.order_date)) AS order_date__month,
    toInt64(count(orders.order_id)) AS orders_order_id_count
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id
  WHERE orders.order_id IN (3, 6, 10) AND (orders.order_date >= toDate32('2024-03-01') AND orders.order_date < toDate32('2024-04-01') OR orders.order_date >= toDate32('2024-11-01') AND orders.order_date < toDate32('2024-12-01'))
  GROUP BY toMonday(toDate32(customers.signup_date)), toStartOfMonth(toDate32(orders.order_date))
), m0 AS (
  SELECT
    partials0.signup_date__week AS signup_date__week,
    sumOrNull(partials0.orders_order_id_count) AS orders_order_id_count
  FROM partials0
  WHERE partials0.order_date__month >= toDate32('2024-03-01') AND partials0.order_date__month < toDate32('2024-04-01')
  GROUP BY partials0.signup_date__week
), m1 AS (
  SELECT
    partials0.signup_date__week AS signup_date__week
  FROM partials0
  WHERE partials0.order_date__month >= toDate32('2024-11-01') AND partials0.order_date__month < toDate32('2024-12-01')
  GROUP BY partials0.signup_date__week
), buckets0 AS (
  SELECT
    date_add(DAY, bounds.n * 7, bounds.first_bucket) AS signup_date__week
  FROM (
    SELECT
      toInt64(series_n) AS n,
      bounds.first_bucket AS first_bucket
    FROM (
      SELECT
        CAST(round(CAST(DATE_DIFF('day', t.first_bucket, t.last_bucket) AS Float64) / 7) AS Int64) AS last_n,
        t.first_bucket AS first_bucket
      FROM (
        SELECT
          minOrNull(t.signup_date__week) AS first_bucket,
          maxOrNull(t.signup_date__week) AS last_bucket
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
      WHERE CAST(round(CAST(DATE_DIFF('day', t.first_bucket, t.last_bucket) AS Float64) / 7) AS Int64) >= 0
    ) AS bounds
    ARRAY JOIN range(toUInt64(assumeNotNull(bounds.last_n)) + 1) AS series_n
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
ORDER BY signup_date__week NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

