package settings

import (
	"strings"

	"splitlens/internal/intake/scan"
)

// property reads "key=value", the reply of `hdfs getconf`, and the "key value" of spark-defaults.conf.
func (r *Reader) property(line string) bool {
	r.enter(SetLines)
	if r.Echo.Key != "" && !strings.Contains(line, " ") {
		line, r.Echo = r.Echo.Key+"="+line, scan.Echo{}
		r.enter(SiteFile)
	}
	if strings.Contains(r.shownFile, "spark-defaults") {
		r.enter(SiteFile)
	}
	if r.assignment(strings.TrimSuffix(line, ";"), byProperty) {
		return true
	}
	key, value := scan.Cut(line)
	key = strings.TrimSuffix(key, ":")
	r.enter(SiteFile)
	mayBeFileName := strings.Count(key, ".") == 1 && key != keyMaster && !r.piece.IsSpark()
	isOfSpark := strings.HasPrefix(key, "spark.") && !mayBeFileName
	isOfHadoop := scan.HasAnyPrefix(key, "mapred.", "mapreduce.", "dfs.", "fs.")
	if !scan.IsKey(key) || value == "" || !isOfSpark && !isOfHadoop && !Matters(key) {
		return false
	}
	r.set(key, value, place{Format: scan.FormatProperties, lacksPrefix: !isOfSpark})
	return true
}

// assignment cuts at the first equals sign and trims both sides.
func (r *Reader) assignment(text string, at place) bool {
	key, value, ok := strings.Cut(text, "=")
	key, value = strings.TrimSpace(key), strings.TrimSpace(value)
	if !ok || !scan.IsKey(key) {
		return false
	}
	if unquoted, ok := stringLiteral(value); ok && at.Format == scan.FormatProperties { // `set` keeps the quotes
		value = unquoted
	}
	r.set(key, value, at)
	return true
}

// pairs reads a line of a cluster's settings in JSON.
func (r *Reader) pairs(line string) bool {
	r.enter(SiteFile)
	return r.readPairs(line)
}

// readPairs takes the settings that matter from a map: "key": "value", ("key", 1) or "key" -> "value".
func (r *Reader) readPairs(text string) (found bool) {
	parts := strings.Split(strings.ReplaceAll(text, "'", `"`), `"`)
	for i := 1; i+1 < len(parts); i += 2 {
		key, rest := parts[i], strings.TrimSpace(parts[i+1])
		if !scan.HasAnyPrefix(rest, ":", ",", "->") || !Matters(key) && !tellsCores(key) {
			continue
		}
		unquoted := before(strings.TrimLeft(rest, ":,-> "), ",")
		value, known := r.valueOf(strings.TrimRight(unquoted, ")]} "))
		if unquoted == "" && i+2 < len(parts) {
			value, known = parts[i+2], true
		}
		found = true
		r.recognise(scan.FormatProperties)
		switch {
		case !known:
			r.noteSetting("intake.note.variable", key)
		case len(r.sparkConfs) > 0 && !strings.HasPrefix(key, "spark."):
			r.noteSetting("intake.note.sparkConf", key)
		default:
			r.set(key, value, place{Format: scan.FormatProperties, rank: inCode})
		}
	}
	return found
}
