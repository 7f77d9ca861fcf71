package sqlgen

import (
	"slices"
	"strconv"
	"strings"

	"dosi/ir"
)

type printer struct {
	*Dialect
	Options
	out    strings.Builder
	indent int
	// visible holds the sources that the statement in hand may read, its own last.
	visible []*source
}

func (p *printer) write(texts ...string) {
	for _, text := range texts {
		p.out.WriteString(text)
	}
}

// line starts a new line, or where SQL is printed on one, writes flat instead.
func (p *printer) line(flat string) {
	if p.Pretty {
		flat = "\n" + strings.Repeat("  ", p.indent)
	}
	p.write(flat)
}

func (p *printer) query(shared []*commonTable, root *statement, scans []*ir.Scan) {
	p.out.Grow(512)
	counts := map[string]int{}
	for i, table := range shared {
		// A shared query would hide a table of the same name.
		for table.name == "" || slices.ContainsFunc(scans, func(scan *ir.Scan) bool { return mayRead(scan.Source, table.name) }) {
			table.name = table.view.Name + strconv.Itoa(counts[table.view.Name])
			counts[table.view.Name]++
		}
		if i == 0 {
			p.write("WITH ")
		} else {
			p.write(", ")
		}
		p.write(table.name, " AS ")
		p.subquery(table.query)
	}
	if len(shared) > 0 {
		p.line(" ")
	}
	p.statement(root)
	if p.Settings != "" {
		p.line(" ")
		p.write(p.Settings)
	}
}

func mayRead(source ir.Source, name string) bool {
	if source.Query != "" {
		return strings.Contains(strings.ToLower(source.Query), name)
	}
	return len(source.Table) == 1 && strings.EqualFold(source.Table[0].Text, name)
}

func (p *printer) subquery(s *statement) {
	p.write("(")
	p.indent++
	p.line("")
	p.statement(s)
	p.indent--
	p.line("")
	p.write(")")
}

func (p *printer) statement(s *statement) {
	for i, branch := range s.branches {
		if i > 0 {
			p.clause("UNION ALL")
			p.line(" ")
		}
		p.statement(branch)
	}
	if s.branches != nil {
		return
	}
	outer := len(p.visible)
	p.nameSources(s)
	p.items(s)
	for i, src := range s.from {
		p.source(src, i == 0, outer)
	}
	p.condition("WHERE ", s.where)
	if len(s.groupBy) > 0 {
		p.clause("GROUP BY ")
		p.list(p.exactKeys(s.groupBy))
	}
	p.condition("HAVING ", s.having)
	if len(s.order) > 0 {
		p.clause("ORDER BY ")
		p.order(s.order, true)
	}
	p.page(s)
	if s.fenced && p.Fence != "" {
		p.clause(p.Fence)
	}
	p.visible = p.visible[:outer]
}

func (p *printer) clause(keyword string) {
	p.line(" ")
	p.write(keyword)
}

// nameSources gives each source an alias that hides none which the statement may read.
func (p *printer) nameSources(s *statement) {
	for _, src := range s.from {
		if src.shared != nil {
			src.alias = src.shared.name
		}
		src.alias = p.unique(src.alias, func(name string) bool {
			if p.ItemsHideTables && s.grouped && slices.ContainsFunc(s.items, func(it item) bool { return strings.EqualFold(it.name, name) }) {
				return true
			}
			return slices.ContainsFunc(p.visible, func(earlier *source) bool {
				return len(earlier.alias) == len(name) && strings.EqualFold(earlier.alias, name)
			})
		})
		p.visible = append(p.visible, src)
	}
}

func (p *printer) items(s *statement) {
	p.write("SELECT")
	if len(s.items) == 0 {
		if s.grouped && len(s.groupBy) == 0 {
			p.write(" COUNT(*) AS one")
		} else {
			p.write(" 1 AS one")
		}
	}
	p.indent++
	for i, it := range s.items {
		if i > 0 {
			p.write(",")
		}
		// The later branches of a union have no names, and are short enough for one line.
		if it.name == "" {
			p.write(" ")
			p.expr(it.expr, loosest)
			continue
		}
		p.line(" ")
		p.expr(it.expr, loosest)
		p.write(" AS ")
		p.alias(it.name)
	}
	p.indent--
}

