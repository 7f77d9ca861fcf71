package resolve

import (
	"slices"
	"strings"

	"dosi/compiler/syntax"
	"dosi/ir"
)

// MetricTime is the name of each aggregate's own time axis.
const MetricTime = "metric_time"

func (r *resolver) name(n *syntax.Name) ir.Expr {
	if n.Star {
		return r.misuse(n, "name a field", "* stands only in COUNT(*)")
	}
	if r.level == ofSelect {
		return r.Select.Name(n)
	}
	if len(n.Parts) == 1 && strings.EqualFold(n.Parts[0].Text, MetricTime) && r.level != ofField && r.level != ofGroup && r.aggregate == nil {
		return ir.MetricTime{}
	}
	if r.level == ofField || r.level == ofRow {
		return r.rowName(n)
	}
	metric := r.findMetric(n)
	if metric != nil && r.level == ofFilter {
		if ref, err := Reference(r.Env, n.Parts); err == nil {
			return r.fail(n, ir.Errorf(ir.InvalidFilter, "%s is both a metric and a field", n).
				Retry("write MEASURE(%s) to filter the result, or %s to filter the rows", n, ir.Format(ref)))
		}
	}
	if metric != nil {
		return r.useMetric(n, metric)
	}
	ref, err := Reference(r.Env, n.Parts)
	switch {
	case r.level == ofGroup && err != nil && (len(n.Parts) == 1 || r.Model.Datasets.Get(n.Parts[0].Text) == nil) && err.Code == ir.UnknownField:
		return r.unknownMetric(n)
	case r.level == ofGroup:
		return r.fail(n, ir.Errorf(ir.UnaggregatedField, "%s is not a metric, and is outside any aggregate", n).Retry("use a metric, or in the model an aggregate such as SUM(%s)", n))
	case err != nil:
		if err.Code == ir.UnknownField && err.Severity == "" && r.maySuggest() {
			if near := ir.Nearest(n.String(), r.Model.SuggestMetrics(n.String())); near != "" {
				err.Offer(append([]string{near}, err.Candidates...))
			}
		}
		return r.fail(n, mayBeText(n, err))
	}
	return r.useField(n, ref)
}

// mayBeText explains a quoted name that is no field, since some warehouses quote text that way.
func mayBeText(n *syntax.Name, d *ir.Diagnostic) *ir.Diagnostic {
	if len(n.Parts) == 1 && n.Parts[0].Quoted && (d.Code == ir.UnknownField || d.Code == ir.UndeclaredColumn) {
		d.Retry("these quotes make a name; text takes single quotes, as in %s", ir.Format(ir.Text(n.Parts[0].Text)))
	}
	return d
}

func (r *resolver) unknownMetric(n *syntax.Name) ir.Expr {
	if !r.maySuggest() {
		return r.fail(n, ir.Errorf(ir.UnknownMetric, "unknown metric %q", n))
	}
	return r.fail(n, UnknownMetric(r.Model, n.String()))
}

// UnknownMetric is the error for a name that no metric has.
func UnknownMetric(model *ir.Model, name string) *ir.Diagnostic {
	d := ir.Errorf(ir.UnknownMetric, "unknown metric %q", name).Offer(model.SuggestMetrics(name))
	d.Metrics = []string{name}
	return d
}

// UnknownDataset is the error for a name that no dataset has.
func UnknownDataset(model *ir.Model, name string) *ir.Diagnostic {
	return ir.Errorf(ir.UnknownDataset, "unknown dataset %q", name).Offer(model.SuggestDatasets(name))
}

// UnknownDataset is the package's function of that name, within the budget for suggestions.
func (env Env) UnknownDataset(name string) *ir.Diagnostic {
	if !env.maySuggest() {
		return ir.Errorf(ir.UnknownDataset, "unknown dataset %q", name)
	}
	return UnknownDataset(env.Model, name)
}

func (r *resolver) findMetric(n *syntax.Name) *ir.Metric {
	name := n.Parts[0].Text
	if len(n.Parts) > 1 {
		return r.Model.Metrics.Get(n.String())
	}
	for _, defined := range r.Defined {
		if strings.EqualFold(defined.Name, name) {
			return defined
		}
	}
	if r.Dataset != nil {
		if own := r.Model.Metrics.Get(r.Dataset.Name + "." + name); own != nil {
			return own
		}
	}
	return r.Model.Metrics.Get(name)
}

