package cli

import (
	"context"
	"encoding/json/jsontext"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"dosi/compiler/resolve"
	"dosi/ir"
	"dosi/runtime/access"
	"dosi/runtime/engine"
)

// ProjectFlags say which model to load and which database it is for.
type ProjectFlags struct {
	Model     string `env:"DOSI_MODEL" placeholder:"PATH" help:"An Ossie file, a folder of them or a dosi.yaml. Default: the dosi.yaml here or above."`
	ModelName string `placeholder:"NAME" help:"Which model, where a file holds several."`
	DatabaseFlags
}

// DatabaseFlags name a database.
type DatabaseFlags struct {
	DB          string `name:"db" xor:"database" placeholder:"PATH" help:"A DuckDB file, opened read-only; a .sql script; or a folder of CSV and Parquet files."`
	Connection  string `xor:"database" placeholder:"NAME" help:"A warehouse of the connections file, in place of --db."`
	Connections string `env:"DOSI_CONNECTIONS" placeholder:"FILE" help:"Default: ./dosi-connections.yaml, else ~/.config/dosi/connections.yaml."`
}

func (f DatabaseFlags) options() engine.Options {
	return engine.Options{DB: f.DB, Connection: f.Connection, Connections: f.Connections}
}

func (f ProjectFlags) options() engine.Options {
	options := f.DatabaseFlags.options()
	options.Model, options.ModelName = f.Model, f.ModelName
	return options
}

// ReportFormat is the flag of the commands that print no rows.
type ReportFormat struct {
	Format string `enum:"table,json" default:"table" help:"table or json."`
}

// CallerFlags say whom a project's access rules take the user for.
type CallerFlags struct {
	ProjectFlags
	As           string `xor:"caller" placeholder:"NAME" help:"See what this principal of the access rules sees."`
	Unrestricted bool   `xor:"caller" help:"Leave the access rules out."`
}

func (f CallerFlags) open(ctx context.Context) (*engine.Engine, error) {
	e, err := engine.Open(f.options())
	if err != nil {
		return nil, err
	}
	return e.As(ctx, access.Credentials{Principal: f.As, Unrestricted: f.Unrestricted})
}

// QueryFlags are the keys of a query.
type QueryFlags struct {
	Metrics              names  `placeholder:"NAME" help:"Metrics to compute."`
	Define               texts  `placeholder:"NAME=EXPR" help:"Also compute a metric made from others."`
	GroupBy              names  `placeholder:"FIELD[:GRAIN]" help:"Group keys."`
	Where                texts  `placeholder:"SQL" help:"A condition on fields or metrics."`
	ContextFilter        texts  `placeholder:"SQL" help:"A condition on fields that no block lifts."`
	StartTime            string `placeholder:"TIME" help:"The start of the time range."`
	EndTime              string `placeholder:"TIME" help:"The end of the time range, not included."`
	TimeDimension        string `placeholder:"FIELD" help:"The field that the range applies to."`
	Order                names  `aliases:"order-by" placeholder:"[-]KEY" help:"Order keys; a minus sign descends."`
	Limit                *int   `placeholder:"N" help:"Return at most this many rows."`
	Offset               int    `placeholder:"N" help:"Skip this many rows."`
	Param                texts  `placeholder:"NAME=VALUE" help:"Bind a parameter. Repeat it to give a list."`
	FillGaps             bool   `help:"Add the time buckets that have no rows."`
	Timezone             string `placeholder:"ZONE" help:"An IANA name or an offset. Default: UTC."`
	WeekStart            string `placeholder:"DAY" help:"The first day of a week. Default: monday."`
	FiscalYearStartMonth int    `placeholder:"N" help:"The first month of a fiscal year. Default: 1."`
	From                 string `placeholder:"DATASET" help:"List the rows of this dataset."`
	Fields               names  `placeholder:"FIELD" help:"The fields of those rows."`
	Distinct             bool   `help:"Leave out equal rows."`
	Request              string `placeholder:"FILE" help:"Read the query as JSON instead; - is standard input."`
}

