package semsql

import (
	"fmt"
	"slices"
	"strings"

	"dosi/ir"
)

// repeat says that a relationship repeats the rows of a dataset.
type repeat struct {
	dataset *ir.Dataset
	by      *ir.Relationship
}

// origin is what is known of a column that a query passes on from its rows, neither grouped nor made distinct.
type origin struct {
	// field is the field that it is, or nil.
	field  *ir.Field
	repeat *repeat
}

// fieldOf is the field that a value is and the source that has it, or nils.
func (s *scope) fieldOf(value ir.Expr) (*ir.Field, *source) {
	switch value := value.(type) {
	case *ir.FieldRef:
		return value.Field, s.owners[value]
	case *ir.Column:
		for _, src := range s.sources {
			if s.Step(); src.dataset == nil && slices.ContainsFunc(src.columns, func(c column) bool { return c.value == ir.Expr(value) }) {
				return s.origins[value].field, src
			}
		}
	}
	return nil, nil
}

// meeting is the fields of one source that the conditions equate with those of another.
type meeting struct {
	from, to *source
	fields   []*ir.Field
}

func (s *scope) meetings() (found []*meeting) {
	for _, condition := range s.conditions {
		call, ok := condition.(*ir.Call)
		for side := 0; ok && call.Op == ir.Eq && side < 2; side++ {
			_, from := s.fieldOf(call.Args[1-side])
			field, to := s.fieldOf(call.Args[side])
			if from == nil || field == nil || from == to {
				continue
			}
			at := slices.IndexFunc(found, func(m *meeting) bool { s.Step(); return m.from == from && m.to == to })
			if at < 0 {
				at, found = len(found), append(found, &meeting{from: from, to: to})
			}
			found[at].fields = append(found[at].fields, field)
		}
	}
	return found
}

// multiplier is a relationship by which one row can meet several, or nil: the fields are its many
// side, and cover no key.
func (m *meeting) multiplier() *ir.Relationship {
	among := func(part *ir.Field) bool { return slices.ContainsFunc(m.fields, part.SameColumn) }
	covered := func(key []*ir.Field) bool {
		return !slices.ContainsFunc(key, func(part *ir.Field) bool { return !among(part) })
	}
	dataset := m.fields[0].Dataset
	if slices.ContainsFunc(dataset.Keys, covered) {
		return nil
	}
	for _, rel := range slices.Concat(dataset.Out, dataset.In) {
		if !rel.Secret && ((rel.From == dataset && covered(rel.FromColumns)) || (rel.To == dataset && (rel.Multiplies || rel.ManyToMany) && covered(rel.ToColumns))) {
			return rel
		}
	}
	return nil
}

// warnOfRepeats warns of each sum, mean or count over rows that the joins repeat.
func (s *scope) warnOfRepeats(c clauses) {
	meetings := s.meetings()
	for _, src := range s.sources {
		for reached, i := []*source{src}, 0; i < len(reached) && src.repeatedBy == nil; i++ {
			for _, m := range meetings {
				if s.Step(); m.from == reached[i] && !slices.Contains(reached, m.to) && src.repeatedBy == nil {
					reached, src.repeatedBy = append(reached, m.to), m.multiplier()
				}
			}
		}
	}
	computed := []ir.Expr{c.having}
	for _, item := range s.items {
		computed = append(computed, item.value)
	}
	for _, e := range computed {
		ir.Walk(e, func(e ir.Expr) bool {
			if a, ok := e.(*ir.Aggregate); ok && !a.Distinct && len(a.Args) > 0 && (a.Op == ir.Sum || a.Op == ir.Avg || a.Op == ir.Count) {
				s.warnOf(a)
			}
			return e != nil
		})
	}
}

func (s *scope) warnOf(a *ir.Aggregate) {
	r := s.repeatOf(a.Args[0])
	if r == nil {
		return
	}
	advice := "aggregate " + r.dataset.Name + " in a subquery before the join"
	var names []string
	for _, metric := range s.Env().Model.Metrics.All {
		if own, ok := metric.Expr.(*ir.Aggregate); ok && own.Home == r.dataset && own.Op == a.Op && !own.Distinct {
			if names = append(names, "MEASURE("+ir.Spell(metric.Name)+")"); ir.AllEqual(own.Args, a.Args) {
				names = names[len(names)-1:]
				break
			}
		}
	}
	if len(names) > 0 {
		advice = "use " + strings.Join(names[:min(len(names), 3)], " or ")
	}
	s.Warn(ir.FanOutRisk, fmt.Sprintf("%s repeats the rows of %s, so %s may count one several times; %s", r.by.Name, r.dataset.Name, a.Op, advice))
}

// repeatOf says why a value is repeated, if all that makes it up is. What it only tests does not count.
func (s *scope) repeatOf(value ir.Expr) (found *repeat) {
	once := false
	ir.Walk(value, func(e ir.Expr) bool {
		own, isColumn := e.(*ir.Column)
		switch field, src := s.fieldOf(e); {
		case field != nil && src.repeatedBy != nil:
			found = &repeat{field.Dataset, src.repeatedBy}
		case isColumn && s.origins[own].repeat != nil:
			found = s.origins[own].repeat
		case src != nil || isColumn:
			once = true
		}
		return e.Type() != ir.Boolean
	})
	if once {
		return nil
	}
	return found
}

// passOnOrigins records where the selected columns come from, for a join or an aggregate further out.
func (s *scope) passOnOrigins(outputs []column) {
	for i, item := range s.items {
		if own, ok := outputs[i].value.(*ir.Column); ok {
			field, _ := s.fieldOf(item.value)
			s.origins[own] = origin{field, s.repeatOf(item.value)}
		}
	}
}
