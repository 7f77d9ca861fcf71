// Package project finds a model's files and reads dosi.yaml.
package project

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"dosi/compiler/document"
	"dosi/ir"
)

// FileName is the name of the project file.
const FileName = "dosi.yaml"

// Project is where a model is, and the settings that Ossie has no place for. Its paths are usable
// from the working folder.
type Project struct {
	Model          string
	ModelName      string
	DB             string
	Connection     string
	Calendar       ir.Calendar
	IgnoreWarnings []ir.Code
}

// Find returns the project for a --model value, which may be empty. Any problem is fatal.
func Find(model string) (*Project, []*ir.Diagnostic) {
	settings, named := model, filepath.Base(model) == FileName
	if !named {
		settings = search(model)
	}
	if settings == "" {
		if model == "" {
			return nil, []*ir.Diagnostic{ir.Errorf(ir.UnreadableFile, "no model is named, and there is no %s here or above", FileName).
				Retry("pass --model or set DOSI_MODEL").At(ir.Pos{})}
		}
		return &Project{Model: model}, nil
	}
	project, problems := read(settings)
	if len(problems) > 0 {
		return nil, problems
	}
	if model != "" && !named && filepath.Clean(model) != filepath.Dir(settings) {
		project.Model, project.ModelName = model, ""
	}
	return project, nil
}

// search looks for the project file beside the model and above it.
func search(model string) string {
	folder := filepath.Clean(model)
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		folder = filepath.Dir(folder)
	}
	for {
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
	p := &Project{Model: filepath.Dir(path)}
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

// Files reads the model's file, or the YAML and JSON files in its folder and below.
func (p *Project) Files() ([]*ir.File, *ir.Diagnostic) {
	paths := []string{p.Model}
	if info, err := os.Stat(p.Model); err == nil && info.IsDir() {
		if paths, err = modelFilesIn(p.Model); err != nil {
			return nil, ir.Errorf(ir.UnreadableFile, "cannot list %s: %v", p.Model, err).At(ir.Pos{})
		}
	}
	var files []*ir.File
	size := 0
	for _, path := range paths {
		file, problem := document.ReadFile(path)
		if problem != nil {
			return nil, problem
		}
		if size += len(file.Text); size > ir.MaxModelBytes {
			return nil, document.TooLarge(p.Model)
		}
		files = append(files, file)
	}
	return files, nil
}

func modelFilesIn(folder string) (paths []string, err error) {
	err = fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return err
		}
		name := strings.ToLower(entry.Name())
		skipped := name[0] == '.' || name == FileName || name == "dosi-connections.yaml" || path == "tests" || path == "knowledge"
		if skipped && entry.IsDir() {
			return fs.SkipDir
		}
		if !skipped && !entry.IsDir() && slices.Contains([]string{".yaml", ".yml", ".json"}, filepath.Ext(name)) {
			paths = append(paths, filepath.Join(folder, path))
		}
		return nil
	})
	return paths, err
}
