package plan

import (
	"slices"
	"time"

	"dosi/compiler/resolve"
	"dosi/ir"
)

// Builder plans for a front end that resolves names itself, as cubes and semantic SQL do. Its
// methods refuse with ir.Refuse.
type Builder struct{ whole *whole }

// Build runs a front end. Its error is an *ir.Diagnostic.
func Build(model *ir.Model, settings ir.Calendar, scope ir.Scope, front func(*Builder) *ir.Plan) (plan *ir.Plan, err error) {
	defer ir.Catch(&err)
	w := begin(model, settings, scope)
	return w.end(front(&Builder{w})), nil
}

// Env is what the caller's expressions can see.
func (b *Builder) Env() resolve.Env { return resolve.Env{Model: b.whole.model, Zone: b.whole.Zone} }

// WeeksStartOnMonday reports whether the grain week is SQL's.
func (b *Builder) WeeksStartOnMonday() bool { return b.whole.WeekStart == time.Monday }

// Fence keeps conditions from being tested on rows that a rule forbids, in all that is read from now on.
func (b *Builder) Fence() { b.whole.fenced = true }

// Share names a relation that is read in several places.
func (b *Builder) Share(name string, node ir.Node) *ir.View {
	view := b.whole.newView(name)
	view.Input = node
	return view
}

// Step counts work against the budget of the statement.
func (b *Builder) Step() { b.whole.step() }

// Warn adds a warning to the plan.
func (b *Builder) Warn(code ir.Code, message string) { b.whole.warn(code, message) }

// Request is a query on a cube, with its names resolved.
type Request struct {
	Cube    *ir.Cube
	Keys    []ir.Key
	Metrics []*ir.Metric
	// Detail lists the rows of the cube's base.
	Detail     bool
	Conditions []ir.Expr
	// Anchors gives some homes a further condition on their own rows.
	Anchors map[*ir.Dataset]ir.Expr
	// Range bounds RangeOn or, if that is nil, the one time key, or else metric_time.
	Range   *ir.TimeRange
	RangeOn *ir.FieldRef
	// Page is nil where the rows need no order.
	Page *Page
}

// Page orders rows and takes some. Ties are broken by the keys. A negative Limit takes all.
type Page struct {
	Order         []Order
	Limit, Offset int
}

// Order sorts by a column of the result, counting the keys and then the metrics from 0.
type Order struct {
	Column int
	Desc   bool
}

// Answer plans a request. The outputs are its keys and then its metrics.
func (b *Builder) Answer(asked Request) *ir.Plan {
	p := b.whole.newPlanner()
	p.cube, p.contextFilters, p.anchors = asked.Cube, asked.Cube.Conditions(), asked.Anchors
	req := &request{env: b.Env(), metrics: asked.Metrics, limit: -1}
	if asked.Detail {
		req.detail = asked.Cube.Base
	}
	// Two members may be one key, which is then grouped once and shown twice.
	places := make([]int, len(asked.Keys), len(asked.Keys)+len(asked.Metrics))
	for i, wanted := range asked.Keys {
		must(resolve.CheckGrain(wanted.Field, wanted.Grain))
		if places[i] = slices.IndexFunc(req.keys, func(k *key) bool { return k.Same(wanted) }); places[i] < 0 {
			k := newKey(wanted)
			k.spelling, places[i], req.keys = wanted.String(), len(req.keys), append(req.keys, k)
		}
	}
	for i := range asked.Metrics {
		places = append(places, len(req.keys)+i)
	}
	req.filter(asked.Conditions)
	p.noteBounds(slices.Concat(req.where, p.contextFilters))
	if asked.RangeOn != nil && asked.Range != nil {
		p.readRange(asked.Range, func() *ir.FieldRef { return asked.RangeOn })
	} else if asked.Range != nil {
		p.readRange(asked.Range, req.onlyTimeKey)
	}
	p.fenced = p.fenced || mayFail(asked.Conditions)
	p.survey(req)
	req.nameOutputs()
	if page := asked.Page; page != nil {
		for _, term := range page.Order {
			req.sortBy(ir.SortKey{Expr: req.outputs[places[term.Column]].column, Desc: term.Desc})
		}
		req.breakTies()
		req.limit, req.offset = page.Limit, page.Offset
	}
	plan := p.answer(req)
	outputs := make([]ir.Def, len(places))
	for i, place := range places {
		outputs[i] = plan.Outputs[place]
	}
	plan.Outputs, plan.Formats = outputs, nil
	return plan
}

// Table is a dataset in a FROM clause. Its columns are those of the fields asked for before Close.
type Table struct {
	joins *joins
	view  *ir.View
	defs  []ir.Def
	where []ir.Expr
}

// Read reads a dataset. Where it is part of a cube, via is the relationship that joins it.
func (b *Builder) Read(dataset *ir.Dataset, cube *ir.Cube, via *ir.Relationship) *Table {
	p := b.whole.newPlanner()
	if p.cube = cube; cube != nil {
		// They bear on FIXED fields, as they do in a query on the cube.
		p.contextFilters = cube.Conditions()
	}
	view := p.newView("")
	return &Table{joins: p.joinsOf(p.readDataset(dataset, via)), view: view}
}

// Node is the table's rows.
func (t *Table) Node() ir.Node { return t.view }

// Column is a field of the table.
func (t *Table) Column(field *ir.Field) *ir.Column {
	value := t.joins.lower(field.Ref())
	if column, ok := value.(*ir.Column); ok {
		return column
	}
	return define(&t.defs, field.Name, value)
}

// Keep narrows the table by a condition on fields that each of its rows has one value of.
func (t *Table) Keep(condition ir.Expr) {
	bound := t.joins.bindAll(condition, site{t.joins.root.dataset, &scope{}})
	if multiplier := (pass{where: []ir.Expr{bound}}).multiplier(); multiplier != nil {
		ir.Refuse(ir.Errorf(ir.CubeJoinTypeMismatch, "a fixed filter of the cube depends on the join %s", multiplier[len(multiplier)-1].Rel.Name).
			Retry("use query_cube; where the filter is only that the join is inner, writing that join will do"))
	}
	t.joins.noteBounds([]ir.Expr{condition})
	t.where = append(t.where, t.joins.lower(bound))
}

// RequireRange refuses a dataset that must be bounded in time, unless one of the conditions bounds it.
func (t *Table) RequireRange(conditions []ir.Expr) {
	t.joins.noteBounds(conditions)
	t.joins.requireRange(t.joins.root.dataset, t.joins.root.dataset)
}

// Close completes the table.
func (t *Table) Close() {
	t.view.Input = &ir.Project{Input: ir.Where(t.joins.node(), t.where...), Defs: t.defs}
}
