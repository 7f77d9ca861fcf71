-- i + 1 - -2 * i
SELECT samples.id AS id, samples.i + 1 - -2 * samples.i AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, samples.i + 1 - -2 * samples.i IS NULL, result;

-- -(-i)
SELECT samples.id AS id, -(-samples.i) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, -(-samples.i) IS NULL, result;

-- d * 0.1 + 0.2
SELECT samples.id AS id, samples.d * 0.1 + 0.2 AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, samples.d * 0.1 + 0.2 IS NULL, result;

-- i / 2
SELECT samples.id AS id, CAST(samples.i AS DOUBLE) / 2 AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CAST(samples.i AS DOUBLE) / 2 IS NULL, result;

-- d / 30000
SELECT samples.id AS id, CAST(samples.d AS DOUBLE) / 30000 AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CAST(samples.d AS DOUBLE) / 30000 IS NULL, result;

-- i / (i - 7)
SELECT samples.id AS id, CAST(samples.i AS DOUBLE) / NULLIF(samples.i - 7, 0) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CAST(samples.i AS DOUBLE) / NULLIF(samples.i - 7, 0) IS NULL, result;

-- i % 4
SELECT samples.id AS id, MOD(samples.i, 4) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, MOD(samples.i, 4) IS NULL, result;

-- MOD(i, i - 7)
SELECT samples.id AS id, MOD(samples.i, NULLIF(samples.i - 7, 0)) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, MOD(samples.i, NULLIF(samples.i - 7, 0)) IS NULL, result;

-- s || '!' || i
SELECT samples.id AS id, CONCAT(CONCAT(samples.s, '!'), CAST(samples.i AS CHAR)) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CONCAT(CONCAT(samples.s, '!'), CAST(samples.i AS CHAR)) IS NULL, result, CAST(CONCAT(CONCAT(samples.s, '!'), CAST(samples.i AS CHAR)) AS BINARY);

-- CONCAT('<', s, '>')
SELECT samples.id AS id, CONCAT(CONCAT('<', samples.s), '>') AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CONCAT(CONCAT('<', samples.s), '>') IS NULL, result, CAST(CONCAT(CONCAT('<', samples.s), '>') AS BINARY);

-- s = 'éa-b-c' OR s = 'Ea-b-c' OR s = 'Éa-b-c '
SELECT samples.id AS id, samples.s = _utf8mb4'éa-b-c' COLLATE utf8mb4_0900_bin OR samples.s = _utf8mb4'Ea-b-c' COLLATE utf8mb4_0900_bin OR samples.s = _utf8mb4'Éa-b-c ' COLLATE utf8mb4_0900_bin AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (samples.s = _utf8mb4'éa-b-c' COLLATE utf8mb4_0900_bin OR samples.s = _utf8mb4'Ea-b-c' COLLATE utf8mb4_0900_bin OR samples.s = _utf8mb4'Éa-b-c ' COLLATE utf8mb4_0900_bin) IS NULL, result;

-- s <> LOWER(s)
SELECT samples.id AS id, samples.s <> CONVERT(LOWER(samples.s) USING utf8mb4) COLLATE utf8mb4_0900_bin AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (samples.s <> CONVERT(LOWER(samples.s) USING utf8mb4) COLLATE utf8mb4_0900_bin) IS NULL, result;

-- i < 0 AND i <= -7 AND NOT i > 0 AND i >= -7
SELECT samples.id AS id, samples.i < 0 AND samples.i <= -7 AND NOT (samples.i > 0) AND samples.i >= -7 AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (samples.i < 0 AND samples.i <= -7 AND NOT (samples.i > 0) AND samples.i >= -7) IS NULL, result;

-- d BETWEEN -1.25 AND 2
SELECT samples.id AS id, samples.d BETWEEN -1.25 AND 2 AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (samples.d BETWEEN -1.25 AND 2) IS NULL, result;

-- s IN ('ÉA-B-C', ' a\b% ')
SELECT samples.id AS id, samples.s IN ('ÉA-B-C', _utf8mb4' a\\b% ' COLLATE utf8mb4_0900_bin) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (samples.s IN ('ÉA-B-C', _utf8mb4' a\\b% ' COLLATE utf8mb4_0900_bin)) IS NULL, result;

-- i NOT IN (7, 8)
SELECT samples.id AS id, NOT (samples.i IN (7, 8)) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (NOT (samples.i IN (7, 8))) IS NULL, result;

-- s LIKE 'É_-%'
SELECT samples.id AS id, samples.s LIKE _utf8mb4'É_-%' COLLATE utf8mb4_0900_bin AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (samples.s LIKE _utf8mb4'É_-%' COLLATE utf8mb4_0900_bin) IS NULL, result;

-- s LIKE 'é%'
SELECT samples.id AS id, samples.s LIKE _utf8mb4'é%' COLLATE utf8mb4_0900_bin AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (samples.s LIKE _utf8mb4'é%' COLLATE utf8mb4_0900_bin) IS NULL, result;

-- s LIKE '%\b%'
SELECT samples.id AS id, samples.s LIKE _utf8mb4'%\\\\b%' COLLATE utf8mb4_0900_bin AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (samples.s LIKE _utf8mb4'%\\\\b%' COLLATE utf8mb4_0900_bin) IS NULL, result;

-- s LIKE '%!% ' ESCAPE '!'
SELECT samples.id AS id, samples.s LIKE _utf8mb4'%\\% ' COLLATE utf8mb4_0900_bin AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (samples.s LIKE _utf8mb4'%\\% ' COLLATE utf8mb4_0900_bin) IS NULL, result;

-- s ILIKE 'éA%'
SELECT samples.id AS id, LOWER(samples.s) LIKE CONVERT(REPLACE(LOWER('éA%'), '\\', '\\\\') USING utf8mb4) COLLATE utf8mb4_0900_bin AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (LOWER(samples.s) LIKE CONVERT(REPLACE(LOWER('éA%'), '\\', '\\\\') USING utf8mb4) COLLATE utf8mb4_0900_bin) IS NULL, result;

