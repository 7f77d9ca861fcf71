package wren

import (
	"cmp"
	"strings"

	"go.yaml.in/yaml/v4"

	"dosi/compiler/decl"
	"dosi/compiler/document"
	"dosi/compiler/resolve"
	"dosi/ir"
)

// dataset reads a model. query is its ref_sql, where that has a file of its own.
func (r *reader) dataset(node *yaml.Node, query decl.Text) {
	d := &decl.Dataset{}
	var columns, controls *yaml.Node
	var key []decl.Text
	var table decl.Text
	r.member(node, &d.Member, keys{
		"table_reference":           func(node *yaml.Node) { table = r.table(node) },
		"ref_sql":                   func(node *yaml.Node) { query = cmp.Or(query, r.Text(node)) },
		"primary_key":               document.Into(&key, r.Texts),
		"columns":                   func(node *yaml.Node) { columns = node },
		"row_level_access_controls": func(node *yaml.Node) { controls = node },
		"cached":                    ignored, "refresh_time": ignored, "dialect": ignored,
	})
	start := len(r.Problems)
	if d.Source = table; (table.Value == "") == (query.Value == "") {
		r.Report(node, ir.Errorf(ir.InvalidModel, "the model %s needs either table_reference or ref_sql", d.Name.Value).Retry("give exactly one"))
	} else if query.Value != "" {
		d.Source = query
	}
	r.blame(&d.Member, start)
	handles := map[string]string{}
	var marked []decl.Text
	for _, item := range document.Items(columns) {
		f, relationship, isKey := r.column(item)
		if relationship != "" {
			handles[ir.Fold(f.Name.Value)] = relationship
		} else if d.Fields = append(d.Fields, f); isKey {
			marked = append(marked, f.Name)
		}
	}
	if len(key) == 0 || key[0].Value == "" {
		key = marked
	}
	if len(key) > 0 {
		d.Keys = [][]decl.Text{key}
	}
	for _, item := range document.Items(controls) {
		r.rowControl(item, d.Name)
	}
	r.handles[ir.Fold(d.Name.Value)], r.model.Datasets = handles, append(r.model.Datasets, d)
}

func (r *reader) table(node *yaml.Node) decl.Text {
	var parts [3]string
	r.read(node, keys{"catalog": document.Into(&parts[0], r.String), "schema": document.Into(&parts[1], r.String), "table": document.Into(&parts[2], r.String)})
	name := decl.Text{Pos: r.Pos(node)}
	for _, part := range parts {
		if part != "" && parts[2] != "" {
			name.Value += "." + physical(part)
		}
	}
	name.Value = strings.TrimPrefix(name.Value, ".")
	return name
}

// physical spells a stored name. Wren matches those exactly, so one in mixed case is quoted.
func physical(name string) string {
	if strings.HasPrefix(name, `"`) || ir.IsPlainName(name) && (name == strings.ToLower(name) || name == strings.ToUpper(name)) {
		return name
	}
	return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
}

func portable(text decl.Text) []decl.Variant {
	return []decl.Variant{{Dialect: decl.Portable, Text: text}}
}

func (r *reader) typeOf(node *yaml.Node) ir.Type {
	name, _, _ := strings.Cut(strings.ToUpper(r.String(node)), "(")
	return resolve.CastType(strings.TrimSpace(name))
}

// column reads a field, or a handle, for which it gives the relationship.
func (r *reader) column(node *yaml.Node) (f *decl.Field, relationship string, isKey bool) {
	f = &decl.Field{}
	var expression decl.Text
	calculated := false
	r.member(node, &f.Member, keys{
		"type": document.Into(&f.Type, r.typeOf), "expression": document.Into(&expression, r.Text), "relationship": document.Into(&relationship, r.String),
		"is_calculated": document.Into(&calculated, r.Bool), "is_hidden": document.Into(&f.Internal, r.Bool), "is_primary_key": document.Into(&isKey, r.Bool),
		"column_level_access_control": func(node *yaml.Node) { f.Control = r.columnControl(node) },
		"not_null":                    ignored,
	})
	if expression.Value == "" {
		expression, calculated = decl.Text{Value: physical(f.Name.Value), Pos: f.Name.Pos}, false
	}
	if f.Expression, f.OverColumns = portable(expression), !calculated; relationship != "" && f.Control != nil {
		r.refuseControl(node, "a relationship column cannot have an access control")
	}
	return f, relationship, isKey
}

func (r *reader) view(node *yaml.Node, statement decl.Text) {
	d := &decl.Dataset{View: statement}
	r.member(node, &d.Member, keys{"statement": func(node *yaml.Node) { d.View = cmp.Or(statement, r.Text(node)) }, "dialect": ignored})
	if start := len(r.Problems); d.View.Value == "" {
		r.Report(node, ir.Errorf(ir.InvalidModel, "the view %s has no statement", d.Name.Value).Retry("add one"))
		r.blame(&d.Member, start)
	}
	r.model.Datasets = append(r.model.Datasets, d)
}

func (r *reader) cube(node *yaml.Node) {
	cube := &decl.Cube{}
	var measures, dimensions, times *yaml.Node
	keep := func(list **yaml.Node) func(*yaml.Node) { return func(node *yaml.Node) { *list = node } }
	r.member(node, &cube.Member, keys{"base_object": document.Into(&cube.Base, r.Text),
		"measures": keep(&measures), "dimensions": keep(&dimensions), "time_dimensions": keep(&times), "hierarchies": ignored})
	if start := len(r.Problems); cube.Base.Value == "" {
		r.Report(node, ir.Errorf(ir.InvalidModel, "the cube %s has no base_object", cube.Name.Value).Retry("add one"))
		r.blame(&cube.Member, start)
	}
	r.each(func(node *yaml.Node) { cube.Measures = append(cube.Measures, r.cubeMember(node, false)) })(measures)
	r.each(func(node *yaml.Node) { cube.Dimensions = append(cube.Dimensions, r.cubeMember(node, false)) })(dimensions)
	r.each(func(node *yaml.Node) { cube.Dimensions = append(cube.Dimensions, r.cubeMember(node, true)) })(times)
	r.model.Cubes = append(r.model.Cubes, cube)
}

func (r *reader) cubeMember(node *yaml.Node, isTime bool) *decl.CubeMember {
	m := &decl.CubeMember{IsTime: isTime}
	var expression decl.Text
	balance := decl.Balance{}
	choice := func(node *yaml.Node) { balance.Opening = r.OneOf(node, "max", "min") == "min" }
	groupings := document.Into(&balance.Groupings, r.Texts)
	r.member(node, &m.Member, keys{
		"expression": document.Into(&expression, r.Text), "type": document.Into(&m.Type, r.typeOf), "window_choice": choice, "window_groupings": groupings,
		"non_additive_dimension": func(node *yaml.Node) {
			if m.Balance = &balance; node.Kind == yaml.ScalarNode {
				balance.Time = r.Text(node)
			} else {
				r.read(node, keys{"name": document.Into(&balance.Time, r.Text), "window_choice": choice, "window_groupings": groupings})
			}
		},
	})
	m.Expression = portable(cmp.Or(expression, decl.Text{Value: ir.Spell(m.Name.Value), Pos: m.Name.Pos}))
	return m
}
