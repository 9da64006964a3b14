package listing

import (
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
)

// stat reads `hadoop fs -stat "%b %o %n"`, or the fields that the echoed command asks for.
func (r *Reader) stat(line string) bool {
	fields := []string{"%b", "%o"}
	if r.Echo.StatFields != nil {
		fields = r.Echo.StatFields
	}
	length, blockSize, isDir, name := int64(-1), int64(-1), false, line
	for _, field := range fields {
		var value string
		value, name = scan.Cut(name)
		ok := true
		switch field {
		case "%b":
			length, ok = scan.Natural(value)
		case "%o":
			blockSize, ok = scan.Natural(value)
		case "%F":
			isDir = value == "directory"
		}
		if field == "%y" || field == "%x" || field == "%F" && value == "regular" { // two words
			_, name = scan.Cut(name)
		}
		if !ok || name == "" {
			return false
		}
	}
	if !r.isAsked() && (!looksLikeStat(line, name, length, blockSize) || r.isSizeList(line)) {
		return false
	}
	if isDir || length == 0 && blockSize == 0 {
		r.addDir(name)
	} else {
		r.addWithLayout(name, exactly(length), layout{blockSize: core.Bytes(max(blockSize, 0))})
	}
	return true
}

// looksLikeStat tells a row from one of a three-column `-du`, which pads its columns and prints paths.
func looksLikeStat(line, name string, length, blockSize int64) bool {
	const mebibyte = 1 << 20
	isBlockSize := blockSize > 0 && blockSize%mebibyte == 0 || length == 0 && blockSize == 0
	return isBlockSize && !strings.Contains(name, "/") && !strings.Contains(line[:len(line)-len(name)], "  ")
}
