package naive

import (
	"slices"

	"dosi/golden/random"
)

// clock is the time that a time block moves.
type clock struct {
	// key is the grouped axis. Without one, the range is the one bucket.
	key *random.Key
	// moving are the bounds on the axis, and staying the others.
	moving, staying []bound
}

func (c clock) whole() span {
	whole := always
	for _, b := range c.moving {
		whole = whole.within(b.span)
	}
	return whole
}

func (e *evaluator) clock(b *random.TimeBlock, s scope) clock {
	inputs := s.measures(b.Input)
	onAxis := func(r random.Ref) bool {
		some := those(inputs, func(m measure) bool { return e.isAxis(m, r) })
		if len(some) > 0 && len(some) < len(inputs) {
			e.undefined("a field is the axis of only some of a time block's inputs")
		}
		return len(some) > 0
	}
	var c clock
	for _, key := range s.keys {
		switch {
		case !onAxis(key.Ref):
		case c.key != nil:
			e.undefined("a time block has two time keys")
		case key.Grain == "":
			refuse("time_axis_not_grouped")
		default:
			c.key = &key
		}
	}
	for _, limit := range s.bounds {
		if onAxis(limit.on) {
			c.moving = append(c.moving, limit)
		} else {
			c.staying = append(c.staying, limit)
		}
	}
	for _, condition := range s.where {
		if slices.ContainsFunc(random.Find[random.Ref](condition), onAxis) {
			refuse("time_filter_ambiguous")
		}
	}
	if c.key != nil && slices.ContainsFunc(c.moving, func(b bound) bool { return (b.on.Field == nil) != (c.key.Field == nil) }) {
		// Metrics with other axes can bring buckets from outside such a range.
		e.mayRefuse("time_filter_ambiguous")
	}
	e.checkClock(b, s, c)
	return c
}

func (e *evaluator) checkClock(b *random.TimeBlock, s scope, c clock) {
	switch {
	case c.key == nil && !c.whole().bounded() && !s.windowed:
		refuse("time_axis_not_grouped")
	case c.key == nil:
		noLength := s.windowed || c.whole().start >= c.whole().end
		if slices.ContainsFunc(s.keys, random.Key.IsTime) || noLength && b.Func == "ROLLING" && b.Unit == "" {
			e.mayRefuse("time_axis_not_grouped")
		}
	case b.Func == "PRIOR" && !wholeBuckets(b.N, b.Unit, c.key.Grain),
		b.Func == "CUMULATIVE" && b.Unit != "" && !wholeBuckets(1, b.Unit, c.key.Grain):
		refuse("window_offset_misaligned")
	}
}

// travel changes the scope and the group as a time block does. It fails in the NULL bucket.
func (e *evaluator) travel(b *random.TimeBlock, s scope, g group) (scope, group, bool) {
	c := e.clock(b, s)
	bucket := c.whole()
	if c.key != nil {
		start, ok := g[c.key.String()].(random.Date)
		if !ok {
			return s, g, false
		}
		bucket = bucketAt(start, c.key.Grain)
	}
	s.bounds = c.staying
	if b.Func == "PRIOR" {
		for _, limit := range c.moving {
			limit.span = limit.shifted(-b.N, b.Unit)
			s.bounds = with(s.bounds, limit)
		}
		if c.key != nil {
			g = g.with(*c.key, add(bucket.start, -b.N, b.Unit))
		}
		return s, g, true
	}
	s.bounds, s.windowed = with(s.bounds, bound{span: c.window(b, bucket)}), true
	s.keys = those(s.keys, func(k random.Key) bool { return c.key == nil || k.String() != c.key.String() })
	return s, g, true
}

// window is the days that CUMULATIVE or ROLLING reads for a bucket.
func (c clock) window(b *random.TimeBlock, bucket span) span {
	end := min(bucket.end, c.whole().end)
	switch {
	case b.Func == "CUMULATIVE" && b.Unit != "":
		return span{truncate(end-1, b.Unit), end}
	case b.Unit != "":
		return span{add(end, -b.N, b.Unit), end}
	case b.Func == "CUMULATIVE" || bucket.start == dawn:
		return span{dawn, end}
	case c.key != nil:
		return span{add(bucket.start, 1-b.N, c.key.Grain), end}
	case truncate(bucket.start, "month") == bucket.start && truncate(end, "month") == end:
		return span{add(bucket.start, (1-b.N)*len(span{bucket.start, end}.buckets("month")), "month"), end}
	}
	return span{bucket.start - random.Date(b.N-1)*(end-bucket.start), end}
}
