package server

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dosi/golden/random"
	"dosi/ir"
	"dosi/runtime/api"
	"dosi/runtime/engine"
)

var models = flag.Int("models", 25, "how many generated models the test of non-interference draws")

// rule admits the rows of a dataset whose column is not one value.
type rule struct {
	dataset *random.Dataset
	column  string
	value   string
}

// admitted is SQL for whether a row may be seen. It is written from the rules alone, as nested EXISTS.
func admitted(c *random.Case, rules []rule, way []*random.Dataset) (conditions []string) {
	at, row := way[len(way)-1], fmt.Sprint("t", len(way))
	for _, r := range rules {
		if r.dataset == at {
			conditions = append(conditions, fmt.Sprintf("%s.%s <> '%s'", row, r.column, r.value))
		}
	}
	for _, rel := range c.Relationships {
		if rel.From != at || rel.RoleOnly || rel.ManyToMany || slices.Contains(way, rel.To) {
			continue
		}
		above, parent := admitted(c, rules, append(slices.Clip(way), rel.To)), fmt.Sprint("t", len(way)+1)
		if len(above) == 0 {
			continue
		}
		for i, column := range rel.FromColumns {
			above = append(above, fmt.Sprintf("%s.%s = %s.%s", row, column, parent, rel.ToColumns[i]))
		}
		if rel.AsOf {
			above = append(above, fmt.Sprintf("(%[2]s.begins IS NULL OR %[1]s >= %[2]s.begins) AND (%[2]s.expires IS NULL OR %[1]s < %[2]s.expires)", row+"."+at.Axis.Name, parent))
		}
		conditions = append(conditions, fmt.Sprintf("EXISTS (FROM %s AS %s WHERE %s)", rel.To.Table, parent, strings.Join(above, " AND ")))
	}
	return conditions
}

func drawRules(c *random.Case, draw *rand.Rand) (rules []rule) {
	for _, at := range draw.Perm(len(c.Datasets))[:min(1+draw.IntN(2), len(c.Datasets))] {
		d := c.Datasets[at]
		for _, f := range d.Fields {
			if f.Expr != nil || (f.Type != random.Text && f.Type != random.Integer) || len(d.Rows) == 0 {
				continue
			}
			if value := d.Rows[draw.IntN(len(d.Rows))][f.Name]; value != nil && !strings.Contains(fmt.Sprint(value), "'") {
				rules = append(rules, rule{d, f.Name, fmt.Sprint(value)})
				break
			}
		}
	}
	return rules
}

// projects writes the case twice: under the rules, and with the rows that they forbid deleted.
func projects(t *testing.T, c *random.Case, rules []rule) (ruled, reduced string) {
	ruled, reduced = t.TempDir(), t.TempDir()
	conditions, attributes, seed, swap := map[string]string{}, map[string]string{}, "SET threads = 1;\n"+c.Seed, ""
	deleted := seed
	for _, d := range c.Datasets {
		conditions[d.Name] = "TRUE"
		deleted += fmt.Sprintf(";\nCREATE TABLE kept_%s AS FROM %[1]s AS t1 WHERE %s", d.Table, strings.Join(append(admitted(c, rules, []*random.Dataset{d}), "TRUE"), " AND "))
		swap += fmt.Sprintf(";\nCREATE OR REPLACE TABLE %s AS FROM kept_%[1]s", d.Table)
	}
	for i, r := range rules {
		conditions[r.dataset.Name], attributes[fmt.Sprint("a", i)] = fmt.Sprintf("%s.%s <> @a%d", r.dataset.Name, r.column, i), r.value
	}
	const settings = "model: model.yaml\ndb: seed.sql\n"
	access := fmt.Sprintf("access: {mode: file, principals: [{name: p, token_env: TOKEN, roles: [r], attributes: %s}], roles: {r: {detail: true, rows: %s}}}", engine.JSON(attributes), engine.JSON(conditions))
	for folder, texts := range map[string][2]string{ruled: {settings + access, seed}, reduced: {settings, deleted + swap}} {
		replace(t, filepath.Join(folder, "dosi.yaml"), texts[0])
		replace(t, filepath.Join(folder, "seed.sql"), texts[1])
		replace(t, filepath.Join(folder, "model.yaml"), c.Model)
	}
	return ruled, reduced
}

