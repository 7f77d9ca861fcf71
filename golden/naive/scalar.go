package naive

import (
	"cmp"
	"slices"

	"dosi/golden/random"
)

// Compare orders two values of one type, with NULL last.
func Compare(a, b random.Value) int {
	if a == nil || b == nil {
		return rank(a == nil) - rank(b == nil)
	}
	switch a := a.(type) {
	case bool:
		return rank(a) - rank(b.(bool))
	case string:
		return cmp.Compare(a, b.(string))
	case random.Date:
		return cmp.Compare(a, b.(random.Date))
	}
	return cmp.Compare(a.(float64), b.(float64))
}

func rank(b bool) int {
	if b {
		return 1
	}
	return 0
}

func isTrue(v random.Value) bool {
	b, _ := v.(bool)
	return b
}

// apply computes an operator in SQL's logic of three values.
func apply(name string, args ...random.Value) random.Value {
	switch name {
	case "IS NULL":
		return args[0] == nil
	case "IS NOT NULL":
		return args[0] != nil
	case "IS DISTINCT FROM":
		return args[0] != args[1]
	case "COALESCE":
		return args[rank(args[0] == nil)]
	case "CASE":
		return args[2-rank(isTrue(args[0]))]
	case "BETWEEN":
		return apply("AND", apply(">=", args[0], args[1]), apply("<=", args[0], args[2]))
	case "IN":
		return apply("OR", apply("=", args[0], args[1]), apply("=", args[0], args[2]))
	case "AND", "OR":
		if decisive := random.Value(name == "OR"); slices.Contains(args, decisive) {
			return decisive
		}
	}
	if slices.Contains(args, nil) {
		return nil
	}
	return applyStrict(name, args)
}

func applyStrict(name string, args []random.Value) random.Value {
	switch name {
	case "AND", "OR":
		return args[0]
	case "NOT":
		return !isTrue(args[0])
	case "YEAR":
		return float64(args[0].(random.Date).Time().Year())
	case "+":
		return args[0].(float64) + args[1].(float64)
	case "-":
		return args[0].(float64) - args[1].(float64)
	case "*":
		// Adding zero turns a negative zero, which would print as another group, into zero.
		return args[0].(float64)*args[1].(float64) + 0
	case "/":
		if args[1].(float64) == 0 {
			return nil
		}
		return args[0].(float64) / args[1].(float64)
	}
	holds := [][]string{{"<", "<=", "<>"}, {"=", "<=", ">="}, {">", ">=", "<>"}}
	return slices.Contains(holds[Compare(args[0], args[1])+1], name)
}

// reduce computes an aggregate function.
func reduce(function string, values []random.Value) random.Value {
	values = slices.DeleteFunc(slices.Clone(values), func(v random.Value) bool { return v == nil })
	slices.SortFunc(values, Compare)
	n := len(values)
	switch {
	case function == "COUNT":
		return float64(n)
	case function == random.CountDistinct:
		return float64(len(slices.Compact(values)))
	case n == 0:
		return nil
	case function == "MIN":
		return values[0]
	case function == "MAX":
		return values[n-1]
	case function == "MEDIAN":
		return (values[(n-1)/2].(float64) + values[n/2].(float64)) / 2
	}
	var sum float64
	for _, v := range values {
		sum += v.(float64)
	}
	if function == "AVG" {
		return sum / float64(n)
	}
	return sum
}
