package explain

import (
	"splitlens/core"
	"splitlens/internal/model"
)

// IsUnknown reports whether a knob has no safe default and neither the paste nor the user has given it a value.
func IsUnknown(k model.Knob, s core.Scenario) bool {
	return k == model.CoresKnob && s.Cores == nil && model.Assumes(s, model.AssumedCores)
}
