package ir

import (
	"maps"
	"slices"
	"strings"
	"unicode"
)

// Name is a physical identifier. An unquoted one follows the warehouse's own case folding.
type Name struct {
	Text   string
	Quoted bool
}

// Fold is the form in which names are compared: a model's names match without regard to case.
func Fold(name string) string { return strings.ToLower(name) }

// IsPlainName reports whether name is ASCII letters, digits and underscores, and starts with no digit.
func IsPlainName(name string) bool {
	for i := range len(name) {
		c := name[i]
		if letter := c|0x20 >= 'a' && c|0x20 <= 'z'; !letter && c != '_' && (i == 0 || c < '0' || c > '9') {
			return false
		}
	}
	return name != ""
}

// StartsName and ContinuesName say which characters an unquoted name may have in an expression.
func StartsName(r rune) bool { return r == '_' || unicode.IsLetter(r) }

// ContinuesName is described with StartsName.
func ContinuesName(r rune) bool {
	return StartsName(r) || r == '$' || unicode.IsDigit(r) || unicode.IsMark(r)
}

// Spell writes a name so that an expression or a query reads it back.
func Spell(name string) string {
	for i, r := range name {
		if !ContinuesName(r) || (i == 0 && !StartsName(r)) {
			return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
		}
	}
	return name
}

// Index finds members by name, without regard to case, and keeps them in the model's order.
type Index[T any] struct {
	All    []*T
	byName map[string]*T
}

// Add lists a member. If the name is taken, it returns the holder and adds nothing.
func (x *Index[T]) Add(name string, member *T) (holder *T) {
	if holder = x.Alias(name, member); holder == nil {
		x.All = append(x.All, member)
	}
	return holder
}

// Alias gives a member another name. If the name is taken, it returns the holder.
func (x *Index[T]) Alias(name string, member *T) (holder *T) {
	key := Fold(name)
	if holder = x.byName[key]; holder != nil {
		return holder
	}
	if x.byName == nil {
		x.byName = map[string]*T{}
	}
	x.byName[key] = member
	return nil
}

// Remove drops the members for which a test holds, under all of their names.
func (x *Index[T]) Remove(drop func(*T) bool) {
	x.All = slices.DeleteFunc(slices.Clone(x.All), drop)
	maps.DeleteFunc(x.byName, func(_ string, member *T) bool { return drop(member) })
}

// Get returns the member of that name, or nil.
func (x *Index[T]) Get(name string) *T { return x.byName[Fold(name)] }
