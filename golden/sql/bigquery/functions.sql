-- i + 1 - -2 * i
SELECT samples.id AS id, samples.i + 1 - -2 * samples.i AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- -(-i)
SELECT samples.id AS id, -(-samples.i) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- d * 0.1 + 0.2
SELECT samples.id AS id, samples.d * BIGNUMERIC '0.1' + BIGNUMERIC '0.2' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- i / 2
SELECT samples.id AS id, CAST(samples.i AS FLOAT64) / 2 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- d / 30000
SELECT samples.id AS id, CAST(samples.d AS FLOAT64) / 30000 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- i / (i - 7)
SELECT samples.id AS id, CAST(samples.i AS FLOAT64) / NULLIF(samples.i - 7, 0) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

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
SELECT samples.id AS id, samples.d BETWEEN BIGNUMERIC '-1.25' AND 2 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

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
SELECT samples.id AS id, CAST(samples.d AS INT64) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CAST(i AS VARCHAR)
SELECT samples.id AS id, CAST(samples.i AS STRING) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CAST(b AS VARCHAR)
SELECT samples.id AS id, CAST(samples.b AS STRING) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CAST(i AS BOOLEAN)
SELECT samples.id AS id, samples.i <> 0 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CAST(d AS DECIMAL(10, 1))
SELECT samples.id AS id, ROUND(CAST(samples.d AS BIGNUMERIC), 1) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- iso::date
SELECT samples.id AS id, CAST(samples.iso AS DATE) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CAST(dt AS TIMESTAMP)
SELECT samples.id AS id, CAST(samples.dt AS DATETIME) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CAST(tz AS DATE)
SELECT samples.id AS id, CAST(DATETIME(samples.tz, 'UTC') AS DATE) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TRY_CAST(CASE WHEN i > 0 THEN '12' ELSE s END AS INTEGER)
SELECT samples.id AS id, SAFE_CAST(CASE WHEN samples.i > 0 THEN '12' ELSE samples.s END AS INT64) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TRY_CAST(CASE WHEN i > 0 THEN iso ELSE s END AS DATE)
SELECT samples.id AS id, SAFE_CAST(CASE WHEN samples.i > 0 THEN samples.iso ELSE samples.s END AS DATE) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- tz
SELECT samples.id AS id, samples.tz AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- tz AT TIME ZONE 'America/New_York'
SELECT samples.id AS id, DATETIME(samples.tz, 'America/New_York') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- tz AT TIME ZONE '-03:30'
SELECT samples.id AS id, DATETIME_ADD(CAST(DATETIME(samples.tz, 'UTC') AS DATETIME), INTERVAL (-210) MINUTE) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- ts AT TIME ZONE 'Asia/Tokyo'
SELECT samples.id AS id, TIMESTAMP(samples.ts, 'Asia/Tokyo') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- tz > TIMESTAMP '2024-03-10 07:29:00+01:00' AND ts < '2024-03-10'
SELECT samples.id AS id, samples.tz > TIMESTAMP '2024-03-10 06:29:00+00' AND samples.ts < DATE '2024-03-10' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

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
SELECT samples.id AS id, GREATEST(samples.i, samples.id, 0) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- LEAST(i, id)
SELECT samples.id AS id, LEAST(samples.i, samples.id) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- ABS(d) * SIGN(i)
SELECT samples.id AS id, ABS(samples.d) * SIGN(samples.i) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- FLOOR(d) * 10 + CEIL(d)
SELECT samples.id AS id, FLOOR(samples.d) * 10 + CEIL(samples.d) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- ROUND(d)
SELECT samples.id AS id, ROUND(samples.d) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- ROUND(d, 1)
SELECT samples.id AS id, ROUND(samples.d, 1) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- ROUND(i * 1025.25 / 10500, 3)
SELECT samples.id AS id, ROUND(CAST(samples.i * BIGNUMERIC '1025.25' AS FLOAT64) / 10500, 3) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- ROUND(i / 3, 2)
SELECT samples.id AS id, ROUND(CAST(samples.i AS FLOAT64) / 3, 2) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TRUNC(d)
SELECT samples.id AS id, TRUNC(samples.d) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TRUNC(d, 1)
SELECT samples.id AS id, TRUNC(samples.d, 1) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- POWER(i, 2) + SQRT(f * f)
SELECT samples.id AS id, POWER(CAST(samples.i AS FLOAT64), CAST(2 AS FLOAT64)) + SQRT(samples.f * samples.f) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- LN(EXP(f)) + LOG10(100) + LOG(2, f)
SELECT samples.id AS id, LN(EXP(CAST(samples.f AS FLOAT64))) + LOG10(CAST(100 AS FLOAT64)) + LN(CAST(samples.f AS FLOAT64)) / NULLIF(LN(CAST(2 AS FLOAT64)), 0) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- SIN(PI() / 2) + COS(0) + TAN(ATAN(f))
SELECT samples.id AS id, SIN(ACOS(-1) / 2) + COS(CAST(0 AS FLOAT64)) + TAN(ATAN(CAST(samples.f AS FLOAT64))) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DEGREES(ASIN(1) + ACOS(0) + ATAN2(f, 0)) + RADIANS(0)
SELECT samples.id AS id, (ASIN(CAST(1 AS FLOAT64)) + ACOS(CAST(0 AS FLOAT64)) + ATAN2(CAST(samples.f AS FLOAT64), CAST(0 AS FLOAT64))) * 180 / ACOS(-1) + CAST(0 AS FLOAT64) * ACOS(-1) / 180 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- LENGTH(s)
SELECT samples.id AS id, LENGTH(samples.s) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- LOWER(s) || UPPER(s)
SELECT samples.id AS id, LOWER(samples.s) || UPPER(samples.s) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TRIM(s) || '|' || LTRIM(s) || '|' || RTRIM(s)
SELECT samples.id AS id, TRIM(samples.s, ' ') || '|' || LTRIM(samples.s, ' ') || '|' || RTRIM(samples.s, ' ') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TRIM(s, 'c- ') || '|' || LTRIM(s, 'a ') || '|' || RTRIM(s, '-c')
SELECT samples.id AS id, TRIM(samples.s, 'c- ') || '|' || LTRIM(samples.s, 'a ') || '|' || RTRIM(samples.s, '-c') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- LEFT(s, 2) || RIGHT(s, 3) || RIGHT(s, 0) || RIGHT(s, 9)
SELECT samples.id AS id, LEFT(samples.s, 2) || RIGHT(samples.s, 3) || RIGHT(samples.s, 0) || RIGHT(samples.s, 9) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- SUBSTRING(s, 2, 3) || SUBSTRING(s FROM 5)
SELECT samples.id AS id, SUBSTRING(samples.s, 2, 3) || SUBSTRING(samples.s, 5) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- REPLACE(REPLACE(s, '-', '+'), 'A', '?')
SELECT samples.id AS id, REPLACE(REPLACE(samples.s, '-', '+'), 'A', '?') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- SPLIT_PART(s, '-', 2)
SELECT samples.id AS id, CASE WHEN samples.s IS NOT NULL THEN COALESCE(SPLIT(samples.s, '-')[SAFE_ORDINAL(2)], '') END AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- POSITION('b' IN s) * 10 + CHARINDEX('B', s)
SELECT samples.id AS id, STRPOS(samples.s, 'b') * 10 + STRPOS(samples.s, 'B') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CONTAINS(s, '%')
SELECT samples.id AS id, STRPOS(samples.s, '%') > 0 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- STARTSWITH(s, 'Éa') AND NOT STARTSWITH(s, 'é')
SELECT samples.id AS id, STARTS_WITH(samples.s, 'Éa') AND NOT STARTS_WITH(samples.s, 'é') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- ENDSWITH(s, '% ')
SELECT samples.id AS id, ENDS_WITH(samples.s, '% ') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- REGEXP_LIKE(s, '-[a-z]-') AND NOT REGEXP_LIKE(s, 'B')
SELECT samples.id AS id, REGEXP_CONTAINS(samples.s, '-[a-z]-') AND NOT REGEXP_CONTAINS(samples.s, 'B') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- REGEXP_EXTRACT(s, '-(b)')
SELECT samples.id AS id, REGEXP_EXTRACT(samples.s, '-(?:b)') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- REGEXP_REPLACE(s, '[abc]', 'x')
SELECT samples.id AS id, REGEXP_REPLACE(samples.s, '[abc]', 'x') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- REGEXP_COUNT(s, '[abc]')
SELECT samples.id AS id, ARRAY_LENGTH(REGEXP_EXTRACT_ALL(samples.s, '[abc]')) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- JSON_VALUE(doc, '$.a.b')
SELECT samples.id AS id, JSON_VALUE(samples.doc, '$.a.b') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- doc -> 'n' ->> 1
SELECT samples.id AS id, JSON_VALUE(samples.doc, '$.n[1]') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CURRENT_DATE > dt AND CURRENT_TIMESTAMP > tz
SELECT samples.id AS id, CURRENT_DATE() > samples.dt AND CURRENT_TIMESTAMP() > samples.tz AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- CURRENT_TIME IS NULL
SELECT samples.id AS id, CURRENT_TIME() IS NULL AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- YEAR(dt) * 1000 + QUARTER(ts) * 100 + MONTH(ts)
SELECT samples.id AS id, EXTRACT(YEAR FROM samples.dt) * 1000 + EXTRACT(QUARTER FROM samples.ts) * 100 + EXTRACT(MONTH FROM samples.ts) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- WEEK(dt)
SELECT samples.id AS id, EXTRACT(ISOWEEK FROM samples.dt) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DAY(dt) * 10 + DAYOFWEEK(dt)
SELECT samples.id AS id, EXTRACT(DAY FROM samples.dt) * 10 + (EXTRACT(DAYOFWEEK FROM samples.dt) - 1) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DAYOFYEAR(ts)
SELECT samples.id AS id, EXTRACT(DAYOFYEAR FROM samples.ts) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- HOUR(ts) * 10000 + MINUTE(ts) * 100 + SECOND(ts)
SELECT samples.id AS id, EXTRACT(HOUR FROM samples.ts) * 10000 + EXTRACT(MINUTE FROM samples.ts) * 100 + EXTRACT(SECOND FROM samples.ts) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATE_PART('hour', tz) + EXTRACT(DAY FROM tz)
SELECT samples.id AS id, EXTRACT(HOUR FROM DATETIME(samples.tz, 'UTC')) + EXTRACT(DAY FROM DATETIME(samples.tz, 'UTC')) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATE_TRUNC('year', ts)
SELECT samples.id AS id, DATE_TRUNC(CAST(samples.ts AS DATE), YEAR) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATE_TRUNC('quarter', ts)
SELECT samples.id AS id, DATE_TRUNC(CAST(samples.ts AS DATE), QUARTER) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATE_TRUNC('week', dt)
SELECT samples.id AS id, DATE_TRUNC(CAST(samples.dt AS DATE), ISOWEEK) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATE_TRUNC('hour', ts)
SELECT samples.id AS id, DATETIME_TRUNC(CAST(samples.ts AS DATETIME), HOUR) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATE_TRUNC('minute', ts)
SELECT samples.id AS id, DATETIME_TRUNC(CAST(samples.ts AS DATETIME), MINUTE) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEADD(month, 1, dt)
SELECT samples.id AS id, DATE_ADD(samples.dt, INTERVAL 1 MONTH) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEADD(day, i, dt)
SELECT samples.id AS id, DATE_ADD(samples.dt, INTERVAL samples.i DAY) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEADD(quarter, i, ts)
SELECT samples.id AS id, DATETIME_ADD(CAST(samples.ts AS DATETIME), INTERVAL (samples.i * 3) MONTH) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEADD(hour, -1, dt)
SELECT samples.id AS id, DATETIME_ADD(CAST(CAST(samples.dt AS DATETIME) AS DATETIME), INTERVAL (-1) HOUR) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEADD(minute, 45, tz)
SELECT samples.id AS id, TIMESTAMP_ADD(samples.tz, INTERVAL 45 MINUTE) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- dt - INTERVAL '2 weeks' + 1
SELECT samples.id AS id, DATE_ADD(DATE_ADD(samples.dt, INTERVAL (-14) DAY), INTERVAL 1 DAY) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEDIFF(year, ts, DATE '2024-01-01') * 100 + DATEDIFF(month, dt, ts)
SELECT samples.id AS id, (EXTRACT(YEAR FROM DATE '2024-01-01') - EXTRACT(YEAR FROM samples.ts)) * 100 + ((EXTRACT(YEAR FROM samples.ts) - EXTRACT(YEAR FROM samples.dt)) * 12 + (EXTRACT(MONTH FROM samples.ts) - EXTRACT(MONTH FROM samples.dt))) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEDIFF(quarter, dt, ts)
SELECT samples.id AS id, (EXTRACT(YEAR FROM samples.ts) - EXTRACT(YEAR FROM samples.dt)) * 4 + (EXTRACT(QUARTER FROM samples.ts) - EXTRACT(QUARTER FROM samples.dt)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEDIFF(week, dt, dt + 1)
SELECT samples.id AS id, CAST(CAST(DATE_DIFF(DATE_TRUNC(CAST(DATE_ADD(samples.dt, INTERVAL 1 DAY) AS DATE), ISOWEEK), DATE_TRUNC(CAST(samples.dt AS DATE), ISOWEEK), DAY) AS FLOAT64) / 7 AS INT64) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEDIFF(day, ts, DATEADD(minute, 1, ts))
SELECT samples.id AS id, DATE_DIFF(CAST(DATETIME_ADD(CAST(samples.ts AS DATETIME), INTERVAL 1 MINUTE) AS DATE), CAST(samples.ts AS DATE), DAY) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATEDIFF(hour, ts, DATEADD(second, 40, ts)) * 100 + DATEDIFF(second, ts, DATEADD(second, 40, ts))
SELECT samples.id AS id, CAST(CAST(DATETIME_DIFF(DATETIME_TRUNC(CAST(DATETIME_ADD(CAST(samples.ts AS DATETIME), INTERVAL 40 SECOND) AS DATETIME), HOUR), DATETIME_TRUNC(CAST(samples.ts AS DATETIME), HOUR), SECOND) AS FLOAT64) / 3600 AS INT64) * 100 + DATETIME_DIFF(DATETIME_TRUNC(CAST(DATETIME_ADD(CAST(samples.ts AS DATETIME), INTERVAL 40 SECOND) AS DATETIME), SECOND), DATETIME_TRUNC(CAST(samples.ts AS DATETIME), SECOND), SECOND) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- DATE '2024-02-01' - dt
SELECT samples.id AS id, DATE_DIFF(DATE '2024-02-01', samples.dt, DAY) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TO_DATE(iso) = TO_DATE(REPLACE(iso, '-', '/'), 'YYYY/MM/DD')
SELECT samples.id AS id, CAST(samples.iso AS DATE) = PARSE_DATE('%Y/%m/%d', REPLACE(samples.iso, '-', '/')) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TO_TIMESTAMP(iso || ' 13.04.05', 'YYYY-MM-DD HH24.MI.SS')
SELECT samples.id AS id, PARSE_DATETIME('%Y-%m-%d %H.%M.%S', samples.iso || ' 13.04.05') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- TO_CHAR(ts, 'Dy DD Mon YY, YYYY-MM HH24:MI:SS HH12')
SELECT samples.id AS id, FORMAT_DATETIME('%a %d %b %y, %Y-%m %H:%M:%S %I', CAST(samples.ts AS DATETIME)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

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
SELECT samples.id AS id, LAST_VALUE(samples.i) OVER (ORDER BY samples.id IS NULL NULLS FIRST, samples.id NULLS FIRST) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- NTH_VALUE(id, 2) OVER (ORDER BY id)
SELECT samples.id AS id, NTH_VALUE(samples.id, 2) OVER (ORDER BY samples.id IS NULL NULLS FIRST, samples.id NULLS FIRST) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- SUM(d) OVER (ORDER BY id ROWS BETWEEN 1 PRECEDING AND CURRENT ROW)
SELECT samples.id AS id, SUM(samples.d) OVER (ORDER BY samples.id NULLS LAST ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- AVG(id) OVER (ORDER BY id RANGE BETWEEN 1 PRECEDING AND CURRENT ROW)
SELECT samples.id AS id, AVG(CAST(samples.id AS FLOAT64)) OVER (ORDER BY samples.id NULLS FIRST RANGE BETWEEN 1 PRECEDING AND CURRENT ROW) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- COUNT(*) FILTER (WHERE b) OVER (PARTITION BY i IS NULL)
SELECT samples.id AS id, COUNT(CASE WHEN samples.b THEN 1 END) OVER (PARTITION BY samples.i IS NULL) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST;

-- SUM(d) * 3
SELECT SUM(samples.d) * 3 AS result FROM samples AS samples;

-- COUNT(*) * 100 + COUNT(i) * 10 + COUNT_IF(b)
SELECT COUNT(*) * 100 + COUNT(samples.i) * 10 + COUNT(CASE WHEN samples.b THEN 1 END) AS result FROM samples AS samples;

-- COUNT(DISTINCT ABS(i)) + SUM(DISTINCT ABS(i)) + AVG(DISTINCT ABS(i))
SELECT COUNT(DISTINCT ABS(samples.i)) + SUM(DISTINCT ABS(samples.i)) + AVG(DISTINCT CAST(ABS(samples.i) AS FLOAT64)) AS result FROM samples AS samples;

-- COUNT(DISTINCT CASE WHEN b THEN 'a' ELSE 'A' END)
SELECT COUNT(DISTINCT CASE WHEN samples.b THEN 'a' ELSE 'A' END) AS result FROM samples AS samples;

-- APPROX_COUNT_DISTINCT(id)
SELECT APPROX_COUNT_DISTINCT(samples.id) AS result FROM samples AS samples;

-- AVG(d)
SELECT AVG(CAST(samples.d AS FLOAT64)) AS result FROM samples AS samples;

-- MIN(d) + MAX(i)
SELECT MIN(samples.d) + MAX(samples.i) AS result FROM samples AS samples;

-- MAX(dt)
SELECT MAX(samples.dt) AS result FROM samples AS samples;

-- SUM(id) FILTER (WHERE id > 9)
SELECT SUM(CASE WHEN samples.id > 9 THEN samples.id END) AS result FROM samples AS samples;

-- BOOL_OR(b) AND NOT BOOL_AND(b)
SELECT LOGICAL_OR(samples.b) AND NOT LOGICAL_AND(samples.b) AS result FROM samples AS samples;

-- BOOL_AND(b) FILTER (WHERE id > 9)
SELECT LOGICAL_AND(CASE WHEN samples.id > 9 THEN samples.b END) AS result FROM samples AS samples;

-- STDDEV(id) + STDDEV_SAMP(id) + STDDEV_POP(i)
SELECT STDDEV_SAMP(CAST(samples.id AS FLOAT64)) + STDDEV_SAMP(CAST(samples.id AS FLOAT64)) + STDDEV_POP(CAST(samples.i AS FLOAT64)) AS result FROM samples AS samples;

-- VARIANCE(id) + VAR_SAMP(id) + VAR_POP(i)
SELECT VAR_SAMP(CAST(samples.id AS FLOAT64)) + VAR_SAMP(CAST(samples.id AS FLOAT64)) + VAR_POP(CAST(samples.i AS FLOAT64)) AS result FROM samples AS samples;

-- VAR_SAMP(id) FILTER (WHERE id = 1)
SELECT VAR_SAMP(CAST(CASE WHEN samples.id = 1 THEN samples.id END AS FLOAT64)) AS result FROM samples AS samples;

-- MEDIAN(d)
SELECT ARRAY_AGG(CAST(samples.d AS FLOAT64) IGNORE NULLS ORDER BY CAST(samples.d AS FLOAT64))[SAFE_OFFSET(CAST(FLOOR(0.5 * (COUNT(samples.d) - 1)) AS INT64))] + (ARRAY_AGG(CAST(samples.d AS FLOAT64) IGNORE NULLS ORDER BY CAST(samples.d AS FLOAT64))[SAFE_OFFSET(CAST(CEIL(0.5 * (COUNT(samples.d) - 1)) AS INT64))] - ARRAY_AGG(CAST(samples.d AS FLOAT64) IGNORE NULLS ORDER BY CAST(samples.d AS FLOAT64))[SAFE_OFFSET(CAST(FLOOR(0.5 * (COUNT(samples.d) - 1)) AS INT64))]) * (0.5 * (COUNT(samples.d) - 1) - FLOOR(0.5 * (COUNT(samples.d) - 1))) AS result FROM samples AS samples;

-- PERCENTILE_CONT(0.25) WITHIN GROUP (ORDER BY id)
SELECT ARRAY_AGG(CAST(samples.id AS FLOAT64) IGNORE NULLS ORDER BY CAST(samples.id AS FLOAT64))[SAFE_OFFSET(CAST(FLOOR(BIGNUMERIC '0.25' * (COUNT(samples.id) - 1)) AS INT64))] + (ARRAY_AGG(CAST(samples.id AS FLOAT64) IGNORE NULLS ORDER BY CAST(samples.id AS FLOAT64))[SAFE_OFFSET(CAST(CEIL(BIGNUMERIC '0.25' * (COUNT(samples.id) - 1)) AS INT64))] - ARRAY_AGG(CAST(samples.id AS FLOAT64) IGNORE NULLS ORDER BY CAST(samples.id AS FLOAT64))[SAFE_OFFSET(CAST(FLOOR(BIGNUMERIC '0.25' * (COUNT(samples.id) - 1)) AS INT64))]) * (BIGNUMERIC '0.25' * (COUNT(samples.id) - 1) - FLOOR(BIGNUMERIC '0.25' * (COUNT(samples.id) - 1))) AS result FROM samples AS samples;

-- PERCENTILE_DISC(0.5) WITHIN GROUP (ORDER BY i)
SELECT ARRAY_AGG(samples.i IGNORE NULLS ORDER BY samples.i)[SAFE_ORDINAL(GREATEST(CAST(CEIL(BIGNUMERIC '0.5' * COUNT(samples.i)) AS INT64), 1))] AS result FROM samples AS samples;

-- APPROX_PERCENTILE(id, 0.5)
SELECT APPROX_QUANTILES(CAST(samples.id AS FLOAT64), 1000)[SAFE_OFFSET(CAST(BIGNUMERIC '0.5' * 1000 AS INT64))] AS result FROM samples AS samples;

-- CORR(i, id)
SELECT CASE WHEN NOT IS_NAN(CORR(CAST(samples.i AS FLOAT64), CAST(samples.id AS FLOAT64))) THEN CORR(CAST(samples.i AS FLOAT64), CAST(samples.id AS FLOAT64)) END AS result FROM samples AS samples;

-- CORR(id, 1)
SELECT CASE WHEN NOT IS_NAN(CORR(CAST(samples.id AS FLOAT64), CAST(1 AS FLOAT64))) THEN CORR(CAST(samples.id AS FLOAT64), CAST(1 AS FLOAT64)) END AS result FROM samples AS samples;

-- COVAR_POP(i, id) * 10 + COVAR_SAMP(i, id)
SELECT COVAR_POP(CAST(samples.i AS FLOAT64), CAST(samples.id AS FLOAT64)) * 10 + COVAR_SAMP(CAST(samples.i AS FLOAT64), CAST(samples.id AS FLOAT64)) AS result FROM samples AS samples;

