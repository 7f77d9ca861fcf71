package ossie

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v4"

	"dosi/compiler/decl"
	"dosi/compiler/document"
	"dosi/ir"
)

func (r *reader) dataset(node *yaml.Node, model *decl.Model) {
	d := &decl.Dataset{}
	model.Datasets = append(model.Datasets, d)
	var metrics *yaml.Node
	r.member(&d.Member, func() {
		for key, entry := range r.Entries(node) {
			switch key {
			case "source":
				d.Source = r.Text(entry.Value)
			case "primary_key":
				if columns := r.Texts(entry.Value); len(columns) > 0 {
					d.Keys = append([][]decl.Text{columns}, d.Keys...)
				}
			case "unique_keys":
				r.uniqueKeys(entry.Value, d)
			case "fields":
				for _, item := range document.Items(entry.Value) {
					d.Fields = append(d.Fields, r.field(item))
				}
			case "metrics":
				metrics = entry.Value
			case "custom_extensions":
				r.extensions(entry.Value, &d.Member, datasetExtension{d})
			default:
				r.common(key, entry, &d.Member, datasetKeys)
			}
		}
		r.named(node, &d.Member, "dataset")
		r.require(node, d.Source.Value != "", "dataset", d.Name, "source")
	})
	r.metrics(metrics, d.Name, model)
}

func (r *reader) uniqueKeys(node *yaml.Node, d *decl.Dataset) {
	items := document.Items(node)
	// A flat list may mean one key or several. As one key it promises less, so it is never wrong.
	if len(items) > 0 && items[0].Kind == yaml.ScalarNode {
		items = []*yaml.Node{node}
	}
	for _, item := range items {
		if columns := r.Texts(item); len(columns) > 0 {
			d.Keys = append(d.Keys, columns)
		}
	}
}

func (r *reader) field(node *yaml.Node) *decl.Field {
	f := &decl.Field{}
	r.member(&f.Member, func() {
		var extensions *yaml.Node
		for key, entry := range r.Entries(node) {
			switch key {
			case "expression":
				f.Expression = r.expression(entry.Value)
			case "datatype":
				f.Type = r.datatype(entry.Value)
			case "dimension":
				r.dimension(entry.Value, f)
			case "custom_extensions":
				extensions = entry.Value
			default:
				r.common(key, entry, &f.Member, fieldKeys)
			}
		}
		r.extensions(extensions, &f.Member, fieldExtension{f})
		r.named(node, &f.Member, "field")
		r.require(node, len(f.Expression) > 0, "field", f.Name, "expression")
	})
	return f
}

func (r *reader) dimension(node *yaml.Node, f *decl.Field) {
	for key, entry := range r.Entries(node) {
		if key == "is_time" {
			f.IsTime = new(r.Bool(entry.Value))
		} else {
			r.unknown(entry, keySet{changeNumbers: []string{"is_time"}})
		}
	}
}

func (r *reader) datatype(node *yaml.Node) ir.Type {
	t, ok := ir.ParseType(r.Text(node).Value)
	if !ok {
		r.Expected(node, "one of "+strings.Join(ir.TypeNames(), ", "))
	}
	return t
}

func (r *reader) relationship(node *yaml.Node) *decl.Relationship {
	rel := &decl.Relationship{}
	r.member(&rel.Member, func() {
		for key, entry := range r.Entries(node) {
			switch key {
			case "from":
				rel.From = r.Text(entry.Value)
			case "to":
				rel.To = r.Text(entry.Value)
			case "from_columns":
				rel.FromColumns = r.Texts(entry.Value)
			case "to_columns":
				rel.ToColumns = r.Texts(entry.Value)
			case "custom_extensions":
				r.extensions(entry.Value, &rel.Member, relationshipExtension{rel})
			default:
				r.common(key, entry, &rel.Member, relationshipKeys)
			}
		}
		r.named(node, &rel.Member, "relationship")
		r.require(node, rel.From.Value != "", "relationship", rel.Name, "from")
		r.require(node, rel.To.Value != "", "relationship", rel.Name, "to")
		r.require(node, len(rel.FromColumns) > 0, "relationship", rel.Name, "from_columns")
		r.require(node, len(rel.ToColumns) > 0, "relationship", rel.Name, "to_columns")
	})
	return rel
}

