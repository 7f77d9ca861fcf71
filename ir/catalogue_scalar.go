package ir

import "slices"

func operators() []Function {
	arithmetic := func(name Op, meaning string) Function {
		return Function{Name: name, Kind: Operator, Params: of(Number, Number), Infer: likeAll, Strict: true, Meaning: meaning}
	}
	test := func(name Op, strict bool, meaning string, params ...Class) Function {
		return Function{Name: name, Kind: Operator, Params: params, Result: Boolean, Strict: strict, Meaning: meaning}
	}
	return []Function{
		arithmetic(Add, "Sum; exact for decimals"),
		arithmetic(Subtract, "Difference; exact for decimals"),
		arithmetic(Multiply, "Product; exact for decimals"),
		{Name: Divide, Kind: Operator, Params: of(Number, Number), Result: Float, Strict: true, Expand: divide, Meaning: "Quotient as a double; NULL when dividing by zero"},
		{Name: Negate, Kind: Operator, Params: of(Number), Infer: likeFirst, Strict: true, Meaning: "The opposite sign"},
		{Name: Concat, Kind: Operator, Params: of(Anything, Anything), Result: String, Strict: true, Expand: concatenate, Meaning: "Joined text; NULL if either side is"},
		test(Eq, true, "Equal; case and accents count", Alike, Alike),
		test(NotEq, true, "Not equal", Alike, Alike),
		test(Less, true, "Before", Alike, Alike),
		test(LessEq, true, "Before or equal", Alike, Alike),
		test(Greater, true, "After", Alike, Alike),
		test(GreaterEq, true, "After or equal", Alike, Alike),
		test(Between, false, "Within both bounds, inclusive", Alike, Alike, Alike),
		test(Not, true, "The opposite", Logical),
		test(IsNullOp, false, "Missing", Anything),
		test(IsNotNull, false, "Not missing", Anything),
		test(NotDistinct, false, "Equal, or both NULL", Alike, Alike),
		test(SameKey, false, "Equal or both NULL, as a join condition on two values of one type", Alike, Alike),
		{Name: And, Kind: Operator, Params: of(Logical), Variadic: true, Result: Boolean, Expand: func(_ Unit, args []Expr) Expr { return All(args...) }, Meaning: "All hold"},
		{Name: Or, Kind: Operator, Params: of(Logical), Variadic: true, Result: Boolean, Meaning: "One holds"},
		{Name: In, Kind: Operator, Params: of(Alike, Alike), Variadic: true, Result: Boolean, Meaning: "Equal to one of a list"},
		test(InSubquery, false, "Equal to a value of a subquery", Alike, Alike),
		test(Exists, false, "The subquery has a row", Anything),
		{Name: Like, Kind: Operator, Params: of(Textual, Textual, ConstantText), Optional: 1, Result: Boolean, Strict: true, Meaning: "Matches a pattern; only ESCAPE makes a character special"},
		{Name: ILike, Kind: Operator, Params: of(Textual, Textual, ConstantText), Optional: 1, Result: Boolean, Strict: true, Meaning: "LIKE without regard to case",
			Expand: func(_ Unit, args []Expr) Expr {
				lowered := make([]Expr, len(args))
				for i, arg := range args {
					lowered[i] = Apply("LOWER", arg)
				}
				return Apply(Like, lowered...)
			}},
		{Name: Case, Kind: Operator, Params: of(Anything), Variadic: true, Meaning: "The outcome of the first condition that holds",
			Infer: func(_ Unit, args []Expr) Type { return likeAll(NoUnit, CaseResults(args)) }},
		{Name: ToLocal, Kind: Operator, Params: of(Moments, ConstantText), Result: DateTime, Strict: true, Meaning: "The wall-clock time of an instant in a zone"},
		{Name: FromLocal, Kind: Operator, Params: of(Moments, ConstantText), Result: DateTimeTz, Strict: true, Meaning: "The instant of a wall-clock time in a zone"},
	}
}

