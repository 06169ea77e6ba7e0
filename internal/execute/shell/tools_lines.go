package shell

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// errEnough stops the reading of a file's lines.
var errEnough = errors.New("enough lines")

// eachLine hands on the lines of some files, or of the input, each with its end if it has one.
func (c *call) eachLine(names []string, take func(line string) error) error {
	for _, name := range orInput(names) {
		err := c.with(name, func(in io.Reader) error {
			for reader := bufio.NewReader(in); ; {
				line, err := reader.ReadString('\n')
				if line != "" {
					err = errors.Join(take(line), ignoreEOF(err))
				}
				if err != nil {
					return ignoreEOF(err)
				}
			}
		})
		if err != nil && !errors.Is(err, errEnough) {
			return err
		}
	}
	return nil
}

func ignoreEOF(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func withoutEnd(line string) string { return strings.TrimSuffix(line, "\n") }

func (c *call) print(text string) error {
	_, err := c.out.WriteString(text)
	return err
}

func cat(c *call) error {
	if err := c.parse(0, math.MaxInt); err != nil {
		return err
	}
	for _, name := range orInput(c.Args()) {
		if err := c.with(name, copier(c.out)); err != nil {
			return err
		}
	}
	return nil
}

func copier(out io.Writer) func(io.Reader) error {
	return func(in io.Reader) error {
		_, err := io.Copy(out, in)
		return err
	}
}

func tee(c *call) error {
	appends := c.flag("a", "append")
	if err := c.parse(1, 1); err != nil {
		return err
	}
	// Unbuffered, so that a long run is seen as it goes.
	copyTo := func(other io.Writer) error { return copier(io.MultiWriter(other, c.from.Stdout))(c.in) }
	if stream, isOne := standardStream(c.from, c.Arg(0)); isOne {
		return copyTo(stream)
	}
	mode := os.O_TRUNC
	if *appends {
		mode = os.O_APPEND
	}
	file, err := os.OpenFile(c.path(c.Arg(0)), os.O_WRONLY|os.O_CREATE|mode, 0o666)
	if err != nil {
		return err
	}
	return errors.Join(copyTo(file), file.Close())
}

// lineCount parses the arguments of head and tail. With a plus sign, the count is the number of the first line.
func (c *call) lineCount() (count int, hasPlus bool, err error) {
	if len(c.args) > 0 && len(c.args[0]) > 1 && strings.TrimRight(c.args[0], "0123456789") == "-" {
		c.args = slices.Concat([]string{"-n", c.args[0][1:]}, c.args[1:])
	}
	written := c.StringP("lines", "n", "10", "")
	if err := c.parse(0, 1); err != nil {
		return 0, false, err
	}
	if count, err = strconv.Atoi(*written); err != nil || count < 0 {
		return 0, false, errors.ErrUnsupported
	}
	return count, strings.HasPrefix(*written, "+"), nil
}

func head(c *call) error {
	left, _, err := c.lineCount()
	if err != nil || left == 0 {
		return err
	}
	return c.eachLine(c.Args(), func(line string) error {
		err := c.print(line)
		if left--; left == 0 {
			return errEnough
		}
		return err
	})
}

func tail(c *call) error {
	count, hasPlus, err := c.lineCount()
	if err != nil {
		return err
	}
	if hasPlus {
		return c.eachLine(c.Args(), func(line string) error {
			if count--; count > 0 {
				return nil
			}
			return c.print(line)
		})
	}
	var last []string
	err = c.eachLine(c.Args(), func(line string) error {
		last = append(last, line)
		last = last[max(0, len(last)-count):]
		return nil
	})
	return errors.Join(err, c.print(strings.Join(last, "")))
}

// wc makes one count of one file, since each system lays out more in its own way.
func wc(c *call) error {
	ofLines, ofWords := c.flag("l", "lines"), c.flag("w", "words")
	c.flag("c", "bytes")
	if c.parse(0, 1) != nil || c.NFlag() != 1 {
		return errors.ErrUnsupported
	}
	count := 0
	err := c.eachLine(c.Args(), func(line string) error {
		switch {
		case *ofLines:
			count += strings.Count(line, "\n")
		case *ofWords:
			count += len(strings.Fields(line))
		default:
			count += len(line)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return c.println(strings.TrimSpace(fmt.Sprint(count, " ", c.Arg(0))))
}

func uniq(c *call) error {
	counts := c.flag("c", "count")
	if err := c.parse(0, 1); err != nil {
		return err
	}
	last, times := "", 0
	flush := func() error {
		switch {
		case times == 0:
			return nil
		case *counts:
			return c.println(fmt.Sprintf("%7d %s", times, last))
		}
		return c.println(last)
	}
	err := c.eachLine(c.Args(), func(line string) (err error) {
		if withoutEnd(line) != last {
			err, last, times = flush(), withoutEnd(line), 0
		}
		times++
		return err
	})
	return errors.Join(err, flush())
}

var fieldRange = regexp.MustCompile(`^([1-9]\d{0,8})?(-)?([1-9]\d{0,8})?$`)

func cut(c *call) error {
	delimiter, list := c.StringP("delimiter", "d", "\t", ""), c.StringP("fields", "f", "", "")
	if c.parse(0, math.MaxInt) != nil || len(*delimiter) != 1 {
		return errors.ErrUnsupported
	}
	type span struct{ first, last int }
	var spans []span
	for written := range strings.SplitSeq(*list, ",") {
		match := fieldRange.FindStringSubmatch(written)
		if match == nil || match[1]+match[3] == "" {
			return errors.ErrUnsupported
		}
		first, _ := strconv.Atoi(match[1]) // 0 if it is left out
		last, err := strconv.Atoi(match[3])
		if match[2] == "" {
			last = first
		} else if err != nil {
			last = math.MaxInt
		}
		spans = append(spans, span{first, last})
	}
	return c.eachLine(c.Args(), func(line string) error {
		fields := strings.Split(withoutEnd(line), *delimiter)
		var kept []string
		for i, field := range fields {
			if len(fields) == 1 || slices.ContainsFunc(spans, func(s span) bool { return s.first <= i+1 && i+1 <= s.last }) {
				kept = append(kept, field)
			}
		}
		return c.println(strings.Join(kept, *delimiter))
	})
}

func tr(c *call) error {
	deletes := c.flag("d", "delete")
	if c.parse(1, 2) != nil || *deletes != (c.NArg() == 1) {
		return errors.ErrUnsupported
	}
	from, isPlainFrom := characterSet(c.Arg(0))
	to, isPlainTo := characterSet(c.Arg(1))
	if !isPlainFrom || !isPlainTo || !*deletes && len(to) == 0 {
		return errors.ErrUnsupported
	}
	return c.eachLine(nil, func(line string) error {
		var changed []byte
		for _, character := range []byte(line) {
			if i := bytes.LastIndexByte(from, character); i < 0 {
				changed = append(changed, character)
			} else if !*deletes {
				changed = append(changed, to[min(i, len(to)-1)])
			}
		}
		return c.print(string(changed))
	})
}

var spelledCharacters = strings.NewReplacer(`\n`, "\n", `\r`, "\r", `\t`, "\t", "[:lower:]", "a-z", "[:upper:]", "A-Z", "[:digit:]", "0-9")

// characterSet spells out ranges. It is not plain if it has any other class or escape.
func characterSet(written string) (set []byte, isPlain bool) {
	written = spelledCharacters.Replace(written)
	for i := 0; i < len(written); i++ {
		first, last := written[i], written[i]
		if i+2 < len(written) && written[i+1] == '-' {
			last, i = written[i+2], i+2
		}
		for character := int(first); character <= int(last); character++ {
			set = append(set, byte(character))
		}
	}
	return set, !strings.ContainsAny(written, `\*`) && !strings.Contains(written, "[:")
}
