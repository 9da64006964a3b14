// Package lang holds everything that SplitLens says, in English and Simplified Chinese.
// Code makes a [Msg] with [M], and [Lang.Say] turns it into text where it is shown.
//
// A catalogue is the folder named after its language. Each line of its files is "key = text".
// In a text, {1} stands for the first argument, and {1:split|splits} for the word that agrees with it.
// Backticks set code apart. Lines that start with # are comments.
package lang

import (
	"strings"
)

// A Lang is a language, by the name of its catalogue.
type Lang string

// The languages.
const (
	English Lang = "en"
	Chinese Lang = "zh"
)

// Match returns the language of the first of tags, such as "zh-CN", that has a catalogue; else English.
func Match(tags ...string) Lang {
	for _, tag := range tags {
		if l := Lang(strings.ToLower(tag[:min(2, len(tag))])); l == English || l == Chinese {
			return l
		}
	}
	return English
}

// Tag returns the language's BCP 47 tag.
func (l Lang) Tag() string { return l.pick("en", "zh-CN") }

// Name returns what the language calls itself. It is not in the catalogue,
// because every page offers the other language, and would have to load that whole catalogue for one word.
func (l Lang) Name() string { return l.pick("English", "中文") }

// pick returns whichever of the two texts is for l.
func (l Lang) pick(inEnglish, inChinese string) string {
	if l == Chinese {
		return inChinese
	}
	return inEnglish
}

// CodeMark stands for a catalogue's backticks in the result of [Lang.Marked].
// A backtick in a user's text is thus never taken for one.
const CodeMark = "\x00"

func unmark(text string) string { return strings.ReplaceAll(text, CodeMark, "`") }

// T returns the text of key with args filled in. A key that has no text stands for itself.
func (l Lang) T(key string, args ...any) string {
	m := M(key, args...)
	return unmark(l.formatterFor(m).text(m))
}

// Fill puts args into the placeholders of text. A placeholder inside an argument stays as it is.
func (l Lang) Fill(text string, args ...any) string {
	return unmark(l.formatterFor(Msg{Args: args}).fill(text, args))
}

// Say returns the text of each message, as consecutive sentences.
func (l Lang) Say(messages ...Msg) string { return unmark(l.Marked(messages...)) }

// Plain is [Lang.Say] with nothing around code, for a screen reader or a picture.
func (l Lang) Plain(messages ...Msg) string {
	return strings.ReplaceAll(l.Marked(messages...), CodeMark, "")
}

// Marked is [Lang.Say] with a [CodeMark] on either side of code.
func (l Lang) Marked(messages ...Msg) string {
	var sentences []string
	f := l.formatterFor(messages...)
	for _, m := range messages {
		sentence := f.text(m)
		// Only the article gets a capital: any other first word may be a name such as textFile.
		if rest, ok := strings.CutPrefix(sentence, "the "); ok {
			sentence = "The " + rest
		}
		if sentence != "" {
			sentences = append(sentences, sentence)
		}
	}
	return l.Join(sentences...)
}

// Join sets sentences one after another.
func (l Lang) Join(sentences ...string) string {
	return strings.Join(sentences, l.pick(" ", ""))
}
