// Package server is the HTTP server around REST and MCP: who may call it, and how it stops.
package server

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"dosi/compiler/decl"
	"dosi/compiler/project"
	"dosi/ir"
	"dosi/runtime/api"
	"dosi/runtime/engine"
	"dosi/runtime/mcp"
	"dosi/runtime/rest"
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

// check says why the options do not suit the project's access mode, if they do not.
func (o Options) check(s *api.Service) error {
	host, _, _ := net.SplitHostPort(o.Bind)
	switch mode := s.Engine.Gate().Mode(); {
	case mode == decl.FileMode && o.Token != "":
		return errors.New("--auth-token names no principal, so it cannot be used with the access mode file")
	case mode == decl.APIMode && s.AllowWrite && o.Token == "":
		return errors.New("store_query does not ask the permission service, so in the access mode api --allow-write needs --auth-token")
	case mode == "" && o.Token == "" && !project.IsLoopback(host):
		return errors.New("binding beyond loopback needs authentication: pass --auth-token or set DOSI_SERVER_TOKEN")
	}
	return nil
}

// Listen opens the address, unless that would let anyone on the network query.
func Listen(ctx context.Context, s *api.Service, options Options) (net.Listener, error) {
	_, _, err := net.SplitHostPort(options.Bind)
	if err != nil {
		return nil, fmt.Errorf("--bind takes HOST:PORT: %w", err)
	}
	if err := options.check(s); err != nil {
		return nil, err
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
	routes.Handle("/", options.checkHosts(options.checkCaller(s, guarded)))
	routes.Handle("GET "+metadataPath, options.checkHosts(options.metadata(s)))
	routes.Handle("GET "+metadataPath+"/mcp", options.checkHosts(options.metadata(s)))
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
	if !p.service.DisableExecute && p.service.Engine.HasDatabase() && time.Since(p.asked) > time.Second {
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
