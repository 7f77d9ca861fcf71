model: ../../../examples/retail/model.yaml
access:
  mode: file
  principals:
    - {name: retail, roles: [by_segment], attributes: {segments: [retail]}}
    - {name: quoted, roles: [by_segment], attributes: {segments: ["retail') OR ('a' = 'a", 'back\']}}
    - {name: nobody, roles: [by_segment], attributes: {segments: []}}
    - {name: unset, roles: [by_segment]}
    - {name: west, roles: [by_region], attributes: {region: west}}
    - {name: capped, roles: [up_to], attributes: {cap: 2.6}}
    - {name: gold, roles: [by_tier]}
    - {name: both, roles: [by_segment, large_orders], attributes: {segments: [retail], floor: 200}}
  roles:
    by_segment:
      detail: true
      rows: {customers: "customers.segment IN (@segments)", regions: "TRUE", products: "TRUE", stock: "TRUE", tier_history: "TRUE"}
      hide: [fx_rates, customers.signup_date]
    by_region:
      rows: {regions: "name = @region"}
      hide: [fx_rates, products, stock, tier_history]
    up_to:
      rows: {customers: "customer_id <= @cap"}
      allow: [customer_count]
    by_tier:
      rows: {tier_history: "tier = 'gold'"}
      allow: [revenue, orders.status]
    large_orders:
      detail: true
      rows: {orders: "amount >= CAST(@floor AS INTEGER)"}
      allow: [revenue, orders.order_id, orders.status]
