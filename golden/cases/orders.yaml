project: ../examples/orders
cases:
  - name: revenue_by_status
    query: {"metrics": ["revenue"], "group_by": ["orders.status"]}
    ordered: true
    reference: >-
      SELECT status, SUM(amount) FROM orders GROUP BY 1 ORDER BY 1
  - name: revenue_by_month
    query: {"metrics": ["revenue"], "group_by": [{"field": "orders.order_date", "grain": "month"}]}
    ordered: true
    reference: >-
      SELECT date_trunc('month', order_date)::DATE, SUM(amount) FROM orders GROUP BY 1 ORDER BY 1
  - name: margin_is_360_not_270
    query: {"metrics": ["total_margin"]}
    reference: >-
      SELECT (SELECT SUM(amount) FROM orders) - (SELECT SUM(unit_cost) FROM products)
  - name: every_metric
    query: {"metrics": ["revenue", "order_count", "unique_customers", "avg_order_value", "total_margin"]}
    reference: >-
      SELECT SUM(amount), COUNT(*), COUNT(DISTINCT customer_id), AVG(amount), SUM(amount) - (SELECT SUM(unit_cost) FROM products) FROM
      orders
  - name: margin_by_category
    query: {"metrics": ["total_margin"], "group_by": ["category"]}
    reference: >-
      SELECT category, SUM((SELECT SUM(amount) FROM orders o WHERE o.product_id = p.product_id) - unit_cost) FROM products p GROUP BY 1
  - name: top_region
    query: {"metrics": ["revenue"], "group_by": ["customers.region"], "where_sql": "orders.status = 'completed'", "order_by": [{"key": "revenue", "desc": true}], "limit": 1}
    reference: >-
      SELECT region, SUM(amount) FROM orders JOIN customers USING (customer_id) WHERE status = 'completed' GROUP BY 1 ORDER BY 2 DESC
      LIMIT 1
  - name: february
    query: {"metrics": ["revenue"], "time_range": {"start": "2024-02-01", "end": "2024-03-01"}}
    reference: >-
      SELECT SUM(amount) FROM orders WHERE month(order_date) = 2
  - name: misspelt_metric
    query: {"metrics": ["revenu"]}
    error: unknown_metric
  - name: grain_on_text
    query: {"metrics": ["revenue"], "group_by": ["orders.status:month"]}
    error: grain_on_non_time_dimension
