-- revenue_by_status
SELECT
  orders.status AS status,
  SUM(orders.amount) AS revenue
FROM main.orders AS orders
GROUP BY orders.status, CAST(orders.status AS BINARY)
ORDER BY orders.status IS NULL, status, CAST(orders.status AS BINARY);

-- revenue_by_month
SELECT
  t.order_date__month AS order_date__month,
  t.revenue AS revenue
FROM (
  SELECT
    CAST(DATE_FORMAT(orders.order_date, '%Y-%m-01') AS DATE) AS order_date__month,
    SUM(orders.amount) AS revenue
  FROM main.orders AS orders
  GROUP BY CAST(DATE_FORMAT(orders.order_date, '%Y-%m-01') AS DATE)
) AS t
ORDER BY t.order_date__month IS NULL, order_date__month;

-- margin_is_360_not_270
WITH m0 AS (
  SELECT
    SUM(orders.amount) AS orders_amount_sum
  FROM main.orders AS orders
), m1 AS (
  SELECT
    SUM(products.unit_cost) AS products_unit_cost_sum
  FROM main.products AS products
)
SELECT
  m0.orders_amount_sum - m1.products_unit_cost_sum AS total_margin
FROM m0
CROSS JOIN m1;

-- every_metric
WITH m0 AS (
  SELECT
    SUM(orders.amount) AS orders_amount_sum,
    COUNT(orders.order_id) AS orders_order_id_count,
    COUNT(DISTINCT orders.customer_id, CAST(orders.customer_id AS BINARY)) AS orders_customer_id_count_distinct
  FROM main.orders AS orders
), m1 AS (
  SELECT
    SUM(products.unit_cost) AS products_unit_cost_sum
  FROM main.products AS products
)
SELECT
  m0.orders_amount_sum AS revenue,
  m0.orders_order_id_count AS order_count,
  m0.orders_customer_id_count_distinct AS unique_customers,
  CAST(m0.orders_amount_sum AS DOUBLE) / NULLIF(m0.orders_order_id_count, 0) AS avg_order_value,
  m0.orders_amount_sum - m1.products_unit_cost_sum AS total_margin
FROM m0
CROSS JOIN m1;

-- margin_by_category
WITH m0 AS (
  SELECT
    products.category AS category,
    SUM(orders.amount) AS orders_amount_sum
  FROM main.orders AS orders
  LEFT JOIN main.products AS products ON orders.product_id = products.product_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.product_id), '$[0]')) <> 'STRING' OR orders.product_id = CONVERT(products.product_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  GROUP BY products.category, CAST(products.category AS BINARY)
), m1 AS (
  SELECT
    products.category AS category,
    SUM(products.unit_cost) AS products_unit_cost_sum
  FROM main.products AS products
  GROUP BY products.category, CAST(products.category AS BINARY)
)
SELECT
  t.category AS category,
  MAX(t.orders_amount_sum) - MAX(t.products_unit_cost_sum) AS total_margin
FROM (
  SELECT
    m0.category AS category,
    m0.orders_amount_sum AS orders_amount_sum,
    NULL AS products_unit_cost_sum
  FROM m0
  UNION ALL
  SELECT m1.category, NULL, m1.products_unit_cost_sum
  FROM m1
) AS t
GROUP BY t.category, CAST(t.category AS BINARY)
ORDER BY t.category IS NULL, category, CAST(t.category AS BINARY);

-- top_region
SELECT
  customers.region AS region,
  SUM(orders.amount) AS revenue
FROM main.orders AS orders
LEFT JOIN main.customers AS customers ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
WHERE orders.status = _utf8mb4'completed' COLLATE utf8mb4_0900_bin
GROUP BY customers.region, CAST(customers.region AS BINARY)
ORDER BY revenue DESC, customers.region IS NULL, region, CAST(customers.region AS BINARY)
LIMIT 1;

-- february
SELECT
  SUM(orders.amount) AS revenue
FROM main.orders AS orders
WHERE orders.order_date >= DATE '2024-02-01' AND orders.order_date < DATE '2024-03-01';

