{{/* What the kubernetes source reads. Takes a dict with logs, clusterWide and custom. */}}
{{- define "analyzer.rules" -}}
- apiGroups: [""]
  resources: [pods, events, services, persistentvolumeclaims, resourcequotas, limitranges, serviceaccounts]
  verbs: [list, watch]
- {apiGroups: [apps], resources: [deployments, replicasets, statefulsets, daemonsets], verbs: [list, watch]}
- {apiGroups: [batch], resources: [jobs, cronjobs], verbs: [list, watch]}
- {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
- {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [list, watch]}
- {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
- {apiGroups: [gateway.networking.k8s.io], resources: [gateways, httproutes, grpcroutes], verbs: [list, watch]}
- {apiGroups: [route.openshift.io], resources: [routes], verbs: [list, watch]}
- {apiGroups: [cert-manager.io], resources: [certificates, certificaterequests, issuers], verbs: [list, watch]}
- {apiGroups: [acme.cert-manager.io], resources: [orders, challenges], verbs: [list, watch]}
- {apiGroups: [helm.toolkit.fluxcd.io], resources: [helmreleases], verbs: [list, watch]}
- {apiGroups: [kustomize.toolkit.fluxcd.io], resources: [kustomizations], verbs: [list, watch]}
- {apiGroups: [source.toolkit.fluxcd.io], resources: [gitrepositories, helmrepositories, ocirepositories, helmcharts], verbs: [list, watch]}
- {apiGroups: [argoproj.io], resources: [applications, applicationsets, rollouts], verbs: [list, watch]}
- {apiGroups: [secrets.hashicorp.com], resources: [vaultstaticsecrets, vaultdynamicsecrets, vaultpkisecrets], verbs: [list, watch]}
- {apiGroups: [external-secrets.io], resources: [externalsecrets, secretstores], verbs: [list, watch]}
- {apiGroups: [kyverno.io], resources: [policies], verbs: [list, watch]}
- apiGroups: [policies.kyverno.io]
  resources: [namespacedvalidatingpolicies, namespacedmutatingpolicies, namespacedgeneratingpolicies, namespacedimagevalidatingpolicies]
  verbs: [list, watch]
- {apiGroups: [keda.sh], resources: [scaledobjects], verbs: [list, watch]}
- {apiGroups: [autoscaling], resources: [horizontalpodautoscalers], verbs: [list, watch]}
- {apiGroups: [kafka.strimzi.io], resources: [kafkas], verbs: [list, watch]}
- {apiGroups: [longhorn.io], resources: [volumes], verbs: [list, watch]}
- {apiGroups: [snapshot.storage.k8s.io], resources: [volumesnapshots], verbs: [list, watch]}
- {apiGroups: [velero.io], resources: [backups, restores, backupstoragelocations, backuprepositories, datauploads, datadownloads], verbs: [list, watch]}
- {apiGroups: [postgresql.cnpg.io], resources: [clusters, backups], verbs: [list, watch]}
- {apiGroups: [bitnami.com], resources: [sealedsecrets], verbs: [list, watch]}
{{- range .custom }}
{{- $parts := splitn "." 2 . }}
- {apiGroups: [{{ quote $parts._1 }}], resources: [{{ quote $parts._0 }}], verbs: [list, watch]}
{{- end }}
{{- if .logs }}
- {apiGroups: [""], resources: [pods/log], verbs: [get]}
{{- end }}
{{- if .clusterWide }}
- {apiGroups: [""], resources: [nodes, namespaces, persistentvolumes], verbs: [list, watch]}
- {apiGroups: [storage.k8s.io], resources: [storageclasses], verbs: [list, watch]}
- {apiGroups: [scheduling.k8s.io], resources: [priorityclasses], verbs: [list, watch]}
- {apiGroups: [apiregistration.k8s.io], resources: [apiservices], verbs: [list, watch]}
- {apiGroups: [cert-manager.io], resources: [clusterissuers], verbs: [list, watch]}
- {apiGroups: [external-secrets.io], resources: [clustersecretstores], verbs: [list, watch]}
- {apiGroups: [config.openshift.io], resources: [clusteroperators], verbs: [list, watch]}
- {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [list, watch]}
- {apiGroups: [kyverno.io], resources: [clusterpolicies], verbs: [list, watch]}
- {apiGroups: [policies.kyverno.io], resources: [validatingpolicies, mutatingpolicies, generatingpolicies, imagevalidatingpolicies], verbs: [list, watch]}
- {apiGroups: [karpenter.sh], resources: [nodepools, nodeclaims], verbs: [list, watch]}
- apiGroups: [admissionregistration.k8s.io]
  resources: [validatingwebhookconfigurations, mutatingwebhookconfigurations]
  verbs: [list, watch]
{{- end }}
{{- end }}

{{- $name := include "analyzer.name" . }}
{{- $sources := include "analyzer.inCluster" (list . (eq .Values.mode "split" | ternary "watch" "all")) | fromYamlArray }}
{{- if $sources }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace }}
  labels: {{- include "analyzer.labels" . | nindent 4 }}
{{- end }}

{{- /* Whether logs are read, by namespace. The empty one stands for all. */}}
{{- $scopes := dict }}
{{- range $source := dig "rbac" "create" true .Values.AsMap | ternary $sources list }}
  {{- range $source.namespaces | default (list "") }}
    {{- $_ := set $scopes . (or (get $scopes .) (dig "logs" true $source)) }}
  {{- end }}
{{- end }}
{{- range $namespace, $logs := $scopes }}
{{- $kind := empty $namespace | ternary "ClusterRole" "Role" }}
{{- $role := printf "%s:%s" $.Release.Namespace $name }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata:
  name: {{ $role | quote }}
  {{- with $namespace }}
  namespace: {{ quote . }}
  {{- end }}
  labels: {{- include "analyzer.labels" $ | nindent 4 }}
rules: {{- include "analyzer.rules" (dict "logs" $logs "clusterWide" (empty $namespace) "custom" (dig "rbac" "customResources" list $.Values.AsMap)) | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata:
  name: {{ $role | quote }}
  {{- with $namespace }}
  namespace: {{ quote . }}
  {{- end }}
  labels: {{- include "analyzer.labels" $ | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ $role | quote }}}
subjects: [{kind: ServiceAccount, name: {{ $name }}, namespace: {{ $.Release.Namespace | quote }}}]
{{- end }}
