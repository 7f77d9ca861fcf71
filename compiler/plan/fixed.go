package plan

import (
	"slices"

	"dosi/ir"
)

// fixedField is the FIXED of a field, evaluated once for all the places that need it for no other keys.
type fixedField struct {
	block     *ir.Block
	narrowing []ir.Expr
	planner   *planner
	frame     *frame
	parts     []*part
	value     ir.Expr
}

// fixed attaches to each row the value of FIXED for that row's keys.
func (j *joins) fixed(block *ir.Block) ir.Expr {
	field := j.evaluateFixed(block, j.narrowing(block))
	var values []ir.Expr
	for _, k := range field.frame.keys {
		bound, err := ir.BindUp(j.root.dataset, k.Field)
		must(err)
		values = append(values, j.lower(j.keyValue(boundKey{bound, k.Grain, k.instant, k.name})))
	}
	// The rows as they stand become the root, so that later joins do not repeat what is in them.
	j.root.node = field.planner.join(field.frame, j.node(), values, field.parts, nil)
	j.joined, j.root.children = nil, nil
	return field.value
}

func (s *shared) evaluateFixed(block *ir.Block, narrowing []ir.Expr) *fixedField {
	for _, known := range s.fixedFields {
		if s.step(); known.block == block && (known.narrowing == nil || ir.AllEqual(known.narrowing, narrowing)) {
			return known
		}
	}
	// Other readings may be built already, so this planner keeps its own.
	p := &planner{shared: s, hasBlocks: true}
	ctx := context{unliftable: with(p.contextFilters, narrowing...)}.within(&ir.Metric{Name: ir.Format(block), Expr: block.Input})
	if block.KeepRange {
		ctx.ranges = p.ranges
	}
	for _, wanted := range block.Keys {
		k := newKey(wanted)
		p.settle(k, nil, ctx.scope)
		ctx.keys = append(ctx.keys, k)
	}
	field := &fixedField{block: block, narrowing: narrowing, planner: p, frame: newFrame(ctx, ctx.keys)}
	ctx.changedBy = &blockInput{block.Input, ctx.scope}
	field.value = p.input(field.frame, block.Input, ctx)
	// The rows are the groups, so the frame needs its own only to find the buckets of a time block.
	if field.parts = slices.Clone(field.frame.parts); len(field.frame.spines) > 0 {
		p.findGroups(field.frame)
	}
	if groupsStandAlone(block.Input) {
		for _, r := range p.readings {
			if r.filterRows(); p.cube == nil {
				r.groupByForeignKeys()
			}
		}
	}
	p.buildReadings()
	s.fixedFields = append(s.fixedFields, field)
	return field
}
