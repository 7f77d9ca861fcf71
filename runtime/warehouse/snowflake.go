package warehouse

import (
	"context"
	"crypto/rsa"
	"crypto/x509"
	"database/sql"
	"encoding/pem"
	"errors"
	"fmt"
	"os"
	"strconv"

	"github.com/snowflakedb/gosnowflake/v2"

	"dosi/ir"
)

func openSnowflake(ctx context.Context, s settings) (DB, error) {
	at, err := s.endpoint(s.get("account")+".snowflakecomputing.com", "80", "443")
	if err = errors.Join(err, s.require("account", "username")); err != nil {
		return nil, err
	}
	config := gosnowflake.Config{
		Account: s.get("account"), User: s.get("username"), Password: s.get("password"), Role: s.get("role"),
		Warehouse: s.get("warehouse"), Database: s.get("database"), Schema: s.get("schema"),
		Protocol: at.url().Scheme, Host: at.host, Application: clientName,
		Params: map[string]*string{"timezone": new("UTC"), "query_tag": new(clientName)},
	}
	if config.Port, err = strconv.Atoi(at.port); err != nil {
		return nil, fmt.Errorf("the port %q is not a number", at.port)
	}
	if path := s.path("private_key_file"); path != "" {
		if config.PrivateKey, err = readPrivateKey(path); err != nil {
			return nil, err
		}
		config.Authenticator = gosnowflake.AuthTypeJwt
	}
	// Left alone, the client probes the cloud providers' metadata services and unpacks a native
	// library, both only to report on where it runs. The environment is its only switch for them.
	err = errors.Join(os.Setenv("SNOWFLAKE_DISABLE_PLATFORM_DETECTION", "true"), os.Setenv("SF_DISABLE_MINICORE", "true"), gosnowflake.GetLogger().SetLogLevel("off"))
	if err != nil {
		return nil, err
	}
	if err := probe(ctx, at); err != nil {
		return nil, err
	}
	return s.pooled(sql.OpenDB(gosnowflake.NewConnector(gosnowflake.SnowflakeDriver{}, config)), snowflakeKind, explainSnowflake), nil
}

func readPrivateKey(path string) (*rsa.PrivateKey, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if block, _ := pem.Decode(data); block != nil {
		parsed, _ := x509.ParsePKCS8PrivateKey(block.Bytes)
		if key, ok := parsed.(*rsa.PrivateKey); ok {
			return key, nil
		}
	}
	return nil, fmt.Errorf("%s is not an unencrypted PKCS #8 RSA key", path)
}

func snowflakeKind(name string) Kind {
	if name == "FIXED" {
		return Decimal
	}
	return KindOfType(name)
}

func explainSnowflake(err error) *ir.Diagnostic {
	switch server, ok := errors.AsType[*gosnowflake.SnowflakeError](err); {
	case !ok:
		return unexplained(err)
	case server.SQLState == "42S02" || server.Number == 2003:
		return missingTable(server.Error())
	case server.Number/1000 == 390 && server.Number != 390201, server.Number == gosnowflake.ErrFailedToAuth:
		return denied(server.Error())
	case server.SQLState == gosnowflake.SQLStateConnectionRejected || server.Number == gosnowflake.ErrCodeFailedToConnect:
		return unreachable(err)
	}
	return rejected(err.Error())
}
