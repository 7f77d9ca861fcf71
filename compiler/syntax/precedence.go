package syntax

import (
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"dosi/ir"
)

// Levels of precedence, loosest first, as in PostgreSQL.
const (
	orLevel = iota + 1
	andLevel
	notLevel
	isLevel
	compareLevel
	matchLevel
	concatLevel
	addLevel
	multiplyLevel
	zoneLevel
	signLevel
	suffixLevel
)

// maxChain bounds the depth of the tree that a + b + c ... makes. AND and OR make a flat list.
const maxChain = 10_000

func (t *tail) level() int {
	switch op := t.Op.Value; op {
	case "::", "FILTER", "OVER", "WITHIN GROUP", "->", "->>":
		return suffixLevel
	case "OR":
		return orLevel
	case "AND":
		return andLevel
	case "=", "==", "<>", "!=", "<", "<=", ">", ">=":
		return compareLevel
	case "||":
		return concatLevel
	case "+", "-":
		return addLevel
	case "*", "/", "%":
		return multiplyLevel
	case "AT TIME ZONE":
		return zoneLevel
	default:
		if strings.HasPrefix(op, "IS ") {
			return isLevel
		}
		return matchLevel
	}
}

// climber consumes the operators of one flat expression.
type climber struct {
	*builder
	rest []*tail
}

func (b *builder) expression(e *expression) Node {
	c := climber{b, e.Rest}
	return c.climb(e.First, orLevel)
}

// climb builds the expression that starts at first and has no operator looser than level.
func (c *climber) climb(first *operand, level int) Node {
	left := c.prefixed(first)
	for length := 0; len(c.rest) > 0 && c.rest[0].level() >= level; {
		t := c.rest[0]
		c.rest = c.rest[1:]
		left = c.apply(left, t)
		if t.level() > andLevel {
			length++
		}
		if length == maxChain && c.err == nil {
			c.fail(left.Offset(), "move parts of it into fields or metrics of their own", "the expression chains more than %d operators", maxChain)
			c.err.PastLimit = true
		}
	}
	return left
}

func (c *climber) prefixed(first *operand) Node {
	o := first.Prefixed
	if o == nil {
		return c.primary(first)
	}
	start := at(o.Op.Pos.Offset)
	switch o.Op.Value {
	case "NOT":
		return &Operation{at: start, Op: "NOT", Args: []Node{c.climb(o.Operand, notLevel)}}
	case "+":
		return c.climb(o.Operand, signLevel)
	case string(ir.Exists):
		if o.Operand.Query == nil {
			c.fail(int(start), "write EXISTS (SELECT ...)", "EXISTS takes a subquery")
		}
		return &Operation{at: start, Op: o.Op.Value, Args: []Node{c.prefixed(o.Operand)}}
	}
	inner := c.climb(o.Operand, signLevel)
	if number, ok := inner.(*Literal); ok && number.Type.Numeric() && number.Text[0] != '-' {
		return &Literal{at: start, Type: number.Type, Text: "-" + number.Text}
	}
	return &Operation{at: start, Op: string(ir.Negate), Args: []Node{inner}}
}

func (c *climber) apply(left Node, t *tail) Node {
	token := t.Op
	if t.Suffix != nil && t.level() == suffixLevel {
		return c.suffix(left, t.Suffix)
	}
	op, negated := strings.CutPrefix(token.Value, "NOT ")
	node := &Operation{at: at(left.Offset()), Op: op, Args: append(make([]Node, 0, 2), left)}
	if chain, ok := left.(*Operation); ok && chain.Op == op && t.level() <= andLevel {
		node = chain
	}
	if t.Right != nil {
		node.Args = append(node.Args, c.climb(t.Right, t.level()+1))
	} else {
		node.Args = append(node.Args, c.expressions(t.Suffix.List)...)
	}
	switch op {
	case "IN":
		node.Unbracketed = t.Right != nil
	case "BETWEEN":
		if !c.third(node, "AND") {
			c.fail(token.Pos.Offset, "write x BETWEEN low AND high", "BETWEEN lacks its AND")
		}
	case "LIKE", "ILIKE":
		c.third(node, "ESCAPE")
	case "ESCAPE":
		c.fail(token.Pos.Offset, "write x LIKE 'pattern' ESCAPE '!'", "ESCAPE follows only LIKE")
	}
	if negated {
		return &Operation{at: node.at, Op: "NOT", Args: []Node{node}}
	}
	return node
}

// third takes the last operand of a three-part operator, if the given word comes next.
func (c *climber) third(node *Operation, word string) bool {
	if len(c.rest) == 0 || c.rest[0].Op.Value != word {
		return false
	}
	next := c.rest[0].Right
	c.rest = c.rest[1:]
	node.Args = append(node.Args, c.climb(next, matchLevel+1))
	return true
}

// checkPrefixRuns bounds the one recursion of the grammar that needs no bracket.
func checkPrefixRuns(tokens lexer.PeekingLexer) *Error {
	for run := 0; !tokens.Peek().EOF(); {
		token := tokens.Next()
		if token.Value != "NOT" && token.Value != "-" && token.Value != "+" && token.Value != string(ir.Exists) {
			run = 0
		} else if run++; run > ir.MaxNesting {
			err := errorAt(token.Pos.Offset, "remove the repeated signs", "the expression is nested more than %d deep", ir.MaxNesting)
			err.PastLimit = true
			return err
		}
	}
	return nil
}