// usable completes a member, and reports whether it is sound.
func (r *resolver) usable(n syntax.Node, m *ir.Member) bool {
	var err *ir.Diagnostic
	if r.Members != nil {
		err = r.Members.Complete(m)
	}
	if err == nil {
		err = m.Broken
	}
	if err != nil {
		r.fail(n, err)
	}
	return err == nil
}

func (r *resolver) useMetric(n syntax.Node, metric *ir.Metric) ir.Expr {
	if !r.usable(n, &metric.Member) || !r.grow(n, metric.Size) {
		return ir.Null
	}
	return &ir.MetricRef{Metric: metric}
}

func (r *resolver) useField(n syntax.Node, ref *ir.FieldRef) ir.Expr {
	if !r.usable(n, &ref.Field.Member) || !r.grow(n, ref.Field.Size) {
		return ir.Null
	}
	if r.level != ofField {
		return ref
	}
	if !r.Dataset.Ups().Has(ref.Start()) {
		return r.misuse(n, "a field reads its own dataset and those that it leads to many-to-one; FIXED brings in an aggregate of another",
			"%s has no single value for a row of %s", ir.Format(ref), r.Dataset.Name)
	}
	return r.bind(n, r.Dataset, ref)
}

// bind makes a reference start at the dataset whose rows it is a value of.
func (r *resolver) bind(n syntax.Node, from *ir.Dataset, ref *ir.FieldRef) ir.Expr {
	bound, err := ir.BindUp(from, ref)
	if err != nil {
		return r.fail(n, err)
	}
	for _, step := range bound.Path {
		if step.Rel.Multiplies {
			return r.fail(n, ir.Errorf(ir.FanOutRisk, "%s may have several values for one row of %s, because %s points at no key", ir.Format(ref), from.Name, step.Rel.Name).
				Retry("declare its to_columns as a key of %s", step.Rel.To.Name))
		}
	}
	return bound
}

func (r *resolver) rowName(n *syntax.Name) ir.Expr {
	last := n.Parts[len(n.Parts)-1]
	if r.level == ofField && (len(n.Parts) == 1 || len(n.Parts) == 2 && r.namesOwnTable(n.Parts[0].Text)) {
		if field := r.Dataset.Fields.Get(last.Text); field != nil && &field.Member != r.Self && !r.OverColumns {
			return r.useField(n, field.Ref())
		}
		return &ir.Physical{Name: last}
	}
	ref, err := r.rowReference(n)
	if err == nil {
		return r.useField(n, ref)
	}
	if metric := r.findMetric(n); err.Code == ir.UnknownField && metric != nil && &metric.Member != r.Self {
		return r.metricAmongRows(n, n.String())
	}
	dataset, path := r.ownerOfColumn(n)
	if err.Code != ir.UnknownField || dataset == nil {
		if err.Code == ir.UnknownField && len(n.Parts) == 1 && r.Members != nil && len(err.Candidates) == 0 {
			err.Retry("declare it as a field, or say whose column it is: dataset.%s", ir.Spell(last.Text))
		}
		return r.fail(n, mayBeText(n, err))
	}
	d := ir.Errorf(ir.UndeclaredColumn, "%s is not a field of %s, and is read as a column", last.Text, dataset.Name).Retry("declare it as a field")
	if r.maySuggest() {
		if near := ir.Nearest(last.Text, fieldNames(dataset)); near != "" {
			d.Retry("did you mean %s?", near)
		}
	}
	r.warn(n, mayBeText(n, d))
	return r.useField(n, &ir.FieldRef{Field: r.Members.Column(dataset, last), Path: path})
}

func fieldNames(dataset *ir.Dataset) []string {
	names := make([]string, len(dataset.Fields.All))
	for i, field := range dataset.Fields.All {
		names[i] = field.Name
	}
	return names
}

func (r *resolver) metricAmongRows(n syntax.Node, what string) ir.Expr {
	if r.aggregate != nil {
		return r.fail(n, ir.Errorf(ir.NestedAggregate, "%s is already an aggregate, and is inside %s", what, r.aggregate.Name).
			Retry("say at which level it is computed first: %s(INCLUDE(metric, dataset.field))", r.aggregate.Name))
	}
	return r.misuse(n, "here only values of a row can be used; FIXED(metric, key) makes a field of an aggregate", "%s is an aggregate", what)
}

