package warehouse

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
	"uuid"

	"github.com/duckdb/duckdb-go/v2"

	"dosi/ir"
)

// Convert makes a Value of what a driver gives for a column of some kind.
func Convert(raw any, kind Kind) (Value, error) {
	switch raw := raw.(type) {
	case nil:
		return Value{}, nil
	case string:
		return Parse(raw, kind)
	case []byte:
		if kind == uuidBytes && len(raw) == 16 {
			return Value{Kind: Text, Text: uuid.UUID(raw).String()}, nil
		}
		if !utf8.Valid(raw) {
			return Value{Kind: Text, Text: `\x` + hex.EncodeToString(raw)}, nil
		}
		return Parse(string(raw), kind)
	case bool:
		return boolean(raw), nil
	case int64:
		return Value{Kind: Int, Int: raw}, nil
	case float64:
		return Value{Kind: Float, Float: raw}, nil
	case float32:
		// Widening the bits would show 0.1 as 0.10000000149.
		return Parse(strconv.FormatFloat(float64(raw), 'g', -1, 32), Float)
	case time.Time:
		return moment(raw, kind), nil
	case duckdb.Decimal:
		if raw.Value.IsInt64() {
			return scaled(raw.Value.Int64(), int(raw.Scale)), nil
		}
	}
	switch value := reflect.ValueOf(raw); {
	case value.CanInt():
		return Value{Kind: Int, Int: value.Int()}, nil
	case value.CanUint():
		return Parse(strconv.FormatUint(value.Uint(), 10), Int)
	case value.Kind() == reflect.Pointer && value.IsNil():
		return Value{}, nil
	case value.Kind() == reflect.Pointer && (kind != Int && kind != Decimal || value.Elem().Kind() != reflect.Struct):
		return Convert(value.Elem().Interface(), kind)
	}
	_, nested := raw.(json.Marshaler)
	if stringer, ok := raw.(fmt.Stringer); ok && (kind != Null || !nested) {
		return Parse(stringer.String(), kind)
	}
	text, err := json.Marshal(raw)
	return Value{Kind: Text, Text: string(text)}, err
}

// scaled is a count of tenths, hundredths and so on. Writing it as a big number takes a fifth of a large export's time.
func scaled(units int64, places int) Value {
	for places > 0 && units%10 == 0 {
		units, places = units/10, places-1
	}
	if places == 0 {
		return Value{Kind: Int, Int: units}
	}
	text := strconv.AppendInt(make([]byte, 0, 48), units, 10)
	for sign := bytes.IndexByte(text, '-') + 1; len(text)-sign <= places; {
		text = slices.Insert(text, sign, '0')
	}
	return Value{Kind: Decimal, Text: string(slices.Insert(text, len(text)-places, '.'))}
}

func moment(at time.Time, kind Kind) Value {
	switch kind {
	case TimeOfDay:
		return Value{Kind: TimeOfDay, Text: at.Format("15:04:05.999999999")}
	case Instant:
		return Value{Kind: Instant, Time: at.UTC()}
	case Date:
	default:
		kind = Timestamp
	}
	if at.Location() == time.UTC {
		return Value{Kind: kind, Time: at}
	}
	return Value{Kind: kind, Time: time.Date(at.Year(), at.Month(), at.Day(), at.Hour(), at.Minute(), at.Second(), at.Nanosecond(), time.UTC)}
}

// Parse reads a value that a warehouse sent as text.
func Parse(text string, kind Kind) (Value, error) {
	switch kind {
	case Bool:
		b, err := strconv.ParseBool(text)
		return boolean(b), err
	case Int, Decimal:
		// A failure to parse is costly, as it makes an error.
		if !strings.Contains(text, ".") {
			if n, err := strconv.ParseInt(text, 10, 64); err == nil {
				return Value{Kind: Int, Int: n}, nil
			}
		}
		if strings.Trim(text, "-0123456789.") == "" {
			return Value{Kind: Decimal, Text: text}, nil
		}
		if exact, ok := ir.ParseNumber(text); ok {
			return Parse(exact.Text, kind)
		}
		return Parse(text, Float)
	case Float:
		f, err := strconv.ParseFloat(text, 64)
		if math.IsInf(f, 0) {
			err = nil
		}
		return Value{Kind: Float, Float: f}, err
	case Date, Timestamp, Instant:
		// What is not a date, such as infinity, stays the warehouse's word for it.
		if literal, ok := ir.ParseMoment(text); ok {
			return moment(literal.At, kind), nil
		}
	case TimeOfDay:
		if at, err := time.Parse(time.TimeOnly, text); err == nil {
			return moment(at, kind), nil
		}
	default:
	}
	return Value{Kind: Text, Text: text}, nil
}

// KindOfType maps the type names that most warehouses share.
func KindOfType(name string) Kind {
	if name = strings.ToUpper(name); strings.HasSuffix(name, "]") {
		return Null
	}
	zoned := strings.HasSuffix(name, "WITH TIME ZONE")
	name, _, _ = strings.Cut(strings.TrimPrefix(name, "UNSIGNED "), "(")
	switch name, _, _ = strings.Cut(name, " "); name {
	case "BOOL", "BOOLEAN":
		return Bool
	case "TINYINT", "SMALLINT", "MEDIUMINT", "INT", "INTEGER", "BIGINT", "LARGEINT", "HUGEINT", "UHUGEINT", "INT2", "INT4", "INT8", "INT64", "YEAR", "BYTE", "SHORT", "LONG":
		return Int
	case "DECIMAL", "NUMERIC", "BIGNUMERIC", "BIGNUM":
		return Decimal
	case "REAL", "FLOAT", "DOUBLE", "FLOAT4", "FLOAT8", "FLOAT64":
		return Float
	case "DATE":
		return Date
	case "TIME":
		return TimeOfDay
	case "TIMESTAMPTZ", "TIMESTAMP_TZ", "TIMESTAMP_LTZ":
		return Instant
	case "TIMESTAMP", "DATETIME", "TIMESTAMP_NTZ":
		if zoned {
			return Instant
		}
		return Timestamp
	}
	return Null
}
