package warehouse

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"database/sql"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"dosi/compiler/project"
	"dosi/ir"
)

// clientName is what sessions call themselves.
const clientName = "dosi"

// connectTimeout bounds the wait for a host that does not answer.
const connectTimeout = 10 * time.Second

type driverInfo struct {
	// keys are the settings that a connection of this type may have.
	keys string
	open func(context.Context, settings) (DB, error)
}

// drivers is keyed by a connection's type, which is also the name of its dialect.
func drivers() map[string]driverInfo {
	const server = "host port username password sslmode sslrootcert "
	return map[string]driverInfo{
		"duckdb": {"uri", func(ctx context.Context, s settings) (DB, error) { return OpenDuckDB(ctx, s.path("uri"), s.poolSize) }},

		"postgres":   {server + "database", openPostgres("5432")},
		"redshift":   {server + "database", openPostgres("5439")},
		"mysql":      {server + "database", openMySQL("3306", true)},
		"tidb":       {server + "database", openMySQL("4000", false)},
		"starrocks":  {server + "database", openMySQL("9030", false)},
		"doris":      {server + "database", openMySQL("9030", false)},
		"trino":      {server + "catalog schema", openTrino},
		"clickhouse": {server + "database", openClickHouse},
		"databricks": {"host port warehouse password catalog schema sslmode", openDatabricks},
		"snowflake":  {"account username password private_key_file warehouse role database schema host port sslmode", openSnowflake},
		"bigquery":   {"project dataset credentials_path location host port sslmode", openBigQuery},
		"athena": {"", func(context.Context, settings) (DB, error) {
			return nil, errors.New("there is no driver for Athena: compile the query with --dialect athena and run the SQL there")
		}},
	}
}

// Open prepares a pool. Most drivers do not reach the warehouse until the first query.
func (c *Connection) Open(ctx context.Context, poolSize int) (DB, error) {
	s, err := c.expand()
	if err != nil {
		return nil, err
	}
	s.poolSize = poolSize
	hidden := discreet{secret: s.get("password")}
	if hidden.DB, err = drivers()[c.Type].open(ctx, s); err == nil {
		return hidden, nil
	}
	if _, known := errors.AsType[*ir.Diagnostic](err); !known {
		err = ir.Errorf(ir.ConnectionFailed, "cannot use the connection %s: %v", c.Name, err).Retry("docs/warehouses.md lists each type's settings")
	}
	return nil, hidden.hide(err)
}

// discreet keeps a password out of errors, whichever way a driver or a server repeats it.
type discreet struct {
	DB
	secret string
}

func (d discreet) Query(ctx context.Context, query string, each func([]Value) error) error {
	return d.hide(d.DB.Query(ctx, query, each))
}

func (d discreet) hide(err error) error {
	if known, ok := errors.AsType[*ir.Diagnostic](err); ok && d.secret != "" {
		inURL := strings.TrimPrefix(url.UserPassword("", d.secret).String(), ":")
		known.Message = strings.NewReplacer(d.secret, "***", inURL, "***", url.QueryEscape(d.secret), "***").Replace(known.Message)
	}
	return err
}

// settings are a connection's values, with the environment read.
type settings struct {
	values   map[string]string
	folder   string
	poolSize int
}

func (s settings) get(key string) string { return s.values[key] }

func (s settings) path(key string) string {
	if path := s.get(key); path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(s.folder, s.get(key))
}

func (s settings) require(keys ...string) error {
	for _, key := range keys {
		if s.get(key) == "" {
			return fmt.Errorf("it has no %s", key)
		}
	}
	return nil
}

// endpoint is where a server is and how it is reached.
type endpoint struct {
	host, port string
	// tls is nil for a plain connection.
	tls *tls.Config
}

func (e endpoint) address() string { return net.JoinHostPort(e.host, e.port) }

func (e endpoint) url() *url.URL {
	if e.tls == nil {
		return &url.URL{Scheme: "http", Host: e.address()}
	}
	return &url.URL{Scheme: "https", Host: e.address()}
}

// endpoint verifies TLS by default, except on this machine.
func (s settings) endpoint(defaultHost, plainPort, tlsPort string) (endpoint, error) {
	e := endpoint{host: cmp.Or(strings.TrimSuffix(strings.TrimPrefix(s.get("host"), "https://"), "/"), defaultHost), port: cmp.Or(s.get("port"), tlsPort)}
	mode := s.get("sslmode")
	switch {
	case e.host == "":
		return e, s.require("host")
	case mode == "disable" || (mode == "" && project.IsLoopback(e.host)):
		e.port = cmp.Or(s.get("port"), plainPort)
		return e, nil
	case mode != "" && mode != "require" && mode != "verify-full":
		return e, fmt.Errorf("sslmode is %q, and can be verify-full, require or disable", mode)
	}
	e.tls = &tls.Config{ServerName: e.host, MinVersion: tls.VersionTLS12, InsecureSkipVerify: mode == "require"}
	if path := s.path("sslrootcert"); path != "" {
		certificates, err := os.ReadFile(path)
		if e.tls.RootCAs = x509.NewCertPool(); err != nil || !e.tls.RootCAs.AppendCertsFromPEM(certificates) {
			return e, fmt.Errorf("cannot read a certificate from %s", path)
		}
	}
	return e, nil
}

// pooled adapts a pool of database/sql.
func (s settings) pooled(db *sql.DB, kind func(string) Kind, explain func(error) *ir.Diagnostic) *sqlDB {
	db.SetMaxOpenConns(s.poolSize)
	db.SetMaxIdleConns(s.poolSize)
	db.SetConnMaxIdleTime(5 * time.Minute)
	return &sqlDB{DB: db, kind: kind, explain: explain}
}

func unreachable(err error) *ir.Diagnostic {
	return ir.Errorf(ir.ConnectionFailed, "cannot reach the warehouse: %v", err).Retry("check the connection's host, port, database and sslmode")
}

func denied(message string) *ir.Diagnostic {
	return ir.Errorf(ir.AuthenticationFailed, "the warehouse refused the credentials: %s", message).Retry("check the connection's user name and its password, token or key")
}

func missingTable(message string) *ir.Diagnostic {
	return ir.Errorf(ir.MissingTable, "%s", message).Retry("check the dataset's source, and that this is the right database")
}

func rejected(message string) *ir.Diagnostic { return ir.Errorf(ir.ExecutionFailed, "%s", message) }

// unexplained judges an error that is not the server's own by whether it came from the network.
func unexplained(err error) *ir.Diagnostic {
	_, ofNetwork := errors.AsType[net.Error](err)
	if _, ofTLS := errors.AsType[*tls.CertificateVerificationError](err); ofNetwork || ofTLS {
		return unreachable(err)
	}
	return rejected(err.Error())
}

// probe finds a dead host at once, for the clients that would keep retrying it for minutes.
func probe(ctx context.Context, at endpoint) error {
	if proxy, _ := http.ProxyFromEnvironment(&http.Request{URL: at.url()}); proxy != nil {
		return nil
	}
	conn, err := (&net.Dialer{Timeout: connectTimeout}).DialContext(ctx, "tcp", at.address())
	if err != nil {
		return unreachable(err)
	}
	return conn.Close()
}
