package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"dosi/backends"
	"dosi/ir"
	"dosi/runtime/engine"
)

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
	// Line is how the scripts call back.
	Line string `hidden:""`
}

const bashScript = `_dosi() { local IFS=$'\n'; COMPREPLY=($(dosi completion bash --line "${COMP_LINE:0:COMP_POINT}" 2>/dev/null)); }
complete -o default -F _dosi dosi
`

func (c *completionCommand) run(ctx context.Context, out *output) error {
	text := map[string]string{
		"bash": bashScript,
		"zsh":  "autoload -U +X bashcompinit && bashcompinit\n" + bashScript,
		"fish": "complete -c dosi -a '(dosi completion fish --line (commandline -cp) 2>/dev/null)'\n",
	}[c.Shell]
	if c.Line != "" {
		text = strings.Join(append(complete(ctx, c.Line), ""), "\n")
	}
	_, err := fmt.Fprint(out, text)
	return err
}

// complete lists what the last word of a line could become. A name that would need quoting is left out.
func complete(ctx context.Context, line string) (words []string) {
	typed := strings.Fields(line + "\x00")
	last := strings.TrimSuffix(typed[len(typed)-1], "\x00")
	listed, begun := last[:strings.LastIndexByte(last, ',')+1], ir.Fold(last[strings.LastIndexByte(last, ',')+1:])
	for _, word := range candidates(ctx, typed[min(1, len(typed)-1):len(typed)-1], last) {
		if word != "" && strings.HasPrefix(ir.Fold(word), begun) && !strings.ContainsFunc(word, func(r rune) bool { return !ir.ContinuesName(r) && r != '.' && r != '-' || r == '$' }) {
			words = append(words, listed+word)
		}
	}
	return words
}

func candidates(ctx context.Context, before []string, last string) (words []string) {
	parser, err := newParser(commands())
	if err != nil {
		return nil
	}
	var chosen *kong.Node
	for _, node := range parser.Model.Children {
		if words = append(words, node.Name); len(before) > 0 && node.Name == before[0] {
			chosen = node
		}
	}
	if chosen == nil {
		return words
	}
	words = nil
	for _, flag := range chosen.Flags {
		if "--"+flag.Name == before[len(before)-1] && !flag.IsBool() {
			return values(ctx, flag.Value, before)
		} else if !flag.Hidden && strings.HasPrefix(last, "-") {
			words = append(words, "--"+flag.Name)
		}
	}
	if words == nil && len(chosen.Positional) > 0 {
		return values(ctx, chosen.Positional[0], before)
	}
	return words
}

func values(ctx context.Context, of *kong.Value, before []string) (words []string) {
	metrics, fields := slices.Contains([]string{"metrics", "metric", "order", "name"}, of.Name), slices.Contains([]string{"group-by", "fields", "dimensions", "time-dimension", "order"}, of.Name)
	if of.Name == "dialect" {
		return backends.Names()
	} else if !metrics && !fields {
		return of.EnumSlice()
	}
	given := func(flag string) string {
		if at := slices.Index(before[:len(before)-1], flag); at >= 0 {
			return before[at+1]
		}
		return ""
	}
	e, err := CallerFlags{Model: cmp.Or(given("--model"), os.Getenv("DOSI_MODEL")), As: given("--as"), Unrestricted: slices.Contains(before, "--unrestricted")}.open(ctx)
	if err != nil {
		return nil
	}
	if list, err := e.Metrics(engine.Page{}); err == nil && metrics {
		for _, metric := range list.Metrics {
			words = append(words, metric.Name)
		}
	}
	if list, err := e.Dimensions("", engine.Page{}); err == nil && fields {
		for _, dimension := range list.Dimensions {
			words = append(words, dimension.Name)
		}
	}
	return words
}
