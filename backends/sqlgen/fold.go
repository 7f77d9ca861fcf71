package sqlgen

import (
	"slices"

	"dosi/ir"
)

// folder packs a plan's operators into as few SELECTs as keep their meaning.
type folder struct {
	*Dialect
	shared []*commonTable
	scans  []*ir.Scan
	// around holds the statements whose subqueries are being folded, outermost first.
	around []*statement
	folds  int
}

func (f *folder) root(plan *ir.Plan) *statement {
	node := plan.Root
	sort, _ := node.(*ir.Sort)
	if sort != nil {
		node = sort.Input
	}
	s := f.sortable(f.fold(node), sort)
	s.items = nil
	for _, output := range plan.Outputs {
		f.addItem(s, output.Column, f.resolve(s, output.Expr))
	}
	if sort != nil {
		f.sort(s, sort)
	}
	return s
}

// sortable wraps a statement whose order, if it has one, would have to repeat a computed key.
func (f *folder) sortable(s *statement, sort *ir.Sort) *statement {
	if s.branches != nil || (sort != nil && (f.NoNullsOrder || f.ExactKey != "") && slices.ContainsFunc(s.groupBy, isComputed)) {
		return f.wrap(s)
	}
	return s
}

func (f *folder) sort(s *statement, sort *ir.Sort) *statement {
	for _, key := range sort.Keys {
		if at := slices.IndexFunc(s.items, func(it item) bool { return ir.Expr(it.column) == key.Expr }); at >= 0 {
			key.Expr = outputName{s.items[at]}
		} else if key.Expr = f.resolve(s, key.Expr); isLiteral(key.Expr) {
			// In ORDER BY a constant is an error or a position.
			continue
		}
		s.order = append(s.order, key)
	}
	s.limit, s.offset = sort.Limit, sort.Offset
	return s
}

func isLiteral(e ir.Expr) bool {
	_, ok := e.(*ir.Literal)
	return ok
}

func isComputed(e ir.Expr) bool {
	_, plain := e.(*reference)
	return !plain
}

func (f *folder) fold(node ir.Node) *statement {
	// A subquery is folded again when the statement around it must be wrapped, so nesting can multiply the work.
	if f.folds++; f.folds > ir.MaxPlanSteps/10 {
		ir.Refuse(ir.Errorf(ir.LimitExceeded, "the query is too complex to write as SQL").Retry("nest fewer subqueries"))
	}
	switch n := node.(type) {
	case *ir.Subselect:
		s := f.fold(n.Input)
		if s.fenced = n.Fence; s.fenced && f.FenceCondition != "" {
			s.where = append(s.where, &ir.Raw{SQL: f.FenceCondition, Keyword: true})
		}
		return f.wrap(s)
	case *ir.Sort:
		return f.wrap(f.sort(f.sortable(f.fold(n.Input), n), n))
	case *ir.Scan:
		f.scans = append(f.scans, n)
		return newStatement(&source{alias: n.Alias, scan: n})
	case *ir.View:
		return f.view(n)
	case *ir.Project:
		return f.project(f.fold(n.Input), n.Defs)
	case *ir.Filter:
		return f.filter(f.fold(n.Input), n.Where)
	case *ir.Join:
		return f.join(n)
	case *ir.Group:
		return f.group(n)
	case *ir.Union:
		return f.union(n)
	case *ir.Series:
		return f.series(n)
	case ir.Single:
		s := newStatement()
		s.closed = true
		return s
	}
	ir.Refuse(ir.Errorf(ir.Internal, "a %T cannot stand inside a plan", node))
	return nil
}

// wrap makes a statement a subquery of a new one.
func (f *folder) wrap(s *statement) *statement {
	alias := "t"
	if len(s.from) > 0 && !s.grouped {
		alias = s.from[0].alias
	}
	return newStatement(&source{alias: alias, query: s})
}

// open returns a statement to which rows can be joined, and in which they can be grouped.
func (f *folder) open(s *statement) *statement {
	if s.closed || s.grouped {
		return f.wrap(s)
	}
	return s
}

func (f *folder) view(view *ir.View) *statement {
	if view.Name == "" {
		return f.fold(view.Input)
	}
	at := slices.IndexFunc(f.shared, func(known *commonTable) bool { return known.view == view })
	if at < 0 {
		query := f.fold(view.Input)
		if _, isGroup := view.Input.(*ir.Group); isGroup {
			for _, def := range query.defs {
				f.addItem(query, def.Column, def.Expr)
			}
		}
		at, f.shared = len(f.shared), append(f.shared, &commonTable{view: view, query: query})
	}
	return newStatement(&source{alias: view.Name, query: f.shared[at].query, shared: f.shared[at]})
}

// over resolves an expression on a statement, or on a wrapping of it where SQL could not say it there.
func (f *folder) over(s *statement, e ir.Expr) (*statement, ir.Expr) {
	resolved := f.resolve(s, e)
	if _, bare := e.(*ir.Column); bare || (!s.grouped && !s.closed) {
		return s, resolved
	}
	if ir.Any(resolved, func(part ir.Expr) bool {
		nested := false
		if _, isWindow := part.(*ir.Window); isWindow {
			ir.Each(part, func(operand ir.Expr) { nested = nested || ir.Has[*ir.Window](operand) })
		}
		// Not every warehouse recognises a computed key inside a larger expression.
		return nested || (isComputed(part) && slices.Contains(s.groupBy, part))
	}) {
		s = f.wrap(s)
		resolved = f.resolve(s, e)
	}
	return s, resolved
}

