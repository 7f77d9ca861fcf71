-- filter_group_and_order
SELECT
  orders.status AS status,
  SUM(orders.amount) AS c,
  COUNT(*) AS c_2
FROM orders AS orders
WHERE orders.order_date >= DATE '2024-02-01'
GROUP BY orders.status
HAVING COUNT(*) > 1
ORDER BY c DESC NULLS LAST;

-- star_and_paging
SELECT
  products.product_id AS product_id,
  products.category AS category,
  products.unit_cost AS unit_cost
FROM products AS products
ORDER BY unit_cost DESC NULLS LAST, product_id NULLS LAST
OFFSET 1
LIMIT 3;

-- order_by_what_is_not_selected
SELECT
  orders.order_id AS order_id
FROM orders AS orders
ORDER BY orders.amount * -1 NULLS LAST, order_id NULLS LAST
LIMIT 5;

-- no_table
SELECT
  1 + 1 AS c,
  'a' AS c_2,
  CAST(NULL AS VARCHAR) AS c_3;

-- computed_fields_are_null_where_a_join_finds_nothing
SELECT
  customers.target_band AS target_band,
  COUNT(*) AS c
FROM orders AS orders
LEFT JOIN (
  SELECT
    customers.customer_id AS customer_id,
    CASE WHEN customers.sales_target > 500 THEN 'high' ELSE 'low' END AS target_band
  FROM customers AS customers
) AS customers ON orders.customer_id = customers.customer_id
GROUP BY customers.target_band;

-- window_and_fixed_fields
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
  orders.order_id AS order_id,
  customers.lifetime_value AS lifetime_value
FROM (
  SELECT
    orders.customer_id AS customer_id,
    ROW_NUMBER() OVER (PARTITION BY orders.customer_id ORDER BY orders.order_date NULLS LAST, orders.order_id NULLS LAST) AS nth_order,
    orders.order_id AS order_id
  FROM orders AS orders
) AS orders
JOIN (
  SELECT
    customers.customer_id AS customer_id,
    m0.orders_amount_sum AS lifetime_value
  FROM customers AS customers
  LEFT JOIN m0 ON COALESCE(CAST(customers.customer_id AS VARCHAR), '') = COALESCE(CAST(m0.customer_id AS VARCHAR), '') AND customers.customer_id IS NOT DISTINCT FROM m0.customer_id
) AS customers ON orders.customer_id = customers.customer_id
WHERE orders.nth_order = 1;

-- right_join
SELECT
  customers.name AS name,
  COUNT(orders.order_id) AS c
FROM customers AS customers
LEFT JOIN orders AS orders ON orders.customer_id = customers.customer_id AND orders.status = 'pending'
GROUP BY customers.name;

-- full_join_using
SELECT
  COALESCE(orders.customer_id, customers.customer_id) AS c,
  COUNT(orders.order_id) AS c_2,
  COUNT(customers.name) AS c_3
FROM (
  SELECT
    orders.customer_id AS customer_id,
    orders.order_id AS order_id
  FROM (
    SELECT
      orders.amount AS amount,
      orders.order_id AS order_id,
      orders.customer_id AS customer_id,
      orders.order_date AS order_date,
      orders.placed_at AS placed_at,
      orders.status AS status,
      orders.is_new AS is_new,
      CASE WHEN orders.amount + 10 >= 120 THEN 'large' ELSE 'small' END AS "group",
      orders.amount + 10 AS gross,
      ROW_NUMBER() OVER (PARTITION BY orders.customer_id ORDER BY orders.order_date NULLS LAST, orders.order_id NULLS LAST) AS nth_order,
      orders.ship_region_id AS ship_region_id
    FROM orders AS orders
  ) AS orders
  WHERE orders.amount > 150
) AS orders
FULL JOIN customers AS customers ON orders.customer_id = customers.customer_id
GROUP BY COALESCE(orders.customer_id, customers.customer_id);

