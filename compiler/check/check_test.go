package check

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dosi/compiler/ossie"
	"dosi/ir"
)

func load(path, text string, tags ...string) (*ir.Model, []*ir.Diagnostic) {
	declared, problems := ossie.Read([]*ir.File{ir.NewFile(path, text)}, "")
	if declared == nil {
		return nil, problems
	}
	model, more := Model(declared, tags)
	return model, append(problems, more...)
}

// marker is how a file in testdata says what is wrong on a line: the severity, the code and the
// text at which the caret must stand.
var marker = regexp.MustCompile("(error|warning) ([a-z_]+) at `([^`]*)`")

func TestMarkedProblems(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.yaml")
	if len(paths) == 0 {
		t.Fatal("no files")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var want, got []string
		for i, line := range strings.Split(string(data), "\n") {
			for _, m := range marker.FindAllStringSubmatch(line, -1) {
				before, _, _ := strings.Cut(line, m[3])
				column := len([]rune(before)) + 1
				want = append(want, fmt.Sprintf("%03d:%d %s %s", i+1, column, m[1], m[2]))
			}
		}
		_, problems := load(path, string(data))
		for _, d := range problems {
			got = append(got, fmt.Sprintf("%03d:%d %s %s", d.Line, d.Column, d.Severity, d.Code))
			if d.Hint == "" || d.SourceLine == "" {
				t.Errorf("%v has no hint or no source line", d)
			}
		}
		slices.Sort(want)
		slices.Sort(got)
		if difference := cmp.Diff(want, got); difference != "" {
			t.Errorf("%s (-marked +reported):\n%s", path, difference)
		}
	}
}

const plainModel = `name: shop
datasets:
  - name: orders
    source: orders
    fields:
      - {name: amount, expression: "price * 2"}
metrics:
  - {name: total, expression: "SUM(orders.amount)"}
`

func indent(text, by string) string { return by + strings.ReplaceAll(text, "\n", "\n"+by) }

func TestShapesOfOneModel(t *testing.T) {
	total := func(with string) string { return strings.Replace(plainModel, `"SUM(orders.amount)"`, with, 1) }
	for name, text := range map[string]string{
		"at the root":           plainModel,
		"in a mapping":          "version: 1\nsemantic_model:\n" + indent(plainModel, "  "),
		"in a list":             "semantic_model:\n  -\n" + indent(plainModel, "    "),
		"under a mapping":       "ontology_mappings:\n- semantic_model:\n" + indent(plainModel, "    "),
		"with CRLF":             strings.ReplaceAll(plainModel, "\n", "\r\n"),
		"in two documents":      strings.Replace(plainModel, "metrics:", "---\nmetrics:", 1),
		"in other letter case":  strings.NewReplacer("datasets", "Datasets", "SUM(orders.amount)", "sum(ORDERS.Amount)").Replace(plainModel),
		"with sql":              total("{sql: SUM(orders.amount)}"),
		"with a bare column":    total("SUM(amount)"),
		"portable over foreign": total("{dialects: [{dialect: MDX, expression: '[x]'}, {dialect: SNOWFLAKE, expression: SUM(1)}, {dialect: ansi_sql, expression: SUM(amount)}]}"),
		"foreign that is alike": total("{dialects: [{dialect: DAX, expression: 'SUM(o[x])'}, {dialect: BIGQUERY, expression: SUM(orders.amount)}]}"),
		"under its dataset":     strings.Replace(plainModel, "metrics:\n", "    metrics:\n    ", 1),
		"with a merge":          strings.Replace(plainModel, "{name: total,", "{<<: {name: total, expression: 1},", 1),
		"as JSON": `{"name": "a\/b \ud83d\ude00", "datasets": [{"name": "orders", "source": "orders", "fields": [{"name": "amount", "expression": "price * 2"}]}],
			"metrics": [{"name": "total", "expression": "SUM(orders.amount)"}]}`,
	} {
		model, problems := load("model.yaml", text)
		if len(problems) > 0 {
			t.Errorf("%s: %v", name, problems)
			continue
		}
		got := ir.Format(model.Metrics.Get("total").Expr) + " of " + ir.Format(model.Datasets.Get("orders").Fields.Get("amount").Expr)
		if got != "SUM(orders.amount) of price * 2" {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestWholeFileIsRefused(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := range 12 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 9))
	}
	for name, c := range map[string]struct {
		text string
		want ir.Code
	}{
		"an alias bomb":     {bomb, ir.LimitExceeded},
		"an alias cycle":    {"datasets: &d [*d]", ir.InvalidDocument},
		"deep YAML":         {"datasets: " + strings.Repeat("[", 5000) + strings.Repeat("]", 5000), ir.LimitExceeded},
		"deep JSON":         {`{"datasets": ` + strings.Repeat("[", 5000) + strings.Repeat("]", 5000) + "}", ir.LimitExceeded},
		"a tab":             {"datasets:\n\t- name: a", ir.InvalidDocument},
		"nothing":           {"", ir.InvalidModel},
		"a repeated list":   {plainModel + "metrics: []", ir.DuplicateKey},
		"a filter over all": {plainModel + "filter: amount > 0", ir.UnknownKey},
		"two models":        {plainModel + "---\n" + strings.Replace(plainModel, "shop", "other", 1), ir.AmbiguousModel},
	} {
		if model, problems := load("model.yaml", c.text); model != nil || problems[0].Code != c.want {
			t.Errorf("%s: got %v, want %s", name, problems, c.want)
		}
	}
}

