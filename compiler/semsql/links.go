package semsql

import (
	"fmt"
	"slices"

	"dosi/compiler/syntax"
	"dosi/ir"
)

// link is a declared relationship that some conditions spell out between two sources.
type link struct {
	from, to *source
	step     ir.Step
	// by lists the conditions that spell it.
	by []ir.Expr
}

// links finds the relationships whose whole keys are equated among the conditions, in both directions.
func (s *statement) links(conditions []ir.Expr) (found []link) {
	for _, condition := range conditions {
		a, b := equated(condition)
		if a == nil || s.owners[a] == s.owners[b] {
			continue
		}
		for _, ends := range [...][2]*source{{s.owners[a], s.owners[b]}, {s.owners[b], s.owners[a]}} {
			for _, rel := range ends[0].dataset.Out {
				if rel.To != ends[1].dataset || rel.Broken != nil || rel.Barred {
					continue
				}
				if by := s.spelling(rel, ends[0], ends[1], conditions); len(by) > 0 && by[0] == condition {
					found = append(found, link{ends[0], ends[1], ir.Step{Rel: rel}, by}, link{ends[1], ends[0], ir.Step{Rel: rel, Down: true}, by})
				}
			}
		}
	}
	return found
}

func equated(condition ir.Expr) (a, b *ir.FieldRef) {
	if call, ok := condition.(*ir.Call); ok && call.Op == ir.Eq {
		a, _ = call.Args[0].(*ir.FieldRef)
		if b, ok = call.Args[1].(*ir.FieldRef); ok && a != nil {
			return a, b
		}
	}
	return nil, nil
}

// spelling picks a condition for each pair of a relationship's columns, or is nil if one is missing.
func (s *statement) spelling(rel *ir.Relationship, many, one *source, conditions []ir.Expr) (by []ir.Expr) {
	for i := range rel.FromColumns {
		pairs := func(a, b *ir.FieldRef) bool {
			return s.owners[a] == many && s.owners[b] == one && a.Field.SameColumn(rel.FromColumns[i]) && b.Field.SameColumn(rel.ToColumns[i])
		}
		at := slices.IndexFunc(conditions, func(condition ir.Expr) bool {
			s.Step()
			a, b := equated(condition)
			return a != nil && (pairs(a, b) || pairs(b, a))
		})
		if at < 0 {
			return nil
		}
		by = append(by, conditions[at])
	}
	return by
}

// linksTo lists the relationships by which a source's join reaches it from an earlier one.
func (s *statement) linksTo(src *source) []link {
	return slices.DeleteFunc(s.links(src.on), func(l link) bool { return l.to != src || l.step.Rel.ManyToMany })
}

// confine requires a SELECT that reads datasets to start at the cube's base and to join as the cube
// does, and adds the cube's fixed filters.
func (s *scope) confine() {
	if !slices.ContainsFunc(s.sources, func(src *source) bool { return src.dataset != nil }) {
		return
	}
	base := s.sources[0]
	if base.dataset != s.cube.Base {
		s.refuseJoin("a SELECT that reads datasets must start at %s", s.cube.Base.Name)
	}
	var written []*ir.CubeJoin
	for _, src := range s.sources[1:] {
		if src.dataset != nil {
			written = append(written, s.cubeJoin(src))
		}
	}
	if s.measures {
		return
	}
	// An inner join that is written drops its rows by itself.
	rest := *s.cube
	rest.Joins = slices.DeleteFunc(slices.Clone(rest.Joins), func(join *ir.CubeJoin) bool { return slices.Contains(written, join) })
	for _, condition := range rest.Conditions() {
		s.open(base).Keep(condition)
	}
}

func (s *scope) cubeJoin(src *source) *ir.CubeJoin {
	// A subquery in ON would have read the dataset before its join's filter was known.
	for _, l := range s.linksTo(src) {
		path := l.from.path.Then(ir.Path{l.step})
		at := slices.IndexFunc(s.cube.Joins, func(join *ir.CubeJoin) bool { return join.Path.Equal(path) })
		if at >= 0 && src.kind == kindOf(s.cube.Joins[at]) && src.table == nil && l.step.Rel.AsOf == nil {
			src.path = path
			return s.cube.Joins[at]
		}
	}
	s.refuseJoin("%s is not joined as the cube joins it", src.dataset.Name)
	return nil
}

func kindOf(join *ir.CubeJoin) syntax.JoinKind {
	if join.Drops() {
		return syntax.InnerJoin
	}
	return syntax.LeftJoin
}

func (s *scope) refuseJoin(format string, args ...any) {
	allowed := "FROM " + ir.Spell(s.cube.Base.Name)
	for _, join := range s.cube.Joins {
		if on := join.Step().Condition(); on != "" {
			allowed += fmt.Sprintf(" %s JOIN %s ON %s", kindOf(join), ir.Spell(join.Step().Target().Name), on)
		}
	}
	ir.Refuse(ir.Errorf(ir.CubeJoinTypeMismatch, format, args...).Retry("write %s, without the joins that are not needed", allowed))
}
