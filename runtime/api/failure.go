package api

import (
	"slices"

	"dosi/compiler/cubes"
	"dosi/ir"
	"dosi/runtime/engine"
)

// cubeFailure tells an agent of the cubes toolset whether, and how often, to try again.
type cubeFailure struct {
	engine.Failure
	Status         string   `json:"status"`
	Code           ir.Code  `json:"code"`
	RetrySameQuery bool     `json:"retry_same_query"`
	Operators      []string `json:"supported_operators,omitempty"`
	*correction
	*narrowing
}

type correction struct {
	Field                 string `json:"field"`
	CanCorrectArguments   bool   `json:"can_correct_arguments"`
	MaxCorrectionAttempts int    `json:"max_correction_attempts"`
}

type narrowing struct {
	CanRetryVisibleParts bool `json:"can_retry_visible_parts"`
	MaxInternalRetries   int  `json:"max_internal_retries"`
}

func (s *Service) failure(op *Operation, d *ir.Diagnostic) []byte {
	if !op.ofCubes {
		return engine.JSON(engine.Failure{Error: d})
	}
	f := cubeFailure{Error: d, Code: d.Code}
	unknownName := slices.Contains([]ir.Code{ir.UnknownCube, ir.UnknownDataset, ir.UnknownMetric, ir.UnknownDimension, ir.UnknownField}, d.Code)
	switch stage := d.Code.Stage(); {
	case d.Code == ir.QueryNotAvailable || (unknownName && s.Engine.Restricted()):
		if f.Status, f.narrowing = "query_not_available", (&narrowing{CanRetryVisibleParts: d.PartlyVisible}); d.PartlyVisible {
			f.MaxInternalRetries = 1
		}
	case d.Code == ir.Unauthorized || d.Code == ir.AuthenticationFailed:
		f.Status = "authentication_failed"
	case d.Code == ir.ConnectionFailed:
		f.Status = "connection_failed"
	case stage == ir.InWarehouse || stage == ir.InServer:
		// A busy server has not started the query.
		f.Status, f.RetrySameQuery = "execution_failed", d.Code == ir.Busy
	default:
		f.Status, f.correction = "invalid_query", &correction{d.Argument, true, 2}
	}
	switch d.Code {
	case ir.CubeJoinTypeMismatch:
		f.MaxCorrectionAttempts = 1
	case ir.UnsupportedFilterOperator:
		f.Operators = cubes.Operators
	}
	return engine.JSON(f)
}
