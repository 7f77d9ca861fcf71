package semsql

import (
	"slices"

	"dosi/compiler/resolve"
	"dosi/ir"
)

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
	field := &ir.Field{Name: "c", Dataset: home.dataset, Type: e.Type(), Strict: true, Travels: true}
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
	if cast, ok := e.(*ir.Cast); ok && cast.To == ir.Date && cast.Arg.Type() == ir.Date {
		e = cast.Arg
	} else if ok && cast.To == ir.Date && ir.Equal(cast.Arg, s.Env().Zone.Local(time)) && resolve.CheckGrain(ref, ir.Day) == nil {
		return ir.Day
	}
	for grain := ir.Day; grain <= ir.Year; grain++ {
		if (grain != ir.Week || s.WeeksStartOnMonday()) && resolve.CheckGrain(ref, grain) == nil && ir.Equal(e, ir.ApplyAt(ir.DateTrunc, grain, s.Env().Zone.Local(time))) {
			return grain
		}
	}
	return ir.NoUnit
}
