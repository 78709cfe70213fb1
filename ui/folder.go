package ui

import (
	"context"
	"os"
	"path/filepath"

	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/verdict"
	"github.com/ompscope/ompscope/ui/internal/menu"
	"github.com/ompscope/ompscope/ui/internal/paint"
)

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// pickFile lists the inputs in the folder of the command line, each with its verdict.
func (x *explorer) pickFile() {
	spec, defects := x.opts.Input, x.opts.Defects
	x.loader.tools.Add(1)
	x.start("Checking "+spec.Arg, headStart, func(ctx context.Context, t *task) func() {
		defer x.loader.tools.Done()
		files, err := input.Expand([]string{spec.Arg})
		verdicts := make([]paint.Line, len(files))
		if err == nil {
			err = input.Each(ctx, spec, files, func(ctx context.Context, i int, in *input.Input, err error) {
				var result *verdict.Result
				if err == nil {
					result, err = verdict.Check(ctx, in, verdict.Options{Defects: defects})
				}
				if err != nil {
					result = verdict.Unread(files[i], err)
				}
				verdicts[i] = verdictLine(result)
				t.pos.Add(int64(1000 / len(files)))
			})
		}
		if err != nil {
			return func() { x.failLoad(err) }
		}
		return func() { x.dialogs.listFiles(spec, files, verdicts) }
	})
}

func verdictLine(r *verdict.Result) paint.Line {
	tally := verdict.Tally(verdict.Sum(r.All()))
	switch {
	case r.Refused:
		return paint.Text(paint.Bad, "✗ does not translate")
	case r.Fails(nil):
		return paint.Text(paint.Caution, "▲ "+tally)
	}
	return paint.Text(paint.Faint, "  "+tally)
}

func (d *dialogs) listFiles(folder input.Spec, files []string, verdicts []paint.Line) {
	const longest = 48
	names, width, chosen := make([]string, len(files)), 0, 0
	for i, file := range files {
		name, err := filepath.Rel(folder.Arg, file)
		if err != nil {
			name = file
		}
		names[i] = paint.Shorten(name, longest)
		width = max(width, paint.Width(names[i]))
		if d.Walk != nil && d.Walk.Input.Path == file {
			chosen = i
		}
	}
	items := make([]menu.Item, len(files))
	for i, file := range files {
		spec := folder
		spec.Arg = file
		if !spec.HasPasses() {
			spec.Flags = nil // they are flang's
		}
		items[i] = menu.Item{Head: paint.Textf(paint.Symbol, "%-*s  ", width, names[i]).Join(verdicts[i]),
			Msg: openInput{spec}}
	}
	d.menu = menu.NewPicker(d.inputFrame(folder.Arg), items, chosen)
}
