package backends

import (
	"slices"

	"dosi/backends/sqlgen"
	"dosi/ir"
)

func clickHouse() *sqlgen.Dialect {
	d := sqlgen.Standard("clickhouse", "CLICKHOUSE")
	d.EscapeText, d.EscapeName, d.MaxNameBytes = backslashed("'"), backslashed(`"`), 255
	d.NoFilterClause, d.ExtremesSkipNulls, d.LikeEscapes, d.DateFormat = true, true, true, strftime("%i", "%S")
	// Its correlated subqueries lose rows.
	d.NoCorrelation, d.InSkipsNulls = true, true
	d.SeriesJoin, d.SeriesIndex = "ARRAY JOIN range(toUInt64(assumeNotNull({0})) + 1) AS series_n", "toInt64(series_n)"
	// Without these, an unmatched row gives 0, a cast fails on NULL, and dates before 1970 wrap around.
	d.Settings = "SETTINGS join_use_nulls = 1, cast_keep_nullable = 1, enable_extended_results_for_datetime_functions = 1, " +
		"use_variant_as_common_type = 0, session_timezone = 'UTC'"
	d.NameTypes(map[ir.Type]string{
		ir.String: "String", ir.Integer: "Int64", ir.Decimal: "Decimal(%d, %d)", ir.Float: "Float64", ir.Boolean: "Bool",
		ir.Date: "Date32", ir.Time: sqlgen.Unsupported, ir.DateTime: "DateTime64(6)", ir.DateTimeTz: "DateTime64(6)",
	})
	const rounded = "CAST(round({0}) AS Int64)"
	// The parser would also be run on whatever lies under a NULL.
	const parsed = "CASE WHEN {0} IS NOT NULL THEN parseDateTime64(COALESCE({0}, formatDateTime(now(), {1})), {1}) END"
	d.Define(sqlgen.Templates{
		"IS NOT DISTINCT FROM": "COALESCE({0} = {1}, {0} IS NULL AND {1} IS NULL)",
		// A number with a point would be a float.
		"LITERAL:Decimal": "toDecimal128({0}, {1})",
		"LITERAL:Date":    "toDate32({0})", "LITERAL:DateTime": "toDateTime64({0}, 6)", "LITERAL:DateTimeTz": "toDateTime64({0}, 6, 'UTC')",
		"TRY_CAST":                "accurateCastOrNull({0}, '{type}')",
		"CAST:to Integer:Decimal": rounded, "CAST:to Integer:Float": rounded,
		"CAST:to Decimal:Decimal": "CAST(round({0}, {1}) AS {type})", "CAST:to Decimal:Float": "CAST(round({0}, {1}) AS {type})",
		"CAST:to String:Boolean": "CASE WHEN {0} THEN 'true' WHEN NOT {0} THEN 'false' END",

		"MOD": "modulo({0}, {1})", "POWER": "pow({0}, {1})",
		// A float would round its halves to even.
		"ROUND:1:Float": "toFloat64(round(toDecimal256({0}, 15)))", "ROUND:2:Float": "toFloat64(round(toDecimal256({0}, 15), {1}))",

		"LENGTH": "lengthUTF8({0})", "LOWER": "lowerUTF8({0})", "UPPER": "upperUTF8({0})",
		"LEFT": "leftUTF8({0}, {1})", "RIGHT": "reverseUTF8(leftUTF8(reverseUTF8({0}), {1}))", "SUBSTRING": "substringUTF8({0}, {rest})",
		"TRIM:1": "trimBoth({0})", "LTRIM:1": "trimLeft({0})", "RTRIM:1": "trimRight({0})",
		"TRIM:2": "trimBoth({0}, {1})", "LTRIM:2": "trimLeft({0}, {1})", "RTRIM:2": "trimRight({0}, {1})",
		"REPLACE": "replaceAll({0}, {1}, {2})", "POSITION": "positionUTF8({1}, {0})",
		"STARTSWITH": "startsWith({0}, {1})", "ENDSWITH": "endsWith({0}, {1})",
		"SPLIT_PART":     "CASE WHEN {0} IS NOT NULL THEN splitByString({1}, assumeNotNull({0}))[{2}] END",
		"REGEXP_LIKE":    "match({0}, {1})",
		"REGEXP_EXTRACT": "CASE WHEN match({0}, {1}) THEN regexpExtract({0}, {1}, 0) END",
		"REGEXP_REPLACE": "replaceRegexpAll({0}, {1}, {2})",
		"REGEXP_COUNT":   "countMatches({0}, {1})",

		"CURRENT_DATE": "today()", "CURRENT_TIMESTAMP": "now64(6)",
		"DATE_PART": "EXTRACT({UNIT} FROM {0})", "DATE_PART:week": "toISOWeek({0})", "DATE_PART:dayofweek": "toDayOfWeek({0}) % 7", "DATE_PART:dayofyear": "toDayOfYear({0})",
		"DATE_TRUNC:year": "toStartOfYear(toDate32({0}))", "DATE_TRUNC:quarter": "toStartOfQuarter(toDate32({0}))",
		"DATE_TRUNC:month": "toStartOfMonth(toDate32({0}))", "DATE_TRUNC:week": "toMonday(toDate32({0}))", "DATE_TRUNC:day": "toDate32({0})",
		"DATE_TRUNC:clock": "date_trunc('{unit}', toDateTime64({0}, 6))",
		"DATEADD":          "date_add({UNIT}, {0}, {1})",
		// There is no zoneless timestamp. A wall-clock time is the instant that reads so in UTC.
		"TO LOCAL":   "toDateTime64(toString(toTimeZone({0}, {1})), 6, 'UTC')",
		"FROM LOCAL": "toTimeZone(toDateTime64(toString({0}), 6, {1}), 'UTC')",
		"TO_CHAR":    "formatDateTime({0}, {1})", "TO_DATE": "toDate32(" + parsed + ")", "TO_TIMESTAMP": parsed,

		// Over no rows, the plain aggregates give 0 or NaN.
		"SUM": "sumOrNull({0})", "SUM DISTINCT": "sumOrNull(DISTINCT {0})", "AVG": "avgOrNull({double})", "AVG DISTINCT": "avgOrNull(DISTINCT {double})",
		"MIN": "minOrNull({0})", "MAX": "maxOrNull({0})", "MIN DISTINCT": "minOrNull({0})", "MAX DISTINCT": "maxOrNull({0})",
		"BOOL_AND": "minOrNull({0})", "BOOL_OR": "maxOrNull({0})",
		// Counts are unsigned, and would have no type in common with other numbers.
		"COUNT:0": "toInt64(count(){over})", "COUNT:1": "toInt64(count({0}){over})", "COUNT DISTINCT": "toInt64(count(DISTINCT {0}))",
		"APPROX_COUNT_DISTINCT": "toInt64(uniq({0}){over})",
		"STDDEV_SAMP":           finite("stddevSampStable({double})"), "STDDEV_POP": finite("stddevPopStable({double})"),
		"VAR_SAMP": finite("varSampStable({double})"), "VAR_POP": finite("varPopStable({double})"),
		"CORR":      finite("corrStable({double}, {double1})"),
		"COVAR_POP": finite("covarPopStable({double}, {double1})"), "COVAR_SAMP": finite("covarSampStable({double}, {double1})"),
		"MEDIAN": finite("quantileExactInclusive(0.5)({double})"), "APPROX_PERCENTILE": finite("quantile(toFloat64({1}))({double})"),
		"PERCENTILE_CONT": finite("quantileExactInclusive(toFloat64({1}))({double})"),
		"PERCENTILE_DISC": "CASE WHEN count({0}){over} > 0 THEN arraySort(groupArray({0}){over})[greatest(toInt64(ceil({1} * count({0}){over})), 1)] END",

		"LAG:1": "lag(toNullable({0}))", "LAG": "lag(toNullable({0}), {rest})", "LEAD:1": "lead(toNullable({0}))", "LEAD": "lead(toNullable({0}), {rest})",
		"FIRST_VALUE": "first_value(toNullable({0})) RESPECT NULLS", "LAST_VALUE": "last_value(toNullable({0})) RESPECT NULLS",
		"NTH_VALUE": "nth_value(toNullable({0}), {1})", "CUME_DIST": "cume_dist()", "PERCENT_RANK": "percent_rank()",
	})
	d.Define(refusing("CURRENT_TIME", "LITERAL:Time", "LIKE:3", "INTERVAL"))
	d.Rewrite = func(call *ir.Call) ir.Expr {
		switch {
		case call.Op == ir.JSONValue:
			return sqlgen.Fill("JSONExtract({0}, {rest}, 'Nullable(String)')", ir.String, append(call.Args[:1:1], jsonSteps(call, 1)...)...)
		case call.Op == ir.In && slices.ContainsFunc(call.Args[1:], func(e ir.Expr) bool { return e.Type() == ir.Decimal || !isLiteral(e) }):
			// A list holds only constants of the value's own type.
			return asEqualities(call)
		}
		return nil
	}
	return d
}

// finite makes NULL of the NaN and infinity by which an aggregate says that it had too few rows.
func finite(aggregate string) string {
	return "CASE WHEN isFinite(" + aggregate + "{over}) THEN " + aggregate + "{over} END"
}
