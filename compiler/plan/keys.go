package plan

import (
	"slices"
	"strings"

	"dosi/compiler/resolve"
	"dosi/ir"
)

// key is a group key. As an expression it stands for the label of the bucket being evaluated.
type key struct {
	ir.Key
	// name is the key's column, and spelling how the query wrote it.
	name, spelling string
	// instant marks hours and minutes of a zoned field. They are labelled by instants, so that the
	// hour which daylight saving repeats is two buckets.
	instant bool
	// owner is the frame that introduced the key, and so decides which buckets it has.
	owner *frame
}

func newKey(k ir.Key) *key {
	name := resolve.MetricTime
	if k.Field != nil {
		name = k.Field.Field.Name
	}
	return &key{Key: k, name: name + grainSuffix(k.Grain)}
}

func grainSuffix(grain ir.Unit) string {
	if grain == ir.NoUnit {
		return ""
	}
	return "__" + grain.String()
}

// Type implements ir.Expr.
func (k *key) Type() ir.Type {
	switch {
	case k.instant:
		return ir.DateTimeTz
	case k.Grain != ir.NoUnit:
		return k.Grain.BucketType()
	}
	return k.Field.Type()
}

func (k *key) isTime() bool { return k.Grain != ir.NoUnit || k.Field.Field.IsTime }

// isDated reports whether the key is a time key that a range can apply to.
func (k *key) isDated() bool { return k.isTime() && (k.Field == nil || k.Field.Field.Dated()) }

func (req *request) addKey(asked ir.KeyRequest) {
	name, grainName := asked.Field, asked.Grain
	if field, grain, found := strings.CutLast(name, ":"); found && grainName == "" && !strings.ContainsAny(grain, "\"`") {
		name, grainName = field, grain
	}
	unknown := ir.UnknownDimension
	if req.detail != nil {
		unknown = ir.UnknownField
	}
	wanted := ir.Key{Field: req.field(name, unknown)}
	if grainName != "" {
		if wanted.Grain, _ = ir.ParseUnit(strings.TrimSpace(grainName)); !wanted.Grain.IsGrain() {
			ir.Refuse(ir.Errorf(ir.UnknownGrain, "unknown grain %q", grainName).Offer(ir.GrainNames()).Retry("use one of the candidates after the colon"))
		}
	}
	if wanted.Field != nil {
		must(resolve.CheckGrain(wanted.Field, wanted.Grain))
	}
	k := newKey(wanted)
	if k.spelling = name; grainName != "" {
		k.spelling += ":" + grainName
	} else if k.Field == nil {
		k.Grain = ir.Day
	}
	if !slices.ContainsFunc(req.keys, func(other *key) bool { return other.Same(k.Key) }) {
		req.keys = append(req.keys, k)
	}
}

// settle decides whether a key is labelled by instants: it is where all that it buckets are.
func (p *planner) settle(k *key, inputs []ir.Expr, outer *scope) {
	if k.Grain == ir.NoUnit || k.Grain >= ir.Day {
		return
	}
	if k.instant = k.Field == nil || k.Field.Type() == ir.DateTimeTz; k.Field != nil {
		return
	}
	k.instant = len(inputs) > 0
	for _, input := range inputs {
		p.eachLeaf(input, outer, func(leaf *ir.Aggregate, s *scope) {
			if axis := p.findAxis(leaf.Home, s); axis == nil || axis.Type() != ir.DateTimeTz {
				k.instant = false
			}
		})
	}
}

func (req *request) keyToFill() *key {
	timeKeys := without(req.keys, func(k *key) bool { return k.Grain == ir.NoUnit })
	if len(timeKeys) != 1 || len(req.metrics)+len(req.having) == 0 {
		ir.Refuse(ir.Errorf(ir.InvalidQuery, "fill_gaps needs a metric and exactly one time key with a grain, and the query has %d such keys", len(timeKeys)).
			Retry("group a metric by one key such as metric_time:month"))
	}
	return timeKeys[0]
}

// keyFor finds the group key that an expression spells exactly, or nil.
func (f *frame) keyFor(e ir.Expr) *key {
	var spelled ir.Key
	if call, ok := e.(*ir.Call); ok && call.Op == ir.DateTrunc {
		spelled.Grain, e = call.Unit, call.Args[0]
	}
	var ok bool
	if spelled.Field, ok = timeOperand(e); !ok {
		return nil
	}
	matches := without(f.keys, func(k *key) bool {
		return !k.Field.Same(spelled.Field) || (k.Grain != spelled.Grain && (spelled.Field != nil || spelled.Grain != ir.NoUnit))
	})
	if len(matches) != 1 {
		return nil
	}
	return matches[0]
}

// timeOperand sees the field, or metric_time as nil, through what the resolver wraps a time in.
func timeOperand(e ir.Expr) (*ir.FieldRef, bool) {
	switch e := e.(type) {
	case ir.MetricTime:
		return nil, true
	case *ir.FieldRef:
		return e, true
	case *ir.Cast:
		var stored *ir.FieldRef
		ir.Walk(e, func(e ir.Expr) bool {
			if ref, ok := e.(*ir.FieldRef); ok && ref.Field.Format != nil {
				stored = ref
			}
			return stored == nil
		})
		return stored, stored != nil && ir.Equal(e, stored.Field.Format.Read(stored))
	}
	return nil, false
}
