package random

import (
	"fmt"
	"slices"
	"strings"
)

func modelYAML(datasets []*Dataset, relationships []*Relationship, metrics []*Metric) string {
	var out strings.Builder
	out.WriteString("version: 0.2.0.dev0\nname: random\ndatasets:\n")
	for _, d := range datasets {
		writeDataset(&out, d)
	}
	if len(relationships) > 0 {
		out.WriteString("relationships:\n")
	}
	for _, r := range relationships {
		writeRelationship(&out, r)
	}
	out.WriteString("metrics:\n")
	for _, m := range metrics {
		fmt.Fprintf(&out, "  - name: %s\n    expression: %q\n", m.Name, m.Expr)
		if axis := m.timeDimension(); axis != "" {
			writeExtension(&out, fmt.Sprintf(`"time_dimension": %q`, axis))
		}
	}
	return out.String()
}

func (m *Metric) timeDimension() string {
	switch {
	case m.OwnAxis:
		return "own"
	case m.Axis != nil:
		return Ref{Field: m.Axis}.String()
	}
	return ""
}

func writeDataset(out *strings.Builder, d *Dataset) {
	fmt.Fprintf(out, "  - name: %s\n    source: %s\n", d.Name, d.Table)
	if !d.Keyless {
		fmt.Fprintf(out, "    primary_key: [%s]\n", strings.Join(d.Identity, ", "))
	}
	if d.ValidTo != nil {
		writeExtension(out, `"validity": {"from": "t", "to": "t2"}`)
	} else if d.Field("t2") != nil {
		writeExtension(out, `"time_dimension": "t"`)
	}
	out.WriteString("    fields:\n")
	datatypes := map[Type]string{Integer: "Integer", Decimal: "Decimal", Text: "String", Boolean: "Boolean", Day: "Date"}
	for _, f := range d.Fields {
		expression := f.Name
		if f.Expr != nil {
			expression = f.Expr.String()
		}
		fmt.Fprintf(out, "      - {name: %q, expression: %q, datatype: %s}\n", f.Name, expression, datatypes[f.Type])
	}
	// Some plans need a join's columns to be typed, so half of the tables declare theirs.
	for _, column := range d.Columns {
		if strings.HasPrefix(column.Name, "fk") && d.Field(column.Name) == nil && len(d.Rows)%2 == 0 {
			fmt.Fprintf(out, "      - {name: %s, expression: %[1]s, datatype: %s}\n", column.Name, datatypes[column.Type])
		}
	}
	if d.versioned() {
		for _, name := range []string{"begins", "expires"} {
			fmt.Fprintf(out, "      - {name: %s, expression: %[1]s, datatype: Date, dimension: {is_time: false}}\n", name)
		}
	}
}

func writeRelationship(out *strings.Builder, r *Relationship) {
	fmt.Fprintf(out, "  - name: %s\n    from: %s\n    to: %s\n    from_columns: [%s]\n    to_columns: [%s]\n",
		r.Name, r.From.Name, r.To.Name, strings.Join(r.FromColumns, ", "), strings.Join(r.ToColumns, ", "))
	var keys []string
	if r.Inner {
		keys = append(keys, `"join_type": "inner"`)
	}
	if r.RoleOnly {
		keys = append(keys, `"role_only": true`)
	}
	if r.ManyToMany {
		keys = append(keys, `"cardinality": "many_to_many"`)
	}
	if r.AsOf {
		keys = append(keys, `"as_of": {"at": "t", "valid_from": "begins", "valid_to": "expires"}`)
	}
	writeExtension(out, keys...)
}

func writeExtension(out *strings.Builder, keys ...string) {
	if len(keys) > 0 {
		fmt.Fprintf(out, "    custom_extensions: [{vendor_name: DOSI, data: '{%s}'}]\n", strings.Join(keys, ", "))
	}
}

// WiderModel is Model with datasets and relationships that no query uses. Each dataset gains a
// lookup, a fact and a role, all inner, so that joining one by mistake changes the numbers.
func (c *Case) WiderModel() string {
	datasets, relationships := slices.Clone(c.Datasets), slices.Clone(c.Relationships)
	relate := func(from, to *Dataset) *Relationship {
		r := &Relationship{
			Name: "unused_" + from.Name + "_" + to.Name, From: from, To: to, Inner: true,
			FromColumns: []string{"n"}, ToColumns: []string{"id"},
		}
		relationships = slices.Insert(relationships, 0, r)
		return r
	}
	unused := func(name, table string) *Dataset {
		d := &Dataset{Name: name, Table: table, Identity: []string{"id"}}
		d.add("id", Integer)
		d.add("n", Integer)
		datasets = slices.Insert(datasets, 0, d)
		return d
	}
	for _, d := range c.Datasets {
		relate(d, unused(d.Name+"_lookup", d.Table))
		relate(unused(d.Name+"_fact", d.Table), d)
		relate(d, c.Datasets[len(c.Datasets)-1]).RoleOnly = true
	}
	return modelYAML(datasets, relationships, c.Metrics)
}
