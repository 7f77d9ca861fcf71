package examples_test

import (
	"encoding/csv"
	"flag"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write each recipe's output into docs/recipes.md")

func TestRecipes(t *testing.T) {
	db := openDB(t, readFile(t, "saas/seed.sql"))
	for _, r := range readRecipes(t) {
		t.Run(r.name, func(t *testing.T) {
			got, err := csv.NewReader(strings.NewReader(r.run(t, "query", "--format", "csv"))).ReadAll()
			if err != nil {
				t.Fatal(err)
			}
			// This comes first, so that -update cannot put a wrong answer on the page.
			if err := differ(got[1:], fetch(t, db, r.reference(t))); err != nil {
				t.Fatal(err)
			}
			switch output := r.run(t, "query"); {
			case output == r.output:
			case *update:
				page := strings.Replace(readFile(t, recipesPage), r.command+r.output, r.command+output, 1)
				if err := os.WriteFile(recipesPage, []byte(page), 0o600); err != nil {
					t.Fatal(err)
				}
			default:
				t.Errorf("the page shows\n%sbut the command prints\n%sRun go test ./examples -update to rewrite it.", r.output, output)
			}
		})
	}
}
