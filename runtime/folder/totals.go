package folder

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

const totalWords = `(?:grand ?|sub-?)?total[se]?|sum(?:me)?|gesamt\w*|合计|总计|小计`

// refuseFooter finds a last row that is a summary or a note by its looks alone.
func (f *csvFile) refuseFooter() error {
	bottom, err := f.rows("FROM %s ORDER BY rowid DESC LIMIT 2", cells)
	if len(bottom) < 2 {
		return err
	}
	words := slices.DeleteFunc(slices.Clone(bottom[0]), func(cell string) bool { return cell == "" || looksTyped().MatchString(cell) })
	if len(words) != 1 {
		return nil
	}
	isNote := filled(bottom[0]) == 1 && filled(bottom[1]) > 2 && strings.Contains(words[0], " ")
	if isNote || (words[0] == cmp.Or(bottom[0]...) && regexp.MustCompile(`(?i)^(`+totalWords+`|average|mean):?$`).MatchString(words[0])) {
		return fmt.Errorf("the last row, %q, looks like a total or a note and would be counted as data; remove it", words[0])
	}
	return nil
}

// refuseTotals finds rows of a loaded table that add up others: those above, those below, or all. The
// label must suggest it too, since small numbers add up by chance.
func (f *csvFile) refuseTotals(table string) error {
	columns, err := f.rows("SELECT column_name, column_type FROM (DESCRIBE %s)", table)
	var amounts, labels []string
	for i, column := range columns {
		if kind := column[1]; i > 0 && !isCode(column[0]) && !strings.EqualFold(column[0], "year") && (kind == "BIGINT" || kind == "DOUBLE" || strings.HasPrefix(kind, "DECIMAL")) {
			amounts = append(amounts, Identifier(column[0]))
		} else {
			labels = append(labels, Identifier(column[0])+"::VARCHAR")
		}
	}
	if len(amounts) == 0 {
		return err
	}
	if some, err := f.ask("SELECT 1 FROM (%s) WHERE suspect LIMIT 1", markTotals(table, labels, "0")); some == "" {
		return err
	}
	for _, amount := range amounts {
		// A spreadsheet saves rounded values, which do not add up exactly.
		found, err := f.rows(`WITH marked AS (SELECT *, SUM(suspect::INT) OVER (ORDER BY place) AS run FROM (%s)),
			sums AS (SELECT run, SUM(x) AS x, COUNT(x) AS n FROM marked WHERE NOT suspect GROUP BY ROLLUP (run)),
			judged AS (SELECT label, plain, list_max([IF(abs(s.x - m.x) <= abs(m.x) / 1000, s.n, 0) FOR s IN [above, below, whole]]) AS n FROM marked m
				LEFT JOIN sums above ON above.run = m.run - 1 LEFT JOIN sums below ON below.run = m.run, sums whole WHERE whole.run IS NULL AND suspect AND m.x <> 0)
			SELECT MIN(label) FILTER (WHERE n > 1) FROM judged HAVING bool_or(plain AND n > 1) OR (MAX(n) > 1 AND 2 * count_if(n > 0) > COUNT(*))`, markTotals(table, labels, amount))
		if err != nil {
			return err
		} else if len(found) > 0 {
			return fmt.Errorf("the row %q is a total of others in the column %s, and would be counted as data; remove it", cmp.Or(found[0][0], "at the end"), amount)
		}
	}
	return nil
}

// markTotals is a query that says which rows may be totals. A plain total's label is the word alone, or
// with another label as in East Total. A word among others, or a gap, counts only if the file starts or ends so.
func markTotals(table string, labels []string, amount string) string {
	word := Literal(`(?i)(?:^|[^a-z])(?:` + totalWords + `)(?:[^a-z]+|$)`)
	var plain []string
	for _, label := range labels {
		plain = append(plain, fmt.Sprintf("(regexp_matches(%s, %s) AND trim(regexp_replace(%[1]s, %[2]s, '')) IN (SELECT %[1]s FROM %[3]s UNION SELECT ''))", label, word, table))
	}
	return fmt.Sprintf(`WITH labelled AS (SELECT row_number() OVER () AS place, concat_ws(' ', %s) AS label, (%s) IS TRUE AS plain,
			list_count([%[1]s]) < %[3]d AND (%[7]s IS NULL OR %[7]s = lag(%[7]s) OVER ()) AS gap,
			regexp_matches(concat_ws(' ', %[1]s), %[4]s || '|^(all|overall)\b') AS worded, %[5]s::DOUBLE AS x FROM %[6]s)
		SELECT r.*, r.plain OR (r.worded AND (r.place = 1 OR z.worded)) OR (r.gap AND z.gap) AS suspect FROM labelled r, (FROM labelled ORDER BY place DESC LIMIT 1) z`,
		strings.Join(labels, ", "), strings.Join(plain, " OR "), len(labels), word, amount, table, labels[0])
}
