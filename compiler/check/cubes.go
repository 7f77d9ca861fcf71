package check

import (
	"cmp"
	"slices"
	"sync"

	"dosi/compiler/decl"
	"dosi/compiler/resolve"
	"dosi/ir"
)

func (c *checker) checkCubes(declared []*decl.Cube) {
	if model := c.model; len(declared) == 0 {
		model.Cubes = sync.OnceValue(func() *ir.Index[ir.Cube] { return deriveCubes(model) })
		return
	}
	cubes, holders := &ir.Index[ir.Cube]{}, map[string]int{}
	c.model.Cubes = func() *ir.Index[ir.Cube] { return cubes }
	for _, d := range declared {
		for _, m := range d.Measures {
			holders[ir.Fold(m.Name.Value)]++
		}
	}
	for _, d := range declared {
		cube := &ir.Cube{Member: member(d.Member)}
		if first := cubes.Add(cube.Name, cube); first != nil {
			c.repeated("cube", &first.Member, &cube.Member)
		}
		if cube.Base = c.dataset(&cube.Member, d.Base); cube.Base == nil {
			continue
		}
		for _, join := range d.Joins {
			c.addJoin(cube, join)
		}
		c.addFilter(cube, d.Filter)
		for _, m := range d.Dimensions {
			c.addDimension(cube, m)
		}
		c.addMeasures(cube, d.Measures, holders)
	}
}

// addJoin goes on from the latest dataset of the cube that the relationship starts at, or else ends at.
func (c *checker) addJoin(cube *ir.Cube, d decl.CubeJoin) {
	fail := func(problem *ir.Diagnostic) { c.report(&cube.Member, d.Relationship.Pos, problem) }
	rel := c.model.Relationships.Get(d.Relationship.Value)
	if rel == nil {
		fail(ir.Errorf(ir.InvalidModel, "no relationship is named %q", d.Relationship.Value).Offer(c.model.SuggestRelationships(d.Relationship.Value)))
		return
	} else if rel.Broken != nil {
		fail(rel.Broken)
		return
	}
	datasets := cube.Datasets()
	step := ir.Step{Rel: rel, Down: !slices.Contains(datasets, rel.From)}
	join := &ir.CubeJoin{Path: ir.Path{step}, Inner: d.Type == "inner", FilterText: d.Filter.Value}
	for _, earlier := range cube.Joins {
		if earlier.Step().Target() == step.Source() && step.Source() != cube.Base {
			join.Path = earlier.Path.Then(ir.Path{step})
		}
	}
	switch problem := join.Check(); {
	case !slices.Contains(datasets, step.Source()):
		fail(ir.Errorf(ir.NoJoinPath, "%s joins %s to %s, and neither is in the cube yet", rel.Name, rel.From.Name, rel.To.Name).Retry("list the joins outward from the base"))
	case problem != nil:
		fail(problem)
	case slices.ContainsFunc(cube.Joins, func(other *ir.CubeJoin) bool { return other.Step().Rel == rel }):
		fail(ir.Errorf(ir.DuplicateName, "the cube joins by %s twice", rel.Name).Retry("keep one"))
	case d.Type == "left" && join.Drops():
		fail(ir.Errorf(ir.InvalidModel, "%s is declared inner, so a cube cannot make it a left join", rel.Name).Retry("leave type out"))
	default:
		if cube.Joins = append(cube.Joins, join); d.Filter.Value != "" {
			join.Filter = c.ownCondition(c.env(&cube.Member, step.Target(), nil), d.Filter)
		}
	}
}

// ownCondition resolves a condition on a dataset's rows that needs no join and no other row.
func (c *checker) ownCondition(env resolve.Env, text decl.Text) ir.Expr {
	condition, _, _ := c.resolveWith(resolve.RowCondition, env, parsed(text))
	if !ir.OwnColumns(condition) || ir.Any(condition, func(e ir.Expr) bool {
		ref, ok := e.(*ir.FieldRef)
		return ok && ref.Field.Dataset != env.Dataset
	}) {
		c.report(env.Self, text.Pos, ir.Errorf(ir.InvalidExpression, "the condition is not a plain one on the columns of %s", env.Dataset.Name).
			Retry("put it on the dataset that has the columns, and use no field with a window, a FIXED or a parameter"))
	}
	return condition
}

func (c *checker) addFilter(cube *ir.Cube, text decl.Text) {
	if text.Value == "" {
		return
	}
	filter, _, _ := c.resolveWith(resolve.RowCondition, c.env(&cube.Member, cube.Base, nil), parsed(text))
	cube.Definition, cube.Filter = text.Value, ir.Replace(filter, func(e ir.Expr) ir.Expr {
		ref, ok := e.(*ir.FieldRef)
		if !ok {
			return nil
		}
		if ir.ReadsFixedField(ref) {
			c.report(&cube.Member, text.Pos, ir.Errorf(ir.InvalidFilter, "a cube's filter cannot read a FIXED field, which it helps to define").Retry("filter on it in the query"))
		}
		return cmp.Or(c.locate(cube, ref, text), ref)
	})
}

