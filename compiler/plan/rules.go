package plan

import (
	"slices"

	"dosi/ir"
)

// restrict keeps the rows of a table that one of the caller's roles admits.
func (p *planner) restrict(t *table) {
	either := make([]ir.Expr, len(p.scope))
	for i, rules := range p.scope {
		either[i] = p.admitted(t, rules, nil)
	}
	condition := either[0]
	if len(either) > 1 {
		condition = ir.Apply(ir.Or, either...)
	}
	if t.node, t.restricted = ir.Where(t.node, condition), true; p.fenced {
		t.node = &ir.Subselect{Input: t.node, Fence: true}
	}
}

// admitted is the condition that a row meets its own rule, and leads along every path to rows that
// meet theirs. It is nil if no rule applies. below holds the datasets on the way here.
func (p *planner) admitted(t *table, rules ir.Rules, below []*ir.Dataset) (condition ir.Expr) {
	p.step()
	j := joins{planner: p, root: instance{table: t}}
	if rule, ruled := rules[t.dataset]; ruled && rule == nil {
		ir.Refuse(ir.NotAvailable())
	} else if ruled {
		condition = j.lower(rule)
	}
	for _, rel := range t.dataset.Out {
		if !rel.Implicit() || slices.Contains(below, rel.To) || !rules.Restricts(rel.To) {
			continue
		}
		if keys := p.admittedKeys(rel, rules, with(below, t.dataset)); keys != nil {
			on := j.matching(rel, &j.root, &instance{table: keys})
			t.node = &ir.Join{Kind: ir.LeftJoin, Left: t.node, Right: keys.node, On: on}
			condition = ir.All(condition, ir.Apply(ir.IsNotNull, keys.staged[rel.ToColumns[0]]))
		}
	}
	return condition
}

// admittedKeys is the distinct keys of the admitted rows that a relationship points at, or nil if no
// rule applies. Joining those can multiply no row, whatever the data holds.
func (p *planner) admittedKeys(rel *ir.Relationship, rules ir.Rules, below []*ir.Dataset) *table {
	must(rel.Broken)
	if p.relations++; p.relations > ir.MaxRelations {
		ir.Refuse(tooComplex())
	}
	parent := p.open(rel.To)
	condition := p.admitted(parent, rules, below)
	if condition == nil {
		return nil
	}
	fields := rel.ToColumns
	if rel.AsOf != nil {
		fields = with(fields, rel.AsOf.From, rel.AsOf.To)
	}
	j, group := joins{planner: p, root: instance{table: parent}}, &ir.Group{}
	keys := &table{dataset: rel.To, node: group, staged: make(map[*ir.Field]*ir.Column, len(fields))}
	for _, field := range fields {
		keys.staged[field] = define(&group.Keys, field.Name, j.value(&j.root, field))
	}
	group.Input = ir.Where(parent.node, condition)
	return keys
}

// mayFail reports whether a caller's conditions could raise an error on some row. Those that only
// compare stored columns with constants cannot, and may go on pruning partitions under a rule.
func mayFail(conditions ...[]ir.Expr) bool {
	return slices.ContainsFunc(slices.Concat(conditions...), func(condition ir.Expr) bool {
		return ir.Any(condition, func(e ir.Expr) bool {
			switch e := e.(type) {
			case *ir.Literal, *ir.MetricRef:
				return false
			case *ir.FieldRef:
				_, stored := e.Field.Expr.(*ir.Physical)
				return !stored
			case *ir.Call:
				switch e.Op {
				case ir.And, ir.Or, ir.Not, ir.IsNullOp, ir.IsNotNull:
					return false
				case ir.Eq, ir.NotEq, ir.Less, ir.LessEq, ir.Greater, ir.GreaterEq, ir.Between, ir.In:
					return mayConvert(e.Args)
				}
			}
			return true
		})
	})
}

// mayConvert reports whether a warehouse might compare values by converting a column whose type is
// not known. A constant in quotes is converted instead.
func mayConvert(values []ir.Expr) bool {
	untyped := func(e ir.Expr) bool {
		ref, ok := e.(*ir.FieldRef)
		return ok && !ref.Type().Known() && !ref.Field.IsTime
	}
	return slices.ContainsFunc(values, untyped) && slices.ContainsFunc(values[1:], func(e ir.Expr) bool {
		literal, ok := e.(*ir.Literal)
		return !ok || literal.T != ir.String
	})
}
