package ir

import (
	"cmp"
	"fmt"
	"strings"
	"time"
)

// Format writes an expression for people, in the model's own language. It is not SQL for any
// warehouse.
func Format(e Expr) string {
	switch e := e.(type) {
	case *Literal:
		return formatLiteral(e)
	case *Call:
		return formatCall(e)
	case *Cast:
		return formatCast(e)
	case *Physical:
		return Spell(e.Name.Text)
	case *Raw:
		return e.SQL
	case *FieldRef:
		if len(e.Path) == 0 {
			return e.Field.FullName()
		}
		return e.Path.String() + "." + Spell(e.Field.Name)
	case MetricTime:
		return "metric_time"
	case *MetricRef:
		return Spell(e.Metric.Name)
	case *ParamRef:
		return ":" + e.Param.Name
	case *Aggregate:
		return formatAggregate(e)
	case *Window:
		return formatWindow(e)
	case *QueryKeys:
		if e.Time {
			return "the time keys"
		} else if len(e.Except) > 0 {
			return fmt.Sprint("the other keys but ", e.Except)
		}
		return "the other keys"
	case *Block:
		return formatBlock(e)
	case fmt.Stringer:
		return e.String()
	}
	return "..."
}

// String writes the key as a query does.
func (k Key) String() string {
	name := "metric_time"
	if k.Field != nil {
		name = Format(k.Field)
	}
	if k.Grain != NoUnit {
		name += ":" + k.Grain.String()
	}
	return name
}

// Timestamp is the layout of a timestamp in SQL.
const Timestamp = "2006-01-02 15:04:05.999999"

func formatLiteral(e *Literal) string {
	switch {
	case e.Null:
		return "NULL"
	case e.T == Date:
		return "'" + e.At.Format(time.DateOnly) + "'"
	case e.T == DateTime:
		return "'" + e.At.Format(Timestamp) + "'"
	case e.T == DateTimeTz:
		return "'" + e.At.Format(time.RFC3339Nano) + "'"
	case e.T == String || e.T == Time:
		return "'" + strings.ReplaceAll(e.Text, "'", "''") + "'"
	}
	return e.Text
}

func formatList(list []Expr, separator string) string {
	parts := make([]string, len(list))
	for i, e := range list {
		parts[i] = Format(e)
		if call, ok := e.(*Call); ok && separator != ", " && isInfix(call) {
			parts[i] = "(" + parts[i] + ")"
		}
	}
	return strings.Join(parts, separator)
}

func isInfix(e *Call) bool {
	f := e.Op.Function()
	return f != nil && f.Kind == Operator && e.Op != Case && e.Op != ToLocal && e.Op != FromLocal
}

func formatCall(e *Call) string {
	switch {
	case e.Op == In:
		return fmt.Sprintf("%s IN (%s)", formatList(e.Args[:1], ""), formatList(e.Args[1:], ", "))
	case e.Op == Between:
		return formatList(e.Args[:1], "") + " BETWEEN " + formatList(e.Args[1:], " AND ")
	case e.Op == Not:
		return "NOT " + formatList(e.Args, "")
	case e.Op == Negate:
		return "-" + formatList(e.Args, "")
	case e.Op == Case:
		var text strings.Builder
		for i := 0; i+1 < len(e.Args); i += 2 {
			fmt.Fprintf(&text, " WHEN %s THEN %s", Format(e.Args[i]), Format(e.Args[i+1]))
		}
		if len(e.Args)%2 == 1 {
			text.WriteString(" ELSE " + Format(e.Args[len(e.Args)-1]))
		}
		return "CASE" + text.String() + " END"
	case isInfix(e) && len(e.Args) == 1:
		return formatList(e.Args, "") + " " + string(e.Op)
	case isInfix(e):
		return formatList(e.Args, " "+string(e.Op)+" ")
	case e.Unit != NoUnit:
		return fmt.Sprintf("%s('%s', %s)", e.Op, e.Unit, formatList(e.Args, ", "))
	}
	return fmt.Sprintf("%s(%s)", e.Op, formatList(e.Args, ", "))
}

func formatAggregate(e *Aggregate) string {
	args := formatList(e.Args, ", ")
	if e.Distinct {
		args = "DISTINCT " + args
	}
	if args == "" && e.Home != nil {
		args = Spell(e.Home.Name) + ".*"
	}
	if e.Where != nil {
		return fmt.Sprintf("%s(%s) FILTER (WHERE %s)", e.Op, args, Format(e.Where))
	}
	return fmt.Sprintf("%s(%s)", e.Op, args)
}

func formatCast(e *Cast) string {
	name, to := "CAST", cmp.Or(e.Native, e.To.String())
	if e.Try {
		name = "TRY_CAST"
	}
	if e.Precision > 0 {
		to += fmt.Sprintf("(%d, %d)", e.Precision, e.Scale)
	}
	return fmt.Sprintf("%s(%s AS %s)", name, Format(e.Arg), to)
}

func formatWindow(e *Window) string {
	var parts, order []string
	if len(e.Partition) > 0 {
		parts = append(parts, "PARTITION BY "+formatList(e.Partition, ", "))
	}
	for _, key := range e.Order {
		order = append(order, Format(key.Expr)+map[bool]string{true: " DESC"}[key.Desc]+map[bool]string{true: " NULLS FIRST"}[key.NullsFirst])
	}
	if len(order) > 0 {
		parts = append(parts, "ORDER BY "+strings.Join(order, ", "))
	}
	if frame := e.Frame; frame != nil {
		parts = append(parts, fmt.Sprintf("%s BETWEEN %s AND %s", map[bool]string{true: "ROWS", false: "RANGE"}[frame.Rows], formatBound(frame.Start), formatBound(frame.End)))
	}
	return fmt.Sprintf("%s(%s) OVER (%s)", e.Op, formatList(e.Args, ", "), strings.Join(parts, " "))
}

func formatBound(b FrameBound) string {
	distance, side := fmt.Sprint(max(b.Offset, -b.Offset)), map[bool]string{true: " PRECEDING", false: " FOLLOWING"}[b.Offset < 0]
	switch {
	case b.Offset == 0:
		return "CURRENT ROW"
	case b.Unbounded:
		distance = "UNBOUNDED"
	case b.Unit != NoUnit:
		distance = "INTERVAL " + distance + " " + b.Unit.String()
	}
	return distance + side
}

func formatBlock(e *Block) string {
	if e.Kind == FilterBlock {
		return fmt.Sprintf("%s FILTER (WHERE %s)", formatList([]Expr{e.Input}, ""), Format(e.Where))
	}
	args := []string{Format(e.Input)}
	if e.Count != nil {
		args = append(args, Format(e.Count))
	}
	if e.Unit != NoUnit {
		args = append(args, "'"+e.Unit.String()+"'")
	}
	for _, key := range e.Keys {
		name := Key{Field: key.Field}.String()
		if key.Grain != NoUnit {
			name = fmt.Sprintf("DATE_TRUNC('%s', %s)", key.Grain, name)
		}
		args = append(args, name)
	}
	return fmt.Sprintf("%s(%s)", e.Kind, strings.Join(args, ", "))
}
