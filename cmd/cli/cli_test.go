package cli

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"dosi":        func() { os.Exit(Main(os.Args[1:])) },
		"dosi-server": func() { os.Exit(ServerMain(os.Args[1:])) },
	})
}

func TestScripts(t *testing.T) {
	examples, err := filepath.Abs("../../examples")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("ORDERS", filepath.Join(examples, "orders"))
			env.Setenv("RETAIL", filepath.Join(examples, "retail"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits runs a command and requires its exit status: exits 2 dosi ...
func exits(script *testscript.TestScript, _ bool, args []string) {
	status := 0
	if failed, ok := script.Exec(args[1], args[2:]...).(interface{ ExitCode() int }); ok {
		status = failed.ExitCode()
	}
	if strconv.Itoa(status) != args[0] {
		script.Fatalf("exit status %d, want %s", status, args[0])
	}
}
