package listing

import (
	"cmp"
	"encoding/json"
	"path"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/text/lang"
)

// A fileStatus is WebHDFS's description of a file or a directory.
type fileStatus struct {
	PathSuffix string     `json:"pathSuffix"`
	Type       string     `json:"type"`
	Length     core.Bytes `json:"length"`
	BlockSize  core.Bytes `json:"blockSize"`
	ECPolicy   string     `json:"ecPolicy"`
}

// A blockLocation has the fields of both shapes in which WebHDFS gives one.
type blockLocation struct {
	Offset        core.Bytes `json:"offset"`
	Length        core.Bytes `json:"length"`
	Hosts         []string   `json:"hosts"`
	Names         []string   `json:"names"`
	TopologyPaths []string   `json:"topologyPaths"`
	CachedHosts   []string   `json:"cachedHosts"`

	StartOffset core.Bytes `json:"startOffset"`
	Block       struct {
		NumBytes core.Bytes `json:"numBytes"`
	} `json:"block"`
	Locations []struct {
		HostName        string      `json:"hostName"`
		XferPort        json.Number `json:"xferPort"`
		NetworkLocation string      `json:"networkLocation"`
	} `json:"locations"`
}

// webHDFS reads the answers to LISTSTATUS, GETFILESTATUS and GETFILEBLOCKLOCATIONS, and the headers of `curl -i`.
func (r *Reader) webHDFS(line string) bool {
	if strings.HasPrefix(line, "HTTP/") {
		for name, _ := scan.Cut(r.Peek()); strings.HasSuffix(name, ":"); name, _ = scan.Cut(r.Peek()) {
			r.NextLine()
		}
		return true
	}
	if line[0] != '{' {
		return false
	}
	text, ok := r.Document('{')
	if !ok || !scan.IsWebHDFS(text) {
		return false
	}
	r.section = nil
	end := 0
	for number := r.Line; r.Err == nil && scan.IsWebHDFS(text[end:]); { // curl ends an answer with no newline
		answer := text[end : end+scan.JSONLength(text[end:])]
		r.readDocument(number, scan.WithoutAsides(answer), func() error { return r.webHDFSObject(0) })
		if r.section != nil && r.section.isPage {
			r.section = nil
		}
		end, number = end+len(answer), number+strings.Count(answer, "\n")
	}
	r.Recognise(r.Parsing)
	r.Resume(text, end)
	return true
}

func (r *Reader) webHDFSObject(depth int) error {
	const deepest = 3
	d := r.document
	return d.Members(func(key string) error {
		switch key {
		case "FileStatuses", "DirectoryListing", "partialListing", "BlockLocations", "LocatedBlocks":
			if depth < deepest {
				return r.webHDFSObject(depth + 1)
			}
		case "FileStatus":
			if depth == 0 {
				return r.fileStatus(0)
			}
			return d.Elements(key, r.fileStatus)
		case "BlockLocation", "locatedBlocks":
			return r.blockLocations(key)
		case "remainingEntries":
			s := r.enter()
			s.isPage = true
			return d.Decode(key, &s.remaining)
		case "RemoteException":
			var failure struct{ Exception, Message string }
			if err := d.Decode(key, &failure); err != nil {
				return err
			}
			return lang.M("intake.remoteException", scan.Shorten(failure.Exception), scan.Shorten(failure.Message))
		}
		return d.Skip()
	})
}

func (r *Reader) fileStatus(int) error {
	status := fileStatus{Length: -1}
	if err := r.document.Decode("FileStatus", &status); err != nil {
		return err
	}
	name := cmp.Or(status.PathSuffix, r.askedFile())
	switch {
	case status.Type == "DIRECTORY":
		r.addDir(name)
		r.section.hasBare = true
	case status.Type == "SYMLINK":
		r.skip(name)
	case status.Length < 0:
		return r.document.BrokenHere(lang.M("intake.cause.missing", "length"))
	default:
		l := layout{blockSize: max(status.BlockSize, 0), dataUnits: dataUnitsOf(status.ECPolicy)}
		r.addWithLayout(name, exactly(status.Length), l)
	}
	return r.stepInDocument()
}

// askedFile returns the path in the echoed URL, for an answer that names no file.
func (r *Reader) askedFile() string {
	if r.Echo.Format == r.Parsing {
		return r.Echo.Dir
	}
	return ""
}

func (r *Reader) blockLocations(key string) error {
	var locations []blockLocation
	err := r.document.Elements(key, func(i int) error {
		locations = append(locations, blockLocation{})
		return cmp.Or(r.document.Decode(key, &locations[i]), r.stepInDocument())
	})
	if err != nil {
		return err
	}
	blocks := blockList{layout: layout{count: int64(len(locations))}, isLocated: true}
	end, hasGap := core.Bytes(0), false
	for i := range locations {
		l := &locations[i]
		offset, length := l.Offset+l.StartOffset, l.Length+l.Block.NumBytes
		if offset < 0 || length < 0 || offset+length < 0 {
			return r.document.BrokenHere(lang.M("intake.cause.field", key))
		}
		hasGap = hasGap || offset != end
		end = max(end, offset+length)
		r.addBlock(&blocks, length, l.replicas())
	}
	if hasGap {
		blocks.count, blocks.isUneven = 0, false
	}
	r.addWithLayout(r.askedFile(), exactly(end), r.endBlocks(&blocks, hasGap))
	return nil
}

func (l *blockLocation) replicas() (all []replica) {
	for i, host := range l.Hosts {
		next := replica{node: host, isCached: slices.Contains(l.CachedHosts, host)}
		if i < len(l.Names) {
			next.node += ":" + l.Names[i][strings.LastIndexByte(l.Names[i], ':')+1:]
		}
		if len(l.TopologyPaths) == len(l.Hosts) {
			next.rack = path.Dir(l.TopologyPaths[i])
		}
		all = append(all, next)
	}
	for _, at := range l.Locations {
		all = append(all, replica{node: at.HostName + ":" + string(at.XferPort), rack: at.NetworkLocation})
	}
	return all
}
