package access

import (
	"math/big"
	"slices"
	"strings"

	"dosi/ir"
)

// addRules adds declared rules with the caller's attributes in them. One that cannot be bound is nil,
// and refuses whatever it would restrict.
func (c *Caller) addRules(to, declared ir.Rules) {
	for dataset, rule := range declared {
		earlier, known := to[dataset]
		if rule = bind(rule, c.Attributes); rule == nil || (known && earlier == nil) {
			to[dataset] = nil
		} else {
			to[dataset] = ir.All(earlier, rule)
		}
	}
}

func valuesFor(param *ir.Param, attributes map[string][]string) ([]string, bool) {
	values, given := attributes[param.Name[1:]]
	if !given && len(param.Default) > 0 {
		return []string{param.Default[0].Text}, true
	}
	return values, given
}

// bind replaces each attribute with constants of the type that it is compared with. It is nil if one
// is missing, has another type, or is a list outside an IN.
func bind(rule ir.Expr, attributes map[string][]string) ir.Expr {
	ok := true
	constants := func(ref *ir.ParamRef, t ir.Type, list bool) (literals []ir.Expr) {
		values, given := valuesFor(ref.Param, attributes)
		for _, value := range values {
			literal, fits := ir.ParseAs(t, value)
			if ok = ok && fits; fits && t == ir.DateTimeTz {
				literals = append(literals, ir.Zone{}.Instant(literal))
			} else if fits {
				literals = append(literals, literal)
			}
		}
		if ok = ok && given && (list || len(values) == 1); !ok {
			return []ir.Expr{ir.Null}
		}
		return literals
	}
	var swap func(ir.Expr) ir.Expr
	swap = func(e ir.Expr) ir.Expr {
		if ref, isAttribute := e.(*ir.ParamRef); isAttribute {
			return constants(ref, ir.String, false)[0]
		}
		call, isCall := e.(*ir.Call)
		if !isCall || call.Native || !slices.ContainsFunc(call.Args, isAttribute) {
			return nil
		}
		bound := *call
		bound.Args = make([]ir.Expr, 0, len(call.Args))
		for i, arg := range call.Args {
			if ref, isAttribute := arg.(*ir.ParamRef); isAttribute {
				bound.Args = append(bound.Args, constants(ref, expectedType(call, i), call.Op == ir.In && i > 0)...)
			} else {
				bound.Args = append(bound.Args, ir.Replace(arg, swap))
			}
		}
		if call.Op == ir.In && len(bound.Args) == 1 {
			return ir.False
		}
		return &bound
	}
	if rule = ir.Replace(rule, swap); !ok {
		return nil
	}
	return rule
}

func isAttribute(e ir.Expr) bool {
	_, ok := e.(*ir.ParamRef)
	return ok
}

// expectedType is what an argument is read as. Beside a column of unknown type a whole number stays text, since
// MySQL would find the number 0 equal to any word.
func expectedType(call *ir.Call, i int) ir.Type {
	switch call.Op.Function().Param(i) {
	case ir.Number, ir.Whole:
		return ir.Decimal
	case ir.Logical:
		return ir.Boolean
	case ir.Moments:
		return ir.DateTime
	case ir.Alike:
		if at := slices.IndexFunc(call.Args, func(arg ir.Expr) bool { return arg.Type().Known() }); at >= 0 {
			return call.Args[at].Type()
		}
		return ir.Unknown
	default:
	}
	return ir.String
}

// passes reports whether the caller may see a controlled column.
func (c *Caller) passes(control ir.ColumnControl) bool {
	values, _ := valuesFor(control.Attribute, c.Attributes)
	if len(values) != 1 {
		return false
	}
	order := strings.Compare(values[0], control.Threshold.Text)
	if control.Threshold.T.Numeric() {
		number, ok := ir.ParseAs(ir.Decimal, values[0])
		threshold, known := new(big.Rat).SetString(control.Threshold.Text)
		if !ok || !known {
			return false
		}
		value, _ := new(big.Rat).SetString(number.Text)
		order = value.Cmp(threshold)
	}
	return slices.Contains([...][]ir.Op{{ir.Less, ir.LessEq, ir.NotEq}, {ir.Eq, ir.LessEq, ir.GreaterEq}, {ir.Greater, ir.GreaterEq, ir.NotEq}}[order+1], control.Op)
}
