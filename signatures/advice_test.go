package signatures

import (
	"regexp"
	"strings"
	"testing"
)

// starts matches where a command begins: a check's start, or after a pipe, a separator or `$(`.
const starts = `(?:^|[;|&] |\$\()`

var (
	// remote are the clients that work from the operator's own shell.
	remote = regexp.MustCompile(`^(?:kubectl|oc|helm|flux|argocd|velero|istioctl|linkerd|aws|az|gcloud|calicoctl|talosctl|skopeo|cosign|dig|logcli|kind|minikube|vault|etcdctl|openssl s_client) `)

	checkFaults = []struct {
		problem string
		shape   *regexp.Regexp
	}{
		{"needs sudo", regexp.MustCompile(starts + `(?:crictl|ctr|journalctl|dmesg|ipset|iptables-save|iptables -|conntrack -|fuser|kubeadm (?:certs|token)) ?[^-]`)},
		{"changes something", regexp.MustCompile(`\b(?:crictl (?:pull|rm[ip]?|stop)|systemctl (?:start|stop|restart|daemon-reload)|sysctl -w|modprobe|` +
			`kubectl(?: -n \S+)? (?:create|delete|edit|patch|run|debug|scale|drain|cordon|label|annotate|taint)) `)},
		{"finds its own grep; use pgrep", regexp.MustCompile(`\bps ax \| grep`)},
		{"expands a pattern before sudo applies; use sudo sh -c", regexp.MustCompile(`sudo [^'|;]*(?:/etc/cni/net\.d|/var/lib/(?:kubelet|rancher|cni)|/var/log/pods|/fdinfo)/\*`)},
		{"names no database user", regexp.MustCompile(`^(?:psql -[cd]|mysql -e) `)},
	}
)

func faultsOf(check string) []string {
	var faults []string
	command, comment, _ := strings.Cut(check, " # ")
	if comment == "" && !remote.MatchString(command) {
		faults = append(faults, "needs a comment that says where it runs")
	}
	for _, f := range checkFaults {
		if f.shape.MatchString(command) {
			faults = append(faults, f.problem)
		}
	}
	return faults
}

func TestChecksRunAsPrintedAndChangeNothing(t *testing.T) {
	for _, r := range load(t, Options{}).Rules {
		for _, check := range r.Render(nil).Checks {
			for _, fault := range faultsOf(check) {
				t.Errorf("%s:%d: %s: this check %s: %s", r.File, r.Line, r.ID, fault, check)
			}
		}
	}
}

func TestEachFaultOfACheckIsFound(t *testing.T) {
	for check, want := range map[string]string{
		"kubectl get pods -A":                                  "",
		"sudo crictl ps -a # on the node":                      "",
		"sudo sh -c 'cat /etc/cni/net.d/*' # on the node":      "",
		"iptables --version # on the node":                     "",
		"uname -r":                                             "needs a comment",
		"uname -r; ipset list # on the node":                   "needs sudo",
		"iptables -t nat -S # on the node":                     "needs sudo",
		"sudo crictl pull shop/cart # on the node":             "changes something",
		"kubectl -n shop delete pod cart-0":                    "changes something",
		"ps ax | grep -o root-dir # on the node":               "finds its own grep",
		"sudo grep -l istio /etc/cni/net.d/* # on the node":    "expands a pattern",
		"psql -c 'show max_connections' # in the Postgres pod": "names no database user",
	} {
		if got := strings.Join(faultsOf(check), "; "); !strings.HasPrefix(got, want) || (got == "") != (want == "") {
			t.Errorf("%s: got %q, want %q", check, got, want)
		}
	}
}
