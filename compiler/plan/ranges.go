package plan

import (
	"slices"
	"time"

	"dosi/compiler/resolve"
	"dosi/ir"
)

// window is a half-open stretch of time. A nil bound is open.
type window struct {
	low, high ir.Expr
}

func (w window) equal(other window) bool {
	return ir.Equal(w.low, other.low) && ir.Equal(w.high, other.high)
}

// holds is the condition that a value lies in the window, or nil if the window is all of time.
func (w window) holds(value ir.Expr) ir.Expr {
	var from, until ir.Expr
	if w.low != nil {
		from = ir.Apply(ir.GreaterEq, value, w.low)
	}
	if w.high != nil {
		until = ir.Apply(ir.Less, value, w.high)
	}
	return ir.All(from, until)
}

// notEmpty is the condition that a window with both bounds holds any time, or nil if it is known to.
func (w window) notEmpty() ir.Expr {
	if isLiteral(w.low) && isLiteral(w.high) && moment(w.low).Before(moment(w.high)) {
		return nil
	}
	return ir.Apply(ir.Less, w.low, w.high)
}

// each returns the window with f applied to the bounds that it has.
func (w window) each(f func(ir.Expr) ir.Expr) window {
	if w.low != nil {
		w.low = f(w.low)
	}
	if w.high != nil {
		w.high = f(w.high)
	}
	return w
}

// timeRange bounds a field, or metric_time where field is nil, by constants.
type timeRange struct {
	field *ir.FieldRef
	window
}

func (p *planner) readRange(asked *ir.TimeRange, field func() *ir.FieldRef) {
	r := timeRange{low: parseBound(asked.Start), high: parseBound(asked.End)}
	if r.low == nil && r.high == nil {
		if asked.Dimension != "" {
			ir.Refuse(ir.Errorf(ir.InvalidTimeRange, "the time range has a dimension and no bounds").Retry("give start, end or both"))
		}
		return
	}
	if r.low != nil && r.high != nil && !moment(p.Zone.Instant(r.low)).Before(moment(p.Zone.Instant(r.high))) {
		ir.Refuse(ir.Errorf(ir.InvalidTimeRange, "the time range from %s to %s is empty", asked.Start, asked.End).
			Retry("give an end after the start; the end is not included, so one day ends on the next"))
	}
	r.field = field()
	p.ranges, p.ranged = []timeRange{r}, append(p.ranged, r.field)
}

func parseBound(text string) ir.Expr {
	if text == "" {
		return nil
	}
	bound, ok := ir.ParseMoment(text)
	if !ok || bound.At.Year() < 1 {
		ir.Refuse(ir.Errorf(ir.InvalidTimeRange, "%q is not a date or a timestamp", text).Retry("write 2024-01-31 or 2024-01-31T09:00:00"))
	}
	return bound
}

// onlyTimeKey is the field of the grouped time keys, or nil for metric_time or for none.
func (req *request) onlyTimeKey() *ir.FieldRef {
	var fields []*ir.FieldRef
	var names []string
	for _, k := range req.keys {
		if req.detail == nil && k.isDated() && !slices.ContainsFunc(fields, k.Field.Same) {
			fields, names = append(fields, k.Field), append(names, ir.Key{Field: k.Field}.String())
		}
	}
	if len(fields) > 1 {
		ir.Refuse(ir.Errorf(ir.TimeRangeNeedsDimension, "the query groups by %d time fields, and the range names none", len(fields)).Offer(names).
			Retry("set time_range.dimension to one of the candidates"))
	}
	return append(fields, nil)[0]
}

