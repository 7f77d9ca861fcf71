package knowledge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dosi/ir"
)

// Seeds makes examples from a model: each metric alone, by a dimension and by month, and each
// dataset's first rows. Not all of them need plan.
func Seeds(model *ir.Model) (seeds []*Query) {
	words := func(m *ir.Member) string { return cmp.Or(m.About.Label, strings.ReplaceAll(m.Name, "_", " ")) }
	cubeOf := map[*ir.Metric]*ir.Cube{}
	for _, cube := range slices.Backward(model.Cubes().All) {
		for _, member := range cube.Members.All {
			cubeOf[member.Metric] = cube
		}
	}
	for _, metric := range model.Metrics.All {
		homes := ir.Homes(metric.Expr)
		if len(homes) == 0 {
			continue
		}
		home, cube := homes[0], ""
		if owner := cubeOf[metric]; owner != nil && owner.Base == home {
			cube = owner.Name
		}
		add := func(question, key string) {
			sql := fmt.Sprintf("SELECT MEASURE(%s) FROM %s", ir.Spell(metric.Name), ir.Spell(home.Name))
			if key != "" {
				sql = "SELECT " + key + ", " + strings.TrimPrefix(sql, "SELECT ") + " GROUP BY 1 ORDER BY 1"
			}
			seeds = append(seeds, &Query{Question: question, SQL: sql, Source: FromSeed, Cube: cube, Tags: metric.About.Synonyms})
		}
		add("What is the "+words(&metric.Member)+"?", "")
		if at := slices.IndexFunc(home.Fields.All, func(f *ir.Field) bool { return f.Recommended && !f.IsTime }); at >= 0 {
			add(words(&metric.Member)+" by "+words(&home.Fields.All[at].Member), ir.Spell(home.Fields.All[at].Name))
		}
		if axis, _ := home.OwnAxis(); axis != nil && len(axis.Path) == 0 && axis.Field.Dataset == home {
			add(words(&metric.Member)+" by month", "DATE_TRUNC('month', "+ir.Spell(axis.Field.Name)+") AS month")
		}
	}
	for _, dataset := range model.Datasets.All {
		seeds = append(seeds, &Query{Question: "Show some rows of " + words(&dataset.Member), SQL: "SELECT * FROM " + ir.Spell(dataset.Name) + " LIMIT 10", Source: FromSeed})
	}
	return seeds
}
