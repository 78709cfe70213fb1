package paint

import (
	"testing"

	"github.com/charmbracelet/colorprofile"
)

func TestEveryInkIsLegibleOnAChange(t *testing.T) {
	for _, profile := range []colorprofile.Profile{colorprofile.TrueColor, colorprofile.ANSI256} {
		for _, dark := range []bool{true, false} {
			theme := NewTheme(dark, profile)
			for paper := Added; paper < numPapers; paper++ {
				for ink := Faint; ink < numInks; ink++ {
					look := theme.Look(Style{Ink: ink, Paper: paper})
					if ratio := contrast(look.GetForeground(), look.GetBackground()); ratio < legible {
						t.Errorf("%v, dark %v: ink %d on paper %d has a contrast of %.1f", profile, dark, ink, paper,
							ratio)
					}
				}
			}
		}
	}
}

func TestSixteenColoursTellChangesApart(t *testing.T) {
	for _, dark := range []bool{true, false} {
		theme, seen := NewTheme(dark, colorprofile.ANSI), map[string]bool{}
		for paper := AddedBand; paper <= RelocatedBand; paper++ {
			style := Style{Ink: Good, Paper: paper}
			look := theme.Look(style)
			if ratio := contrast(look.GetForeground(), look.GetBackground()); ratio < legible ||
				seen[theme.code(style)] {
				t.Errorf("dark %v: band %d has a contrast of %.1f, or another band's colour", dark, paper, ratio)
			}
			seen[theme.code(style)] = true
		}
	}
}
