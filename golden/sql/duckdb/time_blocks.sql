-- prior_goes_by_the_calendar
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    SUM(orders.amount) AS orders_amount_sum,
    COUNT(orders.order_id) AS orders_order_id_count
  FROM orders AS orders
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE) AS metric_time__month
  FROM partials0
  GROUP BY CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE)
), buckets0 AS (
  SELECT
    CAST(m0.metric_time__month + -1 * INTERVAL '1' MONTH AS DATE) AS edge,
    CAST(CAST(m0.metric_time__month + -1 * INTERVAL '1' MONTH AS DATE) + 1 * INTERVAL '1' MONTH AS DATE) AS edge_2,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum,
    SUM(partials0.orders_order_id_count) AS orders_order_id_count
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
ORDER BY metric_time__month NULLS LAST;

-- prior_reads_before_the_range
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_date >= DATE '2024-02-01' AND orders.order_date < DATE '2024-05-01'
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE) AS metric_time__month,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  WHERE partials0.order_date__day >= DATE '2024-03-01' AND partials0.order_date__day < DATE '2024-05-01'
  GROUP BY CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE)
), buckets0 AS (
  SELECT
    CAST(m0.metric_time__month + -1 * INTERVAL '1' MONTH AS DATE) AS edge,
    CAST(CAST(m0.metric_time__month + -1 * INTERVAL '1' MONTH AS DATE) + 1 * INTERVAL '1' MONTH AS DATE) AS edge_2,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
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
ORDER BY metric_time__month NULLS LAST;

-- prior_with_dates_in_where
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.status = 'completed' AND orders.order_date >= DATE '2024-02-01'
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE) AS order_date__month
  FROM partials0
  WHERE partials0.order_date__day >= DATE '2024-03-01'
  GROUP BY CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE)
), buckets0 AS (
  SELECT
    CAST(m0.order_date__month + -1 * INTERVAL '1' MONTH AS DATE) AS edge,
    CAST(CAST(m0.order_date__month + -1 * INTERVAL '1' MONTH AS DATE) + 1 * INTERVAL '1' MONTH AS DATE) AS edge_2,
    m0.order_date__month AS order_date__month
  FROM m0
  GROUP BY m0.order_date__month
), m1 AS (
  SELECT
    buckets0.order_date__month AS order_date__month,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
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
ORDER BY order_date__month NULLS LAST;

-- prior_keeps_customers_who_left
WITH partials0 AS (
  SELECT
    orders.customer_id AS customer_id,
    CAST(DATE_TRUNC('month', orders.order_date) AS DATE) AS order_date__month,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_date >= DATE '2024-02-01' AND orders.order_date < DATE '2024-05-01'
  GROUP BY orders.customer_id, CAST(DATE_TRUNC('month', orders.order_date) AS DATE)
), m0 AS (
  SELECT
    partials0.order_date__month AS metric_time__month,
    partials0.customer_id AS customer_id,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  WHERE partials0.order_date__month >= DATE '2024-03-01' AND partials0.order_date__month < DATE '2024-05-01'
  GROUP BY partials0.order_date__month, partials0.customer_id
), buckets0 AS (
  SELECT
    CAST(m0.metric_time__month + -1 * INTERVAL '1' MONTH AS DATE) AS edge,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    partials0.customer_id AS customer_id,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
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
ORDER BY metric_time__month NULLS LAST, customer_id NULLS LAST;

-- cumulative_groups_add_up
WITH partials0 AS (
  SELECT
    orders.status AS status,
    CAST(DATE_TRUNC('month', orders.order_date) AS DATE) AS order_date__month,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  GROUP BY orders.status, CAST(DATE_TRUNC('month', orders.order_date) AS DATE)
), m0 AS (
  SELECT
    partials0.order_date__month AS metric_time__month,
    partials0.status AS status
  FROM partials0
  WHERE partials0.order_date__month >= DATE '2024-04-01'
  GROUP BY partials0.order_date__month, partials0.status
), buckets0 AS (
  SELECT
    CAST(m0.metric_time__month + 1 * INTERVAL '1' MONTH AS DATE) AS edge,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    partials0.status AS status,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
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
ORDER BY metric_time__month NULLS LAST, status NULLS LAST;

-- churned_revenue
WITH partials0 AS (
  SELECT
    orders.customer_id AS customer_id,
    CAST(DATE_TRUNC('month', orders.order_date) AS DATE) AS order_date__month,
    COUNT(orders.order_id) AS orders_order_id_count,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_date >= DATE '2022-12-01'
  GROUP BY orders.customer_id, CAST(DATE_TRUNC('month', orders.order_date) AS DATE)
), m0 AS (
  SELECT
    partials0.order_date__month AS metric_time__month,
    partials0.customer_id AS customer_id,
    SUM(partials0.orders_order_id_count) AS orders_order_id_count
  FROM partials0
  WHERE partials0.order_date__month >= DATE '2023-01-01'
  GROUP BY partials0.order_date__month, partials0.customer_id
), m1 AS (
  SELECT
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), buckets0 AS (
  SELECT
    CAST(m1.metric_time__month + -1 * INTERVAL '1' MONTH AS DATE) AS edge,
    m1.metric_time__month AS metric_time__month
  FROM m1
  GROUP BY m1.metric_time__month
), m2 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    partials0.customer_id AS customer_id,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__month = buckets0.edge
  GROUP BY buckets0.metric_time__month, partials0.customer_id
), m3 AS (
  SELECT
    t.metric_time__month AS metric_time__month,
    SUM(CASE WHEN t.orders_order_id_count = 0 THEN t.orders_amount_sum END) AS value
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
ORDER BY metric_time__month NULLS LAST;

-- between_is_made_half_open
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_date >= DATE '2024-03-01' AND orders.order_date < DATE '2024-05-01'
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE) AS metric_time__month
  FROM partials0
  WHERE partials0.order_date__day >= DATE '2024-04-01' AND partials0.order_date__day < DATE '2024-05-01'
  GROUP BY CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE)
), buckets0 AS (
  SELECT
    CAST(m0.metric_time__month + -1 * INTERVAL '1' MONTH AS DATE) AS edge,
    CAST(CAST(m0.metric_time__month + -1 * INTERVAL '1' MONTH AS DATE) + 1 * INTERVAL '1' MONTH AS DATE) AS edge_2,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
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
ORDER BY metric_time__month NULLS LAST;

-- rolling_ends_with_the_range
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_date >= DATE '2024-02-14' AND orders.order_date < DATE '2024-03-15'
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE) AS metric_time__month
  FROM partials0
  WHERE partials0.order_date__day >= DATE '2024-03-01' AND partials0.order_date__day < DATE '2024-03-15'
  GROUP BY CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE)
), buckets0 AS (
  SELECT
    CAST(CASE WHEN CAST(m0.metric_time__month + 1 * INTERVAL '1' MONTH AS DATE) < DATE '2024-03-15' THEN CAST(m0.metric_time__month + 1 * INTERVAL '1' MONTH AS DATE) ELSE DATE '2024-03-15' END + -30 * INTERVAL '1' DAY AS DATE) AS edge,
    CASE WHEN CAST(m0.metric_time__month + 1 * INTERVAL '1' MONTH AS DATE) < DATE '2024-03-15' THEN CAST(m0.metric_time__month + 1 * INTERVAL '1' MONTH AS DATE) ELSE DATE '2024-03-15' END AS edge_2,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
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
ORDER BY metric_time__month NULLS LAST;

-- prior_of_a_part_month
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_date >= DATE '2024-03-01' AND orders.order_date < DATE '2024-03-15' OR orders.order_date >= DATE '2024-02-01' AND orders.order_date < DATE '2024-02-15'
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE) AS metric_time__month,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  WHERE partials0.order_date__day >= DATE '2024-03-01' AND partials0.order_date__day < DATE '2024-03-15'
  GROUP BY CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE)
), buckets0 AS (
  SELECT
    CAST(m0.metric_time__month + -1 * INTERVAL '1' MONTH AS DATE) AS edge,
    CASE WHEN CAST(CAST(m0.metric_time__month + -1 * INTERVAL '1' MONTH AS DATE) + 1 * INTERVAL '1' MONTH AS DATE) < DATE '2024-02-15' THEN CAST(CAST(m0.metric_time__month + -1 * INTERVAL '1' MONTH AS DATE) + 1 * INTERVAL '1' MONTH AS DATE) ELSE DATE '2024-02-15' END AS edge_2,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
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
ORDER BY metric_time__month NULLS LAST;

-- prior_of_a_range
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_date >= DATE '2024-03-01' AND orders.order_date < DATE '2024-05-01'
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  WHERE partials0.order_date__day >= DATE '2024-04-01' AND partials0.order_date__day < DATE '2024-05-01'
), m1 AS (
  SELECT
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  WHERE partials0.order_date__day >= DATE '2024-03-01' AND partials0.order_date__day < DATE '2024-04-01'
)
SELECT
  m0.orders_amount_sum AS revenue,
  m1.orders_amount_sum AS p
