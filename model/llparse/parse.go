package llparse

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/source"
)

// maxErrors is how many errors are reported before the reader gives up.
const maxErrors = 50

type parser struct {
	file        *source.File
	text        string
	tok, last   token
	diagnostics []source.Diagnostic
	errors      int
	depth       int // of the type, constant or node being read
	elements    int // that splats and masks have expanded to

	// stated is what release returns, once it has been asked.
	stated       int
	askedRelease bool

	m       *model.Module
	header  model.Header
	structs map[name]*types.StructType
	extents map[*types.StructType]extent
	// literals holds the structs that have been spelled out, by their text.
	literals map[string]model.Type
	comdats  map[name]*model.Comdat
	groups   map[string]model.AttrSet
	symbols  map[name]model.Symbol
	nodes    map[string]*model.MDNode
	scopes   map[*model.Func]*scope
	bodies   []*scope // in the order of the text
	scope    *scope   // of the function being read, or nil
	// later holds what is left of each definition once all can be referred to.
	later []rest

	// These are kept only to be used again.
	operands []model.Value
	gathered []model.Field
	// skipped is the last wide list that was skimmed, and literal the last struct that
	// was met again. The next is most often the same.
	skipped, literal string
	literalType      model.Type
}

// rest is the unread part of a definition.
type rest struct {
	from token
	read func()
}

// bailout ends the reading of one definition, whose error has been noted.
type bailout struct{}

// Parse reads a module. It is nil if any of the diagnostics is an error.
func Parse(file *source.File) (*model.Module, []source.Diagnostic) {
	p := &parser{
		file: file, text: file.Text, m: model.NewModule(""),
		structs: map[name]*types.StructType{}, extents: map[*types.StructType]extent{},
		comdats: map[name]*model.Comdat{}, groups: map[string]model.AttrSet{},
		symbols: map[name]model.Symbol{}, nodes: map[string]*model.MDNode{}, scopes: map[*model.Func]*scope{},
	}
	p.module()
	slices.SortStableFunc(p.diagnostics, func(a, b source.Diagnostic) int { return cmp.Compare(a.Pos, b.Pos) })
	if p.errors > 0 {
		p.explain()
		return nil, p.diagnostics
	}
	p.m.SetTextLine(0)
	return p.m, p.diagnostics
}

// explain adds to the first error its likely cause, where the whole file shows one.
func (p *parser) explain() {
	first := &p.diagnostics[slices.IndexFunc(p.diagnostics, func(d source.Diagnostic) bool {
		return d.Severity == source.Error
	})]
	has := func(mark string) bool { return strings.Contains(p.text, mark) }
	switch {
	case !has("define ") && (has("llvm.func") || has("module attributes") || has("module {")):
		first.Message += "; this looks like MLIR, whose file name should end in .mlir"
	case has("\n```") && !strings.Contains(first.Message, "Markdown"):
		first.Message += "; keep only what is inside the Markdown fence"
	case strings.Count(p.text, "IR Dump ") > 1:
		first.Message += "; the file holds several IR dumps, so keep just one"
	case p.release() > referenceRelease:
		first.Message += fmt.Sprintf(
			"; the module is from LLVM %d, which may have syntax that is newer than this reader", p.release())
	}
}

func (p *parser) note(at int, severity source.Severity, format string, args ...any) {
	p.errors += btoi(severity == source.Error)
	p.diagnostics = append(p.diagnostics,
		source.Diagnostic{File: p.file, Pos: source.Pos(at), Severity: severity, Message: fmt.Sprintf(format, args...)})
}

func (p *parser) failAt(at int, format string, args ...any) {
	p.note(at, source.Error, format, args...)
	panic(bailout{})
}

func (p *parser) fail(t token, format string, args ...any) { p.failAt(t.start, format, args...) }

// unsupported refuses something that is LLVM IR, but that the model cannot hold.
func (p *parser) unsupported(t token) { p.fail(t, "'%s' is not supported", t.text) }

// attempt runs read from a token on, and ends it at its first error.
func (p *parser) attempt(from token, read func()) {
	defer func() {
		if cause := recover(); cause != nil && cause != (bailout{}) {
			panic(cause)
		}
	}()
	if p.errors < maxErrors {
		p.tok, p.last, p.depth, p.scope = from, from, 0, nil
		p.m.SetTextLine(from.line)
		read()
	}
}

// enter counts one more level of nesting, until leave.
func (p *parser) enter(what string) {
	p.depth++
	if p.depth > source.MaxDepth {
		p.fail(p.tok, "this %s is nested deeper than the limit of %d levels", what, source.MaxDepth)
	}
}

func (p *parser) leave() { p.depth-- }

// expand counts elements that the text does not spell out.
func (p *parser) expand(at token, n uint64) {
	if p.elements += int(min(n, source.MaxElements+1)); p.elements > source.MaxElements {
		p.fail(at, "the constants expand to more than the limit of %d elements", source.MaxElements)
	}
}

// postpone leaves the rest of the current definition to the last phase.
func (p *parser) postpone(read func()) { p.later = append(p.later, rest{p.tok, read}) }

