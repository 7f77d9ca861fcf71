package backends

import (
	"strings"

	"dosi/backends/sqlgen"
	"dosi/ir"
)

func databricks() *sqlgen.Dialect {
	d := sqlgen.Standard("databricks", "DATABRICKS", "SPARK")
	// Spark substitutes ${name} anywhere in a query before it parses it.
	d.Quote, d.EscapeName = "`", strings.NewReplacer("`", "``", "${", "$_{").Replace
	d.EscapeText, d.MaxNameBytes = backslashed("'", "${", `\u0024{`), 255
	d.ExtremesSkipNulls, d.LikeEscapes, d.DateFormat = true, true, javaDateFormat()
	// A LIMIT has only 32 bits here. No condition is moved past one whose value is not deterministic.
	d.Fence, d.FenceCondition = "", "monotonically_increasing_id() >= 0"
	d.SeriesJoin, d.SeriesIndex = "LATERAL VIEW explode(sequence(0, {0})) series AS n", "series.n"
	d.NameTypes(map[ir.Type]string{ir.String: "STRING", ir.Time: sqlgen.Unsupported, ir.DateTime: "TIMESTAMP_NTZ", ir.DateTimeTz: "TIMESTAMP"})
	const rounded = "CAST(ROUND({0}) AS BIGINT)"
	d.Define(sqlgen.Templates{
		"LITERAL:DateTime": "TIMESTAMP_NTZ {0}", "LITERAL:DateTimeTz": "TIMESTAMP '{text}Z'",
		"CAST:to Integer:Decimal": rounded, "CAST:to Integer:Float": rounded,
		"TRUNC:1": "CASE WHEN {0} < 0 THEN CEIL({0}) ELSE FLOOR({0}) END", "TRUNC:2": "CASE WHEN {0} < 0 THEN CEIL({0}, {1}) ELSE FLOOR({0}, {1}) END",
		"SIGN": "CAST(SIGN({0}) AS INT)",

		"TRIM:2": "TRIM(BOTH {1} FROM {0})", "LTRIM:2": "TRIM(LEADING {1} FROM {0})", "RTRIM:2": "TRIM(TRAILING {1} FROM {0})",
		"STARTSWITH": "STARTSWITH({0}, {1})", "ENDSWITH": "ENDSWITH({0}, {1})",
		"REGEXP_EXTRACT": "REGEXP_SUBSTR({0}, {1})",
		"JSON_VALUE":     "GET_JSON_OBJECT({0}, {1})",

		"DATE_PART": "{UNIT}({0})", "DATE_PART:week": "WEEKOFYEAR({0})", "DATE_PART:dayofweek": "DAYOFWEEK({0}) - 1",
		"DATE_TRUNC": "TRUNC(CAST({0} AS DATE), '{unit}')", "DATE_TRUNC:day": "CAST({0} AS DATE)",
		"DATE_TRUNC:clock": "CAST(DATE_TRUNC('{unit}', {0}) AS TIMESTAMP_NTZ)",
		"DATEADD":          "TIMESTAMPADD({UNIT}, {0}, {1})",
		"DATEADD:day:Date": "DATE_ADD({1}, CAST({0} AS INT))", "DATEADD:month:Date": "ADD_MONTHS({1}, CAST({0} AS INT))",
		"DATEDIFF:day": "DATEDIFF({1}, {0})", "DATEDIFF:second": "TIMESTAMPDIFF(SECOND, {0}, {1})",
		"TO LOCAL":   "CONVERT_TIMEZONE({1}, CAST({0} AS TIMESTAMP_NTZ))",
		"FROM LOCAL": "CAST(CONVERT_TIMEZONE({1}, CURRENT_TIMEZONE(), {0}) AS TIMESTAMP)",
		"TO_CHAR":    "DATE_FORMAT({0}, {1})", "TO_TIMESTAMP": "TO_TIMESTAMP_NTZ({0}, {1})",

		"MEDIAN": "MEDIAN({double})", "PERCENTILE_CONT": "PERCENTILE({double}, {1})",
		// Its own CORR fails on a constant, and its own PERCENTILE_DISC makes a double of any value.
		"CORR": "COVAR_POP({double}, {double1}){over} / NULLIF(SQRT(VAR_POP(CASE WHEN {1} IS NOT NULL THEN {double} END){over} * " +
			"VAR_POP(CASE WHEN {0} IS NOT NULL THEN {double1} END){over}), 0)",
		"PERCENTILE_DISC": "TRY_ELEMENT_AT(SORT_ARRAY(COLLECT_LIST({0}){over}), CAST(GREATEST(CEIL({1} * COUNT({0}){over}), 1) AS INT))",
	})
	d.Define(refusing("CURRENT_TIME", "LITERAL:Time"))
	return d
}
