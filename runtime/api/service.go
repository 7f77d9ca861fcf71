// Package api is what MCP and REST share: the operations, and the limits, audit lines and counters
// around each call.
package api

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"dosi/ir"
	"dosi/runtime/engine"
)

// Options bounds what callers may do.
type Options struct {
	Version        string
	DisableExecute bool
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
	for _, op := range operations(e) {
		if !op.Executes || !options.DisableExecute {
			s.Operations = append(s.Operations, op)
		}
	}
	metrics := promauto.With(s.registry)
	s.calls = metrics.NewCounterVec(prometheus.CounterOpts{Name: "dosi_calls_total", Help: "Calls, by operation and outcome."}, []string{"operation", "outcome"})
	s.seconds = metrics.NewHistogramVec(prometheus.HistogramOpts{Name: "dosi_call_seconds", Help: "How long calls take.", Buckets: prometheus.ExponentialBuckets(0.0001, 4, 11)}, []string{"operation"})
	metrics.NewGaugeFunc(prometheus.GaugeOpts{Name: "dosi_executions_in_flight", Help: "Calls that hold a slot."}, func() float64 { return float64(len(s.slots)) })
	s.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return s
}

// Metrics serves the counters in Prometheus's format.
func (s *Service) Metrics() http.Handler {
	return promhttp.HandlerFor(s.registry, promhttp.HandlerOpts{})
}

// Call runs an operation on JSON arguments, for a caller known by its address. A panic fails this call alone.
func (s *Service) Call(ctx context.Context, op *Operation, caller string, arguments []byte) (answer []byte, refusal *ir.Diagnostic) {
	start, trace := time.Now(), &engine.Trace{}
	defer func() {
		if fault := recover(); fault != nil {
			s.Log.Error("a call panicked", "operation", op.Name, "panic", fmt.Sprint(fault), "stack", string(debug.Stack()))
			refusal = ir.Errorf(ir.Internal, "the server failed on this request; its log has the details")
		}
		outcome := "ok"
		if refusal != nil {
			outcome, answer = string(refusal.Code), engine.JSON(engine.Failure{Error: refusal})
		}
		s.record(ctx, op, caller, outcome, trace, time.Since(start))
	}()
	if len(arguments) == 0 {
		arguments = []byte("{}")
	}
	answer, err := s.limited(engine.Traced(ctx, trace), op, arguments)
	if err != nil {
		return nil, engine.Diagnose(err)
	}
	return answer, nil
}

func (s *Service) limited(ctx context.Context, op *Operation, arguments []byte) ([]byte, error) {
	if !op.Executes {
		return op.call(ctx, arguments)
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
	return op.call(ctx, arguments)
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
	s.Audit.LogAttrs(ctx, slog.LevelInfo, "call", slog.String("caller", caller), slog.String("tool", op.Name), slog.String("sql_hash", hash),
		slog.Int("rows", trace.Rows), slog.Float64("ms", float64(took.Microseconds())/1000), slog.String("outcome", outcome))
}
