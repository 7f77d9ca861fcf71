package semsql

import (
	"slices"
	"strings"

	"dosi/compiler/plan"
	"dosi/compiler/resolve"
	"dosi/compiler/syntax"
	"dosi/ir"
)

func isMeasure(call *syntax.Call) bool {
	return strings.EqualFold(call.Name, "MEASURE") || strings.EqualFold(call.Name, "AGG")
}

func asksMeasure(n *syntax.Select, order []syntax.Order) (found bool) {
	nodes := []syntax.Node{n.Having}
	for _, item := range n.Items {
		nodes = append(nodes, item.Expr)
	}
	for _, term := range order {
		nodes = append(nodes, term.Expr)
	}
	for _, node := range nodes {
		syntax.Walk(node, func(node syntax.Node) {
			call, ok := node.(*syntax.Call)
			found = found || (ok && isMeasure(call))
		})
	}
	return found
}

// measure asks the metric planner for the groups of a SELECT, and returns what rewrites an expression
// in their terms. The FROM clause is then a cube: it says by which paths the fields are reached.
func (s *scope) measure(c clauses) (ir.Node, func(ir.Expr) ir.Expr) {
	request := plan.Request{Cube: s.asCube()}
	if c.where != nil {
		request.Conditions = ir.Conjuncts(s.routed(c.where))
	}
	groups := make([]ir.Def, len(c.keys))
	for i, key := range c.keys {
		groups[i].Expr = s.routed(key)
		request.Keys = append(request.Keys, s.asKey(key))
	}
	computed := []ir.Expr{c.having}
	for _, item := range s.items {
		computed = append(computed, item.value)
	}
	for _, key := range c.order {
		computed = append(computed, key.Expr)
	}
	for _, e := range computed {
		ir.Walk(e, func(e ir.Expr) bool {
			if ref, ok := e.(*ir.MetricRef); ok && !slices.Contains(request.Metrics, ref.Metric) {
				s.checkMeasure(ref)
				request.Metrics, groups = append(request.Metrics, ref.Metric), append(groups, ir.Def{Expr: ref})
			}
			return e != nil
		})
	}
	answer := s.Answer(request)
	for i := range groups {
		groups[i].Column = answer.Outputs[i].Column
	}
	regroup := func(e ir.Expr) ir.Expr {
		if own := s.defining(groups, e); own != nil {
			return own
		}
		switch e := e.(type) {
		case *ir.Aggregate:
			refuse("use MEASURE for all of them, or aggregate in a query around this one", "a SELECT cannot have both MEASURE and %s", e.Op)
		case *ir.FieldRef:
			refuseUngrouped(e.Field.Name)
		}
		return nil
	}
	return answer.Root, func(e ir.Expr) ir.Expr { return ir.Replace(s.routed(e), regroup) }
}

func (s *scope) checkMeasure(ref *ir.MetricRef) {
	if s.view.note(ref); s.cube != nil && !slices.ContainsFunc(s.cube.Members.All, func(m *ir.CubeMember) bool { return m.Metric == ref.Metric }) {
		ir.Refuse(ir.NotAvailable())
	}
}

// asCube reads the FROM clause as a base and its joins.
func (s *scope) asCube() *ir.Cube {
	const hint = "start at a dataset, and JOIN or LEFT JOIN others on the whole keys of declared relationships"
	if len(s.sources) == 0 || s.sources[0].dataset == nil {
		refuse(hint, "a SELECT with MEASURE must start at a dataset")
	}
	cube := &ir.Cube{Base: s.sources[0].dataset}
	for _, src := range s.sources[1:] {
		links := s.linksTo(src)
		if len(links) == 0 || (src.kind != syntax.InnerJoin && src.kind != syntax.LeftJoin) {
			refuse(hint, "with MEASURE, %s must be joined by a declared relationship", src.name)
		}
		l := links[0]
		if src.path == nil {
			src.path = l.from.path.Then(ir.Path{l.step})
		}
		join := &ir.CubeJoin{Path: src.path, Inner: src.kind == syntax.InnerJoin, Filter: s.cube.Narrowing(src.dataset, l.step.Rel)}
		if err := join.Check(); err != nil || kindOf(join) != src.kind {
			refuse("join as describe_model shows the relationship", "with MEASURE, %s cannot be followed like this", l.step.Rel.Name)
		}
		for _, condition := range src.on {
			if slices.Contains(l.by, condition) {
				continue
			}
			if ir.Any(condition, func(e ir.Expr) bool { ref, ok := e.(*ir.FieldRef); return ok && s.owners[ref] != src }) {
				refuse("move it to WHERE", "with MEASURE, a further condition in ON may read only %s", src.name)
			}
			join.Filter = ir.All(join.Filter, condition)
		}
		cube.Joins = append(cube.Joins, join)
	}
	if s.cube != nil {
		cube.Filter, cube.Joins = s.cube.Filter, append(cube.Joins, s.cube.Joins...)
	}
	return cube
}

