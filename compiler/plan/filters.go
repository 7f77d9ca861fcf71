package plan

import (
	"slices"
	"strings"

	"dosi/compiler/resolve"
	"dosi/ir"
)

// readFilters splits where_sql at its top-level ANDs into conditions on fields and on metrics.
func (p *planner) readFilters(req *request, q *ir.Query) {
	req.filter(conditions(req.env, "where_sql", q.Where))
	p.contextFilters = conditions(req.env, "context_filter", q.ContextFilter)
	for _, condition := range p.contextFilters {
		if readsMetric(condition) || ir.ReadsFixedField(condition) {
			ir.Refuse(ir.Errorf(ir.InvalidFilter, "context_filter cannot read a metric or a FIXED field, which it helps to define").Retry("move the condition to where_sql"))
		}
	}
	p.noteBounds(slices.Concat(req.where, p.contextFilters))
}

func (req *request) filter(conditions []ir.Expr) {
	for _, condition := range conditions {
		switch {
		case !readsMetric(condition):
			req.where = append(req.where, condition)
		case req.detail != nil:
			ir.Refuse(ir.Errorf(ir.MetricInDetailQuery, "a detail query cannot filter on a metric").Retry("filter on fields, or use metrics with group_by"))
		default:
			req.having = append(req.having, condition)
		}
	}
}

// noteBounds records the fields that conditions compare with constant times.
func (p *planner) noteBounds(conditions []ir.Expr) {
	for _, condition := range conditions {
		if field, _, ok := comparison(condition); ok {
			p.ranged = append(p.ranged, field)
		}
	}
}

func conditions(env resolve.Env, name, text string) []ir.Expr {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	return ir.Conjuncts(resolveText(resolve.Filter, env, text, func(d *ir.Diagnostic) {
		switch d.Code {
		case ir.UnknownField, ir.AmbiguousDimension, ir.UnknownMetric, ir.LimitExceeded, ir.InvalidTimezone:
		default:
			d.Code, d.Message = ir.InvalidFilter, name+": "+d.Message
		}
	}).Expr)
}

func readsMetric(e ir.Expr) bool { return ir.Has[*ir.MetricRef](e) }