// drawCalls gives arguments for each operation that reads rows.
func drawCalls(c *random.Case, draw *rand.Rand) map[string][]any {
	type object = map[string]any
	calls := map[string][]any{}
	add := func(tool string, arguments any) { calls[tool] = append(calls[tool], arguments) }
	for range 10 {
		query := c.Query()
		// With an order, the rows of a detail query can be compared too.
		for _, field := range query.Fields {
			query.OrderBy = append(query.OrderBy, ir.OrderRequest{Key: field.Field})
		}
		add("run_query", query)
	}
	for _, d := range c.Datasets {
		field, metric := d.Fields[draw.IntN(len(d.Fields))].Name, c.Metrics[draw.IntN(len(c.Metrics))].Name
		add("list_dimension_values", object{"dimension": d.Name + "." + field, "search": []string{"", "1", "a"}[draw.IntN(3)]})
		add("query_cube", object{"cube": d.Name, "dimensions": []string{field}})
		add("run_sql", object{"sql": fmt.Sprintf("SELECT %s, COUNT(*) FROM %s GROUP BY 1 ORDER BY 1", field, d.Name)})
		add("run_sql", object{"sql": fmt.Sprintf("SELECT %s, MEASURE(%s) FROM %s GROUP BY 1 ORDER BY 1", field, metric, d.Name)})
		add("dry_run", object{"sql": "SELECT * FROM " + d.Name})
		for _, m := range c.Metrics[:min(len(c.Metrics), 3)] {
			add("query_cube", object{"cube": d.Name, "measures": []string{m.Name}, "dimensions": []string{field}})
		}
		add("attribute_metric", object{"metric": metric, "dimensions": []string{d.Name + "." + field},
			"baseline": object{"start": "2000-01-01", "end": "2024-02-01"}, "current": object{"start": "2024-02-01", "end": "2030-01-01"}})
	}
	for _, rel := range c.Relationships {
		on := fmt.Sprintf("a.%s = b.%s", rel.FromColumns[0], rel.ToColumns[0])
		add("run_sql", object{"sql": fmt.Sprintf("SELECT COUNT(*), COUNT(a.%s), COUNT(b.%s) FROM %s a %s JOIN %s b ON %s", rel.FromColumns[0], rel.ToColumns[0], rel.From.Name, []string{"LEFT", "FULL", "RIGHT"}[draw.IntN(3)], rel.To.Name, on)})
		add("run_sql", object{"sql": fmt.Sprintf("SELECT COUNT(*) FROM %s b WHERE NOT EXISTS (SELECT 1 FROM %s a WHERE %s)", rel.To.Name, rel.From.Name, on)})
	}
	return calls
}

var longNumber = regexp.MustCompile(`-?\d+\.\d{7,}(e-?\d+)?`)

// essence leaves out the SQL, the words of an error, and digits that the order of summing changes.
func essence(answer string) string {
	var parts map[string]json.RawMessage
	if json.Unmarshal([]byte(answer), &parts); parts["error"] != nil { //nolint:errcheck // What is not JSON compares as nothing.
		var failure engine.Failure
		_ = json.Unmarshal([]byte(answer), &failure)
		return "refused: " + string(failure.Error.Code)
	}
	delete(parts, "sql")
	return longNumber.ReplaceAllStringFunc(string(engine.JSON(parts)), func(digits string) string {
		number, _ := strconv.ParseFloat(digits, 64)
		return strconv.FormatFloat(number+1e-12, 'f', 5, 64)
	})
}

func TestForbiddenRowsChangeNoAnswer(t *testing.T) {
	t.Setenv("TOKEN", "token")
	answered := map[string]int{}
	for seed := range uint64(*models) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			c, draw := random.New(seed, int(seed%4)), rand.New(rand.NewPCG(seed, 2))
			ruled, reduced := projects(t, c, drawRules(c, draw))
			server, s := serveProject(t, engine.Options{Model: ruled}, api.Options{Toolset: "all"}, Options{})
			other, _ := serveProject(t, engine.Options{Model: reduced}, api.Options{Toolset: "all"}, Options{})
			principal, anyone, calls := dial(t, server, bearer("token")), dial(t, other, nil), drawCalls(c, draw)
			for _, op := range s.Operations {
				if _, known := answered[op.Name]; op.Executes && !known {
					answered[op.Name] = 0
				}
				for i, arguments := range calls[op.Name] {
					text := string(engine.JSON(arguments))
					want, failed := anyone.call(op.Name, text)
					var got string
					if i%2 == 0 || op.Route == "" {
						got, _ = principal.call(op.Name, text)
					} else {
						_, got = principal.route(op.Route, text)
					}
					if essence(got) != essence(want) {
						t.Errorf("%s %s:\n got %s\nwant %s", op.Name, text, got, want)
					} else if !failed {
						answered[op.Name]++
					}
				}
			}
		})
	}
	for tool, count := range answered {
		if count < *models/5 {
			t.Errorf("%s reads rows, and answered only %d calls", tool, count)
		}
	}
	t.Log(answered)
}
