package syntax

import (
	"fmt"
	"strings"
	"testing"
)

// lisp shows a tree with every bracket.
func lisp(node Node) string {
	list := func(head string, nodes ...Node) string {
		for _, n := range nodes {
			if n != nil {
				head += " " + lisp(n)
			}
		}
		return "(" + head + ")"
	}
	switch n := node.(type) {
	case *Name:
		return n.String()
	case *Literal:
		if n.Null {
			return "null"
		}
		return fmt.Sprintf("%s:%s", n.Type, n.Text)
	case *Param:
		return ":" + n.Name
	case *Interval:
		return "interval:" + n.Text
	case *Operation:
		return list(n.Op, n.Args...)
	case *Cast:
		return list(fmt.Sprint("cast ", n.Type, n.Sizes, " ", n.Try), n.Arg)
	case *Case:
		return list("case", append([]Node{n.Subject}, n.Args...)...)
	case *Filter:
		return list("filter", n.Input, n.Where)
	case *Call:
		head := n.Name
		if n.Distinct {
			head += " distinct"
		}
		text := list(head, n.Args...)
		for _, term := range n.Within {
			text += list("within", term.Expr)
		}
		if n.Filter != nil {
			text += list("where", n.Filter)
		}
		if n.Over != nil {
			text += list("over", n.Over.Partition...)
			for _, term := range n.Over.Order {
				text += list(fmt.Sprint("order ", term.Desc, " ", term.NullsFirst), term.Expr)
			}
			if f := n.Over.Frame; f != nil {
				text += fmt.Sprintf("(frame %t %d %t %d)", f.Rows, f.Start.Offset, f.Start.Unbounded, f.End.Offset)
			}
		}
		return text
	}
	return "?"
}

var trees = [][2]string{
	{"a + b * c - d", "(- (+ a (* b c)) d)"},
	{"a OR b AND NOT c = d OR e", "(OR a (AND b (NOT (= c d))) e)"},
	{"a BETWEEN b + c AND d AND e", "(AND (BETWEEN a (+ b c) d) e)"},
	{"a not in (b, c) is not null", "(IS NOT NULL (NOT (IN a b c)))"},
	{"a NOT LIKE 'x!%' ESCAPE '!'", "(NOT (LIKE a String:x!% String:!))"},
	{"a is not /* c */ distinct from b -- rest", "(IS NOT DISTINCT FROM a b)"},
	{"-a::decimal(10, 2) * -1.5", "(* (NEGATE (cast DECIMAL[10 2] false a)) Decimal:-1.5)"},
	{"TRY_CAST(a AS timestamp with time zone)", "(cast TIMESTAMP WITH TIME ZONE[] true a)"},
	{"CASE a WHEN 1 THEN end ELSE NULL END", "(case a Integer:1 end null)"},
	{"CASE WHEN a THEN b WHEN c THEN d WHEN e THEN f ELSE g END", "(case a b c d e f g)"},
	{"f(a, b, c, d) IN (e, g, h, i)", "(IN (f a b c d) e g h i)"},
	{"f() OVER (PARTITION BY a, b, c ORDER BY d, e, g)", "(f)(over a b c)(order false false d)(order false false e)(order false false g)"},
	{"case when date > DATE '2024-01-01' then first end", "(case (> date Date:2024-01-01) first)"},
	{"order + group + filter + interval", "(+ (+ (+ order group) filter) interval)"},
	{`"a ""b""".订单 || 'it''s'`, `(|| a "b".订单 String:it's)`},
	{"COUNT(*) + COUNT(o.*) + COUNT(DISTINCT x)", "(+ (+ (COUNT *) (COUNT o.*)) (COUNT distinct x))"},
	{"EXTRACT(year FROM d) + POSITION('a' IN b)", "(+ (EXTRACT year d) (POSITION String:a b))"},
	{"TRIM(LEADING 'x' FROM s)", "(LTRIM s String:x)"},
	{"d - INTERVAL '3 days' + INTERVAL 1 month", "(+ (- d interval:3 days) interval:1 month)"},
	{"t AT TIME ZONE 'UTC' > CURRENT_DATE", "(> (AT TIME ZONE t String:UTC) (CURRENT_DATE))"},
	{"j -> 'a' ->> 'b' = :p", "(= (->> (-> j String:a) String:b) :p)"},
	{"(a / b) FILTER (WHERE c)", "(filter (/ a b) c)"},
	{"SUM(a) FILTER (WHERE b) OVER ()", "(SUM a)(where b)(over)"},
	{"P(.5) WITHIN GROUP (ORDER BY x)", "(P Decimal:0.5)(within x)"},
	{"SUM(a) OVER (PARTITION BY b ORDER BY c DESC NULLS FIRST ROWS BETWEEN 2 PRECEDING AND 1 FOLLOWING)", "(SUM a)(over b)(order true true c)(frame true -2 false 1)"},
	{"SUM(a) OVER (ORDER BY c RANGE UNBOUNDED PRECEDING)", "(SUM a)(over)(order false false c)(frame false -1 true 0)"},
	{"SUBSTRING(from FROM (1) FOR for) || over(filter, both)", "(|| (SUBSTRING from Integer:1 for) (over filter both))"},
	{"a IS NULL :: int + 2024 - 01 - 01", "(- (- (+ (cast INT[] false (IS NULL a)) Integer:2024) Integer:1) Integer:1)"},
	{"1e3 + 007 + 2.", "(+ (+ Float:1e3 Integer:7) Decimal:2.0)"},
}

