package resolve

import (
	"slices"
	"strings"

	"dosi/compiler/syntax"
	"dosi/ir"
)

// blockUsage shows how each block that is written as a call is called.
func blockUsage(kind ir.BlockKind) string {
	switch kind {
	case ir.Prior:
		return "PRIOR(metric, 1, 'month')"
	case ir.Cumulative:
		return "CUMULATIVE(metric) or CUMULATIVE(metric, 'year')"
	case ir.Rolling:
		return "ROLLING(metric, 3) or ROLLING(metric, 7, 'day')"
	case ir.Include:
		return "an aggregate directly around it, as in AVG(INCLUDE(metric, dataset.field))"
	case ir.Exclude, ir.Fixed, ir.Closing, ir.Opening:
		return string(kind) + "(metric) or " + string(kind) + "(metric, dataset.field, ...)"
	default:
		return ""
	}
}

func isBlock(kind ir.BlockKind) bool { return blockUsage(kind) != "" }

func isInclude(node syntax.Node) bool {
	call, ok := node.(*syntax.Call)
	return ok && strings.EqualFold(call.Name, string(ir.Include)) && len(call.Args) > 0 && call.Filter == nil && call.Over == nil
}

// filter puts FILTER around a metric, if there is a condition.
func (r *resolver) filter(input ir.Expr, where syntax.Node) ir.Expr {
	if where == nil {
		return input
	}
	if r.Err() == nil && len(ir.Homes(input)) == 0 || r.level == ofField && !isFixed(input) || r.level == ofRow {
		return r.misuse(where, "put FILTER after an aggregate or a metric", "there is no aggregate here to filter")
	}
	if r.level == ofSelect {
		return r.misuse(where, "put the condition in WHERE, or use a metric that has it", "in SQL, FILTER follows only an aggregate")
	}
	if r.level == ofField {
		return r.misuse(where, "write FIXED(metric FILTER (WHERE ...), key)", "no FILTER reaches a FIXED field from outside")
	}
	defer r.at(ofRow)()
	r.aggregate, r.filtered = nil, input
	return &ir.Block{Kind: ir.FilterBlock, Input: input, Where: r.condition(where)}
}

func isFixed(e ir.Expr) bool {
	block, ok := e.(*ir.Block)
	return ok && block.Kind == ir.Fixed
}

func (r *resolver) block(n *syntax.Call, kind ir.BlockKind) ir.Expr {
	fewest, most := 1, len(n.Args)
	switch kind {
	case ir.Prior:
		fewest, most = 3, 3
	case ir.Cumulative:
		most = 2
	case ir.Rolling:
		fewest, most = 2, 3
	default:
	}
	switch {
	case r.level == ofSelect:
		return r.misuse(n, "declare a metric with it, and select MEASURE(metric)", "%s cannot be used in SQL", kind)
	case kind == ir.Include || len(n.Args) < fewest || len(n.Args) > most:
		return r.misuse(n, "write "+blockUsage(kind), "%s is not used this way", kind)
	case r.level == ofRow || (r.level == ofField && kind != ir.Fixed):
		return r.metricAmongRows(n, n.Name+"(...)")
	}
	block := &ir.Block{Kind: kind, Input: r.input(n.Args[0]), KeepRange: kind == ir.Fixed && r.FixedKeepsRange}
	rest := n.Args[1:]
	if !kind.MovesTime() {
		block.Keys = r.keys(rest)
		return block
	}
	if kind != ir.Cumulative {
		block.Count, rest = r.count(rest[0], kind), rest[1:]
	}
	if len(rest) > 0 {
		if block.Unit = UnitOf(rest[0]); !block.Unit.IsGrain() {
			return r.misuse(rest[0], "use one of "+strings.Join(ir.GrainNames(), ", "), "this is not a unit")
		}
	}
	return block
}

func (r *resolver) input(node syntax.Node) ir.Expr {
	if r.level == ofField {
		// The field's own dataset has no say in what the metric's names mean.
		defer func(dataset *ir.Dataset) { r.Dataset = dataset }(r.Dataset)
		r.Dataset = nil
	}
	defer r.at(ofGroup)()
	input := r.expr(node)
	if r.Err() == nil && len(ir.Homes(input)) == 0 {
		return r.misuse(node, "give it a metric", "the block's input rests on no aggregate")
	}
	return input
}

func (r *resolver) count(node syntax.Node, kind ir.BlockKind) ir.Expr {
	count := r.expr(node)
	if _, isParam := count.(*ir.ParamRef); isParam && count.Type() == ir.Integer {
		return count
	}
	if err := CheckCount(kind, count); err != nil && r.Err() == nil {
		return r.fail(node, err)
	}
	return count
}

// CheckCount says why a value cannot be the n of PRIOR or ROLLING, if it cannot.
func CheckCount(kind ir.BlockKind, count ir.Expr) *ir.Diagnostic {
	if n, ok := ir.IntValue(count); ok && (n > 0 || kind == ir.Prior) && max(n, -n) <= ir.MaxBuckets {
		return nil
	}
	return ir.Errorf(ir.InvalidExpression, "%s cannot count %s units", kind, ir.Format(count)).
		Retry("give a whole number up to %d, as in %s", ir.MaxBuckets, blockUsage(kind))
}

func (r *resolver) keys(nodes []syntax.Node) []ir.Key {
	keys := make([]ir.Key, len(nodes))
	for i, node := range nodes {
		keys[i] = r.key(node)
	}
	return keys
}

func (r *resolver) key(node syntax.Node) (key ir.Key) {
	if call, ok := node.(*syntax.Call); ok && strings.EqualFold(call.Name, string(ir.DateTrunc)) && len(call.Args) == 2 && UnitOf(call.Args[0]).IsGrain() {
		key.Grain, node = UnitOf(call.Args[0]), call.Args[1]
	}
	name, ok := node.(*syntax.Name)
	if !ok || name.Star {
		r.misuse(node, "give a field, or DATE_TRUNC('month', field)", "this is not a key")
		return key
	}
	if strings.EqualFold(name.String(), MetricTime) {
		if r.level == ofField {
			r.misuse(node, "name the time field itself", "a row has no metric_time")
		}
		return key
	}
	ref, err := Reference(r.Env, name.Parts)
	if err != nil {
		r.fail(name, err)
		return key
	}
	if !ir.IsNull(r.useField(name, ref)) {
		if err := CheckGrain(ref, key.Grain); err != nil {
			r.fail(name, err)
		}
	}
	key.Field = ref
	return key
}

// overIncluded resolves AGG(INCLUDE(m, field, ...)).
func (r *resolver) overIncluded(n *syntax.Call, f *ir.Function, nodes []syntax.Node) ir.Expr {
	args := make([]ir.Expr, len(nodes))
	var keys []ir.Key
	for i, node := range nodes {
		call, _ := node.(*syntax.Call)
		switch {
		case isInclude(node):
			block := &ir.Block{Kind: ir.Include, Input: r.input(call.Args[0]), Keys: r.keys(call.Args[1:])}
			if i > 0 && !slices.EqualFunc(keys, block.Keys, ir.Key.Same) {
				return r.misuse(node, "give both the same fields", "the two INCLUDEs are at different levels")
			}
			args[i], keys = block, block.Keys
		case i < len(f.Params) && f.Params[i] == ir.ConstantNumber:
			args[i] = r.expr(node)
		default:
			return r.misuse(node, "put INCLUDE, with the same fields, around this too", "one argument of %s is included and this one is not", n.Name)
		}
	}
	if !r.fit(n, f, nodes, args) {
		return ir.Null
	}
	aggregate := reduce(f, args)
	aggregate.Distinct = n.Distinct
	return aggregate
}
