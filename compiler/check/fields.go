package check

import (
	"strings"

	"dosi/compiler/decl"
	"dosi/compiler/resolve"
	"dosi/compiler/syntax"
	"dosi/ir"
)

func (c *checker) declareField(dataset *ir.Dataset, f *decl.Field, listed bool) {
	field := &ir.Field{Member: member(f.Member), Dataset: dataset, Expr: ir.Null, Type: f.Type, Grain: f.Grain, Internal: f.Internal}
	if first := dataset.Fields.Add(field.Name, field); first != nil {
		c.repeated("field of "+dataset.Name, &first.Member, &field.Member)
	} else if name := ir.Fold(field.Name); listed {
		c.model.FieldsByName[name] = append(c.model.FieldsByName[name], field)
	}
	c.declareParams(f.Params)
	c.schedule(&field.Member, f.Expression, func(j *job) { c.resolveField(field, f, j.choice) })
}

func (c *checker) resolveField(field *ir.Field, f *decl.Field, chosen choice) {
	if chosen.native && c.standsAlone(field, chosen.node) {
		field.Expr, field.Size = &ir.Raw{SQL: chosen.text.Value}, 1
	} else {
		env := c.env(&field.Member, field.Dataset, f.Params)
		env.FixedKeepsRange, env.OverColumns = f.FixedKeepsRange, f.OverColumns
		field.Expr, field.Size, _ = c.resolveWith(resolve.Field, env, chosen)
	}
	switch computed := field.Expr.Type(); {
	case field.Type == ir.Unknown || (computed.Numeric() && field.Type.Numeric()):
		field.Type = max(computed, field.Type)
	case computed.Dated() && field.Type.Dated() && computed != field.Type && max(computed, field.Type) < ir.DateTimeTz:
		field.Expr = &ir.Cast{Arg: field.Expr, To: field.Type}
	case computed.Known() && field.Type.Known() && computed != field.Type:
		c.report(&field.Member, chosen.text.Pos, ir.Errorf(ir.TypeMismatch, "%s is declared %s, and its expression is of type %s", field.Name, field.Type, computed).
			Retry("correct the datatype, or convert the value with CAST"))
	}
	c.describeTime(field, f)
	field.Staged = isStaged(field.Expr)
	_, field.Travels = traits(field.Expr)
	field.Strict = field.Staged || ir.Strict(field.Expr)
}

func (c *checker) describeTime(field *ir.Field, f *decl.Field) {
	if f.TimeFormat.Value != "" && !field.Type.Temporal() {
		format, err := ir.ParseTimeFormat(f.TimeFormat.Value, f.StoredAsInteger || field.Type.Numeric())
		if err != nil {
			c.report(&field.Member, f.TimeFormat.Pos, ir.Errorf(ir.InvalidExtension, "%v", err).Retry("write a format such as %%Y%%m%%d, or convert the value in the expression"))
		} else if field.Format = format; field.Grain == ir.NoUnit {
			field.Grain = format.Grain()
		}
	}
	if field.IsTime = field.Type.Temporal() || field.Grain != ir.NoUnit; f.IsTime != nil {
		field.IsTime = *f.IsTime
	}
}

// standsAlone reports whether a warehouse's own variant is more than a column and reads only
// columns, so that its text can go to the warehouse untouched.
func (c *checker) standsAlone(field *ir.Field, node syntax.Node) bool {
	if _, isName := node.(*syntax.Name); isName {
		return false
	}
	alone := true
	syntax.Walk(node, func(node syntax.Node) {
		if _, isParam := node.(*syntax.Param); isParam {
			alone = false
		}
		name, ok := node.(*syntax.Name)
		if !ok || name.Star {
			return
		}
		first, last := name.Parts[0].Text, name.Parts[len(name.Parts)-1].Text
		if len(name.Parts) > 1 && !strings.EqualFold(first, field.Dataset.Name) {
			alone = alone && c.model.Datasets.Get(first) == nil && c.model.Relationships.Get(first) == nil
		} else if other := field.Dataset.Fields.Get(last); other != nil && other != field {
			alone = alone && strings.EqualFold(c.physicalName(other), last)
		}
	})
	return alone
}

// physicalName is the column that a field is, or "" if it is computed. It needs no resolving.
func (c *checker) physicalName(field *ir.Field) string {
	if physical, ok := field.Expr.(*ir.Physical); ok {
		return physical.Name.Text
	}
	if j := c.pending[&field.Member]; j != nil {
		if name, ok := j.choice.node.(*syntax.Name); ok && !name.Star && (len(name.Parts) == 1 || strings.EqualFold(name.Parts[0].Text, field.Dataset.Name)) {
			return name.Parts[len(name.Parts)-1].Text
		}
	}
	return ""
}

func isStaged(e ir.Expr) bool {
	raw, isRaw := e.(*ir.Raw)
	return (isRaw && !raw.Keyword) || ir.Has[*ir.Window](e) || ir.Has[*ir.Block](e)
}

// traits says whether an expression reads other rows, and whether it reads other datasets.
func traits(e ir.Expr) (staged, travels bool) {
	staged = isStaged(e)
	ir.Walk(e, func(e ir.Expr) bool {
		if ref, ok := e.(*ir.FieldRef); ok {
			staged = staged || ref.Field.Staged
			travels = travels || len(ref.Path) > 0 || ref.Field.Travels
		}
		_, isBlock := e.(*ir.Block)
		return !isBlock
	})
	return staged, travels
}

// recommendDimensions marks the fields that listings offer first: all but keys and summed columns.
func recommendDimensions(model *ir.Model, declared *decl.Model, datasets []*ir.Dataset) {
	for _, dataset := range datasets {
		for _, field := range dataset.Fields.All {
			field.Recommended = true
		}
	}
	drop := func(fields ...*ir.Field) {
		for _, field := range fields {
			field.Recommended = field.Recommended && field.IsTime
		}
	}
	for _, rel := range model.Relationships.All {
		if !rel.ManyToMany {
			drop(rel.FromColumns...)
		}
	}
	for _, metric := range model.Metrics.All {
		ir.Walk(metric.Expr, func(e ir.Expr) bool {
			if aggregate, ok := e.(*ir.Aggregate); ok && (aggregate.Op == ir.Sum || aggregate.Op == ir.Avg) {
				drop(summed(aggregate.Args[0])...)
			}
			return true
		})
	}
	for i, dataset := range datasets {
		if len(dataset.Keys) > 0 {
			drop(dataset.Keys[0]...)
		}
		for _, f := range declared.Datasets[i].Fields {
			if f.IsDimension != nil {
				dataset.Fields.Get(f.Name.Value).Recommended = *f.IsDimension
			}
		}
	}
}

// summed lists the fields whose values, rather than whose tests, make up e.
func summed(e ir.Expr) (fields []*ir.Field) {
	ir.Walk(e, func(e ir.Expr) bool {
		if ref, ok := e.(*ir.FieldRef); ok {
			fields = append(fields, ref.Field)
		}
		return e.Type() != ir.Boolean
	})
	return fields
}
