package sqlgen

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"dosi/ir"
)

// bracket opens a bracket if SQL of one level stands where another is needed, and returns what closes it.
func (p *printer) bracket(has, needs level) func() {
	if needs == chained {
		if needs = atom; has == concatLevel {
			needs = has
		}
	}
	if has >= needs {
		return func() {}
	}
	p.write("(")
	return func() { p.write(")") }
}

func (p *printer) list(list []ir.Expr) {
	for i, e := range list {
		if i > 0 {
			p.write(", ")
		}
		p.expr(e, loosest)
	}
}

func (p *printer) expr(e ir.Expr, needs level) {
	// Templates repeat their arguments, so nesting can multiply the text.
	if p.out.Len() > ir.MaxSQLBytes {
		ir.Refuse(ir.Errorf(ir.LimitExceeded, "the SQL would be larger than %d MiB", ir.MaxSQLBytes>>20).Retry("ask for less at once"))
	}
	switch e := e.(type) {
	case *reference:
		p.alias(e.source.alias)
		if p.write("."); e.physical {
			p.physical(e.name)
		} else {
			p.alias(e.name.Text)
		}
	case outputName:
		p.alias(e.name)
	case *nested:
		p.subquery(e.query)
	case *ir.Literal:
		p.literal(e, needs)
	case *ir.Call:
		p.call(e, needs)
	case *ir.Cast:
		p.cast(e, needs)
	case *ir.Aggregate:
		p.aggregate(e, needs)
	case *ir.Window:
		p.window(e, needs)
	case *filled:
		p.fill(e.template, use{args: e.args}, needs)
	case *ir.Raw:
		if e.Keyword {
			p.write(e.SQL)
		} else {
			p.trusted(e.SQL)
		}
	default:
		ir.Refuse(ir.Errorf(ir.Internal, "a %T was left in the plan", e))
	}
}

func (p *printer) literal(e *ir.Literal, needs level) {
	text := e.Text
	switch {
	case e.Null:
		p.write("NULL")
		return
	case e.T == ir.Date:
		text = e.At.Format(time.DateOnly)
	case e.T.Dated():
		text = e.At.Format(ir.Timestamp)
	}
	u := use{op: "LITERAL", of: e.T, text: text}
	switch t := p.templateFor(u); {
	case e.T == ir.String:
		p.write("'", p.EscapeText(text), "'")
	case t != nil:
		u.args = []ir.Expr{ir.Text(text)}
		if _, fraction, _ := strings.Cut(text, "."); e.T == ir.Decimal {
			u.args = append(u.args, ir.Int(len(fraction)))
		}
		p.fill(t, u, needs)
	case text[0] == '-':
		defer p.bracket(signLevel, needs)()
		p.write(text)
	default:
		p.write(text)
	}
}

func (p *printer) cast(e *ir.Cast, needs level) {
	u := use{op: "CAST", args: []ir.Expr{e.Arg}, of: e.Arg.Type(), to: e.To, text: p.Types[e.To]}
	if e.Try {
		u.op = "TRY_CAST"
	}
	switch {
	case e.Native != "":
		u.text = e.Native
		p.fill(parseTemplate(string(u.op)+"({0} AS {type})"), u, needs)
		return
	case u.text == Unsupported:
		p.unsupported("a value of type " + e.To.String())
	case e.To == ir.Decimal && strings.Contains(u.text, "%d"):
		u.text = fmt.Sprintf(u.text, e.Precision, e.Scale)
		u.args = append(u.args, ir.Int(e.Scale))
	}
	p.fill(p.templateFor(u), u, needs)
}

func (p *printer) call(e *ir.Call, needs level) {
	switch {
	case e.Native:
		p.native(e, needs)
		return
	case e.Op == ir.And:
		p.chain(e.Args, " AND ", andLevel, needs)
		return
	case e.Op == ir.Or:
		p.chain(e.Args, " OR ", orLevel, needs)
		return
	case e.Op == ir.Case:
		p.caseOf(e.Args)
		return
	}
	e, replacement := p.adapt(e)
	if replacement != nil {
		p.expr(replacement, needs)
		return
	}
	u := use{op: e.Op, unit: e.Unit, args: e.Args}
	if len(e.Args) > 0 {
		u.of = e.Args[0].Type()
	}
	if e.Op == ir.DateAdd {
		u.of = e.Args[1].Type()
	}
	p.apply(u, needs)
}

// apply writes a function by its template, or else by its name.
func (p *printer) apply(u use, needs level) {
	if t := p.templateFor(u); t != nil {
		p.fill(t, u, needs)
		return
	}
	p.write(string(u.op), "(")
	p.list(u.args)
	if p.write(")"); u.over != nil {
		u.over()
	}
}

