package problem

import "splitlens/internal/text/lang"

// A Cause is why a question cannot be answered yet.
type Cause string

// The causes, and the corrections that settle them.
const (
	NoRole             Cause = "noRole"             // give the quantity a role
	TwoValues          Cause = "twoValues"          // give all but one another role
	MissingSize        Cause = "missingSize"        // give the sizes
	MissingLines       Cause = "missingLines"       // give the numbers of lines as the sizes
	MissingCount       Cause = "missingCount"       // confirm the size's role, or mark the words as not needed
	MissingValue       Cause = "missingValue"       // mark the words as not needed
	UnevenFiles        Cause = "unevenFiles"        // confirm the size's role, or mark the number as not needed
	BadValue           Cause = "badValue"           // give the quantity another role
	UnclearAPI         Cause = "unclearAPI"         // choose the [API]
	HintNeedsAPI       Cause = "hintNeedsAPI"       // choose the [API]
	UnclearCompression Cause = "unclearCompression" // choose the [Compression]
	NotModelled        Cause = "notModelled"        // mark the words as not needed
	OtherQuestion      Cause = "otherQuestion"      // mark the words as not needed, to get the splits instead
	TooMany            Cause = "tooMany"
	TooManyLines       Cause = "tooManyLines"
	TooLong            Cause = "tooLong"
)

// A Doubt is something that has to be settled before there is an answer.
type Doubt struct {
	Cause   Cause
	Marks   []*Mark  // the words that it is about
	Message lang.Msg // says what is in doubt, and quotes the words
	Reading *Reading // the one that has this doubt
}

// doubt raises a doubt about some words, unless one of them is in doubt already: settling that may settle both.
// The cause's message gets the quoted words, if there are any, and then the other arguments.
func (r *reader) doubt(cause Cause, about tokens, args ...any) {
	const mostQuoted = 8
	if about.where(func(t *token) bool { return t.IsInDoubt }) != nil {
		return
	}
	d := &Doubt{Cause: cause, Reading: r.Reading}
	var quoted []lang.Msg
	for _, t := range about {
		t.IsInDoubt = true
		if t.Role == "" { // words get a mark, so that they can be corrected
			t.Role = Unclear
		}
		d.Marks = append(d.Marks, &t.Mark)
		quoted = append(quoted, lang.M("problem.quoted", r.Words(t.Span)))
	}
	if quoted != nil {
		args = append([]any{quoted[:min(len(quoted), mostQuoted)]}, args...)
	}
	d.Message = lang.M("problem.doubt."+string(cause), args...)
	r.Doubts = append(r.Doubts, d)
}

// doubtEach raises a doubt for each of the words on its own.
func (r *reader) doubtEach(cause Cause, about ...*token) {
	for _, t := range about {
		r.doubt(cause, tokens{t})
	}
}

func (d *Doubt) Error() string { return d.Unwrap().Error() }

// Unwrap returns the first few doubts of the reading as one [lang.Msg], which any caller can say in any language.
func (d *Doubt) Unwrap() error {
	const mostSaid = 4
	said := d.Message
	for _, next := range d.Reading.Doubts[:min(len(d.Reading.Doubts), mostSaid)] {
		if next != d {
			said = lang.M("problem.twoDoubts", said, next.Message)
		}
	}
	return said
}
