package rule

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"time"

	"analyzer/pipeline/incident"
)

// DefaultWithin is the window of a threshold, a companion or an edge that states none.
const DefaultWithin = 10 * time.Minute

// A Rule is a compiled Signature.
type Rule struct {
	Signature
	File  string
	Index int // in Library.Rules
	// Disabled keeps its findings out of every incident. It still takes its lines, and can be built on.
	Disabled bool

	// Keys are the values that tell this rule's series apart: By, then the threshold's Distinct.
	Keys []string
	// Probes are the conditions of its match on records.
	Probes []*Probe
	// Followers, Cancellers and Recoverers are the steps of FollowedBy, NotFollowedBy and Recovery.
	Followers, Cancellers, Recoverers []*Rule
	// Role and Users say what a step is for.
	Role  Role
	Users []*Rule
	// Bases are the findings that it starts from, Needs and Bars its with and without.
	Bases, Needs, Bars []Relation
	// Inquiry is what it asks of objects, or nil.
	Inquiry *Inquiry

	from   *File           // nil for a step
	values func() []string // the names that templates and expressions may use
	text   func() (*templates, error)
}

// A Relation is a Companion, or a `finding` condition, with its names resolved.
type Relation struct {
	Companion
	Rules []*Rule
	Test  *Where
}

// Alerts reports whether r can raise an incident by itself.
func (r *Rule) Alerts() bool { return !r.Hidden && r.Severity != incident.Info }

// Claims reports whether one line is enough for r, so that it can take the line from other rules.
func (r *Rule) Claims() bool {
	return r.Yields() && r.Threshold == nil && len(r.FollowedBy)+len(r.NotFollowedBy)+len(r.With)+len(r.Without) == 0
}

// Yields reports whether r loses a line to a rule of higher precedence.
func (r *Rule) Yields() bool { return !r.Hidden && r.Foreign == nil }

// Confined reports whether it matters to r who printed a line.
func (r *Rule) Confined() bool { return len(r.PrintedBy)+len(r.Foreign.printers()) > 0 }

// Digest changes when what r counts does, so that stored series of an older version can be dropped.
func (r *Rule) Digest() string {
	counted, _ := json.Marshal(struct {
		Match           []Condition
		Keys, PrintedBy []string
		Quoted          bool
		Role            Role
	}{r.Match, r.Keys, append(slices.Clip(r.PrintedBy), r.Foreign.printers()...), r.Quoted, r.Role})
	sum := sha256.Sum256(counted)
	return hex.EncodeToString(sum[:8])
}

// parts returns the rules whose findings r reads.
func (r *Rule) parts() []*Rule {
	var parts []*Rule
	for _, relation := range slices.Concat(r.Bases, r.Needs, r.Bars) {
		parts = append(parts, relation.Rules...)
	}
	return parts
}

// A Library is a set of rules that were compiled together. It is safe for concurrent use.
type Library struct {
	// Rules has every rule after those that it is built on.
	Rules []*Rule
	// Steps are the conditions that follow a match, each a hidden rule that signatures share.
	Steps []*Rule
	// Quotations recognise lines that only quote a message.
	Quotations []*Probe
	// Handled recognise the stack traces that a program survived.
	Handled []*Probe
	// Warnings name the files and CRE rules that were left out, and why.
	Warnings []string
	// Table is the matcher's table of literals, if the index was made of exactly these files.
	Table []byte

	byID       map[string]*Rule
	components components
	shared     map[string]string
	fields     map[string]bool // the paths that expressions read of custom resources
	files      []File
	options    Options
	graph
}

// Rule returns the rule or step with an id, or nil.
func (l *Library) Rule(id string) *Rule { return l.byID[id] }
