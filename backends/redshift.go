package backends

import (
	"dosi/backends/sqlgen"
	"dosi/ir"
)

func redshift() *sqlgen.Dialect {
	d := postgres()
	d.Name, d.Tags, d.MaxNameBytes = "redshift", []string{"REDSHIFT"}, 127
	d.EscapeText, d.NoFilterClause, d.LikeEscapes = backslashed("'", "'", "''"), true, true
	// generate_series runs only on the leader node, and cannot be joined to tables.
	d.SeriesJoin = sqlgen.Unsupported
	// TEXT would be VARCHAR(256).
	d.NameTypes(map[ir.Type]string{ir.String: "VARCHAR(MAX)"})
	d.Define(sqlgen.Templates{
		"IS NOT DISTINCT FROM":   "COALESCE({0} = {1}, {0} IS NULL AND {1} IS NULL)",
		"SAME KEY":               "{0} = {1} OR {0} IS NULL AND {1} IS NULL",
		"LIKE:2":                 "{0} LIKE {1}",
		"TRY_CAST":               "TRY_CAST({0} AS {type})",
		"CAST:to String:Boolean": "CASE WHEN {0} THEN 'true' WHEN NOT {0} THEN 'false' END",

		// A bare NUMERIC has no places here.
		"ROUND:1": "ROUND({0})", "ROUND:2": "ROUND({0}, {1})", "TRUNC:2": "TRUNC({0}, {1})", "MOD": "MOD({0}, {1})",
		"LOG10": "LOG({0})",

		// Equality ignores trailing spaces, so a full stop follows them.
		"STARTSWITH":     "LEFT({0}, LENGTH({1})) || '.' = {1} || '.'",
		"ENDSWITH":       "RIGHT({0}, LENGTH({1})) || '.' = {1} || '.'",
		"REGEXP_EXTRACT": "CASE WHEN {0} ~ {1} THEN REGEXP_SUBSTR({0}, {1}) END",
		"REGEXP_REPLACE": "REGEXP_REPLACE({0}, {1}, {2})",

		// CURRENT_TIMESTAMP is deprecated, as a function of the leader node only.
		"CURRENT_TIMESTAMP": "CAST(SYSDATE AS TIMESTAMPTZ)", "CURRENT_TIME": "CAST(CAST(SYSDATE AS TIMESTAMPTZ) AT TIME ZONE 'UTC' AS TIME)",
		// Adding an interval of months fails on a column.
		"DATEADD": "DATEADD({unit}, {0}, {1})", "DATEADD:Date": "CAST(DATEADD({unit}, {0}, {1}) AS DATE)",
		"DATEADD:DateTimeTz": "DATEADD({unit}, {0}, {1} AT TIME ZONE 'UTC') AT TIME ZONE 'UTC'",
		"DATEDIFF":           "DATEDIFF({unit}, {0}, {1})",

		"APPROX_COUNT_DISTINCT": "APPROXIMATE COUNT(DISTINCT {0})",
		"BOOL_AND OVER":         allInWindow, "MIN OVER:Boolean": allInWindow, "BOOL_OR OVER": anyInWindow, "MAX OVER:Boolean": anyInWindow,
	})
	d.Define(refusing("CORR", "COVAR_POP", "COVAR_SAMP", "PERCENTILE_DISC", "LAG:3", "LEAD:3", "MOD:Float", "CAST:to Boolean:String", "TRY_CAST:to Boolean:String"))
	d.Rewrite = func(call *ir.Call) ir.Expr {
		switch call.Op {
		case "MOD":
			return asFloatModulo(call)
		case ir.JSONValue:
			return jsonValueForRedshift(call)
		}
		return withLiteralEscape(call)
	}
	// An ordered aggregate needs a frame, and only ROWS frames exist.
	d.Window = func(w *ir.Window) *ir.Window {
		if framedByValue(w) {
			return nil
		}
		return w
	}
	return d
}

// jsonValueForRedshift takes one step at a time, because members and elements have a function each.
// Both give empty text for what is missing.
func jsonValueForRedshift(call *ir.Call) ir.Expr {
	value := call.Args[0]
	for _, step := range jsonSteps(call, 0) {
		function := "JSON_EXTRACT_ARRAY_ELEMENT_TEXT"
		if step.Type() == ir.String {
			function = "JSON_EXTRACT_PATH_TEXT"
		}
		value = sqlgen.Fill("NULLIF("+function+"({0}, {1}), '')", ir.String, value, step)
	}
	return value
}
