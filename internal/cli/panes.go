package cli

import (
	"io"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/flow"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
)

// paneData is a pane as show --json prints it. Each pane has one of the lists.
type paneData struct {
	Pane        string          `json:"pane"`
	Step        int             `json:"step"`
	Title       string          `json:"title"`
	Explanation string          `json:"explanation"`
	Lines       []string        `json:"lines,omitzero"`
	Rows        []rowData       `json:"rows,omitzero"`
	Calls       []*view.Call    `json:"calls,omitzero"`
	Variables   []view.Variable `json:"variables,omitzero"`
	Functions   []*flow.Graph   `json:"functions,omitzero"`
	Kernel      string          `json:"kernel,omitempty"`
	Maps        []walk.Tie      `json:"maps,omitzero"`
}

type rowData struct {
	Depth   int      `json:"depth"`
	Cells   []string `json:"cells"`
	Current bool     `json:"current,omitempty"`
	Wrong   bool     `json:"wrong,omitempty"`
}

func (s *showing) module() (shown, error) {
	if !s.plain && !s.json {
		return shown{raw: func(w io.Writer) error { return llprint.Write(w, s.run.Module) }}, nil
	}
	listing, lines := llprint.NewListing(s.run.Module), []string{}
	for line := range listing.Len() {
		if !s.plain {
			lines = append(lines, listing.Text(line))
		} else if !view.PlainHides(listing, line, s.step) {
			lines = append(lines, view.PlainText(listing, line, s.step))
		}
	}
	return shown{data: paneData{Lines: lines}, raw: written(strings.Join(lines, "\n") + "\n")}, nil
}

func written(text string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	}
}

func shownRows(rows []view.Row) shown {
	name := view.Numbering()
	result := shown{lines: view.Lines(rows, name)}
	for _, row := range rows {
		data := rowData{Depth: row.Depth, Current: row.Current, Wrong: row.Wrong}
		for _, cell := range row.Cells(name) {
			data.Cells = append(data.Cells, strings.TrimSpace(cell.String()))
		}
		result.data.Rows = append(result.data.Rows, data)
	}
	return result
}

func (s *showing) allocas() (shown, error) {
	return shownRows(view.Allocas(s.run.Module, s.constructs, s.step, nil)), nil
}

func (s *showing) scopes() (shown, error) {
	return shownRows(view.NewCensus(s.run.Module, s.constructs).Scopes(s.step)), nil
}

// asOfStep returns the lines of a pane that was read from the finished module.
func (s *showing) asOfStep(rows []view.Row) []view.Text {
	for i := range rows {
		rows[i] = rows[i].At(s.step.Index)
	}
	return view.Lines(rows, nil)
}

func (s *showing) calls() (shown, error) {
	s.run.Journal.Seek(len(s.run.Steps()) - 1)
	calls := view.Calls(s.run, s.constructs)
	return shown{lines: s.asOfStep(view.CallRows(calls)), data: paneData{Calls: calls}}, nil
}

func (s *showing) variables() (shown, error) {
	s.run.Journal.Seek(len(s.run.Steps()) - 1)
	variables := view.Variables(s.run, s.constructs, walk.HostLaunches(s.cmd.Context(), s.in, s.run))
	return shown{lines: s.asOfStep(view.VariableRows(variables)), data: paneData{Variables: variables}}, nil
}

// cfg draws the function that was named, or else the one at hand, or else all.
func (s *showing) cfg() (shown, error) {
	named := strings.TrimPrefix(s.function, "@")
	funcs := slices.DeleteFunc(slices.Collect(s.run.Module.Funcs()), func(fn *model.Func) bool {
		return fn.Entry() == nil || named != "" && fn.Name() != named
	})
	if fn := flow.AtHand(s.step); fn != nil && named == "" {
		funcs = []*model.Func{fn}
	}
	if len(funcs) == 0 && named != "" {
		return shown{}, usagef("--function: after step %d no function named %q has a body", s.step.Index, named)
	}
	plan, name := flow.NewPlan(s.run.Module, s.constructs), view.Numbering()
	result := shown{data: paneData{Functions: []*flow.Graph{}}}
	for i, fn := range funcs {
		graph := plan.Graph(flow.Options{Func: fn, Step: s.step, Base: view.Base(s.run.Steps(), s.step.Index),
			Name: name, Plain: s.plain})
		if i > 0 {
			result.lines = append(result.lines, nil)
		}
		result.lines = append(result.lines, flow.NewPicture(graph).Lines()...)
		result.data.Functions = append(result.data.Functions, graph)
	}
	if len(funcs) == 0 {
		result.lines = []view.Text{view.Say(view.Faint, "No function has a body.")}
	}
	if s.dot {
		result.raw = written(flow.Dot(result.data.Functions))
	}
	return result, nil
}

// passes ties the map entries of the target at hand to the arguments of its kernel.
func (s *showing) passes() (shown, error) {
	ctx, opts := s.cmd.Context(), engine.Options{Defects: s.run.Options.Defects}
	other, err := s.in.OtherPass(ctx)
	if err != nil {
		return shown{}, err
	}
	host, device := walk.Open(ctx, s.in, opts), walk.Open(ctx, other, opts)
	if !device.Run.Complete() {
		return shown{}, device.Run.Err
	}
	there, _ := device.InOtherPass(host.Index, s.step.Index)
	host.Seek(host.At(s.step.Index))
	device.Seek(device.At(there))
	kernel := host.KernelAt(s.step.Index)
	if s.run.Side == model.Device {
		host, device = device, host
	}
	ties := walk.Ties(host, device, kernel)
	lines := view.Lines(walk.TieRows(ties), nil)
	if kernel != "" {
		lines = slices.Insert(lines, 0, view.Say(view.Symbol, "@"+kernel))
	}
	return shown{lines: lines, data: paneData{Kernel: kernel, Maps: ties}}, nil
}
