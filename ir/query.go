package ir

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
)

// Query is a request as every interface takes it.
type Query struct {
	Metrics       []MetricRequest `json:"metrics,omitempty"`
	GroupBy       []KeyRequest    `json:"group_by,omitempty"`
	Where         string          `json:"where_sql,omitempty"`
	ContextFilter string          `json:"context_filter,omitempty"`
	TimeRange     *TimeRange      `json:"time_range,omitzero"`
	OrderBy       []OrderRequest  `json:"order_by,omitempty"`
	Limit         *int            `json:"limit,omitzero"`
	Offset        int             `json:"offset,omitzero"`
	// Params holds a number, a string or a list of them for each name.
	Params   map[string]jsontext.Value `json:"params,omitempty"`
	FillGaps bool                      `json:"fill_gaps,omitzero"`
	Calendar

	// From, Fields and Distinct make a detail query.
	From     string       `json:"from,omitempty"`
	Fields   []KeyRequest `json:"fields,omitempty"`
	Distinct bool         `json:"distinct,omitzero"`

	Dialect    string `json:"dialect,omitempty"`
	Connection string `json:"connection,omitempty"`
	Pretty     bool   `json:"pretty,omitzero"`
}

// MetricRequest names a metric of the model or, with Expr, defines one.
type MetricRequest struct {
	Name          string `json:"name"`
	Expr          string `json:"expr,omitempty"`
	TimeDimension string `json:"time_dimension,omitempty"`
}

// KeyRequest is a field, which may end in :grain if Grain is empty.
type KeyRequest struct {
	Field string `json:"field"`
	Grain string `json:"grain,omitempty"`
}

// OrderRequest is one term of an order. Key may start with a minus sign instead of setting Desc.
type OrderRequest struct {
	Key   string `json:"key"`
	Desc  bool   `json:"desc,omitzero"`
	Nulls string `json:"nulls,omitempty"`
}

// TimeRange is half-open. Either bound may be empty.
type TimeRange struct {
	Start     string `json:"start,omitempty"`
	End       string `json:"end,omitempty"`
	Dimension string `json:"dimension,omitempty"`
}

// UnmarshalJSON accepts a name or an object.
func (m *MetricRequest) UnmarshalJSON(data []byte) error {
	type object MetricRequest
	return stringOrObject(data, &m.Name, (*object)(m))
}

// UnmarshalJSON accepts a name or an object.
func (k *KeyRequest) UnmarshalJSON(data []byte) error {
	type object KeyRequest
	return stringOrObject(data, &k.Field, (*object)(k))
}

// UnmarshalJSON accepts a name or an object.
func (o *OrderRequest) UnmarshalJSON(data []byte) error {
	type object OrderRequest
	return stringOrObject(data, &o.Key, (*object)(o))
}

func stringOrObject(data []byte, text *string, object any) error {
	if data[0] != '{' {
		return json.Unmarshal(data, text)
	}
	return DecodeRequest(data, object)
}