func (c *checker) locate(cube *ir.Cube, ref *ir.FieldRef, text decl.Text) *ir.FieldRef {
	located, err := cube.Locate(ref)
	if err != nil {
		c.report(&cube.Member, text.Pos, err)
	}
	return located
}

func (c *checker) addMember(cube *ir.Cube, m *ir.CubeMember, pos ir.Pos) {
	if cube.Members.Add(m.Name, m) != nil {
		c.report(&cube.Member, pos, ir.Errorf(ir.DuplicateName, "the cube %s has two members named %q", cube.Name, m.Name).Retry("give one a name of its own: {name: ..., field: ...}"))
	}
}

func (c *checker) addDimension(cube *ir.Cube, d *decl.CubeMember) {
	ref, pos := (*ir.FieldRef)(nil), cmp.Or(d.Ref.Pos, d.Name.Pos)
	if d.Expression != nil {
		ref = c.ownDimension(cube, d)
	} else if named, err := resolve.Spelled(c.env(&cube.Member, cube.Base, nil), d.Ref.Value); err != nil {
		c.report(&cube.Member, pos, err)
	} else {
		ref = c.locate(cube, named, d.Ref)
	}
	if ref == nil {
		return
	}
	if d.IsTime && ref.Field.Broken == nil {
		c.requireDates(&cube.Member, pos, ref.Field)
	}
	c.addMember(cube, &ir.CubeMember{Name: cmp.Or(d.Name.Value, ref.Field.Name), Description: d.About.Description, Field: ref, IsTime: d.IsTime || (ref.Field.IsTime && ref.Field.Dated())}, pos)
}

// ownDimension is the field that a cube's expression names, or else a new one that only the cube has.
func (c *checker) ownDimension(cube *ir.Cube, d *decl.CubeMember) *ir.FieldRef {
	field := &ir.Field{Member: member(d.Member), Dataset: cube.Base, Type: d.Type}
	chosen := choose(d.Expression, nil)
	field.Definition = chosen.text.Value
	c.resolveField(field, &decl.Field{}, chosen)
	if plain, ok := field.Expr.(*ir.FieldRef); ok && len(plain.Path) == 0 && field.Broken == nil {
		return plain
	}
	return field.Ref()
}

// addMeasures also makes a cube's own measures metrics of the model, under the cube's name where
// their own is taken. holders counts the cubes that have each.
func (c *checker) addMeasures(cube *ir.Cube, declared []*decl.CubeMember, holders map[string]int) {
	var own []*ir.Metric
	first := len(c.jobs)
	for _, d := range declared {
		metric := c.model.Metrics.Get(d.Ref.Value)
		if d.Expression != nil {
			metric = &ir.Metric{Member: member(d.Member), Expr: ir.Null}
			own = append(own, metric)
			c.schedule(&metric.Member, nil, func(*job) { c.resolveMeasure(cube, metric, d, own) })
		} else if metric == nil {
			c.report(&cube.Member, d.Ref.Pos, resolve.UnknownMetric(c.model, d.Ref.Value))
			continue
		}
		c.addMember(cube, &ir.CubeMember{Name: cmp.Or(d.Name.Value, metric.Name), Description: d.About.Description, Metric: metric}, cmp.Or(d.Ref.Pos, d.Name.Pos))
	}
	c.completeAll(c.jobs[first:])
	for _, metric := range own {
		qualified := cube.Name + "." + metric.Name
		if holders[ir.Fold(metric.Name)] > 1 || c.model.Metrics.Get(metric.Name) != nil {
			metric.Name = qualified
		}
		c.model.Metrics.Add(metric.Name, metric)
		c.model.Metrics.Alias(qualified, metric)
	}
}

func (c *checker) resolveMeasure(cube *ir.Cube, metric *ir.Metric, d *decl.CubeMember, siblings []*ir.Metric) {
	env, chosen := c.env(&metric.Member, cube.Base, nil), choose(d.Expression, nil)
	env.Defined, metric.Definition = siblings, chosen.text.Value
	if metric.Expr, metric.Size, _ = c.resolveWith(resolve.Metric, env, chosen); d.Balance == nil || metric.Broken != nil {
		return
	}
	field := func(name decl.Text) *ir.FieldRef {
		if m := cube.Members.Get(name.Value); m != nil && m.Field != nil {
			return m.Field
		}
		ref, err := resolve.Spelled(env, name.Value)
		if err != nil {
			c.report(&metric.Member, name.Pos, err)
		}
		return ref
	}
	block := &ir.Block{Kind: ir.Closing, Input: metric.Expr}
	if d.Balance.Opening {
		block.Kind = ir.Opening
	}
	for _, name := range d.Balance.Groupings {
		block.Keys = append(block.Keys, ir.Key{Field: field(name)})
	}
	if metric.TimeField = field(d.Balance.Time); metric.TimeField != nil {
		c.requireDates(&metric.Member, d.Balance.Time.Pos, metric.TimeField.Field)
	}
	metric.Expr, metric.Definition = block, ir.Format(block)
}
