package server

import (
	"crypto/rand"
	"crypto/rsa"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"

	"dosi/runtime/api"
	"dosi/runtime/engine"
)

func newKey(t *testing.T, id string) *jose.JSONWebKey {
	private, err := rsa.GenerateKey(rand.Reader, 2048)
	if err != nil {
		t.Fatal(err)
	}
	return &jose.JSONWebKey{Key: private, KeyID: id, Algorithm: string(jose.RS256)}
}

func TestOIDC(t *testing.T) {
	var published atomic.Pointer[jose.JSONWebKey]
	issuer := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if w.Header().Set("Content-Type", "application/json"); r.URL.Path == "/keys" {
			_, _ = w.Write(engine.JSON(jose.JSONWebKeySet{Keys: []jose.JSONWebKey{published.Load().Public()}}))
		} else {
			fmt.Fprintf(w, `{"issuer": "http://%s", "jwks_uri": "http://%[1]s/keys"}`, r.Host)
		}
	}))
	defer issuer.Close()
	server, _ := serveProject(t, engine.Options{Model: withAccess(t, `
  mode: file
  oidc: {issuer: "`+issuer.URL+`", audience: dosi, roles_claim: realm.roles}
  roles:
    manager: {rows: {stores: "store_id IN (@stores)", products: "TRUE", suppliers: "TRUE"}}
`)}, api.Options{}, Options{})
	ask := func(key *jose.JSONWebKey, audience string, lasts time.Duration, claims string) (int, string) {
		signer, err := jose.NewSigner(jose.SigningKey{Algorithm: jose.RS256, Key: key}, nil)
		if err != nil {
			t.Fatal(err)
		}
		signed, _ := signer.Sign(fmt.Appendf(nil, `{"iss": %q, "sub": "user-1", "aud": %q, "exp": %d, %s}`, issuer.URL, audience, time.Now().Add(lasts).Unix(), claims))
		token, _ := signed.CompactSerialize()
		return (&client{t: t, url: server.URL, http: &http.Client{Transport: bearer(token)}}).route("POST /v1/query/execute", `{"group_by": ["city"]}`)
	}
	const manager = `"realm": {"roles": ["other", "manager"]}, "stores": [2]`
	first, second, stranger := newKey(t, "first"), newKey(t, "second"), newKey(t, "first")
	for _, c := range []struct {
		name            string
		published, used *jose.JSONWebKey
		audience        string
		lasts           time.Duration
		claims          string
		want            int
	}{
		{"valid", first, first, "dosi", time.Hour, manager, http.StatusOK},
		{"expired", first, first, "dosi", -time.Minute, manager, http.StatusUnauthorized},
		{"for another audience", first, first, "other", time.Hour, manager, http.StatusUnauthorized},
		{"signed by a stranger", first, stranger, "dosi", time.Hour, manager, http.StatusUnauthorized},
		{"with an unknown role", first, first, "dosi", time.Hour, `"realm": {"roles": "other"}, "stores": [2]`, http.StatusForbidden},
		{"with no attribute", first, first, "dosi", time.Hour, `"realm": {"roles": "manager"}`, http.StatusForbidden},
		{"with an attribute of another type", first, first, "dosi", time.Hour, `"realm": {"roles": "manager"}, "stores": "2 OR TRUE"`, http.StatusForbidden},
		{"after the key is rotated", second, second, "dosi", time.Hour, manager, http.StatusOK},
		{"signed by the retired key", second, first, "dosi", time.Hour, manager, http.StatusUnauthorized},
	} {
		published.Store(c.published)
		if status, body := ask(c.used, c.audience, c.lasts, c.claims); status != c.want || strings.Contains(body, `"rows":[{"city":"杭州"}]`) != (c.want == http.StatusOK) {
			t.Errorf("a token %s gives %d: %s", c.name, status, body)
		}
	}

	request, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, server.URL+"/mcp", nil)
	response, err := server.Client().Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	where := strings.Trim(strings.TrimPrefix(response.Header.Get("WWW-Authenticate"), "Bearer resource_metadata="), `"`)
	if _, body := send(t.Context(), server.Client(), where, ""); !strings.Contains(body, `"resource":"`+server.URL+`/mcp","authorization_servers":["`+issuer.URL+`"]`) {
		t.Errorf("%s gives %s", where, body)
	}
}

