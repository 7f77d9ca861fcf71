package engine

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"dosi/ir"
	"dosi/runtime/access"
	"dosi/runtime/search"
)

const (
	measureItem   = "measure"
	dimensionItem = "cube_dimension"
	timeItem      = "time_dimension"
)

// ItemTypes lists the kinds of thing that a question can find.
var ItemTypes = []string{"model", "column", "relationship", "view", "cube", measureItem, dimensionItem, timeItem}

func itemType(m *ir.CubeMember) string {
	switch {
	case m.Metric != nil:
		return measureItem
	case m.IsTime:
		return timeItem
	}
	return dimensionItem
}

// ContextRequest asks which parts of the model bear on a question.
type ContextRequest struct {
	Question string `json:"question"`
	Limit    int    `json:"limit,omitzero"`
	ItemType string `json:"item_type,omitempty"`
	// ModelName keeps what belongs to a dataset or a cube.
	ModelName string `json:"model_name,omitempty"`
}

// ContextItem is a part of the model. Cube owns a member, and Cubes are all that have or use the item.
type ContextItem struct {
	ItemType  string   `json:"item_type"`
	ItemName  string   `json:"item_name"`
	ModelName string   `json:"model_name"`
	Text      string   `json:"text"`
	Cube      *string  `json:"cube"`
	Cubes     []string `json:"cubes"`
}

// Context is what a question found, best first.
type Context struct {
	Strategy string        `json:"strategy"`
	Results  []ContextItem `json:"results"`
}

// maxMatches bounds what one search returns.
const maxMatches = 50

// Context searches all that the caller can see, across cubes.
func (e *Engine) Context(request ContextRequest) (*Context, error) {
	switch {
	case strings.TrimSpace(request.Question) == "":
		return nil, ir.Errorf(ir.InvalidQuery, "the question is empty").Retry("give the user's question").In("question")
	case request.ItemType != "" && !slices.Contains(ItemTypes, request.ItemType):
		return nil, ir.Errorf(ir.InvalidQuery, "unknown item type %q", request.ItemType).Offer(ItemTypes).In("item_type")
	case request.Limit < 0:
		return nil, ir.Errorf(ir.InvalidQuery, "limit cannot be negative").Retry("give 1 or more").In("limit")
	}
	named, throughCubes, err := e.bothViews()
	if err != nil {
		return nil, err
	}
	once, _ := named.contexts.LoadOrStore(throughCubes, sync.OnceValue(func() *contextIndex { return newContextIndex(named.Model, throughCubes.Model) }))
	index, found := once.(func() *contextIndex)(), &Context{"search", []ContextItem{}}
	owned := func(name string) bool { return strings.EqualFold(name, request.ModelName) }
	var shown []string
	for _, hit := range index.Find(request.Question) {
		item, source := index.items[hit.Document], index.sources[hit.Document]
		// A column and the dimension that stands for it would take two of the few places.
		if (request.ItemType != "" && item.ItemType != request.ItemType) || slices.Contains(shown, source) ||
			(request.ModelName != "" && !owned(item.ModelName) && !slices.ContainsFunc(item.Cubes, owned)) {
			continue
		}
		if shown, found.Results = append(shown, source), append(found.Results, *item); len(shown) == min(cmp.Or(request.Limit, 5), maxMatches) {
			break
		}
	}
	return found, nil
}

// bothViews is the model as the caller sees it by name, and through cubes.
func (e *Engine) bothViews() (named, throughCubes *checked, err error) {
	if named, err = e.visible(access.Want{}); err == nil {
		throughCubes, err = e.visible(access.Want{Cubes: true})
	}
	return named, throughCubes, err
}

type contextIndex struct {
	*search.Index
	items []*ContextItem
	// sources is equal for the items that stand for one thing.
	sources   []string
	documents []search.Document
}

func (x *contextIndex) add(item ContextItem, source string, about ir.About, details ...string) *ContextItem {
	parts := append([]string{item.ItemType + " " + item.ItemName, about.Label, brief(about.Description), strings.Join(about.Synonyms, ", ")}, details...)
	item.Text, item.Cubes = strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "; "), append([]string{}, item.Cubes...)
	document := documentOf(item.ItemName, &about)
	if document.Text += "\n" + item.ModelName; item.ItemType == "relationship" {
		// Its name only repeats those of two datasets, which are the better answer.
		document.Name, document.Text = "", item.ItemName+"\n"+document.Text
	}
	x.items, x.sources, x.documents = append(x.items, &item), append(x.sources, source), append(x.documents, document)
	return &item
}

func newContextIndex(named, throughCubes *ir.Model) *contextIndex {
	x := &contextIndex{}
	users, members := map[string][]string{}, map[string]*ContextItem{}
	for _, cube := range throughCubes.Cubes().All {
		if cube.Base == nil {
			continue
		}
		x.add(ContextItem{ItemType: "cube", ItemName: cube.Name, ModelName: cube.Base.Name, Cube: &cube.Name, Cubes: []string{cube.Name}}, "cube "+cube.Name, cube.About, cube.Definition)
		for _, dataset := range cube.Datasets() {
			users[dataset.Name] = append(users[dataset.Name], cube.Name)
		}
		for _, m := range cube.Members.All {
			source, home := "metric "+m.Source().Common().Name, cube.Base
			if m.Field != nil {
				source, home = ir.Format(m.Field), m.Field.Field.Dataset
			}
			// A member that several cubes share is one item, or it would crowd out all others.
			if item := members[source+"\x00"+m.Name]; item != nil {
				item.Cubes = append(item.Cubes, cube.Name)
				continue
			}
			members[source+"\x00"+m.Name] = x.add(ContextItem{ItemType: itemType(m), ItemName: m.Name, ModelName: home.Name, Cube: &cube.Name, Cubes: []string{cube.Name}}, source, m.About(), brief(describeMember(m).Expression))
		}
	}
	for _, metric := range named.Metrics.All {
		if homes, source := ir.Homes(metric.Expr), "metric "+metric.Name; len(homes) > 0 && members[source+"\x00"+metric.Name] == nil {
			x.add(ContextItem{ItemType: measureItem, ItemName: metric.Name, ModelName: homes[0].Name}, source, metric.About, brief(metric.Definition))
		}
	}
	for _, dataset := range named.Datasets.All {
		x.add(ContextItem{ItemType: kindOfDataset(dataset), ItemName: dataset.Name, ModelName: dataset.Name, Cubes: users[dataset.Name]}, "dataset "+dataset.Name, dataset.About)
		for _, field := range dataset.Fields.All {
			x.add(ContextItem{ItemType: "column", ItemName: field.Name, ModelName: dataset.Name, Cubes: users[dataset.Name]}, field.FullName(), field.About, typeName(field.Type))
		}
	}
	for _, rel := range named.Relationships.All {
		if rel.From != nil {
			x.add(ContextItem{ItemType: "relationship", ItemName: rel.Name, ModelName: rel.From.Name}, "relationship "+rel.Name, rel.About, ir.Step{Rel: rel}.Condition())
		}
	}
	x.Index, x.documents = search.New(x.documents), nil
	return x
}
