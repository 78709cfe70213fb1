package export

import (
	"context"
	"fmt"
	"io"

	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/samples"
)

// File is a file of the course.
type File struct {
	Name  string
	Write func(io.Writer) error
}

const indexName = "index.html"

// chapter is a lesson, as the index and the lesson before it name it.
type chapter struct {
	File    string `json:"file"`
	Title   string `json:"title"`
	Opening string `json:"-"`
}

// Course returns a page for each built-in lesson, and last their index. They link to each other by name.
func Course(ctx context.Context) ([]File, error) {
	var files []File
	var chapters []chapter
	var before *Page
	for _, sample := range samples.All() {
		if sample.Lesson == 0 {
			continue
		}
		in, err := input.Load(ctx, input.Spec{Arg: input.SamplePrefix + sample.Name})
		if err != nil {
			return nil, err
		}
		page, err := New(ctx, in, Options{})
		if err != nil {
			return nil, err
		}
		c := chapter{sample.Name + ".html", in.Lesson.Title, view.Prose(in.Lesson.Opening.String()).String()}
		if before != nil {
			before.data.Next = &c
		}
		page.index, page.about = indexName, fmt.Sprint("Lesson ", sample.Lesson)
		files, chapters, before = append(files, File{c.File, page.Write}), append(chapters, c), page
	}
	before.data.Next = &chapter{File: indexName, Title: "All lessons"}
	return append(files, File{indexName, func(w io.Writer) error { return writeIndex(w, chapters) }}), nil
}
