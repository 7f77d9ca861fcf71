package diff

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dosi/ir"
)

// identity tells members apart across versions.
type identity struct{ kind, name string }

func describe(member ir.Reference) (kind, name string) {
	switch m := member.(type) {
	case *ir.Dataset:
		kind = "dataset"
	case *ir.Field:
		return "field", m.FullName()
	case *ir.Relationship:
		kind = "relationship"
	case *ir.Metric:
		kind = "metric"
	case *ir.Cube:
		kind = "cube"
	}
	return kind, member.Common().Name
}

func identify(member ir.Reference) identity {
	kind, name := describe(member)
	return identity{kind, ir.Fold(name)}
}

// version is a model with its members by name.
type version struct {
	*ir.Model
	members map[identity]ir.Reference
	meanings
}

func newVersion(model *ir.Model) version {
	v := version{model, map[identity]ir.Reference{}, meanings{}}
	for _, member := range model.Members() {
		if field, ok := member.(*ir.Field); !ok || !field.Internal {
			v.members[identify(member)] = member
		}
	}
	for _, cube := range model.Cubes().All {
		// The derived ones say nothing that their members do not.
		if cube.Base == nil || cube.Pos != cube.Base.Pos {
			v.members[identify(cube)] = cube
		}
	}
	return v
}

type comparison struct {
	before, after version
	causes        map[ir.Reference][]string
}

func compareModels(before, after *ir.Model) (changes []Change) {
	c := &comparison{newVersion(before), newVersion(after), map[ir.Reference][]string{}}
	add := func(member ir.Reference, change Change) {
		change.Kind, change.Name = describe(member)
		changes = append(changes, change)
	}
	// One order for both versions, since that decides where a cycle is cut.
	for _, id := range slices.SortedFunc(maps.Keys(c.before.members), func(a, b identity) int { return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.name, b.name)) }) {
		switch was, is := c.before.members[id], c.after.members[id]; {
		case is == nil && c.after.lists(was):
			add(was, Change{Change: Removed, Affects: affected(before, was)})
		case is == nil:
		case is.Common().Broken != nil && was.Common().Broken == nil:
			add(is, Change{Change: Broken, Reason: is.Common().Broken.Message})
		case c.differs(is):
			change := Change{Change: Changed, Edits: edits(was, is), Through: c.through(is), Affects: affected(after, is)}
			// Each field of a dataset changes with its source, and saying so once is enough.
			if field, ok := is.(*ir.Field); !ok || len(change.Edits) > 0 || !slices.Equal(change.Through, []string{field.Dataset.Name}) {
				add(is, change)
			}
		}
	}
	for id, is := range c.after.members {
		if c.before.members[id] == nil && c.before.lists(is) {
			add(is, Change{Change: Added, Reason: c.sharedNames(is)})
		}
	}
	return slices.Concat(changes, c.cubeMembers(), c.paths())
}

// sharedNames says which fields a query could name alone before a member was added, and now cannot.
func (c *comparison) sharedNames(added ir.Reference) string {
	var fields []*ir.Field
	switch m := added.(type) {
	case *ir.Field:
		fields = []*ir.Field{m}
	case *ir.Dataset:
		fields = m.Fields.All
	}
	var names []string
	for _, field := range fields {
		if name := ir.Fold(field.Name); len(c.before.FieldsByName[name]) == 1 && len(c.after.FieldsByName[name]) > 1 {
			names = append(names, c.before.FieldsByName[name][0].FullName())
		}
	}
	if names == nil {
		return ""
	}
	return "queries must now write in full: " + strings.Join(names, ", ")
}

// lists reports whether a member that the version lacks is worth a line, which a field of a whole
// dataset that it lacks is not.
func (v version) lists(member ir.Reference) bool {
	field, ok := member.(*ir.Field)
	return !ok || v.members[identify(field.Dataset)] != nil
}

// differs reports whether a member of the new version is new, or means something else.
func (c *comparison) differs(is ir.Reference) bool {
	was := c.before.members[identify(is)]
	return was == nil || c.before.of(was) != c.after.of(is)
}

