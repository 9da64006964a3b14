package explain

import (
	"errors"
	"math"
	"slices"
	"strconv"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// Problem words an error for people.
func Problem(err error) lang.Msg {
	var (
		message  lang.Msg
		scenario *core.ScenarioError
		limit    *core.LimitError
		thrown   *core.Exception
		fault    units.Fault
	)
	switch {
	case err == nil:
		return lang.Msg{}
	case errors.As(err, &message):
		return message
	case errors.As(err, &scenario):
		return lang.M("engine.problem."+string(scenario.Problem), excerpt(scenario.Subject))
	case errors.As(err, &limit) && limit.Of == core.OfContent:
		return lang.M("engine.limit.content", core.Bytes(limit.Max))
	case errors.As(err, &limit):
		return lang.M("engine.limit."+limit.Of, limit.Max)
	case errors.As(err, &thrown):
		return RemedyFor(thrown).Text
	case errors.As(err, &fault):
		return lang.M(string(fault))
	}
	return lang.M("engine.other", err.Error())
}

// A Remedy says why Hadoop throws and what to do. Where one change is obvious, Apply makes it and Label names it.
type Remedy struct {
	Text  lang.Msg
	Label lang.Msg
	Apply func(core.Scenario) core.Scenario
}

// RemedyFor returns the remedy for an exception.
func RemedyFor(e *core.Exception) Remedy {
	r := Remedy{Text: lang.M("engine.cause."+string(e.Cause), excerpt(e.Subject), excerpt(e.Value))}
	key, value := e.Subject, ""
	switch e.Cause {
	case core.NotAFile:
		r.Label = lang.M("engine.fix.recursive")
		key = core.KeyRecursive
		value = "true"
	case core.BadNumber, core.BadSize:
		r.Label = lang.M("engine.fix.clear")
		if meant, ok := meantNumber(e); ok {
			r.Label = lang.M("engine.fix.write", meant)
			value = meant
		}
	case core.NegativeHint, core.NotPositive, core.BadBoolean, core.EmptyDelimiter,
		core.MinAboveMax, core.NodeAboveRack:
		r.Label = lang.M("engine.fix.clear")
	default:
		if e.Cause == core.BadPath && e.Subject == "" {
			r.Text = lang.M("engine.emptyPath")
		}
		return r
	}
	r.Apply = func(s core.Scenario) core.Scenario {
		if key == core.FieldMinPartitions {
			return model.MinPartitionsKnob.Clear(s)
		}
		return model.WithSetting(s, key, value)
	}
	return r
}

// meantNumber reads a rejected value as a person would, if that gives a number which the setting can hold.
func meantNumber(e *core.Exception) (string, bool) {
	isSize := func(k model.Knob) bool { return k.Key == e.Subject && k.IsSize }
	k := model.Knob{IsSize: slices.ContainsFunc(model.Knobs, isSize)}
	n, err := k.Parse(e.Value)
	return strconv.FormatInt(n, 10), err == nil && (k.IsSize || n <= math.MaxInt32)
}

// excerpt keeps a huge value from swamping its sentence.
func excerpt(text string) string { return Legible(text, 200) }
