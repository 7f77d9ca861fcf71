version: 0.2.0.dev0
name: tpch
description: The TPC-H schema, with the metrics that its 22 queries ask for
datasets:
  - name: region
    source: region
    primary_key: [r_regionkey]
    fields:
      - {name: r_regionkey, expression: r_regionkey, datatype: Integer}
      - {name: r_name, expression: r_name, datatype: String}
  - name: nation
    source: nation
    primary_key: [n_nationkey]
    fields:
      - {name: n_nationkey, expression: n_nationkey, datatype: Integer}
      - {name: n_name, expression: n_name, datatype: String}
      - {name: n_regionkey, expression: n_regionkey, datatype: Integer}
  - name: part
    source: part
    primary_key: [p_partkey]
    fields:
      - {name: p_partkey, expression: p_partkey, datatype: Integer}
      - {name: p_name, expression: p_name, datatype: String}
      - {name: p_mfgr, expression: p_mfgr, datatype: String}
      - {name: p_brand, expression: p_brand, datatype: String}
      - {name: p_type, expression: p_type, datatype: String}
      - {name: p_size, expression: p_size, datatype: Integer}
      - {name: p_container, expression: p_container, datatype: String}
      - {name: p_retailprice, expression: p_retailprice, datatype: Decimal}
      - name: usual_quantity
        expression: FIXED(avg_qty, part.p_partkey)
        datatype: Float
        description: The average quantity of a line item for this part
      - name: best_european_cost
        expression: FIXED(min_supply_cost FILTER (WHERE supplier_nation.nation_region.r_name = 'EUROPE'), part.p_partkey)
        datatype: Decimal
  - name: supplier
    source: supplier
    primary_key: [s_suppkey]
    fields:
      - {name: s_suppkey, expression: s_suppkey, datatype: Integer}
      - {name: s_name, expression: s_name, datatype: String}
      - {name: s_address, expression: s_address, datatype: String}
      - {name: s_nationkey, expression: s_nationkey, datatype: Integer}
      - {name: s_phone, expression: s_phone, datatype: String}
      - {name: s_acctbal, expression: s_acctbal, datatype: Decimal}
      - {name: s_comment, expression: s_comment, datatype: String}
  - name: partsupp
    source: partsupp
    primary_key: [ps_partkey, ps_suppkey]
    fields:
      - {name: ps_partkey, expression: ps_partkey, datatype: Integer}
      - {name: ps_suppkey, expression: ps_suppkey, datatype: Integer}
      - {name: ps_availqty, expression: ps_availqty, datatype: Integer}
      - {name: ps_supplycost, expression: ps_supplycost, datatype: Decimal}
  - name: customer
    source: customer
    primary_key: [c_custkey]
    fields:
      - {name: c_custkey, expression: c_custkey, datatype: Integer}
      - {name: c_name, expression: c_name, datatype: String}
      - {name: c_address, expression: c_address, datatype: String}
      - {name: c_nationkey, expression: c_nationkey, datatype: Integer}
      - {name: c_phone, expression: c_phone, datatype: String}
      - {name: c_acctbal, expression: c_acctbal, datatype: Decimal}
      - {name: c_mktsegment, expression: c_mktsegment, datatype: String}
      - {name: c_comment, expression: c_comment, datatype: String}
      - name: cntrycode
        expression: SUBSTRING(c_phone, 1, 2)
        datatype: String
      - name: in_campaign
        expression: cntrycode IN ('13', '31', '23', '29', '30', '18', '17')
        datatype: Boolean
      - name: lifetime_orders
        expression: COALESCE(FIXED(order_count, customer.c_custkey), 0)
        datatype: Integer
      - name: c_count
        expression: COALESCE(FIXED(order_count FILTER (WHERE orders.o_comment NOT LIKE '%special%requests%'), customer.c_custkey), 0)
        datatype: Integer
        description: The customer's orders, other than special requests
      - name: usual_balance
        expression: FIXED(avg_acctbal FILTER (WHERE customer.c_acctbal > 0 AND customer.in_campaign))
        datatype: Float
        description: The average positive balance in the campaign's countries
  - name: orders
    source: orders
    primary_key: [o_orderkey]
    fields:
      - {name: o_orderkey, expression: o_orderkey, datatype: Integer}
      - {name: o_custkey, expression: o_custkey, datatype: Integer}
      - {name: o_orderstatus, expression: o_orderstatus, datatype: String}
      - {name: o_totalprice, expression: o_totalprice, datatype: Decimal}
      - {name: o_orderdate, expression: o_orderdate, datatype: Date}
      - {name: o_orderpriority, expression: o_orderpriority, datatype: String}
      - {name: o_shippriority, expression: o_shippriority, datatype: Integer}
      - {name: o_comment, expression: o_comment, datatype: String}
      - name: o_year
        expression: YEAR(o_orderdate)
        datatype: Integer
      - name: one_of_several_was_late
        expression: >-
          FIXED(IF(first_supplier < last_supplier AND first_supplier FILTER (WHERE lineitem.is_late) = last_supplier FILTER (WHERE lineitem.is_late), 1, 0), orders.o_orderkey) = 1
        datatype: Boolean
        description: The order has several suppliers, and exactly one of them delivered late
  - name: lineitem
    source: lineitem
    primary_key: [l_orderkey, l_linenumber]
    custom_extensions: [{vendor_name: DOSI, data: '{"time_dimension": "l_shipdate"}'}]
    fields:
      - {name: l_orderkey, expression: l_orderkey, datatype: Integer}
      - {name: l_linenumber, expression: l_linenumber, datatype: Integer}
      - {name: l_partkey, expression: l_partkey, datatype: Integer}
      - {name: l_suppkey, expression: l_suppkey, datatype: Integer}
      - {name: l_quantity, expression: l_quantity, datatype: Decimal}
      - {name: l_extendedprice, expression: l_extendedprice, datatype: Decimal}
      - {name: l_discount, expression: l_discount, datatype: Decimal}
      - {name: l_tax, expression: l_tax, datatype: Decimal}
      - {name: l_returnflag, expression: l_returnflag, datatype: String}
      - {name: l_linestatus, expression: l_linestatus, datatype: String}
      - {name: l_shipdate, expression: l_shipdate, datatype: Date}
      - {name: l_commitdate, expression: l_commitdate, datatype: Date}
      - {name: l_receiptdate, expression: l_receiptdate, datatype: Date}
      - {name: l_shipinstruct, expression: l_shipinstruct, datatype: String}
      - {name: l_shipmode, expression: l_shipmode, datatype: String}
      - name: l_year
        expression: YEAR(l_shipdate)
        datatype: Integer
      - name: net_price
        expression: l_extendedprice * (1 - l_discount)
        datatype: Decimal
      - name: is_late
        expression: l_receiptdate > l_commitdate
        datatype: Boolean
      - name: shipped_in_1994
        expression: FIXED(sum_qty FILTER (WHERE lineitem.l_shipdate >= '1994-01-01' AND lineitem.l_shipdate < '1995-01-01'), lineitem.l_partkey, lineitem.l_suppkey)
        datatype: Decimal
        description: How much of this part this supplier shipped in 1994
