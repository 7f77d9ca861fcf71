// Package resolve gives the names in an expression their meaning and checks its types. Models and
// queries both go through it.
package resolve

import (
	"dosi/compiler/syntax"
	"dosi/ir"
)

// Env is what an expression can see.
type Env struct {
	Model *ir.Model
	// Members is set while a model is being checked. Without it the expression is a caller's, and
	// may use only what the model declares and the catalogue holds.
	Members Members
	// Dataset is where bare names are looked up first.
	Dataset *ir.Dataset
	// Self is the member being defined. In its expression its own name means a column.
	Self *ir.Member
	// Defined holds the metrics that the query defines.
	Defined []*ir.Metric
	Params  []*ir.Param
	// Attribute, in a row rule, gives the parameter that @name stands for.
	Attribute func(name string) *ir.Param
	// OverColumns makes every bare name in a field a column, even where another field has that name.
	OverColumns bool
	// Select is set for the expressions of a SELECT.
	Select Select
	// Native marks a variant written for the target warehouse, which keeps that warehouse's meaning.
	Native bool
	// FixedKeepsRange makes FIXED obey the time range.
	FixedKeepsRange bool
	// Zone places dates and zoneless timestamps that meet instants.
	Zone ir.Zone
}

// Members completes a model's members on demand, so that they can be declared in any order.
type Members interface {
	// Complete resolves the member if that is not done yet. It returns an error if that is a cycle.
	Complete(*ir.Member) *ir.Diagnostic
	// Column stands for a physical column that no field declares.
	Column(*ir.Dataset, ir.Name) *ir.Field
	// MaySuggest reports whether one more search for near names is worth its cost, which grows with
	// the model.
	MaySuggest() bool
}

// Select gives meaning to what an expression takes from the SELECT around it. It refuses with ir.Refuse.
type Select interface {
	Name(*syntax.Name) ir.Expr
	// Subquery has one column, unless it is only asked whether it has rows.
	Subquery(n *syntax.Subquery, exists bool) ir.Expr
}

func (env Env) maySuggest() bool { return env.Members == nil || env.Members.MaySuggest() }

// maxProblems bounds the errors, and the warnings, that one expression of a model reports.
const maxProblems = 100

// Problem is an error or a warning at a byte offset of the expression.
type Problem struct {
	Offset int
	*ir.Diagnostic
}

// Result is a resolved expression. Expr is usable only if Err is nil.
type Result struct {
	Expr ir.Expr
	// Size counts the nodes, with fields and metrics expanded.
	Size     int
	Problems []Problem
	// Inherited is the error of a broken member that the expression uses.
	Inherited *ir.Diagnostic
}

// Err is the first reason why the expression cannot be used, or nil.
func (r Result) Err() *ir.Diagnostic {
	for _, problem := range r.Problems {
		if problem.Severity != ir.SeverityWarning {
			return problem.Diagnostic
		}
	}
	return r.Inherited
}

// level says what a value is computed for, and so what it may be made of.
type level uint8

const (
	// ofField is a value of one row, in a field. It may use windows and FIXED.
	ofField level = iota
	// ofRow is a value of one row, in an aggregate or a FILTER.
	ofRow
	// ofGroup is a metric.
	ofGroup
	// ofResult is inside a window over the result, where group keys can be read too.
	ofResult
	// ofFilter is a caller's condition on fields, on metrics or on both.
	ofFilter
	// ofSelect is in a SELECT, where aggregates and windows are SQL's own.
	ofSelect
)

type resolver struct {
	Env
	Result
	root  syntax.Node
	level level
	// aggregate is the call whose arguments are being resolved.
	aggregate *syntax.Call
	// filtered is the input of the FILTER whose condition is being resolved.
	filtered ir.Expr
	// reads remembers the answers of mentioned.
	reads            map[syntax.Node][]*ir.Dataset
	errors, warnings int
}

// Field resolves the expression of a field of env.Dataset, and binds it to that dataset.
func Field(env Env, node syntax.Node) Result { return run(env, node, ofField) }

// Metric resolves the expression of a metric.
func Metric(env Env, node syntax.Node) Result { return run(env, node, ofGroup) }

// RowCondition resolves a condition on the rows of a metric.
func RowCondition(env Env, node syntax.Node) Result { return condition(env, node, ofRow) }

// Filter resolves a caller's condition, which may read fields and metrics.
func Filter(env Env, node syntax.Node) Result { return condition(env, node, ofFilter) }

// Selected resolves an expression of env.Select.
func Selected(env Env, node syntax.Node) Result { return run(env, node, ofSelect) }

// SelectedCondition is Selected for a condition.
func SelectedCondition(env Env, node syntax.Node) Result { return condition(env, node, ofSelect) }

func run(env Env, node syntax.Node, at level) Result {
	r := resolver{Env: env, root: node, level: at}
	r.Expr = r.expr(node)
	return r.Result
}

