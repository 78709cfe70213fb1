package paint

import (
	"image/color"
	"math"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/ompscope/ompscope/internal/safetext"
)

// Ink is the role of a text's colour.
type Ink uint8

// The inks.
const (
	Plain Ink = iota
	Faint
	Rule // borders
	Accent
	Good
	Caution
	Bad
	Moved
	Keyword
	Type
	Local
	Symbol
	Label
	Number
	String
	Meta
	Directive // OpenMP, in any language
	numInks
)

// Paper is the role of a background.
type Paper uint8

// The papers. Clear lets what is beneath show.
const (
	Clear Paper = iota
	Added
	Removed
	Changed
	Relocated
	AddedBand // the gutter of a changed line
	RemovedBand
	ChangedBand
	RelocatedBand
	AddedWord
	RemovedWord
	Cursor // the selection, in the pane that has the focus
	Linked // the selection elsewhere, and its counterparts
	Echo   // another mention of the selected value
	Match
	Badge
	numPapers
)

// shade is one role's colour for each kind of terminal, on a dark and on a light
// background: in true colour, in 256 colours and in 16. "" is the terminal's own.
type shade struct{ dark, light, dark256, light256, dark16, light16 string }

// Of 16 colours, yellow and cyan cannot be read on white, nor blue and the dim ones on black.
var inks = [numInks]shade{
	Faint:     {"#8f9ab0", "#626975", "247", "241", "8", "8"},
	Rule:      {"#596279", "#a3aab8", "241", "248", "8", "8"},
	Accent:    {"#7aa2f7", "#1f5fd1", "111", "26", "14", "4"},
	Good:      {"#8fd17a", "#17702f", "114", "22", "10", "2"},
	Caution:   {"#e8bb6a", "#8a5a00", "179", "94", "11", "5"},
	Bad:       {"#ff7a8a", "#c01f2e", "210", "124", "9", "1"},
	Moved:     {"#6fd3e8", "#076b80", "80", "24", "14", "4"},
	Keyword:   {"#c3a0f5", "#7a3fd0", "141", "91", "13", "5"},
	Type:      {"#5fc4b8", "#0b7065", "73", "23", "14", "4"},
	Local:     {"#d5dcf0", "#24292f", "253", "235", "", ""},
	Symbol:    {"#86b4ff", "#0b55bd", "111", "25", "14", "4"},
	Label:     {"#e8bb6a", "#8a5a00", "179", "94", "11", "5"},
	Number:    {"#f5a470", "#a84600", "215", "88", "11", "1"},
	String:    {"#a6d189", "#2c6e1e", "150", "22", "10", "2"},
	Meta:      {"#929cbd", "#5d657e", "146", "60", "8", "8"},
	Directive: {"#ff8fc7", "#b81d74", "212", "125", "13", "5"},
}

// The darkest tints of 256 colours drown the text, so there a changed line is grey and
// only its band has the colour. Of 16 colours a band has one, and any other paper
// becomes an attribute or nothing; see Theme.Look.
var papers = [numPapers]shade{
	Added:         {"#1a3024", "#e2f7e5", "235", "194", "", ""},
	Removed:       {"#3b1f27", "#ffe9e8", "235", "255", "", ""},
	Changed:       {"#352e1b", "#fff5d1", "235", "230", "", ""},
	Relocated:     {"#172c3a", "#e0f2fb", "235", "195", "", ""},
	AddedBand:     {"#1a3024", "#e2f7e5", "22", "157", "10", "10"},
	RemovedBand:   {"#3b1f27", "#ffe9e8", "52", "217", "9", "9"},
	ChangedBand:   {"#352e1b", "#fff5d1", "58", "229", "11", "11"},
	RelocatedBand: {"#172c3a", "#e0f2fb", "23", "159", "14", "14"},
	AddedWord:     {"#275c39", "#a6e9b4", "22", "157", "", ""},
	RemovedWord:   {"#752d3a", "#ffbdbb", "88", "217", "", ""},
	Cursor:        {"#33467c", "#c3d6fb", "24", "153", "", ""},
	Linked:        {"#2d3247", "#e3e5ee", "237", "254", "", ""},
	Echo:          {"#54407c", "#e2cffc", "54", "183", "", ""},
	Match:         {"#e8bb6a", "#ffd75e", "179", "221", "11", "11"},
	Badge:         {"#7aa2f7", "#1f5fd1", "111", "26", "14", "4"},
}

