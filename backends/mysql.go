package backends

import (
	"slices"

	"dosi/backends/sqlgen"
	"dosi/ir"
)

// mySQLSyntax is what MySQL shares with all that speak its protocol.
func mySQLSyntax(name string, tags ...string) *sqlgen.Dialect {
	d := sqlgen.Standard(name, tags...)
	d.Quote, d.EscapeName, d.MaxNameBytes = "`", sqlgen.Doubling("`"), 64
	d.EscapeText, d.LikeEscapes, d.NoFilterClause = backslashed("'", "'", "''"), true, true
	d.DateFormat, d.NoLimit = strftime("%i", "%s"), "9223372036854775807"
	d.Define(sqlgen.Templates{
		"||": "CONCAT({0}, {1})", "IS NOT DISTINCT FROM": "{0} <=> {1}", "SAME KEY": "{0} <=> {1}",
		"CAST:to String:Boolean": "CASE WHEN {0} THEN 'true' WHEN NOT {0} THEN 'false' END",
		"TRUNC:1":                "TRUNCATE({0}, 0)", "TRUNC:2": "TRUNCATE({0}, {1})",
		"LENGTH": "CHAR_LENGTH({0})", "POSITION": "LOCATE({0}, {1})",

		"DATE_PART": "{UNIT}({0})", "DATE_PART:week": "WEEKOFYEAR({0})", "DATE_PART:dayofweek": "DAYOFWEEK({0}) - 1",
		"DATEADD":      "DATE_ADD({1}, INTERVAL {0} {UNIT})",
		"DATEDIFF:day": "DATEDIFF({1}, {0})", "DATEDIFF:second": "TIMESTAMPDIFF(SECOND, {0}, {1})",
		"TO_CHAR": "DATE_FORMAT({0}, {1})", "TO_DATE": "CAST(STR_TO_DATE({0}, {1}) AS DATE)", "TO_TIMESTAMP": "CAST(STR_TO_DATE({0}, {1}) AS DATETIME)",

		"BOOL_AND": "MIN({0})", "BOOL_OR": "MAX({0})",
	})
	d.Define(refusing("TRY_CAST"))
	d.Define(sqlgen.Templates{"TRY_CAST:to Date": "CAST({0} AS DATE)", "TRY_CAST:to String": "CAST({0} AS {type})"})
	return d
}

