package plan

import (
	"fmt"
	"slices"
	"strings"

	"dosi/ir"
)

// explain says which rows are read, by which paths, and where each filter applies. Indented lines
// belong to the one above.
func (p *planner) explain(req *request) []string {
	var e explanation
	for _, metric := range req.metrics {
		e.say("%s = %s", metric.Name, ir.Format(metric.Expr))
	}
	if req.list.home != nil {
		if req.detail == nil || req.distinct {
			e.say("Lists the distinct combinations in the rows of %s.", req.list.home.Name)
		} else {
			e.say("Lists the rows of %s.", req.list.home.Name)
		}
		e.rows(req.list, req.listed, "Shows")
	}
	for _, r := range p.readings {
		if !r.fused {
			e.reading(r)
		}
	}
	if len(p.readings) > 1 && len(req.keys) > 0 {
		e.say("Each of these is aggregated alone, and the results are merged on the group keys, with NULL as one group.")
	} else if len(p.readings) > 1 {
		e.say("Each of these is aggregated alone, and the results are put side by side.")
	}
	if req.fillGaps != nil {
		e.say("Adds the missing buckets of %s.", req.fillGaps.Key)
	}
	for _, condition := range req.having {
		e.say("After aggregating, keeps the groups where %s.", ir.Format(condition))
	}
	return e
}

type explanation []string

func (e *explanation) say(format string, args ...any) {
	if line := fmt.Sprintf(format, args...); len(*e) == 0 || (*e)[len(*e)-1] != line {
		*e = append(*e, line)
	}
}

func (e *explanation) reading(r *reading) {
	e.say("Reads %s:", r.home.Name)
	if len(r.measures) == 0 {
		e.say("  Only finds which groups exist.")
	}
	for _, measure := range r.measures {
		e.say("  Computes %s.", describe(measure.Expr))
	}
	over := pass{home: r.home, where: r.where, measures: r.measures}
	e.rows(over, r.keys, "Groups by")
	if t := r.time; t != nil && t.valid != nil {
		e.say("  Keeps the periods where %s.", describe(t.valid))
	} else if t != nil && t.stretch.holds(t.axis) != nil {
		e.say("  Reads the rows where %s.", describe(t.stretch.holds(t.axis)))
	}
	if len(r.picks) > 0 {
		e.say("  Keeps the rows at the last or first time of each bucket.")
	}
}

func (e *explanation) rows(over pass, keys []boundKey, verb string) {
	for _, k := range keys {
		over.keys = append(over.keys, ir.Def{Expr: k.ref})
		e.say("  %s %s.", verb, ir.Key{Field: k.ref.Field.Ref(), Grain: k.grain})
	}
	if filter := over.home.Filter; filter != nil {
		e.say("  The dataset has only the rows where %s.", describe(filter))
	}
	used := slices.Clone(over.where)
	for _, condition := range over.where {
		e.say("  Before aggregating, keeps the rows where %s.", describe(condition))
	}
	for _, def := range slices.Concat(over.keys, over.measures) {
		used = append(used, def.Expr)
	}
	var paths []ir.Path
	for _, expr := range used {
		paths = joinsThat(anyStep, expr, paths)
	}
	for _, path := range paths {
		e.join(path[len(path)-1])
	}
	if multiplier := over.multiplier(); multiplier != nil {
		e.say("  That can repeat a row of %s, so each is counted once in a group.", over.home.Name)
	}
}

func (e *explanation) join(step ir.Step) {
	how := []string{"many-to-one"}
	if step.Down {
		how[0] = "one-to-many"
	} else if step.Rel.Multiplies {
		how[0] = "not on a key"
	}
	if step.Rel.AsOf != nil {
		how = append(how, "as of "+step.Rel.AsOf.At.FullName())
	}
	if drops(step) {
		how = append(how, "dropping rows with no match")
	} else {
		how = append(how, "keeping rows with no match")
	}
	e.say("  Joins %s to %s by %s (%s).", step.Source().Name, step.Target().Name, step.Rel.Name, strings.Join(how, ", "))
}

// describe writes a bound expression with plain field names. The joins are told separately.
func describe(e ir.Expr) string {
	return ir.Format(ir.Replace(e, func(e ir.Expr) ir.Expr {
		switch e := e.(type) {
		case *ir.FieldRef:
			if _, only := e.Start().Ups().Path(e.Field.Dataset); e.Path.Multiplies() || (e.Start().Ups().Has(e.Field.Dataset) && only && e.Start() != e.Field.Dataset) {
				return e.Field.Ref()
			}
		case *key:
			return &ir.Raw{SQL: "bucket"}
		case *ir.Aggregate:
			if len(e.Args) == 0 {
				counted := *e
				counted.Args = []ir.Expr{&ir.Raw{SQL: "*"}}
				return &counted
			}
		}
		return nil
	}))
}
