// Command clickhouse serves ClickHouse's HTTP interface from the embedded chDB, for tests.
//
//	CHDB_LIB_PATH=libchdb.so clickhouse ADDRESS FOLDER
package main

import (
	"bytes"
	"errors"
	"io"
	"log"
	"net/http"
	"os"
	"strconv"
	"sync"
	"time"

	wire "github.com/ClickHouse/ch-go/proto"
	"github.com/ClickHouse/clickhouse-go/v2/lib/column"
	"github.com/ClickHouse/clickhouse-go/v2/lib/proto"
	"github.com/chdb-io/chdb-go/chdb"

	"dosi/runtime/warehouse/fake"
)

func main() {
	session, err := chdb.NewSession(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	var oneAtATime sync.Mutex
	log.Fatal(http.ListenAndServe(os.Args[1], http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != fake.Secret {
			http.Error(w, "Code: 516. DB::Exception: Authentication failed. (AUTHENTICATION_FAILED)", http.StatusForbidden)
			return
		}
		query, _ := io.ReadAll(r.Body)
		revision, _ := strconv.ParseUint(r.URL.Query().Get("client_protocol_version"), 10, 64)
		oneAtATime.Lock()
		defer oneAtATime.Unlock()
		blocks, err := answer(session, string(query), revision)
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		_, _ = w.Write(blocks)
	})))
}

// answer frames chDB's blocks, which are of revision 0, for the client's revision.
func answer(session *chdb.Session, query string, revision uint64) ([]byte, error) {
	result, err := session.Query(query, "Native")
	if err != nil || result == nil {
		return nil, err
	}
	var out wire.Buffer
	for in := wire.NewReader(bytes.NewReader(bytes.Clone(result.Buf()))); ; {
		block := proto.Block{ServerContext: &column.ServerContext{Timezone: time.UTC}}
		if err := block.Decode(in, 0); errors.Is(err, io.EOF) {
			return out.Buf, nil
		} else if err = errors.Join(err, block.Encode(&out, revision)); err != nil {
			return nil, err
		}
	}
}
