package ir

import "slices"

// Reference is a *Dataset, a *Field, a *Relationship, a *Metric or a *Cube.
type Reference interface {
	// Common is what all of those have.
	Common() *Member
}

// Common implements Reference.
func (m *Member) Common() *Member { return m }

// Dependencies calls visit on what a member directly rests on. A dataset rests on others only if it is a view.
func Dependencies(member Reference, visit func(Reference)) {
	switch m := member.(type) {
	case *Dataset:
		if view := m.Source.View; view != nil {
			for _, dataset := range view.Reads() {
				visit(dataset)
			}
			for _, use := range view.Uses() {
				References(use, visit)
			}
		}
	case *Field:
		visit(m.Dataset)
		References(m.Expr, visit)
	case *Relationship:
		columns := slices.Concat(m.FromColumns, m.ToColumns)
		if m.AsOf != nil {
			columns = append(columns, m.AsOf.At, m.AsOf.From, m.AsOf.To)
		}
		for _, field := range columns {
			visit(field)
		}
	case *Metric:
		if References(m.Expr, visit); m.TimeField != nil {
			References(m.TimeField, visit)
		}
	case *Cube:
		if m.Base != nil {
			visit(m.Base)
			References(All(m.Conditions()...), visit)
		}
	}
}

// Members lists a model's datasets with their fields, and its relationships and metrics.
func (m *Model) Members() (all []Reference) {
	for _, dataset := range m.Datasets.All {
		all = append(all, dataset)
		for _, field := range dataset.Fields.All {
			all = append(all, field)
		}
	}
	for _, rel := range m.Relationships.All {
		all = append(all, rel)
	}
	for _, metric := range m.Metrics.All {
		all = append(all, metric)
	}
	return all
}

// Reached lists the members and all that they rest on, each once.
func Reached(members ...Reference) []Reference {
	seen := make(map[Reference]bool, len(members))
	var found []Reference
	add := func(member Reference) {
		if !seen[member] {
			seen[member], found = true, append(found, member)
		}
	}
	for _, member := range members {
		add(member)
	}
	for done := 0; done < len(found); done++ { //nolint:intrange // The list grows meanwhile.
		Dependencies(found[done], add)
	}
	return found
}
