package server

import (
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/oauthex"

	"dosi/compiler/project"
	"dosi/ir"
	"dosi/runtime/access"
	"dosi/runtime/api"
	"dosi/runtime/engine"
	"dosi/runtime/rest"
)

func (o Options) checkHosts(next http.Handler) http.Handler {
	bound, _, _ := net.SplitHostPort(o.Bind)
	allowed := func(authority string) bool {
		host := (&url.URL{Host: authority}).Hostname()
		return project.IsLoopback(host) || (host != "" && host == bound) ||
			slices.ContainsFunc(o.AllowedHosts, func(name string) bool { return strings.EqualFold(name, host) || strings.EqualFold(name, authority) })
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if origin, err := url.Parse(r.Header.Get("Origin")); !allowed(r.Host) || err != nil || (origin.String() != "" && !allowed(origin.Host)) {
			rest.Refuse(w, ir.Errorf(ir.Forbidden, "the request's Host or Origin is not allowed").Retry("start the server with --allowed-host and that name"))
			return
		}
		next.ServeHTTP(w, r)
	})
}

// checkCaller turns away a request that names no caller. Each call then identifies its own again, by
// the rules that it runs under.
func (o Options) checkCaller(s *api.Service, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		caller, gate := api.CallerOf(r), s.Engine.Gate()
		_, err := gate.Identify(r.Context(), caller.Credentials)
		if o.Token != "" && !access.SameToken(caller.Token, o.Token) {
			err = access.WrongToken()
		}
		if err == nil {
			next.ServeHTTP(w, r)
			return
		}
		if gate.Issuer() != "" {
			w.Header().Set("WWW-Authenticate", `Bearer resource_metadata="`+o.origin(r)+metadataPath+`/mcp"`)
		}
		s.Turned(r.Context(), caller, r.URL.Path)
		rest.Refuse(w, engine.Diagnose(err))
	})
}

const metadataPath = "/.well-known/oauth-protected-resource"

// origin is the server as the client named it. A name beyond loopback is taken to have TLS in front.
func (o Options) origin(r *http.Request) string {
	origin := url.URL{Scheme: "https", Host: r.Host}
	if o.TLSCert == "" && project.IsLoopback(origin.Hostname()) {
		origin.Scheme = "http"
	}
	return origin.String()
}

// metadata tells an MCP client where to get a token.
func (o Options) metadata(s *api.Service) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		issuer := s.Engine.Gate().Issuer()
		if issuer == "" {
			http.NotFound(w, r)
			return
		}
		rest.Reply(w, http.StatusOK, engine.JSON(oauthex.ProtectedResourceMetadata{Resource: o.origin(r) + strings.TrimPrefix(r.URL.Path, metadataPath),
			AuthorizationServers: []string{issuer}, BearerMethodsSupported: []string{"header"}, ResourceName: "Dosi"}))
	})
}
