package redact

import (
	"regexp"
	"slices"
	"strings"

	"analyzer/internal/text/lazy"
)

// A shape is a secret that can be told by its looks. Its pattern runs only on text that holds one
// of the hints, and whichever of its groups matched is masked.
type shape struct {
	hints   []string
	pattern func() *regexp.Regexp
	// accept, if set, has the last word on the group's text.
	accept func(string) bool
}

func looks(pattern string, accept func(string) bool, hints ...string) shape {
	return shape{hints, lazy.Regexp(pattern), accept}
}

// The arguments of a command are parted as in a shell, a JSON list or a YAML list.
const (
	gap      = `["']?(?:,\s*|\s+(?:[-\\]\s+)?)`
	onwards  = `\b(?:[^\n|;&]|\n\s*- |\\\n){0,200}?[\s"',]`
	argument = `(?:"([^"\n]+)"|'([^'\n]+)'|([^\s"'-][^\s"']*[^\s"',\]]))`
)

var shapes = []shape{
	// A quoted record may be cut before the END line.
	looks(`(?s)-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----(?:(.+?)-----END |((?:\s+[A-Za-z0-9+/=]{16,})+(?:\n[A-Za-z0-9+/=]+$)?))`, nil, "PRIVATE KEY"),
	looks(`([A-Za-z0-9+/=]+)\s+-----END [A-Z ]*PRIVATE KEY`, nil, "PRIVATE KEY"),
	// The same header in base64, as kubeconfigs and Secrets hold it.
	looks(`(LS0tLS1CRUdJTiB(?:SU0EgUFJJVkFURS|FQyBQUklWQVRF|QUklWQVRF|PUEVOU1NIIFBSSVZBVEU)[A-Za-z0-9+/=]*)`, nil, "LS0tLS1CRUdJTiB"),
	looks(`(eyJ[\w-]{8,}\.[\w-]{4,}(?:\.[\w-]*)*)`, nil, "eyJ"),
	looks(`\b(?:[Bb]earer|BEARER) +([\w.~+/-]{6,}=*)`, isGenerated, "earer ", "BEARER "),
	looks(`\b[Bb]asic +([A-Za-z0-9+/]{4,}=*)`, isBasicCredential, "asic "),
	looks(`(K10[0-9a-f]{64}::[\w.:-]+)`, nil, "K10"),
	looks(`\b((?:AKIA|ASIA)[A-Z0-9]{16})\b`, nil, "AKIA", "ASIA"),
	looks(`\b(AIza[\w-]{35}|ya29\.[\w.-]{20,}|AGE-SECRET-KEY-\w+|SG\.[\w-]{16,}\.[\w-]{16,})`, nil, "AIza", "ya29.", "AGE-SECRET", "SG."),
	looks(`\b(xox[abeprs]-[\w-]{10,}|xapp-\d-[\w-]{10,}|sk-(?:[a-z]+-)?[A-Za-z0-9]{20}[\w-]*)`, nil, "xox", "xapp-", "sk-"),
	looks(`\b((?:gh[opsur]_|github_pat_|glpat-|glsa_|whsec_|dckr_pat_|hv[sb]\.|[sr]k_(?:live|test)_|do[opr]_v1_|shpat_)[\w+/=-]{20,})`, nil,
		"ghp_", "gho_", "ghs_", "ghu_", "ghr_", "pat_", "glpat-", "glsa_", "whsec_", "hvs.", "hvb.", "k_live_", "k_test_", "_v1_"),
	looks(`\b(sha256~[\w-]{43})`, nil, "sha256~"),
	looks(`(\$(?:2[aby]|apr1|[156]|argon2id?)\$[\w$./+=,]{20,})`, nil, "$2", "$apr1", "$1$", "$5$", "$6$", "$argon"),
	looks(`hooks\.slack(?:-gov)?\.com/(?:services|workflows|triggers)/([\w/-]+)`, nil, "hooks.slack"),
	looks(`(?:Using certificate key|--certificate-key):?\s+([0-9a-f]{64})`, nil, "certificate key", "certificate-key"),
	looks(`"(?:[dpqk]|d[pq]|qi)": ?"([\w-]+)"`, nil, `"kty"`), // the private parts of a JSON web key
	looks(`(?i)>(?:<!\[CDATA\[(.+?)\]\]>|([^<>]+))</(?:\w+:)?[\w.-]*(?:password|passwd|passphrase|token|secret|(?:api|access|secret|private)[_-]?key)>`,
		isLiteral, "</"),
	looks(`(?:[Pp]assword|(?:Unseal|Recovery) Key) [^\n:="]{1,50}: +(\S{8,})`, isAnnounced, "assword ", "l Key ", "y Key "),
	// A clause that ends on a password, which may be any word.
	looks(`(?i)(?:\bpass(?:word|phrase)(?: for (?:user )?\S+)? (?:(?:is |was |has been )?(?:set|reset|changed) to|is|was):?|\b(?:with|using|and) password) +`+
		`([^\s"'()]{3,}?)[.,;]?(?:$|[\n"')]|[.,;] | (?:and|for|to|failed)\b)`, isNoRemark, "assword ", "assphrase "),

	// Connection strings that are no URLs.
	looks(`(?:^|[\s"'=(\[]|Value:)[\w.-]+:([^\s/]\S*)@(?:(?:tcp|unix)?\(|/\w)`, isLiteral, "@tcp(", "@unix(", "@(", "@/"),
	// Go's error repeats a password up to its first slash or #.
	looks(`@\S*": invalid port ":([^"]+)" after host`, isLiteral, "invalid port"),
	looks(`@sha256:|(?:^|[\s"'=(\[])[\w.-]+:([^\s"'/:@]+)@[\w.-]*(?:[^6]|[^5]6):\d{2,5}\b`, isLiteral, "@"),
	looks(`(?:oracle:\w+:|\b(?:sqlplus|expdp|impdp|rman)(?: +-\w+)* +)\w+/(\S+)@`, isLiteral, "oracle:", "sqlplus", "pdp ", "rman "),
	// The first choice passes over Alembic's name for a migration.
	looks(`(?i)\brevision identified by|\bidentified(?: with \w+)? by +`+argument, isLiteral, "IDENTIFIED", "identified "),

	// Commands that take a password under a letter, or by its place.
	looks(`\b(?:mysql|mariadb)\w*`+onwards+`-p`+argument, isLiteral, "mysql", "mariadb"),
	looks(`\b(?:redis|valkey|keydb)-(?:cli|benchmark)`+onwards+`-a`+gap+argument, isLiteral, "redis-cli", "valkey-cli", "keydb-cli", "-benchmark"),
	looks(`\b(?:mongo(?:sh|dump|restore|export|import)?|sshpass|cqlsh|login)`+onwards+`-p`+gap+argument, isLiteral, "mongo", "sshpass", "cqlsh", "login"),
	looks(`\b(?:sqlcmd|\w+_[ps]ub)`+onwards+`-P`+gap+argument, isLiteral, "sqlcmd", "_pub", "_sub"),
	looks(`\bopenssl`+onwards+`-[kK]`+gap+argument, isLiteral, "openssl"),
	looks(`\b(?:smbclient|rpcclient)`+onwards+`(?:-U|--user=?)(?:`+gap+`)?["']?[^\s%]+%`+argument, isLiteral, "smbclient", "rpcclient"),
	looks(`\.auth\.password(?:_in)?`+gap+`["']?(?:-v|--value)(?:=|`+gap+`)`+argument, isLiteral, ".auth.password"), // iscsiadm
	looks(`\bldap[a-z]+`+onwards+`-w`+gap+argument, isLiteral, "ldap"),
	looks(`(?:\bcurl`+onwards+`-[a-zA-Z]*[uU]|--(?:proxy-)?user|--(?:src-|dest-)?creds)(?:=|`+gap+`)?["']?(?:system:|\d+:|[\w.@-]+:([^\s"']*[^\s"',\]]))`,
		isLiteral, "curl", "-user", "creds"),
	looks(`\b(?:add_user|change_password|authenticate_user|htpasswd +-\w*b\w*(?: +[/.]\S+)?|mc +alias +set +\S+ +\S+) +\S+ +`+argument,
		isLiteral, "_user ", "change_password ", "htpasswd ", "alias set"),
	looks(`\bcurl`+onwards+`(?:-b|--cookie)`+gap+`["']?[\w-]+=([^"'\s]+(?: [\w-]+=[^"'\s]+)*)`, isLiteral, "curl"),
	looks(`\b(?:vault|bao) (?:login|operator unseal) +([^\s"'=-][^\s"'=]*=*)(?:["'\s]|$)`, isGenerated, "vault ", "bao "),
	looks(`--from-literal[= ]["']?[\w.-]+=`+argument, isLiteral, "--from-literal"),
	looks(`(?:^|\n|["'])\s*(?:requirepass|masterauth) +`+argument, isLiteral, "requirepass ", "masterauth "),
	looks(`\bAUTH`+gap+`(?:"?[a-z]+`+gap+`)?`+argument, isGenerated, "AUTH"),
}

