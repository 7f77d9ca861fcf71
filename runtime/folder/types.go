package folder

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// reading is one way to take the cells of a column. In its SQL, v is a cell, and the value is NULL
// where the cell does not fit.
type reading struct {
	kind, what, sql string
}

var looksTyped = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[-+]?[$€£¥￥]?\d[\d.,/:T -]*$`) })

// noValue is what people write for a missing number or date.
const noValue = `('na', 'n/a', '#n/a', 'null', 'none', 'nan', '-', '--', '–', '—', '\n')`

// number reads digits with a decimal mark, and with any of the marks that may group them in threes.
// A currency sign and an accountant's minus are taken off first. 007 and 1E5 are codes, not numbers.
func number(mark, grouping string) string {
	// An accountant's zero is a currency sign and a dash.
	plain := `regexp_replace(translate(v, '−－０１２３４５６７８９．', '--0123456789.'), '^[$€£¥￥]\s*-$|^-\s*[$€£¥￥]$', '0')`
	bare := `regexp_replace(regexp_replace(` + plain + `, '\s?[$€£¥￥]\s?', ''), '^\((.*)\)$|^(.*\d)-$', '-\1\2')`
	// A plus before many digits makes a telephone number.
	pattern := fmt.Sprintf(`\+(0|[1-9]\d{0,5})([%[2]s]\d+)?|-?((0|[1-9]\d{0,17}|[1-9]\d{0,2}([%[1]s '’\x{a0}\x{202f}]\d{3})+)([%[2]s]\d+)?|[%[2]s]\d+)([eE][-+]\d{1,2})?|-?\d[%[2]s]\d+[eE]\d{1,2}`, grouping, mark)
	// Most cells need no cleaning, which is the slow part.
	return fmt.Sprintf(`CASE WHEN regexp_full_match(v, '-?(0|[1-9]\d{0,17})([%[4]s]\d+)?') THEN replace(v, '%[4]s', '.')
		WHEN regexp_full_match(%[1]s, %[2]s) THEN replace(regexp_replace(%[1]s, %[3]s, '', 'g'), '%[4]s', '.') END`,
		bare, Literal(pattern), Literal(`[`+grouping+` '’\x{a0}\x{202f}]`), mark)
}

// dated reads a date in one of some layouts, with or without a time. A year needs its four digits.
func dated(layouts ...string) string {
	var all []string
	for _, layout := range layouts {
		for _, clock := range []string{"", " %H:%M", " %H:%M:%S", " %H:%M:%S.%f", "T%H:%M", "T%H:%M:%S", "T%H:%M:%S.%f", " %H:%M:%S.%n", "T%H:%M:%S.%n", " %I:%M %p", " %I:%M:%S %p"} {
			all = append(all, Literal(layout+clock))
		}
	}
	return fmt.Sprintf(`CASE WHEN regexp_matches(v, '^\d{4}\D|^[\w.,/ -]{3,14}\D\d{4}( |$)') AND length(v) < 40 THEN try_strptime(v, [%s]) END`, strings.Join(all, ", "))
}

func readings() []reading {
	return []reading{
		{"number", "a number with a decimal point", number(".", ",")},
		{"number", "a number with a decimal comma", number(",", ".")},
		{"date", "a date", dated("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%Y年%m月%d日", "%d %b %Y", "%d-%b-%Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y")},
		{"date", "day, month and year", dated("%d/%m/%Y", "%d.%m.%Y", "%d-%m-%Y")},
		{"date", "month, day and year", dated("%m/%d/%Y", "%m-%d-%Y")},
		{"instant", "a time with a zone", `CASE WHEN regexp_full_match(v, '\d{4}-\d\d-\d\d[T ]\d\d:\d\d.*(Z| UTC|[-+]\d\d(:?\d\d)?)') THEN TRY_CAST(v AS TIMESTAMPTZ) END`},
		{"time", "a time of day", `CASE WHEN regexp_full_match(v, '\d\d?:\d\d(:\d\d)?') THEN TRY_CAST(v AS TIME) END`},
		{"truth", "true or false", `CASE WHEN lower(v) IN ('true', 'false') THEN lower(v) = 'true' END`},
	}
}

// values is the distinct cells of the column in hand, each with how often it occurs.
const values = `"values of a column"`

// isCode reports whether a column's name says that its values are no quantities.
func isCode(name string) bool {
	return regexp.MustCompile(`(?i)(^|[ _])(id|key|code|zip|postcode|sku|phone|version)$`).MatchString(name)
}

// typed is SQL for a column's values, in the one type that all of its cells fit, or as text.
func (f *csvFile) typed(stored, name string) (string, error) {
	if _, err := f.db.ExecContext(f.ctx, fmt.Sprintf("CREATE OR REPLACE TABLE %s AS SELECT %s AS v, COUNT(*) AS n FROM %s WHERE lower(%[2]s) NOT IN %[4]s GROUP BY 1", values, stored, cells, noValue)); err != nil {
		return "", err
	}
	defer f.db.ExecContext(f.ctx, "DROP TABLE "+values) //nolint:errcheck // Only a failed load could leave it.
	if err := f.refuseSpreadsheetValues(name); err != nil {
		return "", err
	}
	// Addresses would pass for billions with a decimal comma, and the versions 1.1 and 1.10 for one number.
	if text, err := f.ask(`SELECT bool_and(regexp_full_match(v, '([12]?\d?\d\.){3}[12]?\d?\d')) OR (%t AND bool_or(NOT regexp_full_match(v, '-?\d+(\.0)?'))) FROM %s`,
		isCode(name), values); err != nil || text == "true" {
		return stored, err
	}
	var fitting []reading
	var doubt error
	for _, r := range readings() {
		// The most common cells settle whether all the others are worth reading.
		share, err := f.ask("SELECT SUM(n) FILTER (WHERE %s IS NOT NULL) / SUM(n) > 0.5 FROM (FROM %s ORDER BY n DESC, hash(v) LIMIT 200)", r.sql, values)
		if err != nil {
			return "", err
		} else if share != "true" {
			continue
		}
		misfits, err := f.rows("SELECT v FROM %s WHERE %s IS NULL ORDER BY v LIMIT 4", values, r.sql)
		switch {
		case err != nil:
			return "", err
		case len(misfits) == 0:
			fitting = append(fitting, r)
		case len(misfits) < 4 && doubt == nil && !slices.ContainsFunc(misfits, func(row []string) bool { return strings.Trim(row[0], "0123456789") == "" }):
			doubt = fmt.Errorf("%q is not %s, as the other values are; correct it, leave it empty, or load the file in a .sql script if the column is text", misfits[0][0], r.what)
		}
	}
	if len(fitting) > 0 {
		return f.convert(stored, fitting)
	} else if doubt != nil {
		return "", doubt
	}
	// What looks like numbers or dates and is neither would sort and compare wrongly as text.
	odd, err := f.ask(`SELECT CASE WHEN bool_and(regexp_full_match(v, '-?[\d.,]+ ?%%|\d\d?[/.-](\d\d?|[A-Za-z]{3})[/.-]\d\d(\d\d)?( .*)?|\d{4}[/-]\d\d?[/-]\d\d?( .*)?|-?\d+([.,]\d+)?|-?\d{1,3}([.,]\d{3})+[.,]\d+'))
		THEN MIN(v) FILTER (WHERE NOT regexp_full_match(v, '\d+')) END FROM %s`, values)
	if odd != "" {
		err = fmt.Errorf("values such as %q are not numbers or dates of one clear form; write numbers as 1234.5, shares as 0.25 and dates as 2024-01-31", odd)
	}
	return stored, err
}

// refuseSpreadsheetValues finds what a spreadsheet saves in place of a failed formula or of a date.
func (f *csvFile) refuseSpreadsheetValues(name string) error {
	failed, err := f.ask(`SELECT MIN(v) FROM %s WHERE regexp_full_match(v, '#(DIV/0!|VALUE!|REF!|NUM!|NAME\?|NULL!)')`, values)
	if failed != "" {
		return fmt.Errorf("%q is a formula that failed; correct it or leave it empty", failed)
	}
	if err != nil || !regexp.MustCompile(`(?i)(^|[ _])(date|day)$|[ _](on|at)$|日期$`).MatchString(name) || regexp.MustCompile(`(?i)per[ _]day$`).MatchString(name) {
		return err
	}
	serial, err := f.ask(`SELECT CASE WHEN bool_and(regexp_full_match(v, '[34]\d{4}(\.\d+)?')) THEN MIN(v) END FROM %s`, values)
	if serial != "" {
		return fmt.Errorf("%q looks like a spreadsheet's count of days; format the cells as dates, or rename the column", serial)
	}
	return err
}

// ask gives the one value of a query.
func (f *csvFile) ask(format string, args ...any) (string, error) {
	rows, err := f.rows(format, args...)
	if len(rows) == 0 {
		return "", err
	}
	return rows[0][0], err
}

func (f *csvFile) convert(stored string, fitting []reading) (string, error) {
	r := fitting[0]
	if len(fitting) > 1 {
		unclear, err := f.ask("SELECT MIN(v) FROM %s WHERE %s <> %s", values, r.sql, fitting[1].sql)
		// A point is a decimal point, but where semicolons or a pair such as 980 and 1.250 suggest that commas are.
		grouped, failure := f.ask(`SELECT bool_or(NOT contains(v, '.')) AND bool_or(regexp_matches(v, '\.\d\d0$')) FROM %s`, values)
		plainPoint := r.kind == "number" && f.delimiter != ";" && grouped != "true" && !strings.Contains(unclear, ",")
		if err := errors.Join(err, failure); err != nil {
			return "", err
		} else if unclear != "" && !plainPoint {
			return "", fmt.Errorf("%q could be %s, or %s; write numbers as 1234.5 and dates as 2024-01-31", unclear, r.what, fitting[1].what)
		}
	}
	typeName, err := f.typeOf(r)
	if typeName != "" {
		r.sql = fmt.Sprintf("CAST(%s AS %s)", r.sql, typeName)
	}
	return regexp.MustCompile(`\bv\b`).ReplaceAllLiteralString(r.sql, stored), err
}

// typeOf is the narrowest type that holds a reading's values exactly, or is empty if it has only one.
func (f *csvFile) typeOf(r reading) (string, error) {
	switch r.kind {
	case "date":
		return f.ask("SELECT IF(bool_or(contains(v, ':')), 'TIMESTAMP', 'DATE') FROM %s", values)
	case "number":
		rows, err := f.rows(`SELECT MAX(length(split_part(x, '.', 1))), MAX(length(split_part(x, '.', 2))), bool_or(x ILIKE '%%e%%'),
			COUNT(DISTINCT NULLIF(regexp_extract(v, '[$€£¥￥]'), '')) FROM (SELECT v, %s AS x FROM %s)`, r.sql, values)
		if err != nil {
			return "", err
		}
		whole, _ := strconv.Atoi(rows[0][0])
		places, _ := strconv.Atoi(rows[0][1])
		switch {
		case rows[0][3] != "0" && rows[0][3] != "1":
			return "", errors.New("the amounts are in several currencies; put the currency in a column of its own")
		case rows[0][2] == "true" || places > 12 || whole+places > 38:
			return "DOUBLE", nil
		case places == 0 && whole <= 18:
			return "BIGINT", nil
		case whole+places <= 18:
			return fmt.Sprintf("DECIMAL(18, %d)", places), nil
		}
		return fmt.Sprintf("DECIMAL(38, %d)", places), nil
	}
	return "", nil
}
