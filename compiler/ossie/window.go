package ossie

import (
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"dosi/compiler/decl"
	"dosi/compiler/document"
	"dosi/ir"
)

// window reads the short forms, which have a type, and the general ones, which have one of the
// keys offset, frame, rank and value.
func (r *reader) window(node *yaml.Node) *decl.Window {
	w := &decl.Window{Pos: r.Pos(node), Calculation: "percent_change", Partition: "query_dimensions"}
	keys := document.Keys{"base": document.Into(&w.Base, r.memberName)}
	form := "pop"
	if kind := document.Find(node, "type"); kind != nil {
		form, keys["type"] = r.OneOf(kind, "pop", "rolling", "cumulative"), func(*yaml.Node) {}
	} else {
		for _, general := range []string{"frame", "rank", "value"} {
			if document.Find(node, general) != nil {
				form = general
			}
		}
	}
	function := document.Into(&w.Function, r.Text)
	switch form {
	case "pop":
		keys["offset"] = func(node *yaml.Node) { r.offset(node, w) }
		keys["calculation"] = func(node *yaml.Node) { w.Calculation = r.OneOf(node, "percent_change", "value", "delta", "ratio") }
	case "rolling":
		w.Kind = decl.Frame
		keys["function"], keys["periods"], keys["require_full_window"] = function, document.Into(&w.Count, r.count), document.Into(&w.RequireFull, r.Bool)
	case "cumulative":
		w.Kind = decl.Frame
		keys["function"], keys["reset"] = function, document.Into(&w.Unit, r.unit)
	default:
		keys[form] = func(node *yaml.Node) { r.generalWindow(form, node, w) }
	}
	r.Strict(node, keys)
	switch form {
	case "pop":
		r.needs(node, "a period comparison", "an offset with a count and a unit", w.Count, decl.Text{Value: w.Unit.String()})
	case "rolling":
		r.needs(node, "a rolling window", "function and periods", w.Function, w.Count)
	default:
		r.needs(node, "the window", "a function", w.Function)
	}
	return w
}

func (r *reader) generalWindow(form string, node *yaml.Node, w *decl.Window) {
	keys := document.Keys{
		"function": document.Into(&w.Function, r.Text),
		"order":    func(node *yaml.Node) { r.windowOrder(node, w) },
		"partition": func(node *yaml.Node) {
			r.Strict(node, document.Keys{
				"mode": func(node *yaml.Node) {
					w.Partition = r.OneOf(node, "query_dimensions", "query_dimensions_except", "time_bucket", "none")
				},
				"exclude": document.Into(&w.Exclude, r.Texts),
			})
		},
	}
	switch form {
	case "rank":
		w.Kind, w.ByValue, w.Desc = decl.Rank, true, true
		keys["buckets"] = document.Into(&w.Count, r.count)
	case "value":
		w.Kind = decl.Value
		keys["n"] = document.Into(&w.Count, r.count)
	default:
		w.Kind, w.Preceding = decl.Frame, true
		keys["preceding"] = func(node *yaml.Node) {
			if !strings.EqualFold(node.Value, "unbounded") {
				w.Count = r.count(node)
			}
		}
		keys["scope"] = func(node *yaml.Node) { w.WholePartition = r.OneOf(node, "partition") != "" }
		keys["reset"], keys["second"] = document.Into(&w.Unit, r.unit), document.Into(&w.Second, r.memberName)
		keys["require_full_window"] = document.Into(&w.RequireFull, r.Bool)
	}
	r.Strict(node, keys)
}

func (r *reader) windowOrder(node *yaml.Node, w *decl.Window) {
	if by := document.Find(node, "by"); by != nil {
		w.ByValue = r.OneOf(by, "time", "value") == "value"
		w.Desc = w.Desc && w.ByValue
	}
	r.Strict(node, document.Keys{
		"by": func(*yaml.Node) {},
		"direction": func(node *yaml.Node) {
			w.Desc = strings.HasPrefix(r.OneOf(node, "asc", "desc", "ascending", "descending"), "desc")
		},
		"nulls": func(node *yaml.Node) { w.NullsFirst = r.OneOf(node, "last", "first") == "first" },
	})
}

func (r *reader) offset(node *yaml.Node, w *decl.Window) {
	if node.Kind == yaml.ScalarNode {
		count, unit, _ := strings.Cut(strings.TrimSpace(node.Value), " ")
		part := *node
		part.Value = count
		w.Count = r.count(&part)
		part.Value = strings.TrimSpace(unit)
		w.Unit = r.unit(&part)
		return
	}
	r.Strict(node, document.Keys{
		"count":       document.Into(&w.Count, r.count),
		"granularity": document.Into(&w.Unit, r.unit),
		"direction":   func(node *yaml.Node) { w.Forward = r.OneOf(node, "back", "backward", "forward") == "forward" },
	})
}

// count reads a whole number or {"param": name}, as the text of an expression.
func (r *reader) count(node *yaml.Node) decl.Text {
	if node.Kind != yaml.MappingNode {
		return decl.Text{Value: strconv.Itoa(r.Int(node)), Pos: r.Pos(node)}
	}
	var name string
	r.Strict(node, document.Keys{"param": document.Into(&name, r.String)})
	if !ir.IsPlainName(name) {
		r.Expected(node, `{"param": name}`)
	}
	return decl.Text{Value: ":" + name, Pos: r.Pos(node)}
}