-- (i IS NULL) = (d IS NOT NULL)
SELECT samples.id AS id, (samples.i IS NULL) = (samples.d IS NOT NULL) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, ((samples.i IS NULL) = (samples.d IS NOT NULL)) IS NULL, result;

-- b IS TRUE
SELECT samples.id AS id, COALESCE(samples.b, FALSE) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, COALESCE(samples.b, FALSE) IS NULL, result;

-- b IS NOT FALSE
SELECT samples.id AS id, NOT COALESCE(NOT samples.b, FALSE) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (NOT COALESCE(NOT samples.b, FALSE)) IS NULL, result;

-- i IS DISTINCT FROM 7
SELECT samples.id AS id, NOT (samples.i <=> 7) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (NOT (samples.i <=> 7)) IS NULL, result;

-- CASE i WHEN 7 THEN 'seven' WHEN -7 THEN 'minus' ELSE 'none' END
SELECT samples.id AS id, CASE WHEN samples.i = 7 THEN 'seven' WHEN samples.i = -7 THEN 'minus' ELSE 'none' END AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CASE WHEN samples.i = 7 THEN 'seven' WHEN samples.i = -7 THEN 'minus' ELSE 'none' END IS NULL, result, CAST(CASE WHEN samples.i = 7 THEN 'seven' WHEN samples.i = -7 THEN 'minus' ELSE 'none' END AS BINARY);

-- CAST(d AS INTEGER)
SELECT samples.id AS id, CAST(samples.d AS SIGNED) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CAST(samples.d AS SIGNED) IS NULL, result;

-- CAST(i AS VARCHAR)
SELECT samples.id AS id, CAST(samples.i AS CHAR) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CAST(samples.i AS CHAR) IS NULL, result, CAST(CAST(samples.i AS CHAR) AS BINARY);

-- CAST(b AS VARCHAR)
SELECT samples.id AS id, CASE WHEN samples.b THEN 'true' WHEN NOT samples.b THEN 'false' END AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CASE WHEN samples.b THEN 'true' WHEN NOT samples.b THEN 'false' END IS NULL, result, CAST(CASE WHEN samples.b THEN 'true' WHEN NOT samples.b THEN 'false' END AS BINARY);

-- CAST(i AS BOOLEAN)
SELECT samples.id AS id, samples.i <> 0 AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (samples.i <> 0) IS NULL, result;

-- CAST(d AS DECIMAL(10, 1))
SELECT samples.id AS id, CAST(samples.d AS DECIMAL(10, 1)) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CAST(samples.d AS DECIMAL(10, 1)) IS NULL, result;

-- iso::date
SELECT samples.id AS id, CAST(samples.iso AS DATE) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CAST(samples.iso AS DATE) IS NULL, result;

-- CAST(dt AS TIMESTAMP)
SELECT samples.id AS id, CAST(samples.dt AS DATETIME(6)) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CAST(samples.dt AS DATETIME(6)) IS NULL, result;

-- CAST(tz AS DATE)
SELECT samples.id AS id, CAST(CONVERT_TZ(samples.tz, @@session.time_zone, '+00:00') AS DATE) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CAST(CONVERT_TZ(samples.tz, @@session.time_zone, '+00:00') AS DATE) IS NULL, result;

-- TRY_CAST(CASE WHEN i > 0 THEN '12' ELSE s END AS INTEGER)
-- refused: mysql cannot compute TRY_CAST

-- TRY_CAST(CASE WHEN i > 0 THEN iso ELSE s END AS DATE)
SELECT samples.id AS id, CAST(CASE WHEN samples.i > 0 THEN samples.iso ELSE samples.s END AS DATE) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CAST(CASE WHEN samples.i > 0 THEN samples.iso ELSE samples.s END AS DATE) IS NULL, result;

-- tz
SELECT samples.id AS id, samples.tz AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, samples.tz IS NULL, result;

-- tz AT TIME ZONE 'America/New_York'
SELECT samples.id AS id, CONVERT_TZ(samples.tz, @@session.time_zone, COALESCE(BIN_TO_UUID(UUID_TO_BIN(CASE WHEN CONVERT_TZ('2000-01-01', '+00:00', 'America/New_York') IS NULL THEN 'the time zone tables are not loaded' END)), 'America/New_York')) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CONVERT_TZ(samples.tz, @@session.time_zone, COALESCE(BIN_TO_UUID(UUID_TO_BIN(CASE WHEN CONVERT_TZ('2000-01-01', '+00:00', 'America/New_York') IS NULL THEN 'the time zone tables are not loaded' END)), 'America/New_York')) IS NULL, result;

-- tz AT TIME ZONE '-03:30'
SELECT samples.id AS id, DATE_ADD(CONVERT_TZ(samples.tz, @@session.time_zone, '+00:00'), INTERVAL (-210) MINUTE) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, DATE_ADD(CONVERT_TZ(samples.tz, @@session.time_zone, '+00:00'), INTERVAL (-210) MINUTE) IS NULL, result;

-- ts AT TIME ZONE 'Asia/Tokyo'
SELECT samples.id AS id, CONVERT_TZ(samples.ts, COALESCE(BIN_TO_UUID(UUID_TO_BIN(CASE WHEN CONVERT_TZ('2000-01-01', '+00:00', 'Asia/Tokyo') IS NULL THEN 'the time zone tables are not loaded' END)), 'Asia/Tokyo'), @@session.time_zone) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CONVERT_TZ(samples.ts, COALESCE(BIN_TO_UUID(UUID_TO_BIN(CASE WHEN CONVERT_TZ('2000-01-01', '+00:00', 'Asia/Tokyo') IS NULL THEN 'the time zone tables are not loaded' END)), 'Asia/Tokyo'), @@session.time_zone) IS NULL, result;

