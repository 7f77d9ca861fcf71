-- share_of_total_and_of_parent
WITH m0 AS (
  SELECT
    customers.segment AS segment,
    orders.status AS status,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id AND (CHARSET(orders.customer_id) = 'binary' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  GROUP BY customers.segment, CAST(customers.segment AS BINARY), orders.status, CAST(orders.status AS BINARY)
), m1 AS (
  SELECT
    m0.segment AS segment,
    SUM(m0.orders_amount_sum) AS orders_amount_sum
  FROM m0
  GROUP BY m0.segment, CAST(m0.segment AS BINARY)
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
LEFT JOIN m1 ON m0.segment <=> m1.segment AND (CHARSET(m0.segment) = 'binary' OR m0.segment <=> CONVERT(m1.segment USING utf8mb4) COLLATE utf8mb4_0900_bin)
ORDER BY m0.segment IS NULL, segment, CAST(m0.segment AS BINARY), m0.status IS NULL, status, CAST(m0.status AS BINARY);

-- exclude_is_not_a_sum_of_groups
WITH m0 AS (
  SELECT
    orders.status AS status
  FROM orders AS orders
  WHERE orders.is_new
  GROUP BY orders.status, CAST(orders.status AS BINARY)
), m1 AS (
  SELECT
    COUNT(DISTINCT orders.customer_id, CAST(orders.customer_id AS BINARY)) AS orders_customer_id_count_distinct
  FROM orders AS orders
  WHERE orders.is_new
)
SELECT
  m0.status AS status,
  COALESCE(m1.orders_customer_id_count_distinct, 0) AS a
FROM m0
CROSS JOIN m1
ORDER BY m0.status IS NULL, status, CAST(m0.status AS BINARY);

-- average_per_customer
WITH m0 AS (
  SELECT
    orders.status AS status,
    orders.customer_id AS customer_id,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  GROUP BY orders.status, CAST(orders.status AS BINARY), orders.customer_id, CAST(orders.customer_id AS BINARY)
), m1 AS (
  SELECT
    m0.status AS status,
    AVG(CAST(m0.orders_amount_sum AS DOUBLE)) AS value,
    MAX(m0.orders_amount_sum) AS value_2
  FROM m0
  GROUP BY m0.status, CAST(m0.status AS BINARY)
), m2 AS (
  SELECT
    m0.status AS status
  FROM m0
  GROUP BY m0.status, CAST(m0.status AS BINARY)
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
GROUP BY t.status, CAST(t.status AS BINARY)
HAVING MAX(t.present) IS NOT NULL
ORDER BY t.status IS NULL, status, CAST(t.status AS BINARY);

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
    GROUP BY orders.customer_id, CAST(orders.customer_id AS BINARY)
  ) AS t
  LEFT JOIN customers AS customers ON t.customer_id = customers.customer_id AND (CHARSET(t.customer_id) = 'binary' OR t.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  GROUP BY customers.customer_id, CAST(customers.customer_id AS BINARY)
)
SELECT
  customers.segment AS segment,
  AVG(CAST(m0.orders_amount_sum AS DOUBLE)) AS avg_lifetime_value
FROM customers AS customers
LEFT JOIN m0 ON customers.customer_id <=> m0.customer_id AND (CHARSET(customers.customer_id) = 'binary' OR customers.customer_id <=> CONVERT(m0.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
GROUP BY customers.segment, CAST(customers.segment AS BINARY)
ORDER BY customers.segment IS NULL, segment, CAST(customers.segment AS BINARY);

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
    GROUP BY orders.customer_id, CAST(orders.customer_id AS BINARY)
  ) AS t
  LEFT JOIN customers AS customers ON t.customer_id = customers.customer_id AND (CHARSET(t.customer_id) = 'binary' OR t.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  GROUP BY customers.customer_id, CAST(customers.customer_id AS BINARY)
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
  LEFT JOIN m0 ON customers.customer_id <=> m0.customer_id AND (CHARSET(customers.customer_id) = 'binary' OR customers.customer_id <=> CONVERT(m0.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
) AS customers ON orders.customer_id = customers.customer_id AND (CHARSET(orders.customer_id) = 'binary' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
WHERE orders.amount > 50 AND orders.order_date >= DATE '2024-03-01' AND orders.order_date < DATE '2024-05-01'
GROUP BY customers.value_band, CAST(customers.value_band AS BINARY)
ORDER BY customers.value_band IS NULL, value_band, CAST(customers.value_band AS BINARY);

-- fixed_field_for_the_keys_that_a_filter_decides
WITH m0 AS (
  SELECT
    customers.customer_id AS customer_id,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id AND (CHARSET(orders.customer_id) = 'binary' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  WHERE customers.sales_target > 300
  GROUP BY customers.customer_id, CAST(customers.customer_id AS BINARY)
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
  LEFT JOIN m0 ON customers.customer_id <=> m0.customer_id AND (CHARSET(customers.customer_id) = 'binary' OR customers.customer_id <=> CONVERT(m0.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
) AS customers ON orders.customer_id = customers.customer_id AND (CHARSET(orders.customer_id) = 'binary' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
WHERE customers.sales_target > 300
GROUP BY customers.lifetime_value, CAST(customers.lifetime_value AS BINARY)
ORDER BY customers.lifetime_value IS NULL, lifetime_value, CAST(customers.lifetime_value AS BINARY);

-- fixed_field_for_the_keys_that_rows_reach
WITH m0 AS (
  SELECT
    customers.customer_id AS customer_id,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id AND (CHARSET(orders.customer_id) = 'binary' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  WHERE (customers.customer_id, CASE WHEN CHARSET(customers.customer_id) = 'binary' AND customers.customer_id IS NOT NULL THEN '' ELSE CAST(CONVERT(customers.customer_id USING utf8mb4) AS BINARY) END) IN (
    SELECT customers_2.customer_id, CASE WHEN CHARSET(customers_2.customer_id) = 'binary' AND customers_2.customer_id IS NOT NULL THEN '' ELSE CAST(CONVERT(customers_2.customer_id USING utf8mb4) AS BINARY) END
    FROM orders AS orders_2
    LEFT JOIN customers AS customers_2 ON orders_2.customer_id = customers_2.customer_id AND (CHARSET(orders_2.customer_id) = 'binary' OR orders_2.customer_id = CONVERT(customers_2.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
    WHERE orders_2.status = _utf8mb4'cancelled' COLLATE utf8mb4_0900_bin
  )
  GROUP BY customers.customer_id, CAST(customers.customer_id AS BINARY)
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
  LEFT JOIN m0 ON customers.customer_id <=> m0.customer_id AND (CHARSET(customers.customer_id) = 'binary' OR customers.customer_id <=> CONVERT(m0.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
) AS customers ON orders.customer_id = customers.customer_id AND (CHARSET(orders.customer_id) = 'binary' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
WHERE orders.status = _utf8mb4'cancelled' COLLATE utf8mb4_0900_bin
GROUP BY customers.lifetime_value, CAST(customers.lifetime_value AS BINARY)
ORDER BY customers.lifetime_value IS NULL, lifetime_value, CAST(customers.lifetime_value AS BINARY);

-- groups_filtered_before_their_parent_is_joined
-- refused: mysql cannot compute MEDIAN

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
    GROUP BY orders.customer_id, CAST(orders.customer_id AS BINARY)
  ) AS t
  LEFT JOIN customers AS customers ON t.customer_id = customers.customer_id AND (CHARSET(t.customer_id) = 'binary' OR t.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  GROUP BY customers.segment, CAST(customers.segment AS BINARY)
), m1 AS (
  SELECT
    customers.segment AS segment
  FROM (
    SELECT
      orders.customer_id AS customer_id
    FROM orders AS orders
    WHERE orders.is_new AND orders.status = _utf8mb4'completed' COLLATE utf8mb4_0900_bin
    GROUP BY orders.customer_id, CAST(orders.customer_id AS BINARY)
  ) AS t
  LEFT JOIN customers AS customers ON t.customer_id = customers.customer_id AND (CHARSET(t.customer_id) = 'binary' OR t.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  GROUP BY customers.segment, CAST(customers.segment AS BINARY)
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
GROUP BY t.segment, CAST(t.segment AS BINARY)
HAVING MAX(t.present) IS NOT NULL
ORDER BY t.segment IS NULL, segment, CAST(t.segment AS BINARY);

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
    CAST(DATE_FORMAT(partials0.snapshot_date__day, '%Y-%m-01') AS DATE) AS metric_time__month,
    MAX(partials0.picked) AS picked,
    MIN(partials0.picked_2) AS picked_2
  FROM partials0
  GROUP BY CAST(DATE_FORMAT(partials0.snapshot_date__day, '%Y-%m-01') AS DATE)
), m1 AS (
  SELECT
    CAST(DATE_FORMAT(partials0.snapshot_date__day, '%Y-%m-01') AS DATE) AS metric_time__month,
    SUM(partials0.stock_on_hand_sum) AS stock_on_hand_sum
  FROM partials0
  JOIN m0 ON partials0.snapshot_date__day = m0.picked
  GROUP BY CAST(DATE_FORMAT(partials0.snapshot_date__day, '%Y-%m-01') AS DATE)
), m2 AS (
  SELECT
    CAST(DATE_FORMAT(partials0.snapshot_date__day, '%Y-%m-01') AS DATE) AS metric_time__month,
    SUM(partials0.stock_on_hand_sum) AS stock_on_hand_sum
  FROM partials0
  JOIN m0 ON partials0.snapshot_date__day = m0.picked_2
  GROUP BY CAST(DATE_FORMAT(partials0.snapshot_date__day, '%Y-%m-01') AS DATE)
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
ORDER BY t.metric_time__month IS NULL, metric_time__month;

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
  LEFT JOIN products AS products ON stock.product_id = products.product_id AND (CHARSET(stock.product_id) = 'binary' OR stock.product_id = CONVERT(products.product_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  JOIN m0 ON stock.snapshot_date = m0.picked
  GROUP BY products.category, CAST(products.category AS BINARY)
), m2 AS (
  SELECT
    products.category AS category
  FROM (
    SELECT
      stock.product_id AS product_id
    FROM stock AS stock
    GROUP BY stock.product_id, CAST(stock.product_id AS BINARY)
  ) AS t
  LEFT JOIN products AS products ON t.product_id = products.product_id AND (CHARSET(t.product_id) = 'binary' OR t.product_id = CONVERT(products.product_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  GROUP BY products.category, CAST(products.category AS BINARY)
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
GROUP BY t.category, CAST(t.category AS BINARY)
HAVING MAX(t.present) IS NOT NULL
ORDER BY t.category IS NULL, category, CAST(t.category AS BINARY);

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
  WHERE stock.warehouse = _utf8mb4'south' COLLATE utf8mb4_0900_bin AND stock.snapshot_date < DATE '2024-03-01'
)
SELECT
  m1.stock_on_hand_sum AS closing_stock
FROM m1;

-- balance_of_periods
WITH buckets0 AS (
  SELECT
    t.metric_time__month AS metric_time__month,
    DATE_ADD(t.metric_time__month, INTERVAL 1 MONTH) AS edge
  FROM (
    SELECT
      DATE_ADD(DATE '2024-01-01', INTERVAL bounds.n MONTH) AS metric_time__month
    FROM (
      SELECT
        (CAST(series.n AS SIGNED) - 1) AS n
      FROM (
        SELECT
          5 AS last_n
      ) AS bounds
      CROSS JOIN JSON_TABLE(CONCAT('[0', REPEAT(',0', bounds.last_n), ']'), '$[*]' COLUMNS (n FOR ORDINALITY)) AS series
    ) AS bounds
    GROUP BY DATE_ADD(DATE '2024-01-01', INTERVAL bounds.n MONTH)
  ) AS t
), m0 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    SUM(CASE WHEN subscriptions.started < buckets0.metric_time__month AND (subscriptions.ended IS NULL OR subscriptions.ended >= buckets0.metric_time__month) THEN subscriptions.fee END) AS subscriptions_fee_sum,
    SUM(CASE WHEN subscriptions.started < buckets0.edge AND (subscriptions.ended IS NULL OR subscriptions.ended >= buckets0.edge) THEN subscriptions.fee END) AS subscriptions_fee_sum_2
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
ORDER BY m0.metric_time__month IS NULL, metric_time__month;

-- as_of_join
SELECT
  tier_history.tier AS tier,
  SUM(orders.amount) AS revenue,
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
LEFT JOIN tier_history AS tier_history ON orders.customer_id = tier_history.customer_id AND (CHARSET(orders.customer_id) = 'binary' OR orders.customer_id = CONVERT(tier_history.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin) AND (tier_history.valid_from IS NULL OR orders.order_date >= tier_history.valid_from) AND (tier_history.valid_to IS NULL OR orders.order_date < tier_history.valid_to)
GROUP BY tier_history.tier, CAST(tier_history.tier AS BINARY)
ORDER BY tier_history.tier IS NULL, tier, CAST(tier_history.tier AS BINARY);

-- rank_skips_after_ties
SELECT
  orders.order_id AS order_id,
  RANK() OVER (ORDER BY SUM(orders.amount) DESC) AS a
FROM orders AS orders
WHERE orders.order_id <= 16
GROUP BY orders.order_id, CAST(orders.order_id AS BINARY)
ORDER BY orders.order_id IS NULL, order_id, CAST(orders.order_id AS BINARY);

-- closing_for_each_entity
WITH m0 AS (
  SELECT
    CAST(DATE_FORMAT(stock.snapshot_date, '%Y-%m-01') AS DATE) AS metric_time__month,
    stock.product_id AS product_id,
    stock.warehouse AS warehouse,
    MAX(stock.snapshot_date) AS picked
  FROM stock AS stock
  GROUP BY CAST(DATE_FORMAT(stock.snapshot_date, '%Y-%m-01') AS DATE), stock.product_id, CAST(stock.product_id AS BINARY), stock.warehouse, CAST(stock.warehouse AS BINARY)
), m1 AS (
  SELECT
    CAST(DATE_FORMAT(stock.snapshot_date, '%Y-%m-01') AS DATE) AS metric_time__month,
    SUM(stock.on_hand) AS stock_on_hand_sum
  FROM stock AS stock
  JOIN m0 ON stock.snapshot_date = m0.picked AND stock.product_id <=> m0.product_id AND (CHARSET(stock.product_id) = 'binary' OR stock.product_id <=> CONVERT(m0.product_id USING utf8mb4) COLLATE utf8mb4_0900_bin) AND stock.warehouse <=> m0.warehouse AND (CHARSET(stock.warehouse) = 'binary' OR stock.warehouse <=> CONVERT(m0.warehouse USING utf8mb4) COLLATE utf8mb4_0900_bin)
  GROUP BY CAST(DATE_FORMAT(stock.snapshot_date, '%Y-%m-01') AS DATE)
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
ORDER BY t.metric_time__month IS NULL, metric_time__month;

-- top_two_in_each_group
SELECT
  t.status AS status,
  t.name AS name,
  t.place AS place
FROM (
  SELECT
    RANK() OVER (PARTITION BY orders.status, CAST(orders.status AS BINARY) ORDER BY SUM(orders.amount) DESC) AS value,
    orders.status AS status,
    customers.name AS name,
    RANK() OVER (PARTITION BY orders.status, CAST(orders.status AS BINARY) ORDER BY SUM(orders.amount) DESC) AS place
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id AND (CHARSET(orders.customer_id) = 'binary' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  GROUP BY orders.status, CAST(orders.status AS BINARY), customers.name, CAST(customers.name AS BINARY)
) AS t
WHERE t.value <= 2
ORDER BY t.status IS NULL, status, CAST(t.status AS BINARY), t.name IS NULL, name, CAST(t.name AS BINARY);

-- datus_rank
SELECT
  t.metric_time__month AS metric_time__month,
  t.status AS status,
  RANK() OVER (PARTITION BY t.metric_time__month ORDER BY t.orders_amount_sum DESC, CAST(t.orders_amount_sum AS BINARY) DESC) AS rank_in_period
FROM (
  SELECT
    CAST(DATE_FORMAT(orders.order_date, '%Y-%m-01') AS DATE) AS metric_time__month,
    SUM(orders.amount) AS orders_amount_sum,
    orders.status AS status
  FROM orders AS orders
  WHERE orders.order_date >= DATE '2024-03-01' AND orders.order_date < DATE '2024-05-01'
  GROUP BY CAST(DATE_FORMAT(orders.order_date, '%Y-%m-01') AS DATE), orders.status, CAST(orders.status AS BINARY)
) AS t
ORDER BY t.metric_time__month IS NULL, metric_time__month, t.status IS NULL, status, CAST(t.status AS BINARY);

-- parameter_default
SELECT
  SUM(CASE WHEN orders.amount >= 100 THEN orders.amount END) AS large_revenue
FROM orders AS orders;

-- parameter_bound
SELECT
  SUM(CASE WHEN orders.amount >= 150 THEN orders.amount END) AS large_revenue
FROM orders AS orders;

