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

		"STARTSWITH":     "LEFT({0}, LENGTH({1})) = {1}",
		"REGEXP_EXTRACT": "CASE WHEN {0} ~ {1} THEN REGEXP_SUBSTR({0}, {1}) END",
		"REGEXP_REPLACE": "REGEXP_REPLACE({0}, {1}, {2})",

		// Adding an interval of months fails on a column.
		"DATEADD": "DATEADD({unit}, {0}, {1})", "DATEADD:Date": "CAST(DATEADD({unit}, {0}, {1}) AS DATE)",
		"DATEADD:DateTimeTz": "DATEADD({unit}, {0}, {1} AT TIME ZONE 'UTC') AT TIME ZONE 'UTC'",
		"DATEDIFF":           "DATEDIFF({unit}, {0}, {1})",

		"APPROX_COUNT_DISTINCT": "APPROXIMATE COUNT(DISTINCT {0})",
	})
	d.Define(refusing("CORR", "COVAR_POP", "COVAR_SAMP", "PERCENTILE_DISC", "LAG:3", "LEAD:3"))
	d.Rewrite = func(call *ir.Call) ir.Expr {
		if call.Op != ir.JSONValue {
			return nil
		}
		args := call.Args[:1:1]
		for _, step := range jsonSteps(call, 0) {
			args = append(args, ir.Text(step.(*ir.Literal).Text))
		}
		return sqlgen.Fill("NULLIF(JSON_EXTRACT_PATH_TEXT({0}, {rest}), '')", ir.String, args...)
	}
	// An ordered aggregate needs a frame, and only ROWS frames exist.
	d.Window = func(w *ir.Window) *ir.Window {
		if len(w.Order) > 0 && usesFrame(w) && (w.Frame == nil || !w.Frame.Rows) {
			return nil
		}
		return w
	}
	return d
}

func usesFrame(w *ir.Window) bool {
	return w.Op.Function().Kind == ir.AggregateFunction || w.Op == "FIRST_VALUE" || w.Op == "LAST_VALUE" || w.Op == "NTH_VALUE"
}
