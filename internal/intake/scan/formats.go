package scan

import (
	"slices"

	"splitlens/internal/model"
)

// The formats' IDs. Scenario files keep them.
const (
	FormatHDFSLs     = "hdfs-ls"
	FormatDu         = "hdfs-du"
	FormatStat       = "hdfs-stat"
	FormatFsck       = "fsck"
	FormatWebHDFS    = "webhdfs"
	FormatS3         = "aws-s3"
	FormatGsutil     = "gsutil"
	FormatOssutil    = "ossutil"
	FormatAz         = "az"
	FormatDbutils    = "dbutils"
	FormatLs         = "ls"
	FormatPowerShell = "powershell"
	FormatDir        = "dir"
	FormatCount      = "hdfs-count"
	FormatDescribe   = "hive-describe"
	FormatCSV        = "csv"
	FormatRows       = "rows"
	FormatSizes      = "sizes"
	FormatFolder     = "folder"
	FormatXML        = "xml"
	FormatCommand    = "command"
	FormatHive       = model.SQLFormatID
	FormatProperties = "properties"
	FormatCode       = "code"
	FormatLog        = "log"
	FormatScenario   = "scenario"
)

var listingFormats = []string{
	FormatHDFSLs, FormatDu, FormatStat, FormatFsck, FormatWebHDFS, FormatS3, FormatGsutil, FormatOssutil, FormatAz,
	FormatDbutils, FormatLs, FormatPowerShell, FormatDir, FormatCount, FormatDescribe, FormatCSV, FormatRows,
	FormatSizes,
}

// Formats returns the IDs that a user can force. The label of each is the message "format." + ID.
func Formats() []string {
	return append(slices.Clip(listingFormats),
		FormatXML, FormatCommand, FormatHive, FormatProperties, FormatCode, FormatLog, FormatScenario)
}

// IsListing reports whether a format lists files.
func IsListing(id string) bool { return id == FormatFolder || slices.Contains(listingFormats, id) }

// TextSerDe is the class with which Hive reads the rows of a text table.
const TextSerDe = "LazySimpleSerDe"