func (r *reader) metrics(list *yaml.Node, dataset decl.Text, model *decl.Model) {
	for _, node := range document.Items(list) {
		m := &decl.Metric{Dataset: dataset, Nested: dataset.Value != ""}
		model.Metrics = append(model.Metrics, m)
		r.member(&m.Member, func() {
			var extensions *yaml.Node
			for key, entry := range r.Entries(node) {
				switch key {
				case "expression":
					m.Expression = r.expression(entry.Value)
				case "datatype":
					// A metric's type follows from its expression.
					r.datatype(entry.Value)
				case "custom_extensions":
					extensions = entry.Value
				default:
					r.common(key, entry, &m.Member, metricKeys)
				}
			}
			r.extensions(extensions, &m.Member, metricExtension{m})
			if m.Window != nil && m.Window.Base.Value != "" {
				m.Expression = portable(m.Window.Base)
			}
			r.named(node, &m.Member, "metric")
			r.require(node, len(m.Expression) > 0, "metric", m.Name, "expression")
		})
	}
}

func portable(text decl.Text) []decl.Variant {
	if text.Value == "" {
		return nil
	}
	return []decl.Variant{{Dialect: decl.Portable, Text: text}}
}

func (r *reader) expression(node *yaml.Node) (variants []decl.Variant) {
	if node.Kind == yaml.ScalarNode {
		return portable(r.Text(node))
	}
	for key, entry := range r.Entries(node) {
		switch key {
		case "sql":
			variants = append(variants, portable(r.Text(entry.Value))...)
		case "dialects":
			for _, item := range document.Items(entry.Value) {
				variants = append(variants, r.variant(item))
			}
		default:
			r.unknown(entry, keySet{changeNumbers: []string{"sql", "dialects"}})
		}
	}
	return variants
}

func (r *reader) variant(node *yaml.Node) decl.Variant {
	v := decl.Variant{Dialect: decl.Portable, Text: decl.Text{Pos: r.Pos(node)}}
	for key, entry := range r.Entries(node) {
		switch key {
		case "dialect":
			v.Dialect = strings.ToUpper(r.Text(entry.Value).Value)
		case "expression":
			v.Text = r.Text(entry.Value)
		default:
			r.unknown(entry, keySet{changeNumbers: []string{"dialect", "expression"}})
		}
	}
	return v
}

// common reads the keys that every member has.
func (r *reader) common(key string, entry document.Entry, m *decl.Member, known keySet) {
	switch key {
	case "name":
		m.Name = r.Text(entry.Value)
	case "description":
		m.About.Description = r.Text(entry.Value).Value
	case "label":
		m.About.Label = r.Text(entry.Value).Value
	case "ai_context":
		r.aiContext(entry.Value, &m.About)
	default:
		r.unknown(entry, known)
	}
}

// aiContext takes what it can use and reports nothing: the schema lets the mapping hold anything.
func (r *reader) aiContext(node *yaml.Node, about *ir.About) {
	scalars := func(node *yaml.Node) (values []string) {
		for _, item := range document.Items(node) {
			if item.Kind == yaml.ScalarNode {
				values = append(values, strings.TrimSpace(item.Value))
			}
		}
		return values
	}
	if node.Kind != yaml.MappingNode {
		about.Instructions = strings.Join(scalars(node), "\n")
		return
	}
	for key, entry := range r.Entries(node) {
		switch key {
		case "instructions":
			about.Instructions = strings.Join(scalars(entry.Value), "\n")
		case "synonyms":
			about.Synonyms = scalars(entry.Value)
		case "examples":
			about.Examples = scalars(entry.Value)
		}
	}
}

// named gives a member that has no name one, so that the rest of it can still be checked.
func (r *reader) named(node *yaml.Node, m *decl.Member, kind string) {
	if m.Name.Value == "" {
		m.Name = decl.Text{Value: fmt.Sprintf("at %d:%d", node.Line, node.Column), Pos: r.Pos(node)}
		r.require(node, false, kind, m.Name, "name")
	} else if strings.ContainsRune(m.Name.Value, 0) {
		r.Expected(node, "a name with no NUL in it")
	}
}

func (r *reader) require(node *yaml.Node, present bool, kind string, name decl.Text, key string) {
	if !present && node.Kind == yaml.MappingNode {
		r.Report(node, ir.Errorf(ir.InvalidModel, "%s %s has no %s", kind, name.Value, key).Retry("add the key %s", key))
	}
}
