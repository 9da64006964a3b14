package settings

import (
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// call reads a call that configures a job. receiver is the part of the chain before it.
func (r *Reader) call(receiver []call, c call) bool {
	first, second := c.argument(0), c.argument(1)
	switch c.name {
	case "set", "setLong", "setInt", "setBoolean", "config", "setConf":
		key, isLiteral := r.valueOf(first)
		if !isLiteral || !scan.IsKey(key) {
			return false
		}
		if note := r.whyUnread(receiver, c.name, key); note != "" {
			r.Note(lang.M(note, scan.Shorten(key)))
		} else {
			r.codeSetting(key, second)
		}
	case "setAll":
		return r.readPairs(first)
	case "setMaxInputSplitSize":
		r.codeSetting(core.KeyMaxSize, second)
	case "setMaxSplitSize":
		r.codeSetting(core.KeyMaxSize, first)
	case "setMinInputSplitSize":
		r.codeSetting(core.KeyMinSize, second)
	case "setInputDirRecursive":
		r.codeSetting(core.KeyRecursive, second)
	case "setNumLinesPerSplit":
		r.codeSetting(core.KeyLinesPerMap, second)
	case "setNumMapTasks":
		r.codeSetting(core.KeyMaps, first)
	case "master", "setMaster", "SparkContext":
		r.seeSpark()
		if c.name != "SparkContext" || strings.Contains(first, "local") {
			r.codeSetting(keyMaster, withoutName(first))
		}
	case "setInputFormatClass", "setInputFormat":
		r.see(model.Call, c.name)
		r.useInputFormat(first)
	case "initTableMapperJob": // HBase
		r.useInputFormat("TableInputFormat")
	case "setInputPaths":
		r.piece.Input = Input{}
		r.addPaths(&r.piece.Input, c.arguments[min(1, len(c.arguments)):]...)
	case "addInputPath", "addInputPaths":
		r.addPaths(&r.piece.Input, second)
		if class := c.argument(2); class != "" { // MultipleInputs
			r.useInputFormat(class)
		}
	default:
		if !model.Recognise(model.Call, c.name).Descriptor().IsProgram {
			return false
		}
		r.see(model.Call, c.name)
	}
	return true
}

func (r *Reader) useInputFormat(argument string) {
	r.set(keyInputFormat, classIn(argument), byCode)
	r.setTitle(classIn(argument))
}

// addPaths takes the arguments that are paths, or lists of them.
func (r *Reader) addPaths(in *Input, arguments ...string) {
	for _, argument := range arguments {
		start := strings.IndexAny(argument, "[(")
		if start >= 0 && scan.OneOf(argument[:start], "", "Seq", "List", "Array") {
			list, _ := cutArguments(argument[start:])
			arguments = slices.Concat(arguments, list)
		}
	}
	for _, argument := range arguments {
		if p, known := r.valueOf(argument); known {
			in.AddInput(strings.ReplaceAll(p, `:\`, ":/"))
		}
	}
	r.setTitle(in.Paths...)
}

func (r *Reader) codeSetting(key, argument string) {
	value, known := r.valueOf(argument)
	if !known {
		r.noteSetting("intake.note.variable", key)
		return
	}
	r.set(key, value, byCode)
	if r.piece.Count != nil && Matters(key) {
		r.piece.IsStale = true
	}
}
