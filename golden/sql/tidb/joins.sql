-- totals_of_four_datasets
WITH m0 AS (
  SELECT
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
), m1 AS (
  SELECT
    COUNT(*) AS visits_count
  FROM (SELECT customer_id, visit_date, channel FROM visits WHERE channel <> 'bot') AS visits
), m2 AS (
  SELECT
    SUM(customers.sales_target) AS customers_sales_target_sum
  FROM customers AS customers
), m3 AS (
  SELECT
    SUM(item_returns.refund) AS item_returns_refund_sum
  FROM item_returns AS item_returns
)
SELECT
  m0.orders_amount_sum AS revenue,
  m1.visits_count AS visit_count,
  m2.customers_sales_target_sum AS total_target,
  m3.item_returns_refund_sum AS refunds
FROM m0
CROSS JOIN m1
CROSS JOIN m2
CROSS JOIN m3;

-- orphans_land_in_the_null_group
SELECT
  customers.segment AS segment,
  SUM(orders.amount) AS revenue,
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
GROUP BY customers.segment, CAST(customers.segment AS BINARY)
ORDER BY customers.segment IS NULL, segment, CAST(customers.segment AS BINARY);

-- two_facts_share_one_null_group
WITH m0 AS (
  SELECT
    customers.segment AS segment,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  GROUP BY customers.segment, CAST(customers.segment AS BINARY)
), m1 AS (
  SELECT
    customers.segment AS segment,
    COUNT(*) AS visits_count
  FROM (SELECT customer_id, visit_date, channel FROM visits WHERE channel <> 'bot') AS visits
  LEFT JOIN customers AS customers ON visits.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(visits.customer_id), '$[0]')) <> 'STRING' OR visits.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  GROUP BY customers.segment, CAST(customers.segment AS BINARY)
)
SELECT
  t.segment AS segment,
  MAX(t.orders_amount_sum) AS revenue,
  COALESCE(MAX(t.visits_count), 0) AS visit_count
FROM (
  SELECT
    m0.segment AS segment,
    m0.orders_amount_sum AS orders_amount_sum,
    NULL AS visits_count
  FROM m0
  UNION ALL
  SELECT m1.segment, NULL, m1.visits_count
  FROM m1
) AS t
GROUP BY t.segment, CAST(t.segment AS BINARY)
ORDER BY t.segment IS NULL, segment, CAST(t.segment AS BINARY);

-- ratio_of_counts_across_facts
WITH m0 AS (
  SELECT
    customers.segment AS segment,
    COUNT(orders.order_id) AS orders_order_id_count
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  GROUP BY customers.segment, CAST(customers.segment AS BINARY)
), m1 AS (
  SELECT
    customers.segment AS segment,
    COUNT(*) AS visits_count
  FROM (SELECT customer_id, visit_date, channel FROM visits WHERE channel <> 'bot') AS visits
  LEFT JOIN customers AS customers ON visits.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(visits.customer_id), '$[0]')) <> 'STRING' OR visits.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  GROUP BY customers.segment, CAST(customers.segment AS BINARY)
)
SELECT
  t.segment AS segment,
  CAST(COALESCE(MAX(t.orders_order_id_count), 0) AS DOUBLE) / NULLIF(COALESCE(MAX(t.visits_count), 0), 0) AS conversion
FROM (
  SELECT
    m0.segment AS segment,
    m0.orders_order_id_count AS orders_order_id_count,
    NULL AS visits_count
  FROM m0
  UNION ALL
  SELECT m1.segment, NULL, m1.visits_count
  FROM m1
) AS t
GROUP BY t.segment, CAST(t.segment AS BINARY)
ORDER BY t.segment IS NULL, segment, CAST(t.segment AS BINARY);

-- one_side_sum_by_many_side_key
SELECT
  t.status AS status,
  SUM(t.sales_target) AS total_target,
  COUNT(t.customer_id) AS customer_count
