package ir

import (
	"slices"
	"strings"
	"sync"
)

// Op names an operator or a function.
type Op string

// The operators and functions that the compiler itself builds or looks for.
const (
	Add          Op = "+"
	Subtract     Op = "-"
	Multiply     Op = "*"
	Divide       Op = "/"
	Negate       Op = "NEGATE"
	Concat       Op = "||"
	Eq           Op = "="
	NotEq        Op = "<>"
	Less         Op = "<"
	LessEq       Op = "<="
	Greater      Op = ">"
	GreaterEq    Op = ">="
	And          Op = "AND"
	Or           Op = "OR"
	Not          Op = "NOT"
	Between      Op = "BETWEEN"
	In           Op = "IN"
	InSubquery   Op = "IN QUERY"
	Exists       Op = "EXISTS"
	Like         Op = "LIKE"
	ILike        Op = "ILIKE"
	IsNullOp     Op = "IS NULL"
	IsNotNull    Op = "IS NOT NULL"
	NotDistinct  Op = "IS NOT DISTINCT FROM"
	SameKey      Op = "SAME KEY"
	Case         Op = "CASE"
	Coalesce     Op = "COALESCE"
	NullIf       Op = "NULLIF"
	Greatest     Op = "GREATEST"
	Least        Op = "LEAST"
	Substring    Op = "SUBSTRING"
	Position     Op = "POSITION"
	JSONValue    Op = "JSON_VALUE"
	DateAdd      Op = "DATEADD"
	DateDiff     Op = "DATEDIFF"
	DatePart     Op = "DATE_PART"
	DateTrunc    Op = "DATE_TRUNC"
	ToLocal      Op = "TO LOCAL"
	FromLocal    Op = "FROM LOCAL"
	CurrentDate  Op = "CURRENT_DATE"
	Now          Op = "CURRENT_TIMESTAMP"
	Sum          Op = "SUM"
	Count        Op = "COUNT"
	CountIf      Op = "COUNT_IF"
	Avg          Op = "AVG"
	Min          Op = "MIN"
	Max          Op = "MAX"
	BoolOr       Op = "BOOL_OR"
	OnlyValue    Op = "ONLY VALUE"
	RowNumber    Op = "ROW_NUMBER"
	ToChar       Op = "TO_CHAR"
	ToDate       Op = "TO_DATE"
	ToTimestamp  Op = "TO_TIMESTAMP"
	PercentileOf Op = "PERCENTILE_CONT"
)

// FunctionKind says where a function may be used.
type FunctionKind uint8

// The kinds of function. An operator cannot be called by name.
const (
	ScalarFunction FunctionKind = iota
	Operator
	AggregateFunction
	WindowFunction
)

// Class is what a parameter accepts.
type Class uint8

// The classes. All Alike arguments of a call must have a type in common.
const (
	Anything Class = iota
	Alike
	Number
	Whole
	Textual
	Logical
	Moments
	// ConstantText and ConstantNumber must be literals, because backends translate them or
	// warehouses accept nothing else.
	ConstantText
	ConstantNumber
)

func (c Class) String() string {
	return [...]string{"value", "value", "number", "integer", "text", "condition", "date", "'text'", "constant"}[c]
}

// Accepts reports whether a value of type t fits.
func (c Class) Accepts(t Type) bool {
	switch {
	case !t.Known() || c == Anything || c == Alike:
		return true
	case c == Number || c == ConstantNumber:
		return t.Numeric()
	case c == Whole:
		return t == Integer
	case c == Logical:
		return t == Boolean
	case c == Moments:
		return t.Temporal()
	}
	return t == String
}

// Function is one entry of the catalogue: a signature, a type and a meaning.
type Function struct {
	Name Op
	Kind FunctionKind
	// TakesUnit says that a calendar unit is written before the parameters.
	TakesUnit bool
	Params    []Class
	// Optional is how many of the last parameters may be left out. Variadic lets the last repeat.
	Optional int
	Variadic bool
	// Result is the type of a call. Infer replaces it where the type follows the arguments.
	Result Type
	Infer  func(unit Unit, args []Expr) Type
	// Strict functions are NULL if any argument is.
	Strict bool
	// Expand defines the function by others, so that backends need not know it. It may return nil
	// to keep the call.
	Expand func(unit Unit, args []Expr) Expr

	// Counts marks an aggregate that is 0 over no rows.
	Counts bool
	// IgnoresRepeats marks an aggregate that a row seen twice does not change.
	IgnoresRepeats bool
	// Merge is the aggregate that combines partial results of this one, if any does.
	Merge Op

	Meaning string
}

var functionsByName map[Op]*Function

var indexFunctions sync.Once

// Functions lists the catalogue.
func Functions() []Function {
	return slices.Concat(operators(), conditionals(), numberFunctions(), textFunctions(), dateFunctions(), aggregates(), windowFunctions())
}

// Function returns op's catalogue entry, or nil.
func (op Op) Function() *Function {
	indexFunctions.Do(func() {
		all := Functions()
		functionsByName = make(map[Op]*Function, len(all))
		for i := range all {
			functionsByName[all[i].Name] = &all[i]
		}
	})
	return functionsByName[op]
}

// Param is the class of the i-th argument.
func (f *Function) Param(i int) Class { return f.Params[min(i, len(f.Params)-1)] }

// Takes reports whether n arguments, not counting a unit, fit the signature.
func (f *Function) Takes(n int) bool {
	return n >= len(f.Params)-f.Optional && (f.Variadic || n <= len(f.Params))
}

// ResultType is the type of a call.
func (f *Function) ResultType(unit Unit, args []Expr) Type {
	if f.Infer != nil {
		return f.Infer(unit, args)
	}
	return f.Result
}

// Signature shows how the function is called.
func (f *Function) Signature() string {
	var params []string
	if f.TakesUnit {
		params = append(params, "unit")
	}
	for i, class := range f.Params {
		if i >= len(f.Params)-f.Optional {
			params = append(params, "["+class.String()+"]")
		} else {
			params = append(params, class.String())
		}
	}
	if f.Variadic {
		params = append(params, "...")
	}
	return string(f.Name) + "(" + strings.Join(params, ", ") + ")"
}

// CommonType is the type that holds all of the values, and whether there is one. NULL fits any.
func CommonType(values ...Expr) (Type, bool) {
	common, seen := Unknown, false
	for _, value := range values {
		if IsNull(value) {
			continue
		}
		if !seen {
			common, seen = value.Type(), true
			continue
		}
		var ok bool
		if common, ok = Unify(common, value.Type()); !ok {
			return Unknown, false
		}
	}
	return common, true
}

// CaseResults picks the outcomes from the arguments of CASE, which are pairs of a condition and an
// outcome, then an optional default.
func CaseResults(args []Expr) []Expr {
	var results []Expr
	for i := 1; i < len(args); i += 2 {
		results = append(results, args[i])
	}
	if len(args)%2 == 1 {
		results = append(results, args[len(args)-1])
	}
	return results
}

func likeFirst(_ Unit, args []Expr) Type { return args[0].Type() }

func likeAll(_ Unit, args []Expr) Type {
	t, _ := CommonType(args...)
	return t
}

func of(params ...Class) []Class { return params }
