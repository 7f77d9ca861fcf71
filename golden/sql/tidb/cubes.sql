-- the_fixed_filter_always_applies
SELECT
  SUM(orders.amount) AS revenue,
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
WHERE orders.status <> _utf8mb4'cancelled' COLLATE utf8mb4_0900_bin;

-- a_join_filter_narrows_before_the_join
SELECT
  customers.segment AS segment,
  SUM(orders.amount) AS revenue
FROM orders AS orders
LEFT JOIN (
  SELECT
    customers.customer_id AS customer_id,
    customers.segment AS segment
  FROM customers AS customers
  WHERE customers.segment <> _utf8mb4'wholesale' COLLATE utf8mb4_0900_bin
) AS customers ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
WHERE orders.status <> _utf8mb4'cancelled' COLLATE utf8mb4_0900_bin
GROUP BY customers.segment, CAST(customers.segment AS BINARY)
ORDER BY customers.segment IS NULL, segment, CAST(customers.segment AS BINARY);

-- an_inner_join_applies_though_nothing_reads_it
SELECT
  SUM(orders.amount) AS revenue
FROM orders AS orders
LEFT JOIN (
  SELECT
    customers.customer_id AS customer_id
  FROM customers AS customers
  WHERE customers.segment = _utf8mb4'retail' COLLATE utf8mb4_0900_bin
) AS customers ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
WHERE customers.customer_id IS NOT NULL;

-- an_inner_join_to_the_many_side_drops_its_orphans
WITH m0 AS (
  SELECT
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  WHERE orders.customer_id IS NOT NULL AND customers.customer_id IS NOT NULL
), m1 AS (
  SELECT
    COUNT(t.customer_id) AS customers_customer_id_count
  FROM (
    SELECT
      customers.customer_id AS customer_id
    FROM customers AS customers
    LEFT JOIN orders AS orders ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
    WHERE orders.customer_id IS NOT NULL AND customers.customer_id IS NOT NULL
    GROUP BY customers.customer_id, CAST(customers.customer_id AS BINARY)
  ) AS t
)
SELECT
  m0.orders_amount_sum AS revenue,
  m1.customers_customer_id_count AS customer_count
FROM m0
CROSS JOIN m1;

-- a_fraction_is_not_rounded_to_fit
SELECT
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
WHERE orders.status <> _utf8mb4'cancelled' COLLATE utf8mb4_0900_bin AND orders.order_id = 3.4;

-- two_roles_of_one_dataset
SELECT
  regions.name AS orders_to_customers__customers_to_regions__name,
  regions_2.name AS orders_to_ship_region__name,
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
LEFT JOIN (
  SELECT
    customers.customer_id AS customer_id,
    customers.region_id AS region_id
  FROM customers AS customers
  WHERE customers.segment <> _utf8mb4'wholesale' COLLATE utf8mb4_0900_bin
) AS customers ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
LEFT JOIN regions AS regions ON customers.region_id = regions.region_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(customers.region_id), '$[0]')) <> 'STRING' OR customers.region_id = CONVERT(regions.region_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
LEFT JOIN regions AS regions_2 ON orders.ship_region_id = regions_2.region_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.ship_region_id), '$[0]')) <> 'STRING' OR orders.ship_region_id = CONVERT(regions_2.region_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
WHERE orders.status <> _utf8mb4'cancelled' COLLATE utf8mb4_0900_bin
GROUP BY regions.name, CAST(regions.name AS BINARY), regions_2.name, CAST(regions_2.name AS BINARY)
ORDER BY regions.name IS NULL, orders_to_customers__customers_to_regions__name, CAST(regions.name AS BINARY), regions_2.name IS NULL, orders_to_ship_region__name, CAST(regions_2.name AS BINARY);

-- a_join_to_the_many_side_counts_each_order_once
WITH m0 AS (
  SELECT
    t.category AS category,
    SUM(t.amount) AS orders_amount_sum
  FROM (
    SELECT
      products.category AS category,
      orders.amount AS amount
    FROM orders AS orders
    LEFT JOIN order_items AS order_items ON order_items.order_id = orders.order_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(order_items.order_id), '$[0]')) <> 'STRING' OR order_items.order_id = CONVERT(orders.order_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
    LEFT JOIN products AS products ON order_items.product_id = products.product_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(order_items.product_id), '$[0]')) <> 'STRING' OR order_items.product_id = CONVERT(products.product_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
    WHERE orders.status <> _utf8mb4'cancelled' COLLATE utf8mb4_0900_bin
    GROUP BY products.category, CAST(products.category AS BINARY), orders.order_id, CAST(orders.order_id AS BINARY), orders.amount, CAST(orders.amount AS BINARY)
  ) AS t
  GROUP BY t.category, CAST(t.category AS BINARY)
), m1 AS (
  SELECT
    products.category AS category,
    SUM(order_items.quantity) AS order_items_quantity_sum
  FROM order_items AS order_items
  LEFT JOIN products AS products ON order_items.product_id = products.product_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(order_items.product_id), '$[0]')) <> 'STRING' OR order_items.product_id = CONVERT(products.product_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  LEFT JOIN orders AS orders ON order_items.order_id = orders.order_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(order_items.order_id), '$[0]')) <> 'STRING' OR order_items.order_id = CONVERT(orders.order_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  WHERE orders.status <> _utf8mb4'cancelled' COLLATE utf8mb4_0900_bin
  GROUP BY products.category, CAST(products.category AS BINARY)
)
SELECT
  t.category AS category,
  MAX(t.orders_amount_sum) AS revenue,
  MAX(t.order_items_quantity_sum) AS units
