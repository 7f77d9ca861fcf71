package engine

import (
	"context"
	"slices"

	"dosi/compiler/cubes"
	"dosi/ir"
	"dosi/runtime/access"
)

// CubeSummary is a cube in a listing.
type CubeSummary struct {
	Name           string   `json:"name"`
	BaseObject     string   `json:"base_object"`
	Description    string   `json:"description,omitempty"`
	Measures       []string `json:"measures"`
	Dimensions     []string `json:"dimensions"`
	TimeDimensions []string `json:"time_dimensions"`
	Error          string   `json:"error,omitempty"`
}

// CubeList is a page of cubes.
type CubeList struct {
	Cubes []CubeSummary `json:"cubes"`
	Listing
}

// CubeDetail is a cube in full.
type CubeDetail struct {
	Name           string         `json:"name"`
	BaseObject     string         `json:"base_object"`
	Description    string         `json:"description,omitempty"`
	Filter         string         `json:"filter,omitempty"`
	Joins          []JoinDetail   `json:"joins"`
	Measures       []MemberDetail `json:"measures"`
	Dimensions     []MemberDetail `json:"dimensions"`
	TimeDimensions []MemberDetail `json:"time_dimensions"`
	Error          string         `json:"error,omitempty"`
}

// JoinDetail is a join of a cube.
type JoinDetail struct {
	Relationship string `json:"relationship"`
	From         string `json:"from"`
	Model        string `json:"model"`
	Type         string `json:"type"`
	On           string `json:"on"`
	Filter       string `json:"filter,omitempty"`
}

// MemberDetail is a member of a cube.
type MemberDetail struct {
	Name        string `json:"name"`
	Type        string `json:"type,omitempty"`
	Expression  string `json:"expression,omitempty"`
	Description string `json:"description,omitempty"`
	Error       string `json:"error,omitempty"`
}

// Cubes lists the cubes.
func (e *Engine) Cubes(page Page) (*CubeList, error) {
	c, err := e.visible(access.Want{Cubes: true})
	if err != nil {
		return nil, err
	}
	listed, listing, err := paged(c.cubes(page.Search), page, func(cube *ir.Cube) CubeSummary {
		d := describeCube(cube)
		names := func(members []MemberDetail) []string {
			return mapped(members, func(m MemberDetail) string { return m.Name })
		}
		return CubeSummary{d.Name, d.BaseObject, brief(d.Description), names(d.Measures), names(d.Dimensions), names(d.TimeDimensions), d.Error}
	})
	return &CubeList{listed, listing}, err
}

// mapped is never nil, so that JSON shows a list.
func mapped[From, To any](list []From, f func(From) To) []To {
	out := make([]To, len(list))
	for i, item := range list {
		out[i] = f(item)
	}
	return out
}

// Cube describes a cube.
func (e *Engine) Cube(name string) (*CubeDetail, error) {
	c, err := e.visible(access.Want{Cubes: true})
	if err != nil {
		return nil, err
	}
	cube, err := cubes.Get(c.Model, name)
	if err != nil {
		return nil, err
	}
	return new(describeCube(cube)), nil
}

func describeCube(cube *ir.Cube) CubeDetail {
	d := CubeDetail{Name: cube.Name, Description: cube.About.Description, Filter: cube.Definition, Error: errorOf(&cube.Member),
		Joins: []JoinDetail{}, Measures: []MemberDetail{}, Dimensions: []MemberDetail{}, TimeDimensions: []MemberDetail{}}
	if cube.Base != nil {
		d.BaseObject = cube.Base.Name
	}
	for _, join := range cube.Joins {
		if step := join.Step(); !slices.ContainsFunc(join.Path, func(step ir.Step) bool { return step.Rel.Secret }) {
			d.Joins = append(d.Joins, JoinDetail{step.Rel.Name, step.Source().Name, step.Target().Name, map[bool]string{true: "inner", false: "left"}[join.Drops()], step.Condition(), join.FilterText})
		}
	}
	for _, m := range cube.Members.All {
		list := map[string]*[]MemberDetail{measureItem: &d.Measures, dimensionItem: &d.Dimensions, timeItem: &d.TimeDimensions}[itemType(m)]
		*list = append(*list, describeMember(m))
	}
	return d
}

func describeMember(m *ir.CubeMember) MemberDetail {
	source := m.Source().Common()
	d := MemberDetail{Name: m.Name, Type: typeName(m.Expr().Type()), Expression: source.Definition, Description: m.About().Description, Error: errorOf(source)}
	if m.Field != nil && m.Field.Field.Dataset.Fields.Get(source.Name) == m.Field.Field {
		d.Expression = m.Field.Field.FullName()
	}
	return d
}

func typeName(t ir.Type) string {
	if t == ir.Unknown {
		return ""
	}
	return t.String()
}

func (s *snapshot) cubePlanner(query cubes.Query) planner {
	return func(permit access.Permit) (*ir.Plan, error) {
		cube, err := cubes.Get(permit.Model, query.Cube)
		if err != nil {
			return nil, err
		}
		return cubes.Plan(permit.Model, permit.Cube(cube), query, s.project.Calendar, permit.Scope)
	}
}

// CompileCube turns a query on a cube into SQL, for the default database or else for a dialect.
func (e *Engine) CompileCube(query cubes.Query, dialect string, pretty bool) (*Compiled, error) {
	t, err := e.targetFor("", dialect)
	if err != nil {
		return nil, err
	}
	if query.Cube == "" {
		return nil, ir.Errorf(ir.InvalidQuery, "the query names no cube").Retry("give cube; list_cubes shows them").In("cube")
	}
	return e.compile(t, access.Want{Cubes: true, Cube: query.Cube, Detail: query.IsDetail()}, pretty, e.snapshot().cubePlanner(query))
}

// RunCube sends the rows of a query on a cube to the sink.
func (e *Engine) RunCube(ctx context.Context, query cubes.Query, rows RowCap, sink Sink) error {
	limit := rows.limit(query.Limit)
	query.Limit = probe(limit)
	compiled, err := e.CompileCube(query, "", false)
	if err != nil {
		return err
	}
	return e.stream(ctx, compiled, limit, sink)
}
