package plan_test

import (
	"errors"
	"testing"

	"dosi/compiler/check"
	"dosi/compiler/ossie"
	"dosi/compiler/plan"
	"dosi/ir"
)

func load(tb testing.TB, text string) *ir.Model {
	tb.Helper()
	declared, problems := ossie.Read([]*ir.File{ir.NewFile("model.yaml", text)}, "")
	if declared == nil {
		tb.Fatal(problems)
	}
	model, more := check.Model(declared, nil)
	for _, problem := range append(problems, more...) {
		if problem.Severity == ir.SeverityError {
			tb.Fatal(problem)
		}
	}
	return model
}

// refusalOf is empty for a query that can be planned.
func refusalOf(model *ir.Model, query *ir.Query) *ir.Diagnostic {
	_, err := plan.Query(model, query, plan.Options{})
	if refusal, ok := errors.AsType[*ir.Diagnostic](err); ok {
		return refusal
	}
	return &ir.Diagnostic{}
}
