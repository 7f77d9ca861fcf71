package ir

import (
	"slices"
	"strings"
	"sync/atomic"
)

// Model is a checked model. Nothing changes it after the check, so all requests share it.
type Model struct {
	Name          string
	About         About
	Datasets      Index[Dataset]
	Relationships Index[Relationship]
	Metrics       Index[Metric]
	// FieldsByName maps a folded name to the declared fields that have it.
	FieldsByName map[string][]*Field
	// Params maps a folded name to the parameters that have it.
	Params map[string][]*Param
	// Qualifiers may stand before a dataset's name in semantic SQL.
	Qualifiers []string
	// Cubes gives the declared cubes or, where there are none, derives them on first use.
	Cubes func() *Index[Cube]
	// Access is nil where every caller sees everything.
	Access *Access
}

// About is what a model says of a member for people and agents. It changes no number.
type About struct {
	Label        string            `json:"label,omitempty"`
	Description  string            `json:"description,omitempty"`
	Instructions string            `json:"instructions,omitempty"`
	Synonyms     []string          `json:"synonyms,omitempty"`
	Examples     []string          `json:"examples,omitempty"`
	Metadata     map[string]string `json:"metadata,omitempty"`
}

// Member is what datasets, fields, relationships and metrics have in common.
type Member struct {
	Name  string
	About About
	Pos   Pos
	// Definition is a field's or a metric's expression as it was written.
	Definition string
	// Broken is the error that any query touching the member gets.
	Broken *Diagnostic
	// Secret is set, in a caller's view of the model, where SQL that reads the member would show what
	// the caller may not see.
	Secret bool
}

// Dataset is a table or a query with its fields.
type Dataset struct {
	Member
	Source Source
	Fields Index[Field]
	// Keys holds the primary key, if there is one, and then the unique keys.
	Keys [][]*Field
	// Filter narrows the rows wherever the dataset is read.
	Filter Expr
	// TimeField is the declared time axis.
	TimeField        *FieldRef
	Validity         *Validity
	RequireTimeRange bool
	// Out and In are the relationships that start and end here.
	Out, In []*Relationship

	ups atomic.Pointer[Reach]
}

// Source is a table name of one to three parts, a query in the warehouse's own SQL, or a view.
type Source struct {
	Table []Name
	Query string
	View  Statement
}

// Statement is a parsed SELECT over other datasets of the model.
type Statement interface {
	// Uses lists the fields and metrics that it names.
	Uses() []Expr
	// Reads lists the datasets in its FROM clauses.
	Reads() []*Dataset
}

// Validity marks rows as periods, with From included and To not.
type Validity struct {
	From, To *Field
}

// Field is a value of each row of a dataset.
type Field struct {
	Member
	Dataset *Dataset
	// Expr is bound to Dataset.
	Expr   Expr
	Type   Type
	IsTime bool
	// Grain is the stored grain of a time field, where declared.
	Grain Unit
	// Format is set for a date stored as text or an integer.
	Format *TimeFormat
	// Recommended says whether listings offer the field as a dimension.
	Recommended bool
	// Undeclared marks a physical column that the model uses and does not list.
	Undeclared bool
	// Internal marks a field that only the model's own expressions can name.
	Internal bool
	// Staged fields depend on other rows or on a warehouse's own syntax, and so are computed on
	// the dataset alone, before anything is joined to it or filtered from it.
	Staged bool
	// Strict fields are NULL when all columns are, as they are in a row that a join did not find.
	Strict bool
	// Paired says that a many-to-many relationship makes the field one dimension with another.
	Paired bool
	// Travels says that the field reads other datasets.
	Travels bool
	// Size counts the nodes of Expr with its references expanded.
	Size int
}

// Relationship joins many rows of From to one of To.
type Relationship struct {
	Member
	From, To               *Dataset
	FromColumns, ToColumns []*Field
	Inner                  bool
	RoleOnly               bool
	ManyToMany             bool
	// Multiplies is set where ToColumns cover none of the target's keys.
	Multiplies bool
	AsOf       *AsOf
	// Barred is set, in a caller's view of the model, where following it would reveal what is hidden.
	Barred bool
}

// AsOf joins the version of the target that was valid at a time of the source row.
type AsOf struct {
	At *Field
	Validity
}

