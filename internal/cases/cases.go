// Package cases reads the case files of tests.
package cases

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"
)

// Read returns the lines of a file of JSON Lines. It fails the test if there are none.
func Read[T any](t testing.TB, path string) (all []T) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil || len(data) == 0 {
		t.Fatal("no cases:", err)
	}
	for line := range bytes.Lines(data) {
		var c T
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		all = append(all, c)
	}
	return all
}
