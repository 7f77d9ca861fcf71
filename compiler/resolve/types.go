package resolve

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"dosi/compiler/syntax"
	"dosi/ir"
)

// apply checks resolved arguments against a function's signature and calls it.
func (r *resolver) apply(n syntax.Node, f *ir.Function, unit ir.Unit, nodes []syntax.Node, args []ir.Expr) ir.Expr {
	if !r.fit(n, f, nodes, args) {
		return ir.Null
	}
	if f.Name == ir.DateAdd && args[1].Type() == ir.DateTimeTz {
		if unit < ir.Day {
			return ir.ApplyAt(f.Name, unit, args...)
		}
		return r.Zone.Instant(ir.ApplyAt(f.Name, unit, args[0], r.Zone.Local(args[1])))
	}
	for i := range args {
		if f.Param(i) == ir.Moments {
			args[i] = r.Zone.Local(args[i])
		}
	}
	if f.Name == ir.CurrentDate && !r.Zone.IsUTC() {
		return &ir.Cast{Arg: r.Zone.Local(ir.Apply(ir.Now)), To: ir.Date}
	}
	return ir.ApplyAt(f.Name, unit, args...)
}

// fit checks the arguments, converting in place those that stand for dates.
func (r *resolver) fit(n syntax.Node, f *ir.Function, nodes []syntax.Node, args []ir.Expr) bool {
	if !f.Takes(len(args)) {
		r.misuse(n, "write "+f.Signature(), "%s does not take these %d arguments", f.Name, len(args))
		return false
	}
	ok := true
	var alike []int
	for i := range args {
		class := f.Param(i)
		switch class {
		case ir.Alike:
			alike = append(alike, i)
		case ir.Moments:
			args[i] = r.dated(nodes[i], args[i])
		case ir.ConstantText, ir.ConstantNumber:
			if problem := badConstant(f, args[i]); problem != "" {
				ok = false
				r.misuse(nodes[i], f.Meaning, "%s needs %s here", f.Name, problem)
			}
		default:
		}
		if ok && !class.Accepts(args[i].Type()) {
			ok = false
			r.fail(nodes[i], ir.Errorf(ir.TypeMismatch, "%s takes a value of the kind %s here, and this is of type %s", f.Name, class, args[i].Type()).
				Retry("convert it with CAST, or correct the field's datatype"))
		}
	}
	return ok && r.makeAlike(nodes, args, alike)
}

// badConstant says what an argument that must be a constant should be, if it is not that.
func badConstant(f *ir.Function, arg ir.Expr) string {
	literal, ok := arg.(*ir.Literal)
	if _, isParam := arg.(*ir.ParamRef); isParam && f.Kind == ir.WindowFunction && arg.Type() == ir.Integer {
		return ""
	} else if !ok || literal.Null {
		return "a constant"
	}
	switch text := literal.Text; {
	case f.Kind == ir.WindowFunction:
		if n, whole := ir.IntValue(arg); !whole || n < 0 || (n == 0 && f.Optional == 0) {
			return "a positive whole number"
		}
	case f.Kind == ir.AggregateFunction:
		if fraction, err := strconv.ParseFloat(text, 64); err != nil || fraction < 0 || fraction > 1 {
			return "a fraction from 0 to 1"
		}
	case f.Name == ir.JSONValue:
		if _, ok := ir.JSONPathSteps(text); !ok {
			return "a path of plain names and indexes"
		}
	case f.Name == ir.Like || f.Name == ir.ILike:
		if len(text) != 1 || text == "%" || text == "_" {
			return "one ASCII character"
		}
	default:
		if parts, unknown := ir.DateFormatParts(text); unknown != "" || len(parts) == 0 {
			return "a format that every warehouse can follow, and " + strconv.Quote(unknown) + " is not part of one"
		}
	}
	return ""
}

func isTimeField(e ir.Expr) bool {
	ref, ok := e.(*ir.FieldRef)
	return e == ir.MetricTime{} || (ok && ref.Field.Dated())
}

