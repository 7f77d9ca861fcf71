package render

import (
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"dosi/compiler/lineage"
	"dosi/runtime/engine"
)

const hostile = `</script><img src=x onerror="document.title='run'">`

// A user's keystroke and click, played once the page is ready.
const user = `<script>
const box = document.querySelector("input");
box.value = "销售额";
box.dispatchEvent(new Event("input"));
document.querySelector("#list a").click();
</script>`

func TestCatalogueInABrowser(t *testing.T) {
	browser := os.Getenv("DOSI_TEST_BROWSER")
	if browser == "" {
		t.Skip("set DOSI_TEST_BROWSER to Chromium's command")
	}
	e, err := engine.Open(engine.Options{Model: "../../examples/retail"})
	if err != nil {
		t.Fatal(err)
	}
	graph := lineage.Of(e.Model())
	for i := range graph.Nodes {
		graph.Nodes[i].Description = hostile
	}
	dir := t.TempDir()
	path := filepath.Join(dir, "page.html")
	if err := os.WriteFile(path, []byte(Catalogue(graph)+user), 0o600); err != nil {
		t.Fatal(err)
	}
	dom, err := exec.CommandContext(t.Context(), browser, "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
		"--user-data-dir="+dir, "--virtual-time-budget=2000", "--dump-dom", (&url.URL{Scheme: "file", Path: path}).String()).Output()
	if err != nil {
		t.Fatal(err)
	}
	shown, _, _ := strings.Cut(string(dom), "</main>")
	for _, want := range []string{"<title>retail</title>", ">1 of 57<", "<h2>revenue</h2>", "<pre>SUM(orders.amount)</pre>", "<title>table orders</title>", "<title>metric aov</title>", "<p>&lt;/script&gt;&lt;img"} {
		if !strings.Contains(shown, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
	if strings.Contains(shown, "<img") || strings.Contains(shown, "metric units") {
		t.Errorf("the page shows markup from the model, or an unrelated metric:\n%s", shown)
	}
}
