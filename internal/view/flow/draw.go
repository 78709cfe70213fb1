package flow

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/model"
)

const (
	// The picture has room for fewLanes at least, so that the column seldom shifts.
	// An edge that finds no lane among mostLanes is written out.
	fewLanes, mostLanes = 3, 7
	// mostBoxes is how deep boxes are drawn.
	mostBoxes = 8
)

// bundle is the edges that share a lane: those from above, or those from below, to one node.
type bundle struct {
	to, top, bottom int
	from            []int
}

// Picture is a graph with its edges laid in lanes. Each of its rows is drawn when it is asked for.
type Picture struct {
	graph *Graph
	rows  []pictureRow
	// lanes holds, for each lane from the column outwards, the bundle beside each node.
	lanes [][]*bundle
	// far names, by node, the successors that no line leads to.
	far    map[int][]string
	depths []int // by region, from 1
	boxes  int
}

type rowKind uint8

const (
	titleRow rowKind = iota
	nodeRow
	topRow    // of a box, above its first node
	bottomRow // of a box, above the node after its last
	moreRow   // for what is left out
)

type pictureRow struct {
	kind         rowKind
	node, region int
}

// NewPicture lays out a graph.
func NewPicture(g *Graph) *Picture {
	p := &Picture{graph: g, far: map[int][]string{}, boxes: min(g.depth, mostBoxes),
		rows: []pictureRow{{titleRow, 0, -1}}}
	for _, region := range g.Regions {
		p.depths = append(p.depths, p.depth(region.Parent)+1)
	}
	if g.above != nil {
		p.rows = append(p.rows, pictureRow{moreRow, 0, -1})
	}
	open := -1
	for i, node := range g.Blocks {
		open = p.cross(i, open, node.Region)
		p.rows = append(p.rows, pictureRow{nodeRow, i, open})
	}
	p.cross(len(g.Blocks), open, -1)
	if g.below != nil {
		p.rows = append(p.rows, pictureRow{moreRow, len(g.Blocks), -1})
	}
	p.layEdges()
	return p
}

func (p *Picture) depth(region int) int {
	if region < 0 {
		return 0
	}
	return p.depths[region]
}

// cross adds the borders between one region and another, above a node. It returns the
// innermost region that is drawn there.
func (p *Picture) cross(node, from, to int) int {
	regions := p.graph.Regions
	for p.depth(to) > mostBoxes {
		to = regions[to].Parent
	}
	var entered []int
	for at := to; at != from; {
		if p.depth(from) >= p.depth(at) {
			p.rows = append(p.rows, pictureRow{bottomRow, node, from})
			from = regions[from].Parent
		} else {
			entered, at = append(entered, at), regions[at].Parent
		}
	}
	for _, region := range slices.Backward(entered) {
		p.rows = append(p.rows, pictureRow{topRow, node, region})
	}
	return to
}

// fallsTo reports whether the node above one leads to it.
func (p *Picture) fallsTo(node int) bool {
	return 0 < node && node < len(p.graph.Blocks) && slices.Contains(p.graph.Blocks[node-1].next, node)
}

// layEdges gives the shortest bundles the innermost lanes.
func (p *Picture) layEdges() {
	type key struct {
		to   int
		back bool
	}
	nodes, byKey := p.graph.Blocks, map[key]*bundle{}
	var bundles []*bundle
	for from, node := range nodes {
		for i, to := range node.next {
			if to == from+1 {
				continue
			}
			if to < 0 || to == from {
				p.far[from] = append(p.far[from], node.Next[i])
				continue
			}
			b := byKey[key{to, to < from}]
			if b == nil {
				b = &bundle{to: to, top: to, bottom: to}
				byKey[key{to, to < from}], bundles = b, append(bundles, b)
			}
			b.from, b.top, b.bottom = append(b.from, from), min(b.top, from), max(b.bottom, from)
		}
	}
	slices.SortStableFunc(bundles, func(a, b *bundle) int { return (a.bottom - a.top) - (b.bottom - b.top) })
	for _, b := range bundles {
		lane := slices.IndexFunc(p.lanes, func(lane []*bundle) bool {
			return !slices.ContainsFunc(lane[b.top:b.bottom+1], func(other *bundle) bool { return other != nil })
		})
		if lane < 0 && len(p.lanes) == mostLanes {
			for _, from := range b.from {
				p.far[from] = append(p.far[from], nodes[b.to].Name)
			}
			continue
		}
		if lane < 0 {
			lane, p.lanes = len(p.lanes), append(p.lanes, make([]*bundle, len(nodes)))
		}
		for node := b.top; node <= b.bottom; node++ {
			p.lanes[lane][node] = b
		}
	}
}

