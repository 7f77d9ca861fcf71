package engine

import (
	"errors"
	"slices"
	"strings"

	"dosi/backends"
	"dosi/compiler/check"
	"dosi/compiler/cubes"
	"dosi/compiler/ossie"
	"dosi/compiler/plan"
	"dosi/compiler/project"
	"dosi/ir"
	"dosi/runtime/access"
)

// Report is the outcome of checking a model.
type Report struct {
	Valid    bool             `json:"valid"`
	Datasets int              `json:"datasets"`
	Metrics  int              `json:"metrics"`
	Problems []*ir.Diagnostic `json:"problems"`
}

// Lint checks the model, and compiles each sound metric, for each dialect or else for the default
// database's. With strict, a warning that dosi.yaml does not ignore makes the model invalid too.
func (e *Engine) Lint(dialects []string, strict bool) (*Report, error) {
	s := e.snapshot()
	var targets []target
	for _, name := range dialects {
		dialect, err := backends.Get(name)
		if err != nil {
			return nil, err
		}
		targets = append(targets, target{dialect: dialect})
	}
	if len(targets) == 0 {
		t, err := e.target(s, "")
		if err != nil {
			return nil, err
		}
		targets = []target{t}
	}
	return s.lint(targets, strict), nil
}

// Validate checks the text of another model, for the default database's dialect. It reads no file.
func (e *Engine) Validate(text string) *Report {
	declared, problems := ossie.Read([]*ir.File{ir.NewFile("model", strings.TrimPrefix(text, "\ufeff"))}, "")
	s, err := newSnapshot(&project.Project{}, declared, problems)
	if fatal, ok := errors.AsType[Problems](err); ok {
		return &Report{Problems: fatal}
	}
	return s.lint([]target{{dialect: e.dialect(e.snapshot())}}, false)
}

func (s *snapshot) lint(targets []target, strict bool) *Report {
	report := &Report{Valid: true, Problems: []*ir.Diagnostic{}}
	seen := map[string]bool{}
	add := func(problems ...*ir.Diagnostic) {
		for _, problem := range problems {
			if text := problem.Error(); !seen[text] {
				seen[text], report.Problems = true, append(report.Problems, problem)
				fails := problem.Severity == ir.SeverityError || (strict && !slices.Contains(s.project.IgnoreWarnings, problem.Code))
				report.Valid = report.Valid && !fails
			}
		}
	}
	add(s.problems...)
	for _, t := range targets {
		c := s.checkedFor(t.dialect)
		report.Datasets, report.Metrics = len(c.Model.Datasets.All), len(c.Model.Metrics.All)
		add(c.problems...)
		try := func(member *ir.Member, front planner) bool {
			if member.Broken != nil {
				return false
			}
			_, err := t.write(access.Permit{Model: c.Model}, false, front)
			if err == nil {
				return true
			}
			// An error that has a place is another member's, and is listed already.
			if d := Diagnose(err); d.Severity == "" && !plan.DependsOnQuery(d.Code) {
				d.Message, d.Metrics = member.Name+": "+d.Message, nil
				add(d.At(member.Pos))
			}
			return false
		}
		// The largest go first, so that a chain of metrics is compiled once and not once for each link.
		compiled := map[*ir.Metric]bool{}
		for _, metric := range slices.SortedStableFunc(slices.Values(c.Model.Metrics.All), func(a, b *ir.Metric) int { return b.Size - a.Size }) {
			if !compiled[metric] && try(&metric.Member, s.queryPlanner(*plan.Probe(metric), false)) {
				markOperands(metric, compiled)
			}
		}
		for i := 0; len(s.declared.Cubes) > 0 && i < len(c.Model.Cubes().All); i++ {
			cube := c.Model.Cubes().All[i]
			for _, query := range cubes.Probes(cube) {
				try(&cube.Member, s.cubePlanner(query))
			}
		}
	}
	if s.project.Knowledge != "" {
		add(s.knowledge.Problems()...)
	}
	check.Sort(report.Problems)
	return report
}

// markOperands marks the metrics that one computes just as a query for them alone would.
func markOperands(metric *ir.Metric, marked map[*ir.Metric]bool) {
	if metric.TimeField != nil || metric.OwnTime {
		return
	}
	ir.Walk(metric.Expr, func(e ir.Expr) bool {
		if ref, ok := e.(*ir.MetricRef); ok && !marked[ref.Metric] {
			marked[ref.Metric] = true
			markOperands(ref.Metric, marked)
		}
		_, isCall := e.(*ir.Call)
		return isCall
	})
}
