package backends

import (
	"slices"

	"dosi/backends/sqlgen"
	"dosi/ir"
)

func bigQuery() *sqlgen.Dialect {
	d := sqlgen.Standard("bigquery", "BIGQUERY")
	d.Quote, d.EscapeName, d.EscapeText, d.MaxNameBytes = "`", backslashed("`"), backslashed("'"), 300
	d.NoFilterClause, d.LikeEscapes, d.NoLimit, d.DateFormat = true, true, "9223372036854775807", strftime("%M", "%S")
	d.PlainAliases, d.ItemsHideTables, d.Window = true, true, windowForBigQuery
	d.SeriesJoin, d.SeriesIndex = "CROSS JOIN UNNEST(GENERATE_ARRAY(0, {0})) AS series_n", "series_n"
	d.NameTypes(map[ir.Type]string{ir.String: "STRING", ir.Integer: "INT64", ir.Float: "FLOAT64", ir.Boolean: "BOOL", ir.DateTime: "DATETIME", ir.DateTimeTz: "TIMESTAMP"})
	d.Define(sqlgen.Templates{
		// An outer join needs an equality.
		"SAME KEY": "TO_JSON_STRING({0}) = TO_JSON_STRING({1})",
		// A number with a point would be a float, and a CAST cannot name a decimal's digits.
		"LITERAL:Decimal": "BIGNUMERIC {0}", "LITERAL:DateTime": "DATETIME {0}", "LITERAL:DateTimeTz": "TIMESTAMP '{text}+00'",
		"CAST:to Decimal": "ROUND(CAST({0} AS BIGNUMERIC), {1})",
		"TRY_CAST":        "SAFE_CAST({0} AS {type})", "TRY_CAST:to Decimal": "ROUND(SAFE_CAST({0} AS BIGNUMERIC), {1})",

		"PI": "ACOS(-1)", "RADIANS": "{0} * ACOS(-1) / 180", "DEGREES": "{0} * 180 / ACOS(-1)",
		// Rounding an integer would give a float, which MOD and INTERVAL do not take.
		"FLOOR:Integer": "CAST({0} AS INT64)", "CEIL:Integer": "CAST({0} AS INT64)",
		"ROUND:1:Integer": "CAST({0} AS INT64)", "ROUND:2:Integer": "CAST(ROUND(CAST({0} AS NUMERIC), {1}) AS INT64)",
		"TRUNC:1:Integer": "CAST({0} AS INT64)", "TRUNC:2:Integer": "CAST(TRUNC(CAST({0} AS NUMERIC), {1}) AS INT64)",

		// Tabs and line ends would go too.
		"TRIM:1": "TRIM({0}, ' ')", "LTRIM:1": "LTRIM({0}, ' ')", "RTRIM:1": "RTRIM({0}, ' ')",
		"POSITION":       "STRPOS({1}, {0})",
		"SPLIT_PART":     "CASE WHEN {0} IS NOT NULL THEN COALESCE(SPLIT({0}, {1})[SAFE_ORDINAL({2})], '') END",
		"REGEXP_LIKE":    "REGEXP_CONTAINS({0}, {1})",
		"REGEXP_EXTRACT": "REGEXP_EXTRACT({0}, {1})",
		"REGEXP_COUNT":   "ARRAY_LENGTH(REGEXP_EXTRACT_ALL({0}, {1}))",

		"CURRENT_DATE": "CURRENT_DATE()", "CURRENT_TIME": "CURRENT_TIME()", "CURRENT_TIMESTAMP": "CURRENT_TIMESTAMP()",
		"DATE_PART": "EXTRACT({UNIT} FROM {0})", "DATE_PART:week": "EXTRACT(ISOWEEK FROM {0})", "DATE_PART:dayofweek": "EXTRACT(DAYOFWEEK FROM {0}) - 1",
		"DATE_PART:clock:Date": "EXTRACT({UNIT} FROM CAST({0} AS DATETIME))",
		"DATE_TRUNC":           "DATE_TRUNC(CAST({0} AS DATE), {UNIT})", "DATE_TRUNC:week": "DATE_TRUNC(CAST({0} AS DATE), ISOWEEK)", "DATE_TRUNC:day": "CAST({0} AS DATE)",
		"DATE_TRUNC:clock": "DATETIME_TRUNC(CAST({0} AS DATETIME), {UNIT})",
		"DATEADD":          "DATETIME_ADD(CAST({1} AS DATETIME), INTERVAL {0} {UNIT})", "DATEADD:Date": "DATE_ADD({1}, INTERVAL {0} {UNIT})",
		"DATEADD:DateTimeTz": "TIMESTAMP_ADD({1}, INTERVAL {0} {UNIT})",
		"DATEDIFF:day":       "DATE_DIFF({1}, {0}, DAY)", "DATEDIFF:second": "DATETIME_DIFF({1}, {0}, SECOND)",
		"TO LOCAL": "DATETIME({0}, {1})", "FROM LOCAL": "TIMESTAMP({0}, {1})",
		"TO_CHAR": "FORMAT_DATETIME({1}, CAST({0} AS DATETIME))", "TO_DATE": "PARSE_DATE({1}, {0})", "TO_TIMESTAMP": "PARSE_DATETIME({1}, {0})",

		"BOOL_AND": "LOGICAL_AND({0})", "BOOL_OR": "LOGICAL_OR({0})",
		"CORR": "CASE WHEN NOT IS_NAN(CORR({double}, {double1}){over}) THEN CORR({double}, {double1}){over} END",
		// Its own percentiles are window functions only.
		"MEDIAN": betweenSorted("0.5"), "PERCENTILE_CONT": betweenSorted("{1}"),
		"PERCENTILE_DISC":   "ARRAY_AGG({0} IGNORE NULLS ORDER BY {0}){over}[SAFE_ORDINAL(GREATEST(CAST(CEIL({1} * COUNT({0})) AS INT64), 1))]",
		"APPROX_PERCENTILE": "APPROX_QUANTILES({double}, 1000){over}[SAFE_OFFSET(CAST({1} * 1000 AS INT64))]",
	})
	d.Define(refusing("LIKE:3", "MOD:Float", "INTERVAL", "MEDIAN OVER", "PERCENTILE_CONT OVER", "PERCENTILE_DISC OVER", "APPROX_PERCENTILE OVER", "APPROX_COUNT_DISTINCT OVER"))
	d.Rewrite = func(call *ir.Call) ir.Expr {
		switch call.Op {
		case "MOD":
			return asFloatModulo(call)
		case "REGEXP_EXTRACT", "REGEXP_COUNT":
			// Given one group, it extracts that instead of the match. Given more, it fails.
			if pattern, ok := call.Args[1].(*ir.Literal); ok && !pattern.Null {
				return withArgument(call, 1, ir.Text(withoutGroups(pattern.Text)))
			}
		}
		return concatenatingOnlyText(call)
	}
	return d
}

