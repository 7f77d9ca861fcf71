// Package suite runs a project's own tests: queries, each with the rows or the refusal that it should give.
package suite

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2"
	"go.yaml.in/yaml/v4"

	"dosi/compiler/document"
	"dosi/ir"
	"dosi/runtime/engine"
)

// Outcome is how one test went. Difference is empty if it passed.
type Outcome struct {
	Name       string `json:"name"`
	File       string `json:"file"`
	Line       int    `json:"line"`
	Passed     bool   `json:"passed"`
	Updated    bool   `json:"updated,omitzero"`
	Difference string `json:"difference,omitempty"`
}

// Report is how all tests went. One that was updated counts as that alone.
type Report struct {
	Passed  int       `json:"passed"`
	Failed  int       `json:"failed"`
	Updated int       `json:"updated"`
	Tests   []Outcome `json:"tests"`
}

// Run runs the tests of some files or folders or, with none given, the project's. With update, it
// writes what those that fail gave. Its error is a fault in a file, or a failure of the database.
func Run(ctx context.Context, e *engine.Engine, paths []string, update bool, progress func(what string, done, all int)) (report Report, err error) {
	if len(paths) == 0 {
		paths = []string{e.Project().Tests()}
	}
	var files []*file
	var problems engine.Problems
	for _, path := range paths {
		found, faults := read(path)
		files, problems = append(files, found...), append(problems, faults...)
	}
	if len(problems) > 0 {
		return report, problems
	}
	for i, f := range files {
		progress(f.source.Path, i, len(files))
		outcomes, err := f.run(ctx, e, update)
		if err != nil {
			return report, err
		}
		report.Tests = append(report.Tests, outcomes...)
	}
	for _, t := range report.Tests {
		switch {
		case t.Updated:
			report.Updated++
		case t.Passed:
			report.Passed++
		default:
			report.Failed++
		}
	}
	if report.Tests == nil {
		err = ir.Errorf(ir.UnreadableFile, "there is no test in %s", strings.Join(paths, " or ")).Retry("write one as {query: {metrics: [NAME]}}, and run dosi test --update")
	}
	return report, err
}

// file is a file of tests: one, or a list of them.
type file struct {
	source *ir.File
	tests  []*test
}

type test struct {
	name string
	node *yaml.Node
	engine.Question
	expectation
}

// read reads the files of a folder, or the one file that a path is.
func read(path string) (files []*file, problems engine.Problems) {
	paths := []string{path}
	if entries, err := os.ReadDir(path); err == nil {
		paths = nil
		for _, entry := range entries {
			if extension := strings.ToLower(filepath.Ext(entry.Name())); entry.Name()[0] != '.' && (extension == ".yaml" || extension == ".yml") {
				paths = append(paths, filepath.Join(path, entry.Name()))
			}
		}
	}
	for _, path := range paths {
		source, problem := document.ReadFile(path)
		var roots []*yaml.Node
		if problem == nil {
			roots, problem = document.Parse(source)
		}
		if problem != nil {
			problems = append(problems, problem)
			continue
		}
		f, w := &file{source: source}, &document.Walker{File: source}
		for _, root := range roots {
			for _, node := range document.Items(root) {
				f.tests = append(f.tests, readTest(w, node))
			}
		}
		files, problems = append(files, f), append(problems, w.Problems...)
	}
	return files, problems
}

func readTest(w *document.Walker, node *yaml.Node) *test {
	t, kinds := &test{node: node}, 0
	arguments := func(into *engine.Arguments) func(*yaml.Node) {
		return func(node *yaml.Node) {
			if kinds++; node.Kind != yaml.MappingNode || into.UnmarshalYAML(node) != nil {
				w.Expected(node, "a mapping with no repeated key")
			}
		}
	}
	w.Strict(node, document.Keys{
		"name": document.Into(&t.name, w.String), "as": document.Into(&t.As, w.String),
		"query": arguments(&t.Query), "cube": arguments(&t.Cube), "sql": func(node *yaml.Node) { t.SQL, kinds = w.String(node), kinds+1 },
		"columns": document.Into(&t.columns, w.Strings), "rows": func(node *yaml.Node) { t.rows = node },
		"error": func(node *yaml.Node) { t.refusal = ir.Code(w.String(node)) },
	})
	if kinds != 1 || (t.rows != nil && t.refusal != "") {
		w.Report(node, ir.Errorf(ir.InvalidModel, "a test has one of query, cube and sql, and then rows or error").Retry("docs/workflow.md has an example"))
	}
	t.name = cmp.Or(t.name, strings.TrimSuffix(filepath.Base(w.File.Path), filepath.Ext(w.File.Path)))
	return t
}

func (f *file) run(ctx context.Context, e *engine.Engine, update bool) (outcomes []Outcome, err error) {
	answers := map[int]answer{}
	for _, t := range f.tests {
		var got answer
		if got.table, err = e.Ask(ctx, t.Question); err != nil {
			if got.refusal = engine.Diagnose(err); got.refusal.Code.Stage() == ir.InWarehouse && got.refusal.Code != ir.ExecutionFailed && got.refusal.Code != ir.MissingTable {
				return nil, err
			}
		}
		ordered := bytes.Contains(slices.Concat(t.Query, t.Cube), []byte(`"order_by"`)) || (got.table.Ordered && t.SQL != "")
		outcome := Outcome{Name: t.name, File: f.source.Path, Line: t.node.Line, Difference: t.difference(got, ordered)}
		// Rows that became a refusal are not replaced: a slip in the model would wipe them all.
		if outcome.Passed = outcome.Difference == ""; update && !outcome.Passed && (got.refusal == nil || (t.rows == nil && got.refusal.Code.Stage() == ir.InQuery)) {
			answers[t.node.Line<<16+t.node.Column], outcome.Passed, outcome.Updated = got, true, true
		}
		outcomes = append(outcomes, outcome)
	}
	if len(answers) == 0 {
		return outcomes, nil
	}
	return outcomes, f.rewrite(answers)
}

// rewrite reads the text afresh, so that its comments, anchors and aliases stay. answers goes by the
// place of each test.
func (f *file) rewrite(answers map[int]answer) error {
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	for decoder := yaml.NewDecoder(strings.NewReader(f.source.Text)); ; {
		var whole yaml.Node
		if decoder.Decode(&whole) != nil {
			break
		}
		for _, node := range document.Items(whole.Content[0]) {
			if got, ok := answers[node.Line<<16+node.Column]; ok {
				got.writeInto(node)
			}
		}
		if err := encoder.Encode(&whole); err != nil {
			return fmt.Errorf("cannot update %s: %w", f.source.Path, err)
		}
	}
	return renameio.WriteFile(f.source.Path, text.Bytes(), 0o644)
}
