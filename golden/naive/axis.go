package naive

import (
	"slices"

	"dosi/golden/random"
)

// measure is an aggregate as one selected metric uses it.
type measure struct {
	*random.Aggregate
	owner
}

// owner is the selected metric, and the innermost time_dimension on the way down from it.
type owner struct {
	selected random.Expr
	declared *random.Metric
}

func (o owner) entering(e random.Expr) owner {
	if m, ok := e.(*random.Metric); ok && (m.Axis != nil || m.OwnAxis) {
		o.declared = m
	}
	return o
}

// measures lists the aggregates beneath an expression.
func (o owner) measures(e random.Expr) []measure {
	if a, ok := e.(*random.Aggregate); ok {
		return []measure{{a, o}}
	}
	var found []measure
	for _, input := range random.Inputs(e) {
		found = append(found, o.entering(e).measures(input)...)
	}
	return found
}

func (m measure) siblings() []measure { return owner{selected: m.selected}.measures(m.selected) }

func (m measure) homes() []*random.Dataset {
	var homes []*random.Dataset
	for _, a := range random.Find[*random.Aggregate](m.selected) {
		homes = append(homes, a.Home)
	}
	return homes
}

// axis is what metric_time means for an aggregate.
func (e *evaluator) axis(m measure) *random.Field {
	var axes []*random.Field
	for _, a := range m.siblings() {
		if axis := e.ownAxis(a); axis != nil && !slices.Contains(axes, axis) {
			axes = append(axes, axis)
		}
		for _, b := range m.siblings() {
			e.checkAgreement(a, b)
		}
	}
	if axis := e.ownAxis(m); axis != nil {
		return axis
	}
	if len(axes) > 1 {
		e.undefined("an aggregate with no axis stands beside several")
	}
	if len(axes) == 0 {
		refuse("no_time_axis")
	}
	return axes[0]
}

func (e *evaluator) checkAgreement(a, b measure) {
	first, second := e.ownAxis(a), e.ownAxis(b)
	if first == nil || second == nil || first == second || !e.leads(a.Home, b.Home) {
		return
	}
	if a.declared == nil && b.declared == nil {
		refuse("ambiguous_time_axis")
	}
	if a.declared == nil || b.declared == nil {
		e.mayRefuse("ambiguous_time_axis")
	}
}

func (e *evaluator) ownAxis(m measure) *random.Field {
	if m.declared != nil && m.declared.Axis != nil {
		return m.declared.Axis
	}
	for distance := range e.Datasets {
		nearest := those(e.Datasets, func(d *random.Dataset) bool {
			return d.Axis != nil && slices.ContainsFunc(e.UpPaths(m.Home, d), func(p []*random.Relationship) bool { return len(p) == distance })
		})
		if len(nearest) > 1 {
			e.mayRefuse("no_time_axis")
			return nil
		}
		if len(nearest) == 1 {
			return nearest[0].Axis
		}
	}
	return nil
}

// isAxis reports whether a reference is to the aggregate's axis, by any spelling.
func (e *evaluator) isAxis(m measure, r random.Ref) bool {
	if r.Field == nil || !r.IsTime() {
		return r.Field == nil
	}
	if r.Field != e.axis(m) {
		return false
	}
	return len(r.Via) == 0 || e.sameField(m, r, random.Ref{})
}

// sameField reports whether two references mean one field on one path for an aggregate.
func (e *evaluator) sameField(m measure, a, b random.Ref) (same bool) {
	attempt(func() {
		firstPath, first := e.locate(m, a)
		secondPath, second := e.locate(m, b)
		same = first == second && firstPath.String() == secondPath.String()
	})
	return same
}
