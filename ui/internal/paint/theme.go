package paint

import (
	"image/color"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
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
	AddedWord
	RemovedWord
	Cursor // the selection, in the pane that has the focus
	Linked // the selection elsewhere, and its counterparts
	Echo   // another mention of the selected value
	Match
	Badge
	Alarm
	numPapers
)

// shade is one role's colour for each kind of terminal: on a dark and a light
// background in true colour and in 256 colours, and then in 16.
type shade struct{ dark, light, dark256, light256, ansi string }

var inks = [numInks]shade{
	Faint:     {"#8590a6", "#69707d", "245", "242", "8"},
	Rule:      {"#596279", "#a3aab8", "241", "248", "8"},
	Accent:    {"#7aa2f7", "#1f5fd1", "111", "26", "6"},
	Good:      {"#8fd17a", "#1a7a36", "114", "28", "2"},
	Caution:   {"#e8bb6a", "#916000", "179", "130", "3"},
	Bad:       {"#ff7a8a", "#c62231", "210", "160", "1"},
	Moved:     {"#6fd3e8", "#077187", "80", "30", "6"},
	Keyword:   {"#c3a0f5", "#7a3fd0", "141", "91", "5"},
	Type:      {"#5fc4b8", "#0b7569", "73", "29", "6"},
	Local:     {"#d5dcf0", "#24292f", "253", "235", ""},
	Symbol:    {"#86b4ff", "#0b55bd", "111", "25", "12"},
	Label:     {"#e8bb6a", "#916000", "179", "130", "3"},
	Number:    {"#f5a470", "#b04a00", "215", "166", "3"},
	String:    {"#a6d189", "#2f7420", "150", "28", "2"},
	Meta:      {"#8d97b8", "#646c86", "103", "60", "8"},
	Directive: {"#ff8fc7", "#bd1f78", "212", "162", "13"},
}

// With 16 colours or none, a tint would drown the text, so a paper becomes an
// attribute or nothing; see Theme.look.
var papers = [numPapers]shade{
	Added:       {"#1a3024", "#e2f7e5", "22", "194", ""},
	Removed:     {"#3b1f27", "#ffe9e8", "52", "224", ""},
	Changed:     {"#352e1b", "#fff5d1", "58", "230", ""},
	Relocated:   {"#172c3a", "#e0f2fb", "17", "195", ""},
	AddedWord:   {"#275c39", "#a6e9b4", "28", "157", ""},
	RemovedWord: {"#752d3a", "#ffbdbb", "88", "217", ""},
	Cursor:      {"#33467c", "#c3d6fb", "24", "153", ""},
	Linked:      {"#2d3247", "#e3e5ee", "237", "254", ""},
	Echo:        {"#54407c", "#e2cffc", "54", "183", ""},
	Match:       {"#e8bb6a", "#ffd75e", "179", "221", "3"},
	Badge:       {"#7aa2f7", "#1f5fd1", "111", "26", "6"},
	Alarm:       {"#ff7a8a", "#c62231", "210", "160", "1"},
}

// The inks that are used on the strong papers.
var (
	onBadge = shade{"#16161e", "#ffffff", "16", "231", "0"}
	onMatch = shade{"#16161e", "#16161e", "16", "16", "0"}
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
		lipgloss.Color(s.ansi),
		pick(lipgloss.Color(s.light256), lipgloss.Color(s.dark256)),
		pick(lipgloss.Color(s.light), lipgloss.Color(s.dark)))
}

func (t *Theme) look(s Style) lipgloss.Style {
	look := lipgloss.NewStyle().Bold(s.Bold)
	ink, strong := inks[s.Ink], s.Paper >= Match
	if s.Paper >= AddedWord && s.Paper != Linked && (s.Ink == Faint || s.Ink == Rule || s.Ink == Meta) {
		ink = inks[Local] // grey is lost on a strong tint
	}
	if s.Paper == Match {
		ink = onMatch
	} else if strong {
		ink = onBadge
	}
	colored := t.profile >= colorprofile.ANSI
	if t.profile >= colorprofile.ANSI256 || colored && strong {
		return look.Foreground(t.color(ink)).Background(t.color(papers[s.Paper]))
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
	if !colored || ink.ansi == "8" {
		return look.Faint(ink.ansi == "8" && !look.GetBold())
	}
	return look.Foreground(t.color(ink))
}

// code returns the escape sequence that starts a style.
func (t *Theme) code(s Style) string {
	code, ok := t.codes[s]
	if !ok {
		code, _, _ = strings.Cut(t.look(s).Render("x"), "x")
		code = reset + code
		t.codes[s] = code
	}
	return code
}

const reset = "\x1b[m"
