project: ../examples/retail
cases:
  - name: filter_group_and_order
    sql: SELECT status, SUM(amount) AS total, COUNT(*) FROM orders WHERE order_date >= '2024-02-01' GROUP BY status HAVING COUNT(*) > 1 ORDER BY total DESC;
    ordered: true
  - name: star_and_paging
    sql: SELECT * FROM products ORDER BY unit_cost DESC, 1 LIMIT 3 OFFSET 1
    ordered: true
  - name: order_by_what_is_not_selected
    sql: SELECT order_id FROM orders ORDER BY amount * -1, order_id FETCH FIRST 5 ROWS ONLY
    ordered: true
  - name: no_table
    sql: SELECT 1 + 1 AS two, 'a', NULL
  - name: computed_fields_are_null_where_a_join_finds_nothing
    sql: SELECT c.target_band, COUNT(*) FROM orders o LEFT JOIN customers c ON o.customer_id = c.customer_id GROUP BY 1
    reference: >-
      SELECT band, COUNT(*) FROM orders LEFT JOIN (SELECT *, IF(sales_target > 500, 'high', 'low') AS band FROM customers) USING (customer_id) GROUP BY 1
  - name: window_and_fixed_fields
    sql: SELECT o.order_id, c.lifetime_value FROM orders AS o JOIN customers AS c USING (customer_id) WHERE o.nth_order = 1
    reference: >-
      SELECT order_id, SUM(amount) OVER (PARTITION BY customer_id) FROM orders JOIN customers USING (customer_id)
      QUALIFY ROW_NUMBER() OVER (PARTITION BY customer_id ORDER BY order_date, order_id) = 1
  - name: right_join
    sql: SELECT c.name, COUNT(o.order_id) FROM orders o RIGHT JOIN customers c ON o.customer_id = c.customer_id AND o.status = 'pending' GROUP BY c.name
  - name: full_join_using
    sql: SELECT customer_id, COUNT(order_id), COUNT(name) FROM (SELECT * FROM orders WHERE amount > 150) AS big FULL JOIN customers USING (customer_id) GROUP BY 1
  - name: comma_join_on_columns_that_only_a_relationship_declares
    sql: SELECT p.category, SUM(i.quantity) FROM order_items i, products p WHERE i.product_id = p.product_id GROUP BY ALL
  - name: a_common_table_joined_to_itself
    sql: >-
      WITH monthly (month, total) AS (SELECT DATE_TRUNC('month', order_date), SUM(amount) FROM orders GROUP BY 1)
      SELECT a.month, a.total - b.total FROM monthly a LEFT JOIN monthly b ON b.month = a.month - INTERVAL '1' MONTH
    reference: >-
      WITH monthly AS (SELECT DATE_TRUNC('month', order_date)::DATE AS month, SUM(amount) AS total FROM orders GROUP BY 1)
      SELECT a.month, a.total - b.total FROM monthly a LEFT JOIN monthly b ON b.month = a.month - INTERVAL 1 MONTH
  - name: a_common_table_hides_a_dataset
    sql: WITH orders AS (SELECT amount FROM orders WHERE status = 'pending') SELECT SUM(amount) FROM orders
  - name: windows_over_aggregates
    sql: SELECT status, RANK() OVER (ORDER BY SUM(amount) DESC), SUM(SUM(amount)) OVER () FROM orders GROUP BY status
  - name: distinct_tells_case_apart
    sql: SELECT DISTINCT segment FROM customers
  - name: aggregate_with_filter
    sql: SELECT COUNT(DISTINCT customer_id) FILTER (WHERE status = 'completed'), AVG(amount) FROM orders
  - name: computed_group_key_by_its_alias
    sql: SELECT UPPER(status) AS loud, COUNT(*) + 1 FROM orders GROUP BY loud
  - name: scalar_subquery
    sql: SELECT order_id FROM orders WHERE amount > (SELECT AVG(amount) FROM orders)
  - name: in_subquery_tells_case_apart
    sql: SELECT name FROM customers WHERE segment IN (SELECT segment FROM customers WHERE customer_id = 6)
  - name: not_in_subquery
    sql: SELECT name FROM customers WHERE customer_id NOT IN (SELECT customer_id FROM orders WHERE status = 'cancelled' AND customer_id IS NOT NULL)
  - name: not_in_with_a_null
    sql: SELECT name FROM customers WHERE customer_id NOT IN (SELECT customer_id FROM orders)
  - name: correlated_exists
    sql: SELECT name FROM customers WHERE NOT EXISTS (SELECT * FROM orders WHERE orders.customer_id = customers.customer_id AND status = 'pending')
  - name: correlated_with_the_same_dataset
    sql: SELECT order_id FROM orders o WHERE amount = (SELECT MAX(amount) FROM orders WHERE customer_id = o.customer_id)
  - name: union_all_with_nulls
    sql: SELECT 'a', NULL FROM regions UNION ALL SELECT name, NULL FROM regions UNION ALL SELECT status, amount FROM orders WHERE order_id < 3
  - name: union_of_pages
    sql: (SELECT name FROM customers ORDER BY customer_id LIMIT 2) UNION (SELECT segment FROM customers)
  - name: intersect_binds_tighter
    sql: SELECT customer_id FROM customers EXCEPT SELECT customer_id FROM orders WHERE status = 'pending' INTERSECT SELECT customer_id FROM orders WHERE amount > 100 ORDER BY 1 DESC
    ordered: true
  - name: except_all
    sql: SELECT customer_id FROM orders EXCEPT ALL SELECT customer_id FROM customers
  - name: intersect_all
    sql: SELECT status FROM orders WHERE amount > 100 INTERSECT ALL SELECT status FROM orders WHERE amount < 100
  - name: hostile_aliases_are_replaced
    sql: SELECT "x""; --".amount AS "a`b""; DROP TABLE orders", amount AS "a`b""; DROP TABLE orders" FROM orders AS "x""; --" WHERE status <> 'it''s \' AND order_id = 1
  - name: a_repeated_sum_draws_a_warning
    sql: SELECT SUM(o.amount), SUM(i.quantity) FROM orders o JOIN order_items i ON i.order_id = o.order_id
  - name: the_warning_sees_through_a_subquery
    sql: SELECT AVG(sales_target) FROM (SELECT c.sales_target FROM customers c JOIN orders o USING (customer_id)) AS t
  - name: and_through_a_joined_one
    sql: WITH items AS (SELECT * FROM order_items) SELECT SUM(CASE WHEN quantity > 1 THEN amount END) FROM orders JOIN items USING (order_id)
  - name: two_facts_on_one_foreign_key_draw_it_too
    sql: SELECT SUM(amount) FROM orders JOIN visits USING (customer_id) WHERE channel <> 'bot'
  - name: a_join_to_totals_does_not
    sql: SELECT SUM(amount) FROM orders JOIN (SELECT order_id, SUM(quantity) AS units FROM order_items GROUP BY 1) AS items USING (order_id)
  - name: a_constant_is_no_key_of_group_by_all
    sql: SELECT 'a', COUNT(*) FROM orders WHERE order_id < 0 GROUP BY ALL
  - name: measure
    sql: SELECT status, MEASURE(revenue) FROM orders GROUP BY status
    reference: SELECT status, SUM(amount) FROM orders GROUP BY 1
  - name: measure_is_not_multiplied_by_a_join
    sql: >-
      SELECT p.category, MEASURE(revenue) AS r, MEASURE(units) FROM orders o JOIN order_items i ON i.order_id = o.order_id
      JOIN products p ON p.product_id = i.product_id GROUP BY 1 HAVING r > 0
    reference: >-
      SELECT category, SUM(amount), SUM(quantity) FROM (SELECT category, order_id, amount, SUM(quantity) AS quantity FROM orders JOIN order_items USING (order_id)
      JOIN products USING (product_id) GROUP BY ALL) GROUP BY 1
  - name: measure_follows_the_written_path
    sql: >-
      SELECT COALESCE(r.name, 'none'), MEASURE(order_count) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id
      LEFT JOIN regions r ON r.region_id = c.region_id GROUP BY 1
    reference: >-
      SELECT COALESCE(r.name, 'none'), COUNT(*) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id
      LEFT JOIN regions r ON r.region_id = c.region_id GROUP BY 1
  - name: a_condition_in_on_leaves_window_fields_alone
    sql: SELECT o.nth_order, MEASURE(units) FROM order_items i JOIN orders o ON o.order_id = i.order_id AND o.status = 'pending' GROUP BY 1
    reference: >-
      SELECT n, SUM(quantity) FROM order_items JOIN (SELECT *, ROW_NUMBER() OVER (PARTITION BY customer_id ORDER BY order_date, order_id) AS n FROM orders)
      USING (order_id) WHERE status = 'pending' GROUP BY 1
  - name: measure_counts_the_rows_that_from_selects
    sql: SELECT MEASURE(revenue), MEASURE(customer_count) FROM customers JOIN orders USING (customer_id)
    reference: SELECT SUM(amount), COUNT(DISTINCT customer_id) FROM customers JOIN orders USING (customer_id)
  - name: so_it_does_on_the_one_side
    sql: SELECT MEASURE(order_count), MEASURE(customer_count) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id
    reference: SELECT COUNT(*), COUNT(DISTINCT c.customer_id) FROM orders o LEFT JOIN customers c ON c.customer_id = o.customer_id
  - name: measure_keeps_the_groups_of_a_left_join
    sql: SELECT c.name, MEASURE(order_count) FROM customers c LEFT JOIN orders o USING (customer_id) GROUP BY 1
    reference: SELECT c.name, COUNT(order_id) FROM customers c LEFT JOIN orders o USING (customer_id) GROUP BY 1
  - name: a_balance_by_a_cast_bucket
    sql: SELECT CAST(DATE_TRUNC('month', snapshot_date) AS DATE), MEASURE(closing_stock) FROM stock GROUP BY 1
    reference: >-
      SELECT DATE_TRUNC('month', snapshot_date)::DATE, SUM(on_hand) FROM stock
      WHERE snapshot_date IN (SELECT MAX(snapshot_date) FROM stock GROUP BY DATE_TRUNC('month', snapshot_date)) GROUP BY 1
  - name: measure_with_a_time_block
    sql: SELECT DATE_TRUNC('month', order_date), MEASURE(ytd_revenue) FROM orders WHERE order_date >= '2024-03-01' AND order_date < '2024-05-01' GROUP BY 1
    reference: >-
      SELECT month, (SELECT SUM(amount) FROM orders WHERE order_date >= '2024-01-01' AND order_date < month + INTERVAL 1 MONTH)
      FROM (VALUES (DATE '2024-03-01'), (DATE '2024-04-01')) AS months(month)
  - name: measure_inside_a_larger_query
    sql: >-
      SELECT MAX(total) FROM (SELECT UPPER(status), MEASURE(revenue) / 2 AS total FROM orders
      WHERE customer_id IN (SELECT customer_id FROM customers WHERE segment = 'retail') GROUP BY 1) AS t
    reference: SELECT MAX(total) FROM (SELECT SUM(amount) / 2 AS total FROM orders JOIN customers USING (customer_id) WHERE segment = 'retail' GROUP BY status)

  - {name: a_second_statement, sql: SELECT 1; DROP TABLE orders, error: invalid_sql}
  - {name: not_a_select, sql: DELETE FROM orders, error: invalid_sql}
  - {name: a_write_inside_with, sql: WITH gone AS (DELETE FROM orders RETURNING *) SELECT * FROM gone, error: invalid_sql}
  - {name: select_into, sql: SELECT * INTO copy FROM orders, error: invalid_sql}
  - {name: a_lock, sql: SELECT * FROM orders FOR UPDATE, error: invalid_sql}
  - {name: a_table_function, sql: "SELECT * FROM read_csv('data.csv')", error: invalid_sql}
  - {name: a_file_as_a_table, sql: "SELECT * FROM 'data.csv'", error: invalid_sql}
  - {name: a_file_reader_outside_from, sql: "SELECT 1 FROM orders ORDER BY (SELECT read_text('data.csv'))", error: invalid_sql}
  - {name: a_function_outside_the_catalogue_in_an_unused_query, sql: "WITH unused AS (SELECT version()) SELECT 1", error: invalid_sql}
  - {name: a_physical_table, sql: SELECT * FROM main.orders, error: unknown_dataset}
  - {name: a_system_table_in_a_subquery, sql: SELECT 1 FROM orders WHERE EXISTS (SELECT 1 FROM information_schema.tables), error: unknown_dataset}
  - {name: a_column_that_is_no_field, sql: SELECT rate FROM fx_rates, error: unknown_field}
  - {name: a_metric_without_measure, sql: SELECT revenue FROM orders, error: unknown_field}
  - {name: an_ambiguous_column, sql: "SELECT name FROM customers, regions", error: ambiguous_dimension}
  - {name: an_ungrouped_column, sql: "SELECT status, SUM(amount) FROM orders", error: invalid_sql}
  - {name: an_ungrouped_column_in_a_subquery, sql: "SELECT (SELECT MAX(name) FROM customers c WHERE c.customer_id = o.customer_id) FROM orders o GROUP BY status", error: invalid_sql}
  - {name: an_aggregate_in_where, sql: SELECT 1 FROM orders WHERE SUM(amount) > 1, error: invalid_sql}
  - {name: measure_beside_an_aggregate, sql: "SELECT MEASURE(revenue), COUNT(*) FROM orders", error: invalid_sql}
  - {name: measure_over_an_undeclared_join, sql: "SELECT MEASURE(revenue) FROM orders o JOIN products p ON p.unit_cost = o.amount", error: invalid_sql}
  - {name: measure_over_one_relationship_twice, sql: "SELECT MEASURE(revenue) FROM orders o JOIN order_items a USING (order_id) JOIN order_items b ON b.order_id = o.order_id", error: invalid_sql}
  - {name: measure_over_a_join_back, sql: "SELECT MEASURE(revenue) FROM orders o JOIN customers c USING (customer_id) JOIN orders p ON p.customer_id = c.customer_id", error: invalid_sql}
  - {name: measure_over_another_dataset, sql: SELECT MEASURE(revenue) FROM fx_rates, error: invalid_sql}
  - {name: measure_over_part_of_an_as_of_join, sql: "SELECT MEASURE(revenue) FROM orders o JOIN tier_history t ON t.customer_id = o.customer_id", error: invalid_sql}
  - {name: a_balance_by_a_computed_time, sql: "SELECT MONTH(snapshot_date), MEASURE(closing_stock) FROM stock GROUP BY 1", error: invalid_sql}
  - {name: isnull_is_no_alias, sql: SELECT status ISNULL FROM orders, error: invalid_sql}
