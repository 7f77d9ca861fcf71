package ossie

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"dosi/compiler/decl"
	"dosi/compiler/document"
	"dosi/ir"
)

// extension reads the DOSI and DATUS keys of one kind of member.
type extension interface {
	// read reports whether it knew the key.
	read(r *reader, vendor, key string, value *yaml.Node) bool
	keys() []string
}

func (r *reader) extensions(list *yaml.Node, m *decl.Member, own extension) {
	for _, item := range document.Items(list) {
		var vendor string
		var data *yaml.Node
		for key, entry := range r.Entries(item) {
			switch key {
			case "vendor_name":
				vendor = strings.ToUpper(r.Text(entry.Value).Value)
			case "data":
				data = entry.Value
			default:
				r.unknown(entry, keySet{changeNumbers: []string{"vendor_name", "data"}})
			}
		}
		ours := vendor == "DOSI" || vendor == "DATUS"
		if data != nil && data.Kind == yaml.ScalarNode {
			parsed, err := document.Embedded(data)
			if err != nil && (ours || slices.ContainsFunc(strings.Split(data.Value, `"`), changesNumbers)) {
				r.Report(data, ir.Errorf(ir.InvalidExtension, "the data of the %s extension is %v", vendor, err).Retry("write data as a string of JSON"))
			}
			data = parsed
		}
		switch {
		case vendor == "" && data != nil:
			r.Report(item, ir.Errorf(ir.InvalidExtension, "the extension has no vendor_name").Retry("add vendor_name: DOSI"))
		case ours:
			r.ownExtension(vendor, data, m, own)
		case data != nil:
			r.foreignExtension(vendor, data, own)
		}
	}
}

func (r *reader) ownExtension(vendor string, data *yaml.Node, m *decl.Member, own extension) {
	for key, entry := range r.Entries(data) {
		switch {
		case key == "v":
		case key == "requires":
			r.requires(entry.Value)
		case own != nil && own.read(r, vendor, key, entry.Value):
		case own != nil && ir.Nearest(key, own.keys()) != "":
			r.Report(entry.Key, document.UnknownKey(entry.Key, own.keys()...))
		case changesNumbers(key) || slices.Contains(implemented(), key):
			r.Report(entry.Key, ir.Errorf(ir.InvalidExtension, "%q has no meaning on this kind of member", key).Retry("docs/models.md lists where each key goes"))
		default:
			if m.About.Metadata == nil {
				m.About.Metadata = map[string]string{}
			}
			m.About.Metadata[key] = flatten(entry.Value)
		}
	}
}

func flatten(node *yaml.Node) string {
	parts := make([]string, len(node.Content))
	for i, child := range node.Content {
		parts[i] = flatten(child)
	}
	return node.Value + strings.Join(parts, "/")
}

func implemented() []string {
	return slices.Concat(datasetKeys.inExtension, fieldKeys.inExtension, relationshipKeys.inExtension, metricKeys.inExtension, []string{"is_dimension"})
}

func (r *reader) requires(list *yaml.Node) {
	for _, name := range r.Strings(list) {
		if !slices.Contains(implemented(), ir.Fold(name)) {
			r.Report(list, ir.Errorf(ir.UnsupportedExtension, "the extension requires %q, which Dosi does not implement", name).Retry("express the member without it"))
		}
	}
}

// foreignExtension looks through another vendor's data for anything that would change a number.
func (r *reader) foreignExtension(vendor string, node *yaml.Node, own extension) {
	if node.Kind != yaml.MappingNode {
		for _, item := range node.Content {
			r.foreignExtension(vendor, item, own)
		}
		return
	}
	for key, entry := range r.Entries(node) {
		dataset, onDataset := own.(datasetExtension)
		kind := key == "type" || key == "metric_type" || key == "additivity"
		switch {
		case isEmpty(entry.Value):
		case onDataset && vendor == "SEMANTIDO" && key == "sql_filters":
			dataset.Filters = append(dataset.Filters, r.Texts(entry.Value)...)
		case changesNumbers(key), kind && changesNumbers(entry.Value.Value):
			r.Report(entry.Key, ir.Errorf(ir.UnsupportedExtension, "the %s extension's %q changes the numbers, and Dosi cannot apply it", vendor, entry.Key.Value).
				Retry("say the same with FILTER, a block or the dataset's source, and remove the key"))
		default:
			r.foreignExtension(vendor, entry.Value, own)
		}
	}
}

func isEmpty(node *yaml.Node) bool {
	return len(node.Content) == 0 && (node.Value == "" || node.Value == "false")
}
