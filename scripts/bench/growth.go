//go:build unix

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/ompscope/ompscope/internal/testkit/shapes"
)

// smallSize is N for each shape.
var smallSize = map[shapes.Shape]int{
	shapes.Plain: 10000, shapes.Functions: 10000, shapes.Regions: 10000, shapes.Nested: 300,
	shapes.Shared: 200, shapes.Private: 200, shapes.Tasks: 200,
}

// commands are the rows for each shape. OURS and THEIRS stand for files that hold the
// output of translate, by default and as LLVM 22, and HAS_STORE for a script.
var commands = []string{
	"translate",
	"check",
	"check --like llvm-22 --all",
	"compare --with OURS",
	"compare --with THEIRS",
	"steps --all",
	"show",
	"show --pane allocas",
	"show --pane scopes",
	"show --pane calls",
	"show --pane variables",
	"show --pane cfg",
	"diff --from first",
	"why --line 100",
	"reduce --test HAS_STORE",
	"export -o -",
}

const (
	// rowBudget is the time after which a row is not measured again.
	rowBudget = 500 * time.Millisecond
	rowFormat = "%-10s %6v  %-27s %20v %20v %7s %7s %7s\n"
)

// printGrowth prints what each command costs on each shape at N and at 10 N, and by
// how much its time, its memory and its text, which is all that it reads and prints,
// have grown. A row that fails does not stop the others.
func (b *bench) printGrowth() error {
	fmt.Printf(rowFormat, "shape", "N", "command", "at N", "at 10 N", "time", "memory", "text")
	var failures []error
	for _, shape := range shapes.All {
		n := smallSize[shape]
		small, large := &subject{spec: fmt.Sprint(shape, ":", n)}, &subject{spec: fmt.Sprint(shape, ":", 10*n)}
		for _, command := range commands {
			if b.only != nil && !b.only.MatchString(string(shape)+" "+command) {
				continue
			}
			if err := b.printRow(shape, command, small, large); err != nil {
				fmt.Printf(rowFormat, shape, n, command, "", "failed", "", "", "")
				failures = append(failures, err)
			}
		}
	}
	return errors.Join(failures...)
}

func (b *bench) printRow(shape shapes.Shape, command string, small, large *subject) error {
	smallArgs, smallText, err1 := b.commandLine(command, small)
	largeArgs, largeText, err2 := b.commandLine(command, large)
	if err := errors.Join(err1, err2); err != nil {
		return err
	}
	costs, err := b.measure(filepath.Join(b.dir, "output"), rowBudget, smallArgs, largeArgs)
	if err != nil {
		return err
	}
	x, y := costs[0], costs[1]
	growth := func(from, to int64) string { return fmt.Sprintf("x%.1f", float64(to)/float64(from)) }
	fmt.Printf(rowFormat, shape, smallSize[shape], command, x, y, growth(int64(x.time), int64(y.time)),
		growth(x.bytes, y.bytes), growth(smallText+x.printed, largeText+y.printed))
	if y.refusal != "" {
		fmt.Println("  at 10 N:", y.refusal)
	}
	return nil
}

// subject is a shape at one size. Its files are made as they are first needed.
type subject struct {
	spec, path string
}

// commandLine returns the arguments that run a command on a subject, and how many
// bytes they give it to read.
func (b *bench) commandLine(command string, s *subject) (argv []string, text int64, err error) {
	if s.path == "" {
		if s.path, err = b.save(s.spec); err != nil {
			return nil, 0, err
		}
	}
	argv, text = append(append([]string{b.tool}, strings.Fields(command)...), s.path), sizeOf(s.path)
	for i, word := range argv {
		if word == "HAS_STORE" {
			argv[i] = filepath.Join(b.dir, "has-store")
			if err := os.WriteFile(argv[i], []byte("#!/bin/sh\nexec grep -q llvm.store \"$1\"\n"), 0o700); err != nil {
				return nil, 0, err
			}
		}
		flags, isFile := map[string][]string{"OURS": nil, "THEIRS": {"--like", "llvm-22"}}[word]
		if !isFile {
			continue
		}
		argv[i] = filepath.Join(b.dir, word+"-"+strings.TrimSuffix(filepath.Base(s.path), ".mlir")+".ll")
		translate := exec.Command(b.tool, append([]string{"translate", s.path, "-o", argv[i]}, flags...)...)
		translate.Stderr = os.Stderr
		if err := translate.Run(); err != nil {
			return nil, 0, fmt.Errorf("translating %s: %w", s.spec, err)
		}
		text += sizeOf(argv[i])
	}
	return argv, text, nil
}