func condition(env Env, node syntax.Node, at level) Result {
	r := resolver{Env: env, root: node, level: at}
	r.Expr = r.condition(node)
	return r.Result
}

// Parse parses an expression, giving any error the form of this package's.
func Parse(text string) (syntax.Node, *Problem) {
	node, err := syntax.Parse(text)
	if err == nil {
		return node, nil
	}
	code := ir.SyntaxError
	if err.PastLimit {
		code = ir.LimitExceeded
	}
	return nil, &Problem{err.Offset, ir.Errorf(code, "%s", err.Message).Retry("%s", err.Hint)}
}

// fail records an error and returns a stand-in that fits anywhere, so that one run finds them all.
func (r *resolver) fail(node syntax.Node, d *ir.Diagnostic) ir.Expr {
	if d.Severity == ir.SeverityError {
		if r.Inherited == nil {
			r.Inherited = d
		}
	} else if r.errors++; r.errors <= maxProblems {
		r.Problems = append(r.Problems, Problem{node.Offset(), d})
	}
	return ir.Null
}

func (r *resolver) warn(node syntax.Node, d *ir.Diagnostic) {
	if r.warnings++; r.warnings <= maxProblems {
		r.Problems = append(r.Problems, Problem{node.Offset(), d.AsWarning()})
	}
}

func (r *resolver) misuse(node syntax.Node, hint, format string, args ...any) ir.Expr {
	return r.fail(node, ir.Errorf(ir.InvalidExpression, format, args...).Retry("%s", hint))
}

// grow adds to the size, and reports whether that is still within the limit.
func (r *resolver) grow(node syntax.Node, by int) bool {
	within := r.Size <= ir.MaxExpressionNodes
	if r.Size += by; within && r.Size > ir.MaxExpressionNodes {
		r.fail(node, ir.Errorf(ir.LimitExceeded, "with all that it refers to written out, the expression has more than %d parts", ir.MaxExpressionNodes).
			Retry("refer to each part fewer times"))
	}
	return r.Size <= ir.MaxExpressionNodes
}

func (r *resolver) expr(node syntax.Node) ir.Expr {
	// A caller is told of the first error only.
	if (r.Members == nil && r.errors > 0) || !r.grow(node, 1) {
		return ir.Null
	}
	switch n := node.(type) {
	case *syntax.Name:
		return r.name(n)
	case *syntax.Literal:
		return r.literal(n)
	case *syntax.Param:
		return r.param(n, false)
	case *syntax.Operation:
		return r.operation(n)
	case *syntax.Call:
		return r.call(n)
	case *syntax.Cast:
		return r.cast(n)
	case *syntax.Case:
		return r.caseOf(n)
	case *syntax.Filter:
		return r.filter(r.expr(n.Input), n.Where)
	case *syntax.Subquery:
		return r.Select.Subquery(n, false)
	}
	return r.misuse(node, "write date + INTERVAL '1' DAY", "an interval can only be added to a date or taken from one")
}

func (r *resolver) exprs(nodes []syntax.Node) []ir.Expr {
	list := make([]ir.Expr, len(nodes))
	for i, node := range nodes {
		list[i] = r.expr(node)
	}
	return list
}

func (r *resolver) condition(node syntax.Node) ir.Expr {
	e := r.expr(node)
	if !ir.Logical.Accepts(e.Type()) {
		return r.fail(node, ir.Errorf(ir.TypeMismatch, "a condition is needed here, and this is of type %s", e.Type()).Retry("compare it with something"))
	}
	return e
}

// at moves to another level until the returned function is called.
func (r *resolver) at(next level) (restore func()) {
	previous, aggregate, filtered := r.level, r.aggregate, r.filtered
	r.level = next
	return func() { r.level, r.aggregate, r.filtered = previous, aggregate, filtered }
}

func (r *resolver) param(n *syntax.Param, inList bool) ir.Expr {
	if isAttribute := n.Name[0] == '@'; isAttribute && r.Attribute != nil {
		return &ir.ParamRef{Param: r.Attribute(n.Name[1:])}
	} else if isAttribute {
		return r.misuse(n, "a parameter is written :name", "only a row rule can read the attribute %s", n.Name)
	}
	var names []string
	for _, p := range r.Params {
		switch {
		case ir.Fold(p.Name) != ir.Fold(n.Name):
			names = append(names, ":"+p.Name)
		case p.Multiple && !inList:
			return r.misuse(n, "write x IN (:"+p.Name+")", ":%s may be a list, which only IN can use", p.Name)
		default:
			return &ir.ParamRef{Param: p}
		}
	}
	return r.fail(n, ir.Errorf(ir.UnknownMetricParam, "unknown parameter :%s", n.Name).Offer(names).Retry("a member of the model declares the parameters that it uses, under params"))
}
