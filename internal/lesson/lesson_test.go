package lesson

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/internal/trace"
	"github.com/ompscope/ompscope/source"
)

func parse(text string) (*Lesson, error) { return Parse(&source.File{Name: "l.md", Text: text}) }

func stored(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func TestFormat1(t *testing.T) {
	text := stored(t, "testdata/format-1.md")
	word := func(s string) Word { return Word{s, source.Pos(strings.Index(text, s))} }
	quoted := func(s string) Word { return Word{s, word(s).Pos - 1} }
	for _, saved := range []string{text, strings.ReplaceAll(text, "\n", "\r\n"), strings.TrimSpace(text)} {
		got, err := parse(saved)
		if err != nil {
			t.Fatal(err)
		}
		want := &Lesson{
			File: got.File, Title: "Copies, both ways", Input: word("code/copies.f90"), Device: word("nvptx"),
			Flags: quoted("-DN=4 -O1"), Hunt: true, Next: word("sample:teams"),
			Defects: defect.Set{"map-names-swapped": true, "launch-without-location": true},
			Opening: Prose{"What `map` copies, and when.",
				"A second (https://example.org) paragraph, with a * & <b>markup</b>."},
			Notes: []Note{{
				Step: word("launch:2"), Line: quoted("call i32 @__tgt_target_kernel(ptr @1, *_"), Pane: "scopes",
				Text:     Prose{"It does three things:", "1. copies;", "2. runs."},
				Question: Prose{"Which is first?"}, Answer: Prose{"The copy.", "`x = 1`"},
			}, {Step: word("copies.f90:12"), Device: true, Text: Prose{"In the kernel."}}},
			Run: Note{Step: word("Run"), Text: Prose{"It is wrong."}, Question: Prose{"Why?"},
				Answer: Prose{"It is stale."}},
			Recording: got.Recording, Hints: []Prose{{"Look."}, {"Look again.", "Closer."}},
			Ending: Prose{"That is all."},
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got  %+v\nwant %+v", got, want)
		}
		second := trace.Event{Action: trace.Allocate, Line: 6, Name: "a(1:n, 2)", Bytes: 8, References: 1}
		if r := got.Recording; r.Events[1] != second || !strings.Contains(text, "```recording\n"+r.String()+"```") {
			t.Errorf("the recording is %+v", r)
		}
	}
}

func TestErrorsAreAtTheirPlaces(t *testing.T) {
	const head = "# T\n\n- format: 1\n- input: a.f90\n"
	for text, want := range map[string]string{
		"Words.\n\n# T":       "1:1: error: a lesson starts with its title",
		"#\u00a0T":            "1:1: error: a lesson starts with its title, as \"# Title\"; it has a non-breaking",
		"# Read me\n\nWords.": "1:3: error: this is not a lesson",
		"# T\n- format: 2\n- colour: red\n- prose": "2:11: error: format 2 needs a later ompscope",
		"# T\n- format: one":                       "2:11: error: the format is a whole number",
		"# T\n- format: 1":                         "1:3: error: the list under the title needs an input",
		"# T\n- format: 1\n- input: ../a.f90": "3:10: error: \"../a.f90\" is neither sample:NAME nor a " +
			"file within",
		"# T\n- format: 1\n- input: /etc/a.f90": "3:10: error: \"/etc/a.f90\" is neither",
		"# T\n- format: 1\n- input: C:\\a.f90":  "3:10: error: \"C:/a.f90\" is neither",
		head + "- next: a/../../b.md":           "5:9: error: \"a/../../b.md\" is neither",
		head + "- imput: b.f90": "5:3: error: there is no setting \"imput\" here, only " +
			"defects, device",
		head + "- input: b.f90":                   "5:3: error: input is set twice",
		head + "- device:":                        "5:3: error: device has no value",
		head + "- defects: nope":                  "5:12: error: ",
		head + "Words with no empty line.":        "4:3: error: a setting takes one line",
		head + "## task":                          "5:4: error: the note at \"task\" has no text",
		head + "## task\n- one\n- two":            "6:3: error: the list under a heading holds settings",
		head + "## task\n- pass: gpu\n\nW.":       "6:9: error: \"gpu\" is not one of host, device",
		head + "## task\nQuestion: Why?":          "6:1: error: a question needs its answer",
		head + "## task\nAnswer: So.":             "6:1: error: an answer follows",
		head + "## Ending\nA.\n## ending\nB.":     "7:4: error: there are two sections",
		head + "## Run\n```recording\n> 1\n 42\n": "8:1: error: this is no line of a recording",
		head + strings.Repeat("x", MaxSize):       " is larger than the limit",
	} {
		if _, err := parse(text); err == nil || !strings.HasPrefix(strings.TrimLeft(err.Error(), "l.md:"), want) {
			t.Errorf("%.80q\ngot  %v\nwant %s", text, err, want)
		}
	}
}

// FuzzParse holds that any text gives a whole lesson or located errors, and that a recording reads back as itself.
func FuzzParse(f *testing.F) {
	paths, _ := filepath.Glob("../../samples/lessons/*.md")
	for _, path := range append(paths, "testdata/format-1.md") {
		f.Add(stored(f, path))
	}
	f.Fuzz(func(t *testing.T, text string) {
		l, err := parse(text)
		if err != nil {
			d, located := errors.AsType[source.Diagnostic](err)
			if len(text) <= MaxSize && (!located || d.Pos < 0 || int(d.Pos) > len(d.File.Text) || err.Error() == "") {
				t.Fatalf("the error has no place: %v", err)
			}
			return
		}
		if name := l.Input.Text; !strings.HasPrefix(name, "sample:") && !filepath.IsLocal(name) {
			t.Fatalf("the input is %q", name)
		}
		for _, n := range append(l.Notes, l.Run) {
			if (n.Question == nil) != (n.Answer == nil) || l.Errorf(n.Line, "").Error() == "" {
				t.Fatalf("the note is %+v", n)
			}
		}
		if l.Recording == nil {
			return
		}
		var again trace.Recording
		for line := range strings.Lines(l.Recording.String()) {
			again.AddLine(line)
		}
		if !reflect.DeepEqual(&again, l.Recording) {
			t.Fatalf("the recording %+v reads back as %+v", l.Recording, again)
		}
	})
}
