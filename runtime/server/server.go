// Package server is the HTTP server around the MCP endpoint: who may call it, and how it stops.
package server

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"dosi/ir"
	"dosi/runtime/engine"
	"dosi/runtime/warehouse"
)

// Options configures a server.
type Options struct {
	Bind string
	// Token, if set, is the bearer token that every request but a health check needs.
	Token string
	// AllowedHosts may appear in Host and Origin, besides loopback and the bound address.
	AllowedHosts []string
	// MCP, if set, is served at /mcp.
	MCP http.Handler
	Log *slog.Logger
}

// ErrOpenToAll refuses a server that anyone on the network could query.
var ErrOpenToAll = errors.New("binding beyond loopback needs authentication: pass --auth-token or set DOSI_SERVER_TOKEN")

// Serve serves until the context ends, and then lets the requests in hand finish.
func Serve(ctx context.Context, options Options) error {
	host, _, err := net.SplitHostPort(options.Bind)
	if err != nil {
		return fmt.Errorf("--bind takes HOST:PORT: %w", err)
	}
	if !warehouse.IsLoopback(host) && options.Token == "" {
		return ErrOpenToAll
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", options.Bind)
	if err != nil {
		return err
	}
	server := &http.Server{Handler: Handler(options), ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 30 * time.Second, IdleTimeout: 2 * time.Minute}
	options.Log.Info("listening on http://" + listener.Addr().String())
	stopped := make(chan error, 1)
	go func() { stopped <- server.Serve(listener) }()
	select {
	case err := <-stopped:
		return err
	case <-ctx.Done():
	}
	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), 30*time.Second)
	defer cancel()
	return server.Shutdown(draining)
}

// Handler routes requests, behind the checks of Host, Origin and token.
func Handler(options Options) http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /health", func(w http.ResponseWriter, _ *http.Request) { reply(w, http.StatusOK, []byte(`{"status":"ok"}`)) })
	if options.MCP != nil {
		routes.Handle("/mcp", options.guard(options.MCP))
	}
	return routes
}

func (o Options) guard(next http.Handler) http.Handler {
	bound, _, _ := net.SplitHostPort(o.Bind)
	allowed := func(authority string) bool {
		host := (&url.URL{Host: authority}).Hostname()
		return warehouse.IsLoopback(host) || (host != "" && host == bound) ||
			slices.ContainsFunc(o.AllowedHosts, func(name string) bool { return strings.EqualFold(name, host) || strings.EqualFold(name, authority) })
	}
	want := sha256.Sum256([]byte(o.Token))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		origin, err := url.Parse(r.Header.Get("Origin"))
		scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		got := sha256.Sum256([]byte(token))
		switch {
		case !allowed(r.Host) || err != nil || (origin.String() != "" && !allowed(origin.Host)):
			refuse(w, http.StatusForbidden, ir.Errorf(ir.Forbidden, "the request's Host or Origin is not allowed").Retry("start the server with --allowed-host and that name"))
		case o.Token != "" && (!strings.EqualFold(scheme, "Bearer") || subtle.ConstantTimeCompare(got[:], want[:]) != 1):
			w.Header().Set("WWW-Authenticate", "Bearer")
			refuse(w, http.StatusUnauthorized, ir.Errorf(ir.Unauthorized, "the bearer token is missing or wrong").Retry("send Authorization: Bearer TOKEN"))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func refuse(w http.ResponseWriter, status int, d *ir.Diagnostic) {
	reply(w, status, engine.JSON(engine.Failure{Error: d}))
}

func reply(w http.ResponseWriter, status int, body []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(body) // A client that has gone needs no answer.
}
