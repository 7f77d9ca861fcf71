-- prior_goes_by_the_calendar
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    sumOrNull(orders.amount) AS orders_amount_sum,
    toInt64(count(orders.order_id)) AS orders_order_id_count
  FROM orders AS orders
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    toStartOfMonth(toDate32(partials0.order_date__day)) AS metric_time__month
  FROM partials0
  GROUP BY toStartOfMonth(toDate32(partials0.order_date__day))
), buckets0 AS (
  SELECT
    date_add(MONTH, -1, m0.metric_time__month) AS edge,
    date_add(MONTH, 1, date_add(MONTH, -1, m0.metric_time__month)) AS edge_2,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum,
    sumOrNull(partials0.orders_order_id_count) AS orders_order_id_count
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day >= buckets0.edge AND partials0.order_date__day < buckets0.edge_2
  GROUP BY buckets0.metric_time__month
)
SELECT
  t.metric_time__month AS metric_time__month,
  MAX(t.orders_amount_sum) AS p,
  CASE WHEN t.metric_time__month IS NOT NULL THEN COALESCE(MAX(t.orders_order_id_count), 0) END AS n
FROM (
  SELECT
    m1.metric_time__month AS metric_time__month,
    m1.orders_amount_sum AS orders_amount_sum,
    m1.orders_order_id_count AS orders_order_id_count
  FROM m1
  UNION ALL
  SELECT m0.metric_time__month, NULL, NULL
  FROM m0
) AS t
GROUP BY t.metric_time__month
ORDER BY metric_time__month NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- prior_reads_before_the_range
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_date >= toDate32('2024-02-01') AND orders.order_date < toDate32('2024-05-01')
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    toStartOfMonth(toDate32(partials0.order_date__day)) AS metric_time__month,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  WHERE partials0.order_date__day >= toDate32('2024-03-01') AND partials0.order_date__day < toDate32('2024-05-01')
  GROUP BY toStartOfMonth(toDate32(partials0.order_date__day))
), buckets0 AS (
  SELECT
    date_add(MONTH, -1, m0.metric_time__month) AS edge,
    date_add(MONTH, 1, date_add(MONTH, -1, m0.metric_time__month)) AS edge_2,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day >= buckets0.edge AND partials0.order_date__day < buckets0.edge_2
  GROUP BY buckets0.metric_time__month
)
SELECT
  t.metric_time__month AS metric_time__month,
  MAX(t.orders_amount_sum) AS revenue,
  MAX(t.orders_amount_sum_2) AS p
FROM (
  SELECT
    m0.metric_time__month AS metric_time__month,
    m0.orders_amount_sum AS orders_amount_sum,
    NULL AS orders_amount_sum_2
  FROM m0
  UNION ALL
  SELECT m1.metric_time__month, NULL, m1.orders_amount_sum
  FROM m1
) AS t
GROUP BY t.metric_time__month
ORDER BY metric_time__month NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- prior_with_dates_in_where
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.status = 'completed' AND orders.order_date >= toDate32('2024-02-01')
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    toStartOfMonth(toDate32(partials0.order_date__day)) AS order_date__month
  FROM partials0
  WHERE partials0.order_date__day >= toDate32('2024-03-01')
  GROUP BY toStartOfMonth(toDate32(partials0.order_date__day))
), buckets0 AS (
  SELECT
    date_add(MONTH, -1, m0.order_date__month) AS edge,
    date_add(MONTH, 1, date_add(MONTH, -1, m0.order_date__month)) AS edge_2,
    m0.order_date__month AS order_date__month
  FROM m0
  GROUP BY m0.order_date__month
), m1 AS (
  SELECT
    buckets0.order_date__month AS order_date__month,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day >= buckets0.edge AND partials0.order_date__day < buckets0.edge_2
  GROUP BY buckets0.order_date__month
)
SELECT
  t.order_date__month AS order_date__month,
  MAX(t.orders_amount_sum) AS p
