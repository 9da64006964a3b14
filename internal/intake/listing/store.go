package listing

import (
	"cmp"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
	"splitlens/internal/text/units"
)

// A store is a file system, as one of Hadoop's connectors shows it. It is an index into connectors.
type store uint8

// The stores that have rules of their own.
const (
	hdfs store = iota
	hadoop1
	localDisk
	unknownStore
	awsCLI // S3 as `aws s3 ls` shows it, which does not tell the connector
	s3a
	emr
	abfs
)

const keyS3A, keyS3N, keyS3Class = "fs.s3a.block.size", "fs.s3n.block.size", "fs.s3.impl"

// connectors says what each store reports as the block size of every file, and which setting changes that.
// An HDFS file keeps its own, whatever dfs.blocksize says. Each size is its maker's default: Alluxio's since 2.1.
var connectors = [...]struct {
	schemes   string // with spaces between them
	service   string // shared by the connectors that read the same objects
	blockSize core.Bytes
	key       string
	storage   core.Storage // HDFS if it reports a location for each block
}{
	hdfs:         {"hdfs webhdfs swebhdfs viewfs hftp har", "", core.DefaultBlockSize, "", core.HDFS},
	hadoop1:      {"", "", 64 << 20, "", core.HDFS},
	localDisk:    {"file", "", 32 << 20, "fs.local.block.size", core.LocalDisk},
	unknownStore: {"", "", core.DefaultBlockSize, "", core.ObjectStore},
	awsCLI:       {"", "s3", 32 << 20, keyS3A, core.ObjectStore},
	s3a:          {"s3a", "s3", 32 << 20, keyS3A, core.ObjectStore},
	emr:          {"s3", "s3", 64 << 20, keyS3N, core.ObjectStore}, // EMRFS grew out of s3n, and kept its setting
	abfs:         {"abfs abfss", "azure", 256 << 20, "fs.azure.block.size", core.HDFS},

	{"wasb wasbs", "azure", 512 << 20, "fs.azure.block.size", core.HDFS},
	{"s3n", "s3", 64 << 20, keyS3N, core.ObjectStore},
	{"gs", "gs", 64 << 20, "fs.gs.block.size", core.ObjectStore},
	{"oss", "oss", 64 << 20, "fs.oss.block.size", core.ObjectStore},
	{"adl", "adl", 256 << 20, "", core.HDFS},
	{"obs", "obs", 128 << 20, "fs.obs.block.size", core.ObjectStore},
	{"cosn", "cos", 128 << 20, "fs.cosn.block.size", core.ObjectStore},
	{"ofs o3fs", "ozone", 256 << 20, "ozone.scm.block.size", core.HDFS},
	{"alluxio", "alluxio", 64 << 20, "alluxio.user.block.size.bytes.default", core.HDFS},
	{"maprfs", "mapr", 256 << 20, "", core.HDFS},
	{"jfs", "juicefs", 128 << 20, "juicefs.block.size", core.HDFS},
}

// BlockSizeKeys returns the settings that change some store's block size.
func BlockSizeKeys() []string {
	keys := []string{keyS3Class}
	for _, c := range &connectors {
		if c.key != "" {
			keys = append(keys, c.key)
		}
	}
	return keys
}

func schemeOf(prefix string) string {
	scheme, _, _ := strings.Cut(prefix, ":")
	return strings.ToLower(scheme)
}

// connectorOf returns the store that Hadoop reaches through a prefix.
func connectorOf(prefix string) store {
	scheme := cmp.Or(schemeOf(prefix), "hdfs")
	for in := range connectors {
		for known := range strings.FieldsSeq(connectors[in].schemes) {
			if known == scheme {
				return store(in)
			}
		}
	}
	return unknownStore
}

// storeOf returns the store of listings: that of their prefix, or else the first that a format shows.
func storeOf(prefix string, formats ...string) store {
	if prefix != "" {
		in := connectorOf(prefix)
		if in == emr && !slices.ContainsFunc(formats, isOfHadoopShell) { // outside Hadoop, every tool writes s3://
			return awsCLI
		}
		return in
	}
	for _, format := range formats {
		switch format {
		case scan.FormatS3:
			return awsCLI
		case scan.FormatAz:
			return abfs
		case scan.FormatDbutils:
			return unknownStore
		case scan.FormatLs, scan.FormatFolder, scan.FormatDir, scan.FormatPowerShell:
			return localDisk
		}
	}
	return hdfs
}

func isOfHadoopShell(format string) bool {
	return scan.OneOf(format, scan.FormatHDFSLs, scan.FormatDu, scan.FormatStat, scan.FormatCount, scan.FormatDescribe)
}

func storeOfSource(source *core.Source) store {
	if slices.Contains(source.Assumed, model.AssumedEMR) {
		return emr
	}
	return storeOf(source.Prefix, source.Formats...)
}

// with returns the connector that the settings put behind the store's scheme. Outside EMR, s3:// is often S3A.
func (s store) with(conf core.Conf) store {
	if (s == emr || s == awsCLI) && strings.HasSuffix(valueOf(conf, keyS3Class), ".S3AFileSystem") {
		return s3a
	}
	return s
}

func valueOf(conf core.Conf, key string) string {
	value, _ := conf.Expanded(key)
	ofSpark, _ := conf.Expanded(model.SparkPrefix + key)
	return strings.TrimSpace(cmp.Or(value, ofSpark))
}

// keys returns the settings that can change the store's block size.
func (s store) keys() []string {
	if s == awsCLI {
		return []string{keyS3A, keyS3N}
	}
	return []string{connectors[s].key}
}

// blockSize returns the store's block size under conf, and the key that sets it there, if any.
func (s store) blockSize(conf core.Conf) (blockSize core.Bytes, key string) {
	s = s.with(conf)
	for _, key := range s.keys() {
		if n, err := units.ParseSize(valueOf(conf, key)); err == nil && n > 0 {
			return n, key
		}
	}
	return connectors[s].blockSize, ""
}
