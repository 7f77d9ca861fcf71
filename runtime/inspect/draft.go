package inspect

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"dosi/backends"
	"dosi/backends/sqlgen"
	"dosi/compiler/check"
	"dosi/compiler/ossie"
	"dosi/compiler/syntax"
	"dosi/ir"
	"dosi/runtime/engine"
)

// Drafted is a first model of a schema.
type Drafted struct {
	YAML                             []byte
	Datasets, Relationships, Metrics int
	// Keyless lists the datasets for which no key was found.
	Keyless []string
	// Metric and Dimension make a query to try. Dimension may be empty.
	Metric, Dimension string
}

type drafter struct {
	inspector
	dialect *sqlgen.Dialect
	tables  []*table
}

// Draft reads a schema, or with none named the session's own, and writes a model of it.
func Draft(ctx context.Context, db *engine.Database, schema string, progress Progress) (drafted *Drafted, err error) {
	d := &drafter{ctx: ctx, db: db, progress: progress}
	if d.dialect, err = backends.Get(db.Dialect); err == nil {
		d.tables, err = readSchema(ctx, db, schema)
	}
	if err != nil {
		return nil, err
	}
	defer ir.Catch(&err)
	// The questions about keys are asked of a model that has only the tables and their columns.
	declared, problems := ossie.Read([]*ir.File{ir.NewFile("model.yaml", string(d.write().YAML))}, "")
	if declared == nil {
		return nil, engine.Problems(problems)
	}
	d.model, _ = check.Model(declared, nil)
	for round, infer := range []func(*table){d.inferKey, d.inferForeignKeys} {
		for i, t := range d.tables {
			progress(t.name, round*len(d.tables)+i, 2*len(d.tables))
			infer(t)
		}
	}
	return d.write(), nil
}

// The parts of an Ossie file.
type (
	modelFile struct {
		Version string       `yaml:"version"`
		Models  []modelEntry `yaml:"semantic_model"`
	}
	modelEntry struct {
		Name          string              `yaml:"name"`
		Datasets      []datasetEntry      `yaml:"datasets"`
		Relationships []relationshipEntry `yaml:"relationships,omitempty"`
		Metrics       []memberEntry       `yaml:"metrics"`
	}
	datasetEntry struct {
		Name   string        `yaml:"name"`
		Source string        `yaml:"source"`
		Key    []string      `yaml:"primary_key,flow,omitempty"`
		Fields []memberEntry `yaml:"fields"`
	}
	memberEntry struct {
		Name        string `yaml:"name"`
		Description string `yaml:"description,omitempty"`
		Expression  string `yaml:"expression"`
		Datatype    string `yaml:"datatype,omitempty"`
	}
	relationshipEntry struct {
		Name        string              `yaml:"name"`
		From        string              `yaml:"from"`
		To          string              `yaml:"to"`
		FromColumns []string            `yaml:"from_columns,flow"`
		ToColumns   []string            `yaml:"to_columns,flow"`
		Extensions  []map[string]string `yaml:"custom_extensions,flow,omitempty"`
	}
)

// names gives out names that no one has yet.
type names map[string]bool

func (taken names) take(wishes ...string) string {
	for n := 0; ; n++ {
		name := fmt.Sprint(wishes[len(wishes)-1], "_", n-len(wishes)+2)
		if n < len(wishes) {
			name = wishes[n]
		}
		if !taken[ir.Fold(name)] {
			taken[ir.Fold(name)] = true
			return name
		}
	}
}

// plain is a name that needs no quotes in an expression, and is the stored one if that will do.
func plain(name string) string {
	if isWord(name) {
		return name
	}
	if name = snake(name); isWord(name) {
		return name
	}
	return "c_" + name
}

func isWord(name string) bool {
	node, _ := syntax.Parse(name)
	_, isName := node.(*syntax.Name)
	return isName && ir.Spell(name) == name
}

func spell(name ir.Name) string {
	if name.Quoted || !isWord(name.Text) {
		return `"` + strings.ReplaceAll(name.Text, `"`, `""`) + `"`
	}
	return name.Text
}

