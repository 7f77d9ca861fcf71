-- awkward_text_comes_back_whole
SELECT
  "user".id AS id,
  "user"."select" AS "select"
FROM "user" AS "user"
ORDER BY id NULLS LAST, "select" NULLS LAST;

-- awkward_text_matches_itself
SELECT
  COUNT(*) AS users
FROM "user" AS "user"
WHERE "user"."select" IN ('it''s', 'back\', '\''; DROP TABLE x; --', '"`${x}` ? $1 {p} %s @v', 'two
lines	\n', '表情😀');

-- awkward_names_stay_names
SELECT
  "user".kind AS kind,
  COUNT(*) + 1 AS "a""b`c'd\ ?;--",
  COUNT(*) AS "order",
  COUNT(*) AS "1"
FROM (
  SELECT
    'person' AS kind
  FROM "user" AS "user"
) AS "user"
GROUP BY "user".kind
ORDER BY "1" DESC NULLS LAST, kind NULLS LAST;

-- long_names_stay_apart
SELECT
  teams.title AS title,
  MIN("user".id) AS "这是一个非常长的指标名称它超过了六十三个字节的限制第一",
  MAX("user".id) AS "这是一个非常长的指标名称它超过了六十三个字节的限制第二"
FROM "user" AS "user"
JOIN teams AS teams ON "user".team_id = teams.team_id
GROUP BY teams.title
ORDER BY "这是一个非常长的指标名称它超过了六十三个字节的限制第二" DESC NULLS LAST, title NULLS LAST;

-- case_accents_and_spaces_split_groups
WITH m1 AS (
  SELECT
    "user"."Mixed Case" AS "Mixed Case",
    COUNT(*) AS user_count
  FROM "user" AS "user"
  GROUP BY "user"."Mixed Case"
), m2 AS (
  SELECT
    "user"."Mixed Case" AS "Mixed Case",
    COUNT(*) AS events_count
  FROM m0 AS events
  LEFT JOIN "user" AS "user" ON events.user_id = "user".id
  GROUP BY "user"."Mixed Case"
)
SELECT
  t."Mixed Case" AS "Mixed Case",
  COALESCE(MAX(t.user_count), 0) AS users,
  COALESCE(MAX(t.events_count), 0) AS events
FROM (
  SELECT
    m1."Mixed Case" AS "Mixed Case",
    m1.user_count AS user_count,
    NULL AS events_count
  FROM m1
  UNION ALL
  SELECT m2."Mixed Case", NULL, m2.events_count
  FROM m2
) AS t
GROUP BY t."Mixed Case"
ORDER BY "Mixed Case" NULLS LAST;

-- case_accents_and_spaces_are_distinct
WITH m0 AS (
  SELECT
    COUNT(DISTINCT "user"."Mixed Case") AS "user_Mixed Case_count_distinct"
  FROM "user" AS "user"
), m1 AS (
  SELECT
    "user"."Mixed Case" AS "Mixed Case",
    "user".id AS id,
    SUM("user".id) AS user_id_sum
  FROM "user" AS "user"
  GROUP BY "user"."Mixed Case", "user".id
), m2 AS (
  SELECT
    MAX(m.value) AS value
  FROM (
    SELECT
      RANK() OVER (PARTITION BY m1."Mixed Case" ORDER BY m1.user_id_sum NULLS LAST) AS value
    FROM m1
  ) AS m
)
SELECT
  COALESCE(m0."user_Mixed Case_count_distinct", 0) AS spellings,
  m2.value AS among
FROM m0
CROSS JOIN m2;

-- a_join_on_text_is_exact_and_counts_once
SELECT
  t.kind AS kind,
  SUM(t.id) AS event_ids
FROM (
  SELECT
    "user".kind AS kind,
    events.id AS id
  FROM m0 AS events
  LEFT JOIN (
    SELECT
      "user"."Mixed Case" AS "Mixed Case",
      'person' AS kind
    FROM "user" AS "user"
  ) AS "user" ON events.code = "user"."Mixed Case"
  GROUP BY "user".kind, events.id
) AS t
GROUP BY t.kind
ORDER BY kind NULLS LAST;

-- a_metric_named_like_its_column
SELECT
  teams.title AS title,
  SUM("user".id) AS id
FROM "user" AS "user"
JOIN teams AS teams ON "user".team_id = teams.team_id
GROUP BY teams.title
HAVING SUM("user".id) > 3
ORDER BY title NULLS LAST;

-- each_warehouse_uses_its_own_variant
SELECT
  "user".initial AS initial,
  COUNT(*) AS events
FROM m0 AS events
LEFT JOIN (
  SELECT
    "user".id AS id,
    ("select"[1:1]) AS initial
  FROM "user" AS "user"
) AS "user" ON events.user_id = "user".id
GROUP BY "user".initial
ORDER BY initial NULLS LAST;

-- long_numbers_stay_exact
SELECT
  SUM(events.big) AS big_total,
  SUM(events.exact) AS exact_total
FROM m0 AS events;

-- a_table_is_not_hidden_by_a_shared_query
WITH m1 AS (
  SELECT
    COUNT(*) AS events_count,
    BOOL_OR(events.id > 2) AS events_bool_or
  FROM m0 AS events
), m2 AS (
  SELECT
    COUNT(*) AS user_count
  FROM "user" AS "user"
), m3 AS (
  SELECT
    SUM(targets.goal) AS targets_goal_sum
  FROM targets AS targets
  WHERE targets.goal > 5
)
SELECT
  m1.events_count AS events,
  m2.user_count AS users,
  m1.events_bool_or AS any_late,
  m3.targets_goal_sum AS goal
FROM m1
CROSS JOIN m2
CROSS JOIN m3;

-- three_facts_with_text_and_truth_values
WITH m1 AS (
  SELECT
    "user".id AS id,
    BOOL_OR(events.id > 2) AS events_bool_or,
    COUNT(*) FILTER (WHERE teams.title = 'red' AND teams.team_id IS NOT NULL) AS events_count
  FROM m0 AS events
  LEFT JOIN "user" AS "user" ON events.user_id = "user".id
  LEFT JOIN teams AS teams ON "user".team_id = teams.team_id
  GROUP BY "user".id
), m2 AS (
  SELECT
    "user".id AS id,
    COUNT(*) AS user_count
  FROM "user" AS "user"
  GROUP BY "user".id
), m3 AS (
  SELECT
    SUM(m2.user_count) AS user_count
  FROM m2
)
SELECT
  t.id AS id,
  t.events_bool_or AS any_late,
  COALESCE(t.user_count, 0) AS users,
  COALESCE(t.events_count, 0) AS red_events,
  COALESCE(m3.user_count, 0) AS total
FROM (
  SELECT
    MAX(t.events_bool_or) AS events_bool_or,
    MAX(t.events_count) AS events_count,
    MAX(t.user_count) AS user_count,
    t.id AS id
  FROM (
    SELECT
      m1.id AS id,
      m1.events_bool_or AS events_bool_or,
      m1.events_count AS events_count,
      NULL AS user_count
    FROM m1
    UNION ALL
    SELECT m2.id, NULL, NULL, m2.user_count
    FROM m2
  ) AS t
  GROUP BY t.id
) AS t
CROSS JOIN m3
ORDER BY id NULLS LAST;

-- an_inner_relationship_drops_orphans
SELECT
  teams.title AS title,
  COUNT(*) AS events
FROM m0 AS events
LEFT JOIN "user" AS "user" ON events.user_id = "user".id
JOIN teams AS teams ON "user".team_id = teams.team_id
GROUP BY teams.title
ORDER BY title NULLS LAST;

-- an_inner_relationship_in_a_filter_keeps_the_groups
SELECT
  events.city AS city,
  COUNT(*) AS events,
  COUNT(*) FILTER (WHERE teams.title = 'red' AND teams.team_id IS NOT NULL) AS red_events
FROM m0 AS events
LEFT JOIN "user" AS "user" ON events.user_id = "user".id
LEFT JOIN teams AS teams ON "user".team_id = teams.team_id
GROUP BY events.city
ORDER BY city NULLS LAST;

-- many_to_many_is_one_dimension
WITH m1 AS (
  SELECT
    events.city AS city,
    COUNT(*) AS events_count
  FROM m0 AS events
  WHERE events.city <> 'Pune'
  GROUP BY events.city
), m2 AS (
  SELECT
    targets.city AS city,
    SUM(targets.goal) AS targets_goal_sum
  FROM targets AS targets
  WHERE targets.goal > 5 AND targets.city <> 'Pune'
  GROUP BY targets.city
)
SELECT
  t.city AS city,
  COALESCE(MAX(t.events_count), 0) AS events,
  MAX(t.targets_goal_sum) AS goal
FROM (
  SELECT
    m1.city AS city,
    m1.events_count AS events_count,
    NULL AS targets_goal_sum
  FROM m1
  UNION ALL
  SELECT m2.city, NULL, m2.targets_goal_sum
  FROM m2
) AS t
GROUP BY t.city
ORDER BY city NULLS LAST;

-- a_date_stored_as_an_integer
WITH partials0 AS (
  SELECT
    CAST(DATE_TRUNC('month', CAST(SUBSTRING(CAST(events.day_key AS VARCHAR), 1, 4) || '-' || SUBSTRING(CAST(events.day_key AS VARCHAR), 5, 2) || '-' || SUBSTRING(CAST(events.day_key AS VARCHAR), 7, 2) AS DATE)) AS DATE) AS day_key__month,
    COUNT(*) AS events_count
  FROM m0 AS events
  WHERE events.day_key >= 20240101 AND events.day_key < 20240401
  GROUP BY CAST(DATE_TRUNC('month', CAST(SUBSTRING(CAST(events.day_key AS VARCHAR), 1, 4) || '-' || SUBSTRING(CAST(events.day_key AS VARCHAR), 5, 2) || '-' || SUBSTRING(CAST(events.day_key AS VARCHAR), 7, 2) AS DATE)) AS DATE)
), m1 AS (
  SELECT
    partials0.day_key__month AS metric_time__month,
    SUM(partials0.events_count) AS events_count
  FROM partials0
  WHERE partials0.day_key__month >= DATE '2024-02-01' AND partials0.day_key__month < DATE '2024-04-01'
  GROUP BY partials0.day_key__month
), buckets0 AS (
  SELECT
    CAST(m1.metric_time__month + -1 * INTERVAL '1' MONTH AS DATE) AS edge,
    m1.metric_time__month AS metric_time__month
  FROM m1
  GROUP BY m1.metric_time__month
), m2 AS (
  SELECT
    buckets0.metric_time__month AS metric_time__month,
    SUM(partials0.events_count) AS events_count
  FROM partials0
  JOIN buckets0 ON partials0.day_key__month = buckets0.edge
  GROUP BY buckets0.metric_time__month
)
SELECT
  t.metric_time__month AS metric_time__month,
  COALESCE(MAX(t.events_count), 0) AS events,
  COALESCE(MAX(t.events_count_2), 0) AS "before"
FROM (
  SELECT
    m1.metric_time__month AS metric_time__month,
    m1.events_count AS events_count,
    NULL AS events_count_2
  FROM m1
  UNION ALL
  SELECT m2.metric_time__month, NULL, m2.events_count
  FROM m2
) AS t
GROUP BY t.metric_time__month
ORDER BY metric_time__month NULLS LAST;

-- a_date_stored_as_text
SELECT
  CAST(DATE_TRUNC('week', CAST(SUBSTRING(events.day_text, 7, 4) || '-' || SUBSTRING(events.day_text, 4, 2) || '-' || SUBSTRING(events.day_text, 1, 2) AS DATE)) AS DATE) AS day_text__week,
  SUM(events.id) AS event_ids
FROM m0 AS events
WHERE CAST(SUBSTRING(events.day_text, 7, 4) || '-' || SUBSTRING(events.day_text, 4, 2) || '-' || SUBSTRING(events.day_text, 1, 2) AS DATE) < DATE '2024-03-01'
GROUP BY CAST(DATE_TRUNC('week', CAST(SUBSTRING(events.day_text, 7, 4) || '-' || SUBSTRING(events.day_text, 4, 2) || '-' || SUBSTRING(events.day_text, 1, 2) AS DATE)) AS DATE)
ORDER BY day_text__week NULLS LAST;

-- the_repeated_hour_is_two_buckets
WITH m1 AS (
  SELECT
    DATE_TRUNC('minute', CAST(MAKE_TIMESTAMP(EPOCH_US(events.seen)) AS TIMESTAMP)) AT TIME ZONE 'UTC' + -EXTRACT(MINUTE FROM events.seen AT TIME ZONE 'America/New_York') * INTERVAL '1' MINUTE AS seen__hour,
    COUNT(*) AS events_count
  FROM m0 AS events
  GROUP BY DATE_TRUNC('minute', CAST(MAKE_TIMESTAMP(EPOCH_US(events.seen)) AS TIMESTAMP)) AT TIME ZONE 'UTC' + -EXTRACT(MINUTE FROM events.seen AT TIME ZONE 'America/New_York') * INTERVAL '1' MINUTE
), buckets0 AS (
  SELECT
    bounds.first_bucket + bounds.n * INTERVAL '1' HOUR AS seen__hour
  FROM (
    SELECT
      series.n AS n,
      bounds.first_bucket AS first_bucket
    FROM (
      SELECT
        CAST(CAST(DATE_DIFF('second', DATE_TRUNC('hour', CAST(MAKE_TIMESTAMP(EPOCH_US(t.first_bucket)) AS TIMESTAMP)), DATE_TRUNC('hour', CAST(MAKE_TIMESTAMP(EPOCH_US(t.last_bucket)) AS TIMESTAMP))) AS DOUBLE) / 3600 AS BIGINT) AS last_n,
        t.first_bucket AS first_bucket
      FROM (
        SELECT
          MIN(t.seen__hour) AS first_bucket,
          MAX(t.seen__hour) AS last_bucket
        FROM (
          SELECT
            m1.seen__hour AS seen__hour
          FROM m1
          GROUP BY m1.seen__hour
        ) AS t
      ) AS t
      WHERE CAST(CAST(DATE_DIFF('second', DATE_TRUNC('hour', CAST(MAKE_TIMESTAMP(EPOCH_US(t.first_bucket)) AS TIMESTAMP)), DATE_TRUNC('hour', CAST(MAKE_TIMESTAMP(EPOCH_US(t.last_bucket)) AS TIMESTAMP))) AS DOUBLE) / 3600 AS BIGINT) >= 0
    ) AS bounds
    CROSS JOIN generate_series(0, bounds.last_n) AS series(n)
  ) AS bounds
)
SELECT
  t.seen__hour AS seen__hour,
  COALESCE(MAX(t.events_count), 0) AS events
FROM (
  SELECT
    m1.seen__hour AS seen__hour,
    m1.events_count AS events_count
  FROM m1
  UNION ALL
  SELECT buckets0.seen__hour, NULL
  FROM buckets0
) AS t
GROUP BY t.seen__hour
ORDER BY seen__hour NULLS LAST;

-- a_page_with_nulls_first
SELECT
  events.id AS id,
  events.big AS big
FROM m0 AS events
ORDER BY big NULLS FIRST, id NULLS LAST
OFFSET 1;

