// Package golden holds the queries that pin Dosi's answers, with their rows and their SQL in every
// dialect. docs/testing.md says how to add one.
package golden

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"gopkg.in/yaml.v3"

	"dosi/compiler/cubes"
	"dosi/ir"
	"dosi/runtime/access"
	"dosi/runtime/engine"
)

// Topic is one file of cases.
type Topic struct {
	Name string `yaml:"-"`
	// Project is a folder with model.yaml and seed.sql.
	Project string
	// Settings, if it is set, is a dosi.yaml that names the project's model and adds to it.
	Settings string
	Cases    []*Case
}

// Case is a query and an independent way to its answer, or the code of its refusal.
type Case struct {
	Name  string
	Query Query
	// SQL is semantic SQL, and Cube the arguments of query_cube, in place of Query.
	SQL  string
	Cube Query
	// As is the principal that asks.
	As string
	// Reference is SQL for DuckDB that gives the same rows, in the same order if Ordered. For
	// semantic SQL it is by default the same text, which DuckDB then reads by itself.
	Reference string
	Ordered   bool
	Error     ir.Code

	// Field or Metric, in place of a query, is an expression to add to the model. Want lists its values.
	Field, Metric string
	Want          []any
}

// Query is a query written in YAML.
type Query struct{ JSON []byte }

// UnmarshalYAML keeps the query as JSON, so that decoding it is part of the case.
func (q *Query) UnmarshalYAML(node *yaml.Node) (err error) {
	var value any
	if err = node.Decode(&value); err == nil {
		q.JSON, err = json.Marshal(value)
	}
	return err
}

// Run runs the case.
func (c *Case) Run(ctx context.Context, e *engine.Engine) (*engine.Table, error) {
	table := &engine.Table{}
	return table, c.ask(ctx, e,
		func(e *engine.Engine, query ir.Query) error { return e.Run(ctx, query, engine.RowCap{}, table) },
		func(e *engine.Engine, query cubes.Query) error { return e.RunCube(ctx, query, engine.RowCap{}, table) },
		func(e *engine.Engine, st engine.Statement) error {
			return e.RunSQL(ctx, st, nil, engine.RowCap{}, table)
		})
}

// Compile compiles the case for a dialect.
func (c *Case) Compile(ctx context.Context, e *engine.Engine, dialect string) (compiled *engine.Compiled, err error) {
	pretty := c.Want == nil
	keep := func(result *engine.Compiled, err error) error {
		compiled = result
		return err
	}
	err = c.ask(ctx, e,
		func(e *engine.Engine, query ir.Query) error {
			query.Dialect, query.Pretty = dialect, pretty
			return keep(e.Compile(query))
		},
		func(e *engine.Engine, query cubes.Query) error { return keep(e.CompileCube(query, dialect, pretty)) },
		func(e *engine.Engine, st engine.Statement) error { return keep(e.CompileSQL(st, dialect, pretty)) })
	return compiled, err
}

func (c *Case) ask(ctx context.Context, e *engine.Engine, metrics func(*engine.Engine, ir.Query) error, cube func(*engine.Engine, cubes.Query) error, sql func(*engine.Engine, engine.Statement) error) error {
	e, err := e.As(ctx, access.Credentials{Principal: c.As})
	var query ir.Query
	var onCube cubes.Query
	switch {
	case err != nil:
	case c.SQL != "":
		err = sql(e, engine.Statement{SQL: c.SQL})
	case c.Cube.JSON != nil:
		if err = ir.DecodeRequest(c.Cube.JSON, &onCube); err == nil {
			err = cube(e, onCube)
		}
	default:
		if err = ir.DecodeRequest(c.Query.JSON, &query); err == nil {
			err = metrics(e, query)
		}
	}
	return err
}

// Topics reads the files in cases.
func Topics() (topics []*Topic, err error) {
	paths, err := filepath.Glob("cases/*.yaml")
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		topic := &Topic{Name: strings.TrimSuffix(filepath.Base(path), ".yaml")}
		decoder := yaml.NewDecoder(bytes.NewReader(data))
		decoder.KnownFields(true)
		if err := decoder.Decode(topic); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		topics = append(topics, topic)
	}
	return topics, err
}

// Seed is the path of the script that makes the topic's data.
func (t *Topic) Seed() string { return filepath.Join(t.Project, "seed.sql") }

// Model returns the path of the topic's model. Where cases bring expressions, it writes a model
// that has them into scratch, and gives each such case its name and its query.
func (t *Topic) Model(scratch string) (string, error) {
	path := cmp.Or(t.Settings, filepath.Join(t.Project, "model.yaml"))
	var fields, metrics string
	for i, c := range t.Cases {
		if c.Field == "" && c.Metric == "" {
			continue
		}
		c.Name, c.Ordered = cmp.Or(c.Field, c.Metric), true
		member := fmt.Sprintf("      - {name: case%d, expression: %q}\n", i, c.Name)
		if c.Metric != "" {
			metrics += member
			c.Query.JSON = fmt.Appendf(nil, `{"metrics": ["case%d"]}`, i)
		} else {
			fields += member
			c.Query.JSON = fmt.Appendf(nil, `{"from": "samples", "fields": ["id", "case%d"], "order_by": ["id"]}`, i)
		}
	}
	if fields == "" && metrics == "" {
		return path, nil
	}
	model, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	path = filepath.Join(scratch, "model.yaml")
	return path, os.WriteFile(path, fmt.Appendf(model, "%s    metrics:\n%s", fields, metrics), 0o600)
}
