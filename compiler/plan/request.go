package plan

import (
	"slices"
	"strings"

	"dosi/compiler/resolve"
	"dosi/compiler/syntax"
	"dosi/ir"
)

// request is a query with its names resolved.
type request struct {
	env     resolve.Env
	metrics []*ir.Metric
	// keys are the group keys, or the fields of a detail query.
	keys []*key
	// where holds the conditions on fields, and having those on metrics.
	where, having []ir.Expr
	fillGaps      *key
	// detail is the dataset whose rows a detail query lists.
	detail   *ir.Dataset
	distinct bool

	// list and listed record how a query with no metrics reads its rows.
	list   pass
	listed []boundKey

	outputs       []output
	order         []ir.SortKey
	limit, offset int
}

func (p *planner) request(q *ir.Query) *request {
	req := &request{env: resolve.Env{Model: p.model, Zone: p.Zone}, distinct: q.Distinct, limit: -1, offset: q.Offset}
	checkShape(q)
	if q.Limit != nil {
		req.limit = *q.Limit
	}
	p.bindParams(q.Params)
	for _, metric := range q.Metrics {
		req.addMetric(metric)
	}
	if q.From != "" || len(q.Fields) > 0 {
		req.startDetail(q)
	}
	for _, asked := range slices.Concat(q.GroupBy, q.Fields) {
		req.addKey(asked)
	}
	p.readFilters(req, q)
	if asked := q.TimeRange; asked != nil && asked.Dimension != "" {
		p.readRange(asked, func() *ir.FieldRef { return req.field(asked.Dimension, ir.UnknownField) })
	} else if asked != nil {
		p.readRange(asked, req.onlyTimeKey)
	}
	p.fenced = len(p.scope) > 0 && (len(req.env.Defined)+len(q.Params) > 0 || mayFail(req.where, req.having, p.contextFilters))
	if q.FillGaps {
		req.fillGaps = req.keyToFill()
	}
	p.survey(req)
	req.nameOutputs()
	req.readOrder(q.OrderBy)
	return req
}

func checkShape(q *ir.Query) {
	detail := q.From != "" || len(q.Fields) > 0
	switch {
	case detail && len(q.Metrics) > 0:
		ir.Refuse(ir.Errorf(ir.MetricInDetailQuery, "a detail query lists rows, and cannot have metrics").Retry("use metrics with group_by, or from with fields"))
	case detail && (len(q.GroupBy) > 0 || q.FillGaps):
		ir.Refuse(ir.Errorf(ir.InvalidQuery, "a detail query cannot have group_by or fill_gaps").Retry("use metrics with group_by, or from with fields"))
	case len(q.Metrics)+len(q.GroupBy)+len(q.Fields) == 0:
		ir.Refuse(ir.Errorf(ir.EmptyQuery, "the query asks for nothing").Retry("give metrics or group_by, or from and fields"))
	case q.Distinct && !detail:
		ir.Refuse(ir.Errorf(ir.InvalidQuery, "distinct belongs to a detail query").Retry("remove it: groups are distinct already"))
	case q.Offset < 0 || (q.Limit != nil && *q.Limit < 0):
		ir.Refuse(ir.Errorf(ir.InvalidQuery, "limit and offset cannot be negative").Retry("give 0 or more, or leave the key out"))
	case len(q.Metrics)+len(q.GroupBy)+len(q.Fields) > ir.MaxColumns || len(q.OrderBy) > ir.MaxColumns:
		ir.Refuse(ir.Errorf(ir.LimitExceeded, "the query has more than %d columns", ir.MaxColumns).Retry("split it into several queries"))
	}
}

func (req *request) addMetric(asked ir.MetricRequest) {
	model := req.env.Model
	metric := model.Metrics.Get(asked.Name)
	if metric == nil {
		metric = model.Metrics.Get(resolve.Unquoted(asked.Name))
	}
	switch {
	case asked.Expr != "":
		if metric != nil || strings.TrimSpace(asked.Name) == "" || strings.ContainsRune(asked.Name, 0) || req.defined(asked.Name) != nil {
			ir.Refuse(ir.Errorf(ir.InvalidQuery, "a metric defined in the query needs a name of its own, and %q is not one", asked.Name).Retry("give it a name that no other metric has"))
		}
		metric = req.define(asked)
	case metric == nil && req.defined(asked.Name) != nil:
		return
	case metric == nil:
		ir.Refuse(resolve.UnknownMetric(model, asked.Name))
	case metric.Broken != nil:
		ir.Refuse(metric.Broken)
	case asked.TimeDimension != "":
		asked.Name, asked.Expr = metric.Name, "MEASURE("+ir.Spell(metric.Name)+")"
		fill := metric.Fill
		metric = req.compose(asked)
		metric.Fill = fill
	}
	same := slices.IndexFunc(req.metrics, func(m *ir.Metric) bool { return m.Name == metric.Name })
	if same < 0 {
		req.metrics = append(req.metrics, metric)
	} else if req.metrics[same] != metric {
		ir.Refuse(ir.Errorf(ir.InvalidQuery, "%s is asked for twice, on different time dimensions", metric.Name).Retry("define one of them under another name, with expr"))
	}
}

