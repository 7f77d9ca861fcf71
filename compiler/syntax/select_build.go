package syntax

import (
	"strconv"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"dosi/ir"
)

func (b *builder) query(rule *queryRule) *Query {
	q := &Query{Body: b.combine(rule), Order: b.order(rule.Order), Limit: -1}
	for _, with := range rule.With {
		q.With = append(q.With, CommonTable{b.alias(with.Alias), b.query(with.Query)})
	}
	given := map[*int]bool{}
	for _, page := range rule.Paging {
		target := &q.Limit
		if page.Word.Value == "OFFSET" {
			target = &q.Offset
		}
		count, err := strconv.ParseInt(page.Count.Value, 10, 62)
		if err == nil {
			*target = int(count)
		}
		if given[target] || (err != nil && page.Word.Value+page.Count.Value != "LIMITALL") {
			b.fail(page.Word.Pos.Offset, "write LIMIT 10 OFFSET 20", "%s takes one whole number, once", page.Word.Value)
		}
		given[target] = true
	}
	return q
}

// combine applies INTERSECT first, and then the others from the left.
func (b *builder) combine(rule *queryRule) Body {
	if len(rule.Rest) > ir.MaxRelations {
		b.fail(0, "combine fewer", "more than %d queries are combined", ir.MaxRelations)
		b.err.PastLimit = true
		return nil
	}
	bodies, operators := []Body{b.term(rule.First)}, []*combineRule(nil)
	for _, next := range rule.Rest {
		if last := len(bodies) - 1; next.Op == "INTERSECT" {
			bodies[last] = &Combination{next.Op, next.All, []Body{bodies[last], b.term(next.Term)}}
		} else {
			bodies, operators = append(bodies, b.term(next.Term)), append(operators, next)
		}
	}
	whole := bodies[0]
	for i, next := range operators {
		if run, ok := whole.(*Combination); ok && next.Op == "UNION" && run.Op == next.Op && run.All == next.All {
			run.Parts = append(run.Parts, bodies[i+1])
		} else {
			whole = &Combination{next.Op, next.All, []Body{whole, bodies[i+1]}}
		}
	}
	return whole
}

func (b *builder) term(rule *termRule) Body {
	if rule.Query != nil {
		return b.query(rule.Query)
	}
	r := rule.Select
	s := &Select{Distinct: r.Distinct, Where: b.optional(r.Where), GroupBy: b.expressions(r.GroupBy), GroupByAll: r.GroupByAll, Having: b.optional(r.Having)}
	for _, item := range r.Items {
		s.Items = append(s.Items, Item{Expr: b.expression(item.Expr)})
		if item.Alias != nil {
			s.Items[len(s.Items)-1].Alias = b.word(item.Alias.Word)
		}
	}
	for _, chain := range r.From {
		joins := []Join{b.table(chain.First, CrossJoin)}
		for _, next := range chain.Joins {
			joins = append(joins, b.join(next))
		}
		s.From = append(s.From, joins)
	}
	return s
}

func (b *builder) optional(e *expression) Node {
	if e == nil {
		return nil
	}
	return b.expression(e)
}

func (b *builder) join(rule *joinRule) Join {
	kind, _, worded := strings.Cut(rule.Kind.Value, " ")
	if !worded {
		kind = string(InnerJoin)
	}
	join := b.table(rule.Table, JoinKind(kind))
	join.On, join.Using = b.optional(rule.On), b.words(rule.Using)
	if (join.On == nil && join.Using == nil) != (join.Kind == CrossJoin) {
		b.fail(rule.Kind.Pos.Offset, "every join but a CROSS JOIN has ON or USING", "%s is not written this way", rule.Kind.Value)
	}
	return join
}

func (b *builder) table(rule *tableRule, kind JoinKind) Join {
	join := Join{Kind: kind}
	const hint = "name a dataset of the model"
	switch {
	case rule.Query != nil:
		join.Query = b.query(rule.Query)
	case rule.Call != nil:
		b.fail(rule.Call.Name.Pos.Offset, hint, "a table function cannot be read")
	default:
		if name, ok := atom(rule.Name).(*Name); ok && !name.Star {
			join.Table, join.Alias.Name = name.Parts, name.Parts[len(name.Parts)-1].Text
		} else {
			b.fail(rule.Name.Pos.Offset, hint, "%.40s is not the name of a dataset", rule.Name.Value)
		}
	}
	if rule.Alias != nil {
		join.Alias = b.alias(rule.Alias)
	}
	return join
}

func (b *builder) alias(rule *aliasRule) Alias {
	return Alias{b.word(rule.Name), b.words(rule.Columns)}
}

func (b *builder) words(rules []*wordRule) (words []string) {
	for _, rule := range rules {
		words = append(words, b.word(rule.Word))
	}
	return words
}

func (b *builder) word(token lexer.Token) string {
	if name, ok := atom(token).(*Name); ok && len(name.Parts) == 1 && !name.Star {
		return name.Parts[0].Text
	}
	b.fail(token.Pos.Offset, `a name is one word, or is in "double quotes"`, "unexpected %.40s", token.Value)
	return ""
}
