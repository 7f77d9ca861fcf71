package engine

import (
	"context"
	"encoding/json"

	"go.yaml.in/yaml/v4"

	"dosi/compiler/cubes"
	"dosi/ir"
	"dosi/runtime/access"
)

// Question is a query of any of the three kinds, as a file of tests writes it.
type Question struct {
	Query Arguments `yaml:"query"`
	Cube  Arguments `yaml:"cube"`
	SQL   string    `yaml:"sql"`
	// As is the principal that asks. With none, no access rule applies.
	As string `yaml:"as"`
}

// Arguments is a request written in YAML, and kept as JSON so that it is decoded as any other is.
type Arguments []byte

// UnmarshalYAML implements yaml.Unmarshaler.
func (a *Arguments) UnmarshalYAML(node *yaml.Node) (err error) {
	datesAsText(node)
	var value any
	if err = node.Decode(&value); err == nil {
		*a, err = json.Marshal(value)
	}
	return err
}

// datesAsText keeps YAML from making an instant in UTC of a bare date.
func datesAsText(node *yaml.Node) {
	if node.Tag == "!!timestamp" {
		node.Tag = "!!str"
	}
	for _, child := range node.Content {
		datesAsText(child)
	}
}

// Ask runs a question.
func (e *Engine) Ask(ctx context.Context, q Question) (*Table, error) {
	table := &Table{}
	compiled, err := e.CompileQuestion(ctx, q, "", false)
	if err == nil {
		err = (&Engine{e.core, &session{snapshot: e.snapshot()}}).stream(ctx, compiled, nil, table)
	}
	return table, err
}

// CompileQuestion turns a question into SQL, for the default database or else for a dialect.
func (e *Engine) CompileQuestion(ctx context.Context, q Question, dialect string, pretty bool) (*Compiled, error) {
	e, err := e.As(ctx, access.Credentials{Principal: q.As, Unrestricted: q.As == ""})
	switch {
	case err != nil:
		return nil, err
	case q.SQL != "":
		return e.compileSQLIn(Statement{SQL: q.SQL}, dialect, pretty, nil)
	case q.Cube != nil:
		var query cubes.Query
		if err := ir.DecodeRequest(q.Cube, &query); err != nil {
			return nil, err
		}
		return e.CompileCube(query, dialect, pretty)
	}
	var query ir.Query
	if err := ir.DecodeRequest(q.Query, &query); err != nil {
		return nil, err
	}
	query.Dialect, query.Pretty = dialect, pretty
	return e.Compile(query)
}
