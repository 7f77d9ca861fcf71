package random

import (
	"fmt"
	"strings"
)

// Expr is an expression over rows or over groups. It prints as the text that Dosi reads.
type Expr interface{ fmt.Stringer }

// Literal is a constant.
type Literal struct{ Value Value }

// Ref names a field, by its dataset or by the relationships in Via. With no Field it is metric_time.
type Ref struct {
	Via   []*Relationship
	Field *Field
}

// Key is a field to group by. Grain is empty for its plain values.
type Key struct {
	Ref
	Grain string
}

// Call is an operator or a scalar function.
type Call struct {
	Name string
	Args []Expr
}

// Aggregate reduces the rows of Home. With no Arg it is COUNT(*).
type Aggregate struct {
	Func string
	Arg  Expr
	Home *Dataset
}

// Filter is Input FILTER (WHERE Where).
type Filter struct{ Input, Where Expr }

// TimeBlock is PRIOR, CUMULATIVE or ROLLING.
type TimeBlock struct {
	Func  string
	Input Expr
	N     int
	Unit  string
}

// KeyBlock is EXCLUDE, FIXED, CLOSING or OPENING.
type KeyBlock struct {
	Func   string
	Input  Expr
	Fields []Ref
}

// Include is Func(INCLUDE(Input, Keys...)).
type Include struct {
	Func  string
	Input Expr
	Keys  []Key
}

// Window is a window over the result's rows. Ranking functions have no Arg.
type Window struct {
	Func       string
	Arg, Order Expr
	Descending bool
	Partition  []Ref
}

// CountDistinct is the Func of COUNT(DISTINCT ...).
const CountDistinct = "COUNT DISTINCT"

func call(name string, args ...Expr) *Call { return &Call{Name: name, Args: args} }

func (l Literal) String() string { return literal(l.Value) }

func (m *Metric) String() string { return m.Name }

func (r Ref) String() string {
	switch {
	case r.Field == nil:
		return "metric_time"
	case len(r.Via) == 0:
		return r.Field.Dataset.Name + "." + r.Field.Name
	}
	var text string
	for _, relationship := range r.Via {
		text += relationship.Name + "."
	}
	return text + r.Field.Name
}

// IsTime reports whether the reference is to a date.
func (r Ref) IsTime() bool { return r.Field == nil || r.Field.Type == Day }

func (k Key) String() string {
	if k.Grain == "" {
		return k.Ref.String()
	}
	return fmt.Sprintf("DATE_TRUNC('%s', %s)", k.Grain, k.Ref)
}

func (c *Call) String() string {
	switch c.Name {
	case "COALESCE", "YEAR":
		return c.Name + "(" + list(c.Args, ", ") + ")"
	case "NOT":
		return fmt.Sprintf("(NOT %s)", c.Args[0])
	case "IS NULL", "IS NOT NULL":
		return fmt.Sprintf("(%s %s)", c.Args[0], c.Name)
	case "IN":
		return fmt.Sprintf("(%s IN (%s))", c.Args[0], list(c.Args[1:], ", "))
	case "BETWEEN":
		return fmt.Sprintf("(%s BETWEEN %s AND %s)", c.Args[0], c.Args[1], c.Args[2])
	case "CASE":
		return fmt.Sprintf("CASE WHEN %s THEN %s ELSE %s END", c.Args[0], c.Args[1], c.Args[2])
	}
	return "(" + list(c.Args, " "+c.Name+" ") + ")"
}

func (a *Aggregate) String() string {
	if a.Arg == nil {
		return "COUNT(" + a.Home.Name + ".*)"
	}
	return aggregateText(a.Func, a.Arg.String())
}

func aggregateText(function, arg string) string {
	if function == CountDistinct {
		return "COUNT(DISTINCT " + arg + ")"
	}
	return function + "(" + arg + ")"
}

func (f *Filter) String() string {
	switch f.Input.(type) {
	case *Filter, *Window:
		return fmt.Sprintf("(%s) FILTER (WHERE %s)", f.Input, f.Where)
	}
	return fmt.Sprintf("%s FILTER (WHERE %s)", f.Input, f.Where)
}

func (b *TimeBlock) String() string {
	text := b.Func + "(" + b.Input.String()
	if b.Func != "CUMULATIVE" {
		text += fmt.Sprintf(", %d", b.N)
	}
	if b.Unit != "" {
		text += ", '" + b.Unit + "'"
	}
	return text + ")"
}

func (b *KeyBlock) String() string {
	if len(b.Fields) == 0 {
		return fmt.Sprintf("%s(%s)", b.Func, b.Input)
	}
	return fmt.Sprintf("%s(%s, %s)", b.Func, b.Input, list(b.Fields, ", "))
}

func (i *Include) String() string {
	return aggregateText(i.Func, fmt.Sprintf("INCLUDE(%s, %s)", i.Input, list(i.Keys, ", ")))
}

func (w *Window) String() string {
	var arg string
	var over []string
	if w.Arg != nil {
		arg = w.Arg.String()
	}
	if len(w.Partition) > 0 {
		over = append(over, "PARTITION BY "+list(w.Partition, ", "))
	}
	if w.Order != nil {
		over = append(over, "ORDER BY "+w.Order.String())
	}
	if w.Order != nil && w.Descending {
		over = append(over, "DESC")
	}
	return fmt.Sprintf("%s(%s) OVER (%s)", w.Func, arg, strings.Join(over, " "))
}

func list[T fmt.Stringer](items []T, separator string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.String()
	}
	return strings.Join(texts, separator)
}

// Inputs lists what an expression over groups is computed from.
func Inputs(e Expr) []Expr {
	switch e := e.(type) {
	case *Metric:
		return []Expr{e.Expr}
	case *Call:
		return e.Args
	case *Filter:
		return []Expr{e.Input}
	case *TimeBlock:
		return []Expr{e.Input}
	case *KeyBlock:
		return []Expr{e.Input}
	case *Include:
		return []Expr{e.Input}
	case *Window:
		return those([]Expr{e.Arg, e.Order}, func(e Expr) bool { return e != nil })
	}
	return nil
}

// Find lists the nodes of one type in an expression over groups.
func Find[T Expr](e Expr) []T {
	var found []T
	if node, ok := e.(T); ok {
		found = append(found, node)
	}
	for _, input := range Inputs(e) {
		found = append(found, Find[T](input)...)
	}
	return found
}