FROM (
  SELECT
    m1.order_date__month AS order_date__month,
    m1.orders_amount_sum AS orders_amount_sum
  FROM m1
  UNION ALL
  SELECT m0.order_date__month, NULL
  FROM m0
) AS t
GROUP BY t.order_date__month
ORDER BY order_date__month NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- prior_keeps_customers_who_left
WITH partials0 AS (
  SELECT
    orders.customer_id AS customer_id,
    toStartOfMonth(toDate32(orders.order_date)) AS order_date__month,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_date >= toDate32('2024-02-01') AND orders.order_date < toDate32('2024-05-01')
  GROUP BY orders.customer_id, toStartOfMonth(toDate32(orders.order_date))
), m0 AS (
  SELECT
    partials0.order_date__month AS metric_time__month,
    partials0.customer_id AS customer_id,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  WHERE partials0.order_date__month >= toDate32('2024-03-01') AND partials0.order_date__month < toDate32('2024-05-01')
  GROUP BY partials0.order_date__month, partials0.customer_id
), buckets0 AS (
  SELECT
    date_add(MONTH, -1, m0.metric_time__month) AS edge,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    partials0.customer_id AS customer_id,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__month = buckets0.edge
  GROUP BY buckets0.metric_time__month, partials0.customer_id
)
SELECT
  t.metric_time__month AS metric_time__month,
  t.customer_id AS customer_id,
  MAX(t.orders_amount_sum) AS revenue,
  MAX(t.orders_amount_sum_2) AS p
FROM (
  SELECT
    m0.metric_time__month AS metric_time__month,
    m0.customer_id AS customer_id,
    m0.orders_amount_sum AS orders_amount_sum,
    NULL AS orders_amount_sum_2
  FROM m0
  UNION ALL
  SELECT m1.metric_time__month, m1.customer_id, NULL, m1.orders_amount_sum
  FROM m1
) AS t
GROUP BY t.metric_time__month, t.customer_id
ORDER BY metric_time__month NULLS LAST, customer_id NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- cumulative_groups_add_up
WITH partials0 AS (
  SELECT
    orders.status AS status,
    toStartOfMonth(toDate32(orders.order_date)) AS order_date__month,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  GROUP BY orders.status, toStartOfMonth(toDate32(orders.order_date))
), m0 AS (
  SELECT
    partials0.order_date__month AS metric_time__month,
    partials0.status AS status
  FROM partials0
  WHERE partials0.order_date__month >= toDate32('2024-04-01')
  GROUP BY partials0.order_date__month, partials0.status
), buckets0 AS (
  SELECT
    date_add(MONTH, 1, m0.metric_time__month) AS edge,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    partials0.status AS status,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__month < buckets0.edge
  GROUP BY buckets0.metric_time__month, partials0.status
)
SELECT
  t.metric_time__month AS metric_time__month,
  t.status AS status,
  MAX(t.orders_amount_sum) AS a
FROM (
  SELECT
    m1.metric_time__month AS metric_time__month,
    m1.status AS status,
    m1.orders_amount_sum AS orders_amount_sum
  FROM m1
  UNION ALL
  SELECT m0.metric_time__month, m0.status, NULL
  FROM m0
) AS t
GROUP BY t.metric_time__month, t.status
ORDER BY metric_time__month NULLS LAST, status NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- churned_revenue
WITH partials0 AS (
  SELECT
    orders.customer_id AS customer_id,
    toStartOfMonth(toDate32(orders.order_date)) AS order_date__month,
    toInt64(count(orders.order_id)) AS orders_order_id_count,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_date >= toDate32('2022-12-01')
  GROUP BY orders.customer_id, toStartOfMonth(toDate32(orders.order_date))
), m0 AS (
  SELECT
    partials0.order_date__month AS metric_time__month,
    partials0.customer_id AS customer_id,
    sumOrNull(partials0.orders_order_id_count) AS orders_order_id_count
  FROM partials0
  WHERE partials0.order_date__month >= toDate32('2023-01-01')
  GROUP BY partials0.order_date__month, partials0.customer_id
), m1 AS (
  SELECT
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), buckets0 AS (
  SELECT
    date_add(MONTH, -1, m1.metric_time__month) AS edge,
    m1.metric_time__month AS metric_time__month
  FROM m1
  GROUP BY m1.metric_time__month
), m2 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    partials0.customer_id AS customer_id,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__month = buckets0.edge
  GROUP BY buckets0.metric_time__month, partials0.customer_id
), m3 AS (
  SELECT
    t.metric_time__month AS metric_time__month,
    sumOrNull(CASE WHEN t.orders_order_id_count = 0 THEN t.orders_amount_sum END) AS value
  FROM (
    SELECT
      t.metric_time__month AS metric_time__month,
      COALESCE(MAX(t.orders_order_id_count), 0) AS orders_order_id_count,
      MAX(t.orders_amount_sum) AS orders_amount_sum
    FROM (
      SELECT
        m0.metric_time__month AS metric_time__month,
        m0.customer_id AS customer_id,
        m0.orders_order_id_count AS orders_order_id_count,
        NULL AS orders_amount_sum
      FROM m0
      UNION ALL
      SELECT m2.metric_time__month, m2.customer_id, NULL, m2.orders_amount_sum
      FROM m2
    ) AS t
    GROUP BY t.metric_time__month, t.customer_id
  ) AS t
  GROUP BY t.metric_time__month
)
SELECT
  t.metric_time__month AS metric_time__month,
  MAX(t.value) AS a
