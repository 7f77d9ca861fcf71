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
// participle copies its context for each alternative that it tries, so the lexer's token kinds are
// chosen to let the usual case match first and the end of a list fail on one test.

type expression struct {
	First *operand `parser:"@@"`
	Rest  []*tail  `parser:"@@*"`
}

type tail struct {
	Op     lexer.Token `parser:"@Operator"`
	Right  *operand    `parser:"( @@"`
	Suffix *suffix     `parser:"| @@ )"`
}

// suffix is what follows an operator that takes no plain operand. It starts with the operator again.
type suffix struct {
	List  []*expression `parser:"  List '(' @@ (',' @@)* ')'"`
	Test  bool          `parser:"| @Postfix"`
	Where *expression   `parser:"| 'FILTER' '(' 'WHERE' @@ ')'"`
	Cast  *typeName     `parser:"| '::' @@"`
	Over  *window       `parser:"| 'OVER' '(' @@ ')'"`
	Sort  []*sortTerm   `parser:"| 'WITHIN GROUP' '(' 'ORDER BY' @@ (',' @@)* ')'"`
}

type operand struct {
	Atom     lexer.Token `parser:"  @Atom"`
	Call     *callRule   `parser:"| @@"`
	Group    *expression `parser:"| '(' @@ ')'"`
	Case     *caseRule   `parser:"| @@"`
	Prefixed *prefixed   `parser:"| @@"`
	Typed    *typed      `parser:"| @@"`
	Query    *subquery   `parser:"| @@"`
}

type prefixed struct {
	Op      lexer.Token `parser:"@('NOT' | '-' | '+' | 'EXISTS')"`
	Operand *operand    `parser:"@@"`
}

type typed struct {
	Type  lexer.Token `parser:"@Typed"`
	Value string      `parser:"@Atom"`
	Unit  string      `parser:"@('YEAR' | 'YEARS' | 'QUARTER' | 'QUARTERS' | 'MONTH' | 'MONTHS' | 'WEEK' | 'WEEKS' | 'DAY' | 'DAYS' | 'HOUR' | 'HOURS' | 'MINUTE' | 'MINUTES' | 'SECOND' | 'SECONDS')?"`
}

type callRule struct {
	Name lexer.Token   `parser:"@Callee '('"`
	Mode string        `parser:"@Mode?"`
	List []*expression `parser:"(@@"`
	Word []string      `parser:" (@Separator"`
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
	Name  lexer.Token `parser:"@(Atom | Callee)"`
	More  string      `parser:"@('PRECISION' | 'VARYING')?"`
	Sizes []int       `parser:"('(' @Atom (',' @Atom)? ')')?"`
	Zone  string      `parser:"@('WITH TIME ZONE' | 'WITHOUT TIME ZONE')?"`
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

var grammar = sync.OnceValue(buildGrammar[expression])

// Prepare builds the grammar ahead of its first use, so that a program can do that on another core.
func Prepare() { grammar() }

func buildGrammar[Root any]() *participle.Parser[Root] {
	return participle.MustBuild[Root](participle.Lexer(definition{}), participle.CaseInsensitive("Atom", "Callee"), participle.UseLookahead(0))
}

// Parse parses one expression.
func Parse(text string) (Node, *Error) {
	if name, ok := ParseName(text); ok {
		return constantOrName(name), nil
	}
	return parse(&scanner{text: text}, grammar(), (*builder).expression)
}

func parse[Root, Tree any](s *scanner, rules *participle.Parser[Root], build func(*builder, *Root) Tree) (none Tree, _ *Error) {
	tokens, err := lexer.Upgrade(s)
	if err != nil {
		return none, explain(err)
	}
	if err := checkPrefixRuns(*tokens); err != nil {
		return none, err
	}
	root, err := rules.ParseFromLexer(tokens)
	if err != nil {
		return none, explain(err)
	}
	var b builder
	if tree := build(&b, root); b.err == nil {
		return tree, nil
	}
	return none, b.err
}

// ParseName reads text that is one dotted name and nothing else, as most fields are.
func ParseName(text string) (*Name, bool) {
	s := scanner{text: text}
	if next := s.upcoming(); !startsPart(next) {
		return nil, false
	}
	token, err := s.Next()
	if err != nil || token.Type != atomToken || s.skipSpace() != nil || s.peek() >= 0 {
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
		return errorAt(token.Pos.Offset, hint, "unexpected %.40s", strings.Replace(strings.TrimSpace(token.Value), openQuery, "subquery", 1))
	}
	if other, ok := errors.AsType[participle.Error](err); ok {
		return errorAt(other.Position().Offset, hint, "%s", other.Message())
	}
	return errorAt(0, hint, "%v", err)
}
