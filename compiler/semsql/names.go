package semsql

import (
	"slices"
	"strings"

	"dosi/compiler/resolve"
	"dosi/compiler/syntax"
	"dosi/ir"
)

// scope is the names of one SELECT. Its expressions are resolved to references to fields, which the
// checks of joins can read, and are lowered to the plan's columns afterwards.
type scope struct {
	*statement
	around
	sources []*source
	// columns are those of the sources, with each pair that USING joins as one.
	columns []column
	// items are the selected columns, whose names later clauses may use.
	items []column
	// conditions holds the parts of ON and WHERE.
	conditions []ir.Expr
	// measures says that the SELECT is answered by the metric planner.
	measures bool

	// borrowed holds the columns that belong to a SELECT around this one. lent holds its own that
	// subqueries read, and lentTo says which read which.
	borrowed map[*ir.Column]bool
	lent     []*ir.Column
	lentTo   map[*ir.Subquery][]*ir.Column
}

func (s *statement) newScope(outside around) *scope {
	return &scope{statement: s, around: outside, borrowed: map[*ir.Column]bool{}, lentTo: map[*ir.Subquery][]*ir.Column{}}
}

func (s *scope) resolve(as func(resolve.Env, syntax.Node) resolve.Result, node syntax.Node) ir.Expr {
	if node == nil {
		return nil
	}
	env := s.Env()
	env.Select = s
	result := as(env, node)
	if err := result.Err(); err != nil {
		if err.Code == ir.InvalidExpression && err != result.Inherited {
			err.Code = ir.InvalidSQL
		}
		ir.Refuse(err)
	}
	return result.Expr
}

// ofRows refuses, in a clause that sees single rows, what is computed from several.
func ofRows(e ir.Expr, clause string) ir.Expr {
	if e != nil && (ir.Has[*ir.Aggregate](e) || ir.Has[*ir.MetricRef](e) || ir.Has[*ir.Window](e)) {
		refuse("use HAVING, or compute it in a subquery", "%s cannot hold an aggregate or a window", clause)
	}
	return e
}

// lower replaces references to fields with the plan's columns.
func (s *statement) lower(e ir.Expr) ir.Expr {
	if e == nil {
		return nil
	}
	return ir.Replace(e, func(e ir.Expr) ir.Expr {
		s.Step()
		if ref, ok := e.(*ir.FieldRef); ok {
			return s.open(s.owners[ref]).Column(ref.Field)
		}
		return nil
	})
}

// Name implements resolve.Select. A column of the sources wins over a selected one, and both over
// those of the SELECTs around.
func (s *scope) Name(n *syntax.Name) ir.Expr {
	if value := s.find(n); value != nil {
		return value
	}
	if at := outputNamed(n, s.items, "the name"); at >= 0 {
		return s.reuse(at)
	}
	for outer := s.outer; outer != nil; outer = outer.outer {
		if value := outer.find(n); value != nil {
			return outer.lend(value, s)
		}
	}
	var choices []ir.Choice
	for _, src := range s.sources {
		for _, c := range src.columns {
			choices = append(choices, ir.Choice{Name: strings.TrimPrefix(ir.Spell(src.name)+"."+ir.Spell(c.name), "."), Aliases: []string{c.name}})
		}
	}
	last := n.Parts[len(n.Parts)-1]
	d := ir.Errorf(ir.UnknownField, "unknown column %q", n).Offer(ir.Suggest(last.Text, choices))
	if metric := s.Env().Model.Metrics.Get(last.Text); metric != nil {
		d.Retry("%s is a metric: write MEASURE(%s)", metric.Name, ir.Spell(metric.Name))
	} else if last.Quoted {
		d.Retry("these quotes make a name; text takes single quotes")
	}
	d.PartlyVisible = len(choices) > 0
	ir.Refuse(d)
	return nil
}

// reuse is a selected column as a later clause names it. A short name may stand for much work.
func (s *scope) reuse(item int) ir.Expr {
	ir.Walk(s.items[item].value, func(ir.Expr) bool {
		s.Step()
		return true
	})
	return s.items[item].value
}

// find returns the value of a name among the sources, or nil.
func (s *scope) find(n *syntax.Name) ir.Expr {
	columns := s.columns
	if len(n.Parts) > 1 {
		columns = s.columnsOf(n.Parts[:len(n.Parts)-1])
	}
	at := s.columnNamed(columns, n.Parts[len(n.Parts)-1].Text)
	if at < 0 {
		return nil
	}
	return s.use(columns[at].value)
}

func (s *scope) columnsOf(qualifier []ir.Name) []column {
	name := (&syntax.Name{Parts: qualifier}).String()
	if at := slices.IndexFunc(s.sources, func(src *source) bool { return strings.EqualFold(src.name, name) }); at >= 0 {
		return s.sources[at].columns
	}
	return nil
}

// columnNamed finds the one column of a name, or is -1.
func (s *statement) columnNamed(columns []column, name string) int {
	found := -1
	for i, c := range columns {
		if i%32 == 0 {
			s.Step()
		}
		if !strings.EqualFold(c.name, name) {
			continue
		}
		if found >= 0 {
			ir.Refuse(ir.Errorf(ir.AmbiguousDimension, "several columns are named %q", name).Retry("put the table's name or alias before it"))
		}
		found = i
	}
	return found
}

func (s *statement) use(value ir.Expr) ir.Expr {
	if ref, ok := value.(*ir.FieldRef); ok {
		if ref.Field.Broken != nil {
			ir.Refuse(ref.Field.Broken)
		}
		s.view.note(ref)
	}
	return value
}

func (s *scope) lend(value ir.Expr, to *scope) ir.Expr {
	if s.measures || to.measures {
		refuse("select the MEASURE in a subquery of FROM, and join that", "a SELECT with MEASURE cannot be correlated with another")
	}
	value = s.lower(value)
	ir.Walk(value, func(e ir.Expr) bool {
		if c, ok := e.(*ir.Column); ok {
			s.lent, to.borrowed[c] = append(s.lent, c), true
		}
		return true
	})
	return value
}

// Subquery implements resolve.Select.
func (s *scope) Subquery(n *syntax.Subquery, exists bool) ir.Expr {
	before := len(s.lent)
	r := s.query(n.Query, around{s, s.shared})
	subquery := &ir.Subquery{Input: r.node}
	if s.lentTo[subquery] = s.lent[before:]; exists {
		return subquery
	}
	if len(r.columns) != 1 {
		refuse("select one column", "a subquery that stands for a value has %d columns", len(r.columns))
	}
	subquery.Value = r.columns[0].value
	return subquery
}
