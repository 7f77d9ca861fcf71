package check

import (
	"dosi/compiler/decl"
	"dosi/compiler/resolve"
	"dosi/ir"
)

// maxWindowCopies is how often a lowered window can repeat its input.
const maxWindowCopies = 3

// window lowers the window extension to blocks and SQL windows, so that it needs no planner of its own.
func (c *checker) window(env resolve.Env, w *decl.Window, input ir.Expr) ir.Expr {
	var count ir.Expr
	if w.Count.Value != "" {
		count, _, _ = c.resolveWith(resolve.Metric, env, parsed(w.Count))
	}
	invalid := func(problem string) ir.Expr {
		c.report(env.Self, w.Pos, ir.Errorf(ir.InvalidExtension, "%s", problem).Retry("docs/models.md describes the window extension"))
		return ir.Null
	}
	if env.Self.Broken != nil {
		return ir.Null
	}
	if count != nil && count.Type() != ir.Integer {
		return invalid("the window's count is not a whole number")
	}
	if w.Kind == decl.PeriodOverPeriod {
		return periodOverPeriod(w, input, count)
	}
	f := resolve.Function(w.Function.Value)
	if f == nil || f.Kind == ir.ScalarFunction || f.Name == ir.CountIf || (f.Kind == ir.AggregateFunction) != (w.Kind == decl.Frame) {
		return invalid("the function " + w.Function.Value + " does not suit this kind of window")
	}
	args := []ir.Expr{input}
	if w.Kind == decl.Rank {
		args = nil
	}
	if w.Second.Value != "" {
		second, _, _ := c.resolveWith(resolve.Metric, env, parsed(w.Second))
		args = append(args, second)
	}
	if w.Kind != decl.Frame && count != nil {
		args = append(args, count)
	}
	if !f.Takes(len(args)) || (w.Kind == decl.Frame && f.Param(len(args)-1) == ir.ConstantNumber) {
		return invalid("the window does not give the arguments of " + f.Signature())
	}
	if w.Kind == decl.Frame && !w.ByValue && !w.Desc && !w.WholePartition && w.Partition == "query_dimensions" {
		if count != nil && w.Unit != ir.NoUnit {
			return invalid("a frame cannot both count buckets and start again")
		}
		return overBuckets(w, f, args, count)
	}
	if _, constant := ir.IntValue(count); w.Kind == decl.Frame && (w.Unit != ir.NoUnit || w.RequireFull || (count != nil && !constant)) {
		return invalid("reset, require_full_window and parameters need a frame in time order over the query's other keys")
	}
	return c.resultWindow(env, w, &ir.Window{Op: f.Name, Args: args, T: f.ResultType(ir.NoUnit, args)}, input, count)
}

func periodOverPeriod(w *decl.Window, input, count ir.Expr) ir.Expr {
	if w.Forward {
		count = ir.Apply(ir.Negate, count)
	}
	prior := &ir.Block{Kind: ir.Prior, Input: input, Count: count, Unit: w.Unit}
	switch w.Calculation {
	case "value":
		return prior
	case "delta":
		return ir.Apply(ir.Subtract, input, prior)
	case "ratio":
		return ir.Apply(ir.Divide, input, prior)
	}
	return ir.Apply(ir.Divide, ir.Apply(ir.Subtract, input, prior), prior)
}

// overBuckets aggregates the values of calendar buckets.
func overBuckets(w *decl.Window, f *ir.Function, inputs []ir.Expr, count ir.Expr) ir.Expr {
	if count != nil && w.Preceding {
		count = ir.Apply(ir.Add, count, ir.Int(1))
	}
	included := make([]ir.Expr, len(inputs))
	for i, input := range inputs {
		included[i] = &ir.Block{Kind: ir.Include, Input: input, Keys: []ir.Key{{}}, NeedsBuckets: f.Name != ir.Sum || !ir.Additive(input) || w.RequireFull}
	}
	var value ir.Expr = ir.Reduce(f.Name, included...)
	if count == nil {
		return &ir.Block{Kind: ir.Cumulative, Input: value, Unit: w.Unit}
	}
	if w.RequireFull {
		value = ir.When(ir.Apply(ir.GreaterEq, ir.Reduce(ir.Count, included[0]), count), value)
	}
	return &ir.Block{Kind: ir.Rolling, Input: value, Count: count}
}

func (c *checker) resultWindow(env resolve.Env, w *decl.Window, window *ir.Window, input, count ir.Expr) ir.Expr {
	switch w.Partition {
	case "time_bucket":
		window.Partition = []ir.Expr{&ir.QueryKeys{Time: true}}
	case "query_dimensions", "query_dimensions_except":
		others := &ir.QueryKeys{}
		for _, name := range w.Exclude {
			if ref, err := resolve.Spelled(env, name.Value); err != nil {
				c.report(env.Self, name.Pos, err)
			} else {
				others.Except = append(others.Except, ir.Key{Field: ref})
			}
		}
		window.Partition = []ir.Expr{others}
	}
	order := ir.SortKey{Expr: &ir.QueryKeys{Time: true}, Desc: w.Desc, NullsFirst: w.NullsFirst}
	if w.ByValue {
		order.Expr = input
	}
	if !w.WholePartition {
		window.Order = []ir.SortKey{order}
	}
	fromStart := ir.FrameBound{Offset: -1, Unbounded: true}
	switch n, counted := ir.IntValue(count); {
	case w.Kind == decl.Value && window.Op != "LAG" && window.Op != "LEAD":
		window.Frame = &ir.Frame{Rows: true, Start: fromStart, End: ir.FrameBound{Offset: 1, Unbounded: true}}
	case w.Kind == decl.Frame && !w.WholePartition && counted:
		window.Frame = &ir.Frame{Rows: true, Start: ir.FrameBound{Offset: -n}}
	}
	return window
}
