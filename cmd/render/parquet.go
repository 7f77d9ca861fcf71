package render

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/duckdb/duckdb-go/v2"

	"dosi/runtime/engine"
	"dosi/runtime/folder"
	"dosi/runtime/warehouse"
)

// Parquet is a sink that has DuckDB write the file. Rows wait there as text, since a decimal column's
// size is known only at the end.
type Parquet struct {
	Out      io.Writer
	scratch  string
	db       *sql.DB
	session  driver.Conn
	appender *duckdb.Appender
	columns  []parquetColumn
	cells    []driver.Value
}

type parquetColumn struct {
	kind         warehouse.Kind
	whole, scale int
}

// Begin implements engine.Sink.
func (p *Parquet) Begin(result *engine.Result) (err error) {
	p.columns, p.cells = make([]parquetColumn, len(result.Columns)), make([]driver.Value, len(result.Columns))
	if p.scratch, err = os.MkdirTemp("", "dosi"); err != nil {
		return err
	}
	connector, err := duckdb.NewConnector(filepath.Join(p.scratch, "rows.duckdb")+"?autoinstall_known_extensions=false", nil)
	if err != nil {
		return err
	}
	p.db = sql.OpenDB(connector)
	columns := make([]string, len(p.columns))
	for i := range columns {
		columns[i] = fmt.Sprintf("c%d VARCHAR", i)
	}
	if _, err = p.db.ExecContext(context.Background(), "CREATE TABLE result ("+strings.Join(columns, ", ")+")"); err != nil {
		return err
	}
	if p.session, err = connector.Connect(context.Background()); err == nil {
		p.appender, err = duckdb.NewAppenderFromConn(p.session, "", "result")
	}
	return err
}

// Row implements engine.Sink.
func (p *Parquet) Row(row []warehouse.Value) error {
	for i, value := range row {
		if p.cells[i] = nil; value.Kind == warehouse.Null {
			continue
		}
		text, column := value.String(), &p.columns[i]
		// The kinds are in an order in which a later one holds an earlier one's values.
		p.cells[i], column.kind = text, max(column.kind, value.Kind)
		if value.Numeric() {
			whole, fraction, _ := strings.Cut(strings.TrimPrefix(text, "-"), ".")
			column.whole, column.scale = max(column.whole, len(whole)), max(column.scale, len(fraction))
		}
	}
	return p.appender.AppendRow(p.cells...)
}

// sqlType is text for a decimal that is too long for any other, which keeps its digits.
func (c parquetColumn) sqlType() string {
	const mostDigits = 38
	if c.kind == warehouse.Decimal && c.whole+c.scale <= mostDigits {
		return fmt.Sprintf("DECIMAL(%d, %d)", mostDigits, c.scale)
	}
	return cmp.Or(map[warehouse.Kind]string{warehouse.Bool: "BOOLEAN", warehouse.Int: "BIGINT", warehouse.Float: "DOUBLE", warehouse.Date: "DATE",
		warehouse.TimeOfDay: "TIME", warehouse.Timestamp: "TIMESTAMP", warehouse.Instant: "TIMESTAMPTZ"}[c.kind], "VARCHAR")
}

// End implements engine.Sink.
func (p *Parquet) End(result *engine.Result) error {
	if err := p.appender.Flush(); err != nil {
		return err
	}
	columns := make([]string, len(p.columns))
	for i, column := range p.columns {
		columns[i] = fmt.Sprintf("CAST(c%d AS %s) AS %s", i, column.sqlType(), folder.Identifier(result.Columns[i]))
	}
	path := filepath.Join(p.scratch, "rows.parquet")
	if _, err := p.db.ExecContext(context.Background(), "COPY (SELECT "+strings.Join(columns, ", ")+" FROM result) TO "+folder.Literal(path)); err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	_, err = io.Copy(p.Out, file)
	return errors.Join(err, file.Close())
}

// Close removes what is left of the work, whether or not it was finished.
func (p *Parquet) Close() {
	if p.appender != nil {
		_ = errors.Join(p.appender.Close(), p.session.Close())
	}
	if p.db != nil {
		_ = p.db.Close()
	}
	_ = os.RemoveAll(p.scratch)
}
