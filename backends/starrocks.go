package backends

import (
	"dosi/backends/sqlgen"
	"dosi/ir"
)

// starRocks compares text exactly, and has no type for instants: a DateTimeTz is a DATETIME in UTC.
func starRocks() *sqlgen.Dialect {
	d := mySQLSyntax("starrocks", "STARROCKS")
	d.SeriesJoin, d.SeriesIndex = "CROSS JOIN LATERAL generate_series(0, {0}) AS series(n)", "series.n"
	d.NameTypes(map[ir.Type]string{ir.String: "STRING", ir.Time: sqlgen.Unsupported, ir.DateTime: "DATETIME", ir.DateTimeTz: "DATETIME"})
	d.Define(sqlgen.Templates{
		"LITERAL:Date": "CAST({0} AS DATE)", "LITERAL:DateTime": "CAST({0} AS DATETIME)", "LITERAL:DateTimeTz": "CAST({0} AS DATETIME)",
		// A cast that fails is NULL already.
		"TRY_CAST":                "CAST({0} AS {type})",
		"CAST:to Integer:Decimal": "CAST(ROUND({0}) AS BIGINT)", "CAST:to Integer:Float": "CAST(ROUND({0}) AS BIGINT)",

		"SPLIT_PART":     "CASE WHEN {0} IS NOT NULL THEN COALESCE(SPLIT_PART({0}, {1}, {2}), '') END",
		"REGEXP_LIKE":    "{0} REGEXP {1}",
		"REGEXP_EXTRACT": "CASE WHEN {0} REGEXP {1} THEN REGEXP_EXTRACT({0}, {1}, 0) END",
		"REGEXP_COUNT":   "CHAR_LENGTH(REGEXP_REPLACE({0}, {1}, 'x')) - CHAR_LENGTH(REGEXP_REPLACE({0}, {1}, ''))",
		"JSON_VALUE":     "GET_JSON_STRING({0}, {1})",

		"CURRENT_DATE": "CURRENT_DATE()", "CURRENT_TIMESTAMP": "UTC_TIMESTAMP()",
		"DATE_TRUNC:clock": "DATE_TRUNC('{unit}', CAST({0} AS DATETIME))",
		"DATEADD:Date":     "CAST(DATE_ADD({1}, INTERVAL {0} {UNIT}) AS DATE)",
		"TO LOCAL":         "CONVERT_TZ({0}, 'UTC', {1})", "FROM LOCAL": "CONVERT_TZ({0}, {1}, 'UTC')",

		"MEDIAN": "PERCENTILE_CONT({double}, 0.5)", "PERCENTILE_CONT": "PERCENTILE_CONT({double}, {1})",
		"PERCENTILE_DISC": sqlgen.Unsupported, "APPROX_PERCENTILE": "PERCENTILE_APPROX({double}, {1})",
	})
	d.Define(refusing("CURRENT_TIME", "LITERAL:Time", "NTH_VALUE", "INTERVAL", "MEDIAN OVER", "PERCENTILE_CONT OVER"))
	return d
}

func doris() *sqlgen.Dialect {
	d := starRocks()
	d.Name, d.Tags = "doris", []string{"DORIS"}
	d.SeriesJoin = "LATERAL VIEW explode_numbers(CAST({0} AS INT) + 1) series AS n"
	// A bare DATETIME has no fraction here.
	d.NameTypes(map[ir.Type]string{ir.DateTime: "DATETIME(6)", ir.DateTimeTz: "DATETIME(6)"})
	d.Define(sqlgen.Templates{
		"LITERAL:DateTime": "CAST({0} AS DATETIME(6))", "LITERAL:DateTimeTz": "CAST({0} AS DATETIME(6))",
		"DATE_TRUNC": "CAST(DATE_TRUNC({0}, '{unit}') AS DATE)", "DATE_TRUNC:day": "CAST({0} AS DATE)",
		"DATE_TRUNC:clock": "DATE_TRUNC(CAST({0} AS DATETIME(6)), '{unit}')",
		"JSON_VALUE":       "JSON_EXTRACT_STRING({0}, {1})",
		"COVAR_POP":        "COVAR({double}, {double1})",
		"MEDIAN":           "PERCENTILE({double}, 0.5)", "PERCENTILE_CONT": "PERCENTILE({double}, {1})",
	})
	// Their second argument is one string here, not a set of characters.
	d.Define(refusing("TRIM:2", "LTRIM:2", "RTRIM:2"))
	return d
}
