package plan

import (
	"slices"
	"time"

	"dosi/ir"
)

// calendar does arithmetic on times. On constants it does the work itself, so that the SQL holds
// plain bounds; on anything else it builds the same arithmetic as an expression.
type calendar struct{ ir.CalendarRules }

// isLiteral reports whether a bound is open or known now.
func isLiteral(e ir.Expr) bool {
	_, ok := e.(*ir.Literal)
	return ok || e == nil
}

func moment(literal ir.Expr) time.Time { return literal.(*ir.Literal).At }

// wallMoment is a wall-clock constant, as a date where it is one.
func wallMoment(at time.Time) ir.Expr {
	if at.Year() < 1 || at.Year() > 9999 {
		ir.Refuse(ir.Errorf(ir.InvalidTimeRange, "the query reaches past the years 1 to 9999").Retry("use a narrower range or a shorter shift"))
	}
	if at.Equal(at.Truncate(24 * time.Hour)) {
		return ir.Moment(ir.Date, at)
	}
	return ir.Moment(ir.DateTime, at)
}

// wall is the wall-clock reading of any time.
func (c calendar) wall(e ir.Expr) ir.Expr {
	if e = c.Zone.Local(e); isLiteral(e) {
		return wallMoment(moment(e))
	}
	return e
}

// onClock converts a time to instants or to wall-clock readings.
func (c calendar) onClock(e ir.Expr, instant bool) ir.Expr {
	if instant {
		return c.Zone.Instant(e)
	}
	return c.wall(e)
}

func (c calendar) add(e ir.Expr, n int, unit ir.Unit) ir.Expr {
	switch {
	case n == 0:
		return e
	case e.Type() == ir.DateTimeTz && unit >= ir.Day:
		return c.Zone.Instant(c.add(c.wall(e), n, unit))
	case !isLiteral(e):
		return ir.Shift(e, n, unit)
	}
	at := moment(e)
	if unit.Months() == 0 {
		at = time.Unix(at.Unix()+int64(n)*int64(unit.Seconds()), int64(at.Nanosecond())).UTC()
	} else if moved := at.AddDate(0, n*unit.Months(), 0); moved.Day() == at.Day() {
		at = moved
	} else {
		at = moved.AddDate(0, 0, -moved.Day())
	}
	if e.Type() == ir.DateTimeTz {
		return ir.Moment(ir.DateTimeTz, at)
	}
	return wallMoment(at)
}

// addToEnd shifts the end of a range. One that would clamp goes to the next month's start.
func (c calendar) addToEnd(e ir.Expr, n int, unit ir.Unit) ir.Expr {
	if unit.Months() == 0 || c.aligned(e, ir.Month) {
		return c.add(e, n, unit)
	}
	if e.Type() == ir.DateTimeTz {
		return c.Zone.Instant(c.addToEnd(c.wall(e), n, unit))
	}
	moved := c.add(e, n, unit)
	nextMonth := c.add(c.trunc(moved, ir.Month), 1, ir.Month)
	if !isLiteral(e) {
		return ir.Apply(ir.Case, ir.Apply(ir.Less, ir.Apply("DAY", moved), ir.Apply("DAY", e)), nextMonth, moved)
	}
	if moment(moved).Day() < moment(e).Day() {
		return nextMonth
	}
	return moved
}

// trunc is the start of the bucket that holds e.
func (c calendar) trunc(e ir.Expr, unit ir.Unit) ir.Expr {
	if e.Type() == ir.DateTimeTz {
		return c.truncInstant(e, unit)
	}
	daysToMonday, monthsFromJanuary := (8-int(c.WeekStart))%7, int(c.FiscalStart)-1
	switch unit {
	case ir.Week:
		return c.add(truncStandard(c.add(e, daysToMonday, ir.Day), ir.Week), -daysToMonday, ir.Day)
	case ir.FiscalQuarter:
		return c.add(truncStandard(c.add(e, -(monthsFromJanuary%3), ir.Month), ir.Quarter), monthsFromJanuary%3, ir.Month)
	case ir.FiscalYear:
		return c.add(truncStandard(c.add(e, -monthsFromJanuary, ir.Month), ir.Year), monthsFromJanuary, ir.Month)
	default:
		return truncStandard(e, unit)
	}
}

func truncStandard(e ir.Expr, unit ir.Unit) ir.Expr {
	switch {
	case unit == ir.Day && e.Type() == ir.Date:
		return e
	case !isLiteral(e):
		return ir.ApplyAt(ir.DateTrunc, unit, e)
	case unit.Months() == 0:
		// Go's zero time is a Monday at midnight, so this holds for weeks too.
		return wallMoment(moment(e).Truncate(time.Duration(unit.Seconds()) * time.Second))
	}
	year, month, _ := moment(e).Date()
	return wallMoment(time.Date(year, month-(month-1)%time.Month(unit.Months()), 1, 0, 0, 0, 0, time.UTC))
}

