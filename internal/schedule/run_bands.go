package schedule

// A Phase is what a task is busy with.
type Phase int

// The phases, in the order in which they are drawn. A real task mixes the last two.
const (
	Starting Phase = iota
	Reading
	Fetching // over the network
	Phases
)

// Edges returns the times at which each phase of a task begins, and then its end.
func (r *Run) Edges(t *Task) [Phases + 1]float64 {
	return [...]float64{t.Start, t.Start + r.Cluster.Startup, t.End - float64(t.Remote)/r.Cluster.Network, t.End}
}

// BandColumns is the number of equal steps into which a [Band] divides a run's time.
const BandColumns = 100

// A Band sums up some neighbouring nodes.
type Band struct {
	Nodes []int                        // in Cluster.Members
	Busy  [Phases][BandColumns]float64 // the share of their slots that is in each phase
}

// Bands divides the nodes, rack by rack, into at most count bands. An estimated run has one evenly filled band.
func (r *Run) Bands(count int) []Band {
	count = min(count, len(r.Cluster.Members))
	if r.Estimated {
		count = 1
	}
	if len(r.bands) == count {
		return r.bands
	}
	nodes := r.Cluster.InRackOrder()
	bands, bandOf := make([]Band, count), make([]int, len(nodes))
	for i, node := range nodes {
		b := i * len(bands) / len(nodes)
		bandOf[node] = b
		bands[b].Nodes = append(bands[b].Nodes, node)
	}
	for i, task := range r.Tasks {
		band, edges := &bands[bandOf[task.Node]], r.Edges(&r.Tasks[i])
		share := 1 / float64(len(band.Nodes)*r.Cluster.Slots)
		for phase := Starting; phase < Phases && r.Seconds > 0; phase++ {
			band.add(phase, edges[phase]/r.Seconds, edges[phase+1]/r.Seconds, share)
		}
	}
	t := r.Time()
	for phase, seconds := range [Phases]float64{t.Starting, t.Reading, t.Network} {
		if r.Estimated && seconds > 0 {
			bands[0].add(Phase(phase), 0, t.Busy()/r.Seconds, seconds/t.Busy())
		}
	}
	r.bands = bands
	return bands
}

// add puts a share of the slots into a phase between two fractions of the run.
func (b *Band) add(phase Phase, from, to, share float64) {
	from, to = from*BandColumns, to*BandColumns
	for column := max(int(from), 0); float64(column) < to && column < BandColumns; column++ {
		b.Busy[phase][column] += share * (min(to, float64(column+1)) - max(from, float64(column)))
	}
}