func mySQL() *sqlgen.Dialect {
	d := mySQLSyntax("mysql", "MYSQL")
	d.NoNullsOrder, d.ExactKey, d.Rewrite = true, "CAST({0} AS BINARY)", rewriteForMySQL
	d.NoFullJoin = true
	// Numbers and dates have the character set binary, and may be equal though their text is not.
	d.MemberKey = "CASE WHEN CHARSET({0}) = 'binary' AND {0} IS NOT NULL THEN '' ELSE CAST(CONVERT({0} USING utf8mb4) AS BINARY) END"
	// Recursion would stop at 1,000 rows.
	d.SeriesJoin = "CROSS JOIN JSON_TABLE(CONCAT('[0', REPEAT(',0', {0}), ']'), '$[*]' COLUMNS (n FOR ORDINALITY)) AS series"
	d.SeriesIndex = "(CAST(series.n AS SIGNED) - 1)"
	d.NameTypes(map[ir.Type]string{ir.String: "CHAR", ir.Integer: "SIGNED", ir.Time: "TIME(6)", ir.DateTime: "DATETIME(6)", ir.DateTimeTz: "DATETIME(6)"})
	d.Define(sqlgen.Templates{
		"CAST:to Boolean": "{0} <> 0", "CAST:to Boolean:String": sqlgen.Unsupported,
		// A double would round its halves to even.
		"ROUND:1:Float": "ROUND(CAST({0} AS DECIMAL(65, 15)))", "ROUND:2:Float": "CAST(ROUND(CAST({0} AS DECIMAL(65, 15)), {1}) AS DOUBLE)",
		"LITERAL:DateTimeTz": "TIMESTAMP '{text}+00:00'",

		"STARTSWITH": "LEFT({0}, CHAR_LENGTH({1})) = {1}", "ENDSWITH": "RIGHT({0}, CHAR_LENGTH({1})) = {1}",
		"SPLIT_PART": "CASE WHEN CHAR_LENGTH(SUBSTRING_INDEX({0}, {1}, {2} - 1)) = CHAR_LENGTH({0}) THEN '' " +
			"ELSE SUBSTRING_INDEX(SUBSTRING_INDEX({0}, {1}, {2}), {1}, -1) END",
		"REGEXP_LIKE":    "REGEXP_LIKE({0}, {1}, 'c')",
		"REGEXP_EXTRACT": "REGEXP_SUBSTR({0}, {1}, 1, 1, 'c')",
		"REGEXP_REPLACE": "REGEXP_REPLACE({0}, {1}, {2}, 1, 0, 'c')",
		"REGEXP_COUNT":   "CHAR_LENGTH(REGEXP_REPLACE({0}, {1}, 'x', 1, 0, 'c')) - CHAR_LENGTH(REGEXP_REPLACE({0}, {1}, '', 1, 0, 'c'))",

		"CURRENT_TIME":       "UTC_TIME()",
		"DATE_TRUNC:year":    "MAKEDATE(YEAR({0}), 1)",
		"DATE_TRUNC:quarter": "DATE_ADD(MAKEDATE(YEAR({0}), 1), INTERVAL (QUARTER({0}) - 1) QUARTER)",
		"DATE_TRUNC:month":   "CAST(DATE_FORMAT({0}, '%Y-%m-01') AS DATE)",
		"DATE_TRUNC:week":    "DATE_SUB(CAST({0} AS DATE), INTERVAL WEEKDAY({0}) DAY)",
		"DATE_TRUNC:hour":    "CAST(DATE_FORMAT({0}, '%Y-%m-%d %H:00:00') AS DATETIME)",
		"DATE_TRUNC:minute":  "CAST(DATE_FORMAT({0}, '%Y-%m-%d %H:%i:00') AS DATETIME)",
		"DATE_TRUNC:second":  "CAST(DATE_FORMAT({0}, '%Y-%m-%d %H:%i:%s') AS DATETIME)",
		"TO LOCAL":           "CONVERT_TZ({0}, @@session.time_zone, {1})", "FROM LOCAL": "CONVERT_TZ({0}, {1}, @@session.time_zone)",

		"COUNT DISTINCT:String": "COUNT(DISTINCT {0}, CAST({0} AS BINARY))", "COUNT DISTINCT:Unknown": "COUNT(DISTINCT {0}, CAST({0} AS BINARY))",
		"APPROX_COUNT_DISTINCT": "COUNT(DISTINCT {0}, CAST({0} AS BINARY))",
	})
	d.Define(refusing("TRIM:2", "LTRIM:2", "RTRIM:2", "MEDIAN", "PERCENTILE_CONT", "PERCENTILE_DISC", "APPROX_PERCENTILE", "CORR", "COVAR_POP", "COVAR_SAMP", "APPROX_COUNT_DISTINCT OVER"))
	return d
}

func rewriteForMySQL(call *ir.Call) ir.Expr {
	// Numbers and dates have the character set binary.
	return rewriteLikeMySQL(call, "CHARSET({0}) = 'binary'")
}

