// Package ir holds what the stages of the compiler hand to one another: the checked model, typed
// expressions, the function catalogue, queries, relational plans and diagnostics. It knows no SQL
// dialect and no file format.
package ir

import "strings"

// Type is the type of a value. Most fields in real models declare none, so Unknown is common and is
// accepted wherever a type is expected.
type Type uint8

// The types, named as Ossie names them.
const (
	Unknown Type = iota
	String
	Integer
	Decimal
	Float
	Boolean
	Date
	Time
	DateTime
	DateTimeTz
	Opaque
)

var typeNames = [...]string{"Unknown", "String", "Integer", "Decimal", "Float", "Boolean", "Date", "Time", "DateTime", "DateTimeTz", "Opaque"}

func (t Type) String() string { return typeNames[t] }

// TypeNames lists the types that a model may declare.
func TypeNames() []string { return typeNames[String:] }

// ParseType reads a declared datatype, in any letter case.
func ParseType(name string) (Type, bool) {
	for t := String; t <= Opaque; t++ {
		if strings.EqualFold(name, typeNames[t]) {
			return t, true
		}
	}
	return Unknown, false
}

// Known reports whether type checks apply to t.
func (t Type) Known() bool { return t != Unknown && t != Opaque }

// Numeric reports whether t is a number.
func (t Type) Numeric() bool { return t == Integer || t == Decimal || t == Float }

// Temporal reports whether t is a date, a time of day or both.
func (t Type) Temporal() bool { return t >= Date && t <= DateTimeTz }

// Dated reports whether t has a place on the calendar.
func (t Type) Dated() bool { return t.Temporal() && t != Time }

// Unify returns the type that holds values of both a and b, and whether there is one.
func Unify(a, b Type) (Type, bool) {
	switch {
	case a == b:
		return a, true
	case !a.Known() || !b.Known():
		// Text and truth values mix with nothing else, so one known side settles the other.
		for _, t := range [...]Type{a, b} {
			if t == String || t == Boolean {
				return t, true
			}
		}
		return Unknown, true
	case a.Numeric() && b.Numeric(), a.Dated() && b.Dated():
		return max(a, b), true
	}
	return Unknown, false
}
