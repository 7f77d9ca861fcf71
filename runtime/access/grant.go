package access

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"dosi/compiler/decl"
	"dosi/compiler/sight"
	"dosi/ir"
)

// Want is what a caller is about to do.
type Want struct {
	// Cubes is for the tools that name things through cubes, and Metrics for queries that name no cube.
	Cubes, Metrics bool
	// Detail is for single rows, and so for all semantic SQL.
	Detail bool
	// Cube is the cube that a query is on, and BusinessModel the one that SQL is written against.
	Cube, BusinessModel string
	// Offline leaves the permission service out. It is for a check that reads and shows nothing.
	Offline bool
}

// Grant is what one role, or the permission service, gives a caller.
type Grant struct {
	Sight ir.Sight
	// Key is equal only for equal sights.
	Key  string
	role *ir.Role
	cube string
	rows []permittedRow
}

// Grants lists what the caller holds for a purpose. model is the whole model. With none it denies.
func (c *Caller) Grants(model *ir.Model, want Want) (grants []Grant, err error) {
	switch c.mode {
	case decl.APIMode:
		grants = make([]Grant, 1)
		grants[0], err = c.serviceGrant(model, want)
	case decl.FileMode:
		if grants = c.roleGrants(model, want); len(grants) == 0 {
			err = ir.NotAvailable()
		}
	default:
		grants = []Grant{{}}
	}
	for _, control := range model.Access.Columns {
		for i := 0; i < len(grants) && !c.passes(control); i++ {
			name := control.Field.Dataset.Name + "." + control.Field.Name
			grants[i].Sight.Hide, grants[i].Key = append(slices.Clip(grants[i].Sight.Hide), name), grants[i].Key+"\x00"+name
		}
	}
	return grants, err
}

func (c *Caller) roleGrants(model *ir.Model, want Want) (grants []Grant) {
	for _, name := range c.Roles {
		role := model.Access.Roles.Get(name)
		if role == nil || (want.Detail && !role.Detail) || !c.hasAttributesOf(role) {
			continue
		}
		switch has := func(part *ir.BusinessModel) bool { return strings.EqualFold(part.Name, want.BusinessModel) }; {
		case want.Cubes:
			grants = append(grants, Grant{Sight: role.OfCubes(), Key: role.Name, role: role})
		case want.BusinessModel == "" || slices.ContainsFunc(role.BusinessModels, has):
			grants = append(grants, Grant{Sight: role.OfDatasets(want.BusinessModel), Key: role.Name + "\x01" + ir.Fold(want.BusinessModel), role: role})
		}
	}
	return grants
}

func (c *Caller) hasAttributesOf(role *ir.Role) bool {
	return !slices.ContainsFunc(role.Attributes, func(name string) bool { return c.Attributes[name] == nil })
}

// BusinessModels lists those that the caller's roles have.
func BusinessModels(grants []Grant) (parts []*ir.BusinessModel) {
	for _, grant := range grants {
		for i := 0; grant.role != nil && i < len(grant.role.BusinessModels); i++ {
			if part := grant.role.BusinessModels[i]; !slices.Contains(parts, part) {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

// View is a model with all hidden that none of some grants shows.
type View struct {
	Model      *ir.Model
	cubeFields map[string]*ir.FieldRef
}

// NewView takes over a model that nothing else holds.
func NewView(model *ir.Model, grants []Grant) *View {
	v, sights := &View{Model: model}, make([]ir.Sight, len(grants))
	for i, grant := range grants {
		if sights[i] = grant.Sight; grant.cube != "" {
			v.cubeFields = cubeFields(model.Cubes().Get(grant.cube))
		}
	}
	sight.Apply(model, sights...)
	return v
}

// Permit is the names and the rows with which one query is planned.
type Permit struct {
	Model *ir.Model
	Scope ir.Scope
	// Conditions narrow the cube that the query is on.
	Conditions []ir.Expr
}

// Permit binds the grants' rules to the caller's attributes.
func (v *View) Permit(c *Caller, grants []Grant) (Permit, error) {
	permit := Permit{Model: v.Model, Scope: make(ir.Scope, len(grants))}
	for i, grant := range grants {
		rules, conditions, err := v.serviceRules(grant.rows)
		if err != nil {
			return permit, err
		}
		if c.addRules(rules, v.Model.Access.Rows); grant.role != nil {
			c.addRules(rules, v.Model.Access.Roles.Get(grant.role.Name).Rows)
		}
		permit.Scope[i], permit.Conditions = rules, conditions
	}
	return permit, nil
}

// Cube is a cube under the permit's conditions.
func (p Permit) Cube(cube *ir.Cube) *ir.Cube {
	if len(p.Conditions) == 0 {
		return cube
	}
	narrowed := *cube
	narrowed.Filter = ir.All(append(slices.Clip(p.Conditions), cube.Filter)...)
	return &narrowed
}

// RulesID is equal for callers whose row rules are equal, whatever their roles are called.
func (c *Caller) RulesID(model *ir.Model) string {
	var each []string
	roles := []*ir.Role{{}}
	if c.mode == decl.FileMode {
		roles = nil
		for _, grant := range c.roleGrants(model, Want{Detail: true}) {
			roles = append(roles, grant.role)
		}
	}
	for _, role := range roles {
		rules := ir.Rules{}
		c.addRules(rules, model.Access.Rows)
		c.addRules(rules, role.Rows)
		var lines []string
		for dataset, rule := range rules {
			lines = append(lines, dataset.Name+": "+ir.Format(rule))
		}
		slices.Sort(lines)
		each = append(each, strings.Join(lines, "\n"))
	}
	slices.Sort(each)
	sum := sha256.Sum256([]byte(strings.Join(slices.Compact(each), "\x00")))
	return hex.EncodeToString(sum[:12])
}
