package resolve

import (
	"strings"

	"dosi/compiler/syntax"
	"dosi/ir"
)

// Reference resolves dataset.field, a bare name, or a path of relationships and a field.
func Reference(env Env, parts []ir.Name) (*ir.FieldRef, *ir.Diagnostic) {
	last := parts[len(parts)-1].Text
	if len(parts) == 1 {
		return bareField(env, last)
	}
	written := (&syntax.Name{Parts: parts}).String
	dataset, path, err := qualifier(env.Model, parts[:len(parts)-1])
	if err != nil {
		if err.Code == ir.UnknownField && err.Severity == "" {
			reason := err.Message
			err = env.unknownField(written(), last, env.Model.Datasets.All...)
			err.Message += ": " + reason
		}
		return nil, err
	}
	field := dataset.Fields.Get(last)
	if field == nil && len(dataset.Fields.All) == 0 {
		return nil, env.unknownField(written(), last, env.Model.Datasets.All...)
	} else if field == nil {
		return nil, env.unknownField(written(), last, dataset)
	}
	return &ir.FieldRef{Field: field, Path: path}, nil
}

// Spelled resolves a reference given as text outside an expression, where a name with spaces or a
// keyword needs no quotes.
func Spelled(env Env, text string) (*ir.FieldRef, *ir.Diagnostic) {
	var parts []ir.Name
	if name, ok := syntax.ParseName(text); ok && !name.Star {
		parts = name.Parts
	} else {
		for part := range strings.SplitSeq(text, ".") {
			parts = append(parts, ir.Name{Text: strings.TrimSpace(part)})
		}
	}
	return Reference(env, parts)
}

func (env Env) unknownField(written, last string, among ...*ir.Dataset) *ir.Diagnostic {
	d := ir.Errorf(ir.UnknownField, "unknown field %q", written)
	if env.maySuggest() {
		d.Offer(ir.SuggestFields(last, among...))
	}
	return d
}

// Unquoted gives the name that text spells, where it is written as in an expression.
func Unquoted(text string) string {
	if name, ok := syntax.ParseName(text); ok {
		return name.String()
	}
	return strings.TrimSpace(text)
}

func bareField(env Env, name string) (*ir.FieldRef, *ir.Diagnostic) {
	if env.Dataset != nil {
		if own := env.Dataset.Fields.Get(name); own != nil {
			return own.Ref(), nil
		}
	}
	fields := env.Model.FieldsByName[ir.Fold(name)]
	switch len(fields) {
	case 0:
		return nil, env.unknownField(name, name, env.Model.Datasets.All...)
	case 1:
		return fields[0].Ref(), nil
	}
	choices := make([]string, min(len(fields), ir.MaxCandidates))
	for i := range choices {
		choices[i] = fields[i].FullName()
	}
	return nil, ir.Errorf(ir.AmbiguousDimension, "%d datasets have a field %q", len(fields), name).Offer(choices).
		Retry("write %s", strings.Join(choices, " or "))
}

// qualifier resolves what stands before a field's name: a dataset, relationships, or a dataset and
// relationships from it.
func qualifier(model *ir.Model, parts []ir.Name) (*ir.Dataset, ir.Path, *ir.Diagnostic) {
	if len(parts) > 1 {
		// Some files name a dataset by its schema and table.
		if dataset := model.Datasets.Get((&syntax.Name{Parts: parts}).String()); dataset != nil {
			return dataset, nil, nil
		}
	}
	at := model.Datasets.Get(parts[0].Text)
	// A relationship may share its target's name. It is then meant where it goes on, or is the only way.
	if rel := model.Relationships.Get(parts[0].Text); at != nil && (rel == nil || len(parts) == 1 || model.Relationships.Get(parts[1].Text) == nil || rel.To != at) {
		parts = parts[1:]
	} else {
		at = nil
	}
	var path ir.Path
	for _, part := range parts {
		switch rel := model.Relationships.Get(part.Text); {
		case rel == nil:
			return nil, nil, ir.Errorf(ir.UnknownField, "no dataset or relationship is named %q here", part.Text)
		case rel.Broken != nil:
			return nil, nil, rel.Broken
		case at != nil && rel.From != at:
			return nil, nil, ir.Errorf(ir.UnknownField, "%s starts at %s, not at %s", rel.Name, rel.From.Name, at.Name)
		case rel.ManyToMany:
			return nil, nil, ir.Errorf(ir.UnknownField, "%s is many-to-many, and is never joined", rel.Name)
		case len(path) == ir.MaxNesting:
			return nil, nil, ir.Errorf(ir.LimitExceeded, "the path has more than %d steps", ir.MaxNesting).Retry("shorten it")
		default:
			path, at = append(path, ir.Step{Rel: rel}), rel.To
		}
	}
	return at, path, nil
}

// CheckGrain says why a field cannot be bucketed by a grain, if it cannot.
func CheckGrain(ref *ir.FieldRef, grain ir.Unit) *ir.Diagnostic {
	field := ref.Field
	switch stored := field.StoredGrain(); {
	case grain == ir.NoUnit:
	case !field.Dated() && field.IsTime:
		return ir.Errorf(ir.GrainOnNonTimeDimension, "%s is of type %s, not a date; a grain cannot be applied", ir.Format(ref), field.Type).
			Retry("drop the :grain suffix or give the field a time.format")
	case !field.Dated():
		return ir.Errorf(ir.GrainOnNonTimeDimension, "%s is not a time dimension; a grain cannot be applied", ir.Format(ref)).
			Retry("drop the :grain suffix or mark the field with dimension.is_time: true")
	case stored != ir.NoUnit && !stored.Divides(grain):
		return ir.Errorf(ir.GrainTooFine, "%s is stored by the %s, which does not divide a %s", ir.Format(ref), stored, grain).
			Retry("group by %s:%s or a grain made of whole ones", ir.Format(ref), stored)
	}
	return nil
}

// CheckZone refuses to place a field in a zone when it is not known whether it holds instants.
func CheckZone(ref *ir.FieldRef, zone ir.Zone) *ir.Diagnostic {
	if field := ref.Field; zone.IsUTC() || field.Type.Known() || field.Format != nil {
		return nil
	}
	return ir.Errorf(ir.InvalidTimezone, "%s has no declared type, so it is not known whether a time zone moves it", ir.Format(ref)).
		Retry("declare its datatype as Date, DateTime or DateTimeTz, or use the time zone UTC")
}
