package api

import (
	"context"
	"reflect"

	"dosi/ir"
	"dosi/runtime/engine"
)

// Operation is a tool of MCP, a route of REST or both.
type Operation struct {
	Name, Description string
	// Route is the method and path. Schema is the tool's input, written by hand to be short.
	Route, Schema string
	// Executes says that it touches a database, and Writes that it changes a file.
	Executes, Writes bool
	Args, Answer     reflect.Type
	// ofCubes says that its errors have the further keys of the cubes toolset.
	ofCubes bool
	call    func(ctx context.Context, e *engine.Engine, arguments []byte) ([]byte, error)
}

// encoded is an answer of type T that is JSON already.
type encoded[T any] []byte

func (encoded[T]) stands() reflect.Type { return reflect.TypeFor[T]() }

// does gives an operation its work, which gets the engine as the caller may use it.
func does[Args, Answer any](op Operation, call func(context.Context, *engine.Engine, Args) (Answer, error)) *Operation {
	op.Args, op.Answer = reflect.TypeFor[Args](), reflect.TypeFor[Answer]()
	ready, isEncoded := any(*new(Answer)).(interface{ stands() reflect.Type })
	if isEncoded {
		op.Answer = ready.stands()
	}
	op.call = func(ctx context.Context, e *engine.Engine, arguments []byte) ([]byte, error) {
		var args Args
		if err := ir.DecodeRequest(arguments, &args); err != nil {
			return nil, err
		}
		switch answer, err := call(ctx, e, args); {
		case err != nil:
			return nil, err
		case isEncoded:
			return reflect.ValueOf(answer).Bytes(), nil
		default:
			return engine.JSON(answer), nil
		}
	}
	return &op
}
