package logline

import (
	"bytes"
	"slices"
)

// levelAmong reads the level of a header that has other things before it: a time, a process or
// thread, a logger's name. It returns what follows the level too. Prose ends the search.
func levelAmong(b []byte) (level Level, session bool, rest []byte) {
	const most = 7
	for range most {
		b = bytes.TrimLeft(b, " \t")
		if len(b) > 2 && b[1] == ' ' && b[2] == '|' {
			return capnslog(b[0]), false, b[3:]
		}
		item, after := headerItem(b)
		if level, session = levelItem(item, after); level != NoLevel {
			if b[0] != '[' {
				after = b[letters(b):]
			}
			return level, session, after
		}
		if len(item) == 0 || (isProse(item) && !hasPrefix(after, " - ") && !hasPrefix(after, " | ")) {
			break
		}
		b = after
	}
	return NoLevel, false, nil
}

// headerItem cuts off a word, or a group in brackets.
func headerItem(b []byte) (item, rest []byte) {
	const longest = 96
	head := b[:min(len(b), longest)]
	n := indexEither(head, ' ', '\t')
	if hasPrefix(b, "[") {
		n = bytes.IndexByte(head, ']') + 1
	} else if n < 0 {
		n = len(head)
	}
	return b[:n], b[n:]
}

// isProse tells a word of a message from a part of a header, such as a number, a zone or user@database.
func isProse(item []byte) bool {
	switch c := item[0]; {
	case c == '[' || c == '@':
		return false
	case isDigit(c) || c == '-' || c == '|' || c == '+' || c == ':':
		return letters(item[len(item)-1:]) > 0 && item[len(item)-1] != 'Z' && !bytes.ContainsAny(item, "@=-")
	}
	zone := len(item) <= 4 && letters(item) == len(item) && item[len(item)-1] == 'T'
	return !zone && bytes.IndexByte(item, '@') < 0 && !hasPrefix(item, "user=")
}

// levelItem reads "ERROR", "ERRO[0004]", "[error]", Serilog's "[10:00:00 ERR]" or Postgres's "FATAL:  ".
func levelItem(item, after []byte) (level Level, session bool) {
	name, bracketed := bytes.CutPrefix(item, []byte("["))
	if bracketed {
		name = bytes.TrimRight(name, " ]")
		if at := bytes.LastIndexByte(name, ' '); at > 0 && isDigit(name[0]) {
			name = name[at+1:]
		}
		if len(name) == 3 && item[len(item)-2] != ' ' {
			return serilog(name), false
		}
	} else {
		name = name[:letters(name)]
	}
	if postgres := len(item) == len(name)+1 && item[len(name)] == ':' && hasPrefix(after, "  "); postgres {
		if level, session = postgresLevel(name); level != NoLevel {
			return level, session
		}
	}
	if len(name) < 4 || (!bracketed && len(item) > len(name) && item[len(name)] == '_') {
		return NoLevel, false
	}
	level = levelOf(name)
	// "Error from server" is prose. And ShortMarkers looks for FATAL and PANIC in capitals.
	if (!bracketed || level == Fatal) && bytes.ContainsFunc(name, func(r rune) bool { return r >= 'a' }) {
		return NoLevel, false
	}
	return level, false
}

// postgresLevel also says whether it is a FATAL, which ends a session and not the server.
func postgresLevel(name []byte) (level Level, session bool) {
	switch string(name) {
	case "LOG", "DETAIL", "HINT", "STATEMENT", "CONTEXT":
		return Info, false
	case "FATAL":
		return Fatal, true
	case "PANIC":
		return Fatal, false
	case "ERROR":
		return Error, false
	case "WARNING":
		return Warning, false
	}
	return NoLevel, false
}

func serilog(name []byte) Level {
	switch string(name) {
	case "VRB", "DBG", "INF":
		return Info
	case "WRN":
		return Warning
	case "ERR":
		return Error
	case "FTL":
		return Fatal
	}
	return NoLevel
}

func capnslog(letter byte) Level {
	switch letter {
	case 'C':
		return Fatal
	case 'N', 'D':
		return Info
	}
	return klogLevel(letter)
}

// dotnet reads the console logger's "fail: Category[0]".
func dotnet(m []byte) Level {
	if len(m) < 8 || m[4] != ':' || m[len(m)-1] != ']' || bytes.IndexByte(m[6:], ' ') >= 0 {
		return NoLevel
	}
	switch string(m[:4]) {
	case "trce", "dbug", "info":
		return Info
	case "warn":
		return Warning
	case "fail", "crit":
		return Error
	}
	return NoLevel
}

// redis reads "1:M 21 Nov 2023 01:37:29.411 # ", and returns what follows. Redis has no level above a warning.
func redis(m []byte) (s Stamp, level Level, rest []byte) {
	n := bytes.IndexByte(m[:min(len(m), 8)], ':')
	if n < 0 || len(m) < n+30 || m[n+2] != ' ' || m[n+5] != ' ' || bytes.IndexByte([]byte("MSCX"), m[n+1]) < 0 {
		return Stamp{}, NoLevel, nil
	}
	m = m[n+3:]
	s, n = yearless(monthOf(m[3:6]), two(m, 0), m[12:])
	if rest = m[12+n:]; n == 0 || len(rest) < 2 {
		return Stamp{}, NoLevel, nil
	}
	if level = Info; rest[1] == '#' {
		level = Warning
	}
	return withYear(s, m[7:]), level, rest[2:]
}

// numberedLevel reads the levels of pino and Bunyan.
func numberedLevel(number []byte) Level {
	switch string(number) {
	case "10", "20", "30":
		return Info
	case "40":
		return Warning
	case "50":
		return Error
	case "60":
		return Fatal
	}
	return NoLevel
}

func levelOf(name []byte) Level {
	var lower [11]byte
	if len(name) > len(lower) {
		return NoLevel
	}
	for i, c := range name {
		lower[i] = c | 0x20
	}
	switch string(lower[:len(name)]) {
	case "info", "information", "debug", "debu", "trace", "verbose", "notice", "note", "system":
		return Info
	case "warn", "warning":
		return Warning
	case "error", "erro", "severe", "crit", "critical", "alert", "emerg", "emergency", "dpanic":
		return Error
	case "fatal", "fata", "panic", "pani":
		return Fatal
	}
	return NoLevel
}

// indexEither is bytes.IndexAny, which takes longer to prepare than a header's word takes to read.
func indexEither(b []byte, x, y byte) int {
	return slices.IndexFunc(b, func(c byte) bool { return c == x || c == y })
}
