package conformance

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/samples"
)

var update = flag.Bool("update", false, "store mlir-translate's output under testdata/expected")

func samplePass(t *testing.T, s samples.Sample, pass string) *input.Input {
	t.Helper()
	spec := input.Spec{Arg: input.SamplePrefix + s.Name, Host: pass == samples.HostPass}
	if !spec.Host {
		spec.Device = toolchain.Device(pass)
	}
	in, err := input.Load(t.Context(), spec)
	if err != nil {
		t.Fatal(err)
	}
	return in
}

// TestStoredOutput needs no LLVM. To keep the data small, it takes only the host
// and amdgcn passes of the lessons.
func TestStoredOutput(t *testing.T) {
	for _, s := range samples.All() {
		for _, pass := range s.Passes {
			if s.Lesson == 0 || pass != samples.HostPass && pass != string(toolchain.AMDGCN) {
				continue
			}
			t.Run(s.Name+"/"+pass, func(t *testing.T) {
				in, path := samplePass(t, s, pass), filepath.Join("testdata", "expected", s.Name+"."+pass+".ll")
				if *update {
					store(t, in, path)
				}
				want, err := os.ReadFile(path)
				if err != nil {
					t.Fatal(err)
				}
				got, _ := replayed(t, in)
				sameText(t, got, string(want))
			})
		}
	}
}

func store(t *testing.T, in *input.Input, path string) {
	ll, ok := reference(t, in)
	if !ok {
		t.Fatal("mlir-translate refuses the lesson")
	}
	if err := os.WriteFile(path, []byte(ll), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestSamples(t *testing.T) {
	llvmtest.Tool(t, "mlir-translate")
	for _, s := range samples.All() {
		for _, pass := range s.Passes {
			t.Run(s.Name+"/"+pass, func(t *testing.T) {
				t.Parallel()
				in := samplePass(t, s, pass)
				agree(t, in)
				mended(t, in)
			})
		}
	}
}

// TestLessonsDoWhatTheySay holds each lesson's recording to a real run, and the program without
// the lesson's defects to the comment on its print statement.
func TestLessonsDoWhatTheySay(t *testing.T) {
	needFlang(t)
	promise := regexp.MustCompile(`print \*.*! (?:should be )?(\d+(?: \d+)*)`)
	for _, s := range samples.All() {
		if s.Lesson == 0 {
			continue
		}
		t.Run(s.Name, func(t *testing.T) {
			t.Parallel()
			in := samplePass(t, s, samples.HostPass)
			ran, err := in.Record(t.Context(), in.Defects(nil))
			if err != nil {
				t.Fatal(err)
			}
			if in.Lesson.Recording == nil || ran.String() != in.Lesson.Recording.String() {
				t.Errorf("the recording is not that of a real run, which is:\n%s", ran)
			}
			if s.Defect != "" {
				if ran, err = in.Record(t.Context(), nil); err != nil {
					t.Fatal(err)
				}
			}
			_, source := s.Fortran()
			if got := strings.TrimSpace(strings.Join(ran.Output, "\n")); got != promise.FindStringSubmatch(source)[1] {
				t.Errorf("the lesson prints %q:\n%s", got, source)
			}
		})
	}
}
