package sqlgen

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"dosi/ir"
)

// statement is one SELECT, or a UNION ALL of several. Its expressions hold references, not columns.
type statement struct {
	items         []item
	from          []*source
	where, having []ir.Expr
	groupBy       []ir.Expr
	order         []ir.SortKey
	limit, offset int
	fenced        bool
	branches      []*statement

	// defs gives the columns that the statement computes. Once grouped, it has no others.
	defs    []ir.Def
	grouped bool
	// closed says that filtering or joining would change what the statement computes.
	closed bool
}

// item is a column that something outside the statement reads.
type item struct {
	column *ir.Column
	expr   ir.Expr
	name   string
}

// source is an entry of FROM: a table, a subquery, a shared query or a series.
type source struct {
	alias  string
	scan   *ir.Scan
	query  *statement
	shared *commonTable
	// seriesLast is set for a series.
	seriesLast ir.Expr
	kind       ir.JoinKind
	on         ir.Expr
}

type commonTable struct {
	view  *ir.View
	name  string
	query *statement
}

// reference is a column of a source.
type reference struct {
	source *source
	name   ir.Name
	// physical names follow the warehouse's case folding when they must be quoted.
	physical bool
	t        ir.Type
}

func (r *reference) Type() ir.Type { return r.t }

// nested is a subquery inside an expression.
type nested struct {
	query *statement
	t     ir.Type
}

func (n *nested) Type() ir.Type { return n.t }

// outputName is an item of the statement, as its ORDER BY names it.
type outputName struct {
	item
}

func (o outputName) Type() ir.Type { return o.expr.Type() }

func newStatement(from ...*source) *statement { return &statement{from: from, limit: -1} }

// find returns a column's value in the statement, or nil. A subquery gains an item only when it is
// asked for one, so no query carries columns that nothing reads.
func (f *folder) find(s *statement, column *ir.Column) ir.Expr {
	for i := range s.defs {
		if s.defs[i].Column == column {
			return s.defs[i].Expr
		}
	}
	if s.grouped {
		return nil
	}
	for _, src := range slices.Backward(s.from) {
		if src.scan != nil && slices.Contains(src.scan.Columns, column) {
			return &reference{src, column.Name, true, column.T}
		}
		if src.query == nil {
			continue
		}
		if name, ok := f.export(src.query, column); ok {
			return &reference{src, ir.Name{Text: name}, false, column.T}
		}
	}
	return nil
}

func (f *folder) export(s *statement, column *ir.Column) (string, bool) {
	for i := range s.items {
		if s.items[i].column == column {
			return s.items[i].name, true
		}
	}
	e := f.find(s, column)
	if e == nil {
		return "", false
	}
	return f.addItem(s, column, e), true
}

func (f *folder) addItem(s *statement, column *ir.Column, e ir.Expr) string {
	name := f.unique(column.Name.Text, func(name string) bool {
		for i := range s.items {
			if len(s.items[i].name) == len(name) && strings.EqualFold(s.items[i].name, name) {
				return true
			}
		}
		return false
	})
	s.items = append(s.items, item{column, e, name})
	return name
}

// unique makes an alias that fits and is not taken. Some warehouses cut long ones silently.
func (d *Dialect) unique(wish string, taken func(string) bool) string {
	if d.PlainAliases {
		wish = strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) || unicode.IsDigit(r) {
				return r
			}
			return '_'
		}, wish)
	}
	for n, suffix := 2, ""; ; n, suffix = n+1, "_"+strconv.Itoa(n) {
		end := min(len(wish), d.MaxNameBytes-len(suffix))
		for end < len(wish) && !utf8.RuneStart(wish[end]) {
			end--
		}
		if name := wish[:end] + suffix; !taken(name) {
			return name
		}
	}
}

// resolve replaces the plan's columns in an expression with their values in the statement.
func (f *folder) resolve(s *statement, e ir.Expr) ir.Expr {
	switch e := e.(type) {
	case *ir.Column:
		value := f.find(s, e)
		for i := len(f.around) - 1; value == nil && i >= 0; i-- {
			if value = f.find(f.around[i], e); f.NoCorrelation {
				f.unsupported("a subquery that reads the rows around it")
			}
		}
		if value == nil {
			ir.Refuse(ir.Errorf(ir.Internal, "the plan reads the column %s where it has none", e.Name.Text))
		}
		return value
	case *ir.Subquery:
		return f.nest(s, e)
	}
	return ir.Map(e, func(operand ir.Expr) ir.Expr { return f.resolve(s, operand) })
}

// nest folds a subquery, which may read the columns of the statement around it.
func (f *folder) nest(around *statement, sub *ir.Subquery) ir.Expr {
	f.around = append(f.around, around)
	query := f.fold(sub.Input)
	if sub.Value != nil {
		query.items = []item{{expr: f.resolve(query, sub.Value)}}
	}
	f.around = f.around[:len(f.around)-1]
	return &nested{query, sub.Type()}
}