FROM (
  SELECT
    m3.metric_time__month AS metric_time__month,
    m3.value AS value,
    NULL AS present
  FROM m3
  UNION ALL
  SELECT m1.metric_time__month, NULL, 1
  FROM m1
  UNION ALL
  SELECT m2.metric_time__month, NULL, 1
  FROM m2
) AS t
GROUP BY t.metric_time__month
HAVING MAX(t.present) IS NOT NULL
ORDER BY metric_time__month NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- between_is_made_half_open
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_date >= toDate32('2024-03-01') AND orders.order_date < toDate32('2024-05-01')
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    toStartOfMonth(toDate32(partials0.order_date__day)) AS metric_time__month
  FROM partials0
  WHERE partials0.order_date__day >= toDate32('2024-04-01') AND partials0.order_date__day < toDate32('2024-05-01')
  GROUP BY toStartOfMonth(toDate32(partials0.order_date__day))
), buckets0 AS (
  SELECT
    date_add(MONTH, -1, m0.metric_time__month) AS edge,
    date_add(MONTH, 1, date_add(MONTH, -1, m0.metric_time__month)) AS edge_2,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day >= buckets0.edge AND partials0.order_date__day < buckets0.edge_2
  GROUP BY buckets0.metric_time__month
)
SELECT
  t.metric_time__month AS metric_time__month,
  MAX(t.orders_amount_sum) AS p
FROM (
  SELECT
    m1.metric_time__month AS metric_time__month,
    m1.orders_amount_sum AS orders_amount_sum
  FROM m1
  UNION ALL
  SELECT m0.metric_time__month, NULL
  FROM m0
) AS t
GROUP BY t.metric_time__month
ORDER BY metric_time__month NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- rolling_ends_with_the_range
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_date >= toDate32('2024-02-14') AND orders.order_date < toDate32('2024-03-15')
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    toStartOfMonth(toDate32(partials0.order_date__day)) AS metric_time__month
  FROM partials0
  WHERE partials0.order_date__day >= toDate32('2024-03-01') AND partials0.order_date__day < toDate32('2024-03-15')
  GROUP BY toStartOfMonth(toDate32(partials0.order_date__day))
), buckets0 AS (
  SELECT
    date_add(DAY, -30, CASE WHEN date_add(MONTH, 1, m0.metric_time__month) < toDate32('2024-03-15') THEN date_add(MONTH, 1, m0.metric_time__month) ELSE toDate32('2024-03-15') END) AS edge,
    CASE WHEN date_add(MONTH, 1, m0.metric_time__month) < toDate32('2024-03-15') THEN date_add(MONTH, 1, m0.metric_time__month) ELSE toDate32('2024-03-15') END AS edge_2,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day >= buckets0.edge AND partials0.order_date__day < buckets0.edge_2
  GROUP BY buckets0.metric_time__month
)
SELECT
  t.metric_time__month AS metric_time__month,
  MAX(t.orders_amount_sum) AS a
