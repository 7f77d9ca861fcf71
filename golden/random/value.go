package random

import (
	"fmt"
	"strings"
	"time"
)

// Value is nil, a bool, a float64, a string or a Date. Drawn decimals are multiples of a quarter,
// so that their sums and products are exact as floats.
type Value any

// Date counts days from 1970-01-01.
type Date int

const secondsPerDay = 24 * 60 * 60

// NewDate makes a date, carrying over as time.Date does.
func NewDate(year int, month time.Month, day int) Date {
	return Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

// Time is the date's midnight in UTC.
func (d Date) Time() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

func (d Date) String() string { return d.Time().Format(time.DateOnly) }

func literal(v Value) string {
	switch v := v.(type) {
	case nil:
		return "NULL"
	case string:
		return "'" + v + "'"
	case Date:
		return "DATE '" + v.String() + "'"
	default:
		return strings.ToUpper(fmt.Sprint(v))
	}
}

// value draws from few values, so that equal ones are common.
func (c *Case) value(t Type) Value {
	switch t {
	case Integer:
		return float64(c.between(-1, 3))
	case Decimal:
		return c.oneOf(-2.5, 0, 0.25, 1.5, 1.5, 10, 10, 99.75)
	case Text:
		return c.oneOf("a", "A", "b", "ab")
	case Boolean:
		return c.chance(50)
	default:
		return c.date()
	}
}

// date favours the edges of months, around a new year and a leap day.
func (c *Case) date() Date {
	month := c.oneOf[time.Month](-1, 0, 1, 1, 2, 2, 3, 3, 4, 6)
	return NewDate(2024, month, c.oneOf(0, 0, 1, 1, 2, 15, 29, 30))
}
