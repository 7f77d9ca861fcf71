package access

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"

	"dosi/compiler/decl"
	"dosi/ir"
)

// issuer checks signed tokens. Its keys are found on first use, and again when a token has a new one.
type issuer struct {
	decl.OIDC
	lock     sync.Mutex
	verifier *oidc.IDTokenVerifier
	failed   time.Time
}

const issuerPatience = 5 * time.Second

// discover asks an issuer that is down at most once a second, since anyone can send a token.
func (i *issuer) discover(ctx context.Context) *oidc.IDTokenVerifier {
	i.lock.Lock()
	defer i.lock.Unlock()
	if i.verifier == nil && time.Since(i.failed) > time.Second {
		ctx = oidc.ClientContext(context.WithoutCancel(ctx), &http.Client{Timeout: issuerPatience})
		if provider, err := oidc.NewProvider(ctx, i.Issuer); err == nil {
			i.verifier = provider.Verifier(&oidc.Config{ClientID: i.Audience})
		} else {
			i.failed = time.Now()
		}
	}
	return i.verifier
}

// identify is nil for a token that is not valid now, or is for another audience.
func (i *issuer) identify(ctx context.Context, token string) *Caller {
	if strings.Count(token, ".") != 2 {
		return nil
	}
	verifier := i.discover(ctx)
	if verifier == nil {
		return nil
	}
	verified, err := verifier.Verify(ctx, token)
	var claims map[string]json.RawMessage
	if err != nil || verified.Subject == "" || verified.Claims(&claims) != nil {
		return nil
	}
	caller := &Caller{Name: verified.Subject, Attributes: map[string][]string{}, mode: decl.FileMode}
	spellings := map[string]int{}
	for name, claim := range claims {
		// Two claims that differ only in case could each be meant, so neither is.
		if spellings[ir.Fold(name)]++; spellings[ir.Fold(name)] > 1 {
			delete(caller.Attributes, ir.Fold(name))
		} else if values, ok := valuesOf(claim); ok {
			caller.Attributes[ir.Fold(name)] = values
		}
	}
	caller.Roles, _ = valuesOf(claimAt(claims, i.RolesClaim))
	return caller
}

// claimAt finds a claim by its name, or else by a path such as realm_access.roles.
func claimAt(claims map[string]json.RawMessage, path string) json.RawMessage {
	first, rest, isPath := strings.Cut(path, ".")
	var inner map[string]json.RawMessage
	if claims[path] != nil || !isPath || json.Unmarshal(claims[first], &inner) != nil {
		return claims[path]
	}
	return claimAt(inner, rest)
}

// valuesOf reads a string, a number, a truth value or a list of them, as text.
func valuesOf(raw json.RawMessage) (values []string, ok bool) {
	items := []json.RawMessage{slices.Clone(raw)}
	if len(raw) == 0 || (raw[0] == '[' && json.Unmarshal(raw, &items) != nil) {
		return nil, false
	}
	values = make([]string, len(items))
	for i, item := range items {
		if values[i] = string(item); strings.ContainsRune("[{n", rune(item[0])) || (item[0] == '"' && json.Unmarshal(item, &values[i]) != nil) {
			return nil, false
		}
	}
	return values, true
}
