package ingest

import (
	"time"

	"analyzer/internal/serve/telemetry"
	"analyzer/pipeline/logs"
	"analyzer/sources/kafka"
)

func (in *input) followKafka(before *kafka.Stats) {
	if k, ok := in.source.(*kafka.Source); ok {
		now := k.Stats()
		in.tel.KafkaSkipped.Add(now.Malformed-before.Malformed, in.Name, "malformed")
		in.tel.KafkaSkipped.Add(now.Expired-before.Expired, in.Name, "expired")
		in.tel.Problems.Add(now.Failures-before.Failures, in.Name)
		in.track(&logs.Batch{Feed: "consumer group", Progress: logs.Closed, Failure: now.Unjoined}, false)
		*before = now
	}
}

func (in *input) observe(quiet func() time.Duration) (stop func()) {
	stopUp := in.tel.SourceUp.Observe(func(report telemetry.Report) {
		if in.failure.Load() == nil {
			report(1, in.Name)
		} else {
			report(0, in.Name)
		}
	})
	stopSilence := in.tel.Silence.Observe(func(report telemetry.Report) { report(quiet().Seconds(), in.Name) })
	stopLag := in.tel.KafkaLag.Observe(func(report telemetry.Report) {
		if k, ok := in.source.(*kafka.Source); ok {
			for partition, records := range k.Stats().Lag {
				report(float64(records), in.Name, partition)
			}
		}
	})
	return func() { stopUp(); stopSilence(); stopLag() }
}
