package render

import (
	"cmp"
	"fmt"
	"strings"

	"dosi/compiler/diff"
	"dosi/ir"
)

// Changes writes a comparison of two models for a terminal.
func (s Style) Changes(report diff.Report) string {
	var out strings.Builder
	for _, c := range report.Changes {
		colour := map[string]string{diff.Added: green, diff.Changed: yellow}[c.Change]
		fmt.Fprintf(&out, "%s %s %s\n", s.bold(cmp.Or(colour, red), c.Change), c.Kind, Safe(c.Name))
		for _, line := range details(c, Safe) {
			fmt.Fprintf(&out, "  %s\n", line)
		}
	}
	return out.String() + verdict(report) + "\n"
}

// ChangesMarkdown writes it for a pull request.
func ChangesMarkdown(report diff.Report) string {
	var out strings.Builder
	fmt.Fprintf(&out, "**%s**\n", verdict(report))
	if len(report.Changes) > 0 {
		out.WriteString("\n| Change | Kind | Name | How |\n| --- | --- | --- | --- |\n")
	}
	for _, c := range report.Changes {
		fmt.Fprintf(&out, "| %s | %s | %s | %s |\n", c.Change, c.Kind, codeSpan(c.Name), strings.Join(details(c, codeSpan), "<br>"))
	}
	return out.String()
}

// codeSpan keeps text from becoming markup, a link or a mention, and within its cell.
func codeSpan(text string) string {
	fence := "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	if text = strings.NewReplacer(`\|`, `\ \|`, "|", `\|`).Replace(Safe(text)); len(fence) > 1 {
		text = " " + text + " "
	}
	return fence + text + fence
}

func verdict(report diff.Report) string {
	breaking := 0
	for _, c := range report.Changes {
		if c.Change != diff.Added {
			breaking++
		}
	}
	if len(report.Changes) == 0 {
		return "No change in meaning."
	}
	return count(breaking, "breaking change") + ", " + count(len(report.Changes)-breaking, "addition") + "."
}

func details(c diff.Change, quote func(string) string) (lines []string) {
	side := func(text string) string {
		if text == "" {
			return "none"
		}
		return quote(text)
	}
	some := func(names []string) string {
		text := quote(strings.Join(names[:min(len(names), ir.MaxCandidates)], ", "))
		if len(names) > ir.MaxCandidates {
			text += fmt.Sprintf(" and %d more", len(names)-ir.MaxCandidates)
		}
		return text
	}
	if c.Dialect != "" {
		lines = append(lines, "on "+c.Dialect)
	}
	for _, e := range c.Edits {
		lines = append(lines, quote(e.Aspect)+": "+side(e.Old)+" → "+side(e.New))
	}
	if len(c.Through) > 0 {
		lines = append(lines, "through "+some(c.Through))
	}
	if len(c.Affects) > 0 {
		lines = append(lines, "affects, when grouped or filtered across it, "+some(c.Affects))
	}
	if c.Reason != "" {
		lines = append(lines, quote(c.Reason))
	}
	return lines
}
