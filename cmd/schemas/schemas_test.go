package schemas

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"go.yaml.in/yaml/v4"

	"dosi/compiler/project"
	"dosi/runtime/engine"
)

func read(t *testing.T, name string) *jsonschema.Schema {
	t.Helper()
	var schema jsonschema.Schema
	if data, err := Files.ReadFile(name + ".json"); err != nil || json.Unmarshal(data, &schema) != nil {
		t.Fatal(name, "is no schema", err)
	}
	return &schema
}

func validate(t *testing.T, name string, text []byte) error {
	t.Helper()
	resolved, err := read(t, name).Resolve(nil)
	var asJSON engine.Arguments
	var value any
	if err != nil || yaml.Unmarshal(text, &asJSON) != nil || json.Unmarshal(asJSON, &value) != nil {
		t.Fatal("cannot read the schema or the file", err)
	}
	return resolved.Validate(value)
}

func TestExamplesFitAndSlipsDoNot(t *testing.T) {
	for name, pattern := range map[string]string{"model": "../../examples/*/model.yaml", "project": "../../examples/*/dosi.yaml", "tests": "../../examples/*/tests/*"} {
		paths, _ := filepath.Glob(pattern)
		if name == "project" {
			paths = append(paths, "../../golden/models/access/dosi.yaml")
		}
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err == nil {
				err = validate(t, name, text)
			}
			if err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
		if len(paths) < 5 || validate(t, name, []byte("unheard_of: x")) == nil {
			t.Errorf("%s: %d files, or a misspelt key passes", name, len(paths))
		}
	}
}

// The reader lists the keys of a mapping when it meets one that it does not know.
func TestProjectSchemaHasTheReadersKeys(t *testing.T) {
	root := read(t, "project")
	var visit func(s *jsonschema.Schema, before, after string)
	visit = func(s *jsonschema.Schema, before, after string) {
		switch {
		case s == nil:
			return
		case s.Ref != "":
			s = root.Defs[filepath.Base(s.Ref)]
		}
		for _, other := range s.AnyOf {
			visit(other, before, after)
		}
		if visit(s.Items, before+"[", "]"+after); s.Properties == nil {
			visit(s.AdditionalProperties, before+"{x: ", "}"+after)
			return
		}
		path, hints := filepath.Join(t.TempDir(), project.FileName), ""
		if err := os.WriteFile(path, []byte(before+"{qqqqqqqq: 1}"+after), 0o600); err != nil {
			t.Fatal(err)
		}
		_, problems := project.Find(path)
		for _, problem := range problems {
			hints += problem.Hint + "\n"
		}
		if want := "the keys here are " + strings.Join(slices.Sorted(maps.Keys(s.Properties)), ", ") + "\n"; !strings.Contains(hints, want) {
			t.Errorf("at %s the schema says that %sand the reader: %s", before, want, hints)
		}
		for key, value := range s.Properties {
			visit(value, before+"{"+key+": ", "}"+after)
		}
	}
	visit(root, "", "")
}
