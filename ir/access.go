package ir

import "strings"

// Scope is the rows that a caller may read. Each entry is a role's, and a row that one of them admits
// can be read. An empty scope restricts nothing.
type Scope []Rules

// Rules gives datasets the condition that their rows must meet. A rule also restricts the datasets
// that lead many-to-one to its own. A nil rule refuses any query that it would restrict.
type Rules map[*Dataset]Expr

// Restricts reports whether a rule applies to a dataset, its own or another's.
func (r Rules) Restricts(dataset *Dataset) bool {
	for ruled := range r {
		if ruled == dataset || dataset.Ups().Has(ruled) {
			return true
		}
	}
	return false
}

// Access is the checked access section of a project. Its rules read attributes as parameters whose
// names start with @.
type Access struct {
	Roles Index[Role]
	// Rows and Columns hold a Wren project's own controls, which bind every caller.
	Rows    Rules
	Columns []ColumnControl
	// Broken is the first error in the section. It makes the whole project unusable.
	Broken *Diagnostic
}

// Role is what some callers may see.
type Role struct {
	Name string
	// Rows leaves out the datasets that are opened with TRUE.
	Rows Rules
	// Attributes lists the folded names of those that the rules read.
	Attributes []string
	// Detail allows detail queries and semantic SQL.
	Detail bool
	// BusinessModels is nil where the project declares none, and the role then has the whole model.
	BusinessModels []*BusinessModel
	Hide, Allow    []string
}

// BusinessModel is a part of the model that a role can be given.
type BusinessModel struct {
	Name        string   `json:"name"`
	Description string   `json:"description,omitempty"`
	SQLEntries  []string `json:"sql_entries"`
	Cubes       []string `json:"cubes"`
}

// OfCubes is what the role sees through cubes.
func (r *Role) OfCubes() Sight {
	sight := Sight{Hide: r.Hide, Allow: r.Allow}
	if r.BusinessModels != nil {
		sight.Cubes = []string{}
	}
	for _, part := range r.BusinessModels {
		sight.Cubes = append(sight.Cubes, part.Cubes...)
	}
	return sight
}

// OfDatasets is what the role sees through anything else: in one business model, or with none named in all.
func (r *Role) OfDatasets(businessModel string) Sight {
	sight := Sight{Hide: r.Hide, Allow: r.Allow, Cubes: []string{}}
	if r.BusinessModels != nil {
		sight.Datasets = []string{}
	}
	for _, part := range r.BusinessModels {
		if businessModel == "" || strings.EqualFold(businessModel, part.Name) {
			sight.Datasets = append(sight.Datasets, part.SQLEntries...)
		}
	}
	return sight
}

// ColumnControl shows a field only to callers whose attribute stands in a relation to a threshold.
type ColumnControl struct {
	Field     *Field
	Attribute *Param
	Op        Op
	Threshold *Literal
}

// Sight says which members of a model can be named.
type Sight struct {
	// Hide names datasets, fields, relationships, metrics and cubes. What depends on them goes too.
	Hide []string
	// Allow, unless it is nil, names all that can be named. What they rest on is used, and not shown.
	Allow []string
	// Datasets and Cubes, unless they are nil, hide all others of their kind.
	Datasets, Cubes []string
}

// NotAvailable is the one answer to whatever a caller's scope does not cover, so that it tells nothing.
func NotAvailable() *Diagnostic {
	return Errorf(QueryNotAvailable, "the query is not available to this caller").Retry("use only what the listings show")
}
