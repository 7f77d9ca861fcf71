// Package folder loads CSV and Parquet files into DuckDB, a table each, through its own readers.
// Where a CSV file could be read in two ways it is refused, since a guess gives a plausible wrong number.
package folder

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Files lists the files of a folder that become tables, and the names of those that do not.
func Files(folder string) (paths, skipped []string, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		switch name := entry.Name(); {
		case name[0] == '.' || strings.HasPrefix(name, "~$"): // Office leaves ~$ files beside those that are open.
		case !entry.IsDir() && slices.Contains([]string{".csv", ".tsv", ".parquet"}, strings.ToLower(filepath.Ext(name))):
			paths = append(paths, filepath.Join(folder, name))
		default:
			skipped = append(skipped, name)
		}
	}
	return paths, skipped, err
}

// Load makes the tables.
func Load(ctx context.Context, db *sql.DB, folder string) error {
	paths, _, err := Files(folder)
	if err == nil && len(paths) == 0 {
		err = errors.New("it holds no .csv, .tsv or .parquet file")
	}
	var reachable []string
	for _, path := range paths {
		table := Identifier(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
		if strings.EqualFold(filepath.Ext(path), ".parquet") {
			// It is read where it lies, and so stays within reach once other files are not.
			reachable = append(reachable, Literal(path), pattern(path))
			_, err = db.ExecContext(ctx, fmt.Sprintf("SET allowed_paths = [%s]; CREATE VIEW %s AS FROM read_parquet(%s, hive_partitioning = false)", strings.Join(reachable, ", "), table, pattern(path)))
		} else {
			err = loadCSV(ctx, db, path, table)
		}
		if err != nil {
			// DuckDB goes on to list options that cannot be set here.
			message, _, _ := strings.Cut(err.Error(), "\nPossible ")
			return fmt.Errorf("%s: %s", filepath.Base(path), strings.TrimSpace(message))
		}
	}
	return err
}

// pattern is a path as the readers take it, to whom these three would match other files.
func pattern(path string) string {
	return Literal(strings.NewReplacer("[", "[[]", "*", "[*]", "?", "[?]").Replace(path))
}

// Literal quotes text for DuckDB.
func Literal(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }

// Identifier quotes a name for DuckDB.
func Identifier(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }
