package server

import (
	"bytes"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"dosi/runtime/api"
	"dosi/runtime/engine"
)

// withAccess is the inventory example with an access section.
func withAccess(t *testing.T, section string) string {
	folder := inventory(t)
	settings, _ := os.ReadFile(folder + "/dosi.yaml")
	replace(t, folder+"/dosi.yaml", string(settings)+"access:\n"+section)
	return folder
}

const fileMode = `
  mode: file
  principals:
    - {name: east, token_env: EAST, roles: [regional], attributes: {regions: [华东]}}
    - {name: also_east, token_env: ALSO_EAST, roles: [regional], attributes: {regions: [华东]}}
    - {name: north, token_env: NORTH, roles: [regional], attributes: {regions: [华北]}}
    - {name: clerk, token_env: CLERK, roles: [clerk]}
    - {name: unset, token_env: UNSET, roles: [regional]}
  business_models:
    - {name: selling, sql_entries: [sale_lines, stores, products], cubes: [sales, inventory]}
    - {name: buying, sql_entries: [purchases, suppliers], cubes: [purchasing]}
  roles:
    regional:
      business_models: [selling]
      detail: true
      rows: {stores: "region IN (@regions)", products: "TRUE"}
      hide: [products.unit_cost, suppliers, stores.city]
    clerk:
      business_models: [selling]
      detail: true
      rows: {stores: "city = '上海'"}
      allow: [sales_amount, units_sold, sale_lines.channel, sale_lines.sold_on]
`

func inFileMode(t *testing.T, limits api.Options) (*httptest.Server, *api.Service, string) {
	for _, name := range []string{"EAST", "ALSO_EAST", "NORTH", "CLERK", "UNSET"} {
		t.Setenv(name, strings.ToLower(name))
	}
	limits.Toolset, limits.AllowWrite = "all", true
	folder := withAccess(t, fileMode)
	server, s := serveProject(t, engine.Options{Model: folder}, limits, Options{})
	return server, s, folder
}

func TestFileMode(t *testing.T) {
	var log bytes.Buffer
	server, s, folder := inFileMode(t, api.Options{Log: slog.New(slog.NewTextHandler(&log, nil))})
	east, north := dial(t, server, bearer("east")), dial(t, server, bearer("north"))
	const regions = `{"sql": "SELECT DISTINCT region FROM stores", "business_model": "selling"}`
	east.expect([]step{
		{"list_business_models", `{}`, `[{"name":"selling","sql_entries":["stores","products","sale_lines"],"cubes":["sales","inventory"]}]`, false},
		{"run_sql", regions, `"rows":[["华东"]]`, false},
		{"run_sql", `{"sql": "SELECT 1"}`, `"field":"business_model"`, true},
		{"run_sql", `{"sql": "SELECT 1", "business_model": "buying"}`, `"status":"query_not_available"`, true},
		{"query_cube", `{"cube": "inventory", "measures": ["stock_quantity"], "dimensions": ["region"]}`, `"row_count":1,`, false},
		{"run_sql", `{"sql": "SELECT * FROM stock", "business_model": "selling"}`, `"can_retry_visible_parts":false,"max_internal_retries":0`, true},
		{"run_query", `{"metrics": ["stock_quantity"]}`, `unknown_metric`, true},
		{"query_cube", `{"cube": "sales", "measures": ["units_sold", "gross_profit"]}`, `"can_retry_visible_parts":true,"max_internal_retries":1`, true},
		{"run_sql", `{"sql": "SELECT CAST(store_name AS INTEGER) FROM stores", "business_model": "selling"}`, `the server's log has the details`, true},
		{"store_query", `{"nl_query": "my regions", "sql_query": "SELECT region FROM stores"}`, `"path"`, false},
	})
	if !strings.Contains(log.String(), "Could not convert") || !strings.Contains(log.String(), "caller=east") {
		t.Errorf("the log lacks the warehouse's words or the caller:\n%s", &log)
	}
	hidden, _ := east.call("query_cube", `{"cube": "sales", "measures": ["units_sold"], "dimensions": ["city"]}`)
	if missing, _ := east.call("query_cube", `{"cube": "sales", "measures": ["units_sold"], "dimensions": ["citz"]}`); strings.ReplaceAll(missing, "citz", "city") != hidden {
		t.Errorf("a hidden name gives %s\nand a missing one %s", hidden, missing)
	}
	for c, sees := range map[*client]bool{east: true, dial(t, server, bearer("also_east")): true, north: false} {
		for tool, arguments := range map[string]string{"recall_queries": `{"question": "my regions"}`, "list_stored_queries": `{}`, "list_knowledge": `{}`} {
			if answer, _ := c.call(tool, arguments); strings.Contains(answer, "my-regions") != sees {
				t.Errorf("%s gives %.300s", tool, answer)
			}
		}
	}
	for token, want := range map[string]int{"": http.StatusUnauthorized, "eas": http.StatusUnauthorized, "unset": http.StatusForbidden, "north": http.StatusOK} {
		caller := &client{t: t, url: server.URL, http: &http.Client{Transport: bearer(token)}}
		if status, body := caller.route("POST /v1/query/execute", `{"metrics": ["units_sold"]}`); status != want {
			t.Errorf("the token %q gives %d: %s", token, status, body)
		}
	}
	if err := (Options{Token: "shared"}).check(s); err == nil {
		t.Error("a token that names no principal is accepted")
	}

	settings, _ := os.ReadFile(folder + "/dosi.yaml")
	open, _, _ := strings.Cut(string(settings), "access:")
	for _, broken := range []string{strings.Replace(string(settings), "region IN", "regoin IS", 1), strings.Replace(string(settings), `, products: "TRUE"`, "", 1), open} {
		if replace(t, folder+"/dosi.yaml", broken); s.Engine.Reload() == nil {
			t.Errorf("this was loaded:\n%s", broken)
		}
		north.expect([]step{{"run_sql", regions, `"rows":[["华北"]]`, false}})
	}
}

