package check

import (
	"runtime"
	"slices"
	"strings"
	"sync"

	"dosi/compiler/decl"
	"dosi/compiler/resolve"
	"dosi/compiler/syntax"
	"dosi/ir"
)

// choice is the variant of an expression that the target warehouse uses.
type choice struct {
	text decl.Text
	// native marks the warehouse's own variant, whose node is nil if it is in that warehouse's syntax.
	native  bool
	node    syntax.Node
	problem *resolve.Problem
}

var portableTags = []string{"DOSI", decl.Portable, "OSSIE_SQL_2026", "ANSI_SQL"}

// parseAll chooses and parses every expression. Parsing is most of the cost of a check and needs
// no other member, so a large model does it on all cores.
func (c *checker) parseAll() {
	const jobsPerWorker = 256
	var workers sync.WaitGroup
	count := min(runtime.GOMAXPROCS(0), 1+len(c.jobs)/jobsPerWorker)
	share := func(first int) {
		for i := first; i < len(c.jobs); i += count {
			c.jobs[i].choice = choose(c.jobs[i].variants, c.tags)
		}
	}
	for first := 1; first < count; first++ {
		workers.Go(func() { share(first) })
	}
	share(0)
	workers.Wait()
}

func parsed(text decl.Text) choice {
	node, problem := resolve.Parse(text.Value)
	return choice{text: text, node: node, problem: problem}
}

func choose(variants []decl.Variant, own []string) choice {
	for _, tags := range [...][]string{own, portableTags} {
		for _, tag := range tags {
			if i := slices.IndexFunc(variants, func(v decl.Variant) bool { return v.Dialect == tag }); i >= 0 {
				if node := variants[i].Parsed; node != nil {
					return choice{text: variants[i].Text, node: node}
				}
				chosen := parsed(variants[i].Text)
				chosen.native = slices.Contains(own, tag) && variants[i].Text.Value != ""
				return chosen
			}
		}
	}
	var reasons []string
	for _, variant := range variants {
		chosen := parsed(variant.Text)
		reason := whyNotPortable(variant, chosen)
		if reason == "" {
			return chosen
		}
		reasons = append(reasons, "the "+variant.Dialect+" variant "+reason)
	}
	if len(variants) == 0 {
		return choice{}
	}
	return choice{text: variants[0].Text, problem: &resolve.Problem{Diagnostic: ir.Errorf(ir.NoUsableExpression, "no variant can be used on this warehouse: %s", strings.Join(reasons, "; ")).
		Retry("add a variant with the dialect ANSI_SQL")}}
}

// differences lists the functions and operators that a vendor has by the catalogue's name and with
// another meaning. A quote or a backslash stands for the vendor's way with text.
func differences(tag string) (string, bool) {
	const (
		integerDivision = " / "
		skipsNulls      = " GREATEST LEAST "
		escapes         = ` \ `
		quotesText      = ` " `
		ownPatterns     = " TO_CHAR TO_DATE TO_TIMESTAMP "
	)
	switch tag {
	case "SNOWFLAKE":
		return escapes + " REGEXP_LIKE ", true
	case "BIGQUERY":
		return escapes + quotesText + " LOG DAYOFWEEK WEEK REGEXP_EXTRACT DATE_TRUNC ", true
	case "DATABRICKS", "SPARK", "HIVE":
		return escapes + quotesText + skipsNulls + ownPatterns + " DAYOFWEEK DATEDIFF REGEXP_EXTRACT LTRIM RTRIM TRIM TRUNC INTEGER ", true
	case "POSTGRES", "POSTGRESQL", "REDSHIFT":
		return escapes + integerDivision + skipsNulls + " CONCAT REGEXP_REPLACE ", true
	case "DUCKDB":
		return skipsNulls + " CONCAT REGEXP_REPLACE REGEXP_EXTRACT ", true
	case "TRINO", "PRESTO", "ATHENA":
		return integerDivision + ownPatterns + " DAYOFWEEK SPLIT_PART ", true
	case "MYSQL", "MARIADB", "TIDB", "STARROCKS", "DORIS":
		return escapes + quotesText + " || LENGTH DAYOFWEEK WEEK DATEDIFF LIKE REGEXP_LIKE ", true
	case "CLICKHOUSE":
		return escapes + skipsNulls + " LENGTH LOWER UPPER SUBSTRING LEFT RIGHT POSITION DAYOFWEEK WEEK ROUND MEDIAN REGEXP_EXTRACT INTEGER ", true
	case "MDX", "DAX", "TABLEAU", "MAQL", "LOOKML", "MALLOY":
		return "", false
	}
	// Of a vendor that is not known, trust only what no known one changes.
	return escapes + quotesText + integerDivision + skipsNulls + ownPatterns +
		" || CONCAT LOG LENGTH DAYOFWEEK WEEK DATEDIFF REGEXP_LIKE REGEXP_EXTRACT REGEXP_REPLACE INTEGER ", true
}

// whyNotPortable says why another vendor's variant cannot stand in for a portable one, if it cannot.
func whyNotPortable(variant decl.Variant, chosen choice) (reason string) {
	different, isSQL := differences(variant.Dialect)
	if !isSQL || chosen.problem != nil {
		return "is not in the portable SQL syntax"
	}
	uses := func(name string) {
		if strings.Contains(different, " "+name+" ") {
			reason = "uses " + name + ", which means something else there"
		}
	}
	for _, mark := range []string{`\`, `"`} {
		if strings.Contains(variant.Text.Value, mark) {
			uses(mark)
		}
	}
	syntax.Walk(chosen.node, func(node syntax.Node) {
		switch n := node.(type) {
		case *syntax.Operation:
			uses(n.Op)
		case *syntax.Cast:
			if t := resolve.CastType(n.Type); t == ir.Unknown {
				reason = "uses the type " + n.Type
			} else {
				uses(strings.ToUpper(t.String()))
			}
		case *syntax.Call:
			f := resolve.Function(n.Name)
			if f == nil && !strings.EqualFold(n.Name, "MEASURE") && !strings.EqualFold(n.Name, "AGG") {
				reason = "uses " + n.Name + ", which is not in the catalogue"
			} else if f != nil {
				uses(string(f.Name))
			}
			if f != nil && f.Name == ir.DatePart && len(n.Args) > 0 {
				uses(strings.ToUpper(resolve.UnitOf(n.Args[0]).String()))
			}
		}
	})
	return reason
}

// resolveWith resolves a chosen expression, reporting its problems as the member's.
func (c *checker) resolveWith(as func(resolve.Env, syntax.Node) resolve.Result, env resolve.Env, chosen choice) (ir.Expr, int, bool) {
	if chosen.problem != nil {
		c.report(env.Self, chosen.text.PosAt(chosen.problem.Offset), chosen.problem.Diagnostic)
	}
	if chosen.node == nil {
		return ir.Null, 0, false
	}
	env.Native = chosen.native
	result := as(env, chosen.node)
	e, ok := c.adopt(env.Self, chosen.text, result)
	return e, result.Size, ok
}
