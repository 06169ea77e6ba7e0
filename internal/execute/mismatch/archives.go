package mismatch

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
)

func openGzip(file side) ([]part, error) {
	reader, err := gzip.NewReader(bytes.NewReader(file.data))
	if err != nil {
		return nil, err
	}
	whole, err := file.unpack(reader)
	return []part{{"", whole}}, err
}

// memberParts returns a member's contents, and what else the archive says of it, but for its time and its owner.
func memberParts(name string, mode fs.FileMode, link string, contents side) []part {
	quoted := fmt.Sprintf("%.200q", name)
	return []part{{quoted, contents}, {"the entry of " + quoted, contents.with(fmt.Appendf(nil, "%s %s %s", mode, name, link))}}
}

func openZip(file side) ([]part, error) {
	archive, err := zip.NewReader(bytes.NewReader(file.data), int64(len(file.data)))
	if err != nil {
		return nil, err
	}
	parts := []part{{"its comment", file.with([]byte(archive.Comment))}}
	for _, member := range archive.File {
		// Members may share their packed bytes, which take time to read even if they unpack to nothing.
		if err := file.allowance.spend(int(min(member.CompressedSize64, mostUnpacked))); err != nil {
			return nil, err
		}
		reader, err := member.Open()
		if err != nil {
			return nil, err
		}
		contents, err := file.unpack(reader)
		if err := errors.Join(err, reader.Close()); err != nil {
			return nil, err
		}
		parts = append(parts, memberParts(member.Name, member.Mode(), "", contents)...)
	}
	sortByName(parts)
	return parts, nil
}

func openTar(file side) (parts []part, err error) {
	rest := bytes.NewBuffer(file.data)
	archive := tar.NewReader(rest)
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			sortByName(parts)
			return append(parts, part{"what follows its end", file.with(bytes.Trim(rest.Bytes(), "\x00"))}), nil
		} else if err != nil {
			return nil, err
		}
		contents, err := file.unpack(archive)
		if err != nil {
			return nil, err
		}
		parts = append(parts, memberParts(header.Name, header.FileInfo().Mode(), header.Linkname, contents)...)
	}
}
