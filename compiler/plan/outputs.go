package plan

import (
	"slices"
	"strconv"
	"strings"

	"dosi/compiler/resolve"
	"dosi/ir"
)

// output is a column of the result: a key or a metric.
type output struct {
	column *ir.Column
	key    *key
}

// nameOutputs gives keys that would collide their whole reference as their name.
func (req *request) nameOutputs() {
	uses := make(map[string]int, len(req.keys)+len(req.metrics))
	for _, k := range req.keys {
		uses[ir.Fold(k.name)]++
	}
	for _, metric := range req.metrics {
		uses[ir.Fold(metric.Name)]++
	}
	req.outputs = make([]output, 0, len(req.keys)+len(req.metrics))
	for _, k := range req.keys {
		if uses[ir.Fold(k.name)] > 1 {
			whole := k.wholeName()
			k.name = whole
			for n := 2; uses[ir.Fold(k.name)] > 0; n++ {
				k.name = whole + "_" + strconv.Itoa(n)
			}
			uses[ir.Fold(k.name)]++
		}
		req.outputs = append(req.outputs, output{ir.NewColumn(k.name, k.Type()), k})
	}
	for _, metric := range req.metrics {
		req.outputs = append(req.outputs, output{column: ir.NewColumn(metric.Name, metric.Expr.Type())})
	}
}

func (k *key) wholeName() string {
	if k.Field == nil {
		return k.name
	}
	prefix := []string{k.Field.Field.Dataset.Name}
	for i, step := range k.Field.Path {
		prefix = append(prefix[:i], step.Rel.Name)
	}
	return strings.Join(prefix, "__") + "__" + k.name
}

// readOrder applies the query's order, and then the keys, time first, so that paging is stable.
func (req *request) readOrder(asked []ir.OrderRequest) {
	for _, term := range asked {
		name, minus := strings.CutPrefix(strings.TrimSpace(term.Key), "-")
		nulls := strings.ToLower(term.Nulls)
		if nulls != "" && nulls != "first" && nulls != "last" {
			ir.Refuse(ir.Errorf(ir.InvalidQuery, "nulls cannot be %q", term.Nulls).Retry(`give "first" or "last"`))
		}
		req.sortBy(ir.SortKey{Expr: req.outputNamed(name), Desc: minus || term.Desc, NullsFirst: nulls == "first"})
	}
	if req.detail == nil || len(asked) > 0 || req.offset > 0 {
		req.breakTies()
	}
}

func (req *request) sortBy(term ir.SortKey) {
	if !slices.ContainsFunc(req.order, func(earlier ir.SortKey) bool { return earlier.Expr == term.Expr }) {
		req.order = append(req.order, term)
	}
}

func (req *request) breakTies() {
	for _, timeKeys := range [...]bool{true, false} {
		for _, out := range req.outputs[:len(req.keys)] {
			if timeKeys == (req.detail == nil && out.key.isTime()) {
				req.sortBy(ir.SortKey{Expr: out.column})
			}
		}
	}
}

func (req *request) outputNamed(name string) *ir.Column {
	plain := resolve.Unquoted(name)
	for _, out := range req.outputs {
		if strings.EqualFold(out.column.Name.Text, plain) {
			return out.column
		}
	}
	for _, out := range req.outputs {
		if out.key != nil && strings.EqualFold(out.key.spelling, name) {
			return out.column
		}
	}
	fieldName, grainName, hasGrain := strings.Cut(name, ":")
	grain, _ := ir.ParseUnit(grainName)
	ref, _ := resolve.Spelled(req.env, fieldName)
	matches := without(req.outputs, func(out output) bool {
		isField := ref != nil || strings.EqualFold(fieldName, resolve.MetricTime)
		return out.key == nil || !isField || !out.key.Field.Same(ref) || (hasGrain && (grain == ir.NoUnit || out.key.Grain != grain))
	})
	if len(matches) != 1 {
		choices := make([]ir.Choice, len(req.outputs))
		for i, out := range req.outputs {
			choices[i].Name = out.column.Name.Text
		}
		ir.Refuse(ir.Errorf(ir.UnknownOrderKey, "unknown order key %q", name).Offer(ir.Suggest(name, choices)).
			Retry("order by a column of the result, with a minus sign before it to descend"))
	}
	return matches[0].column
}