// pairs has a bit for each two bytes that follow one another in a text, so that most hints need no search.
// A needle.Sieve is too large to make for each text.
type pairs [128]uint64

func pairOf(a, b byte) (word int, bit uint64) { return int(a & 127), 1 << ((b + b>>6*13) & 63) }

func pairsIn(text string) (p pairs) {
	for i := 1; i < len(text); i++ {
		word, bit := pairOf(text[i-1], text[i])
		p[word] |= bit
	}
	return p
}

func (p *pairs) mayHold(hint string) bool {
	for i := 1; i < len(hint); i++ {
		if word, bit := pairOf(hint[i-1], hint[i]); p[word]&bit == 0 {
			return false
		}
	}
	return true
}

func (s *search) shapes() {
	seen := pairsIn(s.text)
	hinted := func(hint string) bool {
		if hint == "@" { // every image with a digest has one
			return strings.Count(s.text, hint) > strings.Count(s.text, "@sha256:")
		}
		return seen.mayHold(hint) && strings.Contains(s.text, hint)
	}
	for i := range shapes {
		sh := &shapes[i]
		if !slices.ContainsFunc(sh.hints, hinted) {
			continue
		}
		for _, m := range sh.pattern().FindAllStringSubmatchIndex(s.text, -1) {
			for g := 2; g < len(m); g += 2 {
				if m[g] >= 0 && (sh.accept == nil || sh.accept(s.text[m[g]:m[g+1]])) {
					s.hide(m[g], m[g+1])
				}
			}
		}
	}
}

