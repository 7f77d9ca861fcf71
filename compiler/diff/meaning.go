package diff

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"dosi/ir"
)

// aspect is one thing about a member that can change a number.
type aspect struct {
	label string
	expr  ir.Expr
}

func text(format string, args ...any) ir.Expr { return &ir.Raw{SQL: fmt.Sprintf(format, args...)} }

func list(fields ...*ir.Field) ir.Expr {
	refs := make([]ir.Expr, len(fields))
	for i, field := range fields {
		refs[i] = field.Ref()
	}
	return &ir.Call{Args: refs}
}

// aspects lists those that a member has. A field or a metric with only its expression means just that.
func aspects(member ir.Reference) (all []aspect) {
	add := func(has bool, label string, expr func() ir.Expr) {
		if has {
			all = append(all, aspect{label, expr()})
		}
	}
	flag := func(has bool, label string) { add(has, label, func() ir.Expr { return text("yes") }) }
	if common := member.Common(); common.Broken != nil {
		return []aspect{{"expression", text("%s", common.Definition)}}
	}
	switch m := member.(type) {
	case *ir.Dataset:
		all = []aspect{{"source", text("%s", source(m))}}
		add(m.Filter != nil, "filter", func() ir.Expr { return m.Filter })
		add(len(m.Keys) > 0, "key", func() ir.Expr { return list(m.Keys[0]...) })
		add(m.Validity != nil, "validity", func() ir.Expr { return list(m.Validity.From, m.Validity.To) })
		flag(m.RequireTimeRange, "require_time_range")
	case *ir.Field:
		all = []aspect{{"expression", m.Expr}}
		add(m.Format != nil, "time format", func() ir.Expr { return text("%s", m.Format.Pattern) })
		add(m.Grain != ir.NoUnit, "granularity", func() ir.Expr { return text("%s", m.Grain) })
		// The other types only decide what is refused.
		add(m.Type.Dated(), "type", func() ir.Expr { return text("%s", m.Type) })
	case *ir.Relationship:
		pairs := make([]ir.Expr, len(m.FromColumns))
		for i, from := range m.FromColumns {
			pairs[i] = &ir.Call{Op: ir.Eq, Args: []ir.Expr{from.Ref(), m.ToColumns[i].Ref()}}
		}
		slices.SortFunc(pairs, func(a, b ir.Expr) int { return strings.Compare(ir.Format(a), ir.Format(b)) })
		all = []aspect{{"join", ir.All(pairs...)}}
		add(m.AsOf != nil, "as_of", func() ir.Expr { return list(m.AsOf.At, m.AsOf.From, m.AsOf.To) })
		flag(m.Inner, "inner")
		flag(m.RoleOnly, "role_only")
		flag(m.ManyToMany, "many_to_many")
	case *ir.Metric:
		all = []aspect{{"expression", m.Expr}}
		add(m.TimeField != nil, "time_dimension", func() ir.Expr { return m.TimeField })
		add(m.Fill != nil, "fill_nulls_with", func() ir.Expr { return m.Fill })
		flag(m.OwnTime, "own time")
	case *ir.Cube:
		all = []aspect{{"base", text("%s", m.Base.Name)}}
		add(len(m.Conditions()) > 0, "filter", func() ir.Expr { return ir.All(m.Conditions()...) })
		for _, join := range m.Joins {
			add(join.Filter != nil, "filter of "+join.Path.String(), func() ir.Expr { return join.Filter })
		}
	}
	return all
}

var quotedOrSpace = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`'[^']*'|"[^"]*"|(?:--[^\n]*|\s)+`) })

// source is a dataset's table, or its SQL without layout and comments.
func source(dataset *ir.Dataset) string {
	parts := make([]string, len(dataset.Source.Table))
	for i, name := range dataset.Source.Table {
		parts[i] = stored(name)
	}
	sql := quotedOrSpace().ReplaceAllStringFunc(dataset.Source.Query+dataset.Definition, func(match string) string {
		if match[0] == '\'' || match[0] == '"' {
			return match
		}
		return " "
	})
	return strings.Join(parts, ".") + strings.TrimSpace(sql)
}

func stored(name ir.Name) string {
	if name.Quoted {
		return ir.Spell(name.Text)
	}
	return ir.Fold(name.Text)
}

