package main

import (
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"analyzer/internal/serve"
	"analyzer/internal/serve/config"
)

func newServe() *cobra.Command {
	var file string
	cmd := &cobra.Command{
		Use:   "serve --config FILE",
		Short: "Run as a service, from Kafka, Loki, OTLP or files to Slack, PagerDuty, webhooks or Alertmanager",
		Long: `Serve reads the sources that a config file names, and tells its sinks of each incident.
What it has read, found and still has to deliver survives a crash.

SIGHUP reloads the signatures, routes and mutes, as does a change to their files.
SIGTERM stops it in order.`,
		Example: "  analyzer config check analyzer.yaml\n  analyzer serve --config analyzer.yaml",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			reload := make(chan os.Signal, 1)
			signal.Notify(reload, syscall.SIGHUP)
			defer signal.Stop(reload)
			// A closed standard output is one sink's trouble, not the end of the service.
			signal.Ignore(syscall.SIGPIPE)
			return withConfig(file, func(c *config.Config) error {
				if os.Getenv("GOGC") == "" {
					debug.SetGCPercent(gcPercent(c))
				}
				return serve.Run(cmd.Context(), c, serve.Options{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Reload: reload})
			})
		},
	}
	cmd.Flags().StringVarP(&file, "config", "c", "", "the config `file`")
	return cmd
}