func (c calendar) truncInstant(e ir.Expr, unit ir.Unit) ir.Expr {
	var utc ir.Zone
	switch {
	case unit >= ir.Day:
		return c.Zone.Instant(c.trunc(c.wall(e), unit))
	case unit < ir.Hour || c.Zone.IsUTC():
		return utc.Instant(truncStandard(utc.Local(e), unit))
	case isLiteral(e):
		return c.add(c.truncInstant(e, ir.Minute), -moment(c.wall(e)).Minute(), ir.Minute)
	}
	// Going back by the local minutes never passes through an ambiguous wall-clock time.
	return ir.ApplyAt(ir.DateAdd, ir.Minute, ir.Apply(ir.Negate, ir.Apply("MINUTE", c.wall(e))), c.truncInstant(e, ir.Minute))
}

// ceil is the first start of a bucket at or after a constant.
func (c calendar) ceil(e ir.Expr, unit ir.Unit) ir.Expr {
	if c.aligned(e, unit) {
		return c.trunc(e, unit)
	}
	return c.add(c.trunc(e, unit), 1, unit)
}

// lastBucket is the start of the last bucket that begins before an end.
func (c calendar) lastBucket(end ir.Expr, unit ir.Unit) ir.Expr {
	switch {
	case isLiteral(end):
		return c.add(c.ceil(end, unit), -1, unit)
	case end.Type() == ir.Date && unit >= ir.Day:
		return c.trunc(c.add(end, -1, ir.Day), unit)
	}
	return c.trunc(c.add(end, -1, ir.Second), unit)
}

// aligned reports whether a bound is sure to be open or the start of a bucket.
func (c calendar) aligned(e ir.Expr, unit ir.Unit) bool {
	switch e := e.(type) {
	case nil:
		return true
	case *ir.Literal:
		return moment(c.trunc(e, unit)).Equal(e.At)
	case *key:
		return unit.Divides(e.Grain)
	case *ir.Call:
		switch e.Op {
		case ir.DateTrunc:
			if e.Unit != ir.Week || unit != ir.Week {
				return unit.Divides(e.Unit)
			}
		case ir.DateAdd:
			if n, ok := ir.IntValue(e.Args[0]); ok && wholeBuckets(n, e.Unit, unit) && c.aligned(e.Args[1], unit) {
				return true
			}
		case ir.Case:
			return !slices.ContainsFunc(ir.CaseResults(e.Args), func(e ir.Expr) bool { return !c.aligned(e, unit) })
		}
	}
	return e.Type() == ir.Date && unit <= ir.Day
}

// wholeBuckets reports whether moving by n units takes the start of a bucket to the start of another.
func wholeBuckets(n int, unit, grain ir.Unit) bool {
	switch {
	case n == 0:
		return true
	case grain.Months() > 0:
		return unit.Months() > 0 && n*unit.Months()%grain.Months() == 0
	case unit.Months() > 0:
		return grain <= ir.Day
	}
	return n*unit.Seconds()%grain.Seconds() == 0
}

// later and earlier pick between bounds, either of which may be open.
func later(a, b ir.Expr) ir.Expr   { return pickBound(ir.Greater, a, b) }
func earlier(a, b ir.Expr) ir.Expr { return pickBound(ir.Less, a, b) }

func pickBound(op ir.Op, a, b ir.Expr) ir.Expr {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	case !isLiteral(a) || !isLiteral(b):
		return ir.Apply(ir.Case, ir.Apply(op, a, b), a, b)
	case moment(a).After(moment(b)) == (op == ir.Greater):
		return a
	}
	return b
}

// bucketsBetween counts the steps from one bucket's start to another's.
func (c calendar) bucketsBetween(first, last ir.Expr, grain ir.Unit) ir.Expr {
	unit, size := ir.Month, grain.Months()
	if size == 0 {
		unit = min(grain, ir.Day)
		size = grain.Seconds() / unit.Seconds()
	}
	if isLiteral(first) && isLiteral(last) {
		a, b := moment(first), moment(last)
		if unit == ir.Month {
			return ir.Int(((b.Year()-a.Year())*12 + int(b.Month()-a.Month())) / size)
		}
		return ir.Int(int(b.Unix()-a.Unix()) / grain.Seconds())
	}
	var utc ir.Zone
	count := ir.ApplyAt(ir.DateDiff, unit, utc.Local(first), utc.Local(last))
	if size == 1 {
		return count
	}
	return &ir.Cast{Arg: ir.Apply(ir.Divide, count, ir.Int(size)), To: ir.Integer}
}
