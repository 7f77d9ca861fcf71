package wren

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"dosi/compiler/decl"
	"dosi/compiler/document"
	"dosi/compiler/resolve"
	"dosi/compiler/syntax"
	"dosi/ir"
)

// backward ends the name of the relationship that follows a one-to-one one from its other side.
const backward = "__reversed"

func (r *reader) relationship(node *yaml.Node) {
	rel := &decl.Relationship{}
	var models []decl.Text
	var condition decl.Text
	cardinality := ""
	r.member(node, &rel.Member, keys{"models": document.Into(&models, r.Texts), "condition": document.Into(&condition, r.Text),
		"join_type": func(node *yaml.Node) {
			cardinality = r.OneOf(node, "MANY_TO_ONE", "ONE_TO_MANY", "ONE_TO_ONE", "MANY_TO_MANY")
		}})
	start := len(r.Problems)
	defer r.blame(&rel.Member, start)
	if r.model.Relationships = append(r.model.Relationships, rel); len(models) != 2 || cardinality == "" {
		r.Report(node, ir.Errorf(ir.InvalidModel, "the relationship %s needs two models and a join_type", rel.Name.Value).Retry("add what is missing"))
		return
	}
	columns, ok := equatedColumns(condition, models)
	if !ok {
		r.Report(node, ir.Errorf(ir.InvalidModel, "the condition of %s is not equalities between the columns of its two models", rel.Name.Value).
			Retry("write %s.column = %s.column, joined by AND", models[0].Value, models[1].Value))
	}
	many := 0
	if cardinality == "ONE_TO_MANY" {
		many = 1
	}
	rel.From, rel.To, rel.FromColumns, rel.ToColumns, rel.ManyToMany = models[many], models[1-many], columns[many], columns[1-many], cardinality == "MANY_TO_MANY"
	if cardinality == "ONE_TO_ONE" && ok {
		other := &decl.Relationship{Member: rel.Member, From: rel.To, To: rel.From, FromColumns: rel.ToColumns, ToColumns: rel.FromColumns, RoleOnly: true}
		other.Name.Value += backward
		r.model.Relationships = append(r.model.Relationships, other)
	}
}

// equatedColumns pairs the columns of two models. Where both are one model, each left side is the first's.
func equatedColumns(condition decl.Text, models []decl.Text) (columns [2][]decl.Text, ok bool) {
	node, _ := resolve.Parse(condition.Value)
	terms := []syntax.Node{node}
	if all, ok := node.(*syntax.Operation); ok && all.Op == "AND" {
		terms = all.Args
	}
	for _, term := range terms {
		equality, ok := term.(*syntax.Operation)
		if !ok || equality.Op != "=" {
			return columns, false
		}
		sides := slices.Clone(equality.Args)
		if first, ok := sides[0].(*syntax.Name); ok && !first.Star && !strings.EqualFold(first.Parts[0].Text, models[0].Value) {
			slices.Reverse(sides)
		}
		for i, side := range sides {
			name, ok := side.(*syntax.Name)
			if !ok || len(name.Parts) != 2 || !strings.EqualFold(name.Parts[0].Text, models[i].Value) {
				return [2][]decl.Text{}, false
			}
			columns[i] = append(columns[i], decl.Text{Value: ir.Spell(name.Parts[1].Text), Pos: condition.PosAt(name.Offset())})
		}
	}
	return columns, true
}

func (r *reader) datasetNamed(name string) *decl.Dataset {
	at := slices.IndexFunc(r.model.Datasets, func(d *decl.Dataset) bool { return strings.EqualFold(d.Name.Value, name) })
	if at < 0 {
		return nil
	}
	return r.model.Datasets[at]
}

// addTargetKeys declares unique what a relationship's cardinality says is.
func (r *reader) addTargetKeys() {
	for _, rel := range r.model.Relationships {
		to := r.datasetNamed(rel.To.Value)
		if to != nil && !rel.ManyToMany && len(rel.ToColumns) > 0 && !slices.ContainsFunc(to.Keys, func(key []decl.Text) bool {
			return slices.EqualFunc(key, rel.ToColumns, func(a, b decl.Text) bool { return strings.EqualFold(a.Value, b.Value) })
		}) {
			to.Keys = append(to.Keys, rel.ToColumns)
		}
	}
}

// followHandles rewrites the names that go through relationship columns. A calculated column that
// aggregates the many side becomes a FIXED field.
func (r *reader) followHandles() {
	for _, d := range r.model.Datasets {
		for _, f := range d.Fields {
			if f.OverColumns || !r.rewrite(&f.Expression[0], d) {
				continue
			}
			fixed := &syntax.Call{Name: string(ir.Fixed), Args: []syntax.Node{f.Expression[0].Parsed}}
			for _, column := range append(d.Keys, nil)[0] {
				fixed.Args = append(fixed.Args, &syntax.Name{Parts: []ir.Name{{Text: d.Name.Value}, {Text: resolve.Unquoted(column.Value)}}})
			}
			if f.Expression[0].Parsed = fixed; len(d.Keys) == 0 && f.Broken == nil {
				f.Broken = ir.Errorf(ir.InvalidModel, "%s aggregates for each row of %s, which has no key", f.Name.Value, d.Name.Value).Retry("give it a primary_key").At(f.Name.Pos)
				r.Problems = append(r.Problems, f.Broken)
			}
		}
	}
	for _, cube := range r.model.Cubes {
		for _, m := range slices.Concat(cube.Measures, cube.Dimensions) {
			if base := r.datasetNamed(cube.Base.Value); base != nil {
				r.rewrite(&m.Expression[0], base)
			}
		}
	}
}

// rewrite reports whether some name goes from one row to many.
func (r *reader) rewrite(variant *decl.Variant, from *decl.Dataset) (toMany bool) {
	if len(r.handles[ir.Fold(from.Name.Value)]) == 0 {
		return false
	}
	variant.Parsed, _ = resolve.Parse(variant.Text.Value) // The checker reports what does not parse.
	syntax.Walk(variant.Parsed, func(node syntax.Node) {
		name, ok := node.(*syntax.Name)
		if !ok || name.Star {
			return
		}
		var path []ir.Name
		at, rest := from.Name.Value, name.Parts
		for ; len(rest) > 1; rest = rest[1:] {
			rel, up := r.handle(at, rest[0].Text)
			if rel == nil {
				break
			}
			if up {
				at, path = rel.To.Value, append(path, ir.Name{Text: rel.Name.Value})
			} else {
				at, path, toMany = rel.From.Value, []ir.Name{{Text: rel.From.Value}}, true
			}
		}
		name.Parts = slices.Concat(path, rest)
	})
	return toMany
}

// handle is the relationship that a dataset's column stands for, and whether it leads to one row.
func (r *reader) handle(dataset, column string) (found *decl.Relationship, up bool) {
	name := r.handles[ir.Fold(dataset)][ir.Fold(column)]
	for _, rel := range r.model.Relationships {
		if name == "" || !strings.EqualFold(strings.TrimSuffix(rel.Name.Value, backward), name) {
			continue
		}
		if found = rel; strings.EqualFold(rel.From.Value, dataset) {
			return rel, true
		}
	}
	return found, false
}
