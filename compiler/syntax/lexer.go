package syntax

import (
	"errors"
	"io"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2/lexer"

	"dosi/ir"
)

// The lexer joins dotted names and phrases such as IS NOT DISTINCT FROM into one token each, so
// that the grammar decides everything on one token and never backtracks.
const (
	// atomToken is a name, a number, a text or a parameter, and calleeToken a name before a bracket.
	atomToken lexer.TokenType = lexer.EOF - 1 - iota
	calleeToken
	typedToken
	modeToken
	separatorToken
	keywordToken
	operatorToken
	// An operator of one of these kinds comes twice: first as an operatorToken, then as itself.
	postfixToken
	listToken
	suffixToken
)

// openQuery is the token of a bracket that a SELECT follows.
const openQuery = "(query"

type definition struct{}

func (definition) Symbols() map[string]lexer.TokenType {
	return map[string]lexer.TokenType{
		"EOF": lexer.EOF, "Atom": atomToken, "Callee": calleeToken, "Typed": typedToken, "Mode": modeToken, "Separator": separatorToken,
		"Keyword": keywordToken, "Operator": operatorToken, "Postfix": postfixToken, "List": listToken, "Suffix": suffixToken,
	}
}

func (definition) Lex(string, io.Reader) (lexer.Lexer, error) {
	return nil, errors.New("expressions are lexed from strings")
}

const (
	longestKeyword = len("TIMESTAMP_NTZ")
	maxTokens      = 4 * ir.MaxExpressionNodes
)

type scanner struct {
	text   string
	pos    int
	tokens int
	// sql says that the text is a SELECT, whose clauses then reserve their words.
	sql bool
	// depth counts open brackets and CASEs. participle recurses on them without a limit.
	depth, cases int
	last         lexer.Token
	// again says that last is still to come under its own kind.
	again bool
}

// Next implements lexer.Lexer.
func (s *scanner) Next() (lexer.Token, error) {
	if s.again {
		s.again = false
		return s.last, nil
	}
	if err := s.skipSpace(); err != nil {
		return lexer.Token{}, err
	}
	start := s.pos
	kind, value, err := s.scan()
	if err != nil {
		return lexer.Token{}, err
	}
	if s.tokens++; s.depth+s.cases > ir.MaxNesting || s.tokens > maxTokens {
		tooBig := errorAt(start, "move parts of it into fields or metrics of their own", "the expression is nested more than %d deep or has more than %d tokens", ir.MaxNesting, maxTokens)
		tooBig.PastLimit = true
		return lexer.Token{}, tooBig
	}
	s.last = lexer.Token{Type: kind, Value: value, Pos: lexer.Position{Offset: start}}
	token := s.last
	if s.again = kind == postfixToken || kind == listToken || kind == suffixToken; s.again {
		token.Type = operatorToken
	}
	return token, nil
}

func (s *scanner) peek() rune {
	if s.pos == len(s.text) {
		return -1
	}
	r, _ := utf8.DecodeRuneInString(s.text[s.pos:])
	return r
}

func (s *scanner) skip(while func(rune) bool) {
	for i, r := range s.text[s.pos:] {
		if !while(r) {
			s.pos += i
			return
		}
	}
	s.pos = len(s.text)
}

func (s *scanner) skipSpace() *Error {
	for {
		s.skip(unicode.IsSpace)
		switch rest := s.text[s.pos:]; {
		case strings.HasPrefix(rest, "--"):
			s.skip(func(r rune) bool { return r != '\n' && r != '\r' })
		case strings.HasPrefix(rest, "/*"):
			end := strings.Index(rest[2:], "*/")
			if end < 0 {
				return errorAt(s.pos, "close it with */", "the comment never ends")
			}
			s.pos += end + 4
		default:
			return nil
		}
	}
}