-- tz > TIMESTAMP '2024-03-10 07:29:00+01:00' AND ts < '2024-03-10'
SELECT samples.id AS id, samples.tz > TIMESTAMP '2024-03-10 06:29:00+00:00' AND samples.ts < DATE '2024-03-10' AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (samples.tz > TIMESTAMP '2024-03-10 06:29:00+00:00' AND samples.ts < DATE '2024-03-10') IS NULL, result;

-- COALESCE(i, id)
SELECT samples.id AS id, COALESCE(samples.i, samples.id) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, COALESCE(samples.i, samples.id) IS NULL, result;

-- NULLIF(s, 'éa-b-c')
SELECT samples.id AS id, NULLIF(samples.s, _utf8mb4'éa-b-c' COLLATE utf8mb4_0900_bin) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, NULLIF(samples.s, _utf8mb4'éa-b-c' COLLATE utf8mb4_0900_bin) IS NULL, result, CAST(NULLIF(samples.s, _utf8mb4'éa-b-c' COLLATE utf8mb4_0900_bin) AS BINARY);

-- IF(b, 1, 2) + IFF(i < 0, 10, 20)
SELECT samples.id AS id, CASE WHEN samples.b THEN 1 ELSE 2 END + CASE WHEN samples.i < 0 THEN 10 ELSE 20 END AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CASE WHEN samples.b THEN 1 ELSE 2 END + CASE WHEN samples.i < 0 THEN 10 ELSE 20 END IS NULL, result;

-- IFNULL(i, 1) + NVL(i, 2) + NVL2(i, 0, 100) + ZEROIFNULL(i)
SELECT samples.id AS id, COALESCE(samples.i, 1) + COALESCE(samples.i, 2) + CASE WHEN samples.i IS NOT NULL THEN 0 ELSE 100 END + COALESCE(samples.i, 0) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, COALESCE(samples.i, 1) + COALESCE(samples.i, 2) + CASE WHEN samples.i IS NOT NULL THEN 0 ELSE 100 END + COALESCE(samples.i, 0) IS NULL, result;

-- NULLIFZERO(i - 7)
SELECT samples.id AS id, NULLIF(samples.i - 7, 0) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, NULLIF(samples.i - 7, 0) IS NULL, result;

-- GREATEST(i, id, 0)
SELECT samples.id AS id, GREATEST(samples.i, samples.id, 0) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, GREATEST(samples.i, samples.id, 0) IS NULL, result;

-- LEAST(i, id)
SELECT samples.id AS id, LEAST(samples.i, samples.id) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, LEAST(samples.i, samples.id) IS NULL, result;

-- ABS(d) * SIGN(i)
SELECT samples.id AS id, ABS(samples.d) * SIGN(samples.i) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, ABS(samples.d) * SIGN(samples.i) IS NULL, result;

-- FLOOR(d) * 10 + CEIL(d)
SELECT samples.id AS id, FLOOR(samples.d) * 10 + CEIL(samples.d) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, FLOOR(samples.d) * 10 + CEIL(samples.d) IS NULL, result;

-- ROUND(d)
SELECT samples.id AS id, ROUND(samples.d) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, ROUND(samples.d) IS NULL, result;

-- ROUND(d, 1)
SELECT samples.id AS id, ROUND(samples.d, 1) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, ROUND(samples.d, 1) IS NULL, result;

-- ROUND(i * 1025.25 / 10500, 3)
SELECT samples.id AS id, CAST(ROUND(CAST(CAST(samples.i * 1025.25 AS DOUBLE) / 10500 AS DECIMAL(65, 15)), 3) AS DOUBLE) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CAST(ROUND(CAST(CAST(samples.i * 1025.25 AS DOUBLE) / 10500 AS DECIMAL(65, 15)), 3) AS DOUBLE) IS NULL, result;

-- ROUND(i / 3, 2)
SELECT samples.id AS id, CAST(ROUND(CAST(CAST(samples.i AS DOUBLE) / 3 AS DECIMAL(65, 15)), 2) AS DOUBLE) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CAST(ROUND(CAST(CAST(samples.i AS DOUBLE) / 3 AS DECIMAL(65, 15)), 2) AS DOUBLE) IS NULL, result;

-- TRUNC(d)
SELECT samples.id AS id, TRUNCATE(samples.d, 0) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, TRUNCATE(samples.d, 0) IS NULL, result;

-- TRUNC(d, 1)
SELECT samples.id AS id, TRUNCATE(samples.d, 1) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, TRUNCATE(samples.d, 1) IS NULL, result;

-- POWER(i, 2) + SQRT(f * f)
SELECT samples.id AS id, POWER(CAST(samples.i AS DOUBLE), CAST(2 AS DOUBLE)) + SQRT(samples.f * samples.f) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, POWER(CAST(samples.i AS DOUBLE), CAST(2 AS DOUBLE)) + SQRT(samples.f * samples.f) IS NULL, result;

-- LN(EXP(f)) + LOG10(100) + LOG(2, f)
SELECT samples.id AS id, LN(EXP(CAST(samples.f AS DOUBLE))) + LOG10(CAST(100 AS DOUBLE)) + LN(CAST(samples.f AS DOUBLE)) / NULLIF(LN(CAST(2 AS DOUBLE)), 0) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, LN(EXP(CAST(samples.f AS DOUBLE))) + LOG10(CAST(100 AS DOUBLE)) + LN(CAST(samples.f AS DOUBLE)) / NULLIF(LN(CAST(2 AS DOUBLE)), 0) IS NULL, result;

-- SIN(PI() / 2) + COS(0) + TAN(ATAN(f))
SELECT samples.id AS id, SIN(PI() / 2) + COS(CAST(0 AS DOUBLE)) + TAN(ATAN(CAST(samples.f AS DOUBLE))) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, SIN(PI() / 2) + COS(CAST(0 AS DOUBLE)) + TAN(ATAN(CAST(samples.f AS DOUBLE))) IS NULL, result;