FROM (
  SELECT
    m0.category AS category,
    m0.orders_amount_sum AS orders_amount_sum,
    NULL AS order_items_quantity_sum
  FROM m0
  UNION ALL
  SELECT m1.category, NULL, m1.order_items_quantity_sum
  FROM m1
) AS t
GROUP BY t.category, CAST(t.category AS BINARY)
ORDER BY t.category IS NULL, category, CAST(t.category AS BINARY);

-- the_filters_reach_a_measure_of_a_joined_dataset
SELECT
  COUNT(t.customer_id) AS customer_count
FROM (
  SELECT
    customers.customer_id AS customer_id
  FROM customers AS customers
  LEFT JOIN orders AS orders ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  WHERE customers.segment <> _utf8mb4'wholesale' COLLATE utf8mb4_0900_bin AND orders.status <> _utf8mb4'cancelled' COLLATE utf8mb4_0900_bin
  GROUP BY customers.customer_id, CAST(customers.customer_id AS BINARY)
) AS t;

-- a_grain_with_a_range
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.status <> _utf8mb4'cancelled' COLLATE utf8mb4_0900_bin AND orders.order_date >= DATE '2024-01-01' AND orders.order_date < DATE '2024-05-01'
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    CAST(DATE_FORMAT(partials0.order_date__day, '%Y-%m-01') AS DATE) AS order_date__month
  FROM partials0
  WHERE partials0.order_date__day >= DATE '2024-03-01' AND partials0.order_date__day < DATE '2024-05-01'
  GROUP BY CAST(DATE_FORMAT(partials0.order_date__day, '%Y-%m-01') AS DATE)
), buckets0 AS (
  SELECT
    MAKEDATE(YEAR(m0.order_date__month), 1) AS edge,
    DATE_ADD(m0.order_date__month, INTERVAL 1 MONTH) AS edge_2,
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
  MAX(t.orders_amount_sum) AS ytd_revenue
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
ORDER BY order_date__month DESC;

-- a_range_on_the_measures_axis
SELECT
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
WHERE orders.status <> _utf8mb4'cancelled' COLLATE utf8mb4_0900_bin AND orders.order_date >= DATE '2024-03-01' AND orders.order_date < DATE '2024-04-01';

-- an_offset_in_a_bound_outranks_the_zone
SELECT
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
WHERE orders.status <> _utf8mb4'cancelled' COLLATE utf8mb4_0900_bin AND orders.placed_at >= CONVERT_TZ(TIMESTAMP '2024-03-10 05:00:00', '+00:00', @@session.time_zone) AND orders.placed_at < CONVERT_TZ(TIMESTAMP '2024-04-01 04:00:00', '+00:00', @@session.time_zone);

-- a_snapshot_measure
WITH m0 AS (
  SELECT
    MAX(stock.snapshot_date) AS picked
  FROM stock AS stock
), m1 AS (
  SELECT
    stock.warehouse AS warehouse,
    SUM(stock.on_hand) AS stock_on_hand_sum
  FROM stock AS stock
  JOIN m0 ON stock.snapshot_date = m0.picked
  GROUP BY stock.warehouse, CAST(stock.warehouse AS BINARY)
), m2 AS (
  SELECT
    stock.warehouse AS warehouse
  FROM stock AS stock
  GROUP BY stock.warehouse, CAST(stock.warehouse AS BINARY)
)
SELECT
  t.warehouse AS warehouse,
  MAX(t.stock_on_hand_sum) AS closing_stock
FROM (
  SELECT
    m1.warehouse AS warehouse,
    m1.stock_on_hand_sum AS stock_on_hand_sum,
    NULL AS present
  FROM m1
  UNION ALL
  SELECT m2.warehouse, NULL, 1
  FROM m2
) AS t
GROUP BY t.warehouse, CAST(t.warehouse AS BINARY)
HAVING MAX(t.present) IS NOT NULL
ORDER BY t.warehouse IS NULL, warehouse, CAST(t.warehouse AS BINARY);

-- detail_keeps_equal_rows_and_pages_in_order
SELECT
  orders.amount AS amount,
  orders.status AS status
FROM orders AS orders
WHERE orders.status <> _utf8mb4'cancelled' COLLATE utf8mb4_0900_bin
ORDER BY orders.amount IS NULL, amount, CAST(orders.amount AS BINARY), orders.status IS NULL, status, CAST(orders.status AS BINARY)
LIMIT 6
OFFSET 2;

-- comparisons
SELECT
  orders.order_id AS order_id
FROM orders AS orders
WHERE orders.status <> _utf8mb4'cancelled' COLLATE utf8mb4_0900_bin AND orders.amount > 50 AND orders.amount <= 199.99 AND orders.order_date >= DATE '2024-02-01' AND orders.placed_at < CONVERT_TZ(TIMESTAMP '2024-11-03 12:30:00', '+00:00', @@session.time_zone) AND orders.is_new = FALSE
ORDER BY orders.order_id IS NULL, order_id, CAST(orders.order_id AS BINARY);

-- lists_and_negations_drop_nulls
SELECT
  orders.order_id AS order_id
FROM orders AS orders
LEFT JOIN (
  SELECT
    customers.customer_id AS customer_id,
    customers.name AS name
  FROM customers AS customers
  WHERE customers.segment <> _utf8mb4'wholesale' COLLATE utf8mb4_0900_bin
) AS customers ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
LEFT JOIN regions AS regions ON orders.ship_region_id = regions.region_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.ship_region_id), '$[0]')) <> 'STRING' OR orders.ship_region_id = CONVERT(regions.region_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
WHERE orders.status <> _utf8mb4'cancelled' COLLATE utf8mb4_0900_bin AND orders.status IN ('completed', _utf8mb4'pending' COLLATE utf8mb4_0900_bin) AND NOT (customers.name IN ('Ana', _utf8mb4'O''Brien' COLLATE utf8mb4_0900_bin)) AND regions.name <> _utf8mb4'east' COLLATE utf8mb4_0900_bin
ORDER BY orders.order_id IS NULL, order_id, CAST(orders.order_id AS BINARY);

-- a_percent_sign_matches_itself
SELECT
  customers.name AS name,
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
LEFT JOIN (
  SELECT
    customers.customer_id AS customer_id,
    customers.name AS name,
    customers.segment AS segment
  FROM customers AS customers
  WHERE customers.segment <> _utf8mb4'wholesale' COLLATE utf8mb4_0900_bin
) AS customers ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
WHERE orders.status <> _utf8mb4'cancelled' COLLATE utf8mb4_0900_bin AND LOCATE(_utf8mb4'%' COLLATE utf8mb4_0900_bin, CONVERT(customers.name USING utf8mb4) COLLATE utf8mb4_0900_bin) > 0 AND LEFT(customers.name, CHAR_LENGTH(_utf8mb4'1' COLLATE utf8mb4_0900_bin)) = _utf8mb4'1' COLLATE utf8mb4_0900_bin AND customers.segment IS NOT NULL
GROUP BY customers.name, CAST(customers.name AS BINARY)
ORDER BY customers.name IS NULL, name, CAST(customers.name AS BINARY);

-- a_filter_on_a_measure
SELECT
  orders.status AS status,
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
LEFT JOIN regions AS regions ON orders.ship_region_id = regions.region_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.ship_region_id), '$[0]')) <> 'STRING' OR orders.ship_region_id = CONVERT(regions.region_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
WHERE orders.status <> _utf8mb4'cancelled' COLLATE utf8mb4_0900_bin AND regions.name IS NULL
GROUP BY orders.status, CAST(orders.status AS BINARY)
HAVING SUM(orders.amount) >= 500
ORDER BY orders.status IS NULL, status, CAST(orders.status AS BINARY);