FROM (
  SELECT
    orders.status AS status,
    customers.sales_target AS sales_target,
    customers.customer_id AS customer_id
  FROM customers AS customers
  LEFT JOIN orders AS orders ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  GROUP BY orders.status, CAST(orders.status AS BINARY), customers.customer_id, CAST(customers.customer_id AS BINARY), customers.sales_target, CAST(customers.sales_target AS BINARY)
) AS t
GROUP BY t.status, CAST(t.status AS BINARY)
ORDER BY t.status IS NULL, status, CAST(t.status AS BINARY);

-- average_and_median_through_a_bridge
-- refused: tidb cannot compute MEDIAN

-- row_level_product_of_two_datasets
SELECT
  customers.segment AS segment,
  SUM(order_items.quantity * products.unit_cost) AS cogs,
  AVG(CAST(order_items.quantity AS DOUBLE)) AS avg_quantity
FROM order_items AS order_items
LEFT JOIN orders AS orders ON order_items.order_id = orders.order_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(order_items.order_id), '$[0]')) <> 'STRING' OR order_items.order_id = CONVERT(orders.order_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
LEFT JOIN products AS products ON order_items.product_id = products.product_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(order_items.product_id), '$[0]')) <> 'STRING' OR order_items.product_id = CONVERT(products.product_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
GROUP BY customers.segment, CAST(customers.segment AS BINARY)
ORDER BY customers.segment IS NULL, segment, CAST(customers.segment AS BINARY);

-- difference_of_two_tables_by_status
WITH m0 AS (
  SELECT
    orders.status AS status,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  GROUP BY orders.status, CAST(orders.status AS BINARY)
), m1 AS (
  SELECT
    t.status AS status,
    SUM(t.unit_cost) AS products_unit_cost_sum
  FROM (
    SELECT
      orders.status AS status,
      products.unit_cost AS unit_cost
    FROM products AS products
    LEFT JOIN order_items AS order_items ON order_items.product_id = products.product_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(order_items.product_id), '$[0]')) <> 'STRING' OR order_items.product_id = CONVERT(products.product_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
    LEFT JOIN orders AS orders ON order_items.order_id = orders.order_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(order_items.order_id), '$[0]')) <> 'STRING' OR order_items.order_id = CONVERT(orders.order_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
    GROUP BY orders.status, CAST(orders.status AS BINARY), products.product_id, CAST(products.product_id AS BINARY), products.unit_cost, CAST(products.unit_cost AS BINARY)
  ) AS t
  GROUP BY t.status, CAST(t.status AS BINARY)
)
SELECT
  t.status AS status,
  MAX(t.orders_amount_sum) - MAX(t.products_unit_cost_sum) AS catalog_margin
FROM (
  SELECT
    m0.status AS status,
    m0.orders_amount_sum AS orders_amount_sum,
    NULL AS products_unit_cost_sum
  FROM m0
  UNION ALL
  SELECT m1.status, NULL, m1.products_unit_cost_sum
  FROM m1
) AS t
GROUP BY t.status, CAST(t.status AS BINARY)
ORDER BY t.status IS NULL, status, CAST(t.status AS BINARY);

-- filter_through_a_bridge_counts_once
SELECT
  SUM(t.amount) AS revenue,
  COUNT(t.order_id) AS order_count
FROM (
  SELECT
    orders.amount AS amount,
    orders.order_id AS order_id
  FROM orders AS orders
  LEFT JOIN order_items AS order_items ON order_items.order_id = orders.order_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(order_items.order_id), '$[0]')) <> 'STRING' OR order_items.order_id = CONVERT(orders.order_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  LEFT JOIN products AS products ON order_items.product_id = products.product_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(order_items.product_id), '$[0]')) <> 'STRING' OR order_items.product_id = CONVERT(products.product_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  WHERE products.category = _utf8mb4'books' COLLATE utf8mb4_0900_bin
  GROUP BY orders.order_id, CAST(orders.order_id AS BINARY), orders.amount, CAST(orders.amount AS BINARY)
) AS t;

-- key_and_filter_on_the_same_bridge_row
SELECT
  t.category AS category,
  SUM(t.amount) AS revenue