FROM m0
CROSS JOIN m1;

-- cumulative_distinct_count
WITH sightings0 AS (
  SELECT
    CAST(DATE_TRUNC('month', orders.order_date) AS DATE) AS order_date__month,
    orders.customer_id AS value,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  GROUP BY CAST(DATE_TRUNC('month', orders.order_date) AS DATE), orders.customer_id
), partials0 AS (
  SELECT
    sightings.next_seen AS next_seen,
    sightings.order_date__month AS order_date__month,
    COUNT(sightings.value) AS distinct_values,
    SUM(sightings.orders_amount_sum) AS orders_amount_sum
  FROM (
    SELECT
      LEAD(sightings0.order_date__month) OVER (PARTITION BY sightings0.value ORDER BY sightings0.order_date__month NULLS LAST) AS next_seen,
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
    CAST(m0.metric_time__month + 1 * INTERVAL '1' MONTH AS DATE) AS edge,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    SUM(partials0.distinct_values) FILTER (WHERE partials0.next_seen IS NULL OR partials0.next_seen >= buckets0.edge) AS orders_customer_id_count_distinct,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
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
ORDER BY metric_time__month NULLS LAST;

-- year_to_date_ratio
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    SUM(orders.amount) AS orders_amount_sum,
    COUNT(orders.order_id) AS orders_order_id_count
  FROM orders AS orders
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE) AS metric_time__month
  FROM partials0
  GROUP BY CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE)
), buckets0 AS (
  SELECT
    CAST(DATE_TRUNC('year', m0.metric_time__month) AS DATE) AS edge,
    CAST(m0.metric_time__month + 1 * INTERVAL '1' MONTH AS DATE) AS edge_2,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum,
    SUM(partials0.orders_order_id_count) AS orders_order_id_count
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day >= buckets0.edge AND partials0.order_date__day < buckets0.edge_2
  GROUP BY buckets0.metric_time__month
)
SELECT
  t.metric_time__month AS metric_time__month,
  CASE WHEN t.metric_time__month IS NOT NULL THEN CAST(MAX(t.orders_amount_sum) AS DOUBLE) / NULLIF(COALESCE(MAX(t.orders_order_id_count), 0), 0) END AS a,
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
ORDER BY metric_time__month NULLS LAST;

