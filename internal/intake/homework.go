package intake

import (
	"bufio"
	"context"
	"errors"
	"io"
	"slices"
	"unicode/utf8"

	"splitlens/internal/intake/problem"
	"splitlens/internal/intake/scan"
)

// Homework returns the reading of the question that [Parse] found, settled or not, or nil if it found none.
// A question with a doubt is Parse's error, so this takes both of its results.
func Homework(p Paste, err error) *problem.Reading {
	if doubt, ok := errors.AsType[*problem.Doubt](err); ok {
		return doubt.Reading
	}
	if s := p.sources.last(isScenario); s != nil {
		return s.homework
	}
	return nil
}

// parseTextOrHomework reads a text as a question, unless the other readers are sure of it.
func parseTextOrHomework(ctx context.Context, text Text, in io.Reader) (Paste, error) {
	buffered := bufio.NewReaderSize(Decoded(in), headLength)
	start, err := buffered.Peek(headLength)
	if err != nil && !errors.Is(err, io.EOF) {
		return Paste{}, scan.Unreadable(text.Name, err)
	}
	head := string(start)
	p, err := parseText(ctx, text, buffered)
	formats := p.account.Formats
	isText := len(head) == headLength || utf8.ValidString(head)
	isOutput := slices.ContainsFunc(formats, isPrintedByTool)
	if text.Format != "" || !isText || ctx.Err() != nil || isOutput || !problem.Recognise(head) {
		return p, err
	}
	reading := problem.Read(head, problem.Corrections{})
	isTable := slices.Contains(formats, scan.FormatCSV) && p.account.UnreadCount == 0
	isJob := slices.ContainsFunc(formats, isSettings) && !slices.ContainsFunc(reading.Marks, isFileSize)
	switch {
	case len(reading.Asks) == 0 && isTable, isJob && reading.Err() != nil:
		return p, err
	case reading.Err() != nil:
		return Paste{}, reading.Err()
	}
	source := scenarioSource(&textName{}, *reading.Scenario)
	source.homework = reading
	return Paste{sources: sourceList{source}}, nil
}

// isPrintedByTool is false of the formats that a question's own lines can look like.
func isPrintedByTool(format string) bool {
	return !isSettings(format) && !scan.OneOf(format, scan.FormatSizes, scan.FormatRows, scan.FormatCSV)
}

func isSettings(format string) bool {
	return !scan.IsListing(format) && !scan.OneOf(format, scan.FormatLog, scan.FormatScenario)
}

func isFileSize(m problem.Mark) bool { return m.Role == problem.FileSize || m.Role == problem.Lines }
