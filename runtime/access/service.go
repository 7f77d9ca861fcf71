package access

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"dosi/compiler/decl"
	"dosi/compiler/sight"
	"dosi/ir"
)

// permission is the answer of the permission service.
type permission struct {
	Allow bool           `json:"allow"`
	Rows  []permittedRow `json:"rows"`
	Hide  []string       `json:"hide"`
}

type permittedRow struct {
	Field  string          `json:"field"`
	Values json.RawMessage `json:"values"`
}

// Denial is a refusal with a reason that is for the log and not for the caller.
type Denial struct {
	*ir.Diagnostic
	Reason string
}

// Unwrap gives what the caller is told.
func (d Denial) Unwrap() error { return d.Diagnostic }

func deny(format string, args ...any) error {
	return Denial{ir.NotAvailable(), fmt.Sprintf(format, args...)}
}

// asking returns what asks the service about a cube, or with none about discovery. It asks each
// question once, and so must not outlive the call.
func asking(ctx context.Context, service decl.PermissionService, cookie string) func(cube string) (*permission, error) {
	answers := map[string]*permission{}
	return func(cube string) (answer *permission, err error) {
		if answers[cube] == nil {
			answers[cube], err = ask(ctx, service, cookie, cube)
		}
		return answers[cube], err
	}
}

func ask(ctx context.Context, service decl.PermissionService, cookie, cube string) (*permission, error) {
	var question struct {
		Cube *string `json:"cube"`
	}
	if cube != "" {
		question.Cube = &cube
	}
	body, _ := json.Marshal(question) // A string always encodes.
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, service.URL, bytes.NewReader(body))
	if err != nil {
		return nil, deny("%v", err)
	}
	if request.Header.Set("Content-Type", "application/json"); cookie != "" {
		request.Header.Set("Cookie", cookie)
	}
	// A redirect would carry the cookie elsewhere.
	client := http.Client{Timeout: service.Timeout, CheckRedirect: func(*http.Request, []*http.Request) error { return errors.New("it redirects") }}
	response, err := client.Do(request)
	if err != nil {
		return nil, deny("the permission service failed: %v", err)
	}
	defer response.Body.Close()
	var answer permission
	body, err = io.ReadAll(io.LimitReader(response.Body, ir.MaxRequestBytes+1))
	switch {
	case response.StatusCode == http.StatusUnauthorized:
		return nil, ir.Errorf(ir.Unauthorized, "the permission service does not know the caller").Retry("sign in, and send the session's Cookie")
	case err != nil || response.StatusCode != http.StatusOK:
		return nil, deny("the permission service answered %s: %v", response.Status, err)
	}
	if err := ir.DecodeRequest(body, &answer); err != nil {
		return nil, deny("the permission service's answer is malformed: %v", err)
	}
	if !answer.Allow {
		return nil, ir.NotAvailable()
	} else if answer.Rows == nil || answer.Hide == nil {
		return nil, deny("the permission service's answer lacks rows or hide")
	}
	return &answer, nil
}

// serviceGrant is what the permission service gives for a cube, or for discovery.
func (c *Caller) serviceGrant(model *ir.Model, want Want) (Grant, error) {
	cubes := model.Cubes().All
	if want.Cube != "" {
		cubes = []*ir.Cube{model.Cubes().Get(want.Cube)}
	}
	if want.Metrics || (want.Cube != "" && (cubes[0] == nil || cubes[0].Base == nil)) {
		return Grant{}, ir.NotAvailable()
	}
	grant, answer := Grant{Sight: ir.Sight{Cubes: []string{}}}, &permission{}
	if want.Cube != "" {
		grant.cube = cubes[0].Name
	}
	if !want.Offline {
		var err error
		if answer, err = c.ask(grant.cube); err != nil {
			return grant, err
		}
	}
	if !want.Cubes {
		grant.Sight.Datasets = []string{}
	}
	for _, cube := range cubes {
		if grant.Sight.Cubes = append(grant.Sight.Cubes, cube.Name); !want.Cubes && cube.Base != nil {
			for _, dataset := range cube.Datasets() {
				grant.Sight.Datasets = append(grant.Sight.Datasets, dataset.Name)
			}
		}
	}
	for _, name := range answer.Hide {
		spellings, known := []string{name}, false
		for _, cube := range cubes {
			spellings = append(spellings, cube.Name+"."+name)
		}
		for _, spelling := range spellings {
			if len(sight.Find(model, spelling)) > 0 {
				grant.Sight.Hide, known = append(grant.Sight.Hide, spelling), true
			}
		}
		if !known {
			return grant, deny("the permission service hides %q, which the model does not have", name)
		}
	}
	grant.Key = fmt.Sprintf("%q %t %q", grant.cube, want.Cubes, grant.Sight.Hide)
	if grant.cube != "" {
		grant.rows = answer.Rows
	}
	return grant, nil
}

// cubeFields maps what the service may call a cube's fields to references from its base.
func cubeFields(cube *ir.Cube) map[string]*ir.FieldRef {
	refs := map[string]*ir.FieldRef{}
	for _, dataset := range cube.Datasets() {
		for _, field := range dataset.Fields.All {
			refs[ir.Fold(dataset.Name+"."+field.Name)], _ = cube.Locate(field.Ref())
		}
	}
	for _, member := range cube.Members.All {
		refs[ir.Fold(member.Name)] = member.Field
	}
	return refs
}

// serviceRules restricts each named field's dataset. The conditions say the same of the cube's rows,
// which a rule would not reach across a join that is role_only or goes to the many side.
func (v *View) serviceRules(rows []permittedRow) (rules ir.Rules, conditions []ir.Expr, err error) {
	rules = ir.Rules{}
	for _, row := range rows {
		ref := v.cubeFields[ir.Fold(row.Field)]
		values, ok := valuesOf(row.Values)
		if ref == nil || !ok || ref.Field.Broken != nil || !ir.OwnColumns(ref.Field.Ref()) {
			return nil, nil, deny("the permission service restricts %q, which is no plain field of the cube or has no list of values", row.Field)
		}
		attribute := map[string][]string{"values": values}
		among := func(ref *ir.FieldRef) ir.Expr {
			return bind(ir.Apply(ir.In, ref, &ir.ParamRef{Param: &ir.Param{Name: "@values"}}), attribute)
		}
		rule := among(ref.Field.Ref())
		if rule == nil {
			return nil, nil, deny("the permission service gives %s a value of another type", row.Field)
		}
		rules[ref.Field.Dataset], conditions = ir.All(rules[ref.Field.Dataset], rule), append(conditions, among(ref))
	}
	return rules, conditions, nil
}
