package redact

import (
	"strings"

	"analyzer/internal/text/lazy"
)

func (s *search) urls() {
	for at := range occurrences(s.text, "://") {
		from := at + len("://")
		web := strings.HasSuffix(s.text[:at], "http") || strings.HasSuffix(s.text[:at], "https")
		if host := s.credentials(from, web); web {
			s.pathTokens(host)
		}
	}
}

// urlEnd returns where a URL ends at the latest: a password may hold a quote, but not one that closes a string.
func (s *search) urlEnd(i int) int {
	const longest = 4096
	for start := i; i < len(s.text) && i-start < longest && s.text[i] > ' '; i++ {
		if isQuote(s.text[i]) && (i+1 == len(s.text) || strings.IndexByte(",:}]) \n", s.text[i+1]) >= 0) || strings.HasPrefix(s.text[i:], "://") {
			break
		}
	}
	return i
}

// The rest of a password that has blanks in it, up to a host with a port or a path.
var spacedPassword = lazy.Regexp(`^(?: [^\s@]+){1,4}@[\w.-]+[:/]`)

// credentials finds the user and password that start at from, and returns where the host does.
// People do not escape passwords, so one may hold any character.
func (s *search) credentials(from int, web bool) (host int) {
	end := s.urlEnd(from)
	user, rest, hasPassword := strings.Cut(s.text[from:end], ":")
	if name, _, ok := strings.Cut(user, "@"); ok && !strings.Contains(name, "/") && (isToken(name) || len(name) >= 12 && isGenerated(name) && !isName(name)) {
		s.hide(from, from+len(name))
	}
	if !hasPassword || strings.ContainsAny(user, "/[") && user != Mask {
		return from
	}
	afterPort := strings.TrimLeft(rest, "0123456789")
	if digits := len(rest) - len(afterPort); digits > 0 && digits <= 5 && (afterPort == "" || strings.IndexByte("/?#,;", afterPort[0]) >= 0) {
		if upTo, _, _ := strings.Cut(afterPort, "@"); afterPort == "" || web || strings.ContainsAny(user, ".@") || strings.Contains(upTo, "=") {
			return from
		}
	}
	start, at := end-len(rest), strings.IndexByte(rest, '@')
	if at < 0 {
		if more := spacedPassword().FindString(s.after(end)); more != "" && rest != "" {
			s.hide(start, end+strings.IndexByte(more, '@'))
		}
		return from
	}
	for { // the last @ ends it, unless that is one in a parameter
		n := strings.IndexByte(rest[at+1:], '@')
		if n < 0 || parameter().MatchString(rest[at+1:at+1+n]) {
			break
		}
		at += n + 1
	}
	if strings.HasPrefix(rest[at:], "@sha256:") {
		return from
	}
	if isToken(user) {
		s.hide(from, from+len(user))
	}
	if isLiteral(rest[:at]) {
		s.hide(start, start+at)
	}
	return start + at + 1
}

var parameter = lazy.Regexp(`^[\w.,:-]+(?:/[\w./-]*)?[?;]\w+=`)

// pathTokens finds the parts of a URL's path that let its holder in, as those of webhooks and bots do.
func (s *search) pathTokens(host int) {
	url := s.text[host:s.urlEnd(host)]
	if n := strings.IndexAny(url, `?#"',)>`); n >= 0 {
		url = url[:n]
	}
	start := strings.IndexByte(url, '/') + 1
	for previous := ""; start > 0 && start < len(url); {
		part := url[start:]
		if n := strings.IndexAny(part, "/:@."); n >= 0 {
			part = part[:n]
		}
		const shortest, digest = 20, 64
		if len(part) >= shortest {
			isID := isUUID(part) || len(part) == digest && all(part, isHex) || oneOf(previous, "id", "commit", "commits", "blob", "tree", "raw", "sha256", "pods")
			if isID && containsAny(strings.ToLower(url[:start]), "hook", "ping", "/token") && (isUUID(part) || isToken(part)) || !isID && isToken(part) {
				s.hide(host+start, host+start+len(part))
			}
		}
		previous, start = part, start+len(part)+1
	}
}
