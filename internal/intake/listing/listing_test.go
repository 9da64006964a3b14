package listing

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// A reading is what this package alone makes of a text.
type reading struct {
	listing  *Listing
	scenario core.Scenario
	said     string // the notes, or the error
}

func read(t testing.TB, text string) reading {
	t.Helper()
	r := NewReader(scan.NewText(t.Context(), "", "", strings.NewReader(text), len(text)))
	r.ReadLines(slices.Concat(r.EarlyParsers(), r.LateParsers()))
	r.ReadLoose()
	err := r.Text.End()
	got := reading{listing: r.End()[0], scenario: core.Scenario{Source: &core.Source{}}}
	if err == nil {
		err = Apply(t.Context(), &got.scenario, []*Listing{got.listing}, &r.Account)
	}
	if m, ok := errors.AsType[lang.Msg](err); ok {
		return reading{said: m.Error()}
	}
	got.said = lang.English.Say(r.Notes()...)
	return got
}

func (r reading) files() string {
	var files []string
	for _, f := range r.scenario.Files {
		files = append(files, strings.TrimPrefix(f.Path, "/in/")+"="+units.Compact(f.Length))
	}
	return strings.Join(files, " ")
}

// A textCase wants the files as "a.txt=10M b.txt=1G", and some words in the notes or the error.
type textCase struct{ text, files, says string }

func check(t *testing.T, cases []textCase) {
	t.Helper()
	for _, c := range cases {
		got := read(t, c.text)
		if got.files() != c.files || !strings.Contains(got.said, c.says) || c.says == "" && got.said != "" {
			t.Errorf("%q\n gives %q and says %q\n want  %q and %q", c.text, got.files(), got.said, c.files, c.says)
		}
	}
}

func TestRowsThatDifferAreDifferentFiles(t *testing.T) {
	const folders = "Name,Extension,Size,Folder Path\na.log,.log,5,C:\\d\\x\\\na.log,.log,5,C:\\d\\y\\\n"
	check(t, []textCase{
		{folders, "/d/x/a.log=5 /d/y/a.log=5", ""},
		{"BaseName,Extension,Length\na,.gz,5\na,.txt,5\n", "a.gz=5 a.txt=5", ""},
		{"Directory,FullName,Length\n/d,/d/a,5\n/d,/d/b,6\n", "/d/a=5 /d/b=6", ""},
		{"dt,file,size_mb\nd1,a.tar.gz,5\nd2,a.tar.gz,5\n", "a.tar.gz=5M a (2).tar.gz=5M", "not used: dt."},
		{"dt,file,size\nd1,_a,5\nd2,_a,6\nd2,_a,6\nd3,_a,5\n", "_a=5 _a (2)=6 _a (3)=5", "1 row repeats"},
		{"name,size\na,5\na,5\n", "a=5", "1 row repeats"},
		{"a.txt 5M\na.txt 6M\n", "a.txt=5M a (2).txt=6M", "file of its own"},
		{"a.txt,x,5\na.txt,y,5\n", "a.txt=5 a (2).txt=5", "not used: #2."},
		{"name,size,owner,rows\na,5,me,70\n", "a=5", "2 columns were not used: owner, rows."},
	})
	if input := read(t, folders).scenario.InputPaths(); input != "/d/x,/d/y" {
		t.Errorf("the input %s does not read both folders", input)
	}
}

func TestAColumnOfCountsGivesThatManyFiles(t *testing.T) {
	check(t, []textCase{
		{"name,size,count\na.gz,5,2\nb,6,1\nc,7,0\n", "a.gz=5 a (2).gz=5 b=6", "`count` is read as the number"},
		{"size_mb,count\n5,2\n6,1\n", "a.txt=5M b.txt=5M c.txt=6M", "`count`"},
		{"files,size\n2,5\n", "a.txt=5 b.txt=5", ""},
		{"files,size\nx.gz,5\n", "x.gz=5", ""},
		{"part,numFiles,totalSize\np,2,9\n", "p=5 p (2)=4", "`numFiles`"},
		{"part,file count,avg size\np,2,9\n", "p=9 p (2)=9", "`file count`"},
		{"part,file count,size\np,2,9\n", "", "`size` could be the size of each file, or of all together"},
		{"name,size,count\na,5,many\n", "", "`many` is not a number of files"},
		{"name,size,count\na,5,9000000000\n", "", "limit is 1,000,000 files"},
	})
}

