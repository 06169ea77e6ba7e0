package jupyter

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/shown"
)

// takeImages puts into a cell's outputs the image files that they name, before a later cell can write others there.
func (r *run) takeImages(o *outputs) (err error) {
	read := func(file string) *shown.File {
		data, unreadable := os.ReadFile(file)
		err = errors.Join(err, unreadable)
		return &shown.File{Name: strings.ToLower(filepath.Ext(file)), Data: data}
	}
	for _, out := range o.list {
		if o.showing.asIs && out.Stream == "stdout" {
			out.printed = []byte(r.WithImages(string(out.printed), read))
		}
		for _, mediaType := range []string{htmlType, markdownType} {
			if text := out.Data.text(mediaType); text != "" {
				out.Data[mediaType] = jsonOf(r.WithImages(text, read))
			}
		}
	}
	return err
}
