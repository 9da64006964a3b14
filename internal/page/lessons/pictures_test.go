package lessons_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"splitlens/internal/app"
	"splitlens/internal/explain"
	"splitlens/internal/explain/steps"
	"splitlens/internal/page/pagetest"
	"splitlens/internal/page/run"
	"splitlens/internal/text/lang"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/picture"
	"splitlens/internal/ui/workbench"
)

const (
	slopLink  = "files=a.txt:134M&maps=1&max=64M"
	linesJob  = `{"files":[{"path":"/in/a.txt","content":"ant\nhippopotamus\nbee\nox\n"}],"blockSize":6}`
	smallLink = "files=a.txt:1782579,b.txt:5347737,c.txt:3565158,d.txt:7130316&max=4M&planners=new,combine"
	sparkLink = "files=a.txt:260M&cores=8&planners=spark-rdd,spark-sql"
)

// plansOf takes a link or a scenario file.
func plansOf(t *testing.T, job string) *explain.Comparison {
	t.Helper()
	if strings.HasPrefix(job, "{") {
		return pagetest.Open(t, "").Paste(job).Result.Comparison
	}
	return pagetest.Open(t, job).Result.Comparison
}

func lensOf(c *explain.Comparison, l lang.Lang, width, height float64) picture.Lens {
	pic := workbench.PictureOf(c, l)
	pic.Width, pic.Height = width, height
	return picture.Lens{Picture: pic, Readers: 99}
}

func packingOf(t *testing.T, c *explain.Comparison, side int, width, height float64) *picture.Packing {
	t.Helper()
	own := c.Sides[side]
	p := &picture.Packing{
		Plan: own.Plan, Planner: own.Planner, Other: c.Sides[1-side], At: picture.Packed,
		Lang: lang.English, Width: width, Height: height,
	}
	if own.Planner.Packs {
		var err error
		p.Trace, err = steps.NewPacking(t.Context(), c.Job, own.Plan)
		if err != nil {
			t.Fatal(err)
		}
	}
	return p
}

func lanesOf(t *testing.T, link string, side int, width, height float64) picture.Lanes {
	t.Helper()
	race := run.Of(pagetest.Open(t, "view=run&"+link).App).Race
	return picture.Lanes{
		ID: "lanes", Run: race.Sides[side].Run, Lang: lang.English, Width: width, Height: height,
		Fills: true, Axis: race.Seconds(),
	}
}

// wordsOf returns a drawing's texts, each followed by a bar.
func wordsOf(nodes ...m.Node) (words string) {
	for _, node := range m.El("g", nodes...).(*m.Element).Children {
		switch n := node.(type) {
		case m.Characters:
			words += string(n)
		case *m.Element:
			words += wordsOf(n.Children...) + m.When(n.Tag == "text", "|")
		}
	}
	return words
}

func wantWords(t *testing.T, d picture.Drawing, wants ...string) {
	t.Helper()
	words := wordsOf(d.Shapes)
	for _, want := range wants {
		text, isBanned := strings.CutPrefix(want, "!")
		if strings.Contains(words, text) == isBanned {
			t.Errorf("want %q in %s", want, words)
		}
	}
}

func TestTheLensTellsWhatHappensAtTheCut(t *testing.T) {
	for job, wants := range map[string][]string{
		slopLink:                   {"10% of 64 MiB = 6.4 MiB", "tail: 6 MiB", "stays in split #2"},
		"files=a.txt:147639500":    {"stays in split #1"},
		"files=a.txt:147639501":    {"becomes split #2"},
		"files=a.txt:300M":         {"tail: 44 MiB", "becomes split #3"},
		"files=a.txt:256M":         {"Nothing is left over after split #2"},
		"files=a.gz:300M":          {"no place to start", "!#2"},
		"files=a.bz2:300M":         {"starts at the next mark", "#2"},
		"files=a.zip:300M":         {"No codec knows .zip"},
		"files=a.txt:300M,b.gz:1G": {"after the next line end"},
		linesJob:                   {"(0, “ant”) (4, “hippopotamus”)", "gets no line", "(17, “bee”)"},
	} {
		c := plansOf(t, job)
		wantWords(t, lensOf(c, lang.English, 760, 300).Draw(1), wants...)
		question := lensOf(c, lang.English, 760, 300)
		question.Hidden = true
		wantWords(t, question.Draw(1), "!#", "!10%", "!start")
	}
}

