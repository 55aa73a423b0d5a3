package ingest

import (
	"fmt"
	"time"

	"analyzer/internal/engine/summary"
	"analyzer/pipeline/incident"
	"analyzer/pipeline/logs"
)

// Notices is the source of the events by which the service tells its signatures of a silent source.
// No source of the config can have this name. signatures/analyzer/analyzer.yaml has the words.
const Notices = "analyzer:notices"

// SilentNotice is the batch for Notices that raises a source's silence.
func SilentNotice(source, cluster string, quiet time.Duration) logs.Batch {
	return notice(source, cluster, "Warning", "SourceSilent", "has sent no lines for "+quiet.Round(time.Second).String())
}

// ResumedNotice is the one that ends it.
func ResumedNotice(source, cluster string) logs.Batch {
	return notice(source, cluster, "Normal", "SourceResumed", "is sending lines again")
}

// Uncounted keeps the summary of a notice out of the stats, which are of what the sources sent.
func Uncounted(s *summary.Summary) *summary.Summary {
	s.Lines, s.Bytes = 0, 0
	return s
}

// Stats says how much a summary has of what the sources sent.
func Stats(s *summary.Summary) incident.Stats {
	stats := incident.Stats{Lines: s.Lines, Bytes: s.Bytes}
	for key := range s.Streams {
		if key.IsLog() && key.Source != Notices {
			stats.Streams++
		}
	}
	return stats
}

func notice(source, cluster, kind, reason, message string) logs.Batch {
	return logs.Batch{
		Origin: logs.Origin{Source: "analyzer", Cluster: cluster}, Progress: logs.CaughtUp,
		Entries: []logs.Entry{{
			Kind: logs.Event, Time: time.Now(), Text: fmt.Sprintf("%s %s: source %s %s", kind, reason, source, message),
			Fields: map[string]string{"type": kind, "reason": reason, "object": "source/" + source, "from": "analyzer"},
		}},
	}
}
