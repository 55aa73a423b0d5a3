package telemetry

// Metrics are the service's instruments. docs/monitoring.md lists them under their Prometheus names.
type Metrics struct {
	Lines, Bytes, Hits, PatternFailures, Problems, Pushes, Repeats *Counter
	SourceUp, Silence, Lag, KafkaLag                               *Gauge
	KafkaSkipped                                                   *Counter
	Batches                                                        *Timer

	Open, Series, Outbox                            *Gauge
	Overflows, Forgotten, Notifications, Deliveries *Counter
	Commits, Attempts                               *Timer

	Reloads, Denied, ForgottenIncidents, RefusedSilences *Counter
}

func (t *Telemetry) declare() {
	t.Metrics = Metrics{
		Lines:           t.Counter("analyzer.lines", "Lines read.", "source"),
		Bytes:           t.Counter("analyzer.read.bytes", "Bytes of lines read.", "source"),
		Hits:            t.Counter("analyzer.hits", "Lines that matched a signature.", "signature"),
		PatternFailures: t.Counter("analyzer.pattern.failures", "Lines on which a pattern or a where gave no answer.", "signature"),
		Problems:        t.Counter("analyzer.source.problems", "Input that was lost or cut, and failures to read.", "source"),
		Pushes:          t.Counter("analyzer.pushes", "Answers to pushes.", "source", "code"),
		Repeats:         t.Counter("analyzer.repeated.batches", "Batches that were sent again, and not counted again.", "source"),
		SourceUp:        t.Gauge("analyzer.source.up", "0 while a source has failed or ended.", "source"),
		Silence:         t.Gauge("analyzer.source.silence.seconds", "Time since a source's last line.", "source"),
		Lag:             t.Gauge("analyzer.source.lag.seconds", "How far a source's log time is behind the clock.", "source"),
		KafkaLag:        t.Gauge("analyzer.kafka.lag.records", "Records still to be read in an assigned partition.", "source", "partition"),
		KafkaSkipped:    t.Counter("analyzer.kafka.skipped.records", "Records that were malformed, or expired unread.", "source", "reason"),
		Batches:         t.Timer("analyzer.batch.duration", "Time from taking a batch to its hits being safe.", "source"),

		Open:          t.Gauge("analyzer.incidents.open", "Open incidents.", "severity"),
		Series:        t.Gauge("analyzer.series", "Combinations of signature and place that are remembered."),
		Outbox:        t.Gauge("analyzer.outbox.waiting", "Notifications that wait for a sink.", "sink"),
		Overflows:     t.Counter("analyzer.overflowed.hits", "Hits counted without their place, beyond max_keys.", "signature"),
		Forgotten:     t.Counter("analyzer.forgotten.batches", "Batches forgotten early, beyond max_remembered_batches."),
		Notifications: t.Counter("analyzer.notifications", "Changes of incidents.", "change"),
		Deliveries:    t.Counter("analyzer.deliveries", "Notifications delivered, refused, superseded, dropped or muted.", "sink", "result"),
		Commits:       t.Timer("analyzer.checkpoint.duration", "Time to write a checkpoint.", "result"),
		Attempts:      t.Timer("analyzer.delivery.attempt.duration", "Time of one attempt to deliver.", "sink", "result"),

		Reloads: t.Counter("analyzer.reloads", "Reloads of signatures, routes and mutes.", "result"),
		Denied:  t.Counter("analyzer.denied.requests", "Requests without a valid token or certificate."),

		ForgottenIncidents: t.Counter("analyzer.forgotten.incidents", "Incidents that left the history early, beyond history.max_bytes."),
		RefusedSilences:    t.Counter("analyzer.refused.silences", "Silences refused beyond incidents.max_silences."),
	}
}

// Result is the label for an outcome.
func Result(err error) string {
	if err != nil {
		return "error"
	}
	return "ok"
}
