package ir

// Plan is the answer to a query as a relational DAG. It names no warehouse.
type Plan struct {
	Root Node
	// Outputs are the result's columns, in order.
	Outputs []Def
	// Labels, if set, name the result's columns in place of the outputs, whose names are in the SQL.
	Labels []string
	// Formats, if set, holds the display format that the model gives each column.
	Formats []string
	// Secret says that the SQL would show the caller something that is hidden from it.
	Secret bool
	// Reads lists where the fields that the plan reads are declared, if the model has access rules and
	// the plan has no scope. It tells whether two views of the model read a query alike.
	Reads []Pos
	// Zone is the zone in which instants are shown.
	Zone     Zone
	Warnings []Warning
	// TimeAxes maps each metric to the time fields that it used.
	TimeAxes map[string]string
	// Explanation is the plan in words, where that was asked for.
	Explanation []string
}

// Warning is something to know about a correct result.
type Warning struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
}

// Column is a column of a plan. Its identity is its address; its name is only a wish.
type Column struct {
	Name Name
	T    Type
}

// Type makes a column an expression.
func (c *Column) Type() Type { return c.T }

// NewColumn makes a column that is not a physical one.
func NewColumn(name string, t Type) *Column { return &Column{Name: Name{Text: name}, T: t} }

// Def gives a column its value.
type Def struct {
	Column *Column
	Expr   Expr
}

// Node is a relation.
type Node interface{ node() }

// Scan reads the named columns of a dataset's source.
type Scan struct {
	Source  Source
	Alias   string
	Columns []*Column
}

// Single is one row with no columns.
type Single struct{}

// JoinKind says which rows a join keeps.
type JoinKind uint8

// The kinds of join. An inner join with no condition is a cross join.
const (
	InnerJoin JoinKind = iota
	LeftJoin
	FullJoin
)

// Join has the columns of both inputs.
type Join struct {
	Kind        JoinKind
	Left, Right Node
	On          Expr
}

// Filter keeps the rows where a condition is true.
type Filter struct {
	Input Node
	Where Expr
}

// Project adds computed columns, windows among them, to those of its input.
type Project struct {
	Input Node
	Defs  []Def
}

// Group has one row for each combination of its keys, NULL being one value, and exactly one row if
// it has no keys. Measures are expressions over aggregates.
type Group struct {
	Input    Node
	Keys     []Def
	Measures []Def
}

// Union has all rows of all branches.
type Union struct {
	Columns  []*Column
	Branches []Branch
}

// Branch gives a value, which may be Null, for each column of a union.
type Branch struct {
	Input  Node
	Values []Expr
}

// Series repeats each row of its input with Index running from 0 to Last.
type Series struct {
	Input Node
	Last  Expr
	Index *Column
}

// Sort orders rows and takes a page of them. A negative Limit takes all.
type Sort struct {
	Input         Node
	Keys          []SortKey
	Limit, Offset int
}

// View names a relation, which may then be read in several places, though only once in each join.
type View struct {
	Name  string
	Input Node
}

// Subselect keeps its input a query of its own. A Fence also keeps the warehouse from testing outer
// conditions on rows that the input drops, where a failure would tell of them.
type Subselect struct {
	Input Node
	Fence bool
}

// Subquery is a relation inside an expression. It may read the columns around it. Alone, it stands
// for the Value of its one row.
type Subquery struct {
	Input Node
	// Value is nil under EXISTS.
	Value Expr
}

// Type implements Expr.
func (s *Subquery) Type() Type {
	if s.Value == nil {
		return Unknown
	}
	return s.Value.Type()
}

func (*Subselect) node() {}
func (*Scan) node()      {}
func (Single) node()     {}
func (*Join) node()      {}
func (*Filter) node()    {}
func (*Project) node()   {}
func (*Group) node()     {}
func (*Union) node()     {}
func (*Series) node()    {}
func (*Sort) node()      {}
func (*View) node()      {}

// Where filters input by the conditions that are not nil.
func Where(input Node, conditions ...Expr) Node {
	if all := All(conditions...); all != nil {
		return &Filter{Input: input, Where: all}
	}
	return input
}
