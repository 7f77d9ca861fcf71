package semsql

import (
	"slices"
	"strings"

	"dosi/compiler/syntax"
	"dosi/ir"
)

// around is what a query can see from outside itself.
type around struct {
	outer  *scope
	shared *commonTable
}

// commonTable is an entry of WITH. The earlier ones follow it.
type commonTable struct {
	name string
	relation
	earlier *commonTable
}

func (s *statement) query(q *syntax.Query, outside around) relation {
	for i, with := range q.With {
		if s.Step(); slices.ContainsFunc(q.With[:i], func(other syntax.CommonTable) bool { return strings.EqualFold(other.Name, with.Name) }) {
			refuse("rename one", "WITH names %s twice", with.Name)
		}
		// It is written once, at the top, so it cannot read the rows around it.
		r := renamed(s.query(with.Query, around{shared: outside.shared}), with.Alias)
		r.node = s.Share("q", r.node)
		outside.shared = &commonTable{with.Name, r, outside.shared}
	}
	var result relation
	var order []ir.SortKey
	if only, ok := q.Body.(*syntax.Select); ok {
		result, order = s.newScope(outside).selectRows(only, q.Order)
	} else {
		result = s.body(q.Body, outside)
		for _, term := range q.Order {
			at := outputNamed(term.Expr, result.columns, "ORDER BY")
			if at < 0 {
				refuse("order by a column's name or position", "combined queries can be ordered only by their own columns")
			}
			order = append(order, ir.SortKey{Expr: result.columns[at].value, Desc: term.Desc, NullsFirst: term.NullsFirst})
		}
	}
	if len(order) > 0 || q.Limit >= 0 || q.Offset > 0 {
		result.node = &ir.Sort{Input: result.node, Keys: order, Limit: q.Limit, Offset: q.Offset}
	}
	return result
}

func (s *statement) body(body syntax.Body, outside around) relation {
	switch body := body.(type) {
	case *syntax.Query:
		return s.query(body, outside)
	case *syntax.Combination:
		return s.combine(body, outside)
	}
	result, _ := s.newScope(outside).selectRows(body.(*syntax.Select), nil)
	return result
}

func renamed(r relation, alias syntax.Alias) relation {
	if len(alias.Columns) > len(r.columns) {
		refuse("name at most as many as there are", "%s names %d columns, and has %d", alias.Name, len(alias.Columns), len(r.columns))
	}
	r.columns = slices.Clone(r.columns)
	for i, name := range alias.Columns {
		r.columns[i].name = name
	}
	return r
}

// outputNamed finds the column that a clause gives by its position or its bare name, or is -1.
func outputNamed(node syntax.Node, columns []column, clause string) int {
	switch n := node.(type) {
	case *syntax.Literal:
		if position, ok := ir.IntValue(&ir.Literal{T: n.Type, Text: n.Text}); ok && (position < 1 || position > len(columns)) {
			refuse("count the selected columns from 1", "%s %d is not the position of a column", clause, position)
		} else if ok {
			return position - 1
		}
	case *syntax.Name:
		named := func(c column) bool { return len(n.Parts) == 1 && !n.Star && strings.EqualFold(c.name, n.Parts[0].Text) }
		at := slices.IndexFunc(columns, named)
		if at >= 0 && slices.ContainsFunc(columns[at+1:], func(c column) bool { return named(c) && c.value != columns[at].value }) {
			refuse("give the columns different names, or use a position", "%s %s could mean several columns", clause, n)
		}
		return at
	}
	return -1
}

// combine writes every set operation as UNION ALL and GROUP BY, which all warehouses have and which
// tell text apart exactly.
func (s *statement) combine(c *syntax.Combination, outside around) relation {
	union := &ir.Union{}
	var result relation
	for i, part := range c.Parts {
		r := s.body(part, outside)
		if i == 0 {
			result.columns = slices.Clone(r.columns)
		} else if len(r.columns) != len(result.columns) {
			refuse("select as many columns on each side", "%s combines %d columns with %d", c.Op, len(result.columns), len(r.columns))
		}
		branch := ir.Branch{Input: r.node}
		for _, each := range r.columns {
			branch.Values = append(branch.Values, each.value)
		}
		if c.All && c.Op != "UNION" {
			branch = numbered(branch)
		}
		union.Branches = append(union.Branches, branch)
	}
	for at := range union.Branches[0].Values {
		union.Columns = append(union.Columns, commonColumn(union.Branches, at, c.Op))
	}
	for i := range result.columns {
		result.columns[i].value = union.Columns[i]
	}
	if result.node = union; c.All && c.Op == "UNION" {
		return result
	}
	group := &ir.Group{Input: union}
	for _, key := range union.Columns {
		group.Keys = append(group.Keys, ir.Def{Column: key, Expr: key})
	}
	if result.node = group; c.Op != "UNION" {
		result.node = ir.Where(group, bySide(union, group, c.Op))
	}
	return result
}

// numbered tells equal rows apart, so that those of two sides pair off.
func numbered(branch ir.Branch) ir.Branch {
	place, values := ir.NewColumn("n", ir.Integer), slices.DeleteFunc(slices.Clone(branch.Values), ir.IsNull)
	window := &ir.Window{Op: ir.RowNumber, Partition: values, T: ir.Integer}
	if len(values) > 0 {
		window.Order = []ir.SortKey{{Expr: values[0]}}
	}
	return ir.Branch{Input: &ir.Project{Input: &ir.Subselect{Input: branch.Input}, Defs: []ir.Def{{Column: place, Expr: window}}}, Values: append(branch.Values, place)}
}

func commonColumn(branches []ir.Branch, at int, op string) *ir.Column {
	values := make([]ir.Expr, len(branches))
	for i, branch := range branches {
		values[i] = branch.Values[at]
	}
	common := standIn(values[0])
	if !slices.ContainsFunc(values, func(e ir.Expr) bool { return !ir.IsNull(e) }) {
		branches[0].Values[at] = &ir.Cast{Arg: ir.Null, To: ir.String}
	}
	var ok bool
	if common.T, ok = ir.CommonType(values...); !ok {
		refuse("convert one with CAST", "column %d has types that do not go together in the parts of %s", at+1, op)
	}
	return common
}

// bySide marks each row of a union of two with its side, and is the condition that keeps a group.
func bySide(union *ir.Union, group *ir.Group, op string) ir.Expr {
	side, first, last := ir.NewColumn("side", ir.Integer), ir.NewColumn("first_side", ir.Integer), ir.NewColumn("last_side", ir.Integer)
	union.Columns = append(union.Columns, side)
	for i := range union.Branches {
		union.Branches[i].Values = append(union.Branches[i].Values, ir.Int(i+1))
	}
	group.Measures = []ir.Def{{Column: first, Expr: ir.Reduce(ir.Min, side)}, {Column: last, Expr: ir.Reduce(ir.Max, side)}}
	if op == "EXCEPT" {
		return ir.Apply(ir.Eq, last, ir.Int(1))
	}
	return ir.Apply(ir.Less, first, last)
}
