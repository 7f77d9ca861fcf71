package cli

import (
	"context"
	"strings"

	"dosi/ir"
	"dosi/runtime/engine"
	"dosi/runtime/warehouse"
)

type listCommand struct {
	What      string `arg:"" enum:"metrics,dimensions,datasets,values" help:"metrics, dimensions, datasets or values."`
	Dimension string `arg:"" optional:"" help:"The dimension whose values to list."`
	CallerFlags
	RowFormat
	Metric string `placeholder:"NAME" help:"Only the dimensions that work for this metric."`
	Search string `placeholder:"TEXT" help:"Only what matches this."`
	Limit  *int   `placeholder:"N" help:"List at most this many."`
}

func (c *listCommand) run(ctx context.Context, out *output) error {
	out.format = c.Format
	switch {
	case (c.What == "values") != (c.Dimension != ""):
		return usagef("list values takes a dimension, and the other listings take none")
	case c.Metric != "" && c.What != "dimensions":
		return usagef("--metric goes only with list dimensions")
	}
	e, err := c.open(ctx)
	if err != nil {
		return err
	}
	page := engine.Page{Search: c.Search}
	if c.Limit != nil {
		page.Limit = *c.Limit
	}
	switch c.What {
	case "metrics":
		list, err := e.Metrics(page)
		if err != nil {
			return err
		}
		return out.listing(c.RowFormat, list, list.Metrics, []string{"name", "kind", "datasets", "description"}, func(m engine.MetricSummary) []string {
			return []string{listed(m.Name), m.Kind, strings.Join(m.Datasets, ", "), orBroken(m.Description, m.Error)}
		})
	case "dimensions":
		list, err := e.Dimensions(c.Metric, page)
		if err != nil {
			return err
		}
		return out.listing(c.RowFormat, list, list.Dimensions, dimensionColumns, dimensionRow)
	case "datasets":
		list, err := e.Datasets(page)
		if err != nil {
			return err
		}
		return out.listing(c.RowFormat, list, list.Datasets, []string{"name", "key", "leads_to", "description"}, func(d engine.DatasetDetail) []string {
			var targets []string
			for _, rel := range d.Relationships {
				targets = append(targets, rel.To)
			}
			return []string{d.Name, strings.Join(append(d.Keys, nil)[0], ", "), strings.Join(targets, ", "), orBroken(d.Description, d.Error)}
		})
	}
	return c.rows(ctx, out, e, func(ctx context.Context, sink engine.Sink) error {
		return e.Values(ctx, c.Dimension, c.Search, c.Limit, engine.RowCap{}, sink)
	})
}

// listed quotes a name that a list of names would otherwise split.
func listed(name string) string {
	if strings.ContainsAny(name, `,"`) {
		return ir.Spell(name)
	}
	return name
}

var dimensionColumns = []string{"name", "type", "time", "description"}

func dimensionRow(d engine.DimensionSummary) []string {
	time := ""
	if d.TimeGranularity != nil {
		time = *d.TimeGranularity
	} else if d.IsTime {
		time = "yes"
	}
	return []string{d.Name, d.Type, time, orBroken(d.Description, d.Error)}
}

func orBroken(description, err string) string {
	if err != "" {
		return "broken: " + err
	}
	return description
}

var plainTable = RowFormat{Format: "table"}

// listing prints whole as JSON, or else its items as rows.
func (out *output) listing[T any](format RowFormat, whole any, items []T, columns []string, cells func(T) []string) error {
	return format.write(out, func(out *output, sink engine.Sink) error {
		if format.Format == "json" {
			return out.json(whole)
		}
		result := &engine.Result{Columns: columns}
		if err := sink.Begin(result); err != nil {
			return err
		}
		for _, item := range items {
			var row []warehouse.Value
			for _, text := range cells(item) {
				row = append(row, warehouse.Value{Kind: warehouse.Text, Text: text})
			}
			if err := sink.Row(row); err != nil {
				return err
			}
		}
		return sink.End(result)
	})
}

type showCommand struct {
	Name string `arg:"" help:"A metric, a dataset or a field."`
	CallerFlags
	ReportFormat
}

func (c *showCommand) run(ctx context.Context, out *output) error {
	out.format = c.Format
	e, err := c.open(ctx)
	if err != nil {
		return err
	}
	metric, notMetric := e.Metric(c.Name)
	if notMetric == nil {
		return out.describe(metric, out.style.Metric(metric))
	}
	if dataset, err := e.Dataset(c.Name); err == nil {
		if err := out.describe(dataset, out.style.Dataset(dataset)); err != nil || c.Format == "json" {
			return err
		}
		return out.listing(plainTable, nil, dataset.Fields, dimensionColumns, dimensionRow)
	}
	field, err := e.Field(c.Name)
	if err == nil {
		return out.describe(field, out.style.Field(field))
	}
	if strings.Contains(c.Name, ".") || engine.Diagnose(err).Code != ir.UnknownField {
		return err
	}
	return notMetric
}