FROM (
  SELECT
    m1.metric_time__month AS metric_time__month,
    m1.orders_amount_sum AS orders_amount_sum
  FROM m1
  UNION ALL
  SELECT m0.metric_time__month, NULL
  FROM m0
) AS t
GROUP BY t.metric_time__month
ORDER BY metric_time__month NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- prior_of_a_part_month
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_date >= toDate32('2024-03-01') AND orders.order_date < toDate32('2024-03-15') OR orders.order_date >= toDate32('2024-02-01') AND orders.order_date < toDate32('2024-02-15')
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    toStartOfMonth(toDate32(partials0.order_date__day)) AS metric_time__month,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  WHERE partials0.order_date__day >= toDate32('2024-03-01') AND partials0.order_date__day < toDate32('2024-03-15')
  GROUP BY toStartOfMonth(toDate32(partials0.order_date__day))
), buckets0 AS (
  SELECT
    date_add(MONTH, -1, m0.metric_time__month) AS edge,
    CASE WHEN date_add(MONTH, 1, date_add(MONTH, -1, m0.metric_time__month)) < toDate32('2024-02-15') THEN date_add(MONTH, 1, date_add(MONTH, -1, m0.metric_time__month)) ELSE toDate32('2024-02-15') END AS edge_2,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day >= buckets0.edge AND partials0.order_date__day < buckets0.edge_2
  GROUP BY buckets0.metric_time__month
)
SELECT
  t.metric_time__month AS metric_time__month,
  MAX(t.orders_amount_sum) AS revenue,
  MAX(t.orders_amount_sum_2) AS p
FROM (
  SELECT
    m0.metric_time__month AS metric_time__month,
    m0.orders_amount_sum AS orders_amount_sum,
    NULL AS orders_amount_sum_2
  FROM m0
  UNION ALL
  SELECT m1.metric_time__month, NULL, m1.orders_amount_sum
  FROM m1
) AS t
GROUP BY t.metric_time__month
ORDER BY metric_time__month NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- prior_of_a_range
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_date >= toDate32('2024-03-01') AND orders.order_date < toDate32('2024-05-01')
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  WHERE partials0.order_date__day >= toDate32('2024-04-01') AND partials0.order_date__day < toDate32('2024-05-01')
), m1 AS (
  SELECT
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  WHERE partials0.order_date__day >= toDate32('2024-03-01') AND partials0.order_date__day < toDate32('2024-04-01')
)
SELECT
  m0.orders_amount_sum AS revenue,
  m1.orders_amount_sum AS p
FROM m0
CROSS JOIN m1
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- cumulative_distinct_count
WITH sightings0 AS (
  SELECT
    toStartOfMonth(toDate32(orders.order_date)) AS order_date__month,
    orders.customer_id AS value,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  GROUP BY toStartOfMonth(toDate32(orders.order_date)), orders.customer_id
), partials0 AS (
  SELECT
    sightings.next_seen AS next_seen,
    sightings.order_date__month AS order_date__month,
    toInt64(count(sightings.value)) AS distinct_values,
    sumOrNull(sightings.orders_amount_sum) AS orders_amount_sum
  FROM (
    SELECT
      lead(toNullable(sightings0.order_date__month)) OVER (PARTITION BY sightings0.value ORDER BY sightings0.order_date__month NULLS LAST) AS next_seen,
      sightings0.order_date__month AS order_date__month,
      sightings0.value AS value,
      sightings0.orders_amount_sum AS orders_amount_sum
    FROM sightings0
  ) AS sightings
  GROUP BY sightings.next_seen, sightings.order_date__month
), m0 AS (
  SELECT
    partials0.order_date__month AS metric_time__month
  FROM partials0
  GROUP BY partials0.order_date__month
), buckets0 AS (
  SELECT
    date_add(MONTH, 1, m0.metric_time__month) AS edge,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    sumOrNull(CASE WHEN partials0.next_seen IS NULL OR partials0.next_seen >= buckets0.edge THEN partials0.distinct_values END) AS orders_customer_id_count_distinct,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__month < buckets0.edge
  GROUP BY buckets0.metric_time__month
)
SELECT
  t.metric_time__month AS metric_time__month,
  CASE WHEN t.metric_time__month IS NOT NULL THEN COALESCE(MAX(t.orders_customer_id_count_distinct), 0) END AS a,
  MAX(t.orders_amount_sum) AS b
