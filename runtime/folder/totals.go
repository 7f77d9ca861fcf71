package folder

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
)

const totalWords = `(grand ?|sub-?)?totals?|sum(me)?|gesamt\w*|totale?|合计|总计|小计`

// refuseFooter finds a last row that is a total or a note by its looks alone.
func (f *csvFile) refuseFooter() error {
	bottom, err := f.rows("FROM %s ORDER BY rowid DESC LIMIT 2", cells)
	if len(bottom) < 2 {
		return err
	}
	label := cmp.Or(bottom[0]...)
	if regexp.MustCompile(`(?i)^(`+totalWords+`):?$`).MatchString(label) || (filled(bottom[0]) == 1 && filled(bottom[1]) > 2 && !looksTyped().MatchString(label)) {
		return fmt.Errorf("the last row, %q, looks like a total or a note and would be counted as data; remove it", label)
	}
	return nil
}

// refuseTotals finds rows that add up others, anywhere in a loaded table. A word such as Total may
// be a product's name, so the sum must fit too: that of the rows above, of those below, or of all.
func (f *csvFile) refuseTotals(table string) error {
	columns, err := f.rows("SELECT column_name, column_type FROM (DESCRIBE %s)", table)
	var numbers, labels []string
	for _, column := range columns {
		if kind := column[1]; kind == "BIGINT" || kind == "DOUBLE" || strings.HasPrefix(kind, "DECIMAL") {
			numbers = append(numbers, Identifier(column[0]))
		} else {
			labels = append(labels, Identifier(column[0]))
		}
	}
	if len(numbers) == 0 || len(labels) == 0 {
		return err
	}
	label := "concat_ws(' ', " + strings.Join(labels, ", ") + ")"
	suspect := fmt.Sprintf(`(regexp_matches(%s, %s) OR (%[1]s = '' AND rowid = (SELECT MAX(rowid) FROM %[3]s)))`, label, Literal(`(?i)(^|[^a-z])(`+totalWords+`)([^a-z]|$)`), table)
	if some, err := f.ask("SELECT 1 FROM %s WHERE %s LIMIT 1", table, suspect); some == "" {
		return err
	}
	for _, number := range numbers {
		// A spreadsheet saves rounded values, which do not add up exactly.
		found, err := f.rows(`WITH marked AS (SELECT %s AS label, %s::DOUBLE AS x, %s AS suspect, SUM(%[3]s::INT) OVER (ORDER BY rowid) AS run FROM %[4]s),
			sums AS (SELECT run, SUM(x) AS x, COUNT(x) AS n FROM marked WHERE NOT suspect GROUP BY ROLLUP (run)),
			judged AS (SELECT label, list_bool_or([abs(s.x - m.x) <= abs(m.x) / 1000 AND s.n > (label = '')::INT FOR s IN [above, below, whole]]) AS adds FROM marked m
				LEFT JOIN sums above ON above.run = m.run - 1 LEFT JOIN sums below ON below.run = m.run, sums whole WHERE whole.run IS NULL AND suspect AND m.x <> 0)
			SELECT MIN(label) FILTER (WHERE adds) FROM judged HAVING 2 * count_if(adds) > COUNT(*)`, label, number, suspect, table)
		if err != nil {
			return err
		} else if len(found) > 0 {
			return fmt.Errorf("the row %q is a total of others in the column %s, and would be counted as data; remove it", cmp.Or(found[0][0], "at the end"), number)
		}
	}
	return nil
}
