package folder

import (
	"bufio"
	"context"
	"database/sql"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// layout is what DuckDB is told of a file, since its own detection fails on a title above the header.
type layout struct {
	path, delimiter string
	width           int
	// topMayBeHeader says that nothing in the layout tells the first row from a header with few names.
	topMayBeHeader bool
}

func loadCSV(ctx context.Context, db *sql.DB, path, table string) error {
	plain, err := os.CreateTemp("", "dosi")
	if err != nil {
		return err
	}
	defer os.Remove(plain.Name())
	defer plain.Close()
	if err := copyText(plain, path); err != nil {
		return err
	}
	found := layoutOf(plain)
	// DuckDB would take the rest of the file for a cell whose quote is not closed, and drop it unsaid.
	for reader := records(plain, rune(found.delimiter[0])); !errors.Is(err, io.EOF); {
		_, err = reader.Read()
		if fault, ok := errors.AsType[*csv.ParseError](err); ok && errors.Is(fault, csv.ErrQuote) {
			return fmt.Errorf("a quote on line %d is not closed at the end of its cell", fault.StartLine)
		} else if !ok && err != nil && !errors.Is(err, io.EOF) {
			return err
		}
	}
	return (&csvFile{ctx, db, found}).load(table)
}

func records(file *os.File, delimiter rune) *csv.Reader {
	reader := csv.NewReader(io.NewSectionReader(file, 0, math.MaxInt64))
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord, reader.TrimLeadingSpace = delimiter, -1, true, delimiter != '\t'
	return reader
}

// copyText writes a file in UTF-8 with one kind of line end, as DuckDB refuses a mixture.
func copyText(to io.Writer, path string) error {
	original, err := os.Open(path)
	if err != nil {
		return err
	}
	defer original.Close()
	in, out := bufio.NewReader(transform.NewReader(original, unicode.BOMOverride(transform.Nop))), bufio.NewWriter(to)
	lineEnds := strings.NewReplacer("\r\n", "\n", "\r", "\n")
	for number := 1; err == nil; number++ {
		var line string
		if line, err = in.ReadString('\n'); !utf8.ValidString(line) {
			return fmt.Errorf("line %d is not UTF-8 text; save the file as CSV UTF-8", number)
		}
		_, _ = lineEnds.WriteString(out, line) // Flush reports a failure.
	}
	if errors.Is(err, io.EOF) {
		return out.Flush()
	}
	return err
}

// layoutOf takes the delimiter that splits the most rows. A comma comes last, as it is also a decimal mark.
func layoutOf(file *os.File) (best layout) {
	most := 0
	for _, delimiter := range "\t;|," {
		reader, split, width := records(file, delimiter), 0, 1
		reader.LazyQuotes = true
		for range firstRows {
			row, _ := reader.Read() // DuckDB reports what is wrong with a row.
			if width = max(width, len(row)); filled(row) > 1 {
				split++
			}
		}
		if split > most || (most == 0 && delimiter == ',') {
			best, most = layout{path: file.Name(), delimiter: string(delimiter), width: width}, split
		}
	}
	reader := records(file, rune(best.delimiter[0]))
	reader.ReuseRecord = false
	first, _ := reader.Read()
	if second, _ := reader.Read(); len(first) > 0 && filled(second) > 0 && !strings.HasPrefix(first[0], "sep=") {
		// A bar or a semicolon may stand unquoted in the cells of a single column.
		line, _ := reader.FieldPos(0)
		best.topMayBeHeader = line == 2 && (len(first) > 1 || strings.ContainsAny(best.delimiter, "|;"))
	}
	return best
}

func (l layout) reader() string {
	columns := make([]string, l.width)
	for i := range columns {
		columns[i] = fmt.Sprintf("c%d: 'VARCHAR'", i)
	}
	return fmt.Sprintf(`read_csv(%s, auto_detect = false, columns = {%s}, delim = %s, quote = '"', escape = '"', new_line = '\n', header = false,
		null_padding = true, parallel = false, hive_partitioning = false, strict_mode = true)`, pattern(l.path), strings.Join(columns, ", "), Literal(l.delimiter))
}
