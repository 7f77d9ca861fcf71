// Package random draws models, data and queries from a seed. It keeps each in two forms: as text
// for the compiler, and as structures that can be evaluated without it.
package random

import (
	"math/rand/v2"

	"dosi/ir"
)

// Case is a model with its data, and a stream of queries on it.
type Case struct {
	// Model is Ossie YAML. Its table names hold the seed, so that many cases fit in one database.
	Model string
	// Seed is the SQL that creates and fills the tables.
	Seed string

	Datasets      []*Dataset
	Relationships []*Relationship
	Metrics       []*Metric

	blockDepth int
	rand       *rand.Rand
}

// New draws a case whose queries nest blocks up to blockDepth deep.
func New(seed uint64, blockDepth int) *Case {
	c := &Case{blockDepth: blockDepth, rand: rand.New(rand.NewPCG(seed, 1))}
	c.drawGraph(seed)
	c.drawRows()
	c.drawMetrics()
	c.Model, c.Seed = modelYAML(c.Datasets, c.Relationships, c.Metrics), seedSQL(c.Datasets)
	return c
}

// Query draws the next query.
func (c *Case) Query() ir.Query { return c.Draw().Request() }

// Dataset is a table and its declaration.
type Dataset struct {
	Name, Table string
	Columns     []Column
	// Identity is the columns that relationships point at. It is declared as the key unless Keyless.
	Identity []string
	Keyless  bool
	Fields   []*Field
	// Axis is the dataset's own time axis, if it has one.
	Axis *Field
	// ValidTo is set where rows are periods, which start at Axis.
	ValidTo *Field
	Rows    []Row
}

// Row holds a value for each column.
type Row map[string]Value

// Type is the SQL type of a column or a field.
type Type string

// The types.
const (
	Integer Type = "INTEGER"
	Decimal Type = "DECIMAL(10,2)"
	Text    Type = "VARCHAR"
	Boolean Type = "BOOLEAN"
	Day     Type = "DATE"
)

// Column is a physical column.
type Column struct {
	Name string
	Type Type
}

// Field is the column of its name or, with Expr, computed.
type Field struct {
	Dataset *Dataset
	Name    string
	Type    Type
	Expr    Expr
}

// Field finds a field by its name.
func (d *Dataset) Field(name string) *Field {
	for _, f := range d.Fields {
		if f.Name == name {
			return f
		}
	}
	return nil
}

// Relationship leads from the many side to the one side.
type Relationship struct {
	Name                   string
	From, To               *Dataset
	FromColumns, ToColumns []string
	Inner, RoleOnly        bool
	ManyToMany             bool
	// NonKey says that ToColumns are not unique.
	NonKey bool
	// AsOf joins the version of the target, between its columns begins and expires, at From's axis.
	AsOf bool
}

// Metric is a metric of the model or of one query.
type Metric struct {
	Name string
	Expr Expr
	// Axis and OwnAxis are the two forms of a declared time_dimension.
	Axis    *Field
	OwnAxis bool
}

func (c *Case) chance(percent int) bool { return c.rand.IntN(100) < percent }

func (c *Case) between(low, high int) int { return low + c.rand.IntN(high-low+1) }

func (c *Case) oneOf[T any](choices ...T) T { return choices[c.rand.IntN(len(choices))] }

func those[T any](all []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range all {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
