package match

import (
	"cmp"
	"strings"
	"time"
	"unsafe"

	"analyzer/internal/cluster"
	"analyzer/internal/engine/summary"
	"analyzer/internal/text/logline"
	"analyzer/pipeline/kube"
	"analyzer/pipeline/logs"
)

func entryBlock(origin logs.Origin, e *logs.Entry) block {
	// Nothing writes to a block's text.
	return block{origin: e.Origin.Or(origin), text: unsafe.Slice(unsafe.StringData(e.Text), len(e.Text)), first: e.Line, stamp: logline.At(e.Time)}
}

func (m *Matcher) matchEntry(batch *logs.Batch, index int, matchBlock func(*block)) {
	origin, e := batch.Origin, &batch.Entries[index]
	m.out.Lines++
	m.out.Bytes += int64(len(e.Text))
	m.stream.Lines = max(m.stream.Lines, e.Line)
	if e.Kind != logs.Log { // state is about its own object, whichever pod's section it stands in
		origin = logs.Origin{Source: origin.Source, Cluster: origin.Cluster}
	}
	b := &m.entry
	*b = entryBlock(origin, e)
	if m.noteEntry(e); e.Kind == logs.Log || e.Kind == logs.Event {
		m.note(&logline.Line{Stamp: b.stamp})
	}
	if e.Kind == logs.Log {
		matchBlock(b)
		m.sightings.end(index, b)
		return
	}
	if m.observe(b.origin, e); e.Kind == logs.Object {
		return
	}

	r := &m.record
	r.Record = logline.Record{Line: logline.Line{Message: b.text, Quote: []byte(cmp.Or(e.Quote, e.Text)), Stamp: b.stamp}}
	r.begin(b, e.Kind, e.Fields)
	if m.propose(); !m.try() {
		return
	}
	r.line = e.Line
	m.tally(r.when(e))
}

// propose lists the candidates for a record that is not a log line.
func (m *Matcher) propose() {
	m.candidates = append(m.candidates[:0], m.table.Always[m.record.kind]...)
	m.literals = m.table.set.Scan(m.record.Message, m.literals[:0])
	for _, literal := range m.literals {
		m.want(literal.Literal)
	}
}

// when dates an event, or the creation of a pod. Other state has no time: it is true now.
func (r *record) when(e *logs.Entry) summary.Bucket {
	age := e.Age
	if e.Kind == logs.Pod && age == 0 {
		age, _ = time.ParseDuration(e.Fields["age"] + "s")
	}
	switch {
	case e.Kind != logs.Event && e.Kind != logs.Pod:
		r.Stamp = logline.Stamp{}
	case r.Stamp.Form == 0 && age > 0:
		r.Stamp = logline.Stamp{Nanos: -int64(age), Form: logline.Timed | logline.Age}
	}
	b := summary.Bucket{First: r.Stamp.Nanos, Last: r.Stamp.Nanos, Count: max(e.Count, 1)}
	switch since := logline.At(e.Since); {
	case e.Kind != logs.Event:
	case r.Stamp.Form&logline.Age != 0:
		b.First = min(b.First, -int64(e.Span))
	case since.Form != 0:
		b.First = min(b.First, since.Nanos)
	}
	return b
}

func (m *Matcher) observe(o logs.Origin, e *logs.Entry) {
	object := e.Object
	if ready := e.Fields["ready"]; object == nil && ready != "" && (e.Kind == logs.Pod || e.Kind == logs.Node) {
		object = summary.Brief(e.Kind, strings.Clone(o.Node), strings.Clone(o.Namespace), strings.Clone(o.Pod), strings.Clone(e.Fields["ip"]),
			ready == "true", kube.Moment{At: e.Since, Ago: e.Span})
	}
	if object != nil && (object.Name != "" || object.Form == kube.List) {
		m.out.Observe(strings.Clone(o.Cluster), cluster.Statement{Object: m.objects.Mask(m.withUsedFields(object)), Source: m.streamKey.Source, File: strings.Clone(o.Source)})
	}
}

// withUsedFields drops the fields of a custom resource that no signature reads.
func (m *Matcher) withUsedFields(o *kube.Object) *kube.Object {
	if len(o.Fields) == 0 {
		return o
	}
	kept := *o
	kept.Fields = map[string]kube.Field{} // a clone would keep the room of them all
	for path, field := range o.Fields {
		if m.plan.Library().UsesField(path) {
			kept.Fields[path] = field
		}
	}
	return &kept
}
