package random

import (
	"fmt"
	"slices"
)

// drawMetrics declares every aggregate in the model, since a query may not write one.
func (c *Case) drawMetrics() {
	declare := func(e Expr) *Metric {
		m := &Metric{Name: fmt.Sprintf("m%d", len(c.Metrics)), Expr: e}
		c.Metrics = append(c.Metrics, m)
		return m
	}
	for _, d := range c.Datasets {
		declare(&Aggregate{Func: "SUM", Arg: Ref{Field: d.Field("x")}, Home: d})
		declare(&Aggregate{Func: "COUNT", Home: d})
	}
	plain := slices.Clone(c.Metrics)
	for _, d := range c.Datasets {
		if c.blockDepth > 0 && c.chance(30) {
			input := c.oneOf(those(plain, func(m *Metric) bool { return len(c.UpPaths(homes(m)[0], d)) == 1 })...)
			if c.chance(40) {
				input = declare(&Filter{Input: input, Where: call("IS DISTINCT FROM", Ref{Field: c.oneOf(homes(input)[0], d).Field("s")}, Literal{c.value(Text)})})
			}
			d.compute("total", Decimal, &KeyBlock{Func: "FIXED", Input: input, Fields: []Ref{{Field: d.Field(c.oneOf("id", "s"))}}})
		}
	}
	for _, d := range c.Datasets {
		for range 3 {
			declare(c.aggregate(d))
		}
		declare(&Filter{Input: c.aggregate(d), Where: c.condition([]*Dataset{d})})
		if other := c.oneOf(append(c.lookups(d), d)...); other.Axis != nil && c.chance(40) {
			declare(c.aggregate(d)).Axis = other.Axis
		}
		declare(call(c.oneOf("+", "-"), c.aggregate(d), c.aggregate(c.oneOf(c.Datasets...)))).OwnAxis = c.chance(85)
	}
}

var aggregateFuncs = []string{"SUM", "SUM", "COUNT", CountDistinct, "AVG", "MIN", "MAX", "MEDIAN"}

func (c *Case) aggregate(home *Dataset) *Aggregate {
	number := func(d *Dataset) Expr {
		return Ref{Field: c.oneOf(those(d.Fields, func(f *Field) bool { return f.Type == Integer || f.Type == Decimal })...)}
	}
	a := &Aggregate{Func: c.oneOf(aggregateFuncs...), Arg: number(home), Home: home}
	switch lookups := c.lookups(home); {
	case len(lookups) > 0 && c.chance(25):
		a.Arg = call(c.oneOf("*", "+", "COALESCE"), number(c.oneOf(lookups...)), a.Arg)
	case (a.Func == "COUNT" || a.Func == CountDistinct) && c.chance(60):
		a.Arg = Ref{Field: c.oneOf(home.Fields...)}
	}
	return a
}

func homes(e Expr) []*Dataset {
	var found []*Dataset
	for _, a := range Find[*Aggregate](e) {
		found = append(found, a.Home)
	}
	return found
}

// exact reports whether no engine's rounding can change how the metric's values compare.
func exact(m *Metric) bool {
	return !slices.ContainsFunc(Find[*Aggregate](m), func(a *Aggregate) bool { return a.Func == "AVG" })
}

// ref draws a field that the homes are likely to reach.
func (c *Case) ref(from []*Dataset, suits func(*Field) bool) (Ref, bool) {
	for range 20 {
		d := c.oneOf(c.Datasets...)
		if c.chance(99) && slices.ContainsFunc(from, func(home *Dataset) bool { return !c.near(home, d) }) {
			continue
		}
		var via []*Relationship
		for c.chance(20) {
			next := those(c.Relationships, func(r *Relationship) bool { return r.From == d && !r.ManyToMany })
			if len(next) == 0 {
				break
			}
			via = append(via, c.oneOf(next...))
			d = via[len(via)-1].To
		}
		if fields := those(d.Fields, suits); len(fields) > 0 {
			return Ref{Via: via, Field: c.oneOf(fields...)}, true
		}
	}
	return Ref{}, false
}

func isTime(f *Field) bool { return f.Type == Day }

// attribute draws a field that is not a date.
func (c *Case) attribute(from []*Dataset) Ref {
	if paired := from[0].Field("g"); paired != nil && c.chance(40) {
		return Ref{Field: paired}
	}
	if r, ok := c.ref(from, func(f *Field) bool { return !isTime(f) }); ok {
		return r
	}
	return Ref{Field: from[0].Field("s")}
}

// condition draws a condition on rows. Many hold for NULL, where a join that drops rows would show.
func (c *Case) condition(from []*Dataset) Expr {
	switch roll := c.rand.IntN(100); {
	case roll < 15:
		return call("OR", c.condition(from), c.condition(from))
	case roll < 20:
		return call("NOT", call("AND", c.condition(from), c.condition(from)))
	case roll < 26:
		if r, ok := c.ref(from, isTime); ok {
			return c.dateCondition(r)
		}
	}
	r := c.attribute(from)
	value := func() Expr { return Literal{c.value(r.Field.Type)} }
	switch roll := c.rand.IntN(100); {
	case roll < 25:
		return call(c.oneOf("IS NULL", "IS NOT NULL", "IS NOT NULL"), r)
	case roll < 45:
		return call("IS DISTINCT FROM", r, value())
	case r.Field.Type == Boolean:
		return r
	case roll < 60:
		return call("IN", r, value(), value())
	case r.Field.Type == Text:
		return call(c.oneOf("=", "<>", "<>"), r, value())
	}
	return call(c.oneOf("<>", ">", ">=", "<", "<="), r, value())
}

func (c *Case) dateCondition(r Ref) Expr {
	a, b := c.date(), c.date()
	switch roll := c.rand.IntN(100); {
	case roll < 8:
		return call("=", call("YEAR", r), Literal{2024.0})
	case roll < 35:
		return call("BETWEEN", r, Literal{min(a, b)}, Literal{max(a, b)})
	}
	return call(c.oneOf(">=", ">=", ">", "<", "<=", "="), r, Literal{a})
}
