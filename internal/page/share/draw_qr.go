package share

import (
	"strconv"
	"strings"

	"rsc.io/qr/coding"

	m "splitlens/internal/ui/markup"
)

// qrCode draws the link for a phone's camera. It is nil past the version whose modules are too fine for a projector.
func qrCode(link string) m.Node {
	const largestVersion, quiet = 25, 4
	text, version := coding.String(link), coding.Version(coding.MinVersion)
	for ; text.Bits(version) > version.DataBytes(coding.L)*8; version++ {
		if version == largestVersion {
			return nil
		}
	}
	plan, _ := coding.NewPlan(version, coding.L, 0) // the version is valid, and has room for the text
	code, _ := plan.Encode(text)
	var modules strings.Builder
	for i := range code.Size * code.Size {
		if x, y := i%code.Size, i/code.Size; code.Black(x, y) {
			modules.WriteString("M" + strconv.Itoa(x+quiet) + " " + strconv.Itoa(y+quiet) + "h1v1h-1z")
		}
	}
	side := strconv.Itoa(code.Size + 2*quiet)
	frame := m.Attrs("viewBox", "0 0 "+side+" "+side, "aria-hidden", "true", "shape-rendering", "crispEdges")
	return m.El("svg.qr-code", frame, m.El("path", m.Attrs("d", modules.String())))
}
