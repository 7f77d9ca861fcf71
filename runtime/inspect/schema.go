package inspect

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"dosi/backends"
	"dosi/backends/sqlgen"
	"dosi/compiler/resolve"
	"dosi/ir"
	"dosi/runtime/engine"
)

// table is a table or a view of a live schema.
type table struct {
	name    string
	source  []ir.Name
	columns []*column
	key     []*column
	foreign []*foreignKey
}

type column struct {
	name string
	t    ir.Type
}

type foreignKey struct {
	from, to []*column
	target   *table
	// declared says that the database has it as a constraint.
	declared bool
}

func (t *table) column(name string) *column {
	if at := slices.IndexFunc(t.columns, func(c *column) bool { return c.name == name }); at >= 0 {
		return t.columns[at]
	}
	return nil
}

// catalog says how a warehouse lists a schema, whose name stands as %[1]s. Each row of constraints is a
// table, a constraint's name, a column and, for a foreign key, the table and column that it points at.
type catalog struct {
	current, columns, constraints string
}

func catalogOf(dialect string) catalog {
	c := catalog{current: "SELECT current_schema()",
		columns: "SELECT table_name, column_name, data_type FROM information_schema.columns WHERE table_schema = %[1]s ORDER BY table_name, ordinal_position"}
	switch dialect {
	case "duckdb":
		c.columns = strings.Replace(c.columns, "WHERE", "WHERE table_catalog = current_database() AND", 1)
		c.constraints = `SELECT table_name, constraint_index, unnest(constraint_column_names), referenced_table, unnest(referenced_column_names) FROM duckdb_constraints()
			WHERE database_name = current_database() AND schema_name = %[1]s AND constraint_type IN ('PRIMARY KEY', 'FOREIGN KEY')`
	case "postgres":
		// The standard views show constraints only to those who may write.
		c.constraints = `SELECT t.relname, c.conname, a.attname, p.relname, b.attname FROM pg_constraint c JOIN pg_class t ON t.oid = c.conrelid
			JOIN pg_namespace n ON n.oid = t.relnamespace CROSS JOIN unnest(c.conkey, c.confkey) WITH ORDINALITY AS k(own, other, place)
			JOIN pg_attribute a ON a.attrelid = t.oid AND a.attnum = k.own LEFT JOIN pg_class p ON p.oid = c.confrelid
			LEFT JOIN pg_attribute b ON b.attrelid = p.oid AND b.attnum = k.other
			WHERE n.nspname = %[1]s AND (c.contype = 'p' OR c.contype = 'f' AND p.relnamespace = n.oid) ORDER BY 1, 2, k.place`
	case "mysql", "tidb":
		c.current, c.constraints = "SELECT DATABASE()", `SELECT table_name, constraint_name, column_name, referenced_table_name, referenced_column_name
			FROM information_schema.key_column_usage WHERE table_schema = %[1]s AND (constraint_name = 'PRIMARY' OR referenced_table_schema = %[1]s) ORDER BY 1, 2, ordinal_position`
	case "starrocks", "doris", "clickhouse":
		c.current = "SELECT DATABASE()"
	case "trino":
		c.current = "SELECT current_schema"
	case "bigquery":
		c.current, c.columns = "SELECT @@dataset_id", strings.Replace(c.columns, "information_schema.columns", "%[2]s.INFORMATION_SCHEMA.COLUMNS", 1)
	}
	return c
}