// Metric is arithmetic over aggregates and other metrics.
type Metric struct {
	Member
	Expr Expr
	// TimeField is the declared time axis. OwnTime declares that each aggregate keeps its own.
	TimeField *FieldRef
	OwnTime   bool
	// Fill replaces NULL in the output.
	Fill *Literal
	// Size counts the nodes of Expr with its references expanded.
	Size int
}

// Unlist takes away the names of some fields. Expressions that read them still do.
func (m *Model) Unlist(drop func(*Field) bool) {
	for _, dataset := range m.Datasets.All {
		if !slices.ContainsFunc(dataset.Fields.All, drop) {
			continue
		}
		for _, field := range dataset.Fields.All {
			if name := Fold(field.Name); drop(field) {
				m.FieldsByName[name] = slices.DeleteFunc(m.FieldsByName[name], drop)
			}
		}
		// Another time field must not become the axis.
		if axis, _ := dataset.OwnAxis(); axis != nil {
			dataset.TimeField = axis
		}
		dataset.Fields.Remove(drop)
	}
}

// FullName is the field as a query names it.
func (f *Field) FullName() string { return Spell(f.Dataset.Name) + "." + Spell(f.Name) }

// Ref reads the field from its own dataset.
func (f *Field) Ref() *FieldRef { return &FieldRef{Field: f} }

// SameColumn reports whether two fields of one dataset are one, or are the same stored column.
func (f *Field) SameColumn(other *Field) bool {
	a, _ := f.Expr.(*Physical)
	b, _ := other.Expr.(*Physical)
	return f == other || (a != nil && b != nil && strings.EqualFold(a.Name.Text, b.Name.Text))
}

// StoredGrain is the finest grain that the field tells apart, or NoUnit if that is not known.
func (f *Field) StoredGrain() Unit {
	if f.Grain == NoUnit && f.Type == Date {
		return Day
	}
	return f.Grain
}

// Dated reports whether the field can be placed on a calendar.
func (f *Field) Dated() bool {
	return f.Format != nil || f.Type.Dated() || (f.IsTime && !f.Type.Known())
}

// Columns lists what semantic SQL can name: the fields, and then the columns that only relationships
// declare, without which no join could be written.
func (d *Dataset) Columns() []*Field {
	columns := slices.DeleteFunc(slices.Clone(d.Fields.All), func(f *Field) bool { return f.Internal })
	for _, rel := range slices.Concat(d.Out, d.In) {
		for _, f := range slices.Concat(rel.FromColumns, rel.ToColumns) {
			if f.Dataset == d && f.Undeclared && !f.Secret && !rel.Secret && !slices.ContainsFunc(columns, func(own *Field) bool { return own.SameColumn(f) || strings.EqualFold(own.Name, f.Name) }) {
				columns = append(columns, f)
			}
		}
	}
	return columns
}

// TimeFields lists the fields that are times.
func (d *Dataset) TimeFields() (times []*Field) {
	for _, field := range d.Fields.All {
		if field.IsTime {
			times = append(times, field)
		}
	}
	return times
}

// OwnAxis is the dataset's own time axis, or nil, and whether it has any time field.
func (d *Dataset) OwnAxis() (axis *FieldRef, hasTime bool) {
	if d.TimeField != nil {
		return d.TimeField, true
	}
	times := d.TimeFields()
	if hasTime = len(times) > 0; len(times) > 1 {
		times = slices.DeleteFunc(times, func(f *Field) bool { return !f.Type.Dated() && f.Format == nil })
	}
	if len(times) != 1 {
		return nil, hasTime
	}
	return times[0].Ref(), true
}

// Axis is the time field of a dataset's rows, or nil if none stands out.
func (d *Dataset) Axis() *FieldRef {
	axis, hasTime := d.OwnAxis()
	if hasTime {
		return axis
	}
	ups, nearest := d.Ups(), 0
	for _, parent := range ups.Order[1:] {
		if nearest > 0 && ups.Distance(parent) > nearest {
			break
		}
		if found, _ := parent.OwnAxis(); found != nil && nearest > 0 {
			return nil
		} else if found != nil {
			axis, nearest = found, ups.Distance(parent)
		}
	}
	return axis
}

// NamesOf lists datasets in a message.
func NamesOf(datasets []*Dataset) string {
	names := make([]string, min(len(datasets), MaxCandidates))
	for i := range names {
		names[i] = datasets[i].Name
	}
	return strings.Join(names, " and ")
}
