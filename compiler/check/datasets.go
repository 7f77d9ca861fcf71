package check

import (
	"strings"
	"unicode"

	"dosi/compiler/decl"
	"dosi/compiler/resolve"
	"dosi/compiler/syntax"
	"dosi/ir"
)

func (c *checker) declareDataset(d *decl.Dataset) *ir.Dataset {
	dataset := &ir.Dataset{Member: member(d.Member), RequireTimeRange: d.RequireTimeRange}
	first := c.model.Datasets.Add(dataset.Name, dataset)
	if first != nil {
		c.repeated("dataset", &first.Member, &dataset.Member)
	}
	if d.Source.Value != "" {
		dataset.Source = c.source(dataset, d.Source)
	}
	for _, f := range d.Fields {
		c.declareField(dataset, f, first == nil)
	}
	return dataset
}

func (c *checker) source(dataset *ir.Dataset, source decl.Text) ir.Source {
	text := source.Value
	first, _, _ := strings.Cut(strings.ToUpper(strings.Join(strings.Fields(text[:min(len(text), 16)]), " ")), " ")
	if text[0] == '(' || strings.HasPrefix(text, "--") || strings.HasPrefix(text, "/*") || first == "SELECT" || first == "WITH" || first == "FROM" || first == "VALUES" {
		return ir.Source{Query: strings.TrimRight(text, "; \t\r\n")}
	}
	table, ok := TableName(text)
	if !ok {
		c.report(&dataset.Member, source.Pos, ir.Errorf(ir.InvalidModel, "the source %q is neither a table name of one to three parts nor a query", text).
			Retry(`write schema.table, with "double quotes" around an unusual part, or a SELECT`))
	}
	return ir.Source{Table: table}
}

// TableName reads a name of one to three parts. A part may hold hyphens, as BigQuery's projects do.
func TableName(text string) ([]ir.Name, bool) {
	var parts []ir.Name
	name, isName := syntax.ParseName(text)
	switch whole := isName && len(name.Parts) == 1 && text[0] == '`'; {
	case isName && !whole && !name.Star:
		parts = name.Parts
	default:
		if whole {
			text = name.Parts[0].Text
		}
		for part := range strings.SplitSeq(text, ".") {
			if part == "" || strings.ContainsFunc(part, func(r rune) bool { return !ir.ContinuesName(r) && r != '-' && (r != ' ' || !whole) }) {
				return nil, false
			}
			parts = append(parts, ir.Name{Text: part, Quoted: whole})
		}
	}
	return parts, len(parts) <= 3
}

// columnOf resolves a key or join column: a field if there is one of that name, else the column.
func (c *checker) columnOf(dataset *ir.Dataset, text decl.Text) *ir.Field {
	name := ir.Name{Text: text.Value, Quoted: strings.ContainsFunc(text.Value, unicode.IsSpace)}
	if parsed, ok := syntax.ParseName(text.Value); ok && !parsed.Star &&
		(len(parsed.Parts) == 1 || len(parsed.Parts) == 2 && strings.EqualFold(parsed.Parts[0].Text, dataset.Name)) {
		name = parsed.Parts[len(parsed.Parts)-1]
	}
	if field := dataset.Fields.Get(name.Text); field != nil {
		return field
	}
	return c.Column(dataset, name)
}

func (c *checker) columnsOf(dataset *ir.Dataset, texts []decl.Text) []*ir.Field {
	fields := make([]*ir.Field, len(texts))
	for i, text := range texts {
		fields[i] = c.columnOf(dataset, text)
	}
	return fields
}

func (c *checker) declareKeys(dataset *ir.Dataset, d *decl.Dataset) {
	for _, key := range d.Keys {
		dataset.Keys = append(dataset.Keys, c.columnsOf(dataset, key))
	}
	if d.ValidFrom.Value != "" && d.ValidTo.Value != "" {
		dataset.Validity = &ir.Validity{From: c.columnOf(dataset, d.ValidFrom), To: c.columnOf(dataset, d.ValidTo)}
	}
}

func (c *checker) finishDataset(dataset *ir.Dataset, d *decl.Dataset) {
	env := c.env(&dataset.Member, dataset, nil)
	for _, text := range d.Filters {
		filter, _, _ := c.resolveWith(resolve.Field, env, parsed(text))
		if staged, travels := traits(filter); staged || travels || !ir.Logical.Accepts(filter.Type()) {
			c.report(&dataset.Member, text.Pos, ir.Errorf(ir.UnsupportedExtension, "the filter is not a plain condition on the dataset's own columns").Retry("move it into the source"))
		}
		dataset.Filter = ir.All(dataset.Filter, filter)
	}
	if validity := dataset.Validity; validity != nil {
		c.requireDates(&dataset.Member, d.ValidFrom.Pos, validity.From, validity.To)
		dataset.TimeField = validity.From.Ref()
	} else if d.TimeDimension.Value != "" {
		dataset.TimeField = c.timeField(env, d.TimeDimension)
	}
}

// timeField resolves a declared time axis.
func (c *checker) timeField(env resolve.Env, name decl.Text) *ir.FieldRef {
	ref, err := resolve.Spelled(env, name.Value)
	if err == nil {
		err = c.Complete(&ref.Field.Member)
	}
	if err != nil {
		c.report(env.Self, name.Pos, err)
		return nil
	}
	c.requireDates(env.Self, name.Pos, ref.Field)
	return ref
}

// requireDates checks fields that an extension uses as times. That use makes them time fields.
func (c *checker) requireDates(m *ir.Member, pos ir.Pos, fields ...*ir.Field) {
	for _, field := range fields {
		if field.Broken != nil {
			c.report(m, pos, field.Broken)
		} else if field.Type.Known() && !field.Dated() {
			c.report(m, pos, ir.Errorf(ir.TypeMismatch, "%s is of type %s, and is used as a time", field.FullName(), field.Type).
				Retry("name a date or a timestamp, or give the field a time.format"))
		}
		field.IsTime = field.IsTime || !field.Type.Known()
	}
}
