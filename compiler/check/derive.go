package check

import (
	"slices"

	"dosi/ir"
)

// maxDerivedJoins keeps the cubes of a long chain of datasets from costing the square of its length.
const maxDerivedJoins = 32

// deriveCubes gives a cube to each dataset that is home to a metric.
func deriveCubes(model *ir.Model) *ir.Index[ir.Cube] {
	measures := map[*ir.Dataset][]*ir.Metric{}
	for _, metric := range model.Metrics.All {
		for _, home := range ir.Homes(metric.Expr) {
			measures[home] = append(measures[home], metric)
		}
	}
	cubes := &ir.Index[ir.Cube]{}
	for _, base := range model.Datasets.All {
		if measures[base] != nil {
			cubes.Add(base.Name, deriveCube(base, measures[base]))
		}
	}
	return cubes
}

// deriveCube joins the nearest datasets that the base reaches in one way.
func deriveCube(base *ir.Dataset, measures []*ir.Metric) *ir.Cube {
	cube := &ir.Cube{Name: base.Name, About: base.About, Pos: base.Pos, Broken: base.Broken, Base: base}
	for _, metric := range measures {
		cube.Members.Add(metric.Name, &ir.CubeMember{Name: metric.Name, Metric: metric})
	}
	for _, dataset := range base.Ups().Order {
		path, only := base.Ups().Path(dataset)
		if !only || len(cube.Joins) == maxDerivedJoins || slices.ContainsFunc(path, func(step ir.Step) bool { return step.Rel.Broken != nil }) {
			continue
		}
		if dataset != base {
			cube.Joins = append(cube.Joins, &ir.CubeJoin{Path: path})
		}
		for _, field := range dataset.Fields.All {
			m := &ir.CubeMember{Name: field.Name, Field: field.Ref(), IsTime: field.IsTime && field.Dated()}
			if !field.Internal && (dataset == base || field.Recommended) && cube.Members.Add(m.Name, m) != nil {
				m.Name = dataset.Name + "__" + field.Name
				cube.Members.Add(m.Name, m)
			}
		}
	}
	return cube
}
