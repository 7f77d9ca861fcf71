-- totals_of_four_datasets
WITH m0 AS (
  SELECT
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
), m1 AS (
  SELECT
    toInt64(count()) AS visits_count
  FROM (SELECT customer_id, visit_date, channel FROM visits WHERE channel <> 'bot') AS visits
), m2 AS (
  SELECT
    sumOrNull(customers.sales_target) AS customers_sales_target_sum
  FROM customers AS customers
), m3 AS (
  SELECT
    sumOrNull(item_returns.refund) AS item_returns_refund_sum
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
CROSS JOIN m3
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- orphans_land_in_the_null_group
SELECT
  customers.segment AS segment,
  sumOrNull(orders.amount) AS revenue,
  toInt64(count(orders.order_id)) AS order_count
FROM orders AS orders
LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id
GROUP BY customers.segment
ORDER BY segment NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- two_facts_share_one_null_group
WITH m0 AS (
  SELECT
    customers.segment AS segment,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id
  GROUP BY customers.segment
), m1 AS (
  SELECT
    customers.segment AS segment,
    toInt64(count()) AS visits_count
  FROM (SELECT customer_id, visit_date, channel FROM visits WHERE channel <> 'bot') AS visits
  LEFT JOIN customers AS customers ON visits.customer_id = customers.customer_id
  GROUP BY customers.segment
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
GROUP BY t.segment
ORDER BY segment NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- ratio_of_counts_across_facts
WITH m0 AS (
  SELECT
    customers.segment AS segment,
    toInt64(count(orders.order_id)) AS orders_order_id_count
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id
  GROUP BY customers.segment
), m1 AS (
  SELECT
    customers.segment AS segment,
    toInt64(count()) AS visits_count
  FROM (SELECT customer_id, visit_date, channel FROM visits WHERE channel <> 'bot') AS visits
  LEFT JOIN customers AS customers ON visits.customer_id = customers.customer_id
  GROUP BY customers.segment
)
SELECT
  t.segment AS segment,
  CAST(COALESCE(MAX(t.orders_order_id_count), 0) AS Float64) / NULLIF(COALESCE(MAX(t.visits_count), 0), 0) AS conversion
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
GROUP BY t.segment
ORDER BY segment NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- one_side_sum_by_many_side_key
SELECT
  t.status AS status,
  sumOrNull(t.sales_target) AS total_target,
  toInt64(count(t.customer_id)) AS customer_count
FROM (
  SELECT
    orders.status AS status,
    customers.sales_target AS sales_target,
    customers.customer_id AS customer_id
  FROM customers AS customers
  LEFT JOIN orders AS orders ON orders.customer_id = customers.customer_id
  GROUP BY orders.status, customers.customer_id, customers.sales_target
) AS t
GROUP BY t.status
ORDER BY status NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- average_and_median_through_a_bridge
SELECT
  t.category AS category,
  avgOrNull(CAST(t.amount AS Float64)) AS avg_order,
  CASE WHEN isFinite(quantileExactInclusive(0.5)(CAST(t.amount AS Float64))) THEN quantileExactInclusive(0.5)(CAST(t.amount AS Float64)) END AS median_order,
  sumOrNull(t.amount) AS revenue
FROM (
  SELECT
    products.category AS category,
    orders.amount AS amount
  FROM orders AS orders
  LEFT JOIN order_items AS order_items ON order_items.order_id = orders.order_id
  LEFT JOIN products AS products ON order_items.product_id = products.product_id
  GROUP BY products.category, orders.order_id, orders.amount
) AS t
GROUP BY t.category
ORDER BY category NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- row_level_product_of_two_datasets
SELECT
  customers.segment AS segment,
  sumOrNull(order_items.quantity * products.unit_cost) AS cogs,
  avgOrNull(CAST(order_items.quantity AS Float64)) AS avg_quantity
FROM order_items AS order_items
LEFT JOIN orders AS orders ON order_items.order_id = orders.order_id
LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id
LEFT JOIN products AS products ON order_items.product_id = products.product_id
GROUP BY customers.segment
ORDER BY segment NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- difference_of_two_tables_by_status
WITH m0 AS (
  SELECT
    orders.status AS status,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  GROUP BY orders.status
), m1 AS (
  SELECT
    t.status AS status,
    sumOrNull(t.unit_cost) AS products_unit_cost_sum
  FROM (
    SELECT
      orders.status AS status,
      products.unit_cost AS unit_cost
    FROM products AS products
    LEFT JOIN order_items AS order_items ON order_items.product_id = products.product_id
    LEFT JOIN orders AS orders ON order_items.order_id = orders.order_id
    GROUP BY orders.status, products.product_id, products.unit_cost
  ) AS t
  GROUP BY t.status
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
GROUP BY t.status
ORDER BY status NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- filter_through_a_bridge_counts_once
SELECT
  sumOrNull(t.amount) AS revenue,
  toInt64(count(t.order_id)) AS order_count
FROM (
  SELECT
    orders.amount AS amount,
    orders.order_id AS order_id
  FROM orders AS orders
  LEFT JOIN order_items AS order_items ON order_items.order_id = orders.order_id
  LEFT JOIN products AS products ON order_items.product_id = products.product_id
  WHERE products.category = 'books'
  GROUP BY orders.order_id, orders.amount
) AS t
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- key_and_filter_on_the_same_bridge_row
SELECT
  t.category AS category,
  sumOrNull(t.amount) AS revenue
FROM (
  SELECT
    products.category AS category,
    orders.amount AS amount
  FROM orders AS orders
  LEFT JOIN order_items AS order_items ON order_items.order_id = orders.order_id
  LEFT JOIN products AS products ON order_items.product_id = products.product_id
  WHERE order_items.quantity >= 3
  GROUP BY products.category, orders.order_id, orders.amount
) AS t
GROUP BY t.category
ORDER BY category NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- metric_filter_through_a_bridge
WITH m0 AS (
  SELECT
    orders.status AS status,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  GROUP BY orders.status
), m1 AS (
  SELECT
    t.status AS status,
    sumOrNull(CASE WHEN t.matched = 1 THEN t.amount END) AS orders_amount_sum
  FROM (
    SELECT
      orders.status AS status,
      orders.amount AS amount,
      maxOrNull(CASE WHEN products.category = 'books' THEN 1 END) AS matched
    FROM orders AS orders
    LEFT JOIN order_items AS order_items ON order_items.order_id = orders.order_id
    LEFT JOIN products AS products ON order_items.product_id = products.product_id
    GROUP BY orders.status, orders.order_id, orders.amount
  ) AS t
  GROUP BY t.status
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
GROUP BY t.status
ORDER BY status NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- one_dataset_in_two_roles
SELECT
  regions.name AS orders_to_ship_region__name,
  regions_2.name AS customers_to_regions__name,
  sumOrNull(orders.amount) AS revenue
FROM orders AS orders
LEFT JOIN regions AS regions ON orders.ship_region_id = regions.region_id
LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id
LEFT JOIN regions AS regions_2 ON customers.region_id = regions_2.region_id
GROUP BY regions.name, regions_2.name
ORDER BY orders_to_ship_region__name NULLS LAST, customers_to_regions__name NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- self_join
SELECT
  customers_2.segment AS segment,
  sumOrNull(orders.amount) AS revenue
FROM orders AS orders
LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id
LEFT JOIN customers AS customers_2 ON customers.referrer_id = customers_2.customer_id
GROUP BY customers_2.segment
ORDER BY segment NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- four_hops_over_a_composite_key
SELECT
  regions.name AS name,
  sumOrNull(item_returns.refund) AS refunds
FROM item_returns AS item_returns
LEFT JOIN order_items AS order_items ON item_returns.order_id = order_items.order_id AND item_returns.line_no = order_items.line_no
LEFT JOIN orders AS orders ON order_items.order_id = orders.order_id
LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id
LEFT JOIN regions AS regions ON customers.region_id = regions.region_id
GROUP BY regions.name
ORDER BY name NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- coalesce_sees_a_missing_group
WITH m0 AS (
  SELECT
    orders.order_id AS order_id,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  WHERE orders.order_id <= 15
  GROUP BY orders.order_id
), m1 AS (
  SELECT
    orders.order_id AS order_id,
    sumOrNull(item_returns.refund) AS item_returns_refund_sum
  FROM item_returns AS item_returns
  LEFT JOIN order_items AS order_items ON item_returns.order_id = order_items.order_id AND item_returns.line_no = order_items.line_no
  LEFT JOIN orders AS orders ON order_items.order_id = orders.order_id
  WHERE orders.order_id <= 15
  GROUP BY orders.order_id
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
GROUP BY t.order_id
ORDER BY order_id NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- or_keeps_its_brackets
SELECT
  sumOrNull(orders.amount) AS revenue
FROM orders AS orders
WHERE (orders.status = 'pending' OR orders.is_new) AND orders.order_date >= toDate32('2024-03-01') AND orders.order_date < toDate32('2024-05-01')
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- computed_field_keeps_its_brackets
SELECT
  CASE WHEN orders.amount + 10 >= 120 THEN 'large' ELSE 'small' END AS "group",
  sumOrNull((orders.amount + 10) * 2) AS doubled_gross
FROM orders AS orders
GROUP BY CASE WHEN orders.amount + 10 >= 120 THEN 'large' ELSE 'small' END
ORDER BY "group" NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- filtered_metric_keeps_every_group
SELECT
  orders.status AS status,
  sumOrNull(CASE WHEN orders.status = 'cancelled' THEN orders.amount END) AS cancelled_revenue,
  toInt64(count(CASE WHEN orders.status = 'cancelled' THEN 1 END)) AS cancelled_count
FROM orders AS orders
GROUP BY orders.status
ORDER BY status NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- division_by_zero_is_null
SELECT
  orders.status AS status,
  CAST(toInt64(count(orders.order_id)) AS Float64) / NULLIF(toInt64(count(CASE WHEN orders.status = 'cancelled' THEN 1 END)), 0) AS orders_per_cancel
FROM orders AS orders
GROUP BY orders.status
ORDER BY status NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- condition_on_a_metric
SELECT
  customers.name AS name,
  sumOrNull(orders.amount) AS revenue
FROM orders AS orders
LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id
WHERE orders.status = 'completed'
GROUP BY customers.name
HAVING toInt64(count(orders.order_id)) >= 4
ORDER BY name NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- keys_without_metrics
SELECT
  customers.segment AS segment
FROM customers AS customers
GROUP BY customers.segment
ORDER BY segment NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- no_rows_ungrouped
SELECT
  sumOrNull(orders.amount) AS revenue,
  toInt64(count(orders.order_id)) AS order_count,
  CAST(sumOrNull(orders.amount) AS Float64) / NULLIF(toInt64(count(orders.order_id)), 0) AS aov
FROM orders AS orders
WHERE orders.amount < 0
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- no_rows_grouped
SELECT
  orders.status AS status,
  sumOrNull(orders.amount) AS revenue
FROM orders AS orders
WHERE orders.amount < 0
GROUP BY orders.status
ORDER BY status NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- nulls_sort_last_descending
WITH m0 AS (
  SELECT
    customers.segment AS segment,
    sumOrNull(orders.amount) AS orders_amount_sum
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id
  GROUP BY customers.segment
), m1 AS (
  SELECT
    customers.segment AS segment,
    toInt64(count()) AS visits_count
  FROM (SELECT customer_id, visit_date, channel FROM visits WHERE channel <> 'bot') AS visits
  LEFT JOIN customers AS customers ON visits.customer_id = customers.customer_id
  GROUP BY customers.segment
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
GROUP BY t.segment
ORDER BY revenue DESC NULLS LAST, segment NULLS LAST
LIMIT 3
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- quotes_backslashes_and_other_scripts
SELECT
  customers.name AS name,
  toInt64(count(orders.order_id)) AS "订单数"
FROM orders AS orders
LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id
WHERE customers.name IN ('O\'Brien', '李雷', 'back\\slash')
GROUP BY customers.name
ORDER BY name NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- text_is_case_sensitive
SELECT
  toInt64(count(customers.customer_id)) AS customer_count
FROM customers AS customers
WHERE customers.segment LIKE 'R%'
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- window_in_a_field_precedes_filters
SELECT
  sumOrNull(CASE WHEN orders.nth_order = 1 THEN orders.amount END) AS first_order_revenue
FROM (
  SELECT
    orders.status AS status,
    orders.amount AS amount,
    ROW_NUMBER() OVER (PARTITION BY orders.customer_id ORDER BY orders.order_date NULLS LAST, orders.order_id NULLS LAST) AS nth_order
  FROM orders AS orders
) AS orders
WHERE orders.status = 'completed'
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- weeks_start_on_monday
SELECT
  toMonday(toDate32(orders.order_date)) AS order_date__week,
  sumOrNull(orders.amount) AS revenue
FROM orders AS orders
WHERE orders.order_date >= toDate32('2024-03-01') AND orders.order_date < toDate32('2024-05-01')
GROUP BY toMonday(toDate32(orders.order_date))
ORDER BY order_date__week NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- range_excludes_its_end
SELECT
  toInt64(count(orders.order_id)) AS order_count
FROM orders AS orders
WHERE orders.order_date >= toDate32('2024-03-01') AND orders.order_date < toDate32('2024-04-01')
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- two_facts_line_up_on_metric_time
WITH m0 AS (
  SELECT
    toStartOfMonth(toDate32(orders.order_date)) AS metric_time__month,
    toInt64(count(orders.order_id)) AS orders_order_id_count
  FROM orders AS orders
  GROUP BY toStartOfMonth(toDate32(orders.order_date))
), m1 AS (
  SELECT
    toStartOfMonth(toDate32(visits.visit_date)) AS metric_time__month,
    toInt64(count()) AS visits_count
  FROM (SELECT customer_id, visit_date, channel FROM visits WHERE channel <> 'bot') AS visits
  GROUP BY toStartOfMonth(toDate32(visits.visit_date))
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
ORDER BY metric_time__month NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- time_axis_from_the_parent
SELECT
  toStartOfQuarter(toDate32(orders.order_date)) AS metric_time__quarter,
  sumOrNull(order_items.quantity) AS units
FROM order_items AS order_items
LEFT JOIN orders AS orders ON order_items.order_id = orders.order_id
GROUP BY toStartOfQuarter(toDate32(orders.order_date))
ORDER BY metric_time__quarter NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- detail_rows_with_a_lookup
SELECT
  orders.order_id AS order_id,
  orders.amount AS amount,
  customers.segment AS segment
FROM orders AS orders
LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id
ORDER BY amount DESC NULLS LAST, order_id NULLS LAST, segment NULLS LAST
LIMIT 12
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- detail_filter_never_multiplies
SELECT
  customers.name AS name
FROM customers AS customers
LEFT JOIN orders AS orders ON orders.customer_id = customers.customer_id
WHERE orders.status = 'pending'
GROUP BY customers.name, customers.customer_id
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- computed_field_of_a_missing_row_is_null
SELECT
  customers.target_band AS target_band,
  toInt64(count(orders.order_id)) AS order_count
FROM orders AS orders
LEFT JOIN (
  SELECT
    customers.customer_id AS customer_id,
    CASE WHEN customers.sales_target > 500 THEN 'high' ELSE 'low' END AS target_band
  FROM customers AS customers
) AS customers ON orders.customer_id = customers.customer_id
GROUP BY customers.target_band
ORDER BY target_band NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- metric_in_a_condition_adds_its_groups
WITH m0 AS (
  SELECT
    customers.name AS name,
    toInt64(count(orders.order_id)) AS orders_order_id_count
  FROM orders AS orders
  LEFT JOIN customers AS customers ON orders.customer_id = customers.customer_id
  GROUP BY customers.name
), m1 AS (
  SELECT
    customers.name AS name,
    toInt64(count(customers.customer_id)) AS customers_customer_id_count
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
    NULL AS customers_customer_id_count
  FROM m0
  UNION ALL
  SELECT m1.name, NULL, m1.customers_customer_id_count
  FROM m1
) AS t
GROUP BY t.name
HAVING COALESCE(MAX(t.orders_order_id_count), 0) = 0 AND COALESCE(MAX(t.customers_customer_id_count), 0) > 0
ORDER BY name NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- time_keys_sort_first
SELECT
  orders.is_new AS is_new,
  toStartOfQuarter(toDate32(orders.order_date)) AS order_date__quarter,
  toInt64(count(orders.order_id)) AS order_count
FROM orders AS orders
GROUP BY orders.is_new, toStartOfQuarter(toDate32(orders.order_date))
ORDER BY order_date__quarter NULLS LAST, is_new NULLS LAST
SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

