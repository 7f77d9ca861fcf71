package knowledge

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

func open(folder string) *Base { return Open(folder, func() []*Query { return nil }) }

func write(tb testing.TB, path, text string) {
	tb.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		tb.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		tb.Fatal(err)
	}
}

func TestAPathCannotLeaveTheFolder(t *testing.T) {
	project := t.TempDir()
	folder := filepath.Join(project, "knowledge")
	write(t, filepath.Join(project, "outside", "secret.md"), "secret")
	write(t, filepath.Join(folder, ".env"), "secret")
	write(t, filepath.Join(folder, "guides", "a.md"), "\ufeffone\r\ntwo\r\n")
	for link, target := range map[string]string{"link.md": "../outside/secret.md", "rules": "../outside", "sql": "../outside"} {
		if err := os.Symlink(target, filepath.Join(folder, link)); err != nil {
			t.Fatal(err)
		}
	}
	base := open(folder)
	for _, path := range []string{"../outside/secret.md", `..\outside\secret.md`, "guides/../../outside/secret.md", filepath.Join(project, "outside", "secret.md"), "link.md", "rules/secret.md", ".env", "guides", "", "\x00"} {
		if text, err := base.Read(path); err == nil {
			t.Errorf("%q gives %q", path, text)
		}
	}
	rules, _ := base.Instructions()
	if text, _ := base.Read(`./guides\a.md`); text != "one\ntwo\n" || rules != "" || !slices.Equal(base.Files(), []string{"guides/a.md"}) {
		t.Errorf("got %q, %q and %q", text, rules, base.Files())
	}
	if path, err := base.Store(Query{Question: "q", SQL: "SELECT 1"}); err == nil {
		t.Errorf("%s was written through a link", path)
	}
}

func TestStoringReplacesOnlyItsOwnEntry(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, "sql", "by-hand.md"), "\ufeff---\r\nnl: Total revenue?\r\nsql: SELECT 1\r\nowner: finance\r\n---\r\nAgreed in March.\r\n")
	base := open(folder)
	malformed := (&Query{Question: "broken"}).fileName()
	write(t, filepath.Join(folder, malformed), "---\nnl: [\n---\n")
	paths := map[string]bool{}
	for _, q := range []Query{{Question: "total  REVENUE?"}, {Question: "Total revenue"}, {Question: "Total revenue?", Cube: "sales"}, {Question: "Total revenue?", Author: "east"},
		{Question: "销售额"}, {Question: "销售量"}, {Question: "?"}, {Question: "!"}, {Question: "../x\n---\nsql: 1"}} {
		q.SQL = "SELECT '\n---\n'"
		path, err := base.Store(q)
		if stored := open(folder).Library().At(path); err != nil || stored == nil || stored.SQL != q.SQL || stored.Question != q.Question || paths[path] {
			t.Errorf("%q was stored at %s as %+v: %v", q.Question, path, stored, err)
		}
		paths[path] = true
	}
	if text, _ := base.Read("sql/by-hand.md"); !strings.HasSuffix(text, "owner: finance\n---\nAgreed in March.\n") || !paths["sql/by-hand.md"] {
		t.Errorf("the notes were lost: %s", text)
	}
	_, err := base.Store(Query{Question: "broken", SQL: "SELECT 1"})
	if text, _ := base.Read(malformed); err == nil || text != "---\nnl: [\n---\n" || len(base.Problems()) != 1 {
		t.Errorf("the malformed file is now %q: %v, %v", text, err, base.Problems())
	}
}

func TestWritersAtOnceLoseNothing(t *testing.T) {
	folder := t.TempDir()
	var writers sync.WaitGroup
	for writer := range 4 {
		writers.Go(func() {
			replica := open(folder)
			for i := range 10 {
				for _, question := range []string{fmt.Sprint(writer, " asks ", i), "all ask this"} {
					if _, err := replica.Store(Query{Question: question, SQL: "SELECT 1"}); err != nil {
						t.Error(err)
					}
				}
			}
		})
	}
	if writers.Wait(); len(open(folder).Library().Queries) != 41 || len(open(folder).Problems()) > 0 {
		t.Errorf("%d queries are left", len(open(folder).Library().Queries))
	}
}

func TestAKilledWriterLosesNothing(t *testing.T) {
	const variable = "KNOWLEDGE_WRITER"
	large := Query{Question: "large", SQL: "SELECT 1" + strings.Repeat(" + 1", 100_000)}
	for folder := os.Getenv(variable); folder != ""; {
		if _, err := open(folder).Store(large); err != nil {
			t.Fatal(err)
		}
	}
	folder := t.TempDir()
	path, err := open(folder).Store(large)
	for round := 0; round < 8 && err == nil; round++ {
		writer := exec.CommandContext(t.Context(), os.Args[0], "-test.run="+t.Name())
		writer.Env = append(os.Environ(), variable+"="+folder)
		if err = writer.Start(); err == nil {
			time.Sleep(time.Duration(40+13*round) * time.Millisecond)
			_, _ = writer.Process.Kill(), writer.Wait()
		}
		if base := open(folder); base.Library().At(path) == nil || base.Library().At(path).SQL != large.SQL || len(base.Files()) != 1 {
			t.Fatalf("the folder has %q, with %v", base.Files(), base.Problems())
		}
	}
	if err != nil {
		t.Fatal(err)
	}
}

func BenchmarkRecall(b *testing.B) {
	folder, words := b.TempDir(), strings.Fields("revenue orders stock margin 销售额 库存 refunds customers region month supplier 门店 channel growth")
	for i := range 10_000 {
		write(b, filepath.Join(folder, "sql", fmt.Sprint(i, ".md")), fmt.Sprintf("---\nnl: What is the %s by %s for %s in week %d?\nsql: SELECT 1\n---\n", words[i%14], words[i/14%14], words[i/196%14], i))
	}
	base := open(folder)
	base.Library().index()
	for b.Loop() {
		for range base.Library().Recall("上个月各门店的销售额 revenue growht by region and week") {
			break
		}
	}
}
