package engine

import (
	"context"
	"slices"
	"strings"

	"dosi/compiler/plan"
	"dosi/compiler/resolve"
	"dosi/ir"
	"dosi/runtime/access"
)

// MetricDetail is all that the model says of a metric.
type MetricDetail struct {
	Name       string   `json:"name"`
	Kind       string   `json:"kind"`
	Datasets   []string `json:"datasets"`
	Definition string   `json:"definition"`
	ir.About
	TimeAxes []string `json:"time_axes,omitempty"`
	// Additive says that the values of groups that do not overlap add up to the total.
	Additive bool          `json:"additive"`
	Params   []ParamDetail `json:"params,omitempty"`
	Error    string        `json:"error,omitempty"`
}

// ParamDetail is a parameter that a query may bind.
type ParamDetail struct {
	Name    string   `json:"name"`
	Takes   string   `json:"takes"`
	Default []string `json:"default,omitempty"`
}

// FieldDetail is all that the model says of a field.
type FieldDetail struct {
	DimensionSummary
	Definition   string   `json:"definition"`
	Instructions string   `json:"instructions,omitempty"`
	Synonyms     []string `json:"synonyms,omitempty"`
}

// DatasetDetail is a dataset. In a listing it has no fields.
type DatasetDetail struct {
	Name          string                `json:"name"`
	Source        string                `json:"source,omitempty"`
	Description   string                `json:"description,omitempty"`
	Instructions  string                `json:"instructions,omitempty"`
	Keys          [][]string            `json:"keys,omitempty"`
	Relationships []RelationshipSummary `json:"relationships,omitempty"`
	Fields        []DimensionSummary    `json:"fields,omitempty"`
	Error         string                `json:"error,omitempty"`
}

// RelationshipSummary is a relationship that starts at a dataset.
type RelationshipSummary struct {
	Name string `json:"name"`
	To   string `json:"to"`
	On   string `json:"on"`
	// Kind is set for all but a plain many-to-one left join.
	Kind string `json:"kind,omitempty"`
}

// DatasetList is a page of datasets.
type DatasetList struct {
	Datasets []DatasetDetail `json:"datasets"`
	Listing
}

// Metric describes a metric.
func (e *Engine) Metric(name string) (*MetricDetail, error) {
	c, err := e.visible(access.Want{})
	if err != nil {
		return nil, err
	}
	model := c.Model
	metric := lookUp(&model.Metrics, name)
	if metric == nil {
		return nil, resolve.UnknownMetric(model, name)
	}
	summary := summarizeMetric(metric)
	detail := &MetricDetail{Name: metric.Name, Kind: summary.Kind, Datasets: summary.Datasets, Definition: metric.Definition, About: metric.About,
		TimeAxes: plan.TimeAxes(model, metric), Additive: ir.Additive(metric.Expr), Error: summary.Error}
	for _, param := range ir.Params(metric.Expr) {
		described := ParamDetail{Name: param.Name, Takes: param.Domain()}
		for _, value := range param.Default {
			described.Default = append(described.Default, value.Text)
		}
		detail.Params = append(detail.Params, described)
	}
	return detail, nil
}

// Field describes a field.
func (e *Engine) Field(name string) (*FieldDetail, error) {
	c, err := e.visible(access.Want{})
	if err != nil {
		return nil, err
	}
	ref, problem := resolve.Spelled(resolve.Env{Model: c.Model}, name)
	if problem != nil {
		return nil, problem
	}
	field := ref.Field
	detail := &FieldDetail{summarizeField(field), field.Definition, field.About.Instructions, field.About.Synonyms}
	detail.Description = field.About.Description
	return detail, nil
}

// Datasets lists the datasets with their keys and relationships.
func (e *Engine) Datasets(page Page) (*DatasetList, error) {
	c, err := e.visible(access.Want{})
	if err != nil {
		return nil, err
	}
	datasets, listing, err := paged(c.datasets(page.Search), page, summarizeDataset)
	return &DatasetList{datasets, listing}, err
}

