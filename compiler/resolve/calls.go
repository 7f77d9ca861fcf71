package resolve

import (
	"fmt"
	"slices"
	"strings"

	"dosi/compiler/syntax"
	"dosi/ir"
)

// Function looks a name up in the catalogue, by any of its usual spellings.
func Function(name string) *ir.Function {
	name = strings.ToUpper(name)
	switch name {
	case "CEILING":
		name = "CEIL"
	case "POW":
		name = "POWER"
	case "TRUNCATE":
		name = "TRUNC"
	case "SUBSTR":
		name = "SUBSTRING"
	case "EXTRACT":
		name = "DATE_PART"
	case "NOW":
		name = "CURRENT_TIMESTAMP"
	case "STARTS_WITH", "ENDS_WITH":
		name = strings.ReplaceAll(name, "_", "")
	case "COUNTIF":
		name = "COUNT_IF"
	case "VARIANCE", "VARIANCE_SAMP":
		name = "VAR_SAMP"
	case "VARIANCE_POP":
		name = "VAR_POP"
	case "STDDEV":
		name = "STDDEV_SAMP"
	}
	if f := ir.Op(name).Function(); f != nil && f.Kind != ir.Operator {
		return f
	}
	return nil
}

func (r *resolver) call(n *syntax.Call) ir.Expr {
	f := Function(n.Name)
	switch {
	case n.Over != nil:
		return r.window(n, f)
	case f != nil && f.Kind == ir.WindowFunction:
		return r.misuse(n, "write "+n.Name+"(...) OVER (ORDER BY ...)", "%s needs OVER", n.Name)
	case f != nil && f.Kind == ir.AggregateFunction && r.level == ofSelect:
		return r.aggregateCall(n, f)
	case f != nil && f.Kind == ir.AggregateFunction:
		return r.filter(r.aggregateCall(n, f), n.Filter)
	case n.Distinct || n.Within != nil:
		return r.misuse(n, "docs/expressions.md lists the aggregates", "%s is not an aggregate that Dosi knows", n.Name)
	}
	var e ir.Expr
	switch name := strings.ToUpper(n.Name); {
	case name == "MEASURE" || name == "AGG":
		e = r.measure(n)
	case isBlock(ir.BlockKind(name)):
		e = r.block(n, ir.BlockKind(name))
	case f == nil || (r.Native && len(n.Args) > 0 && name != "EXTRACT" && name != "POSITION" && name != "NULLIF" && name != "COALESCE"):
		e = r.passThrough(n)
	default:
		e = r.scalar(n, f)
	}
	return r.filter(e, n.Filter)
}

func (r *resolver) scalar(n *syntax.Call, f *ir.Function) ir.Expr {
	nodes, unit := n.Args, ir.NoUnit
	if f.TakesUnit && len(nodes) > 0 {
		unit, nodes = UnitOf(nodes[0]), nodes[1:]
		if unit == ir.NoUnit || (unit > ir.Year && (f.Name != ir.DatePart || unit < ir.DayOfWeek)) {
			return r.misuse(n.Args[0], "write "+f.Signature()+" with second, minute, hour, day, week, month, quarter or year", "%s needs a unit first", n.Name)
		}
	}
	before := r.Size
	args := r.exprs(nodes)
	// DATEDIFF reads its arguments twice.
	if f.Name == ir.DateDiff && !r.grow(n, r.Size-before) {
		return ir.Null
	}
	return r.apply(n, f, unit, nodes, args)
}

// UnitOf reads a unit written as a word or as text.
func UnitOf(node syntax.Node) ir.Unit {
	text := ""
	switch n := node.(type) {
	case *syntax.Name:
		text, _ = n.Word()
	case *syntax.Literal:
		text = n.Text
	}
	unit, _ := ir.ParseUnit(text)
	return unit
}

