package resolve

import (
	"slices"
	"strconv"
	"strings"

	"dosi/compiler/syntax"
	"dosi/ir"
)

func (r *resolver) operation(n *syntax.Operation) ir.Expr {
	switch n.Op {
	case "+", "-":
		return r.additive(n)
	case "IN":
		return r.in(n)
	case string(ir.Exists):
		return ir.Apply(ir.Exists, r.Select.Subquery(n.Args[0].(*syntax.Subquery), true))
	case "AND", "OR", "NOT":
		args := make([]ir.Expr, len(n.Args))
		for i, arg := range n.Args {
			args[i] = r.condition(arg)
		}
		return ir.Apply(ir.Op(n.Op), args...)
	}
	args := r.exprs(n.Args)
	if r.Native && len(args) == 2 && slices.Contains([]string{"/", "%", "||", "->", "->>", "LIKE", "ILIKE"}, n.Op) {
		native := &ir.Call{Op: ir.Op(n.Op), Args: args, Native: true}
		if strings.HasSuffix(n.Op, "LIKE") {
			native.T = ir.Boolean
		}
		return native
	}
	apply := func(op ir.Op) ir.Expr { return r.apply(n, op.Function(), ir.NoUnit, n.Args, args) }
	switch n.Op {
	case "==":
		return apply(ir.Eq)
	case "!=":
		return apply(ir.NotEq)
	case "%":
		return apply("MOD")
	case "IS DISTINCT FROM":
		return ir.Apply(ir.Not, apply(ir.NotDistinct))
	case "IS TRUE", "IS NOT TRUE", "IS FALSE", "IS NOT FALSE":
		holds := apply(ir.And)
		if strings.HasSuffix(n.Op, "FALSE") {
			holds = ir.Apply(ir.Not, holds)
		}
		if holds = ir.Apply(ir.Coalesce, holds, ir.False); strings.Contains(n.Op, "NOT") {
			return ir.Apply(ir.Not, holds)
		}
		return holds
	case "->", "->>":
		return r.jsonStep(n, args[0], args[1])
	case "AT TIME ZONE":
		return r.atTimeZone(n, args[0], args[1])
	}
	return apply(ir.Op(n.Op))
}

func (r *resolver) in(n *syntax.Operation) ir.Expr {
	if _, isQuery := n.Args[1].(*syntax.Subquery); n.Unbracketed && isQuery {
		return r.inSubquery(n)
	}
	// Warehouses read x IN y as a test of a substring, of an array or of equality.
	if _, isParam := n.Args[1].(*syntax.Param); n.Unbracketed && !isParam {
		return r.misuse(n.Args[1], "write x IN (a, b), or CONTAINS(text, part)", "IN takes a list in brackets")
	}
	args := make([]ir.Expr, len(n.Args))
	for i, arg := range n.Args {
		if param, ok := arg.(*syntax.Param); ok && i > 0 {
			args[i] = r.param(param, true)
		} else {
			args[i] = r.expr(arg)
		}
	}
	return r.apply(n, ir.In.Function(), ir.NoUnit, n.Args, args)
}

// inSubquery converts the subquery's values inside it, since around it they would be a single value.
func (r *resolver) inSubquery(n *syntax.Operation) ir.Expr {
	args := r.exprs(n.Args)
	query, ok := args[1].(*ir.Subquery)
	if !ok {
		return ir.Null
	}
	if args[1] = query.Value; !r.fit(n, ir.InSubquery.Function(), n.Args, args) {
		return ir.Null
	}
	query.Value = args[1]
	return ir.Apply(ir.InSubquery, args[0], query)
}

