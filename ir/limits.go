package ir

// The limits on input. Each is far above real use, and input past it is refused quickly.
const (
	MaxModelBytes   = 64 << 20
	MaxRequestBytes = 1 << 20
	// MaxNesting bounds brackets and CASE in an expression, and the depth of a document.
	MaxNesting = 200
	// MaxExpressionNodes bounds one expression, with the fields and metrics that it uses expanded.
	MaxExpressionNodes = 100_000
	// MaxAliasNodes bounds what YAML aliases may add to a file.
	MaxAliasNodes = 1_000_000
	MaxColumns    = 1000
	// MaxPlanSteps bounds the work of planning one query, and MaxRelations the parts of its plan.
	MaxPlanSteps = 2_000_000
	MaxRelations = 2000
	MaxSQLBytes  = 16 << 20
	// MaxBuckets bounds a series of time buckets whose ends are known.
	MaxBuckets    = 1_000_000
	MaxCandidates = 10
)
