package random

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

func (c *Case) drawRows() {
	for _, d := range c.Datasets {
		count := c.between(3, 10)
		if c.chance(2) {
			count = 0
		}
		for i := range count {
			d.Rows = append(d.Rows, c.row(d, i))
		}
	}
	for _, r := range c.Relationships {
		if !r.ManyToMany {
			c.link(r)
		}
	}
	for _, d := range c.Datasets {
		isTarget := slices.ContainsFunc(c.Relationships, func(r *Relationship) bool { return r.To == d })
		if d.Keyless && !isTarget && len(d.Rows) > 0 {
			d.Rows = append(d.Rows, maps.Clone(d.Rows[0]))
		}
	}
}

func (c *Case) row(d *Dataset, i int) Row {
	row := Row{}
	for _, column := range d.Columns {
		if c.chance(88) {
			row[column.Name] = c.value(column.Type)
		}
	}
	if row["id"] = float64(i + 1); len(d.Identity) > 1 {
		row["id"], row["part"] = float64(i/2+1), []string{"p", "q"}[i%2]
	}
	if d.versioned() {
		// Each entity has two versions, which meet on one day.
		change := NewDate(2024, 2, 1) + Date(i/2*14)
		row["entity"], row["begins"], row["expires"] = float64(i/2), nil, change
		if i%2 == 1 {
			row["begins"], row["expires"] = change, nil
		}
	}
	return row
}

// link points most rows at a target. The rest keep the random values that make NULLs and orphans.
func (c *Case) link(r *Relationship) {
	for _, row := range r.From.Rows {
		if len(r.To.Rows) == 0 || c.chance(25) {
			continue
		}
		target := c.oneOf(r.To.Rows...)
		for i, column := range r.FromColumns {
			row[column] = target[r.ToColumns[i]]
		}
	}
}

func seedSQL(datasets []*Dataset) string {
	var sql strings.Builder
	for _, d := range datasets {
		var columns, rows []string
		for _, column := range d.Columns {
			columns = append(columns, column.Name+" "+string(column.Type))
		}
		fmt.Fprintf(&sql, "CREATE TABLE %s (%s);\n", d.Table, strings.Join(columns, ", "))
		for _, row := range d.Rows {
			var values []Literal
			for _, column := range d.Columns {
				values = append(values, Literal{row[column.Name]})
			}
			rows = append(rows, "  ("+list(values, ", ")+")")
		}
		if len(rows) > 0 {
			fmt.Fprintf(&sql, "INSERT INTO %s VALUES\n%s;\n", d.Table, strings.Join(rows, ",\n"))
		}
	}
	return sql.String()
}