// passThrough keeps a call as written, for the warehouse to make sense of.
func (r *resolver) passThrough(n *syntax.Call) ir.Expr {
	var known []string
	if !r.Native && r.maySuggest() {
		for _, f := range ir.Functions() {
			if f.Kind != ir.Operator {
				known = append(known, string(f.Name))
			}
		}
	}
	hint := "docs/expressions.md lists the functions"
	if near := ir.Nearest(n.Name, known); near != "" {
		hint = "did you mean " + near + "?"
	}
	if r.Members == nil || slices.ContainsFunc(strings.Split(n.Name, "."), func(part string) bool { return !ir.IsPlainName(part) }) {
		return r.misuse(n, hint, "unknown function %s", n.Name)
	}
	if !r.Native {
		r.warn(n, ir.Errorf(ir.FunctionNotPortable, "%s is not in the catalogue, and is passed to the warehouse as written", n.Name).Retry("%s", hint))
	}
	upper := strings.ToUpper(n.Name)
	ofDates := strings.Contains(upper, "DATE") || strings.Contains(upper, "TIME")
	call := &ir.Call{Op: ir.Op(n.Name), Args: make([]ir.Expr, len(n.Args)), Native: true}
	for i, arg := range n.Args {
		interval, isInterval := arg.(*syntax.Interval)
		word, isName := arg.(*syntax.Name)
		switch {
		case isName && ofDates && len(n.Args) > 1 && UnitOf(word) != ir.NoUnit:
			call.Args[i] = &ir.Raw{SQL: word.String(), Keyword: true}
		case isInterval:
			if count, unit, ok := interval.Split(); ok {
				call.Args[i] = &ir.Raw{SQL: fmt.Sprintf("INTERVAL %d %s", count, strings.ToUpper(unit.String())), Keyword: true}
				break
			}
			fallthrough
		default:
			call.Args[i] = r.expr(arg)
		}
	}
	return call
}

func (r *resolver) measure(n *syntax.Call) ir.Expr {
	var name *syntax.Name
	if len(n.Args) == 1 {
		name, _ = n.Args[0].(*syntax.Name)
	}
	switch {
	case name == nil || name.Star:
		return r.misuse(n, "write "+n.Name+"(metric)", "%s takes the name of a metric", n.Name)
	case r.level == ofField || r.level == ofRow:
		return r.metricAmongRows(n, name.String())
	}
	if metric := r.findMetric(name); metric != nil {
		return r.useMetric(name, metric)
	}
	return r.unknownMetric(name)
}

func (r *resolver) window(n *syntax.Call, f *ir.Function) ir.Expr {
	switch {
	case f == nil || f.Kind == ir.ScalarFunction:
		return r.misuse(n, "docs/expressions.md lists the window functions", "%s cannot be used with OVER", n.Name)
	case r.level == ofFilter:
		return r.misuse(n, "define a metric with the window, and filter on that metric", "a filter cannot hold a window")
	case r.level == ofRow:
		return r.misuse(n, "declare the window as a field, and use that field here", "a window cannot be computed inside an aggregate or a FILTER")
	case n.Distinct:
		return r.misuse(n, "use EXCLUDE, CUMULATIVE or ROLLING over the distinct count", "a window cannot have DISTINCT")
	case r.level == ofGroup:
		defer r.at(ofResult)()
	}
	nodes, ok := r.aggregateArguments(n, f)
	if !ok {
		return ir.Null
	}
	args := r.exprs(nodes)
	if !r.fit(n, f, nodes, args) {
		return ir.Null
	}
	reduced := reduce(f, args)
	w := &ir.Window{Op: reduced.Op, Args: reduced.Args, Partition: r.exprs(n.Over.Partition), Frame: n.Over.Frame, T: reduced.T}
	if n.Filter != nil {
		if f.Kind != ir.AggregateFunction {
			return r.misuse(n, "remove FILTER", "only an aggregate can have FILTER before OVER")
		}
		if len(w.Args) == 0 {
			w.Args = []ir.Expr{ir.Int(1)}
		}
		w.Args[0] = ir.When(r.condition(n.Filter), w.Args[0])
	}
	for _, term := range n.Over.Order {
		w.Order = append(w.Order, ir.SortKey{Expr: r.expr(term.Expr), Desc: term.Desc, NullsFirst: term.NullsFirst})
	}
	return w
}
