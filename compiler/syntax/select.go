package syntax

import "dosi/ir"

// Query is a SELECT, or several combined, with what names, orders and cuts it.
type Query struct {
	With  []CommonTable
	Body  Body
	Order []Order
	// Limit is negative where there is none.
	Limit, Offset int
}

// Body is a *Select, a *Combination or a *Query in brackets.
type Body interface{ body() }

// CommonTable is an entry of WITH.
type CommonTable struct {
	Alias
	Query *Query
}

// Alias names a relation, and may rename its first columns.
type Alias struct {
	Name    string
	Columns []string
}

// Combination applies UNION, INTERSECT or EXCEPT. A run of one kind of UNION has all of its parts.
type Combination struct {
	Op    string
	All   bool
	Parts []Body
}

// Select is one SELECT clause with those that belong to it.
type Select struct {
	Distinct bool
	Items    []Item
	// From has an entry for each part between commas.
	From          [][]Join
	Where, Having Node
	GroupBy       []Node
	GroupByAll    bool
}

// Item is an expression, or a star, in a SELECT clause.
type Item struct {
	Expr  Node
	Alias string
}

// JoinKind says which rows a join keeps.
type JoinKind string

// The kinds of join. The first table of a chain has CrossJoin.
const (
	CrossJoin JoinKind = "CROSS"
	InnerJoin JoinKind = "INNER"
	LeftJoin  JoinKind = "LEFT"
	RightJoin JoinKind = "RIGHT"
	FullJoin  JoinKind = "FULL"
)

// Join adds a named relation, or a query, to those before it.
type Join struct {
	Kind  JoinKind
	Table []ir.Name
	Query *Query
	Alias Alias
	On    Node
	Using []string
}

// Subquery is a query inside an expression.
type Subquery struct {
	at
	Query *Query
}

func (*Query) body()       {}
func (*Select) body()      {}
func (*Combination) body() {}