func (p *printer) native(e *ir.Call, needs level) {
	if ir.IsPlainName(string(e.Op[:1])) && e.Op != ir.Like && e.Op != ir.ILike {
		p.write(string(e.Op), "(")
		p.list(e.Args)
		p.write(")")
		return
	}
	defer p.bracket(loosest, needs)()
	p.expr(e.Args[0], atom)
	p.write(" ", string(e.Op), " ")
	p.expr(e.Args[1], atom)
}

func (p *printer) chain(args []ir.Expr, operator string, own, needs level) {
	defer p.bracket(own, needs)()
	for i, arg := range args {
		if i > 0 {
			p.write(operator)
		}
		p.expr(arg, andLevel)
	}
}

func (p *printer) caseOf(args []ir.Expr) {
	p.write("CASE")
	for i, arg := range args {
		switch {
		case i%2 == 1:
			p.write(" THEN ")
		case i == len(args)-1:
			p.write(" ELSE ")
		default:
			p.write(" WHEN ")
		}
		p.expr(arg, loosest)
	}
	p.write(" END")
}

func (p *printer) aggregate(e *ir.Aggregate, needs level) {
	u := use{op: e.Op, args: e.Args, over: func() {}}
	if e.Distinct {
		u.op += " DISTINCT"
	}
	if len(e.Args) > 0 {
		u.of = e.Args[0].Type()
	}
	if t := p.templateFor(u); e.Where != nil && (p.NoFilterClause || (t != nil && t.hasOver)) {
		if u.args = append([]ir.Expr{}, e.Args...); len(u.args) == 0 {
			u.args = []ir.Expr{ir.Int(1)}
		}
		u.args[0] = ir.When(e.Where, u.args[0])
	} else if e.Where != nil {
		u.over = func() {
			p.write(" FILTER (WHERE ")
			p.expr(e.Where, loosest)
			p.write(")")
		}
	}
	p.apply(u, needs)
}

func (p *printer) window(e *ir.Window, needs level) {
	if op := e.Op; p.Window != nil {
		if e = p.Window(e); e == nil {
			p.unsupported(string(op) + " over that window frame")
		}
	}
	u := use{op: e.Op, args: e.Args, over: func() { p.over(e) }}
	if len(e.Args) > 0 {
		u.of = e.Args[0].Type()
	}
	// A warehouse may write an aggregate otherwise, or not have it, as a window.
	if windowed := (use{op: e.Op + " OVER", args: u.args, of: u.of, over: u.over}); p.templateFor(windowed) != nil {
		u = windowed
	}
	p.apply(u, needs)
}

func (p *printer) over(e *ir.Window) {
	p.write(" OVER (")
	space := ""
	if len(e.Partition) > 0 {
		p.write("PARTITION BY ")
		p.list(p.exactKeys(e.Partition))
		space = " "
	}
	if len(e.Order) > 0 {
		p.write(space, "ORDER BY ")
		if byValue := e.Frame != nil && !e.Frame.Rows && (hasDistance(e.Frame.Start) || hasDistance(e.Frame.End)); byValue && p.NoNullsOrder {
			p.rangeOrder(e)
		} else {
			p.order(e.Order, !byValue)
		}
		space = " "
	}
	if frame := e.Frame; frame != nil {
		p.write(space, map[bool]string{true: "ROWS", false: "RANGE"}[frame.Rows], " BETWEEN ")
		p.frameBound(frame.Start)
		p.write(" AND ")
		p.frameBound(frame.End)
	}
	p.write(")")
}

func hasDistance(b ir.FrameBound) bool { return !b.Unbounded && b.Offset != 0 }

// rangeOrder writes the one key that a frame by value allows. Where NULLs sort matters only if the
// frame is open at one end.
func (p *printer) rangeOrder(e *ir.Window) {
	key := e.Order[0]
	if (e.Frame.Start.Unbounded || e.Frame.End.Unbounded) && key.NullsFirst == key.Desc {
		p.unsupported("a RANGE frame that has a distance at one end and is open at the other")
	}
	key.NullsFirst = !key.Desc
	p.order([]ir.SortKey{key}, false)
}

func (p *printer) frameBound(b ir.FrameBound) {
	distance := strconv.Itoa(max(b.Offset, -b.Offset))
	switch {
	case b.Offset == 0:
		p.write("CURRENT ROW")
		return
	case b.Unbounded:
		p.write("UNBOUNDED")
	case b.Unit != ir.NoUnit:
		// DATEADD reduces weeks, quarters and years to the units that every warehouse has.
		step := ir.Shift(ir.Apply(ir.Now), max(b.Offset, -b.Offset), b.Unit).(*ir.Call)
		p.apply(use{op: "INTERVAL", unit: step.Unit, text: ir.Format(step.Args[0])}, loosest)
	default:
		p.write(distance)
	}
	if b.Offset < 0 {
		p.write(" PRECEDING")
	} else {
		p.write(" FOLLOWING")
	}
}
