package ir

import "strings"

// Unit is a calendar unit: the grain of a bucket, the unit of a shift, or a part of a date.
type Unit uint8

// The units. Those from Minute to FiscalYear are grains.
const (
	NoUnit Unit = iota
	Second
	Minute
	Hour
	Day
	Week
	Month
	Quarter
	Year
	FiscalQuarter
	FiscalYear
	DayOfWeek
	DayOfYear
)

var unitNames = [...]string{"", "second", "minute", "hour", "day", "week", "month", "quarter", "year", "fiscal_quarter", "fiscal_year", "dayofweek", "dayofyear"}

func (u Unit) String() string { return unitNames[u] }

// GrainNames lists the grains that a group key may take.
func GrainNames() []string { return unitNames[Minute : FiscalYear+1] }

// ParseUnit reads a unit in any letter case, singular or plural.
func ParseUnit(name string) (Unit, bool) {
	name = strings.TrimSuffix(strings.ToLower(name), "s")
	switch name {
	case "dow":
		return DayOfWeek, true
	case "doy":
		return DayOfYear, true
	}
	for u := Second; u <= DayOfYear; u++ {
		if name == unitNames[u] {
			return u, true
		}
	}
	return NoUnit, false
}

// IsGrain reports whether a group key may be bucketed by u.
func (u Unit) IsGrain() bool { return u >= Minute && u <= FiscalYear }

// Months is the length of u in months, or 0 if it is shorter than one.
func (u Unit) Months() int {
	switch u {
	case Month:
		return 1
	case Quarter, FiscalQuarter:
		return 3
	case Year, FiscalYear:
		return 12
	default:
		return 0
	}
}

// Seconds is the length of u on a wall clock, or 0 if it is counted in months.
func (u Unit) Seconds() int {
	if u > Week {
		return 0
	}
	return [...]int{0, 1, 60, 3600, 86400, 7 * 86400}[u]
}

// BucketType is the type of a bucket's label at grain u.
func (u Unit) BucketType() Type {
	if u >= Day {
		return Date
	}
	return DateTime
}

// Divides reports whether every bucket at the coarser grain is made of whole buckets at grain u.
// Fiscal grains may start in any month.
func (u Unit) Divides(coarser Unit) bool {
	switch {
	case u == coarser || u == NoUnit:
		return true
	case u <= Day:
		return u < coarser
	case u == Month:
		return coarser.Months() > 0
	}
	return (u == Quarter && coarser == Year) || (u == FiscalQuarter && coarser == FiscalYear)
}
