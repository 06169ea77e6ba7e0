package series

import (
	"bufio"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"unsafe"

	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/step"
)

// The outputs that hold bars.
const (
	File       = step.CacheDir + "series.bin"
	SealedFile = step.SealedDir + "bars.gob"
	SecondFile = step.CacheDir + "second.gob" // a second vendor's unsealed bars
)

// header starts File. The bars and their channels follow as plain columns, which load several times faster than gob's, and in half the memory.
type header struct {
	Rules     Rules
	Len       int
	HasVolume bool
}

// Save writes the series for the steps downstream.
func (s *Series) Save(job *step.Job) error {
	return errors.Join(s.saveBars(job), s.savePublishedCloses(job))
}

func (s *Series) saveBars(job *step.Job) error {
	return job.Write(File, func(w io.Writer) error {
		if err := gob.NewEncoder(w).Encode(header{s.Rules, s.Len(), s.Volume != nil}); err != nil {
			return err
		}
		return eachColumn(s.Bars, s.Channels(), w.Write)
	})
}

// Load returns the unsealed series from the needed step that wrote it.
func Load(job *step.Job) (*Series, error) {
	results, err := job.NeedWith(File)
	if err != nil {
		return nil, err
	}
	var h header
	var bars ohlc.Bars
	var channels [][]float32
	err = read(results, File, func(r io.Reader) error {
		if err := gob.NewDecoder(r).Decode(&h); err != nil {
			return err
		}
		column := func() []float64 { return make([]float64, h.Len) }
		bars = ohlc.Bars{Time: make([]int64, h.Len), Open: column(), High: column(), Low: column(), Close: column()}
		if h.HasVolume {
			bars.Volume = column()
		}
		channels = newChannels(bars)
		return eachColumn(bars, channels, func(column []byte) (int, error) { return io.ReadFull(r, column) })
	})
	if err != nil {
		return nil, err
	}
	s, err := New(bars, h.Rules)
	if err != nil {
		return nil, err
	}
	s.channels = func() [][]float32 { return channels }
	return s, nil
}

// eachColumn visits the columns' own memory. Every processor that reprint is built for is little-endian.
func eachColumn(b ohlc.Bars, channels [][]float32, visit func(column []byte) (int, error)) error {
	columns := [][]byte{bytesOf(b.Time), bytesOf(b.Open), bytesOf(b.High), bytesOf(b.Low), bytesOf(b.Close), bytesOf(b.Volume)}
	for _, channel := range channels {
		columns = append(columns, bytesOf(channel))
	}
	for _, column := range columns {
		if _, err := visit(column); err != nil {
			return err
		}
	}
	return nil
}

func bytesOf[T int64 | float32 | float64](column []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(column))), len(column)*int(unsafe.Sizeof(column[0])))
}

// Begin starts a step: it reads and checks its parameters, and then loads the series.
func Begin(job *step.Job, params interface{ Validate() error }) (*Series, error) {
	if err := job.ReadParams(params); err != nil {
		return nil, err
	}
	if err := params.Validate(); err != nil {
		return nil, err
	}
	return Load(job)
}

// Put writes bulk data that only other built-in steps read.
func Put[T any](job *step.Job, output string, value T) error {
	return job.Write(output, func(w io.Writer) error { return gob.NewEncoder(w).Encode(value) })
}

// Get reads what Put wrote.
func Get[T any](results step.Results, output string) (value T, err error) {
	err = read(results, output, func(r io.Reader) error { return gob.NewDecoder(r).Decode(&value) })
	return value, err
}

func read(results step.Results, output string, decode func(io.Reader) error) error {
	path, ok := results[output]
	if !ok {
		return fmt.Errorf("a needed step has no output %s", output)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	return decode(bufio.NewReader(file))
}