func TestAPIMode(t *testing.T) {
	var calls atomic.Int32
	permissions := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		calls.Add(1)
		question, _ := io.ReadAll(r.Body)
		switch session := strings.TrimPrefix(r.Header.Get("Cookie"), "session="); {
		case session == "":
			w.WriteHeader(http.StatusUnauthorized)
		case session == "slow":
			<-r.Context().Done()
		case session == "down":
			w.WriteHeader(http.StatusServiceUnavailable)
		case session == "moved":
			http.Redirect(w, r, "/elsewhere", http.StatusTemporaryRedirect)
		case session != "east":
			fmt.Fprint(w, session)
		case string(question) == `{"cube":"sales"}`:
			fmt.Fprint(w, `{"allow": true, "rows": [{"field": "region", "values": ["华东"]}, {"field": "products.category", "values": ["tea"]}], "hide": ["products.unit_cost"]}`)
		default:
			fmt.Fprintf(w, `{"allow": %t, "rows": [], "hide": []}`, string(question) != `{"cube":"purchasing"}`)
		}
	}))
	defer permissions.Close()
	server, s := serveProject(t, engine.Options{Model: withAccess(t, "  mode: api\n  api: {url: "+permissions.URL+", timeout: 300ms}\n")}, api.Options{AllowWrite: true}, Options{})
	as := func(session string) *client { return dial(t, server, headers{"Cookie": {"session=" + session}}) }
	east := as("east")
	const joined = "FROM sale_lines l JOIN stores s ON s.store_id = l.store_id LEFT JOIN products p ON p.product_id = l.product_id"
	sql := func(text string) string { return `{"cube": "sales", "sql": "` + text + `"}` }
	const mismatch = `"code":"cube_join_type_mismatch","retry_same_query":false,"field":"sql","can_correct_arguments":true,"max_correction_attempts":1`
	// 357 lines are paid, of tea, and from the stores 1 and 2.
	east.expect([]step{
		{"run_sql", sql("SELECT DISTINCT region, category, status " + joined), `"rows":[["华东","tea","paid"]]`, false},
		{"run_sql", sql("SELECT COUNT(*) FROM sale_lines"), `"rows":[[357]]`, false},
		{"run_sql", sql("SELECT COUNT(*) FROM (SELECT 1 " + joined + " UNION ALL SELECT 1 FROM sale_lines) AS t"), `"rows":[[714]]`, false},
		{"query_cube", `{"cube": "sales", "dimensions": ["line_id"]}`, `"row_count":357`, false},
		{"run_sql", sql("SELECT MEASURE(units_sold) = (SELECT SUM(quantity) FROM sale_lines) FROM sale_lines"), `"rows":[[true]]`, false},
		{"query_cube", `{"cube": "inventory", "measures": ["stock_value"], "dimensions": ["region"]}`, `"row_count":2`, false},
		{"query_cube", `{"cube": "sales", "measures": ["gross_profit"]}`, `"status":"query_not_available"`, true},
		{"query_cube", `{"cube": "purchasing", "measures": ["lead_time"]}`, `"status":"query_not_available"`, true},
		{"run_sql", sql("SELECT 1 FROM stock"), `"status":"query_not_available"`, true},
		{"run_sql", sql("SELECT 1 FROM stores"), mismatch, true},
		{"run_sql", sql("SELECT 1 FROM sale_lines l LEFT JOIN stores s ON s.store_id = l.store_id"), mismatch, true},
		{"run_sql", sql("SELECT 1 FROM sale_lines l JOIN stores s ON s.store_id = l.store_id OR TRUE"), mismatch, true},
		{"run_sql", sql("SELECT (SELECT MAX(product_name) FROM products) FROM sale_lines"), mismatch, true},
		{"run_sql", `{"sql": "SELECT 1"}`, `"field":"cube"`, true},
		{"run_sql", `{"sql": "SELECT 1", "cube": "sales", "business_model": "x"}`, `"field":"business_model"`, true},
	})
	before := calls.Load()
	east.expect([]step{
		{"store_query", `{"nl_query": "lines", "sql_query": "SELECT COUNT(*) FROM sale_lines", "cube": "sales"}`, `"path"`, false},
		{"store_query", `{"nl_query": "stores", "sql_query": "SELECT COUNT(*) FROM stores", "cube": "sales"}`, `cube_join_type_mismatch`, true},
	})
	if status, _ := east.route("POST /v1/query/execute", `{"metrics": ["units_sold"]}`); calls.Load() != before || status != http.StatusNotFound || s.Tool("run_query") != nil || (Options{}).check(s) == nil {
		t.Error("storing asked the service, a query needs no cube, or writing needs no token")
	}

	const query = `{"cube": "sales", "measures": ["units_sold"]}`
	as("").expect([]step{{"query_cube", query, `"status":"authentication_failed"`, true}})
	as(`{"allow": true, "rows": [{"field": "region", "values": []}], "hide": []}`).expect([]step{{"query_cube", query, `"rows":[[null]]`, false}})
	for _, session := range []string{"slow", "down", "moved", "yes", "{}", `{"allow": "true"}`, `{"allow": true, "row": []}`, `{"allow": true}`, `{"allow": true, "rows": [], "hide": ["nothing"]}`,
		`{"allow": true, "rows": [{"field": "nothing", "values": [1]}], "hide": []}`, `{"allow": true, "rows": [{"field": "region"}], "hide": []}`, `{"allow": true, "rows": [{"field": "line_id", "values": ["x"]}], "hide": []}`} {
		as(session).expect([]step{{"query_cube", query, `"status":"query_not_available"`, true}})
	}
	as("down").expect([]step{{"get_instructions", `{}`, `"status":"query_not_available"`, true}})
}