func edits(was, is ir.Reference) (found []Edit) {
	written := func(member ir.Reference) map[string]string {
		texts := map[string]string{}
		for _, a := range aspects(member) {
			texts[a.label] = ir.Format(a.expr)
		}
		if metric, ok := member.(*ir.Metric); ok && metric.Broken == nil {
			for _, param := range ir.Params(metric.Expr) {
				texts[":"+param.Name] = fmt.Sprintf("%s, by default %s", param.Domain(), ir.Format(&ir.Call{Args: literals(param.Default)}))
			}
			for _, home := range ir.Homes(metric.Expr) {
				if axis := home.Axis(); axis != nil && metric.TimeField == nil {
					texts["time of "+home.Name] = ir.Format(axis)
				}
			}
		}
		return texts
	}
	before, after := written(was), written(is)
	all := maps.Clone(before)
	maps.Copy(all, after)
	for _, label := range slices.Sorted(maps.Keys(all)) {
		if before[label] != after[label] {
			found = append(found, Edit{label, before[label], after[label]})
		}
	}
	return found
}

// through names some of the edited members that a member rests on.
func (c *comparison) through(is ir.Reference) []string {
	names, known := c.causes[is]
	if known || is.Common().Broken != nil {
		return names
	}
	c.causes[is] = nil
	restsOn(is, func(part ir.Reference) {
		if _, name := describe(part); c.differs(part) {
			if was := c.before.members[identify(part)]; was == nil || len(edits(was, part)) > 0 {
				names = append(names, name)
			}
			names = append(names, c.through(part)...)
		}
	})
	slices.Sort(names)
	// A dataset rests on its key, which rests on the dataset.
	_, own := describe(is)
	if names = slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == own }); len(names) == 0 {
		return nil
	}
	c.causes[is] = names[:min(len(names), ir.MaxCandidates)]
	return c.causes[is]
}

// restsOn is ir.Dependencies, with a dataset's key and filter, and what a metric reads and does not name.
func restsOn(member ir.Reference, visit func(ir.Reference)) {
	ir.Dependencies(member, visit)
	if _, ok := member.(*ir.Dataset); ok {
		for _, a := range aspects(member)[1:] {
			ir.References(a.expr, visit)
		}
	}
	ir.Walk(aspects(member)[0].expr, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Block:
			for _, step := range implied(e) {
				visit(step.Rel)
			}
		case *ir.Aggregate:
			if e.Home != nil && e.Home.Axis() != nil {
				ir.References(e.Home.Axis().Under(way(e.Home, e.Home.Axis().Start())), visit)
			}
		}
		return true
	})
}

func affected(model *ir.Model, member ir.Reference) (names []string) {
	if rel, ok := member.(*ir.Relationship); ok && rel.Broken == nil {
		for _, metric := range model.Metrics.All {
			if metric.Broken == nil && slices.ContainsFunc(ir.Homes(metric.Expr), func(home *ir.Dataset) bool { return home == rel.To || home.Ups().Has(rel.From) }) {
				names = append(names, metric.Name)
			}
		}
	}
	return names
}

func (c *comparison) cubeMembers() (changes []Change) {
	for _, was := range c.before.Cubes().All {
		is, _ := c.after.members[identify(was)].(*ir.Cube)
		if is == nil || is.Broken != nil || was.Broken != nil {
			continue
		}
		for _, member := range was.Members.All {
			change := Change{Change: Removed, Kind: "cube member", Name: was.Name + "." + member.Name}
			if now := is.Members.Get(member.Name); now != nil {
				change.Change, change.Edits = Changed, []Edit{{"member", ir.Format(member.Expr()), ir.Format(now.Expr())}}
				if change.Edits[0].Old == change.Edits[0].New || c.before.expr(member.Expr(), nil) == c.after.expr(now.Expr(), nil) {
					continue
				}
			}
			changes = append(changes, change)
		}
	}
	return changes
}

// paths finds the datasets that a new relationship gives a second way to another.
func (c *comparison) paths() (changes []Change) {
	for _, was := range c.before.Datasets.All {
		is := c.after.Datasets.Get(was.Name)
		for _, target := range was.Ups().Order[1:] {
			if now := c.after.Datasets.Get(target.Name); is != nil && is.Ups().Has(now) && was.Ups().Only(target) && !is.Ups().Only(now) {
				changes = append(changes, Change{Change: Broken, Kind: "path", Name: is.Name + " to " + now.Name, Reason: "there is now more than one, so queries must name theirs"})
				break
			}
		}
	}
	return changes
}
