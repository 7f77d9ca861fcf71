package diff_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dosi/compiler/diff"
	"dosi/runtime/engine"
)

const model = `
datasets:
  - name: orders
    source: main.orders
    primary_key: [id]
    fields:
      - {name: id, expression: id}
      - {name: buyer, expression: buyer}
      - {name: payer, expression: payer}
      - {name: placed, expression: placed_on, datatype: Date}
      - {name: net, expression: gross - tax}
  - name: people
    source: SELECT * FROM people WHERE kind = 'a b'
    primary_key: [id]
    fields: [{name: id, expression: id}, {name: city, expression: city}]
relationships:
  - {name: bought_by, from: orders, to: people, from_columns: [buyer], to_columns: [id]}
metrics:
  - {name: revenue, expression: SUM(orders.net)}
  - {name: sales, expression: COUNT(orders.*)}
  - {name: average, expression: revenue / sales}
  - {name: local, expression: "sales FILTER (WHERE people.city = 'x')"}
  - {name: heads, expression: COUNT(people.*), custom_extensions: []}
  - {name: big, expression: "sales * :times", custom_extensions: [{vendor_name: DOSI, data: '{"params": [{"name": "times", "type": "int", "default": 2}]}'}]}
`

const settings = "cubes: [{name: shop, base_object: orders, measures: [revenue, sales]}]\n"

func side(t *testing.T, edit *strings.Replacer) diff.Side {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{"model.yaml": model, "dosi.yaml": settings} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(edit.Replace(text)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	e, err := engine.Open(engine.Options{Model: dir})
	if err != nil {
		t.Fatal(err)
	}
	return diff.Side{Models: e.Variants(), Calendar: e.Project().Calendar}
}

func TestChanges(t *testing.T) {
	for name, c := range map[string]struct{ edit, want []string }{
		"layout and case": {[]string{"gross - tax", `"(GROSS)-tax /* net */"`, "SUM(orders.net)", "{dialects: [{dialect: ANSI_SQL, expression: sum(NET)}]}", "main.orders", "MAIN.Orders",
			"* FROM", "*\n      FROM  ", "name: heads,", "name: Heads, description: People,", "cubes:", "week_start: Monday\ncubes:"}, nil},
		"inlining":         {[]string{"revenue / sales", "SUM(orders.gross - orders.tax) / COUNT(orders.*)"}, nil},
		"a renamed field":  {[]string{"name: net", "name: amount", "orders.net", "orders.amount"}, []string{"removed field orders.net", "added field orders.amount"}},
		"a metric":         {[]string{"SUM(orders.net)", "MAX(orders.net)"}, []string{"changed metric average via [revenue]", "changed metric revenue"}},
		"a field":          {[]string{"gross - tax", "gross"}, []string{"changed metric average via [orders.net]", "changed metric revenue via [orders.net]", "changed field orders.net"}},
		"a relationship":   {[]string{"[buyer]", "[payer]"}, []string{"changed metric local via [bought_by]", "changed relationship bought_by"}},
		"text in a source": {[]string{"'a b'", "'a  b'"}, []string{"changed metric heads via [people]", "changed metric local via [people]", "changed relationship bought_by via [people]", "changed dataset people"}},
		"a default":        {[]string{`"default": 2`, `"default": 3`}, []string{"changed metric big"}},
		"a fill":           {[]string{"custom_extensions: []", `custom_extensions: [{vendor_name: DOSI, data: '{"fill_nulls_with": 1}'}]`}, []string{"changed metric heads"}},
		"the time axis": {[]string{"placed_on", "paid_on"}, []string{"changed metric average via [orders.placed]", "changed metric big via [orders.placed]",
			"changed metric local via [orders.placed]", "changed metric revenue via [orders.placed]", "changed metric sales via [orders.placed]", "changed field orders.placed"}},
		"one warehouse": {[]string{"expression: COUNT(people.*)", "expression: {dialects: [{dialect: ANSI_SQL, expression: COUNT(people.*)}, {dialect: SNOWFLAKE, expression: COUNT(people.city)}]}"},
			[]string{"changed metric heads on snowflake"}},
		"a slip":        {[]string{"revenue / sales", "revenue / sale"}, []string{"broken metric average"}},
		"a lost metric": {[]string{"name: heads", "name: persons"}, []string{"removed metric heads", "added metric persons"}},
		"a second path": {[]string{"relationships:", "relationships:\n  - {name: paid_by, from: orders, to: people, from_columns: [payer], to_columns: [id]}"},
			[]string{"broken path orders to people", "changed metric local via [paid_by]", "added relationship paid_by"}},
		"a key": {[]string{"[{name: id, expression: id}, ", "[{name: id, expression: code}, "}, []string{"changed metric heads via [people.id]", "changed metric local via [people.id]",
			"changed field people.id", "changed relationship bought_by via [people.id]", "changed dataset people via [people.id]"}},
		"the calendar": {[]string{"cubes:", "timezone: Asia/Tokyo\ncubes:"}, []string{"changed setting timezone"}},
		"a cube":       {[]string{"[revenue, sales]", "[revenue], filter: net > 0"}, []string{"removed cube member shop.sales", "changed cube shop"}},
	} {
		t.Run(name, func(t *testing.T) {
			report := diff.Compare(side(t, strings.NewReplacer()), side(t, strings.NewReplacer(c.edit...)))
			var got []string
			for _, change := range report.Changes {
				line := fmt.Sprint(change.Change, " ", change.Kind, " ", change.Name)
				if change.Through != nil {
					line += fmt.Sprint(" via ", change.Through)
				}
				if change.Dialect != "" {
					line += " on " + change.Dialect
				}
				got = append(got, line)
			}
			if difference := cmp.Diff(c.want, got); difference != "" || report.Breaking != (c.want != nil) {
				t.Errorf("breaking: %v (-want +got):\n%s", report.Breaking, difference)
			}
		})
	}
}

func TestAnAddedFieldSaysWhichBareNameItTakes(t *testing.T) {
	report := diff.Compare(side(t, strings.NewReplacer()), side(t, strings.NewReplacer("{name: payer, ", "{name: city, expression: city}\n      - {name: payer, ")))
	if len(report.Changes) != 1 || !strings.HasSuffix(report.Changes[0].Reason, ": people.city") {
		t.Errorf("got %+v", report.Changes)
	}
}
