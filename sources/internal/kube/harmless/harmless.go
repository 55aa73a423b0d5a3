// Package harmless says how much of a specification may be kept. Objects go into the state file
// and the hits topic, and people put passwords into variables and arguments.
package harmless

import (
	"fmt"
	"hash/crc32"
	"net/netip"
	"slices"
	"strings"

	"analyzer/internal/text/lazy"
	"analyzer/internal/text/redact"
)

var (
	number   = lazy.Regexp(`^\d{1,9}(?:\.\d{1,3})?$`)
	scheme   = lazy.Regexp(`^[a-z][a-z0-9+.:-]{0,30}://+`)
	hostPort = lazy.Regexp(`^(\[[0-9a-fA-F:.]+\]|[a-zA-Z0-9][\w.-]{0,252})(:\d{1,5})?$`)
)

// Variable returns a number as it is, an address without its credentials, path and query, and
// nothing for any other value.
func Variable(name, value string) string {
	name = strings.ToUpper(name)
	has := func(in func(string, string) bool, words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return in(name, word) })
	}
	named := has(strings.HasSuffix, "HOST", "HOSTS", "HOSTNAME", "ADDR", "ADDRS", "ADDRESS", "ADDRESSES", "SERVER", "SERVERS",
		"ENDPOINT", "ENDPOINTS", "BROKERS", "URL", "URLS", "URI")
	switch {
	case !named && !strings.HasSuffix(name, "PORT") && has(strings.Contains, "PASS", "PWD", "_PW", "SECRET", "TOKEN", "KEY", "CRED", "AUTH", "PIN", "SALT", "SEED", "CODE"):
		return ""
	case number().MatchString(value):
		return value
	}
	// A password may have a comma, so what stands before an @ goes first.
	prefix := scheme().FindString(value)
	rest := value[len(prefix):]
	if at := strings.LastIndexByte(rest, '@'); at >= 0 {
		if prefix == "" || strings.ContainsAny(rest[:at], "/?#") {
			return ""
		}
		rest = rest[at+1:]
	}
	var addresses []string
	for item := range strings.SplitSeq(prefix+rest, ",") {
		kept, whole := address(strings.TrimSpace(item), named)
		if kept == "" {
			return ""
		}
		if addresses = append(addresses, kept); !whole {
			break
		}
	}
	return strings.Join(addresses, ",")
}

// address takes a bare word for a host only where the variable is named as one.
func address(text string, named bool) (kept string, whole bool) {
	if _, err := netip.ParseAddr(text); err == nil {
		return text, true
	}
	prefix := scheme().FindString(text)
	host := text[len(prefix):]
	if end := strings.IndexAny(host, "/?#;"); end >= 0 && prefix != "" {
		host = host[:end]
	}
	m := hostPort().FindStringSubmatch(host)
	if m == nil || prefix == "" && m[2] == "" && !named && !strings.Contains(host+".", ".svc.") {
		return "", false
	}
	return prefix + host, len(prefix+host) == len(text)
}

// Command masks the secrets in a command's words, and shortens scripts.
func Command(words []string) []string {
	kept := slices.Clone(words)
	for i, word := range words {
		kept[i] = Text(word)
		if i > 0 && kept[i] == word && strings.HasPrefix(words[i-1], "-") && !strings.Contains(words[i-1], "=") && !strings.HasPrefix(word, "-") {
			kept[i] = flagValue(words[i-1], word)
		}
	}
	return kept
}

// flagValue masks a value whose name or form shows it to be a secret.
func flagValue(name, value string) string {
	if pair := name + "=" + value; redact.Text(pair) == name+"="+redact.Mask {
		return redact.Mask
	}
	return Text(value)
}

const maxTextBytes = 300

// Text masks secrets, and cuts a long text. A checksum still tells two such apart.
func Text(text string) string {
	if text = redact.Text(text); len(text) <= maxTextBytes {
		return text
	}
	return fmt.Sprintf("%s… (%08x)", strings.ToValidUTF8(text[:maxTextBytes], ""), crc32.ChecksumIEEE([]byte(text)))
}
