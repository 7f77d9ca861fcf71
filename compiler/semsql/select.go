package semsql

import (
	"slices"
	"strings"

	"dosi/compiler/resolve"
	"dosi/compiler/syntax"
	"dosi/ir"
)

// clauses is a SELECT with its names resolved. The scope holds its sources and its items.
type clauses struct {
	where, having ir.Expr
	keys          []ir.Expr
	order         []ir.SortKey
	grouped       bool
}

// selectRows plans a SELECT, and gives its order in terms of the relation's columns.
func (s *scope) selectRows(n *syntax.Select, order []syntax.Order) (relation, []ir.SortKey) {
	s.measures = asksMeasure(n, order)
	s.readFrom(n.From)
	if s.cube != nil {
		s.confine()
	}
	c := s.readClauses(n, order)
	// rows is what the items are computed from, and value gives an expression in its terms.
	var rows ir.Node
	value := s.lower
	if s.measures {
		rows, value = s.measure(c)
	} else if s.warnOfRepeats(c); c.grouped {
		rows, value = s.group(ir.Where(s.joined(), s.lower(c.where)), c)
	} else {
		rows = ir.Where(s.joined(), s.lower(c.where))
	}
	if c.having != nil {
		if ir.Has[*ir.Window](c.having) {
			refuse("compute it in a subquery", "HAVING cannot hold a window")
		}
		rows = ir.Where(rows, value(c.having))
	}
	result, sorted := s.output(rows, value, c, n.Distinct)
	for _, src := range s.sources {
		if src.table != nil {
			src.table.RequireRange(s.conditions)
			src.table.Close()
		}
	}
	return result, sorted
}

func (s *scope) readClauses(n *syntax.Select, order []syntax.Order) (c clauses) {
	if c.where = ofRows(s.resolve(resolve.SelectedCondition, n.Where), "WHERE"); c.where != nil {
		s.conditions = append(s.conditions, ir.Conjuncts(c.where)...)
	}
	s.items = s.readItems(n.Items)
	aggregates := func(e ir.Expr) bool { return ir.Has[*ir.Aggregate](e) || ir.Has[*ir.MetricRef](e) }
	for _, item := range s.items {
		if c.grouped = c.grouped || aggregates(item.value); n.GroupByAll && !aggregates(item.value) && !ir.Has[*ir.Window](item.value) && (ir.Has[*ir.FieldRef](item.value) || ir.Has[*ir.Column](item.value)) {
			c.keys = append(c.keys, item.value)
		}
	}
	for _, node := range n.GroupBy {
		if _, isConstant := node.(*syntax.Literal); isConstant && outputNamed(node, s.items, "GROUP BY") >= 0 {
			c.keys = append(c.keys, ofRows(s.reuse(outputNamed(node, s.items, "GROUP BY")), "GROUP BY"))
		} else {
			c.keys = append(c.keys, ofRows(s.resolve(resolve.Selected, node), "GROUP BY"))
		}
	}
	c.having = s.resolve(resolve.SelectedCondition, n.Having)
	for _, term := range order {
		key := ir.SortKey{Desc: term.Desc, NullsFirst: term.NullsFirst}
		if at := outputNamed(term.Expr, s.items, "ORDER BY"); at >= 0 {
			key.Expr = s.reuse(at)
		} else {
			key.Expr = s.resolve(resolve.Selected, term.Expr)
		}
		c.order, c.grouped = append(c.order, key), c.grouped || aggregates(key.Expr)
	}
	c.grouped = c.grouped || len(c.keys) > 0 || c.having != nil
	return c
}

func (s *scope) readItems(items []syntax.Item) (columns []column) {
	for _, item := range items {
		star, isName := item.Expr.(*syntax.Name)
		if !isName || !star.Star {
			columns = append(columns, column{label(item), s.resolve(resolve.Selected, item.Expr)})
		} else {
			all := s.columns
			if len(star.Parts) > 0 {
				all = s.columnsOf(star.Parts)
			}
			if len(all) == 0 || item.Alias != "" {
				refuse("write * or table.* with no alias, for a table of the FROM clause", "%s stands for no columns", star)
			}
			for _, c := range all {
				columns = append(columns, column{c.name, s.use(c.value)})
			}
		}
		if len(columns) > ir.MaxColumns {
			ir.Refuse(ir.Errorf(ir.LimitExceeded, "the query has more than %d columns", ir.MaxColumns).Retry("split it into several queries"))
		}
	}
	return columns
}

