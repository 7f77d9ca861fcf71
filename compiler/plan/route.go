package plan

import (
	"slices"
	"strings"

	"dosi/ir"
)

// bind makes a reference, or metric_time as nil, start at a site's home.
func (p *planner) bind(ref *ir.FieldRef, at site) *ir.FieldRef {
	if ref == nil {
		ref = p.useAxis(at.home, at.scope)
	}
	bound, err := p.route(ref, at)
	if bound == nil && err == nil {
		err = unreachable(ref, at.home)
	}
	if err != nil && at.scope.selected != nil {
		err.Metrics = []string{at.scope.selected.metric.Name}
	}
	must(err)
	return bound
}

// bindAll binds every reference in a condition on rows.
func (p *planner) bindAll(e ir.Expr, at site) ir.Expr {
	switch e := e.(type) {
	case *ir.FieldRef:
		return p.bind(e, at)
	case ir.MetricTime:
		return p.timeValue(p.bind(nil, at), false)
	}
	p.step()
	return ir.Map(e, func(operand ir.Expr) ir.Expr { return p.bindAll(operand, at) })
}

// route finds the one way from a home to a field: itself, up, or down a bridge and then up.
// Several ways are an error, and with none both results are nil.
func (p *planner) route(ref *ir.FieldRef, at site) (*ir.FieldRef, *ir.Diagnostic) {
	p.step()
	if ref.Start() == at.home {
		return ref, nil
	}
	choices := append(append(make([]*ir.FieldRef, 0, 4), ref), twins(ref)...)
	for _, choice := range choices {
		if choice.Start() == at.home {
			return choice, nil
		}
	}
	for _, choice := range choices {
		if at.home.Ups().Has(choice.Start()) {
			return ir.BindUp(at.home, choice)
		}
	}
	for _, choice := range choices {
		if bridges := p.bridgesBetween(at.home, choice.Start()); len(bridges) > 0 {
			return p.cross(bridges, choice, at)
		}
	}
	return nil, nil
}

// twins are the fields that many-to-many relationships declare to be one dimension with ref.
func twins(ref *ir.FieldRef) (found []*ir.FieldRef) {
	if len(ref.Path) > 0 || !ref.Field.Paired {
		return nil
	}
	fields := []*ir.Field{ref.Field}
	for i := 0; i < len(fields); i++ {
		for _, rel := range slices.Concat(fields[i].Dataset.Out, fields[i].Dataset.In) {
			for column := 0; rel.ManyToMany && rel.Broken == nil && column < len(rel.FromColumns); column++ {
				pair := []*ir.Field{rel.FromColumns[column], rel.ToColumns[column]}
				if side := slices.Index(pair, fields[i]); side >= 0 && !slices.Contains(fields, pair[1-side]) {
					fields, found = append(fields, pair[1-side]), append(found, pair[1-side].Ref())
				}
			}
		}
	}
	return found
}

// bridgesBetween lists the datasets that lead to both ends and to no other such dataset.
func (s *shared) bridgesBetween(home, target *ir.Dataset) []*ir.Dataset {
	ends := [2]*ir.Dataset{home, target}
	bridges, known := s.bridges[ends]
	if !known {
		if s.bridges == nil {
			s.bridges = map[[2]*ir.Dataset][]*ir.Dataset{}
		}
		bridges = nearestBelow(ends[:])
		s.bridges[ends] = bridges
	}
	return bridges
}

// nearestBelow lists the datasets that are or lead to all of the targets, leaving out any that
// leads to another such without being led back to.
func nearestBelow(targets []*ir.Dataset) []*ir.Dataset {
	reached := map[*ir.Dataset]int{}
	var below []*ir.Dataset
	for _, target := range targets {
		below = target.Downs()
		for _, dataset := range below {
			reached[dataset]++
		}
	}
	return slices.DeleteFunc(below, func(dataset *ir.Dataset) bool {
		return reached[dataset] < len(targets) || slices.ContainsFunc(dataset.Ups().Order[1:], func(other *ir.Dataset) bool {
			return reached[other] == len(targets) && !other.Ups().Has(dataset)
		})
	})
}