// meanings digests what members compute, with each name replaced by what it stands for. So renaming,
// inlining or extracting a field or a metric changes no digest.
type meanings map[ir.Reference]string

func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return fmt.Sprintf("%x", sum[:12])
}

func (known meanings) of(member ir.Reference) string {
	if meaning, ok := known[member]; ok {
		return meaning
	}
	// The filter of a dataset can lead back to it.
	known[member] = ir.Fold(member.Common().Name)
	var at *ir.Dataset
	if field, ok := member.(*ir.Field); ok {
		at = field.Dataset
	}
	all := aspects(member)
	meaning := known.expr(all[0].expr, at)
	for _, a := range all[1:] {
		meaning = digest(meaning, a.label, known.expr(a.expr, at))
	}
	if dataset, ok := member.(*ir.Dataset); ok {
		ir.Dependencies(dataset, func(read ir.Reference) { meaning = digest(meaning, known.of(read)) })
	}
	known[member] = meaning
	return meaning
}

// expr digests an expression whose stored columns are those of the dataset at.
func (known meanings) expr(e ir.Expr, at *ir.Dataset) string {
	var more []string
	switch e := e.(type) {
	case *ir.Physical:
		return digest(source(at), stored(e.Name))
	case *ir.MetricRef:
		return known.of(e.Metric)
	case *ir.FieldRef:
		return known.through(e.Path, known.of(e.Field))
	case *ir.ParamRef:
		return digest(ir.Fold(e.Param.Name), e.Param.Domain(), ir.Format(&ir.Call{Args: literals(e.Param.Default)}))
	case *ir.Aggregate:
		if e.Home != nil {
			more = append(more, known.of(e.Home))
			if axis := e.Home.Axis(); axis != nil {
				more = append(more, known.through(way(e.Home, axis.Start()), known.expr(axis, nil)))
			}
			// The name of the home must not count.
			e = &ir.Aggregate{Op: e.Op, Distinct: e.Distinct, Args: e.Args, Where: e.Where}
		}
		return digest(append(more, known.operands(e, at))...)
	case *ir.Block:
		bare := *e
		bare.Keys, more = nil, []string{fmt.Sprint(e.KeepRange, e.NeedsBuckets)}
		for _, key := range e.Keys {
			if more = append(more, key.Grain.String()); key.Field != nil {
				more = append(more, known.expr(key.Field, nil))
			}
		}
		return digest(append(more, known.through(implied(e), known.operands(&bare, at)))...)
	}
	return digest(known.operands(e, at))
}

func literals(values []*ir.Literal) (all []ir.Expr) {
	for _, value := range values {
		all = append(all, value)
	}
	return all
}

func (known meanings) operands(e ir.Expr, at *ir.Dataset) string {
	return ir.Format(ir.Map(e, func(operand ir.Expr) ir.Expr { return &ir.Raw{SQL: known.expr(operand, at)} }))
}

func (known meanings) through(path ir.Path, meaning string) string {
	for _, step := range path {
		meaning = digest(meaning, known.of(step.Rel), known.of(step.Target()))
	}
	return meaning
}

// implied lists the steps, which a block does not name, from its aggregates to its condition and keys.
func implied(block *ir.Block) (steps ir.Path) {
	var starts []*ir.Dataset
	ir.Walk(block.Where, func(e ir.Expr) bool {
		if ref, ok := e.(*ir.FieldRef); ok {
			starts = append(starts, ref.Start())
		}
		return true
	})
	for _, key := range block.Keys {
		if key.Field != nil {
			starts = append(starts, key.Field.Start())
		}
	}
	for _, start := range starts {
		for _, home := range ir.Homes(block.Input) {
			steps = append(steps, way(home, start)...)
		}
	}
	return steps
}

// way is the path between two datasets: down to the nearest that leads to both, if need be, and up.
func way(from, to *ir.Dataset) ir.Path {
	if from.Ups().Has(to) {
		path, _ := from.Ups().Path(to)
		return path
	}
	for _, bridge := range from.Downs() {
		if bridge.Ups().Has(to) {
			return way(bridge, from).Reversed().Then(way(bridge, to))
		}
	}
	return nil
}
