package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/intake"
	"splitlens/internal/intake/problem"
	"splitlens/internal/output"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui/workbench"
)

// Exit statuses.
const (
	answered = iota
	badInput
	badUsage
)

const usage = `  splitlens plan [--format text|json|csv|svg|java] [--planners A,B] [-D key=value]... FILE...
  splitlens run [--format text|json|svg] [--planners A,B] [-D key=value]... FILE...
  splitlens import FILE...
`

// A cli is one call of the program: its options and its standard streams.
type cli struct {
	options
	stdin  io.Reader
	stdout *bufio.Writer
	stderr io.Writer

	homework *problem.Reading // if the input was a question
	answers  int
	status   int
}

// run carries out a command line, and returns the exit status.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	o, err := parse(args)
	c := &cli{options: o, stdin: stdin, stdout: bufio.NewWriterSize(stdout, 64<<10), stderr: stderr}
	switch {
	case errors.Is(err, flag.ErrHelp):
		c.help(stdout)
	case err != nil:
		c.say("cli.error", err)
		c.help(stderr)
		return badUsage
	case o.command == "import":
		s, err := c.scenario(ctx)
		c.finish(output.WriteAnswers(ctx, intake.Question{Scenario: s, Err: err}, c.stdout, c.write))
	default:
		c.plan(ctx)
	}
	return c.status
}

func (c *cli) help(w io.Writer) {
	lines := []string{c.lang.T("cli.usage"), usage}
	for _, topic := range []string{"plan", "question", "java", "run", "import", "file", "as", "encoding", "lang"} {
		lines = append(lines, c.lang.T("cli.help."+topic, intake.Formats()))
	}
	_, _ = fmt.Fprintln(w, strings.Join(lines, "\n"))
}

// plan answers each scenario in turn, for the commands plan and run. It goes on after one that has no answer.
func (c *cli) plan(ctx context.Context) {
	for _, note := range intake.Unread(c.settings) {
		c.say("cli.note", note)
	}
	answer := func(q intake.Question) (goOn bool) {
		c.hintAtEncoding(q.Err)
		q = q.With(ctx, c.settings)
		if c.planners != nil {
			q.Scenario.Planners = c.planners
		}
		if c.format != "json" && c.answers > 0 && q.Err == nil {
			writeLine(c.stdout, "")
		}
		switch {
		case c.command == "run":
			return c.finish(c.answerRun(ctx, q))
		case c.format == "json":
			return c.finish(output.AnswerJSON(ctx, q, c.stdout))
		}
		return c.finish(output.WriteAnswers(ctx, q, c.stdout, c.write))
	}
	if err := c.eachQuestion(ctx, answer); err != nil {
		answer(intake.Question{Err: err})
	}
}

func (c *cli) write(ctx context.Context, w io.Writer, job *core.Job) error {
	switch s := job.Scenario(); {
	case c.command == "import":
		s.Version = 1
		return json.NewEncoder(w).Encode(s)
	case c.format == "csv":
		return output.WriteCSV(ctx, w, job)
	case c.format == "java":
		return output.WriteJava(ctx, w, job)
	case c.format == "svg":
		return workbench.WriteSVG(ctx, w, job, c.lang)
	case c.homework != nil && c.planners == nil:
		return c.writeWorking(ctx, s)
	}
	return output.WriteText(ctx, w, job, c.lang)
}

// finish flushes an answer, or says why there is none. It reports whether the output can still be written.
func (c *cli) finish(problem lang.Msg) bool {
	if problem.Key == "" {
		c.answers++
	}
	err := c.stdout.Flush()
	if err != nil {
		problem = lang.M("cli.unwritable", err.Error())
	}
	if problem.Key != "" {
		c.say("cli.error", problem)
		c.status = badInput
	}
	return err == nil
}

// tell reports how the input was read: what was recognised, what was assumed, and which lines were not understood.
func (c *cli) tell(result intake.Result) {
	c.homework = result.Homework
	if c.homework != nil {
		c.writeReading()
	}
	for _, m := range result.Recognised {
		c.say("cli.recognised", m)
	}
	// Without files there is no plan, so the engine's verdict would not be printed anywhere else.
	if engine, decides := explain.EngineOf(result.Scenario); decides && intake.LacksListing(result.Scenario) {
		v := engine.Verdict()
		c.say("cli.note", c.lang.Say(append([]lang.Msg{v.Headline}, v.Why...)...))
	}
	// A -D flag may give the block size, which is then no longer assumed.
	flagged := intake.Question{Scenario: result.Scenario}.With(context.Background(), c.settings)
	for _, m := range append(intake.Assumptions(flagged.Scenario), result.Notes...) {
		c.say("cli.note", m)
	}
	for _, line := range result.Unread {
		c.say("cli.unread", cmp.Or(line.Source, c.lang.T("intake.theText")), line.Number, line.Text)
	}
	if more := result.UnreadCount - len(result.Unread); more > 0 {
		c.say("cli.moreUnread", more)
	}
}

// say writes a message to standard error.
func (c *cli) say(key string, args ...any) { writeLine(c.stderr, c.lang.T(key, args...)) }

// writeLine removes control characters, which a user's text may hold. A failure of stdout is reported by its Flush.
func writeLine(w io.Writer, text string) { _, _ = fmt.Fprintln(w, output.Harmless(text)) }
