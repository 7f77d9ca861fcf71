// Package backends describes each warehouse's SQL, as its differences from the standard or from its
// nearest relative.
package backends

import (
	"strings"
	"sync"

	"dosi/backends/sqlgen"
	"dosi/ir"
)

// Default is the dialect of the embedded engine.
const Default = "duckdb"

// dialects are built on first use, so that a run pays for one.
var dialects = []struct {
	name  string
	build func() *sqlgen.Dialect
}{
	{"duckdb", sync.OnceValue(duckDB)},
}

// Names lists the dialects.
func Names() []string {
	names := make([]string, len(dialects))
	for i, dialect := range dialects {
		names[i] = dialect.name
	}
	return names
}

// Get returns a dialect by its name, in any letter case.
func Get(name string) (*sqlgen.Dialect, error) {
	for _, dialect := range dialects {
		if strings.EqualFold(dialect.name, name) {
			return dialect.build(), nil
		}
	}
	var choices []ir.Choice
	for _, known := range Names() {
		choices = append(choices, ir.Choice{Name: known})
	}
	return nil, ir.Errorf(ir.UnknownDialect, "unknown dialect %q", name).Offer(ir.Suggest(name, choices)).Retry("use one of %s", strings.Join(Names(), ", "))
}

// strftime is the date format of C, with any elements that a warehouse spells otherwise.
func strftime(minute, second string) map[string]string {
	return map[string]string{"YYYY": "%Y", "YY": "%y", "MM": "%m", "MON": "%b", "DD": "%d", "DY": "%a", "HH24": "%H", "HH12": "%I", "MI": minute, "SS": second}
}
