// Package document reads YAML and JSON files into nodes with positions, and is the one guarded way
// to walk them.
package document

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"dosi/ir"
)

// ReadFile reads a text file, which may start with a byte order mark.
func ReadFile(path string) (*ir.File, *ir.Diagnostic) {
	return ReadFrom(func(path string) (fs.File, error) { return os.Open(path) }, path, ir.MaxModelBytes)
}

// ReadFrom is ReadFile for a file that open finds, and that has at most so many bytes.
func ReadFrom(open func(string) (fs.File, error), path string, most int) (*ir.File, *ir.Diagnostic) {
	data, err := readLimited(open, path, int64(most))
	if err != nil {
		if pathError, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathError.Err
		}
		return nil, ir.Errorf(ir.UnreadableFile, "cannot read %s: %v", path, err).Retry("check the path").At(ir.Pos{})
	}
	if len(data) > most {
		return nil, TooLarge(path, most)
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || !utf8.Valid(data) {
		line := 1
		for text := range bytes.Lines(data) {
			if !utf8.Valid(text) {
				break
			}
			line++
		}
		return nil, ir.Errorf(ir.UnreadableFile, "the file is not UTF-8 text").Retry("save it as UTF-8").At(ir.Pos{File: ir.NewFile(path, ""), Line: line})
	}
	return ir.NewFile(path, string(data)), nil
}

// TooLarge is the refusal of a file or a folder past its size limit.
func TooLarge(path string, most int) *ir.Diagnostic {
	return ir.Errorf(ir.LimitExceeded, "%s is larger than %d MiB", path, most>>20).Retry("split it into separate ones").At(ir.Pos{})
}

func readLimited(open func(string) (fs.File, error), path string, most int64) ([]byte, error) {
	file, err := open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var data bytes.Buffer
	if info, err := file.Stat(); err == nil {
		data.Grow(int(min(info.Size(), most)) + bytes.MinRead)
	}
	_, err = data.ReadFrom(io.LimitReader(file, most+1))
	return data.Bytes(), err
}

// Parse returns the root of each document in the file, with aliases replaced by what they name.
func Parse(file *ir.File) ([]*yaml.Node, *ir.Diagnostic) {
	if strings.EqualFold(filepath.Ext(file.Path), ".json") || isJSON(file.Text) {
		root, err := parseJSON(file)
		return []*yaml.Node{root}, err
	}
	var roots []*yaml.Node
	g := guard{file: file, sizes: map[*yaml.Node]int{}}
	for decoder := yaml.NewDecoder(strings.NewReader(file.Text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return roots, nil
		} else if err != nil {
			return nil, yamlError(file, err)
		}
		if g.expand(&document, 0); g.err != nil {
			return nil, g.err
		}
		if root := document.Content[0]; !IsNull(root) {
			roots = append(roots, root)
		}
	}
}

// yamlError points at a token that does not end, or else at where the parser stopped.
func yamlError(file *ir.File, err error) *ir.Diagnostic {
	cause, at := err.Error(), yaml.Mark{}
	if syntax, ok := errors.AsType[*yaml.LoadError](err); ok {
		cause, at = syntax.Message, syntax.Mark
		switch began := syntax.ContextMark; {
		case syntax.Stage == yaml.ReaderStage:
			// This stage counts bytes alone.
			pos := ir.PosAt(file.Text, at.Index)
			at.Line, at.Column = pos.Line, pos.Column
		case began.Line == 0 || began.Line == at.Line:
		case syntax.Stage == yaml.ScannerStage:
			cause, at = fmt.Sprintf("%s on line %d, %s that starts here", cause, at.Line, syntax.ContextMsg), began
		default:
			cause = fmt.Sprintf("%s, %s that starts on line %d", cause, syntax.ContextMsg, began.Line)
		}
	}
	return ir.Errorf(ir.InvalidDocument, "not valid YAML: %s", cause).
		Retry("indent with spaces, close each bracket and quote, and quote a value that holds ': ' or starts with a symbol").
		At(ir.Pos{File: file, Line: at.Line, Column: at.Column})
}

// guard replaces aliases, and refuses those that refer to themselves or expand past the budget.
type guard struct {
	file *ir.File
	// sizes holds the expanded size of each anchored node that is complete.
	sizes map[*yaml.Node]int
	added int
	err   *ir.Diagnostic
}

func (g *guard) expand(node *yaml.Node, depth int) (size int) {
	if depth > ir.MaxNesting {
		g.fail(node, tooDeep())
	}
	for i := 0; i < len(node.Content) && g.err == nil; i++ {
		child := node.Content[i]
		if child.Kind != yaml.AliasNode {
			size += g.expand(child, depth+1)
			continue
		}
		aliased, complete := g.sizes[child.Alias]
		if !complete {
			g.fail(child, ir.Errorf(ir.InvalidDocument, "the alias *%s is inside its own anchor", child.Value).Retry("write the value out"))
		} else if g.added += aliased; g.added > ir.MaxAliasNodes {
			g.fail(child, ir.Errorf(ir.LimitExceeded, "aliases add more than %d nodes", ir.MaxAliasNodes).Retry("use fewer levels of aliases"))
		}
		node.Content[i] = child.Alias
		size += aliased
	}
	// A long scalar costs as much to use again as many short ones.
	if size += 1 + len(node.Value)/64; node.Anchor != "" {
		g.sizes[node] = size
	}
	return size
}

func (g *guard) fail(node *yaml.Node, d *ir.Diagnostic) {
	g.err = d.At(ir.Pos{File: g.file, Line: node.Line, Column: node.Column})
}

func tooDeep() *ir.Diagnostic {
	return ir.Errorf(ir.LimitExceeded, "the document is nested more than %d deep", ir.MaxNesting).Retry("flatten it")
}
