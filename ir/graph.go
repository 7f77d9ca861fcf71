package ir

import (
	"slices"
	"strings"
)

// Step follows a relationship: up, from its many side, or down, from its one side.
type Step struct {
	Rel  *Relationship
	Down bool
}

// Source is the dataset that the step leaves.
func (s Step) Source() *Dataset {
	if s.Down {
		return s.Rel.To
	}
	return s.Rel.From
}

// Target is the dataset that the step reaches.
func (s Step) Target() *Dataset { return Step{s.Rel, !s.Down}.Source() }

// Columns are the joined fields of the dataset that the step leaves, and of the one that it reaches.
func (s Step) Columns() (near, far []*Field) {
	if s.Down {
		return s.Rel.ToColumns, s.Rel.FromColumns
	}
	return s.Rel.FromColumns, s.Rel.ToColumns
}

// Condition writes the step's keys as SQL over the two datasets, or is empty if one is secret.
func (s Step) Condition() string {
	near, far := s.Columns()
	pairs := make([]string, min(len(near), len(far)))
	for i := range pairs {
		if near[i].Secret || far[i].Secret {
			return ""
		}
		pairs[i] = near[i].FullName() + " = " + far[i].FullName()
	}
	return strings.Join(pairs, " AND ")
}

// Multiplies reports whether one row can meet several by this step.
func (s Step) Multiplies() bool { return s.Down || s.Rel.Multiplies }

// Path is a way through the join graph. Each distinct path is its own table instance.
type Path []Step

// Equal reports whether two paths take the same steps.
func (p Path) Equal(other Path) bool { return slices.Equal(p, other) }

// Then is p followed by rest.
func (p Path) Then(rest Path) Path {
	if len(rest) == 0 {
		return p
	}
	return slices.Concat(p, rest)
}

// Reversed walks the path from its end.
func (p Path) Reversed() Path {
	back := make(Path, len(p))
	for i, step := range p {
		back[len(p)-1-i] = Step{step.Rel, !step.Down}
	}
	return back
}

// Multiplies reports whether one row can meet several along the path.
func (p Path) Multiplies() bool { return slices.ContainsFunc(p, Step.Multiplies) }

// Turns reports whether the path goes down after going up.
func (p Path) Turns() bool {
	up := slices.IndexFunc(p, func(step Step) bool { return !step.Down })
	return up >= 0 && slices.ContainsFunc(p[up:], func(step Step) bool { return step.Down })
}

// Ref is a field at the end of the path, as a query would name it: with no relationships where the
// path is the only one, and else with those since the last step down.
func (p Path) Ref(field *Field) *FieldRef {
	for i, step := range slices.Backward(p) {
		if step.Down {
			return &FieldRef{Field: field, Path: p[i+1:]}
		}
	}
	if len(p) > 0 && p[0].Source().Ups().Has(field.Dataset) {
		if implicit, only := p[0].Source().Ups().Path(field.Dataset); only && implicit.Equal(p) {
			return field.Ref()
		}
	}
	return &FieldRef{Field: field, Path: p}
}

// String is the path as the prefix of a reference.
func (p Path) String() string {
	names := make([]string, len(p))
	for i, step := range p {
		names[i] = Spell(step.Rel.Name)
	}
	return strings.Join(names, ".")
}

// Implicit reports whether path searches may follow the relationship without its being named.
func (r *Relationship) Implicit() bool { return !r.RoleOnly && !r.ManyToMany && r.From != r.To }

// Reach is what a dataset leads to many-to-one.
type Reach struct {
	// Order lists the datasets, nearest first, starting with the origin.
	Order []*Dataset
	ways  map[*Dataset]way
}

type way struct {
	last     *Relationship
	distance int
	several  bool
}

// Ups returns what d leads to. It is computed on first use: doing so for every dataset would cost
// the square of the model's size, and enumerating paths would cost an exponential.
func (d *Dataset) Ups() *Reach {
	if reach := d.ups.Load(); reach != nil {
		return reach
	}
	reach := explore(d, nil)
	for _, from := range reach.Order {
		for _, rel := range from.Out {
			if !rel.Implicit() || rel.To == d || reach.ways[rel.To].last == rel {
				continue
			}
			// Another edge into a dataset is another path, unless its start is only reached through that dataset.
			if !reach.passes(from, rel.To) || explore(d, []*Dataset{rel.To}).Has(from) {
				w := reach.ways[rel.To]
				w.several = true
				reach.ways[rel.To] = w
			}
		}
	}
	for _, to := range reach.Order[1:] {
		w := reach.ways[to]
		w.several = w.several || reach.ways[w.last.From].several
		reach.ways[to] = w
	}
	d.ups.Store(reach)
	return reach
}

