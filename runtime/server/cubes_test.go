package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"dosi/runtime/api"
	"dosi/runtime/engine"
)

func inventory(t *testing.T) string {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("../../examples/inventory")); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestTheSevenSteps(t *testing.T) {
	var audit bytes.Buffer
	server, _ := serveProject(t, engine.Options{Model: inventory(t)}, api.Options{Toolset: "cubes", AllowWrite: true, Audit: slog.New(slog.NewJSONHandler(&audit, nil))}, Options{})
	c := dial(t, server, nil)
	const sql = "SELECT region, MEASURE(sales_amount) FROM sale_lines l JOIN stores s ON s.store_id = l.store_id WHERE status = 'paid' AND store_kind <> 'test' GROUP BY 1 ORDER BY 1"
	c.expect([]step{
		{"get_context", `{"question": "各大区的销售额"}`, `{"item_type":"measure","item_name":"sales_amount","model_name":"sale_lines",`, false},
		{"get_context", `{"question": "期末库存", "item_type": "cube", "limit": 1}`, `"cube":"inventory","cubes":["inventory"]}]}`, false},
		{"describe_cube", `{"name": "sales"}`, `"type":"inner","on":"sale_lines.store_id = stores.store_id","filter":"stores.store_kind <> 'test'"}`, false},
		{"describe_model", `{"name": "stock"}`, `"primary_key":["store_id","product_id","snapshot_date"]`, false},
		{"get_instructions", `{}`, `first day of the next.\n\n# 库存口径`, false},
		{"list_knowledge", `{}`, `{"files":["guides/turnover.md","rules/10-general.md",`, false},
		{"read_knowledge", `{"path": "guides/turnover.md"}`, `周转率`, false},
		{"read_knowledge", `{"path": "../dosi.yaml"}`, `"field":"path"`, true},
		{"recall_queries", `{"question": "门店库存金额"}`, `{"matches":[{"nl_query":"各门店的期末库存金额是多少？"`, false},
		{"recall_queries", `{"question": "lead time by month", "limit": 1}`, `"source":"seed","cube":"purchasing"`, false},

		{"query_cube", `{"cube": "sales", "measures": ["sales_amount"], "filters": ["region:like:华%"]}`,
			`"status":"invalid_query","code":"unsupported_filter_operator","retry_same_query":false,"supported_operators":["eq",`, true},
		{"query_cube", `{"cube": "sales", "measures": ["sales_amont"]}`, `"field":"measures","can_correct_arguments":true,"max_correction_attempts":2}`, true},
		{"query_cube", `{"cube": "sales", "measures": ["sales_amount"], "sql_only": true}`, `"sql":"SELECT SUM(sale_lines.amount)`, false},
		{"dry_plan", `{"sql": "` + sql + `"}`, `"dialect":"duckdb"`, false},
		{"dry_run", `{"sql": "` + sql + `"}`, `{"ok":true}`, false},
		{"run_sql", `{"sql": "SELECT 1 AS a, 2 AS a"}`, `{"columns":["a","a"],"rows":[[1,2]],"row_count":1,"format":"positional","truncated":false,"partial":false}`, false},
		{"run_sql", `{"sql": "SELECT SUM(unit_cost) FROM products JOIN stock USING (product_id)"}`, `"code":"fan_out_risk"`, false},
		{"run_sql", `{"sql": "SELECT CAST(city AS INTEGER) FROM stores"}`, `"status":"execution_failed","code":"execution_failed","retry_same_query":false}`, true},

		{"store_query", `{"nl_query": "各大区的销售额", "sql_query": "SELECT nothing FROM stores"}`, `"field":"sql_query"`, true},
		{"store_query", `{"nl_query": "各大区的销售额", "sql_query": "` + sql + `", "tags": "大区, sales", "cube": "sales"}`, `{"path":"sql/各大区的销售额-`, false},
		{"recall_queries", `{"question": "各大区的销售额"}`, `"source":"user","cube":"sales","tags":["大区","sales"]`, false},
		{"list_stored_queries", `{"source": "user", "limit": 2}`, `"truncated":true`, false},
	})
	byCube, _ := c.call("query_cube", `{"cube": "sales", "measures": ["sales_amount"], "dimensions": ["region"], "filters": ["region:starts_with:华"], "question": "sales by region"}`)
	if bySQL, _ := c.call("run_sql", `{"sql": "`+sql+`"}`); byCube != bySQL || !strings.Contains(audit.String(), `"tool":"query_cube","question":"sales by region"`) {
		t.Errorf("the cube gives %s, SQL gives %s, and the audit log has %s", byCube, bySQL, &audit)
	}

	var page struct {
		Rows      [][]int
		Truncated bool
	}
	var ids []int
	pages := 0
	for page.Truncated = true; page.Truncated; pages++ {
		text, _ := c.call("query_cube", fmt.Sprintf(`{"cube": "sales", "dimensions": ["line_id"], "offset": %d}`, len(ids)))
		if err := json.Unmarshal([]byte(text), &page); err != nil {
			t.Fatal(text)
		}
		ids = append(ids, slices.Concat(page.Rows...)...)
	}
	count, _ := c.call("run_sql", `{"sql": "SELECT COUNT(*) FROM sale_lines WHERE status = 'paid' AND store_id <> 5"}`)
	if want := fmt.Sprintf("[[%d]]", len(ids)); pages != 2 || !slices.IsSorted(ids) || len(slices.Compact(ids)) != len(ids) || !strings.Contains(count, want) {
		t.Errorf("%d pages gave %d lines, of %s", pages, len(ids), count)
	}

	prompt, err := c.GetPrompt(t.Context(), &sdk.GetPromptParams{Name: "wren_workflow", Arguments: map[string]string{"question": "why?"}})
	if err != nil || !strings.Contains(prompt.Messages[0].Content.(*sdk.TextContent).Text, "7. Once the user") {
		t.Errorf("the prompt: %v", err)
	}
	for uri, want := range map[string]string{"wren://mdl": `"base_object":"stock"`, "wren://instructions": "# General rules", "wren://knowledge/rules/20-%E5%BA%93%E5%AD%98.md": "# 库存口径",
		"wren://knowledge/..%2Fdosi.yaml": "not found"} {
		if got := c.resource(uri); !strings.Contains(got, want) {
			t.Errorf("%s: got %.200s", uri, got)
		}
	}
}

func TestWithNoDatabaseCubesOnlyPreview(t *testing.T) {
	folder := inventory(t)
	settings, _ := os.ReadFile(folder + "/dosi.yaml")
	replace(t, folder+"/dosi.yaml", strings.Replace(string(settings), "db: seed.sql\n", "", 1))
	for _, options := range []struct {
		model   string
		disable bool
	}{{folder, false}, {"../../examples/inventory", true}} {
		server, _ := serveProject(t, engine.Options{Model: options.model}, api.Options{Toolset: "cubes", DisableExecute: options.disable}, Options{})
		c := dial(t, server, nil)
		c.expect([]step{{"query_cube", `{"cube": "sales", "measures": ["units_sold"]}`, `"executed":false`, false}})
		for _, off := range []string{"run_sql", "dry_run", "store_query", "list_metrics"} {
			if slices.Contains(c.tools(), off) || strings.Contains(c.InitializeResult().Instructions, off) {
				t.Errorf("%s is offered", off)
			}
		}
	}
}
