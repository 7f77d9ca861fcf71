package mcp

import (
	"context"
	"fmt"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"dosi/runtime/api"
)

func instructions(s *api.Service) string {
	var parts []string
	if s.Tool("list_metrics") != nil {
		parts = append(parts, metricsWorkflow(s))
	}
	if s.Tool("query_cube") != nil {
		parts = append(parts, cubesWorkflow(s))
	}
	about := s.Engine.Model().About
	// In API mode a client gets these before the permission service has been asked.
	for _, more := range []string{about.Description, about.Instructions} {
		if more != "" && !s.Engine.NeedsCube() {
			parts = append(parts, more)
		}
	}
	return strings.Join(parts, "\n\n")
}

// ifOn is the text where the tool is on, and else nothing.
func ifOn(s *api.Service, tool, text string) string {
	if s.Tool(tool) == nil {
		return ""
	}
	return text
}

func metricsWorkflow(s *api.Service) string {
	return "Answer data questions with these tools, never with SQL of your own.\n" +
		"1. Discover: list_metrics, then list_dimensions with that metric.\n2. Preview: compile_sql shows the SQL.\n" +
		ifOn(s, "run_query", "3. Run: run_query. If truncated is true, there are more rows. To see why a number moved, use attribute_metric.\n") +
		"Never invent a name: an error's candidates and suggested_retry say what to change. If no metric covers the question, say so."
}

func cubesWorkflow(s *api.Service) string {
	scope := ifOn(s, "list_business_models", " SQL needs business_model, and reads only that one's sql_entries: see list_business_models.")
	if s.Engine.NeedsCube() {
		scope = " SQL needs cube: start each SELECT at its base_object, and join only as describe_cube shows."
	}
	run := "This server runs nothing: query_cube and dry_plan show SQL. Say that no data was read."
	if s.Tool("run_sql") != nil {
		run = "Run it with query_cube or run_sql, giving question. When in doubt, first use sql_only, dry_plan or dry_run."
	}
	steps := []string{
		"Call get_context with the question, then describe_cube or describe_model for what it finds.",
		"Call get_instructions once and follow its rules. list_knowledge and read_knowledge have the guides.",
		"Call recall_queries with the question. Check an example before you reuse it.",
		"Prefer query_cube. Write a SELECT over the models only where no cube covers the question." + scope,
		run,
		"Check the result. Rows are arrays in the order of columns. If truncated is true, page with a full order and an offset. " +
			"On an error, obey retry_same_query, max_correction_attempts and max_internal_retries.",
	}
	if s.Tool("store_query") != nil {
		steps = append(steps, "Once the user has confirmed an answer and agreed to keep it, call store_query with your SELECT.")
	}
	text := "For each new data question:"
	for i, step := range steps {
		text += fmt.Sprintf("\n%d. %s", i+1, step)
	}
	return text
}

func (s *Server) addPrompt() {
	s.sdk.AddPrompt(&sdk.Prompt{Name: "wren_workflow", Description: "The steps for answering a data question with this server.",
		Arguments: []*sdk.PromptArgument{{Name: "question", Description: "The question to answer."}}},
		func(_ context.Context, request *sdk.GetPromptRequest) (*sdk.GetPromptResult, error) {
			text := cubesWorkflow(s.service)
			if question := request.Params.Arguments["question"]; question != "" {
				text += "\n\nThe question: " + question
			}
			return &sdk.GetPromptResult{Messages: []*sdk.PromptMessage{{Role: "user", Content: &sdk.TextContent{Text: text}}}}, nil
		})
}
