package ir

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strconv"
	"strings"
)

// DecodeRequest reads the JSON of a query or of another request, refusing keys that T lacks.
func DecodeRequest[T any](data []byte, into *T) error {
	if len(data) > MaxRequestBytes {
		return Errorf(LimitExceeded, "the request is larger than %d MiB", MaxRequestBytes>>20)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if err == nil {
		if _, end := decoder.Token(); !errors.Is(end, io.EOF) {
			return Errorf(InvalidQuery, "the request goes on after its JSON object").Retry("send one object")
		}
		return repeatedKey(data)
	}
	if known, ok := errors.AsType[*Diagnostic](err); ok {
		return known
	}
	if quoted, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		wrong, _ := strconv.Unquote(quoted)
		keys := requestKeys(reflect.TypeFor[T]())
		return Errorf(UnknownQueryKey, "unknown key %s", quoted).Offer(Suggest(wrong, keys)).Retry("rename the key or remove it").In(wrong)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		name := mismatch.Field
		if name == "" {
			name = "the request"
		}
		return Errorf(InvalidQuery, "%s cannot be a JSON %s", name, mismatch.Value).Retry("give %s as %s", name, jsonShape(mismatch.Type)).In(name[strings.LastIndexByte(name, '.')+1:])
	}
	return Errorf(InvalidQuery, "the request is not valid JSON: %v", err).Retry(`send an object such as {"metrics": ["revenue"]}`)
}

// repeatedKey refuses an object that gives a key twice: the decoder would keep the last, and so
// silently drop a filter.
func repeatedKey(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if open, _ := decoder.Token(); open != json.Delim('{') {
		return nil
	}
	seen := map[string]bool{}
	for decoder.More() {
		token, _ := decoder.Token()
		key, _ := token.(string)
		if seen[Fold(key)] {
			return Errorf(InvalidQuery, "the key %q is given twice", key).Retry("give it once; join two filters with AND")
		}
		seen[Fold(key)] = true
		var skipped json.RawMessage
		if err := decoder.Decode(&skipped); err != nil {
			return Errorf(InvalidQuery, "the request is not valid JSON: %v", err)
		}
	}
	return nil
}

// otherWordsForKeys are what callers write when they guess.
var otherWordsForKeys = map[string][]string{
	"where_sql": {"filter", "filters", "where", "having"},
	"group_by":  {"dimensions", "groupby", "by"},
	"order_by":  {"sort", "order"},
	"metrics":   {"measures"},
	"expr":      {"expression", "sql"},
}

func requestKeys(t reflect.Type) []Choice {
	var keys []Choice
	for _, field := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			keys = append(keys, Choice{name, otherWordsForKeys[name]})
		}
	}
	return keys
}

func jsonShape(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Slice:
		return "a list"
	case reflect.Int:
		return "a whole number"
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "a string"
	default:
		return "an object"
	}
}

// UnmarshalJSON names the keys of a range, not of the query, when one is unknown.
func (r *TimeRange) UnmarshalJSON(data []byte) error {
	type object TimeRange
	if data[0] != '{' {
		return Errorf(InvalidTimeRange, "a time range is an object").Retry(`write {"start": "2024-01-01", "end": "2024-02-01"}`)
	}
	return DecodeRequest(data, (*object)(r))
}
