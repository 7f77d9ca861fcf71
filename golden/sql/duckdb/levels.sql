-- share_of_total_and_of_parent
WITH m0 AS (
  SELECT
    customers.segment AS segment,
    orders.status AS status,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id
  GROUP BY customers.segment, orders.status
), m1 AS (
  SELECT
    m0.segment AS segment,
    SUM(m0.orders_amount_sum) AS orders_amount_sum
  FROM m0
  GROUP BY m0.segment
), m2 AS (
  SELECT
    SUM(m1.orders_amount_sum) AS orders_amount_sum
  FROM m1
)
SELECT
  m0.segment AS segment,
  m0.status AS status,
  CAST(m0.orders_amount_sum AS DOUBLE) / NULLIF(m2.orders_amount_sum, 0) AS a,
  m1.orders_amount_sum AS b
FROM m0
CROSS JOIN m2
LEFT JOIN m1 ON m0.segment IS NOT DISTINCT FROM m1.segment
ORDER BY segment NULLS LAST, status NULLS LAST;

-- exclude_is_not_a_sum_of_groups
WITH m0 AS (
  SELECT
    orders.status AS status
  FROM orders AS orders
  WHERE orders.is_new
  GROUP BY orders.status
), m1 AS (
  SELECT
    COUNT(DISTINCT orders.customer_id) AS orders_customer_id_count_distinct
  FROM orders AS orders
  WHERE orders.is_new
)
SELECT
  m0.status AS status,
  COALESCE(m1.orders_customer_id_count_distinct, 0) AS a
FROM m0
CROSS JOIN m1
ORDER BY status NULLS LAST;

-- average_per_customer
WITH m0 AS (
  SELECT
    orders.status AS status,
    orders.customer_id AS customer_id,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  GROUP BY orders.status, orders.customer_id
), m1 AS (
  SELECT
    m0.status AS status,
    AVG(m0.orders_amount_sum) AS value,
    MAX(m0.orders_amount_sum) AS value_2
  FROM m0
  GROUP BY m0.status
), m2 AS (
  SELECT
    m0.status AS status
  FROM m0
  GROUP BY m0.status
)
SELECT
  t.status AS status,
  MAX(t.value) AS a,
  MAX(t.value_2) AS b
FROM (
  SELECT
    m1.status AS status,
    m1.value AS value,
    m1.value_2 AS value_2,
    NULL AS present
  FROM m1
  UNION ALL
  SELECT m2.status, NULL, NULL, 1
  FROM m2
) AS t
GROUP BY t.status
HAVING MAX(t.present) IS NOT NULL
ORDER BY status NULLS LAST;

-- fixed_field_aggregated
WITH m0 AS (
  SELECT
    customers.customer_id AS customer_id,
    SUM(t.orders_amount_sum) AS orders_amount_sum
  FROM (
    SELECT
      orders.customer_id AS customer_id,
      SUM(orders.amount) AS orders_amount_sum
    FROM orders AS orders
    GROUP BY orders.customer_id
  ) AS t
  LEFT JOIN customers AS customers ON t.customer_id = customers.customer_id
  GROUP BY customers.customer_id
)
SELECT
  customers.segment AS segment,
  AVG(m0.orders_amount_sum) AS avg_lifetime_value
FROM customers AS customers
LEFT JOIN m0 ON customers.customer_id IS NOT DISTINCT FROM m0.customer_id
GROUP BY customers.segment
ORDER BY segment NULLS LAST;

-- fixed_field_ignores_where_and_range
WITH m0 AS (
  SELECT
    customers.customer_id AS customer_id,
    SUM(t.orders_amount_sum) AS orders_amount_sum
  FROM (
    SELECT
      orders.customer_id AS customer_id,
      SUM(orders.amount) AS orders_amount_sum
    FROM orders AS orders
    GROUP BY orders.customer_id
  ) AS t
  LEFT JOIN customers AS customers ON t.customer_id = customers.customer_id
  GROUP BY customers.customer_id
)
SELECT
  customers.value_band AS value_band,
  SUM(orders.amount) AS revenue
FROM orders AS orders
LEFT JOIN (
  SELECT
    customers.customer_id AS customer_id,
    CASE WHEN m0.orders_amount_sum >= 600 THEN 'high' ELSE 'low' END AS value_band
  FROM customers AS customers
  LEFT JOIN m0 ON customers.customer_id IS NOT DISTINCT FROM m0.customer_id
) AS customers ON orders.customer_id = customers.customer_id
WHERE orders.amount > 50 AND orders.order_date >= DATE '2024-03-01' AND orders.order_date < DATE '2024-05-01'
GROUP BY customers.value_band
ORDER BY value_band NULLS LAST;

