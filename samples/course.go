package samples

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/internal/lesson"
	"github.com/ompscope/ompscope/source"
)

// devices are the passes of a lesson that offloads. The last one is for run --offload.
var devices = []string{"amdgcn", "nvptx", "x86_64"}

// lessonFiles returns the paths of the lessons, in order. Each is "lessons/NUMBER-NAME.md".
func lessonFiles() []string {
	paths, _ := fs.Glob(files, "lessons/*.md") // the pattern is well formed
	return paths
}

func lessonName(file string) string {
	_, name, _ := strings.Cut(strings.TrimSuffix(path.Base(file), ".md"), "-")
	return name
}

// readLesson returns the sample that a lesson's file describes.
func readLesson(file string, number int) Sample {
	text, _ := files.ReadFile(file) // it has just been listed
	l, err := lesson.Parse(&source.File{Name: file, Text: string(text)})
	if err != nil {
		panic(err) // a test reads every one
	}
	s := Sample{Name: lessonName(file), Summary: l.Title, Lesson: number, Passes: []string{HostPass}, text: l.File.Text}
	switch _, program := s.Fortran(); {
	case l.Device.Text != "":
		s.Passes = slices.Concat(devices, s.Passes)
	case strings.Contains(program, "!$omp target"):
		s.Passes = slices.Concat(s.Passes, devices)
	}
	for id := range l.Defects {
		s.Defect = string(id) // none has two
	}
	for _, n := range l.Notes {
		s.Notes = append(s.Notes, Note{Device: n.Device, Step: n.Step.Text, Text: n.Text.String()})
	}
	return s
}

// Markdown returns a lesson as the file that it is written in, which can be the start of
// one's own. It is empty for a sample that is no lesson.
func (s Sample) Markdown() string { return s.text }
