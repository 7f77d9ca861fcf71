model: ../../../examples/retail/model.yaml
cubes:
  - name: sales
    base_object: orders
    filter: orders.status <> 'cancelled'
    joins:
      - {relationship: orders_to_customers, type: left, filter: "customers.segment <> 'wholesale'"}
      - customers_to_regions
      - orders_to_ship_region
      - items_to_orders
      - items_to_products
    measures: [revenue, order_count, units, customer_count, {name: ytd, metric: ytd_revenue}]
    dimensions:
      - orders.order_id
      - orders.status
      - orders.amount
      - orders.is_new
      - customers.segment
      - {name: customer, field: customers.name}
      - {name: home_region, field: customers_to_regions.name}
      - {name: ship_region, field: orders_to_ship_region.name}
      - products.category
    time_dimensions: [orders.order_date, orders.placed_at]
  - name: retail_sales
    base_object: orders
    joins: [{relationship: orders_to_customers, type: inner, filter: "customers.segment = 'retail'"}]
    measures: [revenue]
    dimensions: [orders.order_id]
  - name: buying
    base_object: customers
    joins: [{relationship: orders_to_customers, type: inner}]
    measures: [revenue, customer_count]
  - name: stock
    base_object: stock
    measures: [closing_stock]
    dimensions: [stock.warehouse]
    time_dimensions: [stock.snapshot_date]