// readSchema lists the tables of a schema, or with none named of the session's own.
func readSchema(ctx context.Context, db *engine.Database, schema string) ([]*table, error) {
	dialect, err := backends.Get(db.Dialect)
	if err != nil {
		return nil, err
	}
	c, prefix := catalogOf(db.Dialect), []ir.Name{exactly(schema, dialect)}
	if schema == "" {
		rows, err := db.Query(ctx, c.current)
		if err != nil {
			return nil, err
		}
		schema, prefix = rows[0][0].String(), nil
	}
	list := func(query string) (rows [][]string, err error) {
		values, err := db.Query(ctx, strings.NewReplacer("%[1]s", "'"+dialect.EscapeText(schema)+"'", "%[2]s", dialect.Quote+dialect.EscapeName(schema)+dialect.Quote).Replace(query))
		for _, row := range values {
			rows = append(rows, nil)
			for _, value := range row {
				rows[len(rows)-1] = append(rows[len(rows)-1], value.String())
			}
		}
		return rows, err
	}
	columns, err := list(c.columns)
	if err != nil || len(columns) == 0 {
		return nil, cmp.Or(err, error(ir.Errorf(ir.MissingTable, "the schema %q has no table that can be read", schema).Retry("name another with --schema")))
	}
	var tables []*table
	byName := map[string]*table{}
	for _, row := range columns {
		if byName[row[0]] == nil {
			byName[row[0]] = &table{name: row[0], source: append(slices.Clip(prefix), exactly(row[0], dialect))}
			tables = append(tables, byName[row[0]])
		}
		byName[row[0]].columns = append(byName[row[0]].columns, &column{row[1], typeOf(row[2], db.Dialect)})
	}
	if c.constraints == "" {
		return tables, nil
	}
	constraints, err := list(c.constraints)
	addConstraints(byName, constraints)
	return tables, err
}

func addConstraints(tables map[string]*table, rows [][]string) {
	foreign := map[[2]string]*foreignKey{}
	for _, row := range rows {
		t, target, id := tables[row[0]], tables[row[3]], [2]string{row[0], row[1]}
		switch {
		case t == nil || t.column(row[2]) == nil:
		case row[3] == "":
			t.key = append(t.key, t.column(row[2]))
		case target != nil && target.column(row[4]) != nil:
			if foreign[id] == nil {
				foreign[id] = &foreignKey{target: target, declared: true}
				t.foreign = append(t.foreign, foreign[id])
			}
			foreign[id].from, foreign[id].to = append(foreign[id].from, t.column(row[2])), append(foreign[id].to, target.column(row[4]))
		}
	}
}

// exactly is a stored name, quoted only where the warehouse would otherwise find another.
func exactly(name string, d *sqlgen.Dialect) ir.Name {
	folded := (d.FoldsToLower && name != strings.ToLower(name)) || (d.FoldsToUpper && name != strings.ToUpper(name))
	return ir.Name{Text: name, Quoted: folded || !ir.IsPlainName(name)}
}

func typeOf(stored, dialect string) ir.Type {
	name := strings.ToUpper(stored)
	for _, wrapper := range []string{"LOWCARDINALITY(", "NULLABLE("} {
		name = strings.TrimPrefix(name, wrapper)
	}
	first := strings.FieldsFunc(name+" ?", func(r rune) bool { return strings.ContainsRune(" ()", r) })[0]
	among := func(list string) bool {
		return strings.Contains(list, fmt.Sprintf(" %s ", strings.TrimRight(first, "0123456789")))
	}
	switch {
	case strings.Contains(name, "[") || (first == "TIME" && strings.Contains(name, " WITH ")):
		return ir.Unknown
	case strings.Contains(name, " WITH TIME ZONE") || first == "TIMESTAMP_LTZ" || (dialect == "clickhouse" && among(" DATETIME ")):
		return ir.DateTimeTz
	case first == "TIMESTAMP" && slices.Contains([]string{"mysql", "tidb", "bigquery", "databricks"}, dialect):
		return ir.DateTimeTz
	case among(" TIMESTAMP_NS TIMESTAMP_MS TIMESTAMP_S "):
		return ir.DateTime
	case among(" INT UINT MEDIUMINT HUGEINT UBIGINT UINTEGER USMALLINT UTINYINT LARGEINT LONG SHORT "):
		return ir.Integer
	case among(" TINYTEXT MEDIUMTEXT LONGTEXT FIXEDSTRING "):
		return ir.String
	}
	return cmp.Or(resolve.CastType(first), resolve.CastType(strings.TrimRight(first, "0123456789")))
}
