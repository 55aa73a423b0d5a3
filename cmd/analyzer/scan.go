package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"analyzer/cmd/analyzer/internal/apart"
	"analyzer/sources/bundle"
)

// stdinName is what evidence cites for standard input.
const stdinName = "stdin"

type scanCommand struct {
	reportFlags
	input        bundle.Options
	loki         lokiFlags
	baseline     string
	since, until string
}

func newScan() *cobra.Command {
	s := &scanCommand{}
	cmd := &cobra.Command{
		Use:   "scan [FILE|DIR|-]...",
		Short: "Read logs or a support bundle to the end, and report",
		Long: `Scan reads log files, folders, archives, support bundles or standard input to the
end, and prints a ranked report.

` + lokiHelp + `

It exits 0 with no active incident at or above --fail-on, 1 with one, and 2 when
it could not do the job.`,
		Example: `  analyzer scan support-bundle.tar.gz
  analyzer scan --output html must-gather/ > report.html
  analyzer scan --since 2h --node worker-3 /var/log/pods
  analyzer scan --loki http://loki:3100 --query '{namespace="kube-system"}' --since 2h
  journalctl -u kubelet --since -1h | analyzer scan --output json -`,
		RunE: s.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	s.registerOutput(flags)
	flags.StringVar(&s.since, "since", "", "leave out what had ended by this `time`, or by this long before the input's end (2h, 3d)")
	flags.StringVar(&s.until, "until", "", "judge the input as it stood at this `time` (2026-03-01 14:05)")
	flags.StringVar(&s.baseline, "baseline", "", "mark incidents new, still there or gone since this `path` (earlier logs, or a JSON report), and hide its unexplained errors")
	excludeFlag(flags, &s.input.Exclude)
	flags.StringVar(&s.input.MessageField, "message-field", "", "the `name` or number of an export's column or key that holds the log message")
	flags.Var(choice(&s.input.DateOrder, bundle.MonthFirst, bundle.DayFirst), "date-order", "how to read an export's 03/01/2026 (default: from the input)")
	s.register(flags)
	s.registerUnexplained(flags)
	s.input.MaxArchiveDepth, s.input.MaxEntries = bundle.DefaultMaxArchiveDepth, bundle.DefaultMaxEntries
	flags.Var(positive(&s.input.MaxArchiveDepth), "max-archive-depth", "archives within archives")
	flags.Var(positive(&s.input.MaxEntries), "max-entries", "the files in one input")
	flags.Int64Var(&s.input.MaxExpandedBytes, "max-expanded-bytes", bundle.DefaultMaxExpandedBytes, "the bytes that one input may decompress to")
	maxObjectBytesFlag(flags, &s.input.MaxObjectBytes)
	s.input.MaxHeldBytes = bundle.DefaultMaxHeldBytes
	flags.Var(positive(&s.input.MaxHeldBytes), "max-held-bytes", "the memory in which members of a tar archive wait to be placed")
	s.loki.register(flags)
	return cmd
}

func (s *scanCommand) run(cmd *cobra.Command, paths []string) error {
	if len(paths) == 0 && !s.loki.wanted() && isTerminal(os.Stdin) {
		return errors.New("nothing to scan: name a file, folder or bundle, or pipe logs in")
	}
	if s.input.MaxExpandedBytes <= 0 {
		return errors.New("--max-expanded-bytes must be more than 0")
	}
	if err := s.readTimes(); err != nil {
		return err
	}
	if err := s.readBaseline(cmd.Context()); err != nil {
		return fmt.Errorf("--baseline: %w", err)
	}
	s.paths, s.input.Progress = paths, s.progress()
	sources, err := s.sources(paths)
	if err != nil {
		return err
	}
	return s.report(cmd.Context(), sources...)
}

func (s *scanCommand) sources(paths []string) ([]apart.Input, error) {
	if s.input.MaxLineBytes, s.input.Zone = s.maxLineBytes, s.pipeline.Zone; len(paths) == 0 && !s.loki.wanted() {
		paths = []string{"-"}
	}
	var sources []apart.Input
	for _, path := range paths {
		if path == "-" {
			widenPipe(os.Stdin)
			sources = append(sources, apart.Input{Name: stdinName, Source: bundle.FromReader(stdinName, os.Stdin, s.input), Once: true})
		} else {
			sources = append(sources, apart.Input{Name: path, Source: bundle.Open(path, s.input), Once: isPipe(path)})
		}
	}
	if !s.loki.wanted() {
		return sources, nil
	}
	source, err := s.loki.source(s.pipeline, time.Now())
	return append(sources, apart.Input{Name: "--loki", Source: source, Once: true}), err
}

func (s *scanCommand) readTimes() error {
	o := &s.pipeline
	zone := cmp.Or(o.Zone, time.UTC)
	var ok bool
	if o.Until, ok = parseTime(s.until, zone); !ok {
		return fmt.Errorf("--until %q: write a time such as 2026-03-01T14:05:00Z or \"2026-03-01 14:05\"", s.until)
	}
	if o.Last = parseSpan(s.since); o.Last > 0 {
		return nil
	}
	if o.Since, ok = parseTime(s.since, zone); !ok {
		return fmt.Errorf("--since %q: write a span such as 2h or 3d, or a time such as \"2026-03-01 14:05\"", s.since)
	}
	if !o.Until.IsZero() && o.Since.After(o.Until) {
		return errors.New("--since is later than --until")
	}
	return nil
}