// Dataset describes a dataset in full.
func (e *Engine) Dataset(name string) (*DatasetDetail, error) {
	c, err := e.visible(access.Want{})
	if err != nil {
		return nil, err
	}
	model := c.Model
	dataset := lookUp(&model.Datasets, name)
	if dataset == nil {
		return nil, resolve.UnknownDataset(model, name)
	}
	detail := summarizeDataset(dataset)
	if detail.Description, detail.Instructions = dataset.About.Description, dataset.About.Instructions; !dataset.Secret {
		detail.Source = dataset.Source.Query + dataset.Definition
	}
	for i, part := range dataset.Source.Table {
		detail.Source += "."[:min(i, 1)] + ir.Spell(part.Text)
	}
	for _, field := range dataset.Fields.All {
		detail.Fields = append(detail.Fields, summarizeField(field))
	}
	return &detail, nil
}

// DatasetPage is one dataset with a page of its fields, which the listing then counts.
func (e *Engine) DatasetPage(name string, page Page) (*DatasetList, error) {
	detail, err := e.Dataset(name)
	if err != nil {
		return nil, err
	}
	fields, list := detail.Fields, &DatasetList{}
	detail.Fields = nil
	page.MaxBytes = max(page.MaxBytes-len(JSON(detail)), 1)
	detail.Fields, list.Listing, err = paged(fields, page, func(f DimensionSummary) DimensionSummary { return f })
	list.Datasets = []DatasetDetail{*detail}
	return list, err
}

// ModelSummary is the model at a glance.
type ModelSummary struct {
	Name string `json:"name"`
	ir.About
	Dialect       string `json:"dialect"`
	Datasets      int    `json:"datasets"`
	Relationships int    `json:"relationships"`
	Metrics       int    `json:"metrics"`
}

// Summary describes the model.
func (e *Engine) Summary() (*ModelSummary, error) {
	c, err := e.visible(access.Want{})
	if err != nil {
		return nil, err
	}
	m := c.Model
	return &ModelSummary{m.Name, m.About, e.dialect(e.snapshot()).Name, len(m.Datasets.All), len(m.Relationships.All), len(m.Metrics.All)}, nil
}

func isSecret(field *ir.Field) bool { return field.Secret }

func summarizeDataset(dataset *ir.Dataset) DatasetDetail {
	names := func(fields []*ir.Field) (names []string) {
		for _, field := range fields {
			names = append(names, field.Name)
		}
		return names
	}
	detail := DatasetDetail{Name: dataset.Name, Description: brief(dataset.About.Description), Error: errorOf(&dataset.Member)}
	for _, key := range dataset.Keys {
		if !slices.ContainsFunc(key, isSecret) && !slices.ContainsFunc(detail.Keys, func(listed []string) bool { return slices.Equal(listed, names(key)) }) {
			detail.Keys = append(detail.Keys, names(key))
		}
	}
	for _, rel := range dataset.Out {
		if rel.Secret {
			continue
		}
		var kinds []string
		for i, applies := range []bool{rel.Inner, rel.RoleOnly, rel.ManyToMany, rel.AsOf != nil} {
			if applies {
				kinds = append(kinds, []string{"inner", "role_only", "many_to_many", "as_of"}[i])
			}
		}
		on := strings.Join(names(rel.FromColumns), ", ") + " = " + strings.Join(names(rel.ToColumns), ", ")
		if slices.ContainsFunc(slices.Concat(rel.FromColumns, rel.ToColumns), isSecret) {
			on = ""
		}
		detail.Relationships = append(detail.Relationships, RelationshipSummary{rel.Name, rel.To.Name, on, strings.Join(kinds, ", ")})
	}
	return detail
}

// Values runs the query that lists a dimension's values. A search keeps those that hold it, in any
// letter case.
func (e *Engine) Values(ctx context.Context, dimension, search string, limit *int, rows RowCap, sink Sink) error {
	query := ir.Query{GroupBy: []ir.KeyRequest{{Field: dimension}}, Limit: limit}
	c, err := e.visible(access.Want{})
	if err != nil {
		return err
	}
	if ref, _ := resolve.Spelled(resolve.Env{Model: c.Model}, dimension); search != "" {
		name := dimension
		if ref != nil {
			name = ir.Format(ref)
		}
		query.Where = "CONTAINS(LOWER(CAST(" + name + " AS VARCHAR)), LOWER(" + ir.Format(ir.Text(search)) + "))"
	}
	return e.Run(ctx, query, rows, sink)
}
