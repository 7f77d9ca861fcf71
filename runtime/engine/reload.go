package engine

import (
	"context"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"time"

	"dosi/compiler/project"
	"dosi/compiler/wren"
	"dosi/ir"
	"dosi/runtime/folder"
)

// Reload reads the project again and swaps it in, unless it has an error that the present one lacks.
func (e *Engine) Reload() error {
	next, err := load(e.options)
	if err != nil {
		return err
	}
	// Which tools there are, and who may connect, were settled by the mode when the server started.
	if old := e.current.Load(); next.gate.Mode() != old.gate.Mode() {
		return ir.Errorf(ir.InvalidAccessRule, "the access mode has changed, which takes a restart")
	}
	t, err := e.target(next, "")
	if err != nil {
		return err
	}
	known := e.current.Load().lint([]target{t}, false).Problems
	for _, problem := range next.lint([]target{t}, false).Problems {
		if problem.Severity == ir.SeverityError && !slices.ContainsFunc(known, func(old *ir.Diagnostic) bool { return old.Message == problem.Message }) {
			return problem
		}
	}
	e.current.Store(next)
	return nil
}

// watched is something to reload when its stamp changes.
type watched struct {
	what   string
	stamp  func() string
	reload func() error
}

// Watch starts reloading the model, and a DuckDB file that is replaced, until the context ends. It
// polls, because file events are lost on network mounts and when a link to a folder is swapped.
func (e *Engine) Watch(ctx context.Context, every time.Duration, log *slog.Logger) {
	database := func() (t target) {
		t, _ = e.target(e.current.Load(), "")
		return t
	}
	for _, w := range []watched{
		{"model", e.modelStamp, e.Reload},
		{"database", func() string { return databaseStamp(database().file) }, func() error {
			if !e.pools.isOpen(database()) {
				return nil
			}
			return e.pools.replace(ctx, database())
		}},
	} {
		go w.poll(ctx, w.stamp(), every, log)
	}
}

func (w watched) poll(ctx context.Context, loaded string, every time.Duration, log *slog.Logger) {
	for ticks, seen := time.Tick(every), loaded; ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		// A file that is still being written looks different each time.
		now := w.stamp()
		if now == seen && now != loaded {
			loaded = now
			if err := w.reload(); err != nil {
				log.Error("the changed "+w.what+" was not loaded, and the last good one stays", "error", err)
			} else {
				log.Info(w.what + " reloaded")
			}
		}
		seen = now
	}
}

func (p *pools) isOpen(t target) bool {
	p.lock.Lock()
	defer p.lock.Unlock()
	return p.open[t.name] != nil
}

func (e *Engine) modelStamp() string {
	found := e.current.Load().project
	all, root := stamp(found.Model)+stamp(project.Locate(e.options.Model)), found.Model
	if wren.IsProject(root) && stamp(root) != "" {
		root = filepath.Dir(root)
	}
	_ = fs.WalkDir(os.DirFS(root), ".", func(path string, _ fs.DirEntry, _ error) error {
		if path = filepath.Join(root, path); path == found.Knowledge {
			return fs.SkipDir
		} else if slices.Contains([]string{".yaml", ".yml", ".json", ".sql"}, filepath.Ext(path)) {
			all += stamp(path)
		}
		return nil
	}) // A model that is one file has nothing to walk.
	return all
}

func databaseStamp(path string) string {
	all := stamp(path)
	files, _, _ := folder.Files(path) // A database that is one file has none.
	for _, file := range files {
		all += stamp(file)
	}
	return all
}

// stamp changes when a file does.
func stamp(path string) string {
	info, err := os.Stat(path)
	if err != nil || info.IsDir() {
		return ""
	}
	return fmt.Sprint(path, info.Size(), info.ModTime().UnixNano())
}
