package ir

// Code identifies a kind of problem. Codes are stable, and docs/errors.md is generated from this file.
type Code string

// CodeInfo documents a code.
type CodeInfo struct {
	Code    Code
	Stage   Stage
	Meaning string
}

// Stage says whose problem a code is.
type Stage string

// The stages.
const (
	InModel     Stage = "Model"
	InQuery     Stage = "Query"
	InWarehouse Stage = "Warehouse"
	InServer    Stage = "Server"
	AsAdvice    Stage = "Warning"
)

// Codes lists every code, in the order of declaration.
var Codes []CodeInfo

func (s Stage) code(name, meaning string) Code {
	Codes = append(Codes, CodeInfo{Code(name), s, meaning})
	return Code(name)
}

func (c Code) info() CodeInfo {
	for _, info := range Codes {
		if info.Code == c {
			return info
		}
	}
	return CodeInfo{}
}

// Meaning says what the code stands for.
func (c Code) Meaning() string { return c.info().Meaning }

// Stage says whose problem the code is.
func (c Code) Stage() Stage { return c.info().Stage }

// Problems in a model or a project.
var (
	UnreadableFile        = InModel.code("unreadable_file", "a file is missing, cannot be opened or is not Unicode text")
	InvalidDocument       = InModel.code("invalid_document", "a file is not valid YAML or JSON")
	InvalidModel          = InModel.code("invalid_model", "a required key is missing, or a value has the wrong shape")
	AmbiguousModel        = InModel.code("ambiguous_model", "the file holds several models; --model-name picks one")
	DuplicateKey          = InModel.code("duplicate_key", "a mapping repeats a key")
	DuplicateName         = InModel.code("duplicate_name", "two members have one name; case does not count")
	SyntaxError           = InModel.code("syntax_error", "an expression does not parse")
	TypeMismatch          = InModel.code("type_mismatch", "a value's type does not fit where it is used")
	InvalidExpression     = InModel.code("invalid_expression", "a function or construct is used in a way that has no meaning")
	UnknownDataset        = InModel.code("unknown_dataset", "no dataset has that name")
	CircularReference     = InModel.code("circular_reference", "fields or metrics are defined by one another")
	NestedAggregate       = InModel.code("nested_aggregate", "an aggregate is directly inside another; INCLUDE says what is meant")
	UnaggregatedField     = InModel.code("unaggregated_field", "a metric reads a field outside any aggregate")
	CountStarNeedsDataset = InModel.code("count_star_needs_dataset", "nothing says whose rows COUNT(*) counts")
	NoUsableExpression    = InModel.code("no_usable_expression", "no variant of the expression can be used on this warehouse")
	InvalidExtension      = InModel.code("invalid_extension", "a DOSI or DATUS extension is malformed")
	UnsupportedExtension  = InModel.code("unsupported_extension", "an extension changes numbers in a way that Dosi does not implement")
	InvalidAccessRule     = InModel.code("invalid_access_rule", "the access section is wrong, or leaves a dataset open by omission")
	SourceMismatch        = InModel.code("source_mismatch", "dosi check found that a source, a field or a metric does not work on the database")
	RepeatedKey           = InModel.code("repeated_key", "dosi check found rows that share a key, or a relationship's target")
	OverlappingPeriods    = InModel.code("overlapping_periods", "dosi check found two versions of an as_of target that are valid at one time")
	TestFailed            = InModel.code("test_failed", "a query of dosi test gives another answer than its file expects")
	BreakingChange        = InModel.code("breaking_change", "dosi diff found a name that went away or a member whose meaning changed")
	FileExists            = InModel.code("file_exists", "dosi init would have to overwrite a file")
	LimitExceeded         = InModel.code("limit_exceeded", "a model or a query is past one of the stated limits")
)

