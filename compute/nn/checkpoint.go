package nn

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
)

// A checkpoint file is this header as a gob, and then the state's vectors.
// Random numbers need no saving, as they follow from the seed and the step.
type checkpointHeader struct {
	Run     runIdentity
	Steps   int
	History History
}

// runIdentity tells a checkpoint that another run left under the same name.
type runIdentity struct {
	Seed             uint64
	Recipe           Recipe
	Weights, Samples int
}

func (s *state) identity() runIdentity {
	return runIdentity{s.seed, s.recipe, len(s.weights), s.samples.Count}
}

func (s *state) vectors() [][]float32 { return [][]float32{s.weights, s.mean, s.square, s.best} }

func (r Run) checkpointPath() string {
	return filepath.Join(r.Checkpoint, url.QueryEscape(r.Name)+".training")
}

// save replaces the checkpoint by a rename, so an interruption leaves the one before.
func (s *state) save(run Run) error {
	if run.Checkpoint == "" {
		return nil
	}
	file, err := os.Create(run.checkpointPath() + ".new")
	if err != nil {
		return err
	}
	err = gob.NewEncoder(file).Encode(checkpointHeader{s.identity(), s.steps, s.History})
	for _, vector := range s.vectors() {
		err = errors.Join(err, binary.Write(file, binary.LittleEndian, vector))
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), run.checkpointPath())
}

// restore loads the checkpoint, if there is one. One that a crash of the machine cut short counts as none.
func (s *state) restore(run Run) (resumed bool, err error) {
	if run.Checkpoint == "" {
		return false, nil
	}
	data, err := os.ReadFile(run.checkpointPath())
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	var header checkpointHeader
	reader := bytes.NewReader(data)
	if gob.NewDecoder(reader).Decode(&header) != nil || reader.Len() != 4*header.Run.Weights*len(s.vectors()) {
		return false, nil
	}
	if header.Run != s.identity() {
		return false, fmt.Errorf("another run named %q left its checkpoint in the same folder", run.Name)
	}
	for _, vector := range s.vectors() {
		err = errors.Join(err, binary.Read(reader, binary.LittleEndian, vector))
	}
	s.refresh()
	s.steps, s.History = header.Steps, header.History
	return true, err
}
