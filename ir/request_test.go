package ir

import (
	"strings"
	"testing"
)

func TestRequestKeysTakeAnyLetterCase(t *testing.T) {
	var query Query
	err := DecodeRequest([]byte(`{"Metrics": ["a", {"NAME": "b"}], "time_range": null, "Week_Start": "sunday"}`), &query)
	if err != nil || query.Metrics[0].Name != "a" || query.Metrics[1].Name != "b" || query.WeekStart != "sunday" {
		t.Errorf("got %+v, %v", query, err)
	}
}

func TestBadRequestsNameTheirCause(t *testing.T) {
	for request, want := range map[string]string{
		`{"where_sql": "a", "WHERE_SQL": "b"}`:         `invalid_query: the key "WHERE_SQL" is given twice`,
		`{"params": {"n": 1, "n": 2}}`:                 `invalid_query: the key "n" is given twice`,
		`{"group_by": [{"field": "a", "Field": "b"}]}`: `invalid_query: the key "Field" is given twice`,
		`{"groupBy": []}`:                              `unknown_query_key: unknown key "groupBy"`,
		`{"time_range": {"from": "2024-01-01"}}`:       `unknown_query_key: unknown key "from"`,
		`{"time_range": "2024"}`:                       `invalid_time_range: a time range is an object`,
		`{"metrics": "a"}`:                             `invalid_query: metrics cannot be a string`,
		`{"metrics": ["a", true]}`:                     `invalid_query: an item of metrics cannot be true`,
		`{"order_by": [{"key": "a", "desc": "no"}]}`:   `invalid_query: desc cannot be a string`,
		`{"limit": 1.5}`:                               `invalid_query: limit cannot be 1.5`,
		`[]`:                                           `invalid_query: the request cannot be a list`,
		`{} {}`:                                        `invalid_query: the request is not valid JSON`,
		"{\"where_sql\": \"a = '\xff'\"}":              `invalid_query: the request is not valid JSON: invalid UTF-8`,
		``:                                             `invalid_query: the request is not valid JSON`,
	} {
		d, ok := DecodeRequest([]byte(request), new(Query)).(*Diagnostic) //nolint:errorlint // It must not be wrapped.
		if !ok || !strings.HasPrefix(string(d.Code)+": "+d.Message, want) {
			t.Errorf("%s: got %v, want %s", request, d, want)
		}
	}
}
