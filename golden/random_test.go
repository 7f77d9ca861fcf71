package golden

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"dosi/golden/random"
	"dosi/runtime/engine"
)

var engineModels = flag.Int("engine-models", 6, "how many generated models each engine is asked about")

func TestGeneratedQueriesOnEngines(t *testing.T) {
	const queriesPerModel = 15
	onEachEngine(t, func(t *testing.T, name string) {
		write, compared := writer(t, name), 0
		for seed := range uint64(*engineModels) {
			c, folder := random.New(seed, int(seed%4)), t.TempDir()
			model, data := filepath.Join(folder, "model.yaml"), filepath.Join(folder, "seed.sql")
			for path, text := range map[string]string{model: c.Model, data: c.Seed} {
				if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			copyTables(t, data, name, "", write)
			onDuckDB, onEngine := openBoth(t, model, data, name)
			for range queriesPerModel {
				query := c.Query()
				// Which rows a page holds depends on the engine's own order for text.
				query.Limit, query.Offset = nil, 0
				if agree(t, onDuckDB, onEngine, &Case{Name: fmt.Sprintf("seed %d: %s", seed, engine.JSON(query)), Query: engine.JSON(query)}) {
					compared++
				}
			}
		}
		if t.Logf("compared %d queries", compared); compared < *engineModels*queriesPerModel/4 {
			t.Error("too few queries were answered to show anything")
		}
	})
}
