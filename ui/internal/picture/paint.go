//go:build unix

package main

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"os"
	"path/filepath"

	uv "github.com/charmbracelet/ultraviolet"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/ompscope/ompscope/internal/testkit/termtest"
)

// painter draws a screen's cells as pixels.
type painter struct {
	regular, bold font.Face
	cell          image.Point
	fg, bg        color.Color
	img           *image.RGBA
}

func newPainter(folder string, points float64, fg, bg color.Color) (*painter, error) {
	p := &painter{fg: fg, bg: bg}
	for name, face := range map[string]*font.Face{"DejaVuSansMono.ttf": &p.regular,
		"DejaVuSansMono-Bold.ttf": &p.bold} {
		data, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			return nil, err
		}
		parsed, err := opentype.Parse(data)
		if err != nil {
			return nil, err
		}
		if *face, err = opentype.NewFace(parsed, &opentype.FaceOptions{Size: points, DPI: 72}); err != nil {
			return nil, err
		}
	}
	advance, _ := p.regular.GlyphAdvance('M')
	p.cell = image.Pt(advance.Round(), int(points*1.3))
	return p, nil
}

func (p *painter) paint(s termtest.Screen) image.Image {
	margin := image.Pt(p.cell.X, p.cell.X)
	p.img = image.NewRGBA(image.Rect(0, 0, len(s.Cells[0])*p.cell.X+2*margin.X, len(s.Cells)*p.cell.Y+2*margin.Y))
	p.fill(p.img.Rect, p.bg)
	for y, row := range s.Cells {
		for x, cell := range row {
			at := margin.Add(image.Pt(x*p.cell.X, y*p.cell.Y))
			p.paintCell(image.Rectangle{at, at.Add(image.Pt(cell.Width*p.cell.X, p.cell.Y))}, cell)
		}
	}
	return p.img
}

func (p *painter) fill(r image.Rectangle, c color.Color) {
	draw.Draw(p.img, r, image.NewUniform(c), image.Point{}, draw.Src)
}

func (p *painter) paintCell(r image.Rectangle, cell uv.Cell) {
	fg, bg, face := p.fg, p.bg, p.regular
	if cell.Style.Fg != nil {
		fg = cell.Style.Fg
	}
	if cell.Style.Bg != nil {
		bg = cell.Style.Bg
	}
	if cell.Style.Attrs&uv.AttrReverse != 0 {
		fg, bg = bg, fg
	}
	if cell.Style.Attrs&uv.AttrFaint != 0 {
		fg = blend(bg, fg, 0.6)
	}
	if cell.Style.Attrs&uv.AttrBold != 0 {
		face = p.bold
	}
	p.fill(r, bg)
	if cell.Style.Underline != uv.UnderlineNone {
		p.fill(image.Rect(r.Min.X, r.Max.Y-2, r.Max.X, r.Max.Y-1), fg)
	}
	if !p.paintRule(r, cell.Content, fg, bg) {
		d := font.Drawer{Dst: p.img, Src: image.NewUniform(fg), Face: face, Dot: fixed.P(r.Min.X, r.Min.Y+p.cell.Y*3/4)}
		d.DrawString(cell.Content)
	}
}

// paintRule draws box-drawing characters itself, as terminals do, so that they join.
func (p *painter) paintRule(r image.Rectangle, char string, fg, bg color.Color) bool {
	x, y := r.Min.X+p.cell.X/2, r.Min.Y+p.cell.Y/2
	left, right := image.Rect(r.Min.X, y, x+1, y+1), image.Rect(x, y, r.Max.X, y+1)
	up, down := image.Rect(x, r.Min.Y, x+1, y+1), image.Rect(x, y, x+1, r.Max.Y)
	heavy := image.Rect(r.Min.X, y-1, r.Max.X, y+2)
	if bars, ok := map[string][]image.Rectangle{
		"─": {left, right}, "│": {up, down}, "├": {up, down, right}, "└": {up, right},
		"┬": {left, right, down}, "┴": {left, right, up}, "┼": {left, right, up, down},
		"━": {heavy}, "┯": {heavy, down}, "┷": {heavy, up}, "┿": {heavy, up, down},
		"┃": {image.Rect(x-1, r.Min.Y, x+2, r.Max.Y)}, "▌": {image.Rect(r.Min.X, r.Min.Y, x, r.Max.Y)},
	}[char]; ok {
		for _, bar := range bars {
			p.fill(bar, fg)
		}
		return true
	}
	toward, ok := map[string]image.Point{"╭": {1, 1}, "╮": {-1, 1}, "╰": {1, -1}, "╯": {-1, -1}}[char]
	radius := float64(p.cell.X / 2)
	for py := r.Min.Y; ok && py < r.Max.Y; py++ {
		for px := r.Min.X; px < r.Max.X; px++ {
			dx, dy := radius-float64((px-x)*toward.X), radius-float64((py-y)*toward.Y)
			off := math.Abs(math.Hypot(max(dx, 0), max(dy, 0)) - radius)
			p.img.Set(px, py, blend(bg, fg, max(1-off, 0)))
		}
	}
	return ok
}

func blend(from, to color.Color, part float64) color.Color {
	r0, g0, b0, _ := from.RGBA()
	r1, g1, b1, _ := to.RGBA()
	mix := func(a, b uint32) uint16 { return uint16(float64(a)*(1-part) + float64(b)*part) }
	return color.RGBA64{mix(r0, r1), mix(g0, g1), mix(b0, b1), 0xffff}
}
