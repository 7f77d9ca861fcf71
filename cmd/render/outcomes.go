package render

import (
	"fmt"
	"strings"

	"dosi/runtime/inspect"
	"dosi/runtime/suite"
)

// Checked shows how a model fared against its database.
func (s Style) Checked(report *inspect.Report) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s answers, and speaks %s\n", Safe(report.Name), report.Dialect)
	for _, o := range report.Orphans {
		if o.Unmatched+o.NullKeys > 0 {
			fmt.Fprintf(&out, "%s %s: %d of %s (%.3g%%) match nothing, and %d have no key\n", s.bold(yellow, "orphans in"), Safe(o.Relationship), o.Unmatched, count(o.Rows, "row"), 100*o.Rate, o.NullKeys)
		}
	}
	return out.String() + s.Report(&report.Report)
}

// Tested shows the tests that failed or were updated, and then the counts.
func (s Style) Tested(report suite.Report) string {
	var out strings.Builder
	for _, t := range report.Tests {
		word := s.bold(red, "failed")
		if t.Updated {
			word = s.bold(yellow, "updated")
		}
		if t.Difference != "" {
			fmt.Fprintf(&out, "%s:%d: %s: %s\n  %s\n\n", Safe(t.File), t.Line, word, Safe(t.Name), safeLines(t.Difference, "  "))
		}
	}
	return fmt.Sprintf("%s%s: %d passed, %d failed, %d updated\n", &out, s.outcome(report.Failed == 0), report.Passed, report.Failed, report.Updated)
}

// Drafted says what a draft holds, and what it lacks.
func Drafted(d *inspect.Drafted) string {
	text := fmt.Sprintf("The draft has %s, %s and %s.\n", count(d.Datasets, "dataset"), count(d.Relationships, "relationship"), count(d.Metrics, "metric"))
	if len(d.Keyless) > 0 {
		text += "No key was found for " + Safe(strings.Join(d.Keyless, ", ")) + ". A dataset needs one to be a relationship's target.\n"
	}
	return text
}
