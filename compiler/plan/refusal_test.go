package plan_test

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dosi/ir"
)

const shopModel = `
name: shop
datasets:
  - {name: regions, source: regions, primary_key: [id], fields: [{name: name, expression: name}]}
  - {name: products, source: products, primary_key: [id], fields: [{name: category, expression: category}]}
  - name: customers
    source: customers
    primary_key: [id]
    fields: [{name: name, expression: name}, {name: joined, expression: joined, datatype: Date}]
  - {name: orders, source: orders, primary_key: [id], fields: [{name: placed, expression: placed, datatype: Date}]}
  - {name: wishes, source: wishes, primary_key: [id], fields: [{name: rank, expression: rank}]}
relationships:
  - {name: buyer, from: orders, to: customers, from_columns: [customer_id], to_columns: [id]}
  - {name: bought, from: orders, to: products, from_columns: [product_id], to_columns: [id]}
  - {name: wisher, from: wishes, to: customers, from_columns: [customer_id], to_columns: [id]}
  - {name: wished, from: wishes, to: products, from_columns: [product_id], to_columns: [id]}
  - {name: shipped_to, from: orders, to: regions, from_columns: [region_id], to_columns: [id]}
  - {name: lives_in, from: customers, to: regions, from_columns: [region_id], to_columns: [id]}
metrics:
  - {name: order_count, expression: COUNT(orders.*)}
  - {name: customer_count, expression: COUNT(customers.*)}
  - {name: orders_each, expression: order_count / customer_count}
`

// TestCandidatesWork puts each candidate of a refusal in the place of what was refused.
func TestCandidatesWork(t *testing.T) {
	model := load(t, shopModel)
	for _, test := range []struct {
		code         ir.Code
		query, wrong string
	}{
		{ir.AmbiguousJoinPath, `{"metrics": ["order_count"], "group_by": [%q]}`, "regions.name"},
		{ir.AmbiguousJoinPath, `{"metrics": ["order_count"], "where_sql": "%s = 'north'"}`, "regions.name"},
		{ir.AmbiguousJoinPath, `{"metrics": ["customer_count"], "group_by": [%q]}`, "products.category"},
		{ir.AmbiguousDimension, `{"metrics": ["customer_count"], "group_by": [%q]}`, "name"},
		{ir.DetailFanout, `{"from": %q, "fields": ["customers.name", "orders.placed"]}`, "customers"},
		{ir.TimeRangeNeedsDimension, `{"metrics": ["order_count"], "group_by": ["orders.placed:month", "customers.joined:year"],
			"time_range": {"start": "2024-01-01", "dimension": %q}}`, ""},
		{ir.AmbiguousTimeAxis, `{"metrics": [{"name": "orders_each", "time_dimension": %q}], "group_by": ["metric_time:month"]}`, ""},
	} {
		t.Run(string(test.code), func(t *testing.T) {
			ask := func(text string) *ir.Diagnostic {
				var query ir.Query
				if err := json.Unmarshal(fmt.Appendf(nil, test.query, text), &query); err != nil {
					t.Fatal(err)
				}
				return refusalOf(model, &query)
			}
			refusal := ask(test.wrong)
			if refusal.Code != test.code || len(refusal.Candidates) == 0 {
				t.Fatalf("got %+v", refusal)
			}
			for _, candidate := range refusal.Candidates {
				if again := ask(candidate); again.Code != "" {
					t.Errorf("%s is refused too: %s", candidate, again.Message)
				}
			}
		})
	}
}

// TestEveryRefusalSaysWhatToDo reads the source, since no list of queries would stay complete.
func TestEveryRefusalSaysWhatToDo(t *testing.T) {
	paths, err := filepath.Glob("*.go")
	if err != nil {
		t.Fatal(err)
	}
	files, seen := token.NewFileSet(), 0
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
		file, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		ast.PreorderStack(file, nil, func(node ast.Node, stack []ast.Node) bool {
			if selects(node, "Errorf") {
				if seen++; !advised(stack) {
					t.Errorf("%s: a refusal with neither Offer nor Retry", files.Position(node.Pos()))
				}
			}
			return true
		})
	}
	if seen == 0 {
		t.Error("found no refusals")
	}
}

func selects(node ast.Node, names ...string) bool {
	selector, ok := node.(*ast.SelectorExpr)
	return ok && slices.Contains(names, selector.Sel.Name)
}

// advised reports whether advice is chained to a call or, where the call is assigned, follows in its block.
func advised(stack []ast.Node) bool {
	assigned := false
	for _, outer := range slices.Backward(stack) {
		switch outer.(type) {
		case *ast.AssignStmt:
			assigned = true
		case *ast.BlockStmt:
			return assigned && slices.ContainsFunc(slices.Collect(ast.Preorder(outer)), isAdvice)
		}
		if isAdvice(outer) {
			return true
		}
	}
	return false
}

func isAdvice(node ast.Node) bool { return selects(node, "Offer", "Retry") }
