package warehouse

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/duckdb/duckdb-go/v2"

	"dosi/compiler/document"
	"dosi/ir"
)

// OpenDuckDB opens a DuckDB file read-only, runs a .sql script into memory or, with no path, starts
// empty. After that the database can reach no other file.
func OpenDuckDB(ctx context.Context, path string, poolSize int) (DB, error) {
	load, catalog, err := duckDBSource(path)
	if err != nil {
		return nil, err
	}
	// A fresh instance that attaches the file, rather than the file itself, escapes the driver's cache
	// of open databases, which would go on serving a file that has been replaced.
	loaded := false
	connector, err := duckdb.NewConnector(":memory:?autoinstall_known_extensions=false", func(session driver.ExecerContext) error {
		if !loaded || catalog == "" {
			return nil
		}
		_, err := session.ExecContext(context.WithoutCancel(ctx), "USE "+catalog, nil)
		return err
	})
	if err != nil {
		return nil, ir.Errorf(ir.ConnectionFailed, "cannot start DuckDB: %v", err)
	}
	db := &sqlDB{DB: sql.OpenDB(connector), kind: duckDBKind, explain: func(err error) *ir.Diagnostic { return explainDuckDB(err, path) }}
	db.SetMaxIdleConns(0)
	// This optimizer gives wrong numbers where two subqueries join the same tables in different ways.
	const noSharedSubplans = "SET GLOBAL disabled_optimizers = 'common_subplan'"
	for _, statement := range []string{"SET GLOBAL TimeZone = 'UTC'", load, noSharedSubplans, "SET GLOBAL TimeZone = 'UTC'; SET enable_external_access = false; SET lock_configuration = true"} {
		if _, err := db.ExecContext(ctx, statement); err != nil {
			_ = db.Close()
			return nil, failure(ctx, err, func(err error) *ir.Diagnostic {
				return ir.Errorf(ir.ConnectionFailed, "cannot load %s: %v", path, err).Retry("--db takes a DuckDB file that no one is writing to, or a .sql script")
			})
		}
	}
	loaded = true
	db.SetMaxOpenConns(poolSize)
	db.SetMaxIdleConns(poolSize)
	return db, nil
}

// duckDBSource returns the SQL that loads a path, and the catalog that sessions then use.
func duckDBSource(path string) (load, catalog string, err error) {
	if path == "" {
		return "SELECT 1", "", nil
	}
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		return "", "", ir.Errorf(ir.ConnectionFailed, "there is no database file %s", path).Retry("check the path; --db takes a DuckDB file or a .sql script, and never creates one")
	}
	if strings.EqualFold(filepath.Ext(path), ".sql") {
		script, problem := document.ReadFile(path)
		if problem != nil {
			return "", "", ir.Errorf(ir.ConnectionFailed, "cannot load %s: %s", path, problem.Message).Retry("%s", problem.Hint)
		}
		return script.Text + "\n;SELECT 1", "", nil
	}
	absolute, err := filepath.Abs(path)
	// DuckDB names a file's catalog this way, and sources may rely on it.
	name, _, _ := strings.Cut(strings.TrimLeft(filepath.Base(path), "."), ".")
	if lower := strings.ToLower(name); lower == "memory" || lower == "main" || lower == "temp" || lower == "system" {
		name += "_db"
	}
	catalog = `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	return "ATTACH '" + strings.ReplaceAll(absolute, "'", "''") + "' AS " + catalog + " (READ_ONLY, TYPE duckdb)", catalog, err
}

func duckDBKind(typeName string) Kind {
	if typeName == "UUID" {
		return uuidBytes
	}
	return KindOfType(typeName)
}

func explainDuckDB(err error, path string) *ir.Diagnostic {
	message, _, _ := strings.Cut(err.Error(), "\n\nLINE ")
	known, ok := errors.AsType[*duckdb.Error](err)
	missing := ok && strings.Contains(message, "does not exist") && (strings.Contains(message, "Table with name") || strings.Contains(message, "Catalog \"")) &&
		(known.Type == duckdb.ErrorTypeCatalog || known.Type == duckdb.ErrorTypeBinder)
	switch {
	case missing && path == "":
		first, _, _ := strings.Cut(message, "\n")
		return ir.Errorf(ir.MissingTable, "%s The database is empty, because no --db was given", first).Retry("pass --db with a DuckDB file or a .sql script")
	case missing:
		return missingTable(message)
	}
	return rejected(message)
}