// windowForBigQuery works around two limits: no partition by a float, and in a RANGE frame NULLs
// can only sort lowest.
func windowForBigQuery(w *ir.Window) *ir.Window {
	changed := *w
	changed.Partition = slices.Clone(w.Partition)
	for i, key := range w.Partition {
		if key.Type() == ir.Float {
			changed.Partition[i] = &ir.Cast{Arg: key, To: ir.String}
		}
	}
	if !framedByValue(w) {
		return &changed
	}
	changed.Order = nil
	for _, key := range w.Order {
		switch lowest := key.NullsFirst != key.Desc; {
		case lowest:
		case !hasDistance(w.Frame):
			changed.Order = append(changed.Order, ir.SortKey{Expr: ir.Apply(ir.IsNullOp, key.Expr), Desc: key.Desc, NullsFirst: !key.Desc})
		case w.Frame.Start.Unbounded || w.Frame.End.Unbounded:
			// A distance allows no second key, and an open end would take in the NULLs.
			return nil
		}
		key.NullsFirst = !key.Desc
		changed.Order = append(changed.Order, key)
	}
	return &changed
}

// betweenSorted interpolates between the two values around a fraction of the order.
func betweenSorted(fraction string) string {
	place := fraction + " * (COUNT({0}) - 1)"
	at := func(round string) string {
		return "ARRAY_AGG({double} IGNORE NULLS ORDER BY {double}){over}[SAFE_OFFSET(CAST(" + round + "(" + place + ") AS INT64))]"
	}
	return at("FLOOR") + " + (" + at("CEIL") + " - " + at("FLOOR") + ") * (" + place + " - FLOOR(" + place + "))"
}

// withoutGroups makes the plain groups of a regular expression capture nothing.
func withoutGroups(pattern string) string {
	var out []byte
	inClass := false
	for i := 0; i < len(pattern); i++ {
		out = append(out, pattern[i])
		switch rest := pattern[i+1:]; {
		case pattern[i] == '\\' && rest != "":
			i++
			out = append(out, pattern[i])
		case pattern[i] == '[' || pattern[i] == ']':
			inClass = pattern[i] == '['
		case pattern[i] == '(' && !inClass && (rest == "" || rest[0] != '?'):
			out = append(out, "?:"...)
		}
	}
	return string(out)
}
