package problem

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

// Corrections are what a user has changed in a reading. Each is a key, a colon and a value:
//
//	12-17:block    the role of those bytes of the question, so that a later release finds the same words
//	api:old        the value of a [Topic]
//	size:1048576   a file's size, if the question gives none; its lines, for a planner that counts lines
//
// Links hold them with commas between.
type Corrections []string

const sizeKey = "size"

// with returns a copy in which the key has those values.
func (c Corrections) with(key string, values ...string) Corrections {
	c = slices.DeleteFunc(slices.Clone(c), func(item string) bool { return strings.HasPrefix(item, key+":") })
	for _, value := range values {
		c = append(c, key+":"+value)
	}
	return c
}

// WithRole returns a copy in which the words at s have that role.
func (c Corrections) WithRole(s Span, role Role) Corrections {
	return c.with(strconv.Itoa(s.Start)+"-"+strconv.Itoa(s.End), string(role))
}

// WithValue returns a copy in which the topic has that value in place of its default.
func (c Corrections) WithValue(topic Topic, value string) Corrections {
	return c.with(string(topic), value)
}

// WithSizes returns a copy that gives the files those sizes, each in decimal digits.
func (c Corrections) WithSizes(sizes []string) Corrections { return c.with(sizeKey, sizes...) }

func (c Corrections) values(key string) (values []string) {
	for _, item := range c {
		if value, ok := strings.CutPrefix(item, key+":"); ok {
			values = append(values, value)
		}
	}
	return values
}

// Sizes returns those that were given for the files.
func (c Corrections) Sizes() (sizes []int64) {
	for _, digits := range c.values(sizeKey) {
		bytes, _ := strconv.ParseInt(digits, 10, 64) // ParseCorrections has checked it
		sizes = append(sizes, bytes)
	}
	return sizes
}

// value returns what was chosen for a topic, or nothing.
func (c Corrections) value(topic Topic) string { return cmp.Or(c.values(string(topic))...) }

// String returns the form that [ParseCorrections] reads.
func (c Corrections) String() string { return strings.Join(c, ",") }

// ParseCorrections reads what [Corrections.String] wrote. The error is a [lang.Msg].
func ParseCorrections(text string) (Corrections, error) {
	if len(text) > MaxText {
		return nil, lang.M("problem.doubt.tooLong", core.Bytes(MaxText))
	}
	items := strings.FieldsFunc(text, func(r rune) bool { return r == ',' })
	for _, item := range items {
		key, value, _ := strings.Cut(item, ":")
		_, sizeErr := strconv.ParseUint(value, 10, 63)
		isRole := spanOf(key) != Span{} && (Role(value).IsSubject() || slices.Contains(numberRoles(), Role(value)))
		if !isRole && !Topic(key).allows(value) && (key != sizeKey || sizeErr != nil) {
			return nil, lang.M("problem.badCorrection", item)
		}
	}
	return items, nil
}

// spanOf reads a key such as "12-17". Any other gives the zero Span.
func spanOf(key string) Span {
	from, to, _ := strings.Cut(key, "-")
	start, err := strconv.Atoi(from)
	if end, _ := strconv.Atoi(to); err == nil && start < end {
		return Span{start, end}
	}
	return Span{}
}

func numberRoles() []Role { return slices.Concat(countRoles, sizeRoles, []Role{AnOption, NotNeeded}) }

// choices returns the roles that a correction can give t.
func (t *token) choices() []Role {
	switch {
	case t.Role.IsSubject():
		return subjects
	case t.is(aSize):
		return numberRoles()[len(countRoles):]
	case t.isQuantity:
		return numberRoles()
	}
	return []Role{NotNeeded}
}

// applyCorrections gives the user's roles to the tokens at their places. After it the units are settled,
// and so are each quantity's value and what is asked for.
func (r *reader) applyCorrections() {
	for _, item := range r.Corrections {
		key, role, _ := strings.Cut(item, ":")
		span := spanOf(key)
		for _, t := range r.tokens {
			if t.overlaps(span) && slices.Contains(t.choices(), Role(role)) {
				t.Role, t.isCorrected = Role(role), true
			}
		}
	}
	if value := r.Corrections.value(Kilobyte); value != "" {
		r.IsDecimal = value == decimal
	}
	for _, t := range r.tokens {
		t.Value = t.amount(r.IsDecimal)
		if t.isCorrected && t.isQuantity {
			r.restore(t)
		}
		if t.Role.IsSubject() && !slices.Contains(r.Asks, t.Role) {
			r.Asks = append(r.Asks, t.Role)
		}
	}
}

// restore makes a corrected quantity count again, wherever it stands, and keeps the options in step with it.
func (r *reader) restore(t *token) {
	t.part = body
	if !t.is(aSize) {
		t.kind = aCount
	}
	switch at := slices.IndexFunc(r.Options, func(o Option) bool { return o.overlaps(t.Span) }); {
	case t.Role == AnOption && at < 0:
		r.Options = append(r.Options, Option{Span: t.Span, ItemAt: t.Start})
	case t.Role != AnOption && at >= 0:
		r.Options = append(r.Options[:at], r.Options[at+1:]...)
	}
}
