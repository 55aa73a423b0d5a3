// Command analyzer names the root cause in Kubernetes logs.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	_ "time/tzdata" // --timezone must work in an image that has no zone files

	"github.com/spf13/cobra"
)

// The exit codes.
const (
	exitClean  = 0
	exitFound  = 1
	exitFailed = 2
)

// errFound ends a command that did its job and has already shown what it found.
var errFound = errors.New("found")

func main() { os.Exit(run()) }

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
	switch err := newProgram(os.Args).ExecuteContext(ctx); {
	case err == nil:
		return exitClean
	case errors.Is(err, errFound):
		return exitFound
	default:
		warn(err.Error())
		return exitFailed
	}
}

// newProgram returns the command that the program was started as: itself, or a kubectl plugin.
func newProgram(args []string) *cobra.Command {
	var cmd *cobra.Command
	switch strings.TrimSuffix(filepath.Base(args[0]), ".exe") {
	case "kubectl-analyze":
		cmd = newPlugin()
	case "kubectl_complete-analyze": // what kubectl runs to complete the plugin's arguments
		cmd = newPlugin()
		cmd.SetArgs(append([]string{cobra.ShellCompRequestCmd}, args[1:]...))
	default:
		cmd = newRoot()
	}
	cmd.Version = version()
	cmd.SilenceErrors, cmd.SilenceUsage = true, true
	cmd.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	completeChoices(cmd)
	return cmd
}

const followExample = `kubectl logs -f -n kube-system -l tier=control-plane --prefix --timestamps \
      --tail=-1 --since=1h --max-log-requests=50`

func newRoot() *cobra.Command {
	root := newWatch()
	watch := root.RunE
	root.Use = "analyzer"
	root.Short = "Name the root cause in Kubernetes logs"
	root.Long = `Analyzer runs Kubernetes logs through a library of failure signatures, correlates
them across components, and names one root cause with its evidence and fix.

With logs on a pipe and no command, it does the same as "analyzer watch".`
	root.Example = "  " + followExample + " | analyzer\n  analyzer scan support-bundle.tar.gz"
	root.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return nil
		}
		if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
			return fmt.Errorf("unknown command %q; did you mean %q?", args[0], near[0])
		}
		return fmt.Errorf("unknown command %q; to read a file, run: analyzer scan %s", args[0], args[0])
	}
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if isTerminal(os.Stdin) {
			return cmd.Help()
		}
		return watch(cmd, args)
	}
	root.SuggestionsMinimumDistance = 2
	root.AddCommand(newScan(), newWatch(), newCluster(), newServe(), newConfig(), newNotify(), newSilence(), newAcknowledge(), newMCP(), newSignatures(), newVersion())
	addCompletion(root)
	return root
}
