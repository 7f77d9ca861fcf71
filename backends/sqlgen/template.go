package sqlgen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"dosi/ir"
)

// Templates says how operators and functions are written.
//
// A key is a name in the catalogue, then any of these, each after a colon: a calendar unit, or
// "clock" for those below a day; a number of arguments; the type of the value worked on; and for
// CAST, "to " and a type. The key with the most of them that all fit is used.
//
// In a template, {0} to {2} are arguments, {rest} is all but the first, {double} and {double1} are
// the first and second as doubles, {unit} and {UNIT} are the unit, {type} is a CAST's type and {text}
// a literal's bare text. {over} marks where FILTER and OVER go if not at the end. Brackets around
// arguments follow from the operators beside them. An empty template refuses the function.
type Templates map[string]string

// Unsupported is the template of what a warehouse cannot compute.
const Unsupported = ""

type rule struct {
	unit     ir.Unit
	clock    bool
	arity    int
	of, to   ir.Type
	ofAny    bool
	specific int
	// template is parsed on first use, since a query needs few of them.
	template func() *template
}

// use is what a rule is matched against, and what fills its template.
type use struct {
	op     ir.Op
	unit   ir.Unit
	args   []ir.Expr
	of, to ir.Type
	text   string
	over   func()
}

func (t Templates) rules() map[ir.Op][]rule {
	rules := make(map[ir.Op][]rule, len(t))
	for key, text := range t {
		op, qualifiers, _ := strings.Cut(key, ":")
		r := rule{arity: -1, ofAny: true, template: sync.OnceValue(func() *template { return parseTemplate(text) })}
		for qualifier := range strings.SplitSeq(qualifiers, ":") {
			r.qualify(qualifier)
		}
		rules[ir.Op(op)] = append(rules[ir.Op(op)], r)
	}
	for _, list := range rules {
		slices.SortFunc(list, func(a, b rule) int { return cmp.Compare(b.specific, a.specific) })
	}
	return rules
}

// qualify weighs each kind of qualifier differently, so that two keys that both fit never tie.
func (r *rule) qualify(qualifier string) {
	if qualifier == "" {
		return
	}
	target, isTarget := strings.CutPrefix(qualifier, "to ")
	t, isType := ir.ParseType(target)
	switch {
	case isTarget:
		r.to, r.specific = t, r.specific+104
	case isType || qualifier == "Unknown":
		r.of, r.ofAny, r.specific = t, false, r.specific+101
	case qualifier == "clock":
		r.clock, r.specific = true, r.specific+102
	case qualifier[0] <= '9':
		r.arity, r.specific = int(qualifier[0]-'0'), r.specific+100
	default:
		r.unit, _ = ir.ParseUnit(qualifier)
		r.specific += 108
	}
}

func (d *Dialect) templateFor(u use) *template {
	for _, r := range d.rules[u.op] {
		if (r.unit == ir.NoUnit || r.unit == u.unit) && (!r.clock || u.unit < ir.Day) && (r.arity < 0 || r.arity == len(u.args)) &&
			(r.ofAny || r.of == u.of) && (r.to == ir.Unknown || r.to == u.to) {
			return r.template()
		}
	}
	return nil
}

// level is how tightly a piece of SQL binds.
type level uint8

const (
	loosest level = iota
	orLevel
	andLevel
	notLevel
	compareLevel
	concatLevel
	addLevel
	multiplyLevel
	// signLevel is for operators on whose precedence warehouses disagree, too.
	signLevel
	atom
)

type template struct {
	pieces []piece
	level  level
	// hasOver says that the template places FILTER and OVER itself.
	hasOver bool
}

// piece is text and then a hole, which may be missing.
type piece struct {
	text, hole string
	// needs is the level below which what fills the hole is bracketed.
	needs level
}

func operatorLevel(word string) level {
	switch word {
	case "OR":
		return orLevel
	case "AND":
		return andLevel
	case "NOT":
		return notLevel
	case "=", "<>", "<", "<=", ">", ">=", "<=>", "~", "IS", "IN", "LIKE", "ILIKE", "RLIKE", "REGEXP", "BETWEEN", "ESCAPE", "FROM":
		return compareLevel
	case "||":
		return concatLevel
	case "+", "-":
		return addLevel
	case "*", "/", "%":
		return multiplyLevel
	case "AT", "ZONE", "COLLATE", "->", "->>", "#>>", "::", "[", "INTERVAL", "DIV", ".":
		return signLevel
	}
	return loosest
}

