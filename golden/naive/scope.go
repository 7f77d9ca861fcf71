package naive

import (
	"fmt"
	"maps"
	"slices"

	"dosi/golden/random"
)

// scope is the query as the blocks around an expression have changed it.
type scope struct {
	owner
	keys []random.Key
	// where holds the conditions that FIXED lifts, and filters those of FILTER.
	where, filters []random.Expr
	bounds         []bound
	picks          []pick
	// windowed says that CUMULATIVE or ROLLING has made the range one bucket.
	windowed bool
	// block is the input of the nearest block, whose groups a result window runs over.
	block *rooted
}

// rooted is an expression with the metric that it is part of.
type rooted struct {
	expr random.Expr
	owner
}

// bound is a time range, or a condition of where_sql that amounts to one.
type bound struct {
	on random.Ref
	span
	fromWhere bool
}

// pick is a CLOSING or an OPENING, with the keys that were grouped where it stands.
type pick struct {
	*random.KeyBlock
	keys []random.Key
}

// String identifies the rows that the scope reads.
func (s scope) String() string {
	text := fmt.Sprintf("%p %p %v %v %v %t", s.selected, s.declared, s.keys, s.where, s.filters, s.windowed)
	for _, b := range s.bounds {
		text += fmt.Sprintf(" %s %d %d %t", b.on, b.start, b.end, b.fromWhere)
	}
	for _, p := range s.picks {
		text += fmt.Sprintf(" %p %v", p.KeyBlock, p.keys)
	}
	return text
}

func hasKey(keys []random.Key, key random.Key) bool {
	return slices.ContainsFunc(keys, func(k random.Key) bool { return k.String() == key.String() })
}

// group holds a value for each key, by the key's text. It may hold more keys than a scope has.
type group map[string]random.Value

func (g group) with(key random.Key, v random.Value) group {
	wider := group{}
	maps.Copy(wider, g)
	wider[key.String()] = v
	return wider
}

func (g group) values(keys []random.Key) []random.Value {
	values := make([]random.Value, len(keys))
	for i, key := range keys {
		values[i] = g[key.String()]
	}
	return values
}

func (g group) id(keys []random.Key) string { return fmt.Sprint(g.values(keys)) }

// groupSet holds groups by their id.
type groupSet map[string]group

// sorted lists the groups by their keys, time keys first.
func (set groupSet) sorted(keys []random.Key) []group {
	keys = append(those(keys, random.Key.IsTime), those(keys, func(k random.Key) bool { return !k.IsTime() })...)
	return slices.SortedFunc(maps.Values(set), func(a, b group) int {
		return slices.CompareFunc(a.values(keys), b.values(keys), Compare)
	})
}
