package examples_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"go.yaml.in/yaml/v4"
)

// tpchOnPostgres loads the example's data into a database of its own, with the benchmark's keys, and
// returns a connections file in which that is named tpch.
func tpchOnPostgres(t *testing.T) string {
	t.Helper()
	var engines struct{ Datasources map[string]struct{ Port int } }
	if err := yaml.Unmarshal([]byte(readFile(t, os.Getenv("DOSI_TEST_ENGINES"))), &engines); err != nil {
		t.Fatal(err)
	}
	port := engines.Datasources["postgres"].Port
	connect := func(database string) (*pgx.Conn, func(string)) {
		conn, err := pgx.Connect(t.Context(), fmt.Sprintf("postgres://postgres:%s@127.0.0.1:%d/%s", os.Getenv("DOSI_TEST_PASSWORD"), port, database))
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = conn.Close(t.Context()) })
		return conn, func(statement string) {
			if _, err := conn.Exec(t.Context(), statement); err != nil {
				t.Fatalf("%.200s: %v", statement, err)
			}
		}
	}
	_, run := connect("postgres")
	run("DROP DATABASE IF EXISTS tpch WITH (FORCE)")
	run("CREATE DATABASE tpch")
	conn, run := connect("tpch")
	source := openDB(t, readFile(t, "tpch/seed.sql"))
	for _, table := range fetch(t, source, "SELECT table_name, sql FROM duckdb_tables()") {
		run(table[1])
		var data strings.Builder
		for _, row := range fetch(t, source, "FROM "+table[0]) {
			data.WriteString(strings.Join(row, "\t") + "\n")
		}
		if _, err := conn.PgConn().CopyFrom(t.Context(), strings.NewReader(data.String()), "COPY "+table[0]+" FROM STDIN"); err != nil {
			t.Fatal(err)
		}
	}
	run(`ALTER TABLE orders ADD PRIMARY KEY (o_orderkey); ALTER TABLE customer ADD PRIMARY KEY (c_custkey);
		ALTER TABLE orders ADD FOREIGN KEY (o_custkey) REFERENCES customer;
		CREATE INDEX ON lineitem (l_partkey); CREATE INDEX ON lineitem (l_orderkey); ANALYZE`)
	path := filepath.Join(t.TempDir(), "connections.yaml")
	text := fmt.Sprintf(`datasources: {tpch: {type: postgres, host: 127.0.0.1, port: %d, username: postgres, password: "${DOSI_TEST_PASSWORD}", database: tpch}}`, port)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
