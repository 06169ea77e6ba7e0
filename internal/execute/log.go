package execute

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/project"
)

// A step may print without end; what is kept of it is bounded.
const (
	mostLogged = 16 << 20
	mostLine   = 500
	tailLines  = 20
)

// stepLog takes what a step prints: into its log file, the last lines for a failure's message, and its reports of progress.
type stepLog struct {
	step     string
	progress Progress
	path     string
	file     *os.File // nil until the step prints
	logged   int
	line     []byte
	tail     []string
	dropped  bool // lines before the tail
}

func (e *Engine) openLog(stepName string, progress Progress) *stepLog {
	log := &stepLog{step: stepName, progress: progress, path: e.state(logDir, stepName+".log")}
	_ = os.Remove(log.path) // that of an earlier run, if any
	return log
}

// Write never fails: a lost log must not fail a step.
func (l *stepLog) Write(data []byte) (int, error) {
	if l.logged == 0 {
		_ = os.MkdirAll(filepath.Dir(l.path), 0o777)
		l.file, _ = os.Create(l.path)
	}
	if room := mostLogged - l.logged; room > 0 {
		_, _ = l.file.Write(data[:min(len(data), room)])
		l.logged += len(data)
	}
	for rest := data; len(rest) > 0; {
		end := bytes.IndexAny(rest, "\r\n")
		if end < 0 {
			end = len(rest)
		}
		l.line = append(l.line, rest[:min(end, mostLine-len(l.line))]...)
		if end == len(rest) {
			break
		}
		l.endLine()
		rest = rest[end+1:]
	}
	return len(data), nil
}

var progressLine = regexp.MustCompile(`^` + step.ProgressPrefix + `(\d{1,15})/(\d{1,15})\s*(.*)`)

func (l *stepLog) endLine() {
	line := string(l.line)
	l.line = l.line[:0]
	if match := progressLine.FindStringSubmatch(line); match != nil {
		done, _ := strconv.Atoi(match[1])
		total, _ := strconv.Atoi(match[2])
		l.progress.Progressed(l.step, printable(match[3]), done, total)
	} else if line != "" {
		if l.tail = append(l.tail, line); len(l.tail) > tailLines {
			l.tail, l.dropped = l.tail[1:], true
		}
	}
}

// close returns the last lines, quoted for a message.
func (l *stepLog) close() string {
	l.endLine()
	_ = l.file.Close()
	var quoted []string
	if l.dropped {
		quoted = append(quoted, fmt.Sprintf("| ... (more in %s/%s/%s.log)", project.StateDir, logDir, l.step))
	}
	for _, line := range l.tail {
		quoted = append(quoted, "| "+printable(line))
	}
	return strings.Join(quoted, "\n")
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' {
			return -1
		}
		return r
	}, text)
}
