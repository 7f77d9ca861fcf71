package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"dosi/cmd/render"
	"dosi/ir"
	"dosi/runtime/attribution"
)

type attributeCommand struct {
	CallerFlags
	Metric     string `required:"" placeholder:"NAME" help:"The metric that changed."`
	Dimensions names  `required:"" placeholder:"FIELD" help:"The fields that might explain it."`
	Baseline   string `required:"" placeholder:"START..END" help:"The earlier range; its end is not included."`
	Current    string `required:"" placeholder:"START..END" help:"The later range."`
	Where      texts  `placeholder:"SQL" help:"A condition on fields."`
	Timezone   string `placeholder:"ZONE" help:"An IANA name or an offset. Default: UTC."`
	ReportFormat
}

func timeRange(text string) ir.TimeRange {
	start, end, _ := strings.Cut(text, "..")
	return ir.TimeRange{Start: start, End: end}
}

func (c *attributeCommand) run(ctx context.Context, out *output) error {
	out.format = c.Format
	if !strings.Contains(c.Baseline, "..") || !strings.Contains(c.Current, "..") {
		return usagef("--baseline and --current each take START..END, such as 2024-01-01..2024-02-01")
	}
	e, err := c.open(ctx)
	if err != nil {
		return err
	}
	defer e.Close()
	ctx, stop := interruptible(ctx)
	defer stop()
	progress := out.progress("Running the queries")
	result, err := e.Attribute(ctx, attribution.Request{Metric: c.Metric, Dimensions: c.Dimensions, Baseline: timeRange(c.Baseline), Current: timeRange(c.Current),
		Where: allOf(c.Where), Timezone: c.Timezone})
	if progress.Stop(); err != nil {
		return err
	}
	if c.Format == "json" || result.Strategy == attribution.Unsupported {
		return out.describe(result, render.Safe(result.Reason)+"\n")
	}
	out.warn(result.Warnings)
	change := result.TotalChange
	fmt.Fprintf(out, "%s went from %s to %s, by %s (%s)\n", render.Safe(c.Metric), short(&change.Baseline), short(&change.Current), short(&change.Delta), result.Strategy)
	for _, rank := range result.Ranking {
		for _, breakdown := range result.PerDimension {
			if breakdown.Dimension == rank.Dimension && err == nil {
				err = showBreakdown(out, breakdown, rank.Score, result.Strategy == attribution.Ratio)
			}
		}
	}
	return err
}

func showBreakdown(out *output, breakdown attribution.Breakdown, score float64, ratio bool) error {
	fmt.Fprintf(out, "\n%s scores %.2f; its effects add up to %s\n", render.Safe(breakdown.Dimension), score, short(&breakdown.SumOfEffects))
	columns := []string{"value", "kind", "effect", "percent", "mix", "rate"}
	if !ratio {
		columns = columns[:4]
	}
	return out.listing(plainTable, nil, breakdown.Segments, columns, func(s attribution.Segment) []string {
		return []string{string(s.Value.AppendJSON(nil)), s.Kind, short(&s.Delta), short(s.ContributionPct), short(s.MixEffect), short(s.RateEffect)}[:len(columns)]
	})
}

// short keeps six digits, with no exponent.
func short(number *float64) string {
	if number == nil {
		return ""
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(*number, 'g', 6, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}
