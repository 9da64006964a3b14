package main

import (
	"errors"
	"flag"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"

	"splitlens/core"
	"splitlens/internal/intake"
	"splitlens/internal/text/lang"
)

type options struct {
	command  string
	files    []string
	as       string
	encoding encoding.Encoding
	lang     lang.Lang
	format   string
	settings core.Conf
	planners []string
}

// parse reads the command line. The error is flag.ErrHelp or a lang.Msg. Even then the options have their
// language, so that the error can be worded in it.
func parse(args []string) (options, error) {
	o := options{lang: lang.English}
	if len(args) == 0 {
		return o, lang.M("cli.noCommand")
	}
	o.command = args[0]
	flags := flag.NewFlagSet(o.command, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&o.as, "as", "", "")
	encodingName := flags.String("encoding", "utf-8", "")
	language := flags.String("lang", string(lang.English), "")
	var planners string
	var settings []string
	formats := map[string][]string{
		"plan": {"text", "json", "csv", "svg", "java"}, "run": {"text", "json", "svg"},
	}[o.command]
	if formats != nil {
		flags.StringVar(&o.format, "format", "text", "")
		flags.StringVar(&planners, "planners", "", "")
		flags.Func("D", "", func(s string) error { settings = append(settings, s); return nil })
	}
	var err error
	o.files, err = parseAnywhere(flags, args[1:])
	o.lang = lang.Match(*language)
	switch {
	case slices.Contains([]string{"help", "-h", "-help", "--help"}, o.command):
		return o, flag.ErrHelp
	case formats == nil && o.command != "import":
		return o, lang.M("cli.unknownCommand", o.command)
	case errors.Is(err, flag.ErrHelp):
		return o, err
	case err != nil:
		return o, lang.M("cli.badFlag", err.Error())
	case !strings.HasPrefix(strings.ToLower(*language), string(o.lang)):
		return o, lang.M("cli.badValue", "--lang", *language, []string{string(lang.English), string(lang.Chinese)})
	case formats != nil && !slices.Contains(formats, o.format):
		return o, lang.M("cli.badValue", "--format", o.format, formats)
	case o.as != "" && !slices.Contains(intake.Formats(), o.as):
		return o, lang.M("cli.badValue", "--as", o.as, intake.Formats())
	case len(o.files) == 0:
		return o, lang.M("cli.noFiles")
	}
	o.encoding, err = htmlindex.Get(*encodingName)
	if err != nil {
		return o, lang.M("cli.badEncoding", *encodingName)
	}
	for _, setting := range settings {
		key, value, ok := strings.Cut(setting, "=")
		if !ok || key == "" {
			return o, lang.M("cli.badSetting", setting)
		}
		o.settings = append(o.settings, core.Setting{Key: key, Value: value})
	}
	o.planners, err = parsePlanners(planners)
	return o, err
}

// parseAnywhere lets flags follow files, and takes -Dkey=value with no space, as Hadoop does.
func parseAnywhere(flags *flag.FlagSet, args []string) (files []string, err error) {
	var spaced, onlyFiles []string
	for i, arg := range args {
		if arg == "--" {
			onlyFiles = args[i+1:]
			break
		}
		if setting, ok := strings.CutPrefix(arg, "-D"); ok && setting != "" && setting[0] != '=' {
			arg = "-D=" + setting
		}
		spaced = append(spaced, arg)
	}
	for {
		if err := flags.Parse(spaced); err != nil || flags.NArg() == 0 {
			return append(files, onlyFiles...), err
		}
		files = append(files, flags.Arg(0))
		spaced = flags.Args()[1:]
	}
}

func parsePlanners(list string) (names []string, err error) {
	var known []string
	for _, planner := range core.Planners() {
		known = append(known, planner.Name)
	}
	for name := range strings.FieldsFuncSeq(list, func(c rune) bool { return c == ',' || c == ' ' }) {
		if !slices.Contains(known, name) {
			return nil, lang.M("cli.badValue", "--planners", name, known)
		}
		names = append(names, name)
	}
	return names, nil
}