// dated converts what stands for a date: text that spells one, and a field that stores one in a format.
func (r *resolver) dated(node syntax.Node, e ir.Expr) ir.Expr {
	if ref, ok := e.(*ir.FieldRef); ok && ref.Field.Format != nil {
		r.grow(node, ref.Field.Size*len(ref.Field.Format.Offsets))
		return ref.Field.Format.Read(ref)
	} else if ok && ref.Field.IsTime {
		if err := CheckZone(ref, r.Zone); err != nil {
			return r.fail(node, err)
		}
	}
	if moment, ok := ir.ParseMoment(constantText(e)); ok {
		return moment
	}
	if _, ok := e.(*ir.ParamRef); ok && e.Type() == ir.String {
		return &ir.Cast{Arg: e, To: ir.Date}
	}
	return e
}

// makeAlike brings the chosen arguments to types that can be compared.
func (r *resolver) makeAlike(nodes []syntax.Node, args []ir.Expr, chosen []int) bool {
	has := func(test func(ir.Expr) bool) bool {
		return slices.ContainsFunc(chosen, func(i int) bool { return test(args[i]) })
	}
	is := func(t ir.Type) bool { return has(func(e ir.Expr) bool { return e.Type() == t }) }
	spellsDate := func(e ir.Expr) bool {
		_, ok := ir.ParseMoment(constantText(e))
		return ok
	}
	if has(func(e ir.Expr) bool { return e.Type().Dated() }) || (has(isTimeField) && has(spellsDate)) {
		for _, i := range chosen {
			args[i] = r.dated(nodes[i], args[i])
		}
	}
	common, doubles, zoned, timesOfDay := ir.Expr(ir.Null), is(ir.Float), is(ir.DateTimeTz), is(ir.Time)
	for _, i := range chosen {
		if literal, ok := args[i].(*ir.Literal); ok && doubles && literal.T == ir.Decimal {
			args[i] = &ir.Literal{T: ir.Float, Text: literal.Text}
		} else if zoned && args[i].Type().Dated() {
			args[i] = r.Zone.Instant(args[i])
		} else if text := constantText(args[i]); text != "" && timesOfDay {
			args[i] = r.timeOfDay(nodes[i], text)
		}
		if _, ok := ir.CommonType(common, args[i]); !ok {
			hint := "convert one with CAST, or correct the field's datatype"
			if common.Type().Dated() || args[i].Type().Dated() {
				hint = "write a date as '2024-01-31' and a timestamp as '2024-01-31 09:00:00'"
			}
			r.fail(nodes[i], ir.Errorf(ir.TypeMismatch, "values of type %s and %s do not go together", common.Type(), args[i].Type()).Retry("%s", hint))
			return false
		}
		if args[i].Type().Known() {
			common = args[i]
		}
	}
	return true
}

func (r *resolver) timeOfDay(n syntax.Node, text string) ir.Expr {
	for _, layout := range [...]string{time.TimeOnly, "15:04"} {
		if at, err := time.Parse(layout, text); err == nil {
			return &ir.Literal{T: ir.Time, Text: at.Format("15:04:05.999999")}
		}
	}
	return r.fail(n, ir.Errorf(ir.TypeMismatch, "%q is not a time of day", text).Retry("write it as '09:30:00'"))
}

