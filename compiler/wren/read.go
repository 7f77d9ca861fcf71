// Package wren reads a Wren project, or its manifest, into the same declarations as an Ossie model.
package wren

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"dosi/compiler/decl"
	"dosi/compiler/document"
	"dosi/ir"
)

const projectFile = "wren_project.yml"

type reader struct {
	document.Walker
	model *decl.Model
	// handles maps a dataset's folded name to its columns that stand for relationships, and those to their names.
	handles         map[string]map[string]string
	catalog, schema string
	// fatal is set by a problem that no one member can be blamed for.
	fatal bool
}

func newReader() *reader {
	return &reader{model: &decl.Model{Wren: true}, handles: map[string]map[string]string{}}
}

// IsProject reports whether a path is a Wren project's folder or its project file.
func IsProject(path string) bool {
	_, err := os.Stat(filepath.Join(path, projectFile))
	return err == nil || filepath.Base(path) == projectFile
}

// ReadProject reads a project's folder. The model is nil if nothing of it can be trusted.
func ReadProject(folder string) (*decl.Model, []*ir.Diagnostic) {
	r := newReader()
	r.file(filepath.Join(folder, projectFile), r.manifest)
	for _, name := range []string{"relationships.yml", "views.yml"} {
		if exists(filepath.Join(folder, name)) {
			r.file(filepath.Join(folder, name), r.manifest)
		}
	}
	for _, path := range entries(folder, "models") {
		r.file(path, func(node *yaml.Node) { r.dataset(node, r.beside(path, "ref_sql.sql")) })
	}
	for _, path := range entries(folder, "views") {
		var statement decl.Text
		if apart := filepath.Join(filepath.Dir(path), "sql.yml"); exists(apart) {
			r.file(apart, func(node *yaml.Node) { r.read(node, keys{"statement": document.Into(&statement, r.Text)}) })
		}
		r.file(path, func(node *yaml.Node) { r.view(node, statement) })
	}
	for _, path := range entries(folder, "cubes") {
		r.file(path, r.cube)
	}
	return r.finish()
}

