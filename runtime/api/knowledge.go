package api

import (
	"context"

	"dosi/runtime/engine"
)

// Instructions is the answer of get_instructions.
type Instructions struct {
	Instructions string `json:"instructions"`
}

// Content is the answer of read_knowledge.
type Content struct {
	Content string `json:"content"`
}

// Path names a knowledge file.
type Path struct {
	Path string `json:"path"`
}

type fileList struct {
	Files []string `json:"files"`
	engine.Listing
}

type recallArgs struct {
	Question string `json:"question"`
	Limit    int    `json:"limit,omitzero"`
}

type matches struct {
	Matches []engine.StoredQuery `json:"matches"`
}

type storedArgs struct {
	Source string `json:"source,omitempty"`
	Limit  int    `json:"limit,omitzero"`
}

type storedQueries struct {
	Queries   []engine.StoredQuery `json:"queries"`
	Truncated bool                 `json:"truncated"`
}

func knowledgeOperations() []*Operation {
	return []*Operation{
		does(Operation{Name: "get_instructions", Schema: noArguments, Description: "The business rules. Read them before the first query."},
			func(_ context.Context, e *engine.Engine, _ none) (Instructions, error) {
				text, err := e.Instructions()
				return Instructions{text}, err
			}),
		does(Operation{Name: "list_knowledge", Schema: object("", pageProperties), Description: "List the files of rules, guides and stored queries."},
			func(_ context.Context, e *engine.Engine, page engine.Page) (list fileList, err error) {
				list.Files, list.Listing, err = e.KnowledgeFiles(bounded(page))
				return list, err
			}),
		does(Operation{Name: "read_knowledge", Schema: object(`"path"`, `"path":{"type":"string"}`), Description: "Read a file that list_knowledge shows."},
			func(_ context.Context, e *engine.Engine, args Path) (Content, error) {
				text, err := e.Knowledge(args.Path)
				return Content{text}, err
			}),
		does(Operation{Name: "recall_queries", Schema: object(`"question"`, `"question":{"type":"string"},"limit":{"type":"integer"}`),
			Description: "Find earlier questions like this one, with their SQL. Those from the source seed are generated, and nobody has confirmed them."},
			func(_ context.Context, e *engine.Engine, args recallArgs) (matches, error) {
				e.Trace().Question = args.Question
				found, err := e.Recall(args.Question, args.Limit)
				return matches{found}, err
			}),
		does(Operation{Name: "list_stored_queries", Schema: object("", `"source":{"type":"string","description":"user or seed"},"limit":{"type":"integer"}`), Description: "List stored queries, then generated ones."},
			func(_ context.Context, e *engine.Engine, args storedArgs) (list storedQueries, err error) {
				list.Queries, list.Truncated, err = e.StoredQueries(args.Source, args.Limit)
				return list, err
			}),
	}
}

func (s *Service) storeQuery() *Operation {
	required := `"nl_query","sql_query"`
	if s.Engine.NeedsCube() {
		required += `,"cube"`
	}
	return does(Operation{Name: "store_query", Writes: true, Description: "Keep a question with the SELECT that the user confirmed answers it. The same question replaces its entry.",
		Schema: object(required, `"nl_query":{"type":"string"},"sql_query":{"type":"string"},"tags":{"type":"array","items":{"type":"string"}},"datasource":{"type":"string"},"cube":{"type":"string"}`)},
		func(_ context.Context, e *engine.Engine, request engine.StoreRequest) (Path, error) {
			e.Trace().Question = request.Question
			path, err := e.Store(request)
			return Path{path}, err
		})
}
