// Package view works out what the alloca-stack and !dbg-scopes panes say
// about a module at a step.
//
// A pane is a list of [Row]s. A row holds facts and no text, so that a pane of
// many thousand rows is cheap to make at every step; [Row.Spans] words the few
// that are on the screen, and [Text] words them all. The module must be at the
// step for both.
package view

import (
	"fmt"
	"path"
	"strings"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Role says what a span of text is, for whoever colours it.
type Role uint8

// The roles.
const (
	Plain   Role = iota
	Faint        // a detail
	Heading      // a construct or a section
	Local        // a value
	Label        // a block
	Symbol       // a function
	Node         // a scope
	Good         // what is in force
	Caution      // what was passed over or is missing
	Bad          // what is wrong
)

// Span is a piece of a row's text.
type Span struct {
	Role Role
	Text string
}

// Kind says what a row shows.
type Kind uint8

// The kinds of row.
const (
	Remark   Kind = iota // a fixed phrase
	Frame                // a frame of the alloca stack
	Place                // a block
	Owner                // a function
	Alloca               // an alloca
	Capture              // a value that an outlined region takes from outside
	Queued               // a region that waits to be outlined
	Unit                 // a compile unit
	Function             // a function with its subprogram
	Count                // a number of a function's instructions
	Scope                // a scope that instructions are in
	Location             // the builder's location
)

// Row is one line of a pane.
type Row struct {
	Kind  Kind
	Depth int
	// Entity is what the row is about, or nil.
	Entity model.Entity
	// Op is the construct of a Frame or a Queued row.
	Op *mlir.Op
	// Current marks the row that the step is about: the chosen frame, or the
	// scope of the builder's location.
	Current bool

	role Role
	n    int
	text string
}

// Namer returns the printed name of a local value or a symbol, with its sigil.
type Namer func(model.Value) string

// Spans returns the row's text, without its indentation.
func (r Row) Spans(name Namer) []Span {
	switch r.Kind {
	case Frame:
		return []Span{{Faint, fmt.Sprint(r.n, " ")}, {Heading, Construct(r.Op)}, {Faint, lineSuffix(r.Op)}}
	case Place:
		return []Span{{Faint, "block "}, {Label, strings.TrimPrefix(name(r.Entity.(*model.Block)), "%")}}
	case Owner:
		return []Span{{Faint, r.text}, {Symbol, name(r.Entity.(*model.Func))}}
	case Alloca, Capture:
		return valueSpans(r.Entity.(model.Value), name)
	case Queued:
		return []Span{{Faint, fmt.Sprint(r.n, ". ")}, {Plain, Construct(r.Op)}, {Faint, lineSuffix(r.Op)}}
	case Unit:
		return []Span{{Heading, path.Base(r.Entity.(*model.MDNode).Ref("file").Text("filename"))}, {Faint, " compile unit"}}
	case Function:
		return []Span{{Symbol, name(r.Entity.(*model.Func))}}
	case Count:
		return []Span{{r.role, fmt.Sprint(r.n, " ", r.text)}}
	case Scope:
		return r.scopeSpans()
	case Location:
		loc := r.Entity.(*model.MDNode)
		return []Span{{Faint, "builder at "}, {r.role, fmt.Sprintf("%d:%d", loc.Int("line"), loc.Int("column"))}}
	default:
		return []Span{{r.role, r.text}}
	}
}

func (r Row) scopeSpans() []Span {
	spans := []Span{{Faint, r.text}, {r.role, ScopeName(r.Entity.(*model.MDNode))}}
	if r.n > 0 {
		spans = append(spans, Span{Faint, fmt.Sprintf(" (%d)", r.n)})
	}
	return spans
}

func valueSpans(v model.Value, name Namer) []Span {
	spans := []Span{{Local, name(v)}}
	if source := debuginfo.VariableName(v); source != "" {
		spans = append(spans, Span{Plain, " (" + source + ")"})
	}
	t := v.Type()
	if in, ok := v.(*model.Instr); ok && in.Op() == model.OpAlloca {
		t = in.Props().Elem
	}
	return append(spans, Span{Faint, " " + model.TypeString(t)})
}

func remark(depth int, role Role, text string) Row { return Row{Depth: depth, role: role, text: text} }

// Construct returns an op's name without "omp.".
func Construct(op *mlir.Op) string {
	if op == nil {
		return "region"
	}
	return strings.TrimPrefix(op.Name, "omp.")
}

// lineSuffix returns ":N" for an op at line N of its source file.
func lineSuffix(op *mlir.Op) string {
	if op != nil && op.Loc != nil {
		if at := op.Loc.Find(mlir.LocFile); at != nil {
			return fmt.Sprint(" :", at.Line)
		}
	}
	return ""
}

// Text returns rows as lines of plain text. Names in it are the input's, and
// may hold control characters.
func Text(rows []Row) string {
	var b strings.Builder
	name := numbering()
	for _, r := range rows {
		b.WriteString(strings.Repeat("  ", r.Depth))
		for _, span := range r.Spans(name) {
			b.WriteString(span.Text)
		}
		b.WriteByte('\n')
	}
	return b.String()
}
