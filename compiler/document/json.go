package document

import (
	"encoding/json/jsontext"
	"errors"
	"io"
	"strings"

	"go.yaml.in/yaml/v4"

	"dosi/ir"
)

// JSON has its own reader because the YAML library rejects some of it, such as surrogate pairs.

// repeatedKeys are left for the walker, which reports each one and goes on.
var repeatedKeys = jsontext.AllowDuplicateNames(true)

func isJSON(text string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), "{") && jsontext.Value(text).IsValid(repeatedKeys)
}

type jsonReader struct {
	decoder *jsontext.Decoder
	offset  int
	pos     ir.Pos
}

func parseJSON(file *ir.File) (*yaml.Node, *ir.Diagnostic) {
	r := jsonReader{decoder: jsontext.NewDecoder(strings.NewReader(file.Text), repeatedKeys), pos: ir.Pos{File: file, Line: 1, Column: 1}}
	root, problem := r.value()
	if problem != nil {
		return nil, problem
	}
	if r.moveToToken(); r.decoder.PeekKind() != 0 {
		return nil, r.invalid(errors.New("a second value follows the first"))
	}
	if _, err := r.decoder.ReadToken(); !errors.Is(err, io.EOF) {
		return nil, r.invalid(err)
	}
	return root, nil
}

func (r *jsonReader) invalid(err error) *ir.Diagnostic {
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		r.moveTo(int(syntax.ByteOffset))
		err = syntax.Err
	} else if errors.Is(err, io.EOF) {
		err = errors.New("it is empty")
	}
	return ir.Errorf(ir.InvalidDocument, "not valid JSON: %v", err).Retry("JSON has no comments, single quotes or trailing commas").At(r.pos)
}

func (r *jsonReader) moveTo(offset int) {
	if offset > r.offset {
		r.pos, r.offset = r.pos.After(r.pos.File.Text[r.offset:offset]), offset
	}
}

func (r *jsonReader) moveToToken() {
	text := r.pos.File.Text
	r.moveTo(len(text) - len(strings.TrimLeft(text[r.decoder.InputOffset():], " \t\r\n,:")))
}

func (r *jsonReader) value() (*yaml.Node, *ir.Diagnostic) {
	if r.moveToToken(); r.decoder.StackDepth() > ir.MaxNesting {
		return nil, tooDeep().At(r.pos)
	}
	node := &yaml.Node{Kind: yaml.ScalarNode, Line: r.pos.Line, Column: r.pos.Column}
	token, err := r.decoder.ReadToken()
	if err != nil {
		return nil, r.invalid(err)
	}
	switch token.Kind() {
	case 'n':
		node.Tag = "!!null"
	case '"':
		node.Tag, node.Value, node.Style = "!!str", token.String(), yaml.DoubleQuotedStyle
	case '{':
		node.Kind = yaml.MappingNode
		return node, r.fill(node, '}')
	case '[':
		node.Kind = yaml.SequenceNode
		return node, r.fill(node, ']')
	default:
		node.Value = token.String()
	}
	return node, nil
}

// fill reads the children of an object or a list, and its closing bracket.
func (r *jsonReader) fill(node *yaml.Node, closer jsontext.Kind) *ir.Diagnostic {
	for r.decoder.PeekKind() != closer {
		child, problem := r.value()
		if problem != nil {
			return problem
		}
		node.Content = append(node.Content, child)
	}
	if _, err := r.decoder.ReadToken(); err != nil {
		return r.invalid(err)
	}
	return nil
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
