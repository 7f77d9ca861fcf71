package mcp

import (
	"context"
	"encoding/json"
	"net/url"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"dosi/ir"
	"dosi/runtime/api"
	"dosi/runtime/engine"
)

const knowledgeURI = "wren://knowledge/"

// addResources offers what three tools give. Each is read by calling its tool, so the same rules hold.
func (s *Server) addResources() {
	const markdown = "text/markdown"
	s.sdk.AddResource(&sdk.Resource{URI: "wren://mdl", Name: "mdl", Description: "The visible model.", MIMEType: "application/json"}, s.resource("get_mdl"))
	s.sdk.AddResource(&sdk.Resource{URI: "wren://instructions", Name: "instructions", Description: "The business rules.", MIMEType: markdown}, s.resource("get_instructions"))
	s.sdk.AddResourceTemplate(&sdk.ResourceTemplate{URITemplate: knowledgeURI + "{+path}", Name: "knowledge", Description: "A file that list_knowledge shows.", MIMEType: markdown},
		s.resource("read_knowledge"))
}

func (s *Server) resource(tool string) sdk.ResourceHandler {
	return func(ctx context.Context, request *sdk.ReadResourceRequest) (*sdk.ReadResourceResult, error) {
		uri := request.Params.URI
		var arguments []byte
		if escaped, isFile := strings.CutPrefix(uri, knowledgeURI); isFile {
			path, _ := url.PathUnescape(escaped) // What does not unescape names no file.
			arguments = engine.JSON(api.Path{Path: path})
		}
		answer, refusal := s.call(ctx, s.service.Tool(tool), arguments)
		if refusal != nil && refusal.Code == ir.UnknownKnowledge {
			return nil, sdk.ResourceNotFoundError(uri)
		} else if refusal != nil {
			return nil, refusal
		}
		contents := &sdk.ResourceContents{URI: uri, Text: string(answer)}
		if tool != "get_mdl" {
			var text struct{ Instructions, Content string }
			if err := json.Unmarshal(answer, &text); err != nil {
				return nil, err
			}
			contents.Text = text.Instructions + text.Content
		}
		return &sdk.ReadResourceResult{Contents: []*sdk.ResourceContents{contents}}, nil
	}
}
