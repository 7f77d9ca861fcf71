package ir

import "time"

// Expr is a typed, immutable expression. Stages may add leaves of their own.
type Expr interface {
	Type() Type
}

// Literal is a constant. Numbers keep their digits in Text, so that decimals stay exact.
type Literal struct {
	T    Type
	Null bool
	Text string
	// At holds a dated value, in UTC: the wall-clock reading, or for DateTimeTz the instant.
	At time.Time
}

// Call applies an operator or a scalar function.
type Call struct {
	Op   Op
	Unit Unit
	Args []Expr
	T    Type
	// Native calls are printed as written and mean whatever the warehouse says.
	Native bool
}

// Cast converts a value.
type Cast struct {
	Arg Expr
	To  Type
	// Precision and Scale are set for Decimal.
	Precision, Scale int
	Try              bool
	// Native is the warehouse's own spelling of the type, in a variant written for it.
	Native string
}

// Physical is a column of a dataset's source. It occurs only in fields.
type Physical struct {
	Name Name
}

// Raw is a warehouse's own SQL, from a variant written for that warehouse.
type Raw struct {
	SQL string
	// Keyword marks a single word, such as a date part, that reads no column.
	Keyword bool
}

// FieldRef reads a field. As written, Path holds the relationships that the reference names. Once
// bound to a dataset, it is the whole way from that dataset to the field.
type FieldRef struct {
	Field *Field
	Path  Path
}

// MetricTime is the time axis of whichever aggregate is being computed.
type MetricTime struct{}

// MetricRef is the value of another metric.
type MetricRef struct {
	Metric *Metric
}

// ParamRef is a value that the query binds.
type ParamRef struct {
	Param *Param
}

// Aggregate reduces rows to a value. In a model its arguments are bound to Home, or it has no home
// and its arguments are INCLUDE blocks. In a plan it has no home and may have a condition.
type Aggregate struct {
	Op       Op
	Distinct bool
	Args     []Expr
	Home     *Dataset
	Where    Expr
	T        Type
}

// Window is a SQL window function.
type Window struct {
	Op        Op
	Args      []Expr
	Partition []Expr
	Order     []SortKey
	Frame     *Frame
	T         Type
}

// SortKey is one term of an order. NULLs come last unless NullsFirst is set.
type SortKey struct {
	Expr       Expr
	Desc       bool
	NullsFirst bool
}

// Frame bounds a window, by rows or by the value of its order.
type Frame struct {
	Rows       bool
	Start, End FrameBound
}

// FrameBound is an offset from the current row, negative before it. Where Unbounded is set, only
// the sign counts.
type FrameBound struct {
	Offset    int
	Unit      Unit
	Unbounded bool
}

// QueryKeys stands, in a window's partition or order, for the query's time keys or for the others.
type QueryKeys struct {
	Time   bool
	Except []Key
}

// Key is a group key: a field, or metric_time where Field is nil, at an optional grain.
type Key struct {
	Field *FieldRef
	Grain Unit
}

// BlockKind names a block.
type BlockKind string

// The blocks.
const (
	FilterBlock BlockKind = "FILTER"
	Prior       BlockKind = "PRIOR"
	Cumulative  BlockKind = "CUMULATIVE"
	Rolling     BlockKind = "ROLLING"
	Exclude     BlockKind = "EXCLUDE"
	Include     BlockKind = "INCLUDE"
	Fixed       BlockKind = "FIXED"
	Closing     BlockKind = "CLOSING"
	Opening     BlockKind = "OPENING"
)

// MovesTime reports whether the block reads other times than the group's own.
func (k BlockKind) MovesTime() bool { return k == Prior || k == Cumulative || k == Rolling }

// Block evaluates a metric under a changed query.
type Block struct {
	Kind  BlockKind
	Input Expr
	Where Expr // FILTER
	Count Expr // PRIOR and ROLLING: an integer literal or a parameter
	Unit  Unit
	Keys  []Key
	// KeepRange makes FIXED obey the time range.
	KeepRange bool
	// NeedsBuckets keeps INCLUDE from taking metric_time by day where the query has no time key.
	NeedsBuckets bool
}

func (e *Literal) Type() Type   { return e.T }
func (e *Call) Type() Type      { return e.T }
func (e *Cast) Type() Type      { return e.To }
func (*Physical) Type() Type    { return Unknown }
func (*Raw) Type() Type         { return Unknown }
func (e *FieldRef) Type() Type  { return e.Field.Type }
func (MetricTime) Type() Type   { return Unknown }
func (e *MetricRef) Type() Type { return e.Metric.Expr.Type() }
func (e *ParamRef) Type() Type  { return e.Param.Type }
func (e *Aggregate) Type() Type { return e.T }
func (e *Window) Type() Type    { return e.T }
func (*QueryKeys) Type() Type   { return Unknown }
func (e *Block) Type() Type     { return e.Input.Type() }

// Start is the dataset at which the reference's path begins.
func (e *FieldRef) Start() *Dataset {
	if len(e.Path) == 0 {
		return e.Field.Dataset
	}
	return e.Path[0].Source()
}

// Under returns the reference as read from the start of prefix.
func (e *FieldRef) Under(prefix Path) *FieldRef {
	if len(prefix) == 0 {
		return e
	}
	return &FieldRef{Field: e.Field, Path: prefix.Then(e.Path)}
}

// Same reports whether two references, either of which may be nil, read one field by one path.
func (e *FieldRef) Same(other *FieldRef) bool {
	if e == nil || other == nil {
		return e == other
	}
	return e.Field == other.Field && e.Path.Equal(other.Path)
}

// Same reports whether two keys group alike.
func (k Key) Same(other Key) bool { return k.Grain == other.Grain && k.Field.Same(other.Field) }
