package ir

import "slices"

// Map returns e with f applied to each direct operand. It allocates only where f changes something.
// It does not enter the definitions of fields and metrics.
func Map(e Expr, f func(Expr) Expr) Expr {
	m := mapper{f: f}
	switch e := e.(type) {
	case *Call:
		if args := m.all(e.Args); m.changed {
			return &Call{Op: e.Op, Unit: e.Unit, Args: args, T: e.T, Native: e.Native}
		}
	case *Cast:
		if arg := m.one(e.Arg); m.changed {
			next := *e
			next.Arg = arg
			return &next
		}
	case *Aggregate:
		if args, where := m.all(e.Args), m.one(e.Where); m.changed {
			next := *e
			next.Args, next.Where = args, where
			return &next
		}
	case *Window:
		if args, partition, order := m.all(e.Args), m.all(e.Partition), m.order(e.Order); m.changed {
			next := *e
			next.Args, next.Partition, next.Order = args, partition, order
			return &next
		}
	case *Block:
		if input, where, count := m.one(e.Input), m.one(e.Where), m.one(e.Count); m.changed {
			next := *e
			next.Input, next.Where, next.Count = input, where, count
			return &next
		}
	}
	return e
}

type mapper struct {
	f       func(Expr) Expr
	changed bool
}

func (m *mapper) one(e Expr) Expr {
	if e == nil {
		return nil
	}
	next := m.f(e)
	m.changed = m.changed || next != e
	return next
}

func (m *mapper) all(list []Expr) []Expr {
	out := list
	for i, e := range list {
		if next := m.one(e); next != e {
			if &out[0] == &list[0] {
				out = slices.Clone(list)
			}
			out[i] = next
		}
	}
	return out
}

func (m *mapper) order(keys []SortKey) []SortKey {
	out := slices.Clone(keys)
	for i := range out {
		out[i].Expr = m.one(out[i].Expr)
	}
	return out
}

// Each calls visit on each direct operand of e.
func Each(e Expr, visit func(Expr)) {
	Map(e, func(operand Expr) Expr {
		visit(operand)
		return operand
	})
}

// Walk calls visit on e and, wherever visit returns true, on the operands below.
func Walk(e Expr, visit func(Expr) bool) {
	if visit(e) {
		Each(e, func(operand Expr) { Walk(operand, visit) })
	}
}

// Replace rewrites e from the top. Where swap returns nil, it goes on into the operands.
func Replace(e Expr, swap func(Expr) Expr) Expr {
	if next := swap(e); next != nil {
		return next
	}
	return Map(e, func(operand Expr) Expr { return Replace(operand, swap) })
}

// References calls visit on each field, metric, relationship and dataset that e names, without
// entering their definitions.
func References(e Expr, visit func(Reference)) {
	field := func(ref *FieldRef) {
		if ref == nil {
			return
		}
		for _, step := range ref.Path {
			visit(step.Rel)
		}
		visit(ref.Field)
	}
	Walk(e, func(e Expr) bool {
		switch e := e.(type) {
		case *FieldRef:
			field(e)
		case *MetricRef:
			visit(e.Metric)
		case *Aggregate:
			if e.Home != nil {
				visit(e.Home)
			}
		case *Block:
			for _, key := range e.Keys {
				field(key.Field)
			}
		}
		return true
	})
}

// Any reports whether test holds for e or anything below it.
func Any(e Expr, test func(Expr) bool) bool {
	found := false
	Walk(e, func(e Expr) bool {
		found = found || test(e)
		return !found
	})
	return found
}

// Has reports whether e holds a node of type T.
func Has[T Expr](e Expr) bool {
	return Any(e, func(e Expr) bool {
		_, ok := e.(T)
		return ok
	})
}

// Equal reports whether two expressions, either of which may be nil, have the same structure.
func Equal(a, b Expr) bool {
	if a == b {
		return true
	}
	switch a := a.(type) {
	case *Literal:
		b, ok := b.(*Literal)
		return ok && a.T == b.T && a.Null == b.Null && a.Text == b.Text && a.At.Equal(b.At)
	case *Call:
		b, ok := b.(*Call)
		return ok && a.Op == b.Op && a.Unit == b.Unit && a.Native == b.Native && AllEqual(a.Args, b.Args)
	case *Cast:
		b, ok := b.(*Cast)
		return ok && a.To == b.To && a.Precision == b.Precision && a.Scale == b.Scale && a.Try == b.Try && a.Native == b.Native && Equal(a.Arg, b.Arg)
	case *FieldRef:
		b, ok := b.(*FieldRef)
		return ok && a.Same(b)
	case *MetricRef:
		b, ok := b.(*MetricRef)
		return ok && *a == *b
	case *ParamRef:
		b, ok := b.(*ParamRef)
		return ok && *a == *b
	case *Aggregate:
		b, ok := b.(*Aggregate)
		return ok && a.Op == b.Op && a.Distinct == b.Distinct && a.Home == b.Home && AllEqual(a.Args, b.Args) && Equal(a.Where, b.Where)
	case *Block:
		b, ok := b.(*Block)
		return ok && a.Kind == b.Kind && a.Unit == b.Unit && a.KeepRange == b.KeepRange && a.NeedsBuckets == b.NeedsBuckets && slices.EqualFunc(a.Keys, b.Keys, Key.Same) &&
			Equal(a.Count, b.Count) && Equal(a.Where, b.Where) && Equal(a.Input, b.Input)
	}
	return false
}

// AllEqual compares two lists with Equal.
func AllEqual(a, b []Expr) bool { return slices.EqualFunc(a, b, Equal) }

// Strict reports whether e is NULL in a row that a join did not find. Other fields are, by rule.
func Strict(e Expr) bool {
	switch e := e.(type) {
	case *Physical, *FieldRef:
		return true
	case *Cast:
		return Strict(e.Arg)
	case *Call:
		return !e.Native && e.Op.Function().Strict && slices.ContainsFunc(e.Args, Strict)
	}
	return false
}
