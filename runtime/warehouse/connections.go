package warehouse

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"dosi/compiler/check"
	"dosi/compiler/document"
	"dosi/ir"
)

// Connection is one entry of the connections file.
type Connection struct {
	Name, Type string
	// settings still hold their ${VAR}s, which are read only when the connection is opened.
	settings map[string]string
	// folder is what paths in the settings are relative to.
	folder   string
	prefixes []prefix
}

// prefix rewrites the start of a table's name.
type prefix struct{ from, to []ir.Name }

// Connections is the connections file.
type Connections struct {
	path   string
	byName map[string]*Connection
}

// ReadConnections reads the named file, else dosi-connections.yaml here, else the user's own.
func ReadConnections(path string) (*Connections, error) {
	if path == "" {
		home, _ := os.UserHomeDir()
		for _, candidate := range []string{"dosi-connections.yaml", filepath.Join(home, ".config", "dosi", "connections.yaml")} {
			if _, err := os.Stat(candidate); err == nil {
				path = cmp.Or(path, candidate)
			}
		}
	}
	if path == "" {
		return nil, ir.Errorf(ir.UnknownConnection, "there is no connections file").Retry("write dosi-connections.yaml, or pass --connections")
	}
	all, problem := readConnections(path)
	if problem != nil {
		// The line may hold a password.
		problem.SourceLine = ""
		return nil, problem
	}
	return all, nil
}

func readConnections(path string) (*Connections, *ir.Diagnostic) {
	file, problem := document.ReadFile(path)
	if problem != nil {
		return nil, problem
	}
	roots, problem := document.Parse(file)
	if problem != nil {
		// The parser's message can quote an unquoted password that starts with * or &.
		problem.Message = "not valid YAML"
		return nil, problem
	}
	w, all := &document.Walker{File: file, HidesValues: true}, &Connections{path, map[string]*Connection{}}
	for _, root := range roots {
		w.Strict(root, document.Keys{"datasources": func(node *yaml.Node) {
			for name, entry := range w.Entries(node) {
				all.byName[name] = readConnection(w, entry, filepath.Dir(path))
			}
		}})
	}
	return all, append(w.Problems, nil)[0]
}

func readConnection(w *document.Walker, entry document.Entry, folder string) *Connection {
	c := &Connection{Name: entry.Key.Value, settings: map[string]string{}, folder: folder}
	kind := document.Find(entry.Value, "type")
	if kind == nil {
		w.Expected(entry.Value, "a mapping with a type")
		return c
	}
	c.Type = w.OneOf(kind, slices.Sorted(maps.Keys(drivers()))...)
	keys := document.Keys{"type": func(*yaml.Node) {}, "sources": func(node *yaml.Node) {
		for _, pair := range w.Entries(node) {
			c.prefixes = append(c.prefixes, prefix{tableName(w, pair.Key), tableName(w, pair.Value)})
		}
		slices.SortStableFunc(c.prefixes, func(a, b prefix) int { return len(b.from) - len(a.from) })
	}}
	for key := range strings.FieldsSeq(drivers()[c.Type].keys) {
		keys[key] = func(node *yaml.Node) {
			w.Text(node)
			c.settings[key] = node.Value
		}
	}
	w.Strict(entry.Value, keys)
	return c
}

func tableName(w *document.Walker, node *yaml.Node) []ir.Name {
	if w.String(node) == "" {
		return nil
	}
	name, ok := check.TableName(w.String(node))
	if !ok {
		w.Expected(node, "the start of a table's name")
	}
	return name
}

// Get returns a connection by its name.
func (all *Connections) Get(name string) (*Connection, error) {
	if c := all.byName[ir.Fold(name)]; c != nil {
		return c, nil
	}
	return nil, ir.Errorf(ir.UnknownConnection, "%s has no connection %q", all.path, name).Offer(slices.Sorted(maps.Keys(all.byName)))
}

// Source rewrites a table's name by the longest prefix that it starts with. The empty prefix is that
// of names with no qualifier.
func (c *Connection) Source(table []ir.Name) []ir.Name {
	for _, p := range c.prefixes {
		if len(p.from) <= len(table) && (len(p.from) > 0 || len(table) == 1) &&
			slices.EqualFunc(p.from, table[:len(p.from)], func(a, b ir.Name) bool { return strings.EqualFold(a.Text, b.Text) }) {
			return slices.Concat(p.to, table[len(p.from):])
		}
	}
	return table
}

// File is the DuckDB file that the connection opens, if it opens one.
func (c *Connection) File() string {
	if c.Type != "duckdb" {
		return ""
	}
	s, _ := c.expand()
	return s.path("uri")
}

// expand reads the environment. Only ${NAME} is special, so a password may hold a plain $.
func (c *Connection) expand() (settings, error) {
	s, variable := settings{values: map[string]string{}, folder: c.folder}, regexp.MustCompile(`\$\{\w+\}`)
	var missing string
	for key, text := range c.settings {
		s.values[key] = variable.ReplaceAllStringFunc(text, func(reference string) string {
			name := reference[2 : len(reference)-1]
			value, ok := os.LookupEnv(name)
			if !ok {
				missing = max(missing, name)
			}
			return value
		})
	}
	if missing != "" {
		return s, ir.Errorf(ir.ConnectionFailed, "the connection %s needs the environment variable %s", c.Name, missing).Retry("set %s", missing)
	}
	return s, nil
}
