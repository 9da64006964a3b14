package settings

import "slices"

// A Kind is the part that a piece plays.
type Kind int

// The kinds. Where pieces disagree about the job, a later kind wins.
const (
	Files      Kind = iota // a listing or a scenario, which other packages read
	SiteFile               // settings that every job on the cluster has
	CopyToHDFS             // -put and its like
	FileLines              // the output of -cat or wc -l
	TableDefinition
	Command  // a program and its arguments
	SetLines // `set` statements, and flags or key=value lines on their own
	SQLQuery
	Code
	JobFile // job.xml
	Log
	kinds
)

// A Piece is a stretch of a text that plays one part. It never changes once it is read, and holds no part of the text.
type Piece struct {
	Kind     Kind
	Title    string // tells it from others of its kind; it is pasted text, and must not reach a scenario
	Formats  []string
	Assumed  []string
	Settings []Setting // in the order written
	Facts

	firstLine     int
	isSubmitted   bool // a settings file is that of a job that has been submitted
	hasOtherStage bool // a log counts a stage that is not the scan
}

// launchNames are the values of a scenario's source.launch.
var launchNames = [kinds]string{Command: "command", SQLQuery: "query", Code: "code"}

// Launch returns "command", "query" or "code" if the piece starts a job, and else "".
func (p *Piece) Launch() string {
	namesInput := p.Reads != nil || p.Paths != nil || p.Query != nil
	if p.Kind == Code && !namesInput && !slices.ContainsFunc(p.Settings, namesJobClass) {
		return ""
	}
	return launchNames[p.Kind]
}

// KindOfLaunch is the inverse of [Piece.Launch]. It gives [Log] for a job whose launch is not known.
func KindOfLaunch(launch string) Kind {
	if at := slices.Index(launchNames[:], launch); at > 0 {
		return Kind(at)
	}
	return Log
}

// DescribesFiles reports whether the piece tells of the files or of how they can be read, whichever job reads them.
func (p *Piece) DescribesFiles() bool {
	if p.Kind == Code {
		return p.Launch() == "" && p.Settings == nil && (p.Classes != nil || p.Tables != nil)
	}
	return p.Kind == CopyToHDFS || p.Kind == FileLines || p.Kind == TableDefinition
}

// IsOfRun reports whether the piece belongs to one run of a job, and not to the cluster.
func (p *Piece) IsOfRun() bool { return p.Kind > SiteFile && !p.DescribesFiles() }

// TakesPlaceOf reports whether two pieces play a part that a run has only once.
// A command can go with its program's code or query, and a log can go on in a second piece that has the same count.
func (p *Piece) TakesPlaceOf(other *Piece) bool {
	switch {
	case p.Launch() != "" && other.Launch() != "":
		return (p.Kind == Command) == (other.Kind == Command) || p.IsBuiltIn || other.IsBuiltIn
	case p.Kind == JobFile:
		return other.Kind == JobFile
	case p.Kind == Log && other.Kind == Log && p.splits != nil && other.splits != nil:
		return true
	}
	return p.Kind == Log && other.Kind != JobFile && p.countDiffers(other) ||
		other.Kind == Log && other.countDiffers(p)
}

func (p *Piece) countDiffers(other *Piece) bool {
	own, others := p.statedCount(), other.statedCount()
	return own != nil && others != nil && *own != *others
}
