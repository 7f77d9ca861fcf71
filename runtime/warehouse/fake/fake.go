// Package fake serves the wire protocols of the warehouses that cannot run locally, so that their
// vendors' clients can be tested. Only tests import it.
package fake

import (
	"context"
	"encoding/json"
	"net/http"
	"time"
)

// Backend answers SQL. Its context ends when the client cancels the query.
type Backend func(ctx context.Context, sql string) Result

// Result is rows, with values as the text that the warehouse would send, or an error.
type Result struct {
	// Types holds each column's type, in the warehouse's own words.
	Types []string
	Rows  [][]*string
	Error string
	// MissingTable says that this is what the error is about.
	MissingTable bool
}

// Secret is the password, or the token, that the fakes accept.
const Secret = "open-sesame"

// pageSize is small, so that a few rows take several pages.
const pageSize = 2

// job is a query that runs apart from the request that started it.
type job struct {
	cancel context.CancelFunc
	done   chan struct{}
	result Result
}

func start(backend Backend, sql string) *job {
	ctx, cancel := context.WithCancel(context.Background())
	j := &job{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(j.done)
		j.result = backend(ctx, sql)
	}()
	return j
}

// finished waits a little for the job, as a long poll does.
func (j *job) finished() bool {
	select {
	case <-j.done:
		return true
	case <-time.After(200 * time.Millisecond):
		return false
	}
}

func (j *job) page(offset int) (rows [][]*string, more bool) {
	end := min(offset+pageSize, len(j.result.Rows))
	return j.result.Rows[offset:end], end < len(j.result.Rows)
}

type object = map[string]any

func reply(w http.ResponseWriter, status int, body object) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // A client that has gone needs no answer.
}
