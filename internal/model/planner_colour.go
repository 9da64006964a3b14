package model

// A Colour identifies a planner, whichever pane it is in.
type Colour struct{ Light, Dark Shades }

// Shades are a colour's CSS values in one theme. Ink is legible on Wash and on the page, and the page's text is legible
// on Wash and on Tint.
type Shades struct {
	Ink  string // text and lines
	Wash string // a piece's fill
	Tint string // the fill of every other piece
}

// slate is the colour of a planner that has no descriptor. Each descriptor declares its own.
var slate = Colour{Shades{"#475266", "#e6e9ef", "#c9d0dc"}, Shades{"#b8c2d4", "#2b3240", "#3f495c"}}

// rule returns a CSS rule that sets three variables to the shades.
func (s Shades) rule(selector, ink, wash, tint string) string {
	return selector + " { " + ink + ": " + s.Ink + "; " + wash + ": " + s.Wash + "; " + tint + ": " + s.Tint + "; }\n"
}

// paneRule returns a CSS rule that gives the shades to the left or the right pane.
func (s Shades) paneRule(selector, pane string) string {
	name := "--" + pane
	return s.rule(selector, name, name+"-wash", name+"-tint")
}

// ColourClass is the CSS class that sets --side, --wash and --tint to the planner's colour.
func (d Planner) ColourClass() string { return "by-" + d.Name }

// PairClass returns the CSS classes that give two planners' colours to descendants of class side0 and side1.
func PairClass(names [2]string) string { return "left-" + names[0] + " right-" + names[1] }

// CSS returns the rules behind [Planner.ColourClass] and [PairClass]. Without either class, the panes have the
// colours of [DefaultPair].
func CSS() string {
	return rules(func(c Colour) Shades { return c.Light }) +
		"@media screen and (prefers-color-scheme: dark) {\n" + rules(func(c Colour) Shades { return c.Dark }) + "}\n"
}

func rules(theme func(Colour) Shades) string {
	css := theme(PlannerNamed(DefaultPair[0]).Colour).paneRule(":root", "left") +
		theme(PlannerNamed(DefaultPair[1]).Colour).paneRule(":root", "right")
	for _, d := range Planners() {
		shades := theme(d.Colour)
		css += shades.rule("."+d.ColourClass(), "--side", "--wash", "--tint") +
			shades.paneRule(".left-"+d.Name, "left") + shades.paneRule(".right-"+d.Name, "right")
	}
	return css
}
