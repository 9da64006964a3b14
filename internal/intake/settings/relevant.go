package settings

import (
	"slices"
	"strings"
	"sync"

	"splitlens/core"
	"splitlens/internal/intake/listing"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
)

const keyWorkingDir = "mapreduce.job.working.dir"

// readKeys lists the settings that planners, findings and listings read, and then the older names that people type.
var readKeys = sync.OnceValue(func() []string {
	keys := append(listing.BlockSizeKeys(),
		model.KeyHiveEngine, "dfs.blocksize", "dfs.block.size", model.RowGroupKnob.Key, model.StripeKnob.Key)
	for _, planner := range core.Planners() {
		for _, key := range planner.Reads {
			if strings.Contains(key, ".") { // the others are fields
				keys = scan.Including(keys, key)
			}
		}
	}
	slices.Sort(keys)
	return append(keys, "mapred.map.tasks", "mapred.min.split.size", "mapred.max.split.size",
		"mapred.min.split.size.per.node", "mapred.min.split.size.per.rack", "mapred.input.dir.recursive",
		"mapred.line.input.format.linespermap")
})

func isRead(key string) bool { return slices.Contains(readKeys(), Canonical(key)) }

// Matters reports whether a scenario may have the setting: it is read, or links and files of release 1 kept it.
func Matters(key string) bool {
	return isRead(key) || Canonical(key) == KeyInput || strings.HasPrefix(key, "spark.sql.files.") && !looksSecret(key)
}

// Relevant returns the settings that matter, and those that they refer to, in order.
// Site files hold secrets, so a setting whose name looks like one stays out even if it is referred to, as does a URI.
func Relevant(c core.Conf) (kept core.Conf) {
	values, referred := valuesOf(c), map[string]bool{}
	isKept := func(key, value string) bool {
		return Matters(key) && (Canonical(key) != KeyInput || isPlainPaths(value)) &&
			(Canonical(key) != keyWorkingDir || !strings.ContainsAny(value, "@?"))
	}
	for key, value := range values {
		if isKept(key, value) {
			followReferences(value, values, referred)
		}
	}
	for _, s := range c {
		if isKept(s.Key, s.Value) || referred[Canonical(s.Key)] {
			kept = append(kept, s)
		}
	}
	return kept
}

func valuesOf(c core.Conf) map[string]string {
	values := make(map[string]string, len(c))
	for _, s := range c {
		values[Canonical(s.Key)] = s.Value
	}
	return values
}

// Canonical returns the one name of a setting: its current one, without Spark's prefix.
func Canonical(key string) string { return core.CurrentKey(strings.TrimPrefix(key, model.SparkPrefix)) }

func looksSecret(key string) bool {
	return scan.ContainsAny(strings.ToLower(key), "pass", "pwd", "secret", "token", "credential", "key", "auth",
		"private", "signature", ".sas", "connection", "jdbc", "jaas", "cookie", "cert")
}

// followReferences substitutes the innermost ${name} again and again, as Configuration does, and records the names.
func followReferences(value string, values map[string]string, referred map[string]bool) {
	const mostSubstitutions = 20 // Configuration.MAX_SUBST
	for range mostSubstitutions + 1 {
		first := strings.Index(value, "${")
		length := strings.IndexByte(value[max(first, 0):], '}')
		if first < 0 || length < 0 {
			return
		}
		end := first + length
		start := strings.LastIndex(value[:end], "${")
		name, replacement := Canonical(value[start+len("${"):end]), ""
		if !looksSecret(name) {
			referred[name], replacement = true, values[name]
		}
		value = value[:start] + replacement + value[end+1:]
	}
}