-- comma_join_on_columns_that_only_a_relationship_declares
SELECT
  products.category AS category,
  SUM(order_items.quantity) AS c
FROM order_items AS order_items
CROSS JOIN products AS products
WHERE order_items.product_id = products.product_id
GROUP BY products.category;

-- a_common_table_joined_to_itself
WITH q0 AS (
  SELECT
    CAST(DATE_TRUNC('month', orders.order_date) AS DATE) AS c,
    SUM(orders.amount) AS c_2
  FROM orders AS orders
  GROUP BY CAST(DATE_TRUNC('month', orders.order_date) AS DATE)
)
SELECT
  q0.c AS c,
  q0.c_2 - q0_2.c_2 AS c_2
FROM q0
LEFT JOIN q0 AS q0_2 ON q0_2.c = DATE_ADD('month', -1, q0.c);

-- a_common_table_hides_a_dataset
WITH q0 AS (
  SELECT
    orders.amount AS amount
  FROM orders AS orders
  WHERE orders.status = 'pending'
)
SELECT
  SUM(q0.amount) AS c
FROM q0;

-- windows_over_aggregates
SELECT
  orders.status AS status,
  RANK() OVER (ORDER BY SUM(orders.amount) DESC NULLS LAST) AS c,
  SUM(SUM(orders.amount)) OVER () AS c_2
FROM orders AS orders
GROUP BY orders.status;

-- distinct_tells_case_apart
SELECT
  customers.segment AS segment
FROM customers AS customers
GROUP BY customers.segment;

-- aggregate_with_filter
SELECT
  COUNT(DISTINCT orders.customer_id) FILTER (WHERE orders.status = 'completed') AS c,
  AVG(CAST(orders.amount AS DOUBLE)) AS c_2
FROM orders AS orders;

-- computed_group_key_by_its_alias
SELECT
  UPPER(orders.status) AS c,
  COUNT(*) + 1 AS c_2
FROM orders AS orders
GROUP BY UPPER(orders.status);

-- scalar_subquery
SELECT
  orders.order_id AS order_id
FROM orders AS orders
WHERE orders.amount > (
  SELECT AVG(CAST(orders_2.amount AS DOUBLE))
  FROM orders AS orders_2
);

-- in_subquery_tells_case_apart
SELECT
  customers.name AS name
FROM customers AS customers
WHERE customers.segment IN (
  SELECT customers_2.segment
  FROM customers AS customers_2
  WHERE customers_2.customer_id = 6
);

-- not_in_subquery
SELECT
  customers.name AS name
FROM customers AS customers
WHERE NOT (customers.customer_id IN (
  SELECT orders.customer_id
  FROM orders AS orders
  WHERE orders.status = 'cancelled' AND orders.customer_id IS NOT NULL
));

-- not_in_with_a_null
SELECT
  customers.name AS name
FROM customers AS customers
WHERE NOT (customers.customer_id IN (
  SELECT orders.customer_id
  FROM orders AS orders
));

-- correlated_exists
SELECT
  customers.name AS name
FROM customers AS customers
WHERE NOT EXISTS (
  SELECT 1 AS one
  FROM (
    SELECT
      orders.customer_id AS customer_id,
      orders.status AS status,
      orders.order_id AS order_id,
      orders.order_date AS order_date,
      orders.placed_at AS placed_at,
      orders.amount AS amount,
      orders.is_new AS is_new,
      CASE WHEN orders.amount + 10 >= 120 THEN 'large' ELSE 'small' END AS "group",
      orders.amount + 10 AS gross,
      ROW_NUMBER() OVER (PARTITION BY orders.customer_id ORDER BY orders.order_date NULLS LAST, orders.order_id NULLS LAST) AS nth_order,
      orders.ship_region_id AS ship_region_id
    FROM orders AS orders
  ) AS orders
  WHERE orders.customer_id = customers.customer_id AND orders.status = 'pending'
);

