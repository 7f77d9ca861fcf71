# The runner appends a field or a metric for each case that has one, so the fields come last.
name: samples
datasets:
  - name: samples
    source: samples
    primary_key: [id]
    fields:
      - {name: id, expression: id, datatype: Integer}
      - {name: i, expression: i, datatype: Integer}
      - {name: d, expression: d, datatype: Decimal}
      - {name: f, expression: f, datatype: Float}
      - {name: s, expression: s, datatype: String}
      - {name: b, expression: b, datatype: Boolean}
      - {name: dt, expression: dt, datatype: Date}
      - {name: ts, expression: ts, datatype: DateTime}
      - {name: tz, expression: tz, datatype: DateTimeTz}
      - {name: doc, expression: doc, datatype: String}
      - {name: iso, expression: iso, datatype: String}
