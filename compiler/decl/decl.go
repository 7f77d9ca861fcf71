// Package decl holds a model as its files declare it: text with positions, nothing resolved. Every
// reader produces it, and the checker consumes it.
package decl

import (
	"dosi/compiler/document"
	"dosi/compiler/syntax"
	"dosi/ir"
)

// Text is a value and its place in a file.
type Text = document.Text

// Model is the declarations of one model, from one file or several.
type Model struct {
	Member
	Datasets      []*Dataset
	Relationships []*Relationship
	Metrics       []*Metric
	Cubes         []*Cube
	// Access is the project's section, or nil. Rows holds a Wren project's own rules.
	Access *Access
	Rows   []RowRule
	// HasColumnControls says that some field has a Control.
	HasColumnControls bool
	// Qualifiers may stand before a dataset's name in semantic SQL.
	Qualifiers []string
	// Wren marks a Wren project, and Dialect is the warehouse that it says it is for.
	Wren    bool
	Dialect string
}

// Member is what all declarations have.
type Member struct {
	Name  Text
	About ir.About
	// Broken is the first error that the reader found in the declaration.
	Broken *ir.Diagnostic
}

// Variant is an expression in one dialect. Dialect is the tag in upper case.
type Variant struct {
	Dialect string
	Text    Text
	// Parsed is set where the reader has parsed the text, to rewrite it.
	Parsed syntax.Node
}

// Portable is the tag of an expression that names no dialect.
const Portable = "SQL"

// Dataset declares a table, a query or a view.
type Dataset struct {
	Member
	Source Text
	// View is a SELECT over other datasets, in place of Source and Fields.
	View Text
	// Keys holds the primary key, if any, and then the unique keys.
	Keys               [][]Text
	Fields             []*Field
	Filters            []Text
	TimeDimension      Text
	ValidFrom, ValidTo Text
	RequireTimeRange   bool
}

// Field declares a value of a dataset's rows.
type Field struct {
	Member
	Expression  []Variant
	Type        ir.Type
	IsTime      *bool
	IsDimension *bool
	Grain       ir.Unit
	TimeFormat  Text
	// StoredAsInteger says how a formatted time is stored, where the type does not.
	StoredAsInteger bool
	// FixedKeepsRange makes FIXED in the expression obey the time range.
	FixedKeepsRange bool
	Params          []*ir.Param
	// OverColumns says that the expression names the source's columns, never other fields.
	OverColumns bool
	// Internal keeps the field for the model's own expressions.
	Internal bool
	Control  *ColumnControl
}

// Relationship declares a many-to-one join.
type Relationship struct {
	Member
	From, To                    Text
	FromColumns, ToColumns      []Text
	Inner, RoleOnly, ManyToMany bool
	AsOf, ValidFrom, ValidTo    Text
}

// Metric declares a metric.
type Metric struct {
	Member
	Expression []Variant
	// Dataset is the dataset that the metric is declared under, if Nested, or that it names.
	Nested          bool
	Dataset         Text
	TimeDimension   Text
	Fill            *ir.Literal
	FixedKeepsRange bool
	Params          []*ir.Param
	// Where is a FILTER around the expression.
	Where Text
	// InputFill replaces NULL in each metric that the expression uses.
	InputFill *ir.Literal
	Window    *Window
}

// WindowKind says what a declared window computes.
type WindowKind uint8

// The kinds of declared window.
const (
	PeriodOverPeriod WindowKind = iota
	// Frame aggregates bucket values.
	Frame
	Rank
	Value
)

// Window is the window extension of a metric. The checker lowers it to blocks and SQL windows.
type Window struct {
	Pos  ir.Pos
	Kind WindowKind
	// Base is the input, in place of the metric's expression. Second is another, for CORR and the like.
	Base, Second Text
	Function     Text
	// Count is the offset, the number of periods or of buckets, or the n of a value function. It is
	// an integer or :parameter.
	Count Text
	// Unit is the unit of an offset, or the period at which a frame starts again.
	Unit        ir.Unit
	Forward     bool
	Calculation string
	// Preceding says that Count leaves out the current bucket.
	Preceding      bool
	WholePartition bool
	RequireFull    bool
	ByValue        bool
	Desc           bool
	NullsFirst     bool
	Partition      string
	Exclude        []Text
}