// source writes an entry of FROM. A subquery there sees only the first outer of the visible sources.
func (p *printer) source(src *source, first bool, outer int) {
	switch {
	case src.seriesLast != nil:
		p.line(" ")
		p.fill(parseTemplate(p.SeriesJoin), use{op: "a series of time buckets", args: []ir.Expr{src.seriesLast}}, loosest)
		return
	case first:
		p.clause("FROM ")
	case src.on == nil:
		p.clause("CROSS JOIN ")
	case src.kind == ir.LeftJoin:
		p.clause("LEFT JOIN ")
	case src.kind == ir.FullJoin && p.NoFullJoin:
		p.unsupported("FULL JOIN")
	case src.kind == ir.FullJoin:
		p.clause("FULL JOIN ")
	default:
		p.clause("JOIN ")
	}
	switch {
	case src.shared != nil:
		p.write(src.shared.name)
	case src.scan != nil:
		p.table(src.scan.Source)
	default:
		visible := p.visible
		p.visible = slices.Clip(visible[:outer])
		p.subquery(src.query)
		p.visible = visible
	}
	if src.shared == nil || src.alias != src.shared.name {
		p.write(" AS ")
		p.alias(src.alias)
	}
	if src.on != nil {
		p.write(" ON ")
		p.expr(src.on, loosest)
	}
}

func (p *printer) table(source ir.Source) {
	if source.Query != "" {
		p.trusted(source.Query)
		return
	}
	parts := source.Table
	if p.Source != nil {
		parts = p.Source(parts)
	}
	for i, part := range parts {
		if i > 0 {
			p.write(".")
		}
		p.physical(part)
	}
}

// trusted writes a model's own SQL in brackets, which a comment at its end must not swallow.
func (p *printer) trusted(sql string) {
	p.write("(", sql)
	if strings.Contains(sql, "--") || strings.Contains(sql, "#") {
		p.write("\n")
	}
	p.write(")")
}

func (p *printer) condition(keyword string, conditions []ir.Expr) {
	if len(conditions) > 0 {
		p.clause(keyword)
		p.expr(ir.All(conditions...), loosest)
	}
}

// exactKeys adds, where the warehouse needs it, a second key that tells apart all different text.
func (p *printer) exactKeys(keys []ir.Expr) []ir.Expr {
	if p.ExactKey == "" {
		return keys
	}
	var exact []ir.Expr
	for _, key := range keys {
		if exact = append(exact, key); MayBeText(key) {
			exact = append(exact, Fill(p.ExactKey, ir.Opaque, key))
		}
	}
	return exact
}

// MayBeText reports whether nothing rules out that e is text.
func MayBeText(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Aggregate:
		if e.Op == ir.Sum {
			return false
		}
	case *ir.Call:
		if f := e.Op.Function(); !e.Native && len(f.Params) > 0 && (f.Params[0] == ir.Number || f.Params[0] == ir.Whole) {
			return false
		}
	}
	return e.Type() == ir.String || e.Type() == ir.Unknown
}

// order writes sort keys. With exact set, text that differs never ties.
func (p *printer) order(keys []ir.SortKey, exact bool) {
	for i, key := range keys {
		if i > 0 {
			p.write(", ")
		}
		value, direction := key.Expr, ""
		if output, ok := value.(outputName); ok {
			value = output.expr
		}
		if key.Desc {
			direction = " DESC"
		}
		if p.NoNullsOrder && key.NullsFirst == key.Desc {
			p.expr(ir.Apply(ir.IsNullOp, value), loosest)
			p.write(direction, ", ")
		}
		p.expr(key.Expr, loosest)
		switch p.write(direction); {
		case p.NoNullsOrder:
		case key.NullsFirst:
			p.write(" NULLS FIRST")
		default:
			p.write(" NULLS LAST")
		}
		if exact && p.ExactKey != "" && MayBeText(value) {
			p.write(", ")
			p.expr(Fill(p.ExactKey, ir.Opaque, value), loosest)
			p.write(direction)
		}
	}
}

func (p *printer) page(s *statement) {
	if s.offset > 0 && p.OffsetFirst {
		p.clause("OFFSET " + strconv.Itoa(s.offset))
	}
	if s.limit >= 0 {
		p.clause("LIMIT " + strconv.Itoa(s.limit))
	} else if s.offset > 0 && p.NoLimit != "" {
		p.clause("LIMIT " + p.NoLimit)
	}
	if s.offset > 0 && !p.OffsetFirst {
		p.clause("OFFSET " + strconv.Itoa(s.offset))
	}
}
