// Package api is what MCP and REST share: the operations, and the limits, audit lines and counters
// around each call.
package api

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"dosi/ir"
	"dosi/runtime/access"
	"dosi/runtime/engine"
)

// Options bounds what callers may do.
type Options struct {
	Version string
	// Toolset is metrics, cubes or all. If it is empty, the model decides.
	Toolset        string
	DisableExecute bool
	AllowWrite     bool
	MaxExecutions  int
	ExecuteTimeout time.Duration
	// Log is for faults, and Audit gets one line for each call.
	Log, Audit *slog.Logger
}

// Service runs operations on an engine.
type Service struct {
	Options
	Engine     *engine.Engine
	Operations []*Operation

	slots    chan struct{}
	registry *prometheus.Registry
	calls    *prometheus.CounterVec
	seconds  *prometheus.HistogramVec
}

// slotWait is how long a request waits for a slot before it is told that the server is busy.
const slotWait = time.Second

// New makes a service. With DisableExecute it has no operation that touches a database.
func New(e *engine.Engine, options Options) *Service {
	s := &Service{Options: options, Engine: e, slots: make(chan struct{}, options.MaxExecutions), registry: prometheus.NewRegistry()}
	s.addOperations()
	metrics := promauto.With(s.registry)
	s.calls = metrics.NewCounterVec(prometheus.CounterOpts{Name: "dosi_calls_total", Help: "Calls, by operation and outcome."}, []string{"operation", "outcome"})
	s.seconds = metrics.NewHistogramVec(prometheus.HistogramOpts{Name: "dosi_call_seconds", Help: "How long calls take.", Buckets: prometheus.ExponentialBuckets(0.0001, 4, 11)}, []string{"operation"})
	metrics.NewGaugeFunc(prometheus.GaugeOpts{Name: "dosi_executions_in_flight", Help: "Calls that hold a slot."}, func() float64 { return float64(len(s.slots)) })
	s.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return s
}

func (s *Service) addOperations() {
	e := s.Engine
	if s.Toolset == "" && (e.IsWren() || e.NeedsCube()) {
		s.Toolset = "cubes"
	}
	s.Toolset = cmp.Or(s.Toolset, "metrics")
	// In API mode every query needs a cube, which the metrics toolset and the routes do not have.
	for _, op := range metricOperations() {
		if s.Toolset == "cubes" {
			op.Schema = ""
		}
		if !e.NeedsCube() && (!op.Executes || !s.DisableExecute) {
			s.Operations = append(s.Operations, op)
		}
	}
	if s.Toolset == "metrics" {
		return
	}
	for _, op := range s.cubeOperations() {
		if op.ofCubes = true; e.NeedsCube() {
			op.Route = ""
		}
		s.Operations = append(s.Operations, op)
	}
}

// Tool finds a tool by its name, or is nil if it is off.
func (s *Service) Tool(name string) *Operation {
	if at := slices.IndexFunc(s.Operations, func(op *Operation) bool { return op.Name == name && op.Schema != "" }); at >= 0 {
		return s.Operations[at]
	}
	return nil
}

// Metrics serves the counters in Prometheus's format.
func (s *Service) Metrics() http.Handler {
	return promhttp.HandlerFor(s.registry, promhttp.HandlerOpts{})
}

// Caller is what a transport knows of who is calling.
type Caller struct {
	access.Credentials
	Address string
}

// CallerOf reads a request's credentials.
func CallerOf(r *http.Request) Caller {
	caller := Caller{Address: r.RemoteAddr, Cookie: strings.Join(r.Header.Values("Cookie"), "; ")}
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		caller.Token = token
	}
	return caller
}

// Call runs an operation on JSON arguments. A refusal has an answer too. A panic fails this call alone.
func (s *Service) Call(ctx context.Context, op *Operation, caller Caller, arguments []byte) (answer []byte, refusal *ir.Diagnostic) {
	start, trace := time.Now(), &engine.Trace{}
	defer func() {
		if fault := recover(); fault != nil {
			s.Log.Error("a call panicked", "operation", op.Name, "panic", fmt.Sprint(fault), "stack", string(debug.Stack()))
			refusal = ir.Errorf(ir.Internal, "the server failed on this request; its log has the details")
		}
		outcome := "ok"
		if refusal != nil {
			outcome, answer = string(refusal.Code), s.failure(op, refusal)
		}
		s.record(ctx, op, cmp.Or(trace.Caller, caller.Address), outcome, trace, time.Since(start))
	}()
	if len(arguments) == 0 {
		arguments = []byte("{}")
	}
	e, err := s.Engine.As(ctx, caller.Credentials)
	if err == nil {
		trace = e.Trace()
		answer, err = s.limited(ctx, e, op, arguments)
	}
	if denial, ok := errors.AsType[access.Denial](err); ok {
		s.Log.Warn("a call failed", "operation", op.Name, "caller", cmp.Or(trace.Caller, caller.Address), "code", denial.Code, "reason", denial.Reason)
	}
	if err != nil {
		return nil, engine.Diagnose(err)
	}
	return answer, nil
}

func (s *Service) limited(ctx context.Context, e *engine.Engine, op *Operation, arguments []byte) ([]byte, error) {
	if !op.Executes {
		return op.call(ctx, e, arguments)
	}
	select {
	case s.slots <- struct{}{}:
		defer func() { <-s.slots }()
	case <-time.After(slotWait):
		return nil, ir.Errorf(ir.Busy, "%d queries are running already", cap(s.slots)).Retry("send the same request again in a moment")
	case <-ctx.Done():
		return nil, ir.Errorf(ir.Cancelled, "the query was cancelled")
	}
	ctx, cancel := context.WithTimeout(ctx, s.ExecuteTimeout)
	defer cancel()
	return op.call(ctx, e, arguments)
}

// Turned records a request that named no caller, and so reached no operation.
func (s *Service) Turned(ctx context.Context, caller Caller, path string) {
	s.Audit.LogAttrs(ctx, slog.LevelInfo, "call", slog.String("caller", caller.Address), slog.String("path", path), slog.String("outcome", string(ir.Unauthorized)))
}

// record hashes the SQL, whose literals may be personal data.
func (s *Service) record(ctx context.Context, op *Operation, caller, outcome string, trace *engine.Trace, took time.Duration) {
	s.calls.WithLabelValues(op.Name, outcome).Inc()
	s.seconds.WithLabelValues(op.Name).Observe(took.Seconds())
	hash := ""
	if trace.SQL != "" {
		sum := sha256.Sum256([]byte(trace.SQL))
		hash = hex.EncodeToString(sum[:8])
	}
	s.Audit.LogAttrs(ctx, slog.LevelInfo, "call", slog.String("caller", caller), slog.String("tool", op.Name), slog.String("question", trace.Question), slog.String("sql_hash", hash),
		slog.Int("rows", trace.Rows), slog.Float64("ms", float64(took.Microseconds())/1000), slog.String("outcome", outcome))
}