-- DEGREES(ASIN(1) + ACOS(0) + ATAN2(f, 0)) + RADIANS(0)
SELECT samples.id AS id, DEGREES(ASIN(CAST(1 AS DOUBLE)) + ACOS(CAST(0 AS DOUBLE)) + ATAN2(CAST(samples.f AS DOUBLE), CAST(0 AS DOUBLE))) + RADIANS(CAST(0 AS DOUBLE)) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, DEGREES(ASIN(CAST(1 AS DOUBLE)) + ACOS(CAST(0 AS DOUBLE)) + ATAN2(CAST(samples.f AS DOUBLE), CAST(0 AS DOUBLE))) + RADIANS(CAST(0 AS DOUBLE)) IS NULL, result;

-- LENGTH(s)
SELECT samples.id AS id, CHAR_LENGTH(samples.s) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CHAR_LENGTH(samples.s) IS NULL, result;

-- LOWER(s) || UPPER(s)
SELECT samples.id AS id, CONCAT(LOWER(samples.s), UPPER(samples.s)) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CONCAT(LOWER(samples.s), UPPER(samples.s)) IS NULL, result, CAST(CONCAT(LOWER(samples.s), UPPER(samples.s)) AS BINARY);

-- TRIM(s) || '|' || LTRIM(s) || '|' || RTRIM(s)
SELECT samples.id AS id, CONCAT(CONCAT(CONCAT(CONCAT(TRIM(samples.s), '|'), LTRIM(samples.s)), '|'), RTRIM(samples.s)) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CONCAT(CONCAT(CONCAT(CONCAT(TRIM(samples.s), '|'), LTRIM(samples.s)), '|'), RTRIM(samples.s)) IS NULL, result, CAST(CONCAT(CONCAT(CONCAT(CONCAT(TRIM(samples.s), '|'), LTRIM(samples.s)), '|'), RTRIM(samples.s)) AS BINARY);

-- TRIM(s, 'c- ') || '|' || LTRIM(s, 'a ') || '|' || RTRIM(s, '-c')
-- refused: mysql cannot compute TRIM

-- LEFT(s, 2) || RIGHT(s, 3) || RIGHT(s, 0) || RIGHT(s, 9)
SELECT samples.id AS id, CONCAT(CONCAT(CONCAT(LEFT(samples.s, 2), RIGHT(samples.s, 3)), RIGHT(samples.s, 0)), RIGHT(samples.s, 9)) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CONCAT(CONCAT(CONCAT(LEFT(samples.s, 2), RIGHT(samples.s, 3)), RIGHT(samples.s, 0)), RIGHT(samples.s, 9)) IS NULL, result, CAST(CONCAT(CONCAT(CONCAT(LEFT(samples.s, 2), RIGHT(samples.s, 3)), RIGHT(samples.s, 0)), RIGHT(samples.s, 9)) AS BINARY);

-- SUBSTRING(s, 2, 3) || SUBSTRING(s FROM 5)
SELECT samples.id AS id, CONCAT(SUBSTRING(samples.s, 2, 3), SUBSTRING(samples.s, 5)) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CONCAT(SUBSTRING(samples.s, 2, 3), SUBSTRING(samples.s, 5)) IS NULL, result, CAST(CONCAT(SUBSTRING(samples.s, 2, 3), SUBSTRING(samples.s, 5)) AS BINARY);

-- REPLACE(REPLACE(s, '-', '+'), 'A', '?')
SELECT samples.id AS id, REPLACE(REPLACE(samples.s, '-', '+'), 'A', '?') AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, REPLACE(REPLACE(samples.s, '-', '+'), 'A', '?') IS NULL, result, CAST(REPLACE(REPLACE(samples.s, '-', '+'), 'A', '?') AS BINARY);

-- SPLIT_PART(s, '-', 2)
SELECT samples.id AS id, CASE WHEN CHAR_LENGTH(SUBSTRING_INDEX(samples.s, '-', 2 - 1)) = CHAR_LENGTH(samples.s) THEN '' ELSE SUBSTRING_INDEX(SUBSTRING_INDEX(samples.s, '-', 2), '-', -1) END AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CASE WHEN CHAR_LENGTH(SUBSTRING_INDEX(samples.s, '-', 2 - 1)) = CHAR_LENGTH(samples.s) THEN '' ELSE SUBSTRING_INDEX(SUBSTRING_INDEX(samples.s, '-', 2), '-', -1) END IS NULL, result, CAST(CASE WHEN CHAR_LENGTH(SUBSTRING_INDEX(samples.s, '-', 2 - 1)) = CHAR_LENGTH(samples.s) THEN '' ELSE SUBSTRING_INDEX(SUBSTRING_INDEX(samples.s, '-', 2), '-', -1) END AS BINARY);

-- POSITION('b' IN s) * 10 + CHARINDEX('B', s)
SELECT samples.id AS id, LOCATE(_utf8mb4'b' COLLATE utf8mb4_0900_bin, CONVERT(samples.s USING utf8mb4) COLLATE utf8mb4_0900_bin) * 10 + LOCATE(_utf8mb4'B' COLLATE utf8mb4_0900_bin, CONVERT(samples.s USING utf8mb4) COLLATE utf8mb4_0900_bin) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, LOCATE(_utf8mb4'b' COLLATE utf8mb4_0900_bin, CONVERT(samples.s USING utf8mb4) COLLATE utf8mb4_0900_bin) * 10 + LOCATE(_utf8mb4'B' COLLATE utf8mb4_0900_bin, CONVERT(samples.s USING utf8mb4) COLLATE utf8mb4_0900_bin) IS NULL, result;

-- CONTAINS(s, '%')
SELECT samples.id AS id, LOCATE(_utf8mb4'%' COLLATE utf8mb4_0900_bin, CONVERT(samples.s USING utf8mb4) COLLATE utf8mb4_0900_bin) > 0 AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (LOCATE(_utf8mb4'%' COLLATE utf8mb4_0900_bin, CONVERT(samples.s USING utf8mb4) COLLATE utf8mb4_0900_bin) > 0) IS NULL, result;