func TestTheLensHoldsStillWhileTheEndIsDragged(t *testing.T) {
	var held picture.Track
	for _, size := range []string{"200M", "150M", "135M", "120M"} {
		lens := lensOf(plansOf(t, "files=a.txt:"+size), lang.English, 760, 300)
		var track picture.Track
		lens.Resizable, lens.HeldScale = true, held.Scale
		lens.Grip = func(drawn picture.Track) m.Node { track = drawn; return nil }
		lens.Draw(1)
		if track.Scale == 0 || held.Scale > 0 && track != held {
			t.Errorf("at %s the track is %v, after %v", size, track, held)
		}
		held = track
	}
}

func TestPackingShowsTasksOnlyAsTheyFill(t *testing.T) {
	small := plansOf(t, smallLink)
	wantWords(t, packingOf(t, small, 0, 370, 290).Draw(), "#6|", "splitSize 4 MiB")
	wantWords(t, packingOf(t, small, 1, 370, 290).Draw(), "#1|4.25 MiB", "#3|6.8 MiB", "maxSize 4 MiB", "!#4")
	first := packingOf(t, small, 1, 370, 290)
	first.At = first.Trace.After(4, 1)
	wantWords(t, first.Draw(), "#1|", "!#2")
	for _, width := range []float64{330, 370, 760} {
		wantWords(t, packingOf(t, plansOf(t, sparkLink), 1, width, 290).Draw(), "#1|", "#8|", "! of 8")
	}
}

func TestTheLanesOpenOnTheWaitingTasks(t *testing.T) {
	lanes := lanesOf(t, "files=a.gz:1G,b.txt:200M", 1, 760, 300)
	wantWords(t, lanes.Draw(), "a.gz 1 GiB", "b.txt 200 MiB", "#1 · 1 GiB · waiting")
	lanes.Until = picture.ToTheEnd
	wantWords(t, lanes.Draw(), "#1 · a.gz · 1 GiB", "!waiting")
	wantWords(t, lanesOf(t, "files=1000x1M", 1, 370, 290).Draw(), "1 MiB, and 999 more files")
}

func TestTheChaptersPicturesTakeAnyPlanAtAnySize(t *testing.T) {
	long := `{"files":[{"path":"/in/a.txt","content":"` + strings.Repeat(`一行 text\r\n`, 99) + `"}],"blockSize":`
	for _, job := range []string{
		slopLink, smallLink, sparkLink, linesJob, long + "1}", long + "500}", "files=a:1P&max=1", "files=a:7E&min=7E",
		"files=a:0,b:0", "files=a:1,b.gz:9T,c:0&planners=hive,spark-sql", "files=1000x1M&planners=new,combine&max=128M",
	} {
		c := plansOf(t, job)
		for _, box := range [][2]float64{{760, 300}, {370, 290}, {320, 150}} {
			drawings := []picture.Drawing{lensOf(c, lang.Chinese, box[0], box[1]).Draw(1)}
			for moves := range 3 {
				p := packingOf(t, c, 1, box[0], box[1])
				p.At.Moves = moves * 900
				drawings = append(drawings, p.Draw())
			}
			if !strings.HasPrefix(job, "{") {
				drawings = append(drawings, lanesOf(t, job, 1, box[0], box[1]).Draw())
			}
			for i, d := range drawings {
				svg := m.String(d.Shapes)
				isBroken := slices.ContainsFunc([]string{"NaN", "Inf", `height="-`}, func(flaw string) bool {
					return strings.Contains(svg, flaw)
				})
				if isBroken || d.Height > box[1]+0.01 || strings.Count(svg, "</") > 1000 {
					t.Errorf("%.50s at %v: drawing %d is %g high: %.300s", job, box, i, d.Height, svg)
				}
			}
		}
	}
}

func TestAStorysRowTakesExactlyTheRoomKeptForIt(t *testing.T) {
	u := pagetest.Open(t, "view=lessons&lesson=story&read=0")
	u.Room = app.Box{Width: 56, Height: 40} // so that the rows are stretched
	firstRow := func(class string) string {
		rect := regexp.MustCompile(`<rect class="` + class + `" x="[^"]+" (y="[^"]+") width="[^"]+" (height="[^"]+")`)
		return strings.Join(rect.FindStringSubmatch(u.Markup())[1:], " ")
	}
	kept := firstRow("to-come")
	u.Click(app.Advance.With(1))
	if taken := firstRow("filled"); taken != kept {
		t.Errorf("the blocks are at %s, and their room was at %s", taken, kept)
	}
}
