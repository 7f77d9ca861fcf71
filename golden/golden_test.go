package golden

import (
	stdcmp "cmp"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dosi/backends"
	"dosi/ir"
	"dosi/runtime/engine"
	"dosi/runtime/warehouse"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t *testing.T, options engine.Options) *engine.Engine {
	t.Helper()
	e, err := engine.Open(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = e.Close() })
	return e
}

// expected is the case's answer by its independent route.
func (c *Case) expected(t *testing.T, db warehouse.DB) (rows Rows) {
	for i, want := range c.Want {
		row := []warehouse.Value{must(warehouse.Convert(want, warehouse.Null))}
		if c.Field != "" {
			row = slices.Insert(row, 0, warehouse.Value{Kind: warehouse.Int, Int: int64(i + 1)})
		}
		rows = append(rows, row)
	}
	if c.Want == nil {
		return rowsOf(t, db, stdcmp.Or(c.Reference, c.SQL))
	}
	return rows
}

func TestGolden(t *testing.T) {
	files := map[string]string{}
	for _, topic := range must(Topics()) {
		e := open(t, engine.Options{Model: must(topic.Model(t.TempDir())), DB: topic.Seed()})
		if report := must(e.Lint(nil, false)); !report.Valid {
			t.Errorf("%s: %v", topic.Name, engine.Problems(report.Problems))
		}
		files[filepath.Join("rows", topic.Name+".txt")] = answers(t, topic, e)
		for _, dialect := range backends.Names() {
			files[filepath.Join("sql", dialect, topic.Name+".sql")] = statements(t, topic, e, dialect)
		}
	}
	if *update && !t.Failed() {
		rewrite(t, files)
	}
	compare(t, files)
}

// answers checks each case against its independent answer, and returns the golden rows.
func answers(t *testing.T, topic *Topic, e *engine.Engine) string {
	db := must(warehouse.OpenDuckDB(t.Context(), topic.Seed(), 1))
	defer db.Close()
	var out strings.Builder
	for _, c := range topic.Cases {
		fmt.Fprintf(&out, "# %s\n", c.Name)
		table, err := e.Ask(t.Context(), c.Question)
		switch {
		case err != nil && engine.Diagnose(err).Code == c.Error:
			fmt.Fprintf(&out, "%s\n\n", engine.JSON(engine.Diagnose(err)))
			continue
		case err != nil || c.Error != "":
			t.Errorf("%s/%s: want the refusal %q, got %v", topic.Name, c.Name, c.Error, err)
			continue
		}
		if difference := Difference(c.expected(t, db), table.Rows, c.Ordered); difference != "" {
			t.Errorf("%s/%s: %s%s", topic.Name, c.Name, difference, table.SQL)
		}
		if c.Want == nil {
			fmt.Fprintln(&out, strings.Join(table.Columns, ", "))
		}
		for _, warning := range table.Warnings {
			fmt.Fprintln(&out, "warning:", warning.Code)
		}
		lines := slices.Collect(strings.Lines(Show(table.Rows)))
		if !c.Ordered {
			slices.Sort(lines)
		}
		fmt.Fprintln(&out, strings.Join(lines, ""))
	}
	return out.String()
}

func statements(t *testing.T, topic *Topic, e *engine.Engine, dialect string) string {
	var out strings.Builder
	// The number of a generated member would change every later case when one is added.
	generated := regexp.MustCompile(`\bcase\d+\b`)
	for _, c := range topic.Cases {
		if c.Error != "" {
			continue
		}
		switch compiled, err := e.CompileQuestion(t.Context(), c.Question, dialect, c.Want == nil); {
		case err == nil:
			fmt.Fprintf(&out, "-- %s\n%s;\n\n", c.Name, generated.ReplaceAllString(compiled.SQL, "result"))
		case engine.Diagnose(err).Code == ir.UnsupportedFunction:
			fmt.Fprintf(&out, "-- %s\n-- refused: %v\n\n", c.Name, err)
		default:
			t.Errorf("%s/%s on %s: %v", topic.Name, c.Name, dialect, err)
		}
	}
	return out.String()
}

var goldenFolders = []string{"rows", "sql"}

func rewrite(t *testing.T, files map[string]string) {
	for _, folder := range goldenFolders {
		if err := os.RemoveAll(folder); err != nil {
			t.Fatal(err)
		}
	}
	for path, text := range files {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func compare(t *testing.T, files map[string]string) {
	const advice = "if that is meant, run: go test ./golden -update"
	for path, want := range files {
		if stored, err := os.ReadFile(path); err != nil {
			t.Errorf("%s is missing; %s", path, advice)
		} else if difference := cmp.Diff(string(stored), want); difference != "" {
			t.Errorf("%s has changed; %s\n%.2000s", path, advice, difference)
		}
	}
	for _, folder := range goldenFolders {
		_ = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
			if _, known := files[path]; err == nil && !entry.IsDir() && !known {
				t.Errorf("%s belongs to no topic and dialect; %s", path, advice)
			}
			return nil
		})
	}
}

func TestEveryFunctionHasACase(t *testing.T) {
	cases := string(must(os.ReadFile("cases/functions.yaml")))
	for _, f := range ir.Functions() {
		if f.Kind != ir.Operator && !regexp.MustCompile(`\b`+string(f.Name)+`\b`).MatchString(cases) {
			t.Errorf("no case calls %s", f.Name)
		}
	}
}
