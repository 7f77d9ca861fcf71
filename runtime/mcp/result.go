package mcp

import (
	"context"
	"encoding/json/jsontext"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// toolResult is sdk.CallToolResult without its nested MarshalJSON methods, each of which has
// encoding/json scan the whole answer again.
type toolResult struct {
	sdk.ResultBase
	Content    [1]textBlock   `json:"content"`
	Structured jsontext.Value `json:"structuredContent"`
	IsError    bool           `json:"isError,omitzero"`
	ResultType string         `json:"resultType"`
}

type textBlock struct {
	Type string `json:"type"`
	Text string `json:"text"`
}

// completeResults turns a tool's JSON answer into its result, which holds it as text too.
func completeResults(next sdk.MethodHandler) sdk.MethodHandler {
	return func(ctx context.Context, method string, request sdk.Request) (sdk.Result, error) {
		result, err := next(ctx, method, request)
		if called, ok := result.(*sdk.CallToolResult); ok && err == nil {
			answer := called.StructuredContent.(jsontext.Value)
			return &toolResult{Content: [1]textBlock{{"text", string(answer)}}, Structured: answer, IsError: called.IsError, ResultType: "complete"}, nil
		}
		return result, err
	}
}
