package core

import (
	"strconv"
	"strings"
)

// shippedDefault returns the value in Hadoop's *-default.xml, for a key that planners read or a ${…} is likely to name.
func shippedDefault(key string) (string, bool) {
	switch CurrentKey(key) {
	case KeyMaps:
		return "2", true
	case KeyMinSize:
		return "0", true
	case KeyLinesPerMap, keyListThreads, keyReduces:
		return "1", true
	case keyBufferSize:
		return "4096", true
	case "file.blocksize":
		return "67108864", true
	}
	return "", false
}

// settings reads a Conf as Hadoop's Configuration does, and throws what that throws.
type settings struct {
	conf   Conf
	legacy bool // Hadoop 2.7
}

func (s *settings) raw(key string) (string, bool) {
	if value, ok := s.conf.Get(key); ok {
		return value, true
	}
	return shippedDefault(key)
}

func (s *settings) text(key string) (string, bool) {
	value, ok := s.raw(key)
	return s.substitute(key, value), ok
}

// flag is false for anything but "true": Configuration.getBoolean does not complain.
func (s *settings) flag(key string) bool {
	value, _ := s.text(key)
	return strings.EqualFold(javaTrim(value), "true")
}

func (s *settings) int32(key string, fallback int64) int64 { return s.number(key, fallback, 32) }
func (s *settings) long(key string, fallback int64) Bytes  { return Bytes(s.number(key, fallback, 64)) }

func (s *settings) number(key string, fallback int64, bits int) int64 {
	value, ok := s.text(key)
	if !ok {
		return fallback
	}
	digits, base, radix := javaTrim(value), 10, ""
	unsigned := strings.TrimPrefix(digits, "-")
	if strings.HasPrefix(unsigned, "0x") || strings.HasPrefix(unsigned, "0X") {
		digits = digits[:len(digits)-len(unsigned)] + unsigned[2:]
		base = 16
		radix = " under radix 16"
	}
	n, ok := javaParse(digits, base, bits)
	if !ok {
		message := `For input string: "` + digits + `"` + radix
		throw(&Exception{"NumberFormatException", message, BadNumber, key, value})
	}
	return n
}

// maxSubstitutions is Configuration.MAX_SUBST. It also keeps a value from growing without bound.
const maxSubstitutions = 20

// substitute fills in each ${name}, leftmost first, and stops at one that has no value.
func (s *settings) substitute(key, written string) string {
	value := written
	for range maxSubstitutions {
		from, to, found := firstVariable(value)
		if !found {
			return value
		}
		filling, bound := s.variable(value[from+len("${") : to-len("}")])
		if !bound {
			return value
		}
		if !s.legacy && strings.Contains(filling, value[from:to]) {
			return written
		}
		value = value[:from] + filling + value[to:]
	}
	message := "Variable substitution depth too large: " + strconv.Itoa(maxSubstitutions) + " " + written
	throw(&Exception{"IllegalStateException", message, EndlessVariable, key, written})
	return written
}

// variable looks name up. A scenario has no environment, so ${env.NAME:-fallback} is its fallback.
func (s *settings) variable(name string) (string, bool) {
	if env, ok := strings.CutPrefix(name, "env."); ok && env != "" && !s.legacy {
		if _, fallback, ok := strings.Cut(env, "-"); ok {
			return fallback, true
		}
	}
	return s.raw(name)
}

// firstVariable finds the first ${name} whose name is not empty and holds no space or dollar sign.
func firstVariable(text string) (from, to int, found bool) {
	for {
		skip := strings.Index(text[from:], "${")
		if skip < 0 {
			return 0, 0, false
		}
		name := from + skip + len("${")
		length := strings.IndexAny(text[name:], "} $")
		if length > 0 && text[name+length] == '}' {
			return from + skip, name + length + 1, true
		}
		from = name
	}
}