func TestTrees(t *testing.T) {
	for _, c := range trees {
		node, err := Parse(c[0])
		if err != nil {
			t.Errorf("%s: %v", c[0], err)
		} else if got := lisp(node); got != c[1] {
			t.Errorf("%s:\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

// In each case, § marks where the error must point.
func TestErrors(t *testing.T) {
	for marked, want := range map[string]string{
		"§":                            "ends too early",
		"a + §":                        "ends too early",
		"SUM(a§":                       "ends too early",
		"a §b":                         "unexpected b",
		"f(a, §)":                      "unexpected )",
		"a = §'x":                      "never closed",
		"a §/* x":                      "never ends",
		"a > (§SELECT 1)":              "subquery",
		"a§; DROP TABLE t":             "unexpected character",
		"a §BETWEEN 1":                 "lacks its AND",
		"§CAST(a)":                     "not called this way",
		"§a OVER ()":                   "follow a function call",
		"d > §2024-01-31":              "needs quotes",
		"a::§'int'":                    "unexpected 'int'",
		"§1x":                          "runs into a name",
		"CASE WHEN a THEN b§":          "ends too early",
		"f() OVER (§ROWS x PRECEDING)": "not a distance",
	} {
		_, err := Parse(strings.Replace(marked, "§", "", 1))
		if err == nil || !strings.Contains(err.Message, want) || err.Offset != strings.Index(marked, "§") {
			t.Errorf("%s: got %+v, want %q", marked, err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	const n = 100_000
	for name, text := range map[string]string{
		"brackets":         strings.Repeat("(", n) + "a" + strings.Repeat(")", n),
		"calls":            strings.Repeat("f(", n),
		"signs":            strings.Repeat("- ", n) + "a",
		"negations":        strings.Repeat("NOT ", n) + "a",
		"cases":            strings.Repeat("CASE WHEN ", n),
		"cases named end":  strings.Repeat("CASE WHEN end THEN ", n/2),
		"a chain of sums":  strings.Repeat("a+", n/5) + "a",
		"a chain of casts": "a" + strings.Repeat("::int", n/5),
	} {
		if _, err := Parse(text); err == nil || !err.PastLimit {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if _, err := Parse(strings.Repeat("(", 200) + "a" + strings.Repeat(")", 200)); err != nil {
		t.Errorf("200 brackets are within the limit: %v", err)
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range trees {
		f.Add(c[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		node, err := Parse(text)
		if (node == nil) == (err == nil) {
			t.Fatalf("got %v and %v", node, err)
		}
		if err != nil && (err.Offset < 0 || err.Offset > len(text) || err.Hint == "") {
			t.Fatalf("the error cannot be shown: %+v", err)
		}
		Walk(node, func(n Node) {
			if n.Offset() >= len(text) {
				t.Fatalf("%s starts past the end", lisp(n))
			}
		})
	})
}

func BenchmarkParse(b *testing.B) {
	for b.Loop() {
		if _, err := Parse("SUM(orders.amount * 2) / COUNT(orders.id)"); err != nil {
			b.Fatal(err)
		}
	}
}
