package server

import (
	"io"
	"net/http"
	"strings"
	"testing"
)

func TestDiscoverPreviewRunAndRecover(t *testing.T) {
	dial(t, start(t, "../../examples/orders", Options{}), nil).expect([]step{
		{"list_metrics", `{}`, `{"name":"total_margin","kind":"expression","datasets":["orders","products"],`, false},
		{"list_metrics", `{"limit": 2, "offset": 1}`, `"total":5,"next_offset":3}`, false},
		{"list_dimensions", `{"metric": "revenue"}`, `{"name":"orders.status","is_time":false,"time_granularity":null`, false},
		{"compile_sql", `{"metrics": ["revenue"], "group_by": ["orders.status"]}`, `"sql":"SELECT orders.status AS status, SUM(orders.amount) AS revenue FROM`, false},
		{"run_query", `{"metrics": ["revenue"], "group_by": [{"field": "status"}]}`,
			`"rows":[{"status":"cancelled","revenue":100.0},{"status":"completed","revenue":350.0}],"row_count":2,"row_limit_applied":500,"truncated":false,"warnings":[]}`, false},
		{"run_query", `{"metrics": ["revenue"], "group_by": ["status"], "limit": 1}`, `"row_count":1,"row_limit_applied":1,"truncated":true`, false},
		{"run_query", `{"metrics": ["revenue"], "limit": 99999}`, `"row_limit_applied":5000`, false},
		{"run_query", `{"metrics": ["revenu"]}`, `"candidates":["revenue",`, true},
		{"run_query", `{"metrics": ["revenue"], "group_by": ["status:month"]}`, `"suggested_retry":"drop the :grain suffix`, true},
		{"list_metrics", `{"search": "purchasers"}`, `{"metrics":[{"name":"unique_customers"`, false},
		{"list_dimension_values", `{"dimension": "region", "search": "E"}`, `"values":["east","west"],"truncated":false`, false},
		{"list_datasets", `{"name": "orders"}`, `"source":"main.orders"`, false},
		{"describe_metric", `{"name": "revenue"}`, `"time_axes":["orders.order_date"],"additive":true`, false},
		{"explain_query", `{"metrics": ["revenue"], "group_by": ["region"]}`, `Joins orders to customers`, false},
		{"attribute_metric", `{"metric": "revenue", "dimensions": ["status"], "baseline": {"start": "2024-01-01", "end": "2024-02-01"}, "current": {"start": "2024-02-01", "end": "2024-03-01"}}`,
			`{"dimension":"orders.status","value":"cancelled","delta":30,"contribution_pct":37.5,"segment_kind":"entered","drill_down":{"where_sql":"orders.status = 'cancelled'"}}`, false},
		{"validate_model", `{"model": "datasets: [{name: t}]"}`, `"message":"dataset t has no source"`, false},
		{"run_query", `{"metrics": ["revenue"], "connection": "prod"}`, `unknown_connection`, true},
		{"run_query", `{"metrics": "revenue"}`, `give metrics as a list`, true},
	})
}

func TestWhoMayCall(t *testing.T) {
	server := start(t, "../../examples/orders", Options{Token: "secret", AllowedHosts: []string{"dosi.example"}})
	for _, c := range []struct {
		token, host, origin string
		want                int
	}{
		{"secret", "", "", http.StatusOK},
		{"secret", "dosi.example:443", "https://dosi.example", http.StatusOK},
		{"", "", "", http.StatusUnauthorized},
		{"secre", "", "", http.StatusUnauthorized},
		{"secret", "other.example", "", http.StatusForbidden},
		{"secret", "", "https://other.example", http.StatusForbidden},
		{"secret", "", "null", http.StatusForbidden},
	} {
		// A bare call works with no handshake, and without offering to read a stream.
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, server.URL+"/mcp", strings.NewReader(`{"jsonrpc":"2.0","id":1,"method":"tools/list"}`))
		request.Host = c.host
		request.Header = http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json"}, "Authorization": {"Bearer " + c.token}, "Origin": {c.origin}}
		response, err := server.Client().Do(request)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		_ = response.Body.Close()
		if response.StatusCode != c.want || (strings.Count(string(body), "inputSchema") == 10) != (c.want == http.StatusOK) || len(body) >= 8000 {
			t.Errorf("%+v: got %d and %d bytes: %.200s", c, response.StatusCode, len(body), body)
		}
	}
}
