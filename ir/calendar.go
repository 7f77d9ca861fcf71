package ir

import (
	"cmp"
	"strings"
	"time"
)

// Calendar holds the settings that place time buckets, as a query or a project writes them.
type Calendar struct {
	Timezone             string `json:"timezone,omitempty"`
	WeekStart            string `json:"week_start,omitempty"`
	FiscalYearStartMonth int    `json:"fiscal_year_start_month,omitzero"`
}

// CalendarRules is a Calendar that was checked.
type CalendarRules struct {
	Zone        Zone
	WeekStart   time.Weekday
	FiscalStart time.Month
}

// Or fills what c leaves out from defaults.
func (c Calendar) Or(defaults Calendar) Calendar {
	return Calendar{cmp.Or(c.Timezone, defaults.Timezone), cmp.Or(c.WeekStart, defaults.WeekStart), cmp.Or(c.FiscalYearStartMonth, defaults.FiscalYearStartMonth)}
}

// Parse checks the settings.
func (c Calendar) Parse() (CalendarRules, *Diagnostic) {
	rules := CalendarRules{FiscalStart: time.Month(cmp.Or(c.FiscalYearStartMonth, 1))}
	var err error
	if rules.Zone, err = ParseZone(c.Timezone); err != nil {
		return rules, Errorf(InvalidTimezone, "%v", err).Retry("give an IANA name such as America/New_York, or an offset such as +05:30")
	}
	if rules.FiscalStart < time.January || rules.FiscalStart > time.December {
		return rules, Errorf(InvalidQuery, "there is no month %d", c.FiscalYearStartMonth).Retry("give fiscal_year_start_month from 1 to 12")
	}
	for rules.WeekStart = time.Sunday; rules.WeekStart <= time.Saturday; rules.WeekStart++ {
		if strings.EqualFold(cmp.Or(c.WeekStart, "monday"), rules.WeekStart.String()) {
			return rules, nil
		}
	}
	return rules, Errorf(InvalidQuery, "%q is not a day of the week", c.WeekStart).Retry("give week_start as a name such as monday or sunday")
}
