// Package golden holds the queries that pin Dosi's answers, with their rows and their SQL in every
// dialect. docs/testing.md says how to add one.
package golden

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"go.yaml.in/yaml/v4"

	"dosi/ir"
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
	Name            string
	engine.Question `yaml:",inline"`
	// Reference is SQL for DuckDB that gives the same rows, in the same order if Ordered. For
	// semantic SQL it is by default the same text, which DuckDB then reads by itself.
	Reference string
	Ordered   bool
	Error     ir.Code

	// Field or Metric, in place of a query, is an expression to add to the model. Want lists its values.
	Field, Metric string
	Want          []any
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
			c.Query = fmt.Appendf(nil, `{"metrics": ["case%d"]}`, i)
		} else {
			fields += member
			c.Query = fmt.Appendf(nil, `{"from": "samples", "fields": ["id", "case%d"], "order_by": ["id"]}`, i)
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
