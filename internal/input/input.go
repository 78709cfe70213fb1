// Package input loads what the command line calls INPUT: an MLIR or LLVM IR
// file, standard input, a sample, a Fortran file by way of flang, or a lesson
// that names one of those.
//
// The commands and the explorer both load through it. A loaded input knows
// where it came from, so it can be loaded again, and can find its Fortran source
// and its other pass.
package input

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/lesson"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/samples"
	"github.com/ompscope/ompscope/source"
)

// SamplePrefix starts an argument that names a sample.
const SamplePrefix = "sample:"

// Spec says what to load.
type Spec struct {
	// Arg is a path, "-" or "sample:NAME".
	Arg string
	// Device picks a device pass of a sample or a Fortran file. If it is empty,
	// a Fortran file gives its host pass and a sample its first.
	Device toolchain.Device
	// Host picks the host pass, of a program that offloads to Device.
	Host bool
	// Flags go to flang.
	Flags []string
	// Without is what flang is not to be told, unless Flags say it.
	Without toolchain.Assumptions
	// Stdin is what "-" reads.
	Stdin io.Reader

	modules string         // the folder of .mod files that the sources of one [Each] share
	repeat  bool           // the file has been compiled already
	lesson  *lesson.Lesson // the one whose file named Arg
}

// HasPasses reports whether the spec names a sample or a Fortran file, which
// have a host pass and may have device passes.
func (s Spec) HasPasses() bool {
	return strings.HasPrefix(s.Arg, SamplePrefix) || toolchain.IsFortran(s.Arg)
}

// Input is a loaded input.
type Input struct {
	Spec Spec
	// Name is short, for a title: a file's base name, or a sample's Fortran file's.
	Name string
	// Path is the file to watch for changes; it is empty for a sample and for
	// standard input.
	Path string
	// File is the MLIR or the LLVM IR.
	File *source.File
	// Host is the host pass, if File is a device pass of a sample or a Fortran file.
	Host *source.File
	// Sample is nil unless the input is one.
	Sample *samples.Sample
	// Lesson is nil unless the input is a lesson, built in or from a file.
	Lesson *lesson.Lesson
	// Warnings are flang's, as it printed them.
	Warnings string
}

// UsageError says that a [Spec] asks for what its kind of input does not have.
type UsageError string

func (e UsageError) Error() string { return string(e) }

// Load loads an input.
func Load(ctx context.Context, spec Spec) (*Input, error) {
	if lesson.IsFile(spec.Arg) {
		return loadLesson(ctx, spec)
	}
	in := &Input{Spec: spec, Name: filepath.Base(spec.Arg), Path: spec.Arg, Lesson: spec.lesson}
	name, isSample := strings.CutPrefix(spec.Arg, SamplePrefix)
	var err error
	switch {
	case !isSample && toolchain.IsFortran(spec.Arg):
		err = in.compile(ctx)
	case len(spec.Flags) > 0:
		err = UsageError("the flags after -- go to flang, but " + spec.Arg + " is not a Fortran file")
	case isSample:
		err = in.loadSample(name)
	case spec.Device != "":
		err = UsageError("--device picks a pass of a Fortran file or a sample, but " + spec.Arg +
			" is one pass already")
	case spec.Arg == "-":
		in.Name, in.Path = "<stdin>", ""
		in.File, err = source.Read(in.Name, spec.Stdin, 0)
	default:
		in.File, err = ReadFile(spec.Arg)
	}
	if err != nil {
		return nil, err
	}
	return in, nil
}

// Defects returns the defects to replay for this input: those asked for, and
// those that a lesson names.
func (in *Input) Defects(asked defect.Set) defect.Set {
	all := defect.Set{}
	maps.Copy(all, asked)
	if in.Lesson != nil {
		maps.Copy(all, in.Lesson.Defects)
	}
	return all
}

