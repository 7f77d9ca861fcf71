// Package ossie reads Apache Ossie models, in all the shapes that public files take.
package ossie

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"dosi/compiler/decl"
	"dosi/compiler/document"
	"dosi/ir"
)

type reader struct {
	document.Walker
	// blamed holds the problems that already belong to a member.
	blamed map[*ir.Diagnostic]bool
}

// Read reads the files that make one model together. Where a file holds several, name picks one.
// The model is nil if nothing of it can be trusted.
func Read(files []*ir.File, name string) (*decl.Model, []*ir.Diagnostic) {
	var (
		whole    decl.Model
		problems []*ir.Diagnostic
		names    []string
		found    bool
	)
	for _, file := range files {
		r := reader{File: file, blamed: map[*ir.Diagnostic]bool{}}
		r.member(&whole.Member, func() {
			nodes := r.modelNodes(len(files) > 1)
			for _, node := range r.pick(nodes, name, &names) {
				found = true
				r.model(node, &whole)
			}
		})
		problems = append(problems, r.Problems...)
	}
	if !found && whole.Broken == nil {
		missing := ir.Errorf(ir.InvalidModel, "no file holds a model").Retry("a model has datasets, relationships and metrics")
		if len(names) > 0 {
			missing = ir.Errorf(ir.InvalidModel, "no model is named %q", name).Offer(names).Retry("pass --model-name with one of %s", strings.Join(names, ", "))
		}
		return nil, append(problems, missing.At(ir.Pos{}))
	}
	if whole.Broken != nil {
		return nil, problems
	}
	return &whole, problems
}

// member runs read, and marks the member broken by the first error that no inner member took.
func (r *reader) member(m *decl.Member, read func()) {
	start := len(r.Problems)
	read()
	for _, problem := range r.Problems[start:] {
		if problem.Severity == ir.SeverityError && !r.blamed[problem] {
			r.blamed[problem] = true
			if m.Broken == nil {
				m.Broken = problem
			}
		}
	}
}

// modelNodes finds a file's models by their structure, whatever its version says.
func (r *reader) modelNodes(amongOthers bool) (models []*yaml.Node) {
	roots, problem := document.Parse(r.File)
	if problem != nil {
		r.Problems = append(r.Problems, problem)
		return nil
	}
	for _, root := range roots {
		models = append(models, r.unwrap(root)...)
	}
	if len(models) == 0 {
		d := ir.Errorf(ir.InvalidModel, "the file holds no Ossie model").Retry("a model has datasets, relationships and metrics, at the top or under semantic_model")
		if amongOthers {
			d.AsWarning()
		}
		r.Problems = append(r.Problems, d.At(ir.Pos{File: r.File}))
	}
	return models
}

func (r *reader) unwrap(node *yaml.Node) (models []*yaml.Node) {
	for _, item := range document.Items(node) {
		if slices.ContainsFunc([]string{"datasets", "metrics", "relationships"}, func(key string) bool { return document.Find(item, key) != nil }) {
			models = append(models, item)
		} else if item.Kind == yaml.MappingNode {
			for key, entry := range r.Entries(item) {
				if key == "semantic_model" || key == "semantic_models" || key == "ontology_mappings" {
					models = append(models, r.unwrap(entry.Value)...)
				}
			}
		}
	}
	return models
}

// pick keeps the models of the wanted name, and those with none, which are parts of any.
func (r *reader) pick(models []*yaml.Node, wanted string, seen *[]string) (picked []*yaml.Node) {
	var names []string
	for _, model := range models {
		name := ""
		if node := document.Find(model, "name"); node != nil {
			name = node.Value
		}
		if name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
		if wanted == "" || name == "" || strings.EqualFold(name, wanted) {
			picked = append(picked, model)
		}
	}
	*seen = append(*seen, names...)
	if wanted == "" && len(names) > 1 {
		r.Report(models[1], ir.Errorf(ir.AmbiguousModel, "the file holds %d models", len(names)).Offer(names).
			Retry("pass --model-name with one of %s", strings.Join(names, ", ")))
		return nil
	}
	return picked
}

func (r *reader) model(node *yaml.Node, model *decl.Model) {
	for key, entry := range r.Entries(node) {
		switch key {
		case "version", "$schema":
		case "datasets":
			for _, item := range document.Items(entry.Value) {
				r.dataset(item, model)
			}
		case "relationships":
			for _, item := range document.Items(entry.Value) {
				model.Relationships = append(model.Relationships, r.relationship(item))
			}
		case "metrics":
			r.metrics(entry.Value, decl.Text{}, model)
		case "custom_extensions":
			r.extensions(entry.Value, &model.Member, nil)
		default:
			r.common(key, entry, &model.Member, modelKeys)
		}
	}
}
