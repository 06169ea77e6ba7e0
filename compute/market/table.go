package market

import (
	"cmp"
	"maps"
	"slices"

	"github.com/reprint-reports/reprint/compute/sheet"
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
	habits := found.habits()
	s := &source{name: part.Name, layout: found.String(), kind: KindTicks, rowsHint: reader.RowsHint()}
	if habits.vendor != "" {
		s.layout = habits.vendor + ", " + s.layout
	}
	p := r.plan(s, found, habits)
	r.findZone(s, p, found, habits)
	s.study(p, reader.Sample)
	reader.Sample = nil // there may be thousands of files

	if s.kind == KindBars && (r.options.Stamp == "end" || r.options.Stamp == "" && habits.stampsEnd && s.interval < secondsPerDay*second) {
		s.stampsEnd = true
		s.note = "times marked the end of each bar, and were moved to its start; " + r.options.Setting("stamp") + " start keeps them"
	}
	s.scan = func(use func(*batch) error) error { return sheet.Scan(reader, p.parse, use) }
	s.unpackAhead = reader.UnpackAhead
	return s, nil
}

// plan chooses the columns to parse, and so what kind of source this is.
func (r *reading) plan(s *source, found *survey, habits habits) *plan {
	roles := found.roles
	p := &plan{reader: found.Reader, time: roles["time"], clock: noColumn, symbol: roles.column("symbol"), wanted: r.options.Symbol, divisor: r.options.Divisor}
	if roles.has("date") {
		p.time, p.clock, p.clockDigits = roles["date"], roles["time"], found.clockDigits(roles["time"])
	}
	p.times = found.Times(p.time)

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
	if b.len() == 0 {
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

// usualStep returns the shortest step between times that is too common to be an accident.
func usualStep(times []int64) int64 {
	const day, rare = secondsPerDay * second, 20
	slices.Sort(times)
	times = slices.Compact(times)
	steps := map[int64]int{}
	for i := 1; i < len(times); i++ {
		step := times[i] - times[i-1]
		if step >= day-60*minute { // daylight saving makes days an hour longer or shorter
			step = (step + day/2) / day * day
		}
		steps[step]++
	}
	lengths := slices.Sorted(maps.Keys(steps))
	for _, step := range lengths {
		if steps[step]*rare >= len(times)-1 {
			return step
		}
	}
	if len(lengths) == 0 {
		return 0
	}
	return lengths[0]
}
