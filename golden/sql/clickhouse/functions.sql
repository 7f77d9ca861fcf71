-- i + 1 - -2 * i
SELECT samples.id AS id, samples.i + 1 - -2 * samples.i AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- -(-i)
SELECT samples.id AS id, -(-samples.i) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- d * 0.1 + 0.2
SELECT samples.id AS id, samples.d * toDecimal128('0.1', 1) + toDecimal128('0.2', 1) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- i / 2
SELECT samples.id AS id, CAST(samples.i AS Float64) / 2 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- d / 30000
SELECT samples.id AS id, CAST(samples.d AS Float64) / 30000 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- i / (i - 7)
SELECT samples.id AS id, CAST(samples.i AS Float64) / NULLIF(samples.i - 7, 0) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- i % 4
SELECT samples.id AS id, modulo(samples.i, 4) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- MOD(i, i - 7)
SELECT samples.id AS id, modulo(samples.i, NULLIF(samples.i - 7, 0)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- s || '!' || i
SELECT samples.id AS id, samples.s || '!' || CAST(samples.i AS String) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- CONCAT('<', s, '>')
SELECT samples.id AS id, '<' || samples.s || '>' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- s = 'éa-b-c' OR s = 'Ea-b-c' OR s = 'Éa-b-c '
SELECT samples.id AS id, samples.s = 'éa-b-c' OR samples.s = 'Ea-b-c' OR samples.s = 'Éa-b-c ' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- s <> LOWER(s)
SELECT samples.id AS id, samples.s <> lowerUTF8(samples.s) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- i < 0 AND i <= -7 AND NOT i > 0 AND i >= -7
SELECT samples.id AS id, samples.i < 0 AND samples.i <= -7 AND NOT (samples.i > 0) AND samples.i >= -7 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- d BETWEEN -1.25 AND 2
SELECT samples.id AS id, samples.d BETWEEN toDecimal128('-1.25', 2) AND 2 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- s IN ('ÉA-B-C', ' a\b% ')
SELECT samples.id AS id, samples.s IN ('ÉA-B-C', ' a\\b% ') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- i NOT IN (7, 8)
SELECT samples.id AS id, NOT (samples.i IN (7, 8)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- s LIKE 'É_-%'
SELECT samples.id AS id, samples.s LIKE 'É_-%' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- s LIKE 'é%'
SELECT samples.id AS id, samples.s LIKE 'é%' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- s LIKE '%\b%'
SELECT samples.id AS id, samples.s LIKE '%\\\\b%' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- s LIKE '%!% ' ESCAPE '!'
SELECT samples.id AS id, samples.s LIKE '%\\% ' AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- s ILIKE 'éA%'
SELECT samples.id AS id, lowerUTF8(samples.s) LIKE replaceAll(lowerUTF8('éA%'), '\\', '\\\\') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- (i IS NULL) = (d IS NOT NULL)
SELECT samples.id AS id, (samples.i IS NULL) = (samples.d IS NOT NULL) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- b IS TRUE
SELECT samples.id AS id, COALESCE(samples.b, FALSE) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- b IS NOT FALSE
SELECT samples.id AS id, NOT COALESCE(NOT samples.b, FALSE) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- i IS DISTINCT FROM 7
SELECT samples.id AS id, NOT COALESCE(samples.i = 7, samples.i IS NULL AND 7 IS NULL) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- CASE i WHEN 7 THEN 'seven' WHEN -7 THEN 'minus' ELSE 'none' END
SELECT samples.id AS id, CASE WHEN samples.i = 7 THEN 'seven' WHEN samples.i = -7 THEN 'minus' ELSE 'none' END AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- CAST(d AS INTEGER)
SELECT samples.id AS id, CAST(round(samples.d) AS Int64) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- CAST(i AS VARCHAR)
SELECT samples.id AS id, CAST(samples.i AS String) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- CAST(b AS VARCHAR)
SELECT samples.id AS id, CASE WHEN samples.b THEN 'true' WHEN NOT samples.b THEN 'false' END AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- CAST(i AS BOOLEAN)
SELECT samples.id AS id, samples.i <> 0 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- CAST(d AS DECIMAL(10, 1))
SELECT samples.id AS id, CAST(round(samples.d, 1) AS Decimal(10, 1)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- iso::date
SELECT samples.id AS id, CAST(samples.iso AS Date32) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- CAST(dt AS TIMESTAMP)
SELECT samples.id AS id, CAST(samples.dt AS DateTime64(6)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- CAST(tz AS DATE)
SELECT samples.id AS id, CAST(toDateTime64(toString(toTimeZone(samples.tz, 'UTC')), 6, 'UTC') AS Date32) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- TRY_CAST(CASE WHEN i > 0 THEN '12' ELSE s END AS INTEGER)
SELECT samples.id AS id, accurateCastOrNull(CASE WHEN samples.i > 0 THEN '12' ELSE samples.s END, 'Int64') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- TRY_CAST(CASE WHEN i > 0 THEN iso ELSE s END AS DATE)
SELECT samples.id AS id, accurateCastOrNull(CASE WHEN samples.i > 0 THEN samples.iso ELSE samples.s END, 'Date32') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- tz
SELECT samples.id AS id, samples.tz AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- tz AT TIME ZONE 'America/New_York'
SELECT samples.id AS id, toDateTime64(toString(toTimeZone(samples.tz, 'America/New_York')), 6, 'UTC') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- tz AT TIME ZONE '-03:30'
SELECT samples.id AS id, date_add(MINUTE, -210, toDateTime64(toString(toTimeZone(samples.tz, 'UTC')), 6, 'UTC')) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- ts AT TIME ZONE 'Asia/Tokyo'
SELECT samples.id AS id, toTimeZone(toDateTime64(toString(samples.ts), 6, 'Asia/Tokyo'), 'UTC') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- tz > TIMESTAMP '2024-03-10 07:29:00+01:00' AND ts < '2024-03-10'
SELECT samples.id AS id, samples.tz > toDateTime64('2024-03-10 06:29:00', 6, 'UTC') AND samples.ts < toDate32('2024-03-10') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- COALESCE(i, id)
SELECT samples.id AS id, COALESCE(samples.i, samples.id) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- NULLIF(s, 'éa-b-c')
SELECT samples.id AS id, NULLIF(samples.s, 'éa-b-c') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- IF(b, 1, 2) + IFF(i < 0, 10, 20)
SELECT samples.id AS id, CASE WHEN samples.b THEN 1 ELSE 2 END + CASE WHEN samples.i < 0 THEN 10 ELSE 20 END AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- IFNULL(i, 1) + NVL(i, 2) + NVL2(i, 0, 100) + ZEROIFNULL(i)
SELECT samples.id AS id, COALESCE(samples.i, 1) + COALESCE(samples.i, 2) + CASE WHEN samples.i IS NOT NULL THEN 0 ELSE 100 END + COALESCE(samples.i, 0) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- NULLIFZERO(i - 7)
SELECT samples.id AS id, NULLIF(samples.i - 7, 0) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- GREATEST(i, id, 0)
SELECT samples.id AS id, CASE WHEN samples.i IS NOT NULL AND samples.id IS NOT NULL THEN GREATEST(samples.i, samples.id, 0) END AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- LEAST(i, id)
SELECT samples.id AS id, CASE WHEN samples.i IS NOT NULL AND samples.id IS NOT NULL THEN LEAST(samples.i, samples.id) END AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- ABS(d) * SIGN(i)
SELECT samples.id AS id, ABS(samples.d) * SIGN(samples.i) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- FLOOR(d) * 10 + CEIL(d)
SELECT samples.id AS id, FLOOR(samples.d) * 10 + CEIL(samples.d) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- ROUND(d)
SELECT samples.id AS id, ROUND(samples.d) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- ROUND(d, 1)
SELECT samples.id AS id, ROUND(samples.d, 1) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- ROUND(i * 1025.25 / 10500, 3)
SELECT samples.id AS id, toFloat64(round(toDecimal256(CAST(samples.i * toDecimal128('1025.25', 2) AS Float64) / 10500, 15), 3)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- ROUND(i / 3, 2)
SELECT samples.id AS id, toFloat64(round(toDecimal256(CAST(samples.i AS Float64) / 3, 15), 2)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- TRUNC(d)
SELECT samples.id AS id, TRUNC(samples.d) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- TRUNC(d, 1)
SELECT samples.id AS id, TRUNC(samples.d, 1) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- POWER(i, 2) + SQRT(f * f)
SELECT samples.id AS id, pow(CAST(samples.i AS Float64), CAST(2 AS Float64)) + SQRT(samples.f * samples.f) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- LN(EXP(f)) + LOG10(100) + LOG(2, f)
SELECT samples.id AS id, LN(EXP(CAST(samples.f AS Float64))) + LOG10(CAST(100 AS Float64)) + LN(CAST(samples.f AS Float64)) / NULLIF(LN(CAST(2 AS Float64)), 0) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- SIN(PI() / 2) + COS(0) + TAN(ATAN(f))
SELECT samples.id AS id, SIN(PI() / 2) + COS(CAST(0 AS Float64)) + TAN(ATAN(CAST(samples.f AS Float64))) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- DEGREES(ASIN(1) + ACOS(0) + ATAN2(f, 0)) + RADIANS(0)
SELECT samples.id AS id, DEGREES(ASIN(CAST(1 AS Float64)) + ACOS(CAST(0 AS Float64)) + ATAN2(CAST(samples.f AS Float64), CAST(0 AS Float64))) + RADIANS(CAST(0 AS Float64)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- LENGTH(s)
SELECT samples.id AS id, lengthUTF8(samples.s) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- LOWER(s) || UPPER(s)
SELECT samples.id AS id, lowerUTF8(samples.s) || upperUTF8(samples.s) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- TRIM(s) || '|' || LTRIM(s) || '|' || RTRIM(s)
SELECT samples.id AS id, trimBoth(samples.s) || '|' || trimLeft(samples.s) || '|' || trimRight(samples.s) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- TRIM(s, 'c- ') || '|' || LTRIM(s, 'a ') || '|' || RTRIM(s, '-c')
SELECT samples.id AS id, trimBoth(samples.s, 'c- ') || '|' || trimLeft(samples.s, 'a ') || '|' || trimRight(samples.s, '-c') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- LEFT(s, 2) || RIGHT(s, 3) || RIGHT(s, 0) || RIGHT(s, 9)
SELECT samples.id AS id, leftUTF8(samples.s, 2) || reverseUTF8(leftUTF8(reverseUTF8(samples.s), 3)) || reverseUTF8(leftUTF8(reverseUTF8(samples.s), 0)) || reverseUTF8(leftUTF8(reverseUTF8(samples.s), 9)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- SUBSTRING(s, 2, 3) || SUBSTRING(s FROM 5)
SELECT samples.id AS id, substringUTF8(samples.s, 2, 3) || substringUTF8(samples.s, 5) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- REPLACE(REPLACE(s, '-', '+'), 'A', '?')
SELECT samples.id AS id, replaceAll(replaceAll(samples.s, '-', '+'), 'A', '?') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- SPLIT_PART(s, '-', 2)
SELECT samples.id AS id, CASE WHEN samples.s IS NOT NULL THEN splitByString('-', assumeNotNull(samples.s))[2] END AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- POSITION('b' IN s) * 10 + CHARINDEX('B', s)
SELECT samples.id AS id, positionUTF8(samples.s, 'b') * 10 + positionUTF8(samples.s, 'B') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- CONTAINS(s, '%')
SELECT samples.id AS id, positionUTF8(samples.s, '%') > 0 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- STARTSWITH(s, 'Éa') AND NOT STARTSWITH(s, 'é')
SELECT samples.id AS id, startsWith(samples.s, 'Éa') AND NOT startsWith(samples.s, 'é') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- ENDSWITH(s, '% ')
SELECT samples.id AS id, endsWith(samples.s, '% ') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- REGEXP_LIKE(s, '-[a-z]-') AND NOT REGEXP_LIKE(s, 'B')
SELECT samples.id AS id, match(samples.s, '-[a-z]-') AND NOT match(samples.s, 'B') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- REGEXP_EXTRACT(s, '-(b)')
SELECT samples.id AS id, CASE WHEN match(samples.s, '-(b)') THEN regexpExtract(samples.s, '-(b)', 0) END AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- REGEXP_REPLACE(s, '[abc]', 'x')
SELECT samples.id AS id, replaceRegexpAll(samples.s, '[abc]', 'x') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- REGEXP_COUNT(s, '[abc]')
SELECT samples.id AS id, countMatches(samples.s, '[abc]') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- JSON_VALUE(doc, '$.a.b')
SELECT samples.id AS id, JSONExtract(samples.doc, 'a', 'b', 'Nullable(String)') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- doc -> 'n' ->> 1
SELECT samples.id AS id, JSONExtract(samples.doc, 'n', 2, 'Nullable(String)') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- CURRENT_DATE > dt AND CURRENT_TIMESTAMP > tz
SELECT samples.id AS id, today() > samples.dt AND now64(6) > samples.tz AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- CURRENT_TIME IS NULL
-- refused: clickhouse cannot compute CURRENT_TIME

-- YEAR(dt) * 1000 + QUARTER(ts) * 100 + MONTH(ts)
SELECT samples.id AS id, EXTRACT(YEAR FROM samples.dt) * 1000 + EXTRACT(QUARTER FROM samples.ts) * 100 + EXTRACT(MONTH FROM samples.ts) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- WEEK(dt)
SELECT samples.id AS id, toISOWeek(samples.dt) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- DAY(dt) * 10 + DAYOFWEEK(dt)
SELECT samples.id AS id, EXTRACT(DAY FROM samples.dt) * 10 + toDayOfWeek(samples.dt) % 7 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- DAYOFYEAR(ts)
SELECT samples.id AS id, toDayOfYear(samples.ts) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- HOUR(ts) * 10000 + MINUTE(ts) * 100 + SECOND(ts)
SELECT samples.id AS id, EXTRACT(HOUR FROM samples.ts) * 10000 + EXTRACT(MINUTE FROM samples.ts) * 100 + EXTRACT(SECOND FROM samples.ts) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- DATE_PART('hour', tz) + EXTRACT(DAY FROM tz)
SELECT samples.id AS id, EXTRACT(HOUR FROM toDateTime64(toString(toTimeZone(samples.tz, 'UTC')), 6, 'UTC')) + EXTRACT(DAY FROM toDateTime64(toString(toTimeZone(samples.tz, 'UTC')), 6, 'UTC')) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- DATE_TRUNC('year', ts)
SELECT samples.id AS id, toStartOfYear(toDate32(samples.ts)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- DATE_TRUNC('quarter', ts)
SELECT samples.id AS id, toStartOfQuarter(toDate32(samples.ts)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- DATE_TRUNC('week', dt)
SELECT samples.id AS id, toMonday(toDate32(samples.dt)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- DATE_TRUNC('hour', ts)
SELECT samples.id AS id, date_trunc('hour', toDateTime64(samples.ts, 6)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- DATE_TRUNC('minute', ts)
SELECT samples.id AS id, date_trunc('minute', toDateTime64(samples.ts, 6)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- DATEADD(month, 1, dt)
SELECT samples.id AS id, date_add(MONTH, 1, samples.dt) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- DATEADD(day, i, dt)
SELECT samples.id AS id, date_add(DAY, samples.i, samples.dt) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- DATEADD(quarter, i, ts)
SELECT samples.id AS id, date_add(MONTH, samples.i * 3, samples.ts) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- DATEADD(hour, -1, dt)
SELECT samples.id AS id, date_add(HOUR, -1, CAST(samples.dt AS DateTime64(6))) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- DATEADD(minute, 45, tz)
SELECT samples.id AS id, date_add(MINUTE, 45, samples.tz) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- dt - INTERVAL '2 weeks' + 1
SELECT samples.id AS id, date_add(DAY, 1, date_add(DAY, -14, samples.dt)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- DATEDIFF(year, ts, DATE '2024-01-01') * 100 + DATEDIFF(month, dt, ts)
SELECT samples.id AS id, (EXTRACT(YEAR FROM toDate32('2024-01-01')) - EXTRACT(YEAR FROM samples.ts)) * 100 + ((EXTRACT(YEAR FROM samples.ts) - EXTRACT(YEAR FROM samples.dt)) * 12 + (EXTRACT(MONTH FROM samples.ts) - EXTRACT(MONTH FROM samples.dt))) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- DATEDIFF(quarter, dt, ts)
SELECT samples.id AS id, (EXTRACT(YEAR FROM samples.ts) - EXTRACT(YEAR FROM samples.dt)) * 4 + (EXTRACT(QUARTER FROM samples.ts) - EXTRACT(QUARTER FROM samples.dt)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- DATEDIFF(week, dt, dt + 1)
SELECT samples.id AS id, CAST(round(CAST(DATE_DIFF('day', toMonday(toDate32(samples.dt)), toMonday(toDate32(date_add(DAY, 1, samples.dt)))) AS Float64) / 7) AS Int64) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- DATEDIFF(day, ts, DATEADD(minute, 1, ts))
SELECT samples.id AS id, DATE_DIFF('day', toDate32(samples.ts), toDate32(date_add(MINUTE, 1, samples.ts))) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- DATEDIFF(hour, ts, DATEADD(second, 40, ts)) * 100 + DATEDIFF(second, ts, DATEADD(second, 40, ts))
SELECT samples.id AS id, CAST(round(CAST(DATE_DIFF('second', date_trunc('hour', toDateTime64(samples.ts, 6)), date_trunc('hour', toDateTime64(date_add(SECOND, 40, samples.ts), 6))) AS Float64) / 3600) AS Int64) * 100 + DATE_DIFF('second', date_trunc('second', toDateTime64(samples.ts, 6)), date_trunc('second', toDateTime64(date_add(SECOND, 40, samples.ts), 6))) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- DATE '2024-02-01' - dt
SELECT samples.id AS id, DATE_DIFF('day', samples.dt, toDate32('2024-02-01')) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- TO_DATE(iso) = TO_DATE(REPLACE(iso, '-', '/'), 'YYYY/MM/DD')
SELECT samples.id AS id, CAST(samples.iso AS Date32) = toDate32(CASE WHEN replaceAll(samples.iso, '-', '/') IS NOT NULL THEN parseDateTime64(COALESCE(replaceAll(samples.iso, '-', '/'), formatDateTime(now(), '%Y/%m/%d')), '%Y/%m/%d') END) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- TO_TIMESTAMP(iso || ' 13.04.05', 'YYYY-MM-DD HH24.MI.SS')
SELECT samples.id AS id, CASE WHEN samples.iso || ' 13.04.05' IS NOT NULL THEN parseDateTime64(COALESCE(samples.iso || ' 13.04.05', formatDateTime(now(), '%Y-%m-%d %H.%i.%S')), '%Y-%m-%d %H.%i.%S') END AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- TO_CHAR(ts, 'Dy DD Mon YY, YYYY-MM HH24:MI:SS HH12')
SELECT samples.id AS id, formatDateTime(samples.ts, '%a %d %b %y, %Y-%m %H:%i:%S %I') AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- ROW_NUMBER() OVER (ORDER BY i) * 10 + RANK() OVER (ORDER BY i DESC)
SELECT samples.id AS id, ROW_NUMBER() OVER (ORDER BY samples.i NULLS LAST) * 10 + RANK() OVER (ORDER BY samples.i DESC NULLS LAST) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- DENSE_RANK() OVER (ORDER BY ABS(i) NULLS FIRST) * 10 + NTILE(2) OVER (ORDER BY id)
SELECT samples.id AS id, DENSE_RANK() OVER (ORDER BY ABS(samples.i) NULLS FIRST) * 10 + NTILE(2) OVER (ORDER BY samples.id NULLS LAST) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- PERCENT_RANK() OVER (ORDER BY id) + CUME_DIST() OVER (ORDER BY id) * 3
SELECT samples.id AS id, percent_rank() OVER (ORDER BY samples.id NULLS LAST) + cume_dist() OVER (ORDER BY samples.id NULLS LAST) * 3 AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- LAG(i) OVER (ORDER BY id)
SELECT samples.id AS id, lag(toNullable(samples.i)) OVER (ORDER BY samples.id NULLS LAST) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- LEAD(id, 2, 0) OVER (ORDER BY id)
SELECT samples.id AS id, lead(toNullable(samples.id), 2, 0) OVER (ORDER BY samples.id NULLS LAST) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- FIRST_VALUE(i) OVER (ORDER BY id DESC)
SELECT samples.id AS id, first_value(toNullable(samples.i)) RESPECT NULLS OVER (ORDER BY samples.id DESC NULLS LAST) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- LAST_VALUE(i) OVER (ORDER BY id)
SELECT samples.id AS id, last_value(toNullable(samples.i)) RESPECT NULLS OVER (ORDER BY samples.id NULLS LAST) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- NTH_VALUE(id, 2) OVER (ORDER BY id)
SELECT samples.id AS id, nth_value(toNullable(samples.id), 2) OVER (ORDER BY samples.id NULLS LAST) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- SUM(d) OVER (ORDER BY id ROWS BETWEEN 1 PRECEDING AND CURRENT ROW)
SELECT samples.id AS id, sumOrNull(samples.d) OVER (ORDER BY samples.id NULLS LAST ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- AVG(id) OVER (ORDER BY id RANGE BETWEEN 1 PRECEDING AND CURRENT ROW)
SELECT samples.id AS id, avgOrNull(CAST(samples.id AS Float64)) OVER (ORDER BY samples.id NULLS LAST RANGE BETWEEN 1 PRECEDING AND CURRENT ROW) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- COUNT(*) FILTER (WHERE b) OVER (PARTITION BY i IS NULL)
SELECT samples.id AS id, toInt64(count(CASE WHEN samples.b THEN 1 END) OVER (PARTITION BY samples.i IS NULL)) AS result FROM samples AS samples ORDER BY id NULLS LAST, result NULLS LAST SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- SUM(d) * 3
SELECT sumOrNull(samples.d) * 3 AS result FROM samples AS samples SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- COUNT(*) * 100 + COUNT(i) * 10 + COUNT_IF(b)
SELECT toInt64(count()) * 100 + toInt64(count(samples.i)) * 10 + toInt64(count(CASE WHEN samples.b THEN 1 END)) AS result FROM samples AS samples SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- COUNT(DISTINCT ABS(i)) + SUM(DISTINCT ABS(i)) + AVG(DISTINCT ABS(i))
SELECT toInt64(count(DISTINCT ABS(samples.i))) + sumOrNull(DISTINCT ABS(samples.i)) + avgOrNull(DISTINCT CAST(ABS(samples.i) AS Float64)) AS result FROM samples AS samples SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- COUNT(DISTINCT CASE WHEN b THEN 'a' ELSE 'A' END)
SELECT toInt64(count(DISTINCT CASE WHEN samples.b THEN 'a' ELSE 'A' END)) AS result FROM samples AS samples SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- APPROX_COUNT_DISTINCT(id)
SELECT toInt64(uniq(samples.id)) AS result FROM samples AS samples SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- AVG(d)
SELECT avgOrNull(CAST(samples.d AS Float64)) AS result FROM samples AS samples SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- MIN(d) + MAX(i)
SELECT minOrNull(samples.d) + maxOrNull(samples.i) AS result FROM samples AS samples SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- MAX(dt)
SELECT maxOrNull(samples.dt) AS result FROM samples AS samples SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- SUM(id) FILTER (WHERE id > 9)
SELECT sumOrNull(CASE WHEN samples.id > 9 THEN samples.id END) AS result FROM samples AS samples SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- BOOL_OR(b) AND NOT BOOL_AND(b)
SELECT maxOrNull(samples.b) AND NOT minOrNull(samples.b) AS result FROM samples AS samples SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- BOOL_AND(b) FILTER (WHERE id > 9)
SELECT minOrNull(CASE WHEN samples.id > 9 THEN samples.b END) AS result FROM samples AS samples SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- STDDEV(id) + STDDEV_SAMP(id) + STDDEV_POP(i)
SELECT CASE WHEN isFinite(stddevSampStable(CAST(samples.id AS Float64))) THEN stddevSampStable(CAST(samples.id AS Float64)) END + CASE WHEN isFinite(stddevSampStable(CAST(samples.id AS Float64))) THEN stddevSampStable(CAST(samples.id AS Float64)) END + CASE WHEN isFinite(stddevPopStable(CAST(samples.i AS Float64))) THEN stddevPopStable(CAST(samples.i AS Float64)) END AS result FROM samples AS samples SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- VARIANCE(id) + VAR_SAMP(id) + VAR_POP(i)
SELECT CASE WHEN isFinite(varSampStable(CAST(samples.id AS Float64))) THEN varSampStable(CAST(samples.id AS Float64)) END + CASE WHEN isFinite(varSampStable(CAST(samples.id AS Float64))) THEN varSampStable(CAST(samples.id AS Float64)) END + CASE WHEN isFinite(varPopStable(CAST(samples.i AS Float64))) THEN varPopStable(CAST(samples.i AS Float64)) END AS result FROM samples AS samples SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- VAR_SAMP(id) FILTER (WHERE id = 1)
SELECT CASE WHEN isFinite(varSampStable(CAST(CASE WHEN samples.id = 1 THEN samples.id END AS Float64))) THEN varSampStable(CAST(CASE WHEN samples.id = 1 THEN samples.id END AS Float64)) END AS result FROM samples AS samples SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- MEDIAN(d)
SELECT CASE WHEN isFinite(quantileExactInclusive(0.5)(CAST(samples.d AS Float64))) THEN quantileExactInclusive(0.5)(CAST(samples.d AS Float64)) END AS result FROM samples AS samples SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- PERCENTILE_CONT(0.25) WITHIN GROUP (ORDER BY id)
SELECT CASE WHEN isFinite(quantileExactInclusive(toFloat64(toDecimal128('0.25', 2)))(CAST(samples.id AS Float64))) THEN quantileExactInclusive(toFloat64(toDecimal128('0.25', 2)))(CAST(samples.id AS Float64)) END AS result FROM samples AS samples SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- PERCENTILE_DISC(0.5) WITHIN GROUP (ORDER BY i)
SELECT CASE WHEN count(samples.i) > 0 THEN arraySort(groupArray(samples.i))[greatest(toInt64(ceil(toDecimal128('0.5', 1) * count(samples.i))), 1)] END AS result FROM samples AS samples SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- APPROX_PERCENTILE(id, 0.5)
SELECT CASE WHEN isFinite(quantile(toFloat64(toDecimal128('0.5', 1)))(CAST(samples.id AS Float64))) THEN quantile(toFloat64(toDecimal128('0.5', 1)))(CAST(samples.id AS Float64)) END AS result FROM samples AS samples SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- CORR(i, id)
SELECT CASE WHEN isFinite(corrStable(CAST(samples.i AS Float64), CAST(samples.id AS Float64))) THEN corrStable(CAST(samples.i AS Float64), CAST(samples.id AS Float64)) END AS result FROM samples AS samples SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- CORR(id, 1)
SELECT CASE WHEN isFinite(corrStable(CAST(samples.id AS Float64), CAST(1 AS Float64))) THEN corrStable(CAST(samples.id AS Float64), CAST(1 AS Float64)) END AS result FROM samples AS samples SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

-- COVAR_POP(i, id) * 10 + COVAR_SAMP(i, id)
SELECT CASE WHEN isFinite(covarPopStable(CAST(samples.i AS Float64), CAST(samples.id AS Float64))) THEN covarPopStable(CAST(samples.i AS Float64), CAST(samples.id AS Float64)) END * 10 + CASE WHEN isFinite(covarSampStable(CAST(samples.i AS Float64), CAST(samples.id AS Float64))) THEN covarSampStable(CAST(samples.i AS Float64), CAST(samples.id AS Float64)) END AS result FROM samples AS samples SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, use_variant_as_common_type = 0, session_timezone = 'UTC';

