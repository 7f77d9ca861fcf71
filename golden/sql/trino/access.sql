-- a_rule_is_exact_about_case
SELECT
  customers.segment AS segment,
  COUNT(customers.customer_id) AS customer_count
FROM customers AS customers
WHERE customers.segment IN ('retail')
GROUP BY customers.segment
ORDER BY segment NULLS LAST;

-- a_rule_restricts_what_leads_to_it_though_nothing_joins_it
WITH m0 AS (
  SELECT
    SUM(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  LEFT JOIN (
    SELECT
      customers.customer_id AS customer_id
    FROM customers AS customers
    WHERE customers.segment IN ('retail')
    GROUP BY customers.customer_id
  ) AS t ON orders.customer_id = t.customer_id
  WHERE t.customer_id IS NOT NULL
), m1 AS (
  SELECT
    SUM(item_returns.refund) AS item_returns_refund_sum
  FROM item_returns AS item_returns
  LEFT JOIN (
    SELECT
      order_items.order_id AS order_id,
      order_items.line_no AS line_no
    FROM order_items AS order_items
    LEFT JOIN (
      SELECT
        orders.order_id AS order_id
      FROM orders AS orders
      LEFT JOIN (
        SELECT
          customers.customer_id AS customer_id
        FROM customers AS customers
        WHERE customers.segment IN ('retail')
        GROUP BY customers.customer_id
      ) AS t ON orders.customer_id = t.customer_id
      WHERE t.customer_id IS NOT NULL
      GROUP BY orders.order_id
    ) AS t ON order_items.order_id = t.order_id
    WHERE t.order_id IS NOT NULL
    GROUP BY order_items.order_id, order_items.line_no
  ) AS t ON item_returns.order_id = t.order_id AND item_returns.line_no = t.line_no
  WHERE t.order_id IS NOT NULL
)
SELECT
  m0.orders_amount_sum AS revenue,
  m1.item_returns_refund_sum AS refunds
FROM m0
CROSS JOIN m1;

-- a_rule_keeps_a_left_join_left
SELECT
  customers_2.segment AS segment,
  COUNT(customers.customer_id) AS customer_count
FROM customers AS customers
LEFT JOIN (
  SELECT
    customers.customer_id AS customer_id,
    customers.segment AS segment
  FROM customers AS customers
  WHERE customers.segment IN ('retail')
) AS customers_2 ON customers.referrer_id = customers_2.customer_id
WHERE customers.segment IN ('retail')
GROUP BY customers_2.segment
ORDER BY segment NULLS LAST;

-- every_path_must_pass
SELECT
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
LEFT JOIN (
  SELECT
    customers.customer_id AS customer_id
  FROM customers AS customers
  LEFT JOIN (
    SELECT
      regions.region_id AS region_id
    FROM regions AS regions
    WHERE regions.name = 'west'
    GROUP BY regions.region_id
  ) AS t ON customers.region_id = t.region_id
  WHERE t.region_id IS NOT NULL
  GROUP BY customers.customer_id
) AS t ON orders.customer_id = t.customer_id
LEFT JOIN (
  SELECT
    regions.region_id AS region_id
  FROM regions AS regions
  WHERE regions.name = 'west'
  GROUP BY regions.region_id
) AS t_2 ON orders.ship_region_id = t_2.region_id
WHERE t.customer_id IS NOT NULL AND t_2.region_id IS NOT NULL;

-- a_rule_follows_an_as_of_relationship
;

-- an_attribute_stays_a_literal
SELECT
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
LEFT JOIN (
  SELECT
    customers.customer_id AS customer_id
  FROM customers AS customers
  WHERE customers.segment IN ('retail'') OR (''a'' = ''a', 'back\')
  GROUP BY customers.customer_id
) AS t ON orders.customer_id = t.customer_id
WHERE t.customer_id IS NOT NULL;

-- a_fraction_is_not_rounded_to_fit
;

-- an_empty_list_admits_nothing
SELECT
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
LEFT JOIN (
  SELECT
    customers.customer_id AS customer_id
  FROM customers AS customers
  WHERE FALSE
  GROUP BY customers.customer_id
) AS t ON orders.customer_id = t.customer_id
WHERE t.customer_id IS NOT NULL;

-- the_rows_of_two_roles_are_joined_by_or
SELECT
  SUM(orders.amount) AS revenue
FROM orders AS orders
LEFT JOIN (
  SELECT
    customers.customer_id AS customer_id
  FROM customers AS customers
  WHERE customers.segment IN ('retail')
  GROUP BY customers.customer_id
) AS t ON orders.customer_id = t.customer_id
WHERE t.customer_id IS NOT NULL OR orders.amount >= CAST('200' AS BIGINT);

-- a_role_that_lacks_a_member_does_not_count
SELECT
  SUM(orders.amount) AS revenue,
  COUNT(orders.order_id) AS order_count
FROM orders AS orders
LEFT JOIN (
  SELECT
    customers.customer_id AS customer_id
  FROM customers AS customers
  WHERE customers.segment IN ('retail')
  GROUP BY customers.customer_id
) AS t ON orders.customer_id = t.customer_id
WHERE t.customer_id IS NOT NULL;

-- a_star_counts_only_the_roles_that_see_all_of_it
SELECT
  COUNT(*) AS c
FROM (
  SELECT 1 AS one
  FROM (
    SELECT
      orders.customer_id AS customer_id,
      orders.order_date AS order_date,
      orders.order_id AS order_id,
      orders.amount AS amount,
      orders.placed_at AS placed_at,
      orders.status AS status,
      orders.is_new AS is_new,
      orders.ship_region_id AS ship_region_id
    FROM orders AS orders
    LEFT JOIN (
      SELECT
        customers.customer_id AS customer_id
      FROM customers AS customers
      WHERE customers.segment IN ('retail')
      GROUP BY customers.customer_id
    ) AS t ON orders.customer_id = t.customer_id
    WHERE t.customer_id IS NOT NULL
    LIMIT 9223372036854775807
  ) AS orders
) AS orders;

-- a_cast_that_fails_only_on_a_forbidden_row_does_not_fail
SELECT
  COUNT(customers.customer_id) AS customer_count
FROM (
  SELECT
    customers.name AS name,
    customers.customer_id AS customer_id
  FROM customers AS customers
  WHERE customers.segment IN ('retail')
  LIMIT 9223372036854775807
) AS customers
WHERE CAST(CASE WHEN customers.name = 'Dee' THEN customers.name ELSE '1' END AS BIGINT) = 1;

-- nor_does_one_on_a_row_that_a_join_forbids
SELECT
  COUNT(*) AS c
FROM (
  SELECT
    orders.order_id AS order_id,
    orders.status AS status
  FROM orders AS orders
  LEFT JOIN (
    SELECT
      customers.customer_id AS customer_id
    FROM customers AS customers
    WHERE customers.segment IN ('retail')
    GROUP BY customers.customer_id
  ) AS t ON orders.customer_id = t.customer_id
  WHERE t.customer_id IS NOT NULL
  LIMIT 9223372036854775807
) AS orders
WHERE CAST(CASE WHEN orders.order_id = 6 THEN orders.status ELSE '1' END AS BIGINT) = 1;

-- a_cube_obeys_the_rule
SELECT
  orders.status AS status,
  SUM(orders.amount) AS revenue
FROM orders AS orders
LEFT JOIN (
  SELECT
    customers.customer_id AS customer_id
  FROM customers AS customers
  WHERE customers.segment IN ('retail')
  GROUP BY customers.customer_id
) AS t ON orders.customer_id = t.customer_id
WHERE t.customer_id IS NOT NULL
GROUP BY orders.status
ORDER BY status NULLS LAST;

