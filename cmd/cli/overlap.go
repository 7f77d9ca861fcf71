package cli

import (
	"slices"

	"dosi/runtime/engine"
	"dosi/runtime/warehouse"
)

// overlapped writes each batch of rows on another core while the next is read.
type overlapped struct {
	engine.Sink
	filling, writing []warehouse.Value
	width            int
	// written is nil unless a batch is being written.
	written chan error
}

const batchCells = 8192

func (o *overlapped) Row(row []warehouse.Value) error {
	if o.filling, o.width = append(o.filling, row...), len(row); len(o.filling) < batchCells {
		return nil
	}
	return o.send()
}

func (o *overlapped) send() error {
	if err := o.wait(); err != nil || len(o.filling) == 0 {
		return err
	}
	o.filling, o.writing, o.written = o.writing[:0], o.filling, make(chan error, 1)
	go func(rows []warehouse.Value, width int, written chan<- error) {
		var err error
		for row := range slices.Chunk(rows, width) {
			if err = o.Sink.Row(row); err != nil {
				break
			}
		}
		written <- err
	}(o.writing, o.width, o.written)
	return nil
}

func (o *overlapped) wait() error {
	written := o.written
	if o.written = nil; written == nil {
		return nil
	}
	return <-written
}

// drain writes the rows that are held. The sink is then the caller's again.
func (o *overlapped) drain() error {
	if err := o.send(); err != nil {
		return err
	}
	return o.wait()
}

func (o *overlapped) End(result *engine.Result) error {
	if err := o.drain(); err != nil {
		return err
	}
	return o.Sink.End(result)
}
