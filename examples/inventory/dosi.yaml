model: model.yaml
db: seed.sql
cubes:
  - name: inventory
    base_object: stock
    description: Stock at the end of a period. 期末库存
    joins:
      - {relationship: stock_store, type: inner, filter: "stores.store_kind <> 'test'"}
      - stock_product
      - product_supplier
    measures: [stock_quantity, stock_value, opening_stock, stockouts]
    dimensions: [stores.store_name, stores.region, stores.city, stores.store_kind, products.product_name, products.category, suppliers.supplier_name]
    time_dimensions: [stock.snapshot_date]

  - name: sales
    base_object: sale_lines
    description: Sales that were paid for. 已付款的销售
    filter: sale_lines.status = 'paid'
    joins:
      - {relationship: sale_store, type: inner, filter: "stores.store_kind <> 'test'"}
      - sale_product
    measures: [sales_amount, units_sold, receipt_count, basket_value, gross_profit, gross_margin]
    dimensions: [sale_lines.line_id, sale_lines.channel, stores.store_name, stores.region, stores.city, products.product_name, products.category]
    time_dimensions: [sale_lines.sold_on]

  - name: purchasing
    base_object: purchases
    description: Orders placed with suppliers. 采购
    joins: [purchase_store, purchase_product, product_supplier]
    measures: [purchase_amount, open_purchases, lead_time]
    dimensions: [stores.store_name, products.category, suppliers.supplier_name, suppliers.country]
    time_dimensions: [purchases.ordered_on, purchases.received_on]
