package project

import (
	"go.yaml.in/yaml/v4"

	"dosi/compiler/decl"
	"dosi/compiler/document"
	"dosi/ir"
)

func readCubes(w *document.Walker, list *yaml.Node) (cubes []*decl.Cube) {
	for _, node := range document.Items(list) {
		cube := &decl.Cube{}
		members := func(into *[]*decl.CubeMember, refKey string, isTime bool) func(*yaml.Node) {
			return func(list *yaml.Node) {
				for _, item := range document.Items(list) {
					*into = append(*into, readCubeMember(w, item, refKey, isTime))
				}
			}
		}
		refuseNulls(w, node, "filter", "type")
		w.Strict(node, document.Keys{
			"name":            document.Into(&cube.Name, w.Text),
			"description":     document.Into(&cube.About.Description, w.String),
			"synonyms":        document.Into(&cube.About.Synonyms, w.Strings),
			"base_object":     document.Into(&cube.Base, w.Text),
			"filter":          document.Into(&cube.Filter, w.Text),
			"joins":           func(list *yaml.Node) { cube.Joins = readJoins(w, list) },
			"measures":        members(&cube.Measures, "metric", false),
			"dimensions":      members(&cube.Dimensions, "field", false),
			"time_dimensions": members(&cube.Dimensions, "field", true),
		})
		require(w, node, cube.Name.Value != "" && cube.Base.Value != "", "a cube needs a name and a base_object")
		cubes = append(cubes, cube)
	}
	return cubes
}

func require(w *document.Walker, node *yaml.Node, holds bool, message string) {
	if !holds {
		w.Report(node, ir.Errorf(ir.InvalidModel, "%s", message).Retry("add what is missing"))
	}
}

func readJoins(w *document.Walker, list *yaml.Node) (joins []decl.CubeJoin) {
	for _, node := range document.Items(list) {
		var join decl.CubeJoin
		if node.Kind == yaml.ScalarNode {
			join.Relationship = w.Text(node)
		} else {
			w.Strict(node, document.Keys{
				"relationship": document.Into(&join.Relationship, w.Text),
				"type":         func(node *yaml.Node) { join.Type = w.OneOf(node, "left", "inner") },
				"filter":       document.Into(&join.Filter, w.Text),
			})
		}
		require(w, node, join.Relationship.Value != "", "a join needs a relationship")
		joins = append(joins, join)
	}
	return joins
}

func readCubeMember(w *document.Walker, node *yaml.Node, refKey string, isTime bool) *decl.CubeMember {
	m := &decl.CubeMember{IsTime: isTime}
	if node.Kind == yaml.ScalarNode {
		m.Ref = w.Text(node)
	} else {
		w.Strict(node, document.Keys{"name": document.Into(&m.Name, w.Text), refKey: document.Into(&m.Ref, w.Text), "description": document.Into(&m.About.Description, w.String)})
	}
	require(w, node, m.Ref.Value != "", "the member needs a "+refKey)
	return m
}
