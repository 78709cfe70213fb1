//go:build unix

package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// patience is how long one run may take.
const patience = time.Minute

// cost is what one run took, and how it ended.
type cost struct {
	time  time.Duration
	bytes int64
	// printed counts the bytes of its standard output, if they were kept.
	printed int64
	// refusal is its message, if it ended with one and printed nothing.
	refusal string
}

func (c cost) String() string {
	return fmt.Sprintf("%.1f ms, %d MiB", c.time.Seconds()*1000, c.bytes>>20)
}

// measure runs the commands in turn, and returns the median cost of each. It
// stops short of b.runs rounds once they have taken the budget, unless that is 0.
func (b *bench) measure(output string, budget time.Duration, commands ...[]string) ([]cost, error) {
	costs := make([]cost, len(commands))
	times, peaks := make([][]time.Duration, len(commands)), make([][]int64, len(commands))
	start := time.Now()
	for range max(b.runs, 1) {
		for i, argv := range commands {
			c, err := b.measureOnce(argv, output)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", strings.Join(argv, " "), err)
			}
			costs[i], times[i], peaks[i] = c, append(times[i], c.time), append(peaks[i], c.bytes)
		}
		if budget > 0 && time.Since(start) > budget {
			break
		}
	}
	for i := range costs {
		costs[i].time, costs[i].bytes = median(times[i]), median(peaks[i])
	}
	return costs, nil
}

// measureOnce runs a command with its standard output in a file. Status 1 is a
// finding, a difference or a refusal; any other failure is an error.
func (b *bench) measureOnce(argv []string, output string) (cost, error) {
	stdout, err := os.Create(output)
	if err != nil {
		return cost{}, err
	}
	defer stdout.Close()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	var stderr firstLine
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	cmd.Stdout, cmd.Stderr = stdout, &stderr
	start := time.Now()
	err = cmd.Run()
	c := cost{time: time.Since(start)}
	if err != nil && cmd.ProcessState.ExitCode() != 1 {
		return c, fmt.Errorf("%w after %v: %s", err, c.time.Round(time.Millisecond), stderr.text)
	}
	if b.cpu {
		c.time = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	}
	c.bytes, c.printed = cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss, sizeOf(output)
	if runtime.GOOS != "darwin" { // which alone counts in bytes
		c.bytes <<= 10
	}
	if err != nil && c.printed == 0 {
		c.refusal = strings.ReplaceAll(stderr.text, b.dir+string(filepath.Separator), "")
	}
	return c, nil
}

// firstLine keeps the first line of what is written to it.
type firstLine struct{ text string }

func (f *firstLine) Write(data []byte) (int, error) {
	if f.text == "" {
		f.text, _, _ = strings.Cut(string(data), "\n")
	}
	return len(data), nil
}

// sizeOf returns the size of a file, or 0.
func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

func median[T cmp.Ordered](values []T) T {
	slices.Sort(values)
	return values[len(values)/2]
}
