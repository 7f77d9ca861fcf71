- name: the sales cube leaves out unpaid lines and test stores
  cube: {cube: sales, measures: [sales_amount, units_sold]}
  columns: [sales_amount, units_sold]
  rows:
    - [206552.1, 3355]
- name: semantic SQL sees them all
  sql: SELECT MEASURE(sales_amount) AS sales_amount FROM sale_lines
  columns: [sales_amount]
  rows:
    - [246322.8]