func TestSyntaxErrorsPointAtTheirCause(t *testing.T) {
	for _, c := range []struct{ path, text, want string }{
		{"m.yaml", "name: a: b\n", "1:8 mapping values"},
		{"m.yaml", "name: x\nlabel: \"open\nmetrics: []\n", "2:8 quoted scalar"},
		{"m.yaml", "name: x\ndatasets: [a,\n  b\nmetrics: 1\n", "4:8 starts on line 2"},
		{"m.yaml", "name: x\nlabel: 中\x01\n", "2:9 control characters"},
		{"m.yaml", "name: x\rlabel: 中\x01\r", "2:9 control characters"},
		{"m.json", "{\"name\": \"中\",\r\n \"datasets\": [1 2]}", "2:17 invalid character '2'"},
		{"m.json", "{}\n{}", "2:1 second value"},
		{"m.json", "{} // note", "1:4 invalid character '/'"},
		{"m.json", "", "1:1 empty"},
	} {
		_, problems := load(c.path, c.text)
		place, cause, _ := strings.Cut(c.want, " ")
		if d := problems[0]; fmt.Sprintf("%d:%d", d.Line, d.Column) != place || !strings.Contains(d.Message, cause) {
			t.Errorf("%q: got %d:%d %s, want %s", c.text, d.Line, d.Column, d.Message, c.want)
		}
	}
}

func TestBreakageSpreadsOnlyToWhatUsesIt(t *testing.T) {
	model, problems := load("model.yaml", strings.Replace(plainModel, "price * 2", "price *", 1)+
		"  - {name: twice, expression: total * 2}\n  - {name: orders, expression: COUNT(*)}\n")
	if len(problems) != 1 {
		t.Fatalf("want the one fault, got %v", problems)
	}
	for name, want := range map[string]*ir.Diagnostic{"total": problems[0], "twice": problems[0], "orders": nil} {
		if got := model.Metrics.Get(name).Broken; got != want {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestReferencesCannotExpandWithoutBound(t *testing.T) {
	text := plainModel + "  - {name: m0, expression: total}\n"
	for i := range 100 {
		text += fmt.Sprintf("  - {name: m%d, expression: m%d + m%[2]d}\n", i+1, i)
	}
	if _, problems := load("model.yaml", text); len(problems) != 1 || problems[0].Code != ir.LimitExceeded {
		t.Errorf("got %v", problems)
	}
}

func TestManyProblemsOnOneLine(t *testing.T) {
	const n = 10_000
	var text strings.Builder
	text.WriteString(`{"datasets": [{"name": "é", "source": "t"}], "metrics": [`)
	for i := range n {
		fmt.Fprintf(&text, `{"name": "metric_%d", "expression": "1 + metrik_%[1]d"},`, i)
	}
	text.WriteString(`{"name": "long", "expression": "SUM(COALESCE(` + strings.Repeat("a, ", n) + `a))"}]}`)
	_, problems := load("model.json", text.String())
	if len(problems) != n+100 || problems[0].Hint != "did you mean metric_0?" {
		t.Fatalf("got %d problems, the first with the hint %q", len(problems), problems[0].Hint)
	}
	if last := problems[n-1]; len(last.Candidates) > 0 || !strings.HasPrefix(last.SourceLine[last.Caret:], "metrik_9999") {
		t.Errorf("got %+v", last)
	}
}

func TestOwnVariantKeepsItsMeaning(t *testing.T) {
	text := strings.Replace(plainModel, `"price * 2"`, `{sql: "price / 2", dialects: [{dialect: SNOWFLAKE, expression: "props:price::int"}]}`, 1)
	for tag, want := range map[string]string{"SNOWFLAKE": "props:price::int", "DUCKDB": "CAST(price AS Float) / 2"} {
		model, problems := load("model.yaml", text, tag)
		if got := ir.Format(model.Datasets.Get("orders").Fields.Get("amount").Expr); got != want || len(problems) > 0 {
			t.Errorf("%s: got %s and %v", tag, got, problems)
		}
	}
}

func FuzzModel(f *testing.F) {
	f.Add(plainModel)
	f.Add(`{"name": "shop", "datasets": [{"name": "a", "source": "a", "fields": null}], "version": 1.5}`)
	paths, _ := filepath.Glob("testdata/*.yaml")
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		f.Add(string(data))
	}
	f.Fuzz(func(t *testing.T, text string) {
		model, problems := load("model.yaml", text, "DUCKDB")
		if model == nil && len(problems) == 0 {
			t.Fatal("the model was refused with no reason")
		}
		for _, d := range problems {
			if d.Code == "" || d.Severity == "" || d.Hint == "" {
				t.Fatalf("incomplete problem: %+v", d)
			}
		}
	})
}
