package folder

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// csvFile is a file that is being loaded. DuckDB splits it into cells of text, in a table named
// cells. Its own guesses at headers and types are not used, as they can drop rows and misread dates.
type csvFile struct {
	ctx context.Context
	db  *sql.DB
	layout
}

const (
	cells = `"cells of a file"`
	// firstRows is how far down a header is looked for.
	firstRows = 50
)

// rows gives a query's cells as text, with NULL empty.
func (f *csvFile) rows(format string, args ...any) (all [][]string, err error) {
	rows, err := f.db.QueryContext(f.ctx, fmt.Sprintf(format, args...))
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	names, err := rows.Columns()
	for err == nil && rows.Next() {
		values, targets, row := make([]sql.NullString, len(names)), make([]any, len(names)), make([]string, len(names))
		for i := range values {
			targets[i] = &values[i]
		}
		err = rows.Scan(targets...)
		for i, value := range values {
			row[i] = strings.TrimSpace(value.String)
		}
		all = append(all, row)
	}
	return all, cmp.Or(err, rows.Err())
}

func filled(row []string) int {
	return len(slices.DeleteFunc(slices.Clone(row), func(cell string) bool { return cell == "" }))
}

func (f *csvFile) load(table string) error {
	if _, err := f.db.ExecContext(f.ctx, fmt.Sprintf(`CREATE OR REPLACE TABLE %s AS FROM (SELECT NULLIF(TRIM(COLUMNS(*), %s), '') FROM %s) WHERE length(concat(*COLUMNS(*))) > 0`,
		cells, Literal(" \t\u00a0"), f.reader())); err != nil {
		return err
	}
	header, err := f.takeHeader()
	if err != nil {
		return err
	}
	var columns []string
	for i := 0; err == nil && i < len(header); i++ {
		var value string
		if value, err = f.column(fmt.Sprint("c", i), header, i); value != "" {
			columns = append(columns, value+" AS "+Identifier(cmp.Or(header[i], "column1")))
		}
	}
	if err == nil {
		_, err = f.db.ExecContext(f.ctx, fmt.Sprintf("CREATE TABLE %s AS SELECT %s FROM %s ORDER BY rowid; DROP TABLE %[3]s", table, strings.Join(columns, ", "), cells))
	}
	return err
}

// takeHeader removes any title and the header, which is the first row that is more
// than half full, and leaves the data.
func (f *csvFile) takeHeader() ([]string, error) {
	top, err := f.rows("SELECT *, rowid FROM %s ORDER BY rowid LIMIT %d", cells, firstRows)
	if err != nil || len(top) == 0 {
		return nil, cmp.Or(err, errors.New("the file is empty"))
	}
	last, width := len(top[0])-1, 0
	for _, row := range top {
		width = max(width, filled(row[:last]))
	}
	at := slices.IndexFunc(top, func(row []string) bool { return 2*filled(row[:last]) > width })
	header := top[at][:last]
	if !slices.ContainsFunc(header, func(name string) bool { return name == "" || !looksTyped().MatchString(name) }) || (at > 0 && slices.ContainsFunc(header, looksTyped().MatchString)) {
		return nil, fmt.Errorf("the row %q should name the columns, and holds values; put a header above the data", strings.Join(header, f.delimiter))
	}
	if _, err := f.db.ExecContext(f.ctx, fmt.Sprintf("DELETE FROM %s WHERE rowid <= %s", cells, top[at][last])); err != nil {
		return nil, err
	}
	bottom, err := f.rows("FROM %s ORDER BY rowid DESC LIMIT 2", cells)
	if len(bottom) < 2 {
		return header, err
	}
	label := cmp.Or(bottom[0]...)
	if regexp.MustCompile(`(?i)^((grand |sub)?totals?|sum|合计|总计):?$`).MatchString(label) || (filled(bottom[0]) == 1 && filled(bottom[1]) > 2 && !looksTyped().MatchString(label)) {
		return nil, fmt.Errorf("the last row, %q, looks like a total or a note and would be counted as data; remove it", label)
	}
	return header, nil
}

// column is SQL for a column's typed values, or is empty if the column has neither a name nor a value.
func (f *csvFile) column(stored string, header []string, i int) (string, error) {
	name := header[i]
	if slices.ContainsFunc(header[:i], func(other string) bool { return name != "" && strings.EqualFold(other, name) }) {
		return "", fmt.Errorf("two columns are named %q; rename one", name)
	}
	if name == "" {
		// Only a first column, as of row numbers, may go without.
		stray, err := f.rows("SELECT %s FROM %s WHERE %[1]s IS NOT NULL LIMIT 1", stored, cells)
		if err != nil || len(stray) == 0 {
			return "", err
		} else if i > 0 {
			return "", fmt.Errorf("the value %q is in column %d, which has no name; name it, or quote the cell that holds a %q", stray[0][0], i+1, f.delimiter)
		}
	}
	value, err := f.typed(stored, name)
	if err != nil {
		return "", fmt.Errorf("in the column %q, %w", name, err)
	}
	return value, nil
}
