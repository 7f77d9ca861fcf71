// Package knowledge is a project's folder of rules, guides and stored queries. They are plain files,
// so that a team reviews them in git.
package knowledge

import (
	"io/fs"
	"os"
	"path"
	"strings"
	"sync"
	"sync/atomic"

	"dosi/compiler/document"
	"dosi/ir"
)

// Base is one knowledge folder, which need not exist. It is safe for concurrent use.
type Base struct {
	folder string
	// seeds gives the examples that are generated from the model.
	seeds func() []*Query

	library atomic.Pointer[Library]
	// scanning is held while the stored queries are read again.
	scanning sync.Mutex
}

// Open reads nothing yet.
func Open(folder string, seeds func() []*Query) *Base {
	return &Base{folder: folder, seeds: sync.OnceValue(seeds)}
}

// within gives work the folder as a root that no path or link can leave, if the folder exists.
func (b *Base) within(work func(fs.FS)) {
	if root, err := os.OpenRoot(b.folder); err == nil {
		defer root.Close()
		work(root.FS())
	}
}

func isFile(files fs.FS, name string) bool {
	info, err := fs.Stat(files, name)
	return err == nil && info.Mode().IsRegular()
}

// Files lists the files in name order, without those whose names start with a dot.
func (b *Base) Files() []string {
	names := []string{}
	b.within(func(files fs.FS) {
		_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
			switch dotted := name != "." && path.Base(name)[0] == '.'; {
			case err != nil:
			case dotted && entry.IsDir():
				return fs.SkipDir
			case !dotted && (entry.Type().IsRegular() || isFile(files, name)):
				names = append(names, name)
			}
			return nil
		}) // What cannot be read is not listed.
	})
	return names
}

// Clean is a path as Files spells it, or is empty if Files could not list it.
func Clean(name string) string {
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	if !fs.ValidPath(name) || name[0] == '.' || strings.Contains(name, "/.") {
		return ""
	}
	return name
}

// Unknown is the one answer for a path that is missing, outside the folder or not for the caller.
func Unknown(name string) *ir.Diagnostic {
	return ir.Errorf(ir.UnknownKnowledge, "there is no knowledge file %q", name).Retry("give a path that list_knowledge shows").In("path")
}

// Read gives a file's text.
func (b *Base) Read(name string) (text string, err error) {
	err = Unknown(name)
	b.within(func(files fs.FS) {
		if name = Clean(name); name != "" && isFile(files, name) {
			text, err = read(files, name)
		}
	})
	return text, err
}

func read(files fs.FS, name string) (string, error) {
	file, problem := document.ReadFrom(files.Open, name, ir.MaxRequestBytes)
	if problem != nil {
		return "", problem
	}
	return strings.ReplaceAll(file.Text, "\r\n", "\n"), nil
}

// Instructions is the rules, in name order.
func (b *Base) Instructions() (text string, err error) {
	var rules []string
	b.within(func(files fs.FS) {
		entries, _ := fs.ReadDir(files, "rules") // There may be none.
		for _, entry := range entries {
			if name := "rules/" + entry.Name(); err == nil && isMarkdown(name) && isFile(files, name) {
				text, err = read(files, name)
				rules = append(rules, strings.TrimSpace(text))
			}
		}
	})
	return strings.Join(rules, "\n\n"), err
}

func isMarkdown(name string) bool {
	return strings.EqualFold(path.Ext(name), ".md") && Clean(name) == name
}
