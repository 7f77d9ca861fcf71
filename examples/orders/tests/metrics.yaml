- name: revenue by status
  query: {metrics: [revenue, order_count], group_by: [status]}
  rows:
    - [cancelled, 100, 2]
    - [completed, 350, 4]
- name: a product's cost counts once, however often it was ordered
  query: {metrics: [total_margin]}
  rows: [[360]]
- name: months come in order
  query: {metrics: [revenue], group_by: ["order_date:month"], order_by: [order_date__month]}
  rows:
    - [2024-01-01, 150]
    - [2024-02-01, 230]
    - [2024-03-01, 70]
- name: a misspelt metric is refused
  query: {metrics: [revenu]}
  error: unknown_metric