// bootstrapTokens finds the secret half of kubeadm's abcdef.0123456789abcdef. The first half is
// public, and names the token in kubeadm's own errors.
func (s *search) bootstrapTokens() {
	const id, secret = 6, 16
	t := s.text
	for dot := range occurrences(t, ".") {
		from, to := dot-id, dot+1+secret
		if from < 0 || to > len(t) || from > 0 && isNameByte(t[from-1]) || to < len(t) && isNameByte(t[to]) && !endsSentence(t, to) {
			continue
		}
		if all(t[from:dot], isLowerOrDigit) && all(t[dot+1:to], isLowerOrDigit) && !all(t[dot+1:to], isLetter) && !all(t[from:dot], isDigit) {
			// An Event is named after its object and the time in hex, as in worker.17a8c0ffee123456.
			if !all(t[dot+1:to], isHex) || containsFold(t[max(0, from-24):from], "token") {
				s.hide(dot+1, to)
			}
		}
	}
}

func endsSentence(s string, i int) bool {
	return s[i] == '.' && (i+1 == len(s) || !isNameByte(s[i+1]))
}

// What stands before something that looks random and is public.
var public = lazy.Regexp(`(?:(?i:\b(?:u?u?id|sha\d*|md5|h1|etag|kid|nonce|ssh-\w+)|[-_]id(?:-2)?|hash|digest|checksum|fingerprint|serial|public.?key|continue)|` +
	`[a-z]I[Dd]|U?UID)\W{1,5}$`)

// randomWords finds key material that has no name: a long mix of capitals and small letters that spells nothing.
func (s *search) randomWords() {
	const shortest, uuidInBase64 = 16, 22 // as Kafka and Elasticsearch name clusters, nodes and topics
	for from, to := 0, 0; from < len(s.text); from = to + 1 {
		for to = from; to < len(s.text) && isBase64(s.text[to]); {
			to++
		}
		if to-from < shortest || to-from == uuidInBase64 {
			continue
		}
		if word := s.text[from:to]; isScrambled(word) && (!strings.Contains(word, "/") || !strings.Contains(s.text[max(from-1, 0):from], ".")) {
			if !public().MatchString(s.text[max(from-24, 0):from]) {
				s.hide(from, s.skip(to, "="))
			}
		}
	}
}

var announces = lazy.Regexp(`(?i)(?:pass(?:word|phrase)|token|\bkey|secret|credential)[^\n]{0,60}[:=]\s*$`)

// loneValues finds a secret that has a line to itself, under the line that announces it.
func (s *search) loneValues() {
	for at := range occurrences(s.text, "\n") {
		from := s.skip(at+1, " \t")
		to := s.until(from, " \n")
		if v := s.text[from:to]; s.endsLine(to) && isGenerated(v) && isLiteral(v) && !isPlain(v) && !strings.HasSuffix(v, ":") && announces().MatchString(s.before(at)) {
			s.hide(from, to)
		}
	}
}

func (s *search) endsLine(i int) bool {
	i = s.skip(i, " \t")
	return i == len(s.text) || s.text[i] == '\n'
}
