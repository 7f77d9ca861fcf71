package ir

func aggregates() []Function {
	statistic := func(name Op, meaning string, params ...Class) Function {
		return Function{Name: name, Kind: AggregateFunction, Params: params, Result: Float, Meaning: meaning}
	}
	extreme := func(name Op, param Class, meaning string) Function {
		return Function{Name: name, Kind: AggregateFunction, Params: of(param), Infer: likeFirst, IgnoresRepeats: true, Merge: name, Meaning: meaning}
	}
	truth := func(name Op, meaning string) Function {
		return Function{Name: name, Kind: AggregateFunction, Params: of(Logical), Result: Boolean, IgnoresRepeats: true, Merge: name, Meaning: meaning}
	}
	only := extreme(OnlyValue, Anything, "The one value that is not NULL")
	only.Kind = Operator
	return []Function{
		{Name: Sum, Kind: AggregateFunction, Params: of(Number), Infer: likeFirst, Merge: Sum, Meaning: "The total; exact for decimals"},
		{Name: Count, Kind: AggregateFunction, Params: of(Anything), Optional: 1, Result: Integer, Counts: true, Merge: Sum, Meaning: "The number of rows, or of values that are not NULL"},
		{Name: CountIf, Kind: AggregateFunction, Params: of(Logical), Result: Integer, Counts: true, Merge: Sum, Meaning: "The number of rows where the condition holds"},
		{Name: "APPROX_COUNT_DISTINCT", Kind: AggregateFunction, Params: of(Anything), Result: Integer, Counts: true, IgnoresRepeats: true, Meaning: "The warehouse's estimate of COUNT(DISTINCT ...), or the exact count where it has none"},
		statistic(Avg, "The mean, as a double", Number),
		extreme(Min, Anything, "The smallest value"),
		extreme(Max, Anything, "The largest value"),
		only,
		truth("BOOL_AND", "Whether the condition holds in every row where it is not NULL"),
		truth(BoolOr, "Whether the condition holds in some row"),
		statistic("STDDEV", "STDDEV_SAMP", Number),
		statistic("STDDEV_SAMP", "The standard deviation of a sample", Number),
		statistic("STDDEV_POP", "The standard deviation of a population", Number),
		statistic("VARIANCE", "VAR_SAMP", Number),
		statistic("VAR_SAMP", "The variance of a sample; also VARIANCE_SAMP", Number),
		statistic("VAR_POP", "The variance of a population; also VARIANCE_POP", Number),
		statistic("MEDIAN", "The middle value, interpolated, as a double", Number),
		statistic(PercentileOf, "The value at a fraction of the order, interpolated; also with WITHIN GROUP", Number, ConstantNumber),
		{Name: "PERCENTILE_DISC", Kind: AggregateFunction, Params: of(Anything, ConstantNumber), Infer: likeFirst, Meaning: "The first value at or past a fraction of the order; also with WITHIN GROUP"},
		statistic("APPROX_PERCENTILE", "The warehouse's estimate of PERCENTILE_CONT, or the exact value where it has none", Number, ConstantNumber),
		statistic("CORR", "The correlation of two numbers", Number, Number),
		statistic("COVAR_POP", "The covariance of a population", Number, Number),
		statistic("COVAR_SAMP", "The covariance of a sample", Number, Number),
	}
}

func windowFunctions() []Function {
	rank := func(name Op, result Type, meaning string, params ...Class) Function {
		return Function{Name: name, Kind: WindowFunction, Params: params, Result: result, Meaning: meaning}
	}
	value := func(name Op, optional int, meaning string, params ...Class) Function {
		return Function{Name: name, Kind: WindowFunction, Params: params, Optional: optional, Infer: likeFirst, Meaning: meaning}
	}
	return []Function{
		rank(RowNumber, Integer, "The row's place, from 1"),
		rank("RANK", Integer, "The place, with gaps after ties"),
		rank("DENSE_RANK", Integer, "The place, without gaps"),
		rank("NTILE", Integer, "Which of so many equal parts the row is in", ConstantNumber),
		rank("PERCENT_RANK", Float, "(rank - 1) / (rows - 1)"),
		rank("CUME_DIST", Float, "The share of rows at or before this one"),
		value("LAG", 2, "The value so many rows earlier, or a default", Alike, ConstantNumber, Alike),
		value("LEAD", 2, "The value so many rows later, or a default", Alike, ConstantNumber, Alike),
		value("FIRST_VALUE", 0, "The value in the frame's first row", Anything),
		value("LAST_VALUE", 0, "The value in the frame's last row", Anything),
		value("NTH_VALUE", 0, "The value in the frame's n-th row", Anything, ConstantNumber),
	}
}
