package fake

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/apache/thrift/lib/go/thrift"
)

// The client keeps its generated Thrift types private, so messages are read and written here by
// the field numbers of Hive's TCLIService.

// record is a Thrift struct. Its values are bool, int32, int64, string, record, []record or []string.
type record map[int16]any

// Databricks serves TCLIService over HTTP, with results in columns of text.
func Databricks(backend Backend) http.Handler {
	s := &databricks{backend: backend}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer "+Secret {
			http.Error(w, "Invalid access token.", http.StatusForbidden)
			return
		}
		ctx, wire := r.Context(), thrift.NewTBinaryProtocolConf(thrift.NewStreamTransport(r.Body, w), nil)
		method, _, sequence, err := wire.ReadMessageBegin(ctx)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		request, _ := readRecord(ctx, wire)[1].(record)
		response := s.answer(method, request)
		response[1] = record{1: int32(0)}
		_ = wire.WriteMessageBegin(ctx, method, thrift.REPLY, sequence)
		writeValue(ctx, wire, record{0: response})
		_ = wire.Flush(ctx) // A client that has gone needs no answer.
	})
}

type databricks struct {
	backend    Backend
	operations sync.Map
	count      atomic.Int64
}

type operation struct {
	*job
	fetched int
}

func (s *databricks) answer(method string, request record) record {
	const protocolV8, running, finished, failed int32 = 0xA508, 1, 2, 5
	id := fmt.Sprintf("%016d", s.count.Add(1))
	handle := record{1: id, 2: id}
	switch method {
	case "OpenSession":
		return record{2: protocolV8, 3: record{1: handle}}
	case "CloseSession":
		return record{}
	case "ExecuteStatement":
		s.operations.Store(id, &operation{job: start(s.backend, request[2].(string))})
		return record{2: record{1: handle, 2: int32(0), 3: true}}
	}
	found, _ := s.operations.Load(request[1].(record)[1].(record)[1])
	switch op := found.(*operation); method {
	case "GetOperationStatus":
		if !op.finished() {
			return record{2: running}
		} else if op.result.Error != "" {
			return record{2: failed, 3: map[bool]string{true: "42P01", false: "42000"}[op.result.MissingTable], 5: op.result.Error, 1281: op.result.Error}
		}
		return record{2: finished}
	case "GetResultSetMetadata":
		return op.metadata()
	case "FetchResults":
		return op.fetch()
	case "CancelOperation":
		op.cancel()
	}
	return record{}
}

func (op *operation) metadata() record {
	typeIDs := strings.Fields("boolean tinyint smallint int bigint float double string timestamp binary array map struct union user decimal void date")
	columns := []record{}
	for i, t := range op.result.Types {
		t, _, _ = strings.Cut(strings.TrimSuffix(t, "_ntz"), "(")
		columns = append(columns, record{1: fmt.Sprint("c", i), 2: record{1: []record{{1: record{1: int32(slices.Index(typeIDs, t))}}}}, 3: int32(i + 1)})
	}
	const columnBased int32 = 1
	return record{2: record{1: columns}, 1281: columnBased}
}

func (op *operation) fetch() record {
	rows, more := op.page(op.fetched)
	columns := []record{}
	for i := range op.result.Types {
		values, nulls := make([]string, len(rows)), make([]byte, len(rows)/8+1)
		for at, row := range rows {
			if row[i] == nil {
				nulls[at/8] |= 1 << (at % 8)
			} else {
				values[at] = *row[i]
			}
		}
		columns = append(columns, record{7: record{1: values, 2: string(nulls)}})
	}
	set := record{1: int64(op.fetched), 2: []record{}, 3: columns}
	op.fetched += len(rows)
	return record{2: more, 3: set}
}

// readRecord keeps the strings and structs of a struct, which are all that the requests are told by.
func readRecord(ctx context.Context, wire thrift.TProtocol) record {
	fields := record{}
	for {
		switch _, kind, id, err := wire.ReadFieldBegin(ctx); {
		case err != nil || kind == thrift.STOP:
			return fields
		case kind == thrift.STRUCT:
			fields[id] = readRecord(ctx, wire)
		case kind == thrift.STRING:
			fields[id], _ = wire.ReadString(ctx)
		default:
			_ = wire.Skip(ctx, kind)
		}
	}
}

func kindOf(value any) thrift.TType {
	switch value.(type) {
	case bool:
		return thrift.BOOL
	case int32:
		return thrift.I32
	case int64:
		return thrift.I64
	case string:
		return thrift.STRING
	case record:
		return thrift.STRUCT
	}
	return thrift.LIST
}

// writeValue ignores errors, since the transport is buffered and only its flush can fail.
func writeValue(ctx context.Context, wire thrift.TProtocol, value any) {
	switch value := value.(type) {
	case bool:
		_ = wire.WriteBool(ctx, value)
	case int32:
		_ = wire.WriteI32(ctx, value)
	case int64:
		_ = wire.WriteI64(ctx, value)
	case string:
		_ = wire.WriteString(ctx, value)
	case record:
		for id, field := range value {
			_ = wire.WriteFieldBegin(ctx, "", kindOf(field), id)
			writeValue(ctx, wire, field)
		}
		_ = wire.WriteFieldStop(ctx)
	case []record:
		writeList(ctx, wire, value)
	case []string:
		writeList(ctx, wire, value)
	}
}

func writeList[T any](ctx context.Context, wire thrift.TProtocol, items []T) {
	_ = wire.WriteListBegin(ctx, kindOf(*new(T)), len(items))
	for _, item := range items {
		writeValue(ctx, wire, item)
	}
}
