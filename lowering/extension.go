package lowering

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Dialect translates the ops and attributes whose names start with its Name
// and a dot.
type Dialect struct {
	Name string
	// Op translates an op at b, and leaves b where the next op goes. For an op
	// at the top level b is in no block. It marks its own steps.
	Op func(t *Translator, b *model.Builder, op *mlir.Op)
	// Attr applies an attribute of the dialect to an op of any dialect, after
	// that op is translated: a function after its body. The module comes first.
	Attr func(t *Translator, op *mlir.Op, attr mlir.NamedAttr)
}

// dialectOf returns the dialect that an op's or attribute's name belongs to.
func (t *Translator) dialectOf(name string) *Dialect {
	for i := range t.opts.Dialects {
		d := &t.opts.Dialects[i]
		if len(name) > len(d.Name) && name[len(d.Name)] == '.' && strings.HasPrefix(name, d.Name) {
			return d
		}
	}
	return nil
}

// applyDialectAttrs hands each of op's attributes to its dialect, if it has one.
func (t *Translator) applyDialectAttrs(op *mlir.Op) {
	for _, attr := range op.Attrs {
		if d := t.dialectOf(attr.Name); d != nil && d.Attr != nil {
			previous := t.WorkOn(op)
			d.Attr(t, op, attr)
			t.WorkOn(previous)
		} else {
			t.refuseTargetAttr(op, attr.Name)
		}
	}
}

// refuseTargetAttr fails at an attribute of a GPU dialect. Unlike a front end's
// notes, those change the code that LLVM emits.
func (t *Translator) refuseTargetAttr(op *mlir.Op, name string) {
	if strings.HasPrefix(name, "nvvm.") || strings.HasPrefix(name, "rocdl.") {
		dialect, _, _ := strings.Cut(name, ".")
		t.Fail(op, "%s is an attribute of the %s dialect, which is not translated", name, dialect)
	}
}

// Extension is a dialect's state for one translation.
type Extension interface {
	// Finalize completes the module. It may fail, and may make other extensions.
	Finalize()
}

// Titled is an [Extension] that the finalize stage lists by name.
type Titled interface {
	Title() string
}

// Extend returns the translator's extension of type E, which create makes on
// first use.
func Extend[E Extension](t *Translator, create func(*Translator) E) E {
	for _, ext := range t.extensions {
		if e, ok := ext.(E); ok {
			return e
		}
	}
	e := create(t)
	t.extensions = append(t.extensions, e)
	return e
}

// Finalize finalizes the extensions in the order that they were made. It must
// run once, after [Translator.Translate] and before the module is verified.
func (t *Translator) Finalize() error {
	return t.guard(func() {
		if t.finalized {
			panic("the module was finalized twice")
		}
		t.finalized = true
		var summaries []string
		for i := 0; i < len(t.extensions); i++ { //nolint:intrange // the list may grow
			t.WorkOn(t.Source.Op)
			t.extensions[i].Finalize()
			summaries = append(summaries, t.takeReports(i))
		}
		t.WorkOn(t.Source.Op)
		t.Stage(nil, model.StepFinalize, "finalize", "%s", finalizeSummary(summaries))
	})
}

// Report adds a sentence to what the finalize stage says of the extension at work.
func (t *Translator) Report(sentence string) { t.steps.reports = append(t.steps.reports, sentence) }

// takeReports says what extension i did in finalizing, and clears the reports.
func (t *Translator) takeReports(i int) string {
	title := "An extension"
	if titled, ok := t.extensions[i].(Titled); ok {
		title = titled.Title()
	}
	did := cmp.Or(strings.Join(t.steps.reports, " "), "Nothing was left to do.")
	t.steps.reports = nil
	return fmt.Sprintf("%d. %s: %s", i+1, title, did)
}

func finalizeSummary(extensions []string) string {
	if len(extensions) == 0 {
		return "No extension was needed, so nothing is left to finalize. The module is complete."
	}
	return "Each extension finalizes, in the order they were made. " + strings.Join(extensions, " ") +
		" The module is complete."
}
