//go:build unix

// Bench runs `ompscope translate` and mlir-translate in turn on the same inputs,
// both with verification on, and prints the ratios of their median wall time and
// peak memory. Then it prints what ten times the input costs ompscope.
//
//	go run ./scripts/bench [-runs N] [-tool OMPSCOPE] [INPUT ...]
//
// An INPUT is an .mlir file, sample:NAME, or a shape and its lines, as in
// regions:10000. With -print it only writes each INPUT to standard output.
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
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"text/tabwriter"
	"time"

	"github.com/ompscope/ompscope/internal/testkit/shapes"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/samples"
)

// compared are the inputs for both tools. The first is a typical file of flang's.
var compared = []string{"sample:shared-depend-array", "plain:100000", "functions:100000", "regions:10000",
	"nested:3000"}

// scaled are the shapes that ompscope alone runs, at two sizes.
var scaled = []shapes.Shape{shapes.Plain, shapes.Functions, shapes.Regions}

type bench struct {
	tool, dir string
	runs      int
	table     *tabwriter.Writer
}

func main() {
	log.SetFlags(0)
	b := bench{table: tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)}
	flag.StringVar(&b.tool, "tool", "", "measure this `binary`, and not a fresh build")
	flag.IntVar(&b.runs, "runs", 5, "run each tool this many `times` on each input")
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
	if len(inputs) > 0 {
		return b.compare(inputs)
	}
	if err := b.compare(compared); err != nil {
		return err
	}
	return b.scale()
}

func (b *bench) compare(inputs []string) error {
	reference, err := toolchain.Find("mlir-translate")
	if err != nil {
		return err
	}
	fmt.Fprintln(b.table, "input\tompscope\tmlir-translate\ttime ratio\tmemory ratio")
	for _, input := range inputs {
		path, err := b.save(input)
		if err != nil {
			return err
		}
		costs, err := b.measure([]string{b.tool, "translate", path},
			[]string{reference, "-mlir-to-llvmir", "-allow-unregistered-dialect", path})
		if err != nil {
			return err
		}
		b.row(input, costs[0], costs[1])
	}
	return b.table.Flush()
}

func (b *bench) scale() error {
	fmt.Fprintln(b.table, "\nshape\t100,000 lines\t10,000 lines\ttime ratio\tmemory ratio")
	for _, shape := range scaled {
		large, err1 := b.save(string(shape) + ":100000")
		small, err2 := b.save(string(shape) + ":10000")
		if err := cmp.Or(err1, err2); err != nil {
			return err
		}
		costs, err := b.measure([]string{b.tool, "translate", large}, []string{b.tool, "translate", small})
		if err != nil {
			return err
		}
		b.row(string(shape), costs[0], costs[1])
	}
	return b.table.Flush()
}

func (b *bench) row(name string, x, y cost) {
	fmt.Fprintf(b.table, "%s\t%v\t%v\t%.3f\t%.2f\n", name, x, y, x.time.Seconds()/y.time.Seconds(),
		float64(x.bytes)/float64(y.bytes))
}

type cost struct {
	time  time.Duration
	bytes int64
}

func (c cost) String() string {
	return fmt.Sprintf("%.1f ms, %d MiB", c.time.Seconds()*1000, c.bytes>>20)
}

// measure runs the commands in turn, and returns the median cost of each.
func (b *bench) measure(commands ...[]string) ([]cost, error) {
	times, peaks := make([][]time.Duration, len(commands)), make([][]int64, len(commands))
	for range max(b.runs, 1) {
		for i, argv := range commands {
			c, err := measureOnce(argv)
			if err != nil {
				return nil, err
			}
			times[i], peaks[i] = append(times[i], c.time), append(peaks[i], c.bytes)
		}
	}
	costs := make([]cost, len(commands))
	for i := range costs {
		costs[i] = cost{median(times[i]), median(peaks[i])}
	}
	return costs, nil
}

func measureOnce(argv []string) (cost, error) {
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Stderr = os.Stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return cost{}, fmt.Errorf("%s: %w", strings.Join(argv, " "), err)
	}
	c := cost{time.Since(start), cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss}
	if runtime.GOOS != "darwin" { // which alone counts in bytes
		c.bytes <<= 10
	}
	return c, nil
}

func median[T cmp.Ordered](values []T) T {
	slices.Sort(values)
	return values[len(values)/2]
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
		if lines, err := strconv.Atoi(detail); err == nil && slices.Contains(shapes.All, shapes.Shape(kind)) {
			shapes.Shape(kind).Write(w, lines)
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
