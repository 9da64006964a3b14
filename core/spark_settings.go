package core

import (
	"strconv"
	"strings"
)

// sparkSize reads a whole number with an optional unit, as JavaUtils.byteStringAs does.
func (s *settings) sparkSize(key string, fallback int64) int64 {
	written, ok := s.conf.Get(key)
	if !ok {
		return fallback
	}
	text, negative := strings.CutPrefix(written, "-")
	text, shift := strings.TrimSuffix(strings.ToLower(javaTrim(text)), "b"), 0
	if unit := strings.IndexAny(text, "kmgtp"); unit >= 0 && unit == len(text)-1 {
		text, shift = text[:unit], 10*(1+strings.IndexByte("kmgtp", text[unit]))
	}
	n, err := strconv.ParseUint(text, 10, 63-shift)
	if err != nil {
		throw(invalidValue(BadSize, key, written))
	}
	if negative {
		return -int64(n << shift)
	}
	return int64(n << shift)
}

func (s *settings) sparkCount(key string, fallback int64) int64 {
	written, ok := s.conf.Get(key)
	if !ok {
		return fallback
	}
	n, ok := javaParse(javaTrim(written), 10, 32)
	if !ok {
		throw(invalidValue(BadNumber, key, written))
	}
	if n < 1 {
		throw(invalidValue(NotPositive, key, written))
	}
	return n
}

func invalidValue(cause Cause, key, value string) *Exception {
	message := "[INVALID_CONF_VALUE] The value '" + value + `' in the config "` + key + `" is invalid.`
	return &Exception{sparkIllegalArgument, message, cause, key, value}
}
