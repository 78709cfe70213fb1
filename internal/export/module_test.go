package export

import (
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/samples"
)

var moreInputs = flag.String("inputs", "", "also check every step of the files that match this `pattern`")

// freshRuns translates each pass of an input anew, as show does.
func freshRuns(t *testing.T, arg string, defects defect.Set) []*engine.Run {
	t.Helper()
	passes := []*input.Input{load(t, arg)}
	if other, err := passes[0].OtherPass(t.Context()); err == nil {
		passes = append(passes, other)
	}
	var runs []*engine.Run
	for _, in := range passes {
		runs = append(runs, in.Translate(t.Context(), engine.Options{Record: true, Defects: in.Defects(defects)}))
	}
	return runs
}

// shown returns what show prints at a step.
func shown(run *engine.Run, step int) string {
	run.Journal.Seek(step)
	return llprint.String(run.Module)
}

// shownPlain returns what show --plain prints at a step.
func shownPlain(run *engine.Run, step int) string {
	run.Journal.Seek(step)
	var text strings.Builder
	listing := llprint.NewListing(run.Module)
	for line := range listing.Len() {
		if !view.PlainHides(listing, line, run.Steps()[step]) {
			text.WriteString(view.PlainText(listing, line, run.Steps()[step]) + "\n")
		}
	}
	return text.String()
}

func firstDifference(got, want string) string {
	a, b := strings.Split(got, "\n"), strings.Split(want, "\n")
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return fmt.Sprintf("line %d is\n%s\nwant\n%s", i+1, a[i], b[i])
		}
	}
	return fmt.Sprintf("there are %d lines, want %d", len(a), len(b))
}

// readStages holds → from the first stage to the last, and notes the module that the document has at each.
const readStages = `{
	const seen = [], step = () => Number(document.querySelector("#place").dataset.step);
	document.body.style.display = "none"; // laying it out would take most of the time
	document.querySelector("#stages button").click();
	while (step() !== seen.at(-1)?.step && document.querySelector("#module")) {
		const lines = [...document.querySelectorAll("#module .far, #module [data-line] .code")];
		const module = lines.map((part) => part.textContent + (part.matches(".far") ? "" : "\n")).join("");
		seen.push({step: step(), module});
		document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowRight", repeat: true, bubbles: true}));
	}
	seen }`

func TestEachStageOfEachLessonHasShowsModule(t *testing.T) {
	b := newTab(t)
	files, err := Course(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	addresses := map[string]string{}
	for _, file := range files {
		addresses[file.Name] = b.save(file.Name, file.Write)
		info, err := os.Stat(filepath.Join(b.folder, file.Name))
		b.must(err)
		if info.Size() >= 500_000 {
			t.Errorf("%s has %d bytes", file.Name, info.Size())
		}
	}

	b.run(viewport(400, 400), chromedp.Navigate(addresses[indexName])) // there is less to draw
	b.click("a", "")
	for _, sample := range samples.All() {
		if sample.Lesson == 0 {
			break
		}
		b.await(`document.querySelector("#step-title")?.textContent > "" && document.title.startsWith(%q)`,
			sample.Summary)
		for _, run := range freshRuns(t, input.SamplePrefix+sample.Name, nil) {
			seen := map[int]string{}
			for _, stage := range eval[[]struct {
				Step   int
				Module string
			}](b, readStages) {
				seen[stage.Step] = stage.Module
			}
			for _, step := range run.Steps() {
				if got, ok := seen[step.Index]; (ok || step.Stage) && got != shown(run, step.Index) {
					t.Fatalf("%s, %s, at step %d: %s", sample.Name, run.Side, step.Index,
						firstDifference(got, shown(run, step.Index)))
				}
			}
			b.press("p", "4")
		}
		b.press(">")
	}
	b.await(`location.href === %q`, addresses[indexName])
}

// readSteps runs the script's reader of the data, without drawing. For each step of each pass it
// returns the checksums of the module and of its plain view, and what the diff screen counts since the step's base.
const readSteps = `
	const table = Array.from({length: 256}, (_, n) => {
		for (let k = 0; k < 8; k++) n = n & 1 ? 0xedb88320 ^ (n >>> 1) : n >>> 1;
		return n;
	});
	const crc = (text) => ~new TextEncoder().encode(text).reduce((c, b) => table[(c ^ b) & 255] ^ (c >>> 8), -1) >>> 0;
	return passes.map((pass) => pass.steps.filter((step) => !step.run).map(({index, base}) => {
		const before = pass.snapshot(base), now = pass.snapshot(index);
		const sum = crc(now.lines.map((line) => plainText(line.text, now) + "\n").join(""));
		const plain = new PlainView(pass, now);
		const plainSum = crc(now.lines.filter((_, at) => !plain.hides(at))
			.map((line) => plainText(plain.text(line), now) + "\n").join(""));
		return {sum, plainSum, counts: countChanges(pass, pairLines(pass, before, now)), base};
	}));`

func TestEachStepHasItsModuleAndItsChanges(t *testing.T) {
	b := newTab(t)
	like, _ := defect.Like(string(defect.LLVM22))
	inputs := map[string]defect.Set{
		"sample:maps": nil, "sample:reduction": like, "testdata/numbered.mlir": nil, "testdata/numbered.ll": nil,
	}
	more, _ := filepath.Glob(*moreInputs)
	for _, path := range more {
		inputs[path] = nil
	}
	reader := joined([]string{"dom.js", "data.js", "text.js", "compare.js", "plain.js"})
	for arg, defects := range inputs {
		b.open(arg, "", Options{Defects: defects})
		passes := eval[[][]struct {
			Sum, PlainSum uint32
			Counts        [4]int
			Base          int
		}](b, "(() => {%s%s})()", reader, readSteps)
		for i, run := range freshRuns(t, arg, defects) {
			if len(passes[i]) != len(run.Steps()) {
				t.Fatalf("%s: the page has %d steps, want %d", arg, len(passes[i]), len(run.Steps()))
			}
			walker := diff.NewWalker(run.Module)
			for step, got := range passes[i] {
				s := walker.Between(got.Base, step).Stats
				if want := [...]int{s.Added, s.Removed, s.Changed, s.Moved}; step > 0 && got.Counts != want {
					t.Errorf("%s, %s: at step %d the diff counts %v, want %v", arg, run.Side, step, got.Counts, want)
				}
				if got.Sum != crc32.ChecksumIEEE([]byte(shown(run, step))) {
					t.Errorf("%s, %s: at step %d the module is not show's", arg, run.Side, step)
					break
				}
				if got.PlainSum != crc32.ChecksumIEEE([]byte(shownPlain(run, step))) {
					t.Errorf("%s, %s: at step %d the plain view is not show's", arg, run.Side, step)
					break
				}
			}
		}
	}
}
