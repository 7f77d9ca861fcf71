package wren

import (
	"slices"

	"go.yaml.in/yaml/v4"

	"dosi/compiler/decl"
	"dosi/compiler/document"
	"dosi/compiler/resolve"
	"dosi/compiler/syntax"
	"dosi/ir"
)

func (r *reader) refuseControl(node *yaml.Node, message string) {
	r.Report(node, ir.Errorf(ir.InvalidAccessRule, "%s", message).Retry("correct it: a control that cannot be enforced makes the project unusable"))
	r.fatal = true
}

// control reads an access control, in which any problem at all is fatal.
func (r *reader) control(node *yaml.Node, known keys) {
	start := len(r.Problems)
	known["name"] = ignored
	r.read(node, known)
	for _, problem := range r.Problems[start:] {
		problem.Severity, r.fatal = ir.SeverityError, true
	}
}

// properties reads the session properties that a control needs, and the defaults of the optional ones.
func (r *reader) properties(list *yaml.Node) (names []string, defaults map[string]string) {
	defaults = map[string]string{}
	for _, item := range document.Items(list) {
		name, required, fallback := "", false, (*yaml.Node)(nil)
		r.read(item, keys{"name": document.Into(&name, r.String), "required": document.Into(&required, r.Bool), "default_expr": func(node *yaml.Node) { fallback = node }})
		if names = append(names, name); fallback != nil && !required {
			defaults[ir.Fold(name)] = r.constant(fallback).Text
		}
	}
	return names, defaults
}

func (r *reader) constant(node *yaml.Node) *ir.Literal {
	parsed, _ := resolve.Parse(r.String(node))
	literal, ok := parsed.(*syntax.Literal)
	if !ok || literal.Null {
		r.Expected(node, "a number, or text in single quotes")
		return ir.Null
	}
	return &ir.Literal{T: literal.Type, Text: literal.Text}
}

func (r *reader) rowControl(node *yaml.Node, dataset decl.Text) {
	rule := decl.RowRule{Dataset: dataset}
	r.control(node, keys{"condition": document.Into(&rule.Condition, r.Text), "required_properties": func(list *yaml.Node) { _, rule.Defaults = r.properties(list) }})
	if r.model.Rows = append(r.model.Rows, rule); rule.Condition.Value == "" {
		r.refuseControl(node, "the row control has no condition")
	}
}

func (r *reader) columnControl(node *yaml.Node) *decl.ColumnControl {
	control := &decl.ColumnControl{}
	r.model.HasColumnControls = true
	r.control(node, keys{
		"required_properties": func(list *yaml.Node) {
			if names, defaults := r.properties(list); len(names) == 1 {
				if control.Attribute = names[0]; len(defaults) == 1 {
					control.Default = new(defaults[ir.Fold(names[0])])
				}
			}
		},
		"operator": func(node *yaml.Node) {
			names := []string{"EQUALS", "NOT_EQUALS", "GREATER_THAN", "LESS_THAN", "GREATER_THAN_OR_EQUALS", "LESS_THAN_OR_EQUALS"}
			control.Op = []ir.Op{ir.Eq, ir.NotEq, ir.Greater, ir.Less, ir.GreaterEq, ir.LessEq}[slices.Index(names, r.OneOf(node, names...))]
		},
		"threshold": func(node *yaml.Node) {
			if node.Kind == yaml.ScalarNode {
				control.Threshold = r.constant(node)
				return
			}
			value, t := "", ir.String
			r.read(node, keys{"value": document.Into(&value, r.String), "data_type": func(node *yaml.Node) {
				if r.OneOf(node, "STRING", "NUMERIC") == "NUMERIC" {
					t = ir.Decimal
				}
			}})
			control.Threshold, _ = ir.ParseAs(t, value)
		},
	})
	if control.Attribute == "" || control.Op == "" || control.Threshold == nil {
		r.refuseControl(node, "a column control needs one property, an operator and a threshold of its type")
	}
	return control
}
