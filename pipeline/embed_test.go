package pipeline_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The commands, the program and its output are those of the manual.
func TestAnotherModuleEmbedsThisOne(t *testing.T) {
	checkout, pathErr := filepath.Abs("..")
	page, pageErr := os.ReadFile("../docs/embedding.md")
	sums, sumsErr := os.ReadFile("../go.sum")
	block := func(language string) string {
		_, rest, _ := strings.Cut(string(page), "```"+language+"\n")
		code, _, _ := strings.Cut(rest, "```")
		return code
	}
	module := t.TempDir()
	if err := errors.Join(pathErr, pageErr, sumsErr,
		os.WriteFile(filepath.Join(module, "main.go"), []byte(block("go")), 0o600),
		os.WriteFile(filepath.Join(module, "go.sum"), sums, 0o600)); err != nil {
		t.Fatal(err)
	}
	run := func(command string) string {
		args := strings.Fields(command)[1:]
		for i := range args {
			args[i] = strings.Replace(args[i], "../analyzer", checkout, 1)
		}
		var stderr strings.Builder
		cmd := exec.CommandContext(t.Context(), "go", args...)
		cmd.Dir, cmd.Stderr, cmd.Env = module, &stderr, append(os.Environ(), "GOPROXY=off", "GOWORK=off")
		out, err := cmd.Output()
		if err != nil {
			t.Fatalf("%s: %v\n%s", command, err, &stderr)
		}
		return string(out)
	}
	for command := range strings.Lines(block("sh")) {
		run(command)
	}
	// With the sums, -mod=mod does the work of go mod tidy, which would need the network.
	if got, want := run("go run -mod=mod . ../analyzer/fixtures/demo"), block("text"); got != want || want == "" {
		t.Errorf("got %q, want %q", got, want)
	}
}