-- STARTSWITH(s, 'Éa') AND NOT STARTSWITH(s, 'é')
SELECT samples.id AS id, LEFT(samples.s, CHAR_LENGTH(_utf8mb4'Éa' COLLATE utf8mb4_0900_bin)) = _utf8mb4'Éa' COLLATE utf8mb4_0900_bin AND NOT (LEFT(samples.s, CHAR_LENGTH(_utf8mb4'é' COLLATE utf8mb4_0900_bin)) = _utf8mb4'é' COLLATE utf8mb4_0900_bin) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (LEFT(samples.s, CHAR_LENGTH(_utf8mb4'Éa' COLLATE utf8mb4_0900_bin)) = _utf8mb4'Éa' COLLATE utf8mb4_0900_bin AND NOT (LEFT(samples.s, CHAR_LENGTH(_utf8mb4'é' COLLATE utf8mb4_0900_bin)) = _utf8mb4'é' COLLATE utf8mb4_0900_bin)) IS NULL, result;

-- ENDSWITH(s, '% ')
SELECT samples.id AS id, RIGHT(samples.s, CHAR_LENGTH(_utf8mb4'% ' COLLATE utf8mb4_0900_bin)) = _utf8mb4'% ' COLLATE utf8mb4_0900_bin AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (RIGHT(samples.s, CHAR_LENGTH(_utf8mb4'% ' COLLATE utf8mb4_0900_bin)) = _utf8mb4'% ' COLLATE utf8mb4_0900_bin) IS NULL, result;

-- REGEXP_LIKE(s, '-[a-z]-') AND NOT REGEXP_LIKE(s, 'B')
SELECT samples.id AS id, REGEXP_LIKE(samples.s, '-[a-z]-', 'c') AND NOT REGEXP_LIKE(samples.s, 'B', 'c') AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (REGEXP_LIKE(samples.s, '-[a-z]-', 'c') AND NOT REGEXP_LIKE(samples.s, 'B', 'c')) IS NULL, result;

-- REGEXP_EXTRACT(s, '-(b)')
SELECT samples.id AS id, REGEXP_SUBSTR(samples.s, '-(b)', 1, 1, 'c') AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, REGEXP_SUBSTR(samples.s, '-(b)', 1, 1, 'c') IS NULL, result, CAST(REGEXP_SUBSTR(samples.s, '-(b)', 1, 1, 'c') AS BINARY);

-- REGEXP_REPLACE(s, '[abc]', 'x')
SELECT samples.id AS id, REGEXP_REPLACE(samples.s, '[abc]', 'x', 1, 0, 'c') AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, REGEXP_REPLACE(samples.s, '[abc]', 'x', 1, 0, 'c') IS NULL, result, CAST(REGEXP_REPLACE(samples.s, '[abc]', 'x', 1, 0, 'c') AS BINARY);

-- REGEXP_COUNT(s, '[abc]')
SELECT samples.id AS id, CHAR_LENGTH(REGEXP_REPLACE(samples.s, '[abc]', 'x', 1, 0, 'c')) - CHAR_LENGTH(REGEXP_REPLACE(samples.s, '[abc]', '', 1, 0, 'c')) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CHAR_LENGTH(REGEXP_REPLACE(samples.s, '[abc]', 'x', 1, 0, 'c')) - CHAR_LENGTH(REGEXP_REPLACE(samples.s, '[abc]', '', 1, 0, 'c')) IS NULL, result;

-- JSON_VALUE(doc, '$.a.b')
SELECT samples.id AS id, JSON_VALUE(samples.doc, '$.a.b') AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, JSON_VALUE(samples.doc, '$.a.b') IS NULL, result, CAST(JSON_VALUE(samples.doc, '$.a.b') AS BINARY);

-- doc -> 'n' ->> 1
SELECT samples.id AS id, JSON_VALUE(samples.doc, '$.n[1]') AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, JSON_VALUE(samples.doc, '$.n[1]') IS NULL, result, CAST(JSON_VALUE(samples.doc, '$.n[1]') AS BINARY);

-- CURRENT_DATE > dt AND CURRENT_TIMESTAMP > tz
SELECT samples.id AS id, CURRENT_DATE > samples.dt AND CURRENT_TIMESTAMP > samples.tz AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (CURRENT_DATE > samples.dt AND CURRENT_TIMESTAMP > samples.tz) IS NULL, result;

-- CURRENT_TIME IS NULL
SELECT samples.id AS id, UTC_TIME() IS NULL AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (UTC_TIME() IS NULL) IS NULL, result;

-- YEAR(dt) * 1000 + QUARTER(ts) * 100 + MONTH(ts)
SELECT samples.id AS id, YEAR(samples.dt) * 1000 + QUARTER(samples.ts) * 100 + MONTH(samples.ts) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, YEAR(samples.dt) * 1000 + QUARTER(samples.ts) * 100 + MONTH(samples.ts) IS NULL, result;

-- WEEK(dt)
SELECT samples.id AS id, WEEKOFYEAR(samples.dt) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, WEEKOFYEAR(samples.dt) IS NULL, result;

-- DAY(dt) * 10 + DAYOFWEEK(dt)
SELECT samples.id AS id, DAY(samples.dt) * 10 + (DAYOFWEEK(samples.dt) - 1) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, DAY(samples.dt) * 10 + (DAYOFWEEK(samples.dt) - 1) IS NULL, result;

-- DAYOFYEAR(ts)
SELECT samples.id AS id, DAYOFYEAR(samples.ts) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, DAYOFYEAR(samples.ts) IS NULL, result;

-- HOUR(ts) * 10000 + MINUTE(ts) * 100 + SECOND(ts)
SELECT samples.id AS id, HOUR(samples.ts) * 10000 + MINUTE(samples.ts) * 100 + SECOND(samples.ts) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, HOUR(samples.ts) * 10000 + MINUTE(samples.ts) * 100 + SECOND(samples.ts) IS NULL, result;

