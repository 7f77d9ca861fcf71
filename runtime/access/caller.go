// Package access says who a caller is, and turns that into the names and the rows that it may see.
// Whatever is missing, unknown or slow denies.
package access

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"os"
	"slices"
	"strings"

	"dosi/compiler/decl"
	"dosi/ir"
)

// Credentials is what a caller brings.
type Credentials struct {
	// Principal and Unrestricted come only from a command line, whose user can read the project anyway.
	Principal    string
	Unrestricted bool
	Token        string
	Cookie       string
}

// Caller is someone whom the rules apply to.
type Caller struct {
	// Name is empty where the project names no callers.
	Name  string
	Roles []string
	// Attributes are listed by their folded names.
	Attributes map[string][]string

	mode string
	// ask puts a question to the permission service, in API mode.
	ask func(cube string) (*permission, error)
}

// Gate identifies callers by one reading of a project's access section.
type Gate struct {
	section *decl.Access
	// tokens holds the hash of each principal's token, or nil.
	tokens [][]byte
	issuer *issuer
}

// NewGate reads the principals' tokens from the environment. section may be nil.
func NewGate(section *decl.Access) *Gate {
	g := &Gate{section: section}
	if section == nil {
		return g
	}
	g.tokens = make([][]byte, len(section.Principals))
	for i, principal := range section.Principals {
		if token := os.Getenv(principal.TokenEnv); token != "" {
			g.tokens[i] = hashOf(token)
		}
	}
	if section.OIDC.Issuer != "" {
		g.issuer = &issuer{OIDC: section.OIDC}
	}
	return g
}

func hashOf(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

// SameToken compares tokens in a time that tells nothing of them.
func SameToken(a, b string) bool { return subtle.ConstantTimeCompare(hashOf(a), hashOf(b)) == 1 }

// Mode is file, api, or empty where the project has no access section.
func (g *Gate) Mode() string {
	if g.section == nil {
		return ""
	}
	return g.section.Mode
}

// Issuer is the OIDC issuer whose tokens are accepted, or is empty.
func (g *Gate) Issuer() string {
	if g.issuer == nil {
		return ""
	}
	return g.issuer.Issuer
}

// Identify finds the caller. It is nil if no rule is to apply. The caller may use ctx until that ends.
func (g *Gate) Identify(ctx context.Context, c Credentials) (*Caller, error) {
	switch mode := g.Mode(); {
	case c.Unrestricted:
		return nil, nil
	case c.Principal != "" && mode != decl.FileMode:
		return nil, ir.Errorf(ir.Unauthorized, "the project has no principals").Retry("leave --as out")
	case mode == "":
		return &Caller{}, nil
	case mode == decl.APIMode:
		return &Caller{mode: mode, ask: asking(ctx, g.section.API, c.Cookie)}, nil
	case c.Principal != "":
		return g.principal(c.Principal)
	case c.Token == "":
		return nil, ir.Errorf(ir.Unauthorized, "the project has access rules, and no caller is named").
			Retry("send Authorization: Bearer TOKEN; on a command line, pass --as NAME or --unrestricted")
	}
	var holders []*decl.Principal
	for i, given := 0, hashOf(c.Token); i < len(g.tokens); i++ {
		if subtle.ConstantTimeCompare(given, g.tokens[i]) == 1 {
			holders = append(holders, g.section.Principals[i])
		}
	}
	if len(holders) == 1 {
		return callerOf(holders[0]), nil
	}
	if len(holders) == 0 && g.issuer != nil {
		if caller := g.issuer.identify(ctx, c.Token); caller != nil {
			return caller, nil
		}
	}
	return nil, WrongToken()
}

// WrongToken is the one answer to a token that names no caller.
func WrongToken() *ir.Diagnostic {
	return ir.Errorf(ir.Unauthorized, "the bearer token is missing or wrong").Retry("send Authorization: Bearer TOKEN")
}

func (g *Gate) principal(name string) (*Caller, error) {
	all := g.section.Principals
	if at := slices.IndexFunc(all, func(p *decl.Principal) bool { return strings.EqualFold(p.Name.Value, name) }); at >= 0 {
		return callerOf(all[at]), nil
	}
	var choices []ir.Choice
	for _, known := range all {
		choices = append(choices, ir.Choice{Name: known.Name.Value})
	}
	return nil, ir.Errorf(ir.Unauthorized, "no principal is named %q", name).Offer(ir.Suggest(name, choices))
}

func callerOf(principal *decl.Principal) *Caller {
	caller := &Caller{Name: principal.Name.Value, Attributes: principal.Attributes, mode: decl.FileMode}
	for _, role := range principal.Roles {
		caller.Roles = append(caller.Roles, role.Value)
	}
	return caller
}
