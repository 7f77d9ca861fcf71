package rest

import (
	"encoding/json/jsontext"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"dosi/ir"
	"dosi/runtime/api"
	"dosi/runtime/engine"
	"dosi/runtime/warehouse"
)

type (
	route struct {
		ID         string          `json:"operationId"`
		Summary    string          `json:"summary"`
		Parameters []parameter     `json:"parameters,omitempty"`
		Body       *body           `json:"requestBody,omitzero"`
		Responses  map[string]body `json:"responses"`
	}
	parameter struct {
		Name     string             `json:"name"`
		In       string             `json:"in"`
		Required bool               `json:"required,omitzero"`
		Schema   *jsonschema.Schema `json:"schema"`
	}
	body struct {
		Description string                                   `json:"description"`
		Content     map[string]map[string]*jsonschema.Schema `json:"content"`
	}
)

// openAPI describes the routes from the Go types that they take and give.
func openAPI(s *api.Service) ([]byte, error) {
	var failed error
	options := &jsonschema.ForOptions{TypeSchemas: map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[warehouse.Value](): {Types: []string{"null", "boolean", "number", "string"}},
		reflect.TypeFor[jsontext.Value]():  {Types: []string{"number", "string", "array"}},
	}}
	schema := func(t reflect.Type) *jsonschema.Schema {
		if t.Kind() == reflect.Pointer {
			t = t.Elem()
		}
		described, err := jsonschema.ForType(t, options)
		failed = errors.Join(failed, err)
		return described
	}
	for _, t := range []reflect.Type{reflect.TypeFor[ir.MetricRequest](), reflect.TypeFor[ir.KeyRequest](), reflect.TypeFor[ir.OrderRequest]()} {
		options.TypeSchemas[t] = &jsonschema.Schema{OneOf: []*jsonschema.Schema{{Type: "string"}, schema(t)}}
	}
	described := func(description string, t reflect.Type) body {
		return body{description, map[string]map[string]*jsonschema.Schema{"application/json": {"schema": schema(t)}}}
	}
	paths := map[string]map[string]route{}
	for _, op := range s.Operations {
		method, path, isRoute := strings.Cut(op.Route, " ")
		if !isRoute {
			continue
		}
		r := route{ID: op.Name, Summary: op.Description, Responses: map[string]body{
			"200": described("The answer", op.Answer), "default": described("A refusal or a failure", reflect.TypeFor[engine.Failure]()),
		}}
		if method == "POST" {
			r.Body = new(described("The request", op.Args))
		} else if args := schema(op.Args); args != nil {
			for _, name := range slices.Sorted(maps.Keys(args.Properties)) {
				inPath := strings.Contains(path, "{"+name+"}")
				r.Parameters = append(r.Parameters, parameter{name, map[bool]string{true: "path", false: "query"}[inPath], inPath, args.Properties[name]})
			}
		}
		paths[path] = map[string]route{strings.ToLower(method): r}
	}
	return engine.JSON(struct {
		OpenAPI    string                      `json:"openapi"`
		Info       map[string]string           `json:"info"`
		Paths      map[string]map[string]route `json:"paths"`
		Components jsontext.Value              `json:"components"`
		Security   jsontext.Value              `json:"security"`
	}{"3.1.0", map[string]string{"title": "Dosi", "version": s.Version}, paths,
		jsontext.Value(`{"securitySchemes":{"token":{"type":"http","scheme":"bearer"}}}`), jsontext.Value(`[{},{"token":[]}]`)}), failed
}
