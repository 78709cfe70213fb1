package cli

import (
	"fmt"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model/llprint"
)

// whySource tells what became of the line of source that --source names.
func (a *app) whySource(in *input.Input, run *engine.Run, listing *llprint.Listing, f whyFlags) error {
	at := strings.LastIndexByte(f.source, ':')
	line, err := strconv.Atoi(f.source[at+1:])
	if at <= 0 || err != nil || line < 1 {
		return usagef("--source takes FILE:LINE, not %q", f.source)
	}
	name := path.Base(filepath.ToSlash(f.source[:at]))
	steps, err := run.StepsOfLine(name, line)
	if err != nil {
		return usagef("--source: %v", err)
	}
	file, text := run.File, ""
	if loc := steps[0].Op.Loc.Find(mlir.LocFile); loc != nil && path.Base(loc.Name) == name &&
		loc.Name != run.File.Name {
		file = in.SourceFile(loc.Name)
	}
	if file != nil && line <= file.NumLines() {
		text = file.Line(line)
	}
	fate, err := view.FateOf(run, listing, name, line, text)
	switch {
	case err != nil:
		return err
	case f.json:
		err = a.out.json(fate)
	default:
		a.out.fate(fate)
	}
	if err == nil && !run.Complete() {
		return exitFailed
	}
	return err
}

func (p *printer) fate(f *view.Fate) {
	heading := strings.TrimSuffix(fmt.Sprintf("%s:%d: %s", f.File, f.Line, clipped(f.Text)), ": ")
	p.styled(bold, "%s\n", safetext.Line(heading))
	p.paragraph("  ", f.Summary)
	for _, e := range f.Events {
		p.styled(bold, "\nstep %d (%s)\n", e.Step, safetext.Line(e.Title))
		p.paragraph("  ", safetext.Line(e.Message))
	}
	for i, code := range f.Code {
		if i == 0 || code.Function != f.Code[i-1].Function {
			p.styled(bold, "\n%s\n", safetext.Line(code.Place()))
		}
		p.styled(faint, "%6d  ", code.Line)
		p.styled(cyan, "%s\n", safetext.Line(clipped(code.Text)))
	}
}
