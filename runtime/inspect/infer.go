package inspect

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"dosi/ir"
)

// Names only suggest a key. Each suggestion is then tested on the data.

var (
	keyLike  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^|_)(id|sk|pk|code|uuid)$|key$|编号$|编码$`) })
	lineLike = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(number|_no|_num|line|seq|position)$`) })
	humps    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`([a-z\d])([A-Z])`) })
)

// snake writes a name in lower case, with an underscore between its words.
func snake(name string) string {
	return strings.Join(strings.FieldsFunc(ir.Fold(humps().ReplaceAllString(name, "${1}_$2")), func(r rune) bool { return r == '_' || !ir.ContinuesName(r) }), "_")
}

// stem is a column's name without the short prefix that all of its table's have, as in o_orderkey.
func (t *table) stem(c *column) string {
	prefix, rest, _ := strings.Cut(snake(c.name), "_")
	if len(prefix) > 3 || rest == "" || len(t.columns) < 2 || slices.ContainsFunc(t.columns, func(other *column) bool { return !strings.HasPrefix(snake(other.name), prefix+"_") }) {
		return snake(c.name)
	}
	return rest
}

// subjects lists what one row of a table may be called.
func (t *table) subjects() (names []string) {
	name := snake(t.name)
	for _, prefix := range []string{"dim_", "fct_", "fact_", "stg_", "raw_", "tbl_"} {
		name = strings.TrimPrefix(name, prefix)
	}
	return []string{name, strings.TrimSuffix(name, "s"), strings.TrimSuffix(name, "es"), strings.TrimSuffix(name, "ies") + "y"}
}

// isNamedBy reports whether a stem is that of the table's own key: customer_id, or custkey.
func (t *table) isNamedBy(stem string) bool {
	subject := strings.TrimSuffix(keyLike().ReplaceAllString(stem, ""), "_")
	return keyLike().MatchString(stem) && slices.ContainsFunc(t.subjects(), func(name string) bool {
		return subject == "" || subject == name || strings.ReplaceAll(name, "_", "") == subject
	})
}

// keyCandidates lists the likely primary keys, likeliest first.
func (t *table) keyCandidates(all []*table) (candidates [][]*column) {
	var keys, others []*column
	for _, c := range t.columns {
		switch stem := t.stem(c); {
		case c.t == ir.Float || c.t == ir.Boolean:
		case t.isNamedBy(stem):
			candidates = append(candidates, []*column{c})
		case keyLike().MatchString(stem):
			keys = append(keys, c)
		case lineLike().MatchString(stem):
			others = append(others, c)
		}
	}
	if len(keys) == 0 {
		return candidates
	}
	// A key of another table may be unique here only by chance.
	if first := keys[0]; first == t.columns[0] && !slices.ContainsFunc(all, func(other *table) bool { return other.isNamedBy(t.stem(first)) }) {
		candidates = append(candidates, keys[:1])
	}
	if len(others) > 0 {
		candidates = append(candidates, []*column{keys[0], others[0]})
	}
	if len(keys) > 1 && !slices.ContainsFunc(t.columns, func(c *column) bool { return c.t.Dated() }) {
		candidates = append(candidates, keys[:2])
	}
	return candidates
}

// mayPointAt reports whether a column is named after a table's key, perhaps with a role before it.
func (t *table) mayPointAt(c *column, target *table) bool {
	if len(target.key) != 1 || (t == target && c == t.key[0]) {
		return false
	}
	if _, alike := ir.Unify(c.t, target.key[0].t); !alike {
		return false
	}
	stem, key := t.stem(c), target.stem(target.key[0])
	names := []string{key}
	if keyLike().FindString(key) == key {
		names = nil
		for _, subject := range target.subjects() {
			names = append(names, subject+"_"+key, subject+key)
		}
	}
	return slices.ContainsFunc(names, func(name string) bool { return stem == name || strings.HasSuffix(stem, "_"+name) })
}

func (d *drafter) fields(t *table, columns []*column) (fields []*ir.Field) {
	for _, c := range columns {
		fields = append(fields, d.dataset(t).Fields.All[slices.Index(t.columns, c)])
	}
	return fields
}

func (d *drafter) dataset(t *table) *ir.Dataset {
	return d.model.Datasets.All[slices.Index(d.tables, t)]
}

func (d *drafter) inferKey(t *table) {
	for _, candidate := range t.keyCandidates(d.tables) {
		if t.key != nil {
			return
		}
		if repeat, err := d.repeat(d.dataset(t), d.fields(t, candidate), true); !rejected(err) && err == nil && repeat == "" {
			t.key = candidate
		}
	}
}

// inferForeignKeys gives each column the table, of those that it is named after, in which most of its
// values are found, if that is nine in ten.
func (d *drafter) inferForeignKeys(t *table) {
	declared := slices.Clone(t.foreign)
	for _, c := range t.columns {
		var best *foreignKey
		bestShare := 0.0
		for _, target := range d.tables {
			if !t.mayPointAt(c, target) || slices.ContainsFunc(declared, func(key *foreignKey) bool { return slices.Contains(key.from, c) }) {
				continue
			}
			// Of two tables with one key, the one that is not named by it is the extension.
			if slices.Equal(t.key, []*column{c}) && (t.isNamedBy(t.stem(c)) || !target.isNamedBy(t.stem(c))) {
				continue
			}
			o, err := d.orphans(&ir.Relationship{From: d.dataset(t), To: d.dataset(target), FromColumns: d.fields(t, []*column{c}), ToColumns: d.fields(target, target.key)})
			keyed := o.Rows - o.NullKeys
			if share := float64(keyed-o.Unmatched) / float64(cmp.Or(keyed, 1)); !rejected(err) && share >= 0.9 && share > bestShare {
				best, bestShare = &foreignKey{from: []*column{c}, to: target.key, target: target}, share
			}
		}
		if best != nil {
			t.foreign = append(t.foreign, best)
		}
	}
}
