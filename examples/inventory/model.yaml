version: 0.2.0.dev0
name: inventory
description: Stock, sales and purchasing of a small chain of stores. 一家连锁商店的库存、销售和采购
datasets:
  - name: stores
    description: One row for each store or warehouse. 门店和仓库
    ai_context: {synonyms: [shop, branch, location, 门店, 仓库]}
    source: stores
    primary_key: [store_id]
    fields:
      - {name: store_id, expression: store_id, datatype: Integer}
      - {name: store_name, expression: name, datatype: String, ai_context: {synonyms: [shop, branch, 门店, 店名]}}
      - {name: region, expression: region, datatype: String, description: The sales region, ai_context: {synonyms: [area, territory, 大区, 区域]}}
      - {name: city, expression: city, datatype: String, ai_context: {synonyms: [town, 城市]}}
      - {name: store_kind, expression: kind, datatype: String, description: 'store, warehouse or test', ai_context: {synonyms: [store type, 门店类型]}}

  - name: suppliers
    description: The companies that products are bought from. 供应商
    source: suppliers
    primary_key: [supplier_id]
    fields:
      - {name: supplier_id, expression: supplier_id, datatype: Integer}
      - {name: supplier_name, expression: name, datatype: String, ai_context: {synonyms: [vendor, 供应商, 供货商]}}
      - {name: country, expression: country, datatype: String, description: Where the supplier ships from, ai_context: {synonyms: [origin, 国家, 产地]}}

  - name: products
    description: One row for each article. 商品
    source: products
    primary_key: [product_id]
    fields:
      - {name: product_id, expression: product_id, datatype: Integer}
      - {name: supplier_id, expression: supplier_id, datatype: Integer}
      - {name: product_name, expression: name, datatype: String, ai_context: {synonyms: [item, article, SKU, 商品, 产品]}}
      - {name: category, expression: category, datatype: String, description: The kind of product, ai_context: {synonyms: [product line, 品类, 类别]}}
      - {name: unit_cost, expression: unit_cost, datatype: Decimal, description: What one unit costs to buy, ai_context: {synonyms: [purchase price, 进价, 单位成本]}}

  - name: stock
    description: Units on hand for each store and product, counted on the 15th and the last day of a month. 库存快照
    source: stock
    primary_key: [store_id, product_id, snapshot_date]
    fields:
      - {name: store_id, expression: store_id, datatype: Integer}
      - {name: product_id, expression: product_id, datatype: Integer}
      - {name: snapshot_date, expression: snapshot_date, datatype: Date, description: The day of the count, ai_context: {synonyms: [stocktake date, 盘点日期, 快照日期]}}
      - {name: on_hand, expression: on_hand, datatype: Integer}

  - name: sale_lines
    description: One row for each product on a receipt. 销售明细
    source: sale_lines
    primary_key: [line_id]
    fields:
      - {name: line_id, expression: line_id, datatype: Integer}
      - {name: receipt_id, expression: receipt_id, datatype: Integer}
      - {name: store_id, expression: store_id, datatype: Integer}
      - {name: product_id, expression: product_id, datatype: Integer}
      - {name: sold_on, expression: sold_on, datatype: Date, description: The day of the sale, ai_context: {synonyms: [sale date, 销售日期]}}
      - {name: channel, expression: channel, datatype: String, description: in_store or online, ai_context: {synonyms: [渠道, 线上, 线下]}}
      - {name: status, expression: status, datatype: String, description: paid or void}
      - {name: quantity, expression: quantity, datatype: Integer}
      - {name: amount, expression: amount, datatype: Decimal, description: 'What was paid for the line, in CNY'}

  - name: purchases
    description: One row for each order placed with a supplier. 采购单
    source: purchases
    primary_key: [purchase_id]
    custom_extensions: [{vendor_name: DOSI, data: '{"time_dimension": "ordered_on"}'}]
    fields:
      - {name: purchase_id, expression: purchase_id, datatype: Integer}
      - {name: store_id, expression: store_id, datatype: Integer}
      - {name: product_id, expression: product_id, datatype: Integer}
      - {name: ordered_on, expression: ordered_on, datatype: Date, description: The day the order was placed, ai_context: {synonyms: [order date, 下单日期]}}
      - {name: received_on, expression: received_on, datatype: Date, description: 'The day it arrived, or NULL', ai_context: {synonyms: [delivery date, 到货日期]}}
      - {name: quantity, expression: quantity, datatype: Integer}

