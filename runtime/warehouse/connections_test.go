package warehouse

import (
	"context"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"dosi/compiler/check"
	"dosi/ir"
	"dosi/runtime/warehouse/fake"
)

func write(t *testing.T, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func connection(t *testing.T, entry string) (*Connection, error) {
	all, err := ReadConnections(write(t, "connections.yaml", []byte("datasources:\n  it: "+entry)))
	if err != nil {
		return nil, err
	}
	return all.Get("it")
}

// ask opens a connection and runs one query.
func ask(ctx context.Context, t *testing.T, entry, query string) (string, error) {
	c, err := connection(t, entry)
	if err != nil {
		return "", err
	}
	db, err := c.Open(ctx, 1)
	if err != nil {
		return "", err
	}
	defer db.Close()
	return answer(ctx, db, query)
}

func privateKey(t *testing.T) []byte {
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	if err != nil {
		t.Fatal(err)
	}
	encoded, _ := x509.MarshalPKCS8PrivateKey(key)
	return pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: encoded})
}

// entries describes a connection of each type to a port on this machine.
func entries(t *testing.T, port int, secret string) map[string]string {
	key := privateKey(t)
	account, _ := json.Marshal(map[string]string{"type": "service_account", "client_email": "dosi@example.com", "private_key": string(key),
		"token_uri": fmt.Sprintf("http://127.0.0.1:%d/token/%s", port, secret)})
	all := map[string]string{
		"snowflake":  "account: test, username: dosi, password: " + secret,
		"bigquery":   "project: test, credentials_path: " + write(t, "account.json", account),
		"databricks": "warehouse: test, password: " + secret,
		"trino":      "username: dosi",
	}
	for _, kind := range []string{"postgres", "redshift", "mysql", "tidb", "starrocks", "doris", "clickhouse"} {
		all[kind] = "username: dosi, password: " + secret
	}
	for kind, settings := range all {
		all[kind] = fmt.Sprintf("{type: %s, host: 127.0.0.1, port: %d, %s}", kind, port, settings)
	}
	return all
}

func TestVendorsClients(t *testing.T) {
	const want = `"12345678901234567890.5" "9007199254740993" "NaN" true "2024-01-31" "2024-01-31T09:00:00Z" "it's" null` + "\n"
	for kind, vendor := range map[string]struct {
		serve         func(fake.Backend) http.Handler
		types, values string
	}{
		"snowflake":  {fake.Snowflake, "fixed fixed real boolean date timestamp_ltz text text", "12345678901234567890.5|9007199254740993|NaN|1|19753|1706691600.000000000|it's"},
		"bigquery":   {fake.BigQuery, "BIGNUMERIC INTEGER FLOAT BOOLEAN DATE TIMESTAMP STRING STRING", "12345678901234567890.5|9007199254740993|NaN|true|2024-01-31|1706691600000000|it's"},
		"databricks": {fake.Databricks, "decimal bigint double boolean date timestamp string string", "12345678901234567890.5|9007199254740993|NaN|true|2024-01-31|2024-01-31 09:00:00|it's"},
	} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			var row []*string
			for value := range strings.SplitSeq(vendor.values, "|") {
				row = append(row, &value)
			}
			row = append(row, nil)
			slow, giveUp := context.WithCancel(t.Context())
			stopped := make(chan struct{})
			server := httptest.NewServer(vendor.serve(func(ctx context.Context, sql string) fake.Result {
				switch result := (fake.Result{Types: strings.Fields(vendor.types)}); sql {
				case "five rows":
					result.Rows = [][]*string{row, row, row, row, row}
					return result
				case "no rows":
					return result
				case "slow":
					time.AfterFunc(500*time.Millisecond, giveUp)
					<-ctx.Done()
					close(stopped)
				}
				return fake.Result{Error: "no good, " + fake.Secret, MissingTable: sql == "absent"}
			}))
			defer server.Close()
			port := server.Listener.Addr().(*net.TCPAddr).Port
			entry := entries(t, port, fake.Secret)[kind]
			for query, want := range map[string]string{"five rows": strings.Repeat(want, 5), "no rows": ""} {
				if got, err := ask(t.Context(), t, entry, query); got != want || err != nil {
					t.Errorf("%s: got %v and\n%s", query, err, got)
				}
			}
			for query, want := range map[string]ir.Code{"absent": ir.MissingTable, "nonsense": ir.ExecutionFailed} {
				// BigQuery's secret is a token that it was issued, and not a setting.
				if _, err := ask(t.Context(), t, entry, query); codeOf(err) != want || !strings.Contains(err.Error(), "no good") || (kind != "bigquery" && strings.Contains(err.Error(), fake.Secret)) {
					t.Errorf("%s: got %s: %v", query, codeOf(err), err)
				}
			}
			if _, err := ask(t.Context(), t, entries(t, port, "wrong")[kind], "no rows"); codeOf(err) != ir.AuthenticationFailed {
				t.Errorf("a wrong secret: got %s: %v", codeOf(err), err)
			}
			if _, err := ask(slow, t, entry, "slow"); codeOf(err) != ir.Cancelled {
				t.Errorf("cancelling: got %v", err)
			}
			select {
			case <-stopped:
			case <-time.After(20 * time.Second):
				t.Error("the warehouse was not told to stop")
			}
			if kind == "snowflake" {
				withKey := strings.Replace(entry, "password: "+fake.Secret, "private_key_file: "+write(t, "key.pem", privateKey(t)), 1)
				if _, err := ask(t.Context(), t, withKey, "no rows"); err != nil {
					t.Errorf("a key pair: %v", err)
				}
			}
		})
	}
}

