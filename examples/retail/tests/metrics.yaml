- name: orders and their lines do not multiply each other
  query: {metrics: [revenue, order_count, units]}
  columns: [revenue, order_count, units]
  rows:
    - [6233.44, 48, 219]
- name: revenue by segment keeps the orders of unknown customers
  query: {metrics: [revenue], group_by: [customers.segment]}
  columns: [segment, revenue]
  rows:
    - [Retail, 491]
    - [retail, 2600.47]
    - [wholesale, 1891.99]
    - [null, 1249.98]
