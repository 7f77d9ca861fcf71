package check

import (
	"dosi/compiler/decl"
	"dosi/compiler/semsql"
	"dosi/ir"
)

// checkViews plans each view, after any other that it reads, and makes its columns its fields.
func (c *checker) checkViews(declared []*decl.Dataset, datasets []*ir.Dataset) {
	var jobs []*job
	for i, d := range declared {
		if d.View.Value != "" {
			c.schedule(&datasets[i].Member, nil, func(*job) { c.checkView(datasets[i], d.View) })
			jobs = append(jobs, c.jobs[len(c.jobs)-1])
		}
	}
	c.completeAll(jobs)
}

func (c *checker) checkView(dataset *ir.Dataset, statement decl.Text) {
	view, columns, err := semsql.CheckView(c.model, statement.Value, func(other *ir.Dataset) {
		if cycle := c.Complete(&other.Member); cycle != nil {
			ir.Refuse(cycle)
		}
	})
	if dataset.Definition = statement.Value; err != nil {
		c.report(&dataset.Member, statement.Pos, err)
		return
	}
	dataset.Source.View = view
	for i, column := range columns {
		field := &ir.Field{Name: column.Name, Pos: statement.Pos, Dataset: dataset, Type: column.Type, IsTime: column.Type.Temporal(),
			Expr: &ir.Physical{Name: ir.Name{Text: column.Name}}, Strict: true, Size: 1}
		// Each has a place of its own, by which plans are compared.
		if field.Pos.Column += i; dataset.Fields.Add(field.Name, field) != nil {
			c.report(&dataset.Member, statement.Pos, ir.Errorf(ir.DuplicateName, "the view has two columns named %q", field.Name).Retry("give one an alias"))
		}
	}
}
