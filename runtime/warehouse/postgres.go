package warehouse

import (
	"context"
	"errors"
	"net/url"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgconn/ctxwatch"
	"github.com/jackc/pgx/v5/stdlib"

	"dosi/ir"
)

func openPostgres(defaultPort string) func(context.Context, settings) (DB, error) {
	return func(_ context.Context, s settings) (DB, error) {
		at, err := s.endpoint("", defaultPort, defaultPort)
		if err != nil {
			return nil, err
		}
		config, err := pgx.ParseConfig((&url.URL{Scheme: "postgres", Host: at.address(), Path: s.get("database"),
			User: url.UserPassword(s.get("username"), s.get("password")), RawQuery: "sslmode=disable&application_name=" + clientName}).String())
		if err != nil {
			return nil, err
		}
		config.TLSConfig, config.ConnectTimeout = at.tls, connectTimeout
		// Each query is new, so preparing it would only add a round trip.
		config.DefaultQueryExecMode = pgx.QueryExecModeExec
		// By default pgx only hangs up, and the server goes on working.
		config.BuildContextWatcherHandler = func(conn *pgconn.PgConn) ctxwatch.Handler {
			return &pgconn.CancelRequestContextWatcherHandler{Conn: conn, DeadlineDelay: 2 * time.Second}
		}
		prepare := stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
			session := "SET TIME ZONE 'UTC'; SET SESSION CHARACTERISTICS AS TRANSACTION READ ONLY"
			if conn.PgConn().ParameterStatus("standard_conforming_strings") == "off" && defaultPort == "5432" {
				session += "; SET standard_conforming_strings = on"
			}
			return conn.PgConn().Exec(ctx, session).Close()
		})
		// A session that a restart has ended is then replaced before a query is sent on it.
		alwaysPing := stdlib.OptionShouldPing(func(context.Context, stdlib.ShouldPingParams) bool { return true })
		return s.pooled(stdlib.OpenDB(*config, prepare, alwaysPing), KindOfType, explainPostgres), nil
	}
}

func explainPostgres(err error) *ir.Diagnostic {
	server, ok := errors.AsType[*pgconn.PgError](err)
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	switch {
	case ok && strings.HasPrefix(server.Code, "28"):
		return denied(server.Message)
	case connecting:
		return unreachable(err)
	case !ok:
		return unexplained(err)
	case server.Code == "42P01" || server.Code == "3F000":
		return missingTable(server.Message)
	}
	return rejected(server.Message)
}