// module reads the definitions in phases, each of which needs those before it.
func (p *parser) module() {
	p.header = model.Header{Layout: p.m.Layout()}
	if id, ok := strings.CutPrefix(strings.TrimSpace(restOfLine(p.text)), "; ModuleID = '"); ok {
		p.header.Name = strings.TrimSuffix(id, "'")
	}
	p.m.SetHeader(p.header)
	var starts []token
	p.attempt(token{line: 1}, func() { starts = p.skim() })
	for _, phase := range []func(){p.declare, p.defineType, p.checkType, p.attrGroup, p.symbolHead} {
		if p.errors > 0 {
			return
		}
		for _, start := range starts {
			p.attempt(start, phase)
		}
	}
	if p.errors > 0 {
		return
	}
	for _, r := range p.later {
		p.attempt(r.from, func() {
			r.read()
			p.endDefinition()
		})
	}
	if p.errors == 0 {
		p.bindStrays()
	}
}

// skim returns the first token of each definition.
func (p *parser) skim() []token {
	if len(p.text) > source.MaxInput {
		p.failAt(0, "the input is larger than the limit of %d MiB", source.MaxInput>>20)
	}
	p.next()
	p.endDefinition()
	var starts []token
	for ; p.tok.kind != tokEOF; p.next() {
		if p.atDefinition() {
			starts = append(starts, p.tok)
		} else if p.at("{") {
			p.skipWideList()
		}
	}
	return starts
}

// skipWideList goes to the end of a long list in braces that can hold no definition,
// such as the struct of a region's captures.
func (p *parser) skipWideList() {
	const wide = 256
	rest := p.text[p.tok.end:]
	if strings.HasPrefix(rest, p.skipped) && p.skipped != "" {
		p.tok = p.scan(p.tok.end+len(p.skipped)-1, p.tok.line)
	} else if end := strings.IndexAny(rest, "{}=;/\"\n"); end > wide && rest[end] == '}' {
		p.tok, p.skipped = p.scan(p.tok.end+end, p.tok.line), rest[:end+1]
	}
}

// atDefinition reports whether a definition starts at the current token. Nothing
// inside one looks like that, so a bracket that was left open hides none.
func (p *parser) atDefinition() bool {
	switch p.tok.kind {
	case tokLocal:
		equals := p.peek()
		return equals.text == "=" && p.scan(equals.end, equals.line).text == "type"
	case tokGlobal, tokComdat, tokMeta, tokSummary:
		return p.peek().text == "="
	case tokWord:
		switch p.tok.text {
		case "define", "declare", "attributes", "source_filename", "module", "uselistorder", "uselistorder_bb":
			return true
		case "target":
			return p.peek().text != "("
		}
	}
	return false
}

// endDefinition checks that nothing stands ahead of the next definition.
func (p *parser) endDefinition() {
	if p.tok.kind != tokEOF && !p.atDefinition() {
		p.expected("a function, a global, a type, attributes or metadata")
	}
}

// declare reads the header, and enters the types, comdats and nodes.
func (p *parser) declare() {
	switch t := p.next(); {
	case t.kind == tokLocal:
		defineOnce(p, p.structs, t.name(), t, p.m.NewStruct(t.name().text))
	case t.kind == tokComdat:
		p.comdat(t)
	case t.kind == tokMeta:
		p.declareMetadata(t)
	case t.kind == tokSummary:
		if t.text == "0" {
			p.note(t.start, source.Warning, "the module's summary is skipped")
		}
	case t.kind != tokWord:
	case t.text == "source_filename" || t.text == "target" || t.text == "module":
		p.headerLine(t)
	case strings.HasPrefix(t.text, "uselistorder"):
		p.note(t.start, source.Warning, "this use-list order is skipped")
	}
}

func defineOnce[K comparable, V any](p *parser, table map[K]V, key K, at token, v V) {
	if _, taken := table[key]; taken {
		p.fail(at, "%s is defined twice", p.spelling(at))
	}
	table[key] = v
}

// lookup returns the definition that a token refers to.
func lookup[K comparable, V any](p *parser, table map[K]V, key K, at token) V {
	v, ok := table[key]
	if !ok {
		p.fail(at, "%s is not defined", p.spelling(at))
	}
	return v
}

// header = "source_filename" "=" string | "module" "asm" string
//
//	| "target" ("triple" | "datalayout") "=" string
func (p *parser) headerLine(first token) {
	switch {
	case first.text == "source_filename":
		p.want("=")
		p.header.SourceFile = p.str()
	case first.text == "module":
		p.want("asm")
		p.header.Asm = append(p.header.Asm, p.str())
	case p.got("triple"):
		p.want("=")
		p.header.Triple = referenceTriple(p.str())
	case p.got("datalayout"):
		p.want("=")
		layout, err := model.ParseLayout(p.str())
		if err != nil {
			p.fail(p.last, "%v", err)
		}
		p.header.Layout = layout
	default:
		p.expected("'triple' or 'datalayout'")
	}
	p.m.SetHeader(p.header)
	p.endDefinition()
}

// comdat = "$" name "=" "comdat" kind
func (p *parser) comdat(t token) {
	p.want("=")
	p.want("comdat")
	c := &model.Comdat{Name: t.name().text}
	if !keyword(p, &c.Kind, enum.SelectionKindAny, enum.SelectionKindSameSize) {
		p.expected("a comdat's selection kind")
	}
	defineOnce(p, p.comdats, name{text: c.Name}, t, c)
	p.endDefinition()
}
