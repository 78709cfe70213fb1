package export

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/internal/testkit/shapes"
)

// stepOf returns the index of a STEP of the page's first pass.
func stepOf(t *testing.T, page *Page, name string) int {
	t.Helper()
	step, err := page.Run.Resolve(name)
	if err != nil {
		t.Fatal(err)
	}
	return step.Index
}

func TestSteppingByKeysAndButtons(t *testing.T) {
	b := newTab(t)
	page := b.open("sample:nested", "", Options{})
	at := func(name string, more int) {
		t.Helper()
		b.wantsFragment(fmt.Sprint("#pass=host&step=", stepOf(t, page, name)+more))
	}
	b.press(kb.ArrowRight, kb.ArrowRight)
	at("target", 0)
	b.wants("#fortran .current", "!$omp target")
	b.wants("#mlir .current", "omp.target")
	b.wants("#module .added", "define internal void @__omp_offloading")
	b.wants("#module .point", "insertion point")
	b.wants("#allocas", "allocas go here")
	b.wants("#scopes", "the launch goes here")
	b.wantsInSight("#module .current")

	b.press(".", ".", ",")
	at("target", 1)
	b.click("#previous-stage", "")
	b.click("#next-stage", "")
	at("parallel", 0)
	b.click("#stages button", "outline parallel")
	at("outline", 0)
	b.wants("#module .moved .tag", "from @")
	b.wants("#module .away", "lines moved to @")
	b.wants("#teaching", "Lesson: ")

	b.press("0")
	b.wants("#flow svg .top", "→ @")
	if n := len(b.texts("#flow svg .region.leaves, #flow svg .edge.back")); n != 2 {
		t.Errorf("the picture has %d of the box that leaves and the loop's edge", n)
	}
	b.press("8")
	b.wants("#calls .fact", "(not yet)")
	b.press("9")
	b.wants("#variables .fact", "tofrom")

	b.press("4", ":", "launch", kb.Enter)
	at("launch", 0)
	b.press("p")
	b.wants("#passes [aria-pressed=true]", "device")
	b.wants("#module", "@__kmpc_target_init")
	b.wants("#fortran .current", "!$omp target")
}

func TestSelectingAndFollowingALink(t *testing.T) {
	b := newTab(t)
	page := b.open("sample:parallel", "", Options{})
	b.click("#stages button", "finalize")
	b.click("#module .code", "call void (ptr, i32, ptr, ...) @__kmpc_fork_call")
	b.wants("#fortran .lit", "!$omp parallel")
	b.wants("#mlir .lit", "omp.parallel")
	b.wants("#allocas .lit", "%structArg")
	b.wants("#details", "Captures")
	call := eval[string](b, "location.hash")

	b.click("#module .lit [data-link]", "omp_par")
	b.wants("#module .lit", "define internal void @_QQmain..omp_par")
	b.wantsInSight("#module .lit")
	b.press("b")
	b.await("location.hash === %q && document.querySelector('#module .lit').textContent.includes('fork_call')", call)
	b.press(kb.Enter, "declare", kb.Enter)
	b.wants("#module .lit", "declare")

	// A line is followed back out of the outlined function, and to the step that made it.
	b.press("/", "= atomicrmw", kb.Enter)
	line := b.texts("#module .lit .code")
	b.press("r")
	b.wants("#module .lit.added", "atomicrmw")
	b.press("c")
	b.wants("#module .lit.moved", "atomicrmw")
	b.wants("#step-title", page.Run.Steps()[stepOf(t, page, "outline")].Title)

	b.press(kb.Escape, kb.Escape)
	b.lacks(".lit")
	b.click("#fortran .code", "!$omp atomic")
	if lit := b.texts("#module .lit .code"); len(lit) < 2 || len(line) != 1 {
		t.Errorf("a line of Fortran lights %q, and the search found %q", lit, line)
	}
	b.wants("#module .lit", "atomicrmw")
}

func TestAFragmentOpensAtItsPlace(t *testing.T) {
	b := newTab(t)
	device := freshRuns(t, "sample:maps", nil)[1]
	last := len(device.Steps()) - 1
	lines := strings.Split(shown(device, last), "\n")
	line := slices.IndexFunc(lines, func(l string) bool { return strings.Contains(l, "= add i32") })
	fragment := fmt.Sprintf("#pass=device&step=%d&line=%d&pane=flow", last, line+1)

	page := b.open("sample:maps", fragment, Options{})
	b.wantsFragment(fragment)
	b.wants("#module .lit", lines[line])
	b.wantsInSight("#module .lit")
	b.wants("#fortran .lit", "y = x + 10")
	b.wantsInSight("#flow .lit")

	eval[string](b, `location.hash = "pass=<b>&step=99999&line=-1&fortran=7&pane=constructor"`)
	b.await(`location.hash === "#pass=host&step=%d&fortran=7"`, stepOf(t, page, "function"))
}

