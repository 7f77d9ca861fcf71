package plan

import (
	"slices"

	"dosi/compiler/resolve"
	"dosi/ir"
)

// pass is one pass over the rows of a home. Its expressions are bound to the home.
type pass struct {
	home *ir.Dataset
	// root, if it is set, stands in for the home's own rows.
	root  *table
	where []ir.Expr
	// follows lists inner joins that count though no expression here needs them.
	follows []ir.Path
	// meets are relations that each row must match, and whose columns the keys may use.
	meets    []meeting
	keys     []ir.Def
	measures []ir.Def
}

type meeting struct {
	view *ir.View
	on   ir.Expr
}

// rows joins and filters. finish must be called once all expressions are lowered.
func (p *planner) rows(over pass) (j *joins, finish func() ir.Node) {
	root := over.root
	if root == nil {
		p.requireRange(over.home, over.home)
		root = p.readDataset(over.home, nil)
	}
	j = p.joinsOf(root)
	j.purpose.pass = &over
	follows := slices.Clone(over.follows)
	for _, def := range over.keys {
		follows = joinsThat(drops, def.Expr, follows)
	}
	return j, func() ir.Node {
		where := make([]ir.Expr, len(over.where))
		for i, condition := range over.where {
			where[i], follows = j.lower(condition), joinsThat(drops, condition, follows)
		}
		on := make([]ir.Expr, len(over.meets))
		for i, m := range over.meets {
			on[i], follows = j.lower(m.on), joinsThat(drops, m.on, follows)
		}
		j.follow(follows)
		node := j.node()
		for i, m := range over.meets {
			node = &ir.Join{Left: node, Right: m.view, On: on[i]}
		}
		return ir.Where(node, where...)
	}
}

// multiplier is the first join by which a pass can see a home row more than once, or nil.
func (over pass) multiplier() ir.Path {
	var paths []ir.Path
	for _, def := range slices.Concat(over.keys, over.measures) {
		paths = joinsThat(ir.Step.Multiplies, def.Expr, paths)
	}
	for _, condition := range over.where {
		paths = joinsThat(ir.Step.Multiplies, condition, paths)
	}
	for _, m := range over.meets {
		paths = joinsThat(ir.Step.Multiplies, m.on, paths)
	}
	return append(paths, nil)[0]
}

// identity lists the fields that tell a home's rows apart, where a join repeats them.
func identity(home *ir.Dataset, multiplier ir.Path) []*ir.Field {
	if len(home.Keys) > 0 {
		return home.Keys[0]
	}
	if first := multiplier[0]; first.Down && first.Rel.AsOf == nil {
		return first.Rel.ToColumns
	} else if first.Down {
		return with(first.Rel.ToColumns, first.Rel.AsOf.From)
	}
	ir.Refuse(ir.Errorf(ir.FanOutRisk, "%s can repeat the rows of %s, which has no key to tell them apart", multiplier[len(multiplier)-1].Rel.Name, home.Name).
		Retry("declare a primary_key on %s, or point the relationship at a key", home.Name))
	return nil
}

// aggregateRows groups a pass, counting each home row once in each group that it belongs to.
func (p *planner) aggregateRows(over pass) ir.Node {
	// A plain query stays one SELECT for each fact.
	if p.hasBlocks || p.hasHaving {
		if node := p.joinLast(over); node != nil {
			return node
		}
	}
	if p.hasBlocks {
		if node := p.aggregateEarly(over); node != nil {
			return node
		}
	}
	j, finish := p.rows(over)
	group := &ir.Group{Keys: lowerDefs(j, over.keys), Measures: lowerDefs(j, over.measures)}
	if multiplier := over.multiplier(); multiplier != nil && slices.ContainsFunc(over.measures, countsRepeats) {
		once := distinctRows(j, group, identity(over.home, multiplier))
		once.Input, group.Input = finish(), once
		return group
	}
	group.Input = finish()
	return group
}

func countsRepeats(measure ir.Def) bool {
	aggregate := measure.Expr.(*ir.Aggregate)
	return !aggregate.Distinct && !aggregate.Op.Function().IgnoresRepeats
}

func lowerDefs(j *joins, defs []ir.Def) []ir.Def {
	lowered := make([]ir.Def, len(defs))
	for i, def := range defs {
		lowered[i] = ir.Def{Column: def.Column, Expr: j.lower(def.Expr)}
	}
	return lowered
}

// distinctRows reduces joined rows to (home row, group) pairs, and makes group read those.
func distinctRows(j *joins, group *ir.Group, identity []*ir.Field) *ir.Group {
	once := &ir.Group{}
	carry := func(e ir.Expr, name string) ir.Expr {
		if _, constant := e.(*ir.Literal); constant {
			return e
		}
		if column, ok := e.(*ir.Column); ok && name == "" {
			name = column.Name.Text
		} else if name == "" {
			name = "value"
		}
		return define(&once.Keys, name, e)
	}
	for i, def := range group.Keys {
		group.Keys[i].Expr = carry(def.Expr, def.Column.Name.Text)
	}
	for _, field := range identity {
		carry(j.lower(field.Ref()), field.Name)
	}
	for i, def := range group.Measures {
		aggregate := *def.Expr.(*ir.Aggregate)
		aggregate.Args = slices.Clone(aggregate.Args)
		for at, arg := range aggregate.Args {
			aggregate.Args[at] = carry(arg, "")
		}
		if aggregate.Where != nil {
			matched := define(&once.Measures, "matched", ir.Reduce(ir.Max, ir.When(aggregate.Where, ir.Int(1))))
			aggregate.Where = ir.Apply(ir.Eq, matched, ir.Int(1))
		}
		group.Measures[i].Expr = &aggregate
	}
	return once
}

// define returns the column of e among defs, adding it if it is not there.
func define(defs *[]ir.Def, name string, e ir.Expr) *ir.Column {
	for _, def := range *defs {
		if ir.Equal(def.Expr, e) {
			return def.Column
		}
	}
	column := ir.NewColumn(name, e.Type())
	*defs = append(*defs, ir.Def{Column: column, Expr: e})
	return column
}

// boundKey is a group key as one home reads it.
type boundKey struct {
	ref     *ir.FieldRef
	grain   ir.Unit
	instant bool
	name    string
}

func (k boundKey) same(other boundKey) bool {
	return k.grain == other.grain && k.instant == other.instant && k.ref.Same(other.ref)
}

func (p *planner) bindKey(k *key, at site) boundKey {
	bound := boundKey{p.bind(k.Field, at), k.Grain, k.instant, k.name}
	if k.Grain != ir.NoUnit {
		must(resolve.CheckGrain(bound.ref, k.Grain))
		must(resolve.CheckZone(bound.ref, p.Zone))
	}
	if k.instant && k.Grain == ir.Hour && p.Zone.SplitsHours() {
		ir.Refuse(ir.Errorf(ir.InvalidTimezone, "the clocks of %s move by part of an hour, so its hours are not all alike", p.Zone.Location()).Retry("group by minute or by day, or use a fixed offset"))
	}
	return bound
}

func (c calendar) keyValue(k boundKey) ir.Expr {
	if k.grain == ir.NoUnit {
		return k.ref
	}
	return c.trunc(c.timeValue(k.ref, k.instant), k.grain)
}

// timeValue is a time field's place on a clock.
func (c calendar) timeValue(ref *ir.FieldRef, instant bool) ir.Expr {
	if ref.Field.Format != nil {
		return c.onClock(ref.Field.Format.Read(ref), instant)
	}
	return c.onClock(ref, instant)
}
