// Package syntax parses expressions and SELECT. It resolves no name and checks no type.
package syntax

import (
	"fmt"
	"strings"

	"dosi/ir"
)

// Node is a parsed expression.
type Node interface {
	// Offset is where the node starts in the expression, in bytes.
	Offset() int
}

type at int

func (a at) Offset() int { return int(a) }

// Name is a dotted name, such as orders.amount. With Star it ends in *, or is only that.
type Name struct {
	at
	Parts []ir.Name
	Star  bool
}

// Literal is a constant. Text has no quotes. A dated or Time literal was written with its type.
type Literal struct {
	at
	Type ir.Type
	Text string
	Null bool
}

// Param is :name, or @name, whose Name keeps its sign.
type Param struct {
	at
	Name string
}

// Interval is INTERVAL '3 days' or INTERVAL 3 DAY.
type Interval struct {
	at
	Text string
}

// Operation applies an operator, which is in upper case with single spaces. The negated forms,
// such as NOT IN, are NOT around the plain one.
type Operation struct {
	at
	Op   string
	Args []Node
	// Unbracketed marks an IN that has one operand in place of a list.
	Unbracketed bool
}

// Call is a function call. The standard's worded arguments, as in EXTRACT(YEAR FROM d), are plain
// arguments here.
type Call struct {
	at
	Name     string
	Args     []Node
	Distinct bool
	Within   []Order
	Filter   Node
	Over     *Over
}

// Over is a window.
type Over struct {
	Partition []Node
	Order     []Order
	Frame     *ir.Frame
}

// Order is one term of an ORDER BY.
type Order struct {
	Expr       Node
	Desc       bool
	NullsFirst bool
}

// Cast is CAST, TRY_CAST or ::.
type Cast struct {
	at
	Arg Node
	// Type is in upper case, without its Sizes.
	Type  string
	Sizes []int
	Try   bool
}

// Case holds pairs of a condition, or of a value to compare Subject with, and an outcome, then an
// optional default.
type Case struct {
	at
	Subject Node
	Args    []Node
}

// Filter is FILTER (WHERE ...) after something other than a call.
type Filter struct {
	at
	Input, Where Node
}

// Error is a syntax error.
type Error struct {
	Offset  int
	Message string
	Hint    string
	// PastLimit is set where the text is too large or too deep, rather than wrong.
	PastLimit bool
}

func (e *Error) Error() string { return e.Message }

func errorAt(offset int, hint, format string, args ...any) *Error {
	return &Error{Offset: offset, Message: fmt.Sprintf(format, args...), Hint: hint}
}

func (n *Name) String() string {
	parts := make([]string, len(n.Parts), len(n.Parts)+1)
	for i, part := range n.Parts {
		parts[i] = part.Text
	}
	if n.Star {
		parts = append(parts, "*")
	}
	return strings.Join(parts, ".")
}

// Word returns the name if it is one unquoted word.
func (n *Name) Word() (string, bool) {
	if len(n.Parts) != 1 || n.Star || n.Parts[0].Quoted {
		return "", false
	}
	return n.Parts[0].Text, true
}

// Walk calls visit on node and everything below it. It does not enter a subquery.
func Walk(node Node, visit func(Node)) {
	if node == nil {
		return
	}
	visit(node)
	var below []Node
	switch n := node.(type) {
	case *Operation:
		below = n.Args
	case *Cast:
		below = []Node{n.Arg}
	case *Case:
		below = append([]Node{n.Subject}, n.Args...)
	case *Filter:
		below = []Node{n.Input, n.Where}
	case *Call:
		below = append([]Node{n.Filter}, n.Args...)
		for _, term := range n.Within {
			below = append(below, term.Expr)
		}
		if n.Over != nil {
			below = append(below, n.Over.Partition...)
			for _, term := range n.Over.Order {
				below = append(below, term.Expr)
			}
		}
	}
	for _, child := range below {
		Walk(child, visit)
	}
}
