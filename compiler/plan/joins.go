package plan

import (
	"slices"

	"dosi/ir"
)

// joins is a dataset with all that has been joined to it. An instance is a path, not a dataset, so
// roles and self-joins need nothing special.
type joins struct {
	*planner
	root    instance
	joined  []*instance
	purpose purpose
}

type instance struct {
	*table
	parent   *instance
	step     ir.Step
	children []*instance
	on       ir.Expr
	inner    bool
}

func (p *planner) joinsOf(t *table) *joins { return &joins{planner: p, root: instance{table: t}} }

// at returns the instance at the end of a path, joining what is not joined yet.
func (j *joins) at(from *instance, path ir.Path) *instance {
	for _, step := range path {
		j.step()
		if i := slices.IndexFunc(from.children, func(child *instance) bool { return child.step == step }); i >= 0 {
			from = from.children[i]
			continue
		}
		if must(step.Rel.Broken); step.Rel.Barred {
			ir.Refuse(ir.NotAvailable())
		}
		j.requireRange(step.Target(), j.root.dataset)
		next := &instance{table: j.readDataset(step.Target(), step.Rel), parent: from, step: step}
		if step.Down {
			next.on = j.matching(step.Rel, next, from)
		} else {
			next.on = j.matching(step.Rel, from, next)
		}
		from.children, j.joined = append(from.children, next), append(j.joined, next)
		from = next
	}
	return from
}

func (j *joins) matching(rel *ir.Relationship, many, one *instance) ir.Expr {
	conditions := make([]ir.Expr, len(rel.FromColumns), len(rel.FromColumns)+2)
	for i, column := range rel.FromColumns {
		conditions[i] = ir.Apply(ir.Eq, j.value(many, column), j.value(one, rel.ToColumns[i]))
	}
	if asOf := rel.AsOf; asOf != nil {
		zoned := asOf.At.Type == ir.DateTimeTz && asOf.From.Type == ir.DateTimeTz
		read := func(in *instance, field *ir.Field) ir.Expr {
			// The query's zone has no say in which version a row belongs to.
			return j.lowerAt(in, calendar{}.timeValue(field.Ref(), zoned))
		}
		at, from, to := read(many, asOf.At), read(one, asOf.From), read(one, asOf.To)
		openOr := func(op ir.Op, bound ir.Expr) ir.Expr {
			return ir.Apply(ir.Or, ir.Apply(ir.IsNullOp, bound), ir.Apply(op, at, bound))
		}
		conditions = append(conditions, openOr(ir.GreaterEq, from), openOr(ir.Less, to))
	}
	return ir.All(conditions...)
}

// follow makes the joins at the ends of the paths inner ones.
func (j *joins) follow(paths []ir.Path) {
	for _, path := range paths {
		j.at(&j.root, path).inner = true
	}
}

// lower turns an expression bound to the root into one over the plan's columns.
func (j *joins) lower(e ir.Expr) ir.Expr {
	if e == nil {
		return nil
	}
	return j.lowerAt(&j.root, e)
}

func (j *joins) lowerAt(at *instance, e ir.Expr) ir.Expr {
	switch e := e.(type) {
	case *ir.FieldRef:
		return j.value(j.at(at, e.Path), e.Field)
	case *ir.Physical:
		return at.column(e.Name, ir.Unknown)
	case *ir.Block:
		return j.fixed(e)
	}
	return j.mapBound(e, func(operand ir.Expr) ir.Expr { return j.lowerAt(at, operand) })
}

// value is a field of an instance. A field that would not be NULL in a row that the join did not
// find is computed before the join, as is one that reads other rows.
func (j *joins) value(at *instance, field *ir.Field) ir.Expr {
	must(field.Broken)
	if j.secret = j.secret || field.Secret; j.model.Access != nil && j.scope == nil {
		j.reads = append(j.reads, field.Pos)
	}
	if column := at.staged[field]; column != nil {
		return column
	}
	if physical, ok := field.Expr.(*ir.Physical); ok {
		return at.column(physical.Name, field.Type)
	}
	if !field.Staged && (field.Strict || at == &j.root) {
		return j.lowerAt(at, field.Expr)
	}
	t := at.table
	def := ir.Def{Column: ir.NewColumn(field.Name, field.Type), Expr: field.Expr}
	if raw, native := field.Expr.(*ir.Raw); native {
		t.checkNative(field, raw)
		t.native.Defs = append(t.native.Defs, def)
	} else {
		alone := j.joinsOf(t)
		if field.Staged {
			alone.purpose = j.purposeAt(at)
		}
		def.Expr = alone.lower(field.Expr)
		t.node = &ir.Project{Input: alone.node(), Defs: []ir.Def{def}}
	}
	if t.staged == nil {
		t.staged = map[*ir.Field]*ir.Column{}
	}
	t.staged[field] = def.Column
	return def.Column
}

// node is the joined rows. Nothing may be lowered after it is taken.
func (j *joins) node() ir.Node {
	node := j.root.node
	for _, next := range j.joined {
		kind := ir.LeftJoin
		if next.inner {
			kind = ir.InnerJoin
		}
		node = &ir.Join{Kind: kind, Left: node, Right: next.node, On: next.on}
	}
	return node
}
