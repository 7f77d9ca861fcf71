- name: revenue by the customer's market segment
  query: {metrics: [revenue, order_count], group_by: [c_mktsegment]}
  columns: [c_mktsegment, revenue, order_count]
  rows:
    - [AUTOMOBILE, 406079266.3105, 2979]
    - [BUILDING, 510366684.3915, 3706]
    - [FURNITURE, 403765914.0345, 3007]
    - [HOUSEHOLD, 379315627.2801, 2772]
    - [MACHINERY, 345607450.0773, 2536]
