package backends

import (
	"dosi/backends/sqlgen"
	"dosi/ir"
)

func postgres() *sqlgen.Dialect {
	d := sqlgen.Standard("postgres", "POSTGRES", "POSTGRESQL")
	d.FoldsToLower, d.MaxNameBytes, d.TypedUnion, d.ExtremesSkipNulls = true, 63, true, true
	d.Fence = "OFFSET 0"
	d.SeriesJoin, d.SeriesIndex = "CROSS JOIN generate_series(0, {0}) AS series(n)", "series.n"
	d.NameTypes(map[ir.Type]string{ir.String: "TEXT", ir.Float: "DOUBLE PRECISION"})
	const ifValid = "CASE WHEN pg_input_is_valid(CAST({0} AS TEXT), '{type}') THEN CAST(CAST({0} AS TEXT) AS {type}) END"
	d.Define(sqlgen.Templates{
		// Arrays compare NULLs as equal and can be hashed. IS NOT DISTINCT FROM would be a nested loop.
		"SAME KEY": "ARRAY[{0}] = ARRAY[{1}]",
		"LIKE:2":   "{0} LIKE {1} ESCAPE ''",
		"TRY_CAST": "CAST({0} AS {type})", "TRY_CAST:String": ifValid, "TRY_CAST:Unknown": ifValid,

		// Only a NUMERIC rounds to places, and rounds its halves away from zero.
		"ROUND:1": "ROUND(CAST({0} AS NUMERIC))", "ROUND:2": "ROUND(CAST({0} AS NUMERIC), {1})",
		"TRUNC:2": "TRUNC(CAST({0} AS NUMERIC), {1})",
		"MOD":     "MOD(CAST({0} AS NUMERIC), CAST({1} AS NUMERIC))",
		"SIGN":    "CAST(SIGN({0}) AS INTEGER)",

		"TRIM:2":         "BTRIM({0}, {1})",
		"ENDSWITH":       "RIGHT({0}, LENGTH({1})) = {1}",
		"REGEXP_LIKE":    "{0} ~ {1}",
		"REGEXP_EXTRACT": "REGEXP_SUBSTR({0}, {1})",
		"REGEXP_REPLACE": "REGEXP_REPLACE({0}, {1}, {2}, 'g')",
		"JSON_VALUE":     "JSONB_PATH_QUERY_FIRST(CAST({0} AS JSONB), {1}) #>> CAST(ARRAY[] AS TEXT[])",

		"CURRENT_TIME":        "CAST(CURRENT_TIMESTAMP AT TIME ZONE 'UTC' AS TIME)",
		"DATE_PART":           "CAST(EXTRACT({UNIT} FROM {0}) AS INTEGER)",
		"DATE_PART:second":    "CAST(FLOOR(EXTRACT(SECOND FROM {0})) AS INTEGER)",
		"DATE_PART:dayofweek": "CAST(EXTRACT(DOW FROM {0}) AS INTEGER)",
		"DATE_PART:dayofyear": "CAST(EXTRACT(DOY FROM {0}) AS INTEGER)",
		"DATEDIFF:day":        "{1} - {0}",
		"DATEDIFF:second":     "CAST(EXTRACT(EPOCH FROM ({1} - {0})) AS BIGINT)",
		"TO_TIMESTAMP":        "CAST(TO_TIMESTAMP({0}, {1}) AS TIMESTAMP)",

		"ONLY VALUE:Boolean":    "BOOL_OR({0})",
		"MIN:Boolean":           "BOOL_AND({0})",
		"MAX:Boolean":           "BOOL_OR({0})",
		"APPROX_COUNT_DISTINCT": "COUNT(DISTINCT {0})",
		"APPROX_PERCENTILE":     "PERCENTILE_CONT({1}) WITHIN GROUP (ORDER BY {double})",
	})
	d.Define(refusing("MEDIAN OVER", "PERCENTILE_CONT OVER", "PERCENTILE_DISC OVER", "APPROX_PERCENTILE OVER", "APPROX_COUNT_DISTINCT OVER"))
	return d
}
