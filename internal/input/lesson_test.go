package input

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/samples"
)

// TestTheCourse holds the built-in lessons to what one's own are held to, and to being a course.
func TestTheCourse(t *testing.T) {
	all := samples.All()
	for i, s := range all {
		if s.Lesson == 0 {
			continue
		}
		in, err := Load(t.Context(), Spec{Arg: SamplePrefix + s.Name})
		if err != nil {
			t.Fatal(err)
		}
		if err := in.CheckLesson(t.Context()); err != nil {
			t.Error(err)
		}
		next := ""
		if all[i+1].Lesson > 0 {
			next = SamplePrefix + all[i+1].Name
		}
		l := in.Lesson
		if l.Input.Text != in.Spec.Arg || in.NextLesson() != next || len(l.Defects) > 1 {
			t.Errorf("%s is on %s with %v, and leads to %q", s.Name, l.Input.Text, l.Defects, in.NextLesson())
		}
		if l.Opening == nil || l.Ending == nil || l.Recording == nil {
			t.Errorf("%s lacks an opening, an ending or a recording", s.Name)
		}
	}
}

func TestTheManualsLessonOpens(t *testing.T) {
	page, err := os.ReadFile("../../docs/lessons.md")
	if err != nil {
		t.Fatal(err)
	}
	_, text, _ := strings.Cut(string(page), "````markdown")
	text, _, _ = strings.Cut(text, "````")
	path := filepath.Join(t.TempDir(), "sums.md")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	in, err := Load(t.Context(), Spec{Arg: path})
	if err != nil {
		t.Fatal(err)
	}
	if l := in.Lesson; in.Sample.Name != "reduction" || len(l.Notes) != 1 || l.Notes[0].Answer == nil ||
		l.Recording == nil {
		t.Errorf("it is read as %+v", l)
	}
}
