name: structure
datasets:
  - name: orders
    source: orders
    primary_key: [id]
    colour: blue # warning unknown_key at `colour`
    fields:
      - {name: id, expression: id}
      - {name: ID, expression: other} # error duplicate_name at `ID`
      - {name: amount, expression: a, expression: b} # error duplicate_key at `expression: b`
      - {name: kind, expression: kind, datatype: Text} # error invalid_model at `Text`
      - {name: bare} # error invalid_model at `{`
      - {name: shop, expression: shop, datatype: String}
  - name: shops
    source: shops
    primary_key: [id]
    fields: [{name: id, expression: id, datatype: Integer}]
  - {name: typo, source: t, primary_keys: [id]} # error unknown_key at `primary_keys`
  - {name: odd, source: "a b; c"} # error invalid_model at `"a b`
relationships:
  - {name: lost, from: orders, to: shop, from_columns: [a], to_columns: [b]} # error unknown_dataset at `shop`
  - {name: uneven, from: orders, to: shops, from_columns: [a, b], to_columns: [id]} # error invalid_model at `id]`
  - {name: by_city, from: orders, to: shops, from_columns: [a], to_columns: [city]} # warning relationship_target_not_unique at `city]`
  - {name: mixed, from: orders, to: shops, from_columns: [shop], to_columns: [id]} # error type_mismatch at `mixed`
metrics:
  - {name: filtered, expression: COUNT(orders.*), filter: "a > 1"} # error unknown_key at `filter:`
  - name: foreign
    expression: COUNT(orders.*)
    custom_extensions:
      - {vendor_name: OTHER, data: '{"owner": "finance", "filterable": true}'}
      - {vendor_name: OTHER, data: '{"agg": {"nonAdditiveDimension": {"name": "day"}}}'} # error unsupported_extension at `'{`
      - {vendor_name: DATUS, data: '{"requires": ["telepathy"]}'} # error unsupported_extension at `'{`
      - {vendor_name: DATUS, data: '{"windw": {}}'} # error unknown_key at `'{`
      - {vendor_name: DOSI, data: '{"dataset": '} # error invalid_extension at `'{`
      - {vendor_name: DOSI, data: '{"window": {"type": "rolling", "function": "avg"}}'} # error invalid_extension at `'{`