func (f QueryFlags) given() bool { return !reflect.ValueOf(f).IsZero() }

func (f QueryFlags) query() (query ir.Query, err error) {
	if path := f.Request; path != "" {
		if f.Request = ""; f.given() {
			return query, usagef("--request holds the whole query, so it does not go with other query flags")
		}
		data, err := readInput(path)
		if err == nil {
			err = ir.DecodeRequest(data, &query)
		}
		return query, err
	}
	query = ir.Query{
		GroupBy: keys(f.GroupBy), Where: allOf(f.Where), ContextFilter: allOf(f.ContextFilter), Limit: f.Limit, Offset: f.Offset, FillGaps: f.FillGaps,
		Timezone: f.Timezone, WeekStart: f.WeekStart, FiscalYearStartMonth: f.FiscalYearStartMonth,
		From: f.From, Fields: keys(f.Fields), Distinct: f.Distinct,
	}
	if bounds := (ir.TimeRange{Start: f.StartTime, End: f.EndTime, Dimension: f.TimeDimension}); bounds != (ir.TimeRange{}) {
		query.TimeRange = &bounds
	}
	for _, key := range f.Order {
		query.OrderBy = append(query.OrderBy, ir.OrderRequest{Key: key})
	}
	if query.Metrics, err = f.metrics(); err != nil {
		return query, err
	}
	query.Params, err = f.params()
	return query, err
}

// readInput reads a request from a file, or for - from standard input. It stops just past the limit.
func readInput(path string) (data []byte, err error) {
	in := os.Stdin
	if path != "-" {
		if in, err = os.Open(path); err != nil {
			return nil, usageError{err}
		}
		defer in.Close()
	}
	if data, err = io.ReadAll(io.LimitReader(transform.NewReader(in, unicode.BOMOverride(transform.Nop)), ir.MaxRequestBytes+1)); err != nil {
		return nil, usageError{err}
	}
	return data, nil
}

func keys(fields names) (keys []ir.KeyRequest) {
	for _, name := range fields {
		keys = append(keys, ir.KeyRequest{Field: name})
	}
	return keys
}

// allOf keeps every condition of a repeated flag. The line end closes any comment.
func allOf(conditions []string) string {
	if len(conditions) < 2 {
		return strings.Join(conditions, "")
	}
	return "(" + strings.Join(conditions, "\n) AND (") + "\n)"
}

// metrics puts a defined metric where --metrics names it, or else last.
func (f QueryFlags) metrics() (metrics []ir.MetricRequest, err error) {
	for _, name := range f.Metrics {
		metrics = append(metrics, ir.MetricRequest{Name: name})
	}
	for _, definition := range f.Define {
		name, expr, _ := strings.Cut(definition, "=")
		defined := ir.MetricRequest{Name: resolve.Unquoted(name), Expr: strings.TrimSpace(expr)}
		if defined.Name == "" || defined.Expr == "" {
			return nil, usagef("--define takes NAME=EXPR, not %q", definition)
		}
		named := func(m ir.MetricRequest) bool {
			return m.Expr == "" && strings.EqualFold(resolve.Unquoted(m.Name), defined.Name)
		}
		if at := slices.IndexFunc(metrics, named); at >= 0 {
			metrics[at] = defined
		} else {
			metrics = append(metrics, defined)
		}
	}
	return metrics, nil
}

func (f QueryFlags) params() (map[string]jsontext.Value, error) {
	values := map[string][]string{}
	for _, binding := range f.Param {
		name, value, ok := strings.Cut(binding, "=")
		if !ok {
			return nil, usagef("--param takes NAME=VALUE, not %q", binding)
		}
		values[name] = append(values[name], value)
	}
	params := map[string]jsontext.Value{}
	for name, list := range values {
		params[name] = engine.JSON(list)
	}
	return params, nil
}
