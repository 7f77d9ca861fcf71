package cli

import (
	"errors"
	"strings"

	"github.com/alecthomas/kong"
)

// The flags that repeat read their own values. kong's lists take -revenue or -amount < 0 for another
// flag, and split a quoted name at its comma.

// texts holds one value for each use of a flag.
type texts []string

// Decode implements kong.MapperValue.
func (t *texts) Decode(ctx *kong.DecodeContext) error {
	value, err := pop(ctx)
	*t = append(*t, value)
	return err
}

// names holds the values of a flag that also takes several, with commas between them.
type names []string

// Decode implements kong.MapperValue.
func (n *names) Decode(ctx *kong.DecodeContext) error {
	value, err := pop(ctx)
	start, quoted := 0, false
	for i, c := range value + "," {
		if quoted = quoted != (c == '"'); c == ',' && (!quoted || i == len(value)) {
			if name := strings.TrimSpace(value[start:i]); name != "" {
				*n = append(*n, name)
			}
			start = i + 1
		}
	}
	return err
}

func pop(ctx *kong.DecodeContext) (string, error) {
	token := ctx.Scan.Pop()
	if token.IsEOL() || token.InferredType() == kong.FlagToken {
		return "", errors.New("expected a value")
	}
	return token.String(), nil
}