-- correlated_with_the_same_dataset
SELECT
  orders.order_id AS order_id
FROM orders AS orders
WHERE orders.amount = (
  SELECT MAX(orders_2.amount)
  FROM orders AS orders_2
  WHERE orders_2.customer_id = orders.customer_id
);

-- union_all_with_nulls
SELECT
  t.c AS c,
  t.c_2 AS c_2
FROM (
  SELECT
    'a' AS c,
    NULL AS c_2
  FROM regions AS regions
  UNION ALL
  SELECT regions.name, NULL
  FROM regions AS regions
  UNION ALL
  SELECT orders.status, orders.amount
  FROM orders AS orders
  WHERE orders.order_id < 3
) AS t;

-- union_of_pages
SELECT
  t.name AS name
FROM (
  SELECT
    customers.name AS name
  FROM (
    SELECT
      customers.name AS name
    FROM customers AS customers
    ORDER BY customers.customer_id NULLS LAST
    LIMIT 2
  ) AS customers
  UNION ALL
  SELECT customers.segment
  FROM customers AS customers
) AS t
GROUP BY t.name;

-- intersect_binds_tighter
SELECT
  t.customer_id AS customer_id
FROM (
  SELECT
    customers.customer_id AS customer_id,
    1 AS side
  FROM customers AS customers
  UNION ALL
  SELECT t.customer_id, 2
  FROM (
    SELECT
      orders.customer_id AS customer_id,
      1 AS side
    FROM orders AS orders
    WHERE orders.status = 'pending'
    UNION ALL
    SELECT orders.customer_id, 2
    FROM orders AS orders
    WHERE orders.amount > 100
  ) AS t
  GROUP BY t.customer_id
  HAVING MIN(t.side) < MAX(t.side)
) AS t
GROUP BY t.customer_id
HAVING MAX(t.side) = 1
ORDER BY customer_id DESC NULLS LAST;

-- except_all
SELECT
  t.customer_id AS customer_id
FROM (
  SELECT
    orders.customer_id AS customer_id,
    ROW_NUMBER() OVER (PARTITION BY orders.customer_id ORDER BY orders.customer_id NULLS LAST) AS n,
    1 AS side
  FROM (
    SELECT
      orders.customer_id AS customer_id
    FROM orders AS orders
  ) AS orders
  UNION ALL
  SELECT customers.customer_id, ROW_NUMBER() OVER (PARTITION BY customers.customer_id ORDER BY customers.customer_id NULLS LAST), 2
  FROM (
    SELECT
      customers.customer_id AS customer_id
    FROM customers AS customers
  ) AS customers
) AS t
GROUP BY t.customer_id, t.n
HAVING MAX(t.side) = 1;

-- intersect_all
SELECT
  t.status AS status
FROM (
  SELECT
    orders.status AS status,
    ROW_NUMBER() OVER (PARTITION BY orders.status ORDER BY orders.status NULLS LAST) AS n,
    1 AS side
  FROM (
    SELECT
      orders.status AS status
    FROM orders AS orders
    WHERE orders.amount > 100
  ) AS orders
  UNION ALL
  SELECT orders.status, ROW_NUMBER() OVER (PARTITION BY orders.status ORDER BY orders.status NULLS LAST), 2
  FROM (
    SELECT
      orders.status AS status
    FROM orders AS orders
    WHERE orders.amount < 100
  ) AS orders
) AS t
GROUP BY t.status, t.n
HAVING MIN(t.side) < MAX(t.side);

-- hostile_aliases_are_replaced
SELECT
  orders.amount AS amount,
  orders.amount AS amount_2
FROM orders AS orders
WHERE orders.status <> 'it''s \' AND orders.order_id = 1;

-- a_repeated_sum_draws_a_warning
SELECT
  SUM(orders.amount) AS c,
  SUM(order_items.quantity) AS c_2
FROM orders AS orders
JOIN order_items AS order_items ON order_items.order_id = orders.order_id;