// Len returns the number of rows.
func (p *Picture) Len() int { return len(p.rows) }

// Func returns the function that the picture is of.
func (p *Picture) Func() *model.Func { return p.graph.fn }

// Find returns the row that shows a block, or the folded box that starts with it, or -1.
func (p *Picture) Find(block *model.Block) int {
	return slices.IndexFunc(p.rows,
		func(r pictureRow) bool { return r.kind == nodeRow && p.graph.Blocks[r.node].entity == block })
}

// Line is a row of a picture.
type Line struct {
	// Lead is the lines at its left, Words what it says, and Trail the lines at its right.
	// The room between the last two is to be filled with Fill.
	Lead, Words, Trail view.Text
	Fill               view.Span
	Change             Change
	// Folded says that the row stands for a whole box.
	Folded bool
	// About is the block, the function or the construct that it shows.
	About view.Row
}

// Line returns row i.
func (p *Picture) Line(i int) Line {
	g, r := p.graph, p.rows[i]
	line := Line{Fill: view.Span{Text: " "}}
	switch r.kind {
	case titleRow:
		line.Words, line.About.Entity = view.Say(view.Symbol, "@"+g.Function), g.fn
	case moreRow:
		line.Words, line.About.Entity = view.Say(view.Faint, "⋯ more blocks above"), g.above
		if r.node > 0 {
			line.Words, line.About.Entity = view.Say(view.Faint, "⋯ more blocks below"), g.below
		}
	case nodeRow:
		p.drawNode(&line, r)
	default:
		p.drawBorder(&line, r)
	}
	return line
}

// sides returns the sides of a region and of those around it, outermost first.
func (p *Picture) sides(region int) view.Text {
	var text view.Text
	for ; region >= 0; region = p.graph.Regions[region].Parent {
		text = append(text, view.Span{Role: p.ink(region), Text: "│"})
	}
	slices.Reverse(text)
	return text
}

func (p *Picture) ink(region int) view.Role {
	if p.graph.Regions[region].LeftFor != "" {
		return view.Moved
	}
	return view.Guide
}

func mirrored(text view.Text) view.Text {
	text = slices.Clone(text)
	slices.Reverse(text)
	return text
}

func (p *Picture) bundleAt(lane, node int) *bundle {
	if lane >= len(p.lanes) || node >= len(p.graph.Blocks) {
		return nil
	}
	return p.lanes[lane][node]
}

func (p *Picture) drawBorder(line *Line, r pictureRow) {
	region, ink := p.graph.Regions[r.region], p.ink(r.region)
	left, right := "╰", "╯"
	if r.kind == topRow {
		left, right = "╭", "╮"
		line.Words = view.Say(view.Directive, " "+region.Construct)
		if region.Line > 0 {
			line.Words = line.Words.Addf(view.Faint, " :%d", region.Line)
		}
		if region.LeftFor != "" {
			line.Words = line.Words.Add(view.Moved, " → ").Add(view.Symbol, "@"+region.LeftFor)
		}
		line.Words = line.Words.Add(view.Plain, " ")
	}
	sides := p.sides(region.Parent)
	line.Lead = sides.Add(ink, left+strings.Repeat("─", max(p.boxes-p.depth(r.region), 0)))
	through := func(passes bool) {
		if passes {
			line.Lead = line.Lead.Add(view.Accent, "│")
		} else {
			line.Lead = line.Lead.Add(ink, "─")
		}
	}
	for lane := max(len(p.lanes), fewLanes) - 1; lane >= 0; lane-- {
		b := p.bundleAt(lane, r.node)
		through(b != nil && b.top < r.node)
	}
	through(false)
	through(p.fallsTo(r.node))
	line.Fill, line.Trail = view.Span{Role: ink, Text: "─"}, view.Say(ink, right).Join(mirrored(sides))
	line.About.Op = region.op
}

