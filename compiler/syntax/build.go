package syntax

import (
	"strconv"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"dosi/ir"
)

// builder turns the grammar's flat lists into a tree. It keeps the first error and carries on.
type builder struct{ err *Error }

func (b *builder) fail(offset int, hint, format string, args ...any) {
	if b.err == nil {
		b.err = errorAt(offset, hint, format, args...)
	}
}

func (b *builder) expressions(list []*expression) []Node {
	nodes := make([]Node, len(list))
	for i, e := range list {
		nodes[i] = b.expression(e)
	}
	return nodes
}

func (b *builder) primary(o *operand) Node {
	switch {
	case o.Call != nil:
		return b.call(o.Call)
	case o.Group != nil:
		return b.expression(o.Group)
	case o.Case != nil:
		return b.caseOf(o.Case)
	case o.Typed != nil:
		return b.typed(o.Typed)
	case o.Query != nil:
		return &Subquery{at(o.Query.offset), b.query(o.Query.rule)}
	}
	return atom(o.Atom)
}

func atom(token lexer.Token) Node {
	start, text := at(token.Pos.Offset), token.Value
	switch {
	case text[0] == '\'':
		return &Literal{at: start, Type: ir.String, Text: unquote(text)}
	case text[0] == ':':
		return &Param{at: start, Name: text[1:]}
	case text[0] == '@':
		return &Param{at: start, Name: text}
	case text[0] != '.' && !isDigit(rune(text[0])):
		return constantOrName(splitName(token))
	case strings.ContainsAny(text, "eE"):
		return &Literal{at: start, Type: ir.Float, Text: text}
	case strings.Contains(text, "."):
		whole, fraction, _ := strings.Cut(text, ".")
		return &Literal{at: start, Type: ir.Decimal, Text: max(whole, "0") + "." + max(fraction, "0")}
	}
	return &Literal{at: start, Type: ir.Integer, Text: max(strings.TrimLeft(text, "0"), "0")}
}

func (b *builder) caseOf(rule *caseRule) Node {
	node := &Case{at: at(rule.Start.Pos.Offset)}
	if rule.Subject != nil {
		node.Subject = b.expression(rule.Subject)
	}
	if len(rule.Arms) == 0 {
		b.fail(node.Offset(), "write CASE WHEN condition THEN value END", "CASE has no WHEN")
	}
	for _, arm := range rule.Arms {
		node.Args = append(node.Args, b.expression(arm.When), b.expression(arm.Then))
	}
	if rule.Else != nil {
		node.Args = append(node.Args, b.expression(rule.Else))
	}
	return node
}

func constantOrName(name *Name) Node {
	word, _ := name.Word()
	switch {
	case strings.EqualFold(word, "NULL"):
		return &Literal{at: name.at, Null: true}
	case strings.EqualFold(word, "TRUE"), strings.EqualFold(word, "FALSE"):
		return &Literal{at: name.at, Type: ir.Boolean, Text: strings.ToUpper(word)}
	}
	for _, clock := range [...]string{"CURRENT_DATE", "CURRENT_TIME", "CURRENT_TIMESTAMP"} {
		if strings.EqualFold(word, clock) {
			return &Call{at: name.at, Name: clock}
		}
	}
	return name
}

func (b *builder) typed(o *typed) Node {
	start, text := at(o.Type.Pos.Offset), o.Value
	if text[0] == '\'' {
		text = unquote(text)
	}
	if o.Type.Value == "INTERVAL" {
		return &Interval{at: start, Text: strings.TrimSpace(text + " " + o.Unit)}
	}
	if o.Unit != "" {
		b.fail(int(start), "only INTERVAL takes a unit", "unexpected %s", o.Unit)
	}
	return &Literal{at: start, Type: literalType(o.Type.Value), Text: text}
}

// Split reads the interval's count and unit.
func (n *Interval) Split() (int, ir.Unit, bool) {
	words := strings.Fields(n.Text)
	if len(words) != 2 {
		return 0, ir.NoUnit, false
	}
	count, err := strconv.ParseInt(words[0], 10, 32)
	unit, ok := ir.ParseUnit(words[1])
	return int(count), unit, err == nil && ok && unit <= ir.Year
}