// argumentsFor fills a tool's schema with a wrong name and with right ones, so that both its errors
// and its answers are seen.
func argumentsFor(t *testing.T, schema string) (calls []string) {
	var parsed struct{ Properties map[string]json.RawMessage }
	if err := json.Unmarshal([]byte(schema), &parsed); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"zzz", "co", "sales", "inventory", "selling", "sale_lines", "stores", "products", "sales_amount", "units_sold", "channel", "sale_lines.zzz", "products.zzz"} {
		for _, rest := range []map[string]any{
			{},
			{"cube": "sales", "measures": []string{"sales_amount"}, "metrics": []string{"sales_amount"}, "metric": "sales_amount", "dimensions": []string{name}, "group_by": []string{name},
				"sql": "SELECT * FROM " + name, "sql_only": name == "channel"},
			{"cube": name, "measures": []string{name}, "metrics": []string{name}, "sql": "SELECT " + name + " FROM sale_lines"},
		} {
			all := map[string]any{"name": name, "model": name, "metric": name, "dimension": name, "path": name, "search": name, "question": name + " cost value profit vendor town", "limit": 50,
				"business_model": "selling", "nl_query": name, "sql_query": "SELECT " + name + " FROM sale_lines",
				"baseline": map[string]string{"start": "2024-01-01", "end": "2024-02-01"}, "current": map[string]string{"start": "2024-02-01", "end": "2024-03-01"}}
			if len(rest) == 0 {
				delete(all, "search")
			}
			given := map[string]any{}
			for key := range parsed.Properties {
				if value, ok := rest[key]; ok {
					given[key] = value
				} else if value, ok := all[key]; ok {
					given[key] = value
				}
			}
			calls = append(calls, string(engine.JSON(given)))
		}
	}
	slices.Sort(calls)
	return append(slices.Compact(calls), "{}")
}

func TestNoAnswerHoldsAHiddenName(t *testing.T) {
	server, s, folder := inFileMode(t, api.Options{})
	// Rules and guides are for every caller, so their authors keep names out of them.
	for _, free := range []string{"/knowledge/rules", "/knowledge/guides"} {
		if err := os.RemoveAll(folder + free); err != nil {
			t.Fatal(err)
		}
	}
	both := []string{"unit_cost", "supplier_name", "suppliers", "product_supplier", "city", "gross_profit", "gross_margin", "stock_value", "purchases", "lead_time", `"purchasing"`, "buying"}
	for token, hidden := range map[string][]string{"east": both, "clerk": append(both, "store_id", "store_kind", "region", "receipt_count", "sale_lines.amount", "quantity")} {
		c, answered := dial(t, server, bearer(token)), 0
		check := func(what, answer string, failed bool) {
			for _, name := range hidden {
				if at := strings.Index(answer, name); at >= 0 {
					t.Errorf("%s sees %s in %s: ...%.200s", token, name, what, answer[max(at-100, 0):])
				}
			}
			if !failed {
				answered++
			}
		}
		for tool, err := range c.Tools(t.Context(), nil) {
			if err != nil {
				t.Fatal(err)
			}
			before := answered
			for _, arguments := range argumentsFor(t, string(engine.JSON(tool.InputSchema))) {
				answer, failed := c.call(tool.Name, arguments)
				check(tool.Name+" "+arguments, answer, failed)
			}
			if answered == before && tool.Name != "read_knowledge" {
				t.Errorf("%s answered no call of %s, so this shows little of it", tool.Name, token)
			}
		}
		for _, op := range s.Operations {
			for _, arguments := range argumentsFor(t, op.Schema+map[bool]string{true: "{}"}[op.Schema == ""]) {
				if op.Route == "" {
					break
				}
				var values map[string]any
				_ = json.Unmarshal([]byte(arguments), &values)
				name, _ := values["name"].(string)
				status, answer := c.route(strings.Replace(op.Route, "{name}", url.PathEscape(name), 1), arguments)
				check(op.Route+" "+arguments, answer, status != http.StatusOK)
			}
		}
		for resource, err := range c.Resources(t.Context(), nil) {
			check(resource.URI, c.resource(resource.URI), err != nil)
		}
		files, _ := os.ReadDir(folder + "/knowledge/sql")
		for template, err := range c.ResourceTemplates(t.Context(), nil) {
			for _, file := range files {
				check(template.URITemplate, c.resource(strings.Replace(template.URITemplate, "{+path}", "sql/"+url.PathEscape(file.Name()), 1)), err != nil)
			}
		}
		for prompt, err := range c.Prompts(t.Context(), nil) {
			if err != nil {
				t.Fatal(err)
			}
			result, err := c.GetPrompt(t.Context(), &sdk.GetPromptParams{Name: prompt.Name})
			check(prompt.Name, string(engine.JSON(result)), err != nil)
		}
		_, document := c.route("GET /openapi.json", "")
		_, counters := c.route("GET /metrics", "")
		check("the server's own texts", document+strings.ReplaceAll(counters, "capacity", "")+c.InitializeResult().Instructions, false)
	}
}
