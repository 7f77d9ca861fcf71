package ir

import (
	"fmt"
	"strings"
	"time"
	_ "time/tzdata" // Named zones must not depend on the machine.
)

// Zone converts between instants and wall-clock times. The zero value is UTC.
type Zone struct {
	location *time.Location
	// fixed zones are converted by arithmetic, because warehouses disagree on the sign of an offset.
	fixed   bool
	minutes int
}

// ParseZone reads an IANA name or an offset such as +05:30.
func ParseZone(name string) (Zone, error) {
	if name == "" || name == "Z" || name == "Etc/UTC" || strings.EqualFold(name, "UTC") {
		return Zone{}, nil
	}
	for _, layout := range [...]string{"-07:00", "-07", "-0700"} {
		if at, err := time.Parse(layout, name); err == nil {
			_, seconds := at.Zone()
			if seconds == 0 {
				return Zone{}, nil
			}
			return Zone{location: time.FixedZone(name, seconds), fixed: true, minutes: seconds / 60}, nil
		}
	}
	location, err := time.LoadLocation(name)
	if err != nil || name == "Local" || name == "localtime" {
		return Zone{}, fmt.Errorf("unknown time zone %q", name)
	}
	return Zone{location: location}, nil
}

// IsUTC reports whether the zone is UTC.
func (z Zone) IsUTC() bool { return z.location == nil }

// Location is the zone for package time.
func (z Zone) Location() *time.Location {
	if z.IsUTC() {
		return time.UTC
	}
	return z.location
}

// SplitsHours reports whether daylight saving moves the clocks by part of an hour.
func (z Zone) SplitsHours() bool {
	offset := func(month time.Month) int {
		_, seconds := time.Date(2020, month, 1, 0, 0, 0, 0, z.Location()).Zone()
		return seconds
	}
	return (offset(time.January)-offset(time.July))%3600 != 0
}

// Local is the wall-clock time of an instant. Other values are returned as they are.
func (z Zone) Local(e Expr) Expr {
	if e.Type() != DateTimeTz {
		return e
	}
	if literal, ok := e.(*Literal); ok {
		return Moment(DateTime, reread(literal.At.In(z.Location()), time.UTC))
	}
	return Shift(Apply(ToLocal, e, z.name()), z.minutes, Minute)
}

// Instant is the instant of a date's midnight or of a wall-clock time. An instant stays as it is.
func (z Zone) Instant(e Expr) Expr {
	if e.Type() == DateTimeTz {
		return e
	}
	if literal, ok := e.(*Literal); ok {
		at := reread(literal.At, z.Location())
		// A time that daylight saving skips begins when the clocks have moved.
		if _, end := at.ZoneBounds(); reread(at, time.UTC).Before(literal.At) {
			at = end
		}
		return Moment(DateTimeTz, at)
	}
	if e.Type() != DateTime {
		e = &Cast{Arg: e, To: DateTime}
	}
	return Apply(FromLocal, Shift(e, -z.minutes, Minute), z.name())
}

func (z Zone) name() Expr {
	if z.fixed {
		return Text("UTC")
	}
	return Text(z.Location().String())
}

// reread takes the wall-clock reading of t as a reading in another zone.
func reread(t time.Time, in *time.Location) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), in)
}