-- fixed_field_for_the_keys_that_a_filter_decides
WITH m0 AS (
  SELECT
    customers.customer_id AS customer_id,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id
  WHERE customers.sales_target > 300
  GROUP BY customers.customer_id
)
SELECT
  customers.lifetime_value AS lifetime_value,
  SUM(orders.amount) AS revenue
FROM orders AS orders
LEFT JOIN (
  SELECT
    customers.customer_id AS customer_id,
    customers.sales_target AS sales_target,
    m0.orders_amount_sum AS lifetime_value
  FROM customers AS customers
  LEFT JOIN m0 ON customers.customer_id IS NOT DISTINCT FROM m0.customer_id
) AS customers ON orders.customer_id = customers.customer_id
WHERE customers.sales_target > 300
GROUP BY customers.lifetime_value
ORDER BY lifetime_value NULLS LAST;

-- fixed_field_for_the_keys_that_rows_reach
WITH m0 AS (
  SELECT
    customers.customer_id AS customer_id,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id
  WHERE customers.customer_id IN (
    SELECT customers_2.customer_id
    FROM orders AS orders_2
    LEFT JOIN customers AS customers_2 ON orders_2.customer_id = customers_2.customer_id
    WHERE orders_2.status = 'cancelled'
  )
  GROUP BY customers.customer_id
)
SELECT
  customers.lifetime_value AS lifetime_value,
  SUM(orders.amount) AS revenue
FROM orders AS orders
LEFT JOIN (
  SELECT
    customers.customer_id AS customer_id,
    m0.orders_amount_sum AS lifetime_value
  FROM customers AS customers
  LEFT JOIN m0 ON customers.customer_id IS NOT DISTINCT FROM m0.customer_id
) AS customers ON orders.customer_id = customers.customer_id
WHERE orders.status = 'cancelled'
GROUP BY customers.lifetime_value
ORDER BY lifetime_value NULLS LAST;

-- groups_filtered_before_their_parent_is_joined
SELECT
  t.customer_id AS customer_id,
  customers.name AS name,
  t.orders_amount_sum AS revenue,
  t.orders_amount_median AS median_order
FROM (
  SELECT
    orders.customer_id AS customer_id,
    SUM(orders.amount) AS orders_amount_sum,
    MEDIAN(CAST(orders.amount AS DOUBLE)) AS orders_amount_median
  FROM orders AS orders
  GROUP BY orders.customer_id
) AS t
LEFT JOIN customers AS customers ON t.customer_id = customers.customer_id
WHERE t.orders_amount_sum > 100
ORDER BY customer_id NULLS LAST, name NULLS LAST;

-- fixed_obeys_context_filter_only
WITH m0 AS (
  SELECT
    customers.segment AS segment,
    SUM(t.orders_amount_sum) AS orders_amount_sum
  FROM (
    SELECT
      orders.customer_id AS customer_id,
      SUM(orders.amount) AS orders_amount_sum
    FROM orders AS orders
    WHERE orders.is_new
    GROUP BY orders.customer_id
  ) AS t
  LEFT JOIN customers AS customers ON t.customer_id = customers.customer_id
  GROUP BY customers.segment
), m1 AS (
  SELECT
    customers.segment AS segment
  FROM (
    SELECT
      orders.customer_id AS customer_id
    FROM orders AS orders
    WHERE orders.is_new AND orders.status = 'completed'
    GROUP BY orders.customer_id
  ) AS t
  LEFT JOIN customers AS customers ON t.customer_id = customers.customer_id
  GROUP BY customers.segment
)
SELECT
  t.segment AS segment,
  MAX(t.orders_amount_sum) AS a
FROM (
  SELECT
    m0.segment AS segment,
    m0.orders_amount_sum AS orders_amount_sum,
    NULL AS present
  FROM m0
  UNION ALL
  SELECT m1.segment, NULL, 1
  FROM m1
) AS t
GROUP BY t.segment
HAVING MAX(t.present) IS NOT NULL
ORDER BY segment NULLS LAST;

-- closing_and_opening_by_month
WITH partials0 AS (
  SELECT
    stock.snapshot_date AS snapshot_date__day,
    MAX(stock.snapshot_date) AS picked,
    MIN(stock.snapshot_date) AS picked_2,
    SUM(stock.on_hand) AS stock_on_hand_sum
  FROM stock AS stock
  GROUP BY stock.snapshot_date
), m0 AS (
  SELECT
    CAST(DATE_TRUNC('month', partials0.snapshot_date__day) AS DATE) AS metric_time__month,
    MAX(partials0.picked) AS picked,
    MIN(partials0.picked_2) AS picked_2
  FROM partials0
  GROUP BY CAST(DATE_TRUNC('month', partials0.snapshot_date__day) AS DATE)
), m1 AS (
  SELECT
    CAST(DATE_TRUNC('month', partials0.snapshot_date__day) AS DATE) AS metric_time__month,
    SUM(partials0.stock_on_hand_sum) AS stock_on_hand_sum
  FROM partials0
  JOIN m0 ON partials0.snapshot_date__day = m0.picked
  GROUP BY CAST(DATE_TRUNC('month', partials0.snapshot_date__day) AS DATE)
), m2 AS (
  SELECT
    CAST(DATE_TRUNC('month', partials0.snapshot_date__day) AS DATE) AS metric_time__month,
    SUM(partials0.stock_on_hand_sum) AS stock_on_hand_sum
  FROM partials0
  JOIN m0 ON partials0.snapshot_date__day = m0.picked_2
  GROUP BY CAST(DATE_TRUNC('month', partials0.snapshot_date__day) AS DATE)
)
SELECT
  t.metric_time__month AS metric_time__month,
  MAX(t.stock_on_hand_sum) AS closing_stock,
  MAX(t.stock_on_hand_sum_2) AS a
