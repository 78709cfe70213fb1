package conformance

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/toolchain"
)

// A symptom is what a defect changes about a module.
type symptom func(t *testing.T, ll string) string

// broken stands for the symptom of a module that does not verify.
const broken = "a broken module"

func sampleSource(name string) string { return "../../samples/fortran/" + name + ".f90" }

// defectCases is keyed by the sample that shows the defect.
var defectCases = map[string]struct {
	device       toolchain.Device
	symptom      symptom
	right, wrong string
}{
	"atomic-libcall-size":       {"", prints, "6000000", "0"},
	"atomic-libcall-order":      {"", finds(`call i1 @__atomic_compare_exchange\(.*, i32 (\d), i32 \d\)`), "5", "7"},
	"atomic-load-release":       {"", finds(`load atomic .* (\w+), align`), "monotonic", broken},
	"shared-depend-array":       {"", holder(".dep.arr.addr = alloca"), "_QQmain..omp_par.1", "_QQmain"},
	"kernel-calls-without-dbg":  {toolchain.AMDGCN, bareCalls, "", "__kmpc_target_deinit __kmpc_target_init"},
	"helpers-in-kernel-scope":   {toolchain.AMDGCN, strayLocations, "false", "true"},
	"teams-private-pointers":    {toolchain.AMDGCN, finds(`define internal void @\S*omp_par\S*\(.*(addrspace\(5\))`), "", "addrspace(5)"},
	"dist-schedule-overlap":     {"", prints, "50", "75, and fails"},
	"linear-rewrites-outside":   {"", prints, "0 0 0 0 11 12 13 14 14", broken},
	"runtime-calls-without-dbg": {"", bareCalls, "", "__kmpc_end_reduce __kmpc_global_thread_num __kmpc_reduce"},
	"reduction-foreign-line":    {"", linesBefore("beta_", 10), "false", "true"},
	"taskloop-bounds":           {"", prints, "1 0 0 1 0 0 1 0 0 1", ", and fails"},
	"taskloop-step-escapes":     {"", prints, "5", broken},
}

// TestDefects checks that each of LLVM 22's defects is mended, and can be replayed.
func TestDefects(t *testing.T) {
	needFlang(t)
	for name, c := range defectCases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			in := hostPass(t, sampleSource(name))
			if c.device != "" {
				in = devicePass(t, in, c.device)
			}
			if got := c.symptom(t, mended(t, in)); got != c.right {
				t.Errorf("by default: got %q, want %q", got, c.right)
			}
			agree(t, in)
			got := broken
			if ll, sound := replayed(t, in); sound {
				got = c.symptom(t, ll)
			}
			if got != c.wrong {
				t.Errorf("like LLVM 22: got %q, want %q", got, c.wrong)
			}
		})
	}
}

// TestDependencesHold runs the program whose defect is a race, and so shows
// reliably only in its IR.
func TestDependencesHold(t *testing.T) {
	needFlang(t)
	t.Parallel()
	if got := prints(t, mended(t, hostPass(t, sampleSource("shared-depend-array")))); got != "0" {
		t.Errorf("tasks out of order: %s", got)
	}
}

// prints is what the program prints.
func prints(t *testing.T, ll string) string {
	words, ok := execute(t, toolchain.Program{Host: ll})
	if !ok {
		words += ", and fails"
	}
	return words
}

// finds is the different texts that a pattern's group matches.
func finds(pattern string) symptom {
	return func(_ *testing.T, ll string) string {
		var found []string
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(ll, -1) {
			found = append(found, match[1])
		}
		slices.Sort(found)
		return strings.Join(slices.Compact(found), " ")
	}
}

// bareCalls is the runtime functions that are called with no !dbg.
var bareCalls = finds(`(?m)call .*@(__kmpc_\w+)\([^!\n]*$`)

type function struct{ name, header, body string }

func functions(ll string) []function {
	var list []function
	for _, m := range regexp.MustCompile(`(?ms)^(define [^@]*@([^(]+)\([^\n]*)(.*?)^}`).FindAllStringSubmatch(ll, -1) {
		list = append(list, function{m[2], m[1], m[3]})
	}
	return list
}

// holder is the first function that holds a text.
func holder(text string) symptom {
	return func(_ *testing.T, ll string) string {
		for _, f := range functions(ll) {
			if strings.Contains(f.body, text) {
				return f.name
			}
		}
		return ""
	}
}

// strayLocations is whether a function with no subprogram has a !dbg.
func strayLocations(_ *testing.T, ll string) string {
	return strconv.FormatBool(slices.ContainsFunc(functions(ll), func(f function) bool {
		return !strings.Contains(f.header, "!dbg") && strings.Contains(f.body, "!dbg")
	}))
}

// linesBefore is whether a procedure's code carries a line from before its first.
func linesBefore(procedure string, first int) symptom {
	return func(t *testing.T, ll string) string {
		for _, f := range functions(ll) {
			if !strings.HasPrefix(f.name, procedure) {
				continue
			}
			for _, node := range strings.Fields(finds(`!dbg (!\d+)`)(t, f.body)) {
				if line, _ := strconv.Atoi(finds(node+` = !DILocation\(line: (\d+)`)(t, ll)); line > 0 && line < first {
					return "true"
				}
			}
		}
		return "false"
	}
}