// ReadManifest reads a file if it is a manifest, which is JSON with models and no datasets.
func ReadManifest(file *ir.File) (model *decl.Model, problems []*ir.Diagnostic, isManifest bool) {
	if !strings.EqualFold(filepath.Ext(file.Path), ".json") || !strings.Contains(file.Text, `"models"`) {
		return nil, nil, false
	}
	roots, problem := document.Parse(file)
	if problem != nil || document.Find(roots[0], "models") == nil || document.Find(roots[0], "datasets") != nil {
		return nil, nil, false
	}
	r := newReader()
	r.File = file
	r.manifest(roots[0])
	model, problems = r.finish()
	return model, problems, true
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// entries lists the files of one kind: each in a folder of its own, or side by side.
func entries(project, kind string) (paths []string) {
	listed, _ := os.ReadDir(filepath.Join(project, kind)) // A project need not have every kind.
	for _, entry := range listed {
		path := filepath.Join(project, kind, entry.Name())
		if inner := filepath.Join(path, "metadata.yml"); exists(inner) {
			paths = append(paths, inner)
		} else if extension := filepath.Ext(path); extension == ".yml" || extension == ".yaml" {
			paths = append(paths, path)
		}
	}
	return paths
}

func (r *reader) file(path string, read func(*yaml.Node)) {
	file, problem := document.ReadFile(path)
	var roots []*yaml.Node
	if problem == nil {
		roots, problem = document.Parse(file)
	}
	if r.File = file; problem != nil {
		r.Problems, r.fatal = append(r.Problems, problem), true
		return
	}
	for _, root := range roots {
		read(root)
	}
}

// beside is the whole text of a file next to another, or is empty if there is none.
func (r *reader) beside(path, name string) decl.Text {
	if path = filepath.Join(filepath.Dir(path), name); !exists(path) {
		return decl.Text{}
	}
	file, problem := document.ReadFile(path)
	if problem != nil {
		r.Problems, r.fatal = append(r.Problems, problem), true
		return decl.Text{}
	}
	return decl.Text{Value: strings.TrimSpace(file.Text), Pos: ir.Pos{File: file, Line: 1, Column: 1}}
}

// keys is document.Keys for names in snake_case, which a manifest writes in camelCase.
type keys map[string]func(*yaml.Node)

func ignored(*yaml.Node) {}

// read reads a mapping. An unknown key that could restrict rows or change a number is an error.
func (r *reader) read(node *yaml.Node, known keys) {
	for key, entry := range r.Entries(node) {
		key = strings.ReplaceAll(key, "_", "")
		name := ""
		for each := range known {
			if strings.ReplaceAll(each, "_", "") == key {
				name = each
			}
		}
		if name != "" {
			known[name](entry.Value)
			continue
		}
		d := document.UnknownKey(entry.Key, slices.Sorted(maps.Keys(known))...)
		if strings.Contains(key, "access") || strings.Contains(key, "level") || strings.Contains(key, "security") || key == "rls" || key == "cls" {
			r.fatal = true
		} else if !slices.ContainsFunc([]string{"filter", "where", "join", "additive", "window", "hidden"}, func(word string) bool { return strings.Contains(key, word) }) {
			d.AsWarning()
		}
		r.Report(entry.Key, d)
	}
}

// member reads a named mapping, and marks it broken by the first error in it.
func (r *reader) member(node *yaml.Node, m *decl.Member, known keys) {
	start := len(r.Problems)
	known["name"], known["description"] = document.Into(&m.Name, r.Text), document.Into(&m.About.Description, r.String)
	known["properties"] = func(properties *yaml.Node) {
		if text := document.Find(properties, "description"); text != nil {
			m.About.Description = r.String(text)
		}
		if text := cmp.Or(document.Find(properties, "displayname"), document.Find(properties, "display_name")); text != nil {
			m.About.Label = r.String(text)
		}
	}
	if r.read(node, known); m.Name.Value == "" {
		r.Report(node, ir.Errorf(ir.InvalidModel, "the entry has no name").Retry("add one"))
		m.Name.Pos = r.Pos(node)
	}
	r.blame(m, start)
}

func (r *reader) blame(m *decl.Member, start int) {
	for _, problem := range r.Problems[start:] {
		if m.Broken == nil && problem.Severity == ir.SeverityError {
			m.Broken = problem
		}
	}
}

func (r *reader) each(read func(*yaml.Node)) func(*yaml.Node) {
	return func(list *yaml.Node) {
		for _, item := range document.Items(list) {
			read(item)
		}
	}
}

func (r *reader) manifest(node *yaml.Node) {
	r.read(node, keys{
		"name": document.Into(&r.model.Name, r.Text), "description": document.Into(&r.model.About.Description, r.String),
		"catalog": document.Into(&r.catalog, r.String), "schema": document.Into(&r.schema, r.String),
		"data_source":   func(node *yaml.Node) { r.model.Dialect = ir.Fold(r.String(node)) },
		"models":        r.each(func(node *yaml.Node) { r.dataset(node, decl.Text{}) }),
		"views":         r.each(func(node *yaml.Node) { r.view(node, decl.Text{}) }),
		"relationships": r.each(r.relationship), "cubes": r.each(r.cube),
		"schema_version": ignored, "layout_version": ignored, "version": ignored, "$schema": ignored, "profile": ignored, "sample_data_folder": ignored, "enum_definitions": ignored,
	})
}

func (r *reader) finish() (*decl.Model, []*ir.Diagnostic) {
	if r.fatal {
		return nil, r.Problems
	}
	if r.schema != "" {
		r.model.Qualifiers = []string{r.schema, r.catalog + "." + r.schema}
	}
	r.addTargetKeys()
	r.followHandles()
	return r.model, r.Problems
}
