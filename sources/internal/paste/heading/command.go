package heading

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"analyzer/internal/text/lazy"
	"analyzer/pipeline/logs"
)

var (
	kubectlName = lazy.Regexp(`^(?:(?:microk8s\.)?kubectl|oc|kube|ktl|k[a-z0-9]{0,3})(?:\.exe)?$`)
	logsAlias   = lazy.Regexp(`^(?:kl|klo|klf|klogs?|klof|klop|ksyslo)$`)
	getAlias    = lazy.Regexp(`^k(?:sys)?(?:g(?:et)?|d)(?:p|po|pods?|no|nodes?|ev?|s|svc|d|ds|cm)[a-z]{0,4}$`)
	containerID = lazy.Regexp(`^[0-9a-f]+$`)
	dockerName  = lazy.Regexp(`^k8s_([^_]+)_([^_]+)_([^_]+)_`)
	configFile  = lazy.Regexp(`(?:\.(?:ya?ml|toml|conf|conflist|cfg|ini|env|service|tf|sh)|daemon\.json|config|Corefile|Dockerfile|^/etc/.*)$`)
)

func oneOf(word, list string) bool {
	return word != "" && slices.Contains(strings.Split(list, " "), word)
}

// invocation returns the words of a command's first stage, from the program that does the work.
func invocation(text string) []string {
	text, _, _ = strings.Cut(text, "|")
	text, _, _ = strings.Cut(text, " #")
	words := strings.Fields(strings.TrimSuffix(text, ":"))
	for len(words) > 1 {
		first := path.Base(words[0])
		wraps := oneOf(first, "k3s k0s k8s microk8s minikube rancher") && oneOf(words[1], "kubectl crictl ctr")
		if !wraps && !oneOf(first, "sudo time watch -E") && (!strings.Contains(words[0], "=") || !programWord().MatchString(words[0])) {
			break
		}
		words = words[1:]
	}
	for i, word := range words {
		words[i] = strings.Trim(word, `"'`)
	}
	if len(words) > 0 {
		words[0] = path.Base(words[0])
	}
	return words
}

// isBare reports whether text is a command although no prompt says so. It takes a well-known
// program, and none of the words of a sentence or an error message about that program.
func isBare(text string) bool {
	if !programWord().MatchString(text) {
		return false
	}
	words := invocation(text[:min(len(text), 400)])
	if len(words) == 0 || !isWellKnown(words[0], words[1:]) {
		return false
	}
	command, _ := cutOutput(text)
	return !slices.ContainsFunc(invocation(command), func(word string) bool {
		return strings.HasSuffix(word, ":") || oneOf(word, "is was are the and but with when fails failed shows says gives "+
			"returns returned hangs throws reports not does doesn't to has I it")
	})
}

func isWellKnown(program string, args []string) bool {
	verb := parse(args, kubectlValueFlags).word(0)
	flagged := len(args) > 0 && strings.HasPrefix(args[0], "-")
	switch program {
	case "journalctl", "dmesg", "ss", "netstat":
		return len(args) == 0 || flagged
	case "curl", "lsof", "iptables", "etcdctl", "grep", "ps", "df", "ls":
		return flagged || oneOf(verb, "aux member endpoint alarm") || strings.HasPrefix(verb, "http")
	case "cat", "tail", "less":
		return flagged || strings.ContainsAny(verb, "/.")
	case "docker", "crictl", "podman", "nerdctl", "ctr", "systemctl", "helm", "kubeadm", "minikube", "talosctl", "microk8s", "calicoctl", "cmctl":
		return flagged || oneOf(verb, "logs ps pods info inspect pull run images status start restart install upgrade list init join reset get dmesg")
	}
	return logsAlias().MatchString(program) && len(args) > 0 || getAlias().MatchString(program) || program == "kubectl" && verb == "version" ||
		kubectlName().MatchString(program) && oneOf(verb, "logs log get describe apply create delete exec top events "+
			"cluster-info edit run rollout drain patch port-forward auth config api-resources debug scale")
}

