package warehouse

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"strings"

	_ "github.com/databricks/databricks-sql-go" // It registers the driver.
	dbsqlerr "github.com/databricks/databricks-sql-go/errors"
	"github.com/databricks/databricks-sql-go/logger"

	"dosi/ir"
)

func openDatabricks(ctx context.Context, s settings) (DB, error) {
	at, err := s.endpoint("", "80", "443")
	if err = errors.Join(err, s.require("warehouse", "password")); err != nil {
		return nil, err
	}
	if err := probe(ctx, at); err != nil {
		return nil, err
	}
	dsn := at.url()
	if dsn.User, dsn.Path = url.UserPassword("token", s.get("password")), s.get("warehouse"); !strings.Contains(dsn.Path, "/") {
		dsn.Path = "/sql/1.0/warehouses/" + dsn.Path
	}
	// Its options have no switch for telemetry, so this goes through a DSN.
	options := url.Values{"userAgentEntry": {clientName}, "timezone": {"UTC"}, "enableTelemetry": {"false"}}
	for _, key := range []string{"catalog", "schema"} {
		if s.get(key) != "" {
			options.Set(key, s.get(key))
		}
	}
	dsn.RawQuery = options.Encode()
	if err := logger.SetLogLevel("disabled"); err != nil {
		return nil, err
	}
	db, err := sql.Open("databricks", dsn.String())
	if err != nil {
		return nil, err
	}
	return s.pooled(db, databricksKind, explainDatabricks), nil
}

func databricksKind(name string) Kind {
	if name == "TIMESTAMP" {
		return Instant
	}
	return KindOfType(name)
}

func explainDatabricks(err error) *ir.Diagnostic {
	message := err.Error()
	switch server, ok := errors.AsType[dbsqlerr.DBExecutionError](err); {
	case (ok && server.SqlState() == "42P01") || strings.Contains(message, "[TABLE_OR_VIEW_NOT_FOUND]") || strings.Contains(message, "[SCHEMA_NOT_FOUND]"):
		return missingTable(message)
	case ok:
		return rejected(message)
	case strings.Contains(message, "HTTP status 401") || strings.Contains(message, "HTTP status 403"):
		return denied(message)
	case errors.Is(err, dbsqlerr.RequestError):
		return unreachable(err)
	}
	return unexplained(err)
}
