package engine

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"io"
	"slices"

	"dosi/ir"
	"dosi/runtime/warehouse"
)

// JSON is compact JSON that is the same for the same value. A byte that is not UTF-8, as a warehouse's
// message may hold, is replaced.
func JSON(value any) []byte {
	out, err := json.Marshal(value, json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return JSON(Failure{Diagnose(err)})
	}
	return out
}

// JSONSink writes a result as one JSON object, with each row an object in the order of the columns.
type JSONSink struct {
	Out io.Writer
	// Positional writes each row as an array instead, so that repeated names are kept.
	Positional bool
	// keys holds what comes before each column's value.
	keys [][]byte
	line []byte
	rows int
}

// Begin implements Sink.
func (s *JSONSink) Begin(result *Result) error {
	if s.Positional {
		for i := range result.Columns {
			s.keys = append(s.keys, []byte{"[,"[min(i, 1)]})
		}
		_, err := fmt.Fprintf(s.Out, `{"columns":%s,"rows":[`, JSON(result.Columns))
		return err
	}
	for i, name := range result.Columns {
		s.keys = append(s.keys, append(warehouse.AppendJSONString([]byte{"{,"[min(i, 1)]}, name), ':'))
	}
	head := JSON(struct {
		Dialect string   `json:"dialect"`
		SQL     string   `json:"sql"`
		Columns []string `json:"columns"`
	}{result.Dialect, result.SQL, result.Columns})
	_, err := s.Out.Write(append(head[:len(head)-1], `,"rows":[`...))
	return err
}

// Row implements Sink.
func (s *JSONSink) Row(row []warehouse.Value) error {
	if s.line = s.line[:0]; s.rows > 0 {
		s.line = append(s.line, ',')
	}
	for i, value := range row {
		s.line = value.AppendJSON(append(s.line, s.keys[i]...))
	}
	s.line, s.rows = append(s.line, s.closer()), s.rows+1
	_, err := s.Out.Write(s.line)
	return err
}

func (s *JSONSink) closer() byte {
	if s.Positional {
		return ']'
	}
	return '}'
}

// PositionalEnd is what follows positional rows. Partial is always false: a query is answered whole or refused.
type PositionalEnd struct {
	RowCount  int          `json:"row_count"`
	Format    string       `json:"format"`
	Truncated bool         `json:"truncated"`
	Partial   bool         `json:"partial"`
	Warnings  []ir.Warning `json:"warnings,omitempty"`
}

// End implements Sink.
func (s *JSONSink) End(result *Result) error {
	if !s.Positional {
		return s.finish(result)
	}
	// These rows come with no SQL, so there is none to miss.
	warnings := slices.DeleteFunc(result.Warnings, func(w ir.Warning) bool { return w.Code == ir.SQLWithheld })
	return s.finish(PositionalEnd{RowCount: result.RowCount, Format: "positional", Truncated: result.Truncated, Warnings: warnings})
}

// Abort ends a result that failed midway with its error, so that the output is still one object. It
// reports whether there was such a result.
func (s *JSONSink) Abort(err error) bool {
	return s.keys != nil && s.finish(Failure{Diagnose(err)}) == nil
}

func (s *JSONSink) finish(rest any) error {
	_, err := s.Out.Write(append([]byte("],"), JSON(rest)[1:]...))
	return err
}
