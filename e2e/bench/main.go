// Command bench measures the built page in Chromium and prints the table of docs/speed.md.
//
// Run it as `./build.sh bench [--baseline COMMIT] [--quick] [ROW]...`, which builds the pages that it compares.
// Start at [table].
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime"
	"slices"
	"time"

	"github.com/go-rod/rod"

	"splitlens/e2e/browser"
)

// A bench holds what is measured. Its methods panic if the browser fails, as rod's Must functions do.
type bench struct {
	browser              *rod.Browser
	now, baseline, empty page
}

// quick is for checking that the rows still run. Its figures are not those of the table, so none is judged.
var quick = flag.Bool("quick", false, "repeat nothing, and paste fewer rows")

// full returns n, or few in a quick run.
func full(n, few int) int {
	if *quick {
		return few
	}
	return n
}

// A measurement prints one or more rows.
type measurement struct {
	name    string
	measure func(bench)
}

func (m measurement) String() string { return m.name }

// table is in the order of its rows.
var table = []measurement{
	{"picture", bench.firstPicture},
	{"bytes", bench.firstVisit},
	{"phone", bench.phone},
	{"size", bench.size},
	{"start", bench.timeToReady},
	{"slider", bench.movesWithFewFiles},
	{"slider100k", bench.movesWithManyFiles},
	{"paste", bench.paste},
	{"memory", bench.memory},
	{"huge", bench.hugeFile},
	{"dom", bench.domSize},
	{"article", bench.articleSize},
	{"core", bench.nativeCore},
}

// extras run only when they are named.
var extras = []measurement{{"leak", bench.longDrag}}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run() error {
	dist := flag.String("dist", "", "the build")
	baselineDist := flag.String("baseline-dist", "", "the build to compare it with")
	empty := flag.String("empty", "", "the program in ./empty, as WebAssembly")
	flag.Parse()
	if *dist == "" || *baselineDist == "" || *empty == "" {
		return errors.New("run it as ./build.sh bench")
	}
	chosen, err := choose(flag.Args())
	if err != nil {
		return err
	}
	chromium, stop, err := browser.Start()
	if err != nil {
		return err
	}
	defer stop()
	b := bench{chromium, pageIn(*dist), pageIn(*baselineDist), emptyPage(*empty)}
	fmt.Printf("%s, %s, %s/%s, %d cores\n\n",
		chromium.MustVersion().Product, runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	fmt.Println("| what | target | measured | baseline | holds |\n|---|---|---|---|---|")
	started := time.Now()
	for _, m := range chosen {
		m.measure(b)
	}
	fmt.Printf("\nMeasured in %v.\n", time.Since(started).Round(time.Second))
	return nil
}

func choose(names []string) (chosen []measurement, err error) {
	if len(names) == 0 {
		return table, nil
	}
	all := slices.Concat(table, extras)
	for _, name := range names {
		at := slices.IndexFunc(all, func(m measurement) bool { return m.name == name })
		if at < 0 {
			return nil, fmt.Errorf("no row is called %q: choose from %v", name, all)
		}
		chosen = append(chosen, all[at])
	}
	return chosen, nil
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
