// Package attribution says what made a metric change between two time ranges. It only issues
// queries: one for the totals and one for each dimension.
package attribution

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"dosi/compiler/plan"
	"dosi/compiler/resolve"
	"dosi/ir"
	"dosi/runtime/warehouse"
)

// Request asks why a metric changed.
type Request struct {
	Metric     string       `json:"metric"`
	Dimensions []string     `json:"dimensions"`
	Baseline   ir.TimeRange `json:"baseline"`
	Current    ir.TimeRange `json:"current"`
	Where      string       `json:"where_sql,omitempty"`
	Timezone   string       `json:"timezone,omitempty"`
	Connection string       `json:"connection,omitempty"`
}

// Result is the change and what it is made of.
type Result struct {
	Strategy string `json:"strategy"`
	// Reason says, where the strategy is unsupported, why and what to ask instead.
	Reason       string       `json:"reason,omitempty"`
	TotalChange  *Change      `json:"total_change"`
	Ranking      []Rank       `json:"dimension_ranking"`
	Top          []Segment    `json:"top_dimension_values"`
	PerDimension []Breakdown  `json:"per_dimension"`
	Warnings     []ir.Warning `json:"warnings"`
}

// Change is a metric's value in both ranges. PctChange is in percent of the baseline's size.
type Change struct {
	Baseline  float64  `json:"baseline_value"`
	Current   float64  `json:"current_value"`
	Delta     float64  `json:"delta"`
	PctChange *float64 `json:"pct_change"`
}

// Rank says from 0 to 1 how well a dimension explains the change.
type Rank struct {
	Dimension string  `json:"dimension"`
	Score     float64 `json:"score"`
}

// Breakdown is one dimension's segments. Their effects add up to SumOfEffects, and Residual is what
// rounding leaves between that and the total change.
type Breakdown struct {
	Dimension    string    `json:"dimension"`
	Segments     []Segment `json:"segments"`
	SumOfEffects float64   `json:"sum_of_effects"`
	Residual     float64   `json:"residual"`
}

// Segment is one value of a dimension and its effect on the metric.
type Segment struct {
	Dimension       string          `json:"dimension"`
	Value           warehouse.Value `json:"value"`
	Delta           float64         `json:"delta"`
	ContributionPct *float64        `json:"contribution_pct"`
	// Kind is continuing, entered, left or others.
	Kind       string   `json:"segment_kind"`
	MixEffect  *float64 `json:"mix_effect,omitzero"`
	RateEffect *float64 `json:"rate_effect,omitzero"`
	DrillDown  struct {
		Where string `json:"where_sql"`
	} `json:"drill_down"`

	// size is the segment's magnitude before the change.
	size float64
}

const (
	MaxDimensions = 16
	// shown is how many segments a list has before the rest are folded into one.
	shown = 10
)

// Runner runs a query on a model and returns its rows and its warnings.
type Runner func(model *ir.Model, query ir.Query) ([][]warehouse.Value, []ir.Warning, error)

// Attribute answers a request.
func Attribute(model *ir.Model, request Request, run Runner) (*Result, error) {
	s, err := newSampler(model, request, run)
	if err != nil {
		return nil, err
	}
	metric := model.Metrics.Get(request.Metric)
	var axis *ir.FieldRef
	if names := plan.TimeAxes(model, metric); len(names) == 1 {
		axis, _ = resolve.Spelled(resolve.Env{Model: model}, names[0])
	}
	result := &Result{Ranking: []Rank{}, Top: []Segment{}, PerDimension: []Breakdown{}, Warnings: []ir.Warning{}}
	if s.formula, err = newFormula(metric, axis); err == nil {
		err = result.fill(s)
	}
	if reason, ok := errors.AsType[whyNot](err); ok {
		result.Strategy = Unsupported
		result.Reason = fmt.Sprintf("The change in %s cannot be attributed: %s. Attribute a sum or a count that it rests on, or query it by each dimension for both ranges and compare.", metric.Name, reason)
		return result, nil
	}
	return result, err
}

func percent(part, whole float64) *float64 {
	if whole == 0 {
		return nil
	}
	return new(100*part/whole + 0)
}

func (r *Result) fill(s *sampler) error {
	total, err := s.total()
	if err != nil {
		return err
	}
	before, after := s.root(total.factors[0]), s.root(total.factors[1])
	if !finite(before) || !finite(after) {
		return whyNot("it has no value in one of the ranges")
	}
	delta := after - before
	r.Strategy, r.TotalChange = s.strategy, &Change{before, after, delta, percent(delta, math.Abs(before))}
	effect, err := s.effects(total)
	if err != nil {
		return err
	}
	for _, dimension := range s.dimensions {
		segments, err := s.segments(dimension, total, effect)
		if reason, ok := errors.AsType[whyNot](err); ok {
			r.Warnings = append(r.Warnings, ir.Warning{Code: ir.DimensionNotAttributed, Message: string(reason)})
		} else if err != nil {
			return err
		} else {
			r.add(ir.Format(dimension), segments, delta)
		}
	}
	if len(r.PerDimension) == 0 {
		return whyNot(r.Warnings[0].Message)
	}
	slices.SortStableFunc(r.Ranking, func(a, b Rank) int { return cmp.Compare(b.Score, a.Score) })
	slices.SortStableFunc(r.Top, largestFirst)
	r.Top = r.Top[:min(len(r.Top), shown)]
	return nil
}

func largestFirst(a, b Segment) int { return cmp.Compare(math.Abs(b.Delta), math.Abs(a.Delta)) }

func (r *Result) add(dimension string, segments []Segment, delta float64) {
	r.Ranking = append(r.Ranking, Rank{dimension, explains(segments, delta)})
	slices.SortStableFunc(segments, largestFirst)
	if len(segments) > shown+1 {
		segments = append(segments[:shown], others(segments[:shown], segments[shown:]))
	}
	breakdown := Breakdown{Dimension: dimension, Segments: segments}
	for i := range segments {
		segments[i].Dimension, segments[i].ContributionPct = dimension, percent(segments[i].Delta, delta)
		if breakdown.SumOfEffects += segments[i].Delta; segments[i].Kind != "others" {
			r.Top = append(r.Top, segments[i])
		}
	}
	breakdown.Residual = delta - breakdown.SumOfEffects
	r.PerDimension = append(r.PerDimension, breakdown)
}

func others(listed, rest []Segment) Segment {
	folded := Segment{Kind: "others", Value: warehouse.Value{Kind: warehouse.Text, Text: fmt.Sprintf("%d others", len(rest))}}
	if rest[0].MixEffect != nil {
		folded.MixEffect, folded.RateEffect = new(0.0), new(0.0)
	}
	for _, s := range rest {
		if folded.Delta += s.Delta; s.MixEffect != nil {
			*folded.MixEffect += *s.MixEffect
			*folded.RateEffect += *s.RateEffect
		}
	}
	anyListed := listed[0].DrillDown.Where
	for _, s := range listed[1:] {
		anyListed += " OR " + s.DrillDown.Where
	}
	folded.DrillDown.Where = "(" + anyListed + ") IS NOT TRUE"
	return folded
}
