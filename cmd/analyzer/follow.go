package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"analyzer/pipeline/logs"
	"analyzer/sources/file"
	"analyzer/sources/stream"
)

// followed returns the sources for the arguments of watch. The files share one, and so one clock.
func followed(paths []string, files file.Options, pipes stream.Options) ([]logs.Source, error) {
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	var sources []logs.Source
	for _, path := range paths {
		_, err := os.Stat(path)
		switch {
		case path == "-":
			widenPipe(os.Stdin)
			sources = append(sources, stream.Follow(stdinName, os.Stdin, pipes))
		case err != nil && !strings.ContainsAny(path, "*?["):
			return nil, cannotFollow(path, err)
		case isPipe(path):
			sources = append(sources, namedPipe{path, pipes})
		default:
			files.Paths = append(files.Paths, path)
		}
	}
	if len(files.Paths) == 0 {
		return sources, nil
	}
	source, err := file.Follow(files)
	return append(sources, source), err
}

// isPipe reports whether a path can be read only once.
func isPipe(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir() && !info.Mode().IsRegular()
}

func cannotFollow(path string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return fmt.Errorf("cannot follow %s: %w", path, err)
}

// A namedPipe is a FIFO, or the shell's <(command).
type namedPipe struct {
	path    string
	options stream.Options
}

func (p namedPipe) Read(ctx context.Context, to logs.Receiver) error {
	var pipe *os.File
	opened := make(chan error, 1)
	go func() { // opening waits for a writer, and Ctrl-C must not
		var err error
		pipe, err = os.Open(p.path)
		opened <- err
	}()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case err := <-opened:
		if err != nil {
			return cannotFollow(p.path, err)
		}
	}
	defer pipe.Close()
	return stream.Follow(p.path, pipe, p.options).Read(ctx, to)
}

// inCluster names the cluster of a source's lines.
type inCluster struct {
	logs.Source
	name string
}

func (c inCluster) Read(ctx context.Context, to logs.Receiver) error {
	return c.Source.Read(ctx, clusterReceiver{to, c.name})
}

type clusterReceiver struct {
	logs.Receiver
	name string
}

func (c clusterReceiver) Receive(ctx context.Context, batch logs.Batch) error {
	batch.Origin = batch.Origin.Or(logs.Origin{Cluster: c.name})
	return c.Receiver.Receive(ctx, batch)
}