relationships:
  - {name: product_supplier, from: products, to: suppliers, from_columns: [supplier_id], to_columns: [supplier_id]}
  - {name: stock_store, from: stock, to: stores, from_columns: [store_id], to_columns: [store_id]}
  - {name: stock_product, from: stock, to: products, from_columns: [product_id], to_columns: [product_id]}
  - {name: sale_store, from: sale_lines, to: stores, from_columns: [store_id], to_columns: [store_id]}
  - {name: sale_product, from: sale_lines, to: products, from_columns: [product_id], to_columns: [product_id]}
  - {name: purchase_store, from: purchases, to: stores, from_columns: [store_id], to_columns: [store_id]}
  - {name: purchase_product, from: purchases, to: products, from_columns: [product_id], to_columns: [product_id]}

metrics:
  - name: stock_quantity
    expression: CLOSING(SUM(stock.on_hand))
    description: Units on hand at the last count of the period
    ai_context: {synonyms: [inventory level, 库存数量, 库存量]}
  - name: stock_value
    expression: CLOSING(SUM(stock.on_hand * products.unit_cost))
    description: What the stock at the last count is worth, at cost
    ai_context: {synonyms: [inventory value, 库存金额, 库存价值]}
  - name: opening_stock
    expression: OPENING(SUM(stock.on_hand))
    description: Units on hand at the first count of the period
    ai_context: {synonyms: [beginning inventory, 期初库存]}
  - name: stockouts
    expression: CLOSING(COUNT(stock.*) FILTER (WHERE stock.on_hand = 0))
    description: Pairs of a store and a product that were out of stock at the last count
    ai_context: {synonyms: [sold out, 缺货, 断货]}

  - name: sales_amount
    expression: SUM(sale_lines.amount)
    description: Money taken for sales, in CNY
    ai_context: {synonyms: [revenue, turnover, 销售额, 营业额]}
  - {name: units_sold, expression: SUM(sale_lines.quantity), ai_context: {synonyms: [sales volume, 销量, 销售数量]}}
  - {name: receipt_count, expression: COUNT(DISTINCT sale_lines.receipt_id), description: The number of checkouts, ai_context: {synonyms: [transactions, 订单数, 单量]}}
  - {name: basket_value, expression: sales_amount / receipt_count, description: The average amount of a receipt, ai_context: {synonyms: [average order value, 客单价]}}
  - name: gross_profit
    expression: SUM(sale_lines.amount - sale_lines.quantity * products.unit_cost)
    description: Sales less the cost of the goods sold
    ai_context: {synonyms: [毛利]}
  - {name: gross_margin, expression: gross_profit / sales_amount, description: Gross profit as a share of sales, ai_context: {synonyms: [毛利率]}}

  - {name: purchase_amount, expression: SUM(purchases.quantity * products.unit_cost), description: Money spent on buying goods, ai_context: {synonyms: [procurement spend, 采购金额, 进货金额]}}
  - name: open_purchases
    expression: COUNT(purchases.*) FILTER (WHERE purchases.received_on IS NULL)
    description: Orders that have not arrived yet
    ai_context: {synonyms: [outstanding orders, in transit, 在途, 未到货]}
  - name: lead_time
    expression: AVG(DATEDIFF(day, purchases.ordered_on, purchases.received_on))
    description: The average number of days from order to delivery
    ai_context: {synonyms: [交货周期, 到货天数]}
