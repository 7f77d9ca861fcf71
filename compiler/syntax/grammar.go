package syntax

import (
	"errors"
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// The grammar is flat: an expression is an operand followed by operators, and precedence is applied
// afterwards. One rule for each level of precedence would cost a dozen allocations for every name.

type expression struct {
	First operand `parser:"@@"`
	Rest  []*tail `parser:"@@*"`
}

type tail struct {
	Op    lexer.Token   `parser:"  @Infix"`
	Right *operand      `parser:"  @@"`
	Test  lexer.Token   `parser:"| @Postfix"`
	In    lexer.Token   `parser:"| @List"`
	List  []*expression `parser:"  '(' @@ (',' @@)* ')'"`
	Cast  *typeName     `parser:"| '::' @@"`
	Where *expression   `parser:"| 'FILTER' '(' 'WHERE' @@ ')'"`
	Over  *window       `parser:"| 'OVER' '(' @@ ')'"`
	Sort  []*sortTerm   `parser:"| 'WITHIN GROUP' '(' 'ORDER BY' @@ (',' @@)* ')'"`
}

type operand struct {
	Name     lexer.Token `parser:"  @Name"`
	Call     *arguments  `parser:"  @@?"`
	Constant lexer.Token `parser:"| @(Number | String | Param)"`
	Group    *expression `parser:"| '(' @@ ')'"`
	Prefix   lexer.Token `parser:"| @('NOT' | '-' | '+')"`
	Operand  *operand    `parser:"  @@"`
	Case     *caseRule   `parser:"| @@"`
	Typed    lexer.Token `parser:"| @Typed"`
	Value    string      `parser:"  @(String | Number)"`
	Unit     string      `parser:"  @('YEAR' | 'YEARS' | 'QUARTER' | 'QUARTERS' | 'MONTH' | 'MONTHS' | 'WEEK' | 'WEEKS' | 'DAY' | 'DAYS' | 'HOUR' | 'HOURS' | 'MINUTE' | 'MINUTES' | 'SECOND' | 'SECONDS')?"`
}

type arguments struct {
	Mode string        `parser:"'(' @('DISTINCT' | 'BOTH' | 'LEADING' | 'TRAILING')?"`
	List []*expression `parser:"(@@"`
	Word []string      `parser:" (@(',' | 'FROM' | 'FOR')"`
	More []*expression `parser:"  @@)*)?"`
	As   *typeName     `parser:"(')' | 'AS' @@ ')')"`
}

type caseRule struct {
	Start   lexer.Token `parser:"@'CASE'"`
	Subject *expression `parser:"@@?"`
	Arms    []*caseArm  `parser:"@@+"`
	Else    *expression `parser:"('ELSE' @@)? 'END'"`
}

// caseArm is a rule of its own because participle reorders captures into one list when a repeated
// group makes two of them.
type caseArm struct {
	When *expression `parser:"'WHEN' @@"`
	Then *expression `parser:"'THEN' @@"`
}

type typeName struct {
	Words []string `parser:"@Name @('PRECISION' | 'VARYING')?"`
	Sizes []int    `parser:"('(' @Number (',' @Number)? ')')?"`
	Zone  string   `parser:"@('WITH TIME ZONE' | 'WITHOUT TIME ZONE')?"`
}

type window struct {
	Partition []*expression `parser:"('PARTITION BY' @@ (',' @@)*)?"`
	Order     []*sortTerm   `parser:"('ORDER BY' @@ (',' @@)*)?"`
	Mode      lexer.Token   `parser:"(@('ROWS' | 'RANGE')"`
	Bounds    []*frameBound `parser:" ('BETWEEN' @@ 'AND' @@ | @@))?"`
}

type sortTerm struct {
	Expr       *expression `parser:"@@"`
	Desc       bool        `parser:"(@'DESC' | 'ASC')?"`
	NullsFirst bool        `parser:"('NULLS' (@'FIRST' | 'LAST'))?"`
}

type frameBound struct {
	Current   bool     `parser:"  @'CURRENT' 'ROW'"`
	Distance  *operand `parser:"| @@"`
	Following bool     `parser:"  ('PRECEDING' | @'FOLLOWING')"`
}

// grammar is built on first use, since a model of plain columns never needs it.
var grammar = sync.OnceValue(func() *participle.Parser[expression] {
	return participle.MustBuild[expression](participle.Lexer(definition{}), participle.CaseInsensitive("Name"), participle.UseLookahead(0))
})

// Parse parses one expression.
func Parse(text string) (Node, *Error) {
	if name, ok := ParseName(text); ok {
		return constantOrName(name), nil
	}
	tokens, err := lexer.Upgrade(&scanner{text: text})
	if err != nil {
		return nil, explain(err)
	}
	if err := checkPrefixRuns(*tokens); err != nil {
		return nil, err
	}
	tree, err := grammar().ParseFromLexer(tokens)
	if err != nil {
		return nil, explain(err)
	}
	var b builder
	if node := b.expression(tree); b.err == nil {
		return node, nil
	}
	return nil, b.err
}

// ParseName reads text that is one dotted name and nothing else, as most fields are.
func ParseName(text string) (*Name, bool) {
	s := scanner{text: text}
	token, err := s.Next()
	if err != nil || token.Type != nameToken || s.skipSpace() != nil || s.peek() >= 0 {
		return nil, false
	}
	return splitName(token), true
}

func explain(err error) *Error {
	if own, ok := errors.AsType[*Error](err); ok {
		return own
	}
	const hint = "look for a missing operand, comma, bracket or END"
	if unexpected, ok := errors.AsType[*participle.UnexpectedTokenError](err); ok {
		token := unexpected.Unexpected
		if token.EOF() {
			return errorAt(token.Pos.Offset, hint, "the expression ends too early")
		}
		return errorAt(token.Pos.Offset, hint, "unexpected %.40s", strings.TrimSpace(token.Value))
	}
	if other, ok := errors.AsType[participle.Error](err); ok {
		return errorAt(other.Position().Offset, hint, "%s", other.Message())
	}
	return errorAt(0, hint, "%v", err)
}
