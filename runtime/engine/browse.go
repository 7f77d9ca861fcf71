package engine

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"dosi/compiler/plan"
	"dosi/compiler/resolve"
	"dosi/ir"
	"dosi/runtime/access"
	"dosi/runtime/search"
)

// Page picks part of a listing. A Limit of 0 takes all that fit in MaxBytes, if that is set.
type Page struct {
	Search   string `json:"search,omitempty"`
	Limit    int    `json:"limit,omitzero"`
	Offset   int    `json:"offset,omitzero"`
	MaxBytes int    `json:"-"`
}

// Listing says how much there is beyond a page.
type Listing struct {
	Total      int `json:"total"`
	NextOffset int `json:"next_offset,omitzero"`
}

// MetricSummary is a metric in a listing.
type MetricSummary struct {
	Name        string   `json:"name"`
	Kind        string   `json:"kind"`
	Datasets    []string `json:"datasets"`
	Description string   `json:"description"`
	Error       string   `json:"error,omitempty"`
}

// MetricList is a page of metrics.
type MetricList struct {
	Metrics []MetricSummary `json:"metrics"`
	Listing
}

// DimensionSummary is a field in a listing.
type DimensionSummary struct {
	Name            string  `json:"name"`
	IsTime          bool    `json:"is_time"`
	TimeGranularity *string `json:"time_granularity"`
	Type            string  `json:"type,omitempty"`
	Recommended     bool    `json:"recommended,omitzero"`
	Description     string  `json:"description,omitempty"`
	Error           string  `json:"error,omitempty"`
}

// DimensionList is a page of fields.
type DimensionList struct {
	Dimensions []DimensionSummary `json:"dimensions"`
	Listing
}

// Metrics lists the metrics in the model's order.
func (e *Engine) Metrics(page Page) (*MetricList, error) {
	c, err := e.visible(access.Want{})
	if err != nil {
		return nil, err
	}
	metrics, listing, err := paged(c.metrics(page.Search), page, summarizeMetric)
	return &MetricList{metrics, listing}, err
}

// Dimensions lists the fields, recommended ones first. With a metric, it lists those that it can be grouped by.
func (e *Engine) Dimensions(metricName string, page Page) (*DimensionList, error) {
	c, err := e.visible(access.Want{})
	if err != nil {
		return nil, err
	}
	model := c.Model
	works := func(*ir.Field) bool { return true }
	if metricName != "" {
		metric := lookUp(&model.Metrics, metricName)
		if metric == nil {
			return nil, resolve.UnknownMetric(model, metricName)
		} else if metric.Broken != nil {
			return nil, metric.Broken
		}
		works = plan.Reaches(model, metric)
	}
	found := slices.DeleteFunc(slices.Clone(c.fields(page.Search)), func(f *ir.Field) bool { return !works(f) })
	dimensions, listing, err := paged(found, page, summarizeField)
	return &DimensionList{dimensions, listing}, err
}

// lookUp lets a name be given as it is, or quoted as in an expression.
func lookUp[T any](index *ir.Index[T], name string) *T {
	return cmp.Or(index.Get(name), index.Get(resolve.Unquoted(name)))
}

func fieldsOf(model *ir.Model) (fields []*ir.Field) {
	for _, recommended := range [...]bool{true, false} {
		for _, dataset := range model.Datasets.All {
			for _, field := range dataset.Fields.All {
				if field.Recommended == recommended {
					fields = append(fields, field)
				}
			}
		}
	}
	return fields
}

// catalogue gives the members that match a search, best first, or with none all of them in order.
type catalogue[T any] func(search string) []*T

func documentOf(name string, a *ir.About) search.Document {
	return search.Document{Name: name, Synonyms: append([]string{a.Label}, a.Synonyms...), Text: strings.Join(append([]string{a.Description}, a.Examples...), "\n")}
}

func newCatalogue[T any](list func() []*T, about func(*T) (string, *ir.About)) catalogue[T] {
	members := sync.OnceValue(list)
	index := sync.OnceValue(func() *search.Index {
		documents := make([]search.Document, len(members()))
		for i, member := range members() {
			name, a := about(member)
			documents[i] = documentOf(name, a)
		}
		return search.New(documents)
	})
	return func(query string) (found []*T) {
		if query = strings.TrimSpace(query); query == "" {
			return members()
		}
		for _, hit := range index().Find(query) {
			// A name that is typed whole comes first, whatever else has its words.
			if name, _ := about(members()[hit.Document]); strings.EqualFold(name, query) {
				found = slices.Insert(found, 0, members()[hit.Document])
			} else {
				found = append(found, members()[hit.Document])
			}
		}
		return found
	}
}

func paged[T, Summary any](members []T, page Page, summarize func(T) Summary) ([]Summary, Listing, error) {
	if page.Limit < 0 || page.Offset < 0 {
		return nil, Listing{}, ir.Errorf(ir.InvalidQuery, "limit and offset cannot be negative").Retry("give 0 or more, or leave the key out")
	}
	summaries, listing, size := []Summary{}, Listing{Total: len(members)}, 0
	for at := page.Offset; at < len(members); at++ {
		summary := summarize(members[at])
		if page.MaxBytes > 0 {
			size += len(JSON(summary)) + 1
		}
		if len(summaries) > 0 && (len(summaries) == page.Limit || size > page.MaxBytes) {
			listing.NextOffset = at
			break
		}
		summaries = append(summaries, summary)
	}
	return summaries, listing, nil
}

// brief keeps one long description from filling a listing.
func brief(text string) string {
	const most = 300
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}

func errorOf(m *ir.Member) string {
	if m.Broken == nil {
		return ""
	}
	return brief(m.Broken.Message)
}

func summarizeMetric(metric *ir.Metric) MetricSummary {
	summary := MetricSummary{Name: metric.Name, Kind: kindOf(metric.Expr), Datasets: []string{}, Description: brief(metric.About.Description), Error: errorOf(&metric.Member)}
	for _, home := range ir.Homes(metric.Expr) {
		summary.Datasets = append(summary.Datasets, home.Name)
	}
	return summary
}

// kindOf is aggregate for one aggregate, ratio for one over another, and otherwise expression.
func kindOf(e ir.Expr) string {
	if call, ok := plain(e).(*ir.Call); ok && call.Op == ir.Divide && isAggregate(call.Args[0]) && isAggregate(call.Args[1]) {
		return "ratio"
	}
	if isAggregate(e) {
		return "aggregate"
	}
	return "expression"
}

func isAggregate(e ir.Expr) bool {
	aggregate, ok := plain(e).(*ir.Aggregate)
	return ok && aggregate.Home != nil
}

// plain sees through references, FILTER, and what division adds.
func plain(e ir.Expr) ir.Expr {
	switch e := e.(type) {
	case *ir.MetricRef:
		return plain(e.Metric.Expr)
	case *ir.Cast:
		return plain(e.Arg)
	case *ir.Block:
		if e.Kind == ir.FilterBlock {
			return plain(e.Input)
		}
	case *ir.Call:
		if e.Op == ir.NullIf {
			return plain(e.Args[0])
		}
	}
	return e
}

func summarizeField(field *ir.Field) DimensionSummary {
	summary := DimensionSummary{Name: field.FullName(), IsTime: field.IsTime, Recommended: field.Recommended, Description: brief(field.About.Description), Error: errorOf(&field.Member)}
	if grain := field.StoredGrain(); grain != ir.NoUnit {
		summary.TimeGranularity = new(grain.String())
	}
	summary.Type = typeName(field.Type)
	return summary
}
