package model

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// A ClusterField is one setting of a cluster, as a form or a link holds it. Its value is its name in a scenario.
type ClusterField string

// The fields.
const (
	NodesField    ClusterField = "nodes"
	RacksField    ClusterField = "racks"
	ReplicasField ClusterField = "replicas"
	SeedField     ClusterField = "seed"
	SlotsField    ClusterField = "slots"
	StartupField  ClusterField = "startup"
	SpeedField    ClusterField = "speed"
	NetworkField  ClusterField = "network"
)

// ClusterFields lists them all.
var ClusterFields = []ClusterField{
	NodesField, RacksField, ReplicasField, SeedField, SlotsField, StartupField, SpeedField, NetworkField,
}

// in returns where c keeps the field: as a whole count or as a fractional amount. The other result is nil.
func (f ClusterField) in(c *core.Cluster) (count **int64, amount **float64) {
	switch f {
	case NodesField:
		count = &c.Nodes
	case RacksField:
		count = &c.Racks
	case ReplicasField:
		count = &c.Replicas
	case SeedField:
		count = &c.Seed
	case SlotsField:
		count = &c.Slots
	case StartupField:
		amount = &c.Startup
	case SpeedField:
		amount = &c.Speed
	case NetworkField:
		amount = &c.Network
	}
	return count, amount
}

func (f ClusterField) isRate() bool { return f == SpeedField || f == NetworkField }

// Given returns the field as a link writes it, or "" if c leaves it unset.
func (f ClusterField) Given(c *core.Cluster) string {
	if c == nil {
		return ""
	}
	switch count, amount := f.in(c); {
	case count != nil && *count != nil:
		return strconv.FormatInt(**count, 10)
	case amount == nil || *amount == nil:
		return ""
	case f.isRate() && float64(core.Bytes(**amount)) == **amount:
		return units.Compact(core.Bytes(**amount))
	default:
		return strconv.FormatFloat(**amount, 'g', -1, 64)
	}
}

// Shown returns the value in force, as a form shows it.
func (f ClusterField) Shown(c *core.Cluster) string {
	text := f.Given(c)
	if text == "" {
		s, _ := ClusterSettingsOf(c) // a field that is unset has its default even if another is refused
		text = f.Given(s.written())
	}
	if size, err := units.ParseSize(text); f.isRate() && err == nil {
		return units.Exact(size) + "/s"
	}
	if f == StartupField {
		return text + " s"
	}
	return text
}

// written returns the settings as a scenario that sets every field would hold them.
func (s ClusterSettings) written() *core.Cluster {
	return &core.Cluster{
		Nodes: new(int64(s.Nodes)), Racks: new(int64(s.Racks)), Replicas: new(int64(s.Replicas)), Seed: &s.Seed,
		Slots: new(int64(s.Slots)), Startup: &s.Startup, Speed: &s.Speed, Network: &s.Network,
	}
}

// Read returns c with the field read from text, or c itself and the reason. An empty text unsets the field.
func (f ClusterField) Read(c *core.Cluster, text string) (*core.Cluster, error) {
	alone, next := core.Cluster{}, *cmp.Or(c, &core.Cluster{})
	err := cmp.Or(f.read(&alone, text), f.read(&next, text))
	if err == nil {
		_, err = ClusterSettingsOf(&alone) // the other fields may be at fault already
	}
	switch {
	case err != nil:
		return c, err
	case next == core.Cluster{}:
		return nil, nil
	}
	return &next, nil
}

// Set is [ClusterField.Read] for a form: it also refuses more racks than nodes, and leaves a default unset.
func (f ClusterField) Set(c *core.Cluster, text string) (*core.Cluster, error) {
	next, err := f.Read(c, text)
	if err != nil || next == nil {
		return next, err
	}
	hasEmptyRacks := next.Nodes != nil && next.Racks != nil && *next.Racks > *next.Nodes
	switch {
	case hasEmptyRacks && (f == NodesField || f == RacksField):
		return c, lang.M("cluster.emptyRacks", *next.Racks, *next.Nodes)
	case f.Given(next) == f.Given(ClusterDefaults.written()):
		return f.Read(next, "")
	}
	return next, nil
}

// Fault checks the field's value in c, which may come unchecked from a file or a link.
func (f ClusterField) Fault(c *core.Cluster) error {
	if f == NodesField {
		c, _ = RacksField.Read(c, "") // too many racks are that field's fault
	}
	_, err := f.Set(c, f.Given(c))
	return err
}

func (f ClusterField) read(c *core.Cluster, text string) (err error) {
	text = units.Fold(text)
	switch count, amount := f.in(c); {
	case count != nil && text == "":
		*count = nil
	case count != nil:
		n, notPlain := strconv.ParseInt(text, 10, 64) // a seed may be negative
		if notPlain != nil {
			n, err = units.ParseCount(text)
		}
		*count = &n
	case amount == nil:
		return lang.M("notice.unknownAction", string(f))
	case text == "":
		*amount = nil
	case f.isRate():
		*amount = new(float64)
		**amount, err = readRate(text)
	default:
		*amount = new(float64)
		**amount, err = readSeconds(text)
	}
	return err
}

func readNumber(text string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
}

// readRate takes a size, with or without "/s".
func readRate(text string) (float64, error) {
	size, per, _ := strings.Cut(text, "/")
	if slices.Contains([]string{"s", "sec", "秒"}, strings.ToLower(strings.TrimSpace(per))) {
		text = size
	}
	if n, ok := readNumber(text); ok {
		return n, nil
	}
	rate, err := units.ParseSize(text)
	return float64(rate), err
}

// readSeconds takes "3", "3 s", "1.5 seconds", "500 ms" or "3秒".
func readSeconds(text string) (float64, error) {
	unitAt := strings.LastIndexAny(text, "0123456789.") + 1
	n, ok := readNumber(text[:unitAt])
	switch strings.ToLower(strings.TrimSpace(text[unitAt:])) {
	case "", "s", "sec", "second", "seconds", "秒":
	case "ms", "毫秒":
		n /= 1000
	default:
		ok = false
	}
	if !ok {
		return 0, lang.M("cluster.notSeconds")
	}
	return n, nil
}