func conditionals() []Function {
	as := func(op Op, extra ...Expr) func(Unit, []Expr) Expr {
		return func(_ Unit, args []Expr) Expr { return Apply(op, slices.Concat(args, extra)...) }
	}
	return []Function{
		{Name: Coalesce, Params: of(Alike), Variadic: true, Infer: likeAll, Expand: onlyArgument, Meaning: "The first value that is not NULL"},
		{Name: NullIf, Params: of(Alike, Alike), Infer: likeFirst, Meaning: "The first value, or NULL if it equals the second"},
		{Name: "IF", Params: of(Logical, Alike, Alike), Expand: as(Case), Meaning: "The second argument if the first holds, else the third"},
		{Name: "IFF", Params: of(Logical, Alike, Alike), Expand: as(Case), Meaning: "IF"},
		{Name: "IFNULL", Params: of(Alike, Alike), Expand: as(Coalesce), Meaning: "COALESCE of two values"},
		{Name: "NVL", Params: of(Alike, Alike), Expand: as(Coalesce), Meaning: "COALESCE of two values"},
		{Name: "NVL2", Params: of(Anything, Alike, Alike), Meaning: "The second argument if the first is not NULL, else the third",
			Expand: func(_ Unit, args []Expr) Expr { return Apply(Case, Apply(IsNotNull, args[0]), args[1], args[2]) }},
		{Name: "ZEROIFNULL", Params: of(Number), Expand: as(Coalesce, Int(0)), Meaning: "0 in place of NULL"},
		{Name: "NULLIFZERO", Params: of(Number), Expand: as(NullIf, Int(0)), Meaning: "NULL in place of 0"},
		{Name: Greatest, Params: of(Alike), Variadic: true, Infer: likeAll, Strict: true, Expand: onlyArgument, Meaning: "The largest value; NULL if any is"},
		{Name: Least, Params: of(Alike), Variadic: true, Infer: likeAll, Strict: true, Expand: onlyArgument, Meaning: "The smallest value; NULL if any is"},
	}
}

func numberFunctions() []Function {
	exact := func(name Op, meaning string) Function {
		return Function{Name: name, Params: of(Number), Infer: likeFirst, Strict: true, Meaning: meaning}
	}
	double := func(name Op, arity int, meaning string) Function {
		return Function{Name: name, Params: of(Number, Number)[:arity], Result: Float, Strict: true, Meaning: meaning,
			Expand: func(_ Unit, args []Expr) Expr {
				doubles := make([]Expr, len(args))
				for i, arg := range args {
					doubles[i] = AsDouble(arg)
				}
				return &Call{Op: name, Args: doubles, T: Float}
			}}
	}
	return []Function{
		exact("ABS", "The magnitude"),
		exact("FLOOR", "The nearest whole number below"),
		exact("CEIL", "The nearest whole number above"),
		exact("SIGN", "-1, 0 or 1"),
		{Name: "ROUND", Params: of(Number, Whole), Optional: 1, Infer: likeFirst, Strict: true, Meaning: "Rounded to so many places; a decimal's half goes away from zero"},
		{Name: "TRUNC", Params: of(Number, Whole), Optional: 1, Infer: likeFirst, Strict: true, Meaning: "Cut to so many places, towards zero"},
		{Name: "MOD", Params: of(Number, Number), Infer: likeAll, Strict: true, Meaning: "The remainder, with the sign of the first argument; NULL when dividing by zero",
			Expand: func(_ Unit, args []Expr) Expr {
				return &Call{Op: "MOD", Args: []Expr{args[0], unlessZero(args[1])}, T: likeAll(NoUnit, args)}
			}},
		double("POWER", 2, "The first argument raised to the second"),
		double("SQRT", 1, "The square root"),
		double("EXP", 1, "e raised to the argument"),
		double("LN", 1, "The natural logarithm"),
		double("LOG10", 1, "The logarithm to base 10"),
		{Name: "LOG", Params: of(Number, Number), Meaning: "The logarithm of the second argument to the base of the first",
			Expand: func(_ Unit, args []Expr) Expr { return Apply(Divide, Apply("LN", args[1]), Apply("LN", args[0])) }},
		double("SIN", 1, "The sine of an angle in radians"),
		double("COS", 1, "The cosine"),
		double("TAN", 1, "The tangent"),
		double("ASIN", 1, "The inverse sine"),
		double("ACOS", 1, "The inverse cosine"),
		double("ATAN", 1, "The inverse tangent"),
		double("ATAN2", 2, "The angle of the point (second argument, first argument)"),
		double("RADIANS", 1, "Degrees as radians"),
		double("DEGREES", 1, "Radians as degrees"),
		double("PI", 0, "The ratio of a circle's circumference to its diameter"),
	}
}

