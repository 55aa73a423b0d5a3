package main

import (
	"cmp"
	"fmt"
	"log/slog"
	"os"
	"time"

	"github.com/spf13/pflag"

	"analyzer/internal/deliver"
	"analyzer/internal/serve/config"
	"analyzer/internal/serve/notify"
)

// postFlags say where watch posts. The addresses are secrets, so help never shows them as defaults.
type postFlags struct {
	slack    config.Slack
	webhook  config.Webhook
	pager    config.PagerDuty
	capacity int
	drain    time.Duration
}

func (p *postFlags) register(flags *pflag.FlagSet) {
	p.capacity = 1000
	flags.StringVar(&p.slack.WebhookURL.Text, "slack-webhook", "", "post to this Slack incoming webhook `url` (or set ANALYZER_SLACK_WEBHOOK)")
	flags.StringVar(&p.webhook.URL.Text, "webhook", "", "post JSON to this `url` (or set ANALYZER_WEBHOOK; ANALYZER_WEBHOOK_SECRET signs it)")
	flags.StringVar(&p.pager.RoutingKey.Text, "pagerduty-key", "", "page through this PagerDuty routing `key` (or set ANALYZER_PAGERDUTY_KEY; ANALYZER_PAGERDUTY_URL picks the region)")
	flags.Var(positive(&p.capacity), "max-queued", "the posts that wait for a receiver before each incident keeps only its latest")
	flags.DurationVar(&p.drain, "drain-timeout", 15*time.Second, "how long to go on posting at the end")
}

// open builds the sinks as the service would from its config, and starts their queues.
func (p *postFlags) open() (queues deliver.Queues, _ error) {
	p.slack.WebhookURL.Text = cmp.Or(p.slack.WebhookURL.Text, os.Getenv("ANALYZER_SLACK_WEBHOOK"))
	p.webhook.URL.Text, p.webhook.Secret.Text = cmp.Or(p.webhook.URL.Text, os.Getenv("ANALYZER_WEBHOOK")), os.Getenv("ANALYZER_WEBHOOK_SECRET")
	p.pager.RoutingKey.Text, p.pager.URL = cmp.Or(p.pager.RoutingKey.Text, os.Getenv("ANALYZER_PAGERDUTY_KEY")), os.Getenv("ANALYZER_PAGERDUTY_URL")
	byFlag := map[string]config.Sink{}
	if p.pager.RoutingKey.IsSet() {
		byFlag["--pagerduty-key"] = config.Sink{Name: "pagerduty", PagerDuty: &p.pager}
	}
	if p.slack.WebhookURL.IsSet() {
		byFlag["--slack-webhook"] = config.Sink{Name: "slack", Slack: &p.slack}
	}
	if p.webhook.URL.IsSet() {
		byFlag["--webhook"] = config.Sink{Name: "webhook", Webhook: &p.webhook}
	}
	o := deliver.Options{Capacity: p.capacity, CapacitySetting: "--max-queued", Logger: slog.New(slog.NewTextHandler(os.Stderr, nil))}
	for flag, c := range byFlag {
		sink, err := notify.New(c, notify.Options{Log: o.Logger})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", flag, err)
		}
		queues = append(queues, deliver.NewQueue(c.Name, sink, o))
	}
	return queues, nil
}
