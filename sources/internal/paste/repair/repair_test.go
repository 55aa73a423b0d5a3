package repair

import (
	"fmt"
	"strings"
	"testing"
)

const (
	first  = `E0301 10:00:00.000001       1 ledger.go:40] "Call failed" err="dial tcp 10.8.0.4:9000: connect: connection refused" attempt=1 queue=orders`
	second = `W0301 10:00:02.000002       1 ledger.go:52] The ledger's certificate is valid for 10.8.0.9, not 10.8.0.4 <retrying> & waiting for it`
)

func show(text string) string {
	var out strings.Builder
	for _, line := range Lines(text, 1, func(l Line) bool { return strings.HasPrefix(l.Text, "$ ") }) {
		fmt.Fprintf(&out, "%d %s\n", line.Number, line.Text)
	}
	return out.String()
}

func each(format string) string { return fmt.Sprintf(format+format, first, second) }

func wrapAt(width int, text string) string {
	if len(text) <= width {
		return text + "\n"
	}
	return text[:width] + "\n" + wrapAt(width, text[width:])
}

func TestDamageIsUndone(t *testing.T) {
	replaced := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(each("%s\n")) }
	for name, c := range map[string]struct {
		text string
		at   [2]int
	}{
		"CRLF":              {each("%s\r\n"), [2]int{1, 2}},
		"CR":                {each("%s\r"), [2]int{1, 2}},
		"colour":            {each("\x1b[1;31m%s\x1b[0m\x1b[K\n"), [2]int{1, 2}},
		"colour as ^[":      {each("^[[31m%s^[[0m\n"), [2]int{1, 2}},
		"colour, no escape": {each("[31m%s[0m\n"), [2]int{1, 2}},
		"quoted twice":      {each("> > %s\n"), [2]int{1, 2}},
		"indented":          {each("    %s  \n"), [2]int{1, 2}},
		"bold":              {each("**%s**\n"), [2]int{1, 2}},
		"backticks":         {each("`%s`\n"), [2]int{1, 2}},
		"bullets":           {each("* %s\n"), [2]int{1, 2}},
		"k9s":               {each("│ %-150s │\n"), [2]int{1, 2}},
		"grep -n":           {"17:" + first + "\n18-" + second, [2]int{1, 2}},
		"grep -Hn":          {"logs/a.log:17:" + first + "\nlogs/a.log:90:" + second, [2]int{1, 2}},
		"grep -H":           {each("/var/log/syslog:%s\n"), [2]int{1, 2}},
		"cat -n":            {"     9\t" + first + "\n    10\t" + second, [2]int{1, 2}},
		"pager":             {first + "\n--More--(4%)\n" + second + "\nlines 1-2/2 (END)\n", [2]int{1, 3}},
		"typography":        {replaced(`"Call failed"`, "“Call failed”", "'", "’", "  ", "\u00a0\u00a0", "tcp", "t\u200bcp"), [2]int{1, 2}},
		"entities":          {replaced(`"`, "&quot;", "'", "&#39;", "<", "&lt;", ">", "&gt;", "&", "&amp;"), [2]int{1, 2}},
		"run together":      {first + second, [2]int{1, 1}},
		"joined by a blank": {first + " " + second, [2]int{1, 1}},
		"wrapped at 80":     {wrapAt(80, first) + wrapAt(80, second), [2]int{1, 3}},
		"wrapped at 61":     {wrapAt(61, first) + wrapAt(61, second), [2]int{1, 4}},
		"wrapped once":      {wrapAt(134, first) + second, [2]int{1, 3}},
		"wrapped at words":  {replaced(" connect: ", "\nconnect: ", " not ", "\nnot "), [2]int{1, 3}},
	} {
		if got, want := show(c.text), fmt.Sprintf("%d %s\n%d %s\n", c.at[0], first, c.at[1], second); got != want {
			t.Errorf("%s: got\n%swant\n%s", name, got, want)
		}
	}
}

