project: ../examples/retail
settings: models/access/dosi.yaml
cases:
  - name: a_rule_is_exact_about_case
    as: retail
    query: {metrics: [customer_count], group_by: [segment]}
    reference: SELECT segment, COUNT(*) FROM customers WHERE segment = 'retail' GROUP BY 1
  - name: a_rule_restricts_what_leads_to_it_though_nothing_joins_it
    as: retail
    query: {metrics: [revenue, refunds]}
    reference: >-
      WITH own AS (SELECT orders.* FROM orders JOIN customers USING (customer_id) WHERE segment = 'retail')
      SELECT (SELECT SUM(amount) FROM own), (SELECT SUM(refund) FROM item_returns JOIN order_items USING (order_id, line_no) JOIN own USING (order_id))
  - name: a_rule_keeps_a_left_join_left
    as: retail
    query: {metrics: [customer_count], group_by: [referred_by.segment]}
    reference: >-
      SELECT r.segment, COUNT(*) FROM customers c LEFT JOIN customers r ON r.customer_id = c.referrer_id AND r.segment = 'retail' WHERE c.segment = 'retail' GROUP BY 1
  - name: every_path_must_pass
    as: west
    query: {metrics: [order_count]}
    reference: >-
      SELECT COUNT(*) FROM orders JOIN regions s ON s.region_id = ship_region_id JOIN customers c USING (customer_id) JOIN regions h ON h.region_id = c.region_id
      WHERE s.name = 'west' AND h.name = 'west'
  - name: a_rule_follows_an_as_of_relationship
    as: gold
    query: {metrics: [revenue], group_by: [status]}
    reference: >-
      SELECT status, SUM(amount) FROM orders o JOIN tier_history t ON t.customer_id = o.customer_id AND order_date >= valid_from AND (valid_to IS NULL OR order_date < valid_to)
      WHERE tier = 'gold' GROUP BY 1
  - name: an_attribute_stays_a_literal
    as: quoted
    query: {metrics: [order_count]}
    reference: SELECT 0
  - name: a_fraction_is_not_rounded_to_fit
    as: capped
    query: {metrics: [customer_count]}
    reference: SELECT 2
  - name: an_empty_list_admits_nothing
    as: nobody
    query: {metrics: [order_count]}
    reference: SELECT 0
  - name: the_rows_of_two_roles_are_joined_by_or
    as: both
    query: {metrics: [revenue]}
    reference: SELECT SUM(amount) FROM orders LEFT JOIN customers USING (customer_id) WHERE segment = 'retail' OR amount >= 200
  - name: a_role_that_lacks_a_member_does_not_count
    as: both
    query: {metrics: [revenue, order_count]}
    reference: SELECT SUM(amount), COUNT(*) FROM orders JOIN customers USING (customer_id) WHERE segment = 'retail'
  - name: a_star_counts_only_the_roles_that_see_all_of_it
    as: both
    sql: SELECT COUNT(*) FROM (SELECT * FROM orders) AS t
    reference: SELECT COUNT(*) FROM orders JOIN customers USING (customer_id) WHERE segment = 'retail'
  - name: a_cast_that_fails_only_on_a_forbidden_row_does_not_fail
    as: retail
    query: {metrics: [customer_count], where_sql: "CAST(CASE WHEN customers.name = 'Dee' THEN customers.name ELSE '1' END AS INTEGER) = 1"}
    reference: SELECT COUNT(*) FROM customers WHERE segment = 'retail'
  - name: nor_does_one_on_a_row_that_a_join_forbids
    as: retail
    sql: SELECT COUNT(*) FROM orders WHERE CAST(CASE WHEN order_id = 6 THEN status ELSE '1' END AS INTEGER) = 1
    reference: SELECT COUNT(*) FROM orders JOIN customers USING (customer_id) WHERE segment = 'retail'
  - name: a_cube_obeys_the_rule
    as: retail
    cube: {cube: orders, measures: [revenue], dimensions: [status]}
    reference: SELECT status, SUM(amount) FROM orders JOIN customers USING (customer_id) WHERE segment = 'retail' GROUP BY 1
  - {name: a_missing_attribute, as: unset, query: {metrics: [on_hand]}, error: query_not_available}
  - {name: detail_is_off_by_default, as: west, query: {from: orders, fields: [order_id]}, error: query_not_available}
  - {name: so_is_sql, as: west, sql: SELECT COUNT(*) FROM orders, error: query_not_available}
  - {name: a_hidden_field, as: retail, query: {metrics: [revenue], group_by: [customers.signup_date]}, error: unknown_dimension}
  - {name: a_hidden_axis, as: retail, query: {metrics: [customer_count], group_by: ["metric_time:month"]}, error: query_not_available}
  - {name: what_depends_on_a_hidden_dataset, as: west, query: {metrics: [cogs]}, error: unknown_metric}
  - {name: what_allow_does_not_list, as: gold, query: {metrics: [revenue], where_sql: "amount > 1"}, error: unknown_field}
