// Package sqlgen turns a plan into SQL. It folds the plan into a tree of SELECTs, and its printer
// alone quotes names and literals and adds brackets. What differs between warehouses is data.
package sqlgen

import (
	"maps"

	"dosi/ir"
)

// Dialect is how a warehouse differs from standard SQL. Start from Standard or from a relative.
type Dialect struct {
	Name string
	// Tags mark the variants of an expression that are written for this warehouse.
	Tags []string

	// Quote encloses names. FoldsToUpper and FoldsToLower say what happens to unquoted ones.
	Quote                      string
	FoldsToUpper, FoldsToLower bool
	// MaxNameBytes is the longest alias that is neither cut nor refused.
	MaxNameBytes int
	// PlainAliases says that an alias may hold only letters, digits and underscores, even in quotes.
	PlainAliases bool
	// ItemsHideTables says that from GROUP BY on, an output's name hides a table of the same name.
	ItemsHideTables bool
	// EscapeText and EscapeName make the inside of a literal and of a quoted name.
	EscapeText, EscapeName func(string) string
	// Types names each type in a CAST. Decimal takes its precision and scale as %d.
	Types map[ir.Type]string

	// NoFilterClause makes an aggregate's condition part of its argument.
	NoFilterClause bool
	// NoNullsOrder says that NULLS FIRST and NULLS LAST are missing, and NULL sorts lowest.
	NoNullsOrder bool
	// TypedUnion says that a union's types are settled pair by pair, so that two NULLs become text.
	TypedUnion bool
	// ExtremesSkipNulls says that GREATEST and LEAST ignore NULL.
	ExtremesSkipNulls bool
	// LikeEscapes says that a backslash in a LIKE pattern is an escape unless told otherwise.
	LikeEscapes bool
	// ExactKey is a template for a second key that tells apart text which the warehouse calls equal.
	ExactKey string
	// MemberKey is the like of ExactKey for both sides of an IN with a subquery.
	MemberKey string
	// InSkipsNulls says that IN is false, and not NULL, where a subquery has no match and has a NULL.
	InSkipsNulls bool
	// NoFullJoin and NoCorrelation say that FULL JOIN, and subqueries that read outer rows, cannot be used.
	NoFullJoin, NoCorrelation bool
	// Fence ends a subquery into which no outer condition may be moved. FenceCondition is a condition
	// that always holds, and that does the same.
	Fence, FenceCondition string
	// DateFormat translates the elements of TO_CHAR's and TO_DATE's formats. Nil keeps them.
	DateFormat map[string]string

	// SeriesJoin is a template that joins the numbers from 0 to {0}, and SeriesIndex reads them.
	SeriesJoin, SeriesIndex string
	// OffsetFirst puts OFFSET before LIMIT. NoLimit is the LIMIT that an OFFSET needs before it.
	OffsetFirst bool
	NoLimit     string
	// Settings ends every query.
	Settings string

	// Rewrite may replace a call that no template can express. It returns nil to keep the call.
	Rewrite func(*ir.Call) ir.Expr

	// Window may adjust a window. It returns nil if the warehouse cannot compute it.
	Window func(*ir.Window) *ir.Window

	rules map[ir.Op][]rule
}

// Define adds templates, which win over all earlier ones. See Templates for their form.
func (d *Dialect) Define(templates Templates) {
	for op, added := range templates.rules() {
		d.rules[op] = append(added, d.rules[op]...)
	}
}

// NameTypes renames some types.
func (d *Dialect) NameTypes(names map[ir.Type]string) { maps.Copy(d.Types, names) }

// Options adjusts the printing.
type Options struct {
	// Pretty puts each clause on its own line.
	Pretty bool
	// Source, if set, may rename the table that a scan reads.
	Source func([]ir.Name) []ir.Name
}

// Generate writes a plan as one query. Its error is an *ir.Diagnostic.
func Generate(plan *ir.Plan, d *Dialect, options Options) (sql string, err error) {
	defer ir.Catch(&err)
	f := folder{Dialect: d}
	root := f.root(plan)
	p := printer{Dialect: d, Options: options}
	p.query(f.shared, root, f.scans)
	return p.out.String(), nil
}
