package plan

import (
	"slices"

	"dosi/ir"
)

// frame is a result in the making: one row for each group of a context, put together from parts.
type frame struct {
	keys    []*key
	columns []*ir.Column
	inputs  []input
	parts   []*part
	windows []ir.Def
	spines  []*spine
	// fill is the key whose gaps are filled.
	fill *key
	// depth counts the frames around this one.
	depth int
}

type input struct {
	expr ir.Expr
	ctx  context
}

// part is a relation that gives a frame groups, values or both.
type part struct {
	view    *ir.View
	keys    []*key
	columns []*ir.Column
	values  []value
	// addsGroups makes each of its rows a group. addsBuckets also makes their time buckets present.
	addsGroups, addsBuckets bool
	// summarises is the one relation of a frame below that this part aggregates, if there is one.
	summarises *part
}

// value is a column of a part, and the frame's column for it.
type value struct {
	source, column *ir.Column
	counts         bool
}

// newFrame starts a frame for a context. owned are the keys that no frame above it has.
func newFrame(ctx context, owned []*key) *frame {
	f := &frame{keys: ctx.allKeys(), depth: ctx.depth}
	f.columns = columnsFor(f.keys)
	for _, k := range owned {
		k.owner = f
	}
	return f
}

func (f *frame) column(k *key) *ir.Column { return f.columns[slices.Index(f.keys, k)] }

func (f *frame) part(view *ir.View, keys []*key, columns []*ir.Column) *part {
	for _, known := range f.parts {
		if known.view == view && slices.Equal(known.keys, keys) {
			return known
		}
	}
	f.parts = append(f.parts, &part{view: view, keys: keys, columns: columns})
	return f.parts[len(f.parts)-1]
}

func (pt *part) value(source *ir.Column, counts bool) *ir.Column {
	for _, known := range pt.values {
		if known.source == source {
			return known.column
		}
	}
	pt.values = append(pt.values, value{source, &ir.Column{Name: source.Name, T: source.T}, counts})
	return pt.values[len(pt.values)-1].column
}

// columnsOf picks the part's columns for keys, and is short if it lacks one.
func (pt *part) columnsOf(keys []*key) []ir.Expr {
	columns := make([]ir.Expr, 0, len(keys))
	for i, k := range keys {
		if i >= len(pt.keys) || pt.keys[i] != k {
			i = slices.Index(pt.keys, k)
		}
		if i >= 0 {
			columns = append(columns, pt.columns[i])
		}
	}
	return columns
}

// nullWithoutRows reports whether e is a value that is NULL in a bucket where its part has no row.
func (f *frame) nullWithoutRows(e ir.Expr, label *key) bool {
	return slices.ContainsFunc(f.parts, func(pt *part) bool {
		return slices.Contains(pt.keys, label) && slices.ContainsFunc(pt.values, func(v value) bool { return ir.Expr(v.column) == e && !v.counts })
	})
}

// merge puts a frame's rows together once all of its values are evaluated.
func (p *planner) merge(f *frame) ir.Node {
	if len(f.keys) == 0 {
		return p.join(f, nil, nil, f.parts, nil)
	}
	p.findGroups(f)
	var whole, partial []*part
	for _, pt := range f.parts {
		if len(pt.columnsOf(f.keys)) == len(f.keys) {
			whole = append(whole, pt)
		} else {
			partial = append(partial, pt)
		}
	}
	if only := whole[0]; len(whole) == 1 && len(only.keys) == len(f.keys) {
		return p.join(f, only.view, only.columnsOf(f.keys), partial, p.valueDefs(only, false))
	}
	node, keys, defs := stack(f.keys, whole)
	return p.join(f, node, keys, partial, defs)
}

// join adds to each row the parts that have only some of its keys, and then defines the frame's columns.
func (p *planner) join(f *frame, node ir.Node, keys []ir.Expr, parts []*part, defs []ir.Def) ir.Node {
	for _, pt := range parts {
		defs = append(defs, p.valueDefs(pt, len(pt.keys) > 0)...)
		if node == nil {
			node = pt.view
			continue
		}
		next := &ir.Join{Left: node, Right: pt.view}
		for i, k := range pt.keys {
			next.Kind, next.On = ir.LeftJoin, ir.All(next.On, ir.Apply(ir.SameKey, keys[slices.Index(f.keys, k)], pt.columns[i]))
		}
		node = next
	}
	if node == nil {
		node = ir.Single{}
	}
	for i, column := range f.columns {
		defs = append(defs, ir.Def{Column: column, Expr: keys[i]})
	}
	node = &ir.Project{Input: node, Defs: defs}
	for _, window := range f.windows {
		node = &ir.Project{Input: node, Defs: []ir.Def{window}}
	}
	return node
}

func (p *planner) valueDefs(pt *part, mayBeMissing bool) []ir.Def {
	defs := make([]ir.Def, len(pt.values))
	for i, v := range pt.values {
		// Under blocks a count may be a sum of counts, which is NULL over no rows.
		defs[i] = v.from(v.source, mayBeMissing || p.hasBlocks)
	}
	return defs
}

func (v value) from(source ir.Expr, mayBeMissing bool) ir.Def {
	if v.counts && mayBeMissing {
		source = ir.Apply(ir.Coalesce, source, ir.Int(0))
	}
	return ir.Def{Column: v.column, Expr: source}
}

// stack merges parts by UNION ALL and GROUP BY. Unlike a full join, that treats NULL keys as equal,
// runs on every warehouse, and is never quadratic.
func stack(keys []*key, parts []*part) (node ir.Node, merged []ir.Expr, defs []ir.Def) {
	union := &ir.Union{Columns: columnsFor(keys)}
	group := &ir.Group{Input: union}
	for i, column := range columnsFor(keys) {
		group.Keys, merged = append(group.Keys, ir.Def{Column: column, Expr: union.Columns[i]}), append(merged, column)
	}
	carry := func(like *ir.Column) *ir.Column {
		padded, reduced := new(*like), new(*like)
		union.Columns = append(union.Columns, padded)
		group.Measures = append(group.Measures, ir.Def{Column: reduced, Expr: ir.Reduce(ir.OnlyValue, padded)})
		return reduced
	}
	for _, pt := range parts {
		for _, v := range pt.values {
			defs = append(defs, v.from(carry(v.source), true))
		}
	}
	node = group
	flagged := slices.ContainsFunc(parts, func(pt *part) bool { return !pt.addsGroups })
	if flagged {
		node = ir.Where(node, ir.Apply(ir.IsNotNull, carry(ir.NewColumn("present", ir.Integer))))
	}
	next := len(keys)
	for _, pt := range parts {
		values := append(make([]ir.Expr, 0, len(union.Columns)), pt.columnsOf(keys)...)
		for len(values) < len(union.Columns) {
			values = append(values, ir.Null)
		}
		for _, v := range pt.values {
			values[next] = v.source
			next++
		}
		if flagged && pt.addsGroups {
			values[len(values)-1] = ir.Int(1)
		}
		union.Branches = append(union.Branches, ir.Branch{Input: pt.view, Values: values})
	}
	return node, merged, defs
}

// distinct is the combinations of keys that the parts have.
func distinct(keys []*key, parts []*part) (ir.Node, []ir.Expr) {
	bare := make([]*part, len(parts))
	for i, pt := range parts {
		bare[i] = &part{view: pt.view, keys: pt.keys, columns: pt.columns, addsGroups: true}
	}
	node, columns, _ := stack(keys, bare)
	return node, columns
}
