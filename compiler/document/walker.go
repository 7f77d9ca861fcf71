package document

import (
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"

	"dosi/ir"
)

// Text is a scalar and where it starts. An empty Value means that it was not given.
type Text struct {
	Value string
	Pos   ir.Pos
}

// PosAt finds a byte of the value in the file. A scalar records only its start, so this matches the
// value's visible characters against the source, skipping quotes, escapes and indentation.
func (t Text) PosAt(offset int) ir.Pos {
	if t.Pos.File == nil {
		return t.Pos
	}
	var wanted []rune
	pastEnd := 1
	for i, r := range t.Value {
		if !unicode.IsSpace(r) {
			if wanted = append(wanted, r); i >= offset {
				pastEnd = 0
				break
			}
		}
	}
	for number := t.Pos.Line; number <= t.Pos.Line+len(t.Value) && len(wanted) > 0; number++ {
		line, _ := t.Pos.File.Line(number)
		skip := 0
		if number == t.Pos.Line {
			if skip = max(t.Pos.Column-1, 0); skip < len(line) && (line[skip] == '|' || line[skip] == '>') {
				continue
			}
		}
		for i := skip; i < len(line); i++ {
			if line[i] != wanted[0] {
				continue
			}
			if wanted = wanted[1:]; len(wanted) == 0 {
				return ir.Pos{File: t.Pos.File, Line: number, Column: i + 1 + pastEnd}
			}
		}
	}
	return t.Pos
}

// Walker reads values from the nodes of one file and collects what is wrong with them.
type Walker struct {
	File     *ir.File
	Problems []*ir.Diagnostic
	// HidesValues keeps values out of messages, for a file that holds secrets.
	HidesValues bool
}

// Pos is where a node starts.
func (w *Walker) Pos(node *yaml.Node) ir.Pos {
	return ir.Pos{File: w.File, Line: node.Line, Column: node.Column}
}

// Report records a problem at a node.
func (w *Walker) Report(node *yaml.Node, d *ir.Diagnostic) {
	w.Problems = append(w.Problems, d.At(w.Pos(node)))
}

// Expected records that a node is not what its key needs.
func (w *Walker) Expected(node *yaml.Node, what string) {
	found := "a mapping"
	switch node.Kind {
	case yaml.SequenceNode:
		found = "a list"
	case yaml.ScalarNode:
		if found = strconv.Quote(node.Value); w.HidesValues {
			found = "other text"
		}
	default:
	}
	w.Report(node, ir.Errorf(ir.InvalidModel, "expected %s, found %.60s", what, found).Retry("write %s here", what))
}

// IsNull reports whether a node is absent or null.
func IsNull(node *yaml.Node) bool {
	return node == nil || (node.Kind == yaml.ScalarNode && node.Tag == "!!null")
}

// Entry is a value in a mapping, with its key.
type Entry struct {
	Key, Value *yaml.Node
}

// Entries walks a mapping by its keys in lower case. It applies << merges, reports repeated keys
// and leaves out null values.
func (w *Walker) Entries(node *yaml.Node) iter.Seq2[string, Entry] {
	return func(yield func(string, Entry) bool) {
		if IsNull(node) {
			return
		}
		if node.Kind != yaml.MappingNode {
			w.Expected(node, "a mapping")
			return
		}
		pairs := w.distinctPairs(node)
		for i := 0; i < len(pairs); i += 2 {
			if !IsNull(pairs[i+1]) && !yield(ir.Fold(pairs[i].Value), Entry{pairs[i], pairs[i+1]}) {
				return
			}
		}
	}
}

// distinctPairs returns keys and values in turn. A mapping's own keys win over merged ones.
func (w *Walker) distinctPairs(node *yaml.Node) []*yaml.Node {
	if isPlainMapping(node.Content) {
		return node.Content
	}
	var pairs, merged []*yaml.Node
	seen := map[string]*yaml.Node{}
	for i := 0; i < len(node.Content); i += 2 {
		key, value := node.Content[i], node.Content[i+1]
		switch first := seen[ir.Fold(key.Value)]; {
		case key.Tag == "!!merge" && value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
		case key.Tag == "!!merge":
			merged = append(merged, value)
		case first != nil:
			w.Report(key, ir.Errorf(ir.DuplicateKey, "the key %q is repeated", key.Value).Retry("keep one; the first is on line %d", first.Line))
		default:
			seen[ir.Fold(key.Value)] = key
			pairs = append(pairs, key, value)
		}
	}
	for _, source := range merged {
		for name, entry := range w.Entries(source) {
			if seen[name] == nil {
				seen[name] = entry.Key
				pairs = append(pairs, entry.Key, entry.Value)
			}
		}
	}
	return pairs
}

