package check

import (
	"cmp"
	"slices"

	"dosi/compiler/decl"
	"dosi/compiler/sight"
	"dosi/ir"
)

// accessChecker checks the rules. Each problem is an error, and makes the project unusable.
type accessChecker struct {
	*checker
	section ir.Member
}

func (c *checker) checkAccess(declared *decl.Model, datasets []*ir.Dataset) {
	if !declared.Restricted() {
		return
	}
	a, access := &accessChecker{checker: c}, &ir.Access{}
	for i, d := range declared.Datasets {
		for _, f := range d.Fields {
			if control := f.Control; control != nil {
				access.Columns = append(access.Columns, ir.ColumnControl{Field: datasets[i].Fields.Get(f.Name.Value), Attribute: attribute(control.Attribute, control.Default),
					Op: control.Op, Threshold: control.Threshold})
			}
		}
	}
	access.Rows, _ = a.rules(declared.Rows)
	if section := declared.Access; section != nil {
		a.checkSection(section, access)
	}
	// A rule follows relationships, so one that is missing from the graph would leave rows open.
	for _, rel := range c.model.Relationships.All {
		a.section.Broken = cmp.Or(a.section.Broken, rel.Broken)
	}
	access.Broken, c.model.Access = a.section.Broken, access
}

func attribute(name string, fallback *string) *ir.Param {
	param := &ir.Param{Name: "@" + ir.Fold(name)}
	if fallback != nil {
		param.Default = []*ir.Literal{ir.Text(*fallback)}
	}
	return param
}

func (a *accessChecker) fail(at decl.Text, hint, format string, args ...any) {
	a.report(&a.section, at.Pos, ir.Errorf(ir.InvalidAccessRule, format, args...).Retry("%s", hint))
}

// rules resolves row rules, and lists the datasets that they open with TRUE.
func (a *accessChecker) rules(declared []decl.RowRule) (rules ir.Rules, opened []*ir.Dataset) {
	rules = ir.Rules{}
	for _, d := range declared {
		dataset := a.dataset(&a.section, d.Dataset)
		if dataset == nil {
			continue
		}
		env := a.env(&a.section, dataset, nil)
		env.Attribute = func(name string) *ir.Param {
			if fallback, ok := d.Defaults[ir.Fold(name)]; ok {
				return attribute(name, &fallback)
			}
			return attribute(name, nil)
		}
		if rule := a.ownCondition(env, d.Condition); ir.Equal(rule, ir.True) {
			opened = append(opened, dataset)
		} else {
			rules[dataset] = ir.All(rules[dataset], rule)
		}
	}
	return rules, opened
}

func (a *accessChecker) checkSection(section *decl.Access, access *ir.Access) {
	var parts ir.Index[ir.BusinessModel]
	for _, d := range section.BusinessModels {
		part := &ir.BusinessModel{Name: d.Name.Value, Description: d.Description, SQLEntries: []string{}, Cubes: []string{}}
		for _, entry := range d.SQLEntries {
			if dataset := a.dataset(&a.section, entry); dataset != nil {
				part.SQLEntries = append(part.SQLEntries, dataset.Name)
			}
		}
		for _, name := range d.Cubes {
			if cube := a.model.Cubes().Get(name.Value); cube != nil {
				part.Cubes = append(part.Cubes, cube.Name)
			} else {
				a.fail(name, "name a declared cube or, where there is none, a dataset that has metrics", "no cube is named %q", name.Value)
			}
		}
		if parts.Add(part.Name, part) != nil {
			a.fail(d.Name, "rename one", "two business models are named %q", part.Name)
		}
	}
	for _, d := range section.Roles {
		access.Roles.Add(d.Name.Value, a.role(d, &parts))
	}
	for _, principal := range section.Principals {
		for _, role := range principal.Roles {
			if access.Roles.Get(role.Value) == nil {
				a.fail(role, "declare it under roles", "no role is named %q", role.Value)
			}
		}
	}
}

func (a *accessChecker) role(d *decl.Role, parts *ir.Index[ir.BusinessModel]) *ir.Role {
	role := &ir.Role{Name: d.Name.Value, Detail: d.Detail, Hide: a.members(d.Hide), Allow: a.members(d.Allow)}
	if len(parts.All) > 0 {
		role.BusinessModels = []*ir.BusinessModel{}
	}
	for _, name := range d.BusinessModels {
		if part := parts.Get(name.Value); part != nil {
			role.BusinessModels = append(role.BusinessModels, part)
		} else {
			a.fail(name, "declare it under business_models", "no business model is named %q", name.Value)
		}
	}
	var opened []*ir.Dataset
	before := len(a.problems)
	if role.Rows, opened = a.rules(d.Rows); len(d.Rows) == 0 || slices.ContainsFunc(a.problems[before:], func(p *ir.Diagnostic) bool { return p.Severity == ir.SeverityError }) {
		return role
	}
	for _, rule := range role.Rows {
		for _, param := range ir.Params(rule) {
			role.Attributes = append(role.Attributes, param.Name[1:])
		}
	}
	for _, dataset := range sight.Readable(a.model, role.OfDatasets(""), role.OfCubes()) {
		if dataset.Source.View == nil && !role.Rows.Restricts(dataset) && !slices.Contains(opened, dataset) {
			a.fail(d.Name, "give it a rule, hide it, or open it with "+ir.Spell(dataset.Name)+`: "TRUE"`, "the role %s has row rules, and none of them restricts %s", role.Name, dataset.Name)
		}
	}
	return role
}

// members checks that each name means something, since a misspelt one would hide nothing.
func (a *accessChecker) members(names []decl.Text) []string {
	if names == nil {
		return nil
	}
	listed := []string{}
	for _, name := range names {
		if listed = append(listed, name.Value); len(sight.Find(a.model, name.Value)) == 0 {
			a.fail(name, "name a dataset, a dataset.field, a metric, a relationship, a cube or a cube.member", "the model has nothing named %q", name.Value)
		}
	}
	return listed
}
