package core

import (
	"encoding/json"
	"math"
)

// Bytes is a size or an offset, in the range of Java's long.
type Bytes int64

// Defaults of a [Scenario].
const (
	DefaultBlockSize Bytes = 128 << 20
	DefaultInput           = "/in"
	DefaultCores           = 2
)

// Limits of a [Scenario].
const (
	MaxFiles         = 1_000_000
	MaxContent Bytes = 1 << 20 // of all files together
)

// Hadoop27 is the value of [Scenario.Hadoop] that selects that version. Empty selects 3.4.
const Hadoop27 = "2.7"

// A Storage is where the files lie. It decides the locations of a file that has no [File.Blocks].
type Storage string

// The kinds of storage. A scenario that names none is answered as [LocalDisk].
const (
	HDFS        Storage = "hdfs"   // one location for each block
	LocalDisk   Storage = "local"  // one location for the whole file
	ObjectStore Storage = "object" // likewise
)

// A Scenario is a set of files and the settings of a job that reads them.
// Its JSON form is the saved file. Nil and empty fields take their defaults.
type Scenario struct {
	Version       int      `json:"version,omitempty"`
	ID            string   `json:"id,omitempty"`
	Files         []File   `json:"files"`
	BlockSize     *Bytes   `json:"blockSize,omitempty"`
	Storage       Storage  `json:"storage,omitempty"`
	Input         *string  `json:"input,omitempty"`
	Conf          Conf     `json:"conf,omitempty"`
	Planners      []string `json:"planners,omitempty"`
	Records       bool     `json:"records,omitempty"`
	Hadoop        string   `json:"hadoop,omitempty"`
	Cores         *int64   `json:"cores,omitempty"`
	MinPartitions *int64   `json:"minPartitions,omitempty"`
	Format        Format   `json:"format,omitempty"`
	Options       Options  `json:"options,omitempty"`
	Cluster       *Cluster `json:"cluster,omitempty"`
	Source        *Source  `json:"source,omitempty"`
}

// InputPaths returns the job's comma-separated input paths.
func (s Scenario) InputPaths() string {
	if s.Input == nil {
		return DefaultInput
	}
	return *s.Input
}

// BlockSizeOf returns the block size that f reports.
func (s Scenario) BlockSizeOf(f *File) Bytes {
	switch {
	case f.BlockSize != nil:
		return *f.BlockSize
	case s.BlockSize != nil:
		return *s.BlockSize
	}
	return DefaultBlockSize
}

// A File is a file or a directory, named by its absolute path.
type File struct {
	Path    string  `json:"path"`
	Length  Bytes   `json:"length"`
	Content *string `json:"content,omitempty"`
	Dir     bool    `json:"dir,omitempty"`
	// DataUnits is the number of blocks in each block group of an erasure-coded file: 6 for RS-6-3.
	// Blocks still has an entry for each block, which repeats the hosts of its group.
	DataUnits uint8 `json:"dataUnits,omitempty"`
	// Whole says that the job's input format refuses to cut the file, whatever its suffix is.
	Whole bool `json:"whole,omitempty"`
	// Lines stands in for Content under [NLine], which then takes the file as that many lines of one length.
	Lines     uint32  `json:"lines,omitempty"`
	BlockSize *Bytes  `json:"blockSize,omitempty"`
	Blocks    []Block `json:"blocks,omitempty"`
}

// Size returns the length of the file's content if it has any, and else its Length.
func (f *File) Size() Bytes {
	if f.Content != nil {
		return Bytes(len(*f.Content))
	}
	return f.Length
}

// LocationSize returns the length of each location that HDFS reports for the file at this block size.
// For an erasure-coded file, getFileBlockLocations reports block groups, not blocks.
func (f *File) LocationSize(blockSize Bytes) Bytes {
	blocks := Bytes(f.blocksPerLocation())
	return min(blockSize, math.MaxInt64/blocks) * blocks
}

func (f *File) blocksPerLocation() int32 { return int32(max(f.DataUnits, 1)) }

// A Block says where the replicas of one block are. Racks is empty or parallel to Hosts.
type Block struct {
	Hosts  []string `json:"hosts"`
	Racks  []string `json:"racks,omitempty"`
	Cached []string `json:"cached,omitempty"`
}

// MarshalJSON leaves out the length of a directory and of a file that has content.
func (f File) MarshalJSON() ([]byte, error) {
	length := &f.Length
	if f.Dir || f.Content != nil {
		length = nil
	}
	type otherFields File // without this method
	return json.Marshal(struct {
		Path   string `json:"path"`
		Length *Bytes `json:"length,omitempty"`
		otherFields
	}{f.Path, length, otherFields(f)})
}
