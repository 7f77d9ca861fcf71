package random

import "slices"

// place is what an expression may use where it stands.
type place struct {
	// depth is how many more blocks may nest here.
	depth int
	keys  []Key
	// bounded says that a range can stand as the one bucket.
	bounded bool
	// exact forbids quotients, where values are compared and rounding would decide ties.
	exact bool
}

func (p place) grain() string {
	if i := slices.IndexFunc(p.keys, func(k Key) bool { return k.IsTime() }); i >= 0 {
		return p.keys[i].Grain
	}
	return ""
}

func (d *drawing) base(mustBeExact bool) *Metric {
	m := d.oneOf(d.bases...)
	if mustBeExact && !exact(m) {
		return those(d.Metrics, func(plain *Metric) bool { return homes(plain)[0] == homes(m)[0] })[0]
	}
	return m
}

func (d *drawing) metric(at place) Expr {
	switch roll := d.rand.IntN(100); {
	case roll < 14:
		return d.arithmetic(at)
	case roll < 24:
		return &Filter{Input: d.metric(at), Where: d.condition(d.homes)}
	case roll < 30 && len(at.keys) > 0:
		return d.window(at)
	case at.depth == 0:
		return d.base(at.exact)
	}
	at.depth--
	switch roll := d.rand.IntN(100); {
	case roll < 45 && (at.grain() != "" || at.bounded || d.chance(3)):
		return d.timeBlock(at)
	case roll < 65:
		return d.include(at)
	case roll < 80:
		return d.balance(at)
	}
	return d.coarser(at)
}

func (d *drawing) arithmetic(at place) Expr {
	left := d.metric(at)
	if at.depth = d.between(0, at.depth); !at.exact && d.chance(30) {
		at.exact = true
		return call("/", left, d.metric(at))
	}
	if d.chance(25) {
		return call("COALESCE", left, Literal{0.0})
	}
	return call(d.oneOf("+", "-"), left, d.metric(at))
}

func (d *drawing) someRefs(keys []Key) []Ref {
	var refs []Ref
	for _, k := range keys {
		if d.chance(50) && !slices.ContainsFunc(refs, func(r Ref) bool { return r.Field == k.Field }) {
			refs = append(refs, k.Ref)
		}
	}
	return refs
}

func (d *drawing) window(at place) Expr {
	w := &Window{Partition: d.someRefs(at.keys), Descending: d.chance(50)}
	w.Func = d.oneOf("RANK", "DENSE_RANK", "ROW_NUMBER", "SUM", "SUM", "MAX", "LAG")
	// SQL cannot nest one window directly in another.
	operand := func() Expr {
		for {
			if e := d.metric(at); len(Find[*Window](e)) == 0 {
				return e
			}
		}
	}
	if w.Func == "SUM" || w.Func == "MAX" || w.Func == "LAG" {
		w.Arg = operand()
	}
	switch at.exact = true; {
	case w.Arg != nil && w.Func != "LAG" && d.chance(50):
	case at.grain() != "" && d.chance(50):
		w.Order = those(at.keys, Key.IsTime)[0].Ref
	default:
		w.Order = operand()
	}
	if len(homes(w)) == 0 {
		return call("+", w, d.base(true))
	}
	return w
}

func (d *drawing) timeBlock(at place) Expr {
	units := []string{"day", "week", "month", "month", "quarter", "year"}
	b := &TimeBlock{Func: d.oneOf("PRIOR", "PRIOR", "CUMULATIVE", "ROLLING"), N: d.oneOf(1, 1, 2, 3)}
	switch grain := at.grain(); {
	case b.Func == "ROLLING" || grain == "" || d.chance(3):
	case grain == "week":
		units = []string{grain}
	default:
		units = units[slices.Index(units, grain):]
	}
	if b.Func == "PRIOR" || d.chance(50) {
		b.Unit = d.oneOf(units...)
	}
	if b.Func == "PRIOR" && d.chance(15) {
		b.N = -1
	}
	if b.Func != "PRIOR" {
		at.keys, at.bounded = those(at.keys, func(k Key) bool { return !k.IsTime() }), true
	}
	b.Input = d.metric(at)
	return b
}

func (d *drawing) include(at place) Expr {
	i := &Include{Func: d.oneOf(aggregateFuncs...)}
	if at.exact && i.Func == "AVG" {
		i.Func = "SUM"
	}
	if d.chance(30) {
		i.Keys = []Key{{Grain: d.oneOf("", "", "day", "month")}}
	}
	for len(i.Keys) == 0 || d.chance(15) {
		i.Keys = withKey(i.Keys, Key{Ref: d.attribute(d.homes)})
	}
	for _, k := range i.Keys {
		if k.IsTime() && k.Grain == "" {
			if k.Grain = (place{keys: d.query.Keys}).grain(); k.Grain == "" {
				k.Grain = "day"
			}
		}
		at.keys = withKey(at.keys, k)
	}
	at.exact = at.exact || i.Func == CountDistinct
	i.Input = d.metric(at)
	return i
}

func (d *drawing) balance(at place) Expr {
	b := &KeyBlock{Func: d.oneOf("CLOSING", "OPENING"), Input: d.metric(at)}
	if d.chance(30) {
		b.Fields = []Ref{d.attribute(d.homes)}
	}
	return b
}

func (d *drawing) coarser(at place) Expr {
	b := &KeyBlock{Func: d.oneOf("EXCLUDE", "EXCLUDE", "FIXED"), Fields: d.someRefs(at.keys)}
	fixed := b.Func == "FIXED"
	at.keys = those(at.keys, func(k Key) bool {
		named := slices.ContainsFunc(b.Fields, func(r Ref) bool { return r.Field == k.Field })
		return len(b.Fields) > 0 && named == fixed
	})
	if d.chance(4) {
		b.Fields = append(b.Fields, d.attribute(d.homes))
	}
	at.bounded = at.bounded && !fixed
	b.Input = d.metric(at)
	return b
}
