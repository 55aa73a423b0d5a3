package objects

import (
	"strings"

	"analyzer/sources/internal/kube/kinds"
)

// A shape is the keys that are wanted of a mapping, or of each item of a list. The parsers pass
// over all others, which are most of the input and include a Secret's data.
type shape struct {
	name string
	keys map[string]*shape
	rest *shape // of any other key
}

// child returns the shape of a key's value, or nil if it is not wanted.
func (s *shape) child(key []byte) *shape {
	if child := s.keys[string(key)]; child != nil {
		return child
	}
	return s.rest
}

const (
	metadataKeys = `apiVersion kind metadata{name namespace uid continue creationTimestamp deletionTimestamp finalizers labels{*}
		ownerReferences{kind name controller} annotations{deployment.kubernetes.io/revision storageclass.kubernetes.io/is-default-class
		storageclass.beta.kubernetes.io/is-default-class volume.beta.kubernetes.io/storage-class}}`
	conditionKeys = `conditions{type status reason message lastTransitionTime lastHeartbeatTime}`
	termKeys      = `matchLabels{*} matchExpressions{key operator values}`
	probeKeys     = `{httpGet{path port scheme} tcpSocket{port} grpc{port} exec{command} initialDelaySeconds timeoutSeconds periodSeconds failureThreshold}`
	containerKeys = `{name image command args restartPolicy ports{name containerPort protocol} resources{requests{*} limits{*}}
		env{name value valueFrom{configMapKeyRef{name optional} secretKeyRef{name optional}}} envFrom{configMapRef{name optional} secretRef{name optional}}
		volumeMounts{name mountPath readOnly} livenessProbe` + probeKeys + ` readinessProbe` + probeKeys + ` startupProbe` + probeKeys + `}`
	podTermKeys = `{` + required + `{topologyKey labelSelector{` + termKeys + `}}}`
	podKeys     = `nodeName hostNetwork serviceAccountName priorityClassName imagePullSecrets{name} nodeSelector{*} tolerations{key operator value effect}
		containers` + containerKeys + ` initContainers` + containerKeys + `
		volumes{name persistentVolumeClaim{claimName} configMap{name optional} secret{secretName optional} hostPath{path}
			projected{sources{configMap{name optional} secret{name optional}}}}
		affinity{nodeAffinity{` + required + `{nodeSelectorTerms{` + termKeys + `}}} podAffinity` + podTermKeys + ` podAntiAffinity` + podTermKeys + `}`
	templateKeys = `template{metadata{labels{*}} spec{` + podKeys + `}}`
	stateKeys    = `{*{reason message exitCode startedAt finishedAt}}`
	statusKeys   = `{name ready started restartCount state` + stateKeys + ` lastState` + stateKeys + `}`
	backendKeys  = `{serviceName servicePort service{name port{name number}}}`
	eventKeys    = `involvedObject{kind namespace name fieldPath} regarding{kind namespace name fieldPath} type reason message note
		source{component host} deprecatedSource{component host} reportingComponent reportingController reportingInstance count deprecatedCount
		series{count lastObservedTime} eventTime firstTimestamp lastTimestamp deprecatedFirstTimestamp deprecatedLastTimestamp`

	required = "requiredDuringSchedulingIgnoredDuringExecution"
)

// One shape serves all the typed kinds, since the items of a typed list do not say theirs.
var typedShape = shapeOf(metadataKeys + ` ` + eventKeys + `
	spec{` + podKeys + ` ` + templateKeys + ` jobTemplate{spec{` + templateKeys + `}} selector{` + termKeys + ` *}
		replicas completions backoffLimit schedule suspend paused progressDeadlineSeconds strategy podManagementPolicy
		unschedulable taints{key value effect} finalizers
		type clusterIP clusterIPs externalName ports{name port protocol targetPort}
		storageClassName accessModes volumeMode volumeName resources{requests{storage}} capacity{storage} claimRef{namespace name}
		nodeAffinity{required{nodeSelectorTerms{` + termKeys + `}}} hard{*} limits{type max{*} min{*}}
		defaultBackend` + backendKeys + ` backend` + backendKeys + ` hostnames host path to{kind name} alternateBackends{kind name} port{targetPort}
		rules{host http{paths{path backend` + backendKeys + `}} backendRefs{group kind namespace name port}}
		service{namespace name port} groupPriorityMinimum}
	status{phase reason message ` + conditionKeys + ` podIP containerStatuses` + statusKeys + ` initContainerStatuses` + statusKeys + `
		nodeInfo{kubeletVersion} addresses{type address} allocatable{*} hard{*} used{*} disruptionsAllowed
		replicas readyReplicas updatedReplicas observedGeneration active succeeded failed ready
		desiredNumberScheduled currentNumberScheduled numberReady updatedNumberScheduled
		parents{` + conditionKeys + `} ingress{` + conditionKeys + `}}
	subsets{addresses{ip} notReadyAddresses{ip}} addressType endpoints{addresses conditions{ready}}
	provisioner volumeBindingMode webhooks{name failurePolicy clientConfig{service{namespace name port}}}`)

var headShape = shapeOf("apiVersion kind")

var customShape = shapeOf(metadataKeys + ` spec{*{*{*}}} status{` + conditionKeys + ` **}`)

// rootShape returns the shape of an object, as far as its apiVersion and kind have been read.
func rootShape(apiVersion, kind string) *shape {
	if _, typed := kinds.Of(apiVersion, kind); kind == "" || typed {
		return typedShape
	}
	return customShape
}

// shapeOf reads keys such as "a b{c *}", where * is any other key, and ** that with all below it.
func shapeOf(text string) *shape {
	open, last := []*shape{{}}, (*shape)(nil)
	for word := range strings.FieldsSeq(strings.NewReplacer("{", " { ", "}", " } ").Replace(text)) {
		switch parent := open[len(open)-1]; word {
		case "{":
			open = append(open, last)
		case "}":
			open = open[:len(open)-1]
		case "*":
			last = &shape{}
			parent.rest = last
		case "**":
			parent.rest = &shape{}
			parent.rest.rest = parent.rest
		default:
			if last = (&shape{name: word}); parent.keys == nil {
				parent.keys = map[string]*shape{}
			}
			parent.keys[word] = last
		}
	}
	return open[0]
}
