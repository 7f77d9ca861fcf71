package ir

import (
	"cmp"
	"slices"
)

// Cube is a named part of the model: a base dataset, the joins that it allows, its members and its
// fixed filters.
type Cube struct {
	Member
	Base *Dataset
	// Filter reads fields as a query names them. Definition holds its text.
	Filter  Expr
	Joins   []*CubeJoin
	Members Index[CubeMember]
}

// CubeJoin is a dataset of a cube, other than its base.
type CubeJoin struct {
	// Path leads here from the base.
	Path Path
	// Inner drops the cube's rows that find no match, whether or not a query reads the joined dataset.
	Inner bool
	// Filter narrows the joined dataset before the join.
	Filter     Expr
	FilterText string
}

// CubeMember is a measure, which has a Metric, or a dimension, which has a Field.
type CubeMember struct {
	Name string
	// Description, if it is set, stands in for that of the metric or the field.
	Description string
	Metric      *Metric
	Field       *FieldRef
	IsTime      bool
}

// Expr is the member's value.
func (m *CubeMember) Expr() Expr {
	if m.Metric != nil {
		return &MetricRef{Metric: m.Metric}
	}
	return m.Field
}

// Source is the metric or the field that the member stands for.
func (m *CubeMember) Source() Reference {
	if m.Metric != nil {
		return m.Metric
	}
	return m.Field.Field
}

// About is what the cube, or else the model, says of the member.
func (m *CubeMember) About() About {
	about := m.Source().Common().About
	about.Description = cmp.Or(m.Description, about.Description)
	return about
}

// Step is the last step of the join's path.
func (j *CubeJoin) Step() Step { return j.Path[len(j.Path)-1] }

// Drops reports whether the cube or the relationship makes the join an inner one.
func (j *CubeJoin) Drops() bool { return j.Inner || (j.Step().Rel.Inner && !j.Step().Down) }

// Check says why a query could not follow the join, if it could not. A path is named from its many side.
func (j *CubeJoin) Check() *Diagnostic {
	base, before := j.Path[0].Source(), j.Path[:len(j.Path)-1]
	switch step := j.Step(); {
	case step.Rel.ManyToMany:
		return Errorf(InvalidModel, "%s is many-to-many, and is never joined", step.Rel.Name).Retry("remove the join")
	case step.Down && !step.Rel.Implicit():
		return Errorf(InvalidModel, "%s can be followed only from %s", step.Rel.Name, step.Rel.From.Name).Retry("start at %s", step.Rel.From.Name)
	case step.Down && (step.Target() == base || (j.Path.Turns() && (step.Target().Ups().Has(base) || base.Ups().Has(step.Target()) || len(before.Ref(step.Rel.ToColumns[0]).Path) > 0))):
		// A query would reach that dataset by its own, shorter way.
		return Errorf(AmbiguousJoinPath, "%s leads back down to %s, which %s reaches otherwise", step.Rel.Name, step.Target().Name, base.Name).Retry("start at %s", step.Target().Name)
	}
	return nil
}

// Matched is the condition that a row of the cube found a match. After a step down, the rows may be
// those of the many side, whose key need not be any parent's.
func (j *CubeJoin) Matched() Expr {
	near, far := j.Step().Columns()
	found := Apply(IsNotNull, j.Path.Ref(far[0]))
	if !j.Step().Down {
		return found
	}
	return All(found, Apply(IsNotNull, j.Path[:len(j.Path)-1].Ref(near[0])))
}

// Datasets lists the base and then the joined datasets.
func (c *Cube) Datasets() []*Dataset {
	datasets := []*Dataset{c.Base}
	for _, join := range c.Joins {
		if target := join.Step().Target(); !slices.Contains(datasets, target) {
			datasets = append(datasets, target)
		}
	}
	return datasets
}

// Conditions lists what every row of the cube meets.
func (c *Cube) Conditions() (conditions []Expr) {
	if c.Filter != nil {
		conditions = slices.Clone(Conjuncts(c.Filter))
	}
	for _, join := range c.Joins {
		if join.Inner {
			conditions = append(conditions, Conjuncts(join.Matched())...)
		}
	}
	return conditions
}

// Narrowing is the join filter of a dataset that is reached by a relationship, or nil. Either may be nil.
func (c *Cube) Narrowing(dataset *Dataset, via *Relationship) Expr {
	if c == nil {
		return nil
	}
	var first *CubeJoin
	for _, join := range c.Joins {
		switch step := join.Step(); {
		case step.Target() != dataset:
		case step.Rel == via:
			return join.Filter
		case first == nil && dataset != c.Base:
			first = join
		}
	}
	if first == nil {
		return nil
	}
	return first.Filter
}

// Locate rewrites a reference to follow the cube's joins, if exactly one of them leads to its field.
func (c *Cube) Locate(ref *FieldRef) (*FieldRef, *Diagnostic) {
	if len(ref.Path) == 0 && ref.Field.Dataset == c.Base {
		return ref, nil
	}
	var found []*FieldRef
	for _, join := range c.Joins {
		if extra := len(join.Path) - len(ref.Path); join.Step().Target() == ref.Field.Dataset && extra >= 0 && join.Path[extra:].Equal(ref.Path) {
			found = append(found, join.Path.Ref(ref.Field))
		}
	}
	switch len(found) {
	case 0:
		return nil, Errorf(NoJoinPath, "no join of the cube %s leads to %s", c.Name, Format(ref)).Retry("add the relationship to the cube's joins")
	case 1:
		return found[0], nil
	}
	return nil, Errorf(AmbiguousJoinPath, "several joins of the cube %s lead to %s", c.Name, Format(ref)).Retry("name the path, as in %s", Format(found[0]))
}
