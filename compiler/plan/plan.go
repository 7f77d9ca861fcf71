// Package plan turns a query into a relational plan.
//
// A metric is evaluated under a context of keys, filters and time. Each block changes the context
// and recurses; each aggregate at the bottom asks for a reading of its home's rows. A frame merges
// the readings into one row for each group. docs/architecture.md gives the reasons.
package plan

import (
	"maps"
	"slices"
	"strings"

	"dosi/ir"
)

// whole is what holds for a whole statement, which in semantic SQL may ask several queries.
type whole struct {
	model *ir.Model
	calendar
	scope ir.Scope
	// fenced keeps the caller's conditions from being tested on rows that a rule forbids.
	fenced bool
	// secret says that the plan reads something which is hidden from the caller.
	secret bool
	reads  []ir.Pos

	steps, relations int
	warnings         []ir.Warning
}

// shared is what holds for one query, FIXED fields included.
type shared struct {
	*whole
	// cube, if it is set, narrows the datasets that it joins.
	cube       *ir.Cube
	params     map[string][]*ir.Literal
	usedParams map[string]bool
	// contextFilters and ranges are the query's own, whatever a block lifts.
	contextFilters []ir.Expr
	ranges         []timeRange
	// ranged lists the fields that the query bounds in any way; nil stands for metric_time.
	ranged []*ir.FieldRef

	bridges     map[[2]*ir.Dataset][]*ir.Dataset
	fixedFields []*fixedField
	early       []*earlyPass
	axesUsed    map[string][]string
}

// planner collects readings, and builds them once all are known so that they can share scans.
type planner struct {
	*shared
	readings []*reading
	series   []*seriesSpine
	// queryKeys are the query's group keys, whatever blocks have removed.
	queryKeys []*key
	// crossed is a range that a time block took for that of its buckets.
	crossed *crossedRange
	// anchors gives some homes a further condition.
	anchors map[*ir.Dataset]ir.Expr
	// hasBlocks is false for most queries, which can then skip all that blocks need.
	hasBlocks bool
	// hasHaving says that a condition on metrics will drop some groups.
	hasHaving bool
}

func (w *whole) newPlanner() *planner { return &planner{shared: &shared{whole: w}} }

// Options adjusts planning.
type Options struct {
	// Scope is the rows that the caller may read.
	Scope ir.Scope
	// Explain adds the plan in words.
	Explain bool
}

func begin(model *ir.Model, settings ir.Calendar, scope ir.Scope) *whole {
	rules, err := settings.Parse()
	must(err)
	return &whole{model: model, calendar: calendar{rules}, scope: scope}
}

// end gives a plan what was learnt while it was made.
func (w *whole) end(plan *ir.Plan) *ir.Plan {
	plan.Zone, plan.Warnings, plan.Secret, plan.Reads = w.Zone, w.warnings, w.secret, w.reads
	return plan
}

// Query plans a query. Its error is an *ir.Diagnostic.
func Query(model *ir.Model, query *ir.Query, options Options) (plan *ir.Plan, err error) {
	defer ir.Catch(&err)
	p := begin(model, query.Calendar, options.Scope).newPlanner()
	req := p.request(query)
	if plan = p.end(p.answer(req)); options.Explain {
		plan.Explanation = p.explain(req)
	}
	return plan, nil
}

func (p *planner) answer(req *request) *ir.Plan {
	plan := &ir.Plan{Outputs: make([]ir.Def, len(req.outputs))}
	if req.detail != nil || len(req.metrics)+len(req.having) == 0 {
		plan.Root = p.listRows(req)
	} else {
		plan.Root = p.measure(req)
	}
	p.buildReadings()
	p.checkParamsUsed()
	for i, output := range req.outputs {
		plan.Outputs[i] = ir.Def{Column: output.column, Expr: output.column}
	}
	for i, metric := range req.metrics {
		if format := metric.About.Metadata["format"]; format != "" {
			plan.Formats = append(plan.Formats, make([]string, len(plan.Outputs)-len(plan.Formats))...)
			plan.Formats[len(req.keys)+i] = format
		}
	}
	if len(req.order) > 0 || req.limit >= 0 || req.offset > 0 {
		plan.Root = &ir.Sort{Input: plan.Root, Keys: req.order, Limit: req.limit, Offset: req.offset}
	}
	for metric, axes := range p.axesUsed {
		if plan.TimeAxes == nil {
			plan.TimeAxes = map[string]string{}
		}
		plan.TimeAxes[metric] = strings.Join(axes, ", ")
	}
	return plan
}

