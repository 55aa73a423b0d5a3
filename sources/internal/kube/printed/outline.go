package printed

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"analyzer/internal/text/lazy"
	"analyzer/pipeline/kube"
	"analyzer/sources/internal/paste/repair"
)

// An item is a line of a description, with the lines that are indented below it. Its methods
// accept nil, which stands for a key that is not there.
type item struct {
	key, value string
	line       repair.Line
	below      []*item
}

// outline nests the lines of a description.
func outline(lines []repair.Line) *item {
	root := &item{}
	open := []*item{root}
	for _, line := range lines {
		text := strings.TrimSpace(line.Text)
		it := &item{value: text, line: line}
		if key, value, ok := strings.Cut(text+" ", ": "); ok {
			it.key, it.value = key, strings.TrimSpace(value)
		}
		for len(open) > 1 {
			last := open[len(open)-1]
			// A paste may have lost the indentation of a list's further values.
			listed := it.key == "" && !strings.Contains(text, "  ") && slices.Contains([]string{"Labels", "Node-Selectors", "Taints", "Tolerations"}, last.key)
			if listed || last.line.Indent() < line.Indent() {
				break
			}
			open = open[:len(open)-1]
		}
		parent := open[len(open)-1]
		parent.below, open = append(parent.below, it), append(open, it)
	}
	return root
}

func (it *item) at(path ...string) *item {
	for _, key := range path {
		items := it.list()
		i := slices.IndexFunc(items, func(child *item) bool { return child.key == key })
		if i < 0 {
			return nil
		}
		it = items[i]
	}
	return it
}

func (it *item) has(keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return it.at(key) != nil })
}

func (it *item) list(path ...string) []*item {
	if it = it.at(path...); it == nil {
		return nil
	}
	return it.below
}

func (it *item) text(path ...string) string {
	if it = it.at(path...); it == nil {
		return ""
	}
	return known(it.value)
}

// known drops kubectl's words for nothing.
func known(text string) string {
	if text == "<none>" || text == "<unset>" || text == "<nil>" || text == "<unknown>" {
		return ""
	}
	return text
}

func (it *item) cite() kube.Cite {
	if it == nil {
		return kube.Cite{}
	}
	return cite(it.line)
}

// values returns a key's value and each line below it, whole.
func (it *item) values() []*item {
	var values []*item
	if it.text() != "" {
		values = append(values, &item{value: it.value, line: it.line})
	}
	for _, child := range it.list() {
		values = append(values, &item{value: strings.TrimSpace(child.line.Text), line: child.line})
	}
	return values
}

func (it *item) texts() []string {
	var texts []string
	for _, v := range it.values() {
		texts = append(texts, v.value)
	}
	return texts
}

func (it *item) resources() kube.Resources {
	if len(it.list()) == 0 {
		return nil
	}
	all := kube.Resources{}
	for _, r := range it.below {
		all[r.key] = r.value
	}
	return all
}

// annotation reads both "a: b" and the older "a=b".
func (it *item) annotation(name string) string {
	for _, text := range it.at("Annotations").texts() {
		if rest, ok := strings.CutPrefix(text, name); ok && strings.IndexAny(rest, ":=") == 0 {
			return strings.TrimSpace(rest[1:])
		}
	}
	return ""
}

func labelsOf(pairs []string) map[string]string {
	var labels map[string]string
	for _, pair := range pairs {
		if key, value, ok := strings.Cut(pair, "="); ok {
			if labels == nil {
				labels = map[string]string{}
			}
			labels[key] = value
		}
	}
	return labels
}

var selectorTerm = lazy.Regexp(`(!?)([\w./-]+)(?:(!?=)([\w.-]*)| (in|notin) [(\[]([^)\]]*)[)\]])?`)

// selectorOf reads "app=web,tier in (a,b),!old".
func selectorOf(text string, at kube.Cite) kube.Selector {
	var s kube.Selector
	for _, m := range selectorTerm().FindAllStringSubmatch(known(text), -1) {
		term := kube.Term{Key: m[2], Values: strings.FieldsFunc(m[6], func(c rune) bool { return c == ',' || c == ' ' })}
		term.Operator = map[string]string{"": "Exists", "!": "DoesNotExist", "=": "In", "in": "In", "!=": "NotIn", "notin": "NotIn"}[m[1]+m[3]+m[5]]
		if m[3] != "" {
			term.Values = []string{m[4]}
		}
		s.Terms, s.Cite = append(s.Terms, term), at
	}
	slices.SortStableFunc(s.Terms, func(a, b kube.Term) int { return cmp.Compare(a.Key, b.Key) })
	return s
}

func (it *item) selector() kube.Selector { return selectorOf(strings.Join(it.texts(), ","), it.cite()) }

// number reads the digits that text starts with.
func number(text string) int {
	n, _ := strconv.Atoi(text[:len(text)-len(strings.TrimLeft(text, "0123456789"))])
	return n
}

// counted returns the number before a word, as in "3 desired | 2 updated".
func counted(text, word string) int {
	words := strings.Fields(text)
	if at := slices.Index(words, word); at > 0 {
		return number(words[at-1])
	}
	return 0
}

// commas splits a list, which kubectl may have cut short with "+ 3 more...".
func commas(text string) []string {
	text, _, _ = strings.Cut(known(text), " + ")
	return strings.FieldsFunc(text, func(c rune) bool { return c == ',' || c == ' ' })
}

func accessModes(text string) []string {
	modes := commas(text)
	for i, short := range modes {
		modes[i] = cmp.Or(map[string]string{"RWO": "ReadWriteOnce", "ROX": "ReadOnlyMany", "RWX": "ReadWriteMany", "RWOP": "ReadWriteOncePod"}[short], short)
	}
	return modes
}

// bound reads a claim's volume, or a volume's "namespace/claim".
func bound(volume, claim string) kube.Ref {
	if namespace, name, ok := strings.Cut(claim, "/"); ok {
		return kube.Ref{Kind: "PersistentVolumeClaim", Namespace: namespace, Name: name}
	} else if volume != "" {
		return kube.Ref{Kind: "PersistentVolume", Name: volume}
	}
	return kube.Ref{}
}
