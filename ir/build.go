package ir

import (
	"strconv"
	"time"
)

// Constants that every stage needs.
var (
	Null  = &Literal{Null: true}
	True  = &Literal{T: Boolean, Text: "TRUE"}
	False = &Literal{T: Boolean, Text: "FALSE"}
)

// Int is an integer constant.
func Int(n int) *Literal { return &Literal{T: Integer, Text: strconv.Itoa(n)} }

// Text is a text constant.
func Text(s string) *Literal { return &Literal{T: String, Text: s} }

// Moment is a dated constant.
func Moment(t Type, at time.Time) *Literal { return &Literal{T: t, At: at.UTC()} }

// IntValue returns the value of an integer constant.
func IntValue(e Expr) (int, bool) {
	literal, ok := e.(*Literal)
	if !ok || literal.T != Integer {
		return 0, false
	}
	n, err := strconv.Atoi(literal.Text)
	return n, err == nil
}

// IsNull reports whether e is the constant NULL.
func IsNull(e Expr) bool {
	literal, ok := e.(*Literal)
	return ok && literal.Null
}

// Apply calls a catalogue function, or what it expands to. The arguments are trusted to fit.
func Apply(op Op, args ...Expr) Expr { return ApplyAt(op, NoUnit, args...) }

// ApplyAt is Apply for a function that takes a calendar unit.
func ApplyAt(op Op, unit Unit, args ...Expr) Expr {
	f := op.Function()
	if f.Expand != nil {
		if e := f.Expand(unit, args); e != nil {
			return e
		}
	}
	return &Call{Op: op, Unit: unit, Args: args, T: f.ResultType(unit, args)}
}

// Reduce calls an aggregate function of the catalogue.
func Reduce(op Op, args ...Expr) *Aggregate {
	return &Aggregate{Op: op, Args: args, T: op.Function().ResultType(NoUnit, args)}
}

// All joins conditions with AND, leaving out the nil ones. It is nil if none remain.
func All(conditions ...Expr) Expr {
	var terms []Expr
	for _, c := range conditions {
		if c != nil {
			terms = append(terms, Conjuncts(c)...)
		}
	}
	switch len(terms) {
	case 0:
		return nil
	case 1:
		return terms[0]
	}
	return &Call{Op: And, Args: terms, T: Boolean}
}

// Conjuncts splits a condition at its top-level ANDs.
func Conjuncts(e Expr) []Expr {
	if call, ok := e.(*Call); ok && call.Op == And {
		return call.Args
	}
	return []Expr{e}
}

// When is value where the condition holds, and NULL elsewhere. A nil condition always holds.
func When(condition, value Expr) Expr {
	if condition == nil {
		return value
	}
	return Apply(Case, condition, value)
}

// AsDouble converts a number to a double, unless it is computed as one.
func AsDouble(e Expr) Expr {
	// A field declared Float may be stored in single precision.
	if _, stored := e.(*FieldRef); e.Type() == Float && !stored {
		return e
	}
	return &Cast{Arg: e, To: Float}
}

// Shift adds n units to a dated value.
func Shift(e Expr, n int, unit Unit) Expr {
	if n == 0 {
		return e
	}
	return ApplyAt(DateAdd, unit, Int(n), e)
}