FROM (
  SELECT
    products.category AS category,
    orders.amount AS amount
  FROM orders AS orders
  LEFT JOIN order_items AS order_items ON order_items.order_id = orders.order_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(order_items.order_id), '$[0]')) <> 'STRING' OR order_items.order_id = CONVERT(orders.order_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  LEFT JOIN products AS products ON order_items.product_id = products.product_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(order_items.product_id), '$[0]')) <> 'STRING' OR order_items.product_id = CONVERT(products.product_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  WHERE order_items.quantity >= 3
  GROUP BY products.category, CAST(products.category AS BINARY), orders.order_id, CAST(orders.order_id AS BINARY), orders.amount, CAST(orders.amount AS BINARY)
) AS t
GROUP BY t.category, CAST(t.category AS BINARY)
ORDER BY t.category IS NULL, category, CAST(t.category AS BINARY);

-- metric_filter_through_a_bridge
WITH m0 AS (
  SELECT
    orders.status AS status,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  GROUP BY orders.status, CAST(orders.status AS BINARY)
), m1 AS (
  SELECT
    t.status AS status,
    SUM(CASE WHEN t.matched = 1 THEN t.amount END) AS orders_amount_sum
  FROM (
    SELECT
      orders.status AS status,
      orders.amount AS amount,
      MAX(CASE WHEN products.category = _utf8mb4'books' COLLATE utf8mb4_0900_bin THEN 1 END) AS matched
    FROM orders AS orders
    LEFT JOIN order_items AS order_items ON order_items.order_id = orders.order_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(order_items.order_id), '$[0]')) <> 'STRING' OR order_items.order_id = CONVERT(orders.order_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
    LEFT JOIN products AS products ON order_items.product_id = products.product_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(order_items.product_id), '$[0]')) <> 'STRING' OR order_items.product_id = CONVERT(products.product_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
    GROUP BY orders.status, CAST(orders.status AS BINARY), orders.order_id, CAST(orders.order_id AS BINARY), orders.amount, CAST(orders.amount AS BINARY)
  ) AS t
  GROUP BY t.status, CAST(t.status AS BINARY)
)
SELECT
  t.status AS status,
  MAX(t.orders_amount_sum) AS revenue,
  MAX(t.orders_amount_sum_2) AS book_order_revenue
FROM (
  SELECT
    m0.status AS status,
    m0.orders_amount_sum AS orders_amount_sum,
    NULL AS orders_amount_sum_2
  FROM m0
  UNION ALL
  SELECT m1.status, NULL, m1.orders_amount_sum
  FROM m1
) AS t
GROUP BY t.status, CAST(t.status AS BINARY)
ORDER BY t.status IS NULL, status, CAST(t.status AS BINARY);

-- one_dataset_in_two_roles
SELECT
  regions.name AS orders_to_ship_region__name,
  regions_2.name AS customers_to_regions__name,
  SUM(orders.amount) AS revenue
