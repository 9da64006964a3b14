package main

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"splitlens/core"
	"splitlens/internal/intake"
	"splitlens/internal/text/lang"
)

// A walker lists the names and sizes in directories, and stops one past the limit.
// It follows links, as Hadoop's local file system does.
type walker struct {
	entries         []intake.Entry
	above           []fs.FileInfo // the directories that it is in
	dangling, loops []string
}

func (c *cli) walk(dirs []string) ([]intake.Entry, error) {
	var w walker
	for _, dir := range dirs {
		whole, err := filepath.Abs(dir)
		var info fs.FileInfo
		if err == nil {
			info, err = os.Stat(dir)
		}
		if err == nil {
			err = w.visit(dir, filepath.Base(whole), info)
		}
		if err != nil {
			return nil, unreadable(dir, err)
		}
	}
	if len(w.dangling) > 0 {
		c.say("cli.note", lang.M("cli.danglingLinks", len(w.dangling), w.dangling[0]))
	}
	if len(w.loops) > 0 {
		c.say("cli.note", lang.M("cli.loopingLinks", len(w.loops), w.loops[0]))
	}
	return w.entries, nil
}

// visit lists dir, whose path in the scenario is name.
func (w *walker) visit(dir, name string, info fs.FileInfo) error {
	children, err := os.ReadDir(dir)
	w.above = append(w.above, info)
	for i := 0; i < len(children) && err == nil && len(w.entries) <= core.MaxFiles; i++ {
		onDisk, listed := filepath.Join(dir, children[i].Name()), path.Join(name, children[i].Name())
		switch child, failure := os.Stat(onDisk); {
		case failure != nil && children[i].Type() == fs.ModeSymlink:
			w.dangling = append(w.dangling, onDisk)
		case failure != nil:
			err = failure
		case !child.IsDir():
			w.entries = append(w.entries, intake.Entry{Path: listed, Size: core.Bytes(child.Size())})
		case slices.ContainsFunc(w.above, func(above fs.FileInfo) bool { return os.SameFile(above, child) }):
			w.loops = append(w.loops, onDisk)
		default:
			w.entries = append(w.entries, intake.Entry{Path: listed + "/"})
			err = w.visit(onDisk, listed, child)
		}
	}
	w.above = w.above[:len(w.above)-1]
	return err
}
