package sheet

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"strconv"

	"github.com/reprint-reports/reprint/compute/sheet/parquetfile"
	"github.com/reprint-reports/reprint/compute/table"
)

// parquetPart gives a Parquet file as typed columns, or streams it as CSV.
func parquetPart(name string, saved *io.SectionReader) Part {
	part := Part{Name: name, container: "Parquet", typed: true, size: saved.Size()}
	part.open = func() (io.ReadCloser, error) {
		in, out := io.Pipe()
		go func() {
			out.CloseWithError(withParquet(saved, func(file *parquetfile.File) error { return writeParquet(out, file) }))
		}()
		return in, nil
	}
	part.columns = func() (columns []table.Column, err error) {
		err = withParquet(saved, func(file *parquetfile.File) (err error) {
			columns, err = parquetColumns(file)
			return err
		})
		return columns, err
	}
	return part
}

func withParquet(saved *io.SectionReader, use func(*parquetfile.File) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil { // a value or Arrow's schema is not what the file says
			err = damaged(fmt.Errorf("%v", cause))
		}
	}()
	file, err := parquetfile.Open(saved)
	if err != nil {
		return damaged(err)
	}
	if file.UnpackedSize() > unpackedLimit(saved.Size()) {
		return errUnpacksTooFar
	}
	return use(file)
}

func writeParquet(w io.Writer, file *parquetfile.File) error {
	leaves, err := parquetLeaves(file)
	if err != nil {
		return err
	}
	var record []string
	for _, leaf := range leaves {
		record = append(record, leaf.Name())
	}
	index, hasIndex := pandasIndex(file)
	if hasIndex {
		record = append(record, index.name)
	}
	out := csv.NewWriter(w)
	if err := out.Write(record); err != nil {
		return err
	}
	written := 0
	err = eachParquetRow(file, func(row []parquetfile.Value) error {
		clear(record)
		if hasIndex {
			record[len(leaves)] = strconv.FormatInt(index.at(written), 10)
		}
		written++
		for _, value := range row {
			if i := value.Column; value.Continues && !value.IsNull {
				record[i] += listSeparator + leaves[i].spell(value)
			} else if !value.IsNull {
				record[i] = leaves[i].spell(value)
			}
		}
		return out.Write(record)
	})
	out.Flush()
	return cmp.Or(err, out.Error())
}

// listSeparator parts the items of a list, which becomes text.
const listSeparator = ", "

func eachParquetRow(file *parquetfile.File, use func([]parquetfile.Value) error) error {
	for row, err := range file.Rows() {
		if err != nil {
			return damaged(err)
		}
		if err := use(row); err != nil {
			return err
		}
	}
	return nil
}