func TestPiecesThatLookLikeRecords(t *testing.T) {
	pieces := []string{
		"Mar 01 10:00:00 node-with-a-long-name.example.com ledger[7]: it died of:",
		"F0301 10:00:00.000001 7 a.go:1] the certificate is not yet valid, so",
		"therefore the present time, as the clock of this host has it, which is",
		"2024-03-01T10:00:00Z, is before it starts",
	}
	if got, want := show(strings.Join(pieces, "\n")), "1 "+strings.Join(pieces, " ")+"\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestSoundTextIsLeftAlone(t *testing.T) {
	for name, text := range map[string]string{
		"klog value":       "E0301 10:00:00.000001 1 a.go:1] \"failed\" err=<\n\tone\n > pod=\"a/b\"",
		"nested header":    "E0301 10:00:00.000001 1 a.go:1] Observed a panic: F0301 10:00:00.000000 1 b.go:2] no",
		"quoted header":    `E0301 10:00:00.000001 1 a.go:1] out="x I0301 10:00:00.000000 1 b.go:2] y"`,
		"klog in journal":  "Mar 01 10:00:00 n1 kubelet[1]: E0301 10:00:00.000001 1 a.go:1] x",
		"times in message": "2024-03-01T10:00:00Z current time 2024-03-01T10:00:00Z is after 2023-03-01T10:00:00Z",
		"query string":     "GET /logs?a=1&timestamps=true&copy=2; rate(x[5m])",
		"redaction":        "dial tcp ***HIDDEN***:443 as ****",
		"times of day":     "09:00:00 one\n10:00:00 two\n11:00:00 three",
		"counts":           "2 errors occurred:\n5 nodes are down\n9 pods are up",
		"stack trace":      first + "\nmain.main()\n\t/src/main.go:10 +0x1d",
		"next message":     first + "\nnginx: [emerg] bind() failed",
		"sentence":         first + "\nLedger failed to start",
		"command":          wrapAt(200, first) + "$ ls",
		"equal lines":      strings.Repeat("ledger: rejected connection from 10.8.0.4 because of its bad certificate\n", 3) + "x",
		"text in YAML":     "data:\n  README: |\n    ```\n    > a\n    ```\n    1. b\n    2. c\n    3. d\n    `e`\n    f",
		"pager cut":        first[:99] + ">\nsomething else",
	} {
		var want strings.Builder
		for i, line := range strings.Split(text, "\n") {
			fmt.Fprintf(&want, "%d %s\n", i+1, line)
		}
		if got := show(text); got != want.String() {
			t.Errorf("%s: got\n%swant\n%s", name, got, &want)
		}
	}
}

func TestLinesAreSplitAndDropped(t *testing.T) {
	for text, want := range map[string]string{
		"```console\nx\n```":                                 "1 ```\n2 x\n3 ```\n",
		"```error: x y```":                                   "1 ```\n1 error: x y\n1 ```\n",
		"<pre><code>x\ny</code></pre>":                       "1 ```\n1 x\n2 y\n2 ```\n",
		"a\n\nb\n\nc\n":                                      "1 a\n3 b\n5 c\n",
		`{"msg":"a}{"} {"msg":"b"}`:                          "1 {\"msg\":\"a}{\"}\n1 {\"msg\":\"b\"}\n",
		"Mar 01 10:00:00 n1 a[1]: x Mar 01 10:00:01 n1 b: y": "1 Mar 01 10:00:00 n1 a[1]: x\n1 Mar 01 10:00:01 n1 b: y\n",
		"unknown flag: –network-plugin":                      "1 unknown flag: --network-plugin\n",
		"Get [https://a.test/x](https://a.test/x): EOF":      "1 Get https://a.test/x: EOF\n",
	} {
		if got := show(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestFoldedStatusMessageIsJoined(t *testing.T) {
	const start = "  message: 'the ledger cannot be opened, because the day shift has not yet counted"
	got := show("conditions:\n- type: Ready\n" + start + "\n    the till'\n  reason: Closed\n  message: |\n    kept\n")
	for _, want := range []string{"3 " + start + " the till'\n5   reason: Closed\n", "6   message: |\n7     kept\n"} {
		if !strings.Contains(got, want) {
			t.Errorf("got\n%swithout\n%s", got, want)
		}
	}
}

func TestOutputIsNotJoinedToItsCommand(t *testing.T) {
	const command = "$ kubectl -n shop logs pod/ledger-6d5f7c9b8d-x2k4q --container ledger"
	const output = "ledger_startup_checks.go:17: the till has not been counted since yesterday"
	if got, want := show(command+"\n"+output+"\n"), "1 "+command+"\n2 "+output+"\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
