package syntax

import (
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

type queryRule struct {
	With   []*withRule    `parser:"('WITH' @@ (',' @@)*)?"`
	First  *termRule      `parser:"@@"`
	Rest   []*combineRule `parser:"@@*"`
	Order  []*sortTerm    `parser:"('ORDER BY' @@ (',' @@)*)?"`
	Paging []*pageRule    `parser:"@@*"`
}

type withRule struct {
	Alias *aliasRule `parser:"@@ 'AS'"`
	Query *queryRule `parser:"('(query' | '(') @@ ')'"`
}

type aliasRule struct {
	Name    lexer.Token `parser:"@(Atom | Callee)"`
	Columns []*wordRule `parser:"('(' @@ (',' @@)* ')')?"`
}

type wordRule struct {
	Word lexer.Token `parser:"@Atom"`
}

type termRule struct {
	Select *selectRule `parser:"  @@"`
	Query  *queryRule  `parser:"| ('(query' | '(') @@ ')'"`
}

type combineRule struct {
	Op   string    `parser:"@('UNION' | 'INTERSECT' | 'EXCEPT')"`
	All  bool      `parser:"(@'ALL' | 'DISTINCT')?"`
	Term *termRule `parser:"@@"`
}

type pageRule struct {
	Word  lexer.Token `parser:"@('LIMIT' | 'OFFSET' | 'FETCH') ('FIRST' | 'NEXT')?"`
	Count lexer.Token `parser:"@(Atom | 'ALL') ('ROWS' | 'ROW')? 'ONLY'?"`
}

type selectRule struct {
	Distinct   bool          `parser:"'SELECT' (@'DISTINCT' | 'ALL')?"`
	Items      []*itemRule   `parser:"@@ (',' @@)*"`
	From       []*chainRule  `parser:"('FROM' @@ (',' @@)*)?"`
	Where      *expression   `parser:"('WHERE' @@)?"`
	GroupByAll bool          `parser:"('GROUP BY' (@'ALL'"`
	GroupBy    []*expression `parser:"  | @@ (',' @@)*))?"`
	Having     *expression   `parser:"('HAVING' @@)?"`
}

type itemRule struct {
	Expr  *expression `parser:"@@"`
	Alias *wordRule   `parser:"('AS' @@ | @@)?"`
}

type chainRule struct {
	First *tableRule  `parser:"@@"`
	Joins []*joinRule `parser:"@@*"`
}

type tableRule struct {
	Name  lexer.Token `parser:"( @Atom"`
	Call  *callRule   `parser:"| @@"`
	Query *queryRule  `parser:"| ('(query' | '(') @@ ')')"`
	Alias *aliasRule  `parser:"('AS' @@ | @@)?"`
}

type joinRule struct {
	Kind  lexer.Token `parser:"@('JOIN' | 'INNER JOIN' | 'CROSS JOIN' | 'LEFT JOIN' | 'LEFT OUTER JOIN' | 'RIGHT JOIN' | 'RIGHT OUTER JOIN' | 'FULL JOIN' | 'FULL OUTER JOIN')"`
	Table *tableRule  `parser:"@@"`
	On    *expression `parser:"('ON' @@"`
	Using []*wordRule `parser:" | 'USING' '(' @@ (',' @@)* ')')?"`
}

// subquery calls the SELECT grammar itself, so that a model's expressions do not pay for building it.
type subquery struct {
	offset int
	rule   *queryRule
}

// Parse implements participle.Parseable.
func (s *subquery) Parse(tokens *lexer.PeekingLexer) (err error) {
	if tokens.Peek().Value != openQuery {
		return participle.NextMatch
	}
	s.offset = tokens.Next().Pos.Offset
	if s.rule, err = selectGrammar().ParseFromLexer(tokens, participle.AllowTrailing(true)); err != nil {
		return err
	}
	if end := tokens.Next(); end.Value != ")" {
		return &participle.UnexpectedTokenError{Unexpected: *end}
	}
	return nil
}

var selectGrammar = sync.OnceValue(buildGrammar[queryRule])

// ParseQuery parses one SELECT, which may end in a semicolon.
func ParseQuery(text string) (*Query, *Error) {
	const hint = "send one SELECT over the model's datasets"
	s := &scanner{text: text, sql: true}
	if first, err := new(*s).Next(); err == nil && first.Value != "SELECT" && first.Value != "WITH" && !strings.HasPrefix(first.Value, "(") {
		return nil, errorAt(first.Pos.Offset, hint, "the statement is not a SELECT")
	}
	// The statement ends at the first semicolon, and only more of those may follow.
	for ahead := *s; strings.Contains(text, ";"); {
		token, err := ahead.Next()
		switch {
		case err != nil || token.EOF():
			return parse(s, selectGrammar(), (*builder).query)
		case token.Value == ";":
			s.text = text[:min(token.Pos.Offset, len(s.text))]
		case len(s.text) < len(text):
			return nil, errorAt(token.Pos.Offset, hint, "there is a second statement")
		}
	}
	return parse(s, selectGrammar(), (*builder).query)
}