FROM orders AS orders
LEFT JOIN regions AS regions ON orders.ship_region_id = regions.region_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.ship_region_id), '$[0]')) <> 'STRING' OR orders.ship_region_id = CONVERT(regions.region_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
LEFT JOIN regions AS regions_2 ON customers.region_id = regions_2.region_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(customers.region_id), '$[0]')) <> 'STRING' OR customers.region_id = CONVERT(regions_2.region_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
GROUP BY regions.name, CAST(regions.name AS BINARY), regions_2.name, CAST(regions_2.name AS BINARY)
ORDER BY regions.name IS NULL, orders_to_ship_region__name, CAST(regions.name AS BINARY), regions_2.name IS NULL, customers_to_regions__name, CAST(regions_2.name AS BINARY);

-- self_join
SELECT
  customers_2.segment AS segment,
  SUM(orders.amount) AS revenue
FROM orders AS orders
LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
LEFT JOIN customers AS customers_2 ON customers.referrer_id = customers_2.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(customers.referrer_id), '$[0]')) <> 'STRING' OR customers.referrer_id = CONVERT(customers_2.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
GROUP BY customers_2.segment, CAST(customers_2.segment AS BINARY)
ORDER BY customers_2.segment IS NULL, segment, CAST(customers_2.segment AS BINARY);

-- four_hops_over_a_composite_key
SELECT
  regions.name AS name,
  SUM(item_returns.refund) AS refunds
FROM item_returns AS item_returns
LEFT JOIN order_items AS order_items ON item_returns.order_id = order_items.order_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(item_returns.order_id), '$[0]')) <> 'STRING' OR item_returns.order_id = CONVERT(order_items.order_id USING utf8mb4) COLLATE utf8mb4_0900_bin) AND item_returns.line_no = order_items.line_no AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(item_returns.line_no), '$[0]')) <> 'STRING' OR item_returns.line_no = CONVERT(order_items.line_no USING utf8mb4) COLLATE utf8mb4_0900_bin)
LEFT JOIN orders AS orders ON order_items.order_id = orders.order_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(order_items.order_id), '$[0]')) <> 'STRING' OR order_items.order_id = CONVERT(orders.order_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
LEFT JOIN regions AS regions ON customers.region_id = regions.region_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(customers.region_id), '$[0]')) <> 'STRING' OR customers.region_id = CONVERT(regions.region_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
GROUP BY regions.name, CAST(regions.name AS BINARY)
ORDER BY regions.name IS NULL, name, CAST(regions.name AS BINARY);

-- coalesce_sees_a_missing_group
WITH m0 AS (
  SELECT
    orders.order_id AS order_id,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_id <= 15
  GROUP BY orders.order_id, CAST(orders.order_id AS BINARY)
), m1 AS (
  SELECT
    orders.order_id AS order_id,
    SUM(item_returns.refund) AS item_returns_refund_sum
  FROM item_returns AS item_returns
  LEFT JOIN order_items AS order_items ON item_returns.order_id = order_items.order_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(item_returns.order_id), '$[0]')) <> 'STRING' OR item_returns.order_id = CONVERT(order_items.order_id USING utf8mb4) COLLATE utf8mb4_0900_bin) AND item_returns.line_no = order_items.line_no AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(item_returns.line_no), '$[0]')) <> 'STRING' OR item_returns.line_no = CONVERT(order_items.line_no USING utf8mb4) COLLATE utf8mb4_0900_bin)
  LEFT JOIN orders AS orders ON order_items.order_id = orders.order_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(order_items.order_id), '$[0]')) <> 'STRING' OR order_items.order_id = CONVERT(orders.order_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  WHERE orders.order_id <= 15
  GROUP BY orders.order_id, CAST(orders.order_id AS BINARY)
)
SELECT
  t.order_id AS order_id,
  MAX(t.orders_amount_sum) - COALESCE(MAX(t.item_returns_refund_sum), 0) AS net_revenue
FROM (
  SELECT
    m0.order_id AS order_id,
    m0.orders_amount_sum AS orders_amount_sum,
    NULL AS item_returns_refund_sum
  FROM m0
  UNION ALL
  SELECT m1.order_id, NULL, m1.item_returns_refund_sum
  FROM m1
) AS t
GROUP BY t.order_id, CAST(t.order_id AS BINARY)
ORDER BY t.order_id IS NULL, order_id, CAST(t.order_id AS BINARY);

-- or_keeps_its_brackets
SELECT
  SUM(orders.amount) AS revenue
FROM orders AS orders
WHERE (orders.status = _utf8mb4'pending' COLLATE utf8mb4_0900_bin OR orders.is_new) AND orders.order_date >= DATE '2024-03-01' AND orders.order_date < DATE '2024-05-01';

-- computed_field_keeps_its_brackets
SELECT
  t.`group` AS `group`,
  t.doubled_gross AS doubled_gross
FROM (
  SELECT
    CASE WHEN orders.amount + 10 >= 120 THEN 'large' ELSE 'small' END AS `group`,
    SUM((orders.amount + 10) * 2) AS doubled_gross
  FROM orders AS orders
  GROUP BY CASE WHEN orders.amount + 10 >= 120 THEN 'large' ELSE 'small' END, CAST(CASE WHEN orders.amount + 10 >= 120 THEN 'large' ELSE 'small' END AS BINARY)
) AS t
ORDER BY t.`group` IS NULL, `group`, CAST(t.`group` AS BINARY);