FROM (
  SELECT
    m1.metric_time__month AS metric_time__month,
    m1.orders_customer_id_count_distinct AS orders_customer_id_count_distinct,
    m1.orders_amount_sum AS orders_amount_sum
  FROM m1
  UNION ALL
  SELECT m0.metric_time__month, NULL, NULL
  FROM m0
) AS t
GROUP BY t.metric_time__month
ORDER BY metric_time__month NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- year_to_date_ratio
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    sumOrNull(orders.amount) AS orders_amount_sum,
    toInt64(count(orders.order_id)) AS orders_order_id_count
  FROM orders AS orders
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    toStartOfMonth(toDate32(partials0.order_date__day)) AS metric_time__month
  FROM partials0
  GROUP BY toStartOfMonth(toDate32(partials0.order_date__day))
), buckets0 AS (
  SELECT
    toStartOfYear(toDate32(m0.metric_time__month)) AS edge,
    date_add(MONTH, 1, m0.metric_time__month) AS edge_2,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum,
    sumOrNull(partials0.orders_order_id_count) AS orders_order_id_count
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day >= buckets0.edge AND partials0.order_date__day < buckets0.edge_2
  GROUP BY buckets0.metric_time__month
)
SELECT
  t.metric_time__month AS metric_time__month,
  CASE WHEN t.metric_time__month IS NOT NULL THEN CAST(MAX(t.orders_amount_sum) AS Float64) / NULLIF(COALESCE(MAX(t.orders_order_id_count), 0), 0) END AS a,
  MAX(t.orders_amount_sum) AS ytd_revenue
FROM (
  SELECT
    m1.metric_time__month AS metric_time__month,
    m1.orders_amount_sum AS orders_amount_sum,
    m1.orders_order_id_count AS orders_order_id_count
  FROM m1
  UNION ALL
  SELECT m0.metric_time__month, NULL, NULL
  FROM m0
) AS t
GROUP BY t.metric_time__month
ORDER BY metric_time__month NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- range_end_cuts_a_cumulative
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_date < toDate32('2024-04-15')
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    toStartOfMonth(toDate32(partials0.order_date__day)) AS metric_time__month
  FROM partials0
  WHERE partials0.order_date__day >= toDate32('2024-03-01') AND partials0.order_date__day < toDate32('2024-04-15')
  GROUP BY toStartOfMonth(toDate32(partials0.order_date__day))
), buckets0 AS (
  SELECT
    CASE WHEN date_add(MONTH, 1, m0.metric_time__month) < toDate32('2024-04-15') THEN date_add(MONTH, 1, m0.metric_time__month) ELSE toDate32('2024-04-15') END AS edge,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day < buckets0.edge
  GROUP BY buckets0.metric_time__month
)
SELECT
  t.metric_time__month AS metric_time__month,
  MAX(t.orders_amount_sum) AS a
FROM (
  SELECT
    m1.metric_time__month AS metric_time__month,
    m1.orders_amount_sum AS orders_amount_sum
  FROM m1
  UNION ALL
  SELECT m0.metric_time__month, NULL
  FROM m0
) AS t
GROUP BY t.metric_time__month
ORDER BY metric_time__month NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- context_filter_cuts_the_history
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_date >= toDate32('2024-01-01')
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    toStartOfMonth(toDate32(partials0.order_date__day)) AS metric_time__month
  FROM partials0
  GROUP BY toStartOfMonth(toDate32(partials0.order_date__day))
), buckets0 AS (
  SELECT
    date_add(MONTH, 1, m0.metric_time__month) AS edge,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day < buckets0.edge
  GROUP BY buckets0.metric_time__month
)
SELECT
  t.metric_time__month AS metric_time__month,
  MAX(t.orders_amount_sum) AS a
