// Package rest serves the service's operations as HTTP routes.
package rest

import (
	"cmp"
	"encoding/json/jsontext"
	"errors"
	"io"
	"net/http"
	"strconv"
	"sync"

	"dosi/ir"
	"dosi/runtime/api"
	"dosi/runtime/engine"
)

// Register adds the routes, and the OpenAPI document that describes them.
func Register(routes *http.ServeMux, s *api.Service) {
	for _, op := range s.Operations {
		if op.Route != "" {
			routes.HandleFunc(op.Route, func(w http.ResponseWriter, r *http.Request) { serve(s, op, w, r) })
		}
	}
	document := sync.OnceValues(func() ([]byte, error) { return openAPI(s) })
	routes.HandleFunc("GET /openapi.json", func(w http.ResponseWriter, _ *http.Request) {
		if body, err := document(); err != nil {
			Refuse(w, engine.Diagnose(err))
		} else {
			Reply(w, http.StatusOK, body)
		}
	})
}

func serve(s *api.Service, op *api.Operation, w http.ResponseWriter, r *http.Request) {
	arguments, err := io.ReadAll(http.MaxBytesReader(w, r.Body, ir.MaxRequestBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		Reply(w, http.StatusRequestEntityTooLarge, engine.JSON(engine.Failure{Error: ir.Errorf(ir.LimitExceeded, "the request is larger than %d MiB", ir.MaxRequestBytes>>20)}))
		return
	} else if err != nil {
		Refuse(w, ir.Errorf(ir.InvalidQuery, "the request's body did not arrive in time"))
		return
	}
	if r.Method != http.MethodPost {
		arguments = fromURL(r)
	}
	if answer, refusal := s.Call(r.Context(), op, api.CallerOf(r), arguments); refusal != nil {
		Reply(w, statusOf(w, refusal), answer)
	} else {
		Reply(w, http.StatusOK, answer)
	}
}

// fromURL writes a GET's parameters as the JSON that the same tool takes.
func fromURL(r *http.Request) []byte {
	arguments := map[string]jsontext.Value{}
	for key, values := range r.URL.Query() {
		arguments[key] = engine.JSON(values[0])
		if n, err := strconv.Atoi(values[0]); err == nil && (key == "limit" || key == "offset") {
			arguments[key] = engine.JSON(n)
		}
	}
	if name := r.PathValue("name"); name != "" {
		arguments["name"] = engine.JSON(name)
	}
	return engine.JSON(arguments)
}

// Refuse answers with an error and the status of its code.
func Refuse(w http.ResponseWriter, d *ir.Diagnostic) {
	Reply(w, statusOf(w, d), engine.JSON(engine.Failure{Error: d}))
}

// statusOf also sets the headers that go with the status.
func statusOf(w http.ResponseWriter, d *ir.Diagnostic) int {
	status := http.StatusBadRequest
	switch {
	case d.Code == ir.Unauthorized:
		status = http.StatusUnauthorized
		w.Header().Set("WWW-Authenticate", cmp.Or(w.Header().Get("WWW-Authenticate"), "Bearer"))
	case d.Code == ir.Forbidden || d.Code == ir.QueryNotAvailable:
		status = http.StatusForbidden
	case d.Code == ir.Busy:
		status = http.StatusTooManyRequests
		w.Header().Set("Retry-After", "1")
	case d.Code == ir.Timeout:
		status = http.StatusGatewayTimeout
	case d.Code == ir.Internal || d.Code == ir.StoreFailed:
		status = http.StatusInternalServerError
	case d.Code.Stage() == ir.InWarehouse:
		status = http.StatusBadGateway
	}
	return status
}

// Reply answers with JSON, which no browser may take for a page.
func Reply(w http.ResponseWriter, status int, body []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.WriteHeader(status)
	_, _ = w.Write(body) // A client that has gone needs no answer.
}
