-- i + 1 - -2 * i
SELECT samples.id AS id, samples.i + 1 - -2 * samples.i AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- -(-i)
SELECT samples.id AS id, -(-samples.i) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- d * 0.1 + 0.2
SELECT samples.id AS id, samples.d * 0.1 + 0.2 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- i / 2
SELECT samples.id AS id, CAST(samples.i AS DOUBLE PRECISION) / 2 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- d / 30000
SELECT samples.id AS id, CAST(samples.d AS DOUBLE PRECISION) / 30000 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- i / (i - 7)
SELECT samples.id AS id, CAST(samples.i AS DOUBLE PRECISION) / NULLIF(samples.i - 7, 0) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- i % 4
SELECT samples.id AS id, MOD(CAST(samples.i AS NUMERIC), CAST(4 AS NUMERIC)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- MOD(i, i - 7)
SELECT samples.id AS id, MOD(CAST(samples.i AS NUMERIC), CAST(NULLIF(samples.i - 7, 0) AS NUMERIC)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- s || '!' || i
SELECT samples.id AS id, samples.s || '!' || CAST(samples.i AS TEXT) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CONCAT('<', s, '>')
SELECT samples.id AS id, '<' || samples.s || '>' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- s = 'éa-b-c' OR s = 'Ea-b-c' OR s = 'Éa-b-c '
SELECT samples.id AS id, samples.s = 'éa-b-c' OR samples.s = 'Ea-b-c' OR samples.s = 'Éa-b-c ' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- s <> LOWER(s)
SELECT samples.id AS id, samples.s <> LOWER(samples.s) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- i < 0 AND i <= -7 AND NOT i > 0 AND i >= -7
SELECT samples.id AS id, samples.i < 0 AND samples.i <= -7 AND NOT (samples.i > 0) AND samples.i >= -7 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- d BETWEEN -1.25 AND 2
SELECT samples.id AS id, samples.d BETWEEN -1.25 AND 2 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- s IN ('ÉA-B-C', ' a\b% ')
SELECT samples.id AS id, samples.s IN ('ÉA-B-C', ' a\b% ') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- i NOT IN (7, 8)
SELECT samples.id AS id, NOT (samples.i IN (7, 8)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- s LIKE 'É_-%'
SELECT samples.id AS id, samples.s LIKE 'É_-%' ESCAPE '' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- s LIKE 'é%'
SELECT samples.id AS id, samples.s LIKE 'é%' ESCAPE '' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- s LIKE '%\b%'
SELECT samples.id AS id, samples.s LIKE '%\b%' ESCAPE '' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- s LIKE '%!% ' ESCAPE '!'
SELECT samples.id AS id, samples.s LIKE '%!% ' ESCAPE '!' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- s ILIKE 'éA%'
SELECT samples.id AS id, LOWER(samples.s) LIKE LOWER('éA%') ESCAPE '' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- (i IS NULL) = (d IS NOT NULL)
SELECT samples.id AS id, (samples.i IS NULL) = (samples.d IS NOT NULL) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- b IS TRUE
SELECT samples.id AS id, COALESCE(samples.b, FALSE) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- b IS NOT FALSE
SELECT samples.id AS id, NOT COALESCE(NOT samples.b, FALSE) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- i IS DISTINCT FROM 7
SELECT samples.id AS id, NOT (samples.i IS NOT DISTINCT FROM 7) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CASE i WHEN 7 THEN 'seven' WHEN -7 THEN 'minus' ELSE 'none' END
SELECT samples.id AS id, CASE WHEN samples.i = 7 THEN 'seven' WHEN samples.i = -7 THEN 'minus' ELSE 'none' END AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CAST(d AS INTEGER)
SELECT samples.id AS id, CAST(samples.d AS BIGINT) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CAST(i AS VARCHAR)
SELECT samples.id AS id, CAST(samples.i AS TEXT) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CAST(b AS VARCHAR)
SELECT samples.id AS id, CAST(samples.b AS TEXT) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CAST(i AS BOOLEAN)
SELECT samples.id AS id, samples.i <> 0 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CAST(d AS DECIMAL(10, 1))
SELECT samples.id AS id, CAST(samples.d AS DECIMAL(10, 1)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- iso::date
SELECT samples.id AS id, CAST(samples.iso AS DATE) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CAST(dt AS TIMESTAMP)
SELECT samples.id AS id, CAST(samples.dt AS TIMESTAMP) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CAST(tz AS DATE)
SELECT samples.id AS id, CAST(samples.tz AT TIME ZONE 'UTC' AS DATE) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TRY_CAST(CASE WHEN i > 0 THEN '12' ELSE s END AS INTEGER)
SELECT samples.id AS id, CASE WHEN pg_input_is_valid(CAST(CASE WHEN samples.i > 0 THEN '12' ELSE samples.s END AS TEXT), 'BIGINT') THEN CAST(CAST(CASE WHEN samples.i > 0 THEN '12' ELSE samples.s END AS TEXT) AS BIGINT) END AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TRY_CAST(CASE WHEN i > 0 THEN iso ELSE s END AS DATE)
SELECT samples.id AS id, CASE WHEN pg_input_is_valid(CAST(CASE WHEN samples.i > 0 THEN samples.iso ELSE samples.s END AS TEXT), 'DATE') THEN CAST(CAST(CASE WHEN samples.i > 0 THEN samples.iso ELSE samples.s END AS TEXT) AS DATE) END AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- tz
SELECT samples.id AS id, samples.tz AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- tz AT TIME ZONE 'America/New_York'
SELECT samples.id AS id, samples.tz AT TIME ZONE 'America/New_York' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- tz AT TIME ZONE '-03:30'
SELECT samples.id AS id, samples.tz AT TIME ZONE 'UTC' + -210 * INTERVAL '1' MINUTE AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- ts AT TIME ZONE 'Asia/Tokyo'
SELECT samples.id AS id, samples.ts AT TIME ZONE 'Asia/Tokyo' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- tz > TIMESTAMP '2024-03-10 07:29:00+01:00' AND ts < '2024-03-10'
SELECT samples.id AS id, samples.tz > TIMESTAMP WITH TIME ZONE '2024-03-10 06:29:00+00:00' AND samples.ts < DATE '2024-03-10' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- COALESCE(i, id)
SELECT samples.id AS id, COALESCE(samples.i, samples.id) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- NULLIF(s, 'éa-b-c')
SELECT samples.id AS id, NULLIF(samples.s, 'éa-b-c') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- IF(b, 1, 2) + IFF(i < 0, 10, 20)
SELECT samples.id AS id, CASE WHEN samples.b THEN 1 ELSE 2 END + CASE WHEN samples.i < 0 THEN 10 ELSE 20 END AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- IFNULL(i, 1) + NVL(i, 2) + NVL2(i, 0, 100) + ZEROIFNULL(i)
SELECT samples.id AS id, COALESCE(samples.i, 1) + COALESCE(samples.i, 2) + CASE WHEN samples.i IS NOT NULL THEN 0 ELSE 100 END + COALESCE(samples.i, 0) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- NULLIFZERO(i - 7)
SELECT samples.id AS id, NULLIF(samples.i - 7, 0) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- GREATEST(i, id, 0)
SELECT samples.id AS id, CASE WHEN samples.i IS NOT NULL AND samples.id IS NOT NULL THEN GREATEST(samples.i, samples.id, 0) END AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- LEAST(i, id)
SELECT samples.id AS id, CASE WHEN samples.i IS NOT NULL AND samples.id IS NOT NULL THEN LEAST(samples.i, samples.id) END AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- ABS(d) * SIGN(i)
SELECT samples.id AS id, ABS(samples.d) * CAST(SIGN(samples.i) AS INTEGER) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- FLOOR(d) * 10 + CEIL(d)
SELECT samples.id AS id, FLOOR(samples.d) * 10 + CEIL(samples.d) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- ROUND(d)
SELECT samples.id AS id, ROUND(CAST(samples.d AS NUMERIC)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- ROUND(d, 1)
SELECT samples.id AS id, ROUND(CAST(samples.d AS NUMERIC), 1) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- ROUND(i * 1025.25 / 10500, 3)
SELECT samples.id AS id, ROUND(CAST(CAST(samples.i * 1025.25 AS DOUBLE PRECISION) / 10500 AS NUMERIC), 3) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- ROUND(i / 3, 2)
SELECT samples.id AS id, ROUND(CAST(CAST(samples.i AS DOUBLE PRECISION) / 3 AS NUMERIC), 2) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TRUNC(d)
SELECT samples.id AS id, TRUNC(samples.d) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TRUNC(d, 1)
SELECT samples.id AS id, TRUNC(CAST(samples.d AS NUMERIC), 1) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- POWER(i, 2) + SQRT(f * f)
SELECT samples.id AS id, POWER(CAST(samples.i AS DOUBLE PRECISION), CAST(2 AS DOUBLE PRECISION)) + SQRT(samples.f * samples.f) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- LN(EXP(f)) + LOG10(100) + LOG(2, f)
SELECT samples.id AS id, LN(EXP(CAST(samples.f AS DOUBLE PRECISION))) + LOG10(CAST(100 AS DOUBLE PRECISION)) + LN(CAST(samples.f AS DOUBLE PRECISION)) / NULLIF(LN(CAST(2 AS DOUBLE PRECISION)), 0) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- SIN(PI() / 2) + COS(0) + TAN(ATAN(f))
SELECT samples.id AS id, SIN(PI() / 2) + COS(CAST(0 AS DOUBLE PRECISION)) + TAN(ATAN(CAST(samples.f AS DOUBLE PRECISION))) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DEGREES(ASIN(1) + ACOS(0) + ATAN2(f, 0)) + RADIANS(0)
SELECT samples.id AS id, DEGREES(ASIN(CAST(1 AS DOUBLE PRECISION)) + ACOS(CAST(0 AS DOUBLE PRECISION)) + ATAN2(CAST(samples.f AS DOUBLE PRECISION), CAST(0 AS DOUBLE PRECISION))) + RADIANS(CAST(0 AS DOUBLE PRECISION)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- LENGTH(s)
SELECT samples.id AS id, LENGTH(samples.s) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- LOWER(s) || UPPER(s)
SELECT samples.id AS id, LOWER(samples.s) || UPPER(samples.s) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TRIM(s) || '|' || LTRIM(s) || '|' || RTRIM(s)
SELECT samples.id AS id, TRIM(samples.s) || '|' || LTRIM(samples.s) || '|' || RTRIM(samples.s) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TRIM(s, 'c- ') || '|' || LTRIM(s, 'a ') || '|' || RTRIM(s, '-c')
SELECT samples.id AS id, BTRIM(samples.s, 'c- ') || '|' || LTRIM(samples.s, 'a ') || '|' || RTRIM(samples.s, '-c') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- LEFT(s, 2) || RIGHT(s, 3) || RIGHT(s, 0) || RIGHT(s, 9)
SELECT samples.id AS id, LEFT(samples.s, 2) || RIGHT(samples.s, 3) || RIGHT(samples.s, 0) || RIGHT(samples.s, 9) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- SUBSTRING(s, 2, 3) || SUBSTRING(s FROM 5)
SELECT samples.id AS id, SUBSTRING(samples.s, 2, 3) || SUBSTRING(samples.s, 5) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- REPLACE(REPLACE(s, '-', '+'), 'A', '?')
SELECT samples.id AS id, REPLACE(REPLACE(samples.s, '-', '+'), 'A', '?') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- SPLIT_PART(s, '-', 2)
SELECT samples.id AS id, SPLIT_PART(samples.s, '-', 2) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- POSITION('b' IN s) * 10 + CHARINDEX('B', s)
SELECT samples.id AS id, POSITION('b' IN samples.s) * 10 + POSITION('B' IN samples.s) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CONTAINS(s, '%')
SELECT samples.id AS id, POSITION('%' IN samples.s) > 0 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- STARTSWITH(s, 'Éa') AND NOT STARTSWITH(s, 'é')
SELECT samples.id AS id, STARTS_WITH(samples.s, 'Éa') AND NOT STARTS_WITH(samples.s, 'é') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- ENDSWITH(s, '% ')
SELECT samples.id AS id, RIGHT(samples.s, LENGTH('% ')) = '% ' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- REGEXP_LIKE(s, '-[a-z]-') AND NOT REGEXP_LIKE(s, 'B')
SELECT samples.id AS id, samples.s ~ '-[a-z]-' AND NOT (samples.s ~ 'B') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- REGEXP_EXTRACT(s, '-(b)')
SELECT samples.id AS id, REGEXP_SUBSTR(samples.s, '-(b)') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- REGEXP_REPLACE(s, '[abc]', 'x')
SELECT samples.id AS id, REGEXP_REPLACE(samples.s, '[abc]', 'x', 'g') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- REGEXP_COUNT(s, '[abc]')
SELECT samples.id AS id, REGEXP_COUNT(samples.s, '[abc]') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- JSON_VALUE(doc, '$.a.b')
SELECT samples.id AS id, JSONB_PATH_QUERY_FIRST(CAST(samples.doc AS JSONB), '$.a.b') #>> CAST(ARRAY[] AS TEXT[]) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- doc -> 'n' ->> 1
SELECT samples.id AS id, JSONB_PATH_QUERY_FIRST(CAST(samples.doc AS JSONB), '$.n[1]') #>> CAST(ARRAY[] AS TEXT[]) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CURRENT_DATE > dt AND CURRENT_TIMESTAMP > tz
SELECT samples.id AS id, CURRENT_DATE > samples.dt AND CURRENT_TIMESTAMP > samples.tz AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CURRENT_TIME IS NULL
SELECT samples.id AS id, CAST(CURRENT_TIMESTAMP AT TIME ZONE 'UTC' AS TIME) IS NULL AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- YEAR(dt) * 1000 + QUARTER(ts) * 100 + MONTH(ts)
SELECT samples.id AS id, CAST(EXTRACT(YEAR FROM samples.dt) AS INTEGER) * 1000 + CAST(EXTRACT(QUARTER FROM samples.ts) AS INTEGER) * 100 + CAST(EXTRACT(MONTH FROM samples.ts) AS INTEGER) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- WEEK(dt)
SELECT samples.id AS id, CAST(EXTRACT(WEEK FROM samples.dt) AS INTEGER) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DAY(dt) * 10 + DAYOFWEEK(dt)
SELECT samples.id AS id, CAST(EXTRACT(DAY FROM samples.dt) AS INTEGER) * 10 + CAST(EXTRACT(DOW FROM samples.dt) AS INTEGER) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DAYOFYEAR(ts)
SELECT samples.id AS id, CAST(EXTRACT(DOY FROM samples.ts) AS INTEGER) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- HOUR(ts) * 10000 + MINUTE(ts) * 100 + SECOND(ts)
SELECT samples.id AS id, CAST(EXTRACT(HOUR FROM samples.ts) AS INTEGER) * 10000 + CAST(EXTRACT(MINUTE FROM samples.ts) AS INTEGER) * 100 + CAST(FLOOR(EXTRACT(SECOND FROM samples.ts)) AS INTEGER) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATE_PART('hour', tz) + EXTRACT(DAY FROM tz)
SELECT samples.id AS id, CAST(EXTRACT(HOUR FROM samples.tz AT TIME ZONE 'UTC') AS INTEGER) + CAST(EXTRACT(DAY FROM samples.tz AT TIME ZONE 'UTC') AS INTEGER) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATE_TRUNC('year', ts)
SELECT samples.id AS id, CAST(DATE_TRUNC('year', samples.ts) AS DATE) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATE_TRUNC('quarter', ts)
SELECT samples.id AS id, CAST(DATE_TRUNC('quarter', samples.ts) AS DATE) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATE_TRUNC('week', dt)
SELECT samples.id AS id, CAST(DATE_TRUNC('week', samples.dt) AS DATE) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATE_TRUNC('hour', ts)
SELECT samples.id AS id, DATE_TRUNC('hour', CAST(samples.ts AS TIMESTAMP)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATE_TRUNC('minute', ts)
SELECT samples.id AS id, DATE_TRUNC('minute', CAST(samples.ts AS TIMESTAMP)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEADD(month, 1, dt)
SELECT samples.id AS id, CAST(samples.dt + 1 * INTERVAL '1' MONTH AS DATE) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEADD(day, i, dt)
SELECT samples.id AS id, CAST(samples.dt + samples.i * INTERVAL '1' DAY AS DATE) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEADD(quarter, i, ts)
SELECT samples.id AS id, samples.ts + samples.i * 3 * INTERVAL '1' MONTH AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEADD(hour, -1, dt)
SELECT samples.id AS id, CAST(samples.dt AS TIMESTAMP) + -1 * INTERVAL '1' HOUR AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEADD(minute, 45, tz)
SELECT samples.id AS id, samples.tz + 45 * INTERVAL '1' MINUTE AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- dt - INTERVAL '2 weeks' + 1
SELECT samples.id AS id, CAST(CAST(samples.dt + -14 * INTERVAL '1' DAY AS DATE) + 1 * INTERVAL '1' DAY AS DATE) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEDIFF(year, ts, DATE '2024-01-01') * 100 + DATEDIFF(month, dt, ts)
SELECT samples.id AS id, (CAST(EXTRACT(YEAR FROM DATE '2024-01-01') AS INTEGER) - CAST(EXTRACT(YEAR FROM samples.ts) AS INTEGER)) * 100 + ((CAST(EXTRACT(YEAR FROM samples.ts) AS INTEGER) - CAST(EXTRACT(YEAR FROM samples.dt) AS INTEGER)) * 12 + (CAST(EXTRACT(MONTH FROM samples.ts) AS INTEGER) - CAST(EXTRACT(MONTH FROM samples.dt) AS INTEGER))) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEDIFF(quarter, dt, ts)
SELECT samples.id AS id, (CAST(EXTRACT(YEAR FROM samples.ts) AS INTEGER) - CAST(EXTRACT(YEAR FROM samples.dt) AS INTEGER)) * 4 + (CAST(EXTRACT(QUARTER FROM samples.ts) AS INTEGER) - CAST(EXTRACT(QUARTER FROM samples.dt) AS INTEGER)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEDIFF(week, dt, dt + 1)
SELECT samples.id AS id, CAST(CAST(CAST(DATE_TRUNC('week', CAST(samples.dt + 1 * INTERVAL '1' DAY AS DATE)) AS DATE) - CAST(DATE_TRUNC('week', samples.dt) AS DATE) AS DOUBLE PRECISION) / 7 AS BIGINT) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEDIFF(day, ts, DATEADD(minute, 1, ts))
SELECT samples.id AS id, CAST(samples.ts + 1 * INTERVAL '1' MINUTE AS DATE) - CAST(samples.ts AS DATE) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEDIFF(hour, ts, DATEADD(second, 40, ts)) * 100 + DATEDIFF(second, ts, DATEADD(second, 40, ts))
SELECT samples.id AS id, CAST(CAST(CAST(EXTRACT(EPOCH FROM (DATE_TRUNC('hour', CAST(samples.ts + 40 * INTERVAL '1' SECOND AS TIMESTAMP)) - DATE_TRUNC('hour', CAST(samples.ts AS TIMESTAMP)))) AS BIGINT) AS DOUBLE PRECISION) / 3600 AS BIGINT) * 100 + CAST(EXTRACT(EPOCH FROM (DATE_TRUNC('second', CAST(samples.ts + 40 * INTERVAL '1' SECOND AS TIMESTAMP)) - DATE_TRUNC('second', CAST(samples.ts AS TIMESTAMP)))) AS BIGINT) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATE '2024-02-01' - dt
SELECT samples.id AS id, DATE '2024-02-01' - samples.dt AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TO_DATE(iso) = TO_DATE(REPLACE(iso, '-', '/'), 'YYYY/MM/DD')
SELECT samples.id AS id, CAST(samples.iso AS DATE) = TO_DATE(REPLACE(samples.iso, '-', '/'), 'YYYY/MM/DD') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TO_TIMESTAMP(iso || ' 13.04.05', 'YYYY-MM-DD HH24.MI.SS')
SELECT samples.id AS id, CAST(TO_TIMESTAMP(samples.iso || ' 13.04.05', 'YYYY-MM-DD HH24.MI.SS') AS TIMESTAMP) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TO_CHAR(ts, 'Dy DD Mon YY, YYYY-MM HH24:MI:SS HH12')
SELECT samples.id AS id, TO_CHAR(samples.ts, 'Dy DD Mon YY, YYYY-MM HH24:MI:SS HH12') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- ROW_NUMBER() OVER (ORDER BY i) * 10 + RANK() OVER (ORDER BY i DESC)
SELECT samples.id AS id, ROW_NUMBER() OVER (ORDER BY samples.i NULLS LAST) * 10 + RANK() OVER (ORDER BY samples.i DESC NULLS LAST) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DENSE_RANK() OVER (ORDER BY ABS(i) NULLS FIRST) * 10 + NTILE(2) OVER (ORDER BY id)
SELECT samples.id AS id, DENSE_RANK() OVER (ORDER BY ABS(samples.i) NULLS FIRST) * 10 + NTILE(2) OVER (ORDER BY samples.id NULLS LAST) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- PERCENT_RANK() OVER (ORDER BY id) + CUME_DIST() OVER (ORDER BY id) * 3
SELECT samples.id AS id, PERCENT_RANK() OVER (ORDER BY samples.id NULLS LAST) + CUME_DIST() OVER (ORDER BY samples.id NULLS LAST) * 3 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- LAG(i) OVER (ORDER BY id)
SELECT samples.id AS id, LAG(samples.i) OVER (ORDER BY samples.id NULLS LAST) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- LEAD(id, 2, 0) OVER (ORDER BY id)
SELECT samples.id AS id, LEAD(samples.id, 2, 0) OVER (ORDER BY samples.id NULLS LAST) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- FIRST_VALUE(i) OVER (ORDER BY id DESC)
SELECT samples.id AS id, FIRST_VALUE(samples.i) OVER (ORDER BY samples.id DESC NULLS LAST) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- LAST_VALUE(i) OVER (ORDER BY id)
SELECT samples.id AS id, LAST_VALUE(samples.i) OVER (ORDER BY samples.id NULLS LAST) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- NTH_VALUE(id, 2) OVER (ORDER BY id)
SELECT samples.id AS id, NTH_VALUE(samples.id, 2) OVER (ORDER BY samples.id NULLS LAST) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- SUM(d) OVER (ORDER BY id ROWS BETWEEN 1 PRECEDING AND CURRENT ROW)
SELECT samples.id AS id, SUM(samples.d) OVER (ORDER BY samples.id NULLS LAST ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- AVG(id) OVER (ORDER BY id RANGE BETWEEN 1 PRECEDING AND CURRENT ROW)
SELECT samples.id AS id, AVG(CAST(samples.id AS DOUBLE PRECISION)) OVER (ORDER BY samples.id NULLS LAST RANGE BETWEEN 1 PRECEDING AND CURRENT ROW) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- COUNT(*) FILTER (WHERE b) OVER (PARTITION BY i IS NULL)
SELECT samples.id AS id, COUNT(CASE WHEN samples.b THEN 1 END) OVER (PARTITION BY samples.i IS NULL) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- SUM(d) * 3
SELECT SUM(samples.d) * 3 AS result FROM samples AS samples;

-- COUNT(*) * 100 + COUNT(i) * 10 + COUNT_IF(b)
SELECT COUNT(*) * 100 + COUNT(samples.i) * 10 + COUNT(CASE WHEN samples.b THEN 1 END) AS result FROM samples AS samples;

-- COUNT(DISTINCT ABS(i)) + SUM(DISTINCT ABS(i)) + AVG(DISTINCT ABS(i))
SELECT COUNT(DISTINCT ABS(samples.i)) + SUM(DISTINCT ABS(samples.i)) + AVG(DISTINCT CAST(ABS(samples.i) AS DOUBLE PRECISION)) AS result FROM samples AS samples;

-- COUNT(DISTINCT CASE WHEN b THEN 'a' ELSE 'A' END)
SELECT COUNT(DISTINCT CASE WHEN samples.b THEN 'a' ELSE 'A' END) AS result FROM samples AS samples;

-- APPROX_COUNT_DISTINCT(id)
SELECT COUNT(DISTINCT samples.id) AS result FROM samples AS samples;

-- AVG(d)
SELECT AVG(CAST(samples.d AS DOUBLE PRECISION)) AS result FROM samples AS samples;

-- MIN(d) + MAX(i)
SELECT MIN(samples.d) + MAX(samples.i) AS result FROM samples AS samples;

-- MAX(dt)
SELECT MAX(samples.dt) AS result FROM samples AS samples;

-- SUM(id) FILTER (WHERE id > 9)
SELECT SUM(samples.id) FILTER (WHERE samples.id > 9) AS result FROM samples AS samples;

-- BOOL_OR(b) AND NOT BOOL_AND(b)
SELECT BOOL_OR(samples.b) AND NOT BOOL_AND(samples.b) AS result FROM samples AS samples;

-- BOOL_AND(b) FILTER (WHERE id > 9)
SELECT BOOL_AND(samples.b) FILTER (WHERE samples.id > 9) AS result FROM samples AS samples;

-- STDDEV(id) + STDDEV_SAMP(id) + STDDEV_POP(i)
SELECT STDDEV_SAMP(CAST(samples.id AS DOUBLE PRECISION)) + STDDEV_SAMP(CAST(samples.id AS DOUBLE PRECISION)) + STDDEV_POP(CAST(samples.i AS DOUBLE PRECISION)) AS result FROM samples AS samples;

-- VARIANCE(id) + VAR_SAMP(id) + VAR_POP(i)
SELECT VAR_SAMP(CAST(samples.id AS DOUBLE PRECISION)) + VAR_SAMP(CAST(samples.id AS DOUBLE PRECISION)) + VAR_POP(CAST(samples.i AS DOUBLE PRECISION)) AS result FROM samples AS samples;

-- VAR_SAMP(id) FILTER (WHERE id = 1)
SELECT VAR_SAMP(CAST(samples.id AS DOUBLE PRECISION)) FILTER (WHERE samples.id = 1) AS result FROM samples AS samples;

-- MEDIAN(d)
SELECT PERCENTILE_CONT(0.5) WITHIN GROUP (ORDER BY CAST(samples.d AS DOUBLE PRECISION)) AS result FROM samples AS samples;

-- PERCENTILE_CONT(0.25) WITHIN GROUP (ORDER BY id)
SELECT PERCENTILE_CONT(0.25) WITHIN GROUP (ORDER BY CAST(samples.id AS DOUBLE PRECISION)) AS result FROM samples AS samples;

-- PERCENTILE_DISC(0.5) WITHIN GROUP (ORDER BY i)
SELECT PERCENTILE_DISC(0.5) WITHIN GROUP (ORDER BY samples.i) AS result FROM samples AS samples;

-- APPROX_PERCENTILE(id, 0.5)
SELECT PERCENTILE_CONT(0.5) WITHIN GROUP (ORDER BY CAST(samples.id AS DOUBLE PRECISION)) AS result FROM samples AS samples;

-- CORR(i, id)
SELECT CORR(CAST(samples.i AS DOUBLE PRECISION), CAST(samples.id AS DOUBLE PRECISION)) AS result FROM samples AS samples;

-- CORR(id, 1)
SELECT CORR(CAST(samples.id AS DOUBLE PRECISION), CAST(1 AS DOUBLE PRECISION)) AS result FROM samples AS samples;

-- COVAR_POP(i, id) * 10 + COVAR_SAMP(i, id)
SELECT COVAR_POP(CAST(samples.i AS DOUBLE PRECISION), CAST(samples.id AS DOUBLE PRECISION)) * 10 + COVAR_SAMP(CAST(samples.i AS DOUBLE PRECISION), CAST(samples.id AS DOUBLE PRECISION)) AS result FROM samples AS samples;