FROM (
  SELECT
    m1.metric_time__month AS metric_time__month,
    m1.orders_amount_sum AS orders_amount_sum
  FROM m1
  UNION ALL
  SELECT m0.metric_time__month, NULL
  FROM m0
) AS t
GROUP BY t.metric_time__month
ORDER BY metric_time__month NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- rolling_seven_day_distinct
WITH sightings0 AS (
  SELECT
    orders.order_date AS order_date__day,
    orders.customer_id AS value
  FROM orders AS orders
  WHERE orders.order_date >= toDate32('2024-02-24') AND orders.order_date < toDate32('2024-05-01')
  GROUP BY orders.order_date, orders.customer_id
), partials0 AS (
  SELECT
    sightings.next_seen AS next_seen,
    sightings.order_date__day AS order_date__day,
    toInt64(count(sightings.value)) AS distinct_values
  FROM (
    SELECT
      lead(toNullable(sightings0.order_date__day)) OVER (PARTITION BY sightings0.value ORDER BY sightings0.order_date__day NULLS LAST) AS next_seen,
      sightings0.order_date__day AS order_date__day,
      sightings0.value AS value
    FROM sightings0
  ) AS sightings
  GROUP BY sightings.next_seen, sightings.order_date__day
), m0 AS (
  SELECT
    partials0.order_date__day AS metric_time__day
  FROM partials0
  WHERE partials0.order_date__day >= toDate32('2024-03-01') AND partials0.order_date__day < toDate32('2024-05-01')
  GROUP BY partials0.order_date__day
), buckets0 AS (
  SELECT
    date_add(DAY, -7, date_add(DAY, 1, m0.metric_time__day)) AS edge,
    date_add(DAY, 1, m0.metric_time__day) AS edge_2,
    m0.metric_time__day AS metric_time__day
  FROM m0
  GROUP BY m0.metric_time__day
), m1 AS (
  SELECT
    buckets0.metric_time__day AS metric_time__day,
    sumOrNull(CASE WHEN partials0.next_seen IS NULL OR partials0.next_seen >= buckets0.edge_2 THEN partials0.distinct_values END) AS orders_customer_id_count_distinct
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day >= buckets0.edge AND partials0.order_date__day < buckets0.edge_2
  GROUP BY buckets0.metric_time__day
)
SELECT
  t.metric_time__day AS metric_time__day,
  COALESCE(MAX(t.orders_customer_id_count_distinct), 0) AS a
FROM (
  SELECT
    m1.metric_time__day AS metric_time__day,
    m1.orders_customer_id_count_distinct AS orders_customer_id_count_distinct
  FROM m1
  UNION ALL
  SELECT m0.metric_time__day, NULL
  FROM m0
) AS t
GROUP BY t.metric_time__day
ORDER BY metric_time__day NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- rolling_over_a_gap
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    toStartOfMonth(toDate32(partials0.order_date__day)) AS metric_time__month
  FROM partials0
  GROUP BY toStartOfMonth(toDate32(partials0.order_date__day))
), buckets0 AS (
  SELECT
    date_add(MONTH, -2, m0.metric_time__month) AS edge,
    date_add(MONTH, 1, m0.metric_time__month) AS edge_2,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day >= buckets0.edge AND partials0.order_date__day < buckets0.edge_2
  GROUP BY buckets0.metric_time__month
)
SELECT
  t.metric_time__month AS metric_time__month,
  MAX(t.orders_amount_sum) AS a
FROM (
  SELECT
    m1.metric_time__month AS metric_time__month,
    m1.orders_amount_sum AS orders_amount_sum
  FROM m1
  UNION ALL
  SELECT m0.metric_time__month, NULL
  FROM m0
) AS t
GROUP BY t.metric_time__month
ORDER BY metric_time__month NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- rolling_over_bucket_values
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    toStartOfMonth(toDate32(partials0.order_date__day)) AS metric_time__month
  FROM partials0
  GROUP BY toStartOfMonth(toDate32(partials0.order_date__day))
), buckets0 AS (
  SELECT
    date_add(MONTH, -2, m0.metric_time__month) AS edge,
    date_add(MONTH, 1, m0.metric_time__month) AS edge_2,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    toStartOfMonth(toDate32(partials0.order_date__day)) AS metric_time__month_2,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day >= buckets0.edge AND partials0.order_date__day < buckets0.edge_2
  GROUP BY buckets0.metric_time__month, toStartOfMonth(toDate32(partials0.order_date__day))
), m2 AS (
  SELECT
    m1.metric_time__month AS metric_time__month,
    avgOrNull(CAST(m1.orders_amount_sum AS Float64)) AS value
  FROM m1
  GROUP BY m1.metric_time__month
)
SELECT
  t.metric_time__month AS metric_time__month,
  MAX(t.value) AS a
