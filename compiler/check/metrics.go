package check

import (
	"strings"

	"dosi/compiler/decl"
	"dosi/compiler/resolve"
	"dosi/ir"
)

// declareMetrics names each metric. One declared under a dataset is also dataset.metric, and is only
// that where another metric has the bare name too.
func (c *checker) declareMetrics(declared []*decl.Metric) {
	holders := make(map[string]int, len(declared))
	for _, m := range declared {
		holders[ir.Fold(m.Name.Value)]++
	}
	for _, m := range declared {
		metric := &ir.Metric{Member: member(m.Member), Expr: ir.Null, Fill: m.Fill}
		dataset := c.dataset(&metric.Member, m.Dataset)
		if dataset != nil && m.Nested && holders[ir.Fold(metric.Name)] > 1 {
			metric.Name = dataset.Name + "." + metric.Name
		}
		if first := c.model.Metrics.Add(metric.Name, metric); first != nil {
			c.repeated("metric", &first.Member, &metric.Member)
		} else if dataset != nil {
			c.model.Metrics.Alias(dataset.Name+"."+m.Name.Value, metric)
		}
		c.declareParams(m.Params)
		c.schedule(&metric.Member, m.Expression, func(j *job) { c.resolveMetric(metric, m, dataset, j.choice) })
	}
}

func (c *checker) resolveMetric(metric *ir.Metric, m *decl.Metric, dataset *ir.Dataset, chosen choice) {
	env := c.env(&metric.Member, dataset, m.Params)
	env.FixedKeepsRange = m.FixedKeepsRange
	e, size, ok := c.resolveWith(resolve.Metric, env, chosen)
	if !ok {
		return
	}
	if m.InputFill != nil {
		e = ir.Replace(e, func(e ir.Expr) ir.Expr {
			if _, isMetric := e.(*ir.MetricRef); isMetric {
				return ir.Apply(ir.Coalesce, e, m.InputFill)
			}
			return nil
		})
	}
	if m.Where.Value != "" || m.TimeDimension.Value != "" {
		// A bare name there means a field of the metric's own rows.
		if homes := ir.Homes(e); dataset == nil && len(homes) == 1 {
			env.Dataset = homes[0]
		}
	}
	if m.Where.Value != "" {
		where, more, _ := c.resolveWith(resolve.RowCondition, env, parsed(m.Where))
		e, size = &ir.Block{Kind: ir.FilterBlock, Input: e, Where: where}, size+more
	}
	if m.Window != nil {
		e, size = c.window(env, m.Window, e), maxWindowCopies*size
	}
	if metric.OwnTime = strings.EqualFold(m.TimeDimension.Value, "own"); !metric.OwnTime && m.TimeDimension.Value != "" {
		metric.TimeField = c.timeField(env, m.TimeDimension)
	}
	if m.Fill != nil {
		if _, ok := ir.CommonType(e, m.Fill); !ok {
			c.report(&metric.Member, metric.Pos, ir.Errorf(ir.TypeMismatch, "%s is of type %s, and cannot be filled with %s", metric.Name, e.Type(), ir.Format(m.Fill)).
				Retry("give fill_nulls_with a value of the metric's type"))
		}
	}
	if metric.Expr, metric.Size = e, size; m.Window != nil || m.Where.Value != "" || m.InputFill != nil {
		metric.Definition = ir.Format(e)
	}
}