// within compares a bound field with constants. The constants are converted and the column stays
// bare, so that the warehouse can prune partitions.
func (p *planner) within(ref *ir.FieldRef, w window) ir.Expr {
	field := ref.Field
	if !field.Dated() {
		ir.Refuse(ir.Errorf(ir.InvalidTimeRange, "%s is not a date or a timestamp", field.FullName()).
			Retry("set time_range.dimension to a time field, or filter with where_sql"))
	}
	must(resolve.CheckZone(ref, p.Zone))
	if field.Type == ir.DateTimeTz {
		return w.each(p.Zone.Instant).holds(ref)
	}
	w = w.each(p.wall)
	if field.Format != nil {
		if !field.Format.Sorted || !isLiteral(w.low) || !isLiteral(w.high) {
			return w.holds(field.Format.Read(ref))
		}
		return w.each(func(e ir.Expr) ir.Expr { return field.Format.Store(moment(p.ceil(e, field.Format.Grain()))) }).holds(ref)
	}
	return w.each(func(e ir.Expr) ir.Expr {
		switch {
		case isLiteral(e) && field.Type == ir.Date:
			return p.ceil(e, ir.Day)
		case isLiteral(e) && field.Type == ir.DateTime:
			return ir.Moment(ir.DateTime, moment(e))
		}
		return e
	}).holds(ref)
}

type bound struct {
	op       ir.Op
	constant ir.Expr
}

// comparison recognises a condition that compares a field, or metric_time, with constant times.
func comparison(condition ir.Expr) (*ir.FieldRef, []bound, bool) {
	call, ok := condition.(*ir.Call)
	if !ok || len(call.Args) < 2 {
		return nil, nil, false
	}
	mirrored := map[ir.Op]ir.Op{ir.Eq: ir.Eq, ir.Less: ir.Greater, ir.Greater: ir.Less, ir.LessEq: ir.GreaterEq, ir.GreaterEq: ir.LessEq}
	value, bounds := call.Args[0], []bound{{call.Op, call.Args[1]}}
	switch {
	case call.Op == ir.Between:
		bounds = []bound{{ir.GreaterEq, call.Args[1]}, {ir.LessEq, call.Args[2]}}
	case mirrored[call.Op] == "":
		return nil, nil, false
	case isConstantTime(value):
		value, bounds = call.Args[1], []bound{{mirrored[call.Op], call.Args[0]}}
	}
	field, ok := timeOperand(value)
	return field, bounds, ok && !slices.ContainsFunc(bounds, func(b bound) bool { return !isConstantTime(b.constant) })
}

func isConstantTime(e ir.Expr) bool {
	return e.Type().Dated() && !ir.Has[*ir.FieldRef](e) && !ir.Has[ir.MetricTime](e)
}

// halfOpen turns comparisons on a stored field into a window, if its grain is known well enough.
func (p *planner) halfOpen(bounds []bound, stored *ir.Field) (w window, ok bool) {
	for _, b := range bounds {
		at := p.wall(b.constant)
		switch b.op {
		case ir.GreaterEq:
			w.low = at
			continue
		case ir.Less:
			w.high = at
			continue
		case ir.Eq:
			w.low = at
		}
		var next ir.Expr
		switch grain := stored.StoredGrain(); {
		case grain != ir.NoUnit:
			next = p.add(p.trunc(at, grain), 1, grain)
		case stored.Type.Dated() && isLiteral(at):
			next = ir.Moment(ir.DateTime, moment(at).Add(time.Microsecond))
		default:
			return w, false
		}
		if b.op == ir.Greater {
			w.low = next
		} else {
			w.high = next
		}
	}
	return w, true
}

// requireRange refuses to read a dataset that must be bounded in time and is not.
func (p *planner) requireRange(dataset, home *ir.Dataset) {
	if !dataset.RequireTimeRange {
		return
	}
	own, ofHome := dataset.Axis(), home.Axis()
	if !slices.ContainsFunc(p.ranged, func(ref *ir.FieldRef) bool {
		if ref == nil {
			return dataset == home || (ofHome != nil && ofHome.Field.Dataset == dataset)
		}
		return ref.Field.Dataset == dataset || (own != nil && own.Field == ref.Field)
	}) {
		d := ir.Errorf(ir.TimeRangeRequired, "%s cannot be read without a time range", dataset.Name).Retry("add a time_range")
		if own != nil {
			d = d.Retry("add a time_range whose dimension is %s", ir.Format(own))
		}
		ir.Refuse(d)
	}
}
