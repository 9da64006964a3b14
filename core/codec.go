package core

import "strings"

// KeyCodecs lists codec classes beside those that Hadoop ships. Only an LZO codec for .lzo_deflate is looked for there.
const KeyCodecs = "io.compression.codecs"

// A codec is what CompressionCodecFactory makes of a file's suffix, as a set of traits.
type codec uint8

const (
	compressed  codec = 1 << iota // a codec reads the file
	wholeOnly                     // that codec cannot start in the middle
	unknownTo27                   // Hadoop 2.7 lacks the codec, or minds the suffix's letter case
	addOn                         // the codec is there only if KeyCodecs names it
)

func codecOf(name string) (c codec) {
	suffix := name[max(0, strings.LastIndexByte(name, '.')):]
	if len(suffix) > len(".lzo_deflate") {
		return 0
	}
	lower := strings.ToLower(suffix)
	switch lower {
	case ".bz2":
		c = compressed
	case ".gz", ".deflate", ".snappy", ".lz4":
		c = compressed | wholeOnly
	case ".zst":
		c = compressed | wholeOnly | unknownTo27
	case ".lzo_deflate":
		c = compressed | wholeOnly | addOn
	}
	if lower != suffix {
		c |= unknownTo27
	}
	return c
}

// is reports whether the codec has the trait, in a job that lacks the codecs with any of the missing traits.
func (c codec) is(trait, missing codec) bool { return c&trait != 0 && c&missing == 0 }

func (p *Plan) codecIs(e entry, trait codec) bool {
	return !e.isDir() && p.codecs[e].is(trait, p.missing)
}

// missingCodecs returns the traits of the codecs that a job with these settings does not have.
func (s *settings) missingCodecs() (missing codec) {
	if s.legacy {
		missing = unknownTo27
	}
	classes, _ := s.conf.Expanded(KeyCodecs)
	if !strings.Contains(classes, ".LzoCodec") {
		missing |= addOn
	}
	return missing
}
