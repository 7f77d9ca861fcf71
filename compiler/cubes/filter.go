package cubes

import (
	"slices"
	"strings"

	"dosi/compiler/resolve"
	"dosi/compiler/syntax"
	"dosi/ir"
)

// Operators lists the operators of a filter.
var Operators = []string{"eq", "neq", "in", "not_in", "gt", "gte", "lt", "lte", "contains", "starts_with", "is_null", "is_not_null"}

// spelling is an operator in the expression language, with m for the member and ? for its values.
func spelling(operator string) string {
	return [...]string{"m = ?", "m <> ?", "m IN (?)", "m NOT IN (?)", "m > ?", "m >= ?", "m < ?", "m <= ?",
		"CONTAINS(m, ?)", "STARTSWITH(m, ?)", "m IS NULL", "m IS NOT NULL"}[slices.Index(Operators, operator)]
}

// condition reads member:operator[:value]. It goes through the resolver, so that types and zones
// mean what they do in any other filter.
func (r *reader) condition(filter string) ir.Expr {
	name, rest, _ := strings.Cut(filter, ":")
	operator, value, hasValue := strings.Cut(rest, ":")
	member := r.member(name, anyMember, "filters")
	if operator = strings.ToLower(strings.TrimSpace(operator)); !slices.Contains(Operators, operator) {
		d := ir.Errorf(ir.UnsupportedFilterOperator, "%q is not an operator", operator).Retry("write member:operator:value with one of %s", strings.Join(Operators, ", "))
		d.Candidates = Operators
		ir.Refuse(d.In("filters"))
	}
	text := spelling(operator)
	if takesValue := strings.Contains(text, "?"); (takesValue && !hasValue) || (!takesValue && value != "") {
		refuse("filters", "is_null and is_not_null take no value, and the others need one", "%q is not a whole filter", filter)
	}
	values := []string{value}
	if strings.Contains(text, "IN (") {
		values = strings.Split(value, ",")
	}
	for i := 0; hasValue && i < len(values); i++ {
		if len(values) > 1 {
			values[i] = strings.TrimSpace(values[i])
		}
		values[i] = constant(member, operator, values[i])
	}
	node, problem := resolve.Parse(strings.Replace(text, "?", strings.Join(values, ", "), 1))
	if problem != nil {
		ir.Refuse(problem.In("filters"))
	}
	env := r.Env()
	env.Select = only{member.Expr()}
	result := resolve.SelectedCondition(env, node)
	if err := result.Err(); err != nil {
		ir.Refuse(ir.Errorf(ir.InvalidFilter, "%s: %s", filter, err.Message).Retry("use an operator and a value that suit the member's type").In("filters"))
	}
	return result.Expr
}

// constant writes a value as the member's type reads it. Where none is declared, a measure and an
// order compare numbers.
func constant(member *ir.CubeMember, operator, value string) string {
	t := member.Expr().Type()
	_, isNumber := ir.ParseNumber(value)
	switch {
	case operator == "contains" || operator == "starts_with":
		t = ir.String
	case member.Field != nil && member.Field.Field.Format != nil && strings.Contains(value, "-"):
		t = ir.Date
	case !t.Known() && isNumber && (member.Metric != nil || operator[0] == 'g' || operator[0] == 'l'):
		t = ir.Decimal
	}
	literal, ok := ir.ParseAs(t, value)
	if !ok {
		ir.Refuse(ir.Errorf(ir.InvalidFilter, "%s is of type %s, and %q is not", member.Name, t, value).Retry("write a number as 12.5, a date as 2024-01-31 and a truth value as true").In("filters"))
	}
	return ir.Format(literal)
}

// only gives every name one value.
type only struct{ value ir.Expr }

func (o only) Name(*syntax.Name) ir.Expr             { return o.value }
func (only) Subquery(*syntax.Subquery, bool) ir.Expr { return ir.Null }
