package market

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/reprint-reports/reprint/compute/sheet"
	"github.com/reprint-reports/reprint/compute/table"
)

// openTable plans the reading of a table.
func (r *reading) openTable(part sheet.Part) (*source, error) {
	reader, err := sheet.Open(part, r.options.Options)
	if err != nil {
		return nil, err
	}
	found, err := findRoles(reader, r.options)
	if err != nil {
		return nil, &sheet.Error{File: part.Name, Err: err}
	}
	habits, err := found.habits()
	if err != nil {
		return nil, &sheet.Error{File: part.Name, Err: err}
	}
	s := &source{name: part.Name, layout: found.String(), kind: KindTicks, rowsHint: reader.RowsHint(), notes: []string{found.doubt}}
	if habits.vendor != "" {
		s.layout = habits.vendor + ", " + s.layout
	}
	p := r.plan(s, found, habits)
	if p.divisor != 0 {
		s.layout += fmt.Sprintf("; prices divided by %s", table.FormatNumber(p.divisor))
	}
	r.findZone(s, p, found, habits)
	s.study(p, reader.Sample)
	reader.Sample = nil // there may be thousands of files

	if s.kind == KindBars && (r.options.Stamp == "end" || r.options.Stamp == "" && habits.stampsEnd && s.interval < secondsPerDay*second) {
		s.stampsEnd = true
		s.notes = append(s.notes, "times marked the end of each bar, and were moved to its start; "+r.options.Setting("stamp")+" start keeps them")
	}
	s.scan = func(use func(*batch) error) error { return sheet.Scan(reader, p.parse, use) }
	s.unpackAhead = reader.UnpackAhead
	return s, nil
}

// timePlan returns a plan that reads only the times.
func (s *survey) timePlan() *plan {
	p := &plan{reader: s.Reader, time: s.roles["time"], clock: noColumn}
	if s.roles.has("date") {
		p.time, p.clock, p.clockDigits = s.roles["date"], s.roles["time"], s.clockDigits(s.roles["time"])
	}
	p.times = s.Times(p.time)
	return p
}

// plan chooses the columns to parse, and so what kind of source this is.
func (r *reading) plan(s *source, found *survey, habits habits) *plan {
	roles, p := found.roles, found.timePlan()
	p.symbol, p.wanted = roles.column("symbol"), r.options.Symbol
	p.divisor, p.sieve = cmp.Or(r.options.Divisor, habits.divisor), habits.sieve

	field := func(name string, column int) field {
		if column == noColumn {
			return field{name: name, column: column}
		}
		return field{name, column, cmp.Or(found.Decimal(column), habits.decimal)}
	}
	role := func(name string) { p.fields = append(p.fields, field(name, roles.column(name))) }
	size := max(roles.column("volume"), roles.column("size"), roles.column("bid_size"))
	p.addend = field("", noColumn)
	switch {
	case roles.has("price"):
		role("price")
		p.fields = append(p.fields, field("size", size))
		if size != noColumn && size == slices.Index(found.keys, "up") {
			p.addend = field("size", found.named("down"))
		}
	case roles.has(barRoles...):
		s.kind = KindBars
		for _, name := range barRoles {
			role(name)
		}
		p.fields = append(p.fields, field("volume", size))
		if size != noColumn && size == slices.Index(found.keys, "up") {
			p.addend = field("volume", found.named("down"))
		}
		for _, name := range r.extras {
			column := slices.Index(found.keys, key(name))
			if p.fields = append(p.fields, field(name, column)); column != noColumn {
				s.extras = append(s.extras, name)
			}
		}
	default:
		s.quotes = true
		role("bid")
		p.fields = append(p.fields, field("size", size))
		role("ask")
		p.addend = field("size", roles.column("ask_size"))
	}
	p.kind, p.quotes, s.sized = s.kind, s.quotes, size != noColumn
	p.mixed = !s.quotes && s.kind == KindTicks && slices.Contains(found.keys, "bid")
	return p
}

// findZone takes the zone from the rows, the header or the settings, in that order.
func (r *reading) findZone(s *source, p *plan, found *survey, habits habits) {
	times := p.times
	var first sheet.Time
	for row := range found.studied() {
		if t, err := p.instant(&times, found.Sample, row); err == nil {
			first = t
			break
		}
	}
	p.offsets = first.Zone == sheet.OffsetZone
	switch stated := found.statedZone(); {
	case p.offsets:
		s.zoneNote = "UTC, by the offset in each row"
	case first.Zone == sheet.UnixZone && !habits.brokerClock:
		s.zoneNote = "UTC, from Unix times"
	case stated != nil:
		s.zone, s.zoneNote = stated, "UTC, from "+stated.name+" as the header states"
	case r.tz != nil:
		s.zone, s.zoneNote = r.tz, "UTC, from "+r.tz.name+" as "+r.options.Setting("tz")+" states"
		s.zoneGiven = true
		if habits.vendor == histData && r.tz.earlier == nil {
			s.notes = append(s.notes, habits.zoneAdvice)
		}
	default:
		s.zoneless, s.zoneNote = true, "as written, since no time zone is stated; "+cmp.Or(habits.zoneAdvice, r.options.Setting("tz")+" gives one")
	}
}

// study learns a source's symbols, order, start and interval from its first rows.
func (s *source) study(p *plan, sample *sheet.Block) {
	everything := *p
	everything.wanted = ""
	var b batch
	everything.parse(&b, sample)
	if p.symbol != noColumn {
		s.symbols = append([]string{}, b.symbols...)
	}
	if b.len() == 0 && p.sieve != nil { // an order book may start with a long snapshot, whose times are in no order
		everything.sieve = nil
		if everything.parse(&b, sample); b.len() > 0 {
			s.start = slices.Max(b.time)
		}
		return
	} else if b.len() == 0 {
		return
	}
	direction := 0
	for i := 1; i < b.len(); i++ {
		direction += cmp.Compare(b.time[i], b.time[i-1])
	}
	s.newestFirst, s.start = direction < 0, slices.Min(b.time)
	if s.zone != nil {
		s.start -= s.zone.offset(s.start/second) * second
	}
	if s.kind == KindBars {
		s.interval = usualStep(b.time)
	}
}
