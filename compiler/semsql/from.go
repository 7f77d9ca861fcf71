package semsql

import (
	"slices"
	"strings"

	"dosi/compiler/plan"
	"dosi/compiler/resolve"
	"dosi/compiler/syntax"
	"dosi/ir"
)

// source is an entry of a FROM clause: a dataset, or the rows of a query.
type source struct {
	name    string
	columns []column
	kind    syntax.JoinKind
	// on holds the parts of its join's condition.
	on []ir.Expr
	// startsChain marks the first entry, and each one after a comma.
	startsChain bool

	node    ir.Node
	dataset *ir.Dataset
	table   *plan.Table
	// path leads here from the first entry, where the joins must follow relationships.
	path ir.Path
	// repeatedBy is set where a join repeats its rows.
	repeatedBy *ir.Relationship
}

// open reads a source's dataset, the first time that it is needed.
func (s *statement) open(src *source) *plan.Table {
	if src.table == nil {
		var via *ir.Relationship
		if len(src.path) > 0 {
			via = src.path[len(src.path)-1].Rel
		}
		src.table = s.Read(src.dataset, s.cube, via)
		src.node = src.table.Node()
	}
	return src.table
}

// readFrom resolves a FROM clause. A join's condition sees only the entries of its own chain.
func (s *scope) readFrom(chains [][]syntax.Join) {
	for _, chain := range chains {
		sources, columns := s.sources, s.columns
		s.sources, s.columns = nil, nil
		for i, join := range chain {
			src := s.newSource(join)
			if src.name != "" && slices.ContainsFunc(slices.Concat(sources, s.sources), func(other *source) bool { return strings.EqualFold(other.name, src.name) }) {
				refuse("give one an alias", "FROM names %s twice", src.name)
			}
			src.startsChain, s.sources = i == 0, append(s.sources, src)
			if join.Using != nil {
				s.joinUsing(src, join.Using)
			} else if s.columns = append(s.columns, src.columns...); join.On != nil {
				src.on = ir.Conjuncts(ofRows(s.resolve(resolve.SelectedCondition, join.On), "ON"))
			}
			s.conditions = append(s.conditions, src.on...)
		}
		s.sources, s.columns = append(sources, s.sources...), append(columns, s.columns...)
	}
}

func (s *scope) newSource(join syntax.Join) *source {
	src, name := &source{name: join.Alias.Name, kind: join.Kind}, (&syntax.Name{Parts: join.Table}).String()
	shared := s.shared
	for shared != nil && (join.Query != nil || !strings.EqualFold(shared.name, name)) {
		shared = shared.earlier
	}
	var r relation
	switch {
	case join.Query != nil:
		r = s.query(join.Query, s.around)
		r.node = &ir.Subselect{Input: r.node}
	case shared != nil:
		// Each reading has columns of its own, so that a query can be joined to itself.
		r = s.project(shared.node, shared.columns)
		for i, c := range r.columns {
			if own, ok := c.value.(*ir.Column); ok {
				s.origins[own] = s.origins[shared.columns[i].value.(*ir.Column)]
			}
		}
	default:
		var fields []namedField
		src.dataset, fields = s.datasetNamed(name)
		for _, field := range fields {
			s.Step()
			ref := field.Ref()
			s.owners[ref], r.columns = src, append(r.columns, column{field.name, ref})
		}
	}
	src.node, src.columns = r.node, renamed(r, join.Alias).columns
	return src
}

// namedField keeps a field's name for a view, which may read what its caller cannot name.
type namedField struct {
	name string
	*ir.Field
}

func (s *statement) datasetNamed(name string) (*ir.Dataset, []namedField) {
	if known := s.view.table(name); known != nil {
		return known.dataset, known.fields
	}
	model := s.Env().Model
	dataset := model.Datasets.Get(name)
	for _, prefix := range model.Qualifiers {
		if bare, ok := strings.CutPrefix(ir.Fold(name), ir.Fold(prefix)+"."); ok && dataset == nil {
			dataset = model.Datasets.Get(bare)
		}
	}
	if dataset == nil {
		ir.Refuse(resolve.UnknownDataset(model, name))
	}
	s.view.await(dataset)
	if dataset.Broken != nil {
		ir.Refuse(dataset.Broken)
	}
	var fields []namedField
	for _, field := range dataset.Columns() {
		fields = append(fields, namedField{field.Name, field})
	}
	s.view.remember(name, dataset, fields)
	return dataset, fields
}

// joinUsing makes one column of each named pair, and puts those first.
func (s *scope) joinUsing(src *source, names []string) {
	left, right := slices.Clone(s.columns), slices.Clone(src.columns)
	var merged []column
	for _, name := range names {
		i, j := s.columnNamed(left, name), s.columnNamed(right, name)
		if i < 0 || j < 0 {
			ir.Refuse(ir.Errorf(ir.UnknownField, "USING names %q, which is not a column of both sides", name).Retry("join with ON"))
		}
		one, other := s.use(left[i].value), s.use(right[j].value)
		if _, ok := ir.CommonType(one, other); !ok {
			refuse("join with ON, and convert one with CAST", "the columns named %s have types that do not go together", name)
		}
		src.on = append(src.on, ir.Apply(ir.Eq, one, other))
		switch src.kind {
		case syntax.RightJoin:
			one = other
		case syntax.FullJoin:
			one = ir.Apply(ir.Coalesce, one, other)
		default:
		}
		merged = append(merged, column{left[i].name, one})
		left, right = slices.Delete(left, i, i+1), slices.Delete(right, j, j+1)
	}
	s.columns = slices.Concat(merged, left, right)
}

// joined is the rows of the FROM clause.
func (s *scope) joined() ir.Node {
	var chains []ir.Node
	for _, src := range s.sources {
		if src.dataset != nil {
			s.open(src)
		}
		if src.startsChain {
			chains = append(chains, src.node)
			continue
		}
		join := &ir.Join{Left: chains[len(chains)-1], Right: src.node, On: s.lower(ir.All(src.on...))}
		switch src.kind {
		case syntax.LeftJoin:
			join.Kind = ir.LeftJoin
		case syntax.RightJoin:
			join.Kind, join.Left, join.Right = ir.LeftJoin, join.Right, join.Left
		case syntax.FullJoin:
			join.Kind = ir.FullJoin
		default:
		}
		chains[len(chains)-1] = join
	}
	if len(chains) == 0 {
		return ir.Single{}
	}
	for _, chain := range chains[1:] {
		chains[0] = &ir.Join{Left: chains[0], Right: chain}
	}
	return chains[0]
}
