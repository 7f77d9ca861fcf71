-- the_fixed_filter_always_applies
SELECT
  SUM(orders.amount) AS revenue,
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
WHERE orders.status <> 'cancelled';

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
  WHERE customers.segment <> 'wholesale'
) AS customers ON orders.customer_id = customers.customer_id
WHERE orders.status <> 'cancelled'
GROUP BY customers.segment
ORDER BY segment NULLS LAST;

-- an_inner_join_applies_though_nothing_reads_it
SELECT
  SUM(orders.amount) AS revenue
FROM orders AS orders
LEFT JOIN (
  SELECT
    customers.customer_id AS customer_id
  FROM customers AS customers
  WHERE customers.segment = 'retail'
) AS customers ON orders.customer_id = customers.customer_id
WHERE customers.customer_id IS NOT NULL;

-- an_inner_join_to_the_many_side_drops_its_orphans
WITH m0 AS (
  SELECT
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id
  WHERE orders.customer_id IS NOT NULL AND customers.customer_id IS NOT NULL
), m1 AS (
  SELECT
    COUNT(t.customer_id) AS customers_customer_id_count
  FROM (
    SELECT
      customers.customer_id AS customer_id
    FROM customers AS customers
    LEFT JOIN orders AS orders ON orders.customer_id = customers.customer_id
    WHERE orders.customer_id IS NOT NULL AND customers.customer_id IS NOT NULL
    GROUP BY customers.customer_id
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
WHERE orders.status <> 'cancelled' AND orders.order_id = 3.4;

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
  WHERE customers.segment <> 'wholesale'
) AS customers ON orders.customer_id = customers.customer_id
LEFT JOIN regions AS regions ON customers.region_id = regions.region_id
LEFT JOIN regions AS regions_2 ON orders.ship_region_id = regions_2.region_id
WHERE orders.status <> 'cancelled'
GROUP BY regions.name, regions_2.name
ORDER BY orders_to_customers__customers_to_regions__name NULLS LAST, orders_to_ship_region__name NULLS LAST;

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
    LEFT JOIN order_items AS order_items ON order_items.order_id = orders.order_id
    LEFT JOIN products AS products ON order_items.product_id = products.product_id
    WHERE orders.status <> 'cancelled'
    GROUP BY products.category, orders.order_id, orders.amount
  ) AS t
  GROUP BY t.category
), m1 AS (
  SELECT
    products.category AS category,
    SUM(order_items.quantity) AS order_items_quantity_sum
  FROM order_items AS order_items
  LEFT JOIN products AS products ON order_items.product_id = products.product_id
  LEFT JOIN orders AS orders ON order_items.order_id = orders.order_id
  WHERE orders.status <> 'cancelled'
  GROUP BY products.category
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
GROUP BY t.category
ORDER BY category NULLS LAST;

-- the_filters_reach_a_measure_of_a_joined_dataset
SELECT
  COUNT(t.customer_id) AS customer_count
FROM (
  SELECT
    customers.customer_id AS customer_id
  FROM customers AS customers
  LEFT JOIN orders AS orders ON orders.customer_id = customers.customer_id
  WHERE customers.segment <> 'wholesale' AND orders.status <> 'cancelled'
  GROUP BY customers.customer_id
) AS t;

-- a_grain_with_a_range
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.status <> 'cancelled' AND orders.order_date >= DATE '2024-01-01' AND orders.order_date < DATE '2024-05-01'
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    TRUNC(CAST(partials0.order_date__day AS DATE), 'month') AS order_date__month
  FROM partials0
  WHERE partials0.order_date__day >= DATE '2024-03-01' AND partials0.order_date__day < DATE '2024-05-01'
  GROUP BY TRUNC(CAST(partials0.order_date__day AS DATE), 'month')
), buckets0 AS (
  SELECT
    TRUNC(CAST(m0.order_date__month AS DATE), 'year') AS edge,
    ADD_MONTHS(m0.order_date__month, CAST(1 AS INT)) AS edge_2,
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
ORDER BY order_date__month DESC NULLS LAST;

-- a_range_on_the_measures_axis
SELECT
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
WHERE orders.status <> 'cancelled' AND orders.order_date >= DATE '2024-03-01' AND orders.order_date < DATE '2024-04-01';

-- an_offset_in_a_bound_outranks_the_zone
SELECT
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
WHERE orders.status <> 'cancelled' AND orders.placed_at >= TIMESTAMP '2024-03-10 05:00:00Z' AND orders.placed_at < TIMESTAMP '2024-04-01 04:00:00Z';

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
  GROUP BY stock.warehouse
), m2 AS (
  SELECT
    stock.warehouse AS warehouse
  FROM stock AS stock
  GROUP BY stock.warehouse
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
GROUP BY t.warehouse
HAVING MAX(t.present) IS NOT NULL
ORDER BY warehouse NULLS LAST;

-- detail_keeps_equal_rows_and_pages_in_order
SELECT
  orders.amount AS amount,
  orders.status AS status
FROM orders AS orders
WHERE orders.status <> 'cancelled'
ORDER BY amount NULLS LAST, status NULLS LAST
LIMIT 6
OFFSET 2;

-- comparisons
SELECT
  orders.order_id AS order_id
FROM orders AS orders
WHERE orders.status <> 'cancelled' AND orders.amount > 50 AND orders.amount <= 199.99 AND orders.order_date >= DATE '2024-02-01' AND orders.placed_at < TIMESTAMP '2024-11-03 12:30:00Z' AND orders.is_new = FALSE
ORDER BY order_id NULLS LAST;

-- lists_and_negations_drop_nulls
SELECT
  orders.order_id AS order_id
FROM orders AS orders
LEFT JOIN (
  SELECT
    customers.customer_id AS customer_id,
    customers.name AS name
  FROM customers AS customers
  WHERE customers.segment <> 'wholesale'
) AS customers ON orders.customer_id = customers.customer_id
LEFT JOIN regions AS regions ON orders.ship_region_id = regions.region_id
WHERE orders.status <> 'cancelled' AND orders.status IN ('completed', 'pending') AND NOT (customers.name IN ('Ana', 'O\'Brien')) AND regions.name <> 'east'
ORDER BY order_id NULLS LAST;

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
  WHERE customers.segment <> 'wholesale'
) AS customers ON orders.customer_id = customers.customer_id
WHERE orders.status <> 'cancelled' AND POSITION('%' IN customers.name) > 0 AND STARTSWITH(customers.name, '1') AND customers.segment IS NOT NULL
GROUP BY customers.name
ORDER BY name NULLS LAST;

-- a_filter_on_a_measure
SELECT
  orders.status AS status,
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
LEFT JOIN regions AS regions ON orders.ship_region_id = regions.region_id
WHERE orders.status <> 'cancelled' AND regions.name IS NULL
GROUP BY orders.status
HAVING SUM(orders.amount) >= 500
ORDER BY status NULLS LAST;

