package document

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"dosi/ir"
)

// JSON has its own reader because yaml.v3 rejects some of it: \/ and surrogate pairs.

func isJSON(text string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), "{") && json.Valid([]byte(text))
}

type jsonReader struct {
	decoder *json.Decoder
	offset  int
	pos     ir.Pos
}

func parseJSON(file *ir.File) (*yaml.Node, *ir.Diagnostic) {
	r := jsonReader{decoder: json.NewDecoder(strings.NewReader(file.Text)), pos: ir.Pos{File: file, Line: 1, Column: 1}}
	r.decoder.UseNumber()
	// The tokenizer's own errors have no usable offset, so the syntax is checked first.
	if err := json.Unmarshal([]byte(file.Text), new(json.RawMessage)); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			r.moveTo(int(syntax.Offset) - 1)
		}
		return nil, r.invalid(err)
	}
	return r.value(0)
}

func (r *jsonReader) invalid(err error) *ir.Diagnostic {
	return ir.Errorf(ir.InvalidDocument, "not valid JSON: %v", err).Retry("JSON has no comments, single quotes or trailing commas").At(r.pos)
}

func (r *jsonReader) moveTo(offset int) {
	for text := r.pos.File.Text; r.offset < offset; r.offset++ {
		switch c := text[r.offset]; {
		case c == '\n', c == '\r' && !strings.HasPrefix(text[r.offset:], "\r\n"):
			r.pos.Line, r.pos.Column = r.pos.Line+1, 1
		case utf8.RuneStart(c):
			r.pos.Column++
		}
	}
}

func (r *jsonReader) value(depth int) (*yaml.Node, *ir.Diagnostic) {
	text := r.pos.File.Text
	r.moveTo(len(text) - len(strings.TrimLeft(text[r.decoder.InputOffset():], " \t\r\n,:")))
	if depth > ir.MaxNesting {
		return nil, tooDeep().At(r.pos)
	}
	node := &yaml.Node{Kind: yaml.ScalarNode, Line: r.pos.Line, Column: r.pos.Column}
	token, err := r.decoder.Token()
	switch token := token.(type) {
	case nil:
		node.Tag = "!!null"
	case string:
		node.Tag, node.Value, node.Style = "!!str", token, yaml.DoubleQuotedStyle
	case json.Delim:
		if node.Kind = yaml.SequenceNode; token == '{' {
			node.Kind = yaml.MappingNode
		}
		for r.decoder.More() {
			child, problem := r.value(depth + 1)
			if problem != nil {
				return nil, problem
			}
			node.Content = append(node.Content, child)
		}
		_, err = r.decoder.Token()
	default:
		node.Value = fmt.Sprint(token)
	}
	if err != nil {
		return nil, r.invalid(err)
	}
	return node, nil
}

// Embedded parses a scalar that holds JSON. All its nodes take the scalar's position.
func Embedded(scalar *yaml.Node) (*yaml.Node, error) {
	root, problem := parseJSON(ir.NewFile("", scalar.Value))
	if problem != nil {
		return nil, problem
	}
	var place func(node *yaml.Node)
	place = func(node *yaml.Node) {
		node.Line, node.Column = scalar.Line, scalar.Column
		for _, child := range node.Content {
			place(child)
		}
	}
	place(root)
	return root, nil
}
