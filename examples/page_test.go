package examples_test

import (
	"bytes"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dosi/cmd/cli"
)

const (
	recipesPage = "../docs/recipes.md"
	// asDosi makes the test binary act as dosi, which saves building one.
	asDosi = "EXAMPLES_RUN_AS_DOSI"
)

func TestMain(m *testing.M) {
	if os.Getenv(asDosi) != "" {
		os.Exit(cli.Main(os.Args[1:]))
	}
	os.Exit(m.Run())
}

// recipe is a section of the recipes page.
type recipe struct {
	// name is the heading as an anchor, which also names the reference SQL.
	name string
	// command is as the page spells it, and flags are its words after "dosi query".
	command, output string
	flags           []string
}

var (
	consoleBlock = regexp.MustCompile("(?s)```console\n(\\$ dosi query (.*?[^\\\\])\n)(.*?)```")
	shellWord    = regexp.MustCompile(`"[^"]*"|[^\s\\]+`)
)

func readRecipes(tb testing.TB) (recipes []recipe) {
	tb.Helper()
	page := readFile(tb, recipesPage)
	for _, section := range strings.Split(page, "\n## ")[1:] {
		heading, body, _ := strings.Cut(section, "\n")
		block := consoleBlock.FindStringSubmatch(body)
		if block == nil {
			continue
		}
		r := recipe{name: strings.ReplaceAll(strings.ToLower(heading), " ", "-"), command: block[1], output: block[3]}
		for _, word := range shellWord.FindAllString(block[2], -1) {
			r.flags = append(r.flags, strings.Trim(word, `"`))
		}
		recipes = append(recipes, r)
	}
	if commands := strings.Count(page, "$ dosi "); commands == 0 || commands != len(recipes) {
		tb.Fatalf("%s has %d commands, but %d sections with a dosi query in a console block", recipesPage, commands, len(recipes))
	}
	return recipes
}

// reference is SQL for the same answer, written without Dosi.
func (r recipe) reference(tb testing.TB) string {
	tb.Helper()
	return readFile(tb, "saas/reference/"+r.name+".sql")
}

// run gives the recipe's flags to a command in the example's folder. A warning fails it, since the page shows none.
func (r recipe) run(tb testing.TB, command string, more ...string) string {
	tb.Helper()
	out, warnings := dosi(tb, "saas", slices.Concat([]string{command}, r.flags, more)...)
	if warnings != "" {
		tb.Fatalf("%s%s", r.command, warnings)
	}
	return out
}

// dosi runs a command that must succeed.
func dosi(tb testing.TB, dir string, args ...string) (stdout, stderr string) {
	tb.Helper()
	self, err := os.Executable()
	if err != nil {
		tb.Fatal(err)
	}
	var errors bytes.Buffer
	command := exec.CommandContext(tb.Context(), self, args...)
	command.Dir, command.Stderr, command.Env = dir, &errors, append(os.Environ(), asDosi+"=1", "DOSI_MODEL=")
	out, err := command.Output()
	if err != nil {
		tb.Fatalf("dosi %s: %v\n%s%s", args, err, out, &errors)
	}
	return string(out), errors.String()
}
