package ossie

import (
	"slices"
	"strings"

	"dosi/compiler/document"
	"dosi/ir"
)

// keySet lists the keys of one kind of object, for judging an unknown one.
type keySet struct {
	changeNumbers []string
	// inExtension change numbers and belong in an extension, not beside the others.
	inExtension []string
}

var (
	descriptiveKeys  = []string{"name", "description", "ai_context"}
	modelKeys        = keySet{changeNumbers: []string{"datasets", "relationships", "metrics", "custom_extensions", "semantic_model"}}
	datasetKeys      = keySet{[]string{"source", "primary_key", "unique_keys", "fields", "metrics", "custom_extensions"}, []string{"time_dimension", "validity", "require_time_range"}}
	fieldKeys        = keySet{[]string{"expression", "datatype", "dimension", "custom_extensions"}, []string{"time_granularity", "time", "lod", "params"}}
	relationshipKeys = keySet{[]string{"from", "to", "from_columns", "to_columns", "custom_extensions"}, []string{"join_type", "cardinality", "role_only", "as_of"}}
	metricKeys       = keySet{[]string{"expression", "datatype", "custom_extensions"}, []string{"time_dimension", "dataset", "fill_nulls_with", "derive", "window", "params"}}
)

// unknown warns of a key that Dosi does not read. Where ignoring it could change a number, it is an error.
func (r *reader) unknown(entry document.Entry, known keySet) {
	key := entry.Key.Value
	d := document.UnknownKey(entry.Key, slices.Concat(known.changeNumbers, descriptiveKeys)...)
	switch meant := ir.Nearest(key, known.inExtension); {
	case isEmpty(entry.Value):
		d.AsWarning()
	case ir.Nearest(key, known.changeNumbers) != "":
	case meant != "":
		d.Retry(`put it in custom_extensions: [{vendor_name: DOSI, data: '{"%s": ...}'}]`, meant)
	case changesNumbers(key) || ir.Nearest(key, []string{"filter"}) != "":
		d.Retry("ignoring it would change the numbers; write it into the expression, as FILTER (WHERE ...), or into the dataset's source")
	default:
		d.AsWarning()
	}
	r.Report(entry.Key, d)
}

// changesNumbers reports whether a key, in any vendor's spelling, names a row filter, a window or a
// rule against adding up.
func changesNumbers(key string) bool {
	key = strings.NewReplacer("_", "", "-", "", " ", "").Replace(strings.ToLower(key))
	for _, suffix := range [...]string{"filter", "filters", "filtersql", "filterexpression", "filtercondition", "where", "wheresql", "whereclause"} {
		if strings.HasSuffix(key, suffix) {
			return true
		}
	}
	for _, word := range [...]string{"window", "nonadditive", "semiadditive", "cumulative", "graintodate", "offsettograin", "timeshift"} {
		if strings.Contains(key, word) {
			return true
		}
	}
	return false
}
