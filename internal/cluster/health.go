package cluster

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"analyzer/pipeline/kube"
)

// A State is how an object is.
type State string

// The states. The zero value says that nothing is known.
const (
	Well State = "well"
	// Started is a pod whose containers run, where nothing says whether it is ready.
	Started State = "started"
	// Changing is work in progress: a pod that is simply starting or stopping, or a rollout within its deadline.
	Changing State = "changing"
	Failing  State = "failing"
	// Finished is a pod or Job that has run to its end, whether or not it succeeded.
	Finished State = "finished"
)

// Health is an object's state, and since when it has been so, or 0.
type Health struct {
	State State
	Since int64
}

const (
	// Healthy pods and nodes take up to this long to start or stop.
	startTime = int64(2 * time.Minute)
	// The kubelet waits five minutes at most before it starts a container again.
	crashLoopPause = int64(6 * time.Minute)
	// progressDeadlineSeconds, where a Deployment's own is not known.
	defaultDeadline = 600
)

// Now returns the time by the clock that stamps o's status.
func (o *Object) Now() int64 { return o.model.Now(o.Host()) }

// Time turns a moment of o into a time, or 0.
func (o *Object) Time(m kube.Moment) int64 {
	switch {
	case !m.At.IsZero():
		return m.At.UnixNano()
	case m.Ago == 0:
		return 0
	}
	return cmp.Or(o.Latest.Seen, o.Now()) - int64(m.Ago)
}

// Age returns how long ago o was created, or 0 if that is not known. The API server stamps that.
func (o *Object) Age() time.Duration {
	switch now := o.model.Now(""); {
	case o.Created.IsZero():
		return 0
	case o.Created.At.IsZero():
		return o.Created.Ago + time.Duration(max(now-cmp.Or(o.Latest.Seen, now), 0))
	default:
		return time.Duration(max(now-o.Created.At.UnixNano(), 1))
	}
}

func (o *Object) youngerThan(span int64) bool { return o.Age() > 0 && int64(o.Age()) < span }

// Health says how o is.
func (o *Object) Health() Health {
	switch {
	case o.Pod != nil && o.OnlyRuntime():
		return o.runtimeHealth()
	case o.Pod != nil:
		return o.podHealth()
	case o.Workload != nil:
		return o.workloadHealth()
	case o.Unit != nil:
		return Health{map[string]State{"active": Well, "failed": Failing, "inactive": Failing}[o.Phase], o.Time(o.Unit.Since)}
	case o.Service != nil:
		return best(o.Pods())
	case o.Phase == "Bound":
		return Health{State: Well}
	case o.Kind == "PersistentVolumeClaim" && (o.Phase == "Lost" || len(o.Pods()) > 0):
		return Health{Failing, o.Time(o.Created)}
	}
	h := o.conditionHealth()
	if h.State == Failing && o.youngerThan(startTime) {
		h.State = Changing
	}
	return h
}

// Trouble returns the condition that says that o is failing, or the zero Condition.
func (o *Object) Trouble() kube.Condition {
	for _, c := range o.Latest.Conditions {
		switch c.Type {
		case "Ready", "Available":
			if c.Status == "False" || c.Status == "Unknown" && o.Node != nil {
				return c
			}
		case "Synced", "Reconciled":
			if c.Status == "False" {
				return c
			}
		case "Degraded", "Failed", "Stalled", "ReplicaFailure", "NotReady", "ResolutionFailed":
			if c.Status == "True" {
				return c
			}
		}
	}
	return kube.Condition{}
}

func (o *Object) conditionHealth() Health {
	if c := o.Trouble(); c.Type != "" {
		return Health{Failing, o.Time(c.Since)}
	}
	if c := cmp.Or(o.Latest.Condition("Ready"), o.Latest.Condition("Available")); c.Status == "True" {
		return Health{Well, o.Time(c.Since)}
	}
	return Health{}
}

// best returns the health of whichever pod has been well for longest, or else of one that is failing.
func best(pods []*Object) Health {
	var found Health
	for _, pod := range pods {
		h := pod.Health()
		if h.State == Well && (found.State != Well || h.Since < found.Since) || h.State == Failing && found.State == "" {
			found = h
		}
	}
	return found
}

