//go:build unix

// Bench prints two tables. The first has the ratios of `ompscope translate` to
// mlir-translate, run in turn on the same inputs with verification on. The second
// has the time and peak memory of every command on every shape, at one size and
// at ten times that. Both are measured under `ulimit -v 4000000`.
//
//	go run ./scripts/bench [-runs N] [-tool OMPSCOPE] [-only REGEXP] [INPUT ...]
//
// An INPUT is an .mlir file, sample:NAME, or a shape and its size, as in
// regions:10000; with any, only their ratios are printed. With -only, it prints
// just the rows of the second table whose "SHAPE COMMAND" matches. With -print it
// only writes each INPUT to standard output.
package main

import (
	"bufio"
	"cmp"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/ompscope/ompscope/internal/testkit/shapes"
	"github.com/ompscope/ompscope/samples"
)

// addressSpace is the cap on each measured process, in bytes.
const addressSpace = 4000000 << 10

type bench struct {
	tool, dir string
	runs      int
	only      *regexp.Regexp // nil for every row
	// cpu has processor time stand in for wall time, which a busy machine spoils.
	cpu bool
}

func main() {
	log.SetFlags(0)
	var b bench
	flag.StringVar(&b.tool, "tool", "", "measure this `binary`, and not a fresh build")
	flag.IntVar(&b.runs, "runs", 5, "run each tool this many `times` on each input")
	flag.BoolVar(&b.cpu, "cpu", false, "measure processor time, and not wall time")
	flag.Func("only", "print only the rows whose shape and command match this `regexp`", func(text string) (err error) {
		b.only, err = regexp.Compile(text)
		return err
	})
	onlyPrint := flag.Bool("print", false, "write the inputs to standard output, and measure nothing")
	flag.Parse()
	run := b.run
	if *onlyPrint {
		run = func(inputs []string) error { return write(os.Stdout, inputs...) }
	}
	if err := run(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func (b *bench) run(inputs []string) (err error) {
	if b.dir, err = os.MkdirTemp("", "ompscope-bench-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	if b.tool == "" {
		b.tool = filepath.Join(b.dir, "ompscope")
		if out, err := exec.Command("go", "build", "-o", b.tool,
			"github.com/ompscope/ompscope").CombinedOutput(); err != nil {
			return fmt.Errorf("go build: %w\n%s", err, out)
		}
	}
	if err := syscall.Setrlimit(syscall.RLIMIT_AS, &syscall.Rlimit{Cur: addressSpace, Max: addressSpace}); err != nil {
		return fmt.Errorf("cannot cap the address space: %w", err)
	}
	switch {
	case len(inputs) > 0:
		return b.printRatios(inputs)
	case b.only == nil:
		if err := b.printRatios(compared); err != nil {
			return err
		}
		fmt.Println()
	}
	return b.printGrowth()
}

// save writes an input to a file, and returns its path. It streams, because on
// Linux a child's peak memory starts at its parent's.
func (b *bench) save(input string) (string, error) {
	f, err := os.CreateTemp(b.dir, "*.mlir")
	if err != nil {
		return "", err
	}
	return f.Name(), cmp.Or(write(f, input), f.Close())
}

func write(to io.Writer, inputs ...string) error {
	w := bufio.NewWriter(to)
	for _, input := range inputs {
		kind, detail, _ := strings.Cut(input, ":")
		if size, err := strconv.Atoi(detail); err == nil && slices.Contains(shapes.All, shapes.Shape(kind)) {
			shapes.Shape(kind).Write(w, size)
			continue
		}
		data, err := os.ReadFile(input)
		if sample, ok := samples.Lookup(detail); ok && kind == "sample" {
			data, err = sample.MLIR(samples.HostPass)
		}
		if err != nil {
			return err
		}
		_, _ = w.Write(data) // the error shows at Flush
	}
	return w.Flush()
}
