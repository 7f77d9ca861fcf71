package plan

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"strings"

	"dosi/ir"
)

func (s *shared) bindParams(given map[string]jsontext.Value) {
	if len(given) == 0 {
		return
	}
	s.params = map[string][]*ir.Literal{}
	for name, raw := range given {
		if _, twice := s.params[ir.Fold(name)]; twice {
			ir.Refuse(ir.Errorf(ir.InvalidQuery, "the parameter %s is given twice", ir.Fold(name)).Retry("give it once; several values go in a list"))
		}
		items := []jsontext.Value{raw}
		if raw.Kind() == '[' {
			items = nil
			_ = json.Unmarshal(raw, &items) // The request's decoder checked the syntax.
		}
		values := make([]*ir.Literal, len(items))
		for i, item := range items {
			var text string
			if number, ok := ir.ParseNumber(string(item)); ok {
				values[i] = number
			} else if item.Kind() == '"' && json.Unmarshal(item, &text) == nil && !strings.ContainsRune(text, 0) {
				values[i] = ir.Text(text)
			} else {
				ir.Refuse(ir.Errorf(ir.ParamOutOfDomain, "the parameter %s cannot be %s", name, item).Retry("give a number, a string or a list of them"))
			}
		}
		s.params[ir.Fold(name)] = values
	}
}

// param is the values of a parameter: the query's, else its default.
func (s *shared) param(p *ir.Param) []ir.Expr {
	name := ir.Fold(p.Name)
	if s.usedParams == nil {
		s.usedParams = map[string]bool{}
	}
	s.usedParams[name] = true
	values, given := s.params[name]
	if !given {
		values = p.Default
	}
	typed := make([]*ir.Literal, len(values))
	exprs := make([]ir.Expr, len(values))
	for i, value := range values {
		// A command line cannot tell 10 from "10", so the declared type decides.
		if number, ok := ir.ParseNumber(value.Text); p.Type == ir.String {
			value = ir.Text(value.Text)
		} else if ok {
			value = number
		}
		typed[i], exprs[i] = value, value
	}
	if err := p.Admits(typed); err != nil {
		ir.Refuse(ir.Errorf(ir.ParamOutOfDomain, "the parameter %s has no usable value: %v", p.Name, err).Retry("set params.%s to %s", p.Name, p.Domain()))
	}
	return exprs
}

// mapBound is ir.Map with parameters replaced by their values.
func (s *shared) mapBound(e ir.Expr, f func(ir.Expr) ir.Expr) ir.Expr {
	s.step()
	if ref, ok := e.(*ir.ParamRef); ok {
		return s.param(ref.Param)[0]
	}
	if in, ok := e.(*ir.Call); ok && in.Op == ir.In && len(s.model.Params) > 0 {
		var args []ir.Expr
		for _, arg := range in.Args {
			if ref, ok := arg.(*ir.ParamRef); ok {
				args = append(args, s.param(ref.Param)...)
			} else {
				args = append(args, arg)
			}
		}
		e = ir.Apply(ir.In, args...)
	}
	return ir.Map(e, f)
}

// constant folds the count of a time block, which a window extension may have adjusted.
func (s *shared) constant(e ir.Expr) ir.Expr {
	e = s.mapBound(e, s.constant)
	if call, ok := e.(*ir.Call); ok {
		a, isInt := ir.IntValue(call.Args[0])
		if b, _ := ir.IntValue(call.Args[len(call.Args)-1]); isInt && call.Op == ir.Add {
			return ir.Int(a + b)
		} else if isInt && call.Op == ir.Negate {
			return ir.Int(-a)
		}
	}
	return e
}

// checkParamsUsed refuses a parameter that would otherwise be silently ignored.
func (s *shared) checkParamsUsed() {
	for _, name := range sortedKeys(s.params) {
		if !s.usedParams[name] {
			ir.Refuse(ir.Errorf(ir.UnknownMetricParam, "nothing in the query has a parameter %q", name).Offer(sortedKeys(s.usedParams)).
				Retry("remove it from params, or ask for a metric that has it"))
		}
	}
}
