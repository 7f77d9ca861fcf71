// Package diff says what a change to a model does to its numbers and its names.
package diff

import (
	"cmp"
	"maps"
	"slices"

	"dosi/ir"
)

// What can happen to a member. All but Added can change or end a query that worked.
const (
	Removed = "removed"
	Broken  = "broken"
	Changed = "changed"
	Added   = "added"
)

// Change is what happened to one member, setting or join path.
type Change struct {
	Change string `json:"change"`
	Kind   string `json:"kind"`
	Name   string `json:"name"`
	// Dialect is set where only that warehouse's variants differ.
	Dialect string `json:"dialect,omitempty"`
	// Edits are in the member's own definition, and Through names new or edited members that it rests on.
	Edits   []Edit   `json:"edits,omitempty"`
	Through []string `json:"through,omitempty"`
	// Affects names the metrics that can be grouped or filtered across a relationship.
	Affects []string `json:"affects,omitempty"`
	Reason  string   `json:"reason,omitempty"`
}

// Edit is one aspect of a member, before and after. Where it was or is absent, that side is empty.
type Edit struct {
	Aspect string `json:"aspect"`
	Old    string `json:"old"`
	New    string `json:"new"`
}

// Report lists the changes, the gravest first.
type Report struct {
	Breaking bool     `json:"breaking"`
	Changes  []Change `json:"changes"`
}

// Side is one version of a project.
type Side struct {
	// Models holds the model for each dialect that has variants, and for all others under the empty name.
	Models   map[string]*ir.Model
	Calendar ir.Calendar
}

// Compare lists what differs in meaning. Layout, order, descriptions and letter case do not.
func Compare(before, after Side) Report {
	changes := settings(before.Calendar, after.Calendar)
	dialects := slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(before.Models)), maps.Keys(after.Models)))))
	common := map[[2]string]bool{}
	for _, dialect := range dialects {
		for _, change := range compareModels(cmp.Or(before.Models[dialect], before.Models[""]), cmp.Or(after.Models[dialect], after.Models[""])) {
			if id := [2]string{change.Kind, change.Name}; !common[id] {
				change.Dialect, common[id] = dialect, dialect == ""
				changes = append(changes, change)
			}
		}
	}
	rank := func(c Change) int {
		return slices.Index([]string{Removed, Broken, Changed, Added}, c.Change)*10 + slices.Index([]string{"setting", "metric", "field", "path", "relationship", "dataset", "cube", "cube member"}, c.Kind)
	}
	slices.SortStableFunc(changes, func(a, b Change) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Name, b.Name)) })
	return Report{len(changes) > 0 && changes[0].Change != Added, changes}
}

func settings(before, after ir.Calendar) []Change {
	changes := []Change{}
	// A project's calendar was checked when it was read.
	was, _ := before.Parse()
	is, _ := after.Parse()
	for _, e := range []Edit{{"timezone", was.Zone.Location().String(), is.Zone.Location().String()}, {"week_start", was.WeekStart.String(), is.WeekStart.String()},
		{"fiscal_year_start_month", was.FiscalStart.String(), is.FiscalStart.String()}} {
		if e.Old != e.New {
			changes = append(changes, Change{Change: Changed, Kind: "setting", Name: e.Aspect, Edits: []Edit{e}})
		}
	}
	return changes
}