// routed gives each reference the path of its source, as a query would name it.
func (s *scope) routed(e ir.Expr) ir.Expr {
	return s.mapFields(e, func(ref *ir.FieldRef, src *source) ir.Expr { return src.path.Ref(ref.Field) })
}

func (s *scope) mapFields(e ir.Expr, swap func(*ir.FieldRef, *source) ir.Expr) ir.Expr {
	return ir.Replace(e, func(e ir.Expr) ir.Expr {
		s.Step()
		if ref, ok := e.(*ir.FieldRef); ok {
			return swap(ref, s.owners[ref])
		}
		return nil
	})
}

// asKey is a field or a time bucket where the expression is one, so that time blocks can go by it.
// Anything else becomes a field of the source from which its others are reached.
func (s *scope) asKey(e ir.Expr) ir.Key {
	routed := s.routed(e)
	if ref, ok := routed.(*ir.FieldRef); ok {
		return ir.Key{Field: ref}
	}
	var sources []*source
	var last *ir.FieldRef
	s.mapFields(e, func(ref *ir.FieldRef, src *source) ir.Expr {
		sources, last = append(sources, src), src.path.Ref(ref.Field)
		return ref
	})
	if len(sources) == 1 {
		if grain := s.grainOf(routed, last); grain != ir.NoUnit {
			return ir.Key{Field: last, Grain: grain}
		}
	}
	// A computed field of a joined dataset is NULL where the join finds nothing, and SQL's COALESCE is not.
	home := s.sources[0]
	for _, src := range sources {
		for _, other := range s.sources {
			if len(other.path) > len(home.path) && other.path[len(other.path)-1].Down && startsWith(src.path, other.path) {
				home = other
			}
		}
	}
	field := &ir.Field{Member: ir.Member{Name: "c"}, Dataset: home.dataset, Type: e.Type(), Strict: true, Travels: true}
	field.Expr = s.mapFields(e, func(ref *ir.FieldRef, src *source) ir.Expr {
		if !startsWith(src.path, home.path) || src.path[len(home.path):].Multiplies() {
			refuse("group by each of its columns, and combine them in a query around this one", "with MEASURE, a group key cannot combine %s and %s", home.name, src.name)
		}
		return &ir.FieldRef{Field: ref.Field, Path: src.path[len(home.path):]}
	})
	// Where it is NULL with its one source, it may as well be that source's, which other facts reach too.
	if len(sources) > 0 && ir.Strict(e) && !slices.ContainsFunc(sources, func(src *source) bool { return src != sources[0] }) {
		home, field.Dataset, field.Expr = sources[0], sources[0].dataset, e
	}
	return ir.Key{Field: home.path.Ref(field)}
}

func startsWith(path, prefix ir.Path) bool {
	return len(path) >= len(prefix) && path[:len(prefix)].Equal(prefix)
}

// grainOf recognises DATE_TRUNC of a time field. A week there starts on Monday, whatever the project says.
func (s *scope) grainOf(e ir.Expr, ref *ir.FieldRef) ir.Unit {
	time := ir.Expr(ref)
	if ref.Field.Format != nil {
		time = ref.Field.Format.Read(ref)
	}
	for grain := ir.Day; grain <= ir.Year; grain++ {
		if (grain != ir.Week || s.WeeksStartOnMonday()) && resolve.CheckGrain(ref, grain) == nil && ir.Equal(e, ir.ApplyAt(ir.DateTrunc, grain, s.Env().Zone.Local(time))) {
			return grain
		}
	}
	return ir.NoUnit
}