func (req *request) defined(name string) *ir.Metric {
	for _, metric := range req.env.Defined {
		if strings.EqualFold(metric.Name, name) {
			return metric
		}
	}
	return nil
}

// define resolves a metric of the query's own, which later ones and filters may use.
func (req *request) define(asked ir.MetricRequest) *ir.Metric {
	metric := req.compose(asked)
	req.env.Defined = append(req.env.Defined, metric)
	return metric
}

func (req *request) compose(asked ir.MetricRequest) *ir.Metric {
	result := resolveText(resolve.Metric, req.env, asked.Expr, func(d *ir.Diagnostic) {
		if d.Code != ir.UnknownMetric {
			d.Message = asked.Name + ": " + d.Message
		}
	})
	metric := &ir.Metric{Name: asked.Name, Expr: result.Expr, Size: result.Size}
	if metric.OwnTime = strings.EqualFold(asked.TimeDimension, "own"); !metric.OwnTime && asked.TimeDimension != "" {
		metric.TimeField = req.field(asked.TimeDimension, ir.UnknownField)
	}
	return metric
}

// resolveText resolves a caller's expression. adjust may reword an error that is the caller's own.
func resolveText(as func(resolve.Env, syntax.Node) resolve.Result, env resolve.Env, text string, adjust func(*ir.Diagnostic)) resolve.Result {
	var result resolve.Result
	if node, problem := resolve.Parse(text); problem != nil {
		result.Problems = []resolve.Problem{*problem}
	} else {
		result = as(env, node)
	}
	if err := result.Err(); err != nil {
		if err != result.Inherited {
			adjust(err)
		}
		ir.Refuse(err)
	}
	return result
}

// field resolves a field's name, and is nil for metric_time. unknown is the code for a wrong name.
func (req *request) field(name string, unknown ir.Code) *ir.FieldRef {
	if strings.EqualFold(strings.TrimSpace(name), resolve.MetricTime) {
		return nil
	}
	ref, err := resolve.Spelled(req.env, name)
	if err != nil && err.Code == ir.UnknownField && err.Severity == "" {
		metric := req.env.Model.Metrics.Get(resolve.Unquoted(name))
		if metric != nil && req.detail != nil {
			ir.Refuse(ir.Errorf(ir.MetricInDetailQuery, "%s is a metric, and a detail query lists fields", metric.Name).Retry("use metrics with group_by, or remove it from fields"))
		} else if metric != nil {
			err = err.Retry("%s is a metric: ask for it under metrics", metric.Name)
		}
		if err.Code = unknown; unknown == ir.UnknownDimension {
			err.Message = strings.Replace(err.Message, "field", "dimension", 1)
		}
	}
	must(err)
	must(ref.Field.Broken)
	return ref
}

func (req *request) startDetail(q *ir.Query) {
	if q.From == "" {
		ir.Refuse(ir.Errorf(ir.InvalidQuery, "fields needs from").Retry("set from to the dataset whose rows to list"))
	}
	if req.detail = req.env.Model.Datasets.Get(resolve.Unquoted(q.From)); req.detail == nil {
		ir.Refuse(resolve.UnknownDataset(req.env.Model, q.From))
	}
	req.env.Dataset = req.detail
}

// survey learns what the metrics need before any is evaluated.
func (p *planner) survey(req *request) {
	inputs := slices.Clone(req.having)
	for _, metric := range req.metrics {
		inputs = append(inputs, &ir.MetricRef{Metric: metric})
	}
	p.hasBlocks = req.fillGaps != nil || slices.ContainsFunc(inputs, func(e ir.Expr) bool {
		return p.usesBlock(e, func(kind ir.BlockKind) bool { return kind != ir.FilterBlock }) || p.filtersWindow(e)
	})
	for _, k := range req.keys {
		p.settle(k, inputs, &scope{})
	}
}
