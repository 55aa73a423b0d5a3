package kubectl

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"

	"analyzer/pipeline/kube"
	"analyzer/pipeline/logs"
	"analyzer/sources/internal/kube/gather"
	"analyzer/sources/internal/kube/kinds"
	"analyzer/sources/internal/kube/objects"
)

// A scope is a namespace to list, or one of these.
type scope string

const (
	everywhere scope = "*"
	current    scope = "" // that of kubectl's context
)

func (s scope) flags() []string {
	switch s {
	case everywhere:
		return []string{"--all-namespaces"}
	case current:
		return nil
	}
	return []string{"--namespace=" + string(s)}
}

func (s source) scopes() []scope {
	switch {
	case s.AllNamespaces:
		return []scope{everywhere}
	case len(s.Namespaces) == 0:
		return []scope{current}
	}
	var scopes []scope
	for _, namespace := range slices.Compact(slices.Sorted(slices.Values(s.Namespaces))) {
		scopes = append(scopes, scope(namespace))
	}
	return scopes
}

// A list is the answer to one kubectl get.
type list struct {
	kind     kinds.Kind
	scope    scope
	objects  []*kube.Object
	events   []logs.Entry
	err      error
	answered bool // together with others
}

func (l *list) source() string { return "kubectl get " + l.kind.Resource }

func kindCalled(word string) kinds.Kind {
	k, _ := kinds.Called(word)
	return k
}

// get lists one kind. Only a first call may talk to the user.
func (v *visit) get(ctx context.Context, first bool, kind kinds.Kind, in scope, args ...string) *list {
	l := &list{kind: kind, scope: in}
	args = append([]string{"get", kind.Qualified()}, args...)
	if !kind.ClusterWide {
		args = append(args, in.flags()...)
	}
	if kind.HoldsData() { // the API server leaves it out of a table. With -o name, kubectl would fetch whole Secrets
		l.err = v.run(ctx, first, append(args, "--no-headers"), l.readNames)
	} else {
		l.err = v.run(ctx, first, append(args, "--output=json"), l.readJSON)
	}
	return l
}

func (l *list) readJSON(r io.Reader) error {
	in := bufio.NewReader(r)
	if first, _ := in.Peek(1); string(first) != "{" {
		return errors.New("it did not print a list of " + l.kind.Resource)
	}
	// Nobody has the document that a line's number would point into.
	return objects.ReadFile(in, objects.File{}, func(e logs.Entry) error {
		switch o := e.Object; {
		case o == nil:
			l.events = append(l.events, e)
		case o.Form != kube.List && (len(l.objects) == 0 || l.objects[len(l.objects)-1] != o):
			l.objects = append(l.objects, o)
		}
		return nil
	})
}

var objectName = regexp.MustCompile(`^[a-z0-9][a-z0-9.-]*$`)

func (l *list) readNames(r io.Reader) error {
	rows := bufio.NewScanner(r)
	for rows.Scan() {
		words := strings.Fields(rows.Text())
		if l.scope != everywhere {
			words = slices.Insert(words, 0, string(l.scope))
		}
		if len(words) > 1 && objectName.MatchString(words[1]) {
			l.objects = append(l.objects, &kube.Object{Kind: l.kind.Name, Namespace: words[0], Name: words[1], Form: kube.Row})
		}
	}
	return rows.Err()
}

// getAll lists the kinds that are wanted, several at once, and keeps the lists.
func (v *visit) getAll(ctx context.Context, scopes []scope, wanted func(kinds.Kind) bool) {
	var asked []*list
	for _, in := range scopes {
		var together []*list
		for _, kind := range slices.DeleteFunc(gather.Kinds(), func(k kinds.Kind) bool { return !wanted(k) }) {
			l := &list{kind: kind, scope: in}
			// Every cluster serves these, and whoever may read one may mostly read all.
			if asked = append(asked, l); !kind.HoldsData() && kind.Name != "Event" && !strings.HasSuffix(kind.Name, "Route") {
				together = append(together, l)
			}
		}
		v.getTogether(ctx, together)
	}
	v.getEach(ctx, asked)
}

// getEach fills the lists that are not answered yet, and keeps them all.
func (v *visit) getEach(ctx context.Context, asked []*list) {
	var wg sync.WaitGroup
	slots := make(chan struct{}, v.MaxLogRequests)
	for _, l := range asked {
		if !l.answered {
			slots <- struct{}{}
			wg.Go(func() {
				*l = *v.get(ctx, false, l.kind, l.scope)
				<-slots
			})
		}
	}
	wg.Wait()
	for _, l := range asked {
		v.keep(l)
	}
}

// getTogether fills lists of one scope in one call, since starting kubectl costs more than most
// answers. After any error it leaves them all, to be asked for one by one.
func (v *visit) getTogether(ctx context.Context, lists []*list) {
	var names []string
	for _, l := range lists {
		names = append(names, l.kind.Qualified())
	}
	var all list
	if len(lists) == 0 || v.run(ctx, false, append([]string{"get", strings.Join(names, ","), "--output=json"}, lists[0].scope.flags()...), all.readJSON) != nil {
		return
	}
	for _, l := range lists {
		l.answered = true
		for _, o := range all.objects {
			if o.Kind == l.kind.Name {
				l.objects = append(l.objects, o)
			}
		}
	}
}

// keep adds a list to those to be sent, and remembers why it is missing.
func (v *visit) keep(l *list) {
	v.lists = append(v.lists, l)
	said, _ := errors.AsType[refusal](l.err)
	switch {
	case l.err == nil, strings.Contains(string(said), "doesn't have a resource type"):
	case refusedAs(l.err, "Forbidden") && (l.kind.Name != "Event" || !slices.Contains(v.scopes(), l.scope)):
		// Most people's rights end at their namespace, and short of its Secrets, which is no fault of the scan.
		v.to.Note(logs.Note{Path: l.source(), Skipped: "state which you may not read"})
	default:
		v.failed = append(v.failed, l)
	}
}

// request is where an error names what was asked for, which is no part of its cause.
var request = regexp.MustCompile(` \(get [\w.-]+\)$|Get "[^"]*": `)

// noteFailed gives one warning for each cause, since a server that is down fails every list alike.
func (v *visit) noteFailed() {
	var causes []string
	missing := map[string][]string{}
	for _, l := range v.failed {
		cause := request.ReplaceAllString(l.err.Error(), "")
		if missing[cause] == nil {
			causes = append(causes, cause)
		}
		if !slices.Contains(missing[cause], l.kind.Resource) {
			missing[cause] = append(missing[cause], l.kind.Resource)
		}
	}
	for _, cause := range causes {
		const most = 3
		resources := missing[cause]
		what := strings.Join(resources, ",")
		if len(resources) > most+1 {
			what = fmt.Sprintf("%s and %d more kinds", strings.Join(resources[:most], ","), len(resources)-most)
		}
		v.to.Note(logs.Note{Path: "kubectl get " + what, Problem: cause})
	}
}

func (v *visit) objects() []*kube.Object {
	var all []*kube.Object
	for _, l := range v.lists {
		all = append(all, l.objects...)
	}
	return all
}