// The inks that are used on the strong papers.
var (
	onBadge = shade{"#16161e", "#ffffff", "16", "231", "0", "15"}
	onMatch = shade{"#16161e", "#16161e", "16", "16", "0", "0"}
)

// Theme turns styles into escape sequences for one terminal.
type Theme struct {
	dark    bool
	profile colorprofile.Profile
	codes   map[Style]string
}

// NewTheme returns the theme for a terminal's background and its range of colours.
func NewTheme(dark bool, profile colorprofile.Profile) *Theme {
	return &Theme{dark: dark, profile: profile, codes: map[Style]string{}}
}

func (t *Theme) color(s shade) color.Color {
	pick := lipgloss.LightDark(t.dark)
	return lipgloss.Complete(t.profile)(
		pick(lipgloss.Color(s.light16), lipgloss.Color(s.dark16)),
		pick(lipgloss.Color(s.light256), lipgloss.Color(s.dark256)),
		pick(lipgloss.Color(s.light), lipgloss.Color(s.dark)))
}

// legible is the least contrast, by WCAG's measure, that text has on a tint.
const legible = 4.5

// contrast returns the ratio of two colours' luminances, from 1 to 21.
func contrast(a, b color.Color) float64 {
	luminance := func(c color.Color) float64 {
		r, g, b, _ := c.RGBA()
		linear := func(v uint32) float64 { return math.Pow((float64(v)/0xffff+0.055)/1.055, 2.4) }
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

// Look returns a style as Lip Gloss has it.
func (t *Theme) Look(s Style) lipgloss.Style {
	look, ink, paper := lipgloss.NewStyle().Bold(s.Bold), inks[s.Ink], papers[s.Paper]
	strong, band := s.Paper >= Match, AddedBand <= s.Paper && s.Paper <= RelocatedBand
	switch {
	case s.Paper == Badge:
		ink = onBadge
	case strong, band && t.profile == colorprofile.ANSI:
		ink = onMatch
	case s.Paper == Clear || t.profile < colorprofile.ANSI256 || s.Ink == Plain:
	case s.Ink == Rule && s.Paper < AddedWord:
		ink = inks[Faint]
		fallthrough
	default:
		if contrast(t.color(ink), t.color(paper)) < legible {
			ink = inks[Local]
		}
	}
	colored := t.profile >= colorprofile.ANSI
	if t.profile >= colorprofile.ANSI256 || colored && (strong || band) {
		return look.Foreground(t.color(ink)).Background(t.color(paper))
	}
	if strong || s.Paper == Cursor {
		return look.Reverse(true).Underline(s.Paper == Match)
	}
	switch s.Paper {
	case Linked:
		look = look.Bold(true)
	case Echo, AddedWord, RemovedWord:
		look = look.Bold(true).Underline(true)
	}
	// Some palettes make bright black the background, so it is never used.
	if grey := ink.dark16 == "8"; !colored || grey {
		return look.Faint(grey && !look.GetBold() && s.Paper == Clear)
	}
	return look.Foreground(t.color(ink))
}

// Render returns a line as text with escape sequences, with its control characters spelled out.
func (t *Theme) Render(line Line) string {
	var b strings.Builder
	for _, span := range line {
		b.WriteString(t.code(span.Style))
		b.WriteString(safetext.Line(span.Text))
	}
	return b.String() + reset
}

// code returns the escape sequence that starts a style.
func (t *Theme) code(s Style) string {
	code, ok := t.codes[s]
	if !ok {
		code, _, _ = strings.Cut(t.Look(s).Render("x"), "x")
		code = reset + code
		t.codes[s] = code
	}
	return code
}

const reset = "\x1b[m"
