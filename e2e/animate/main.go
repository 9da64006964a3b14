// Animate makes the pictures of the READMEs and the manual from the built page. Start at [pictures].
//
//	./build.sh && go -C e2e run ./animate [NAME...]
package main

import (
	"log"
	"os"
	"path/filepath"
	"slices"

	"splitlens/e2e/browser"
)

// main makes the pictures whose file names it is given, or all of them.
func main() {
	names := os.Args[1:]
	page := must(filepath.Abs("../dist/splitlens.html"))
	chromium, stop, err := browser.Start("hide-scrollbars")
	if err != nil {
		log.Fatal(err)
	}
	defer stop()
	for _, p := range pictures {
		if len(names) == 0 || slices.Contains(names, p.name) {
			c := camera{address: "file://" + page + "#v=1&lang=" + p.language + "&"}
			c.start(chromium, p.width, p.height)
			p.take(&c)
			c.tab.MustClose()
			must(0, c.save(filepath.Join("../docs/images", p.name)))
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
