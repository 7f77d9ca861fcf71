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
	// A cast to an integer would cut the fraction off. ROUND alone could take a large integer for a double.
	const rounded, roundedExactly = "CAST(ROUND({0}) AS BIGINT)", "CAST(ROUND(CAST({0} AS DECIMAL(38, 18))) AS BIGINT)"
	d.Define(sqlgen.Templates{
		"LITERAL:Date": "CAST({0} AS DATE)", "LITERAL:DateTime": "CAST({0} AS DATETIME)", "LITERAL:DateTimeTz": "CAST({0} AS DATETIME)",
		// A cast that fails is NULL already.
		"TRY_CAST":                "CAST({0} AS {type})",
		"CAST:to Integer:Decimal": rounded, "CAST:to Integer:Float": rounded, "CAST:to Integer:Unknown": roundedExactly,
		"TRY_CAST:to Integer:Decimal": rounded, "TRY_CAST:to Integer:Float": rounded, "TRY_CAST:to Integer:Unknown": roundedExactly,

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
		// A statistic that is undefined can come out as 0.
		"STDDEV_SAMP": "CASE WHEN COUNT({0}){over} > 1 THEN STDDEV_SAMP({double}){over} END",
		"VAR_SAMP":    "CASE WHEN COUNT({0}){over} > 1 THEN VAR_SAMP({double}){over} END",
		"COVAR_SAMP":  "CASE WHEN COUNT({double} + {double1}){over} > 1 THEN COVAR_SAMP({double}, {double1}){over} END",
		"CORR": "CASE WHEN " + variesBeside("{double}", "{double1}") + " AND " + variesBeside("{double1}", "{double}") +
			" THEN CORR({double}, {double1}){over} END",
	})
	d.Define(refusing("CURRENT_TIME", "LITERAL:Time", "NTH_VALUE", "LIKE:3", "MEDIAN OVER", "PERCENTILE_CONT OVER"))
	// A RANGE frame must be open at an end, and can have no distance.
	d.Window = func(w *ir.Window) *ir.Window {
		if f := w.Frame; f != nil && !f.Rows && (hasDistance(f) || !f.Start.Unbounded && !f.End.Unbounded) {
			return nil
		}
		return w
	}
	return d
}

// variesBeside says that x has several values among the rows where y is not NULL.
func variesBeside(x, y string) string {
	paired := "(" + x + " + 0 * " + y + "){over}"
	return "MIN" + paired + " < MAX" + paired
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
		// The second argument of TRIM is one string here, not a set of characters.
		"TRIM:2": "TRIM_IN({0}, {1})", "LTRIM:2": "LTRIM_IN({0}, {1})", "RTRIM:2": "RTRIM_IN({0}, {1})",
		// JSON's null would become the text 'null'.
		"JSON_VALUE": "CASE WHEN NOT JSON_EXTRACT_ISNULL({0}, {1}) THEN JSON_EXTRACT_STRING({0}, {1}) END",
		"COVAR_POP":  "COVAR({double}, {double1})",
		"MEDIAN":     "PERCENTILE({double}, 0.5)", "PERCENTILE_CONT": "PERCENTILE({double}, {1})",
	})
	return d
}