// rewriteLikeMySQL takes a template that holds where {0} is not text.
func rewriteLikeMySQL(call *ir.Call, notText string) ir.Expr {
	switch call.Op {
	case ir.ToLocal, ir.FromLocal:
		if ir.Equal(call.Args[1], ir.Text("UTC")) {
			return withArgument(call, 1, ir.Text("+00:00"))
		}
		// CONVERT_TZ gives NULL for a zone that is not loaded, which would put every row in the NULL
		// bucket. UUID_TO_BIN fails instead, and its error quotes the text.
		return withArgument(call, 1, sqlgen.Fill("COALESCE(BIN_TO_UUID(UUID_TO_BIN(CASE WHEN CONVERT_TZ('2000-01-01', '+00:00', {0}) IS NULL "+
			"THEN 'the time zone tables are not loaded' END)), {0})", ir.String, call.Args[1]))
	case ir.Eq, ir.NotEq, ir.Less, ir.LessEq, ir.Greater, ir.GreaterEq, ir.Between, ir.In, ir.NotDistinct, ir.SameKey, ir.NullIf:
		return compareExactly(call, notText)
	case ir.Like, "STARTSWITH", "ENDSWITH":
		return withArgument(call, 1, exactText(call.Args[1]))
	case ir.Position:
		return withArgument(withArgument(call, 0, exactText(call.Args[0])), 1, exactText(call.Args[1]))
	}
	return nil
}

// exactText gives text a collation that ignores nothing, and that wins over any column's. It
// converts first, because COLLATE alone fails on a latin1 column.
func exactText(e ir.Expr) ir.Expr {
	if literal, ok := e.(*ir.Literal); ok && !literal.Null {
		return sqlgen.Fill("_utf8mb4{0} COLLATE utf8mb4_0900_bin", ir.String, e)
	}
	return sqlgen.Fill("CONVERT({0} USING utf8mb4) COLLATE utf8mb4_0900_bin", ir.String, e)
}

func compareExactly(call *ir.Call, notText string) ir.Expr {
	args := call.Args
	if slices.ContainsFunc(args, func(e ir.Expr) bool { return !sqlgen.MayBeText(e) }) {
		return nil
	}
	// From the right, so that the collation lands on a constant and the column stays bare.
	for i, arg := range slices.Backward(args) {
		if arg.Type() == ir.String {
			return withArgument(call, i, exactText(arg))
		}
	}
	// No type is declared. Only text needs the second test.
	switch call.Op {
	case ir.Eq:
		return sqlgen.Fill("{0} = {1} AND ("+notText+" OR {0} = {2})", ir.Boolean, args[0], args[1], exactText(args[1]))
	case ir.NotDistinct, ir.SameKey:
		return sqlgen.Fill("{0} <=> {1} AND ("+notText+" OR {0} <=> {2})", ir.Boolean, args[0], args[1], exactText(args[1]))
	case ir.NotEq:
		return ir.Apply(ir.Not, ir.Apply(ir.Eq, args...))
	case ir.NullIf:
		return ir.Apply(ir.Case, ir.Apply(ir.Eq, args...), ir.Null, args[0])
	case ir.In:
		return asEqualities(call)
	}
	return nil
}

func tiDB() *sqlgen.Dialect {
	d := mySQL()
	d.Name, d.Tags = "tidb", []string{"TIDB"}
	d.Rewrite = rewriteForTiDB
	// It has no JSON_TABLE and no JSON_VALUE.
	d.SeriesJoin = sqlgen.Unsupported
	d.Define(sqlgen.Templates{
		"JSON_VALUE": "CASE WHEN JSON_TYPE(JSON_EXTRACT({0}, {1})) <> 'NULL' THEN JSON_UNQUOTE(JSON_EXTRACT({0}, {1})) END",
		// Up to version 8.5, a literal cannot have an offset.
		"LITERAL:DateTimeTz": "CONVERT_TZ(TIMESTAMP {0}, '+00:00', @@session.time_zone)",
	})
	return d
}

func rewriteForTiDB(call *ir.Call) ir.Expr {
	// Most versions lack CHARSET, but JSON tells text from the rest.
	return rewriteLikeMySQL(withLiteralEscape(call), "JSON_TYPE(JSON_EXTRACT(JSON_ARRAY({0}), '$[0]')) <> 'STRING'")
}
