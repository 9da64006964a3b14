package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"splitlens/core"
	"splitlens/internal/intake"
	"splitlens/internal/intake/scan"
	"splitlens/internal/text/lang"
)

const standardInput = "-"

func isDir(name string) bool {
	info, err := os.Stat(name)
	return name != standardInput && err == nil && info.IsDir()
}

func unreadable(name string, err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		name, err = pathError.Path, pathError.Err
	}
	return lang.M("intake.unreadable", name, err.Error())
}

// eachQuestion passes on the scenarios to plan, until answer returns false. One file alone is read as it arrives.
func (c *cli) eachQuestion(ctx context.Context, answer func(intake.Question) bool) error {
	if slices.ContainsFunc(c.files, isDir) {
		paste, err := c.paste(ctx)
		if err == nil {
			answer(intake.Ask(ctx, paste, c.tell))
		}
		return err
	}
	if len(c.files) > 1 || c.as != "" {
		texts, err := c.texts()
		if err == nil {
			intake.Each(ctx, texts, c.tell)(answer)
		}
		return err
	}
	return c.read(c.files[0], func(name string, in io.Reader, size int64) error {
		intake.EachIn(ctx, name, in, size, c.tell)(answer)
		return nil
	})
}

// scenario returns the one scenario that all files and directories make together.
func (c *cli) scenario(ctx context.Context) (core.Scenario, error) {
	paste, err := c.paste(ctx)
	var result intake.Result
	if err == nil {
		result, err = paste.Alone(ctx)
	}
	c.hintAtEncoding(err)
	if err != nil {
		return core.Scenario{}, err
	}
	c.tell(result)
	if len(result.Scenario.Files) == 0 {
		c.say("cli.note", lang.M("intake.noListing"))
	}
	return result.Scenario, nil
}

func (c *cli) paste(ctx context.Context) (paste intake.Paste, err error) {
	if dirs := slices.DeleteFunc(slices.Clone(c.files), func(name string) bool { return !isDir(name) }); len(dirs) > 0 {
		entries, err := c.walk(dirs)
		if err == nil {
			paste, err = intake.ParseFolder(ctx, entries)
		}
		if err != nil {
			return paste, err
		}
	}
	texts, err := c.texts()
	if err != nil {
		return paste, err
	}
	more, err := intake.Parse(ctx, texts...)
	return paste.Join(more), err
}

// read calls use with an open file, its name and its size. For standard input both are empty.
func (c *cli) read(name string, use func(name string, in io.Reader, size int64) error) error {
	if name == standardInput {
		return use("", c.decoded(c.stdin), 0)
	}
	info, err := os.Stat(name)
	if err != nil {
		return unreadable(name, err)
	}
	file, err := os.Open(name)
	if err != nil {
		return unreadable(name, err)
	}
	defer file.Close() //nolint:errcheck // only read
	return use(name, c.decoded(file), info.Size())
}

// texts reads the files whole, since a pipe can be read only once. --as names the format of the first file only,
// so that settings in the others are still recognised.
func (c *cli) texts() (texts []intake.Text, err error) {
	total, format := int64(0), c.as
	add := func(name string, in io.Reader, size int64) error {
		if err := intake.TooBig(total + size); err != nil {
			return err
		}
		var data bytes.Buffer
		data.Grow(int(size) + bytes.MinRead)
		n, err := data.ReadFrom(io.LimitReader(in, intake.MaxText+1-total))
		if err != nil {
			return unreadable(cmp.Or(name, standardInput), err)
		}
		texts = append(texts, intake.Text{Name: name, Format: format, Data: data.Bytes()})
		total, format = total+n, ""
		return intake.TooBig(total)
	}
	for _, name := range c.files {
		if err == nil && !isDir(name) {
			err = c.read(name, add)
		}
	}
	return texts, err
}

// decoded applies --encoding. A byte-order mark overrides it, so a UTF-8 file with one can be read beside GBK files.
func (c *cli) decoded(in io.Reader) io.Reader {
	if c.encoding == unicode.UTF8 { // its decoder would hide bad bytes
		return in
	}
	return transform.NewReader(in, unicode.BOMOverride(c.encoding.NewDecoder()))
}

func (c *cli) hintAtEncoding(err error) {
	if _, ok := errors.AsType[*scan.EncodingError](err); ok {
		c.say("cli.note", lang.M("cli.tryEncoding"))
	}
}
