package naive

import (
	"slices"

	"dosi/golden/random"
)

// step follows a relationship, to its many side if down.
type step struct {
	*random.Relationship
	down bool
}

type path []step

func (p path) String() string {
	var text string
	for _, s := range p {
		text += []string{">", "<"}[rank(s.down)] + s.Name
	}
	return text
}

func (p path) up(relationships []*random.Relationship) path {
	p = slices.Clone(p)
	for _, r := range relationships {
		p = append(p, step{Relationship: r})
	}
	return p
}

// route finds the way from a home to a dataset, or the code of the refusal. The preferred
// datasets settle a choice between bridges.
func (e *evaluator) route(home, to *random.Dataset, preferred []*random.Dataset) (path, string) {
	if ups := e.UpPaths(home, to); len(ups) == 1 {
		return path{}.up(ups[0]), ""
	} else if len(ups) > 1 {
		return nil, "ambiguous_join_path"
	}
	bridges := e.nearestReaching(home, to)
	if len(bridges) == 0 {
		return nil, "unconformed_dimension"
	}
	if len(bridges) > 1 {
		bridges = those(bridges, func(d *random.Dataset) bool { return slices.Contains(preferred, d) })
	}
	if len(bridges) != 1 {
		return nil, "ambiguous_join_path"
	}
	downs, ups := e.UpPaths(bridges[0], home), e.UpPaths(bridges[0], to)
	if len(downs) > 1 || len(ups) > 1 {
		return nil, "ambiguous_join_path"
	}
	var p path
	for _, r := range slices.Backward(downs[0]) {
		p = append(p, step{r, true})
	}
	return p.up(ups[0]), ""
}

func (e *evaluator) leads(from, to *random.Dataset) bool { return len(e.UpPaths(from, to)) > 0 }

// nearestReaching lists the datasets that lead to all the targets and to no other that does.
func (e *evaluator) nearestReaching(targets ...*random.Dataset) []*random.Dataset {
	reaching := those(e.Datasets, func(d *random.Dataset) bool {
		return !slices.ContainsFunc(targets, func(target *random.Dataset) bool { return !e.leads(d, target) })
	})
	return those(reaching, func(d *random.Dataset) bool {
		return !slices.ContainsFunc(reaching, func(other *random.Dataset) bool { return other != d && e.leads(d, other) })
	})
}

// start is the dataset that a reference has to reach before it follows its own relationships.
func start(r random.Ref) *random.Dataset {
	if len(r.Via) > 0 {
		return r.Via[0].From
	}
	return r.Field.Dataset
}

// locate finds the field that a reference means for an aggregate, and the way to it.
func (e *evaluator) locate(m measure, r random.Ref) (path, *random.Field) {
	if r.Field == nil {
		r.Field = e.axis(m)
	}
	p, code := e.route(m.Home, start(r), m.homes())
	if twin := e.twin(r); twin != nil && len(p)+len(code) > 0 {
		other, otherCode := e.route(m.Home, twin.Dataset, m.homes())
		if otherCode == "" && (len(other) == 0 || code == "unconformed_dimension") {
			return other, twin
		}
		if otherCode != "unconformed_dimension" {
			e.undefined("both sides of a many-to-many relationship are in reach")
		}
	}
	if code != "" {
		refuse(code)
	}
	return p.up(r.Via), r.Field
}

// twin is the field that a many-to-many relationship pairs with the reference.
func (e *evaluator) twin(ref random.Ref) *random.Field {
	for _, r := range e.Relationships {
		if r.ManyToMany && len(ref.Via) == 0 {
			switch from, to := r.From.Field(r.FromColumns[0]), r.To.Field(r.ToColumns[0]); ref.Field {
			case from:
				return to
			case to:
				return from
			}
		}
	}
	return nil
}

func those[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(item T) bool { return !keep(item) })
}

func with[T any](all []T, more ...T) []T { return append(slices.Clip(all), more...) }
