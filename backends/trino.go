package backends

import (
	"strings"

	"dosi/backends/sqlgen"
	"dosi/ir"
)

// overSorted computes from the sorted values, as a, because Trino's own percentiles are estimates.
func overSorted(value, result string) string {
	return "TRANSFORM(ARRAY[ARRAY_SORT(FILTER(ARRAY_AGG(" + value + "){over}, v -> v IS NOT NULL))], a -> IF(CARDINALITY(a) > 0, " + result + "))[1]"
}

func interpolated(fraction string) string {
	const between = "a[CAST(FLOOR(@) AS BIGINT) + 1] + (a[CAST(CEIL(@) AS BIGINT) + 1] - a[CAST(FLOOR(@) AS BIGINT) + 1]) * (@ - FLOOR(@))"
	return overSorted("{double}", strings.ReplaceAll(between, "@", fraction+" * (CARDINALITY(a) - 1)"))
}

func trino() *sqlgen.Dialect {
	d := sqlgen.Standard("trino", "TRINO", "PRESTO")
	d.OffsetFirst, d.DateFormat = true, strftime("%i", "%s")
	// One sequence holds at most 10,000 numbers.
	d.SeriesJoin = "CROSS JOIN UNNEST(SEQUENCE(0, {0} / 10000)) AS pages(n) CROSS JOIN UNNEST(SEQUENCE(0, LEAST(9999, {0} - pages.n * 10000))) AS series(n)"
	d.SeriesIndex = "(pages.n * 10000 + series.n)"
	d.NameTypes(map[ir.Type]string{ir.Time: "TIME(6)", ir.DateTime: "TIMESTAMP(6)", ir.DateTimeTz: "TIMESTAMP(6) WITH TIME ZONE"})
	d.Define(sqlgen.Templates{
		// Only an equality is hashed, so the text goes first. Equal instants need not have equal text.
		"SAME KEY":            "COALESCE(CAST({0} AS VARCHAR), '') = COALESCE(CAST({1} AS VARCHAR), '') AND {0} IS NOT DISTINCT FROM {1}",
		"SAME KEY:DateTimeTz": "{0} IS NOT DISTINCT FROM {1}",
		"LITERAL:DateTimeTz":  "TIMESTAMP '{text} UTC'",
		"TRUNC:1":             "TRUNCATE({0})", "TRUNC:2": "TRUNCATE({0}, {1})",

		"LEFT": "SUBSTR({0}, 1, {1})", "RIGHT": "REVERSE(SUBSTR(REVERSE({0}), 1, {1}))",
		// Tabs and line ends would go too.
		"TRIM:1": "TRIM(BOTH ' ' FROM {0})", "LTRIM:1": "LTRIM({0}, ' ')", "RTRIM:1": "RTRIM({0}, ' ')",
		"TRIM:2":     "TRIM(BOTH {1} FROM {0})",
		"ENDSWITH":   "STARTS_WITH(REVERSE({0}), REVERSE({1}))",
		"SPLIT_PART": "CASE WHEN {0} IS NOT NULL THEN COALESCE(SPLIT_PART({0}, {1}, {2}), '') END",
		"JSON_VALUE": "JSON_EXTRACT_SCALAR({0}, {1})",

		"CURRENT_TIME":        "CAST(AT_TIMEZONE(CURRENT_TIMESTAMP, 'UTC') AS TIME)",
		"DATE_PART:dayofweek": "DAY_OF_WEEK({0}) % 7",
		"DATE_TRUNC:clock":    "DATE_TRUNC('{unit}', CAST({0} AS TIMESTAMP(6)))",
		"DATEADD":             "DATE_ADD('{unit}', {0}, {1})",
		"TO LOCAL":            "CAST(AT_TIMEZONE({0}, {1}) AS TIMESTAMP(6))", "FROM LOCAL": "WITH_TIMEZONE({0}, {1})",
		"TO_CHAR": "DATE_FORMAT(CAST({0} AS TIMESTAMP(6)), {1})", "TO_DATE": "CAST(DATE_PARSE({0}, {1}) AS DATE)", "TO_TIMESTAMP": "DATE_PARSE({0}, {1})",

		"APPROX_COUNT_DISTINCT": "APPROX_DISTINCT({0})",
		"MEDIAN":                interpolated("0.5"),
		"PERCENTILE_CONT":       interpolated("{1}"),
		"PERCENTILE_DISC":       overSorted("{0}", "a[GREATEST(CAST(CEIL({1} * CARDINALITY(a)) AS BIGINT), 1)]"),
	})
	d.Rewrite = concatenatingOnlyText
	return d
}

// concatenatingOnlyText converts the operands of || whose type is not known.
func concatenatingOnlyText(call *ir.Call) ir.Expr {
	if call.Op != ir.Concat {
		return nil
	}
	for i, arg := range call.Args {
		if arg.Type() != ir.String {
			call = withArgument(call, i, &ir.Cast{Arg: arg, To: ir.String})
		}
	}
	return call
}

// athena is engine version 3, which is Trino.
func athena() *sqlgen.Dialect {
	d := trino()
	d.Name, d.Tags = "athena", []string{"ATHENA", "TRINO"}
	return d
}
