package ir

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Param is a value that a query may bind.
type Param struct {
	Name     string
	Type     Type
	Default  []*Literal
	Allowed  []*Literal
	Min, Max *float64
	// Multiple lets the query bind a list, for use in IN.
	Multiple bool
}

// Admits says why the values are outside the parameter's domain, if they are.
func (p *Param) Admits(values []*Literal) error {
	if len(values) == 0 || (len(values) > 1 && !p.Multiple) {
		return fmt.Errorf("it takes %s", p.Domain())
	}
	for _, value := range values {
		number, _ := strconv.ParseFloat(value.Text, 64)
		fits := value.T == p.Type || (p.Type == Decimal && value.T == Integer)
		listed := len(p.Allowed) == 0 || slices.ContainsFunc(p.Allowed, func(allowed *Literal) bool { return Equal(allowed, value) })
		if !fits || !listed || (p.Min != nil && number < *p.Min) || (p.Max != nil && number > *p.Max) {
			return fmt.Errorf("it takes %s, not %s", p.Domain(), Format(value))
		}
	}
	return nil
}

// Domain says in words what the parameter takes.
func (p *Param) Domain() string {
	domain := map[Type]string{Integer: "a whole number", Decimal: "a number", String: "text"}[p.Type]
	if len(p.Allowed) > 0 {
		allowed := make([]string, len(p.Allowed))
		for i, value := range p.Allowed {
			allowed[i] = Format(value)
		}
		domain = "one of " + strings.Join(allowed, ", ")
	}
	if p.Min != nil {
		domain += fmt.Sprintf(" from %v", *p.Min)
	}
	if p.Max != nil {
		domain += fmt.Sprintf(" up to %v", *p.Max)
	}
	if p.Multiple {
		domain += ", or a list of such"
	}
	return domain
}

// ParseAs reads text as a value of a type. Where the type is not known it stays text, unless it is a
// fraction, which in quotes a warehouse might round to fit a column of whole numbers.
func ParseAs(t Type, text string) (*Literal, bool) {
	switch number, isNumber := ParseNumber(strings.TrimSpace(text)); {
	case !t.Known() && isNumber && number.T == Decimal:
		return number, true
	case t.Numeric():
		return number, isNumber
	case t.Dated():
		return ParseMoment(text)
	case t == Boolean:
		truth, err := strconv.ParseBool(strings.ToLower(strings.TrimSpace(text)))
		return map[bool]*Literal{true: True, false: False}[truth], err == nil
	}
	return Text(text), utf8.ValidString(text) && !strings.ContainsRune(text, 0)
}

// ParseNumber reads a number as JSON writes it, exactly. A whole one is an Integer.
func ParseNumber(text string) (*Literal, bool) {
	// ParseFloat goes first because it refuses exponents that would take a Rat too long.
	if value, err := strconv.ParseFloat(text, 64); err != nil || len(text) > 80 || strings.Trim(text, "0123456789+-.eE") != "" || (value == 0 && strings.ContainsAny(text, "eE")) {
		return nil, false
	}
	exact, ok := new(big.Rat).SetString(text)
	if !ok {
		return nil, false
	}
	if exact.IsInt() {
		return &Literal{T: Integer, Text: exact.Num().String()}, true
	}
	places, _ := exact.FloatPrec()
	return &Literal{T: Decimal, Text: exact.FloatString(places)}, true
}