// upcoming is the first character of the next token.
func (s *scanner) upcoming() rune {
	ahead := *s
	if ahead.skipSpace() != nil {
		return -1
	}
	return ahead.peek()
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func startsPart(r rune) bool { return r == '"' || r == '`' || ir.StartsName(r) }

func (s *scanner) scan() (lexer.TokenType, string, *Error) {
	start, rest := s.pos, s.text[s.pos:]
	switch r := s.peek(); {
	case r < 0:
		return lexer.EOF, "", nil
	case startsPart(r):
		return s.scanName()
	case r == '*' && (s.last.Value == "(" || s.sql && !s.afterOperand()):
		s.pos++
		return atomToken, "*", nil
	case r == '\'':
		err := s.skipQuoted()
		return atomToken, s.text[start:s.pos], err
	case isDigit(r), r == '.' && len(rest) > 1 && isDigit(rune(rest[1])):
		return s.scanNumber()
	case s.sql && r == '(' && s.queryAhead():
		s.pos, s.depth = s.pos+1, s.depth+1
		return keywordToken, openQuery, nil
	case s.sql && r == ';':
		s.pos++
		return keywordToken, ";", nil
	case (r == ':' || r == '@') && len(rest) > 1 && ir.IsPlainName(rest[1:2]):
		s.pos++
		s.skip(ir.ContinuesName)
		return atomToken, s.text[start:s.pos], nil
	}
	for _, symbol := range [...]string{"(", ")", ",", "::", "->>", "->", "<=", ">=", "<>", "!=", "==", "||", "+", "-", "*", "/", "%", "=", "<", ">"} {
		if !strings.HasPrefix(rest, symbol) {
			continue
		}
		s.pos += len(symbol)
		switch symbol {
		case "(":
			s.depth++
		case ")":
			s.depth--
		case ",":
			return separatorToken, symbol, nil
		case "::":
			return suffixToken, symbol, nil
		default:
			return operatorToken, symbol, nil
		}
		return keywordToken, symbol, nil
	}
	return 0, "", errorAt(start, "put text in 'single quotes' and unusual names in \"double quotes\"", "unexpected character %q", s.peek())
}

func (s *scanner) skipQuoted() *Error {
	start, quote := s.pos, s.text[s.pos]
	for s.pos < len(s.text) && s.text[s.pos] == quote {
		end := strings.IndexByte(s.text[s.pos+1:], quote)
		if end < 0 {
			return errorAt(start, "close it; a quote inside is written twice", "the quote %c is never closed", quote)
		}
		s.pos += end + 2
	}
	switch text := s.text[start:s.pos]; {
	case strings.IndexByte(text, 0) >= 0 || !utf8.ValidString(text):
		return errorAt(start, "remove the character", "quoted text holds a NUL or is not UTF-8")
	case quote != '\'' && len(text) == 2:
		return errorAt(start, "empty text is written ''", "a quoted name is empty")
	}
	return nil
}

func (s *scanner) scanNumber() (lexer.TokenType, string, *Error) {
	start := s.pos
	if s.skip(isDigit); s.pos-start == len("2006") && s.peek() == '-' {
		// As a subtraction it would give a number that nobody meant.
		date := s.text[start:min(len(s.text), start+len(time.DateOnly))]
		if _, err := time.Parse(time.DateOnly, date); err == nil {
			return 0, "", errorAt(start, "write '"+date+"', or put spaces around the minus signs", "a date needs quotes")
		}
	}
	if s.peek() == '.' {
		s.pos++
		s.skip(isDigit)
	}
	if exponent := *s; s.peek() == 'e' || s.peek() == 'E' {
		if exponent.pos++; exponent.peek() == '+' || exponent.peek() == '-' {
			exponent.pos++
		}
		if isDigit(exponent.peek()) {
			exponent.skip(isDigit)
			s.pos = exponent.pos
		}
	}
	if ir.ContinuesName(s.peek()) {
		return 0, "", errorAt(start, "put a name that starts with a digit in \"double quotes\"", "a number runs into a name")
	}
	return atomToken, s.text[start:s.pos], nil
}

func (s *scanner) scanName() (lexer.TokenType, string, *Error) {
	start := s.pos
	for {
		if ir.StartsName(s.peek()) {
			s.skip(ir.ContinuesName)
		} else if err := s.skipQuoted(); err != nil {
			return 0, "", err
		}
		if s.peek() != '.' {
			break
		}
		if s.pos++; s.peek() == '*' {
			s.pos++
			break
		}
		if !startsPart(s.peek()) {
			return 0, "", errorAt(s.pos, "write dataset.field", "a name is missing after the dot")
		}
	}
	text := s.text[start:s.pos]
	if len(text) > longestKeyword || !ir.IsPlainName(text) {
		return nameKind(s.upcoming()), text, nil
	}
	return s.classify(text, start)
}

func nameKind(next rune) lexer.TokenType {
	if next == '(' {
		return calleeToken
	}
	return atomToken
}

// splitName takes a name token apart.
func splitName(token lexer.Token) *Name {
	name := &Name{at: at(token.Pos.Offset), Parts: make([]ir.Name, 0, strings.Count(token.Value, ".")+1)}
	for s := (scanner{text: token.Value}); s.pos < len(s.text); s.pos++ {
		switch start := s.pos; {
		case s.peek() == '*':
			name.Star = true
		case ir.StartsName(s.peek()):
			s.skip(ir.ContinuesName)
			name.Parts = append(name.Parts, ir.Name{Text: s.text[start:s.pos]})
		default:
			_ = s.skipQuoted() // The token was scanned once already.
			name.Parts = append(name.Parts, ir.Name{Text: unquote(s.text[start:s.pos]), Quoted: true})
		}
	}
	return name
}

func unquote(quoted string) string {
	quote := quoted[:1]
	return strings.ReplaceAll(quoted[1:len(quoted)-1], quote+quote, quote)
}
