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
	"sync"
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
	header, title, err := f.takeHeader()
	if err == nil {
		err = f.refuseFooter()
	}
	var columns []string
	allText := true
	for i := 0; err == nil && i < len(header); i++ {
		var value string
		stored := fmt.Sprint("c", i)
		if value, err = f.column(stored, header, i); value != "" {
			columns, allText = append(columns, value+" AS "+Identifier(cmp.Or(header[i], "column1"))), allText && value == stored
		}
	}
	if err != nil {
		return err
	}
	if title != "" && allText && f.topMayBeHeader {
		return fmt.Errorf("%q could be a title, or the header of fewer columns; name every column, or leave an empty row below a title", title)
	}
	if _, err := f.db.ExecContext(f.ctx, fmt.Sprintf("CREATE TABLE %s AS SELECT %s FROM %s ORDER BY rowid; DROP TABLE %[3]s", table, strings.Join(columns, ", "), cells)); err != nil {
		return err
	}
	return f.refuseTotals(table)
}

// takeHeader removes any title and the header, which is the first row that is more than half full,
// and leaves the data. The title is returned if it is a single row.
func (f *csvFile) takeHeader() (header []string, title string, err error) {
	top, err := f.rows("SELECT *, rowid FROM %s ORDER BY rowid LIMIT %d", cells, firstRows)
	if err != nil || len(top) == 0 {
		return nil, "", cmp.Or(err, errors.New("the file is empty"))
	}
	last, width := len(top[0])-1, 0
	for _, row := range top {
		width = max(width, filled(row[:last]))
	}
	// A first column, as of row numbers, may have no name.
	at := slices.IndexFunc(top, func(row []string) bool {
		return 2*filled(row[:last]) > width || (row[0] == "" && filled(row[:last]) == width-1)
	})
	if header = top[at][:last]; at == 1 {
		title = cmp.Or(top[0]...)
	}
	wide := slices.DeleteFunc(slices.Clone(top[at+1:]), func(row []string) bool { return filled(row[:last]) == 1 })
	if rest := len(top[at+1:]); at > 0 && 2*len(wide) <= rest && (at > 1 || rest > 0) {
		return nil, "", fmt.Errorf("the row %q has more cells than the others; quote a cell that holds a %q", strings.Join(header, f.delimiter), f.delimiter)
	}
	for i, name := range header {
		// Periods and ranges can name the columns of a wide table, and then differ from the values below them.
		differs := slices.ContainsFunc(top[at+1:], func(row []string) bool { return row[i] != "" && !isSpan(row[i]) })
		if !looksTyped().MatchString(name) || (isSpan(name) && differs && !looksTyped().MatchString(header[0])) {
			continue
		}
		advice := "put a header above the data, or a letter in each name"
		if at > 0 {
			advice = fmt.Sprintf("if %q is the header, it has fewer cells than that row", strings.Trim(strings.Join(top[at-1][:last], f.delimiter), f.delimiter))
		}
		return nil, "", fmt.Errorf("the row %q should name the columns, and holds values; %s", strings.Join(header, f.delimiter), advice)
	}
	if last > 1 {
		if again, _ := f.ask("SELECT COUNT(*) > 1 FROM %s WHERE c0 = %s AND c1 = %s", cells, Literal(header[0]), Literal(header[1])); again == "true" {
			return nil, "", errors.New("the header stands again among the data; remove it there")
		}
	}
	_, err = f.db.ExecContext(f.ctx, fmt.Sprintf("DELETE FROM %s WHERE rowid <= %s", cells, top[at][last]))
	return header, title, err
}

var spanForm = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(19|20)\d\d($|[/-])|[/-](19|20)\d\d$|^\d+-\d+$`) })

func isSpan(cell string) bool { return spanForm().MatchString(cell) }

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