# The data has no orphans, so inner joins lose nothing, and leave a warehouse free to reorder them.
relationships:
  - {name: lineitem_order, from: lineitem, to: orders, from_columns: [l_orderkey], to_columns: [o_orderkey], custom_extensions: &inner [{vendor_name: DOSI, data: '{"join_type": "inner"}'}]}
  - {name: lineitem_part, from: lineitem, to: part, from_columns: [l_partkey], to_columns: [p_partkey], custom_extensions: *inner}
  - {name: lineitem_supplier, from: lineitem, to: supplier, from_columns: [l_suppkey], to_columns: [s_suppkey], custom_extensions: *inner}
  # Followed only where named, or a line item would have two paths to its part and to its supplier.
  - name: lineitem_supply
    from: lineitem
    to: partsupp
    from_columns: [l_partkey, l_suppkey]
    to_columns: [ps_partkey, ps_suppkey]
    custom_extensions: [{vendor_name: DOSI, data: '{"role_only": true, "join_type": "inner"}'}]
  - {name: supply_part, from: partsupp, to: part, from_columns: [ps_partkey], to_columns: [p_partkey], custom_extensions: *inner}
  - {name: supply_supplier, from: partsupp, to: supplier, from_columns: [ps_suppkey], to_columns: [s_suppkey], custom_extensions: *inner}
  - {name: order_customer, from: orders, to: customer, from_columns: [o_custkey], to_columns: [c_custkey], custom_extensions: *inner}
  # A line item has two nations, so a query names one: customer_nation.n_name or supplier_nation.n_name.
  - {name: customer_nation, from: customer, to: nation, from_columns: [c_nationkey], to_columns: [n_nationkey], custom_extensions: *inner}
  - {name: supplier_nation, from: supplier, to: nation, from_columns: [s_nationkey], to_columns: [n_nationkey], custom_extensions: *inner}
  - {name: nation_region, from: nation, to: region, from_columns: [n_regionkey], to_columns: [r_regionkey], custom_extensions: *inner}
metrics:
  - {name: revenue, expression: SUM(lineitem.net_price), description: 'Price after discount, before tax'}
  - {name: sum_base_price, expression: SUM(lineitem.l_extendedprice)}
  - {name: sum_charge, expression: SUM(lineitem.net_price * (1 + lineitem.l_tax))}
  - {name: discounts, expression: SUM(lineitem.l_extendedprice * lineitem.l_discount)}
  - {name: sum_profit, expression: SUM(lineitem.net_price - lineitem_supply.ps_supplycost * lineitem.l_quantity)}
  - {name: sum_qty, expression: SUM(lineitem.l_quantity)}
  - {name: avg_qty, expression: AVG(lineitem.l_quantity)}
  - {name: avg_price, expression: AVG(lineitem.l_extendedprice)}
  - {name: avg_disc, expression: AVG(lineitem.l_discount)}
  - {name: line_count, expression: COUNT(lineitem.*)}
  - {name: first_supplier, expression: MIN(lineitem.l_suppkey)}
  - {name: last_supplier, expression: MAX(lineitem.l_suppkey)}
  - {name: order_count, expression: COUNT(orders.*)}
  - {name: customer_count, expression: COUNT(customer.*)}
  - {name: totacctbal, expression: SUM(customer.c_acctbal)}
  - {name: avg_acctbal, expression: AVG(customer.c_acctbal)}
  - {name: stock_value, expression: SUM(partsupp.ps_supplycost * partsupp.ps_availqty)}
  - {name: min_supply_cost, expression: MIN(partsupp.ps_supplycost)}
  - {name: supplier_cnt, expression: COUNT(DISTINCT partsupp.ps_suppkey)}
