package link

import (
	"slices"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/units"
)

// settingPairs writes all of a scenario but its files. [readPair] reads each of them.
func settingPairs(s *core.Scenario) (pairs []Pair) {
	add := func(name, value string) {
		if value != "" {
			pairs = append(pairs, Pair{name, value})
		}
	}
	for _, k := range model.Knobs {
		if text, set := k.Text(*s); set && !k.IsSetting() {
			add(k.ID, knobText(k, text))
		}
	}
	for _, setting := range s.Conf {
		add(confPair(setting))
	}
	if s.Input != nil {
		pairs = append(pairs, Pair{"input", *s.Input})
	}
	switch {
	case s.Storage == "":
		add("storage", string(core.LocalDisk))
	case s.Storage != core.HDFS || s.Source != nil: // without it, a link means typed files on HDFS
		add("storage", string(s.Storage))
	}
	add("format", string(s.Format))
	add("planners", strings.Join(s.Planners, ","))
	add("hadoop", s.Hadoop)
	add("id", s.ID)
	add("records", textIf(s.Records, "1"))
	for _, option := range s.Options {
		add("option", option.Key+"="+option.Value)
	}
	for _, f := range model.ClusterFields {
		add(clusterName(f), f.Given(s.Cluster))
	}
	return pairs
}

func knobText(k model.Knob, decimal string) string {
	if n, _ := strconv.ParseInt(decimal, 10, 64); k.IsSize && n > 0 {
		return units.Compact(core.Bytes(n))
	}
	return decimal
}

// confPair uses a knob's short name only where that gives back the very same text.
func confPair(setting core.Setting) (name, value string) {
	n, _ := strconv.ParseInt(setting.Value, 10, 64)
	for _, k := range model.Knobs {
		if k.IsSetting() && k.Key == setting.Key && strconv.FormatInt(n, 10) == setting.Value {
			return k.ID, knobText(k, setting.Value)
		}
	}
	return "set", setting.Key + "=" + setting.Value
}

// clusterName is a field's own name, but for the seed, since the quiz has one too.
func clusterName(f model.ClusterField) string {
	if f == model.SeedField {
		return "placement"
	}
	return string(f)
}

// readPair applies one pair to s, if its name is one of a scenario's.
func readPair(s *core.Scenario, p Pair) (known bool, err error) {
	switch p.Name {
	case "files":
		var files []core.File
		files, err = readFileList(p.Value)
		if files != nil || err == nil {
			s.Files = files
		}
	case "z":
		err = unpackFiles(s, p.Value)
	case "set", "option":
		key, text, found := strings.Cut(p.Value, "=")
		switch {
		case !found:
			err = Damaged(p.Name)
		case p.Name == "set":
			s.Conf = append(s.Conf, core.Setting{Key: key, Value: text})
		default:
			s.Options = s.Options.With(key, text)
		}
	case "planners":
		s.Planners, err = readPlanners(p.Value)
	case "input":
		s.Input = &p.Value
	case "storage":
		s.Storage = core.Storage(p.Value)
	case "format":
		s.Format = core.Format(p.Value)
	case "hadoop":
		s.Hadoop = p.Value
	case "id":
		s.ID = p.Value
	case "records":
		s.Records = p.Value == "1"
	case "hostsSeed": // release 1 placed replicas on 3 racks of 3 nodes
		s.Cluster, err = model.SeedField.Read(&core.Cluster{Nodes: new(int64(9)), Racks: new(int64(3))}, p.Value)
	default:
		if k, isKnob := model.KnobNamed(p.Name); isKnob {
			return true, readKnob(s, k, p.Value)
		}
		i := slices.IndexFunc(model.ClusterFields, func(f model.ClusterField) bool { return clusterName(f) == p.Name })
		if i < 0 {
			return false, nil
		}
		s.Cluster, err = model.ClusterFields[i].Read(s.Cluster, p.Value)
	}
	return true, err
}

func readPlanners(list string) (names []string, problem error) {
	for _, name := range strings.Split(list, ",") {
		if _, known := core.PlannerNamed(name); known {
			names = append(names, name)
		} else {
			problem = Damaged("planners=" + name)
		}
	}
	return names, problem
}

func readKnob(s *core.Scenario, k model.Knob, value string) error {
	v, err := strconv.ParseInt(value, 10, 64) // a negative value is Hadoop's to reject
	if err != nil {
		v, err = k.Parse(value)
	}
	switch {
	case err != nil:
		return Damaged(k.ID)
	case k.IsSetting():
		s.Conf = append(s.Conf, core.Setting{Key: k.Key, Value: strconv.FormatInt(v, 10)})
	case k == model.BlockKnob: // Set would drop the block locations that came with the files
		s.BlockSize = new(core.Bytes(v))
	default:
		*s = k.Set(*s, v)
	}
	return nil
}