-- DATE_PART('hour', tz) + EXTRACT(DAY FROM tz)
SELECT samples.id AS id, HOUR(CONVERT_TZ(samples.tz, @@session.time_zone, '+00:00')) + DAY(CONVERT_TZ(samples.tz, @@session.time_zone, '+00:00')) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, HOUR(CONVERT_TZ(samples.tz, @@session.time_zone, '+00:00')) + DAY(CONVERT_TZ(samples.tz, @@session.time_zone, '+00:00')) IS NULL, result;

-- DATE_TRUNC('year', ts)
SELECT samples.id AS id, MAKEDATE(YEAR(samples.ts), 1) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, MAKEDATE(YEAR(samples.ts), 1) IS NULL, result;

-- DATE_TRUNC('quarter', ts)
SELECT samples.id AS id, DATE_ADD(MAKEDATE(YEAR(samples.ts), 1), INTERVAL (QUARTER(samples.ts) - 1) QUARTER) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, DATE_ADD(MAKEDATE(YEAR(samples.ts), 1), INTERVAL (QUARTER(samples.ts) - 1) QUARTER) IS NULL, result;

-- DATE_TRUNC('week', dt)
SELECT samples.id AS id, DATE_SUB(CAST(samples.dt AS DATE), INTERVAL WEEKDAY(samples.dt) DAY) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, DATE_SUB(CAST(samples.dt AS DATE), INTERVAL WEEKDAY(samples.dt) DAY) IS NULL, result;

-- DATE_TRUNC('hour', ts)
SELECT samples.id AS id, CAST(DATE_FORMAT(samples.ts, '%Y-%m-%d %H:00:00') AS DATETIME) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CAST(DATE_FORMAT(samples.ts, '%Y-%m-%d %H:00:00') AS DATETIME) IS NULL, result;

-- DATE_TRUNC('minute', ts)
SELECT samples.id AS id, CAST(DATE_FORMAT(samples.ts, '%Y-%m-%d %H:%i:00') AS DATETIME) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CAST(DATE_FORMAT(samples.ts, '%Y-%m-%d %H:%i:00') AS DATETIME) IS NULL, result;

-- DATEADD(month, 1, dt)
SELECT samples.id AS id, DATE_ADD(samples.dt, INTERVAL 1 MONTH) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, DATE_ADD(samples.dt, INTERVAL 1 MONTH) IS NULL, result;

-- DATEADD(day, i, dt)
SELECT samples.id AS id, DATE_ADD(samples.dt, INTERVAL samples.i DAY) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, DATE_ADD(samples.dt, INTERVAL samples.i DAY) IS NULL, result;

-- DATEADD(quarter, i, ts)
SELECT samples.id AS id, DATE_ADD(samples.ts, INTERVAL (samples.i * 3) MONTH) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, DATE_ADD(samples.ts, INTERVAL (samples.i * 3) MONTH) IS NULL, result;

-- DATEADD(hour, -1, dt)
SELECT samples.id AS id, DATE_ADD(CAST(samples.dt AS DATETIME(6)), INTERVAL (-1) HOUR) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, DATE_ADD(CAST(samples.dt AS DATETIME(6)), INTERVAL (-1) HOUR) IS NULL, result;

-- DATEADD(minute, 45, tz)
SELECT samples.id AS id, DATE_ADD(samples.tz, INTERVAL 45 MINUTE) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, DATE_ADD(samples.tz, INTERVAL 45 MINUTE) IS NULL, result;

-- dt - INTERVAL '2 weeks' + 1
SELECT samples.id AS id, DATE_ADD(DATE_ADD(samples.dt, INTERVAL (-14) DAY), INTERVAL 1 DAY) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, DATE_ADD(DATE_ADD(samples.dt, INTERVAL (-14) DAY), INTERVAL 1 DAY) IS NULL, result;

-- DATEDIFF(year, ts, DATE '2024-01-01') * 100 + DATEDIFF(month, dt, ts)
SELECT samples.id AS id, (YEAR(DATE '2024-01-01') - YEAR(samples.ts)) * 100 + ((YEAR(samples.ts) - YEAR(samples.dt)) * 12 + (MONTH(samples.ts) - MONTH(samples.dt))) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (YEAR(DATE '2024-01-01') - YEAR(samples.ts)) * 100 + ((YEAR(samples.ts) - YEAR(samples.dt)) * 12 + (MONTH(samples.ts) - MONTH(samples.dt))) IS NULL, result;

-- DATEDIFF(quarter, dt, ts)
SELECT samples.id AS id, (YEAR(samples.ts) - YEAR(samples.dt)) * 4 + (QUARTER(samples.ts) - QUARTER(samples.dt)) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (YEAR(samples.ts) - YEAR(samples.dt)) * 4 + (QUARTER(samples.ts) - QUARTER(samples.dt)) IS NULL, result;

-- DATEDIFF(week, dt, dt + 1)
SELECT samples.id AS id, CAST(CAST(DATEDIFF(DATE_SUB(CAST(DATE_ADD(samples.dt, INTERVAL 1 DAY) AS DATE), INTERVAL WEEKDAY(DATE_ADD(samples.dt, INTERVAL 1 DAY)) DAY), DATE_SUB(CAST(samples.dt AS DATE), INTERVAL WEEKDAY(samples.dt) DAY)) AS DOUBLE) / 7 AS SIGNED) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CAST(CAST(DATEDIFF(DATE_SUB(CAST(DATE_ADD(samples.dt, INTERVAL 1 DAY) AS DATE), INTERVAL WEEKDAY(DATE_ADD(samples.dt, INTERVAL 1 DAY)) DAY), DATE_SUB(CAST(samples.dt AS DATE), INTERVAL WEEKDAY(samples.dt) DAY)) AS DOUBLE) / 7 AS SIGNED) IS NULL, result;

-- DATEDIFF(day, ts, DATEADD(minute, 1, ts))
SELECT samples.id AS id, DATEDIFF(CAST(DATE_ADD(samples.ts, INTERVAL 1 MINUTE) AS DATE), CAST(samples.ts AS DATE)) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, DATEDIFF(CAST(DATE_ADD(samples.ts, INTERVAL 1 MINUTE) AS DATE), CAST(samples.ts AS DATE)) IS NULL, result;

