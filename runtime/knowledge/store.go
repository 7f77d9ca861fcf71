package knowledge

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"github.com/google/renameio/v2"
	"go.yaml.in/yaml/v4"

	"dosi/ir"
)

// identity is equal for one question in one scope.
func (q *Query) identity() string {
	return strings.Join([]string{plain(q.Question), ir.Fold(q.Cube), q.Author, q.Rules}, "\x00")
}

// fileName follows from the identity alone, so writers need no lock: other questions go to other
// files, and each file is replaced whole.
func (q *Query) fileName() string {
	words := strings.FieldsFunc(ir.Fold(q.Question), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	slug := []rune(strings.Join(words, "-"))
	sum := sha256.Sum256([]byte(q.identity()))
	return fmt.Sprintf("%s/%s.md", queriesFolder, strings.Trim(fmt.Sprintf("%s-%x", strings.Trim(string(slug[:min(len(slug), 40)]), "-"), sum[:12]), "-"))
}

// Store saves a query and returns its path. It replaces the entry for the same question in the same
// scope, keeping that one's notes.
func (b *Base) Store(q Query) (string, error) {
	q.Path, q.Source, q.CreatedAt, q.SQL = q.fileName(), FromUser, time.Now().UTC().Format(time.RFC3339), strings.TrimSpace(q.SQL)
	identity := q.identity()
	for _, known := range b.Library().Queries {
		if known.Path != "" && known.identity() == identity {
			q.Path = known.Path
		}
	}
	if err := b.write(&q); err != nil {
		if pathError, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathError.Err
		}
		return "", ir.Errorf(ir.StoreFailed, "the query was not stored in %s: %v", q.Path, err)
	}
	b.scan()
	return q.Path, nil
}

func (b *Base) write(q *Query) error {
	if err := os.MkdirAll(b.folder, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(b.folder)
	if err != nil {
		return err
	}
	defer root.Close()
	if err := root.MkdirAll(queriesFolder, 0o755); err != nil {
		return err
	}
	if _, err := root.Lstat(q.Path); !errors.Is(err, fs.ErrNotExist) {
		old, err := readQuery(root.FS(), q.Path)
		if err != nil || old.identity() != q.identity() {
			return errors.New("the file there is malformed or holds another question, and is left alone")
		}
		q.notes, q.Rest = old.notes, old.Rest
	}
	front, err := yaml.Marshal(q)
	if text := fence + string(front) + fence + q.notes; err == nil && len(text) <= ir.MaxRequestBytes {
		return renameio.WriteFile(filepath.Join(b.folder, q.Path), []byte(text), 0o644, renameio.WithTempDir(filepath.Join(b.folder, queriesFolder)))
	}
	return errors.Join(err, fmt.Errorf("it is larger than %d MiB", ir.MaxRequestBytes>>20))
}
