package link

import (
	"encoding/json"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

// MaxFiles is how many files a link can list one by one.
const MaxFiles = 2000

// packedFiles is the JSON of files that have no readable form in a link.
type packedFiles struct {
	Files  []core.File  `json:"files"`
	List   string       `json:"list,omitempty"` // in place of Files, if it has runs
	Source *core.Source `json:"source,omitempty"`
}

// text returns the JSON, or nil if it is plainly too long to be worth writing.
func (p *packedFiles) text() []byte {
	if len(p.Files) > MaxFiles {
		return nil
	}
	atLeast := 0
	for i := range p.Files {
		atLeast += len(p.Files[i].Path) + 10*len(p.Files[i].Blocks)
	}
	if atLeast > MaxUnpacked {
		return nil
	}
	text, _ := json.Marshal(p) // plain data
	return text
}

// filesPair writes the files and their source, readably if it can, and reports whether they fit in a link.
func filesPair(s *core.Scenario) (p Pair, fits bool) {
	content := packedFiles{Files: s.Files, Source: s.Source}
	switch list, hasRun, readable := fileList(s.Files); {
	case readable && s.Source == nil:
		return Pair{"files", list}, true
	case readable && hasRun:
		content.Files, content.List = nil, list
	}
	value := deflate(content.text())
	return Pair{"z", value}, value != ""
}

// HoldsFiles reports whether a link has room for the scenario's files.
func HoldsFiles(s *core.Scenario) bool {
	// This is asked at each move of a file's end, and compressing allocates a megabyte. A short text fits without it.
	const few = 100
	if content := (packedFiles{Files: s.Files, Source: s.Source}); len(s.Files) <= few {
		if text := content.text(); text != nil && len(text) <= MaxPacked/2 {
			return true
		}
	}
	_, fits := filesPair(s)
	return fits
}

// unpackFiles gives s the files and the source of a packed value, unless any of it is wrong.
func unpackFiles(s *core.Scenario, value string) error {
	var content packedFiles
	text, err := inflate(value)
	switch {
	case len(text) <= MaxUnpacked && (err != nil || json.Unmarshal(text, &content) != nil):
		return Damaged("z")
	case len(text) > MaxUnpacked || len(content.Files) > MaxFiles:
		return lang.M("link.unpacksTooLarge", core.Bytes(MaxUnpacked), MaxFiles)
	case content.List != "":
		content.Files, err = readFileList(content.List)
	}
	if err == nil {
		s.Files, s.Source = content.Files, content.Source
	}
	return err
}
