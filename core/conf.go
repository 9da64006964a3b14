package core

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
)

// A Setting is one key and its value, as a job would be given them.
type Setting struct{ Key, Value string }

// A Conf is a job's settings, applied in order. Its JSON form is an object in that order.
type Conf []Setting

// Get returns the last value under key or an older name of it, with ${…} left as written.
func (c Conf) Get(key string) (value string, ok bool) {
	key = CurrentKey(key)
	for i := len(c) - 1; i >= 0; i-- {
		if CurrentKey(c[i].Key) == key {
			return c[i].Value, true
		}
	}
	return "", false
}

// Expanded is [Conf.Get] with ${…} substituted as Hadoop does. A value that Hadoop gives up on stays as written.
func (c Conf) Expanded(key string) (value string, ok bool) {
	value, ok = c.Get(key)
	_ = catch(func() { value = (&settings{conf: c}).substitute(key, value) })
	return value, ok
}

// With returns a copy in which key, under any of its names, has this value, once.
func (c Conf) With(key, value string) Conf {
	at := slices.IndexFunc(c, named(key))
	if at < 0 {
		at = len(c)
	}
	return slices.Insert(c.Without(key), at, Setting{key, value})
}

// Without returns a copy that has key under none of its names.
func (c Conf) Without(key string) Conf { return slices.DeleteFunc(slices.Clone(c), named(key)) }

func named(key string) func(Setting) bool {
	key = CurrentKey(key)
	return func(s Setting) bool { return CurrentKey(s.Key) == key }
}

// MarshalJSON writes an object. Of a repeated key only the last, which is the one that counts, is written.
func (c Conf) MarshalJSON() ([]byte, error) {
	last := make(map[string]int, len(c))
	for i, s := range c {
		last[s.Key] = i
	}
	var members []string
	for i, s := range c {
		if last[s.Key] == i {
			members = append(members, quote(s.Key)+":"+quote(s.Value))
		}
	}
	return []byte("{" + strings.Join(members, ",") + "}"), nil
}

func quote(s string) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false) // the caller's encoder decides
	_ = encoder.Encode(s)        // any string encodes
	return strings.TrimSuffix(out.String(), "\n")
}

// UnmarshalJSON reads an object of strings, numbers and booleans.
// A repeated key keeps its first place and its last value.
func (c *Conf) UnmarshalJSON(data []byte) error { return c.decode(data, "conf", BadConf) }

// decode reads the named field of a scenario, and reports a value of the wrong shape as that problem.
func (c *Conf) decode(data []byte, field string, problem Problem) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	open, err := decoder.Token()
	if err != nil || open == nil {
		return err
	}
	if open != json.Delim('{') {
		return &ScenarioError{problem, field}
	}
	*c = nil
	places := map[string]int{}
	for decoder.More() {
		name, err := decoder.Token()
		if err != nil {
			return err
		}
		var raw json.RawMessage
		if err := decoder.Decode(&raw); err != nil {
			return err
		}
		key, _ := name.(string)
		value := string(raw)
		switch raw[0] {
		case '{', '[':
			return &ScenarioError{problem, key}
		case '"':
			if err := json.Unmarshal(raw, &value); err != nil {
				return err
			}
		}
		if at, seen := places[key]; seen {
			(*c)[at].Value = value
			continue
		}
		places[key] = len(*c)
		*c = append(*c, Setting{key, value})
	}
	return nil
}
