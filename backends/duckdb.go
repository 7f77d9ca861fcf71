package backends

import (
	"dosi/backends/sqlgen"
	"dosi/ir"
)

func duckDB() *sqlgen.Dialect {
	d := sqlgen.Standard("duckdb", "DUCKDB")
	d.MaxNameBytes, d.ExtremesSkipNulls, d.DateFormat = 1024, true, strftime("%M", "%S")
	d.Fence = "OFFSET 0"
	d.SeriesJoin, d.SeriesIndex = "CROSS JOIN generate_series(0, {0}) AS series(n)", "series.n"
	d.Define(sqlgen.Templates{
		"MOD":            "{0} % {1}",
		"REGEXP_LIKE":    "REGEXP_MATCHES({0}, {1})",
		"REGEXP_EXTRACT": "CASE WHEN REGEXP_MATCHES({0}, {1}) THEN REGEXP_EXTRACT({0}, {1}) END",
		"REGEXP_REPLACE": "REGEXP_REPLACE({0}, {1}, {2}, 'g')",
		"REGEXP_COUNT":   "LEN(REGEXP_EXTRACT_ALL({0}, {1}))",
		"JSON_VALUE":     "JSON_EXTRACT_STRING({0}, {1})",
		"CURRENT_TIME":   "CAST(CURRENT_TIMESTAMP AT TIME ZONE 'UTC' AS TIME)",
		"TO_CHAR":        "STRFTIME({0}, {1})",
		"TO_DATE":        "CAST(STRPTIME({0}, {1}) AS DATE)",
		"TO_TIMESTAMP":   "STRPTIME({0}, {1})",

		// Its AVG is a double for every input.
		"AVG":               "AVG({0})",
		"CORR":              "NULLIF(CORR({0}, {1}){over}, CAST('NaN' AS DOUBLE))",
		"MEDIAN":            "MEDIAN({double})",
		"PERCENTILE_CONT":   "QUANTILE_CONT({double}, {1})",
		"PERCENTILE_DISC":   "QUANTILE_DISC({0}, {1})",
		"APPROX_PERCENTILE": "APPROX_QUANTILE({double}, {1})",
	})
	d.Rewrite = func(call *ir.Call) ir.Expr {
		// By its binary value 0.6835 rounds down, and elsewhere by its digits. A decimal takes only constant places.
		if call.Op == "ROUND" && len(call.Args) == 2 && call.Args[0].Type() == ir.Float {
			if places, ok := call.Args[1].(*ir.Literal); ok && len(places.Text) == 1 {
				return sqlgen.Fill("COALESCE(CAST(ROUND(TRY_CAST({0} AS DECIMAL(38, 15)), {1}) AS DOUBLE), {0})", ir.Float, call.Args...)
			}
		}
		// Converting to UTC needs no calendar, and is several times faster without one.
		if call.Op == ir.ToLocal && ir.Equal(call.Args[1], ir.Text("UTC")) {
			return sqlgen.Fill("MAKE_TIMESTAMP(EPOCH_US({0}))", ir.DateTime, call.Args[0])
		}
		return nil
	}
	return d
}
