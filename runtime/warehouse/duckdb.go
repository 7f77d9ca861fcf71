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
	"dosi/runtime/folder"
)

// OpenDuckDB opens a DuckDB file read-only, loads a .sql script or a folder of data files into memory
// or, with no path, starts empty. After that the database can reach no other file.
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
	_, err = db.ExecContext(ctx, "SET GLOBAL TimeZone = 'UTC'")
	if err == nil {
		err = load(ctx, db.DB)
	}
	if err == nil {
		_, err = db.ExecContext(ctx, noSharedSubplans+"; SET GLOBAL TimeZone = 'UTC'; SET enable_external_access = false; SET lock_configuration = true")
	}
	if err != nil {
		_ = db.Close()
		return nil, failure(ctx, err, func(err error) *ir.Diagnostic {
			return ir.Errorf(ir.ConnectionFailed, "cannot load %s: %v", path, err).Retry(whatDBTakes)
		})
	}
	loaded = true
	db.SetMaxOpenConns(poolSize)
	db.SetMaxIdleConns(poolSize)
	return db, nil
}

const whatDBTakes = "--db takes a DuckDB file that no one is writing to, a .sql script, or a folder of UTF-8 CSV and Parquet files"

type loader func(context.Context, *sql.DB) error

func running(script string) loader {
	return func(ctx context.Context, db *sql.DB) error {
		_, err := db.ExecContext(ctx, script+"\n;SELECT 1")
		return err
	}
}

// duckDBSource returns what loads a path, and the catalog that sessions then use.
func duckDBSource(path string) (load loader, catalog string, err error) {
	if path == "" {
		return running(""), "", nil
	}
	if info, err := os.Stat(path); err != nil {
		return nil, "", ir.Errorf(ir.ConnectionFailed, "there is no database file %s", path).Retry("check the path; " + whatDBTakes + ", and never creates one")
	} else if info.IsDir() {
		return func(ctx context.Context, db *sql.DB) error { return folder.Load(ctx, db, path) }, "", nil
	}
	if strings.EqualFold(filepath.Ext(path), ".sql") {
		script, problem := document.ReadFile(path)
		if problem != nil {
			return nil, "", ir.Errorf(ir.ConnectionFailed, "cannot load %s: %s", path, problem.Message).Retry("%s", problem.Hint)
		}
		return running(script.Text), "", nil
	}
	absolute, err := filepath.Abs(path)
	// DuckDB names a file's catalog this way, and sources may rely on it.
	name, _, _ := strings.Cut(strings.TrimLeft(filepath.Base(path), "."), ".")
	if lower := strings.ToLower(name); lower == "memory" || lower == "main" || lower == "temp" || lower == "system" {
		name += "_db"
	}
	catalog = folder.Identifier(name)
	return running("ATTACH " + folder.Literal(absolute) + " AS " + catalog + " (READ_ONLY, TYPE duckdb)"), catalog, err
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
