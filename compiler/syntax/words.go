package syntax

import (
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"dosi/ir"
)

type phrase struct {
	text string
	kind lexer.TokenType
}

// phrases lists what a word may begin, longest first. Any other word is a name, so that date, first
// and order need no quotes.
func phrases(word string) []phrase {
	switch word {
	case "AND", "OR", "LIKE", "ILIKE", "BETWEEN", "ESCAPE", "IN":
		return []phrase{{word, operatorToken}}
	case "CASE", "WHEN", "THEN", "ELSE":
		return []phrase{{word, keywordToken}}
	case "DISTINCT":
		return []phrase{{word, modeToken}}
	case "NOT":
		return []phrase{{"NOT LIKE", operatorToken}, {"NOT ILIKE", operatorToken}, {"NOT BETWEEN", operatorToken}, {"NOT IN", operatorToken}, {"NOT", keywordToken}}
	case "IS":
		return []phrase{{"IS NOT DISTINCT FROM", operatorToken}, {"IS DISTINCT FROM", operatorToken}, {"IS NOT NULL", postfixToken}, {"IS NULL", postfixToken},
			{"IS NOT TRUE", postfixToken}, {"IS TRUE", postfixToken}, {"IS NOT FALSE", postfixToken}, {"IS FALSE", postfixToken}}
	case "AT":
		return []phrase{{"AT TIME ZONE", operatorToken}}
	case "PARTITION", "ORDER":
		return []phrase{{word + " BY", keywordToken}}
	case "WITHIN":
		return []phrase{{"WITHIN GROUP", suffixToken}}
	case "WITH", "WITHOUT":
		return []phrase{{word + " TIME ZONE", keywordToken}}
	}
	return nil
}

// clauses lists the words that a SELECT reserves besides. Some belong to no rule, and are listed so
// that they are refused and not taken for an alias.
func clauses(word string) []phrase {
	keywords := func(texts ...string) (found []phrase) {
		for _, text := range texts {
			found = append(found, phrase{text, keywordToken})
		}
		return found
	}
	switch word {
	case "SELECT", "WHERE", "HAVING", "LIMIT", "OFFSET", "FETCH", "JOIN", "ON", "USING", "WITH", "AS", "EXISTS", "UNION", "INTERSECT", "EXCEPT", "ALL",
		"QUALIFY", "WINDOW", "NATURAL", "LATERAL", "INTO", "RECURSIVE", "SEMI", "ANTI", "ASOF", "POSITIONAL", "TABLESAMPLE", "ISNULL", "NOTNULL":
		return keywords(word)
	case "FROM":
		return []phrase{{word, separatorToken}}
	case "GROUP":
		return keywords("GROUP BY")
	case "LEFT", "RIGHT", "FULL":
		return keywords(word+" OUTER JOIN", word+" JOIN")
	case "INNER", "CROSS":
		return keywords(word + " JOIN")
	}
	return nil
}

// queryAhead reports whether a bracket and the first word of a query come next.
func (s *scanner) queryAhead() bool {
	ahead := *s
	if ahead.skipSpace() != nil || ahead.peek() != '(' {
		return false
	}
	ahead.pos++
	return ahead.consume("SELECT") || ahead.consume("WITH")
}

func (s *scanner) classify(text string, start int) (lexer.TokenType, string, *Error) {
	word := strings.ToUpper(text)
	candidates := phrases(word)
	if s.sql {
		candidates = append(candidates, clauses(word)...)
	}
	for _, p := range candidates {
		if !s.consume(p.text[len(word):]) {
			continue
		}
		if p.text == "CASE" {
			s.cases++
		}
		if (p.text == "IN" || p.text == "NOT IN") && s.upcoming() == '(' && (!s.sql || !s.queryAhead()) {
			return listToken, p.text, nil
		}
		return p.kind, p.text, nil
	}
	next := s.upcoming()
	switch {
	case (word == "FILTER" || word == "OVER") && next == '(' && s.afterOperand():
		return suffixToken, word, nil
	case (word == "FROM" || word == "FOR") && s.afterOperand():
		return separatorToken, word, nil
	case (word == "BOTH" || word == "LEADING" || word == "TRAILING") && s.last.Value == "(" && (next == '\'' || next == ':' || startsPart(next)):
		return modeToken, word, nil
	case word == "END" && s.cases > 0 && s.afterOperand():
		s.cases--
	case word == "SELECT" && !s.sql && (s.last.Value == "(" || s.tokens == 0) && (startsPart(next) || isDigit(next) || strings.ContainsRune("*'(", next)):
		return 0, "", errorAt(start, "use the model's fields and relationships instead", "a subquery is not allowed here")
	case next == '\'' && literalType(word) != ir.Unknown, word == "INTERVAL" && (next == '\'' || isDigit(next)):
		return typedToken, word, nil
	}
	return nameKind(next), text, nil
}

// afterOperand tells a keyword, such as the END of a CASE, from a field of that name.
func (s *scanner) afterOperand() bool {
	return s.last.Value == ")" || strings.HasSuffix(s.last.Value, "ZONE") && s.last.Type == keywordToken ||
		s.last.Type == atomToken || s.last.Type == postfixToken
}

// consume moves past the given words if they come next.
func (s *scanner) consume(words string) bool {
	ahead := *s
	for word := range strings.FieldsSeq(words) {
		if ahead.skipSpace() != nil {
			return false
		}
		start := ahead.pos
		if ahead.skip(ir.ContinuesName); !strings.EqualFold(s.text[start:ahead.pos], word) {
			return false
		}
	}
	s.pos = ahead.pos
	return true
}

func literalType(word string) ir.Type {
	switch word {
	case "DATE":
		return ir.Date
	case "TIME":
		return ir.Time
	case "TIMESTAMP", "DATETIME", "TIMESTAMP_NTZ":
		return ir.DateTime
	case "TIMESTAMPTZ":
		return ir.DateTimeTz
	}
	return ir.Unknown
}
