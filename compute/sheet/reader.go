package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
)

const (
	sampleBytes = 64 << 10
	blockBytes  = 256 << 10 // with its cells and numbers, about the size of a core's cache
)

// Reader knows the shape of one table, from a sample at its start, and scans its rows.
type Reader struct {
	Name   string
	Header []string // empty if there is none
	Sample *Block   // the first rows of data; scanning does not need it

	part      Part
	options   Options
	separator byte
	head
	types       map[int]Type // by column, those that are set
	totals      Choice
	emptyRows   Choice
	quotedNames bool
	fewest      int // cells in a whole row, since some writers leave out empty ones at the end
	rowBytes    int
	fileDecimal *sharedDecimal // commonDecimal, once it is known
	ahead       atomic.Pointer[ahead]
}

// Open finds the table in a part.
func Open(part Part, options Options) (*Reader, error) {
	part, start, err := part.text(options)
	if err != nil {
		return nil, inFile(part.Name, err)
	}
	r, err := open(part, start, options, marketLayout)
	if err != nil {
		return nil, inFile(part.Name, err)
	}
	return r, nil
}

// text returns the part that holds the table, which may lie within this one, and its first lines if it is text.
func (p Part) text(options Options) (Part, []byte, error) {
	start, err := p.start(options)
	if err == nil && isContainer(start) {
		if p, err = p.inner(options); err == nil {
			start, err = p.start(options)
		}
	}
	if err == nil && (bytes.Count(start, []byte{0}) > 1+len(start)/16 || isContainer(start)) {
		advice := fmt.Sprintf("if it is UTF-16 without a byte-order mark, set %s to utf-16le", options.Setting("encoding"))
		err = Advised{fmt.Errorf("%w: this is not text", ErrNoTable), advice}
	}
	return p, start, err
}

func open(part Part, start []byte, options Options, layout layout) (*Reader, error) {
	r := &Reader{Name: part.Name, Sample: &Block{}, part: part, options: options, separator: ','}
	if !part.typed {
		r.separator = findSeparator(start)
	}
	unclosed := r.Sample.split(start, r.separator, 1)
	r.rowBytes = len(start) / max(1, r.Sample.Len())
	if r.head = findHead(r.Sample, layout); r.width == 0 && unclosed > 0 {
		return nil, &Error{r.Name, unclosed, fmt.Errorf("%w: %w", ErrNoTable, errOpenQuote)}
	} else if r.width == 0 {
		return nil, errEmpty
	}
	r.Header = r.names
	r.Sample.dropBefore(r.dataLine)
	r.dropFooter(r.Sample)
	r.dropFillers(r.Sample)
	var widths []int
	for _, row := range r.Sample.rows[:min(r.Sample.Len(), headRows)] {
		widths = append(widths, min(int(row.cells), r.width))
	}
	r.fewest, _ = commonest(widths)
	return r, nil
}

var errEmpty = fmt.Errorf("%w: the file is empty", ErrNoTable)

// start returns the first lines.
func (p Part) start(options Options) ([]byte, error) {
	in, err := p.lines(options)
	if err != nil {
		return nil, err
	}
	defer func() { _ = in.close() }()
	start, _, err := in.next(nil, sampleBytes, ',')
	switch {
	case errors.Is(err, errLongLine) && in.line == 1:
		return nil, &Error{p.Name, 1, fmt.Errorf("%w: %w", ErrNoTable, errLongLine)}
	case in.failure != nil:
		return nil, &Error{p.Name, in.line, in.failure}
	}
	return start, err
}

// Width returns the number of columns.
func (r *Reader) Width() int { return r.width }

// RowsHint estimates the number of rows, for making room.
func (r *Reader) RowsHint() int { return int(r.part.size) / max(r.rowBytes, r.width) }

// String names the kind of file, such as "gzip, comma-separated".
func (r *Reader) String() string {
	if r.part.typed {
		return r.part.container
	}
	return strings.TrimPrefix(r.part.container+", "+separatorNames[r.separator]+"-separated", ", ")
}

// Filler reports whether a row holds no data: it is empty, a comment, or the header again.
func (r *Reader) Filler(b *Block, row int) bool {
	cells := b.texts(row)
	if len(cells) == 0 || isFence(cells) {
		return true
	}
	return r.width > 1 && (b.rows[row].cells == 1 && cells[0][0] == '#' || slices.Equal(cells, r.Header))
}

func (r *Reader) dropFillers(b *Block) {
	kept := b.rows[:0]
	for i, row := range b.rows {
		if first := b.Cell(i, 0); len(first) > 0 && isDigit(first[0]) || !r.Filler(b, i) {
			kept = append(kept, row)
		}
	}
	b.rows = kept
}

// errShortRow is the cause when a row has fewer cells than the rest.
var errShortRow = errors.New("the row is cut short, as in a truncated file")

// Fits reports whether a row has a cell for each column and no more, which Misfit would only confirm.
func (r *Reader) Fits(b *Block, row int) bool { return int(b.rows[row].cells) == r.width }

// Misfit returns what is wrong with the number of a row's cells, if anything.
func (r *Reader) Misfit(b *Block, row int) error {
	cells := int(b.rows[row].cells)
	if cells < r.fewest && !r.part.typed {
		return fmt.Errorf("%w: it has %d of %d cells", errShortRow, cells, r.width)
	}
	for column := r.width; column < cells; column++ {
		if b.Text(row, column) != "" {
			return fmt.Errorf("the row has %d cells, but the table has %d columns; a cell that holds a %s needs quotes",
				cells, r.width, separatorNames[r.separator])
		}
	}
	return nil
}