FROM (
  SELECT
    m2.metric_time__month AS metric_time__month,
    m2.value AS value,
    NULL AS present
  FROM m2
  UNION ALL
  SELECT m0.metric_time__month, NULL, 1
  FROM m0
  UNION ALL
  SELECT m1.metric_time__month, NULL, 1
  FROM m1
) AS t
GROUP BY t.metric_time__month
HAVING MAX(t.present) IS NOT NULL
ORDER BY metric_time__month NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- prior_of_year_to_date
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    toStartOfMonth(toDate32(partials0.order_date__day)) AS metric_time__month
  FROM partials0
  GROUP BY toStartOfMonth(toDate32(partials0.order_date__day))
), buckets0 AS (
  SELECT
    toStartOfYear(toDate32(date_add(MONTH, -1, m0.metric_time__month))) AS edge,
    date_add(MONTH, 1, date_add(MONTH, -1, m0.metric_time__month)) AS edge_2,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day >= buckets0.edge AND partials0.order_date__day < buckets0.edge_2
  GROUP BY buckets0.metric_time__month
)
SELECT
  t.metric_time__month AS metric_time__month,
  MAX(t.orders_amount_sum) AS a
FROM (
  SELECT
    m1.metric_time__month AS metric_time__month,
    m1.orders_amount_sum AS orders_amount_sum
  FROM m1
  UNION ALL
  SELECT m0.metric_time__month, NULL
  FROM m0
) AS t
GROUP BY t.metric_time__month
ORDER BY metric_time__month NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- cumulative_of_include
WITH partials0 AS (
  SELECT
    orders.customer_id AS customer_id,
    toStartOfMonth(toDate32(orders.order_date)) AS order_date__month,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  GROUP BY orders.customer_id, toStartOfMonth(toDate32(orders.order_date))
), m0 AS (
  SELECT
    toStartOfMonth(toDate32(orders.order_date)) AS metric_time__month
  FROM orders AS orders
  GROUP BY toStartOfMonth(toDate32(orders.order_date))
), buckets0 AS (
  SELECT
    date_add(MONTH, 1, m0.metric_time__month) AS edge,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    partials0.customer_id AS customer_id,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__month < buckets0.edge
  GROUP BY buckets0.metric_time__month, partials0.customer_id
), m2 AS (
  SELECT
    m1.metric_time__month AS metric_time__month,
    avgOrNull(CAST(m1.orders_amount_sum AS Float64)) AS value
  FROM m1
  GROUP BY m1.metric_time__month
)
SELECT
  t.metric_time__month AS metric_time__month,
  MAX(t.value) AS a
FROM (
  SELECT
    m2.metric_time__month AS metric_time__month,
    m2.value AS value,
    NULL AS present
  FROM m2
  UNION ALL
  SELECT m0.metric_time__month, NULL, 1
  FROM m0
  UNION ALL
  SELECT m1.metric_time__month, NULL, 1
  FROM m1
) AS t
GROUP BY t.metric_time__month
HAVING MAX(t.present) IS NOT NULL
ORDER BY metric_time__month NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- filter_over_a_block
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    sumOrNull(CASE WHEN orders.is_new THEN orders.amount END) AS orders_amount_sum,
    toInt64(count(CASE WHEN orders.is_new THEN orders.order_id END)) AS orders_order_id_count
  FROM orders AS orders
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    toStartOfMonth(toDate32(partials0.order_date__day)) AS metric_time__month
  FROM partials0
  GROUP BY toStartOfMonth(toDate32(partials0.order_date__day))
), buckets0 AS (
  SELECT
    date_add(MONTH, -1, m0.metric_time__month) AS edge,
    date_add(MONTH, 1, m0.metric_time__month) AS edge_2,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum,
    sumOrNull(partials0.orders_order_id_count) AS orders_order_id_count
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day >= buckets0.edge AND partials0.order_date__day < buckets0.edge_2
  GROUP BY buckets0.metric_time__month
)
SELECT
  t.metric_time__month AS metric_time__month,
  CASE WHEN t.metric_time__month IS NOT NULL THEN CAST(MAX(t.orders_amount_sum) AS Float64) / NULLIF(COALESCE(MAX(t.orders_order_id_count), 0), 0) END AS a