// words splits a template into holes, quoted text, brackets, commas and what lies between spaces.
func words(text string) (list []string, offsets []int) {
	for at := 0; at < len(text); {
		end := at + 1
		switch c := text[at]; {
		case c == '\'':
			end += strings.IndexByte(text[end:], c) + 1
		case c == '{':
			end += strings.IndexByte(text[end:], '}') + 1
		case !strings.ContainsRune("()[], ", rune(c)):
			for end < len(text) && !strings.ContainsRune("()[],{' ", rune(text[end])) {
				end++
			}
		}
		if text[at] != ' ' {
			list, offsets = append(list, text[at:end]), append(offsets, at)
		}
		at = end
	}
	return list, offsets
}

func parseTemplate(text string) *template {
	t := &template{level: atom, hasOver: strings.Contains(text, "{over}")}
	list, offsets := words(text)
	needs, depth := map[int]level{}, 0
	for i, word := range list {
		switch word {
		case "(", "[", "CASE":
			depth++
		case ")", "]", "END":
			depth--
		default:
			if own := operatorLevel(word); depth == 0 && own != loosest {
				t.level = min(t.level, own)
			}
		}
		if word[0] == '{' {
			needs[offsets[i]] = holeLevel(list, i)
		}
	}
	if len(list) > 0 && list[0] == "-" {
		t.level = signLevel
	}
	for at := 0; at < len(text); {
		before, rest, found := strings.Cut(text[at:], "{")
		hole, _, _ := strings.Cut(rest, "}")
		t.pieces = append(t.pieces, piece{before, hole, needs[at+len(before)]})
		if at += len(before) + len(hole) + len("{}"); !found {
			break
		}
	}
	return t
}

// holeLevel follows from the operators on either side. Only arithmetic and || chain to the left.
func holeLevel(list []string, i int) (needs level) {
	if i > 0 {
		switch before := list[i-1]; {
		case before == "[":
		case before == "||" || before == "NOT" || (before == "-" && i == 1):
			needs = atom
		case before == "AND" && slices.Contains(list[:i], "BETWEEN"):
			needs = concatLevel
		case operatorLevel(before) != loosest:
			needs = operatorLevel(before) + 1
		}
	}
	if i+1 < len(list) {
		after := operatorLevel(list[i+1])
		switch after {
		case compareLevel, signLevel:
			after++
		case concatLevel:
			after = chained
		default:
		}
		needs = max(needs, after)
	}
	return needs
}

// chained asks for an atom or another ||.
const chained = atom + 1

// Fill is an expression made from a template, for use by Dialect.Rewrite.
func Fill(text string, t ir.Type, args ...ir.Expr) ir.Expr {
	return &filled{parseTemplate(text), args, t}
}

type filled struct {
	template *template
	args     []ir.Expr
	t        ir.Type
}

func (f *filled) Type() ir.Type { return f.t }

func (p *printer) fill(t *template, u use, needs level) {
	if len(t.pieces) == 0 {
		p.unsupported(strings.Replace(string(u.op), " OVER", " as a window", 1))
	}
	defer p.bracket(t.level, needs)()
	for _, piece := range t.pieces {
		p.write(piece.text)
		switch piece.hole {
		case "":
		case "rest":
			p.list(u.args[1:])
		case "double":
			p.expr(ir.AsDouble(u.args[0]), piece.needs)
		case "double1":
			p.expr(ir.AsDouble(u.args[1]), piece.needs)
		case "unit":
			p.write(u.unit.String())
		case "UNIT":
			p.write(strings.ToUpper(u.unit.String()))
		case "type", "text":
			p.write(u.text)
		case "over":
			u.over()
		default:
			i, _ := strconv.Atoi(piece.hole)
			p.expr(u.args[i], piece.needs)
		}
	}
	if u.over != nil && !t.hasOver {
		u.over()
	}
}

func (d *Dialect) unsupported(what string) {
	ir.Refuse(ir.Errorf(ir.UnsupportedFunction, "%s cannot compute %s", d.Name, what).
		Retry("use another function, or give the member a variant for this warehouse; docs/warehouses.md lists what each lacks"))
}
