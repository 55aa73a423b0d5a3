package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"analyzer/internal/deliver"
	"analyzer/internal/engine/track"
	"analyzer/pipeline"
	"analyzer/pipeline/incident"
	"analyzer/pipeline/logs"
	"analyzer/sinks/ndjson"
	"analyzer/sources/file"
	"analyzer/sources/stream"
)

// liveFlags are those that watch and cluster --watch share.
type liveFlags struct {
	post    postFlags
	options pipeline.WatchOptions
	cluster string
}

func (l *liveFlags) register(flags *pflag.FlagSet) {
	l.options.Least = incident.Warning
	l.post.register(flags)
	flags.StringVar(&l.cluster, "cluster-name", "", "the `name` by which incidents say which cluster they are in")
	flags.DurationVar(&l.options.Wait, "group-wait", track.DefaultWait, "how long to wait for a cause and its symptoms to gather")
	flags.Var(choice(&l.options.Least, incident.Critical, incident.Warning, incident.Info), "min-severity", "tell of incidents of this severity or worse")
}

type watchCommand struct {
	diagnosisFlags
	live   liveFlags
	output string
	files  file.Options
	pipes  stream.Options
}

func newWatch() *cobra.Command {
	w := &watchCommand{output: outputText}
	cmd := &cobra.Command{
		Use:   "watch [FILE|DIR|-]...",
		Short: "Follow logs, and tell of each incident as it opens, changes and resolves",
		Long: `Watch follows standard input, files or folders. It prints each incident as it opens,
changes and resolves, and a summary at the end of the input or on Ctrl-C. A backlog
is summarised once, and only what is still active at its end is posted.

Files are followed through rotation. New ones are picked up in a folder, or by a
pattern in quotes.

It exits as scan does.`,
		Example: "  " + followExample + " | analyzer watch\n  analyzer watch /var/log/pods\n  journalctl -f | ANALYZER_SLACK_WEBHOOK=https://hooks.slack.com/… analyzer watch",
		RunE:    w.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.VarP(choice(&w.output, outputText, outputJSON), "output", "o", "the form of the incidents; json is one a line")
	w.live.register(flags)
	excludeFlag(flags, &w.files.Exclude)
	flags.BoolVar(&w.files.FromEnd, "from-end", false, "pass over what the files already hold")
	w.register(flags)
	w.files.MaxFiles = file.DefaultMaxFiles
	flags.Var(positive(&w.files.MaxFiles), "max-files", "the files that are followed at once")
	maxObjectBytesFlag(flags, &w.pipes.MaxObjectBytes)
	return cmd
}

func (w *watchCommand) run(cmd *cobra.Command, paths []string) error {
	w.files.MaxLineBytes, w.pipes.MaxLineBytes = w.maxLineBytes, w.maxLineBytes
	sources, err := followed(paths, w.files, w.pipes)
	if err != nil {
		return err
	}
	for i, source := range sources {
		sources[i] = inCluster{source, w.live.cluster}
	}
	return w.live.watch(cmd.Context(), &w.diagnosisFlags, w.output, sources...)
}

func (l *liveFlags) watch(ctx context.Context, d *diagnosisFlags, output string, sources ...logs.Source) error {
	p, err := d.newPipeline()
	if err != nil {
		return err
	}
	queues, err := l.post.open()
	if err != nil {
		return err
	}
	screen := newTerminal(os.Stdout, d.why)
	var shown incident.Sink = screen
	if output == outputJSON {
		screen, shown = newTerminal(os.Stderr, d.why), ndjson.New(os.Stdout)
	}
	o := l.options
	o.Wait = cmp.Or(o.Wait, -1)
	o.Backlog = showBacklog
	reported := false
	o.Problem = func(n logs.Note) {
		if where := cmp.Or(n.Path, n.Input); !strings.Contains(n.Problem, where) {
			n.Problem = where + ": " + n.Problem
		}
		reported = true
		warn(n.Problem)
	}
	report, err := p.Watch(ctx, fanOut{shown, queues}, o, sources...)
	if reported && errors.Is(err, pipeline.ErrNoInput) {
		err = pipeline.ErrNoInput // without the reason again
	} else if err == nil {
		err = screen.Summary(report)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), l.post.drain)
	defer cancel()
	if err := errors.Join(err, queues.Close(ctx)); err != nil {
		return err
	}
	return d.verdict(report)
}

// showBacklog says what the past held. What is still active follows as notifications.
func showBacklog(r incident.Report) {
	active := len(r.Alerts(incident.Warning))
	fmt.Fprintf(os.Stderr, "Caught up after %d lines; active incidents: %d. Following.\n", r.Stats.Lines, active)
	const listed = 5
	shown := 0
	for _, in := range r.Incidents {
		if in.Status != incident.Resolved {
			continue
		}
		if shown++; shown <= listed {
			fmt.Fprintf(os.Stderr, "  Over since %s: %s\n", in.Cause.LastSeen.Format(time.DateTime+" MST"), in.Cause.Title)
		}
	}
	if shown > listed {
		fmt.Fprintf(os.Stderr, "  and %d more that are over\n", shown-listed)
	}
}

// fanOut shows a notification, and queues it for posting.
type fanOut struct {
	shown  incident.Sink
	queues deliver.Queues
}

func (f fanOut) Send(ctx context.Context, in incident.Incident) error {
	var errs []error
	for _, q := range f.queues {
		errs = append(errs, q.Send(ctx, in))
	}
	return errors.Join(append(errs, f.shown.Send(ctx, in))...)
}
