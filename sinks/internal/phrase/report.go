package phrase

import (
	"cmp"
	"fmt"
	"strings"

	"analyzer/pipeline/incident"
)

// An Outline is a report's incidents in the groups that a reader sees, and the verdict on them.
type Outline struct {
	Active, Notes, Resolved []incident.Incident
	// Gone has what was active in the baseline and is not now.
	Gone []incident.Incident
	// Verdict is one sentence.
	Verdict string
	// State is "critical", "warning" or "clean". An empty or incomplete scan is never clean, nor is one with unexplained errors.
	State string
}

// NewOutline sorts a report's incidents and judges it.
func NewOutline(r incident.Report) Outline {
	var o Outline
	critical, leads := 0, len(r.Unexplained)+r.Stats.UnlistedTemplates
	for _, in := range r.Incidents {
		switch {
		case in.Baseline == incident.Gone:
			o.Gone = append(o.Gone, in)
		case in.Status == incident.Resolved:
			o.Resolved = append(o.Resolved, in)
		case in.Severity == incident.Info:
			o.Notes = append(o.Notes, in)
		default:
			o.Active = append(o.Active, in)
			if in.Severity == incident.Critical {
				critical++
			}
		}
	}
	switch {
	case critical > 0:
		o.Verdict, o.State = fmt.Sprintf("%s (%d critical)", Count(len(o.Active), "active incident"), critical), "critical"
	case len(o.Active) > 0:
		o.Verdict, o.State = Count(len(o.Active), "active incident"), "warning"
	case r.Stats.Lines == 0 && len(r.Incidents) == 0:
		o.Verdict, o.State = "No log lines were read", "warning"
	case leads > 0:
		o.Verdict, o.State = "No cause found for "+Count(leads, "unexplained error"), "warning"
	default:
		o.Verdict, o.State = "No active incidents", "clean"
	}
	if leads > 0 && len(o.Active) > 0 {
		o.Verdict += ", " + Count(leads, "unexplained error")
	}
	if o.State == "clean" && r.Overview.FailingWorkloads+r.Overview.FailingNodes > 0 {
		o.State = "warning"
	}
	o.Gone = append(o.Gone, r.Gone...)
	if len(o.Resolved) > 0 {
		o.Verdict += fmt.Sprintf(", %d resolved", len(o.Resolved))
	}
	if len(o.Notes) > 0 {
		o.Verdict += ", " + Count(len(o.Notes), "note")
	}
	if !r.Complete {
		o.Verdict += ", but the scan is incomplete"
		if o.State == "clean" {
			o.State = "warning"
		}
	}
	o.Verdict += "."
	return o
}

// maxDepth keeps a long chain of symptoms from running off the page.
const maxDepth = 8

// Depths gives each symptom's level, mended so that they form a tree.
func Depths(symptoms []incident.Finding) []int {
	depths := make([]int, len(symptoms))
	previous := 0
	for i, f := range symptoms {
		depths[i] = min(max(f.Depth, 1), previous+1, maxDepth)
		previous = depths[i]
	}
	return depths
}

// Times gives "12 times", or nothing for a single one.
func Times(n int) string {
	if n <= 1 {
		return ""
	}
	return Count(n, "time")
}

// UnexplainedIntro says what the unexplained section is.
const UnexplainedIntro = "No incident explains these errors. They are leads, not diagnoses."

// Lead returns what an unexplained error says.
func Lead(u incident.Unexplained) string { return cmp.Or(u.Message, u.Template) }

// bestLead stands in for the cause where none was found.
func bestLead(r incident.Report) string {
	if len(r.Unexplained) == 0 || len(r.Alerts(incident.Warning)) > 0 {
		return ""
	}
	u := r.Unexplained[0]
	return Join(": ", u.Component, strings.TrimRight(Line(Lead(u)), "."))
}

// Why says why an unexplained error is listed.
func Why(u incident.Unexplained) string {
	switch u.Why {
	case incident.NearIncident:
		return "began near an incident"
	case incident.Ongoing:
		return "still being logged at the end"
	}
	return Line(string(u.Why))
}

// Read says how much was read.
func Read(s incident.Stats) string {
	var streams string
	if s.Streams > 0 {
		streams = " in " + Count(s.Streams, "stream")
	}
	read := fmt.Sprintf("%s (%s)%s", Count(s.Lines, "line"), size(s.Bytes), streams)
	if s.Objects > 0 { // an object is many lines of its file, and has next to no text
		read = fmt.Sprintf("%s (%s of text)%s, with %s", Count(s.Lines, "record"), size(s.Bytes), streams, Count(s.Objects, "object"))
	}
	read += ", against " + Count(s.Signatures, "signature")
	if s.UnlistedTemplates > 0 {
		read += "; " + Count(s.UnlistedTemplates, "more unexplained error") + " not listed (raise --max-unexplained)"
	}
	if s.UngroupedErrors > 0 {
		read += "; " + Count(s.UngroupedErrors, "unmatched error line") + " not grouped (raise --max-templates)"
	}
	return read
}

// Input names an input and its layout.
func Input(in incident.Input) string {
	if in.Layout != "" {
		in.Name += " (" + in.Layout + ")"
	}
	return Join(", ", in.Name, Labelled("judged apart as cluster", in.Cluster))
}

// Skipped says which files were passed over, and why.
func Skipped(s incident.Skipped) string {
	return Count(s.Files, "file") + ": " + Join(", ", s.Reason, Labelled("such as", s.Example))
}

func size(bytes int64) string {
	if bytes < 1000 {
		return Count(bytes, "byte")
	}
	n, units := float64(bytes)/1000, "kMGTPE"
	for n >= 999.95 {
		n, units = n/1000, units[1:]
	}
	return fmt.Sprintf("%.1f %cB", n, units[0])
}
