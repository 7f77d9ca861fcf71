package sqlgen

import (
	"strings"

	"dosi/ir"
)

// Doubling escapes a quote by writing it twice.
func Doubling(quote string) func(string) string {
	return func(text string) string { return strings.ReplaceAll(text, quote, quote+quote) }
}

// Standard returns standard SQL, to be changed into a warehouse's dialect. A function that has no
// template is printed by its name in the catalogue.
func Standard(name string, tags ...string) *Dialect {
	d := &Dialect{
		Name: name, Tags: tags, Quote: `"`, MaxNameBytes: 128, Fence: "LIMIT 9223372036854775807",
		EscapeText: Doubling("'"), EscapeName: Doubling(`"`),
		Types: map[ir.Type]string{
			ir.String: "VARCHAR", ir.Integer: "BIGINT", ir.Decimal: "DECIMAL(%d, %d)", ir.Float: "DOUBLE", ir.Boolean: "BOOLEAN",
			ir.Date: "DATE", ir.Time: "TIME", ir.DateTime: "TIMESTAMP", ir.DateTimeTz: "TIMESTAMP WITH TIME ZONE",
		},
		rules: map[ir.Op][]rule{},
	}
	d.Define(Templates{
		"+": "{0} + {1}", "-": "{0} - {1}", "*": "{0} * {1}", "/": "{0} / {1}", "NEGATE": "-{0}", "||": "{0} || {1}",
		"=": "{0} = {1}", "<>": "{0} <> {1}", "<": "{0} < {1}", "<=": "{0} <= {1}", ">": "{0} > {1}", ">=": "{0} >= {1}",
		"NOT": "NOT {0}", "BETWEEN": "{0} BETWEEN {1} AND {2}", "IN": "{0} IN ({rest})",
		"IN QUERY": "{0} IN {1}", "EXISTS": "EXISTS {0}",
		"LIKE:2": "{0} LIKE {1}", "LIKE:3": "{0} LIKE {1} ESCAPE {2}",
		"IS NULL": "{0} IS NULL", "IS NOT NULL": "{0} IS NOT NULL",
		"IS NOT DISTINCT FROM": "{0} IS NOT DISTINCT FROM {1}", "SAME KEY": "{0} IS NOT DISTINCT FROM {1}",

		"CAST": "CAST({0} AS {type})", "TRY_CAST": "TRY_CAST({0} AS {type})",
		"CAST:to Boolean:Integer": "{0} <> 0", "CAST:to Integer:Boolean": "CASE WHEN {0} THEN 1 WHEN NOT {0} THEN 0 END",
		"LITERAL:Date": "DATE {0}", "LITERAL:Time": "TIME {0}", "LITERAL:DateTime": "TIMESTAMP {0}",
		"LITERAL:DateTimeTz": "TIMESTAMP WITH TIME ZONE '{text}+00:00'",

		"POSITION": "POSITION({0} IN {1})", "STARTSWITH": "STARTS_WITH({0}, {1})", "ENDSWITH": "ENDS_WITH({0}, {1})",

		"CURRENT_DATE": "CURRENT_DATE", "CURRENT_TIME": "CURRENT_TIME", "CURRENT_TIMESTAMP": "CURRENT_TIMESTAMP",
		"DATE_PART": "EXTRACT({UNIT} FROM {0})", "DATE_PART:dayofweek": "EXTRACT(DOW FROM {0})", "DATE_PART:dayofyear": "EXTRACT(DOY FROM {0})",
		"DATE_TRUNC": "CAST(DATE_TRUNC('{unit}', {0}) AS DATE)", "DATE_TRUNC:day": "CAST({0} AS DATE)",
		"DATE_TRUNC:clock": "DATE_TRUNC('{unit}', CAST({0} AS TIMESTAMP))",
		"DATEADD":          "{1} + {0} * INTERVAL '1' {UNIT}", "DATEADD:Date": "CAST({1} + {0} * INTERVAL '1' {UNIT} AS DATE)",
		"DATEDIFF": "DATE_DIFF('{unit}', {0}, {1})",
		"TO LOCAL": "{0} AT TIME ZONE {1}", "FROM LOCAL": "{0} AT TIME ZONE {1}",
		"INTERVAL": "INTERVAL '{text}' {UNIT}",

		"COUNT:0": "COUNT(*)", "COUNT DISTINCT": "COUNT(DISTINCT {0})", "SUM DISTINCT": "SUM(DISTINCT {0})", "AVG DISTINCT": "AVG(DISTINCT {double})",
		"MIN DISTINCT": "MIN({0})", "MAX DISTINCT": "MAX({0})",
		"ONLY VALUE": "MAX({0})",
		"AVG":        "AVG({double})", "STDDEV_SAMP": "STDDEV_SAMP({double})", "STDDEV_POP": "STDDEV_POP({double})", "VAR_SAMP": "VAR_SAMP({double})", "VAR_POP": "VAR_POP({double})",
		"CORR": "CORR({double}, {double1})", "COVAR_POP": "COVAR_POP({double}, {double1})", "COVAR_SAMP": "COVAR_SAMP({double}, {double1})",
		"MEDIAN":            "PERCENTILE_CONT(0.5) WITHIN GROUP (ORDER BY {double})",
		"PERCENTILE_CONT":   "PERCENTILE_CONT({1}) WITHIN GROUP (ORDER BY {double})",
		"PERCENTILE_DISC":   "PERCENTILE_DISC({1}) WITHIN GROUP (ORDER BY {0})",
		"APPROX_PERCENTILE": "APPROX_PERCENTILE({double}, {1})",
	})
	return d
}