// isPlainMapping reports whether a mapping is short, merges nothing and repeats no key.
func isPlainMapping(pairs []*yaml.Node) bool {
	if len(pairs) > 32 {
		return false
	}
	for i := 0; i < len(pairs); i += 2 {
		for j := 0; j < i; j += 2 {
			if strings.EqualFold(pairs[i].Value, pairs[j].Value) {
				return false
			}
		}
		if pairs[i].Tag == "!!merge" {
			return false
		}
	}
	return true
}

// Find returns the value of a key, or nil. It reports nothing.
func Find(mapping *yaml.Node, key string) *yaml.Node {
	var quiet Walker
	for name, entry := range quiet.Entries(mapping) {
		if name == key {
			return entry.Value
		}
	}
	return nil
}

// Items returns the items of a list, without the empty ones. Anything else is a list of one.
func Items(node *yaml.Node) []*yaml.Node {
	if IsNull(node) {
		return nil
	}
	if node.Kind != yaml.SequenceNode {
		return []*yaml.Node{node}
	}
	items := make([]*yaml.Node, 0, len(node.Content))
	for _, item := range node.Content {
		if !IsNull(item) {
			items = append(items, item)
		}
	}
	return items
}

// Text reads a scalar, without the space around it.
func (w *Walker) Text(node *yaml.Node) Text {
	if node.Kind != yaml.ScalarNode {
		w.Expected(node, "text")
	}
	return Text{Value: strings.TrimSpace(node.Value), Pos: w.Pos(node)}
}

// Texts reads a list of scalars.
func (w *Walker) Texts(node *yaml.Node) []Text {
	var texts []Text
	for _, item := range Items(node) {
		texts = append(texts, w.Text(item))
	}
	return texts
}

// Strings reads a list of scalars without their positions.
func (w *Walker) Strings(node *yaml.Node) []string {
	var values []string
	for _, text := range w.Texts(node) {
		values = append(values, text.Value)
	}
	return values
}

// Bool reads a truth value, in the spellings of YAML 1.1 too.
func (w *Walker) Bool(node *yaml.Node) bool {
	switch strings.ToLower(node.Value) {
	case "true", "yes", "on":
		return true
	case "false", "no", "off":
	default:
		w.Expected(node, "true or false")
	}
	return false
}

// Int reads a whole number.
func (w *Walker) Int(node *yaml.Node) int {
	n, err := strconv.ParseInt(node.Value, 10, 32)
	if err != nil {
		w.Expected(node, "a whole number")
	}
	return int(n)
}

// OneOf reads one of the given words, in any letter case.
func (w *Walker) OneOf(node *yaml.Node, words ...string) string {
	for _, word := range words {
		if strings.EqualFold(node.Value, word) {
			return word
		}
	}
	w.Expected(node, "one of "+strings.Join(words, ", "))
	return words[0]
}

// UnknownKey describes a key that is not among the known ones.
func UnknownKey(key *yaml.Node, known ...string) *ir.Diagnostic {
	d := ir.Errorf(ir.UnknownKey, "unknown key %q", key.Value)
	if nearest := ir.Nearest(key.Value, known); nearest != "" {
		return d.Retry("did you mean %s?", nearest)
	}
	return d.Retry("the keys here are %s", strings.Join(known, ", "))
}

// Keys maps each key of a mapping to the function that reads its value.
type Keys map[string]func(value *yaml.Node)

// Strict reads a mapping in which an unknown key is an error.
func (w *Walker) Strict(node *yaml.Node, keys Keys) {
	for key, entry := range w.Entries(node) {
		if read := keys[key]; read != nil {
			read(entry.Value)
		} else {
			w.Report(entry.Key, UnknownKey(entry.Key, slices.Sorted(maps.Keys(keys))...))
		}
	}
}

// Into returns a function that stores what read gives, for use in Keys.
func Into[T any](target *T, read func(*yaml.Node) T) func(*yaml.Node) {
	return func(node *yaml.Node) { *target = read(node) }
}

// String reads a scalar without its position.
func (w *Walker) String(node *yaml.Node) string { return w.Text(node).Value }
