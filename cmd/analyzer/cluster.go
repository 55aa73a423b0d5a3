package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"analyzer/cmd/analyzer/internal/apart"
	"analyzer/pipeline"
	"analyzer/pipeline/logs"
	"analyzer/sources/bundle"
	"analyzer/sources/kubectl"
)

type clusterCommand struct {
	reportFlags
	gather kubectl.Options
	since  string
	watch  clusterWatch
}

func newCluster() *cobra.Command {
	c := &clusterCommand{}
	cmd := &cobra.Command{
		Use:   "cluster [POD | KIND/NAME]...",
		Short: "Gather logs, events and status through kubectl, and report",
		Long: `Gathers the logs (previous runs too), events and objects of a namespace and its
nodes, and names the root cause. Given a target such as deploy/checkout, it follows what
that depends on. It runs only kubectl's get, logs and api-resources, with your own
kubeconfig and rights, and never fetches a Secret's data.

With --watch it goes on, and tells of each incident as it opens, changes and resolves.

It exits 0 with no active incident at or above --fail-on, 1 with one, and 2 when
it could not do the job.`,
		Example: `  analyzer cluster -n kube-system
  analyzer cluster -n shop deploy/checkout
  analyzer cluster -n shop -l app=cart --since 30m
  analyzer cluster -A --watch
  analyzer cluster -A --context prod --output html > report.html`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              c.run,
	}
	g, flags := &c.gather, cmd.Flags()
	g.Tail, g.MaxPods, g.MaxLogRequests = kubectl.DefaultTail, kubectl.DefaultMaxPods, kubectl.DefaultMaxLogRequests
	flags.SortFlags = false
	flags.StringSliceVarP(&g.Namespaces, "namespace", "n", nil, "the namespaces to look at (default: that of the context)")
	flags.BoolVarP(&g.AllNamespaces, "all-namespaces", "A", false, "look at every namespace")
	flags.StringVarP(&g.Selector, "selector", "l", "", "only the pods with these `labels`")
	flags.StringSliceVar(&g.Nodes, "node", nil, "only the pods on these nodes")
	flags.StringVar(&c.since, "since", "", "only the log lines of this last `span` (30m, 2d)")
	flags.Var(positive(&g.Tail), "tail", "the last lines to read of each log")
	c.registerOutput(flags)
	kubectlFlags(flags, g)
	c.watch.register(flags)
	flags.DurationVar(&g.Timeout, "timeout", kubectl.DefaultTimeout, "the time that one call of kubectl may take")
	flags.Var(positive(&g.MaxPods), "max-pods", "the pods whose logs are read, those in trouble first")
	flags.Var(bounded{&g.MaxLogRequests, 1, 1024}, "max-log-requests", "the logs that are read at once")

	// kubectl chooses the places and dates every line, and what it gathers is nobody's excerpt.
	shared := pflag.NewFlagSet("", pflag.ContinueOnError)
	shared.SortFlags = false
	c.register(shared)
	c.pipeline.ExcerptLines = -1
	shared.VisitAll(func(f *pflag.Flag) {
		switch f.Name {
		case "namespace", "node", "year", "timezone", "excerpt-lines":
		default:
			flags.AddFlag(f)
		}
	})
	c.registerUnexplained(flags)
	return cmd
}

// kubectlFlags choose the cluster, and who asks it.
func kubectlFlags(flags *pflag.FlagSet, g *kubectl.Options) {
	for _, name := range []string{"kubeconfig", "context", "cluster", "user", "as", "as-group"} {
		flags.Func(name, "a `value` for kubectl's --"+name, func(value string) error {
			g.Flags = append(g.Flags, "--"+name+"="+value)
			return nil
		})
	}
	flags.StringVar(&g.Program, "kubectl", "kubectl", "the `program` to run, such as oc")
}

// newPlugin is the cluster command as "kubectl analyze".
func newPlugin() *cobra.Command {
	const name = "kubectl analyze"
	cmd := newCluster()
	cmd.Annotations = map[string]string{cobra.CommandDisplayNameAnnotation: name}
	cmd.Example = strings.ReplaceAll(cmd.Example, "analyzer cluster", name)
	cmd.CompletionOptions.DisableDefaultCmd = true
	return cmd
}

func (c *clusterCommand) run(cmd *cobra.Command, targets []string) error {
	g := c.gather
	if g.Since = parseSpan(c.since); g.Since <= 0 && c.since != "" {
		return fmt.Errorf("--since %q: write a span such as 30m or 2d", c.since)
	}
	if g.Timeout <= 0 {
		return errors.New("--timeout must be more than 0")
	}
	if err := c.watch.check(cmd.Flags(), targets); err != nil {
		return err
	}
	lib, _, err := c.load()
	if err != nil {
		return err
	}
	if c.watch.on {
		return c.follow(cmd.Context(), lib.Wanted())
	}
	g.Pods, g.Wanted = targets, lib.Wanted()
	g.Now, g.MaxLineBytes, g.Progress = time.Now(), c.maxLineBytes, c.progress()
	g.Stdin, g.Stderr = os.Stdin, os.Stderr
	cluster := &clusterSource{Source: kubectl.New(g)}
	err = c.report(cmd.Context(), apart.Input{Source: cluster, Once: true})
	said, outage := kubectl.Outage(cluster.failure)
	if !outage || !errors.Is(err, pipeline.ErrNoInput) {
		return err
	}
	// kubectl's error is all there is to go by, as in a paste. Without an incident, the job is still not done.
	c.pipeline.ExcerptLines = 0
	paste := bundle.FromReader("kubectl get pods", strings.NewReader(said), bundle.Options{})
	if found := c.report(cmd.Context(), apart.Input{Source: paste, Once: true}, apart.Input{Source: cluster, Once: true}); errors.Is(found, errFound) {
		return found
	}
	return err
}

// A clusterSource keeps its source's failure, and repeats that when it is read again.
type clusterSource struct {
	logs.Source
	failure error
}

func (c *clusterSource) Read(ctx context.Context, to logs.Receiver) error {
	if c.failure == nil {
		c.failure = c.Source.Read(ctx, to)
	}
	return c.failure
}
