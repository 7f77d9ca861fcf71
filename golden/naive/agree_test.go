package naive_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"dosi/golden/naive"
	"dosi/golden/random"
	"dosi/ir"
)

var (
	queries   = flag.Int("queries", 300, "how many random queries each test draws")
	firstSeed = flag.Uint64("seed", 1, "the seed of the first random model")
)

const queriesPerCase = 20

// eachCase runs a subtest, named by its seed, on each random model.
func eachCase(t *testing.T, total, blockDepth int, test func(*testing.T, *random.Case)) {
	t.Helper()
	for seed := *firstSeed; total > 0; seed, total = seed+1, total-queriesPerCase {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { test(t, random.New(seed, blockDepth)) })
	}
}

func TestAgreesWithoutBlocks(t *testing.T) { testAgreement(t, 0, (*random.Case).Draw) }

func TestAgreesWithBlocks(t *testing.T) { testAgreement(t, 3, (*random.Case).Draw) }

func TestAgreesByKeys(t *testing.T) { testAgreement(t, 1, (*random.Case).DrawByKeys) }

func testAgreement(t *testing.T, blockDepth int, draw func(*random.Case) *random.Query) {
	t.Helper()
	counts, codes, total := map[string]int{}, map[ir.Code]int{}, 0
	eachCase(t, *queries, blockDepth, func(t *testing.T, c *random.Case) {
		t.Helper()
		e := open(t, c.Model, c.Seed)
		defer e.Close()
		for i := range queriesPerCase {
			q := draw(c)
			got, refusal := run(t, e, q.Request())
			outcome, problem := judge(q, naive.Evaluate(c, q), got, refusal)
			if problem != "" {
				outcome = "disagreed"
				t.Errorf("query %d: %s\n%s", i, show(q.Request()), problem)
			}
			if refusal != nil {
				codes[refusal.Code]++
			}
			counts[outcome]++
			total++
		}
	})
	t.Logf("%d queries: %v; refusals: %v", total, counts, codes)
	if total > queriesPerCase && counts["answered"]*2 < total {
		t.Errorf("only %d of %d queries were answered and checked", counts["answered"], total)
	}
}

func judge(q *random.Query, want *naive.Answer, got rows, refusal *ir.Diagnostic) (outcome, problem string) {
	switch {
	case refusal != nil && (refusal.Code == ir.Internal || refusal.Code == ir.ExecutionFailed):
		return "", fmt.Sprintf("failed: %s", refusal.Message)
	case refusal != nil && len(refusal.Candidates) == 0 && refusal.SuggestedRetry == "" && refusal.Hint == "":
		return "", fmt.Sprintf("refused with no way forward: %s: %s", refusal.Code, refusal.Message)
	case want.Undefined != "":
		return "not judged", ""
	case refusal != nil && want.Refusal != "":
		return "refused", ""
	case refusal != nil && slices.Contains(want.MayRefuse, string(refusal.Code)):
		return "declined", ""
	case refusal != nil:
		return "", fmt.Sprintf("want rows, got %s: %s", refusal.Code, refusal.Message)
	case want.Refusal != "":
		return "", fmt.Sprintf("want %s, got rows", want.Refusal)
	}
	if q.From != nil {
		got.sort()
		rows(want.Rows).sort()
	}
	if !got.equal(want.Rows) {
		return "", fmt.Sprintf("missing %s\nunwanted %s", rows(want.Rows).without(got), got.without(want.Rows))
	}
	return "answered", ""
}