-- filtered_metric_keeps_every_group
SELECT
  orders.status AS status,
  SUM(CASE WHEN orders.status = _utf8mb4'cancelled' COLLATE utf8mb4_0900_bin THEN orders.amount END) AS cancelled_revenue,
  COUNT(CASE WHEN orders.status = _utf8mb4'cancelled' COLLATE utf8mb4_0900_bin THEN 1 END) AS cancelled_count
FROM orders AS orders
GROUP BY orders.status, CAST(orders.status AS BINARY)
ORDER BY orders.status IS NULL, status, CAST(orders.status AS BINARY);

-- division_by_zero_is_null
SELECT
  orders.status AS status,
  CAST(COUNT(orders.order_id) AS DOUBLE) / NULLIF(COUNT(CASE WHEN orders.status = _utf8mb4'cancelled' COLLATE utf8mb4_0900_bin THEN 1 END), 0) AS orders_per_cancel
FROM orders AS orders
GROUP BY orders.status, CAST(orders.status AS BINARY)
ORDER BY orders.status IS NULL, status, CAST(orders.status AS BINARY);

-- condition_on_a_metric
SELECT
  customers.name AS name,
  SUM(orders.amount) AS revenue
FROM orders AS orders
LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
WHERE orders.status = _utf8mb4'completed' COLLATE utf8mb4_0900_bin
GROUP BY customers.name, CAST(customers.name AS BINARY)
HAVING COUNT(orders.order_id) >= 4
ORDER BY customers.name IS NULL, name, CAST(customers.name AS BINARY);

-- keys_without_metrics
SELECT
  customers.segment AS segment
FROM customers AS customers
GROUP BY customers.segment, CAST(customers.segment AS BINARY)
ORDER BY customers.segment IS NULL, segment, CAST(customers.segment AS BINARY);

-- no_rows_ungrouped
SELECT
  SUM(orders.amount) AS revenue,
  COUNT(orders.order_id) AS order_count,
  CAST(SUM(orders.amount) AS DOUBLE) / NULLIF(COUNT(orders.order_id), 0) AS aov
FROM orders AS orders
WHERE orders.amount < 0;

-- no_rows_grouped
SELECT
  orders.status AS status,
  SUM(orders.amount) AS revenue
FROM orders AS orders
WHERE orders.amount < 0
GROUP BY orders.status, CAST(orders.status AS BINARY)
ORDER BY orders.status IS NULL, status, CAST(orders.status AS BINARY);

-- nulls_sort_last_descending
WITH m0 AS (
  SELECT
    customers.segment AS segment,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  GROUP BY customers.segment, CAST(customers.segment AS BINARY)
), m1 AS (
  SELECT
    customers.segment AS segment,
    COUNT(*) AS visits_count
  FROM (SELECT customer_id, visit_date, channel FROM visits WHERE channel <> 'bot') AS visits
  LEFT JOIN customers AS customers ON visits.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(visits.customer_id), '$[0]')) <> 'STRING' OR visits.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  GROUP BY customers.segment, CAST(customers.segment AS BINARY)
)
SELECT
  t.segment AS segment,
  MAX(t.orders_amount_sum) AS revenue,
  COALESCE(MAX(t.visits_count), 0) AS visit_count
FROM (
  SELECT
    m0.segment AS segment,
    m0.orders_amount_sum AS orders_amount_sum,
    NULL AS visits_count
  FROM m0
  UNION ALL
  SELECT m1.segment, NULL, m1.visits_count
  FROM m1
) AS t
GROUP BY t.segment, CAST(t.segment AS BINARY)
ORDER BY revenue DESC, CAST(MAX(t.orders_amount_sum) AS BINARY) DESC, t.segment IS NULL, segment, CAST(t.segment AS BINARY)
LIMIT 3;

