package hits

import (
	"context"
	"time"

	"github.com/segmentio/kafka-go"

	"analyzer/internal/broker"
	"analyzer/internal/serve/config"
)

// A Log is what is needed of Kafka to write and read the topic. *broker.Client is one.
type Log interface {
	Partitions(ctx context.Context, topics ...string) ([]broker.Partition, error)
	Append(ctx context.Context, p broker.Partition, records ...broker.Record) (int64, error)
	Fetch(ctx context.Context, p broker.Partition, offset int64, wait time.Duration, each func(*broker.Record) error) (broker.Fetched, error)
	OffsetAt(ctx context.Context, p broker.Partition, t time.Time) (int64, error)
	Committed(ctx context.Context, group string, p broker.Partition) (broker.Commit, error)
}

// Connect returns a client for the topic's brokers. It checks the settings, and sends nothing.
func Connect(c *config.Hits) (*broker.Client, error) {
	tls, err := c.TLS.Load()
	if err != nil {
		return nil, err
	}
	return broker.New(broker.Config{
		Brokers: c.Brokers.Brokers, Topics: []string{c.Topic}, TLS: tls,
		Mechanism: c.SASL.Mechanism, Username: c.SASL.Username.Text, Password: c.SASL.Password.Text,
	})
}

// PartitionOf returns which of some partitions a new cluster goes to, as Kafka's own producer would choose.
func PartitionOf(cluster string, partitions int) int {
	ids := make([]int, partitions)
	for i := range ids {
		ids[i] = i
	}
	return kafka.Murmur2Balancer{Consistent: true}.Balance(kafka.Message{Key: []byte(cluster)}, ids...)
}