-- the_warning_sees_through_a_subquery
SELECT
  AVG(CAST(customers.sales_target AS DOUBLE)) AS c
FROM (
  SELECT
    customers.sales_target AS sales_target
  FROM customers AS customers
  JOIN orders AS orders ON customers.customer_id = orders.customer_id
) AS customers;

-- and_through_a_joined_one
WITH q0 AS (
  SELECT
    order_items.quantity AS quantity,
    order_items.price AS price,
    order_items.order_id AS order_id,
    order_items.product_id AS product_id,
    order_items.line_no AS line_no
  FROM order_items AS order_items
)
SELECT
  SUM(CASE WHEN q0.quantity > 1 THEN orders.amount END) AS c
FROM orders AS orders
JOIN q0 ON orders.order_id = q0.order_id;

-- two_facts_on_one_foreign_key_draw_it_too
SELECT
  SUM(orders.amount) AS c
FROM orders AS orders
JOIN (SELECT customer_id, visit_date, channel FROM visits WHERE channel <> 'bot') AS visits ON orders.customer_id = visits.customer_id
WHERE visits.channel <> 'bot';

-- a_join_to_totals_does_not
SELECT
  SUM(orders.amount) AS c
FROM orders AS orders
JOIN (
  SELECT
    order_items.order_id AS order_id
  FROM order_items AS order_items
  GROUP BY order_items.order_id
) AS t ON orders.order_id = t.order_id;

-- a_constant_is_no_key_of_group_by_all
SELECT
  'a' AS c,
  COUNT(*) AS c_2
FROM orders AS orders
WHERE orders.order_id < 0;

-- measure
SELECT
  orders.status AS status,
  SUM(orders.amount) AS revenue
FROM orders AS orders
GROUP BY orders.status;

-- measure_is_not_multiplied_by_a_join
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
    WHERE order_items.order_id IS NOT NULL AND orders.order_id IS NOT NULL AND products.product_id IS NOT NULL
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
  WHERE order_items.order_id IS NOT NULL AND orders.order_id IS NOT NULL AND products.product_id IS NOT NULL AND orders.order_id IS NOT NULL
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
HAVING MAX(t.orders_amount_sum) > 0;

-- measure_follows_the_written_path
SELECT
  COALESCE(regions.name, 'none') AS c,
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id
LEFT JOIN regions AS regions ON customers.region_id = regions.region_id
GROUP BY COALESCE(regions.name, 'none');

-- a_condition_in_on_leaves_window_fields_alone
SELECT
  orders.nth_order AS nth_order,
  SUM(order_items.quantity) AS units
FROM order_items AS order_items
LEFT JOIN (
  SELECT
    orders.order_id AS order_id,
    orders.status AS status,
    ROW_NUMBER() OVER (PARTITION BY orders.customer_id ORDER BY orders.order_date NULLS LAST, orders.order_id NULLS LAST) AS nth_order
  FROM orders AS orders
) AS orders ON order_items.order_id = orders.order_id
WHERE orders.order_id IS NOT NULL AND orders.status = 'pending'
GROUP BY orders.nth_order;