FROM (
  SELECT
    m1.metric_time__month AS metric_time__month,
    m1.stock_on_hand_sum AS stock_on_hand_sum,
    NULL AS stock_on_hand_sum_2,
    NULL AS present
  FROM m1
  UNION ALL
  SELECT m2.metric_time__month, NULL, m2.stock_on_hand_sum, NULL
  FROM m2
  UNION ALL
  SELECT m0.metric_time__month, NULL, NULL, 1
  FROM m0
) AS t
GROUP BY t.metric_time__month
HAVING MAX(t.present) IS NOT NULL
ORDER BY metric_time__month NULLS LAST;

-- closing_date_ignores_other_keys
WITH m0 AS (
  SELECT
    MAX(stock.snapshot_date) AS picked
  FROM stock AS stock
), m1 AS (
  SELECT
    products.category AS category,
    SUM(stock.on_hand) AS stock_on_hand_sum
  FROM stock AS stock
  LEFT JOIN products AS products ON stock.product_id = products.product_id
  JOIN m0 ON stock.snapshot_date = m0.picked
  GROUP BY products.category
), m2 AS (
  SELECT
    products.category AS category
  FROM (
    SELECT
      stock.product_id AS product_id
    FROM stock AS stock
    GROUP BY stock.product_id
  ) AS t
  LEFT JOIN products AS products ON t.product_id = products.product_id
  GROUP BY products.category
)
SELECT
  t.category AS category,
  MAX(t.stock_on_hand_sum) AS closing_stock
FROM (
  SELECT
    m1.category AS category,
    m1.stock_on_hand_sum AS stock_on_hand_sum,
    NULL AS present
  FROM m1
  UNION ALL
  SELECT m2.category, NULL, 1
  FROM m2
) AS t
GROUP BY t.category
HAVING MAX(t.present) IS NOT NULL
ORDER BY category NULLS LAST;

-- closing_picks_its_date_before_filters
WITH m0 AS (
  SELECT
    MAX(stock.snapshot_date) AS picked
  FROM stock AS stock
  WHERE stock.snapshot_date < DATE '2024-03-01'
), m1 AS (
  SELECT
    SUM(stock.on_hand) AS stock_on_hand_sum
  FROM stock AS stock
  JOIN m0 ON stock.snapshot_date = m0.picked
  WHERE stock.warehouse = 'south' AND stock.snapshot_date < DATE '2024-03-01'
)
SELECT
  m1.stock_on_hand_sum AS closing_stock
FROM m1;

-- balance_of_periods
WITH buckets0 AS (
  SELECT
    t.metric_time__month AS metric_time__month,
    CAST(t.metric_time__month + 1 * INTERVAL '1' MONTH AS DATE) AS edge
  FROM (
    SELECT
      CAST(DATE '2024-01-01' + bounds.n * INTERVAL '1' MONTH AS DATE) AS metric_time__month
    FROM (
      SELECT
        series.n AS n
      FROM (
        SELECT
          5 AS last_n
      ) AS bounds
      CROSS JOIN generate_series(0, bounds.last_n) AS series(n)
    ) AS bounds
    GROUP BY CAST(DATE '2024-01-01' + bounds.n * INTERVAL '1' MONTH AS DATE)
  ) AS t
), m0 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    SUM(subscriptions.fee) FILTER (WHERE subscriptions.started < buckets0.metric_time__month AND (subscriptions.ended IS NULL OR subscriptions.ended >= buckets0.metric_time__month)) AS subscriptions_fee_sum,
    SUM(subscriptions.fee) FILTER (WHERE subscriptions.started < buckets0.edge AND (subscriptions.ended IS NULL OR subscriptions.ended >= buckets0.edge)) AS subscriptions_fee_sum_2
  FROM subscriptions AS subscriptions
  JOIN buckets0 ON subscriptions.started < buckets0.metric_time__month AND (subscriptions.ended IS NULL OR subscriptions.ended >= buckets0.metric_time__month) OR subscriptions.started < buckets0.edge AND (subscriptions.ended IS NULL OR subscriptions.ended >= buckets0.edge)
  WHERE subscriptions.started < DATE '2024-07-01' AND (subscriptions.ended IS NULL OR subscriptions.ended >= DATE '2024-01-01')
  GROUP BY buckets0.metric_time__month
)
SELECT
  m0.metric_time__month AS metric_time__month,
  m0.subscriptions_fee_sum AS a,
  m0.subscriptions_fee_sum_2 AS mrr
