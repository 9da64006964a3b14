package main

import (
	"fmt"
	"strings"
)

func (b bench) articleSize() {
	t := b.blankTab()
	defer t.close()
	t.visit(b.now.url() + "#v=1&view=lessons&read=1")
	most := ask[int](t, "mostNodesWhileScrolling")
	row{
		"DOM size, the whole class as an article", "under 5,000 nodes",
		fmt.Sprintf("%d nodes at most, from its top to its end", most), "",
	}.judge(most < 5000)
}

// domSize tries the inputs that draw the most: many files, many splits, many lines, and many parts to a task.
func (b bench) domSize() {
	inputs := []string{
		pebibyteInBytes,
		`{"files":[{"path":"/in/a","content":"` + strings.Repeat(`ab\n`, 20_000) + `"}],"blockSize":7}`,
		manyFiles(1<<20, `"planners":["combine","spark-sql"],"conf":{"mapred.max.split.size":"100000000"}`),
	}
	// Runs of splits are drawn one by one until they are too narrow to see, so the worst size is somewhere between.
	for blocks := 8; blocks <= 128; blocks *= 2 {
		inputs = append(inputs, manyFiles(blocks<<27, `"conf":{"mapred.max.split.size":"100000000"}`))
	}
	inputs = inputs[:full(len(inputs), 1)]
	count := func(load string, input any) int {
		t := b.open(b.now)
		defer t.close()
		t.do(load, input)
		return ask[int](t, "mostNodes")
	}
	most := count("loadListing", 100_000)
	for _, input := range inputs {
		most = max(most, count("load", input))
	}
	row{
		"DOM size", "under 5,000 nodes for any input",
		fmt.Sprintf("%d nodes at most, over %d inputs with each panel open and in each view", most, 1+len(inputs)), "",
	}.judge(most < 5000)
}

func manyFiles(length int, fields string) string {
	files := make([]string, 1000)
	for i := range files {
		files[i] = fmt.Sprintf(`{"path":"/in/part-%d","length":%d}`, i, length+i)
	}
	return `{"files":[` + strings.Join(files, ",") + `],` + fields + `}`
}
