-- i + 1 - -2 * i
SELECT samples.id AS id, samples.i + 1 - -2 * samples.i AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- -(-i)
SELECT samples.id AS id, -(-samples.i) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- d * 0.1 + 0.2
SELECT samples.id AS id, samples.d * 0.1 + 0.2 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- i / 2
SELECT samples.id AS id, CAST(samples.i AS DOUBLE) / 2 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- d / 30000
SELECT samples.id AS id, CAST(samples.d AS DOUBLE) / 30000 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- i / (i - 7)
SELECT samples.id AS id, CAST(samples.i AS DOUBLE) / NULLIF(samples.i - 7, 0) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- i % 4
SELECT samples.id AS id, MOD(samples.i, 4) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- MOD(i, i - 7)
SELECT samples.id AS id, MOD(samples.i, NULLIF(samples.i - 7, 0)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- s || '!' || i
SELECT samples.id AS id, samples.s || '!' || CAST(samples.i AS STRING) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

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
SELECT samples.id AS id, samples.s IN ('ÉA-B-C', ' a\\b% ') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- i NOT IN (7, 8)
SELECT samples.id AS id, NOT (samples.i IN (7, 8)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- s LIKE 'É_-%'
SELECT samples.id AS id, samples.s LIKE 'É_-%' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- s LIKE 'é%'
SELECT samples.id AS id, samples.s LIKE 'é%' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- s LIKE '%\b%'
SELECT samples.id AS id, samples.s LIKE '%\\\\b%' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- s LIKE '%!% ' ESCAPE '!'
SELECT samples.id AS id, samples.s LIKE '%\\% ' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- s ILIKE 'éA%'
SELECT samples.id AS id, LOWER(samples.s) LIKE REPLACE(LOWER('éA%'), '\\', '\\\\') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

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
SELECT samples.id AS id, CAST(ROUND(samples.d) AS BIGINT) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CAST(i AS VARCHAR)
SELECT samples.id AS id, CAST(samples.i AS STRING) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CAST(b AS VARCHAR)
SELECT samples.id AS id, CAST(samples.b AS STRING) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CAST(i AS BOOLEAN)
SELECT samples.id AS id, samples.i <> 0 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CAST(d AS DECIMAL(10, 1))
SELECT samples.id AS id, CAST(samples.d AS DECIMAL(10, 1)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- iso::date
SELECT samples.id AS id, CAST(samples.iso AS DATE) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CAST(dt AS TIMESTAMP)
SELECT samples.id AS id, CAST(samples.dt AS TIMESTAMP_NTZ) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CAST(tz AS DATE)
SELECT samples.id AS id, CAST(CONVERT_TIMEZONE('UTC', CAST(samples.tz AS TIMESTAMP_NTZ)) AS DATE) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TRY_CAST(CASE WHEN i > 0 THEN '12' ELSE s END AS INTEGER)
SELECT samples.id AS id, TRY_CAST(CASE WHEN samples.i > 0 THEN '12' ELSE samples.s END AS BIGINT) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TRY_CAST(CASE WHEN i > 0 THEN iso ELSE s END AS DATE)
SELECT samples.id AS id, TRY_CAST(CASE WHEN samples.i > 0 THEN samples.iso ELSE samples.s END AS DATE) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- tz
SELECT samples.id AS id, samples.tz AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- tz AT TIME ZONE 'America/New_York'
SELECT samples.id AS id, CONVERT_TIMEZONE('America/New_York', CAST(samples.tz AS TIMESTAMP_NTZ)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- tz AT TIME ZONE '-03:30'
SELECT samples.id AS id, TIMESTAMPADD(MINUTE, -210, CONVERT_TIMEZONE('UTC', CAST(samples.tz AS TIMESTAMP_NTZ))) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- ts AT TIME ZONE 'Asia/Tokyo'
SELECT samples.id AS id, CAST(CONVERT_TIMEZONE('Asia/Tokyo', CURRENT_TIMEZONE(), samples.ts) AS TIMESTAMP) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- tz > TIMESTAMP '2024-03-10 07:29:00+01:00' AND ts < '2024-03-10'
SELECT samples.id AS id, samples.tz > TIMESTAMP '2024-03-10 06:29:00Z' AND samples.ts < DATE '2024-03-10' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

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
SELECT samples.id AS id, ABS(samples.d) * CAST(SIGN(samples.i) AS INT) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- FLOOR(d) * 10 + CEIL(d)
SELECT samples.id AS id, FLOOR(samples.d) * 10 + CEIL(samples.d) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- ROUND(d)
SELECT samples.id AS id, ROUND(samples.d) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- ROUND(d, 1)
SELECT samples.id AS id, ROUND(samples.d, 1) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- ROUND(i * 1025.25 / 10500, 3)
SELECT samples.id AS id, ROUND(CAST(samples.i * 1025.25 AS DOUBLE) / 10500, 3) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- ROUND(i / 3, 2)
SELECT samples.id AS id, ROUND(CAST(samples.i AS DOUBLE) / 3, 2) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TRUNC(d)
SELECT samples.id AS id, CASE WHEN samples.d < 0 THEN CEIL(samples.d) ELSE FLOOR(samples.d) END AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TRUNC(d, 1)
SELECT samples.id AS id, CASE WHEN samples.d < 0 THEN CEIL(samples.d, 1) ELSE FLOOR(samples.d, 1) END AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- POWER(i, 2) + SQRT(f * f)
SELECT samples.id AS id, POWER(CAST(samples.i AS DOUBLE), CAST(2 AS DOUBLE)) + SQRT(samples.f * samples.f) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- LN(EXP(f)) + LOG10(100) + LOG(2, f)
SELECT samples.id AS id, LN(EXP(CAST(samples.f AS DOUBLE))) + LOG10(CAST(100 AS DOUBLE)) + LN(CAST(samples.f AS DOUBLE)) / NULLIF(LN(CAST(2 AS DOUBLE)), 0) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- SIN(PI() / 2) + COS(0) + TAN(ATAN(f))
SELECT samples.id AS id, SIN(PI() / 2) + COS(CAST(0 AS DOUBLE)) + TAN(ATAN(CAST(samples.f AS DOUBLE))) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DEGREES(ASIN(1) + ACOS(0) + ATAN2(f, 0)) + RADIANS(0)
SELECT samples.id AS id, DEGREES(ASIN(CAST(1 AS DOUBLE)) + ACOS(CAST(0 AS DOUBLE)) + ATAN2(CAST(samples.f AS DOUBLE), CAST(0 AS DOUBLE))) + RADIANS(CAST(0 AS DOUBLE)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- LENGTH(s)
SELECT samples.id AS id, LENGTH(samples.s) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- LOWER(s) || UPPER(s)
SELECT samples.id AS id, LOWER(samples.s) || UPPER(samples.s) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TRIM(s) || '|' || LTRIM(s) || '|' || RTRIM(s)
SELECT samples.id AS id, TRIM(samples.s) || '|' || LTRIM(samples.s) || '|' || RTRIM(samples.s) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TRIM(s, 'c- ') || '|' || LTRIM(s, 'a ') || '|' || RTRIM(s, '-c')
SELECT samples.id AS id, TRIM(BOTH 'c- ' FROM samples.s) || '|' || TRIM(LEADING 'a ' FROM samples.s) || '|' || TRIM(TRAILING '-c' FROM samples.s) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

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
SELECT samples.id AS id, STARTSWITH(samples.s, 'Éa') AND NOT STARTSWITH(samples.s, 'é') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- ENDSWITH(s, '% ')
SELECT samples.id AS id, ENDSWITH(samples.s, '% ') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- REGEXP_LIKE(s, '-[a-z]-') AND NOT REGEXP_LIKE(s, 'B')
SELECT samples.id AS id, REGEXP_LIKE(samples.s, '-[a-z]-') AND NOT REGEXP_LIKE(samples.s, 'B') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- REGEXP_EXTRACT(s, '-(b)')
SELECT samples.id AS id, REGEXP_SUBSTR(samples.s, '-(b)') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- REGEXP_REPLACE(s, '[abc]', 'x')
SELECT samples.id AS id, REGEXP_REPLACE(samples.s, '[abc]', 'x') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- REGEXP_COUNT(s, '[abc]')
SELECT samples.id AS id, REGEXP_COUNT(samples.s, '[abc]') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- JSON_VALUE(doc, '$.a.b')
SELECT samples.id AS id, GET_JSON_OBJECT(samples.doc, '$.a.b') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- doc -> 'n' ->> 1
SELECT samples.id AS id, GET_JSON_OBJECT(samples.doc, '$.n[1]') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CURRENT_DATE > dt AND CURRENT_TIMESTAMP > tz
SELECT samples.id AS id, CURRENT_DATE > samples.dt AND CURRENT_TIMESTAMP > samples.tz AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CURRENT_TIME IS NULL
-- refused: databricks cannot compute CURRENT_TIME

-- YEAR(dt) * 1000 + QUARTER(ts) * 100 + MONTH(ts)
SELECT samples.id AS id, YEAR(samples.dt) * 1000 + QUARTER(samples.ts) * 100 + MONTH(samples.ts) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- WEEK(dt)
SELECT samples.id AS id, WEEKOFYEAR(samples.dt) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DAY(dt) * 10 + DAYOFWEEK(dt)
SELECT samples.id AS id, DAY(samples.dt) * 10 + (DAYOFWEEK(samples.dt) - 1) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DAYOFYEAR(ts)
SELECT samples.id AS id, DAYOFYEAR(samples.ts) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- HOUR(ts) * 10000 + MINUTE(ts) * 100 + SECOND(ts)
SELECT samples.id AS id, HOUR(samples.ts) * 10000 + MINUTE(samples.ts) * 100 + SECOND(samples.ts) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATE_PART('hour', tz) + EXTRACT(DAY FROM tz)
SELECT samples.id AS id, HOUR(CONVERT_TIMEZONE('UTC', CAST(samples.tz AS TIMESTAMP_NTZ))) + DAY(CONVERT_TIMEZONE('UTC', CAST(samples.tz AS TIMESTAMP_NTZ))) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATE_TRUNC('year', ts)
SELECT samples.id AS id, TRUNC(CAST(samples.ts AS DATE), 'year') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATE_TRUNC('quarter', ts)
SELECT samples.id AS id, TRUNC(CAST(samples.ts AS DATE), 'quarter') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATE_TRUNC('week', dt)
SELECT samples.id AS id, TRUNC(CAST(samples.dt AS DATE), 'week') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATE_TRUNC('hour', ts)
SELECT samples.id AS id, CAST(DATE_TRUNC('hour', samples.ts) AS TIMESTAMP_NTZ) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATE_TRUNC('minute', ts)
SELECT samples.id AS id, CAST(DATE_TRUNC('minute', samples.ts) AS TIMESTAMP_NTZ) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEADD(month, 1, dt)
SELECT samples.id AS id, ADD_MONTHS(samples.dt, CAST(1 AS INT)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEADD(day, i, dt)
SELECT samples.id AS id, DATE_ADD(samples.dt, CAST(samples.i AS INT)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEADD(quarter, i, ts)
SELECT samples.id AS id, TIMESTAMPADD(MONTH, samples.i * 3, samples.ts) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEADD(hour, -1, dt)
SELECT samples.id AS id, TIMESTAMPADD(HOUR, -1, CAST(samples.dt AS TIMESTAMP_NTZ)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEADD(minute, 45, tz)
SELECT samples.id AS id, TIMESTAMPADD(MINUTE, 45, samples.tz) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- dt - INTERVAL '2 weeks' + 1
SELECT samples.id AS id, DATE_ADD(DATE_ADD(samples.dt, CAST(-14 AS INT)), CAST(1 AS INT)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEDIFF(year, ts, DATE '2024-01-01') * 100 + DATEDIFF(month, dt, ts)
SELECT samples.id AS id, (YEAR(DATE '2024-01-01') - YEAR(samples.ts)) * 100 + ((YEAR(samples.ts) - YEAR(samples.dt)) * 12 + (MONTH(samples.ts) - MONTH(samples.dt))) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEDIFF(quarter, dt, ts)
SELECT samples.id AS id, (YEAR(samples.ts) - YEAR(samples.dt)) * 4 + (QUARTER(samples.ts) - QUARTER(samples.dt)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEDIFF(week, dt, dt + 1)
SELECT samples.id AS id, CAST(ROUND(CAST(DATEDIFF(TRUNC(CAST(DATE_ADD(samples.dt, CAST(1 AS INT)) AS DATE), 'week'), TRUNC(CAST(samples.dt AS DATE), 'week')) AS DOUBLE) / 7) AS BIGINT) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEDIFF(day, ts, DATEADD(minute, 1, ts))
SELECT samples.id AS id, DATEDIFF(CAST(TIMESTAMPADD(MINUTE, 1, samples.ts) AS DATE), CAST(samples.ts AS DATE)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEDIFF(hour, ts, DATEADD(second, 40, ts)) * 100 + DATEDIFF(second, ts, DATEADD(second, 40, ts))
SELECT samples.id AS id, CAST(ROUND(CAST(TIMESTAMPDIFF(SECOND, CAST(DATE_TRUNC('hour', samples.ts) AS TIMESTAMP_NTZ), CAST(DATE_TRUNC('hour', TIMESTAMPADD(SECOND, 40, samples.ts)) AS TIMESTAMP_NTZ)) AS DOUBLE) / 3600) AS BIGINT) * 100 + TIMESTAMPDIFF(SECOND, CAST(DATE_TRUNC('second', samples.ts) AS TIMESTAMP_NTZ), CAST(DATE_TRUNC('second', TIMESTAMPADD(SECOND, 40, samples.ts)) AS TIMESTAMP_NTZ)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATE '2024-02-01' - dt
SELECT samples.id AS id, DATEDIFF(DATE '2024-02-01', samples.dt) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TO_DATE(iso) = TO_DATE(REPLACE(iso, '-', '/'), 'YYYY/MM/DD')
SELECT samples.id AS id, CAST(samples.iso AS DATE) = TO_DATE(REPLACE(samples.iso, '-', '/'), 'yyyy/MM/dd') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TO_TIMESTAMP(iso || ' 13.04.05', 'YYYY-MM-DD HH24.MI.SS')
SELECT samples.id AS id, TO_TIMESTAMP_NTZ(samples.iso || ' 13.04.05', 'yyyy-MM-dd HH.mm.ss') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TO_CHAR(ts, 'Dy DD Mon YY, YYYY-MM HH24:MI:SS HH12')
SELECT samples.id AS id, DATE_FORMAT(samples.ts, 'EEE dd MMM yy, yyyy-MM HH:mm:ss hh') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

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
SELECT samples.id AS id, AVG(CAST(samples.id AS DOUBLE)) OVER (ORDER BY samples.id NULLS LAST RANGE BETWEEN 1 PRECEDING AND CURRENT ROW) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- COUNT(*) FILTER (WHERE b) OVER (PARTITION BY i IS NULL)
SELECT samples.id AS id, COUNT(CASE WHEN samples.b THEN 1 END) OVER (PARTITION BY samples.i IS NULL) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- SUM(d) * 3
SELECT SUM(samples.d) * 3 AS result FROM samples AS samples;

-- COUNT(*) * 100 + COUNT(i) * 10 + COUNT_IF(b)
SELECT COUNT(*) * 100 + COUNT(samples.i) * 10 + COUNT(CASE WHEN samples.b THEN 1 END) AS result FROM samples AS samples;

-- COUNT(DISTINCT ABS(i)) + SUM(DISTINCT ABS(i)) + AVG(DISTINCT ABS(i))
SELECT COUNT(DISTINCT ABS(samples.i)) + SUM(DISTINCT ABS(samples.i)) + AVG(DISTINCT CAST(ABS(samples.i) AS DOUBLE)) AS result FROM samples AS samples;

-- COUNT(DISTINCT CASE WHEN b THEN 'a' ELSE 'A' END)
SELECT COUNT(DISTINCT CASE WHEN samples.b THEN 'a' ELSE 'A' END) AS result FROM samples AS samples;

-- APPROX_COUNT_DISTINCT(id)
SELECT APPROX_COUNT_DISTINCT(samples.id) AS result FROM samples AS samples;

-- AVG(d)
SELECT AVG(CAST(samples.d AS DOUBLE)) AS result FROM samples AS samples;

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
SELECT STDDEV_SAMP(CAST(samples.id AS DOUBLE)) + STDDEV_SAMP(CAST(samples.id AS DOUBLE)) + STDDEV_POP(CAST(samples.i AS DOUBLE)) AS result FROM samples AS samples;

-- VARIANCE(id) + VAR_SAMP(id) + VAR_POP(i)
SELECT VAR_SAMP(CAST(samples.id AS DOUBLE)) + VAR_SAMP(CAST(samples.id AS DOUBLE)) + VAR_POP(CAST(samples.i AS DOUBLE)) AS result FROM samples AS samples;

-- VAR_SAMP(id) FILTER (WHERE id = 1)
SELECT VAR_SAMP(CAST(samples.id AS DOUBLE)) FILTER (WHERE samples.id = 1) AS result FROM samples AS samples;

-- MEDIAN(d)
SELECT MEDIAN(CAST(samples.d AS DOUBLE)) AS result FROM samples AS samples;

-- PERCENTILE_CONT(0.25) WITHIN GROUP (ORDER BY id)
SELECT PERCENTILE(CAST(samples.id AS DOUBLE), 0.25) AS result FROM samples AS samples;

-- PERCENTILE_DISC(0.5) WITHIN GROUP (ORDER BY i)
SELECT TRY_ELEMENT_AT(SORT_ARRAY(COLLECT_LIST(samples.i)), CAST(GREATEST(CEIL(0.5 * COUNT(samples.i)), 1) AS INT)) AS result FROM samples AS samples;

-- APPROX_PERCENTILE(id, 0.5)
SELECT APPROX_PERCENTILE(CAST(samples.id AS DOUBLE), 0.5) AS result FROM samples AS samples;

-- CORR(i, id)
SELECT COVAR_POP(CAST(samples.i AS DOUBLE), CAST(samples.id AS DOUBLE)) / NULLIF(SQRT(VAR_POP(CASE WHEN samples.id IS NOT NULL THEN CAST(samples.i AS DOUBLE) END) * VAR_POP(CASE WHEN samples.i IS NOT NULL THEN CAST(samples.id AS DOUBLE) END)), 0) AS result FROM samples AS samples;

-- CORR(id, 1)
SELECT COVAR_POP(CAST(samples.id AS DOUBLE), CAST(1 AS DOUBLE)) / NULLIF(SQRT(VAR_POP(CASE WHEN 1 IS NOT NULL THEN CAST(samples.id AS DOUBLE) END) * VAR_POP(CASE WHEN samples.id IS NOT NULL THEN CAST(1 AS DOUBLE) END)), 0) AS result FROM samples AS samples;

-- COVAR_POP(i, id) * 10 + COVAR_SAMP(i, id)
SELECT COVAR_POP(CAST(samples.i AS DOUBLE), CAST(samples.id AS DOUBLE)) * 10 + COVAR_SAMP(CAST(samples.i AS DOUBLE), CAST(samples.id AS DOUBLE)) AS result FROM samples AS samples;