func textFunctions() []Function {
	text := func(name Op, result Type, optional int, meaning string, params ...Class) Function {
		return Function{Name: name, Params: params, Optional: optional, Result: result, Strict: true, Meaning: meaning}
	}
	return []Function{
		{Name: "CONCAT", Params: of(Anything), Variadic: true, Meaning: "Joined text; NULL if any part is",
			Expand: func(_ Unit, args []Expr) Expr {
				joined := asText(args[0])
				for _, arg := range args[1:] {
					joined = Apply(Concat, joined, arg)
				}
				return joined
			}},
		text("LENGTH", Integer, 0, "The number of characters", Textual),
		text("LOWER", String, 0, "In lower case", Textual),
		text("UPPER", String, 0, "In upper case", Textual),
		text("TRIM", String, 1, "Without spaces, or the given characters, at both ends", Textual, Textual),
		text("LTRIM", String, 1, "TRIM at the start", Textual, Textual),
		text("RTRIM", String, 1, "TRIM at the end", Textual, Textual),
		text("LEFT", String, 0, "The first characters", Textual, Whole),
		text("RIGHT", String, 0, "The last characters", Textual, Whole),
		text(Substring, String, 1, "The characters from a position, counted from 1, up to a length", Textual, Whole, Whole),
		text("REPLACE", String, 0, "With each occurrence of the second argument replaced by the third", Textual, Textual, Textual),
		text("SPLIT_PART", String, 0, "The n-th part, counted from 1, between delimiters; empty if there is none", Textual, Textual, Whole),
		text(Position, Integer, 0, "Where the first argument starts in the second, counted from 1, or 0; also POSITION(a IN b)", Textual, Textual),
		{Name: "CHARINDEX", Params: of(Textual, Textual), Meaning: "POSITION", Expand: func(_ Unit, args []Expr) Expr { return Apply(Position, args...) }},
		{Name: "CONTAINS", Params: of(Textual, Textual), Meaning: "Whether the first argument holds the second",
			Expand: func(_ Unit, args []Expr) Expr { return Apply(Greater, Apply(Position, args[1], args[0]), Int(0)) }},
		text("STARTSWITH", Boolean, 0, "Whether the first argument starts with the second", Textual, Textual),
		text("ENDSWITH", Boolean, 0, "Whether the first argument ends with the second", Textual, Textual),
		text("REGEXP_LIKE", Boolean, 0, "Whether the pattern matches anywhere in the text", Textual, Textual),
		text("REGEXP_EXTRACT", String, 0, "The first match of the whole pattern, or NULL", Textual, Textual),
		text("REGEXP_REPLACE", String, 0, "With every match replaced by the third argument", Textual, Textual, Textual),
		text("REGEXP_COUNT", Integer, 0, "The number of matches", Textual, Textual),
		text(JSONValue, String, 0, "The scalar at a path such as '$.a.b[0]', as text; also x -> 'a' ->> 'b'", Anything, ConstantText),
	}
}

func dateFunctions() []Function {
	part := func(name Op, unit Unit, meaning string) Function {
		return Function{Name: name, Params: of(Moments), Meaning: meaning,
			Expand: func(_ Unit, args []Expr) Expr { return ApplyAt(DatePart, unit, args...) }}
	}
	parse := func(name Op, t Type, meaning string) Function {
		return Function{Name: name, Params: of(Anything, ConstantText), Optional: 1, Result: t, Strict: true, Meaning: meaning,
			Expand: func(_ Unit, args []Expr) Expr {
				if len(args) == 1 {
					return &Cast{Arg: args[0], To: t}
				}
				return nil
			}}
	}
	return []Function{
		{Name: CurrentDate, Result: Date, Meaning: "Today"},
		{Name: "CURRENT_TIME", Result: Time, Meaning: "The time of day in UTC"},
		{Name: Now, Result: DateTimeTz, Meaning: "This instant"},
		part("YEAR", Year, "The year"),
		part("QUARTER", Quarter, "1 to 4"),
		part("MONTH", Month, "1 to 12"),
		part("WEEK", Week, "The ISO week, 1 to 53"),
		part("DAY", Day, "1 to 31"),
		part("DAYOFWEEK", DayOfWeek, "0 for Sunday to 6 for Saturday"),
		part("DAYOFYEAR", DayOfYear, "1 to 366"),
		part("HOUR", Hour, "0 to 23"),
		part("MINUTE", Minute, "0 to 59"),
		part("SECOND", Second, "0 to 59"),
		{Name: DatePart, TakesUnit: true, Params: of(Moments), Result: Integer, Strict: true, Meaning: "One of the parts above; also EXTRACT(unit FROM date)"},
		{Name: DateTrunc, TakesUnit: true, Params: of(Moments), Strict: true, Meaning: "The start of the unit, as a date from day upward; weeks start on Monday",
			Infer: func(unit Unit, _ []Expr) Type { return unit.BucketType() }},
		{Name: DateAdd, TakesUnit: true, Params: of(Whole, Moments), Strict: true, Expand: dateAdd, Meaning: "So many units later; months clamp to the month's last day",
			Infer: func(_ Unit, args []Expr) Type { return args[1].Type() }},
		{Name: DateDiff, TakesUnit: true, Params: of(Moments, Moments), Result: Integer, Strict: true, Expand: dateDiff, Meaning: "The unit boundaries crossed from the first date to the second"},
		parse(ToDate, Date, "Text as a date: ISO 8601, or in a format made of YYYY MM DD"),
		parse(ToTimestamp, DateTime, "Text as a timestamp: ISO 8601, or in a format made of YYYY MM DD HH24 MI SS"),
		{Name: ToChar, Params: of(Moments, ConstantText), Result: String, Strict: true, Meaning: "A date as text, in a format made of YYYY YY MM Mon DD Dy HH24 HH12 MI SS"},
	}
}
