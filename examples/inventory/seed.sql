-- Made-up data for the first half of 2024. Arithmetic stands in for chance, so every run is the same.
CREATE TABLE stores (store_id INTEGER, name VARCHAR, region VARCHAR, city VARCHAR, kind VARCHAR);
INSERT INTO stores VALUES
  (1, '南京路店', '华东', '上海', 'store'),
  (2, '西湖店', '华东', '杭州', 'store'),
  (3, '朝阳店', '华北', '北京', 'store'),
  (4, 'North Depot', '华北', '天津', 'warehouse'),
  (5, 'Till Test', NULL, NULL, 'test');

CREATE TABLE suppliers (supplier_id INTEGER, name VARCHAR, country VARCHAR);
INSERT INTO suppliers VALUES (1, '青山茶业', 'China'), (2, 'Highland Beans', 'Vietnam'), (3, 'Kiln Works', 'China');

CREATE TABLE products (product_id INTEGER, supplier_id INTEGER, name VARCHAR, category VARCHAR, unit_cost DECIMAL(10, 2));
INSERT INTO products VALUES
  (1, 1, '龙井 100g', 'tea', 42), (2, 1, '普洱 200g', 'tea', 65.5), (3, 2, 'Robusta 250g', 'coffee', 18),
  (4, 2, 'Arabica 250g', 'coffee', 31), (5, 3, 'Teapot', 'tableware', 54), (6, NULL, 'Gift box', 'packaging', 3.2);

CREATE TABLE stock AS
SELECT store_id, product_id, snapshot_date, ((store_id * 7 + product_id * 11 + dayofyear(snapshot_date)) % 13 * 5)::INTEGER AS on_hand
FROM stores, products, (
  SELECT unnest([month::DATE + 14, last_day(month)]) AS snapshot_date FROM range(DATE '2024-01-01', DATE '2024-07-01', INTERVAL 1 MONTH) AS months(month)
);

CREATE TABLE sale_lines AS
SELECT n::INTEGER AS line_id, receipt::INTEGER AS receipt_id, [1, 2, 3, 1, 3, 2, 1, 5][1 + receipt % 8] AS store_id, product_id,
  DATE '2024-01-01' + (receipt * 182 // 801)::INTEGER AS sold_on, IF(receipt % 3 = 0, 'online', 'in_store') AS channel,
  IF(receipt % 23 = 0, 'void', 'paid') AS status, (1 + n % 4)::INTEGER AS quantity, ((1 + n % 4) * unit_cost * 1.5)::DECIMAL(10, 2) AS amount
FROM (SELECT n, (n + 1) // 2 AS receipt FROM range(1, 1601) AS lines(n))
JOIN products ON product_id = 1 + n * n % 7 % 6 + (n % 5 = 0)::INTEGER;

CREATE TABLE purchases AS
SELECT n::INTEGER AS purchase_id, (1 + n % 4)::INTEGER AS store_id, (1 + n % 5)::INTEGER AS product_id, DATE '2024-01-01' + (n * 3)::INTEGER AS ordered_on,
  IF(n < 56, DATE '2024-01-01' + (n * 3 + 4 + n % 9)::INTEGER, NULL) AS received_on, (20 + n % 7 * 10)::INTEGER AS quantity
FROM range(1, 61) AS orders(n);
