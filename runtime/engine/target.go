package engine

import (
	"cmp"
	"context"
	"os"
	"slices"
	"strings"

	"dosi/backends"
	"dosi/backends/sqlgen"
	"dosi/ir"
	"dosi/runtime/folder"
	"dosi/runtime/warehouse"
)

// target is where a query runs.
type target struct {
	// name tells targets apart.
	name string
	// file is the DuckDB file or script, if it is one.
	file    string
	dialect *sqlgen.Dialect
	source  func([]ir.Name) []ir.Name
	open    func(context.Context) (warehouse.DB, error)
}

// target finds where a query runs: on the connection that it asks for, else the flags' database,
// else dosi.yaml's, else an empty one. A connection is never picked unasked.
func (e *Engine) target(s *snapshot, asked string) (target, error) {
	name := e.options.Connection
	if e.options.DB == "" {
		name = cmp.Or(name, s.project.Connection)
	}
	if allowed := e.options.AllowedConnections; asked != "" && allowed != nil && !slices.ContainsFunc(append(slices.Clip(allowed), name), func(known string) bool { return strings.EqualFold(known, asked) }) {
		return target{}, ir.Errorf(ir.UnknownConnection, "the connection %q cannot be used here", asked).Offer(allowed).Retry("leave connection out")
	}
	if name = cmp.Or(asked, name); name == "" {
		path := cmp.Or(e.options.DB, s.project.DB)
		if path == "" && s.declared.Dialect != backends.Default && slices.Contains(backends.Names(), s.declared.Dialect) {
			own, err := backends.Get(s.declared.Dialect)
			return target{dialect: own, open: func(context.Context) (warehouse.DB, error) {
				return nil, ir.Errorf(ir.ConnectionFailed, "no database is named").Retry("pass --connection or --db")
			}}, err
		}
		dialect, err := backends.Get(backends.Default)
		return target{name: cmp.Or(path, "an empty database"), file: path, dialect: dialect, open: func(ctx context.Context) (warehouse.DB, error) {
			return warehouse.OpenDuckDB(ctx, path, e.options.PoolSize)
		}}, err
	}
	all, err := e.connections()
	if err != nil {
		return target{}, err
	}
	connection, err := all.Get(name)
	if err != nil {
		return target{}, err
	}
	dialect, err := backends.Get(connection.Type)
	return target{name: "connection " + connection.Name, file: connection.File(), dialect: dialect, source: connection.Source, open: func(ctx context.Context) (warehouse.DB, error) {
		return connection.Open(ctx, e.options.PoolSize)
	}}, err
}

// targetFor is where a query would run, or else just the dialect that it asks to be compiled for.
func (e *Engine) targetFor(connection, dialectName string) (target, error) {
	t, err := e.target(e.snapshot(), connection)
	if dialectName != "" && (err == nil || connection == "") {
		var dialect *sqlgen.Dialect
		if dialect, err = backends.Get(dialectName); dialect != t.dialect {
			t = target{dialect: dialect}
		}
	}
	return t, err
}

// HasDatabase reports whether the flags or the project name a database.
func (e *Engine) HasDatabase() bool {
	s := e.snapshot()
	return cmp.Or(e.options.DB, e.options.Connection, s.project.DB, s.project.Connection) != ""
}

// Reads reports whether a file is the model or holds data of the default database.
func (e *Engine) Reads(path string) bool {
	given, err := os.Stat(path)
	t, _ := e.target(e.snapshot(), "")
	tables, _, _ := folder.Files(t.file)
	return err == nil && slices.ContainsFunc(append(tables, t.file, e.Path()), func(read string) bool {
		info, err := os.Stat(read)
		return err == nil && os.SameFile(given, info)
	})
}
