// Package sight makes a caller's view of a model: the one place where names are hidden. What a view
// lacks cannot be listed, searched for, suggested or resolved, so no tool needs a check of its own.
package sight

import (
	"slices"
	"strings"

	"dosi/compiler/resolve"
	"dosi/ir"
)

// Find lists what a name can mean: a dataset, a field, a metric, a relationship, a cube or a cube's member.
func Find(model *ir.Model, name string) (found []ir.Reference) {
	name = resolve.Unquoted(name)
	add := func(member ir.Reference, exists bool) {
		if exists {
			found = append(found, member)
		}
	}
	add(model.Datasets.Get(name), model.Datasets.Get(name) != nil)
	add(model.Metrics.Get(name), model.Metrics.Get(name) != nil)
	add(model.Relationships.Get(name), model.Relationships.Get(name) != nil)
	add(model.Cubes().Get(name), model.Cubes().Get(name) != nil)
	owner, part, dotted := strings.CutLast(name, ".")
	if !dotted {
		return found
	}
	if dataset := model.Datasets.Get(owner); dataset != nil {
		for _, field := range append(dataset.Columns(), dataset.Fields.Get(part)) {
			if field != nil && strings.EqualFold(field.Name, part) {
				return append(found, field)
			}
		}
	}
	if cube := model.Cubes().Get(owner); cube != nil && cube.Members.Get(part) != nil {
		found = append(found, cube.Members.Get(part).Source())
	}
	return found
}

// view is what one sight leaves of a model.
type view struct {
	// withheld holds what is hidden with all that depends on it, and allowed what an allow list names.
	withheld *taint
	allowed  map[ir.Reference]bool
	cubes    []string
}

func newView(model *ir.Model, sight ir.Sight) *view {
	var hidden []ir.Reference
	for _, name := range sight.Hide {
		hidden = append(hidden, Find(model, name)...)
	}
	v := &view{withheld: newTaint(hidden, nil), cubes: sight.Cubes}
	if sight.Datasets != nil {
		for _, dataset := range model.Datasets.All {
			if !slices.Contains(sight.Datasets, dataset.Name) {
				hidden = append(hidden, dataset)
			}
		}
		// A view may be the very way in which a role is given other datasets.
		v.withheld = newTaint(hidden, v.withheld)
	}
	if sight.Allow != nil {
		v.allowed = map[ir.Reference]bool{}
	}
	for _, name := range sight.Allow {
		found := Find(model, name)
		for _, member := range found {
			// A derived cube has its dataset's name, and would bring along the datasets that it joins.
			if _, isCube := member.(*ir.Cube); !isCube || len(found) == 1 {
				v.allow(member)
			}
		}
	}
	return v
}

func (v *view) allow(member ir.Reference) {
	switch v.allowed[member] = true; m := member.(type) {
	case *ir.Dataset:
		for _, field := range m.Columns() {
			v.allowed[field] = true
		}
	case *ir.Field:
		v.allowed[m.Dataset] = true
	case *ir.Metric:
		for _, home := range ir.Homes(m.Expr) {
			v.allowed[home] = true
		}
	case *ir.Cube:
		for _, each := range m.Members.All {
			v.allow(each.Source())
		}
	}
}

func (v *view) shows(member ir.Reference) bool {
	if v.withheld.has(member) {
		return false
	}
	switch m := member.(type) {
	case *ir.Relationship:
		return m.From != nil && v.shows(m.From) && v.shows(m.To)
	case *ir.Cube:
		return (v.cubes == nil || slices.Contains(v.cubes, m.Name)) && slices.ContainsFunc(m.Members.All, func(each *ir.CubeMember) bool { return v.showsIn(m, each) })
	}
	return v.allowed == nil || v.allowed[member]
}

func (v *view) follows(join *ir.CubeJoin) bool {
	return !v.withheld.reads(join.Filter) && !slices.ContainsFunc(join.Path, func(step ir.Step) bool { return v.withheld.has(step.Rel) })
}

func (v *view) showsIn(cube *ir.Cube, m *ir.CubeMember) bool {
	if m.Field != nil && slices.ContainsFunc(cube.Joins, func(join *ir.CubeJoin) bool {
		return join.Path.Ref(m.Field.Field).Same(m.Field) && join.Step().Target() == m.Field.Field.Dataset && !v.follows(join)
	}) {
		return false
	}
	return v.shows(m.Source())
}

// Readable lists the datasets whose rows bear on what can be asked: by name under one sight, and
// through cubes under another.
func Readable(model *ir.Model, ofDatasets, ofCubes ir.Sight) (datasets []*ir.Dataset) {
	named, throughCubes := newView(model, ofDatasets), newView(model, ofCubes)
	visible := slices.DeleteFunc(model.Members(), func(member ir.Reference) bool { return !named.shows(member) })
	for _, cube := range model.Cubes().All {
		for _, m := range cube.Members.All {
			if throughCubes.showsIn(cube, m) && throughCubes.shows(cube) {
				visible = append(visible, cube, m.Source())
			}
		}
	}
	for _, member := range ir.Reached(visible...) {
		if dataset, ok := member.(*ir.Dataset); ok {
			datasets = append(datasets, dataset)
		}
	}
	return datasets
}
