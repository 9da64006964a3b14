package model

import (
	"splitlens/core"
	"splitlens/internal/text/lang"
)

func nline() Planner {
	d := base(core.NLine, Shades{"#ad1a4a", "#fde1ea", "#f8bbce"}, Shades{"#ff9fbc", "#491c2b", "#6e2840"})
	d = inputFormat(d, "NLineInputFormat")
	d.SizeKnob = LinesKnob
	d.Levers = []Lever{{Turn: LinesKnob}}
	d.Cutting = Cutting{claims: nlineClaims, pieceSize: lineLength}
	d.working = nlineWorking
	d.HowToPack = lang.M("pack.merge")
	d.Cues = []Cue{
		{Firmness: NamesProduct, Kind: "perMap", Phrases: `lines_per_map lines_per_mapper lines_per_map_task
			lines_per_split set_num_lines_per_split`},
		{Firmness: NamesClass, Phrases: "n_line_input_format n_line"},
	}
	d.classes = "NLine"
	d.signs = []sign{{Evidence{Planner: core.NLine}, texts{Class: "NLineInputFormat"}}}
	return d
}

// lineLength assumes short lines. NLine reads every line, so its work follows the lines and not the splits.
func lineLength(_ Planner, _ core.Scenario, input core.Bytes) int64 {
	if input > core.MaxContent { // these are sizes without text, which it refuses at once
		return 0
	}
	return 16
}

func nlineWorking(c *Case) []WorkingLine {
	return []WorkingLine{equation(c.value(core.LinesPerMap)), note("working.nline")}
}

func nlineClaims(c *Case) (claims []Claim) {
	if lines := c.term(core.LinesPerMap); lines > 0 { // else no count of lines ever equals it
		claims = []Claim{{Kind: CountsLines, File: c.Cut.File, Count: lines}}
	}
	return append(claims, outcome(c.Cut))
}
