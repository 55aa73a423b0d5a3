package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/pflag"

	"analyzer/internal/engine/summary"
	"analyzer/internal/rule"
	"analyzer/pipeline"
	"analyzer/pipeline/incident"
	"analyzer/signatures"
	"analyzer/sources/bundle"
)

// diagnosisFlags are those that scan and watch share.
type diagnosisFlags struct {
	library      signatures.Options
	loaded       *signatures.Library
	pipeline     pipeline.Options
	maxLineBytes int
	failOn       incident.Severity
	strict       bool
	why          bool
}

func (d *diagnosisFlags) register(flags *pflag.FlagSet) {
	d.failOn = incident.Warning
	signaturesFlag(flags, &d.library.Paths)
	flags.Var(choice(&d.failOn, incident.Critical, incident.Warning, incident.Info, "never"), "fail-on", "exit 1 if an incident of this severity or worse is active")
	flags.BoolVar(&d.why, "why", false, "give every reason: why active or over, why linked, why first; and whole paths")
	flags.BoolVar(&d.strict, "strict", false, "exit 2 if any of the input could not be analysed")
	flags.StringSliceVarP(&d.pipeline.Namespaces, "namespace", "n", nil, "leave out what is known to be in other namespaces")
	flags.StringSliceVar(&d.pipeline.Nodes, "node", nil, "leave out what is known to be on other nodes")
	flags.Var(bounded{&d.pipeline.Year, 1971, 2200}, "year", "the year of timestamps that have none (default: from the input)")
	flags.Func("timezone", "the `zone` of timestamps that have none, such as Europe/Paris or +05:30 (default: from the input)", d.setZone)

	d.maxLineBytes, d.pipeline.MaxKeys = bundle.DefaultMaxLineBytes, summary.DefaultMaxKeys
	flags.Var(bounded{&d.maxLineBytes, 256, 1 << 28}, "max-line-bytes", "cut longer lines to this length")
	flags.Var(positive(&d.pipeline.MaxKeys), "max-keys", "the places that one signature is tracked in")
	flags.Func("excerpt-lines", "take input of at most `N` lines for a selection, in which an error need not persist (default: any one file)", d.setExcerpt)
	flags.DurationVar(&d.library.PatternTimeout, "pattern-timeout", rule.DefaultPatternTimeout, "the time that one pattern may take on one line")
	flags.Var(bounded{&d.pipeline.Workers, 0, 1024}, "workers", "blocks matched at once (default: one a core)")
}

func (d *diagnosisFlags) setExcerpt(text string) error {
	err := bounded{&d.pipeline.ExcerptLines, 0, maxInt}.Set(text)
	if d.pipeline.ExcerptLines == 0 {
		d.pipeline.ExcerptLines = -1
	}
	return err
}

func (d *diagnosisFlags) setZone(name string) error {
	if t, err := time.Parse("Z07:00", name); err == nil {
		_, offset := t.Zone()
		d.pipeline.Zone = time.FixedZone(name, offset)
		return nil
	}
	zone, err := time.LoadLocation(name)
	if err != nil {
		return errors.New("write a zone such as UTC, Local, Europe/Paris or +05:30")
	}
	d.pipeline.Zone = zone
	return nil
}

func (d *diagnosisFlags) load() (*signatures.Library, pipeline.Options, error) {
	o := d.pipeline
	if d.library.PatternTimeout <= 0 {
		return nil, o, errors.New("--pattern-timeout must be more than 0")
	}
	var err error
	if d.loaded == nil {
		d.loaded, err = loadSignatures(d.library)
	}
	return d.loaded, o, err
}

func (d *diagnosisFlags) newPipeline() (*pipeline.Pipeline, error) {
	lib, o, err := d.load()
	if err != nil {
		return nil, err
	}
	return pipeline.New(lib, o), nil
}

// verdict turns a report into the command's exit status.
func (d *diagnosisFlags) verdict(report incident.Report) error {
	switch {
	case d.strict && !report.Complete:
		return fmt.Errorf("--strict: the analysis is incomplete: %s", report.Warnings[0])
	case d.failOn.Rank() > 0 && len(report.Alerts(d.failOn)) > 0:
		return errFound
	}
	return nil
}

func signaturesFlag(flags *pflag.FlagSet, paths *[]string) {
	flags.StringArrayVar(paths, "signatures", nil, "a `path` of signatures that add to or replace the built-in ones (repeatable)")
}

func maxObjectBytesFlag(flags *pflag.FlagSet, size *int) {
	*size = bundle.DefaultMaxObjectBytes
	flags.Var(bounded{size, 256, maxInt}, "max-object-bytes", "the size of one Kubernetes object, or of one record of an export")
}

func excludeFlag(flags *pflag.FlagSet, patterns *[]string) {
	flags.StringArrayVar(patterns, "exclude", nil, "leave out the files and folders whose name or path matches this `pattern` (repeatable)")
}
