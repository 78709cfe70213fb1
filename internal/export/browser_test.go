package export

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	events "github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/ompscope/ompscope/internal/input"
)

// stopBrowser ends the browser, if a test has started it.
var stopBrowser = func() {}

func TestMain(m *testing.M) {
	defer func() { stopBrowser() }()
	m.Run()
}

// browser starts the one chromium that all tests share, and keeps it off the network.
var browser = sync.OnceValues(func() (context.Context, error) {
	path, err := exec.LookPath("chromium")
	if err != nil {
		return nil, err
	}
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path), chromedp.WSURLReadTimeout(time.Minute), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	}
	// Each of these would start a process, to draw a part of a window that nobody sees.
	options = append(options,
		chromedp.Flag("disable-features", "WebUIOmniboxPopup,WebUIOmniboxAimPopup,RenderDocument"))
	options = append(options, chromedp.Flag("force-device-scale-factor", "0.5")) // and this saves drawing
	for _, flag := range []string{"headless", "disable-gpu", "disable-quic", "no-first-run", "disable-dev-shm-usage",
		"disable-background-networking", "disable-component-update", "disable-sync",
		"disable-extensions", "disable-default-apps", "disable-back-forward-cache", "kiosk"} {
		options = append(options, chromedp.Flag(flag, true))
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(allocator)
	stopBrowser = func() {
		closeTab()
		stop()
	}
	// The tests use neither of these, and each change to a page would be reported to them.
	_, styles := chromedp.Call(ctx, css.Disable, cdp.Empty{})
	_, nodes := chromedp.Call(ctx, dom.Disable, cdp.Empty{})
	return ctx, cmp.Or(styles, nodes)
})

// tab is the browser's one tab, which tests take in turns, as each new one costs a process. A test fails if a page
// writes to the console, throws, or asks for anything but the files that the test has written.
type tab struct {
	*testing.T
	ctx    context.Context
	folder string

	mu         sync.Mutex
	written    map[string]bool // by URL
	complaints []string
}

func newTab(t *testing.T) *tab {
	t.Helper()
	if _, err := exec.LookPath("chromium"); err != nil && os.Getenv("CI") == "" {
		t.Skip("chromium is not installed")
	}
	shared, err := browser()
	if err != nil {
		t.Fatalf("cannot start chromium: %v", err)
	}
	ctx, stopListening := context.WithCancel(shared)
	b := &tab{T: t, ctx: ctx, folder: t.TempDir(), written: map[string]bool{}}
	b.must(chromedp.Listen(ctx, b.hear))
	t.Cleanup(func() {
		stopListening()
		for _, complaint := range b.heard() {
			t.Error(complaint)
		}
	})
	_, err = chromedp.Call(ctx, emulation.SetFocusEmulationEnabled,
		emulation.SetFocusEmulationEnabledParams{Enabled: true})
	b.must(err)
	b.run(viewport(1000, 600))
	return b
}

func viewport(width, height int64) chromedp.Action[chromedp.Void] {
	return chromedp.EmulateViewport(width, height, chromedp.EmulateScale(0.5))
}

func (b *tab) hear(event any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		b.complaints = append(b.complaints, "the page throws: "+e.ExceptionDetails.Exception.Description)
	case *runtime.EventConsoleAPICalled:
		b.complaints = append(b.complaints, fmt.Sprint("the page calls console.", e.Type))
	case *log.EventEntryAdded:
		b.complaints = append(b.complaints, "the console says: "+e.Entry.Text)
	case *network.EventRequestWillBeSent:
		if !b.written[e.Request.URL] {
			b.complaints = append(b.complaints, "the page requests "+e.Request.URL)
		}
	}
}

// heard returns the complaints so far, and forgets them.
func (b *tab) heard() (complaints []string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	complaints, b.complaints = b.complaints, nil
	return complaints
}

func (b *tab) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b *tab) run(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	b.must(chromedp.Do(b.ctx, actions...))
}

// save writes a file, and returns its URL.
func (b *tab) save(name string, write func(io.Writer) error) string {
	b.Helper()
	f, err := os.Create(filepath.Join(b.folder, name))
	b.must(err)
	defer f.Close()
	b.must(write(f))
	address := (&url.URL{Scheme: "file", Path: filepath.ToSlash(f.Name())}).String()
	b.mu.Lock()
	defer b.mu.Unlock()
	b.written[address] = true
	return address
}

