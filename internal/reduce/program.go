package reduce

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/source"
)

// A try may take slowdown times as long as the input did, and at least leastLimit.
const (
	slowdown   = 10
	leastLimit = 10 * time.Second
)

// ByProgram reduces a module while a program, given the path of a file that holds
// it, ends as it does for the input. So either status may mean "still wrong".
func ByProgram(ctx context.Context, input *source.File, program string) (result Result, err error) {
	if _, err := read(input); err != nil {
		return Result{}, err
	}
	err = toolchain.InFolder(ctx, func(ctx context.Context, dir string) error {
		t := &tester{program: toolchain.Executable{Path: program}, path: filepath.Join(dir, "try.mlir")}
		start := time.Now()
		want, err := t.ending(ctx, input.Text)
		if err != nil {
			return err
		}
		t.limit = max(leastLimit, slowdown*time.Since(start))
		test := func(ctx context.Context, module *source.File) (bool, error) {
			got, err := t.ending(ctx, module.Text)
			return got == want, err
		}
		if always, err := test(ctx, &source.File{Text: "module {\n}\n"}); err != nil {
			return err
		} else if always {
			return fmt.Errorf("%s cannot tell the input from an empty module: both give %s", program, want)
		}
		result, err = Module(ctx, input, test)
		return err
	})
	return result, err
}

// tester runs the user's program.
type tester struct {
	program toolchain.Executable
	path    string
	limit   time.Duration
}

// ending says how the program ends for a module: its status, a signal or the time limit.
func (t *tester) ending(ctx context.Context, module string) (string, error) {
	if err := os.WriteFile(t.path, []byte(module), 0o600); err != nil {
		return "", err
	}
	status, err := t.program.Run(ctx, toolchain.RunOptions{Args: []string{t.path}, Limit: t.limit})
	if _, killed := errors.AsType[toolchain.SignalError](err); killed || errors.Is(err, toolchain.ErrTimeLimit) {
		return err.Error(), nil
	}
	return fmt.Sprintf("exit status %d", status), err
}
