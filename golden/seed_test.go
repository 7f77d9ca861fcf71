package golden

import (
	"cmp"
	"database/sql"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"go.yaml.in/yaml/v4"

	"dosi/runtime/warehouse"
)

// loader says how to copy a table of DuckDB to an engine. Text goes as hex, so that the data does not
// depend on the escaping that is under test.
type loader struct {
	quote, text, create string
	// types renames DuckDB's types.
	types map[string]string
}

var loaders = map[string]loader{
	"postgres": {`"`, `convert_from('\x%x', 'UTF8')`, "", map[string]string{"DOUBLE": "FLOAT8"}},
	"mysql":    {"`", `_utf8mb4 x'%x'`, "", map[string]string{"VARCHAR": "VARCHAR(200)", "TIMESTAMP": "DATETIME", "TIMESTAMPTZ": "TIMESTAMP NULL"}},
	"trino":    {`"`, `from_utf8(x'%x')`, "", map[string]string{"TIMESTAMPTZ": "TIMESTAMP WITH TIME ZONE"}},
	"clickhouse": {`"`, `unhex('%x')`, " ENGINE = Memory", map[string]string{
		"VARCHAR": "String", "INTEGER": "Int32", "DOUBLE": "Float64", "BOOLEAN": "Bool", "DATE": "Date", "TIMESTAMP": "DateTime", "TIMESTAMPTZ": "DateTime64(3, 'Asia/Tokyo')"}},
	"databricks": {"`", `CAST(x'%x' AS STRING)`, "", map[string]string{"VARCHAR": "STRING", "TIMESTAMP": "TIMESTAMP_NTZ", "TIMESTAMPTZ": "TIMESTAMP"}},
}

func rowsOf(t *testing.T, db warehouse.DB, query string) (rows Rows) {
	t.Helper()
	if err := db.Query(t.Context(), query, func(row []warehouse.Value) error {
		rows = append(rows, slices.Clone(row))
		return nil
	}); err != nil {
		t.Fatalf("%.300s: %v", query, err)
	}
	return rows
}

func connect(t *testing.T, name string) warehouse.DB {
	db := must(must(must(warehouse.ReadConnections(enginesFile(t))).Get(name)).Open(t.Context(), 2))
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// writer returns a way to run statements that Dosi's own read-only sessions would refuse.
func writer(t *testing.T, name string) func(statement string) {
	var file struct{ Datasources map[string]struct{ Port int } }
	if err := yaml.Unmarshal(must(os.ReadFile(enginesFile(t))), &file); err != nil {
		t.Fatal(err)
	}
	port, password := file.Datasources[name].Port, os.Getenv("DOSI_TEST_PASSWORD")
	var db *sql.DB
	switch name {
	case "postgres":
		db = must(sql.Open("pgx", fmt.Sprintf("postgres://postgres:%s@127.0.0.1:%d/postgres?timezone=UTC", password, port)))
	case "mysql":
		db = must(sql.Open("mysql", fmt.Sprintf("root:%s@tcp(127.0.0.1:%d)/dosi?time_zone='%%2B00:00'", password, port)))
	default:
		own := connect(t, name)
		return func(statement string) { rowsOf(t, own, statement) }
	}
	t.Cleanup(func() { _ = db.Close() })
	return func(statement string) {
		if _, err := db.ExecContext(t.Context(), statement); err != nil {
			t.Fatalf("%.300s: %v", statement, err)
		}
	}
}

// copyTables loads what a seed script makes into a schema of an engine, or into its default one.
func copyTables(t *testing.T, seed, engine, schema string, write func(string)) {
	source, l := must(warehouse.OpenDuckDB(t.Context(), seed, 1)), loaders[engine]
	defer source.Close()
	if schema != "" {
		write(map[bool]string{true: "CREATE DATABASE", false: "CREATE SCHEMA"}[engine == "clickhouse"] + " IF NOT EXISTS " + schema)
		schema += "."
	}
	for _, table := range rowsOf(t, source, "SHOW TABLES") {
		name, rows := schema+l.quote+table[0].Text+l.quote, rowsOf(t, source, `FROM "`+table[0].Text+`"`)
		var columns, casts, names, tuples []string
		for i, column := range rowsOf(t, source, `DESCRIBE "`+table[0].Text+`"`) {
			kind := strings.Replace(column[1].Text, "TIMESTAMP WITH TIME ZONE", "TIMESTAMPTZ", 1)
			kind = columnType(engine, cmp.Or(l.types[kind], kind), rows, i)
			names = append(names, l.quote+column[0].Text+l.quote)
			columns, casts = append(columns, names[i]+" "+kind), append(casts, fmt.Sprintf("CAST(col%d AS %s) AS %s", i+1, kind, names[i]))
		}
		for _, row := range rows {
			values := make([]string, len(row))
			for i, value := range row {
				values[i] = literal(engine, value)
			}
			tuples = append(tuples, "("+strings.Join(values, ", ")+")")
		}
		if engine == "databricks" {
			limit := fmt.Sprint(" LIMIT ", len(tuples))
			tuples = append(tuples, "("+strings.Repeat("NULL, ", len(names)-1)+"NULL)")
			write("CREATE OR REPLACE VIEW " + name + " AS SELECT " + strings.Join(casts, ", ") + " FROM VALUES " + strings.Join(tuples, ", ") + limit)
			continue
		}
		write("DROP TABLE IF EXISTS " + name)
		write("CREATE TABLE " + name + " (" + strings.Join(columns, ", ") + ")" + l.create)
		if len(tuples) > 0 {
			write("INSERT INTO " + name + " VALUES " + strings.Join(tuples, ", "))
		}
	}
}

// columnType takes the awkward choice where the data allows: latin1 on MySQL, no NULL on ClickHouse.
func columnType(engine, kind string, rows Rows, i int) string {
	some := func(test func(warehouse.Value) bool) bool {
		return slices.ContainsFunc(rows, func(row []warehouse.Value) bool { return test(row[i]) })
	}
	switch {
	case engine == "clickhouse" && some(func(v warehouse.Value) bool { return v.Kind == warehouse.Null }):
		return "Nullable(" + kind + ")"
	case engine == "mysql" && strings.HasPrefix(kind, "VARCHAR") &&
		!some(func(v warehouse.Value) bool {
			return strings.ContainsFunc(v.Text, func(r rune) bool { return r > unicode.MaxASCII })
		}):
		return kind + " CHARACTER SET latin1"
	}
	return kind
}

func literal(engine string, value warehouse.Value) string {
	clock := value.Time.Format("2006-01-02 15:04:05")
	switch value.Kind {
	case warehouse.Null:
		return "NULL"
	case warehouse.Text:
		return fmt.Sprintf(loaders[engine].text, value.Text)
	case warehouse.Date:
		return "DATE '" + value.String() + "'"
	case warehouse.Timestamp, warehouse.Instant:
		if engine == "clickhouse" {
			return "toDateTime('" + clock + "', 'UTC')"
		}
		return "TIMESTAMP '" + clock + "'"
	case warehouse.Decimal:
		switch engine {
		case "clickhouse":
			return "'" + value.Text + "'"
		case "trino":
			return "DECIMAL '" + value.Text + "'"
		}
	default:
	}
	return value.String()
}