// edges draws the lanes beside a node, and the node's own mark on the column.
func (p *Picture) edges(node int) string {
	var b strings.Builder
	joined, entered := false, false
	for lane := max(len(p.lanes), fewLanes) - 1; lane >= 0; lane-- {
		bundle := p.bundleAt(lane, node)
		ends := bundle != nil && (bundle.to == node || slices.Contains(bundle.from, node))
		switch {
		case ends && joined && node == bundle.top:
			b.WriteString("┬")
		case ends && joined && node == bundle.bottom:
			b.WriteString("┴")
		case bundle != nil && joined:
			b.WriteString("┼")
		case ends && node == bundle.top:
			b.WriteString("╭")
		case ends && node == bundle.bottom:
			b.WriteString("╰")
		case ends:
			b.WriteString("├")
		case bundle != nil:
			b.WriteString("│")
		case joined:
			b.WriteString("─")
		default:
			b.WriteString(" ")
		}
		joined, entered = joined || ends, entered || ends && bundle.to == node
	}
	switch {
	case entered:
		b.WriteString("▶")
	case joined:
		b.WriteString("─")
	default:
		b.WriteString(" ")
	}
	switch above, below := p.fallsTo(node), p.fallsTo(node+1); {
	case above && below:
		b.WriteString("┿")
	case above:
		b.WriteString("┷")
	case below:
		b.WriteString("┯")
	default:
		b.WriteString("━")
	}
	return b.String()
}

func (p *Picture) drawNode(line *Line, r pictureRow) {
	node, sides := &p.graph.Blocks[r.node], p.sides(r.region)
	line.Lead = sides.Add(view.Plain, strings.Repeat(" ", max(p.boxes-p.depth(r.region), 0))).
		Add(view.Accent, p.edges(r.node))
	line.Trail, line.Change = view.Say(view.Plain, " ").Join(mirrored(sides)), node.Change
	line.About.Entity, line.About.Current = node.entity, node.Current
	words := view.Say(view.Label, " "+node.Name)
	switch {
	case node.fold != nil:
		line.Folded = true
		words = view.Say(view.Accent, " ▸ ").Join(view.Titled(view.Directive, node.fold.op))
		words, line.About.Op = words.Add(view.Faint, "  "+view.Counted(node.folded, "block")), node.fold.op
	case r.region >= 0:
		line.About.Op = p.graph.Regions[r.region].op
	}
	if node.Current {
		words = words.Add(view.Accent, " ◀")
	}
	if node.Call != "" {
		words = words.Add(view.Plain, "  ").Add(view.Symbol, node.Call)
	}
	if node.fold == nil && len(node.Next) == 0 && node.Ends != "br" {
		words = words.Add(view.Faint, "  "+cmp.Or(node.Ends, "open"))
	}
	if far := p.far[r.node]; len(far) > 0 {
		words = words.Add(view.Faint, "  → "+strings.Join(far, ", "))
	}
	line.Words = words
}

// signs mark the changes as the module's lines are marked.
var signs = map[Change]view.Span{
	Same:    {Text: " "},
	Added:   {Role: view.Good, Text: "+"},
	Changed: {Role: view.Caution, Text: "~"},
	Moved:   {Role: view.Moved, Text: "→"},
}

// Lines returns the whole picture, with each row as wide as the widest needs.
func (p *Picture) Lines() []view.Text {
	size := func(l Line) int { return utf8.RuneCountInString(l.Lead.String() + l.Words.String() + l.Trail.String()) }
	lines, width := make([]Line, p.Len()), 0
	for i := range lines {
		lines[i] = p.Line(i)
		if lines[i].Lead != nil {
			width = max(width, size(lines[i]))
		}
	}
	texts := make([]view.Text, len(lines))
	for i, l := range lines {
		texts[i] = l.Words
		if l.Lead != nil {
			fill := strings.Repeat(l.Fill.Text, width-size(l))
			texts[i] = slices.Concat(view.Text{signs[l.Change], {Text: " "}}, l.Lead, l.Words.Add(l.Fill.Role, fill),
				l.Trail)
		}
	}
	return texts
}
