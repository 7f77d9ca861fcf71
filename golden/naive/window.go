package naive

import (
	"fmt"
	"slices"

	"dosi/golden/random"
)

// groupedKey finds the key that a field in a window stands for.
func (e *evaluator) groupedKey(r random.Ref, s scope) random.Key {
	found := those(s.keys, func(k random.Key) bool { return e.names(r, k, measure{owner: s.owner}.siblings()) })
	if len(found) == 0 {
		refuse("window_dimension_not_grouped")
	}
	if len(found) > 1 {
		e.undefined("a window names a field that is grouped twice")
	}
	return found[0]
}

func (e *evaluator) checkWindow(w *random.Window, s scope) {
	crossed := those(s.keys, random.Key.IsTime)
	for _, r := range w.Partition {
		key := e.groupedKey(r, s)
		crossed = those(crossed, func(k random.Key) bool { return k.String() != key.String() })
	}
	if s.block != nil && len(crossed) > 0 && len(random.Find[*random.TimeBlock](s.block.expr)) > 0 {
		e.undefined("under a block, a window runs across buckets that history fills")
	}
}

// window computes a result window. A group outside its rows gets NULL.
func (e *evaluator) window(w *random.Window, s scope, g group) random.Value {
	set := e.result
	if s.block != nil {
		set = e.groups([]rooted{*s.block}, s, only(g, s.keys))
	}
	var partition []random.Key
	for _, r := range w.Partition {
		partition = append(partition, e.groupedKey(r, s))
	}
	id := fmt.Sprintf("%p %p %s %s", w, set, s, g.id(partition))
	if e.knownWindows[id] == nil {
		e.knownWindows[id] = e.partitionValues(w, s, those(set.sorted(s.keys), func(row group) bool { return row.id(partition) == g.id(partition) }))
	}
	return e.knownWindows[id][g.id(s.keys)]
}

// windowRow is a group with what a window reads of it.
type windowRow struct {
	id         string
	arg, order random.Value
}

// partitionValues computes a window for each group of one partition, by the groups' ids.
func (e *evaluator) partitionValues(w *random.Window, s scope, groups []group) map[string]random.Value {
	rows := make([]windowRow, len(groups))
	for i, g := range groups {
		rows[i].id = g.id(s.keys)
		if w.Arg != nil {
			rows[i].arg = e.value(w.Arg, s, g)
		}
		if w.Order != nil {
			rows[i].order = e.value(w.Order, s, g)
		}
	}
	order := func(a, b windowRow) int {
		if w.Descending && a.order != nil && b.order != nil {
			a, b = b, a
		}
		return Compare(a.order, b.order)
	}
	slices.SortStableFunc(rows, order)
	values := map[string]random.Value{}
	for i, row := range rows {
		before := those(rows, func(other windowRow) bool { return order(other, row) < 0 })
		switch w.Func {
		case "ROW_NUMBER":
			values[row.id] = float64(i + 1)
		case "RANK":
			values[row.id] = float64(len(before) + 1)
		case "DENSE_RANK":
			values[row.id] = float64(len(slices.CompactFunc(before, func(a, b windowRow) bool { return order(a, b) == 0 })) + 1)
		case "LAG":
			if i > 0 {
				values[row.id] = rows[i-1].arg
			}
		default:
			var frame []random.Value
			for _, other := range those(rows, func(other windowRow) bool { return order(other, row) <= 0 }) {
				frame = append(frame, other.arg)
			}
			values[row.id] = reduce(w.Func, frame)
		}
	}
	return values
}
