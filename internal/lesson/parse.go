package lesson

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/internal/trace"
	"github.com/ompscope/ompscope/source"
)

// reader fills a lesson from its sections, and goes on past an error.
type reader struct {
	document
	*Lesson
	errs []error
}

// mostErrors is how many errors are told of one file.
const mostErrors = 10

func (r *reader) errorf(at Word, format string, args ...any) {
	if len(r.errs) < mostErrors {
		r.errs = append(r.errs, r.Errorf(at, format, args...))
	}
}

// Parse reads a lesson. Each error that it joins is a [source.Diagnostic], but for that of a file too large.
func Parse(file *source.File) (*Lesson, error) {
	if len(file.Text) > MaxSize {
		return nil, fmt.Errorf("%s is larger than the limit of %d KiB for a lesson", file.Name, MaxSize>>10)
	}
	file = &source.File{Name: file.Name, Text: strings.ReplaceAll(file.Text, "\r\n", "\n")}
	r := &reader{document: document(file.Text), Lesson: &Lesson{File: file, Defects: defect.Set{}}}
	ahead, sections := r.sections()
	if len(ahead) > 0 || len(sections) == 0 {
		first, _, _ := strings.Cut(file.Text, "\n")
		return nil, r.Errorf(Word{Text: first}, `a lesson starts with its title, as "# Title"`)
	}
	if r.head(sections[0]) {
		r.body(sections[1:])
	}
	if err := errors.Join(r.errs...); err != nil {
		return nil, err
	}
	return r.Lesson, nil
}

// setting is an item of the list under a heading.
type setting struct{ key, value Word }

// settings takes the list right under a section's heading off its blocks. A value is as it
// was typed, less any backquotes around it, so that a line of IR needs no escapes.
func (r *reader) settings(s *section) (found []setting) {
	if len(s.blocks) == 0 || s.blocks[0].Kind() != ast.KindList {
		return nil
	}
	list := s.blocks[0]
	s.blocks = s.blocks[1:]
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		if item.ChildCount() != 1 || item.FirstChild().Lines().Len() != 1 {
			r.errorf(Word{Pos: r.place(item)}, "a setting takes one line, and an empty line follows the last")
			continue
		}
		line := r.lines(item.FirstChild())[0]
		key, value, ok := strings.Cut(line.Text, ":")
		if !ok {
			r.errorf(line,
				`the list under a heading holds settings, as "key: value"; put a sentence ahead of any other`)
			continue
		}
		at := line.Pos + source.Pos(len(line.Text)-len(strings.TrimLeftFunc(value, unicode.IsSpace)))
		if value = strings.TrimSpace(value); len(value) > 1 && value[0] == '`' && value[len(value)-1] == '`' {
			value = value[1 : len(value)-1]
		}
		found = append(found, setting{Word{strings.ToLower(strings.TrimSpace(key)), line.Pos}, Word{value, at}})
	}
	return found
}

// apply gives the value of each setting to the function that its key has.
func (r *reader) apply(settings []setting, known map[string]func(Word)) {
	seen := map[string]bool{}
	for _, s := range settings {
		switch key := s.key.Text; {
		case known[key] == nil:
			r.errorf(s.key, "there is no setting %q here, only %s", key,
				strings.Join(slices.Sorted(maps.Keys(known)), ", "))
		case seen[key]:
			r.errorf(s.key, "%s is set twice", key)
		case s.value.Text == "":
			r.errorf(s.key, "%s has no value", key)
		default:
			known[key](s.value)
		}
		seen[s.key.Text] = true
	}
}

// oneOf returns a value in lower case, which must be among some choices.
func (r *reader) oneOf(value Word, choices ...string) string {
	choice := strings.ToLower(value.Text)
	if !slices.Contains(choices, choice) {
		r.errorf(value, "%q is not one of %s", value.Text, strings.Join(choices, ", "))
	}
	return choice
}

