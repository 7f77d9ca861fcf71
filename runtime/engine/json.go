package engine

import (
	"bytes"
	"encoding/json"
	"io"

	"dosi/runtime/warehouse"
)

// JSON is compact JSON in which < and & stand as they are, since it holds SQL and not HTML.
func JSON(value any) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return JSON(Failure{Diagnose(err)})
	}
	return bytes.TrimSuffix(out.Bytes(), []byte("\n"))
}

// JSONSink writes a result as one JSON object, with each row an object in the order of the columns.
type JSONSink struct {
	Out io.Writer
	// keys holds what comes before each column's value.
	keys [][]byte
	line []byte
	rows int
}

// Begin implements Sink.
func (s *JSONSink) Begin(result *Result) error {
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
	s.line, s.rows = append(s.line, '}'), s.rows+1
	_, err := s.Out.Write(s.line)
	return err
}

// End implements Sink.
func (s *JSONSink) End(result *Result) error { return s.finish(result) }

// Abort ends a result that failed midway with its error, so that the output is still one object. It
// reports whether there was such a result.
func (s *JSONSink) Abort(err error) bool {
	return s.keys != nil && s.finish(Failure{Diagnose(err)}) == nil
}

func (s *JSONSink) finish(rest any) error {
	_, err := s.Out.Write(append([]byte("],"), JSON(rest)[1:]...))
	return err
}
