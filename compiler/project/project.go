// Package project finds a model's files and reads dosi.yaml.
package project

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"go.yaml.in/yaml/v4"

	"dosi/compiler/decl"
	"dosi/compiler/document"
	"dosi/compiler/wren"
	"dosi/ir"
)

// FileName is the name of the project file.
const FileName = "dosi.yaml"

const (
	knowledgeFolder = "knowledge"
	testsFolder     = "tests"
)

// Project is where a model is, and the settings that Ossie has no place for. Its paths are usable
// from the working folder.
type Project struct {
	Model          string
	ModelName      string
	DB             string
	Connection     string
	Calendar       ir.Calendar
	IgnoreWarnings []ir.Code
	// Knowledge is the folder of rules, guides and stored queries, which need not exist.
	Knowledge string
	Cubes     []*decl.Cube
	Access    *decl.Access
	// File is the project file, or is empty.
	File string
}

// Find returns the project for a --model value, which may be empty. Any problem is fatal.
func Find(model string) (*Project, []*ir.Diagnostic) {
	settings := Locate(model)
	if settings == "" {
		if model == "" {
			return nil, []*ir.Diagnostic{ir.Errorf(ir.UnreadableFile, "no model is named, and there is no %s here or above", FileName).
				Retry("pass --model or set DOSI_MODEL").At(ir.Pos{})}
		}
		return &Project{Model: model, Knowledge: filepath.Join(folderOf(model), knowledgeFolder)}, nil
	}
	project, problems := read(settings)
	if len(problems) > 0 {
		return nil, problems
	}
	if model != "" && model != settings && filepath.Clean(model) != filepath.Dir(settings) {
		project.Model, project.ModelName = model, ""
	}
	if beside := filepath.Join(folderOf(project.Model), knowledgeFolder); project.Knowledge == "" && wren.IsProject(project.Model) {
		project.Knowledge = beside
	}
	project.Knowledge = cmp.Or(project.Knowledge, filepath.Join(filepath.Dir(settings), knowledgeFolder))
	return project, nil
}

// Tests is the folder of the project's tests: beside the model or, if there is none, beside dosi.yaml.
func (p *Project) Tests() string {
	beside := filepath.Join(folderOf(p.Model), testsFolder)
	if _, err := os.Stat(beside); err != nil && p.File != "" {
		return filepath.Join(filepath.Dir(p.File), testsFolder)
	}
	return beside
}

func folderOf(path string) string {
	if info, err := os.Stat(filepath.Clean(path)); err != nil || !info.IsDir() {
		return filepath.Dir(filepath.Clean(path))
	}
	return filepath.Clean(path)
}

// Locate finds the project file: the model itself, or one beside it or above it. It is empty if there is none.
func Locate(model string) string {
	if filepath.Base(model) == FileName {
		return model
	}
	for folder := folderOf(model); ; {
		if info, err := os.Stat(filepath.Join(folder, FileName)); err == nil && !info.IsDir() {
			return filepath.Join(folder, FileName)
		}
		absolute, err := filepath.Abs(folder)
		if err != nil || filepath.Dir(absolute) == absolute {
			return ""
		}
		folder = filepath.Join(folder, "..")
	}
}

func read(path string) (*Project, []*ir.Diagnostic) {
	file, problem := document.ReadFile(path)
	if problem != nil {
		return nil, []*ir.Diagnostic{problem}
	}
	roots, problem := document.Parse(file)
	if problem != nil {
		return nil, []*ir.Diagnostic{problem}
	}
	w := &document.Walker{File: file}
	p := &Project{Model: filepath.Dir(path), File: path}
	relative := func(node *yaml.Node) string {
		if name := w.String(node); !filepath.IsAbs(name) {
			return filepath.Join(filepath.Dir(path), name)
		}
		return w.String(node)
	}
	calendar := func(read func(*yaml.Node)) func(*yaml.Node) {
		return func(node *yaml.Node) {
			before := p.Calendar
			read(node)
			if _, problem := p.Calendar.Parse(); problem != nil {
				w.Report(node, problem)
				p.Calendar = before
			}
		}
	}
	for i, root := range roots {
		if i > 0 {
			w.Expected(root, "one document")
		}
		w.Strict(root, document.Keys{
			"model":                   document.Into(&p.Model, relative),
			"model_name":              document.Into(&p.ModelName, w.String),
			"db":                      document.Into(&p.DB, relative),
			"connection":              document.Into(&p.Connection, w.String),
			"timezone":                calendar(document.Into(&p.Calendar.Timezone, w.String)),
			"week_start":              calendar(document.Into(&p.Calendar.WeekStart, w.String)),
			"fiscal_year_start_month": calendar(document.Into(&p.Calendar.FiscalYearStartMonth, w.Int)),
			"knowledge":               document.Into(&p.Knowledge, relative),
			"cubes":                   func(node *yaml.Node) { p.Cubes = readCubes(w, node) },
			"access":                  func(node *yaml.Node) { p.Access = readAccess(w, node) },
			"ignore_warnings":         func(node *yaml.Node) { p.IgnoreWarnings = codes(w, node) },
		})
		if p.DB != "" && p.Connection != "" {
			w.Report(root, ir.Errorf(ir.InvalidModel, "both db and connection are set").Retry("keep one"))
		}
	}
	return p, w.Problems
}

func codes(w *document.Walker, list *yaml.Node) (listed []ir.Code) {
	var known []string
	for _, info := range ir.Codes {
		known = append(known, string(info.Code))
	}
	for _, item := range document.Items(list) {
		code := ir.Fold(w.String(item))
		if !slices.Contains(known, code) {
			w.Report(item, ir.Errorf(ir.InvalidModel, "unknown warning %q", code).Retry("docs/errors.md lists the codes"))
		}
		listed = append(listed, ir.Code(code))
	}
	return listed
}
