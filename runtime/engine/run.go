package engine

import (
	"context"
	"math"
	"strings"

	"dosi/ir"
	"dosi/runtime/warehouse"
)

// RowCap bounds a result. The zero value leaves that to the query.
type RowCap struct {
	Default, Max int
}

// ServerCap keeps a result small enough for an agent's context.
var ServerCap = RowCap{Default: 500, Max: 5000}

// CubeCap is the like for cubes and semantic SQL.
var CubeCap = RowCap{Default: 1000, Max: 10_000}

func (c RowCap) limit(asked *int) *int {
	switch {
	case c.Max == 0:
		return asked
	case asked == nil:
		return &c.Default
	}
	return new(min(*asked, c.Max))
}

// Result is all of an answer but its rows. RowCount and Truncated are known only at the end.
type Result struct {
	Dialect string   `json:"-"`
	SQL     string   `json:"-"`
	Columns []string `json:"-"`
	Formats []string `json:"-"`
	// Ordered says that the query sorts its rows.
	Ordered         bool              `json:"-"`
	RowCount        int               `json:"row_count"`
	RowLimitApplied *int              `json:"row_limit_applied"`
	Truncated       bool              `json:"truncated"`
	Warnings        []ir.Warning      `json:"warnings"`
	TimeAxes        map[string]string `json:"time_axes,omitempty"`
}

// Sink takes rows as they are read. Begin is not called until the warehouse has answered, so a
// query that fails writes nothing.
type Sink interface {
	Begin(*Result) error
	Row([]warehouse.Value) error
	End(*Result) error
}

// probe is the limit that fetches one row more, which shows whether there are more.
func probe(limit *int) *int {
	if limit == nil || *limit < 0 || *limit == math.MaxInt {
		return limit
	}
	return new(*limit + 1)
}

// Run compiles a query and sends its rows to the sink.
func (e *Engine) Run(ctx context.Context, query ir.Query, rows RowCap, sink Sink) error {
	t, err := e.target(e.snapshot(), query.Connection)
	if err != nil {
		return err
	}
	if query.Dialect != "" && !strings.EqualFold(query.Dialect, t.dialect.Name) {
		return ir.Errorf(ir.InvalidQuery, "the database speaks %s, not %s", t.dialect.Name, query.Dialect).Retry("leave dialect out, or compile the query instead of running it")
	}
	limit := rows.limit(query.Limit)
	query.Limit = probe(limit)
	compiled, err := e.compileQuery(t, query, false)
	if err != nil {
		return err
	}
	return e.stream(ctx, compiled, limit, sink)
}

func (e *Engine) stream(ctx context.Context, compiled *Compiled, limit *int, sink Sink) error {
	outputs, zone := compiled.plan.Outputs, compiled.plan.Zone.Location()
	result := &Result{Dialect: compiled.Dialect, SQL: compiled.SQL, Formats: compiled.plan.Formats, RowLimitApplied: limit, Warnings: append([]ir.Warning{}, compiled.Warnings...), TimeAxes: compiled.plan.TimeAxes}
	sort, sorted := compiled.plan.Root.(*ir.Sort)
	result.Ordered = sorted && len(sort.Keys) > 0
	if result.Columns = compiled.plan.Labels; result.Columns == nil {
		for _, output := range outputs {
			result.Columns = append(result.Columns, output.Column.Name.Text)
		}
	}
	each := func(row []warehouse.Value) error {
		if result.Truncated = limit != nil && result.RowCount == *limit; result.Truncated {
			return nil
		}
		if len(row) != len(outputs) {
			return ir.Errorf(ir.ExecutionFailed, "the warehouse sent %d columns for %d", len(row), len(outputs))
		}
		if result.RowCount++; result.RowCount == 1 {
			if err := sink.Begin(result); err != nil {
				return err
			}
		}
		for i, output := range outputs {
			row[i] = row[i].As(output.Column.T, zone)
		}
		return sink.Row(row)
	}
	err := e.pools.use(ctx, compiled.target, func(db warehouse.DB) error { return db.Query(ctx, compiled.sql, each) })
	if e.note("", result.RowCount); err != nil {
		return e.mask(err)
	}
	if result.RowCount == 0 {
		if err := sink.Begin(result); err != nil {
			return err
		}
	}
	return sink.End(result)
}

// Table is a sink that keeps the rows.
type Table struct {
	Result
	Rows [][]warehouse.Value
}

// Begin implements Sink.
func (*Table) Begin(*Result) error { return nil }

// Row implements Sink.
func (t *Table) Row(row []warehouse.Value) error {
	t.Rows = append(t.Rows, append([]warehouse.Value(nil), row...))
	return nil
}

// End implements Sink.
func (t *Table) End(result *Result) error {
	t.Result = *result
	return nil
}
