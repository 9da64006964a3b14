package link

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/teach/lesson"
)

func TestTheStoredClassLinkOpensWhole(t *testing.T) {
	file, fileErr := os.ReadFile("../../teach/lesson/testdata/version1.json")
	fragment, linkErr := os.ReadFile("../../teach/lesson/testdata/version1.link")
	_, value, _ := strings.Cut(strings.TrimSpace(string(fragment)), "&class=")
	want, readErr := lesson.ReadClass(t.Context(), file)
	got, err := UnpackClass(value)
	err = errors.Join(fileErr, linkErr, readErr, err)
	if err != nil || !bytes.Equal(got.Compact(), want.Compact()) {
		t.Errorf("got %s, %v", got.Compact(), err)
	}
}

func classOf(files, copies int) lesson.Class {
	l, random := lesson.New("a", core.Scenario{}), rand.New(rand.NewPCG(1, 2))
	for i := range files {
		file := core.File{Path: fmt.Sprintf("/in/%d-%x", i, random.Uint64()), Length: 1}
		l.Scenario.Files = append(l.Scenario.Files, file)
	}
	l.Copies = copies
	return lesson.Class{Lessons: []lesson.ClassLesson{{Own: &l}}}
}

func TestAClassInALinkHasLimits(t *testing.T) {
	if PackClass(classOf(2000, 0)) != "" || PackClass(classOf(1, MaxClassFiles+1)) != "" {
		t.Error("a class past a limit was packed")
	}
	fitting := PackClass(classOf(500, 0))
	if _, err := UnpackClass(fitting); err != nil {
		t.Error(err)
	}
	manyFiles := deflate(classOf(1, MaxClassFiles+1).Compact())
	var zeros bytes.Buffer
	w, _ := flate.NewWriter(&zeros, flate.BestSpeed)
	_, _ = w.Write(make([]byte, MaxUnpacked+1))
	_ = w.Close()
	for value, want := range map[string]string{
		fitting[:len(fitting)-20]: "cannot be read",
		manyFiles:                 "past the limit",
		base64.RawURLEncoding.EncodeToString(zeros.Bytes()): "past the limit",
	} {
		if _, err := UnpackClass(value); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
