package model

import (
	"strconv"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

// withSparkFormat names the descriptor for the call that reads the scenario's format.
func withSparkFormat(d Planner, s core.Scenario) Planner {
	format := s.FileFormat()
	d.Names = namedAs("read." + string(format))
	d.Title = lang.M("planner.sparkCall", d.Short)
	d.Format = format
	switch format {
	case core.Avro:
		d.Caveat = lang.M("caveat.avro")
	case core.Parquet:
		d.GroupKnob = RowGroupKnob
	case core.ORC:
		d.GroupKnob = StripeKnob
	}
	d.Choices = []Choice{formatChoice(format)}
	option := format.WholeOption()
	if option != "" {
		d.Choices = append(d.Choices, wholeFileChoice(d.Planner, option))
	}
	if _, isSet := s.Options.Get(option); d.Whole == core.WholeAlways && isSet && option != "" {
		d.Cutting.whole = Claim{Kind: WholeByOption, Name: option}
	} else if d.Whole == core.WholeAlways {
		d.Cutting.whole = Claim{Kind: WholeByFormat, Name: string(format)}
	}
	return d
}

func formatChoice(now core.Format) Choice {
	choice := Choice{ID: core.FieldFormat, Label: lang.M("choice.format"), Value: string(now)}
	for _, format := range core.Formats() {
		choice.Values = append(choice.Values, string(format))
	}
	choice.Choose = func(s core.Scenario, value string) core.Scenario {
		s.Format = core.Format(value)
		if s.Format == core.Text {
			s.Format = ""
		}
		if s.FileFormat().WholeOption() != now.WholeOption() {
			// The old format's option has no control any more, so it would stay in the link for good.
			s.Options = s.Options.Without(now.WholeOption())
		}
		return s
	}
	return choice
}

func wholeFileChoice(p core.Planner, option string) Choice {
	return Choice{
		ID: option, Label: lang.M("planner.asWritten", option), Value: strconv.FormatBool(p.Whole == core.WholeAlways),
		Choose: func(s core.Scenario, value string) core.Scenario {
			s.Options = s.Options.Without(option)
			if byDefault := p.In(s).Whole == core.WholeAlways; value != strconv.FormatBool(byDefault) {
				s.Options = s.Options.With(option, value)
			}
			return s
		},
	}
}
