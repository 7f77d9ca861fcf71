package ir

import (
	"strconv"
	"strings"
)

func onlyArgument(_ Unit, args []Expr) Expr {
	if len(args) == 1 {
		return args[0]
	}
	return nil
}

// divide works in doubles, because an engine's own decimal division drops digits.
func divide(_ Unit, args []Expr) Expr {
	return &Call{Op: Divide, Args: []Expr{AsDouble(args[0]), unlessZero(args[1])}, T: Float}
}

func unlessZero(divisor Expr) Expr {
	switch e := divisor.(type) {
	case *Literal:
		if value, err := strconv.ParseFloat(e.Text, 64); err == nil && value != 0 {
			return e
		}
	case *Call:
		if e.Op == NullIf && Equal(e.Args[1], Int(0)) {
			return e
		}
	}
	return Apply(NullIf, divisor, Int(0))
}

func concatenate(_ Unit, args []Expr) Expr {
	return &Call{Op: Concat, Args: []Expr{asText(args[0]), asText(args[1])}, T: String}
}

func asText(e Expr) Expr {
	if t := e.Type(); t == String || t == Unknown {
		return e
	}
	return &Cast{Arg: e, To: String}
}

// dateAdd leaves backends only months, days and the units of a clock.
func dateAdd(unit Unit, args []Expr) Expr {
	times := func(factor int) Expr {
		if n, ok := IntValue(args[0]); ok && n == int(int32(n)) {
			return Int(n * factor)
		}
		return Apply(Multiply, args[0], Int(factor))
	}
	switch {
	case unit == Week:
		return ApplyAt(DateAdd, Day, times(7), args[1])
	case unit.Months() > 1:
		return ApplyAt(DateAdd, Month, times(unit.Months()), args[1])
	case unit < Day && args[1].Type() == Date:
		return ApplyAt(DateAdd, unit, args[0], &Cast{Arg: args[1], To: DateTime})
	}
	return nil
}

// dateDiff counts boundaries by arithmetic, since engines disagree on whether they count those or
// whole periods. Backends see only days between dates and seconds between whole seconds.
func dateDiff(unit Unit, args []Expr) Expr {
	between := func(part Unit) Expr {
		return Apply(Subtract, ApplyAt(DatePart, part, args[1]), ApplyAt(DatePart, part, args[0]))
	}
	switch unit {
	case Year:
		return between(Year)
	case Month, Quarter:
		return Apply(Add, Apply(Multiply, between(Year), Int(12/unit.Months())), between(unit))
	default:
	}
	base := Second
	if unit >= Day {
		base = Day
	}
	start := func(e Expr) Expr {
		if unit == Day && e.Type() == Date {
			return e
		}
		return ApplyAt(DateTrunc, unit, e)
	}
	var count Expr = &Call{Op: DateDiff, Unit: base, Args: []Expr{start(args[0]), start(args[1])}, T: Integer}
	if unit != base {
		count = &Cast{Arg: Apply(Divide, count, Int(unit.Seconds()/base.Seconds())), To: Integer}
	}
	return count
}

// DateFormatParts splits a format of TO_CHAR, TO_DATE or TO_TIMESTAMP into elements, in upper case,
// and single separators. It returns the rest of the format from the first thing that is neither.
func DateFormatParts(format string) (parts []string, unknown string) {
next:
	for format != "" {
		for _, element := range [...]string{"YYYY", "YY", "MM", "Mon", "DD", "Dy", "HH24", "HH12", "MI", "SS", "-", "/", ":", ".", ",", " ", "_"} {
			head := format[:min(len(element), len(format))]
			// The case of a name's element sets the case of the name, so only that spelling is portable.
			if head == element || (strings.ToUpper(head) == element && !strings.HasPrefix(strings.ToUpper(format), "DDD")) {
				parts, format = append(parts, strings.ToUpper(element)), format[len(element):]
				continue next
			}
		}
		return parts, format
	}
	return parts, ""
}

// JSONPathSteps splits a path such as $.a.b[0] into its member names and its indexes, the latter
// still in brackets. Names are limited to those that need no quoting in any warehouse's paths.
func JSONPathSteps(path string) ([]string, bool) {
	rest, ok := strings.CutPrefix(path, "$")
	if !ok || rest == "" || (rest[0] != '.' && rest[0] != '[') {
		return nil, false
	}
	steps := strings.Split(strings.ReplaceAll(rest, "[", ".["), ".")[1:]
	for _, step := range steps {
		if index, isIndex := strings.CutPrefix(step, "["); isIndex {
			digits, closed := strings.CutSuffix(index, "]")
			if _, err := strconv.ParseUint(digits, 10, 31); err != nil || !closed {
				return nil, false
			}
		} else if !IsPlainName(step) {
			return nil, false
		}
	}
	return steps, true
}