FROM m0
ORDER BY metric_time__month NULLS LAST;

-- as_of_join
SELECT
  tier_history.tier AS tier,
  SUM(orders.amount) AS revenue,
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
LEFT JOIN tier_history AS tier_history ON orders.customer_id = tier_history.customer_id AND (tier_history.valid_from IS NULL OR orders.order_date >= tier_history.valid_from) AND (tier_history.valid_to IS NULL OR orders.order_date < tier_history.valid_to)
GROUP BY tier_history.tier
ORDER BY tier NULLS LAST;

-- rank_skips_after_ties
SELECT
  orders.order_id AS order_id,
  RANK() OVER (ORDER BY SUM(orders.amount) DESC NULLS LAST) AS a
FROM orders AS orders
WHERE orders.order_id <= 16
GROUP BY orders.order_id
ORDER BY order_id NULLS LAST;

-- closing_for_each_entity
WITH m0 AS (
  SELECT
    CAST(DATE_TRUNC('month', stock.snapshot_date) AS DATE) AS metric_time__month,
    stock.product_id AS product_id,
    stock.warehouse AS warehouse,
    MAX(stock.snapshot_date) AS picked
  FROM stock AS stock
  GROUP BY CAST(DATE_TRUNC('month', stock.snapshot_date) AS DATE), stock.product_id, stock.warehouse
), m1 AS (
  SELECT
    CAST(DATE_TRUNC('month', stock.snapshot_date) AS DATE) AS metric_time__month,
    SUM(stock.on_hand) AS stock_on_hand_sum
  FROM stock AS stock
  JOIN m0 ON stock.snapshot_date = m0.picked AND stock.product_id IS NOT DISTINCT FROM m0.product_id AND stock.warehouse IS NOT DISTINCT FROM m0.warehouse
  GROUP BY CAST(DATE_TRUNC('month', stock.snapshot_date) AS DATE)
), m2 AS (
  SELECT
    m0.metric_time__month AS metric_time__month
  FROM m0
  GROUP BY m0.metric_time__month
)
SELECT
  t.metric_time__month AS metric_time__month,
  MAX(t.stock_on_hand_sum) AS a
FROM (
  SELECT
    m1.metric_time__month AS metric_time__month,
    m1.stock_on_hand_sum AS stock_on_hand_sum,
    NULL AS present
  FROM m1
  UNION ALL
  SELECT m2.metric_time__month, NULL, 1
  FROM m2
) AS t
GROUP BY t.metric_time__month
HAVING MAX(t.present) IS NOT NULL
ORDER BY metric_time__month NULLS LAST;

-- top_two_in_each_group
SELECT
  t.status AS status,
  t.name AS name,
  t.place AS place
FROM (
  SELECT
    RANK() OVER (PARTITION BY orders.status ORDER BY SUM(orders.amount) DESC NULLS LAST) AS value,
    orders.status AS status,
    customers.name AS name,
    RANK() OVER (PARTITION BY orders.status ORDER BY SUM(orders.amount) DESC NULLS LAST) AS place
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id
  GROUP BY orders.status, customers.name
) AS t
WHERE t.value <= 2
ORDER BY status NULLS LAST, name NULLS LAST;

-- datus_rank
SELECT
  t.metric_time__month AS metric_time__month,
  t.status AS status,
  RANK() OVER (PARTITION BY t.metric_time__month ORDER BY t.orders_amount_sum DESC NULLS LAST) AS rank_in_period
FROM (
  SELECT
    CAST(DATE_TRUNC('month', orders.order_date) AS DATE) AS metric_time__month,
    SUM(orders.amount) AS orders_amount_sum,
    orders.status AS status
  FROM orders AS orders
  WHERE orders.order_date >= DATE '2024-03-01' AND orders.order_date < DATE '2024-05-01'
  GROUP BY CAST(DATE_TRUNC('month', orders.order_date) AS DATE), orders.status
) AS t
ORDER BY metric_time__month NULLS LAST, status NULLS LAST;

-- parameter_default
SELECT
  SUM(orders.amount) FILTER (WHERE orders.amount >= 100) AS large_revenue
FROM orders AS orders;

-- parameter_bound
SELECT
  SUM(orders.amount) FILTER (WHERE orders.amount >= 150) AS large_revenue
FROM orders AS orders;

