package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"time"

	"analyzer/internal/text/charset"
	"analyzer/pipeline"
	"analyzer/pipeline/incident"
	"analyzer/sources/bundle"
)

// readBaseline takes an earlier report, or else scans the path for one.
func (s *scanCommand) readBaseline(ctx context.Context) error {
	if s.baseline == "" {
		return nil
	}
	report, isReport, err := readReport(s.baseline)
	if !isReport {
		whole := diagnosisFlags{library: s.library, pipeline: s.pipeline}
		o := &whole.pipeline
		o.Since, o.Until, o.Last, o.Namespaces, o.Nodes, o.MaxUnexplained = time.Time{}, time.Time{}, 0, nil, nil, 0
		var p *pipeline.Pipeline
		if p, err = whole.newPipeline(); err == nil {
			report, err = p.Scan(ctx, bundle.Open(s.baseline, s.input))
		}
	}
	// What this scan leaves out is not gone.
	elsewhere := func(name string, wanted []string) bool {
		return name != "" && len(wanted) > 0 && !slices.Contains(wanted, name)
	}
	report.Incidents = slices.DeleteFunc(report.Incidents, func(in incident.Incident) bool {
		return elsewhere(in.Cause.Namespace, s.pipeline.Namespaces) || elsewhere(in.Cause.Node, s.pipeline.Nodes)
	})
	s.pipeline.Baseline, s.earlier = report.Templates, &report
	return err
}

// readReport tells a report from JSON logs by its opening keys. Whatever it cannot open is left to a scan, which says why.
func readReport(path string) (report incident.Report, isReport bool, err error) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return report, false, err
	}
	f, err := os.Open(path)
	if err != nil {
		return report, false, err
	}
	defer f.Close()
	return decodeReport(path, bufio.NewReader(charset.NewReader(f)))
}

// decodeReport consumes nothing from input that is no report.
func decodeReport(path string, r *bufio.Reader) (report incident.Report, isReport bool, err error) {
	head, _ := r.Peek(1024)
	if !regexp.MustCompile(`^\s*\{\s*(?:"(?:version|complete)":\s*\w+,\s*)*"incidents":\s*\[`).Match(head) {
		return report, false, nil
	}
	if err := json.NewDecoder(r).Decode(&report); err != nil {
		return report, true, fmt.Errorf("%s is not a whole report: %w", path, err)
	}
	return report, true, nil
}
