// Package kubernetes follows a cluster through its API server: its objects and events, and the logs
// of the pods that matter at the moment. It only ever reads, and never asks for a Secret or a ConfigMap.
package kubernetes

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"analyzer/pipeline/kube"
	"analyzer/pipeline/logs"
	"analyzer/sources/internal/blocks"
	"analyzer/sources/internal/kube/gather"
	"analyzer/sources/internal/kube/kinds"
)

// The limits that apply where Options leaves one at zero.
const (
	DefaultMaxLogStreams = 100
	DefaultTail          = 5000
	DefaultTimeout       = 2 * time.Minute
)

// DefaultSystemNamespaces returns where the control plane and the usual add-ons run.
func DefaultSystemNamespaces() []string {
	return []string{"*-system", "openshift-*", "kube-flannel", "cert-manager", "ingress-nginx"}
}

// Options say what to follow.
type Options struct {
	Login Login
	// Namespaces defaults to all, or to the login's own where its rights end there.
	Namespaces []string
	// Wanted, if set, adds the custom resources that the signatures name. They are listed anew
	// whenever it returns another pointer.
	Wanted func() *kube.Wanted
	// Cluster is the name that incidents carry.
	Cluster string
	// Positions, if set, lets logs and events go on where an earlier run stopped.
	Positions logs.Positions
	// MustConnect makes Read fail if the cluster cannot be read at the start. Otherwise that is an incident.
	MustConnect bool

	// NoLogs leaves the logs to another source.
	NoLogs bool
	// SystemNamespaces are globs for those whose logs are read while nothing fails.
	SystemNamespaces []string

	MaxLogStreams int           // the containers whose logs are followed at once, those in trouble first
	Tail          int           // the last lines that are read of a run that was not being followed
	MaxLineBytes  int           // longer lines are cut
	Timeout       time.Duration // for one page of a list, or one log that has ended
}

// New returns a live source. It reads no kubeconfig and connects to nothing until Read.
func New(o Options) (logs.Source, error) {
	o.MaxLogStreams, o.Tail = cmp.Or(o.MaxLogStreams, DefaultMaxLogStreams), cmp.Or(o.Tail, DefaultTail)
	o.MaxLineBytes, o.Timeout = cmp.Or(o.MaxLineBytes, blocks.DefaultMaxLineBytes), cmp.Or(o.Timeout, DefaultTimeout)
	o.Namespaces = slices.Compact(slices.Sorted(slices.Values(o.Namespaces)))
	if o.SystemNamespaces == nil {
		o.SystemNamespaces = DefaultSystemNamespaces()
	}
	var errs []error
	for _, namespace := range o.Namespaces {
		if namespace == "" || strings.Trim(namespace, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
			errs = append(errs, fmt.Errorf("%q is not the name of a namespace; to watch all of them, name none", namespace))
		}
	}
	for _, glob := range o.SystemNamespaces {
		if _, err := path.Match(glob, ""); err != nil {
			errs = append(errs, fmt.Errorf("system namespace %q: %w", glob, err))
		}
	}
	return source{o}, errors.Join(errs...)
}

type source struct{ Options }

func (s source) Read(ctx context.Context, to logs.Receiver) error {
	server, err := s.Login.connect()
	if err != nil {
		return err
	}
	return s.follow(ctx, server, to)
}

// Kinds returns those that the source always watches. The right to list ConfigMaps is the right
// to read them all, and a pod's own status tells when one is missing.
func Kinds() []kinds.Kind {
	return slices.DeleteFunc(gather.Kinds(), kinds.Kind.HoldsData)
}

func (o *Options) position(feed string) []byte {
	if o.Positions == nil {
		return nil
	}
	return o.Positions.Position(feed)
}