func explore(origin *Dataset, avoid []*Dataset) *Reach {
	reach := &Reach{Order: []*Dataset{origin}, ways: map[*Dataset]way{origin: {}}}
	for i := 0; i < len(reach.Order); i++ {
		from := reach.Order[i]
		for _, rel := range from.Out {
			if rel.Implicit() && !reach.Has(rel.To) && !slices.Contains(avoid, rel.To) {
				reach.ways[rel.To] = way{last: rel, distance: reach.ways[from].distance + 1}
				reach.Order = append(reach.Order, rel.To)
			}
		}
	}
	return reach
}

// passes reports whether the shortest path to end goes through d.
func (r *Reach) passes(end, d *Dataset) bool {
	for r.ways[end].distance > r.ways[d].distance {
		end = r.ways[end].last.From
	}
	return end == d
}

// Has reports whether d is the origin or is reached from it.
func (r *Reach) Has(d *Dataset) bool {
	_, ok := r.ways[d]
	return ok
}

// Distance is the length of the shortest path to d.
func (r *Reach) Distance(d *Dataset) int { return r.ways[d].distance }

// Only reports whether there is no second path to d.
func (r *Reach) Only(d *Dataset) bool { return !r.ways[d].several }

// Path returns the shortest path to d, which must be reached, and whether it is the only one.
func (r *Reach) Path(d *Dataset) (path Path, only bool) {
	w := r.ways[d]
	path = make(Path, w.distance)
	for i := len(path) - 1; i >= 0; i-- {
		path[i] = Step{Rel: r.ways[d].last}
		d = path[i].Rel.From
	}
	return path, !w.several
}

// PathsUp lists up to MaxCandidates many-to-one paths between two datasets.
func PathsUp(from, to *Dataset) []Path {
	var found []Path
	var extend func(path Path, visited []*Dataset)
	extend = func(path Path, visited []*Dataset) {
		at := visited[len(visited)-1]
		if at == to {
			found = append(found, slices.Clone(path))
			return
		}
		for _, rel := range at.Out {
			if len(found) < MaxCandidates && rel.Implicit() && !slices.Contains(visited, rel.To) && explore(rel.To, visited).Has(to) {
				extend(append(path, Step{Rel: rel}), append(visited, rel.To))
			}
		}
	}
	extend(nil, []*Dataset{from})
	return found
}

// Downs lists d and the datasets that lead many-to-one to it, nearest first.
func (d *Dataset) Downs() []*Dataset {
	return d.flood(func(at *Dataset, add func(*Dataset)) {
		for _, rel := range at.In {
			if rel.Implicit() {
				add(rel.From)
			}
		}
	})
}

// Connected reports whether relationships of any kind and direction link d to other.
func (d *Dataset) Connected(other *Dataset) bool {
	return slices.Contains(d.flood(func(at *Dataset, add func(*Dataset)) {
		for _, rel := range slices.Concat(at.In, at.Out) {
			add(rel.From)
			add(rel.To)
		}
	}), other)
}

func (d *Dataset) flood(neighbours func(at *Dataset, add func(*Dataset))) []*Dataset {
	found, seen := []*Dataset{d}, map[*Dataset]bool{d: true}
	for i := 0; i < len(found); i++ {
		neighbours(found[i], func(next *Dataset) {
			if !seen[next] {
				seen[next] = true
				found = append(found, next)
			}
		})
	}
	return found
}

// BindUp binds a reference to a dataset that leads many-to-one to its start.
func BindUp(from *Dataset, ref *FieldRef) (*FieldRef, *Diagnostic) {
	start := ref.Start()
	if start == from {
		return ref, nil
	}
	path, only := from.Ups().Path(start)
	if only {
		return ref.Under(path), nil
	}
	var choices []string
	for _, path := range PathsUp(from, start) {
		choices = append(choices, Format(ref.Under(path)))
	}
	return nil, Errorf(AmbiguousJoinPath, "%s reaches %s by more than one path", from.Name, Format(ref)).
		Offer(choices).Retry("name the path: write %s", strings.Join(choices, " or "))
}
