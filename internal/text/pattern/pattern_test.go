package pattern

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestNeeds(t *testing.T) {
	for source, want := range map[string]string{
		`Failed to (?:list|watch) \w+ now`: `[["failed to list " "failed to watch "] [" now"]]`,
		`node "[^"]*" not found`:           `[[" not found"] ["node "]]`,
		`disk full.*x|disk gone`:           `[["disk full" "disk gone"] ["full" "gone"]]`,
		`colou?r wrong`:                    `[["color wrong" "colour wrong"]]`,
		`(?!harmless)some error`:           `[["some error"]]`,
		`some error|\d+`:                   `[]`,
	} {
		p, err := Parse(source, false, time.Minute)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprintf("%q", p.Needs()); got != want {
			t.Errorf("%s needs %s, want %s", source, got, want)
		}
	}
}

func expression(depth int) *rapid.Generator[string] {
	atom := rapid.SampledFrom([]string{"abc", "Abd", "c", "d ab", `"`, `\d`, `\S`, "[ab]", "[^a]", ".", "é"})
	if depth == 0 {
		return atom
	}
	inner := expression(depth - 1)
	return rapid.OneOf(atom, rapid.Custom(func(t *rapid.T) string {
		form := rapid.SampledFrom([]string{"%s%s", "%s%s", "(?:%s|%s)", "(?:%s)?%s", "(?:%s)+%s", "%s(?:%s)*", "(?:%s){2}%s", "%s.*?%s"}).Draw(t, "form")
		return fmt.Sprintf(form, inner.Draw(t, "a"), inner.Draw(t, "b"))
	}))
}

// The standard library is the oracle for the derived literals and for the folding of case.
func TestFindAgreesWithTheStandardLibrary(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		source := expression(3).Draw(t, "pattern")
		oracle := regexp.MustCompile("(?is)" + source)
		p, err := Parse(source, false, time.Minute)
		if err != nil {
			t.Fatal(err)
		}
		var s Subject
		for _, text := range rapid.SliceOfN(rapid.OneOf(rapid.StringMatching(source), rapid.StringMatching(`(?:abc|ABD|d ab|[cC1"é]){0,9}`)), 8, 8).Draw(t, "texts") {
			if strings.ContainsFunc(text, func(r rune) bool { return r != 'é' && (r < ' ' || r > '~' || r == '\\') }) {
				continue // the engines differ on what Unicode counts as a space, and on folding it
			}
			s.Set([]byte(text))
			if at, err := p.Find(&s, nil); err != nil || (at >= 0) != oracle.MatchString(text) {
				t.Fatalf("%s on %q gave %d, %v", source, text, at, err)
			}
		}
	})
}

func TestCapturesKeepTheirCase(t *testing.T) {
	p, err := Parse(`für Node "(?<Name>\S+)"`, false, time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	var s Subject
	var captures []Capture
	s.Set([]byte(`ü: für NODE \"Wörker-1\"`))
	if _, err := p.Find(&s, &captures); err != nil || fmt.Sprintf("%s", captures) != "[{Name Wörker-1}]" {
		t.Errorf("%s, %v", captures, err)
	}
}
