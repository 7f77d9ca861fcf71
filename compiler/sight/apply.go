package sight

import (
	"slices"

	"dosi/ir"
)

// nameless is what a hidden member is called where an error has to mention it.
const nameless = "(hidden)"

// Apply hides what none of the sights shows. It changes the model, which nothing else may hold.
// Hidden datasets and relationships stay in the join graph, so that no path changes its meaning.
func Apply(model *ir.Model, sights ...ir.Sight) {
	views := make([]*view, len(sights))
	for i, sight := range sights {
		views[i] = newView(model, sight)
	}
	some := func(test func(*view) bool) bool { return slices.ContainsFunc(views, test) }
	all := model.Members()
	for _, cube := range model.Cubes().All {
		for _, m := range cube.Members.All {
			all = append(all, m.Source())
		}
	}
	all = ir.Reached(all...)
	for _, member := range all {
		member.Common().Secret = !some(func(v *view) bool { return v.shows(member) })
		if rel, ok := member.(*ir.Relationship); ok {
			rel.Barred = !some(func(v *view) bool { return !v.withheld.has(rel) })
		}
	}
	model.Cubes().Remove(func(cube *ir.Cube) bool { return !some(func(v *view) bool { return v.shows(cube) }) })
	for _, cube := range model.Cubes().All {
		cube.Members.Remove(func(m *ir.CubeMember) bool {
			return !some(func(v *view) bool { return v.shows(cube) && v.showsIn(cube, m) })
		})
		for _, join := range cube.Joins {
			if readsSecret(func(visit func(ir.Reference)) { ir.References(join.Filter, visit) }) {
				join.FilterText = ""
			}
		}
		all = append(all, cube)
	}
	model.Unlist(func(field *ir.Field) bool { return field.Secret })
	model.Datasets.Remove(func(dataset *ir.Dataset) bool { return dataset.Secret })
	model.Relationships.Remove(func(rel *ir.Relationship) bool { return rel.Secret })
	model.Metrics.Remove(func(metric *ir.Metric) bool { return metric.Secret })
	for _, member := range all {
		blank(member)
	}
	// The text of a source may name any of its columns.
	for _, member := range all {
		if field, ok := member.(*ir.Field); ok && field.Secret && field.Dataset.Source.Table == nil {
			field.Dataset.Secret, field.Dataset.Definition = true, ""
		}
	}
}

// blank takes from a member all text that could name what is hidden.
func blank(member ir.Reference) {
	m := member.Common()
	if m.Broken != nil {
		m.Definition, m.Broken = "", ir.Errorf(m.Broken.Code, "a part of the model that the query needs is broken").Retry("ask its owner to run dosi compile")
	}
	if readsSecret(func(visit func(ir.Reference)) { ir.Dependencies(member, visit) }) {
		m.Definition = ""
	}
	if m.Secret {
		m.Name, m.About = nameless, ir.About{}
	}
}

func readsSecret(each func(visit func(ir.Reference))) (secret bool) {
	each(func(other ir.Reference) { secret = secret || other.Common().Secret })
	return secret
}
