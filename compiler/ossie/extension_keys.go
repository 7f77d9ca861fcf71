package ossie

import (
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"dosi/compiler/decl"
	"dosi/compiler/document"
	"dosi/ir"
)

type datasetExtension struct{ *decl.Dataset }

func (datasetExtension) keys() []string { return datasetKeys.inExtension }

func (d datasetExtension) read(r *reader, _, key string, value *yaml.Node) bool {
	switch key {
	case "time_dimension":
		d.TimeDimension = r.Text(value)
	case "require_time_range":
		d.RequireTimeRange = r.Bool(value)
	case "validity":
		r.Strict(value, document.Keys{"from": document.Into(&d.ValidFrom, r.Text), "to": document.Into(&d.ValidTo, r.Text)})
		r.needs(value, "validity", "from and to", d.ValidFrom, d.ValidTo)
	default:
		return false
	}
	return true
}

type relationshipExtension struct{ *decl.Relationship }

func (relationshipExtension) keys() []string { return relationshipKeys.inExtension }

func (rel relationshipExtension) read(r *reader, _, key string, value *yaml.Node) bool {
	switch key {
	case "join_type":
		rel.Inner = r.OneOf(value, "left", "inner") == "inner"
	case "cardinality":
		rel.ManyToMany = r.OneOf(value, "many_to_one", "one_to_one", "many_to_many") == "many_to_many"
	case "role_only":
		rel.RoleOnly = r.Bool(value)
	case "as_of":
		r.Strict(value, document.Keys{
			"at":         document.Into(&rel.AsOf, r.Text),
			"valid_from": document.Into(&rel.ValidFrom, r.Text),
			"valid_to":   document.Into(&rel.ValidTo, r.Text),
		})
		r.needs(value, "as_of", "at, valid_from and valid_to", rel.AsOf, rel.ValidFrom, rel.ValidTo)
	default:
		return false
	}
	return true
}

type fieldExtension struct{ *decl.Field }

func (fieldExtension) keys() []string { return fieldKeys.inExtension }

func (f fieldExtension) read(r *reader, vendor, key string, value *yaml.Node) bool {
	switch key {
	case "time_granularity":
		f.Grain = r.unit(value)
	case "is_dimension":
		f.IsDimension = new(r.Bool(value))
	case "params":
		f.Params = r.params(value)
	case "time":
		r.Strict(value, document.Keys{
			"format":      document.Into(&f.TimeFormat, r.Text),
			"granularity": document.Into(&f.Grain, r.unit),
			"storage": func(node *yaml.Node) {
				f.StoredAsInteger = strings.HasPrefix(r.OneOf(node, "string", "text", "integer", "int"), "int")
			},
		})
	case "lod":
		var expr decl.Text
		r.Strict(value, document.Keys{"expr": document.Into(&expr, r.Text)})
		r.needs(value, "lod", "expr", expr)
		f.Expression, f.FixedKeepsRange = portable(expr), vendor == "DATUS"
	default:
		return false
	}
	return true
}

type metricExtension struct{ *decl.Metric }

func (metricExtension) keys() []string { return metricKeys.inExtension }

func (m metricExtension) read(r *reader, vendor, key string, value *yaml.Node) bool {
	switch key {
	case "dataset":
		m.Dataset = r.Text(value)
	case "time_dimension":
		m.TimeDimension = r.Text(value)
	case "fill_nulls_with":
		m.Fill = r.constant(value)
	case "params":
		m.Params = r.params(value)
	case "window":
		m.Window = r.window(value)
	case "derive":
		r.derive(value, m.Metric)
		m.FixedKeepsRange = vendor == "DATUS"
	default:
		return false
	}
	return true
}

func (r *reader) derive(node *yaml.Node, m *decl.Metric) {
	kind := document.Find(node, "type")
	if kind == nil {
		r.needs(node, "derive", "a type", decl.Text{})
		return
	}
	var expr decl.Text
	keys := document.Keys{"type": func(*yaml.Node) {}}
	switch r.OneOf(kind, "filter", "compose", "lod") {
	case "filter":
		keys["base"], keys["where"] = document.Into(&expr, r.memberName), document.Into(&m.Where, r.Text)
		r.Strict(node, keys)
		r.needs(node, "a filter", "base and where", expr, m.Where)
	case "compose":
		keys["fill"] = document.Into(&m.InputFill, r.constant)
		fallthrough
	default:
		keys["expr"] = document.Into(&expr, r.Text)
		r.Strict(node, keys)
		r.needs(node, "derive", "expr", expr)
	}
	m.Expression = portable(expr)
}

// memberName reads the name of a metric as an expression.
func (r *reader) memberName(node *yaml.Node) decl.Text {
	name := r.Text(node)
	if name.Value != "" && !strings.Contains(name.Value, ".") {
		name.Value = ir.Spell(name.Value)
	}
	return name
}

func (r *reader) needs(node *yaml.Node, what, keys string, values ...decl.Text) {
	if slices.ContainsFunc(values, func(t decl.Text) bool { return t.Value == "" }) {
		r.Report(node, ir.Errorf(ir.InvalidExtension, "%s needs %s", what, keys).Retry("add what is missing"))
	}
}

func (r *reader) unit(node *yaml.Node) ir.Unit {
	unit, ok := ir.ParseUnit(node.Value)
	if !ok || unit > ir.FiscalYear {
		r.Expected(node, "one of second, "+strings.Join(ir.GrainNames(), ", "))
	}
	return unit
}

func (r *reader) constant(node *yaml.Node) *ir.Literal {
	if number, ok := ir.ParseNumber(node.Value); ok && node.Tag != "!!str" {
		return number
	}
	if node.ShortTag() == "!!bool" {
		return map[bool]*ir.Literal{true: ir.True, false: ir.False}[r.Bool(node)]
	}
	r.Text(node)
	return ir.Text(node.Value)
}

func (r *reader) params(list *yaml.Node) (params []*ir.Param) {
	constants := func(node *yaml.Node) (values []*ir.Literal) {
		for _, item := range document.Items(node) {
			values = append(values, r.constant(item))
		}
		return values
	}
	bound := func(node *yaml.Node) *float64 {
		value, err := strconv.ParseFloat(node.Value, 64)
		if err != nil {
			r.Expected(node, "a number")
		}
		return &value
	}
	for _, item := range document.Items(list) {
		p := &ir.Param{}
		r.Strict(item, document.Keys{
			"name": document.Into(&p.Name, r.String),
			"type": func(node *yaml.Node) {
				p.Type = map[string]ir.Type{"int": ir.Integer, "float": ir.Decimal, "string": ir.String}[r.OneOf(node, "int", "float", "string")]
			},
			"default":     document.Into(&p.Default, constants),
			"allowed":     document.Into(&p.Allowed, constants),
			"min":         document.Into(&p.Min, bound),
			"max":         document.Into(&p.Max, bound),
			"multiple":    document.Into(&p.Multiple, r.Bool),
			"description": func(*yaml.Node) {},
		})
		if p.Name == "" || p.Type == ir.Unknown {
			r.needs(item, "a parameter", "a name and a type", decl.Text{})
		} else if err := p.Admits(p.Default); len(p.Default) > 0 && err != nil {
			r.Report(item, ir.Errorf(ir.InvalidExtension, "the default of :%s is out of its domain: %v", p.Name, err).Retry("change the default or the domain"))
		}
		params = append(params, p)
	}
	return params
}
