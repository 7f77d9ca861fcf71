package attribution

import (
	"math"
	"slices"
	"strconv"

	"dosi/ir"
)

// formula is a metric as arithmetic over sums and counts, which add up over segments.
type formula struct {
	// leaves are those sums and counts, each with the FILTERs and the time axis above it.
	leaves []*ir.Metric
	// factors are the largest parts of the metric that are linear in the leaves.
	factors  []linear
	root     term
	strategy string
}

// linear computes a factor from the leaves' values, and term the metric from the factors'.
type (
	linear func(leaves []float64) float64
	term   func(factors []float64) float64
)

// The strategies.
const (
	Additive    = "additive"
	Ratio       = "ratio"
	Shapley     = "shapley"
	Unsupported = "unsupported"
)

// maxFactors bounds the Shapley values, whose cost doubles with each.
const maxFactors = 12

// whyNot is a part of a metric that attribution cannot see through.
type whyNot string

func (w whyNot) Error() string { return string(w) }

// newFormula takes a metric apart. axis, if it is not nil, is the time axis of all its aggregates.
func newFormula(metric *ir.Metric, axis *ir.FieldRef) (*formula, error) {
	f := &formula{strategy: Shapley}
	e := f.flatten(&ir.MetricRef{Metric: metric}, nil, axis)
	var err error
	if call, ok := plain(e).(*ir.Call); ok && call.Op == ir.Divide && ir.Additive(plain(call.Args[0])) && ir.Additive(plain(call.Args[1])) {
		f.strategy, e = Ratio, call
	} else if ir.Additive(e) {
		f.strategy = Additive
	}
	if f.root, err = f.compile(e, true); err == nil && len(f.factors) > maxFactors {
		err = whyNot("it has more than " + strconv.Itoa(maxFactors) + " factors")
	} else if err == nil && len(f.leaves) == 0 {
		err = whyNot("it rests on no aggregate")
	}
	return f, err
}

// plain sees through what division adds.
func plain(e ir.Expr) ir.Expr {
	if cast, ok := e.(*ir.Cast); ok && cast.To == ir.Float {
		return plain(cast.Arg)
	}
	if call, ok := e.(*ir.Call); ok && call.Op == ir.NullIf && ir.Equal(call.Args[1], ir.Int(0)) {
		return plain(call.Args[0])
	}
	return e
}

// flatten writes out the metrics in e, so that its only references are to leaves.
func (f *formula) flatten(e, where ir.Expr, axis *ir.FieldRef) ir.Expr {
	switch e := e.(type) {
	case *ir.MetricRef:
		if axis == nil {
			axis = e.Metric.TimeField
		}
		return f.flatten(e.Metric.Expr, where, axis)
	case *ir.Block:
		if e.Kind == ir.FilterBlock {
			return f.flatten(e.Input, ir.All(where, e.Where), axis)
		}
		return e
	case *ir.Aggregate:
		leaf := func(op ir.Op) ir.Expr {
			aggregate := ir.Reduce(op, e.Args...)
			aggregate.Home = e.Home
			return f.leaf(aggregate, where, axis)
		}
		switch {
		case e.Home != nil && !e.Distinct && e.Op == ir.Avg:
			return ir.Apply(ir.Divide, leaf(ir.Sum), leaf(ir.Count))
		case ir.Additive(e):
			return leaf(e.Op)
		}
		return e
	}
	return ir.Map(e, func(operand ir.Expr) ir.Expr { return f.flatten(operand, where, axis) })
}

func (f *formula) leaf(e, where ir.Expr, axis *ir.FieldRef) ir.Expr {
	if where != nil {
		e = &ir.Block{Kind: ir.FilterBlock, Input: e, Where: where}
	}
	at := slices.IndexFunc(f.leaves, func(known *ir.Metric) bool { return ir.Equal(known.Expr, e) && known.TimeField.Same(axis) })
	if at < 0 {
		at, f.leaves = len(f.leaves), append(f.leaves, &ir.Metric{Expr: e, TimeField: axis})
	}
	return &ir.MetricRef{Metric: f.leaves[at]}
}

// compile makes a function of the factors or, below one, of the leaves.
func (f *formula) compile(e ir.Expr, overFactors bool) (term, error) {
	if e = plain(e); overFactors && ir.Additive(e) {
		factor, err := f.compile(e, false)
		at := len(f.factors)
		f.factors = append(f.factors, linear(factor))
		return func(factors []float64) float64 { return factors[at] }, err
	}
	switch e := e.(type) {
	case *ir.MetricRef:
		at := slices.Index(f.leaves, e.Metric)
		return func(leaves []float64) float64 { return leaves[at] }, nil
	case *ir.Literal:
		if value, err := strconv.ParseFloat(e.Text, 64); err == nil && e.T.Numeric() {
			return func([]float64) float64 { return value }, nil
		}
	case *ir.Call:
		if apply := arithmetic(e); apply != nil {
			first, err := f.compile(e.Args[0], overFactors)
			if err != nil || len(e.Args) == 1 {
				return func(values []float64) float64 { return apply(first(values), 0) }, err
			}
			second, err := f.compile(e.Args[1], overFactors)
			return func(values []float64) float64 { return apply(first(values), second(values)) }, err
		}
	}
	return nil, whyNot(ir.Format(e) + " does not add up over segments")
}

func arithmetic(call *ir.Call) func(a, b float64) float64 {
	if call.Native || len(call.Args) > 2 || (call.Op == ir.Coalesce && !ir.Equal(call.Args[1], ir.Int(0))) {
		return nil
	}
	return map[ir.Op]func(a, b float64) float64{
		ir.Add:      func(a, b float64) float64 { return a + b },
		ir.Subtract: func(a, b float64) float64 { return a - b },
		ir.Multiply: func(a, b float64) float64 { return a * b },
		ir.Divide:   func(a, b float64) float64 { return a / b },
		ir.Negate:   func(a, _ float64) float64 { return -a },
		"POWER":     math.Pow,
		ir.Coalesce: func(a, b float64) float64 {
			if finite(a) {
				return a
			}
			return b
		},
	}[call.Op]
}

func finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }
