package export

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"analyzer/internal/text/lazy"
	"analyzer/internal/text/logline"
)

// A moment is a time as far as its text tells it.
type moment struct {
	nanos int64 // since 1970. Without a zone it is a wall clock's reading, and an ambiguous date is taken month first
	swap  int64 // what to add if the day came first

	dated, timed, zoned bool
}

// plus joins a day and a time of day.
func (m moment) plus(other moment) moment {
	return moment{m.nanos + other.nanos, m.swap + other.swap, m.dated || other.dated, m.timed || other.timed, m.zoned || other.zoned}
}

// A clock reads the times of one export, and learns from all of them what each leaves out.
type clock struct {
	order DateOrder
	zone  *time.Location

	seen DateOrder // what the export itself suggests
	sure bool      // a date or a line allows nothing else
	// How often the export's time was so far ahead of the line's own, where that has a zone and where not.
	exact, loose map[int64]int

	date   string // the last one read
	day    moment
	layout string // that last fitted a time of day
}

var (
	dates = []string{"2006-1-2", "2006/1/2", "2006.1.2", "2.1.2006", "2.1.06", "Jan 2 2006", "January 2 2006", "2 Jan 2006", "2 January 2006",
		"2-Jan-2006", "2-Jan-06", "2/Jan/2006", "Mon Jan 2 2006", "Mon 2 Jan 2006", "Mon 2006-1-2"}
	eitherWay = [][2]string{{"1/2/2006", "2/1/2006"}, {"1/2/06", "2/1/06"}, {"1-2-2006", "2-1-2006"}}
	clocks    = []string{"15:04:05", "3:04:05 PM", "15:04", "3:04 PM", "3:04:05PM"}
	zones     = []string{"", "Z07:00", "Z0700", "Z07", " Z07:00", " Z0700", " -0700 MST", " MST"}
	number    = lazy.Regexp(`^(\d{5}|[1-4]\d{9}(?:\d{3}){0,3})(?:[.,](\d+))?$`)
	spacing   = strings.NewReplacer(", ", " ", " @ ", " ", " at ", " ", "\u202f", " ", "\u00a0", " ", "  ", " ", " am", " AM", " pm", " PM")
)

func (c *clock) read(text string) moment {
	text = strings.Trim(text, `"'= `) // as people keep a spreadsheet from changing a cell
	if len(text) > 64 {
		return moment{}
	}
	colon := strings.IndexByte(text, ':')
	if colon < 0 {
		if m := number().FindStringSubmatch(text); m != nil {
			return ofNumber(m[1], m[2])
		}
		return c.readDate(spacing.Replace(text))
	}
	if t, err := time.Parse(time.RFC3339, text); err == nil && logline.Fits(t) {
		return moment{nanos: t.UnixNano(), dated: true, timed: true, zoned: true}
	}
	text = spacing.Replace(text)
	date := strings.TrimRight(text[:strings.IndexByte(text, ':')], "0123456789")
	clock := c.readClock(text[len(date):])
	if date == "" || !clock.timed {
		return clock
	}
	day := c.readDate(strings.TrimRight(date, "T "))
	if !day.dated {
		return moment{}
	}
	if day.swap != 0 && !c.sure && strings.Contains(c.layout, "PM") {
		c.seen = MonthFirst // where a day has twelve hours, the month mostly comes first
	}
	return day.plus(clock)
}

// ofNumber reads seconds or smaller units since 1970, or a spreadsheet's days since 1899.
func ofNumber(whole, fraction string) moment {
	if len(whole) > 5 {
		nanos, _ := strconv.ParseInt((whole + fraction + "000000000")[:19], 10, 64) // it is 19 digits below 5e18
		return moment{nanos: nanos, dated: true, timed: true, zoned: true}
	}
	const to1970, from2000, to2100 = 25569, 36526, 73050
	days, _ := strconv.ParseFloat(whole+"."+fraction, 64)
	if days < from2000 || days > to2100 || len(fraction) < 3 {
		return moment{}
	}
	return moment{nanos: int64(time.Duration((days - to1970) * float64(24*time.Hour)).Round(time.Millisecond)), dated: true, timed: true}
}

func (c *clock) readDate(text string) moment {
	if text == c.date {
		return c.day
	}
	parse := func(layout string) moment {
		t, err := time.Parse(layout, text)
		if err != nil || !logline.Fits(t) {
			return moment{}
		}
		return moment{nanos: t.UnixNano(), dated: true}
	}
	c.date, c.day = text, moment{}
	for _, layout := range dates {
		if c.day = parse(layout); c.day.dated {
			return c.day
		}
	}
	for _, layouts := range eitherWay {
		switch month, day := parse(layouts[0]), parse(layouts[1]); {
		case month.dated && day.dated:
			c.day = moment{nanos: month.nanos, swap: day.nanos - month.nanos, dated: true}
		case month.dated:
			c.day, c.seen, c.sure = month, MonthFirst, true
		case day.dated:
			c.day, c.seen, c.sure = day, DayFirst, true
		}
	}
	return c.day
}

func (c *clock) readClock(text string) moment {
	t, err := time.Parse(c.layout, text)
	for i := 0; err != nil && i < len(clocks)*len(zones); i++ {
		c.layout = clocks[i/len(zones)] + zones[i%len(zones)]
		t, err = time.Parse(c.layout, text)
	}
	if err != nil {
		return moment{}
	}
	m := moment{nanos: int64(t.Hour()*3600+t.Minute()*60+t.Second())*int64(time.Second) + int64(t.Nanosecond()), timed: true}
	// Other abbreviations each name several zones.
	if name, offset := t.Zone(); strings.Contains(c.layout, "07") || strings.HasSuffix(c.layout, "MST") && (name == "UTC" || name == "GMT") {
		m.nanos, m.zoned = m.nanos-int64(offset)*int64(time.Second), true
	}
	return m
}

const (
	quarter = int64(15 * time.Minute) // every zone is a multiple of this
	farZone = int64(14 * time.Hour)
	slack   = int64(61 * time.Second) // a spreadsheet may drop the seconds
)

// compare learns from a line that has a time of its own.
func (c *clock) compare(m moment, own logline.Stamp) {
	if own.Form == 0 || !m.dated || !m.timed || m.zoned && m.swap == 0 {
		return
	}
	for _, order := range []DateOrder{MonthFirst, DayFirst} {
		at := m.in(order)
		ownNanos := own.Nanos
		if own.Form&logline.NoYear != 0 {
			ownNanos = time.Unix(0, own.Nanos).UTC().AddDate(time.Unix(0, at).UTC().Year()-logline.PlaceholderYear, 0, 0).UnixNano()
		}
		ahead := at - ownNanos
		if rest := offQuarter(ahead); max(ahead, -ahead) > farZone+slack || max(rest, -rest) > slack {
			continue
		}
		if m.swap != 0 {
			c.seen, c.sure = order, true
		}
		if c.exact == nil {
			c.exact, c.loose = map[int64]int{}, map[int64]int{}
		}
		if own.Form == logline.Timed {
			c.exact[ahead-offQuarter(ahead)]++
		} else {
			c.loose[ahead-offQuarter(ahead)]++
		}
		return
	}
}

func (m moment) in(order DateOrder) int64 {
	if order == DayFirst {
		return m.nanos + m.swap
	}
	return m.nanos
}

// offQuarter is how far a span is from the nearest multiple of a quarter of an hour.
func offQuarter(span int64) int64 { return (span%quarter+quarter+quarter/2)%quarter - quarter/2 }

// settle returns a function that completes moments by what is known so far, and whether it has to
// guess the order of a date.
func (c *clock) settle() (complete func(moment) int64, guessing bool) {
	order, zone := c.order, c.zone
	if order == "" {
		order = c.seen
	}
	if len(c.exact) > 0 || zone == nil {
		votes := c.exact
		if len(votes) == 0 {
			votes = c.loose
		}
		zone = time.FixedZone("", int(commonest(votes)/int64(time.Second)))
	}
	return func(m moment) int64 {
		if m.zoned {
			return m.in(order)
		}
		t := time.Unix(0, m.in(order)).UTC()
		return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), zone).UnixNano()
	}, order == ""
}

func commonest(votes map[int64]int) (best int64) {
	for _, offset := range slices.Sorted(maps.Keys(votes)) {
		if votes[offset] > votes[best] {
			best = offset
		}
	}
	return best
}

// refine gives a time the seconds and their fraction that the line itself has, in whatever zone.
func refine(nanos int64, own logline.Stamp) int64 {
	const second = int64(time.Second)
	if off := offQuarter(own.Nanos - nanos); own.Form != 0 && max(off, -off) < slack && (own.Nanos%second != 0 || nanos%second == 0) {
		return nanos + off
	}
	return nanos
}