// Refusals of a query.
var (
	InvalidQuery              = InQuery.code("invalid_query", "the request is malformed, or its keys do not go together")
	UnknownQueryKey           = InQuery.code("unknown_query_key", "the request has a key that queries do not have")
	EmptyQuery                = InQuery.code("empty_query", "the query asks for no metric, key or field")
	UnknownMetric             = InQuery.code("unknown_metric", "no metric has that name")
	UnknownDimension          = InQuery.code("unknown_dimension", "a group key names no field")
	UnknownField              = InQuery.code("unknown_field", "a name outside the group keys names no field")
	AmbiguousDimension        = InQuery.code("ambiguous_dimension", "several datasets have a field of that bare name")
	UnknownOrderKey           = InQuery.code("unknown_order_key", "an order key is not a column of the result")
	UnknownDialect            = InQuery.code("unknown_dialect", "no backend has that name")
	UnknownConnection         = InQuery.code("unknown_connection", "no connection of that name exists or may be used")
	InvalidFilter             = InQuery.code("invalid_filter", "a filter does not parse, or holds what a filter may not")
	MixedFilter               = InQuery.code("mixed_filter", "one condition reads both a metric and an ungrouped field")
	AggregateInQuery          = InQuery.code("aggregate_in_query", "a metric defined in the query aggregates a field itself")
	AmbiguousJoinPath         = InQuery.code("ambiguous_join_path", "a field is reached in more than one way")
	UnconformedDimension      = InQuery.code("unconformed_dimension", "an aggregate's rows have no value of that field, though the datasets are connected")
	NoJoinPath                = InQuery.code("no_join_path", "no relationship connects the two datasets")
	FanOutRisk                = InQuery.code("fan_out_risk", "a join multiplies rows and no key tells them apart; in semantic SQL, a warning that an aggregate counts rows twice")
	DetailFanout              = InQuery.code("detail_fanout", "a field of a detail query has several values for one row")
	MetricInDetailQuery       = InQuery.code("metric_in_detail_query", "a detail query names a metric")
	UnknownGrain              = InQuery.code("unknown_grain", "no grain has that name")
	GrainTooFine              = InQuery.code("grain_too_fine", "the grain is finer than the field stores")
	GrainOnNonTimeDimension   = InQuery.code("grain_on_non_time_dimension", "a grain is applied to a field that is not a date")
	InvalidTimeRange          = InQuery.code("invalid_time_range", "a bound is not a date, the range is reversed, or its field is not a date")
	InvalidTimezone           = InQuery.code("invalid_timezone", "the zone is unknown, or a time field has no declared type to apply it by")
	TimeRangeNeedsDimension   = InQuery.code("time_range_needs_dimension", "several time keys are grouped and the range names none")
	TimeRangeRequired         = InQuery.code("time_range_required", "the dataset or the balance needs a time range")
	NoTimeAxis                = InQuery.code("no_time_axis", "an aggregate has no field to stand as metric_time")
	AmbiguousTimeAxis         = InQuery.code("ambiguous_time_axis", "a metric's aggregates could each use their own date or share one")
	TimeAxisNotGrouped        = InQuery.code("time_axis_not_grouped", "a time block has neither a time bucket nor a closed range")
	WindowOffsetMisaligned    = InQuery.code("window_offset_misaligned", "a shift or a reset is not a whole number of buckets")
	TimeFilterAmbiguous       = InQuery.code("time_filter_ambiguous", "under a time block, a condition on the axis is not a range")
	WindowDimensionNotGrouped = InQuery.code("window_dimension_not_grouped", "a window reads a field that the query does not group by")
	LODDimensionNotGrouped    = InQuery.code("lod_dimension_not_grouped", "FIXED names a field that the query does not group by")
	UnknownMetricParam        = InQuery.code("unknown_metric_param", "the query binds a parameter that nothing in it uses")
	ParamOutOfDomain          = InQuery.code("param_out_of_domain", "a parameter's value is missing, of the wrong type or not allowed")
	InvalidSQL                = InQuery.code("invalid_sql", "semantic SQL does not parse, or is not one SELECT that has a meaning")
	UnknownCube               = InQuery.code("unknown_cube", "no cube has that name")
	UnsupportedFilterOperator = InQuery.code("unsupported_filter_operator", "a cube filter's operator is not one of those listed")
	CubeJoinTypeMismatch      = InQuery.code("cube_join_type_mismatch", "semantic SQL does not start at the cube's base, or joins otherwise than the cube")
	UnknownKnowledge          = InQuery.code("unknown_knowledge", "the path is not that of a file in the knowledge folder")
	QueryNotAvailable         = InQuery.code("query_not_available", "the caller's scope does not cover the query")
	UnsupportedFunction       = InQuery.code("unsupported_function", "the warehouse cannot compute a function")
)

// Failures of a warehouse.
var (
	ConnectionFailed     = InWarehouse.code("connection_failed", "the database cannot be opened or reached")
	AuthenticationFailed = InWarehouse.code("authentication_failed", "the warehouse refused the credentials")
	MissingTable         = InWarehouse.code("missing_table", "a dataset's source is not in the database")
	ExecutionFailed      = InWarehouse.code("execution_failed", "the warehouse rejected the SQL or failed while running it")
	Timeout              = InWarehouse.code("timeout", "the query ran past its time and was stopped")
	Cancelled            = InWarehouse.code("cancelled", "the caller stopped the query")
)

// Failures of a server.
var (
	Unauthorized = InServer.code("unauthorized", "the caller is not known: a token or a principal is missing or wrong")
	Forbidden    = InServer.code("forbidden", "the request's Host or Origin is not allowed")
	StoreFailed  = InServer.code("store_failed", "a query could not be written to the knowledge folder")
	Busy         = InServer.code("busy", "as many queries are running as the server allows")
	Internal     = InServer.code("internal_error", "a fault in Dosi itself")
)

// Warnings.
var (
	UnknownKey                  = AsAdvice.code("unknown_key", "a key that Dosi does not read; an error where it resembles one that changes numbers")
	UndeclaredColumn            = AsAdvice.code("undeclared_column", "a metric reads a column that is not a field, or a field reads such a column of another dataset")
	FunctionNotPortable         = AsAdvice.code("function_not_portable", "a function outside the catalogue is passed to the warehouse as written")
	RelationshipTargetNotUnique = AsAdvice.code("relationship_target_not_unique", "to_columns cover no key of the target, so the join may multiply rows")
	DimensionNotAttributed      = AsAdvice.code("dimension_not_attributed", "a dimension's segments do not add up to the total, so attribution left it out")
	SQLWithheld                 = AsAdvice.code("sql_withheld", "the SQL is not shown, because it reads something that is hidden from the caller")
	MalformedQueryFile          = AsAdvice.code("malformed_query_file", "a file among the stored queries cannot be read as one, and is left out")
	OverlappingGroups           = AsAdvice.code("overlapping_groups", "one row can fall in several groups, so the groups do not add up to the total")
)