-- range_end_cuts_a_cumulative
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_date < DATE '2024-04-15'
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE) AS metric_time__month
  FROM partials0
  WHERE partials0.order_date__day >= DATE '2024-03-01' AND partials0.order_date__day < DATE '2024-04-15'
  GROUP BY CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE)
), buckets0 AS (
  SELECT
    CASE WHEN CAST(m0.metric_time__month + 1 * INTERVAL '1' MONTH AS DATE) < DATE '2024-04-15' THEN CAST(m0.metric_time__month + 1 * INTERVAL '1' MONTH AS DATE) ELSE DATE '2024-04-15' END AS edge,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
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
ORDER BY metric_time__month NULLS LAST;

-- context_filter_cuts_the_history
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_date >= DATE '2024-01-01'
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE) AS metric_time__month
  FROM partials0
  GROUP BY CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE)
), buckets0 AS (
  SELECT
    CAST(m0.metric_time__month + 1 * INTERVAL '1' MONTH AS DATE) AS edge,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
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
ORDER BY metric_time__month NULLS LAST;

-- rolling_seven_day_distinct
WITH sightings0 AS (
  SELECT
    orders.order_date AS order_date__day,
    orders.customer_id AS value
  FROM orders AS orders
  WHERE orders.order_date >= DATE '2024-02-24' AND orders.order_date < DATE '2024-05-01'
  GROUP BY orders.order_date, orders.customer_id
), partials0 AS (
  SELECT
    sightings.next_seen AS next_seen,
    sightings.order_date__day AS order_date__day,
    COUNT(sightings.value) AS distinct_values
  FROM (
    SELECT
      LEAD(sightings0.order_date__day) OVER (PARTITION BY sightings0.value ORDER BY sightings0.order_date__day NULLS LAST) AS next_seen,
      sightings0.order_date__day AS order_date__day,
      sightings0.value AS value
    FROM sightings0
  ) AS sightings
  GROUP BY sightings.next_seen, sightings.order_date__day
), m0 AS (
  SELECT
    partials0.order_date__day AS metric_time__day
  FROM partials0
  WHERE partials0.order_date__day >= DATE '2024-03-01' AND partials0.order_date__day < DATE '2024-05-01'
  GROUP BY partials0.order_date__day
), buckets0 AS (
  SELECT
    CAST(CAST(m0.metric_time__day + 1 * INTERVAL '1' DAY AS DATE) + -7 * INTERVAL '1' DAY AS DATE) AS edge,
    CAST(m0.metric_time__day + 1 * INTERVAL '1' DAY AS DATE) AS edge_2,
    m0.metric_time__day AS metric_time__day
  FROM m0
  GROUP BY m0.metric_time__day
), m1 AS (
  SELECT
    buckets0.metric_time__day AS metric_time__day,
    SUM(partials0.distinct_values) FILTER (WHERE partials0.next_seen IS NULL OR partials0.next_seen >= buckets0.edge_2) AS orders_customer_id_count_distinct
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
ORDER BY metric_time__day NULLS LAST;

-- rolling_over_a_gap
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE) AS metric_time__month
  FROM partials0
  GROUP BY CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE)
), buckets0 AS (
  SELECT
    CAST(m0.metric_time__month + -2 * INTERVAL '1' MONTH AS DATE) AS edge,
    CAST(m0.metric_time__month + 1 * INTERVAL '1' MONTH AS DATE) AS edge_2,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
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
ORDER BY metric_time__month NULLS LAST;

-- rolling_over_bucket_values
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE) AS metric_time__month
  FROM partials0
  GROUP BY CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE)
), buckets0 AS (
  SELECT
    CAST(m0.metric_time__month + -2 * INTERVAL '1' MONTH AS DATE) AS edge,
    CAST(m0.metric_time__month + 1 * INTERVAL '1' MONTH AS DATE) AS edge_2,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE) AS metric_time__month_2,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day >= buckets0.edge AND partials0.order_date__day < buckets0.edge_2
  GROUP BY buckets0.metric_time__month, CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE)
), m2 AS (
  SELECT
    m1.metric_time__month AS metric_time__month,
    AVG(m1.orders_amount_sum) AS value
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
ORDER BY metric_time__month NULLS LAST;

-- prior_of_year_to_date
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE) AS metric_time__month
  FROM partials0
  GROUP BY CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE)
), buckets0 AS (
  SELECT
    CAST(DATE_TRUNC('year', CAST(m0.metric_time__month + -1 * INTERVAL '1' MONTH AS DATE)) AS DATE) AS edge,
    CAST(CAST(m0.metric_time__month + -1 * INTERVAL '1' MONTH AS DATE) + 1 * INTERVAL '1' MONTH AS DATE) AS edge_2,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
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
ORDER BY metric_time__month NULLS LAST;

-- cumulative_of_include
WITH partials0 AS (
  SELECT
    orders.customer_id AS customer_id,
    CAST(DATE_TRUNC('month', orders.order_date) AS DATE) AS order_date__month,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  GROUP BY orders.customer_id, CAST(DATE_TRUNC('month', orders.order_date) AS DATE)
), m0 AS (
  SELECT
    CAST(DATE_TRUNC('month', orders.order_date) AS DATE) AS metric_time__month
  FROM orders AS orders
  GROUP BY CAST(DATE_TRUNC('month', orders.order_date) AS DATE)
), buckets0 AS (
  SELECT
    CAST(m0.metric_time__month + 1 * INTERVAL '1' MONTH AS DATE) AS edge,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    partials0.customer_id AS customer_id,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__month < buckets0.edge
  GROUP BY buckets0.metric_time__month, partials0.customer_id
), m2 AS (
  SELECT
    m1.metric_time__month AS metric_time__month,
    AVG(m1.orders_amount_sum) AS value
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
ORDER BY metric_time__month NULLS LAST;

-- filter_over_a_block
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    SUM(orders.amount) FILTER (WHERE orders.is_new) AS orders_amount_sum,
    COUNT(orders.order_id) FILTER (WHERE orders.is_new) AS orders_order_id_count
  FROM orders AS orders
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE) AS metric_time__month
  FROM partials0
  GROUP BY CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE)
), buckets0 AS (
  SELECT
    CAST(m0.metric_time__month + -1 * INTERVAL '1' MONTH AS DATE) AS edge,
    CAST(m0.metric_time__month + 1 * INTERVAL '1' MONTH AS DATE) AS edge_2,
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum,
    SUM(partials0.orders_order_id_count) AS orders_order_id_count
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day >= buckets0.edge AND partials0.order_date__day < buckets0.edge_2
  GROUP BY buckets0.metric_time__month
)
SELECT
  t.metric_time__month AS metric_time__month,
  CASE WHEN t.metric_time__month IS NOT NULL THEN CAST(MAX(t.orders_amount_sum) AS DOUBLE) / NULLIF(COALESCE(MAX(t.orders_order_id_count), 0), 0) END AS a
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
ORDER BY metric_time__month NULLS LAST;

