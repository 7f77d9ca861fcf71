package project

import (
	"net"
	"net/url"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v4"

	"dosi/compiler/decl"
	"dosi/compiler/document"
	"dosi/ir"
)

// refuseNulls reports the given keys, or with none given all, where they have no value. Elsewhere
// such a key counts as absent, which here would lift a restriction.
func refuseNulls(w *document.Walker, node *yaml.Node, keys ...string) {
	for i, child := range node.Content {
		empty := document.IsNull(child) || (child.Kind == yaml.ScalarNode && strings.TrimSpace(child.Value) == "")
		if node.Kind == yaml.MappingNode && i%2 == 1 && empty && (keys == nil || slices.Contains(keys, ir.Fold(node.Content[i-1].Value))) {
			w.Report(node.Content[i-1], ir.Errorf(ir.InvalidModel, "%s has no value", node.Content[i-1].Value).Retry("give it one, or remove the key"))
		}
		refuseNulls(w, child, keys...)
	}
}

func readAccess(w *document.Walker, node *yaml.Node) *decl.Access {
	if node.Kind == yaml.MappingNode && len(node.Content) == 0 {
		return nil
	}
	a := &decl.Access{Pos: w.Pos(node), OIDC: decl.OIDC{RolesClaim: "roles"}, API: decl.PermissionService{Timeout: 2 * time.Second}}
	refuseNulls(w, node)
	w.Strict(node, document.Keys{
		"mode": func(node *yaml.Node) { a.Mode = w.OneOf(node, decl.FileMode, decl.APIMode) },
		"principals": func(list *yaml.Node) {
			for _, item := range document.Items(list) {
				a.Principals = append(a.Principals, readPrincipal(w, item, a.Principals))
			}
		},
		"oidc": func(node *yaml.Node) {
			w.Strict(node, document.Keys{"issuer": address(w, &a.OIDC.Issuer), "audience": document.Into(&a.OIDC.Audience, w.String), "roles_claim": document.Into(&a.OIDC.RolesClaim, w.String)})
			require(w, node, a.OIDC.Issuer != "" && a.OIDC.Audience != "", "oidc needs an issuer and an audience")
		},
		"business_models": func(list *yaml.Node) {
			for _, item := range document.Items(list) {
				part := &decl.BusinessModel{}
				w.Strict(item, document.Keys{"name": document.Into(&part.Name, w.Text), "description": document.Into(&part.Description, w.String),
					"sql_entries": document.Into(&part.SQLEntries, w.Texts), "cubes": document.Into(&part.Cubes, w.Texts)})
				require(w, item, part.Name.Value != "", "a business model needs a name")
				a.BusinessModels = append(a.BusinessModels, part)
			}
		},
		"roles": func(roles *yaml.Node) {
			for _, entry := range w.Entries(roles) {
				a.Roles = append(a.Roles, readRole(w, entry))
			}
		},
		"api": func(node *yaml.Node) {
			w.Strict(node, document.Keys{"url": address(w, &a.API.URL), "timeout": func(node *yaml.Node) {
				var err error
				if a.API.Timeout, err = time.ParseDuration(w.String(node)); err != nil || a.API.Timeout <= 0 {
					w.Expected(node, "a duration such as 2s")
				}
			}})
		},
	})
	require(w, node, a.Mode != "", "access needs a mode: file or api")
	require(w, node, a.Mode != decl.APIMode || a.API.URL != "", "the mode api needs api.url")
	if a.Mode == decl.APIMode && (len(a.Principals)+len(a.Roles)+len(a.BusinessModels) > 0 || a.OIDC.Issuer != "") {
		w.Report(node, ir.Errorf(ir.InvalidAccessRule, "in the mode api the permission service alone decides, so the other rules would be ignored").Retry("remove principals, oidc, roles and business_models"))
	}
	return a
}

// address reads a URL whose answers are trusted, and which must therefore be encrypted beyond loopback.
func address(w *document.Walker, into *string) func(*yaml.Node) {
	return func(node *yaml.Node) {
		*into = w.String(node)
		parsed, err := url.Parse(*into)
		if err != nil || parsed.Host == "" || (parsed.Scheme != "https" && (parsed.Scheme != "http" || !IsLoopback(parsed.Hostname()))) {
			w.Expected(node, "an https URL, or an http one on loopback")
		}
	}
}

// IsLoopback reports whether a host is this machine.
func IsLoopback(host string) bool {
	return strings.EqualFold(host, "localhost") || net.ParseIP(host).IsLoopback()
}

func readPrincipal(w *document.Walker, node *yaml.Node, earlier []*decl.Principal) *decl.Principal {
	p := &decl.Principal{Attributes: map[string][]string{}}
	w.Strict(node, document.Keys{
		"name": document.Into(&p.Name, w.Text), "token_env": document.Into(&p.TokenEnv, w.String), "roles": document.Into(&p.Roles, w.Texts),
		"attributes": func(attributes *yaml.Node) {
			for name, entry := range w.Entries(attributes) {
				p.Attributes[name] = append([]string{}, w.Strings(entry.Value)...)
			}
		},
	})
	require(w, node, p.Name.Value != "", "a principal needs a name")
	if slices.ContainsFunc(earlier, func(other *decl.Principal) bool {
		return strings.EqualFold(other.Name.Value, p.Name.Value) || (p.TokenEnv != "" && other.TokenEnv == p.TokenEnv)
	}) {
		w.Report(node, ir.Errorf(ir.DuplicateName, "another principal has the name or the token of %q", p.Name.Value).Retry("give each its own"))
	}
	return p
}

func readRole(w *document.Walker, entry document.Entry) *decl.Role {
	role := &decl.Role{Name: w.Text(entry.Key)}
	w.Strict(entry.Value, document.Keys{
		"business_models": document.Into(&role.BusinessModels, w.Texts),
		"detail":          document.Into(&role.Detail, w.Bool),
		"hide":            document.Into(&role.Hide, w.Texts),
		"allow":           func(list *yaml.Node) { role.Allow = append([]decl.Text{}, w.Texts(list)...) },
		"rows": func(rules *yaml.Node) {
			for _, rule := range w.Entries(rules) {
				role.Rows = append(role.Rows, decl.RowRule{Dataset: w.Text(rule.Key), Condition: w.Text(rule.Value)})
			}
		},
	})
	return role
}
