// Package lineage traces a model from tables through datasets to metrics.
package lineage

import (
	"slices"
	"strings"

	"dosi/ir"
)

// Graph is a model's tables, datasets and metrics.
type Graph struct {
	Model string `json:"model"`
	Nodes []Node `json:"nodes"`
	Edges []Edge `json:"edges"`
}

// Node is a table, a query, a dataset or a metric. Its ID is its kind and its name.
type Node struct {
	ID   string `json:"id"`
	Kind string `json:"kind"`
	Entry
	Fields []Entry `json:"fields,omitempty"`
	// Reads names the fields in a metric's own expression.
	Reads []string `json:"reads,omitempty"`
}

// Entry is what a catalogue says of a node or a field.
type Entry struct {
	Name string `json:"name"`
	ir.About
	Type       string `json:"type,omitempty"`
	Definition string `json:"definition,omitempty"`
	Error      string `json:"error,omitempty"`
}

// Edge says that From feeds To or, with a Relationship, that many rows of From join one of To.
type Edge struct {
	From         string `json:"from"`
	To           string `json:"to"`
	Relationship string `json:"relationship,omitempty"`
	Condition    string `json:"condition,omitempty"`
}

func entry(member *ir.Member) Entry {
	e := Entry{Name: member.Name, About: member.About, Definition: member.Definition}
	if member.Broken != nil {
		e.Error = member.Broken.Message
	}
	return e
}

func id(kind, name string) string { return kind + ":" + name }

// Of traces a whole model.
func Of(model *ir.Model) Graph {
	g, seen := Graph{Model: model.Name, Nodes: []Node{}, Edges: []Edge{}}, map[Edge]bool{}
	feeds := func(from, to string) {
		if edge := (Edge{From: from, To: to}); !seen[edge] {
			seen[edge], g.Edges = true, append(g.Edges, edge)
		}
	}
	sources := map[string]bool{}
	for _, dataset := range model.Datasets.All {
		node := Node{ID: id("dataset", dataset.Name), Kind: "dataset", Entry: entry(&dataset.Member)}
		if view := dataset.Source.View; view != nil {
			for _, read := range view.Reads() {
				feeds(id("dataset", read.Name), node.ID)
			}
		} else if source := sourceOf(dataset); source.Name != "" {
			if feeds(source.ID, node.ID); !sources[source.ID] {
				sources[source.ID], g.Nodes = true, append(g.Nodes, source)
			}
		}
		for _, field := range dataset.Fields.All {
			if e := entry(&field.Member); !field.Internal {
				if field.Type.Known() {
					e.Type = field.Type.String()
				}
				node.Fields = append(node.Fields, e)
			}
		}
		g.Nodes = append(g.Nodes, node)
	}
	for _, metric := range model.Metrics.All {
		node := Node{ID: id("metric", metric.Name), Kind: "metric", Entry: entry(&metric.Member)}
		ir.Dependencies(metric, func(part ir.Reference) {
			if other, ok := part.(*ir.Metric); ok {
				feeds(id("metric", other.Name), node.ID)
				return
			}
			if field, ok := part.(*ir.Field); ok && !slices.Contains(node.Reads, field.FullName()) {
				node.Reads = append(node.Reads, field.FullName())
			}
			for _, reached := range ir.Reached(part) {
				if field, ok := reached.(*ir.Field); ok {
					feeds(id("dataset", field.Dataset.Name), node.ID)
				} else if reached == part && model.Datasets.Get(part.Common().Name) == part {
					feeds(id("dataset", part.Common().Name), node.ID)
				}
			}
		})
		g.Nodes = append(g.Nodes, node)
	}
	for _, rel := range model.Relationships.All {
		if rel.Broken == nil {
			g.Edges = append(g.Edges, Edge{id("dataset", rel.From.Name), id("dataset", rel.To.Name), rel.Name, ir.Step{Rel: rel}.Condition()})
		}
	}
	return g
}

// sourceOf is a dataset's table, or its query, which is in a warehouse's own SQL and is not looked into.
func sourceOf(dataset *ir.Dataset) Node {
	if sql := dataset.Source.Query; sql != "" {
		return Node{ID: id("query", dataset.Name), Kind: "query", Name: "SQL of " + dataset.Name, Definition: sql}
	}
	parts := make([]string, len(dataset.Source.Table))
	for i, name := range dataset.Source.Table {
		parts[i] = name.Text
	}
	name := strings.Join(parts, ".")
	return Node{ID: id("table", name), Kind: "table", Name: name}
}

// Around keeps what feeds the nodes of a name, and what they feed.
func (g Graph) Around(name string) (Graph, error) {
	var starts []string
	var names []ir.Choice
	for _, node := range g.Nodes {
		if names = append(names, ir.Choice{Name: node.Name}); strings.EqualFold(node.Name, name) {
			starts = append(starts, node.ID)
		}
	}
	if starts == nil {
		return g, ir.Errorf(ir.InvalidQuery, "no metric, dataset or table is named %q", name).Offer(ir.Suggest(name, names))
	}
	up, down, kept := map[string][]string{}, map[string][]string{}, map[string]bool{}
	for _, edge := range g.Edges {
		if edge.Relationship == "" {
			up[edge.To], down[edge.From] = append(up[edge.To], edge.From), append(down[edge.From], edge.To)
		}
	}
	for _, next := range []map[string][]string{up, down} {
		for queue := slices.Clone(starts); len(queue) > 0; queue = queue[1:] {
			kept[queue[0]], queue = true, append(queue, next[queue[0]]...)
			delete(next, queue[0])
		}
	}
	g.Nodes = slices.DeleteFunc(slices.Clone(g.Nodes), func(node Node) bool { return !kept[node.ID] })
	g.Edges = slices.DeleteFunc(slices.Clone(g.Edges), func(edge Edge) bool { return !kept[edge.From] || !kept[edge.To] })
	return g, nil
}