// runtimeHealth takes a container that has exited beside a running one for an init container,
// unless it was started later.
func (o *Object) runtimeHealth() Health {
	var running, exited int64
	runs := false
	for _, c := range o.Pod.Containers {
		if started := o.Time(c.State.Started); c.State.Phase == kube.Running {
			running, runs = max(running, started), true
		} else {
			exited = max(exited, started)
		}
	}
	if runs && exited <= running+startTime {
		return Health{Started, running}
	}
	if slices.ContainsFunc(o.Pod.Containers, func(c kube.Container) bool { return c.State.Phase != kube.Running && c.Restarts > 1 }) && o.Now()-exited < crashLoopPause {
		return Health{State: Failing}
	}
	return Health{}
}

func (o *Object) podHealth() Health {
	now := o.Latest.Object
	statuses := now.Statuses()
	if len(statuses) == 0 || statuses[0].Ready == "" {
		return Health{}
	}
	since := o.Time(cmp.Or(now.Condition("Ready").Since, o.Created))
	switch s := statuses[0]; {
	case o.finished(s):
		return Health{Finished, o.finishedAt()}
	case s.Ready == "True" && o.betweenCrashes():
		return Health{State: Failing}
	case s.Ready == "True":
		return Health{Well, o.readySince()}
	case s.Status == "Terminating":
		if due := o.Time(now.Deleting); due == 0 || o.model.Now("")-due < startTime {
			return Health{State: Changing}
		}
	case !slices.ContainsFunc(statuses, hasFailed) && o.starting():
		return Health{Changing, since}
	}
	if now.Form != kube.Manifest && statuses[0].Status != "Pending" { // its age says nothing of when it stopped being ready
		since = 0
	}
	return Health{Failing, since}
}

// finished takes a row's Error for final where the kubelet has had time to restart it, and has not.
func (o *Object) finished(s kube.PodStatus) bool {
	switch s.Status {
	case "Completed", "Succeeded", "Evicted":
		return true
	case "Error", "OOMKilled", "ContainerStatusUnknown":
		if row := o.Latest.Pod.Row; row != nil && row.Restarts == "0" && int64(o.Age()) > crashLoopPause {
			return true
		}
	}
	return o.Latest.Phase == "Failed"
}

// finishedAt falls back on the pod's creation, which is the earliest that it can have been.
func (o *Object) finishedAt() int64 {
	var at int64
	for _, c := range o.Pod.Containers {
		at = max(at, o.Time(c.State.Finished))
	}
	return cmp.Or(at, o.Time(o.Condition("Ready").Since), o.Time(o.Created))
}

// Succeeded reports whether a pod or a Job has completed.
func (o *Object) Succeeded() bool {
	if o.Pod != nil {
		return o.Status() == "Completed" || o.Status() == "Succeeded"
	}
	return o.Kind == "Job" && (o.Condition("Complete").Status == "True" || o.Workload != nil && o.Workload.Succeeded >= max(o.Workload.Desired, 1))
}

// readySince returns 0 where a table gives only the time since the last exit, and that is shorter
// than a crash loop's pause.
func (o *Object) readySince() int64 {
	since := o.Latest.ReadySince()
	switch {
	case since.Ago == 0:
		return o.Time(since)
	case int64(since.Ago) < crashLoopPause:
		return 0
	}
	return o.Time(since) + int64(time.Minute) // a table rounds its ages
}

// betweenCrashes reports whether a ready pod has died several times, and has yet to outlive its
// last run. One that dies 90 seconds after each start is ready most of the time.
func (o *Object) betweenCrashes() bool {
	return slices.ContainsFunc(o.Pod.Containers, func(c kube.Container) bool {
		started, died := o.Time(c.Last.Started), o.Time(c.Last.Finished)
		return c.Restarts >= 3 && c.Last.ExitCode != "0" && c.Last.Reason != "Unknown" && started != 0 && died-started < 2*crashLoopPause &&
			o.Now()-o.Time(c.State.Started) < died-started
	})
}

// hasFailed tells a status such as ImagePullBackOff from those that every pod passes through.
func hasFailed(s kube.PodStatus) bool {
	if c := s.Container; c != nil && c.Last.Phase != "" && c.Last.Reason != "Unknown" { // Unknown is a reboot
		return true
	}
	step, _, _ := strings.Cut(strings.TrimPrefix(s.Status, "Init:"), "/")
	_, err := strconv.Atoi(step)
	return err != nil && !slices.Contains([]string{"Pending", "ContainerCreating", "PodInitializing", "Running", "SchedulingGated"}, s.Status)
}