func interpret(text string) Heading {
	words := invocation(text)
	if len(words) == 0 {
		return Heading{}
	}
	program, args := words[0], words[1:]
	if strings.Contains(text, "&&") || strings.Contains(text, "; ") {
		return Heading{} // the output of several commands
	}
	if slices.Contains(args, "--help") || len(args) > 0 && args[0] == "help" {
		return Heading{Output: Hidden}
	}
	switch program {
	case "docker", "crictl", "podman", "nerdctl":
		return Heading{Origin: runtimeOrigin(parse(args, "-n --tail --since --until -r --runtime-endpoint --namespace -H"))}
	case "journalctl":
		return Heading{Origin: journalOrigin(args)}
	case "systemctl":
		return systemctl(parse(args, "-n --lines -o"))
	case "dmesg":
		return Heading{Origin: logs.Origin{Program: "kernel"}}
	case "ps", "pgrep", "env", "printenv", "history":
		return Heading{Output: Config}
	case "cat", "tail", "head", "less", "more", "vi", "vim", "nano":
		return reading(parse(args, "-n -c").words)
	}
	if logsAlias().MatchString(program) {
		args = append([]string{"logs"}, args...)
	}
	if program[0] == 'k' && !oneOf(program, "kubeadm kind kops k3s k0s") || kubectlName().MatchString(program) {
		return kubectl(parse(args, kubectlValueFlags))
	}
	return Heading{}
}

const kubectlValueFlags = "-n --namespace -c --container -l --selector -o --output -s --server --context --cluster --kubeconfig " +
	"--tail --since --since-time --limit-bytes --field-selector --sort-by --as --user --token -v --v --max-log-requests"

func kubectl(a arguments) Heading {
	h := Heading{Namespace: name(a.value("-n", "--namespace"))}
	kind, object, typed := strings.Cut(a.word(1), "/")
	switch a.word(0) {
	case "logs", "log":
		h.Origin = logs.Origin{Namespace: h.Namespace, Container: name(a.value("-c", "--container")), Previous: a.on("-p", "--previous", "-fp", "-pf")}
		if !typed {
			kind, object = "pod", kind
		}
		if fullKind(kind) == "pod" && len(a.words) <= 3 {
			h.Origin.Pod = name(object)
		}
		if len(a.words) == 3 {
			h.Origin.Container = cmp.Or(h.Origin.Container, name(a.word(2)))
		}
	case "describe":
		if !typed {
			object = a.word(2)
		}
		h.Kind, h.Name = fullKind(kind), name(object)
	case "get", "edit":
		if oneOf(kind, "cm configmap configmaps secret secrets") && strings.Contains(a.value("-o", "--output"), "path") {
			h.Output = Config
		}
	case "explain":
		h.Output = Hidden
	}
	return h
}

// fullKind spells a kind as events do.
func fullKind(kind string) string {
	short := map[string]string{
		"po": "pod", "no": "node", "pvc": "persistentvolumeclaim", "pv": "persistentvolume", "deploy": "deployment", "ds": "daemonset",
		"rs": "replicaset", "sts": "statefulset", "svc": "service", "ing": "ingress", "ingress": "ingress", "cm": "configmap",
		"hpa": "horizontalpodautoscaler",
	}
	kind, _, _ = strings.Cut(strings.ToLower(kind), ".")
	return cmp.Or(short[kind], strings.TrimSuffix(kind, "s"))
}

func runtimeOrigin(a arguments) logs.Origin {
	words := a.words
	if a.word(0) == "container" {
		words = words[1:]
	}
	if len(words) != 2 || words[0] != "logs" || containerID().MatchString(words[1]) {
		return logs.Origin{}
	}
	if m := dockerName().FindStringSubmatch(words[1]); m != nil {
		return logs.Origin{Container: m[1], Pod: m[2], Namespace: m[3]}
	}
	return logs.Origin{Program: name(words[1])}
}

func journalOrigin(args []string) logs.Origin {
	var units []string
	for i, arg := range args {
		short := len(arg) > 1 && arg[0] == '-' && arg[1] != '-'
		switch unit, joined := strings.CutPrefix(arg, "--unit="); {
		case joined:
			units = append(units, unit)
		case arg == "-k" || arg == "--dmesg":
			units = append(units, "kernel")
		case (arg == "--unit" || arg == "-t" || short && strings.HasSuffix(arg, "u")) && i+1 < len(args):
			units = append(units, args[i+1])
		}
	}
	if len(units) != 1 {
		return logs.Origin{}
	}
	return unitOrigin(units[0])
}

func systemctl(a arguments) Heading {
	switch {
	case a.word(0) == "status" && len(a.words) == 2:
		return Heading{Origin: unitOrigin(a.word(1))}
	case a.word(0) == "cat":
		return Heading{Output: Config}
	}
	return Heading{}
}

func unitOrigin(unit string) logs.Origin {
	return logs.Origin{Program: name(strings.TrimSuffix(unit, ".service"))}
}

func reading(files []string) Heading {
	switch {
	case len(files) != 1:
		return Heading{}
	case configFile().MatchString(files[0]):
		return Heading{Output: Config}
	}
	return Heading{Origin: fileOrigin(files[0])}
}
