package knowledge

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"go.yaml.in/yaml/v4"

	"dosi/ir"
	"dosi/runtime/search"
)

// queriesFolder holds the stored queries.
const queriesFolder = "sql"

// The sources of a query.
const (
	FromUser = "user"
	FromSeed = "seed"
)

// Query is a question with the semantic SQL that answers it.
type Query struct {
	Question   string   `yaml:"nl"`
	SQL        string   `yaml:"sql"`
	Source     string   `yaml:"source"`
	Tags       []string `yaml:"tags,omitempty"`
	Datasource string   `yaml:"datasource,omitempty"`
	Cube       string   `yaml:"cube,omitempty"`
	CreatedAt  string   `yaml:"created_at,omitempty"`
	// Author and Rules say who stored it under access control, and under which row rules.
	Author string `yaml:"author,omitempty"`
	Rules  string `yaml:"rules,omitempty"`
	// Rest keeps the keys that people added.
	Rest map[string]yaml.Node `yaml:",inline"`

	// Path is empty for a seed. notes is the text below the front matter.
	Path  string `yaml:"-"`
	notes string
}

// HoldsQuery reports whether a clean path is among the stored queries.
func HoldsQuery(name string) bool { return strings.HasPrefix(ir.Fold(name), queriesFolder+"/") }

// Library is the stored queries and the seeds, as they were at one time.
type Library struct {
	Queries []*Query

	problems []*ir.Diagnostic
	files    map[string]storedFile
	index    func() *search.Index
	folder   stamp
	readAt   time.Time
}

type storedFile struct {
	stamp   stamp
	query   *Query
	problem *ir.Diagnostic
}

type stamp struct{ size, changed int64 }

func stampOf(info fs.FileInfo, err error) stamp {
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

// staleAfter bounds how long an edit in place, which leaves its folder's time alone, goes unseen.
const staleAfter = 2 * time.Second

func (b *Base) folderStamp() stamp { return stampOf(os.Stat(filepath.Join(b.folder, queriesFolder))) }

// Library gives the queries. A file that came or went is seen at once.
func (b *Base) Library() *Library {
	known := b.library.Load()
	if known == nil || known.folder != b.folderStamp() {
		return b.scan()
	}
	if time.Since(known.readAt) > staleAfter {
		// A small folder costs less to look through than a stale answer does.
		if len(known.files) < 256 {
			return b.scan()
		}
		fresh := *known
		if fresh.readAt = time.Now(); b.library.CompareAndSwap(known, &fresh) {
			go func() { b.scan().index() }()
		}
	}
	return known
}

// Problems lists the stored queries that are malformed.
func (b *Base) Problems() []*ir.Diagnostic {
	if b.folderStamp() == (stamp{}) {
		return nil
	}
	return b.Library().problems
}

// scan reads the files that have changed.
func (b *Base) scan() *Library {
	b.scanning.Lock()
	defer b.scanning.Unlock()
	old := b.library.Load()
	next, changed := &Library{files: map[string]storedFile{}, folder: b.folderStamp(), readAt: time.Now()}, old == nil
	b.within(func(files fs.FS) {
		entries, _ := fs.ReadDir(files, queriesFolder) // There may be none.
		for _, entry := range entries {
			name := queriesFolder + "/" + entry.Name()
			info, err := fs.Stat(files, name)
			if err != nil || !info.Mode().IsRegular() || !isMarkdown(name) {
				continue
			}
			file := storedFile{stamp: stampOf(info, nil)}
			if old != nil && old.files[name].stamp == file.stamp {
				file = old.files[name]
			} else if file.query, err = readQuery(files, name); err != nil {
				file.problem = ir.Errorf(ir.MalformedQueryFile, "the stored query is left out: %v", err).Retry("give it front matter between --- lines, with nl and sql").
					AsWarning().At(ir.Pos{File: ir.NewFile(filepath.Join(b.folder, name), "")})
			} else {
				changed = true
			}
			if next.files[name] = file; file.problem != nil {
				next.problems = append(next.problems, file.problem)
			} else {
				next.Queries = append(next.Queries, file.query)
			}
		}
	})
	if next.Queries = append(next.Queries, b.seeds()...); changed || len(next.Queries) != len(old.Queries) {
		next.index = sync.OnceValue(func() *search.Index { return indexOf(next.Queries) })
	} else {
		next.index = old.index
	}
	b.library.Store(next)
	return next
}

const fence = "---\n"

func readQuery(files fs.FS, name string) (*Query, error) {
	text, err := read(files, name)
	if err != nil {
		return nil, err
	}
	rest, opened := strings.CutPrefix(strings.TrimLeft(text, "\n"), fence)
	front, notes, closed := strings.Cut(rest+"\n", "\n"+fence)
	if !opened || !closed {
		return nil, errors.New("it has no front matter")
	}
	q := &Query{Source: FromUser, Path: name, notes: strings.TrimSuffix(notes, "\n")}
	if err := yaml.Unmarshal([]byte(front+"\n"), q); err != nil {
		return nil, fmt.Errorf("%.200s", strings.Join(strings.Fields(err.Error()), " "))
	}
	if q.SQL = strings.TrimSpace(q.SQL); strings.TrimSpace(q.Question) == "" || q.SQL == "" {
		return nil, errors.New("it lacks nl or sql")
	}
	return q, nil
}

func indexOf(queries []*Query) *search.Index {
	documents := make([]search.Document, len(queries))
	for i, q := range queries {
		documents[i] = search.Document{Name: q.Question, Synonyms: q.Tags, Text: q.notes}
	}
	return search.New(documents)
}

// At is the query that a file holds, or nil.
func (l *Library) At(name string) *Query { return l.files[name].query }

// Recall gives the queries that resemble a question, best first, each with its score.
func (l *Library) Recall(question string) iter.Seq2[*Query, float64] {
	return func(yield func(*Query, float64) bool) {
		hits, asked := l.index().Find(question), plain(question)
		// The very question comes first, though a shorter one may have its words.
		if at := slices.IndexFunc(hits[:min(len(hits), 64)], func(hit search.Hit) bool { return plain(l.Queries[hit.Document].Question) == asked }); at > 0 {
			exact := search.Hit{Document: hits[at].Document, Score: hits[0].Score}
			hits = slices.Insert(slices.Delete(hits, at, at+1), 0, exact)
		}
		for _, hit := range hits {
			if !yield(l.Queries[hit.Document], hit.Score) {
				return
			}
		}
	}
}

// plain is a question without what does not make it another: letter case and spacing.
func plain(question string) string { return strings.Join(strings.Fields(ir.Fold(question)), " ") }