func TestADeadHost(t *testing.T) {
	server := httptest.NewServer(nil)
	server.Close()
	for kind, entry := range entries(t, server.Listener.Addr().(*net.TCPAddr).Port, "hunter2") {
		if _, err := ask(t.Context(), t, entry, "SELECT 1"); codeOf(err) != ir.ConnectionFailed || (kind != "bigquery" && strings.Contains(err.Error(), "hunter2")) {
			t.Errorf("%s: got %s: %v", kind, codeOf(err), err)
		}
	}
}

func TestTLSIsVerified(t *testing.T) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "(AUTHENTICATION_FAILED)", http.StatusForbidden)
	}))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	defer server.Close()
	root := write(t, "root.pem", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}))
	// Being refused by the server shows that the handshake passed.
	for settings, want := range map[string]ir.Code{
		"sslmode: verify-full":                       ir.ConnectionFailed,
		"sslmode: verify-full, sslrootcert: " + root: ir.AuthenticationFailed,
		"sslmode: require":                           ir.AuthenticationFailed,
	} {
		entry := fmt.Sprintf("{type: clickhouse, host: 127.0.0.1, port: %d, %s}", server.Listener.Addr().(*net.TCPAddr).Port, settings)
		if _, err := ask(t.Context(), t, entry, "SELECT 1"); codeOf(err) != want {
			t.Errorf("%s: got %s: %v", settings, codeOf(err), err)
		}
	}
	if at, err := (settings{values: map[string]string{"host": "db.example"}}).endpoint("", "1", "2"); err != nil || at.tls == nil || at.tls.InsecureSkipVerify || at.port != "2" {
		t.Errorf("beyond this machine the default is %+v, %v", at, err)
	}
}

func TestTheConnectionsFile(t *testing.T) {
	t.Setenv("DOSI_TEST_FILE", "absent")
	for entry, want := range map[string]string{
		`{type: duckdb, uri: "${DOSI_TEST_FILE}.db"}`:  "absent.db",
		`{type: duckdb, uri: "${DOSI_TEST_NOT_SET}"}`:  "needs the environment variable DOSI_TEST_NOT_SET",
		`{type: postgres, pasword: hunter2}`:           `unknown key "pasword"`,
		`{type: postgres, password: *hunter2}`:         "not valid YAML",
		`postgres://dosi:hunter2@db/shop`:              "a mapping with a type",
		`{type: oracle}`:                               "expected one of athena",
		`{type: postgres, password: hunter2}`:          "it has no host",
		`{type: mysql, host: localhost, sslmode: yes}`: "sslmode",
		`{type: athena}`:                               "no driver for Athena",
	} {
		_, err := ask(t.Context(), t, entry, "SELECT 1")
		if whole, _ := json.Marshal(err); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(string(whole), "hunter2") {
			t.Errorf("%s: got %s", entry, whole)
		}
	}
}

func TestSourcesAreRewrittenByTheLongestPrefix(t *testing.T) {
	c, err := connection(t, `{type: duckdb, sources: {analytics: other, analytics.public: main, "": raw}}`)
	if err != nil {
		t.Fatal(err)
	}
	for from, to := range map[string]string{"Analytics.public.orders": "main.orders", "analytics.x.orders": "other.x.orders", "orders": "raw.orders", "x.orders": "x.orders"} {
		table, _ := check.TableName(from)
		if want, _ := check.TableName(to); !slices.Equal(c.Source(table), want) {
			t.Errorf("%s: got %v", from, c.Source(table))
		}
	}
}