func (f *folder) project(s *statement, defs []ir.Def) *statement {
	s.defs = slices.Grow(s.defs, len(defs))
	for _, def := range defs {
		var value ir.Expr
		s, value = f.over(s, def.Expr)
		// A warehouse's own syntax names columns bare, so nothing may be joined beside it.
		raw, isRaw := def.Expr.(*ir.Raw)
		s.closed = s.closed || (isRaw && !raw.Keyword) || ir.Has[*ir.Window](def.Expr)
		s.defs = append(s.defs, ir.Def{Column: def.Column, Expr: value})
	}
	return s
}

func (f *folder) filter(s *statement, where ir.Expr) *statement {
	if s.closed || (s.grouped && len(s.groupBy) == 0) {
		s = f.wrap(s)
	}
	s, condition := f.over(s, where)
	if s.grouped {
		s.having = append(s.having, condition)
	} else {
		s.where = append(s.where, condition)
	}
	return s
}

func (f *folder) join(n *ir.Join) *statement {
	s, right := f.open(f.fold(n.Left)), f.fold(n.Right)
	if len(right.from) != 1 || !right.bare() {
		right = f.wrap(right)
	}
	if n.Kind == ir.FullJoin && !s.bare() {
		s = f.wrap(s)
	}
	src := right.from[0]
	src.kind, s.from, s.defs = n.Kind, append(s.from, src), append(s.defs, right.defs...)
	if n.On != nil {
		src.on = f.resolve(s, n.On)
	}
	return s
}

// bare reports whether a statement only renames columns, so that an outer join may pad its sources.
func (s *statement) bare() bool {
	return len(s.where) == 0 && !s.grouped && !s.closed && !slices.ContainsFunc(s.defs, func(def ir.Def) bool { return isComputed(def.Expr) })
}

func (f *folder) group(n *ir.Group) *statement {
	s := f.open(f.fold(n.Input))
	defs := f.resolveAll(s, n.Keys, len(n.Measures))
	if slices.ContainsFunc(defs, func(key ir.Def) bool { return !ir.Has[*reference](key.Expr) }) {
		// In GROUP BY a constant is an error or a position, so the keys are computed below it.
		s.defs = append(s.defs, defs...)
		s = f.wrap(s)
		for i, key := range defs {
			defs[i].Expr = f.resolve(s, key.Column)
		}
	}
	for _, key := range defs {
		s.groupBy = append(s.groupBy, key.Expr)
	}
	for _, measure := range n.Measures {
		defs = append(defs, ir.Def{Column: measure.Column, Expr: f.resolve(s, measure.Expr)})
	}
	s.defs, s.grouped = defs, true
	return s
}

func (f *folder) resolveAll(s *statement, defs []ir.Def, room int) []ir.Def {
	resolved := make([]ir.Def, len(defs), len(defs)+room)
	for i, def := range defs {
		resolved[i] = ir.Def{Column: def.Column, Expr: f.resolve(s, def.Expr)}
	}
	return resolved
}

func (f *folder) union(n *ir.Union) *statement {
	if len(n.Branches) == 1 {
		only := n.Branches[0]
		defs := make([]ir.Def, len(n.Columns))
		for i, column := range n.Columns {
			defs[i] = ir.Def{Column: column, Expr: only.Values[i]}
		}
		return f.project(f.fold(only.Input), defs)
	}
	branches := n.Branches
	if f.TypedUnion && len(branches) > 2 {
		branches = withTypesFirst(branches)
	}
	s := newStatement()
	s.closed = true
	for _, column := range n.Columns {
		f.addItem(s, column, nil)
	}
	for _, branch := range branches {
		query := f.fold(branch.Input)
		query.items = make([]item, len(branch.Values))
		for i, value := range branch.Values {
			if query.items[i].expr = f.resolve(query, value); len(s.branches) == 0 {
				query.items[i].name = s.items[i].name
			}
		}
		s.branches = append(s.branches, query)
	}
	return f.wrap(s)
}

// withTypesFirst leads a union with an empty branch in which every column has its real type, if
// some column would otherwise start with two NULLs.
func withTypesFirst(branches []ir.Branch) []ir.Branch {
	lead := ir.Branch{Input: branches[0].Input, Values: slices.Clone(branches[0].Values)}
	needed := false
	for at, branch := range branches[1:] {
		joined := false
		for i, value := range branch.Values {
			if ir.IsNull(lead.Values[i]) && !ir.IsNull(value) {
				lead.Values[i], joined, needed = value, joined || branch.Input != branches[0].Input, needed || at > 0
			}
		}
		if joined {
			lead.Input = &ir.Join{Left: lead.Input, Right: branch.Input}
		}
	}
	if !needed {
		return branches
	}
	lead.Input = ir.Where(lead.Input, ir.False)
	return append([]ir.Branch{lead}, branches...)
}

func (f *folder) series(n *ir.Series) *statement {
	last := ir.NewColumn("last_n", ir.Integer)
	s := f.wrap(f.project(f.fold(n.Input), []ir.Def{{Column: last, Expr: n.Last}}))
	s.from = append(s.from, &source{seriesLast: f.resolve(s, last)})
	s.defs = []ir.Def{{Column: n.Index, Expr: &ir.Raw{SQL: f.SeriesIndex, Keyword: true}}}
	s.from[0].alias = "bounds"
	return f.wrap(s)
}