func (b *builder) call(args *callRule) Node {
	name := args.Name
	call := &Call{at: at(name.Pos.Offset), Name: name.Value, Args: b.expressions(append(args.List, args.More...))}
	upper, mode := strings.ToUpper(name.Value), args.Mode
	worded := false
	for _, word := range args.Word {
		worded = worded || word != ","
	}
	switch isCast := upper == "CAST" || upper == "TRY_CAST"; {
	case isCast && args.As != nil && len(call.Args) == 1 && mode == "":
		return b.cast(call.Args[0], args.As, upper == "TRY_CAST", call.at)
	case isCast || args.As != nil:
		b.fail(call.Offset(), "write CAST(value AS type)", "%s is not called this way", name.Value)
	case upper == "TRIM" && worded && len(call.Args) == 2 && mode != "DISTINCT":
		call.Args[0], call.Args[1] = call.Args[1], call.Args[0]
		call.Name = map[string]string{"LEADING": "LTRIM", "TRAILING": "RTRIM", "BOTH": "TRIM", "": "TRIM"}[mode]
	case worded && upper != "EXTRACT" && upper != "SUBSTRING", mode != "" && mode != "DISTINCT":
		b.fail(call.Offset(), "separate the arguments with commas", "%s is not called this way", name.Value)
	case upper == "SUBSTRING" && len(args.Word) > 0 && args.Word[0] == "FOR":
		b.fail(call.Offset(), "write SUBSTRING(text FROM 1 FOR length)", "SUBSTRING lacks its start")
	case upper == "POSITION" && len(call.Args) == 1:
		if in, ok := call.Args[0].(*Operation); ok && in.Op == "IN" {
			call.Args = in.Args
		}
	}
	call.Distinct = mode == "DISTINCT"
	return call
}

func (b *builder) cast(arg Node, to *typeName, try bool, start at) Node {
	if _, isName := atom(to.Name).(*Name); !isName {
		b.fail(to.Name.Pos.Offset, "name a type, such as INTEGER", "unexpected %.40s", to.Name.Value)
	}
	name := strings.ToUpper(strings.TrimSpace(strings.TrimSpace(to.Name.Value+" "+to.More) + " " + to.Zone))
	return &Cast{at: start, Arg: arg, Type: name, Sizes: to.Sizes, Try: try}
}

// suffix applies ::, FILTER, OVER or WITHIN GROUP.
func (b *builder) suffix(left Node, t *suffix) Node {
	call, isCall := left.(*Call)
	switch {
	case t.Cast != nil:
		return b.cast(left, t.Cast, false, at(left.Offset()))
	case t.Where != nil && isCall && call.Filter == nil && call.Over == nil:
		call.Filter = b.expression(t.Where)
	case t.Where != nil:
		return &Filter{at: at(left.Offset()), Input: left, Where: b.expression(t.Where)}
	case t.Over != nil && isCall && call.Over == nil:
		call.Over = &Over{Partition: b.expressions(t.Over.Partition), Order: b.order(t.Over.Order), Frame: b.frame(t.Over)}
	case t.Sort != nil && isCall && call.Within == nil:
		call.Within = b.order(t.Sort)
	default:
		b.fail(left.Offset(), "write, for example, SUM(revenue) OVER (...)", "OVER and WITHIN GROUP each follow a function call, once")
	}
	return left
}

func (b *builder) order(terms []*sortTerm) []Order {
	order := make([]Order, len(terms))
	for i, term := range terms {
		order[i] = Order{Expr: b.expression(term.Expr), Desc: term.Desc, NullsFirst: term.NullsFirst}
	}
	return order
}

func (b *builder) frame(w *window) *ir.Frame {
	if len(w.Bounds) == 0 {
		return nil
	}
	frame := &ir.Frame{Rows: strings.EqualFold(w.Mode.Value, "ROWS")}
	frame.Start = b.bound(w.Bounds[0], w.Mode)
	if len(w.Bounds) == 2 {
		frame.End = b.bound(w.Bounds[1], w.Mode)
	}
	start, end := frame.Start, frame.End
	if (start.Unbounded && start.Offset > 0) || (end.Unbounded && end.Offset < 0) || (!start.Unbounded && !end.Unbounded && start.Unit == end.Unit && start.Offset > end.Offset) {
		b.fail(w.Mode.Pos.Offset, "put the earlier bound first", "the frame ends before it starts")
	}
	return frame
}

func (b *builder) bound(rule *frameBound, mode lexer.Token) (bound ir.FrameBound) {
	if rule.Current {
		return bound
	}
	ok := false
	if rule.Distance.Prefixed == nil {
		switch distance := b.primary(rule.Distance).(type) {
		case *Name:
			bound.Offset, bound.Unbounded = 1, true
			ok = strings.EqualFold(distance.String(), "UNBOUNDED")
		case *Literal:
			n, err := strconv.ParseInt(distance.Text, 10, 32)
			bound.Offset, ok = int(n), err == nil && distance.Type == ir.Integer
		case *Interval:
			bound.Offset, bound.Unit, ok = distance.Split()
			ok = ok && bound.Offset >= 0 && strings.EqualFold(mode.Value, "RANGE")
		}
	}
	if !ok {
		b.fail(mode.Pos.Offset, "use UNBOUNDED, a whole number or, with RANGE, an INTERVAL", "the frame's bound is not a distance")
	}
	if !rule.Following {
		bound.Offset = -bound.Offset
	}
	return bound
}
