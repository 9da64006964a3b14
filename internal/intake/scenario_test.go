package intake

import (
	"slices"
	"testing"
)

func TestAScenariosUnknownFieldsAreNamed(t *testing.T) {
	for fields, want := range map[string][]string{
		`"BLOCKSIZE": 4, "cluster": null, "want": {}`:           nil,
		`"block_size": 4, "config": {"a": "b"}`:                 {"block_size", "config"},
		`"Cluster" : {"Nodes": 3, "slot": 2, "bandwidth": 1.5}`: {"cluster.bandwidth", "cluster.slot"},
	} {
		var got []string
		for _, note := range read(t, pasted(`{"files": [{"path": "/in/a", "length": 5}], `+fields+`}`)).Notes {
			got = append(got, note.Args[0].(string))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: the notes name %q, want %q", fields, got, want)
		}
	}
}
