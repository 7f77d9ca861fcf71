-- revenue_by_status
SELECT
  orders.status AS status,
  SUM(orders.amount) AS revenue
FROM main.orders AS orders
GROUP BY orders.status
ORDER BY status NULLS LAST;

-- revenue_by_month
SELECT
  CAST(DATE_TRUNC('month', orders.order_date) AS DATE) AS order_date__month,
  SUM(orders.amount) AS revenue
FROM main.orders AS orders
GROUP BY CAST(DATE_TRUNC('month', orders.order_date) AS DATE)
ORDER BY order_date__month NULLS LAST;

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
    COUNT(DISTINCT orders.customer_id) AS orders_customer_id_count_distinct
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
  LEFT JOIN main.products AS products ON orders.product_id = products.product_id
  GROUP BY products.category
), m1 AS (
  SELECT
    products.category AS category,
    SUM(products.unit_cost) AS products_unit_cost_sum
  FROM main.products AS products
  GROUP BY products.category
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
GROUP BY t.category
ORDER BY category NULLS LAST;

-- top_region
SELECT
  customers.region AS region,
  SUM(orders.amount) AS revenue
FROM main.orders AS orders
LEFT JOIN main.customers AS customers ON orders.customer_id = customers.customer_id
WHERE orders.status = 'completed'
GROUP BY customers.region
ORDER BY revenue DESC NULLS LAST, region NULLS LAST
LIMIT 1;

-- february
SELECT
  SUM(orders.amount) AS revenue
FROM main.orders AS orders
WHERE orders.order_date >= CAST('2024-02-01' AS DATE) AND orders.order_date < CAST('2024-03-01' AS DATE);