-- measure_counts_the_rows_that_from_selects
WITH m0 AS (
  SELECT
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id
  WHERE orders.customer_id IS NOT NULL AND customers.customer_id IS NOT NULL AND customers.customer_id IS NOT NULL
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

-- so_it_does_on_the_one_side
WITH m0 AS (
  SELECT
    COUNT(orders.order_id) AS orders_order_id_count
  FROM orders AS orders
), m1 AS (
  SELECT
    COUNT(t.customer_id) AS customers_customer_id_count
  FROM (
    SELECT
      customers.customer_id AS customer_id
    FROM customers AS customers
    LEFT JOIN orders AS orders ON orders.customer_id = customers.customer_id
    WHERE orders.customer_id IS NOT NULL
    GROUP BY customers.customer_id
  ) AS t
)
SELECT
  m0.orders_order_id_count AS order_count,
  m1.customers_customer_id_count AS customer_count
FROM m0
CROSS JOIN m1;

-- measure_keeps_the_groups_of_a_left_join
WITH m0 AS (
  SELECT
    customers.name AS name,
    COUNT(orders.order_id) AS orders_order_id_count
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id
  WHERE customers.customer_id IS NOT NULL
  GROUP BY customers.name
), m1 AS (
  SELECT
    customers.name AS name,
    COUNT(*) AS customers_count
  FROM customers AS customers
  GROUP BY customers.name
)
SELECT
  t.name AS name,
  COALESCE(MAX(t.orders_order_id_count), 0) AS order_count
FROM (
  SELECT
    m0.name AS name,
    m0.orders_order_id_count AS orders_order_id_count,
    NULL AS customers_count
  FROM m0
  UNION ALL
  SELECT m1.name, NULL, m1.customers_count
  FROM m1
) AS t
GROUP BY t.name;

-- a_balance_by_a_cast_bucket
WITH partials0 AS (
  SELECT
    stock.snapshot_date AS snapshot_date__day,
    MAX(stock.snapshot_date) AS picked,
    SUM(stock.on_hand) AS stock_on_hand_sum
  FROM stock AS stock
  GROUP BY stock.snapshot_date
), m0 AS (
  SELECT
    CAST(DATE_TRUNC('month', partials0.snapshot_date__day) AS DATE) AS snapshot_date__month,
    MAX(partials0.picked) AS picked
  FROM partials0
  GROUP BY CAST(DATE_TRUNC('month', partials0.snapshot_date__day) AS DATE)
), m1 AS (
  SELECT
    CAST(DATE_TRUNC('month', partials0.snapshot_date__day) AS DATE) AS snapshot_date__month,
    SUM(partials0.stock_on_hand_sum) AS stock_on_hand_sum
  FROM partials0
  JOIN m0 ON partials0.snapshot_date__day = m0.picked
  GROUP BY CAST(DATE_TRUNC('month', partials0.snapshot_date__day) AS DATE)
)
SELECT
  t.snapshot_date__month AS snapshot_date__month,
  MAX(t.stock_on_hand_sum) AS closing_stock
FROM (
  SELECT
    m1.snapshot_date__month AS snapshot_date__month,
    m1.stock_on_hand_sum AS stock_on_hand_sum,
    NULL AS present
  FROM m1
  UNION ALL
  SELECT m0.snapshot_date__month, NULL, 1
  FROM m0
) AS t
GROUP BY t.snapshot_date__month
HAVING MAX(t.present) IS NOT NULL;

-- measure_with_a_time_block
WITH partials0 AS (
  SELECT
    orders.order_date AS order_date__day,
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_date >= DATE '2024-01-01' AND orders.order_date < DATE '2024-05-01'
  GROUP BY orders.order_date
), m0 AS (
  SELECT
    CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE) AS order_date__month
  FROM partials0
  WHERE partials0.order_date__day >= DATE '2024-03-01' AND partials0.order_date__day < DATE '2024-05-01'
  GROUP BY CAST(DATE_TRUNC('month', partials0.order_date__day) AS DATE)
), buckets0 AS (
  SELECT
    CAST(DATE_TRUNC('year', m0.order_date__month) AS DATE) AS edge,
    DATE_ADD('month', 1, m0.order_date__month) AS edge_2,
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
GROUP BY t.order_date__month;

-- measure_inside_a_larger_query
SELECT
  MAX(t.c) AS c
FROM (
  SELECT
    CAST(SUM(orders.amount) AS DOUBLE) / 2 AS c
  FROM orders AS orders
  WHERE orders.customer_id IN (
    SELECT customers.customer_id
    FROM customers AS customers
    WHERE customers.segment = 'retail'
  )
  GROUP BY UPPER(orders.status)
) AS t;

