package ir

import (
	jsonv1 "encoding/json"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"reflect"
	"strconv"
	"strings"
)

// requestRules let a key have any letter case, but no other spelling.
var requestRules = json.JoinOptions(json.RejectUnknownMembers(true), json.MatchCaseInsensitiveNames(true), jsonv1.MatchCaseSensitiveDelimiter(true))

// DecodeRequest reads the JSON of a query or of another request. It refuses an unknown or repeated key,
// which would otherwise drop a filter silently.
func DecodeRequest(data []byte, into any) error {
	if len(data) > MaxRequestBytes {
		return Errorf(LimitExceeded, "the request is larger than %d MiB", MaxRequestBytes>>20)
	}
	err := json.Unmarshal(data, into, requestRules)
	if err == nil {
		return nil
	}
	if known, ok := errors.AsType[*Diagnostic](err); ok {
		return known
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		if errors.Is(err, jsontext.ErrDuplicateName) {
			return Errorf(InvalidQuery, "the key %q is given twice", syntax.JSONPointer.LastToken()).Retry("give it once; join two filters with AND")
		}
		return Errorf(InvalidQuery, "the request is not valid JSON: %v", syntax.Err).Retry(`send one object such as {"metrics": ["revenue"]}`)
	}
	if mismatch, ok := errors.AsType[*json.SemanticError](err); ok {
		return misfit(mismatch)
	}
	return err
}

// misfit explains valid JSON that is not what the request takes.
func misfit(e *json.SemanticError) *Diagnostic {
	key := e.JSONPointer.LastToken()
	if errors.Is(e, json.ErrUnknownName) {
		return Errorf(UnknownQueryKey, "unknown key %q", key).Offer(Suggest(key, requestKeys(e.GoType))).Retry("rename the key or remove it").In(key)
	}
	what := key
	if _, err := strconv.Atoi(key); err == nil {
		key = e.JSONPointer.Parent().LastToken()
		what = "an item of " + key
	} else if key == "" {
		what = "the request"
	}
	given := map[jsontext.Kind]string{'"': "a string", '0': "a number", 't': "true", 'f': "false", '[': "a list", '{': "an object"}[e.JSONKind]
	if e.JSONKind == '0' && e.JSONValue != nil {
		given = string(e.JSONValue)
	}
	return Errorf(InvalidQuery, "%s cannot be %.40s", what, given).Retry("give %s as %s", what, jsonShape(e.GoType)).In(key)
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
