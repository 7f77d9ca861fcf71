package render

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"dosi/runtime/engine"
)

// card is a titled list of facts, of which the empty ones are left out.
type card struct {
	Style
	strings.Builder
}

func (s Style) card(kind, name string) *card {
	c := &card{Style: s}
	fmt.Fprintf(c, "%s %s\n", kind, s.bold(plain, Safe(name)))
	return c
}

func (c *card) fact(label string, values ...string) {
	const width = 14
	if text := strings.Join(values, ", "); text != "" {
		fmt.Fprintf(c, "  %s %s\n", c.faint(fmt.Sprintf("%-*s", width, Safe(label))), safeLines(text, strings.Repeat(" ", width+3)))
	}
}

func yesOrNo(b bool) string { return map[bool]string{true: "yes", false: "no"}[b] }

// Metric describes a metric.
func (s Style) Metric(m *engine.MetricDetail) string {
	c := s.card("metric", m.Name)
	c.fact("broken", m.Error)
	c.fact("description", m.Description)
	c.fact("definition", m.Definition)
	c.fact("kind", m.Kind)
	c.fact("datasets", m.Datasets...)
	c.fact("time axis", m.TimeAxes...)
	c.fact("adds up", yesOrNo(m.Additive))
	for _, p := range m.Params {
		if len(p.Default) > 0 {
			p.Takes += "; default " + strings.Join(p.Default, ", ")
		}
		c.fact("parameter", p.Name+": "+p.Takes)
	}
	c.fact("synonyms", m.Synonyms...)
	c.fact("instructions", m.Instructions)
	for _, key := range slices.Sorted(maps.Keys(m.Metadata)) {
		c.fact(key, m.Metadata[key])
	}
	return c.String()
}

// Dataset describes a dataset, apart from its fields.
func (s Style) Dataset(d *engine.DatasetDetail) string {
	c := s.card("dataset", d.Name)
	c.fact("broken", d.Error)
	c.fact("description", d.Description)
	c.fact("source", d.Source)
	for _, key := range d.Keys {
		c.fact("key", key...)
	}
	for _, rel := range d.Relationships {
		c.fact("relationship", strings.TrimSpace(fmt.Sprintf("%s: to %s on %s %s", rel.Name, rel.To, rel.On, rel.Kind)))
	}
	c.fact("instructions", d.Instructions)
	return c.String() + "\n"
}

// Field describes a field.
func (s Style) Field(f *engine.FieldDetail) string {
	c := s.card("field", f.Name)
	c.fact("broken", f.Error)
	c.fact("description", f.Description)
	c.fact("definition", f.Definition)
	c.fact("type", f.Type)
	c.fact("time", yesOrNo(f.IsTime))
	c.fact("synonyms", f.Synonyms...)
	c.fact("instructions", f.Instructions)
	return c.String()
}
