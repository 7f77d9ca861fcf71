project: models/edges
cases:
  - name: awkward_text_comes_back_whole
    query: {from: user, fields: [id, select], order_by: [id]}
    reference: SELECT id, "select" FROM "user"
  - name: awkward_text_matches_itself
    query:
      metrics: [users]
      where_sql: "user.\"select\" IN ('it''s', 'back\\', '\\''; DROP TABLE x; --', '\"`${x}` ? $1 {p} %s @v', 'two\nlines\t\\n', '表情😀')"
    reference: SELECT 6
  - name: awkward_names_stay_names
    query: {metrics: [{name: "a\"b`c'd\\ ?;--", expr: users + 1}, {name: order, expr: users}, {name: "1", expr: users}], group_by: [user.kind], order_by: ["-1"]}
    reference: SELECT 'person', 7, 6, 6
  - name: long_names_stay_apart
    query: {metrics: [这是一个非常长的指标名称它超过了六十三个字节的限制第一, 这是一个非常长的指标名称它超过了六十三个字节的限制第二], group_by: [teams.title], order_by: [-这是一个非常长的指标名称它超过了六十三个字节的限制第二]}
    ordered: true
    reference: SELECT title, MIN(id), MAX(id) FROM "user" JOIN teams USING (team_id) GROUP BY 1 ORDER BY 3 DESC
  - name: case_accents_and_spaces_split_groups
    query: {metrics: [users, events], group_by: [user.Mixed Case]}
    reference: VALUES ('a', 2, 2), ('A', 1, 0), ('á', 1, 0), ('a ', 1, 1), (NULL, 1, 1)
  - name: case_accents_and_spaces_are_distinct
    query: {metrics: [spellings, {name: among, expr: "MAX(INCLUDE(RANK() OVER (PARTITION BY user.\"Mixed Case\" ORDER BY id), user.\"Mixed Case\", user.id))"}]}
    reference: SELECT 4, 2
  - name: a_join_on_text_is_exact_and_counts_once
    query: {metrics: [event_ids], group_by: [by_code.kind]}
    reference: VALUES ('person', 3), (NULL, 7)
  - name: a_metric_named_like_its_column
    query: {metrics: [id], group_by: [teams.title], where_sql: MEASURE(id) > 3}
    reference: SELECT title, SUM(id) FROM "user" JOIN teams USING (team_id) GROUP BY 1 HAVING SUM(id) > 3
  - name: refuses_a_name_that_is_metric_and_field
    query: {metrics: [users], where_sql: goal > 3}
    error: invalid_filter
  - name: each_warehouse_uses_its_own_variant
    query: {metrics: [events], group_by: [user.initial]}
    reference: VALUES ('i', 2), ('"', 1), (NULL, 1)
  - name: long_numbers_stay_exact
    query: {metrics: [big_total, exact_total]}
    reference: SELECT 10000009007199254740994::DECIMAL(38,0), 123456789012345.300000000001
  - name: a_table_is_not_hidden_by_a_shared_query
    query: {metrics: [events, users, any_late, goal]}
    reference: SELECT 4, 6, TRUE, 17
  - name: three_facts_with_text_and_truth_values
    query: {metrics: [any_late, users, red_events, {name: total, expr: EXCLUDE(users)}], group_by: [user.id]}
    reference: >-
      SELECT k, (SELECT bool_or(e.id > 2) FROM m0 e LEFT JOIN "user" u ON u.id = user_id WHERE u.id IS NOT DISTINCT FROM k), (k IS NOT NULL)::INT,
      CASE k WHEN 1 THEN 2 ELSE 0 END, 6 FROM (SELECT id k FROM "user" UNION SELECT NULL)
  - name: an_inner_relationship_drops_orphans
    query: {metrics: [events], group_by: [teams.title]}
    reference: SELECT title, COUNT(*) FROM m0 JOIN "user" u ON u.id = user_id JOIN teams USING (team_id) GROUP BY 1
  - name: an_inner_relationship_in_a_filter_keeps_the_groups
    query: {metrics: [events, red_events], group_by: [events.city]}
    reference: VALUES ('Oslo', 2, 2), ('Lima', 1, 0), ('Pune', 1, 0)
  - name: many_to_many_is_one_dimension
    query: {metrics: [events, goal], group_by: [targets.city], where_sql: "events.city <> 'Pune'"}
    reference: VALUES ('Oslo', 2, 10), ('Lima', 1, NULL), ('Kyiv', 0, 7)
  - name: a_date_stored_as_an_integer
    query: {metrics: [events, {name: before, expr: "PRIOR(events, 1, 'month')"}], group_by: ["metric_time:month"], time_range: {start: "2024-02-01", end: "2024-04-01"}}
    reference: VALUES (DATE '2024-02-01', 2, 1), (DATE '2024-03-01', 1, 2)
  - name: a_date_stored_as_text
    query: {metrics: [event_ids], group_by: ["day_text:week"], time_range: {end: "2024-03-01"}}
    reference: VALUES (DATE '2024-01-29', 3), (DATE '2024-02-26', 3)
  - name: the_repeated_hour_is_two_buckets
    query: {metrics: [events], group_by: ["seen:hour"], timezone: America/New_York, fill_gaps: true}
    ordered: true
    reference: VALUES ('2024-11-03T01:00:00-04:00', 1), ('2024-11-03T01:00:00-05:00', 2), ('2024-11-03T02:00:00-05:00', 0), ('2024-11-03T03:00:00-05:00', 1)
  - name: a_page_with_nulls_first
    query: {from: events, fields: [id, big], order_by: [{key: big, nulls: first}], offset: 1}
    ordered: true
    reference: SELECT id, big FROM m0 ORDER BY big NULLS FIRST OFFSET 1