// local returns a value that names a sample or a file. A lesson may come from anyone, so
// it cannot name a file outside its own folder.
func (r *reader) local(value Word) Word {
	value.Text = strings.TrimPrefix(strings.ReplaceAll(value.Text, `\`, "/"), "./")
	if !strings.HasPrefix(value.Text, "sample:") && (!fs.ValidPath(value.Text) || strings.Contains(value.Text, ":")) {
		r.errorf(value, "%q is neither sample:NAME nor a file within the lesson's folder", value.Text)
	}
	return value
}

// head reads the title, the lesson's settings and its opening. It reports whether the
// file is in a known version of the format, without which the rest means nothing.
func (r *reader) head(s section) bool {
	r.Title = s.heading.Text
	settings := r.settings(&s)
	at := slices.IndexFunc(settings, func(s setting) bool { return s.key.Text == "format" })
	if at < 0 {
		r.errorf(s.heading, `this is not a lesson: the list under its title needs "- format: %d"`, Version)
		return false
	}
	switch version, err := strconv.Atoi(settings[at].value.Text); {
	case err != nil || version < 1:
		r.errorf(settings[at].value, "the format is a whole number, such as %d", Version)
		return false
	case version > Version:
		r.errs = nil
		r.errorf(settings[at].value, "format %d needs a later ompscope; this one reads up to %d", version, Version)
		return false
	}
	r.apply(settings, map[string]func(Word){
		"format":   func(Word) {},
		"input":    func(w Word) { r.Input = r.local(w) },
		"next":     func(w Word) { r.Next = r.local(w) },
		"device":   func(w Word) { r.Device = Word{strings.ToLower(w.Text), w.Pos} },
		"flags":    func(w Word) { r.Flags = w },
		"defects":  r.defects,
		"findings": func(w Word) { r.Hunt = r.oneOf(w, "shown", "hidden") == "hidden" },
	})
	if r.Input.Text == "" && len(r.errs) == 0 {
		r.errorf(s.heading, `the list under the title needs an input, as "- input: solver.f90"`)
	}
	r.Opening = r.paragraphs(s.blocks)
	return true
}

func (r *reader) defects(list Word) {
	for name := range strings.FieldsSeq(strings.NewReplacer(",", " ", "`", " ").Replace(list.Text)) {
		if all, ok := defect.Like(name); ok {
			maps.Copy(r.Defects, all)
			continue
		}
		switch d, err := defect.Lookup(name); {
		case err != nil:
			r.errorf(list, "%v", err)
		case !d.Flang: // which is in the input already
			r.Defects[d.ID] = true
		}
	}
}

func (r *reader) paragraphs(blocks []ast.Node) (prose Prose) {
	for _, block := range blocks {
		prose = append(prose, r.prose(block)...)
	}
	return prose
}

// body reads the sections that follow the opening.
func (r *reader) body(sections []section) {
	special := map[string]func(section){
		"run":    r.run,
		"hints":  r.hints,
		"ending": func(s section) { r.Ending = r.paragraphs(s.blocks) },
	}
	seen := map[string]bool{}
	for _, s := range sections {
		s.heading.Text = strings.Trim(s.heading.Text, "`")
		name := strings.ToLower(s.heading.Text)
		switch {
		case special[name] == nil:
			r.note(s)
		case seen[name]:
			r.errorf(s.heading, "there are two sections %q", name)
		default:
			special[name](s)
		}
		seen[name] = true
	}
}

func (r *reader) note(s section) {
	n := Note{Step: s.heading}
	r.apply(r.settings(&s), map[string]func(Word){
		"line": func(w Word) { n.Line = w },
		"pass": func(w Word) { n.Device = r.oneOf(w, "host", "device") == "device" },
		"pane": func(w Word) { n.Pane = r.oneOf(w, "allocas", "scopes") },
	})
	r.words(&n, s.blocks)
	if n.Text == nil && n.Question == nil && len(r.errs) == 0 {
		r.errorf(s.heading, "the note at %q has no text", n.Step.Text)
	}
	r.Notes = append(r.Notes, n)
}

// words divides a note's blocks into its text, its question and its answer.
func (r *reader) words(n *Note, blocks []ast.Node) {
	part, asked := &n.Text, n.Step
	for _, block := range blocks {
		prose, at := r.prose(block), Word{Pos: r.place(block)}
		if block.Kind() != ast.KindParagraph || len(prose) == 0 {
			*part = append(*part, prose...)
			continue
		}
		label, rest, _ := strings.Cut(prose[0], ":")
		switch strings.ToLower(label) {
		case "question":
			if part != &n.Text {
				r.errorf(at, "a note asks one question")
			}
			part, asked, prose[0] = &n.Question, at, strings.TrimSpace(rest)
		case "answer":
			if part != &n.Question {
				r.errorf(at, `an answer follows a paragraph that starts with "Question:"`)
			}
			part, prose[0] = &n.Answer, strings.TrimSpace(rest)
		}
		if prose[0] != "" {
			*part = append(*part, prose[0])
		}
	}
	if (n.Question == nil) != (n.Answer == nil) && len(r.errs) == 0 {
		r.errorf(asked, `a question needs its answer, in a paragraph of its own that starts with "Answer:"`)
	}
}

// run reads the note on the program's run, and the recording in it.
func (r *reader) run(s section) {
	var rest []ast.Node
	for _, block := range s.blocks {
		code, _ := block.(*ast.FencedCodeBlock)
		switch {
		case code == nil || !strings.EqualFold(string(code.Language(r.document)), "recording"):
			rest = append(rest, block)
		case r.Recording != nil:
			r.errorf(Word{Pos: r.place(block)}, "a lesson has one recording")
		default:
			r.recording(r.lines(block))
		}
	}
	r.Run.Step = s.heading
	r.words(&r.Run, rest)
}

func (r *reader) recording(lines []Word) {
	r.Recording = &trace.Recording{}
	for _, line := range lines {
		if !r.Recording.AddLine(line.Text) {
			r.errorf(line, "this is no line of a recording; `ompscope run --record` prints one")
		}
	}
}

// hints reads a hint from each item of a list, and from each other block.
func (r *reader) hints(s section) {
	add := func(block ast.Node) {
		if hint := r.prose(block); hint != nil {
			r.Hints = append(r.Hints, hint)
		}
	}
	for _, block := range s.blocks {
		if block.Kind() != ast.KindList {
			add(block)
			continue
		}
		for item := block.FirstChild(); item != nil; item = item.NextSibling() {
			add(item)
		}
	}
}
