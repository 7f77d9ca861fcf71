package sqlgen

import (
	"slices"
	"strings"

	"dosi/ir"
)

// adapt applies the differences that several warehouses share, and then the dialect's own hook.
// It returns the call to print, or something to print in its place.
func (p *printer) adapt(e *ir.Call) (*ir.Call, ir.Expr) {
	with := func(args ...ir.Expr) *ir.Call { return &ir.Call{Op: e.Op, Args: args, T: e.T} }
	switch {
	case (e.Op == ir.Greatest || e.Op == ir.Least) && p.ExtremesSkipNulls:
		var present []ir.Expr
		for _, arg := range e.Args {
			if literal, ok := arg.(*ir.Literal); !ok || literal.Null {
				present = append(present, ir.Apply(ir.IsNotNull, arg))
			}
		}
		return e, ir.When(ir.All(present...), &ir.Call{Op: e.Op, Args: e.Args, T: e.T, Native: true})
	case e.Op == ir.InSubquery && p.MemberKey != "" && MayBeText(e.Args[0]) && MayBeText(e.Args[1]):
		query := *e.Args[1].(*nested).query
		query.items = []item{query.items[0], {expr: Fill(p.MemberKey, ir.Opaque, query.items[0].expr)}}
		return e, Fill("({0}, {1}) IN {2}", ir.Boolean, e.Args[0], Fill(p.MemberKey, ir.Opaque, e.Args[0]), &nested{query: &query})
	case e.Op == ir.InSubquery && p.InSkipsNulls:
		nulls := *e.Args[1].(*nested).query
		nulls.items = []item{{expr: ir.Apply(ir.IsNullOp, nulls.items[0].expr)}}
		return e, Fill("CASE WHEN {0} IN {1} THEN TRUE WHEN NOT EXISTS {1} OR ({0} IS NOT NULL AND NOT (1 IN {2})) THEN FALSE END", ir.Boolean, e.Args[0], e.Args[1], &nested{query: &nulls})
	case e.Op == ir.Like && p.LikeEscapes:
		if pattern, ok := e.Args[1].(*ir.Literal); ok && !pattern.Null {
			e = with(e.Args[0], ir.Text(escapedByBackslash(pattern.Text, e.Args[2:])))
		} else if len(e.Args) == 2 {
			e = with(e.Args[0], ir.Apply("REPLACE", e.Args[1], ir.Text(`\`), ir.Text(`\\`)))
		}
	case (e.Op == ir.ToChar || e.Op == ir.ToDate || e.Op == ir.ToTimestamp) && p.DateFormat != nil:
		parts, _ := ir.DateFormatParts(e.Args[1].(*ir.Literal).Text)
		for i, part := range parts {
			if translated, ok := p.DateFormat[part]; ok {
				parts[i] = translated
			}
		}
		e = with(e.Args[0], ir.Text(strings.Join(parts, "")))
	}
	if p.Rewrite == nil {
		return e, nil
	}
	replacement := p.Rewrite(e)
	if same, ok := replacement.(*ir.Call); ok && same.Op == e.Op && !same.Native {
		return same, nil
	}
	return e, replacement
}

// escapedByBackslash rewrites a LIKE pattern whose escape, if it has one, is another character.
func escapedByBackslash(pattern string, escape []ir.Expr) string {
	var out strings.Builder
	escaped := false
	for _, r := range pattern {
		if !escaped && slices.ContainsFunc(escape, func(e ir.Expr) bool { return ir.Equal(e, ir.Text(string(r))) }) {
			escaped = true
			continue
		}
		if r == '\\' || (escaped && (r == '%' || r == '_')) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
		escaped = false
	}
	return out.String()
}
