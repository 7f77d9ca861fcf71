package render

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"dosi/runtime/engine"
	"dosi/runtime/warehouse"
)

// numberFormat says how a metric's values are shown to people.
type numberFormat struct {
	prefix, suffix string
	// Of most places, those past fewest are shown only if they are not zero.
	fewest, most int
	grouped      bool
	percent      bool
}

// parseFormat reads a spreadsheet's pattern such as $#,##0.00, or d3's such as $,.2f. It is nil for any other.
func parseFormat(text string) *numberFormat {
	if named, ok := map[string]string{"percent": "0.0%", "percentage": "0.0%", "currency": "#,##0.00", "integer": "#,##0", "number": "#,##0.##"}[strings.ToLower(text)]; ok {
		text = named
	}
	if text == "" {
		return nil
	}
	if m := regexp.MustCompile(`^(\$?)(,?)(?:\.(\d\d?)(?:f|(%))|d)$`).FindStringSubmatch(text); m != nil {
		places, _ := strconv.Atoi(m[3])
		return &numberFormat{m[1], m[4], places, places, m[2] != "", m[4] != ""}
	}
	const quoted = `"[^"]*"|\\.`
	if m := regexp.MustCompile(`^((?:` + quoted + `|[^#\d.,;%])*)(#,##0|#,###|#?0|#)(?:\.(0*)(#*))?((?:` + quoted + `|[^#\d.,;])*)$`).FindStringSubmatch(text); m != nil {
		// A sign in quotes or after a backslash is only shown.
		bare, shown := regexp.MustCompile(quoted).ReplaceAllString(m[5], ""), strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\`, "", `"`, "").Replace
		return &numberFormat{shown(m[1]), shown(m[5]), len(m[3]), len(m[3] + m[4]), strings.Contains(m[2], ","), strings.Contains(bare, "%")}
	}
	return nil
}

// show rounds from the value's own digits, with a half going away from zero.
func (f *numberFormat) show(value warehouse.Value) string {
	if f == nil || !value.Numeric() {
		return value.String()
	}
	number, finite := new(big.Rat).SetString(value.String())
	if !finite {
		return value.String()
	}
	if f.percent {
		number.Mul(number, big.NewRat(100, 1))
	}
	digits, negative := strings.CutPrefix(number.FloatString(f.most), "-")
	whole, fraction, _ := strings.Cut(digits, ".")
	for at := len(whole) - 3; f.grouped && at > 0; at -= 3 {
		whole = whole[:at] + "," + whole[at:]
	}
	if fraction = fraction[:f.fewest] + strings.TrimRight(fraction[f.fewest:], "0"); fraction != "" {
		whole += "." + fraction
	}
	if negative && strings.Trim(digits, "0.") != "" {
		return "-" + f.prefix + whole + f.suffix
	}
	return f.prefix + whole + f.suffix
}

// formatsOf has an entry for each column.
func formatsOf(result *engine.Result) []*numberFormat {
	formats := make([]*numberFormat, len(result.Columns))
	for i, text := range result.Formats {
		formats[i] = parseFormat(text)
	}
	return formats
}