// namesOwnTable reports whether a qualifier, in a field, is the dataset or its physical table.
func (r *resolver) namesOwnTable(name string) bool {
	if dataset := r.Model.Datasets.Get(name); dataset != nil {
		return dataset == r.Dataset
	}
	table := r.Dataset.Source.Table
	return len(table) > 0 && strings.EqualFold(name, table[len(table)-1].Text) && r.Model.Relationships.Get(name) == nil
}

// rowReference resolves a name in an aggregate or a FILTER. A bare name that several datasets have
// is taken where only one of them goes with the rest of the expression.
func (r *resolver) rowReference(n *syntax.Name) (*ir.FieldRef, *ir.Diagnostic) {
	fields := r.Model.FieldsByName[ir.Fold(n.Parts[0].Text)]
	if len(n.Parts) > 1 || (len(fields) < 2 && r.Dataset == nil) || (r.Dataset != nil && r.Dataset.Fields.Get(n.Parts[0].Text) != nil) {
		return Reference(r.Env, n.Parts)
	}
	near := r.neighbours()
	var fitting []*ir.Field
	for _, field := range fields {
		if !slices.ContainsFunc(near, func(d *ir.Dataset) bool {
			return !d.Ups().Has(field.Dataset) && (d == r.Dataset || !field.Dataset.Ups().Has(d))
		}) {
			fitting = append(fitting, field)
		}
	}
	if len(fitting) == 1 {
		return fitting[0].Ref(), nil
	}
	if len(fitting) == 0 && r.Dataset != nil {
		return nil, r.unknownField(n.String(), n.Parts[0].Text, r.Dataset)
	}
	return Reference(r.Env, n.Parts)
}

// neighbours are the datasets that a bare name must go with.
func (r *resolver) neighbours() []*ir.Dataset {
	switch {
	case r.Dataset != nil:
		return []*ir.Dataset{r.Dataset}
	case r.aggregate != nil:
		return r.mentioned(r.aggregate)
	case r.filtered != nil:
		return ir.Homes(r.filtered)
	}
	return nil
}

// ownerOfColumn is the dataset whose undeclared column a name could be, or nil.
func (r *resolver) ownerOfColumn(n *syntax.Name) (*ir.Dataset, ir.Path) {
	switch {
	case r.Members == nil:
		return nil, nil
	case len(n.Parts) > 1:
		dataset, path, _ := qualifier(r.Model, n.Parts[:len(n.Parts)-1])
		return dataset, path
	}
	return r.impliedDataset(), nil
}

// impliedDataset is whose rows are meant where nothing names a dataset, or nil.
func (r *resolver) impliedDataset() *ir.Dataset {
	if r.Dataset != nil {
		return r.Dataset
	}
	for _, datasets := range [][]*ir.Dataset{r.mentioned(r.root), r.Model.Datasets.All} {
		if len(datasets) == 1 {
			return datasets[0]
		}
	}
	return nil
}

// mentioned lists the datasets that an expression reads beyond doubt.
func (r *resolver) mentioned(node syntax.Node) (datasets []*ir.Dataset) {
	if known, ok := r.reads[node]; ok {
		return known
	}
	add := func(found ...*ir.Dataset) {
		for _, dataset := range found {
			if dataset != nil && !slices.Contains(datasets, dataset) {
				datasets = append(datasets, dataset)
			}
		}
	}
	r.grow(node, 1)
	syntax.Walk(node, func(node syntax.Node) {
		n, ok := node.(*syntax.Name)
		if !ok || len(n.Parts) == 0 {
			return
		}
		qualifiers := n.Parts
		if !n.Star {
			qualifiers = qualifiers[:len(qualifiers)-1]
		}
		fields, metric := r.Model.FieldsByName[ir.Fold(n.Parts[0].Text)], r.findMetric(n)
		switch {
		case len(qualifiers) > 0:
			dataset, path, _ := qualifier(r.Model, qualifiers)
			if len(path) > 0 {
				dataset = path[0].Source()
			}
			add(dataset)
		case len(fields) == 1:
			add(fields[0].Dataset)
		case metric != nil && &metric.Member != r.Self && (r.Members == nil || r.Members.Complete(&metric.Member) == nil) && metric.Broken == nil:
			add(ir.Homes(metric.Expr)...)
		}
	})
	if r.reads == nil {
		r.reads = map[syntax.Node][]*ir.Dataset{}
	}
	r.reads[node] = datasets
	return datasets
}
