package listing

import (
	"cmp"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// A store is a file system, as one of Hadoop's connectors shows it.
type store uint8

const (
	hdfs store = iota
	hadoop1
	localDisk
	awsCLI // S3 as `aws s3 ls` shows it, which does not tell the connector
	s3a
	s3n
	emr
	gcs
	oss
	abfs
	wasb
	adl
	obs
	cos
	ozone
	alluxio
	mapr
	juiceFS
	unknownStore
)

const (
	keyS3A, keyS3N, keyAzure = "fs.s3a.block.size", "fs.s3n.block.size", "fs.azure.block.size"
	keyS3Class               = "fs.s3.impl"
)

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
	awsCLI:       {"", "s3", 32 << 20, keyS3A, core.ObjectStore},
	s3a:          {"s3a", "s3", 32 << 20, keyS3A, core.ObjectStore},
	s3n:          {"s3n", "s3", 64 << 20, keyS3N, core.ObjectStore},
	emr:          {"s3", "s3", 64 << 20, keyS3N, core.ObjectStore}, // EMRFS grew out of s3n, and kept its setting
	gcs:          {"gs", "gs", 64 << 20, "fs.gs.block.size", core.ObjectStore},
	oss:          {"oss", "oss", 64 << 20, "fs.oss.block.size", core.ObjectStore},
	abfs:         {"abfs abfss", "azure", 256 << 20, keyAzure, core.HDFS},
	wasb:         {"wasb wasbs", "azure", 512 << 20, keyAzure, core.HDFS},
	adl:          {"adl", "adl", 256 << 20, "", core.HDFS},
	obs:          {"obs", "obs", 128 << 20, "fs.obs.block.size", core.ObjectStore},
	cos:          {"cosn", "cos", 128 << 20, "fs.cosn.block.size", core.ObjectStore},
	ozone:        {"ofs o3fs", "ozone", 256 << 20, "ozone.scm.block.size", core.HDFS},
	alluxio:      {"alluxio", "alluxio", 64 << 20, "alluxio.user.block.size.bytes.default", core.HDFS},
	mapr:         {"maprfs", "mapr", 256 << 20, "", core.HDFS},
	juiceFS:      {"jfs", "juicefs", 128 << 20, "juicefs.block.size", core.HDFS},
	unknownStore: {"", "", core.DefaultBlockSize, "", core.ObjectStore},
}

