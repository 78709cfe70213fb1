package lesson

import (
	"fmt"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/ompscope/ompscope/source"
)

// document is Markdown text, in which the nodes of its tree hold only offsets.
type document []byte

// section is a heading, and the blocks from there to the next one.
type section struct {
	heading Word
	blocks  []ast.Node
}

// sections cuts the document at its headings of the first two levels. It drops comments
// and rules, and returns what is ahead of the first heading apart.
func (d document) sections() (ahead []ast.Node, all []section) {
	root := parser.NewParser(
		parser.WithBlockParsers(parser.DefaultBlockParsers()...),
		parser.WithInlineParsers(parser.DefaultInlineParsers()...),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
	).Parse(text.NewReader(d))
	for node := root.FirstChild(); node != nil; node = node.NextSibling() {
		heading, _ := node.(*ast.Heading)
		html, _ := node.(*ast.HTMLBlock)
		switch {
		case node.Kind() == ast.KindThematicBreak, html != nil && html.HTMLBlockType == ast.HTMLBlockType2:
		case heading != nil && heading.Level <= 2:
			all = append(all, section{heading: Word{d.inline(node), d.place(node)}})
		case len(all) == 0:
			ahead = append(ahead, node)
		default:
			all[len(all)-1].blocks = append(all[len(all)-1].blocks, node)
		}
	}
	return ahead, all
}

// place returns where the text of a block starts.
func (d document) place(block ast.Node) source.Pos {
	for node := block; node != nil && node.Type() == ast.TypeBlock; node = node.FirstChild() {
		if node.Lines().Len() > 0 {
			return source.Pos(node.Lines().At(0).Start)
		}
	}
	return source.Pos(min(max(block.Pos(), 0), len(d)))
}

// lines returns the lines of a block as they were typed.
func (d document) lines(block ast.Node) (lines []Word) {
	for _, segment := range block.Lines().Sliced(0, block.Lines().Len()) {
		lines = append(lines, Word{strings.TrimRight(string(segment.Value(d)), "\n"), source.Pos(segment.Start)})
	}
	return lines
}

// prose returns a block as paragraphs. Each item of a list is one, and each line of code.
func (d document) prose(block ast.Node) (prose Prose) {
	switch block.Kind() {
	case ast.KindFencedCodeBlock, ast.KindCodeBlock, ast.KindHTMLBlock:
		for _, line := range d.lines(block) {
			if strings.TrimSpace(line.Text) != "" {
				prose = append(prose, "`"+line.Text+"`")
			}
		}
	case ast.KindParagraph, ast.KindTextBlock, ast.KindHeading:
		if words := d.inline(block); words != "" {
			prose = Prose{words}
		}
	default:
		for n, child := 0, block.FirstChild(); child != nil; n, child = n+1, child.NextSibling() {
			part := d.prose(child)
			if list, ok := block.(*ast.List); ok && len(part) > 0 {
				part[0] = bullet(list, n) + part[0]
			}
			prose = append(prose, part...)
		}
	}
	return prose
}

func bullet(list *ast.List, n int) string {
	if list.IsOrdered() {
		return fmt.Sprint(list.Start+n, ". ")
	}
	return "• "
}

// inline returns the words of a paragraph or a heading, on one line. Emphasis is dropped,
// a link is followed by its address, and HTML stays as it was typed.
func (d document) inline(block ast.Node) string {
	var b strings.Builder
	_ = ast.Walk(block, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // which never fails
		switch node := node.(type) {
		case *ast.CodeSpan:
			b.WriteByte('`')
		case *ast.Link:
			if !entering {
				fmt.Fprintf(&b, " (%s)", node.Destination)
			}
		default:
			if entering {
				b.Write(d.leaf(node))
			}
		}
		return ast.WalkContinue, nil
	})
	return strings.TrimSpace(strings.ReplaceAll(b.String(), "\n", " "))
}

// leaf returns the text of an inline node that has no others in it.
func (d document) leaf(node ast.Node) []byte {
	switch node := node.(type) {
	case *ast.AutoLink:
		return node.Label(d)
	case *ast.RawHTML:
		return node.Segments.Value(d)
	case *ast.Text:
		words := node.Value(d)
		if !node.IsRaw() {
			words = util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(words)))
		}
		if node.SoftLineBreak() || node.HardLineBreak() {
			return []byte(string(words) + " ")
		}
		return words
	}
	return nil
}
