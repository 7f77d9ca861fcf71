package backends

import (
	"strings"

	"dosi/backends/sqlgen"
	"dosi/ir"
)

func snowflake() *sqlgen.Dialect {
	d := sqlgen.Standard("snowflake", "SNOWFLAKE")
	d.FoldsToUpper, d.MaxNameBytes, d.EscapeText = true, 255, backslashed("'")
	d.NoFilterClause, d.NoLimit = true, "NULL"
	d.SeriesJoin, d.SeriesIndex = "CROSS JOIN LATERAL FLATTEN(ARRAY_GENERATE_RANGE(0, {0} + 1)) AS series", "series.index"
	d.NameTypes(map[ir.Type]string{ir.DateTime: "TIMESTAMP_NTZ", ir.DateTimeTz: "TIMESTAMP_TZ"})
	d.Define(sqlgen.Templates{
		"LITERAL:DateTime": "CAST({0} AS TIMESTAMP_NTZ)", "LITERAL:DateTimeTz": "CAST('{text} +00:00' AS TIMESTAMP_TZ)",
		// TRY_CAST takes only text.
		"TRY_CAST": "TRY_CAST(CAST({0} AS VARCHAR) AS {type})", "TRY_CAST:String": "TRY_CAST({0} AS {type})",
		"LOG10": "LOG(10, {0})",

		"STARTSWITH": "STARTSWITH({0}, {1})", "ENDSWITH": "ENDSWITH({0}, {1})",
		// Its REGEXP_LIKE must match the whole text.
		"REGEXP_LIKE":    "REGEXP_INSTR({0}, {1}) > 0",
		"REGEXP_EXTRACT": "REGEXP_SUBSTR({0}, {1})",
		"JSON_VALUE":     "JSON_EXTRACT_PATH_TEXT({0}, {1})",

		// The ISO parts do not depend on the account's WEEK_START.
		"DATE_PART": "{UNIT}({0})", "DATE_PART:week": "WEEKISO({0})", "DATE_PART:dayofweek": "DAYOFWEEKISO({0}) % 7",
		"DATE_PART:clock:Date": "{UNIT}(CAST({0} AS TIMESTAMP_NTZ))",
		"DATE_TRUNC:week":      "DATEADD(day, 1 - DAYOFWEEKISO({0}), CAST({0} AS DATE))",
		"DATE_TRUNC:clock":     "DATE_TRUNC('{unit}', CAST({0} AS TIMESTAMP_NTZ))",
		"DATEADD":              "DATEADD({unit}, {0}, {1})", "DATEDIFF": "DATEDIFF({unit}, {0}, {1})",
		"TO LOCAL":     "CAST(CONVERT_TIMEZONE({1}, {0}) AS TIMESTAMP_NTZ)",
		"FROM LOCAL":   "TO_TIMESTAMP_TZ(DATE_PART(epoch_microsecond, CONVERT_TIMEZONE({1}, 'UTC', {0})), 6)",
		"TO_TIMESTAMP": "TO_TIMESTAMP_NTZ({0}, {1})",
		"INTERVAL":     "INTERVAL '{text} {unit}'",

		"BOOL_AND": "BOOLAND_AGG({0})", "BOOL_OR": "BOOLOR_AGG({0})", "BOOL_AND OVER": allInWindow, "BOOL_OR OVER": anyInWindow,
		"MEDIAN": "MEDIAN({double})",
	})
	d.Rewrite = func(call *ir.Call) ir.Expr {
		if call.Op != ir.JSONValue {
			return withLiteralEscape(call)
		}
		return withArgument(call, 1, ir.Text(strings.TrimLeft(call.Args[1].(*ir.Literal).Text, "$.")))
	}
	d.Window = windowForSnowflake
	return d
}

func windowForSnowflake(w *ir.Window) *ir.Window {
	switch w.Op {
	case "MEDIAN", "PERCENTILE_CONT", "PERCENTILE_DISC", "APPROX_PERCENTILE", "APPROX_COUNT_DISTINCT", "CORR", "COVAR_POP", "COVAR_SAMP":
		// These take only a partition.
		if len(w.Order) > 0 || w.Frame != nil {
			return nil
		}
	case "LAST_VALUE", "NTH_VALUE":
		// With no frame, they would see the whole partition.
		if len(w.Order) > 0 && w.Frame == nil {
			framed := *w
			framed.Frame = &ir.Frame{Start: ir.FrameBound{Offset: -1, Unbounded: true}}
			return &framed
		}
	}
	return w
}
