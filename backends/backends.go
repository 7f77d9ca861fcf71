// Package backends describes each warehouse's SQL, as its differences from the standard or from its
// nearest relative.
package backends

import (
	"slices"
	"strconv"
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
	{"postgres", sync.OnceValue(postgres)},
	{"mysql", sync.OnceValue(mySQL)},
	{"trino", sync.OnceValue(trino)},
	{"clickhouse", sync.OnceValue(clickHouse)},
	{"databricks", sync.OnceValue(databricks)},
	{"snowflake", sync.OnceValue(snowflake)},
	{"bigquery", sync.OnceValue(bigQuery)},
	{"redshift", sync.OnceValue(redshift)},
	{"athena", sync.OnceValue(athena)},
	{"starrocks", sync.OnceValue(starRocks)},
	{"doris", sync.OnceValue(doris)},
	{"tidb", sync.OnceValue(tiDB)},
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

// backslashed escapes a quote, and line ends, where a backslash is special in a literal.
func backslashed(quote string, more ...string) func(string) string {
	return strings.NewReplacer(append(more, `\`, `\\`, quote, `\`+quote, "\n", `\n`, "\r", `\r`)...).Replace
}

// refusing makes templates that refuse the given functions.
func refusing(keys ...string) sqlgen.Templates {
	templates := sqlgen.Templates{}
	for _, key := range keys {
		templates[key] = sqlgen.Unsupported
	}
	return templates
}

// withArgument is the call with one argument replaced.
func withArgument(call *ir.Call, i int, arg ir.Expr) *ir.Call {
	changed := *call
	changed.Args = slices.Clone(call.Args)
	changed.Args[i] = arg
	return &changed
}

// asEqualities writes IN as the OR that it stands for.
func asEqualities(in *ir.Call) ir.Expr {
	var matches []ir.Expr
	for _, member := range in.Args[1:] {
		matches = append(matches, ir.Apply(ir.Eq, in.Args[0], member))
	}
	return ir.Apply(ir.Or, matches...)
}

func isLiteral(e ir.Expr) bool {
	_, ok := e.(*ir.Literal)
	return ok
}

// withLiteralEscape lowers the escape of an ILIKE beforehand, where ESCAPE takes only a literal.
func withLiteralEscape(call *ir.Call) *ir.Call {
	if call.Op != ir.Like || len(call.Args) < 3 {
		return call
	}
	if lowered, ok := call.Args[2].(*ir.Call); ok && lowered.Op == "LOWER" {
		if escape, ok := lowered.Args[0].(*ir.Literal); ok {
			return withArgument(call, 2, ir.Text(strings.ToLower(escape.Text)))
		}
	}
	return call
}

// asFloatModulo makes the first argument a double if either is, so that the key MOD:Float fits.
func asFloatModulo(mod *ir.Call) ir.Expr {
	if mod.T != ir.Float {
		return nil
	}
	return withArgument(mod, 0, ir.AsDouble(mod.Args[0]))
}

// The windows of BOOL_AND and BOOL_OR, where those take no frame.
const (
	allInWindow = "MIN(CAST({0} AS INTEGER)){over} = 1"
	anyInWindow = "MAX(CAST({0} AS INTEGER)){over} = 1"
)

// framedByValue reports whether a window's result depends on a RANGE frame, written or implied.
func framedByValue(w *ir.Window) bool {
	usesFrame := w.Op.Function().Kind == ir.AggregateFunction || w.Op == "FIRST_VALUE" || w.Op == "LAST_VALUE" || w.Op == "NTH_VALUE"
	return usesFrame && len(w.Order) > 0 && (w.Frame == nil || !w.Frame.Rows)
}

// hasDistance reports whether a frame ends so far from the current row, on either side.
func hasDistance(f *ir.Frame) bool {
	return f != nil && (!f.Start.Unbounded && f.Start.Offset != 0 || !f.End.Unbounded && f.End.Offset != 0)
}

// jsonSteps is the path of a JSON_VALUE, as names and as indexes counted from first.
func jsonSteps(call *ir.Call, first int) (steps []ir.Expr) {
	names, _ := ir.JSONPathSteps(call.Args[1].(*ir.Literal).Text)
	for _, name := range names {
		if index, err := strconv.Atoi(strings.Trim(name, "[]")); err == nil {
			steps = append(steps, ir.Int(index+first))
		} else {
			steps = append(steps, ir.Text(name))
		}
	}
	return steps
}

// javaDateFormat is the date format of Spark.
func javaDateFormat() map[string]string {
	return map[string]string{"YYYY": "yyyy", "YY": "yy", "MON": "MMM", "DD": "dd", "DY": "EEE", "HH24": "HH", "HH12": "hh", "MI": "mm", "SS": "ss"}
}

// strftime is the date format of C, with the two elements that MySQL's heirs spell otherwise.
func strftime(minute, second string) map[string]string {
	return map[string]string{"YYYY": "%Y", "YY": "%y", "MM": "%m", "MON": "%b", "DD": "%d", "DY": "%a", "HH24": "%H", "HH12": "%I", "MI": minute, "SS": second}
}
