package check

import (
	"slices"
	"strings"

	"dosi/compiler/decl"
	"dosi/ir"
)

// declareRelationship adds even a broken relationship to the graph: leaving it out could turn an
// ambiguous path into a silently chosen one.
func (c *checker) declareRelationship(d *decl.Relationship) {
	rel := &ir.Relationship{Member: member(d.Member), Inner: d.Inner, RoleOnly: d.RoleOnly, ManyToMany: d.ManyToMany}
	if first := c.model.Relationships.Add(rel.Name, rel); first != nil {
		c.repeated("relationship", &first.Member, &rel.Member)
	}
	from, to := c.dataset(&rel.Member, d.From), c.dataset(&rel.Member, d.To)
	if from == nil || to == nil {
		return
	}
	rel.From, rel.To = from, to
	from.Out, to.In = append(from.Out, rel), append(to.In, rel)
	rel.FromColumns, rel.ToColumns = c.columnsOf(from, d.FromColumns), c.columnsOf(to, d.ToColumns)
	if len(d.FromColumns) == 0 || len(d.ToColumns) == 0 {
		return
	}
	if len(d.FromColumns) != len(d.ToColumns) {
		c.report(&rel.Member, d.ToColumns[0].Pos, ir.Errorf(ir.InvalidModel, "%s pairs %d columns with %d", rel.Name, len(d.FromColumns), len(d.ToColumns)).
			Retry("give from_columns and to_columns the same length"))
	}
	if d.AsOf.Value != "" {
		rel.AsOf = &ir.AsOf{At: c.columnOf(from, d.AsOf), From: c.columnOf(to, d.ValidFrom), To: c.columnOf(to, d.ValidTo)}
	}
	for _, column := range slices.Concat(rel.FromColumns, rel.ToColumns) {
		column.Paired = column.Paired || rel.ManyToMany
	}
	covered := func(key []*ir.Field) bool {
		return !slices.ContainsFunc(key, func(part *ir.Field) bool {
			return !slices.ContainsFunc(rel.ToColumns, func(column *ir.Field) bool { return c.sameColumn(part, column) })
		})
	}
	if rel.AsOf == nil && !rel.ManyToMany && len(to.Keys) > 0 && !slices.ContainsFunc(to.Keys, covered) {
		rel.Multiplies = true
		c.report(&rel.Member, d.ToColumns[0].Pos, ir.Errorf(ir.RelationshipTargetNotUnique, "%s points at columns that are no key of %s", rel.Name, to.Name).
			Retry("point it at a key, add the columns to unique_keys, or swap from and to: from is the many side").AsWarning())
	}
}

// sameColumn sees through files that name a key by its field and a join by its physical column.
func (c *checker) sameColumn(a, b *ir.Field) bool {
	return a == b || (c.physicalName(a) != "" && strings.EqualFold(c.physicalName(a), c.physicalName(b)))
}

func (c *checker) dataset(m *ir.Member, name decl.Text) *ir.Dataset {
	dataset := c.model.Datasets.Get(name.Value)
	if dataset == nil && name.Value != "" {
		c.report(m, name.Pos, c.env(m, nil, nil).UnknownDataset(name.Value))
	}
	return dataset
}

func (c *checker) finishRelationship(rel *ir.Relationship) {
	if rel.Broken != nil {
		return
	}
	joined := slices.Concat(rel.FromColumns, rel.ToColumns)
	if asOf := rel.AsOf; asOf != nil {
		c.requireDates(&rel.Member, rel.Pos, asOf.At, asOf.From, asOf.To)
		joined = append(joined, asOf.At, asOf.From, asOf.To)
	}
	for _, field := range joined {
		if staged, _ := traits(field.Expr); field.Broken != nil {
			c.report(&rel.Member, rel.Pos, field.Broken)
		} else if field.Travels || (staged && ir.Has[*ir.Block](field.Expr)) {
			c.report(&rel.Member, rel.Pos, ir.Errorf(ir.InvalidModel, "%s joins on %s, which itself needs a join", rel.Name, field.FullName()).
				Retry("join on the dataset's own columns"))
		}
	}
	for i, from := range rel.FromColumns {
		if _, ok := ir.Unify(from.Type, rel.ToColumns[i].Type); !ok {
			c.report(&rel.Member, rel.Pos, ir.Errorf(ir.TypeMismatch, "%s joins %s, of type %s, to %s, of type %s", rel.Name, from.FullName(), from.Type, rel.ToColumns[i].FullName(), rel.ToColumns[i].Type).
				Retry("correct a datatype, or join on a field that converts the value"))
		}
	}
}
