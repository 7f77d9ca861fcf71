package ir

import (
	"fmt"
	"strings"
	"time"
)

// TimeFormat is how a date is stored as text or as an integer: fixed-width numbers and separators.
type TimeFormat struct {
	Pattern string
	Integer bool
	// Offsets holds, for the year down to the second, where its digits start in the stored text.
	Offsets []int
	// Sorted says that stored values sort as their dates do.
	Sorted bool
}

const timeDirectives = "YmdHMS"

// ParseTimeFormat reads a pattern such as %Y%m%d.
func ParseTimeFormat(pattern string, integer bool) (*TimeFormat, error) {
	format := &TimeFormat{Pattern: pattern, Integer: integer, Sorted: true}
	starts, width := map[int]int{}, 0
	for rest := []rune(pattern); len(rest) > 0; rest = rest[1:] {
		if rest[0] != '%' {
			if integer {
				return nil, fmt.Errorf("an integer cannot hold the %q in %q", rest[0], pattern)
			}
			width++
			continue
		}
		part := -1
		if rest = rest[1:]; len(rest) > 0 {
			part = strings.IndexRune(timeDirectives, rest[0])
		}
		if _, repeated := starts[part]; part < 0 || repeated {
			return nil, fmt.Errorf("%q may hold only %%Y %%m %%d %%H %%M %%S, each once, and separators", pattern)
		}
		format.Sorted = format.Sorted && part == len(starts)
		starts[part] = width
		width += DigitsOfTimePart(part)
	}
	for part := range max(len(starts), 1) {
		start, ok := starts[part]
		if !ok {
			return nil, fmt.Errorf("%q lacks %%%c", pattern, timeDirectives[part])
		}
		format.Offsets = append(format.Offsets, start)
	}
	if integer && !format.Sorted {
		return nil, fmt.Errorf("an integer loses the leading zeros of %q", pattern)
	}
	return format, nil
}

// DigitsOfTimePart is the width of the i-th part, counting from the year.
func DigitsOfTimePart(i int) int {
	if i == 0 {
		return 4
	}
	return 2
}

// Grain is the finest unit that the format holds.
func (f *TimeFormat) Grain() Unit {
	return [...]Unit{Year, Month, Day, Hour, Minute, Second}[len(f.Offsets)-1]
}

// Store is the stored form of a wall-clock time.
func (f *TimeFormat) Store(at time.Time) *Literal {
	text := strings.NewReplacer("%Y", at.Format("2006"), "%m", at.Format("01"), "%d", at.Format("02"),
		"%H", at.Format("15"), "%M", at.Format("04"), "%S", at.Format("05")).Replace(f.Pattern)
	if f.Integer {
		return &Literal{T: Integer, Text: text}
	}
	return Text(text)
}

// Read is the date or timestamp that a stored value stands for. It rearranges the digits into
// ISO 8601, which every warehouse reads alike.
func (f *TimeFormat) Read(stored Expr) Expr {
	if stored.Type() != String {
		stored = &Cast{Arg: stored, To: String}
	}
	t, parts := f.Grain().BucketType(), 3
	if t == DateTime {
		parts = len(timeDirectives)
	}
	var pieces []Expr
	for i := range parts {
		if i > 0 {
			pieces = append(pieces, Text("-- ::"[i-1:i]))
		}
		if i < len(f.Offsets) {
			pieces = append(pieces, Apply(Substring, stored, Int(f.Offsets[i]+1), Int(DigitsOfTimePart(i))))
		} else {
			pieces = append(pieces, Text([...]string{"", "01", "01", "00", "00", "00"}[i]))
		}
	}
	return &Cast{Arg: Apply("CONCAT", pieces...), To: t}
}

// ParseMoment reads an ISO 8601 date or timestamp, with or without an offset.
func ParseMoment(text string) (*Literal, bool) {
	text = strings.TrimSpace(text)
	if at, err := time.Parse(time.DateOnly, text); err == nil {
		return Moment(Date, at), true
	}
	text = strings.Replace(text, " ", "T", 1)
	for _, clock := range [...]string{"2006-01-02T15:04:05", "2006-01-02T15:04"} {
		if at, err := time.Parse(clock, text); err == nil {
			return Moment(DateTime, at), true
		}
		for _, offset := range [...]string{"Z07:00", "Z07", "Z0700", " Z07:00"} {
			if at, err := time.Parse(clock+offset, text); err == nil {
				return Moment(DateTimeTz, at), true
			}
		}
	}
	return nil, false
}
