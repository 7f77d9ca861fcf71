// Package check turns declarations into a resolved, typed model, and reports all that is wrong
// with them in one run. A broken member stays in the model with its error, so the rest still works.
package check

import (
	"cmp"
	"slices"
	"strings"

	"dosi/compiler/decl"
	"dosi/compiler/resolve"
	"dosi/ir"
)

type checker struct {
	model *ir.Model
	// tags are those of the target warehouse's own variants.
	tags     []string
	problems []*ir.Diagnostic
	// pending holds the members whose expressions are not resolved yet, and active those in hand.
	pending map[*ir.Member]*job
	jobs    []*job
	active  []*job
	columns map[column]*ir.Field
	// compared counts the names that suggestions may have been compared with.
	compared int
}

// job is the resolving of one field or metric.
type job struct {
	member   *ir.Member
	variants []decl.Variant
	choice   choice
	run      func()
	started  bool
}

type column struct {
	dataset *ir.Dataset
	name    ir.Name
}

// Model checks the declarations for a warehouse whose own variants carry one of the tags.
func Model(declared *decl.Model, tags []string) (*ir.Model, []*ir.Diagnostic) {
	c := &checker{
		model:   &ir.Model{Name: declared.Name.Value, About: declared.About, FieldsByName: map[string][]*ir.Field{}, Params: map[string][]*ir.Param{}, Qualifiers: declared.Qualifiers},
		tags:    tags,
		pending: make(map[*ir.Member]*job, len(declared.Metrics)+4*len(declared.Datasets)),
		columns: map[column]*ir.Field{},
	}
	datasets := make([]*ir.Dataset, len(declared.Datasets))
	for i, d := range declared.Datasets {
		datasets[i] = c.declareDataset(d)
	}
	c.declareMetrics(declared.Metrics)
	c.parseAll()
	for i, d := range declared.Datasets {
		c.declareKeys(datasets[i], d)
	}
	for _, rel := range declared.Relationships {
		c.declareRelationship(rel)
	}
	c.completeAll(c.jobs)
	for i, d := range declared.Datasets {
		c.finishDataset(datasets[i], d)
	}
	for _, rel := range c.model.Relationships.All {
		c.finishRelationship(rel)
	}
	c.checkViews(declared.Datasets, datasets)
	c.checkCubes(declared.Cubes)
	recommendDimensions(c.model, declared, datasets)
	c.checkAccess(declared, datasets)
	c.model.Unlist(func(field *ir.Field) bool { return field.Internal })
	return c.model, c.problems
}

func (c *checker) completeAll(jobs []*job) {
	for _, j := range jobs {
		_ = c.Complete(j.member) // Nothing is active, so this is no cycle.
	}
}

// HasVariants reports whether any expression is written for a warehouse with one of the tags.
func HasVariants(declared *decl.Model, tags []string) bool {
	own := func(v decl.Variant) bool { return slices.Contains(tags, v.Dialect) }
	for _, dataset := range declared.Datasets {
		if slices.ContainsFunc(dataset.Fields, func(f *decl.Field) bool { return slices.ContainsFunc(f.Expression, own) }) {
			return true
		}
	}
	return slices.ContainsFunc(declared.Metrics, func(m *decl.Metric) bool { return slices.ContainsFunc(m.Expression, own) })
}

// Sort puts problems in the order of their files and lines.
func Sort(problems []*ir.Diagnostic) {
	slices.SortStableFunc(problems, func(a, b *ir.Diagnostic) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
}

func member(declared decl.Member) ir.Member {
	return ir.Member{Name: declared.Name.Value, About: declared.About, Pos: declared.Name.Pos, Broken: declared.Broken}
}

// report records a problem. An error breaks the member.
func (c *checker) report(m *ir.Member, pos ir.Pos, d *ir.Diagnostic) {
	// An error that is already placed is another member's, and was reported there.
	if d.Severity != ir.SeverityError {
		c.problems = append(c.problems, d.At(pos))
	}
	if d.Severity == ir.SeverityError && m.Broken == nil {
		m.Broken = d
	}
}

// repeated breaks both holders of a name, since a query could mean either.
func (c *checker) repeated(kind string, first, second *ir.Member) {
	d := ir.Errorf(ir.DuplicateName, "there is already a %s named %q", kind, first.Name).
		Retry("rename one; the first is at %s:%d", first.Pos.File.Path, first.Pos.Line)
	c.report(second, second.Pos, d)
	c.report(first, first.Pos, d)
}

func (c *checker) schedule(m *ir.Member, variants []decl.Variant, run func(*job)) {
	j := &job{member: m, variants: variants}
	j.run = func() { run(j) }
	c.pending[m], c.jobs = j, append(c.jobs, j)
}

// Complete implements resolve.Members.
func (c *checker) Complete(m *ir.Member) *ir.Diagnostic {
	j := c.pending[m]
	switch {
	case j == nil:
		return nil
	case j.started:
		var names []string
		for _, link := range c.active[slices.Index(c.active, j):] {
			names = append(names, link.member.Name)
		}
		return ir.Errorf(ir.CircularReference, "%s is defined by itself: %.300s -> %s", m.Name, strings.Join(names, " -> "), m.Name).
			Retry("define one of them without the others")
	case len(c.active) > ir.MaxExpressionNodes/2:
		return ir.Errorf(ir.LimitExceeded, "more than %d members are each defined by the next", ir.MaxExpressionNodes/2).Retry("shorten the chain")
	}
	j.started, c.active, m.Definition = true, append(c.active, j), j.choice.text.Value
	j.run()
	c.active = c.active[:len(c.active)-1]
	delete(c.pending, m)
	return nil
}

// Column implements resolve.Members.
func (c *checker) Column(dataset *ir.Dataset, name ir.Name) *ir.Field {
	key := column{dataset, name}
	if !name.Quoted {
		key.name.Text = ir.Fold(name.Text)
	}
	if c.columns[key] == nil {
		c.columns[key] = &ir.Field{Name: name.Text, Dataset: dataset, Expr: &ir.Physical{Name: name}, Undeclared: true, Strict: true, Size: 1}
	}
	return c.columns[key]
}

// MaySuggest implements resolve.Members. The budget keeps a large model that is wrong throughout
// from costing the square of its size.
func (c *checker) MaySuggest() bool {
	const budget = 1_000_000
	within := c.compared < budget
	c.compared += len(c.jobs) + len(c.model.Datasets.All)
	return within
}

// adopt reports the problems of a resolved expression, and returns it if it is usable.
func (c *checker) adopt(m *ir.Member, text decl.Text, result resolve.Result) (ir.Expr, bool) {
	for _, problem := range result.Problems {
		c.report(m, text.PosAt(problem.Offset), problem.Diagnostic)
	}
	if result.Inherited != nil {
		c.report(m, text.Pos, result.Inherited)
	}
	if result.Err() != nil {
		return ir.Null, false
	}
	return result.Expr, true
}

func (c *checker) env(m *ir.Member, dataset *ir.Dataset, params []*ir.Param) resolve.Env {
	return resolve.Env{Model: c.model, Members: c, Dataset: dataset, Self: m, Params: params}
}

func (c *checker) declareParams(params []*ir.Param) {
	for _, p := range params {
		c.model.Params[ir.Fold(p.Name)] = append(c.model.Params[ir.Fold(p.Name)], p)
	}
}
