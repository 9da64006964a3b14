package e2e

// A view is one state of the page: a link, and what to do there.
type view struct {
	name, link string
	then       func(*page)
}

func clicking(selector string) func(*page) { return func(p *page) { p.click(selector) } }

// views are what a tour shows. One tab shows them all, so the order matters: what a link does not close stays open.
var views = []view{
	{"first screen", "", nil},
	{"ruler", "ruler=1&min=128M&max=128M", nil},
	{"ruler off the scale", "files=a.txt:10M&min=1G&ruler=1&planners=spark-rdd,combine", nil},
	{"table", "files=a.txt:260M,b.gz:300M,empty:0,_SUCCESS:0,c.txt:1K&maps=10&panel=table", nil},
	{"huge", "files=a.txt:1P,b.txt:7&block=1&panel=findings", nil},
	{"exception", "set=mapreduce.input.fileinputformat.split.maxsize=64m&panel=findings", nil},
	{"lines", "panel=lines", nil},
	{"hosts", "files=a.txt:600M&min=200M&panel=hosts", nil},
	{"chart", "panel=chart", nil},
	{"solver", "panel=solver&want=10", nil},
	{"combine and nline", "files=a:1700K,b:5100K,c:3400K,d:6800K&max=4M&planners=combine,nline", nil},
	{"spark", "files=a.txt:260M&cores=8&planners=spark-rdd,spark-sql", nil},
	{"pasted question", pastedQuestion + "&problem.book=3", clicking("#prove")},
	{"question in doubt", "view=problem&problem=Blocks+are+64MB+or+128MB.+How+many+maps+for+3+files%3F", nil},
	{"steps", "view=steps&step=12", nil},
	{"steps with their code", "view=steps&step=12&details=1", nil},
	{"steps of Combine", "files=a:1.7M,b:5.1M,c:3.4M,d:6.8M&max=4M&view=steps&stepped=combine&step=8", nil},
	{"run", "files=a.txt:300M,b.txt:130M&maps=8&view=run", nil},
	{"run with its reads", "files=a.txt:300M,b.txt:130M&maps=8&view=run&reads=1", nil},
	{"run with its curve", "files=a.txt:300M,b.txt:130M&maps=8&view=run&curve=1", nil},
	{"run in bands", "files=a.txt:300G&nodes=100&view=run&at=20", nil},
	{"lesson on a run", "view=lessons&lesson=locality&revealed=1", nil},
	{"lessons", "view=lessons", nil},
	{"story", "view=lessons&lesson=story&step=end", nil},
	{"lesson on Combine", "view=lessons&lesson=small-files&guess=6&guess2=4&step=then1", nil},
	{"lesson", "view=lessons&lesson=two-formulas", nil},
	{"lesson revealed", "view=lessons&lesson=two-formulas&revealed=1", nil},
	{"lesson on lines", "view=lessons&lesson=lines", nil},
	{"lesson on lines revealed", "view=lessons&lesson=lines&revealed=1", nil},
	{"lesson with the lens", "view=lessons&lesson=slop&step=end&read=0", nil},
	{"lesson on Spark's packing", "view=lessons&lesson=spark&step=end&read=0", nil},
	{"end of a chapter", "view=lessons&lesson=rule-2&read=0", nil},
	{"summary of the class", "view=lessons&lesson=summary&read=0", nil},
	{"article", "view=lessons&lesson=two-formulas&guess=4&step=end&read=1", nil},
	{"class", storedClass, nil},
	{"builder", storedClass + "&view=build", clicking("#drop-1")},
	{"lesson editor", storedClass + "&view=build&edit=2", func(p *page) {
		p.fill("#size-0", "1G")
		p.js(`() => scrollTo(0, 0)`) // axe takes a checkbox under the sticky bar for a small target
	}},
	{"quiz", quiz + "&level=3", func(p *page) { p.enter("#answer-0", "999") }},
	{"quiz revealed", quiz + "&level=3&revealed=1", nil},
	{"quiz on lines", newQuiz + "&q=10&revealed=1", nil},
	{"quiz with own numbers", newQuiz + "&own=1&hide=1", nil},
	{"quiz summary", answeredAll + "&name=Ada&sheet=summary", nil},
	{"marks", newQuiz + "&sheet=marks", func(p *page) { p.fill("#codes-", savedChat()) }},
	{"misconception", newQuiz + "&q=2&answers=,4", nil},
	{"answers before hand-in", newQuiz + "&hide=never&answers=3,4&sheet=summary", nil},
	{"homework", "view=quiz&as=teacher&edition=3&chapters=1&sheet=compose", clicking("#add-question")},
	{"worksheet", quiz + "&sheet=questions", nil},
	{"answer key", quiz + "&sheet=answers", nil},
	{"goal exercise", "ask.kind=goal&ask.goal=6&controls=maps", clicking("#guess .primary")},
	{
		"choice exercise", "ask=Which%3F&ask.kind=choice&ask.choices=Old%0ANew%0ANeither&ask.key=i4u3am",
		clicking(button("answerChoice", "1")),
	},
	{"covered view", "ask.kind=length&view=steps", nil},
	{"embedded exercise", "ask=How+many%3F&controls=files,maps,raw&embed=1", nil},
	{"presenting", "view=lessons&lesson=blocks&revealed=1&present=1", nil},
	{"keys", "present=1", clicking(button("dialog", "keys"))},
	{"share", "maps=3", func(p *page) {
		p.click(button("dialog", "share"))
		p.click(button("write", "1"))
	}},
	{"export", "maps=4", clicking(button("dialog", "export"))},
	{"damaged link", "maps=5&blo", nil},
	{"more settings and a bad value", "files=a.txt:260M:64M", func(p *page) {
		p.click(more)
		p.fill("#size-0", "big")
	}},
	{
		"hive and parquet",
		"files=a.parquet:1G&partitionBytes=32M&format=parquet&planners=hive,spark-sql&panel=solver&want=8", nil,
	},
	{"tez", "maps=8", func(p *page) { p.load(tezJob()) }},
	{"pasted", "maps=6", func(p *page) { p.paste(fsckRacks() + "what a day") }},
	{"summary", "maps=7", func(p *page) { p.loadRows(1000) }},
}

// tour shows every view, in a tab that is already open.
func (p *page) tour(lang string, look func(name string)) {
	for _, v := range views {
		p.follow("lang=" + lang + "&" + v.link)
		if v.name != "damaged link" {
			p.wantNone("#notice")
		}
		if v.then != nil {
			v.then(p)
		}
		look(v.name)
	}
}
