package attribution

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// sample is the factors of a segment, or of the whole, in the baseline and in the current range.
type sample struct {
	factors [2][]float64
	present [2]bool
}

func (s sample) change(factor int) float64 { return s.factors[1][factor] - s.factors[0][factor] }

// effects returns the function that gives a segment its part of the total change.
func (f *formula) effects(total sample) (func(sample) Segment, error) {
	switch f.strategy {
	case Additive:
		return func(s sample) Segment { return Segment{Delta: s.change(0)} }, nil
	case Ratio:
		return func(s sample) Segment { return mixAndRate(s, total) }, nil
	}
	shares := f.shapley(total)
	if slices.ContainsFunc(shares, func(share float64) bool { return !finite(share) }) {
		return nil, whyNot("it divides by zero when some factors take their baseline values and others their current ones")
	}
	return func(s sample) (segment Segment) {
		for i, share := range shares {
			if total.change(i) != 0 {
				segment.Delta += share * s.change(i) / total.change(i)
			}
		}
		return segment
	}, nil
}

// mixAndRate splits a segment's effect on a ratio into that of its weight and that of its own rate.
// The mix effect is measured from the overall rate, so a segment that is merely average has none.
func mixAndRate(s, total sample) Segment {
	const numerator, denominator = 0, 1
	var weight, part [2]float64
	var rate, rates, overall float64
	for when, own := range s.factors {
		all := total.factors[when]
		weight[when], part[when] = own[denominator]/all[denominator], own[numerator]/all[denominator]
		overall += all[numerator] / all[denominator] / 2
		if own[denominator] != 0 {
			rate, rates = rate+own[numerator]/own[denominator], rates+1
		}
	}
	rate /= max(rates, 1)
	shift := weight[1] - weight[0]
	mix, own := shift*(rate-overall), part[1]-part[0]-shift*rate
	return Segment{Delta: mix + own, MixEffect: &mix, RateEffect: &own}
}

// shapley gives each factor its mean effect over all the orders in which the factors could change.
func (f *formula) shapley(total sample) []float64 {
	n := len(f.factors)
	values, mixed := make([]float64, 1<<n), make([]float64, n)
	for changed := range values {
		for i := range mixed {
			mixed[i] = total.factors[changed>>i&1][i]
		}
		values[changed] = f.root(mixed)
	}
	shares := make([]float64, n)
	for changed, before := range values {
		size := float64(bits.OnesCount(uint(changed)))
		for i := range shares {
			if changed>>i&1 == 0 {
				shares[i] += (values[changed|1<<i] - before) * math.Gamma(size+1) * math.Gamma(float64(n)-size) / math.Gamma(float64(n)+1)
			}
		}
	}
	return shares
}

// explains scores a dimension from 0 to 1. It is high where a few segments moved far more than
// their size would give them. Effects that cancel count against it, so a dimension with very many
// values gains nothing from its noise.
func explains(segments []Segment, delta float64) (score float64) {
	var gross, size float64
	for _, s := range segments {
		gross, size = gross+math.Abs(s.Delta), size+s.size
	}
	if delta == 0 || size == 0 {
		return 0
	}
	surprises := make([]float64, len(segments))
	for i, s := range segments {
		surprises[i] = s.Delta/delta - s.size/size
	}
	slices.SortFunc(surprises, func(a, b float64) int { return cmp.Compare(b, a) })
	sum := 0.0
	for i, surprise := range surprises {
		sum += surprise
		score = max(score, min(sum, 1)/math.Sqrt(float64(i+1)))
	}
	return score * math.Abs(delta) / gross
}
