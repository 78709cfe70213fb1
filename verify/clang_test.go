package verify_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/verify"
)

func TestClangsOutput(t *testing.T) {
	llvmtest.Tool(t, "clang")
	program := read(t, "testdata/clang.cpp")
	wrong := regexp.MustCompile(`(missing_barrier|divergent_barrier|private_as_shared)_[a-z_]+`)
	for _, build := range []struct {
		flags string
		// complete says that every fault is to be found, which optimization may hide.
		complete bool
	}{
		{"-fno-discard-value-names", true}, {"-g", true}, {"-O2 -g", false},
		{"--offload-arch=gfx90a -nogpulib --offload-device-only", false},
	} {
		args := strings.Fields("-fopenmp -w -S -emit-llvm -x c++ - -o - " + build.flags)
		text, complaint, ok := llvmtest.Try(t, program, "clang", args...)
		if !ok {
			t.Fatal(complaint)
		}
		found := map[string]bool{}
		for _, f := range verify.Module(parse(t, text), verify.Options{Lint: true}) {
			name := wrong.FindString(f.Func.Name())
			found[name] = true
			if f.Fails() && !strings.HasPrefix(name, strings.ReplaceAll(string(f.Rule), "-", "_")) {
				t.Errorf("%s: in %s: %s [%s]", build.flags, f.Func.Name(), f.Message, f.Rule)
			}
		}
		for _, name := range wrong.FindAllString(program, -1) {
			if build.complete && !found[name] {
				t.Errorf("%s: nothing is found in %s", build.flags, name)
			}
		}
	}
}