-- datus_windows
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE) AS metric_time__month,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  GROUP BY CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE)
), buckets0 AS (
  SELECT
    CAST(m0.metric_time__month + 1 * INTERVAL '1' MONTH AS DATE) AS edge,
    m0.metric_time__month AS metric_time__month,
    CAST(m0.metric_time__month + -1 * INTERVAL '1' MONTH AS DATE) AS edge_2,
    CAST(CAST(m0.metric_time__month + -1 * INTERVAL '1' MONTH AS DATE) + 1 * INTERVAL '1' MONTH AS DATE) AS edge_3
  FROM m0
  GROUP BY m0.metric_time__month
), m1 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE) AS metric_time__month_2,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day < buckets0.edge
  GROUP BY buckets0.metric_time__month, CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE)
), m2 AS (
  SELECT
    m1.metric_time__month AS metric_time__month,
    SUM(m1.orders_amount_sum) AS value
  FROM m1
  GROUP BY m1.metric_time__month
), m3 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day >= buckets0.edge_2 AND partials0.order_date__day < buckets0.edge_3
  GROUP BY buckets0.metric_time__month
), m4 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE) AS metric_time__month_2,
    SUM(partials0.orders_amount_sum) AS orders_amount_sum
  FROM partials0
  JOIN buckets0 ON partials0.order_date__day >= buckets0.edge_2 AND partials0.order_date__day < buckets0.edge
  GROUP BY buckets0.metric_time__month, CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE)
), m5 AS (
  SELECT
    m4.metric_time__month AS metric_time__month,
    AVG(m4.orders_amount_sum) AS value
  FROM m4
  GROUP BY m4.metric_time__month
)
SELECT
  t.metric_time__month AS metric_time__month,
  MAX(t.value) AS running_revenue,
  CAST(MAX(t.orders_amount_sum) - MAX(t.orders_amount_sum_2) AS DOUBLE) / NULLIF(MAX(t.orders_amount_sum_2), 0) AS revenue_growth,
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
ORDER BY metric_time__month NULLS LAST;