func (r *resolver) literal(n *syntax.Literal) ir.Expr {
	switch {
	case n.Null:
		return ir.Null
	case n.Type == ir.Time:
		return r.timeOfDay(n, n.Text)
	case n.Type.Dated():
		return r.moment(n, n.Text, n.Type)
	case r.Native && n.Type == ir.String && strings.Contains(n.Text, `\`):
		// What a backslash means is the warehouse's business.
		return &ir.Raw{SQL: "'" + strings.ReplaceAll(n.Text, "'", "''") + "'", Keyword: true}
	}
	return &ir.Literal{T: n.Type, Text: n.Text}
}

func (r *resolver) moment(n syntax.Node, text string, want ir.Type) ir.Expr {
	moment, ok := ir.ParseMoment(text)
	switch {
	case !ok || (want == ir.Date && moment.T != ir.Date):
		return r.fail(n, ir.Errorf(ir.TypeMismatch, "%q is not a %s", text, want).Retry("write a date as '2024-01-31' and a timestamp as '2024-01-31 09:00:00'"))
	case want == ir.DateTimeTz:
		return r.Zone.Instant(moment)
	}
	return ir.Moment(max(want, moment.T), moment.At)
}

// CastType is the type that a name in a CAST stands for, or Unknown.
func CastType(name string) ir.Type {
	switch name {
	case "VARCHAR", "TEXT", "STRING", "CHAR", "CHARACTER", "CHARACTER VARYING", "NVARCHAR":
		return ir.String
	case "INT", "INTEGER", "BIGINT", "SMALLINT", "TINYINT", "INT64":
		return ir.Integer
	case "DECIMAL", "NUMERIC", "NUMBER":
		return ir.Decimal
	case "DOUBLE", "DOUBLE PRECISION", "FLOAT", "FLOAT64", "REAL":
		return ir.Float
	case "BOOLEAN", "BOOL":
		return ir.Boolean
	case "DATE":
		return ir.Date
	case "TIME":
		return ir.Time
	case "TIMESTAMP", "DATETIME", "TIMESTAMP_NTZ", "TIMESTAMP WITHOUT TIME ZONE":
		return ir.DateTime
	case "TIMESTAMPTZ", "TIMESTAMP_TZ", "TIMESTAMP WITH TIME ZONE":
		return ir.DateTimeTz
	}
	return ir.Unknown
}

// The digits of a DECIMAL that names none, since each warehouse has its own default.
const (
	maxPrecision = 38
	defaultScale = 9
)

func (r *resolver) cast(n *syntax.Cast) ir.Expr {
	cast := &ir.Cast{Arg: r.expr(n.Arg), To: CastType(n.Type), Try: n.Try}
	from := cast.Arg.Type()
	switch {
	case cast.To == ir.Unknown && (r.Members == nil || !ir.IsPlainName(n.Type)):
		return r.misuse(n, "use VARCHAR, INTEGER, DECIMAL(p, s), DOUBLE, BOOLEAN, DATE, TIME, TIMESTAMP or TIMESTAMPTZ", "unknown type %s", n.Type)
	case cast.To == ir.Unknown || r.Native:
		if cast.Native = n.Type; len(n.Sizes) > 0 {
			sizes := make([]string, len(n.Sizes))
			for i, size := range n.Sizes {
				sizes[i] = strconv.Itoa(size)
			}
			cast.Native += "(" + strings.Join(sizes, ", ") + ")"
		}
		if !r.Native {
			r.warn(n, ir.Errorf(ir.FunctionNotPortable, "the type %s is passed to the warehouse as written", n.Type).Retry("use a standard type, or add a variant for each warehouse"))
		}
	case cast.To == ir.Decimal:
		sizes := append(slices.Clone(n.Sizes), 0)
		if cast.Precision, cast.Scale = maxPrecision, defaultScale; len(n.Sizes) > 0 {
			cast.Precision, cast.Scale = sizes[0], sizes[1]
		}
		if cast.Precision < 1 || cast.Precision > maxPrecision || cast.Scale > cast.Precision {
			return r.misuse(n, "write DECIMAL(p, s) with p from 1 to 38 and s at most p", "no decimal has those digits")
		}
	case cast.To.Dated() && constantText(cast.Arg) != "" && !n.Try:
		if _, ok := ir.ParseMoment(constantText(cast.Arg)); ok && cast.To == ir.Date {
			return r.moment(n, strings.TrimSpace(constantText(cast.Arg))[:len(time.DateOnly)], ir.Date)
		}
		return r.moment(n, constantText(cast.Arg), cast.To)
	case cast.To == ir.DateTimeTz && from.Dated():
		return r.Zone.Instant(cast.Arg)
	case cast.To.Temporal() && isTimeField(cast.Arg):
		cast.Arg = r.dated(n, cast.Arg)
	}
	if cast.Native == "" {
		cast.Arg = r.Zone.Local(cast.Arg)
	}
	return cast
}
