package render

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	"dosi/compiler/lineage"
)

// Mermaid writes a graph as a flowchart.
func Mermaid(g lineage.Graph) string {
	var out strings.Builder
	out.WriteString("flowchart LR\n")
	numbers := map[string]int{}
	for i, node := range g.Nodes {
		shape := map[string]string{"table": `[("%s")]`, "query": `[/"%s"/]`, "dataset": `["%s"]`, "metric": `(["%s"])`}[node.Kind]
		numbers[node.ID] = i
		fmt.Fprintf(&out, "  n%d"+shape+"\n", i, mermaidText(node.Name))
	}
	for _, edge := range g.Edges {
		arrow := "-->"
		if edge.Relationship != "" {
			arrow = `-. "` + mermaidText(edge.Relationship) + `" .->`
		}
		fmt.Fprintf(&out, "  n%d %s n%d\n", numbers[edge.From], arrow, numbers[edge.To])
	}
	return out.String()
}

// mermaidText writes as entities all that Mermaid could take for syntax or markup.
func mermaidText(text string) string {
	var out strings.Builder
	for _, r := range Safe(text) {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == ' ' || r == '.' || r == '_' {
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, "#%d;", r)
		}
	}
	return out.String()
}

//go:embed catalogue.html
var cataloguePage string

// Catalogue writes a graph as one page that loads nothing.
func Catalogue(g lineage.Graph) string {
	// Marshal escapes <, so no text can close the script element that holds it.
	data, _ := json.Marshal(g)
	return strings.Replace(cataloguePage, "{{graph}}", string(data), 1)
}
