# Awkward names and values, and the kinds of relationship that the examples lack.
name: edges
datasets:
  - name: user
    source: user
    primary_key: [id]
    fields:
      - {name: id, expression: id}
      - {name: select, expression: '"select"'}
      - {name: Mixed Case, expression: '"Mixed Case"'}
      - {name: kind, expression: "'person'"}
      - name: initial
        expression:
          dialects:
            - {dialect: ANSI_SQL, expression: 'LEFT("select", 1)'}
            - {dialect: DUCKDB, expression: '"select"[1:1]'}
            - {dialect: POSTGRES, expression: 'SUBSTRING("select" FOR 1)'}
            - {dialect: MYSQL, expression: "MID(`select`, 1, 1)"}
            - {dialect: CLICKHOUSE, expression: "leftUTF8(`select`, 1)"}
  - name: teams
    source: teams
    primary_key: [team_id]
    fields:
      - {name: title, expression: title}
  - name: events
    source: m0
    primary_key: [id]
    custom_extensions: [{vendor_name: DOSI, data: '{"time_dimension": "day_key"}'}]
    fields:
      - {name: id, expression: id}
      - {name: city, expression: city}
      - {name: day_key, expression: day_key, datatype: Integer, custom_extensions: [{vendor_name: DOSI, data: '{"time": {"format": "%Y%m%d"}}'}]}
      - {name: day_text, expression: day_text, datatype: String, custom_extensions: [{vendor_name: DOSI, data: '{"time": {"format": "%d/%m/%Y"}}'}]}
      - {name: seen, expression: seen, datatype: DateTimeTz}
      - {name: big, expression: big}
      - {name: exact, expression: exact}
  - name: targets
    source: targets
    custom_extensions: [{vendor_name: SEMANTIDO, data: '{"sql_filters": ["goal > 5 -- small goals are drafts"]}'}]
    fields:
      - {name: city, expression: city}
      - {name: goal, expression: goal}
relationships:
  - {name: by_user, from: events, to: user, from_columns: [user_id], to_columns: [id]}
  - name: in_team
    from: user
    to: teams
    from_columns: [team_id]
    to_columns: [team_id]
    custom_extensions: [{vendor_name: DOSI, data: '{"join_type": "inner"}'}]
  - name: by_code
    from: events
    to: user
    from_columns: [code]
    to_columns: [Mixed Case]
    custom_extensions: [{vendor_name: DOSI, data: '{"role_only": true}'}]
  - name: same_city
    from: events
    to: targets
    from_columns: [city]
    to_columns: [city]
    custom_extensions: [{vendor_name: DOSI, data: '{"cardinality": "many_to_many"}'}]
metrics:
  - {name: users, expression: COUNT(user.*)}
  - {name: id, expression: SUM(user.id)}
  - {name: spellings, expression: 'COUNT(DISTINCT user."Mixed Case")'}
  - {name: events, expression: COUNT(events.*)}
  - {name: event_ids, expression: SUM(events.id)}
  - {name: red_events, expression: "events FILTER (WHERE teams.title = 'red')"}
  - {name: big_total, expression: SUM(events.big)}
  - {name: exact_total, expression: SUM(events.exact)}
  - {name: goal, expression: SUM(targets.goal)}
  - {name: any_late, expression: BOOL_OR(events.id > 2)}
  - {name: 这是一个非常长的指标名称它超过了六十三个字节的限制第一, expression: MIN(user.id)}
  - {name: 这是一个非常长的指标名称它超过了六十三个字节的限制第二, expression: MAX(user.id)}