// additive handles the arithmetic of dates as well as of numbers.
func (r *resolver) additive(n *syntax.Operation) ir.Expr {
	left, right, sign := n.Args[0], n.Args[1], 1
	if n.Op == "-" {
		sign = -1
	} else if _, ok := left.(*syntax.Interval); ok {
		left, right = right, left
	}
	if interval, ok := right.(*syntax.Interval); ok {
		count, unit, ok := interval.Split()
		if !ok {
			return r.misuse(interval, "write INTERVAL '3' DAY or INTERVAL '3 days'", "%q is not a whole number and one unit", interval.Text)
		}
		return r.apply(n, ir.DateAdd.Function(), unit, []syntax.Node{right, left}, []ir.Expr{ir.Int(sign * count), r.expr(left)})
	}
	args := r.exprs(n.Args)
	switch a, b := args[0].Type(), args[1].Type(); {
	case sign < 0 && a == ir.Date && (b == ir.Date || (isTimeField(args[1]) && !b.Known())):
		return ir.ApplyAt(ir.DateDiff, ir.Day, args[1], args[0])
	case a == ir.Date && b == ir.Integer:
		if days, ok := ir.IntValue(args[1]); ok {
			args[1] = ir.Int(sign * days)
		} else if sign < 0 {
			args[1] = ir.Apply(ir.Negate, args[1])
		}
		return ir.ApplyAt(ir.DateAdd, ir.Day, args[1], args[0])
	case a.Temporal() || b.Temporal():
		return r.fail(n, ir.Errorf(ir.TypeMismatch, "%s %s %s does not say in which unit", a, n.Op, b).Retry("use DATEADD(unit, n, date) or DATEDIFF(unit, from, to)"))
	}
	return r.apply(n, ir.Op(n.Op).Function(), ir.NoUnit, n.Args, args)
}

// jsonStep lengthens the path of a JSON_VALUE, so that a chain of arrows is one call.
func (r *resolver) jsonStep(n *syntax.Operation, document, step ir.Expr) ir.Expr {
	path := "$"
	if inner, ok := n.Args[0].(*syntax.Operation); ok && inner.Op == "->" {
		if call, ok := document.(*ir.Call); ok {
			document, path = call.Args[0], constantText(call.Args[1])
		}
	}
	if index, ok := ir.IntValue(step); ok {
		path += "[" + strconv.Itoa(index) + "]"
	} else if text := constantText(step); strings.HasPrefix(text, "$") {
		path += text[1:]
	} else if ir.IsPlainName(text) {
		path += "." + text
	} else {
		path = text
	}
	return r.apply(n, ir.JSONValue.Function(), ir.NoUnit, n.Args, []ir.Expr{document, ir.Text(path)})
}

func constantText(e ir.Expr) string {
	if literal, ok := e.(*ir.Literal); ok && literal.T == ir.String {
		return literal.Text
	}
	return ""
}

func (r *resolver) atTimeZone(n *syntax.Operation, value, name ir.Expr) ir.Expr {
	zone, err := ir.ParseZone(constantText(name))
	switch {
	case err != nil || constantText(name) == "":
		return r.misuse(n.Args[1], "give an IANA name or an offset in quotes, such as 'Europe/Paris'", "this is not a time zone")
	case value.Type() == ir.DateTimeTz:
		return zone.Local(value)
	case value.Type().Dated():
		return zone.Instant(value)
	}
	return r.fail(n, ir.Errorf(ir.TypeMismatch, "AT TIME ZONE goes one way for an instant and the other for a wall-clock time, and this is of type %s", value.Type()).
		Retry("declare the field's datatype, or write CAST(x AS TIMESTAMP) or CAST(x AS TIMESTAMPTZ)"))
}

func (r *resolver) caseOf(n *syntax.Case) ir.Expr {
	var subject ir.Expr
	if n.Subject != nil {
		before := r.Size
		if subject = r.expr(n.Subject); !r.grow(n, (r.Size-before)*(len(n.Args)/2-1)) {
			return ir.Null
		}
	}
	args := make([]ir.Expr, len(n.Args))
	var outcomes []int
	for i, arg := range n.Args {
		switch {
		case i%2 == 1 || i == len(args)-1:
			args[i], outcomes = r.expr(arg), append(outcomes, i)
		case subject == nil:
			args[i] = r.condition(arg)
		default:
			args[i] = r.apply(arg, ir.Eq.Function(), ir.NoUnit, []syntax.Node{n.Subject, arg}, []ir.Expr{subject, r.expr(arg)})
		}
	}
	if !r.makeAlike(n.Args, args, outcomes) {
		return ir.Null
	}
	return ir.Apply(ir.Case, args...)
}
