package warehouse

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/go-sql-driver/mysql"

	"dosi/ir"
)

// openMySQL serves all that speak MySQL's protocol. Only MySQL itself has read-only sessions.
func openMySQL(defaultPort string, readOnly bool) func(context.Context, settings) (DB, error) {
	return func(_ context.Context, s settings) (DB, error) {
		at, err := s.endpoint("", defaultPort, defaultPort)
		if err != nil {
			return nil, err
		}
		config := mysql.NewConfig()
		config.Net, config.Addr, config.TLS, config.Timeout = "tcp", at.address(), at.tls, connectTimeout
		config.User, config.Passwd, config.DBName = s.get("username"), s.get("password"), s.get("database")
		config.ConnectionAttributes, config.Logger = "program_name:"+clientName, &mysql.NopLogger{}
		config.Params = map[string]string{"time_zone": "'+00:00'"}
		if readOnly {
			config.Params["transaction_read_only"] = "1"
			// Literals are written with backslash escapes, and long text must not be compared by its start.
			config.Params["sql_mode"] = "REPLACE(@@sql_mode, 'NO_BACKSLASH_ESCAPES', '')"
			config.Params["max_sort_length"] = "16384"
		}
		connector, err := mysql.NewConnector(config)
		if err != nil {
			return nil, err
		}
		return mySQLDB{s.pooled(sql.OpenDB(connector), KindOfType, explainMySQL)}, nil
	}
}

// mySQLDB kills a query that is given up, which the server would otherwise run to its end.
type mySQLDB struct{ *sqlDB }

func (db mySQLDB) Query(ctx context.Context, query string, each func([]Value) error) error {
	session, err := db.Conn(ctx)
	if err != nil {
		return failure(ctx, err, db.explain)
	}
	var id uint64
	if err = session.QueryRowContext(ctx, "SELECT CONNECTION_ID()").Scan(&id); err != nil {
		err = failure(ctx, err, db.explain)
	} else {
		err = db.queryOn(ctx, session, query, each)
	}
	if _ = session.Close(); err != nil && ctx.Err() != nil && id != 0 {
		killing, cancel := context.WithTimeout(context.WithoutCancel(ctx), connectTimeout)
		defer cancel()
		_, _ = db.ExecContext(killing, fmt.Sprint("KILL QUERY ", id)) // It may have ended by itself.
	}
	return err
}

func explainMySQL(err error) *ir.Diagnostic {
	server, ok := errors.AsType[*mysql.MySQLError](err)
	switch {
	case errors.Is(err, mysql.ErrNoTLS) || errors.Is(err, mysql.ErrInvalidConn) || (ok && server.Number == 1049):
		return unreachable(err)
	case !ok:
		return unexplained(err)
	case server.Number == 1044 || server.Number == 1045:
		return denied(server.Message)
	// The last two are those of StarRocks and Doris.
	case server.Number == 1146 || server.Number == 1051 || server.Number == 5502:
		return missingTable(server.Message)
	}
	return rejected(server.Message)
}
