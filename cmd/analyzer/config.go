package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"analyzer/internal/serve"
	"analyzer/internal/serve/config"
	"analyzer/internal/serve/notify"
	"analyzer/internal/serve/telemetry"
)

func newConfig() *cobra.Command {
	var skipSecrets bool
	check := &cobra.Command{
		Use:   "check FILE",
		Short: "Check a config file without connecting to anything",
		Long: `Check reads a config file as serve would, with its secrets, certificates and
signatures, and names the line of each mistake. It exits 2 if there is one.`,
		Example: "  analyzer config check analyzer.yaml",
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			var c *config.Config
			var err error
			if !skipSecrets {
				err = withConfig(args[0], func(loaded *config.Config) error {
					c = loaded
					return serve.Check(c, serve.Options{Stderr: os.Stderr})
				})
			} else if c, err = config.Read(args[0]); err == nil {
				_, err = notify.Compile(c)
			}
			if err == nil {
				fmt.Printf("%s is valid (sources: %d, sinks: %d, mutes: %d)\n", c.File, len(c.Sources), len(c.Sinks), len(c.Mutes))
			}
			return err
		},
	}
	check.Flags().BoolVar(&skipSecrets, "skip-secrets", false, "check the file alone, where its secrets and other files are not at hand")
	return group("config", "Tools for the config file of serve", check.Example, check)
}

// withConfig keeps the config's secrets out of the error.
func withConfig(file string, use func(*config.Config) error) error {
	if file == "" {
		return errors.New("name the config file with --config")
	}
	c, err := config.Load(file)
	if err != nil {
		return err
	}
	if err := use(c); err != nil {
		return errors.New(telemetry.Scrubber(c)(err.Error()))
	}
	return nil
}