func (o *Object) starting() bool {
	// A new pod may wait for an old one's place, as long as others like it have found theirs.
	if top := o.Top(); top.RollingOut() && (o.Pod.Node != "" || top.newestSet().Workload.Ready > 0) || o.Condition("PodScheduled").Reason == "SchedulingGated" {
		return true
	}
	if o.Pod.Node == "" { // the scheduler answers at once, unless it waits for a node that is starting
		return o.youngerThan(startTime/12) || o.model.timed().nodeStarting
	}
	unready := o.Time(o.Condition("Ready").Since)
	return o.youngerThan(startTime) || unready != 0 && o.Now()-unready < startTime/2 && o.restartedSince(unready)
}

func (o *Object) restartedSince(at int64) bool {
	return slices.ContainsFunc(o.Pod.Containers, func(c kube.Container) bool { return c.Last.Reason == "Unknown" || o.Time(c.State.Started) >= at })
}

// RollingOut reports whether a Deployment is within the deadline of a rollout, with replicas that still serve.
func (o *Object) RollingOut() bool {
	progress := o.Condition("Progressing")
	if o.Kind != "Deployment" || o.Workload == nil || o.Workload.Ready == 0 || len(o.Owned) < 2 || progress.Status == "False" {
		return false
	}
	newest := o.newestSet()
	return newest != nil && (progress.Reason == "ReplicaSetUpdated" ||
		progress.Reason != "NewReplicaSetAvailable" && newest.youngerThan(int64(cmp.Or(o.Workload.Deadline, defaultDeadline))*int64(time.Second)))
}

func (o *Object) newestSet() (newest *Object) {
	for _, set := range o.Owned {
		if w := set.Workload; w != nil && w.Desired > 0 && (newest == nil || cmp.Or(cmp.Compare(w.Revision, newest.Workload.Revision), cmp.Compare(newest.Age(), set.Age())) > 0) {
			newest = set
		}
	}
	return newest
}

func (o *Object) workloadHealth() Health {
	w := o.Workload
	switch {
	case o.Kind == "CronJob":
		if len(o.Owned) == 0 {
			return Health{}
		}
		return slices.MinFunc(o.Owned, func(a, b *Object) int { return cmp.Compare(a.Age(), b.Age()) }).Health()
	case o.Succeeded():
		return Health{Finished, o.Time(o.Condition("Complete").Since)}
	case o.Kind == "Job" && o.Trouble().Type != "":
		return Health{Failing, o.Time(o.Trouble().Since)}
	}
	changing := o.youngerThan(startTime) || o.Kind == "Job"
	failing := Health{}
	for _, pod := range o.Pods() {
		switch h := pod.Health(); h.State {
		case Failing:
			failing = Health{Failing, min(h.Since, cmp.Or(failing.Since, h.Since))}
		case Changing:
			changing = true
		}
	}
	refused := o.Condition("ReplicaFailure")
	switch {
	case failing.State != "":
		return failing
	case refused.Status == "True":
		return Health{Failing, o.Time(refused.Since)}
	case w.Ready >= w.Desired && o.Kind != "Job" && !o.short():
		return Health{Well, best(o.Pods()).Since}
	case changing || o.RollingOut():
		return Health{State: Changing}
	}
	return Health{Failing, o.Time(o.Trouble().Since)}
}

// short reports whether a Deployment's new ReplicaSet lacks pods, while the old ones make up the count.
func (o *Object) short() bool {
	return slices.ContainsFunc(o.Owned, func(set *Object) bool { return set.Workload != nil && set.Workload.Current < set.Workload.Desired })
}

// Restarts counts those of a pod's containers.
func (o *Object) Restarts() int {
	pod := o.Latest.Pod
	if pod == nil {
		return 0
	}
	_, n := pod.LastExit()
	if pod.Row != nil {
		n, _ = strconv.Atoi(pod.Row.Restarts)
	}
	return n
}

// Status returns what kubectl's STATUS column says of a pod.
func (o *Object) Status() string {
	if o.Latest.Pod == nil || len(o.Latest.Statuses()) == 0 {
		return ""
	}
	return o.Latest.Statuses()[0].Status
}