func (p *planner) cross(bridges []*ir.Dataset, ref *ir.FieldRef, at site) (*ir.FieldRef, *ir.Diagnostic) {
	if selected := at.scope.selected; len(bridges) > 1 && selected != nil {
		if selected.homes == nil {
			selected.homes = ir.Homes(selected.metric.Expr)
		}
		if used := without(bridges, func(b *ir.Dataset) bool { return !slices.Contains(selected.homes, b) }); len(used) == 1 {
			bridges = used
		}
	}
	if len(bridges) > 1 {
		var choices []string
		for _, bridge := range bridges[:min(len(bridges), ir.MaxCandidates)] {
			for _, path := range ir.PathsUp(bridge, ref.Start()) {
				choices = append(choices, ir.Format(ref.Under(path)))
			}
		}
		return nil, ir.Errorf(ir.AmbiguousJoinPath, "%s reaches %s through each of %s", at.home.Name, ir.Format(ref), ir.NamesOf(bridges)).
			Offer(choices).Retry("name the path: write %s", strings.Join(choices[:min(len(choices), ir.MaxCandidates)], " or "))
	}
	bridge := bridges[0]
	back, only := bridge.Ups().Path(at.home)
	if !only {
		var ways []string
		for _, path := range ir.PathsUp(bridge, at.home) {
			ways = append(ways, path.String())
		}
		return nil, ir.Errorf(ir.AmbiguousJoinPath, "%s reaches %s through %s, which leads to it in several ways: %s", at.home.Name, ir.Format(ref), bridge.Name, strings.Join(ways, ", ")).
			Retry("use a metric of %s that names one of those paths, or mark the others role_only", bridge.Name)
	}
	bound, err := ir.BindUp(bridge, ref)
	if err != nil {
		return nil, err
	}
	return bound.Under(back.Reversed()), nil
}

func unreachable(ref *ir.FieldRef, home *ir.Dataset) *ir.Diagnostic {
	var reachable []*ir.Dataset
	for _, dataset := range home.Ups().Order {
		if _, only := home.Ups().Path(dataset); only {
			reachable = append(reachable, dataset)
		}
	}
	candidates := ir.SuggestFields(ref.Field.Name, reachable...)
	if !home.Connected(ref.Start()) {
		return ir.Errorf(ir.NoJoinPath, "no relationship connects %s to %s", home.Name, ir.Format(ref)).Offer(candidates).
			Retry("use a field that %s leads to, or declare the relationship", home.Name)
	}
	d := ir.Errorf(ir.UnconformedDimension, "a row of %s has no value of %s", home.Name, ir.Format(ref))
	for _, rel := range ref.Start().In {
		if rel.RoleOnly && home.Ups().Has(rel.From) {
			named := ir.Format(ref.Under(ir.Path{{Rel: rel}}))
			return d.Offer(append([]string{named}, candidates...)).Retry("%s is followed only where it is named: write %s", rel.Name, named)
		}
	}
	return d.Offer(candidates).Retry("use a field that all of the metrics share, ask in separate queries, or put the condition in a FILTER on the metric that has it")
}

// eachPath calls visit with the path of each field that a bound expression reads, directly or
// through other fields.
func eachPath(e ir.Expr, prefix ir.Path, visit func(ir.Path)) {
	switch e := e.(type) {
	case nil, *ir.Block:
	case *ir.FieldRef:
		path := e.Path
		if len(prefix) > 0 {
			path = prefix.Then(path)
		}
		if visit(path); e.Field.Travels {
			eachPath(e.Field.Expr, path, visit)
		}
	default:
		ir.Each(e, func(operand ir.Expr) { eachPath(operand, prefix, visit) })
	}
}

// joinsThat adds to found the joins of an expression whose last step passes a test.
func joinsThat(test func(ir.Step) bool, e ir.Expr, found []ir.Path) []ir.Path {
	eachPath(e, nil, func(path ir.Path) {
		for i, step := range path {
			if test(step) && !slices.ContainsFunc(found, path[:i+1].Equal) {
				found = append(found, path[:i+1])
			}
		}
	})
	return found
}

// drops reports whether a step loses the rows that find nothing. Going down never does: a parent
// with no children has no broken key.
func drops(step ir.Step) bool { return step.Rel.Inner && !step.Down }

func samePaths(a, b []ir.Path) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(path ir.Path) bool { return !slices.ContainsFunc(b, path.Equal) })
}