// BlockSizeKeys returns the settings that change some store's block size.
func BlockSizeKeys() []string {
	keys := []string{keyS3Class}
	for _, c := range connectors {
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
	scheme := schemeOf(prefix)
	if scheme == "" {
		return hdfs
	}
	for in := range connectors {
		for known := range strings.FieldsSeq(connectors[in].schemes) {
			if known == scheme {
				return store(in)
			}
		}
	}
	return unknownStore
}

// storeOf returns the store of a listing. Outside Hadoop, every tool writes s3://, so that is no sign of EMR.
func storeOf(prefix, format string) store {
	if prefix == "" {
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
	in := connectorOf(prefix)
	if in == emr && !isOfHadoopShell(format) {
		return awsCLI
	}
	return in
}

// storeOfAll returns the first store other than HDFS that the formats show.
func storeOfAll(prefix string, formats []string) store {
	in := hdfs
	for _, format := range formats {
		if next := storeOf(prefix, format); in == hdfs || next == emr {
			in = next
		}
	}
	return cmp.Or(in, storeOf(prefix, ""))
}

func storeOfSource(source *core.Source) store {
	if slices.Contains(source.Assumed, model.AssumedEMR) {
		return emr
	}
	return storeOfAll(source.Prefix, source.Formats)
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

// setting returns the key that sets the store's block size in conf, or nothing, and that size.
func (s store) setting(conf core.Conf) (key string, blockSize core.Bytes) {
	s = s.with(conf)
	for _, key := range s.keys() {
		if n, err := units.ParseSize(valueOf(conf, key)); err == nil && n > 0 {
			return key, n
		}
	}
	return "", connectors[s].blockSize
}

func (s store) blockSize(conf core.Conf) core.Bytes {
	_, n := s.setting(conf)
	return n
}

func (s store) storage() core.Storage { return connectors[s].storage }

// HasStoreSetting reports whether a setting gives the block size of an import's files.
func HasStoreSetting(s core.Scenario) bool {
	key, _ := storeOfSource(s.Source).setting(s.Conf)
	return key != ""
}

// UseStoreOfPrefix gives files that were copied to another store than HDFS that store's block size.
func UseStoreOfPrefix(s *core.Scenario) {
	if in := connectorOf(s.Source.Prefix); in != hdfs {
		s.BlockSize, s.Storage = new(in.blockSize(s.Conf)), in.storage()
	}
}

// UseDefaultFS puts the files that Hadoop's shell listed without a prefix on the store that fs.defaultFS names.
func UseDefaultFS(s *core.Scenario, prefix string, formats []string) {
	isOnStore := connectors[connectorOf(prefix)].service != ""
	if isOnStore && s.Source.Prefix == "" && slices.ContainsFunc(formats, isOfHadoopShell) {
		s.Source.Prefix = prefix
		UseStoreOfPrefix(s)
	}
}

func isOfHadoopShell(format string) bool {
	return scan.OneOf(format, scan.FormatHDFSLs, scan.FormatDu, scan.FormatStat, scan.FormatCount, scan.FormatDescribe)
}

// StorageOf returns the storage that the prefix and the formats of an import imply. Without a source it is HDFS.
func StorageOf(source *core.Source) core.Storage {
	if source == nil {
		return core.HDFS
	}
	return storeOfSource(source).storage()
}

// ApplyStoreSetting lets a store's block size among the added settings reach the files that s has.
func ApplyStoreSetting(s *core.Scenario, added core.Conf) {
	if s.Source == nil {
		return
	}
	in := storeOfSource(s.Source)
	for _, setting := range added {
		key := strings.TrimPrefix(setting.Key, model.SparkPrefix)
		if slices.Contains(in.with(s.Conf).keys(), key) || key == keyS3Class && in.with(s.Conf) != in {
			s.BlockSize = new(in.blockSize(s.Conf))
		}
	}
}

// UseConnector gives files that were listed in these formats the block size of the connector that the job reads them
// through: prefix is that of its input, or the scheme alone. It writes to s.Source.
func UseConnector(s *core.Scenario, prefix string, formats []string) {
	formats = slices.DeleteFunc(slices.Clone(formats), func(format string) bool { return !scan.IsListing(format) })
	used := connectorOf(prefix)
	if len(formats) == 0 || connectors[used].service == "" {
		return
	}
	showsNoStore := s.Source.Prefix == "" && !slices.ContainsFunc(formats, func(format string) bool {
		return !scan.OneOf(format, scan.FormatCSV, scan.FormatRows, scan.FormatSizes)
	})
	if !showsNoStore && connectors[storeOfAll(s.Source.Prefix, formats)].service != connectors[used].service {
		return
	}
	if _, authority, ok := strings.Cut(cmp.Or(s.Source.Prefix, prefix), "://"); ok {
		s.Source.Prefix = schemeOf(prefix) + "://" + authority
	}
	s.BlockSize, s.Storage = new(used.blockSize(s.Conf)), used.storage()
	if used.with(s.Conf) == emr {
		s.Source.Assumed = append(slices.Clip(s.Source.Assumed), model.AssumedEMR)
	}
}

// AssumedBlockSize says where the block size of an import comes from, given that its listing told none.
func AssumedBlockSize(s core.Scenario) lang.Msg {
	in, used := storeOfSource(s.Source).with(s.Conf), s.BlockSizeOf(&core.File{})
	key, usual := in.setting(s.Conf)
	scheme, _, _ := strings.Cut(cmp.Or(connectors[in].schemes, "s3a"), " ")
	name := lang.M("store.connector", scheme+"://")
	if in == localDisk || in == emr {
		name = lang.M("store." + scheme)
	}
	switch {
	case used != usual || in == hdfs || in == hadoop1 || in == localDisk && s.Storage == core.HDFS:
		return lang.M("assumed.blockSize", used)
	case in == unknownStore:
		return lang.M("store.unknown", used, scan.Shorten(cmp.Or(schemeOf(s.Source.Prefix), "dbfs")+":"))
	case key != "":
		return lang.M("store.set", used, key)
	case connectors[in].key == "":
		return lang.M("store.default", used, name)
	}
	return lang.M("store.usual", used, name, connectors[in].key)
}

// StoreSettings returns the file-system settings of s as one string, which is the cache key of [Apply].
func StoreSettings(s core.Scenario) string {
	var parts []string
	for _, setting := range s.Conf {
		if slices.Contains(BlockSizeKeys(), strings.TrimPrefix(setting.Key, model.SparkPrefix)) {
			value, _ := s.Conf.Expanded(setting.Key)
			parts = append(parts, setting.Key, value)
		}
	}
	return strings.Join(parts, "\n")
}

func (s *section) store(prefix string) store {
	if s.fsck.hadoop1 {
		return hadoop1
	}
	return storeOf(prefix, s.format)
}
