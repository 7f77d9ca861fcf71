package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"dosi/cmd/render"
	"dosi/compiler/project"
	"dosi/examples"
	"dosi/ir"
	"dosi/runtime/engine"
	"dosi/runtime/folder"
	"dosi/runtime/inspect"
)

const draftName = "model.yaml"

type initCommand struct {
	Folder  string  `arg:"" optional:"" default:"." help:"Where to write. Default: here."`
	Example *string `xor:"database" enum:"inventory,orders,retail,saas,tpch" placeholder:"NAME" help:"inventory, orders, retail, saas or tpch."`
	DatabaseFlags
	Schema string `placeholder:"NAME" help:"The schema to read. Default: the session's."`
}

func (c *initCommand) run(ctx context.Context, out *output) error {
	switch {
	case c.Example != nil:
		return c.example(out)
	case c.DB+c.Connection == "":
		return usagef("name an --example, or a database with --db or --connection")
	}
	if err := c.requireFree(draftName, project.FileName); err != nil {
		return err
	}
	return c.draft(ctx, out)
}

func (c *initCommand) example(out *output) error {
	files := map[string][]byte{}
	err := fs.WalkDir(examples.Files, *c.Example, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[strings.TrimPrefix(path, *c.Example+"/")], err = examples.Files.ReadFile(path)
		}
		return err
	})
	if err != nil {
		return err
	}
	return c.write(out, files, "", "dosi list metrics", "dosi test")
}

func (c *initCommand) draft(ctx context.Context, out *output) error {
	ctx, stop := interruptible(ctx)
	defer stop()
	e := engine.OpenDatabase(c.options())
	defer e.Close()
	fmt.Fprintln(os.Stderr, "Reading the schema of", render.Safe(c.DB+c.Connection))
	if _, skipped, _ := folder.Files(c.DB); skipped != nil {
		fmt.Fprintln(os.Stderr, "Skipping what is not a CSV or Parquet file:", render.Safe(strings.Join(skipped, ", ")))
	}
	progress := out.progress("Looking for keys")
	defer progress.Stop()
	db, err := e.Database(ctx)
	if err != nil {
		return err
	}
	drafted, err := inspect.Draft(ctx, db, c.Schema, progress.Step)
	if progress.Stop(); err != nil {
		return err
	}
	settings, err := c.settings()
	if err != nil {
		return err
	}
	query := "dosi query --metrics " + drafted.Metric
	if drafted.Dimension != "" {
		query += " --group-by " + drafted.Dimension
	}
	return c.write(out, map[string][]byte{draftName: drafted.YAML, project.FileName: settings}, render.Drafted(drafted), "dosi check", query)
}

// settings is a dosi.yaml, in which a relative path starts at its own folder.
func (c *initCommand) settings() ([]byte, error) {
	db := c.DB
	if db != "" && !filepath.IsAbs(db) {
		from, err := filepath.Abs(c.Folder)
		if err == nil {
			db, err = filepath.Abs(db)
		}
		if err == nil {
			db, err = filepath.Rel(from, db)
		}
		if err != nil {
			return nil, err
		}
	}
	return yaml.Marshal(struct {
		Model      string `yaml:"model"`
		DB         string `yaml:"db,omitempty"`
		Connection string `yaml:"connection,omitempty"`
	}{draftName, db, c.Connection})
}

func (c *initCommand) requireFree(names ...string) error {
	for _, name := range names {
		if _, err := os.Lstat(filepath.Join(c.Folder, name)); err == nil {
			return ir.Errorf(ir.FileExists, "%s exists, so nothing was written", filepath.Join(c.Folder, name)).Retry("move it away, or name another folder: dosi init FOLDER ...")
		}
	}
	return nil
}

func (c *initCommand) write(out *output, files map[string][]byte, summary string, next ...string) error {
	names := slices.Sorted(maps.Keys(files))
	if err := c.requireFree(names...); err != nil {
		return err
	}
	for _, name := range names {
		path := filepath.Join(c.Folder, name)
		if err := create(path, files[name]); err != nil {
			return cannotWrite(path, err)
		}
		fmt.Fprintln(out, "wrote", render.Safe(path))
	}
	where := ""
	if c.Folder != "." {
		where = ", in " + render.Safe(c.Folder)
	}
	_, err := fmt.Fprintf(out, "%s\nNext%s:\n  %s\n", summary, where, strings.Join(next, "\n  "))
	return err
}

func create(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}
