package warehouse

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"golang.org/x/oauth2"
	"golang.org/x/oauth2/google"
	"google.golang.org/api/bigquery/v2"
	"google.golang.org/api/googleapi"
	"google.golang.org/api/option"

	"dosi/ir"
)

// bigQueryDB uses Google's generated REST client, which costs far less at start than its full SDK.
type bigQueryDB struct {
	jobs                       *bigquery.JobsService
	project, dataset, location string
}

func openBigQuery(ctx context.Context, s settings) (DB, error) {
	at, err := s.endpoint("bigquery.googleapis.com", "80", "443")
	if err = errors.Join(err, s.require("project")); err != nil {
		return nil, err
	}
	// The tokens outlive the request that opened the pool.
	lasting := context.WithValue(context.WithoutCancel(ctx), oauth2.HTTPClient, &http.Client{Timeout: connectTimeout})
	tokens, err := googleTokens(lasting, s.path("credentials_path"))
	if err != nil {
		return nil, denied(err.Error())
	}
	client := &http.Client{Transport: &oauth2.Transport{Source: tokens, Base: at.transport()}}
	service, err := bigquery.NewService(lasting, option.WithHTTPClient(client), option.WithEndpoint(at.url().JoinPath("bigquery/v2/").String()))
	if err != nil {
		return nil, err
	}
	service.UserAgent = clientName
	return &bigQueryDB{service.Jobs, s.get("project"), s.get("dataset"), s.get("location")}, nil
}

// googleTokens uses a service account's key file, or else the machine's default credentials.
func googleTokens(ctx context.Context, path string) (oauth2.TokenSource, error) {
	if path == "" {
		return google.DefaultTokenSource(ctx, bigquery.BigqueryScope)
	}
	key, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	config, err := google.JWTConfigFromJSON(key, bigquery.BigqueryScope)
	if err != nil {
		return nil, err
	}
	return config.TokenSource(ctx), nil
}

func (*bigQueryDB) Close() error { return nil }

func (db *bigQueryDB) Query(ctx context.Context, query string, each func([]Value) error) error {
	// Naming the job here lets it be cancelled even if the answer to its creation is lost.
	job := &bigquery.Job{
		JobReference: &bigquery.JobReference{ProjectId: db.project, JobId: clientName + "_" + rand.Text(), Location: db.location},
		Configuration: &bigquery.JobConfiguration{
			Labels: map[string]string{"application": clientName},
			Query:  &bigquery.JobConfigurationQuery{Query: query, UseLegacySql: new(false)},
		},
	}
	if db.dataset != "" {
		job.Configuration.Query.DefaultDataset = &bigquery.DatasetReference{ProjectId: db.project, DatasetId: db.dataset}
	}
	ref := job.JobReference
	defer func() {
		if ctx.Err() != nil {
			cancelling, cancel := context.WithTimeout(context.WithoutCancel(ctx), connectTimeout)
			defer cancel()
			_, _ = db.jobs.Cancel(db.project, ref.JobId).Location(ref.Location).Context(cancelling).Do() // It may have ended by itself.
		}
	}()
	created, err := db.jobs.Insert(db.project, job).Context(ctx).Do()
	if err != nil {
		return failure(ctx, err, explainBigQuery)
	}
	ref = created.JobReference
	for token := ""; ; {
		call := db.jobs.GetQueryResults(db.project, ref.JobId).Location(ref.Location).FormatOptionsUseInt64Timestamp(true).Context(ctx)
		if token != "" {
			call.PageToken(token)
		}
		// Until the job is complete, the server holds each call for some seconds.
		page, err := call.Do()
		if err != nil {
			return failure(ctx, err, explainBigQuery)
		}
		if err := eachBigQueryRow(page, each); err != nil {
			return err
		}
		if token = page.PageToken; page.JobComplete && token == "" {
			return nil
		}
	}
}

func eachBigQueryRow(page *bigquery.GetQueryResultsResponse, each func([]Value) error) (err error) {
	var row []Value
	for _, sent := range page.Rows {
		if page.Schema == nil || len(sent.F) != len(page.Schema.Fields) {
			return rejected("BigQuery sent a row that does not match its schema")
		}
		row = row[:0]
		for i, cell := range sent.F {
			kind, raw := KindOfType(page.Schema.Fields[i].Type), cell.V
			if text, ok := raw.(string); ok && page.Schema.Fields[i].Type == "TIMESTAMP" {
				var micros int64
				micros, err = strconv.ParseInt(text, 10, 64)
				kind, raw = Instant, time.UnixMicro(micros)
			}
			value, unreadable := Convert(raw, kind)
			if err = errors.Join(err, unreadable); err != nil {
				return rejected("BigQuery sent a value that cannot be read: " + err.Error())
			}
			row = append(row, value)
		}
		if err := each(row); err != nil {
			return err
		}
	}
	return nil
}

func explainBigQuery(err error) *ir.Diagnostic {
	_, noToken := errors.AsType[*oauth2.RetrieveError](err)
	switch server, ok := errors.AsType[*googleapi.Error](err); {
	case noToken || (ok && server.Code == http.StatusUnauthorized):
		return denied(err.Error())
	case !ok:
		return unexplained(err)
	case server.Code == http.StatusNotFound && (strings.Contains(server.Message, "Table") || strings.Contains(server.Message, "Dataset")):
		return missingTable(server.Message)
	default:
		return rejected(server.Message)
	}
}
