package decl

import (
	"time"

	"dosi/ir"
)

// The modes of access control.
const (
	FileMode = "file"
	APIMode  = "api"
)

// Restricted reports whether the model has access rules of any kind.
func (m *Model) Restricted() bool {
	return m.Access != nil || len(m.Rows) > 0 || m.HasColumnControls
}

// Access is the access section of a project.
type Access struct {
	Pos            ir.Pos
	Mode           string
	Principals     []*Principal
	OIDC           OIDC
	BusinessModels []*BusinessModel
	Roles          []*Role
	API            PermissionService
}

// Principal is a caller that the project knows by name.
type Principal struct {
	Name Text
	// TokenEnv names the environment variable that holds its bearer token.
	TokenEnv string
	Roles    []Text
	// Attributes are listed by their folded names.
	Attributes map[string][]string
}

// OIDC says whose signed tokens name callers. It is off where Issuer is empty.
type OIDC struct {
	Issuer, Audience, RolesClaim string
}

// PermissionService is what decides in API mode.
type PermissionService struct {
	URL     string
	Timeout time.Duration
}

// BusinessModel is a part of the model that a role can be given.
type BusinessModel struct {
	Name              Text
	Description       string
	SQLEntries, Cubes []Text
}

// Role declares what some callers may see. Allow is nil where it is not given.
type Role struct {
	Name           Text
	BusinessModels []Text
	Detail         bool
	Rows           []RowRule
	Hide, Allow    []Text
}

// RowRule is a condition on a dataset's rows.
type RowRule struct {
	Dataset, Condition Text
	// Defaults stand for the attributes that a caller lacks.
	Defaults map[string]string
}

// ColumnControl shows a field only where a caller's attribute stands in a relation to a threshold.
type ColumnControl struct {
	Attribute string
	Default   *string
	Op        ir.Op
	Threshold *ir.Literal
}