func TestDiffingAnyTwoStages(t *testing.T) {
	b := newTab(t)
	page := b.open("sample:parallel", "", Options{})
	b.click("#stages button", "atomic")
	b.press("m")
	b.click("#stages button", "finalize")
	b.click("#diff-button", "")
	from, to := stepOf(t, page, "atomic.update"), stepOf(t, page, "finalize")
	b.wantsFragment(fmt.Sprintf("#step=%d&diff=%d", to, from))
	b.wants("#diff .pair > .added:last-child", "@__kmpc_fork_call")

	// With its folds open, and read to its end, each side is a whole module.
	b.click("#diff .fold:not(.away)", "unchanged")
	eval[bool](b, `for (let i = 0; i < 20; i++) {
		const more = document.querySelector("#diff .fold:not(.away), #diff .far");
		if (!more) break;
		if (more.matches(".fold")) more.click();
		else for (const key of ["g", ...Array(12).fill("PageDown")]) {
			document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
		}
	}; true`)
	b.wants("#diff .pair > .away:first-child", "= atomicrmw")
	b.wants("#diff .pair > .moved:last-child", "= atomicrmw")
	for side, step := range map[string]int{"first": from, "last": to} {
		got := eval[string](b, `[...document.querySelectorAll("#diff .pair > :%s-child:not(.empty)")]
			.sort((a, b) => a.firstChild.textContent - b.firstChild.textContent)
			.map((row) => row.lastChild.textContent + "\n").join("")`, side)
		if want := shown(page.Run, step); got != want {
			t.Errorf("on the %s side, %s", side, firstDifference(got, want))
		}
	}

	eval[bool](b,
		`{ const s = document.querySelector("#diff-from"); s.value = %d; s.dispatchEvent(new Event("change")) }`,
		stepOf(t, page, "verify"))
	b.wants("#diff-stats", "no difference")
	b.press(kb.Home, "s")
	b.lacks("#diff .pair")
	b.wants("#diff .removed", "")
}

func TestALessonAsksHintsAndEndsWithItsRun(t *testing.T) {
	b := newTab(t)
	page := b.open("sample:maps", "", Options{})
	b.wants("#teaching", "This lesson: ")
	b.click("#stages button", "map arrays")
	b.wants("#teaching p:last-of-type", "Question: ")
	b.press("a")
	b.wants("#teaching p:last-of-type", "Answer: 35")
	b.press(kb.ArrowRight, "K")
	b.wants("#choice-0", "__tgt_target_kernel")
	b.press(kb.Escape, kb.End)
	b.wants("#teaching", "What you learned: ")
	b.wants(".box[data-front=run] .caption", "recording")
	b.wants("#run .output", "1 11")
	b.click("#run .event .between", "4 B")
	b.wants("#fortran .lit", "!$omp target")
	b.press(kb.Enter)
	b.wants("#step-title", page.Run.Steps()[stepOf(t, page, "launch")].Title)

	b.open("sample:bug-hunt", "", Options{})
	b.press(kb.End, "A", "A")
	b.wants("#dialog", "Hint 2: ")
	if text := eval[string](b, "document.body.innerText"); strings.Contains(text, "atomic-libcall-size") {
		t.Errorf("the hunt gives itself away:\n%s", text)
	}
}

func TestBothPassesAndThePlainView(t *testing.T) {
	b := newTab(t)
	b.open("sample:maps", "", Options{})
	b.click("#stages button", "launch")
	b.press("|")
	b.click("#ties .fact", "entry 1")
	b.wants("#module .lit", "store ptr")
	b.wants("#twin .lit", "define weak_odr protected")
	b.wantsInSight("#twin .lit")

	b.wants("#twin", "!dbg")
	b.press("P")
	if text := strings.Join(b.texts("#module, #twin"), ""); strings.Contains(text, "!dbg") {
		t.Errorf("the plain view is:\n%s", text)
	}
	b.press(kb.Escape)
	b.lacks("#twin")
}

func TestAFindingLeadsToItsLine(t *testing.T) {
	b := newTab(t)
	b.open("sample:nested", "", Options{Defects: defect.Set{defect.StaleAllocaPoint: true}})
	b.wants("header", string(defect.StaleAllocaPoint))
	b.press("!")
	b.wants("#findings .current", "warning: an alloca lands")
	b.wants("#account .alarm", "warning: an alloca lands")
	b.press("!")
	b.wants("#findings [aria-selected=true]", "error: ")
	b.wantsInSight("#module .lit.error")
}

