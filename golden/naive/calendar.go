package naive

import (
	"time"

	"dosi/golden/random"
)

// The bounds that stand for none.
const (
	dawn random.Date = -1 << 30
	dusk random.Date = 1 << 30
)

// span is the days from start up to end.
type span struct{ start, end random.Date }

var always = span{dawn, dusk}

func (s span) holds(v random.Value) bool {
	day, ok := v.(random.Date)
	return ok && s.start <= day && day < s.end
}

func (s span) within(other span) span { return span{max(s.start, other.start), min(s.end, other.end)} }

func (s span) bounded() bool { return s.start != dawn && s.end != dusk }

// shifted moves both bounds. An end that a shorter month would clamp keeps all of that month.
func (s span) shifted(n int, unit string) span {
	moved := span{add(s.start, n, unit), add(s.end, n, unit)}
	if monthsIn[unit] > 0 && moved.end.Time().Day() != s.end.Time().Day() {
		moved.end++
	}
	return moved
}

// buckets lists the starts of the buckets that the span touches.
func (s span) buckets(grain string) []random.Date {
	var starts []random.Date
	for day := truncate(s.start, grain); day < s.end && s.start < s.end; day = add(day, 1, grain) {
		starts = append(starts, day)
	}
	return starts
}

var (
	daysIn   = map[string]int{"day": 1, "week": 7}
	monthsIn = map[string]int{"month": 1, "quarter": 3, "year": 12}
)

func bucketAt(start random.Date, grain string) span { return span{start, add(start, 1, grain)} }

func add(day random.Date, n int, unit string) random.Date {
	if day == dawn || day == dusk {
		return day
	}
	if days := daysIn[unit]; days > 0 {
		return day + random.Date(n*days)
	}
	year, month, date := day.Time().Date()
	month += time.Month(n * monthsIn[unit])
	return min(random.NewDate(year, month, date), random.NewDate(year, month+1, 0))
}

func truncate(day random.Date, grain string) random.Date {
	switch grain {
	case "", "day":
		return day
	case "week":
		return day - random.Date((day.Time().Weekday()+6)%7)
	}
	year, month, _ := day.Time().Date()
	return random.NewDate(year, month-(month-1)%time.Month(monthsIn[grain]), 1)
}

// wholeBuckets reports whether n units are a whole number of buckets.
func wholeBuckets(n int, unit, grain string) bool {
	switch grain {
	case "day":
		return true
	case "week":
		return daysIn[unit] > 0 && n*daysIn[unit]%7 == 0
	}
	return monthsIn[unit] > 0 && n*monthsIn[unit]%monthsIn[grain] == 0
}
