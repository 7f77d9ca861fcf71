// Package warehouse runs SQL on a database and gives its rows in one value model.
package warehouse

import (
	"context"
	"database/sql"
	"errors"

	"dosi/ir"
)

// DB is a pool of read-only sessions.
type DB interface {
	// Query calls each for every row, which is valid only during the call. Ending the context stops
	// the query in the warehouse. An error is each's own, or an *ir.Diagnostic.
	Query(ctx context.Context, sql string, each func(row []Value) error) error
	Close() error
}

// sqlDB adapts a driver of database/sql.
type sqlDB struct {
	*sql.DB
	// kind tells from a column's type name what its values are, where Go's type does not.
	kind func(typeName string) Kind
	// explain gives a driver's error its code.
	explain func(error) *ir.Diagnostic
}

func (db *sqlDB) Query(ctx context.Context, query string, each func([]Value) error) error {
	return db.queryOn(ctx, db.DB, query, each)
}

type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

func (db *sqlDB) queryOn(ctx context.Context, session querier, query string, each func([]Value) error) error {
	rows, err := session.QueryContext(ctx, query)
	if err != nil {
		return failure(ctx, err, db.explain)
	}
	defer rows.Close()
	types, err := rows.ColumnTypes()
	if err != nil {
		return failure(ctx, err, db.explain)
	}
	row, cells := make([]Value, len(types)), make([]any, len(types))
	for i, t := range types {
		kind := db.kind(t.DatabaseTypeName())
		if cells[i] = (&cell{&row[i], kind}); kind == unreadable {
			return ir.Errorf(ir.ExecutionFailed, "column %d is a NULL of no type, which this warehouse cannot send", i+1).Retry("give it a type with CAST")
		}
	}
	for rows.Next() {
		if err := rows.Scan(cells...); err != nil {
			return failure(ctx, err, db.explain)
		}
		if err := each(row); err != nil {
			return err
		}
	}
	if err := rows.Err(); err != nil {
		return failure(ctx, err, db.explain)
	}
	return nil
}

// cell scans a driver's value without the copy and the reflection of database/sql.
type cell struct {
	value *Value
	kind  Kind
}

func (c *cell) Scan(raw any) (err error) {
	*c.value, err = Convert(raw, c.kind)
	return err
}

// failure blames the context where it ended, since drivers report that in many ways.
func failure(ctx context.Context, err error, explain func(error) *ir.Diagnostic) *ir.Diagnostic {
	switch {
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return ir.Errorf(ir.Timeout, "the query ran past its time and was stopped").Retry("narrow the time range, or group by fewer keys")
	case ctx.Err() != nil:
		return ir.Errorf(ir.Cancelled, "the query was cancelled")
	}
	return explain(err)
}