FROM (
  SELECT
    m1.metric_time__month AS metric_time__month,
    m1.orders_amount_sum AS orders_amount_sum,
    m1.orders_order_id_count AS orders_order_id_count
  FROM m1
  UNION ALL
  SELECT m0.metric_time__month, NULL, NULL
  FROM m0
) AS t
GROUP BY t.metric_time__month
ORDER BY metric_time__month NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- datus_windows
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    toStartOfMonth(toDate32(partials0.order_date__day)) AS metric_time__month,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  GROUP BY toStartOfMonth(toDate32(partials0.order_date__day))
), buckets0 AS (
  SELECT
    date_add(MONTH, 1, m0.metric_time__month) AS edge,
    m0.metric_time__month AS metric_time__month,
    date_add(MONTH, -1, m0.metric_time__month) AS edge_2,
    date_add(MONTH, 1, date_add(MONTH, -1, m0.metric_time__month)) AS edge_3
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    toStartOfMonth(toDate32(partials0.order_date__day)) AS metric_time__month_2,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day < buckets0.edge
  GROUP BY buckets0.metric_time__month, toStartOfMonth(toDate32(partials0.order_date__day))
), m2 AS (
  SELECT
    m1.metric_time__month AS metric_time__month,
    sumOrNull(m1.orders_amount_sum) AS value
  FROM m1
  GROUP BY m1.metric_time__month
), m3 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day >= buckets0.edge_2 AND partials0.order_date__day < buckets0.edge_3
  GROUP BY buckets0.metric_time__month
), m4 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    toStartOfMonth(toDate32(partials0.order_date__day)) AS metric_time__month_2,
    sumOrNull(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day >= buckets0.edge_2 AND partials0.order_date__day < buckets0.edge
  GROUP BY buckets0.metric_time__month, toStartOfMonth(toDate32(partials0.order_date__day))
), m5 AS (
  SELECT
    m4.metric_time__month AS metric_time__month,
    avgOrNull(CAST(m4.orders_amount_sum AS Float64)) AS value
  FROM m4
  GROUP BY m4.metric_time__month
)
SELECT
  t.metric_time__month AS metric_time__month,
  MAX(t.value) AS running_revenue,
  CAST(MAX(t.orders_amount_sum) - MAX(t.orders_amount_sum_2) AS Float64) / NULLIF(MAX(t.orders_amount_sum_2), 0) AS revenue_growth,
  MAX(t.value_2) AS two_period_average
FROM (
  SELECT
    m2.metric_time__month AS metric_time__month,
    m2.value AS value,
    NULL AS orders_amount_sum,
    NULL AS orders_amount_sum_2,
    NULL AS value_2,
    NULL AS present
  FROM m2
  UNION ALL
  SELECT m0.metric_time__month, NULL, m0.orders_amount_sum, NULL, NULL, 1
  FROM m0
  UNION ALL
  SELECT m3.metric_time__month, NULL, NULL, m3.orders_amount_sum, NULL, 1
  FROM m3
  UNION ALL
  SELECT m5.metric_time__month, NULL, NULL, NULL, m5.value, NULL
  FROM m5
  UNION ALL
  SELECT m1.metric_time__month, NULL, NULL, NULL, NULL, 1
  FROM m1
  UNION ALL
  SELECT m4.metric_time__month, NULL, NULL, NULL, NULL, 1
  FROM m4
) AS t
GROUP BY t.metric_time__month
HAVING MAX(t.present) IS NOT NULL
ORDER BY metric_time__month NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