// measure plans a query that has metrics, selected or in conditions.
func (p *planner) measure(req *request) ir.Node {
	ctx := context{keys: req.keys, where: req.where, unliftable: p.contextFilters, ranges: p.ranges, filled: req.fillGaps != nil}
	f := newFrame(ctx, req.keys)
	f.fill, p.queryKeys, p.hasHaving = req.fillGaps, req.keys, len(req.having) > 0
	defs := make([]ir.Def, 0, len(req.outputs))
	for i, k := range req.keys {
		defs = append(defs, ir.Def{Column: req.outputs[i].column, Expr: f.column(k)})
	}
	for i, metric := range req.metrics {
		value := p.input(f, filled(&ir.MetricRef{Metric: metric}), ctx.within(metric))
		defs = append(defs, ir.Def{Column: req.outputs[len(req.keys)+i].column, Expr: value})
	}
	var having []ir.Expr
	for _, condition := range req.having {
		having = append(having, p.condition(f, condition, ctx))
	}
	merged := p.merge(f)
	p.checkBucketsInRange()
	if len(p.readings) == 1 && len(f.parts) == 1 && len(f.spines) == 0 && f.parts[0].view == p.readings[0].view {
		// One fact gives one SELECT.
		f.parts[0].view.Name = ""
	}
	return ir.Where(&ir.Project{Input: merged, Defs: defs}, having...)
}

// condition evaluates a condition on the finished rows. Each metric in it counts as selected.
func (p *planner) condition(f *frame, e ir.Expr, ctx context) ir.Expr {
	if k := f.keyFor(e); k != nil {
		return f.column(k)
	}
	switch e := e.(type) {
	case *ir.MetricRef:
		return p.input(f, filled(e), ctx.within(e.Metric))
	case *ir.Block, *ir.Aggregate:
		return p.input(f, e, ctx.within(&ir.Metric{Name: ir.Format(e), Expr: e}))
	case *ir.FieldRef, ir.MetricTime:
		ir.Refuse(ir.Errorf(ir.MixedFilter, "one condition reads both a metric and %s, which is not a group key", ir.Format(e)).
			Retry("join the two parts with AND, or group by it; a key with a grain is written DATE_TRUNC('month', %s)", ir.Format(e)))
	}
	return ir.Map(e, func(operand ir.Expr) ir.Expr { return p.condition(f, operand, ctx) })
}

// filled is a metric as the output shows it.
func filled(ref *ir.MetricRef) ir.Expr {
	if ref.Metric.Fill == nil {
		return ref
	}
	return ir.Apply(ir.Coalesce, ref, ref.Metric.Fill)
}

// step and newView keep a query from taking more than its share of time and memory.
func (w *whole) step() {
	if w.steps++; w.steps > ir.MaxPlanSteps {
		ir.Refuse(tooComplex())
	}
}

func (w *whole) newView(name string) *ir.View {
	if w.relations++; w.relations > ir.MaxRelations {
		ir.Refuse(tooComplex())
	}
	return &ir.View{Name: name}
}

func tooComplex() *ir.Diagnostic {
	return ir.Errorf(ir.LimitExceeded, "the query is too complex to plan").Retry("ask for fewer metrics at once, or nest fewer blocks")
}

func (w *whole) warn(code ir.Code, message string) {
	if warning := (ir.Warning{Code: code, Message: message}); !slices.Contains(w.warnings, warning) {
		w.warnings = append(w.warnings, warning)
	}
}

// attempt runs work that may have no meaning under its context, and returns its refusal.
func attempt(work func()) (refusal *ir.Diagnostic) {
	var err error
	func() {
		defer ir.Catch(&err)
		work()
	}()
	if refusal, _ = err.(*ir.Diagnostic); refusal != nil && refusal.Code == ir.LimitExceeded { //nolint:errorlint // Catch stores it unwrapped.
		ir.Refuse(refusal)
	}
	return refusal
}

// must refuses the query if there is a reason to.
func must(reason *ir.Diagnostic) {
	if reason != nil {
		ir.Refuse(reason)
	}
}

func sortedKeys[T any](m map[string]T) []string { return slices.Sorted(maps.Keys(m)) }

// without returns a copy of list that lacks the items for which drop holds.
func without[T any](list []T, drop func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), drop)
}

// with returns a longer copy of list, which contexts may share.
func with[T any](list []T, more ...T) []T { return append(slices.Clip(list), more...) }
