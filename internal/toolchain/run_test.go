//go:build linux

package toolchain

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
)

// withChild starts a child that prints its id, and then both wait for ever.
const withChild = `@format = constant [4 x i8] c"%d\0A\00"
declare i32 @fork()
declare i32 @dprintf(i32, ptr, ...)
declare i32 @pause()
define i32 @main() {
  %child = call i32 @fork()
  %parent = icmp ne i32 %child, 0
  br i1 %parent, label %tell, label %wait
tell:
  call i32 (i32, ptr, ...) @dprintf(i32 1, ptr @format, i32 %child)
  br label %wait
wait:
  call i32 @pause()
  br label %wait
}`

type writerFunc func([]byte)

func (f writerFunc) Write(p []byte) (int, error) {
	f(p)
	return len(p), nil
}

// checkScratch fails the test if it leaves a temporary file behind.
func checkScratch(t *testing.T) {
	llvmtest.Tool(t, "flang")
	dir := filepath.Join(t.TempDir(), `a 'b", c`)
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("TMPDIR", dir)
	t.Cleanup(func() {
		if left, _ := os.ReadDir(dir); len(left) > 0 {
			t.Errorf("left behind: %v", left)
		}
	})
}

func TestEndingAProgramEndsItsChildren(t *testing.T) {
	for name, c := range map[string]struct {
		limit time.Duration
		end   func(context.CancelFunc)
		want  error
	}{
		"time limit": {time.Second, func(context.CancelFunc) {}, ErrTimeLimit},
		"Ctrl-C":     {0, func(context.CancelFunc) { _ = syscall.Kill(os.Getpid(), syscall.SIGINT) }, ErrInterrupted},
		"context":    {0, func(cancel context.CancelFunc) { cancel() }, ErrInterrupted},
	} {
		t.Run(name, func(t *testing.T) {
			checkScratch(t)
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			child := 0
			_, err := Program{Host: withChild}.Run(ctx, RunOptions{Limit: c.limit, Stdout: writerFunc(func(p []byte) {
				child, _ = strconv.Atoi(strings.TrimSpace(string(p)))
				c.end(cancel)
			})})
			if !errors.Is(err, c.want) || child == 0 {
				t.Fatalf("got %v with child %d, want %v", err, child, c.want)
			}
			// The child closed its end of the pipe before Run returned, so it has at least begun to exit.
			if command, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", child)); len(command) > 0 {
				t.Errorf("the child %d still runs", child)
			}
		})
	}
}

func TestStatusAndSignal(t *testing.T) {
	checkScratch(t)
	status, err := Program{Host: "define i32 @main(i32 %n) {\nret i32 %n\n}"}.Run(t.Context(),
		RunOptions{Args: []string{"a", "b"}})
	if status != 3 || err != nil {
		t.Errorf("got status %d and %v, want 3", status, err)
	}
	_, err = Program{Host: "declare void @abort()\ndefine i32 @main() {\ncall void @abort()\nret i32 0\n}"}.Run(
		t.Context(), RunOptions{})
	if !errors.Is(err, SignalError{syscall.SIGABRT}) {
		t.Errorf("got %v, want SIGABRT", err)
	}
}

func TestDeviceNeverBorrowsFromTheHost(t *testing.T) {
	checkScratch(t)
	_, err := Program{
		Host: "define i32 @main() {\nret i32 0\n}",
		Device: `declare void @omp_get_place_num()
declare void @helper_()
define weak_odr protected void @__omp_offloading_k(ptr %0) {
  call void @omp_get_place_num()
  call void @helper_()
  ret void
}`,
	}.Run(t.Context(), RunOptions{})
	for _, want := range []string{"calls omp_get_place_num, which the CPU device's runtime does not have",
		"uses helper_, which is not defined for the device"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestFind(t *testing.T) {
	const program = "made-up-tool"
	path, conda, root := t.TempDir(), t.TempDir(), t.TempDir()
	t.Setenv("PATH", path)
	t.Setenv("CONDA_PREFIX", conda)
	t.Setenv(rootVariable, "")
	if _, err := Find(program); !errors.Is(err, MissingError{program}) {
		t.Fatalf("got %v, want a MissingError", err)
	}
	// Each is installed in turn, and is better than the ones before.
	for _, want := range []string{path + "/" + program + "-21", conda + "/bin/" + program, path + "/" + program,
		path + "/" + program + "-22", root + "/bin/" + program} {
		if err := errors.Join(os.MkdirAll(filepath.Dir(want), 0o700), os.WriteFile(want, nil, 0o700)); err != nil {
			t.Fatal(err)
		}
		if strings.HasPrefix(want, root) {
			t.Setenv(rootVariable, root)
		}
		if got, err := Find(program); got != want {
			t.Errorf("got %q and %v, want %q", got, err, want)
		}
	}
}