// Translate runs the engine on the input.
func (in *Input) Translate(ctx context.Context, opts engine.Options) *engine.Run {
	opts.Host = in.Host
	return engine.Translate(ctx, in.File, opts)
}

// Reload loads the input again from its [Input.Path] and its [Input.LessonPath].
func (in *Input) Reload(ctx context.Context) (*Input, error) {
	spec := in.Spec
	if path := in.LessonPath(); path != "" {
		spec.Arg, spec.Host = path, in.Host == nil && spec.HasPasses()
	} else if in.Path == "" {
		return in, nil
	}
	return Load(ctx, spec)
}

// HostPass returns the host pass that a device pass was loaded with, or else the
// input itself.
func (in *Input) HostPass() *Input {
	if in.Host == nil {
		return in
	}
	host := *in
	host.File, host.Host, host.Spec.Host = in.Host, nil, true
	return &host
}

// OtherPass loads the device pass of a host pass, and the reverse. Its error
// says why there is none.
func (in *Input) OtherPass(ctx context.Context) (*Input, error) {
	spec := in.Spec
	switch spec.Host = in.Host != nil; {
	case !spec.HasPasses():
		return nil, errors.New("this file is one pass; open its Fortran source to have both")
	case !spec.Host && !in.Offloads():
		return nil, errors.New("this program has no target region, so it has no device pass")
	}
	if spec.Device == "" {
		spec.Device = toolchain.Devices[0]
	}
	return Load(ctx, spec)
}

// Offloads reports whether the input has code or data for a device.
func (in *Input) Offloads() bool {
	return slices.ContainsFunc([]string{"omp.target ", "omp.target_data", "omp.target_e", "omp.target_update",
		"omp.declare_target"},
		func(word string) bool { return strings.Contains(in.File.Text, word) })
}

func (in *Input) loadSample(name string) error {
	sample, ok := samples.Lookup(name)
	if !ok {
		return fmt.Errorf("there is no sample %q; `ompscope samples` lists them", name)
	}
	in.Sample, in.Path = &sample, ""
	in.Name, _ = sample.Fortran()
	if text := sample.Markdown(); text != "" && in.Lesson == nil {
		var err error
		if in.Lesson, err = lesson.Parse(&source.File{Name: in.Spec.Arg, Text: text}); err != nil {
			return err
		}
	}
	load := func(pass string) (*source.File, error) {
		if !slices.Contains(sample.Passes, pass) {
			return nil, fmt.Errorf("the sample %s has no %s pass, only %s", name, pass,
				strings.Join(sample.Passes, ", "))
		}
		data, err := sample.MLIR(pass)
		if err != nil {
			return nil, err
		}
		return source.NewFile(SamplePrefix+name, data)
	}
	pass := cmp.Or(string(in.Spec.Device), sample.Passes[0])
	host, err := load(samples.HostPass)
	in.File = host
	if err == nil && !in.Spec.Host && pass != samples.HostPass {
		in.Host = host
		in.File, err = load(pass)
	}
	return err
}

// ReadFile reads a file of MLIR or LLVM IR.
func ReadFile(path string) (*source.File, error) {
	f, size, err := open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if err := refuseC(path); err != nil {
		return nil, err
	}
	return source.Read(path, f, size)
}

// open opens a file that is not a folder, and returns its size if it has one.
func open(path string) (*os.File, int64, error) {
	info, err := os.Stat(path)
	if err == nil && info.IsDir() {
		return nil, 0, fmt.Errorf("%s is a folder; name an .mlir, .ll or Fortran file", path)
	}
	f, err := os.Open(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		if _, isSample := samples.Lookup(path); isSample {
			return nil, 0, fmt.Errorf("cannot read %s: %w; for the sample, write %s%s", path, failure.Err, SamplePrefix,
				path)
		}
		return nil, 0, fmt.Errorf("cannot read %s: %w", path, failure.Err)
	}
	if info == nil {
		return f, 0, err
	}
	return f, info.Size(), err
}
