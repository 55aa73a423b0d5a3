package prefilter

import (
	"encoding/binary"
	"strings"
)

// Words and names that clusters log all day. They only steer the choice of a pattern's
// literal and of its windows, and so the speed; no result depends on them.
const everyday = `"https://kubernetes.default.svc.cluster.local:443/api/v1/namespaces/kube-system/pods/" /apis/apps/v1/namespaces/
k8s.io/client-go/tools/cache/reflector.go:] k8s.io/apimachinery/pkg/ k8s.io/apiserver/pkg/ k8s.io/kubernetes/pkg/ sigs.k8s.io/controller-runtime
kube-apiserver kube-controller-manager kube-scheduler kube-proxy kubelet.go: kubelet[ containerd[ systemd[1]: openshift-
/etc/kubernetes/ /var/lib/kubelet/pods/ kubernetes.io/secret/ kubernetes.io/configmap/ kubernetes.io/projected/ /var/run/secrets/
rbac.authorization.k8s.io authentication.k8s.io apiextensions.k8s.io admissionregistration.k8s.io coordination.k8s.io storage.k8s.io
networking.k8s.io certificates.k8s.io system:serviceaccount: serviceaccounts/ configmaps/ deployments/ endpoints/ customresourcedefinition
level=info msg=" "level":"info" controller.go: _controller.go: operator.go: -operator/ controller-manager controllers/
starting controller. started container created container stopping container with the container runtime for container status containerid="
container_name namespace=" resourceversion= resources/ successfully completed. waiting for caches to sync for shared_informer.go:
operationexecutor.mountvolume started for volume mountvolume.setup succeeded for volume reconciler.go: reconciling configuration
application/json certificate connection to service request generation condition updating the status of version: cluster-
0000000000 127.0.0.1: localhost: network interface monitoring. metadata: annotations: available, processing finished syncing 
?timeout=32s connecting to the has been initialized configmap/extension-apiserver-authentication client-ca::kube-system::
rpc error: code = desc = dial tcp : connect: connection refused context deadline exceeded i/o timeout`

// Share guesses how many lines hold one of some lower-case literals.
func Share(literals []string) float64 {
	total := 0.0
	for _, literal := range literals {
		n := float64(len(literal))
		if total += 1 / (n * n * n); strings.Contains(everyday, literal) {
			total += 0.1
		}
	}
	return total
}

// Cost is Share, but for a Set, which short literals slow down.
func Cost(literals []string) float64 {
	total := Share(literals)
	for _, literal := range literals {
		if len(literal) < FastLength {
			total++
		}
	}
	return total
}

// commonness guesses how often a stretch of text occurs in ordinary logs. The literals themselves
// are a fair sample of the language of logs.
type commonness struct{ quads, octets [1 << 16]uint8 }

func slot(value uint64) uint16 { return uint16(value * 0x9e3779b97f4a7c15 >> 48) }

func newCommonness(x *Index) *commonness {
	c := &commonness{}
	for i := range x.len() {
		c.count(x.literal(i), 1)
	}
	c.count(fold(everyday), 40)
	return c
}

func (c *commonness) count(text []byte, weight int) {
	add := func(count *uint8) { *count = uint8(min(int(*count)+weight, 255)) }
	for ; len(text) >= 4; text = text[1:] {
		if add(&c.quads[slot(uint64(binary.LittleEndian.Uint32(text)))]); len(text) >= 8 {
			add(&c.octets[slot(binary.LittleEndian.Uint64(text))])
		}
	}
}

// of holds a window to be no commoner than its rarest part.
func (c *commonness) of(window []byte) int {
	rarest, whole := 255, 0
	if len(window) >= 8 {
		whole = int(c.octets[slot(binary.LittleEndian.Uint64(window))])
	}
	for ; len(window) >= 4; window = window[1:] {
		rarest = min(rarest, int(c.quads[slot(uint64(binary.LittleEndian.Uint32(window)))]))
	}
	return 2*whole + rarest
}
