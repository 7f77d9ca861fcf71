package fake

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"
)

// Snowflake serves the session protocol that the vendor's clients speak, with results as JSON.
func Snowflake(backend Backend) http.Handler {
	var jobs sync.Map
	find := func(id string) *job {
		found, _ := jobs.Load(id)
		j, _ := found.(*job)
		return j
	}
	routes := http.NewServeMux()
	routes.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) { reply(w, http.StatusOK, object{"success": true}) })
	routes.HandleFunc("POST /session/v1/login-request", func(w http.ResponseWriter, r *http.Request) {
		var login struct {
			Data struct{ Password, Token string }
		}
		if err := json.NewDecoder(r.Body).Decode(&login); err != nil || (login.Data.Password != Secret && strings.Count(login.Data.Token, ".") != 2) {
			reply(w, http.StatusOK, object{"success": false, "code": "390100", "message": "Incorrect username or password was specified."})
			return
		}
		reply(w, http.StatusOK, object{"success": true, "data": object{"token": "session", "masterToken": "master", "sessionId": 1}})
	})
	routes.HandleFunc("POST /queries/v1/query-request", func(w http.ResponseWriter, r *http.Request) {
		var asked struct{ SQLText string }
		_ = json.NewDecoder(r.Body).Decode(&asked) // An unreadable request is an empty query.
		id := r.URL.Query().Get("requestId")
		jobs.Store(id, start(backend, asked.SQLText))
		reply(w, http.StatusOK, snowflakeResult(find(id), id, r.Host))
	})
	routes.HandleFunc("GET /queries/{id}/result", func(w http.ResponseWriter, r *http.Request) {
		reply(w, http.StatusOK, snowflakeResult(find(r.PathValue("id")), r.PathValue("id"), r.Host))
	})
	routes.HandleFunc("POST /queries/v1/abort-request", func(w http.ResponseWriter, r *http.Request) {
		var asked struct{ RequestID string }
		if json.NewDecoder(r.Body).Decode(&asked) == nil && find(asked.RequestID) != nil {
			find(asked.RequestID).cancel()
		}
		reply(w, http.StatusOK, object{"success": true})
	})
	// A chunk is rows with no brackets around the list.
	routes.HandleFunc("GET /chunks/{id}/{offset}", func(w http.ResponseWriter, r *http.Request) {
		offset, _ := strconv.Atoi(r.PathValue("offset"))
		rows, _ := find(r.PathValue("id")).page(offset)
		text, _ := json.Marshal(rows)
		_, _ = w.Write(text[1 : len(text)-1])
	})
	return routes
}

func snowflakeResult(j *job, id, host string) object {
	switch {
	case !j.finished():
		return object{"success": true, "code": "333333", "data": object{"queryId": id, "getResultUrl": "/queries/" + id + "/result"}}
	case j.result.MissingTable:
		return object{"success": false, "code": "002003", "message": j.result.Error, "data": object{"sqlState": "42S02"}}
	case j.result.Error != "":
		return object{"success": false, "code": "001003", "message": j.result.Error, "data": object{"sqlState": "42000"}}
	}
	var types, chunks []object
	for i, t := range j.result.Types {
		types = append(types, object{"name": fmt.Sprint("C", i), "type": t, "nullable": true})
	}
	for offset := pageSize; offset < len(j.result.Rows); offset += pageSize {
		rows, _ := j.page(offset)
		chunks = append(chunks, object{"url": fmt.Sprintf("http://%s/chunks/%s/%d", host, id, offset), "rowCount": len(rows)})
	}
	first, _ := j.page(0)
	const selectStatement = 0x1000
	return object{"success": true, "data": object{
		"queryId": id, "statementTypeId": selectStatement, "queryResultFormat": "json",
		"rowtype": types, "rowset": first, "total": len(j.result.Rows), "chunks": chunks,
	}}
}
