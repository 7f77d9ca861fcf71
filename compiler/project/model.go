package project

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dosi/compiler/decl"
	"dosi/compiler/document"
	"dosi/compiler/ossie"
	"dosi/compiler/wren"
	"dosi/ir"
)

// Read reads the model, with what the project file adds to it. The model is nil if nothing of it can be trusted.
func (p *Project) Read() (*decl.Model, []*ir.Diagnostic) {
	model, problems := p.readModel()
	if model != nil {
		model.Cubes, model.Access = append(model.Cubes, p.Cubes...), p.Access
	}
	return model, problems
}

func (p *Project) readModel() (*decl.Model, []*ir.Diagnostic) {
	if wren.IsProject(p.Model) {
		return wren.ReadProject(folderOf(p.Model))
	}
	files, problem := p.files()
	if problem != nil {
		return nil, []*ir.Diagnostic{problem}
	}
	if len(files) == 1 {
		if model, problems, isManifest := wren.ReadManifest(files[0]); isManifest {
			return model, problems
		}
	}
	return ossie.Read(files, p.ModelName)
}

// files reads the model's file, or the YAML and JSON files in its folder and below.
func (p *Project) files() ([]*ir.File, *ir.Diagnostic) {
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
			return nil, document.TooLarge(p.Model, ir.MaxModelBytes)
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
		skipped := name[0] == '.' || name == FileName || name == "dosi-connections.yaml" || path == testsFolder || path == knowledgeFolder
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