-- DATEDIFF(hour, ts, DATEADD(second, 40, ts)) * 100 + DATEDIFF(second, ts, DATEADD(second, 40, ts))
SELECT samples.id AS id, CAST(CAST(TIMESTAMPDIFF(SECOND, CAST(DATE_FORMAT(samples.ts, '%Y-%m-%d %H:00:00') AS DATETIME), CAST(DATE_FORMAT(DATE_ADD(samples.ts, INTERVAL 40 SECOND), '%Y-%m-%d %H:00:00') AS DATETIME)) AS DOUBLE) / 3600 AS SIGNED) * 100 + TIMESTAMPDIFF(SECOND, CAST(DATE_FORMAT(samples.ts, '%Y-%m-%d %H:%i:%s') AS DATETIME), CAST(DATE_FORMAT(DATE_ADD(samples.ts, INTERVAL 40 SECOND), '%Y-%m-%d %H:%i:%s') AS DATETIME)) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CAST(CAST(TIMESTAMPDIFF(SECOND, CAST(DATE_FORMAT(samples.ts, '%Y-%m-%d %H:00:00') AS DATETIME), CAST(DATE_FORMAT(DATE_ADD(samples.ts, INTERVAL 40 SECOND), '%Y-%m-%d %H:00:00') AS DATETIME)) AS DOUBLE) / 3600 AS SIGNED) * 100 + TIMESTAMPDIFF(SECOND, CAST(DATE_FORMAT(samples.ts, '%Y-%m-%d %H:%i:%s') AS DATETIME), CAST(DATE_FORMAT(DATE_ADD(samples.ts, INTERVAL 40 SECOND), '%Y-%m-%d %H:%i:%s') AS DATETIME)) IS NULL, result;

-- DATE '2024-02-01' - dt
SELECT samples.id AS id, DATEDIFF(DATE '2024-02-01', samples.dt) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, DATEDIFF(DATE '2024-02-01', samples.dt) IS NULL, result;

-- TO_DATE(iso) = TO_DATE(REPLACE(iso, '-', '/'), 'YYYY/MM/DD')
SELECT samples.id AS id, CAST(samples.iso AS DATE) = CAST(STR_TO_DATE(REPLACE(samples.iso, '-', '/'), '%Y/%m/%d') AS DATE) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, (CAST(samples.iso AS DATE) = CAST(STR_TO_DATE(REPLACE(samples.iso, '-', '/'), '%Y/%m/%d') AS DATE)) IS NULL, result;

-- TO_TIMESTAMP(iso || ' 13.04.05', 'YYYY-MM-DD HH24.MI.SS')
SELECT samples.id AS id, CAST(STR_TO_DATE(CONCAT(samples.iso, ' 13.04.05'), '%Y-%m-%d %H.%i.%s') AS DATETIME) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, CAST(STR_TO_DATE(CONCAT(samples.iso, ' 13.04.05'), '%Y-%m-%d %H.%i.%s') AS DATETIME) IS NULL, result;

-- TO_CHAR(ts, 'Dy DD Mon YY, YYYY-MM HH24:MI:SS HH12')
SELECT samples.id AS id, DATE_FORMAT(samples.ts, '%a %d %b %y, %Y-%m %H:%i:%s %I') AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, DATE_FORMAT(samples.ts, '%a %d %b %y, %Y-%m %H:%i:%s %I') IS NULL, result, CAST(DATE_FORMAT(samples.ts, '%a %d %b %y, %Y-%m %H:%i:%s %I') AS BINARY);

-- ROW_NUMBER() OVER (ORDER BY i) * 10 + RANK() OVER (ORDER BY i DESC)
SELECT samples.id AS id, ROW_NUMBER() OVER (ORDER BY samples.i IS NULL, samples.i) * 10 + RANK() OVER (ORDER BY samples.i DESC) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, ROW_NUMBER() OVER (ORDER BY samples.i IS NULL, samples.i) * 10 + RANK() OVER (ORDER BY samples.i DESC) IS NULL, result;

-- DENSE_RANK() OVER (ORDER BY ABS(i) NULLS FIRST) * 10 + NTILE(2) OVER (ORDER BY id)
SELECT samples.id AS id, DENSE_RANK() OVER (ORDER BY ABS(samples.i)) * 10 + NTILE(2) OVER (ORDER BY samples.id IS NULL, samples.id) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, DENSE_RANK() OVER (ORDER BY ABS(samples.i)) * 10 + NTILE(2) OVER (ORDER BY samples.id IS NULL, samples.id) IS NULL, result;

-- PERCENT_RANK() OVER (ORDER BY id) + CUME_DIST() OVER (ORDER BY id) * 3
SELECT samples.id AS id, PERCENT_RANK() OVER (ORDER BY samples.id IS NULL, samples.id) + CUME_DIST() OVER (ORDER BY samples.id IS NULL, samples.id) * 3 AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, PERCENT_RANK() OVER (ORDER BY samples.id IS NULL, samples.id) + CUME_DIST() OVER (ORDER BY samples.id IS NULL, samples.id) * 3 IS NULL, result;

-- LAG(i) OVER (ORDER BY id)
SELECT samples.id AS id, LAG(samples.i) OVER (ORDER BY samples.id IS NULL, samples.id) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, LAG(samples.i) OVER (ORDER BY samples.id IS NULL, samples.id) IS NULL, result;

-- LEAD(id, 2, 0) OVER (ORDER BY id)
SELECT samples.id AS id, LEAD(samples.id, 2, 0) OVER (ORDER BY samples.id IS NULL, samples.id) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, LEAD(samples.id, 2, 0) OVER (ORDER BY samples.id IS NULL, samples.id) IS NULL, result;

-- FIRST_VALUE(i) OVER (ORDER BY id DESC)
SELECT samples.id AS id, FIRST_VALUE(samples.i) OVER (ORDER BY samples.id DESC) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, FIRST_VALUE(samples.i) OVER (ORDER BY samples.id DESC) IS NULL, result;