-- quotes_backslashes_and_other_scripts
SELECT
  customers.name AS name,
  COUNT(orders.order_id) AS `订单数`
FROM orders AS orders
LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
WHERE customers.name IN ('O''Brien', '李雷', _utf8mb4'back\\slash' COLLATE utf8mb4_0900_bin)
GROUP BY customers.name, CAST(customers.name AS BINARY)
ORDER BY customers.name IS NULL, name, CAST(customers.name AS BINARY);

-- text_is_case_sensitive
SELECT
  COUNT(customers.customer_id) AS customer_count
FROM customers AS customers
WHERE customers.segment LIKE _utf8mb4'R%' COLLATE utf8mb4_0900_bin;

-- window_in_a_field_precedes_filters
SELECT
  SUM(CASE WHEN orders.nth_order = 1 THEN orders.amount END) AS first_order_revenue
FROM (
  SELECT
    orders.status AS status,
    orders.amount AS amount,
    ROW_NUMBER() OVER (PARTITION BY orders.customer_id, CAST(orders.customer_id AS BINARY) ORDER BY orders.order_date IS NULL, orders.order_date, orders.order_id IS NULL, orders.order_id, CAST(orders.order_id AS BINARY)) AS nth_order
  FROM orders AS orders
) AS orders
WHERE orders.status = _utf8mb4'completed' COLLATE utf8mb4_0900_bin;

-- weeks_start_on_monday
SELECT
  t.order_date__week AS order_date__week,
  t.revenue AS revenue
FROM (
  SELECT
    DATE_SUB(CAST(orders.order_date AS DATE), INTERVAL WEEKDAY(orders.order_date) DAY) AS order_date__week,
    SUM(orders.amount) AS revenue
  FROM orders AS orders
  WHERE orders.order_date >= DATE '2024-03-01' AND orders.order_date < DATE '2024-05-01'
  GROUP BY DATE_SUB(CAST(orders.order_date AS DATE), INTERVAL WEEKDAY(orders.order_date) DAY)
) AS t
ORDER BY t.order_date__week IS NULL, order_date__week;

-- range_excludes_its_end
SELECT
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
WHERE orders.order_date >= DATE '2024-03-01' AND orders.order_date < DATE '2024-04-01';

-- two_facts_line_up_on_metric_time
WITH m0 AS (
  SELECT
    CAST(DATE_FORMAT(orders.order_date, '%Y-%m-01') AS DATE) AS metric_time__month,
    COUNT(orders.order_id) AS orders_order_id_count
  FROM orders AS orders
  GROUP BY CAST(DATE_FORMAT(orders.order_date, '%Y-%m-01') AS DATE)
), m1 AS (
  SELECT
    CAST(DATE_FORMAT(visits.visit_date, '%Y-%m-01') AS DATE) AS metric_time__month,
    COUNT(*) AS visits_count
  FROM (SELECT customer_id, visit_date, channel FROM visits WHERE channel <> 'bot') AS visits
  GROUP BY CAST(DATE_FORMAT(visits.visit_date, '%Y-%m-01') AS DATE)
)
SELECT
  t.metric_time__month AS metric_time__month,
  COALESCE(MAX(t.orders_order_id_count), 0) AS order_count,
  COALESCE(MAX(t.visits_count), 0) AS visit_count
FROM (
  SELECT
    m0.metric_time__month AS metric_time__month,
    m0.orders_order_id_count AS orders_order_id_count,
    NULL AS visits_count
  FROM m0
  UNION ALL
  SELECT m1.metric_time__month, NULL, m1.visits_count
  FROM m1
) AS t
GROUP BY t.metric_time__month
ORDER BY t.metric_time__month IS NULL, metric_time__month;

-- time_axis_from_the_parent
SELECT
  t.metric_time__quarter AS metric_time__quarter,
  t.units AS units
