// Package semsql plans one SELECT over the model's datasets and fields. Nothing of the caller's text
// reaches the plan but its constants: every name is resolved, and every alias is replaced.
package semsql

import (
	"strings"

	"dosi/compiler/plan"
	"dosi/compiler/syntax"
	"dosi/ir"
)

// Options adjusts planning.
type Options struct {
	Calendar ir.Calendar
	Scope    ir.Scope
	// Cube, if it is set, confines the statement to that cube's joins and adds its fixed filters.
	Cube *ir.Cube
	// Limit, if it is set, bounds the rows whatever the statement's own LIMIT says.
	Limit *int
}

// statement is what holds for all parts of one SELECT.
type statement struct {
	*plan.Builder
	cube *ir.Cube
	// view is set while a view is planned.
	view *View
	// owners says which entry of a FROM clause each reference to a field belongs to.
	owners map[*ir.FieldRef]*source
	// origins holds what is known of the columns of inner queries.
	origins map[*ir.Column]origin
}

func newStatement(b *plan.Builder) *statement {
	return &statement{Builder: b, owners: map[*ir.FieldRef]*source{}, origins: map[*ir.Column]origin{}}
}

// relation is the rows of a query.
type relation struct {
	node    ir.Node
	columns []column
}

// column is a value and the caller's name for it.
type column struct {
	name  string
	value ir.Expr
}

// Plan plans a statement. Its error is an *ir.Diagnostic.
func Plan(model *ir.Model, text string, options Options) (*ir.Plan, error) {
	query, problem := parse(text)
	if problem != nil {
		return nil, problem
	}
	return plan.Build(model, options.Calendar, options.Scope, func(b *plan.Builder) *ir.Plan {
		b.Fence()
		s := newStatement(b)
		s.cube = options.Cube
		result := s.query(query, around{})
		planned := &ir.Plan{Root: limited(result.node, options.Limit)}
		for _, c := range result.columns {
			output, ok := c.value.(*ir.Column)
			if !ok {
				// Not every warehouse can send a NULL of no type.
				output, c.value = standIn(c.value), &ir.Cast{Arg: c.value, To: ir.String}
			}
			planned.Outputs, planned.Labels = append(planned.Outputs, ir.Def{Column: output, Expr: c.value}), append(planned.Labels, c.name)
		}
		return planned
	})
}

func parse(text string) (*syntax.Query, *ir.Diagnostic) {
	if len(text) > ir.MaxRequestBytes {
		return nil, ir.Errorf(ir.LimitExceeded, "the statement is larger than %d MiB", ir.MaxRequestBytes>>20)
	}
	query, err := syntax.ParseQuery(text)
	if err == nil {
		return query, nil
	}
	code := ir.InvalidSQL
	if err.PastLimit {
		code = ir.LimitExceeded
	}
	at := ir.PosAt(text, err.Offset)
	return nil, ir.Errorf(code, "%s, at line %d, column %d", strings.Replace(err.Message, "the expression", "the statement", 1), at.Line, at.Column).Retry("%s", err.Hint)
}

func limited(node ir.Node, limit *int) ir.Node {
	if limit == nil {
		return node
	}
	sort, ok := node.(*ir.Sort)
	if !ok {
		return &ir.Sort{Input: node, Limit: *limit}
	}
	if sort.Limit < 0 || sort.Limit > *limit {
		sort.Limit = *limit
	}
	return sort
}

// standIn is a new column for a value. It never has a name that the caller chose.
func standIn(value ir.Expr) *ir.Column {
	if like, ok := value.(*ir.Column); ok {
		return ir.NewColumn(like.Name.Text, like.T)
	}
	return ir.NewColumn("c", value.Type())
}

func refuse(hint, format string, args ...any) {
	ir.Refuse(ir.Errorf(ir.InvalidSQL, format, args...).Retry("%s", hint))
}
