package ir

import "slices"

// Leaves calls visit on each aggregate over rows that e rests on, through the metrics that it uses.
func Leaves(e Expr, visit func(*Aggregate)) {
	Walk(e, func(e Expr) bool {
		switch e := e.(type) {
		case *MetricRef:
			Leaves(e.Metric.Expr, visit)
		case *Aggregate:
			if e.Home != nil {
				visit(e)
				return false
			}
		}
		return true
	})
}

// Homes lists the homes of the aggregates that e rests on.
func Homes(e Expr) (homes []*Dataset) {
	Leaves(e, func(leaf *Aggregate) {
		if !slices.Contains(homes, leaf.Home) {
			homes = append(homes, leaf.Home)
		}
	})
	return homes
}

// Params lists the parameters that e uses, through metrics and fields too.
func Params(e Expr) (params []*Param) {
	var visit func(Expr) bool
	visit = func(e Expr) bool {
		switch e := e.(type) {
		case *MetricRef:
			Walk(e.Metric.Expr, visit)
		case *FieldRef:
			Walk(e.Field.Expr, visit)
		case *ParamRef:
			if !slices.Contains(params, e.Param) {
				params = append(params, e.Param)
			}
		}
		return true
	}
	Walk(e, visit)
	return params
}

// Additive reports whether e is a linear combination of sums and counts, so that its values in
// groups that do not overlap add up to its total.
func Additive(e Expr) bool {
	constant := func(e Expr) bool { return len(Homes(e)) == 0 }
	switch e := e.(type) {
	case *MetricRef:
		return Additive(e.Metric.Expr)
	case *Aggregate:
		return e.Home != nil && !e.Distinct && (e.Op == Sum || e.Op == Count)
	case *Block:
		return e.Kind == FilterBlock && Additive(e.Input)
	case *Cast:
		return e.To == Float && Additive(e.Arg)
	case *Call:
		switch e.Op {
		case Add, Subtract, Negate:
			return !slices.ContainsFunc(e.Args, func(arg Expr) bool { return !Additive(arg) })
		case Multiply:
			return Additive(e.Args[0]) && constant(e.Args[1]) || constant(e.Args[0]) && Additive(e.Args[1])
		case Divide:
			return !e.Native && Additive(e.Args[0]) && constant(e.Args[1])
		case Coalesce:
			return len(e.Args) == 2 && Additive(e.Args[0]) && Equal(e.Args[1], Int(0))
		}
	}
	return false
}

// ReadsFixedField reports whether e reads a field that has a FIXED in it.
func ReadsFixedField(e Expr) bool {
	return Any(e, func(e Expr) bool {
		ref, ok := e.(*FieldRef)
		return ok && (Has[*Block](ref.Field.Expr) || ReadsFixedField(ref.Field.Expr))
	})
}

// OwnColumns reports whether e, on the fields of one dataset, needs no join, no other row and no parameter of a query.
func OwnColumns(e Expr) bool {
	return !Any(e, func(e Expr) bool {
		ref, ok := e.(*FieldRef)
		return e == MetricTime{} || (ok && (len(ref.Path) > 0 || ref.Field.Staged || !OwnColumns(ref.Field.Expr) || ref.Field.Travels || len(Params(ref)) > 0))
	})
}
