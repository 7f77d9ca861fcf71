package resolve

import (
	"slices"
	"strings"

	"dosi/compiler/syntax"
	"dosi/ir"
)

func (r *resolver) aggregateCall(n *syntax.Call, f *ir.Function) ir.Expr {
	if r.level == ofField || r.level == ofRow {
		return r.metricAmongRows(n, n.Name+"(...)")
	}
	nodes, ok := r.aggregateArguments(n, f)
	if !ok {
		return ir.Null
	}
	if r.level == ofSelect {
		return r.plainAggregate(n, f, nodes)
	}
	if len(nodes) > 0 && isInclude(nodes[0]) {
		return r.overIncluded(n, f, nodes)
	}
	if r.Members == nil {
		d := ir.Errorf(ir.AggregateInQuery, "a query cannot aggregate with %s itself: what is counted is the model's decision", n.Name)
		return r.fail(n, d.Retry("use a declared metric; to aggregate its values, write %s(INCLUDE(metric, dataset.field))", n.Name))
	}
	defer r.at(ofRow)()
	r.aggregate = n
	args := r.exprs(nodes)
	if !r.fit(n, f, nodes, args) {
		return ir.Null
	}
	home := r.home(n, args)
	if home == nil {
		return ir.Null
	}
	if home.Broken != nil {
		return r.fail(n, home.Broken)
	}
	for i, arg := range args {
		args[i] = ir.Replace(arg, func(e ir.Expr) ir.Expr {
			if ref, ok := e.(*ir.FieldRef); ok {
				return r.bind(n, home, ref)
			}
			return nil
		})
	}
	aggregate := reduce(f, args)
	aggregate.Home, aggregate.Distinct = home, n.Distinct
	return aggregate
}

// plainAggregate is an aggregate of a SELECT, which sees the rows as its joins leave them.
func (r *resolver) plainAggregate(n *syntax.Call, f *ir.Function, nodes []syntax.Node) ir.Expr {
	if all := star(n); all != nil && len(all.Parts) > 0 {
		return r.misuse(all, "write COUNT(*), or count a column that is never NULL", "COUNT(%s) has no meaning in SQL", all)
	}
	args := r.exprs(nodes)
	if !r.fit(n, f, nodes, args) {
		return ir.Null
	}
	aggregate := reduce(f, args)
	if aggregate.Distinct = n.Distinct; n.Filter != nil {
		aggregate.Where = r.condition(n.Filter)
	}
	return aggregate
}

// reduce builds an aggregate, with COUNT_IF as the COUNT that it is.
func reduce(f *ir.Function, args []ir.Expr) *ir.Aggregate {
	if f.Name == ir.CountIf {
		return ir.Reduce(ir.Count, ir.When(args[0], ir.Int(1)))
	}
	return ir.Reduce(f.Name, args...)
}

// aggregateArguments brings COUNT(*) and WITHIN GROUP to the form of the catalogue.
func (r *resolver) aggregateArguments(n *syntax.Call, f *ir.Function) ([]syntax.Node, bool) {
	isPercentile := strings.HasPrefix(string(f.Name), "PERCENTILE")
	switch {
	case n.Distinct && (len(n.Args) != 1 || star(n) != nil || !slices.Contains([]ir.Op{ir.Count, ir.Sum, ir.Avg, ir.Min, ir.Max}, f.Name)):
		r.misuse(n, "DISTINCT goes with one argument of COUNT, SUM or AVG", "%s cannot have DISTINCT like this", n.Name)
	case f.Name == ir.Count && star(n) != nil:
		return nil, true
	case n.Within == nil:
		return n.Args, true
	case !isPercentile || len(n.Within) != 1 || len(n.Args) != 1:
		r.misuse(n, "write PERCENTILE_CONT(0.5) WITHIN GROUP (ORDER BY value)", "WITHIN GROUP is not used this way")
	case n.Within[0].Desc:
		r.misuse(n, "order ascending, and take one minus the fraction", "a percentile cannot be ordered descending")
	default:
		return []syntax.Node{n.Within[0].Expr, n.Args[0]}, true
	}
	return nil, false
}

// star is the argument of a call if that is * or dataset.*.
func star(n *syntax.Call) *syntax.Name {
	if len(n.Args) == 1 {
		if name, ok := n.Args[0].(*syntax.Name); ok && name.Star {
			return name
		}
	}
	return nil
}

// home is the dataset, of those that the arguments read, from which the others are reached.
func (r *resolver) home(n *syntax.Call, args []ir.Expr) *ir.Dataset {
	var read []*ir.Dataset
	for _, arg := range args {
		ir.Walk(arg, func(e ir.Expr) bool {
			if ref, ok := e.(*ir.FieldRef); ok && !slices.Contains(read, ref.Start()) {
				read = append(read, ref.Start())
			}
			return true
		})
	}
	if len(read) == 0 {
		return r.homeOfConstant(n)
	}
	if len(read) == 1 {
		return read[0]
	}
	homes := slices.DeleteFunc(slices.Clone(read), func(home *ir.Dataset) bool {
		return slices.ContainsFunc(read, func(other *ir.Dataset) bool { return !home.Ups().Has(other) })
	})
	switch len(homes) {
	case 1:
		return homes[0]
	case 0:
		r.fail(n, ir.Errorf(ir.NoJoinPath, "%s reads %s, and none of them leads many-to-one to the others", n.Name, ir.NamesOf(read)).
			Retry("aggregate each dataset by itself and combine the results, or declare the relationship"))
	default:
		r.fail(n, ir.Errorf(ir.AmbiguousJoinPath, "%s reads %s, which lead to one another", n.Name, ir.NamesOf(homes)).
			Retry("name the path of one of them by its relationship"))
	}
	return nil
}

func (r *resolver) homeOfConstant(n *syntax.Call) *ir.Dataset {
	if name := star(n); name != nil && len(name.Parts) > 0 {
		written := (&syntax.Name{Parts: name.Parts}).String()
		dataset := r.Model.Datasets.Get(written)
		if dataset == nil {
			r.fail(name, r.UnknownDataset(written))
		}
		return dataset
	}
	dataset := r.impliedDataset()
	// An argument that failed to resolve looks like a constant, and has its own error.
	if dataset == nil && (r.Err() == nil || star(n) != nil) {
		r.fail(n, ir.Errorf(ir.CountStarNeedsDataset, "nothing says whose rows %s reads", n.Name).
			Retry("name the dataset, as in COUNT(dataset.*), or declare the metric under it"))
	}
	return dataset
}
