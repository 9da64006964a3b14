package listing

import (
	"cmp"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// StoreSettings returns the file-system settings of s as one string, which is the cache key of [Apply].
func StoreSettings(s core.Scenario) (values string) {
	for _, key := range BlockSizeKeys() {
		values += valueOf(s.Conf, key) + "\n"
	}
	return values
}

// HasStoreSetting reports whether a setting gives the block size of an import's files.
func HasStoreSetting(s core.Scenario) bool {
	_, key := storeOfSource(s.Source).blockSize(s.Conf)
	return key != ""
}

// StorageOf returns the storage that the prefix and the formats of an import imply. Without a source it is HDFS.
func StorageOf(source *core.Source) core.Storage {
	if source == nil {
		return core.HDFS
	}
	return connectors[storeOfSource(source)].storage
}

// useStore gives s the block size and the storage of a store.
func useStore(s *core.Scenario, in store) {
	blockSize, _ := in.blockSize(s.Conf)
	s.BlockSize, s.Storage = &blockSize, connectors[in].storage
}

// UseStoreOfPrefix gives files that were copied to another store than HDFS that store's block size.
func UseStoreOfPrefix(s *core.Scenario) {
	if in := connectorOf(s.Source.Prefix); in != hdfs {
		useStore(s, in)
	}
}

// UseDefaultFS puts the files that Hadoop's shell listed without a prefix on the store that fs.defaultFS names.
func UseDefaultFS(s *core.Scenario, prefix string, formats []string) {
	in := connectorOf(prefix)
	if connectors[in].service != "" && s.Source.Prefix == "" && slices.ContainsFunc(formats, isOfHadoopShell) {
		s.Source.Prefix = prefix
		useStore(s, in)
	}
}

// ApplyStoreSetting lets a store's block size among the added settings reach the files that s has.
func ApplyStoreSetting(s *core.Scenario, added core.Conf) {
	if s.Source == nil {
		return
	}
	listed := storeOfSource(s.Source)
	in := listed.with(s.Conf)
	for _, setting := range added {
		key := strings.TrimPrefix(setting.Key, model.SparkPrefix)
		if slices.Contains(in.keys(), key) || key == keyS3Class && in != listed {
			blockSize, _ := in.blockSize(s.Conf)
			s.BlockSize = &blockSize
		}
	}
}

// UseConnector gives files that were listed in these formats the block size of the connector that the job reads them
// through: prefix is that of its input, or the scheme alone. It writes to s.Source.
func UseConnector(s *core.Scenario, prefix string, formats []string) {
	used, listed := connectorOf(prefix), storeOf(s.Source.Prefix, formats...)
	showsStore := s.Source.Prefix != "" || slices.ContainsFunc(formats, func(format string) bool {
		return scan.IsListing(format) && !scan.OneOf(format, scan.FormatCSV, scan.FormatRows, scan.FormatSizes)
	})
	isOtherService := showsStore && connectors[listed].service != connectors[used].service
	if connectors[used].service == "" || isOtherService || !slices.ContainsFunc(formats, scan.IsListing) {
		return
	}
	if _, authority, ok := strings.Cut(cmp.Or(s.Source.Prefix, prefix), "://"); ok {
		s.Source.Prefix = schemeOf(prefix) + "://" + authority
	}
	useStore(s, used)
	if used.with(s.Conf) == emr {
		s.Source.Assumed = append(slices.Clip(s.Source.Assumed), model.AssumedEMR)
	}
}

// AssumedBlockSize says where the block size of an import comes from, given that its listing told none.
func AssumedBlockSize(s core.Scenario) lang.Msg {
	in, used := storeOfSource(s.Source).with(s.Conf), s.BlockSizeOf(&core.File{})
	usual, key := in.blockSize(s.Conf)
	scheme, _ := scan.Cut(cmp.Or(connectors[in].schemes, "s3a"))
	name := lang.M("store.connector", scheme+"://")
	if in == localDisk || in == emr {
		name = lang.M("store." + scheme)
	}
	switch {
	case used != usual || in == hdfs || in == localDisk && s.Storage == core.HDFS:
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
