package warehouse

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/trinodb/trino-go-client/trino"

	"dosi/ir"
)

func (e endpoint) transport() *http.Transport {
	return &http.Transport{
		Proxy: http.ProxyFromEnvironment, DialContext: (&net.Dialer{Timeout: connectTimeout}).DialContext,
		TLSClientConfig: e.tls, TLSHandshakeTimeout: connectTimeout, IdleConnTimeout: time.Minute,
	}
}

func openTrino(_ context.Context, s settings) (DB, error) {
	at, err := s.endpoint("", "8080", "443")
	if err != nil {
		return nil, err
	}
	server := at.url()
	if server.User = url.User(cmp.Or(s.get("username"), clientName)); s.get("password") != "" {
		server.User = url.UserPassword(server.User.Username(), s.get("password"))
	}
	connector, err := trino.NewConnector(&trino.Config{
		ServerURI: server.String(), Source: clientName, Catalog: s.get("catalog"), Schema: s.get("schema"), TimeZone: "UTC",
		HTTPClient: &http.Client{Transport: at.transport()}, RequestRetryMaxAttempts: new(3),
	})
	if err != nil {
		return nil, err
	}
	return s.pooled(sql.OpenDB(connector), KindOfType, explainTrino), nil
}

func explainTrino(err error) *ir.Diagnostic {
	if server, ok := errors.AsType[*trino.ErrTrino](err); ok {
		if strings.HasSuffix(server.ErrorName, "_NOT_FOUND") && server.ErrorName != "COLUMN_NOT_FOUND" && server.ErrorName != "FUNCTION_NOT_FOUND" {
			return missingTable(server.Message)
		}
		return rejected(server.Message)
	}
	if failed, ok := errors.AsType[*trino.ErrQueryFailed](err); ok && (failed.StatusCode == http.StatusUnauthorized || failed.StatusCode == http.StatusForbidden) {
		return denied(failed.Error())
	}
	return unexplained(err)
}
