package ir

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Choice is a name that could have been meant, with other words for it.
type Choice struct {
	Name    string
	Aliases []string
}

// Suggest ranks choices for a wrong name: close matches by spelling and alias, then the rest in order.
func Suggest(wrong string, choices []Choice) []string {
	type ranked struct {
		name     string
		distance int
	}
	wrong = Fold(wrong)
	ranking := make([]ranked, len(choices))
	for i, choice := range choices {
		best := distance(wrong, choice.Name)
		for _, alias := range choice.Aliases {
			best = min(best, distance(wrong, alias))
		}
		ranking[i] = ranked{choice.Name, best}
	}
	slices.SortStableFunc(ranking, func(a, b ranked) int { return cmp.Compare(a.distance, b.distance) })
	names := make([]string, min(len(ranking), MaxCandidates))
	for i := range names {
		names[i] = ranking[i].name
	}
	return names
}

// Nearest returns the name that wrong is a likely misspelling of, or "".
func Nearest(wrong string, names []string) string {
	nearest, best := "", contained
	for _, name := range names {
		if d := distance(Fold(wrong), name); d < best {
			nearest, best = name, d
		}
	}
	return nearest
}

// Distances past any number of typing errors.
const (
	contained = 100
	unrelated = 101
)

func distance(wrong, name string) int {
	name = Fold(name)
	allowed := min(1+len(wrong)/5, 3)
	if gap := len(wrong) - len(name); -allowed <= gap && gap <= allowed {
		if d := levenshtein.ComputeDistance(wrong, name); d <= allowed {
			return d
		}
	}
	if len(wrong) > 2 && len(name) > 2 && (strings.Contains(name, wrong) || strings.Contains(wrong, name)) {
		return contained
	}
	return unrelated
}

// SuggestMetrics ranks the model's metrics for a wrong name.
func (m *Model) SuggestMetrics(wrong string) []string {
	return SuggestMembers(wrong, m.Metrics.All)
}

// SuggestDatasets ranks the model's datasets for a wrong name.
func (m *Model) SuggestDatasets(wrong string) []string {
	return SuggestMembers(wrong, m.Datasets.All)
}

// SuggestRelationships ranks the model's relationships for a wrong name.
func (m *Model) SuggestRelationships(wrong string) []string {
	return SuggestMembers(wrong, m.Relationships.All)
}

// SuggestMembers ranks members for a wrong name.
func SuggestMembers[T Reference](wrong string, members []T) []string {
	choices := make([]Choice, len(members))
	for i, member := range members {
		choices[i] = Choice{member.Common().Name, member.Common().About.Synonyms}
	}
	return Suggest(wrong, choices)
}

// SuggestFields ranks the fields of the datasets for a wrong name, which has no qualifier.
func SuggestFields(wrong string, datasets ...*Dataset) []string {
	var choices []Choice
	for _, dataset := range datasets {
		for _, field := range dataset.Fields.All {
			choices = append(choices, Choice{field.FullName(), append([]string{field.Name}, field.About.Synonyms...)})
		}
	}
	return Suggest(wrong, choices)
}