FROM (
  SELECT
    DATE_ADD(MAKEDATE(YEAR(orders.order_date), 1), INTERVAL (QUARTER(orders.order_date) - 1) QUARTER) AS metric_time__quarter,
    SUM(order_items.quantity) AS units
  FROM order_items AS order_items
  LEFT JOIN orders AS orders ON order_items.order_id = orders.order_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(order_items.order_id), '$[0]')) <> 'STRING' OR order_items.order_id = CONVERT(orders.order_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  GROUP BY DATE_ADD(MAKEDATE(YEAR(orders.order_date), 1), INTERVAL (QUARTER(orders.order_date) - 1) QUARTER)
) AS t
ORDER BY t.metric_time__quarter IS NULL, metric_time__quarter;

-- detail_rows_with_a_lookup
SELECT
  orders.order_id AS order_id,
  orders.amount AS amount,
  customers.segment AS segment
FROM orders AS orders
LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
ORDER BY amount DESC, CAST(orders.amount AS BINARY) DESC, orders.order_id IS NULL, order_id, CAST(orders.order_id AS BINARY), customers.segment IS NULL, segment, CAST(customers.segment AS BINARY)
LIMIT 12;

-- detail_filter_never_multiplies
SELECT
  customers.name AS name
FROM customers AS customers
LEFT JOIN orders AS orders ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
WHERE orders.status = _utf8mb4'pending' COLLATE utf8mb4_0900_bin
GROUP BY customers.name, CAST(customers.name AS BINARY), customers.customer_id, CAST(customers.customer_id AS BINARY);

-- computed_field_of_a_missing_row_is_null
SELECT
  customers.target_band AS target_band,
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
LEFT JOIN (
  SELECT
    customers.customer_id AS customer_id,
    CASE WHEN customers.sales_target > 500 THEN 'high' ELSE 'low' END AS target_band
  FROM customers AS customers
) AS customers ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
GROUP BY customers.target_band, CAST(customers.target_band AS BINARY)
ORDER BY customers.target_band IS NULL, target_band, CAST(customers.target_band AS BINARY);

-- metric_in_a_condition_adds_its_groups
WITH m0 AS (
  SELECT
    customers.name AS name,
    COUNT(orders.order_id) AS orders_order_id_count
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id AND (JSON_TYPE(JSON_EXTRACT(JSON_ARRAY(orders.customer_id), '$[0]')) <> 'STRING' OR orders.customer_id = CONVERT(customers.customer_id USING utf8mb4) COLLATE utf8mb4_0900_bin)
  GROUP BY customers.name, CAST(customers.name AS BINARY)
), m1 AS (
  SELECT
    customers.name AS name,
    COUNT(customers.customer_id) AS customers_customer_id_count
  FROM customers AS customers
  GROUP BY customers.name, CAST(customers.name AS BINARY)
)
SELECT
  t.name AS name,
  COALESCE(MAX(t.orders_order_id_count), 0) AS order_count
FROM (
  SELECT
    m0.name AS name,
    m0.orders_order_id_count AS orders_order_id_count,
    NULL AS customers_customer_id_count
  FROM m0
  UNION ALL
  SELECT m1.name, NULL, m1.customers_customer_id_count
  FROM m1
) AS t
GROUP BY t.name, CAST(t.name AS BINARY)
HAVING COALESCE(MAX(t.orders_order_id_count), 0) = 0 AND COALESCE(MAX(t.customers_customer_id_count), 0) > 0
ORDER BY t.name IS NULL, name, CAST(t.name AS BINARY);

-- time_keys_sort_first
SELECT
  t.is_new AS is_new,
  t.order_date__quarter AS order_date__quarter,
  t.order_count AS order_count
FROM (
  SELECT
    orders.is_new AS is_new,
    DATE_ADD(MAKEDATE(YEAR(orders.order_date), 1), INTERVAL (QUARTER(orders.order_date) - 1) QUARTER) AS order_date__quarter,
    COUNT(orders.order_id) AS order_count
  FROM orders AS orders
  GROUP BY orders.is_new, DATE_ADD(MAKEDATE(YEAR(orders.order_date), 1), INTERVAL (QUARTER(orders.order_date) - 1) QUARTER)
) AS t
ORDER BY t.order_date__quarter IS NULL, order_date__quarter, t.is_new IS NULL, is_new;

