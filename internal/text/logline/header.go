package logline

import "bytes"

func isKlog(b []byte) bool {
	return len(b) > 14 && b[5] == ' ' && b[8] == ':' && isDigit(b[1]) && isDigit(b[4]) && klogLevel(b[0]) != NoLevel
}

func klogLevel(letter byte) Level {
	switch letter {
	case 'I':
		return Info
	case 'W':
		return Warning
	case 'E':
		return Error
	case 'F':
		return Fatal
	}
	return NoLevel
}

// klog reads "E0526 01:55:18.778067".
func klog(b []byte, l *Line) bool {
	if !isKlog(b) {
		return false
	}
	s, n := yearless(two(b, 1), two(b, 3), b[6:])
	if n == 0 {
		return false
	}
	l.date(s, 0)
	l.Level, l.headed = klogLevel(b[0]), true
	return true
}

// header reads the headers that do not start with a date: logfmt, a level, a time in brackets, Redis's, a panic.
func header(l *Line) bool {
	m := l.Message
	switch {
	case len(m) == 0:
		return false
	case isLogfmt(m):
		logfmt(l)
	case hasPrefix(m, "panic: ") || hasPrefix(m, "fatal error: "):
		l.Level, l.panics = Fatal, true
	case hasPrefix(m, "raft2"):
		s, offset, _ := dated(m[4:])
		l.date(s, offset)
	case hasPrefix(m, "=ERROR REPORT=") || hasPrefix(m, "=CRASH REPORT="):
		l.Level = Error
	case isDigit(m[0]):
		if !numberedHeader(l) {
			return false
		}
	case m[0] == '[' || (m[0] >= 'A' && m[0] <= 'W' && len(m) > 1 && m[1] < 'a'):
		if !l.readLevel(m) {
			return false
		}
		s, offset, n := dated(m[1:])
		if at := indexEither(m[:min(len(m), 10)], '[', ' '); n == 0 && at > 0 {
			s, offset, _ = dated(m[at+1:])
		}
		l.date(s, offset)
	default:
		if l.Level = dotnet(m); l.Level == NoLevel {
			return false
		}
	}
	l.headed = true
	return true
}

// numberedHeader reads Redis's header, and a level after zap's epoch, a time of day or a thread's number.
func numberedHeader(l *Line) bool {
	s, level, _ := redis(l.Message)
	if l.Level = level; level == NoLevel {
		if !l.readLevel(l.Message) {
			return false
		}
		s, _ = epoch(l.Message)
	}
	l.date(s, 0)
	return true
}

func (l *Line) readLevel(b []byte) bool {
	l.Level, l.Session, _ = levelAmong(b)
	return l.Level != NoLevel
}

func isLogfmt(m []byte) bool {
	key := m[:letters(m)]
	if !hasPrefix(m[len(key):], "=") {
		return false
	}
	switch string(key) {
	case "time", "ts", "t", "timestamp", "level", "msg", "caller", "logger", "component":
		return true
	}
	return false
}

// logfmt reads the time and the level. A supervisor such as k0s wraps klog lines in msg.
func logfmt(l *Line) {
	for rest, said := l.Message, false; len(rest) > 0 && (!said || l.Level == NoLevel); {
		var key, value []byte
		key, value, rest = nextPair(rest)
		switch value = bytes.TrimPrefix(value, []byte(`"`)); string(key) {
		case "time", "ts", "t", "timestamp":
			s, offset, _ := dated(value)
			l.date(s, offset)
		case "level":
			l.Level = levelOf(value[:letters(value)])
		case "msg":
			if said = true; isKlog(value) {
				l.Level = klogLevel(value[0])
			}
		}
	}
}

// leadingLevel reads a level that nothing but blanks stands before.
func leadingLevel(b []byte) Level {
	b = bytes.TrimLeft(b, " \t")
	if len(b) > 2 && b[1] == ' ' && b[2] == '|' {
		return capnslog(b[0])
	}
	level, _ := levelItem(headerItem(b))
	return level
}

func letters(b []byte) int {
	n := 0
	for n < len(b) && (b[n]|0x20)-'a' < 26 {
		n++
	}
	return n
}

func hasPrefix(b []byte, prefix string) bool {
	return len(b) >= len(prefix) && string(b[:len(prefix)]) == prefix
}
