name: expressions
datasets:
  - name: orders
    source: orders
    fields:
      - {name: amount, expression: amount, datatype: Decimal}
      - {name: 状态, expression: status, datatype: String}
      - {name: name, expression: name}
      - {name: day, expression: day, datatype: Date}
      - {name: a, expression: b + 1}
      - {name: b, expression: 1 + a + 2} # error circular_reference at `a + 2`
      - {name: hashed, expression: "1 + MD5(name)"} # warning function_not_portable at `MD5`
      - {name: quoted, expression: 'name || ''x'' || || name'} # error syntax_error at `|| name'`
      - {name: late, expression: "day > 'soon'"} # error type_mismatch at `'soon'`
      - {name: within, expression: "name IN 'abc'"} # error invalid_expression at `'abc'`
      - {name: area, expression: shops.area} # warning undeclared_column at `shops.area`
      - {name: total, expression: SUM(amount)} # error invalid_expression at `SUM`
      - {name: wrong, expression: "LENGTH(name)", datatype: Date} # error type_mismatch at `"LENGTH`
      - {name: matches, expression: {dialects: [{dialect: SNOWFLAKE, expression: "REGEXP_LIKE(name, 'a')"}]}} # error no_usable_expression at `REGEXP`
  - name: shops
    source: shops
    fields:
      - {name: name, expression: name}
      - {name: size, expression: size}
      - {name: first, expression: orders.amount} # error invalid_expression at `orders.`
  - {name: alone, source: alone, fields: [{name: x, expression: x}]}
relationships:
  - {name: in_shop, from: orders, to: shops, from_columns: [shop_id], to_columns: [id]}
metrics:
  - {name: fine, expression: SUM(amount * size) / COUNT(orders.*)}
  - {name: 文本, expression: SUM(状态)} # error type_mismatch at `状态`
  - {name: both, expression: "SUM(ordrs.amount) + nope"} # error unknown_field at `ordrs` error unknown_metric at `nope`
  - {name: tax, expression: SUM(orders.vat)} # warning undeclared_column at `orders.vat`
  - {name: names, expression: COUNT(name)} # error ambiguous_dimension at `name)`
  - {name: rows, expression: COUNT(*)} # error count_star_needs_dataset at `COUNT`
  - {name: nested, expression: AVG(SUM(amount))} # error nested_aggregate at `SUM`
  - {name: of_metric, expression: AVG(fine)} # error nested_aggregate at `fine`
  - {name: loose, expression: SUM(amount) + orders.amount} # error unaggregated_field at `orders.amount`
  - {name: apart, expression: 1 + SUM(amount * x)} # error no_join_path at `SUM`
  - {name: itself, expression: 2 * itself + 1} # error circular_reference at `itself +`
  - {name: shifted, expression: "PRIOR(fine, 1, 'moon')"} # error invalid_expression at `'moon'`
  - name: long
    expression: |
      SUM(amount)
        + ROUND(1, 2, 3) -- error invalid_expression at `ROUND`