// pages holds those that were made, by their input and options.
var pages = map[string]*Page{}

// open exports an INPUT and opens its page at a fragment, which may be empty.
func (b *tab) open(arg, fragment string, opts Options) *Page {
	b.Helper()
	key := fmt.Sprint(arg, opts)
	if pages[key] == nil {
		pages[key] = newPage(b.T, arg, opts)
	}
	page := pages[key]
	b.run(chromedp.Navigate(b.save(fmt.Sprint(len(b.written), ".html"), page.Write) + fragment))
	return page
}

func load(t testing.TB, arg string) *input.Input {
	t.Helper()
	in, err := input.Load(t.Context(), input.Spec{Arg: arg})
	if err != nil {
		t.Fatal(err)
	}
	return in
}

func newPage(t testing.TB, arg string, opts Options) *Page {
	t.Helper()
	page, err := New(t.Context(), load(t, arg), opts)
	if err != nil {
		t.Fatal(err)
	}
	return page
}

// eval returns the value of some JavaScript.
func eval[T any](b *tab, format string, args ...any) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...)))
	b.must(err)
	return value
}

// texts returns the text of each element that a selector finds.
func (b *tab) texts(selector string) []string {
	b.Helper()
	return eval[[]string](b, "[...document.querySelectorAll(%q)].map((e) => e.textContent)", selector)
}

// press presses each key that is one character, and types each longer text. A key that is pressed
// types nothing: chromedp would type it even where the page has taken the key.
func (b *tab) press(keys ...string) {
	b.Helper()
	for _, key := range keys {
		var err error
		if runes := []rune(key); len(runes) == 1 {
			_, err = chromedp.Call(b.ctx, events.DispatchKeyEvent, *kb.Encode(runes[0])[0])
		} else {
			_, err = chromedp.Call(b.ctx, events.InsertText, events.InsertTextParams{Text: key})
		}
		b.must(err)
	}
}

// click clicks, with the mouse, on the first element that a selector finds and that has some text.
func (b *tab) click(selector, text string) {
	b.Helper()
	at := eval[[]float64](b, `{
		const e = [...document.querySelectorAll(%q)].find((e) => e.textContent.includes(%q));
		e?.scrollIntoView({block: "nearest", inline: "nearest"});
		const r = e?.getClientRects()[0];
		r ? [r.left + 2, r.top + r.height / 2] : [] }`, selector, text)
	if len(at) == 0 {
		b.Fatalf("no %s has %q", selector, text)
	}
	b.run(chromedp.MouseClickXY(at[0], at[1]))
}

// await waits until some JavaScript is true.
func (b *tab) await(format string, args ...any) {
	b.Helper()
	condition := fmt.Sprintf(format, args...)
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		// An error means that the page is being replaced.
		if holds, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool](condition)); err == nil && holds {
			return
		}
	}
	b.Fatalf("%s never holds", condition)
}

// wants fails unless some element that a selector finds has a text.
func (b *tab) wants(selector, text string) {
	b.Helper()
	if !eval[bool](b, "[...document.querySelectorAll(%q)].some((e) => e.textContent.includes(%q))", selector, text) {
		b.Fatalf("no %s has %q; there are %q", selector, text, b.texts(selector))
	}
}

// lacks fails if a selector finds anything.
func (b *tab) lacks(selector string) {
	b.Helper()
	if texts := b.texts(selector); len(texts) > 0 {
		b.Fatalf("there is a %s: %q", selector, texts)
	}
}

func (b *tab) wantsFragment(want string) {
	b.Helper()
	if got := eval[string](b, "location.hash"); got != want {
		b.Fatalf("the fragment is %s, want %s", got, want)
	}
}

// wantsInSight fails unless the first element that a selector finds is what is seen at its place.
func (b *tab) wantsInSight(selector string) {
	b.Helper()
	if !eval[bool](b, `{
		const e = document.querySelector(%q), r = e?.getBoundingClientRect();
		Boolean(e?.contains(document.elementFromPoint(r.left + r.width / 2, r.top + Math.min(r.height / 2, 8)))) }`,
		selector) {
		b.Fatalf("%s is not in sight", selector)
	}
}
