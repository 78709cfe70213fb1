package toolchain

import (
	"bytes"
	"cmp"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/internal/trace"
)

// traceVariable asks libomptarget to report constructs (1), lookups (2), changes
// to its table of mappings (8), launches (16) and copies (32).
const traceVariable = "LIBOMPTARGET_INFO=59"

// constructs names a construct by the words that start its report.
var constructs = map[string]string{
	"Entering OpenMP kernel":                      trace.Target,
	"Entering OpenMP data region":                 trace.EnterData,
	"Exiting OpenMP data region":                  trace.ExitData,
	"Updating data within the OpenMP data region": trace.Update,
}

// dataReports gives the action of a report about data, by the words that start it.
var dataReports = [...]struct {
	start  string
	action trace.Action
}{
	{"Creating new map entry with ", trace.Allocate},
	{"Mapping exists", trace.Reuse},
	{"Copying data from host to device, ", trace.ToDevice},
	{"Copying data from device to host, ", trace.FromDevice},
	{"Removing map entry with ", trace.Free},
}

// tracer is a program's standard error. It turns libomptarget's reports into
// events, and passes on the rest.
type tracer struct {
	emit func(trace.Event)
	rest io.Writer

	prefix, heading, argument, kernel, mangled *regexp.Regexp

	partial []byte // of a line
	// construct is the Begin of the construct at work, and seen holds the names
	// that it has allocated or found, and released those that it has let go.
	construct      trace.Event
	seen, released map[string]bool
	// names holds the name of what is mapped at each address: the report of a release has none.
	names map[string]string
	// held are the events of a launch that has no location. They wait for its
	// kernel's name, which ends in the line.
	held []trace.Event
}

func newTracer(emit func(trace.Event), rest io.Writer) *tracer {
	return &tracer{
		emit: emit, rest: rest, seen: map[string]bool{}, released: map[string]bool{}, names: map[string]string{},
		prefix: regexp.MustCompile(`(omptarget|"?PluginInterface"?) device -?\d+ info: `),
		heading: regexp.MustCompile(
			`^(.*? OpenMP (?:kernel|data region))(?: with \w+)? at (.*):(\d+):\d+ with \d+ arguments:$`),
		argument: regexp.MustCompile(`^\w+\(.*\)\[-?\d+\] (\(implicit\))?$`),
		kernel:   regexp.MustCompile(`^Launching kernel (.*_l(\d+)(?:_\d+)?) with \[`),
		mangled:  regexp.MustCompile(`^_Q(?:[MSFB][a-z0-9_]*)*EC?([a-z0-9_]+?)(?:_decl_tgt_ref_ptr)?$`),
	}
}

func (t *tracer) Write(data []byte) (int, error) {
	t.partial = append(t.partial, data...)
	for {
		line, after, whole := bytes.Cut(t.partial, []byte("\n"))
		if !whole {
			return len(data), nil
		}
		t.partial = after
		if err := t.line(string(line)); err != nil {
			return 0, err
		}
	}
}

// close passes on what a program that has ended left unfinished.
func (t *tracer) close() {
	t.release(0)
	_, _ = t.rest.Write(t.partial) // the program's status matters more than a failure here
}

// line handles one line. libomptarget writes a report's prefix and its text apart,
// so with several threads a line may have two prefixes, or none.
func (t *tracer) line(line string) error {
	own, report := "", line
	if parts := t.prefix.Split(line, -1); len(parts) > 1 {
		own, report = strings.Join(parts[:len(parts)-1], ""), parts[len(parts)-1]
	}
	if !t.report(report) {
		t.release(0)
		own = line + "\n"
	}
	_, err := io.WriteString(t.rest, own)
	return err
}

// report handles a text and returns true, if it is one of libomptarget's reports.
func (t *tracer) report(text string) bool {
	if m := t.heading.FindStringSubmatch(text); m != nil && constructs[m[1]] != "" {
		t.release(0)
		clear(t.seen)
		clear(t.released)
		t.construct = trace.Event{Action: trace.Begin, Name: constructs[m[1]]}
		t.construct.Line, _ = strconv.Atoi(m[3])
		if IsFortran(m[2]) { // and not "unknown", or the module's name
			t.construct.File = m[2]
		}
		t.add(t.construct)
		return true
	}
	if m := t.kernel.FindStringSubmatch(text); m != nil {
		line, _ := strconv.Atoi(m[2])
		t.construct.Line = cmp.Or(t.construct.Line, line)
		t.release(line)
		t.add(trace.Event{Action: trace.Launch, Name: m[1]})
		return true
	}
	for _, r := range dataReports {
		if strings.HasPrefix(text, r.start) && strings.Contains(text, ", Size=") {
			t.data(r.action, text)
			return true
		}
	}
	return t.argument.MatchString(text)
}

// field returns the value that a report gives a key, or "".
func field(report, key string) string {
	_, value, _ := strings.Cut(report, " "+key+"=")
	if end := strings.IndexAny(value, ", "); end >= 0 {
		return value[:end]
	}
	return value
}

func (t *tracer) data(action trace.Action, text string) {
	address := field(text, "HstPtrBegin")
	_, name, _ := strings.Cut(text, ", Name=")
	e := trace.Event{Action: action}
	e.Bytes, _ = strconv.ParseInt(field(text, "Size"), 10, 64)
	e.References, _ = strconv.Atoi(field(text, "DynRefCount"))
	switch {
	case action == trace.Reuse && strings.Contains(text, "(decremented)"):
		if name = t.names[address]; t.released[name] {
			return
		}
		e.Action, t.released[name] = trace.Release, true
	case action == trace.Free:
		delete(t.names, address)
	case action == trace.Allocate, action == trace.Reuse && strings.Contains(text, "(incremented)"):
		t.names[address] = name
		if action == trace.Reuse && t.seen[name] {
			return
		}
	case action == trace.Reuse: // every construct looks each of its variables up several times
		return
	}
	t.seen[name] = true
	if name != "unknown" {
		e.Name = t.mangled.ReplaceAllString(name, "$1")
	}
	t.add(e)
}

func (t *tracer) add(e trace.Event) {
	e.File, e.Line = t.construct.File, t.construct.Line
	t.held = append(t.held, e)
	if e.Line > 0 || t.construct.Name != trace.Target {
		t.release(e.Line)
	}
}

func (t *tracer) release(line int) {
	for _, e := range t.held {
		e.Line = line
		t.emit(e)
	}
	t.held = t.held[:0]
}