func (d *drafter) write() *Drafted {
	model, drafted := modelEntry{Name: "draft"}, &Drafted{Datasets: len(d.tables)}
	datasetNames, fieldNames, taken := map[*table]string{}, map[*column]string{}, names{}
	namesOf := func(columns []*column) (listed []string) {
		for _, c := range columns {
			listed = append(listed, fieldNames[c])
		}
		return listed
	}
	for _, t := range d.tables {
		entry, own := datasetEntry{Name: taken.take(plain(t.name))}, names{}
		for _, part := range t.source {
			entry.Source += "." + spell(part)
		}
		// A field's name must not be another's column, which an expression would take for the field.
		for _, c := range t.columns {
			own[ir.Fold(c.name)] = true
		}
		for i, c := range t.columns {
			if fieldNames[c] = c.name; !isWord(c.name) || slices.ContainsFunc(t.columns[:i], func(other *column) bool { return strings.EqualFold(other.name, c.name) }) {
				fieldNames[c] = own.take(plain(c.name))
			}
			field := memberEntry{Name: fieldNames[c], Expression: spell(exactly(c.name, d.dialect))}
			if c.t.Known() {
				field.Datatype = c.t.String()
			}
			entry.Fields = append(entry.Fields, field)
		}
		if entry.Source, entry.Key, datasetNames[t] = entry.Source[1:], namesOf(t.key), entry.Name; t.key == nil {
			drafted.Keyless = append(drafted.Keyless, entry.Name)
		}
		model.Datasets = append(model.Datasets, entry)
	}
	metricNames := names{}
	for _, t := range d.tables {
		from := datasetNames[t]
		for _, key := range t.foreign {
			to := datasetNames[key.target]
			entry := relationshipEntry{From: from, To: to, FromColumns: namesOf(key.from), ToColumns: namesOf(key.to)}
			if entry.Name = taken.take(from+"_to_"+to, from+"_by_"+entry.FromColumns[0]); t.isShortcut(key) {
				entry.Extensions = []map[string]string{{"vendor_name": "DOSI", "data": `{"role_only": true}`}}
			}
			model.Relationships = append(model.Relationships, entry)
		}
		model.Metrics = append(model.Metrics, memberEntry{Name: metricNames.take(from + "_count"), Description: "The number of rows in " + from, Expression: "COUNT(" + from + ".*)"})
		for _, c := range t.columns {
			if stem := strings.TrimPrefix(plain(t.stem(c)), "total_"); t.adds(c) {
				model.Metrics = append(model.Metrics, memberEntry{Name: metricNames.take("total_"+stem, "total_"+from+"_"+stem),
					Description: "The sum of " + from + "." + fieldNames[c], Expression: "SUM(" + from + "." + fieldNames[c] + ")"})
			}
		}
		for _, key := range t.foreign {
			if at := slices.IndexFunc(key.target.columns, func(c *column) bool { return c.t == ir.String }); at >= 0 && drafted.Dimension == "" && key.target != t && len(t.foreign) == 1 && len(key.target.foreign) == 0 {
				drafted.Metric, drafted.Dimension = model.Metrics[len(model.Metrics)-1].Name, datasetNames[key.target]+"."+fieldNames[key.target.columns[at]]
			}
		}
	}
	var text bytes.Buffer
	text.WriteString("# A draft. Keys and relationships that the database does not declare were guessed from names and\n# tested on the data. Keep the metrics that mean something, and describe them.\n")
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	_ = encoder.Encode(modelFile{"0.2.0.dev0", []modelEntry{model}}) // Strings always encode.
	drafted.YAML, drafted.Relationships, drafted.Metrics, drafted.Metric = text.Bytes(), len(model.Relationships), len(model.Metrics), cmp.Or(drafted.Metric, model.Metrics[0].Name)
	return drafted
}

// isShortcut reports whether each column of a composite key also leads somewhere by itself. Following
// both unasked would make those targets ambiguous.
func (t *table) isShortcut(key *foreignKey) bool {
	return len(key.from) > 1 && !slices.ContainsFunc(key.from, func(c *column) bool {
		return !slices.ContainsFunc(t.foreign, func(other *foreignKey) bool { return slices.Equal(other.from, []*column{c}) })
	})
}

// adds reports whether a column's total is likely to mean something.
func (t *table) adds(c *column) bool {
	stem := t.stem(c)
	if !c.t.Numeric() || slices.Contains(t.key, c) || keyLike().MatchString(stem) || lineLike().MatchString(stem) ||
		slices.ContainsFunc(t.foreign, func(key *foreignKey) bool { return slices.Contains(key.from, c) }) {
		return false
	}
	if c.t == ir.Integer {
		return regexp.MustCompile(`amount|qty|quantity|count|units|total|revenue|sales|cents|数量|金额`).MatchString(stem)
	}
	return !regexp.MustCompile(`rate|ratio|percent|pct|discount|^tax$|^unit_|retail|average|avg|year|^lat|^lon|^lng|score|率|单价`).MatchString(stem)
}
