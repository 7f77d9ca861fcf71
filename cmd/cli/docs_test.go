package cli

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dosi/ir"
)

var update = flag.Bool("update", false, "rewrite the generated parts of the manual")

const root = "../.."

// In each pattern, the first group says what to generate and the second is replaced by it.
var (
	generatedPart = regexp.MustCompile(`(?s)<!-- generated: (\w+) -->\n(.*?)<!-- end -->`)
	consoleBlock  = regexp.MustCompile("(?s)```console\n\\$ (.*?[^\\\\])\n(.*?)```")
	shellBlock    = regexp.MustCompile("(?s)```sh\n(.*?)```")
	modelBlock    = regexp.MustCompile("(?s)```yaml\n(name:.*?)```")
)

func readPage(t *testing.T, name string) (path, text string) {
	t.Helper()
	path = filepath.Join(root, "docs", name)
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return path, string(data)
}

func TestManual(t *testing.T) {
	generators := map[string]func() string{"functions": functionTables, "codes": codeTables}
	for _, name := range []string{"../README.md", "models.md", "expressions.md", "cli.md", "errors.md", "cubes.md"} {
		path, page := readPage(t, name)
		want := fill(page, generatedPart, func(part string) string { return generators[part]() })
		want = fill(want, consoleBlock, func(command string) string { return outputOf(t, command) })
		if *update {
			if err := os.WriteFile(path, []byte(want), 0o600); err != nil {
				t.Fatal(err)
			}
		} else if difference := cmp.Diff(page, want); difference != "" {
			t.Errorf("%s is out of date; run go test ./cmd/cli -update (-page +now):\n%s", name, difference)
		}
	}
}

func TestManualsModelIsSound(t *testing.T) {
	_, page := readPage(t, "models.md")
	path := filepath.Join(t.TempDir(), "model.yaml")
	if err := os.WriteFile(path, []byte(modelBlock.FindStringSubmatch(page)[1]), 0o600); err != nil {
		t.Fatal(err)
	}
	if out := outputOf(t, "dosi compile --strict --model '"+path+"'"); !strings.HasPrefix(out, "ok:") {
		t.Error(out)
	}
}

func TestExamplesInTheHelpRun(t *testing.T) {
	script := "dosi init --example orders"
	for _, c := range commands() {
		for _, example := range c.examples {
			script += "; dosi " + c.name + " " + example
		}
	}
	mustRun(t, script)
}

// The manual's server gets a free port, and Go's own commands are left out, as this is one of them.
const shellSetting = `
cp -R "$ROOT/examples" .; mkdir data; printf 'id,amount\n1,2\n' >data/sales.csv
go() { :; }
dosi-server() {
	env dosi-server "$@" --bind 127.0.0.1:0 >server.log 2>&1 &
	trap "kill $!" EXIT
	until address=$(grep -o 'listening on http://[0-9.:]*' server.log); do kill -0 $!; sleep 0.1; done
}
curl() { ! type -P curl || command curl "${@/localhost:8081/${address##*/}}" | grep compile_sql; }
`

func TestShellBlocksOfTheManualRun(t *testing.T) {
	pages, err := filepath.Glob(root + "/docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	script := shellSetting
	for _, name := range append([]string{"../README.md"}, pages...) {
		_, page := readPage(t, strings.TrimPrefix(name, root+"/docs/"))
		for _, block := range shellBlock.FindAllStringSubmatch(page, -1) {
			script += "pushd .\n" + block[1] + "popd\n"
		}
	}
	mustRun(t, script)
}

// mustRun runs a script in an empty folder.
func mustRun(t *testing.T, script string) {
	t.Helper()
	absolute, err := filepath.Abs(root)
	if err != nil {
		t.Fatal(err)
	}
	shell := exec.CommandContext(t.Context(), "bash", "-exc", script)
	shell.Dir, shell.Env = t.TempDir(), append(os.Environ(), "DOSI_MODEL=", "ROOT="+absolute)
	if out, err := shell.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

func fill(page string, pattern *regexp.Regexp, generate func(string) string) string {
	return pattern.ReplaceAllStringFunc(page, func(match string) string {
		at := pattern.FindStringSubmatchIndex(match)
		return match[:at[4]] + generate(match[at[2]:at[3]]) + match[at[5]:]
	})
}

// outputOf runs a command of the manual, which may show a refusal. TestMain puts dosi on the path.
func outputOf(t *testing.T, command string) string {
	t.Helper()
	shell := exec.CommandContext(t.Context(), "sh", "-c", strings.Replace(command, "go run ./cmd/", "", 1))
	shell.Dir, shell.Env = root, append(os.Environ(), "DOSI_MODEL=")
	out, err := shell.CombinedOutput()
	if exit, ok := errors.AsType[*exec.ExitError](err); err != nil && (!ok || exit.ExitCode() != exitProblem) {
		t.Fatalf("%s: %v\n%s", command, err, out)
	}
	return string(out)
}

func functionTables() string {
	var out strings.Builder
	for _, section := range []struct {
		heading string
		kind    ir.FunctionKind
	}{{"Scalar functions", ir.ScalarFunction}, {"Aggregates", ir.AggregateFunction}, {"Window functions", ir.WindowFunction}} {
		fmt.Fprintf(&out, "\n### %s\n\n| Function | Gives |\n|---|---|\n", section.heading)
		for _, f := range ir.Functions() {
			if f.Kind == section.kind {
				fmt.Fprintf(&out, "| `%s` | %s |\n", f.Signature(), f.Meaning)
			}
		}
	}
	return out.String() + "\n"
}

func codeTables() string {
	var stages []ir.Stage
	for _, info := range ir.Codes {
		if !slices.Contains(stages, info.Stage) {
			stages = append(stages, info.Stage)
		}
	}
	var out strings.Builder
	for _, stage := range stages {
		fmt.Fprintf(&out, "\n## %s codes\n\n| Code | Meaning |\n|---|---|\n", stage)
		for _, info := range ir.Codes {
			if info.Stage == stage {
				fmt.Fprintf(&out, "| `%s` | %s |\n", info.Code, info.Meaning)
			}
		}
	}
	return out.String() + "\n"
}
