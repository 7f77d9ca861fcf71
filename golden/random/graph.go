package random

import (
	"fmt"
	"slices"
)

// drawGraph makes relationships lead to later datasets, so that only roles close a cycle.
func (c *Case) drawGraph(seed uint64) {
	count := c.between(2, 6)
	for i := range count {
		c.Datasets = append(c.Datasets, c.dataset(seed, i))
	}
	for i := 1; i < count; i++ {
		if c.chance(96) {
			c.relate(c.Datasets[c.rand.IntN(i)], c.Datasets[i])
		}
	}
	for range c.between(0, 2) {
		from, to := c.rand.IntN(count), c.rand.IntN(count)
		r := c.relate(c.Datasets[from], c.Datasets[to])
		r.RoleOnly = from > to || c.chance(20)
	}
	if count > 2 && c.chance(35) {
		c.secondFact(c.dataset(seed, count-1))
	}
	for _, d := range slices.Backward(c.Datasets) {
		c.computeFields(d)
	}
}

// secondFact puts d in place of the last dataset, as a fact that shares dimensions with the others.
func (c *Case) secondFact(d *Dataset) {
	last := len(c.Datasets) - 1
	old := c.Datasets[last]
	c.Relationships = those(c.Relationships, func(r *Relationship) bool { return r.From != old && r.To != old })
	c.Datasets = append([]*Dataset{d}, c.Datasets[:last]...)
	if c.chance(30) {
		other := c.Datasets[1]
		d.add("g", Text)
		other.add("g", Text)
		c.Relationships = append(c.Relationships, &Relationship{
			Name: "pair", From: d, To: other, FromColumns: []string{"g"}, ToColumns: []string{"g"}, ManyToMany: true,
		})
	}
	for _, i := range c.rand.Perm(last - 1)[:min(last-1, c.between(1, 2))] {
		c.relate(d, c.Datasets[i+2])
	}
}

func (c *Case) dataset(seed uint64, i int) *Dataset {
	name := fmt.Sprintf("d%d", i)
	d := &Dataset{Name: name, Table: fmt.Sprintf("r%d_%s", seed, name), Identity: []string{"id"}, Keyless: c.chance(20)}
	d.add("id", Integer)
	if c.chance(25) {
		d.Identity = append(d.Identity, d.add("part", Text).Name)
	}
	d.add("s", Text)
	d.add("n", Integer)
	d.add("x", Decimal)
	d.add("b", Boolean)
	if i == 0 || c.chance(65) || c.blockDepth > 0 && c.chance(50) {
		d.Axis = d.add("t", Day)
	}
	if d.Axis != nil && c.chance(25) {
		if second := d.add("t2", Day); c.blockDepth > 0 && c.chance(50) {
			d.ValidTo = second
		}
	}
	if i > 0 && c.chance(10) {
		d.Columns = append(d.Columns, Column{"begins", Day}, Column{"expires", Day})
	}
	return d
}

func (d *Dataset) add(name string, t Type) *Field {
	d.Columns = append(d.Columns, Column{name, t})
	return d.compute(name, t, nil)
}

func (d *Dataset) compute(name string, t Type, e Expr) *Field {
	f := &Field{Dataset: d, Name: name, Type: t, Expr: e}
	d.Fields = append(d.Fields, f)
	return f
}

func (d *Dataset) versioned() bool { return slices.Contains(d.Columns, Column{"begins", Day}) }

func (c *Case) relate(from, to *Dataset) *Relationship {
	r := &Relationship{From: from, To: to, ToColumns: to.Identity, Inner: c.chance(12) || (c.blockDepth == 1 && c.chance(50))}
	r.Name = fmt.Sprintf("%s_%s_%d", from.Name, to.Name, len(from.Columns))
	switch {
	case to.versioned() && from.Axis != nil:
		r.AsOf, r.ToColumns = true, []string{"entity"}
		if !slices.Contains(to.Columns, Column{"entity", Integer}) {
			to.Columns = append(to.Columns, Column{"entity", Integer})
		}
	case !to.Keyless && c.chance(10):
		r.NonKey, r.ToColumns = true, []string{"n"}
	}
	for _, target := range r.ToColumns {
		column := to.Columns[slices.IndexFunc(to.Columns, func(c Column) bool { return c.Name == target })]
		column.Name = fmt.Sprintf("fk%d", len(from.Columns))
		from.Columns, r.FromColumns = append(from.Columns, column), append(r.FromColumns, column.Name)
	}
	c.Relationships = append(c.Relationships, r)
	return r
}

// computeFields adds fields that have a value where their inputs are NULL, which a missing row must not.
func (c *Case) computeFields(d *Dataset) {
	d.compute("label", Text, call("COALESCE", Ref{Field: d.Field("s")}, Literal{"none"}))
	d.compute("flag", Integer, call("CASE", call(">", Ref{Field: d.Field("n")}, Literal{1.0}), Literal{1.0}, Literal{0.0}))
	if parents := c.lookups(d); len(parents) > 0 && c.chance(50) {
		above := Ref{Field: c.oneOf(parents...).Field(c.oneOf("s", "label"))}
		d.compute("above", Text, call("COALESCE", above, Literal{"b"}))
	}
}

// UpPaths lists the many-to-one paths that a reference follows without naming them.
func (c *Case) UpPaths(from, to *Dataset) [][]*Relationship {
	if from == to {
		return [][]*Relationship{nil}
	}
	var paths [][]*Relationship
	for _, r := range c.Relationships {
		if r.From == from && r.To != from && !r.RoleOnly && !r.ManyToMany {
			for _, rest := range c.UpPaths(r.To, to) {
				paths = append(paths, append([]*Relationship{r}, rest...))
			}
		}
	}
	return paths
}

// lookups lists the other datasets that give each row of d at most one row.
func (c *Case) lookups(d *Dataset) []*Dataset {
	return those(c.Datasets, func(other *Dataset) bool {
		paths := c.UpPaths(d, other)
		return other != d && len(paths) == 1 && !slices.ContainsFunc(paths[0], func(r *Relationship) bool { return r.NonKey })
	})
}

// near guesses whether home reaches d. It only steers the drawing towards queries with an answer.
func (c *Case) near(home, d *Dataset) bool {
	if up := c.UpPaths(home, d); len(up) > 0 {
		return len(up) == 1
	}
	return slices.ContainsFunc(c.Datasets, func(bridge *Dataset) bool {
		return len(c.UpPaths(bridge, home)) == 1 && len(c.UpPaths(bridge, d)) == 1
	})
}
