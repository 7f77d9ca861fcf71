package decl

import "dosi/ir"

// Cube declares a named part of the model.
type Cube struct {
	Member
	Base, Filter         Text
	Joins                []CubeJoin
	Measures, Dimensions []*CubeMember
}

// CubeJoin declares a join of a cube. Type is left, inner, or empty for the relationship's own.
type CubeJoin struct {
	Relationship, Filter Text
	Type                 string
}

// CubeMember names a metric or a field of the model in Ref, or else has an Expression over the cube's base.
type CubeMember struct {
	Member
	Ref        Text
	Expression []Variant
	Type       ir.Type
	IsTime     bool
	Balance    *Balance
}

// Balance makes a measure read only the rows at the last, or the first, value of a time.
type Balance struct {
	Time      Text
	Opening   bool
	Groupings []Text
}
