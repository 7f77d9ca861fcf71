package warehouse

import (
	"cmp"
	"context"
	"regexp"
	"strings"

	"github.com/ClickHouse/clickhouse-go/v2"

	"dosi/ir"
)

// openClickHouse uses the HTTP interface.
func openClickHouse(_ context.Context, s settings) (DB, error) {
	at, err := s.endpoint("", "8123", "8443")
	if err != nil {
		return nil, err
	}
	options := &clickhouse.Options{
		Protocol: clickhouse.HTTP, Addr: []string{at.address()}, TLS: at.tls, DialTimeout: connectTimeout,
		Auth: clickhouse.Auth{Database: s.get("database"), Username: cmp.Or(s.get("username"), "default"), Password: s.get("password")},
		// Level 2 forbids writes and still allows a query's own settings.
		Settings: clickhouse.Settings{"readonly": 2, "cancel_http_readonly_queries_on_client_close": 1},
	}
	options.ClientInfo.Products = append(options.ClientInfo.Products, struct{ Name, Version string }{clientName, "1"})
	return s.pooled(clickhouse.OpenDB(options), clickHouseKind, explainClickHouse), nil
}

func clickHouseKind(name string) Kind {
	switch name = strings.TrimPrefix(strings.TrimPrefix(name, "LowCardinality("), "Nullable("); {
	case strings.HasPrefix(name, "Nothing"):
		return unreadable
	case strings.HasPrefix(name, "DateTime"):
		return Instant
	case strings.HasPrefix(name, "Date"):
		return Date
	case strings.HasPrefix(name, "Decimal"):
		return Decimal
	case strings.HasPrefix(name, "Int") || strings.HasPrefix(name, "UInt"):
		return Int
	}
	return Null
}

// explainClickHouse goes by the name of the error, which every server's message ends with.
func explainClickHouse(err error) *ir.Diagnostic {
	switch message := err.Error(); strings.Trim(regexp.MustCompile(`\([A-Z]+_[A-Z_]+\)`).FindString(message), "()") {
	case "AUTHENTICATION_FAILED", "REQUIRED_PASSWORD", "WRONG_PASSWORD", "UNKNOWN_USER":
		return denied(message)
	case "UNKNOWN_TABLE", "UNKNOWN_DATABASE":
		return missingTable(message)
	}
	return unexplained(err)
}