// label names a selected column: by its alias, its column, its metric or its function.
func label(item syntax.Item) string {
	if item.Alias != "" {
		return item.Alias
	}
	switch n := item.Expr.(type) {
	case *syntax.Name:
		return n.Parts[len(n.Parts)-1].Text
	case *syntax.Cast:
		return label(syntax.Item{Expr: n.Arg})
	case *syntax.Call:
		if isMeasure(n) && len(n.Args) == 1 {
			if name, ok := n.Args[0].(*syntax.Name); ok && !name.Star {
				return label(syntax.Item{Expr: name})
			}
		}
		return strings.ToLower(n.Name)
	}
	return "value"
}

// output computes the items, and whatever else the order needs.
func (s *scope) output(rows ir.Node, value func(ir.Expr) ir.Expr, c clauses, distinct bool) (relation, []ir.SortKey) {
	columns := make([]column, len(s.items))
	for i, item := range s.items {
		columns[i] = column{item.name, value(item.value)}
	}
	places := make([]int, len(c.order))
	for i, key := range c.order {
		sorted := value(key.Expr)
		places[i] = slices.IndexFunc(s.items, func(item column) bool { return item.value == key.Expr })
		if places[i] < 0 {
			places[i] = slices.IndexFunc(columns, func(other column) bool { return ir.Equal(other.value, sorted) })
		}
		if places[i] < 0 && distinct {
			refuse("select it too", "with DISTINCT, rows can be ordered only by what is selected")
		} else if places[i] < 0 {
			places[i], columns = len(columns), append(columns, column{value: sorted})
		}
	}
	result := s.project(rows, columns)
	if distinct {
		group := &ir.Group{Input: result.node}
		for _, def := range result.node.(*ir.Project).Defs {
			group.Keys = append(group.Keys, ir.Def{Column: def.Column, Expr: def.Column})
		}
		result.node = group
	} else if !c.grouped {
		s.passOnOrigins(result.columns)
	}
	for i, place := range places {
		c.order[i].Expr = result.columns[place].value
	}
	result.columns = result.columns[:len(s.items)]
	return result, c.order
}

// project gives each value a column of its own. NULL stays as it is, since in a column of a subquery
// some warehouses would make it text.
func (s *statement) project(rows ir.Node, columns []column) relation {
	project := &ir.Project{Input: rows}
	result := relation{project, slices.Clone(columns)}
	for i, c := range columns {
		s.Step()
		own := standIn(c.value)
		if project.Defs = append(project.Defs, ir.Def{Column: own, Expr: c.value}); !ir.IsNull(c.value) {
			result.columns[i].value = own
		}
	}
	return result
}

// group groups rows, and returns what rewrites an expression in terms of the groups.
func (s *scope) group(rows ir.Node, c clauses) (ir.Node, func(ir.Expr) ir.Expr) {
	group := &ir.Group{Input: rows}
	for _, key := range c.keys {
		key = s.lower(key)
		// A plain key keeps its column, which a correlated subquery may already read.
		own, plain := key.(*ir.Column)
		if !plain {
			own = standIn(key)
		}
		if s.defining(group.Keys, key) == nil {
			group.Keys = append(group.Keys, ir.Def{Column: own, Expr: key})
		}
	}
	regroup := func(e ir.Expr) ir.Expr {
		if _, isConstant := e.(*ir.Literal); isConstant {
			return e
		}
		if key := s.defining(group.Keys, e); key != nil {
			return key
		}
		switch e := e.(type) {
		case *ir.Aggregate:
			ir.Each(e, func(operand ir.Expr) { ofRows(operand, "an aggregate") })
			if s.defining(group.Measures, e) == nil {
				group.Measures = append(group.Measures, ir.Def{Column: standIn(e), Expr: e})
			}
			return s.defining(group.Measures, e)
		case *ir.Column:
			if !s.borrowed[e] {
				refuseUngrouped(e.Name.Text)
			}
		case *ir.Subquery:
			for _, lent := range s.lentTo[e] {
				if s.defining(group.Keys, lent) == nil {
					refuseUngrouped(lent.Name.Text)
				}
			}
		}
		return nil
	}
	return group, func(e ir.Expr) ir.Expr { return ir.Replace(s.lower(e), regroup) }
}

// defining is the column that has a value, or nil.
func (s *statement) defining(defs []ir.Def, value ir.Expr) *ir.Column {
	for _, def := range defs {
		if s.Step(); ir.Equal(def.Expr, value) {
			return def.Column
		}
	}
	return nil
}

func refuseUngrouped(name string) {
	refuse("add it to GROUP BY, or aggregate it", "%s is neither grouped nor inside an aggregate", name)
}
