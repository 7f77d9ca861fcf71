// Package server is the HTTP server around REST and MCP: who may call it, and how it stops.
package server

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"dosi/ir"
	"dosi/runtime/api"
	"dosi/runtime/engine"
	"dosi/runtime/mcp"
	"dosi/runtime/rest"
	"dosi/runtime/warehouse"
)

// Options configures a server.
type Options struct {
	Bind string
	// Token, if set, is the bearer token that every request but a health check needs.
	Token string
	// AllowedHosts may appear in Host and Origin, besides loopback and the bound address.
	AllowedHosts    []string
	TLSCert, TLSKey string
	MCP             bool
}

// clientPatience is how long a client may take to send a request, or to read an answer.
const clientPatience = 10 * time.Second

// Listen opens the address, unless that would let anyone on the network query.
func Listen(ctx context.Context, options Options) (net.Listener, error) {
	host, _, err := net.SplitHostPort(options.Bind)
	if err != nil {
		return nil, fmt.Errorf("--bind takes HOST:PORT: %w", err)
	}
	if !warehouse.IsLoopback(host) && options.Token == "" {
		return nil, errors.New("binding beyond loopback needs authentication: pass --auth-token or set DOSI_SERVER_TOKEN")
	}
	var certificate tls.Certificate
	if options.TLSCert != "" {
		if certificate, err = tls.LoadX509KeyPair(options.TLSCert, options.TLSKey); err != nil {
			return nil, err
		}
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", options.Bind)
	if err == nil && options.TLSCert != "" {
		listener = tls.NewListener(listener, &tls.Config{Certificates: []tls.Certificate{certificate}, MinVersion: tls.VersionTLS12})
	}
	return listener, err
}

// Serve serves until the context ends, and then lets the requests in hand finish.
func Serve(ctx context.Context, listener net.Listener, s *api.Service, options Options) error {
	longest := s.ExecuteTimeout + 3*clientPatience
	server := &http.Server{Handler: Handler(s, options), ErrorLog: slog.NewLogLogger(s.Log.Handler(), slog.LevelWarn),
		ReadTimeout: clientPatience, WriteTimeout: longest, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10}
	s.Log.Info("listening on " + map[bool]string{true: "http://", false: "https://"}[options.TLSCert == ""] + listener.Addr().String())
	stopped := make(chan error, 1)
	go func() { stopped <- server.Serve(listener) }()
	select {
	case err := <-stopped:
		return err
	case <-ctx.Done():
	}
	s.Log.Info("draining")
	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), longest)
	defer cancel()
	return server.Shutdown(draining)
}

// Handler routes requests. All but the two probes pass the checks of Host, Origin and token.
func Handler(s *api.Service, options Options) http.Handler {
	guarded, routes := http.NewServeMux(), http.NewServeMux()
	rest.Register(guarded, s)
	guarded.Handle("GET /metrics", s.Metrics())
	if options.MCP {
		guarded.Handle("/mcp", mcp.New(s).Handler())
	}
	routes.Handle("/", options.guard(guarded))
	routes.HandleFunc("GET /health", func(w http.ResponseWriter, _ *http.Request) { rest.Reply(w, http.StatusOK, []byte(`{"status":"ok"}`)) })
	routes.Handle("GET /ready", &readiness{service: s})
	return routes
}

// readiness asks the database at most once a second, since anyone may call it.
type readiness struct {
	service *api.Service
	lock    sync.Mutex
	asked   time.Time
	failure error
}

func (p *readiness) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.lock.Lock()
	if !p.service.DisableExecute && time.Since(p.asked) > time.Second {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(r.Context()), 2*time.Second)
		p.failure, p.asked = p.service.Engine.Ping(ctx), time.Now()
		cancel()
	}
	// A pool that is only busy is still ready.
	ready := p.failure == nil || engine.Diagnose(p.failure).Code == ir.Timeout
	p.lock.Unlock()
	if ready {
		rest.Reply(w, http.StatusOK, []byte(`{"status":"ready"}`))
	} else {
		rest.Reply(w, http.StatusServiceUnavailable, []byte(`{"status":"the database does not answer"}`))
	}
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
			rest.Refuse(w, ir.Errorf(ir.Forbidden, "the request's Host or Origin is not allowed").Retry("start the server with --allowed-host and that name"))
		case o.Token != "" && (!strings.EqualFold(scheme, "Bearer") || subtle.ConstantTimeCompare(got[:], want[:]) != 1):
			rest.Refuse(w, ir.Errorf(ir.Unauthorized, "the bearer token is missing or wrong").Retry("send Authorization: Bearer TOKEN"))
		default:
			next.ServeHTTP(w, r)
		}
	})
}
