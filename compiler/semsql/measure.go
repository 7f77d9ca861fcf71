package semsql

import (
	"cmp"
	"slices"
	"strings"

	"dosi/compiler/plan"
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
// in their terms. The FROM clause says by which paths the fields are reached, and which rows count.
func (s *scope) measure(c clauses) (ir.Node, func(ir.Expr) ir.Expr) {
	request := plan.Request{Conditions: s.joinConditions(), Cube: cmp.Or(s.cube, &ir.Cube{})}
	if c.where != nil {
		request.Conditions = append(request.Conditions, ir.Conjuncts(s.routed(c.where))...)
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
	s.anchor(&request)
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

// joinConditions finds the path of each source, and returns what the joins require of the rows.
func (s *scope) joinConditions() (conditions []ir.Expr) {
	const hint = "start at the dataset of the measures, and JOIN or LEFT JOIN others on the whole keys of declared relationships"
	if len(s.sources) == 0 || s.sources[0].dataset == nil {
		refuse(hint, "a SELECT with MEASURE must start at a dataset")
	}
	for i, src := range s.sources[1:] {
		links := s.linksTo(src)
		if len(links) == 0 || (src.kind != syntax.InnerJoin && src.kind != syntax.LeftJoin) {
			refuse(hint, "with MEASURE, %s must be joined by a declared relationship", src.name)
		}
		l := links[0]
		if src.path == nil {
			src.path = l.from.path.Then(ir.Path{l.step})
		}
		// The planner tells two readings of a dataset apart only by different paths up to it.
		twin := slices.ContainsFunc(s.sources[:i+1], func(other *source) bool {
			return other.dataset == src.dataset && (other.path.Equal(src.path) || other.path.Multiplies() || src.path.Multiplies())
		})
		join := &ir.CubeJoin{Path: src.path, Inner: src.kind == syntax.InnerJoin}
		if join.Check() != nil || kindOf(join) != src.kind || src.path.Turns() || twin {
			refuse(hint+"; test another reading of a dataset with IN (SELECT ...)", "with MEASURE, %s cannot be followed like this", l.step.Rel.Name)
		}
		further := slices.DeleteFunc(slices.Clone(src.on), func(condition ir.Expr) bool { return slices.Contains(l.by, condition) })
		asOf := l.step.Rel.AsOf
		switch {
		case len(further) > 0 && !join.Inner:
			refuse("use JOIN, or move it to WHERE", "with MEASURE, a LEFT JOIN takes no condition besides its keys")
		case asOf != nil && !ir.Any(ir.All(further...), func(e ir.Expr) bool { ref, ok := e.(*ir.FieldRef); return ok && ref.Field == asOf.At }):
			refuse("use JOIN with the whole condition that describe_model shows", "%s joins the version that was valid at %s", l.step.Rel.Name, asOf.At.FullName())
		case join.Inner:
			conditions = append(conditions, ir.Conjuncts(join.Matched())...)
		}
		for _, condition := range further {
			conditions = append(conditions, s.routed(condition))
		}
	}
	return conditions
}

// anchor keeps the measures to the rows that the FROM clause selects. A dataset that a measure reads
// and FROM does not name keeps the meaning that the model gives it.
func (s *scope) anchor(request *plan.Request) {
	request.Anchors = map[*ir.Dataset]ir.Expr{}
	base := s.sources[0].dataset
	for _, metric := range request.Metrics {
		named := false
		for _, home := range ir.Homes(metric.Expr) {
			readings := slices.DeleteFunc(slices.Clone(s.sources), func(src *source) bool { return src.dataset != home })
			if named = named || len(readings) > 0; len(readings) > 1 && home != base {
				refuse("join it once", "%s is joined twice, and %s could be measured over either", home.Name, metric.Name)
			} else if len(readings) == 1 && home != base {
				path := readings[0].path
				near, _ := path[0].Columns()
				_, own := path[len(path)-1].Columns()
				request.Anchors[home] = ir.Apply(ir.IsNotNull, near[0].Ref())
				if len(path.Ref(own[0]).Path) > 0 {
					refuse("start at "+home.Name, "%s is joined by one of several paths, so %s cannot be measured from %s", home.Name, metric.Name, base.Name)
				}
			}
		}
		if !named {
			refuse("put it in FROM", "%s is measured over %s", metric.Name, ir.NamesOf(ir.Homes(metric.Expr)))
		}
		moves := slices.ContainsFunc(ir.Reached(metric), func(member ir.Reference) bool {
			m, ok := member.(*ir.Metric)
			return ok && ir.Any(m.Expr, func(e ir.Expr) bool {
				block, ok := e.(*ir.Block)
				return ok && (block.Kind.MovesTime() || block.Kind == ir.Closing || block.Kind == ir.Opening)
			})
		})
		if moves && slices.ContainsFunc(request.Keys, computedFromTime) {
			refuse("group by DATE_TRUNC('month', field), or another grain, and convert that in a query around this one", "%s goes by time, and cannot tell its buckets from a computed key", metric.Name)
		}
	}
	// A row that a LEFT JOIN finds nothing for still has its group.
	if slices.ContainsFunc(s.sources[1:], func(src *source) bool { return src.kind == syntax.LeftJoin && src.path.Multiplies() }) {
		request.Metrics = append(request.Metrics, &ir.Metric{Name: "rows", Expr: &ir.Aggregate{Op: ir.Count, Home: base, T: ir.Integer}})
	}
}

func computedFromTime(key ir.Key) bool {
	field := key.Field.Field
	return field.Pos.File == nil && ir.Any(field.Expr, func(e ir.Expr) bool {
		ref, ok := e.(*ir.FieldRef)
		return ok && ref.Field.IsTime
	})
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