func TestHostileTextStaysText(t *testing.T) {
	const name = "</script><img src=x onerror=alert(1)>"
	b := newTab(t)
	text, err := os.ReadFile("testdata/hostile.mlir")
	b.must(err)
	lesson := "# `</title>" + name + "`\n\n- format: 1\n- input: hostile.mlir\n\n`" + name + "` \u202e\n"
	b.must(os.WriteFile(filepath.Join(b.folder, "hostile.mlir"), text, 0o600))
	b.must(os.WriteFile(filepath.Join(b.folder, "hostile.md"), []byte(lesson), 0o600))

	b.open(filepath.Join(b.folder, "hostile.md"), "", Options{})
	b.wants("#teaching", name+` \u202e`)
	for _, place := range []string{"title", "h1", "#stages", "#mlir", "#module", "#allocas", "#scopes"} {
		b.wants(place, name)
	}
	b.click("#stages button", "verify")
	for key, place := range map[string]string{"0": "#flow", "8": "#calls", "3": "#steps", "f": "#choices"} {
		b.press(key)
		b.wants(place, name)
		b.lacks("img, [onerror], [onload], script:nth-of-type(3)")
		b.press(kb.Escape)
	}
	if complaints := b.heard(); len(complaints) > 0 {
		t.Fatal(complaints)
	}

	// Were markup to get in, the policy would stop it.
	eval[bool](b, `document.body.appendChild(document.createElement("img")).src = "x.png",
		document.addEventListener("securitypolicyviolation", () => (document.title = "stopped")), true`)
	b.await(`document.title === "stopped"`)
	if eval[bool](b, `try { document.createElement("p").innerHTML = "<b>"; true } catch { false }`) {
		t.Error("the policy lets a string become markup")
	}
	b.run(chromedp.Navigate("about:blank"))
	b.heard()
}

// lowContrasts lists the inks that are hard to read on some paper.
const lowContrasts = `{
	const probe = document.head.appendChild(document.createElement("meta"));
	const light = (name) => {
		probe.style.color = "var(--" + name + ")";
		const [r, g, b] = getComputedStyle(probe).color.match(/\d+/g)
			.map((c) => (c /= 255) <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
		return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
	};
	const inks = "ink faint accent good caution bad moved keyword type number directive".split(" ");
	const papers = ("ground paper raised added-paper removed-paper changed-paper moved-paper added-word " +
		"removed-word lit-paper current-paper lesson-paper").split(" ");
	inks.flatMap((ink) => papers.map((paper) => [ink, paper, light(ink) / light(paper)]))
		.filter(([, , ratio]) => Math.max(ratio, 1 / ratio) < 4.5).map(String) }`

func TestEachScreenAndThemeCanBeRead(t *testing.T) {
	b := newTab(t)
	b.open("sample:maps", "", Options{})
	b.press(kb.ArrowRight, kb.ArrowRight)
	grounds := map[string]bool{}
	for _, scheme := range []string{"dark", "light"} {
		_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}})
		b.must(err)
		grounds[eval[string](b, "getComputedStyle(document.body).backgroundColor")] = true
		if low := eval[[]string](b, lowContrasts); len(low) > 0 {
			t.Errorf("%s: too little contrast: %q", scheme, low)
		}
	}
	if len(grounds) != 2 {
		t.Errorf("the page does not follow the system's theme: %v", grounds)
	}
	for _, size := range [][2]int64{{1920, 1080}, {1280, 720}, {390, 844}} {
		b.run(viewport(size[0], size[1]))
		b.await(`(document.querySelectorAll(".box").length === 1) === (innerWidth < 500) && innerWidth === %d`, size[0])
		b.press(kb.ArrowLeft, kb.ArrowRight)
		for _, part := range []string{"#module .current", "[aria-current]", "#teaching p", "#next-stage",
			"#help-button"} {
			b.wantsInSight(part)
		}
		if eval[bool](b, `document.documentElement.scrollWidth > innerWidth ||
			document.documentElement.scrollHeight > innerHeight`) {
			t.Errorf("at %v the page is larger than the screen", size)
		}
	}
}

func TestALongModuleIsDrawnAsItIsRead(t *testing.T) {
	b := newTab(t)
	path := filepath.Join(b.folder, "long.mlir")
	b.must(os.WriteFile(path, []byte(shapes.Plain.Text(600)), 0o600))
	page := b.open(path, "", Options{})
	b.press(kb.End, "G")
	lines := strings.Split(strings.TrimSpace(shown(page.Run, stepOf(t, page, "last"))), "\n")
	b.wants("#module .lit", lines[len(lines)-1])
	b.wantsInSight("#module .lit")
	if drawn := len(b.texts("#module .row")); drawn > len(lines)/3 {
		t.Errorf("%d of %d rows are drawn", drawn, len(lines))
	}
	eval[float64](b, `{ const pane = document.querySelector("#module"); pane.scrollTop = pane.scrollHeight / 2 }`)
	b.await(`document.querySelector('#module [data-line="%d"]') !== null`, len(lines)/2)
}
