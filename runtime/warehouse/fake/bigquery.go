package fake

import (
	"encoding/json"
	"net/http"
	"strconv"
	"sync"

	"google.golang.org/api/bigquery/v2"
)

// BigQuery serves jobs.insert, jobs.getQueryResults and jobs.cancel. It also issues tokens: the one
// from /token/Secret is accepted.
func BigQuery(backend Backend) http.Handler {
	var jobs sync.Map
	fail := func(w http.ResponseWriter, status int, message string) {
		reply(w, status, object{"error": object{"code": status, "message": message}})
	}
	routes := http.NewServeMux()
	handle := func(method, path string, serve func(http.ResponseWriter, *http.Request, *job)) {
		routes.HandleFunc(method+" /bigquery/v2/projects/{project}/"+path, func(w http.ResponseWriter, r *http.Request) {
			found, _ := jobs.Load(r.PathValue("job"))
			if j, _ := found.(*job); r.Header.Get("Authorization") == "Bearer "+Secret {
				serve(w, r, j)
			} else {
				fail(w, http.StatusUnauthorized, "Request had invalid authentication credentials.")
			}
		})
	}
	routes.HandleFunc("POST /token/{token}", func(w http.ResponseWriter, r *http.Request) {
		reply(w, http.StatusOK, object{"access_token": r.PathValue("token"), "token_type": "Bearer", "expires_in": 3600})
	})
	handle("POST", "jobs", func(w http.ResponseWriter, r *http.Request, _ *job) {
		var asked bigquery.Job
		if err := json.NewDecoder(r.Body).Decode(&asked); err != nil || asked.Configuration.Query.UseLegacySql == nil || *asked.Configuration.Query.UseLegacySql {
			fail(w, http.StatusBadRequest, "The query would be read as legacy SQL.")
			return
		}
		jobs.Store(asked.JobReference.JobId, start(backend, asked.Configuration.Query.Query))
		reply(w, http.StatusOK, object{"jobReference": asked.JobReference, "status": object{"state": "RUNNING"}})
	})
	handle("POST", "jobs/{job}/cancel", func(w http.ResponseWriter, _ *http.Request, j *job) {
		j.cancel()
		reply(w, http.StatusOK, object{})
	})
	handle("GET", "queries/{job}", func(w http.ResponseWriter, r *http.Request, j *job) {
		switch {
		case !j.finished():
			reply(w, http.StatusOK, object{"jobComplete": false})
		case j.result.MissingTable:
			fail(w, http.StatusNotFound, "Not found: Table "+j.result.Error)
		case j.result.Error != "":
			fail(w, http.StatusBadRequest, j.result.Error)
		default:
			offset, _ := strconv.Atoi(r.FormValue("pageToken"))
			reply(w, http.StatusOK, bigQueryPage(j, offset))
		}
	})
	return routes
}

func bigQueryPage(j *job, offset int) object {
	var fields, rows []object
	for i, t := range j.result.Types {
		fields = append(fields, object{"name": "f" + strconv.Itoa(i), "type": t})
	}
	page, more := j.page(offset)
	for _, row := range page {
		var cells []object
		for _, value := range row {
			cells = append(cells, object{"v": value})
		}
		rows = append(rows, object{"f": cells})
	}
	body := object{"jobComplete": true, "schema": object{"fields": fields}, "rows": rows}
	if more {
		body["pageToken"] = strconv.Itoa(offset + pageSize)
	}
	return body
}