-- LAST_VALUE(i) OVER (ORDER BY id)
SELECT samples.id AS id, LAST_VALUE(samples.i) OVER (ORDER BY samples.id IS NULL, samples.id) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, LAST_VALUE(samples.i) OVER (ORDER BY samples.id IS NULL, samples.id) IS NULL, result;

-- NTH_VALUE(id, 2) OVER (ORDER BY id)
SELECT samples.id AS id, NTH_VALUE(samples.id, 2) OVER (ORDER BY samples.id IS NULL, samples.id) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, NTH_VALUE(samples.id, 2) OVER (ORDER BY samples.id IS NULL, samples.id) IS NULL, result;

-- SUM(d) OVER (ORDER BY id ROWS BETWEEN 1 PRECEDING AND CURRENT ROW)
SELECT samples.id AS id, SUM(samples.d) OVER (ORDER BY samples.id IS NULL, samples.id ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, SUM(samples.d) OVER (ORDER BY samples.id IS NULL, samples.id ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) IS NULL, result;

-- AVG(id) OVER (ORDER BY id RANGE BETWEEN 1 PRECEDING AND CURRENT ROW)
SELECT samples.id AS id, AVG(CAST(samples.id AS DOUBLE)) OVER (ORDER BY samples.id RANGE BETWEEN 1 PRECEDING AND CURRENT ROW) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, AVG(CAST(samples.id AS DOUBLE)) OVER (ORDER BY samples.id RANGE BETWEEN 1 PRECEDING AND CURRENT ROW) IS NULL, result;

-- COUNT(*) FILTER (WHERE b) OVER (PARTITION BY i IS NULL)
SELECT samples.id AS id, COUNT(CASE WHEN samples.b THEN 1 END) OVER (PARTITION BY samples.i IS NULL) AS result FROM samples AS samples ORDER BY samples.id IS NULL, id, COUNT(CASE WHEN samples.b THEN 1 END) OVER (PARTITION BY samples.i IS NULL) IS NULL, result;

-- SUM(d) * 3
SELECT SUM(samples.d) * 3 AS result FROM samples AS samples;

-- COUNT(*) * 100 + COUNT(i) * 10 + COUNT_IF(b)
SELECT COUNT(*) * 100 + COUNT(samples.i) * 10 + COUNT(CASE WHEN samples.b THEN 1 END) AS result FROM samples AS samples;

-- COUNT(DISTINCT ABS(i)) + SUM(DISTINCT ABS(i)) + AVG(DISTINCT ABS(i))
SELECT COUNT(DISTINCT ABS(samples.i)) + SUM(DISTINCT ABS(samples.i)) + AVG(DISTINCT CAST(ABS(samples.i) AS DOUBLE)) AS result FROM samples AS samples;

-- COUNT(DISTINCT CASE WHEN b THEN 'a' ELSE 'A' END)
SELECT COUNT(DISTINCT CASE WHEN samples.b THEN 'a' ELSE 'A' END, CAST(CASE WHEN samples.b THEN 'a' ELSE 'A' END AS BINARY)) AS result FROM samples AS samples;

-- APPROX_COUNT_DISTINCT(id)
SELECT COUNT(DISTINCT samples.id, CAST(samples.id AS BINARY)) AS result FROM samples AS samples;

-- AVG(d)
SELECT AVG(CAST(samples.d AS DOUBLE)) AS result FROM samples AS samples;

-- MIN(d) + MAX(i)
SELECT MIN(samples.d) + MAX(samples.i) AS result FROM samples AS samples;

-- MAX(dt)
SELECT MAX(samples.dt) AS result FROM samples AS samples;

-- SUM(id) FILTER (WHERE id > 9)
SELECT SUM(CASE WHEN samples.id > 9 THEN samples.id END) AS result FROM samples AS samples;

-- BOOL_OR(b) AND NOT BOOL_AND(b)
SELECT MAX(samples.b) AND NOT MIN(samples.b) AS result FROM samples AS samples;

-- BOOL_AND(b) FILTER (WHERE id > 9)
SELECT MIN(CASE WHEN samples.id > 9 THEN samples.b END) AS result FROM samples AS samples;

-- STDDEV(id) + STDDEV_SAMP(id) + STDDEV_POP(i)
SELECT STDDEV_SAMP(CAST(samples.id AS DOUBLE)) + STDDEV_SAMP(CAST(samples.id AS DOUBLE)) + STDDEV_POP(CAST(samples.i AS DOUBLE)) AS result FROM samples AS samples;

-- VARIANCE(id) + VAR_SAMP(id) + VAR_POP(i)
SELECT VAR_SAMP(CAST(samples.id AS DOUBLE)) + VAR_SAMP(CAST(samples.id AS DOUBLE)) + VAR_POP(CAST(samples.i AS DOUBLE)) AS result FROM samples AS samples;

-- VAR_SAMP(id) FILTER (WHERE id = 1)
SELECT VAR_SAMP(CAST(CASE WHEN samples.id = 1 THEN samples.id END AS DOUBLE)) AS result FROM samples AS samples;

-- MEDIAN(d)
-- refused: mysql cannot compute MEDIAN

-- PERCENTILE_CONT(0.25) WITHIN GROUP (ORDER BY id)
-- refused: mysql cannot compute PERCENTILE_CONT

-- PERCENTILE_DISC(0.5) WITHIN GROUP (ORDER BY i)
-- refused: mysql cannot compute PERCENTILE_DISC

-- APPROX_PERCENTILE(id, 0.5)
-- refused: mysql cannot compute APPROX_PERCENTILE

-- CORR(i, id)
-- refused: mysql cannot compute CORR

-- CORR(id, 1)
-- refused: mysql cannot compute CORR

-- COVAR_POP(i, id) * 10 + COVAR_SAMP(i, id)
-- refused: mysql cannot compute COVAR_POP

