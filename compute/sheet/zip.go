package sheet

import (
	"archive/zip"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/klauspost/compress/flate"
)

func unzip(name string, saved *io.SectionReader, options Options) ([]Part, error) {
	archive, err := zip.NewReader(saved, saved.Size())
	if err != nil {
		return nil, damaged(err)
	}
	archive.RegisterDecompressor(zip.Deflate, func(packed io.Reader) io.ReadCloser { return flate.NewReader(buffered(packed)) })
	var parts []Part
	for _, file := range archive.File {
		if file.Name == "xl/workbook.xml" {
			part, err := workbookPart(name, saved, options)
			return []Part{part}, err
		}
		if file.FileInfo().IsDir() || strings.HasPrefix(path.Base(file.Name), ".") {
			continue
		}
		packed := int64(min(file.CompressedSize64, uint64(saved.Size())))
		size := int64(min(file.UncompressedSize64, uint64(unpackedLimit(packed))))
		parts = append(parts, Part{Name: name + "/" + file.Name, member: file.Name, container: "zip", size: size, open: func() (io.ReadCloser, error) {
			unpacked, err := file.Open()
			if err != nil {
				return nil, damaged(err)
			}
			return Unpacked(unpacked, packed), nil
		}})
	}
	if len(parts) == 0 {
		return nil, fmt.Errorf("%w: the archive is empty", ErrNoTable)
	}
	if options.Sheet == "" || len(parts) == 1 {
		return parts, nil
	}
	chosen := slices.IndexFunc(parts, func(p Part) bool { return p.member == options.Sheet || path.Base(p.member) == options.Sheet })
	if chosen < 0 {
		return nil, chooseMember(parts, options)
	}
	return parts[chosen : chosen+1], nil
}

func chooseMember(parts []Part, options Options) error {
	names := make([]string, len(parts))
	for i, part := range parts {
		names[i] = part.member
	}
	return fmt.Errorf("set %s to one of the archive's files: %s", options.Setting("sheet"), List(names))
}

// onlyTable picks the table from an archive that also holds a README or the like.
func onlyTable(parts []Part, options Options) (Part, error) {
	if len(parts) == 1 {
		return parts[0], nil
	}
	tables := slices.DeleteFunc(slices.Clone(parts), func(p Part) bool {
		return !slices.Contains([]string{".csv", ".tsv", ".xlsx", ".parquet", ".jsonl", ".ndjson"}, strings.ToLower(path.Ext(p.Name)))
	})
	if len(tables) != 1 {
		return Part{}, chooseMember(parts, options)
	}
	return tables[0], nil
}
