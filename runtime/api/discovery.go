package api

import (
	"context"
	"strings"

	"dosi/ir"
	"dosi/runtime/engine"
)

type none struct{}

type modelArgs struct {
	Model string `json:"model,omitempty"`
}

type schemaText struct {
	Schema string `json:"schema"`
}

type dataSource struct {
	DataSource string `json:"data_source"`
}

type functionList struct {
	Functions []function `json:"functions"`
}

type function struct {
	Name        string `json:"name"`
	Kind        string `json:"kind"`
	Signature   string `json:"signature"`
	Description string `json:"description"`
}

type businessModels struct {
	BusinessModels []engine.BusinessModel `json:"business_models"`
}

var (
	noArguments = object("", "")
	nameOnly    = object(`"name"`, `"name":{"type":"string"}`)
)

func discoveryOperations() []*Operation {
	return []*Operation{
		does(Operation{Name: "get_context", Description: "Find the cubes, measures, dimensions, models and columns that bear on a question. Call it first for each new question.",
			Schema: object(`"question"`, `"question":{"type":"string"},"limit":{"type":"integer"},"item_type":{"enum":["`+strings.Join(engine.ItemTypes, `","`)+`"]},"model_name":{"type":"string"}`)},
			func(_ context.Context, e *engine.Engine, request engine.ContextRequest) (*engine.Context, error) {
				e.Trace().Question = request.Question
				return e.Context(request)
			}),
		does(Operation{Name: "list_cubes", Route: "GET /v1/cubes", Schema: object("", pageProperties), Description: "List the cubes with their members."},
			func(_ context.Context, e *engine.Engine, page engine.Page) (*engine.CubeList, error) {
				return e.Cubes(bounded(page))
			}),
		does(Operation{Name: "describe_cube", Route: "GET /v1/cubes/{name}", Schema: nameOnly, Description: "A cube's members, joins and fixed filters."},
			func(_ context.Context, e *engine.Engine, args named) (*engine.CubeDetail, error) {
				return e.Cube(args.Name)
			}),
		does(Operation{Name: "list_models", Schema: object("", pageProperties), Description: "List the models and views that SQL can read."},
			func(_ context.Context, e *engine.Engine, page engine.Page) (*engine.TableList, error) {
				return e.Tables(bounded(page))
			}),
		does(Operation{Name: "describe_model", Schema: nameOnly, Description: "A model's columns, key and relationships."},
			func(_ context.Context, e *engine.Engine, args named) (*engine.TableDetail, error) {
				return e.Table(args.Name)
			}),
		does(Operation{Name: "describe_schema", Schema: object("", `"model":{"type":"string"}`), Description: "The schema, or one model, as text."},
			func(_ context.Context, e *engine.Engine, args modelArgs) (schemaText, error) {
				text, err := e.Schema(args.Model, listingBytes*9/10)
				return schemaText{text}, err
			}),
		does(Operation{Name: "get_mdl", Schema: noArguments, Description: "The whole visible model. It can be large; prefer get_context."},
			func(_ context.Context, e *engine.Engine, _ none) (*engine.Manifest, error) { return e.Manifest() }),
		does(Operation{Name: "get_data_source", Schema: noArguments, Description: "The kind of warehouse. SQL is the same for all."},
			func(_ context.Context, e *engine.Engine, _ none) (dataSource, error) {
				return dataSource{e.DataSource()}, nil
			}),
		does(Operation{Name: "list_functions", Schema: noArguments, Description: "The only functions that SQL may call."},
			func(context.Context, *engine.Engine, none) (list functionList, _ error) {
				for _, f := range ir.Functions() {
					if kind := [...]string{"scalar", "", "aggregate", "window"}[f.Kind]; kind != "" {
						list.Functions = append(list.Functions, function{string(f.Name), kind, f.Signature(), f.Meaning})
					}
				}
				return list, nil
			}),
	}
}

func businessModelOperations() []*Operation {
	return []*Operation{
		does(Operation{Name: "list_business_models", Schema: noArguments, Description: "List your business models, with the models that SQL may read in each and their cubes."},
			func(_ context.Context, e *engine.Engine, _ none) (businessModels, error) {
				listed, err := e.BusinessModels("")
				return businessModels{listed}, err
			}),
		does(Operation{Name: "describe_business_model", Schema: nameOnly, Description: "A business model with its visible members."},
			func(_ context.Context, e *engine.Engine, args named) (*engine.BusinessModel, error) {
				if args.Name == "" {
					return nil, ir.Errorf(ir.InvalidQuery, "no business model is named").Retry("give name").In("name")
				}
				listed, err := e.BusinessModels(args.Name)
				if err != nil {
					return nil, err
				}
				return &listed[0], nil
			}),
	}
}