func TestCellsFromASpreadsheet(t *testing.T) {
	check(t, []textCase{
		{"Name\tSize\na\t133,120 KB\nb\t1 KB\n", "a=130M b=1K", ""},
		{"Name\tSize (MB)\na\t1,024\nb\t0.5\n", "a=1G b=512K", ""},
		{"Name\tSize\na\t1,024\n", "a=1K", ""},
		{"a.txt\t133,120 KB\nb.txt\t1,024 KB\n", "a.txt=130M b.txt=1M", ""},
		{"133,120 KB\n1,024 KB\n", "a.txt=130M b.txt=1M", ""},
		{"Size (MB)\n1,024\n130\n", "a.txt=1G b.txt=130M", ""},
		{"Name;Size (MB)\na;1,024\n", "", "write `1024` for the first, or `1,0240` for the second"},
		{"Name\tSize\na\t133.120 KB\n", "", "`133120`"},
		{"Name\tSize (MB)\na\t1,024\nb\t10,5\n", "", "both points and commas"},
	})
}

func TestProseWithASizeIsNoListing(t *testing.T) {
	for _, text := range []string{
		"iPhone 128GB", "iPhone,128GB", "Galaxy S24 256GB", "RAM: 16GB\nSSD: 512GB", "128GB iPhone", "I/O 20MB",
		"iOS 17.1 128GB", "Download size: 1.2 GB", "块大小：128M", "block_size 128M", "a.txt is 300M",
		"文件大小：1G\n块大小：128M\n最小切片大小：200M\n最大切片大小：100M", "File size 1G\nBlock size 128M",
		"a.txt 300M\nb.txt 10M\nThe block size is 64 MB.", "300M的文件，块大小128M，切几片？", "300M\nblocks of 64MB",
		"A. 64M\nB. 128M", "A、64M\nB、128M", "(A) 64MB\n(B) 128MB", "A) 64M\nB) 128M", "A: 64M\nB: 128M",
		"默认的块是多大？\nA 64M\nB 128M\nC 256M", "A. 64M  B. 128M  C. 256M", "1. 64M\n2. 128M", "1、64M\n2、128M",
		"Thanks\nRoom 12", "I bought an iPhone.It 128GB", "a.txt 10M\nTotal 10M, in blocks of 4M",
		"A job reads ten files whose sizes in megabytes are 1, 2, 3; the block size is 5M.",
	} {
		check(t, []textCase{{text, "", "Unknown format"}})
	}
}

func TestOnlyRowsThatLookLikeFilesAreSure(t *testing.T) {
	for text, want := range map[string]bool{
		"iPhone 128GB\niPad 64GB": true, "iPhone\n128GB": true, "Model,Storage (GB)\niPhone,128": true, "42": true,
		"128GB  iPhone": true,
		"a.txt 10M":     false, "file1: 10M\nfile2: 20M": false, "part-00000 1G": false, "My files\n10M 20M": false,
		"name,size\norders,5": false, "10 20": false, "a.txt 10M\nTotal 10M": false,
		"blocks.dat 10M": false, "a.7z 1M": false, "Input (total 30 MB)\na.txt 10M\nb.txt 20M": false,
	} {
		if got := read(t, text); got.listing == nil || got.listing.MayBeProse() != want {
			t.Errorf("%q: want doubtful to be %v. It says %q", text, want, got.said)
		}
	}
}

// The counts are the oracle's: Combine's for a file whose locations are 768 MiB long, the new API's for 128 MiB blocks.
func TestErasureCodedFilesReportBlockGroups(t *testing.T) {
	const (
		ls     = "-rw-r--r--   1  etl lab RS-6-3-1024k  1610612736 2025-03-04 09:15 /cold/a\n"
		fsck   = "/cold/a 1610612736 bytes, erasure-coded: policy=RS-6-3-1024k, 2 block(s):  OK\n"
		group  = "%d. BP-1:blk_-9_1 len=805306368 Live_repl=9  [blk_-9:10.0.0.1:9866, blk_-8:10.0.0.2:9866]\n"
		status = `{"FileStatus":{"pathSuffix":"a","length":1610612736,"blockSize":134217728,"ecPolicy":"RS-6-3-1024k"}}`
		places = `{"BlockLocations":{"BlockLocation":[{"hosts":["h"],"offset":0,"length":805306368},` +
			`{"hosts":["h"],"offset":805306368,"length":805306368}]}}`
	)
	for _, text := range []string{
		ls, fsck, fsck + fmt.Sprintf(group, 0) + fmt.Sprintf(group, 1), status, status + places, ls + places,
		"           0            1         1610612736 EC:RS-6-3-1024k /cold/a\n",
	} {
		s := read(t, text).scenario
		for planner, want := range map[string]int64{core.Combine: 14, core.New: 12} {
			s.Conf = nil
			if planner == core.Combine {
				s.Conf = core.Conf{{Key: core.KeyMaxSize, Value: "104857600"}}
			}
			job, err := core.NewJob(t.Context(), s)
			if err != nil {
				t.Fatal(text, err)
			}
			if plan, err := job.Plan(t.Context(), planner); err != nil || plan.Count().Int64() != want {
				t.Errorf("%s: %s does not give %d: %v", text, planner, want, err)
			}
		}
	}
}
