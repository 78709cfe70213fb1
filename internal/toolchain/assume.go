package toolchain

import (
	"os"
	"slices"
	"strings"
)

// Assumptions is a set of things that we tell flang although the user did not.
// With them a Fortran file opens with no flags at all, and shows all that it has.
type Assumptions uint8

// The assumptions.
const (
	// DebugInfo is -g.
	DebugInfo Assumptions = 1 << iota
	// OpenMP is -fopenmp.
	OpenMP
	// Version is -fopenmp-version=52, in place of flang's own default.
	Version
	// Offloading is a target for the host pass to offload to. Without one, flang
	// runs target regions in place and emits nothing for their data.
	Offloading
	// NearbyModules has .mod files sought beside the source.
	NearbyModules

	// AllAssumptions is what --exact-flags does without.
	AllAssumptions = DebugInfo | OpenMP | Version | Offloading | NearbyModules
)

const assumedVersion = "52"

// offloadFlags start the flags that ask flang to offload.
var offloadFlags = []string{"--offload-arch=", "--offload-targets=", "-fopenmp-targets="}

// assumptions lists those that change the code, each with its flag, and with
// the starts of the user's flags that settle the matter.
var assumptions = [...]struct {
	what    Assumptions
	flag    string
	settled []string
}{
	{DebugInfo, "-g", []string{"-g"}},
	{OpenMP, "-fopenmp", nil},
	{Version, "-fopenmp-version=" + assumedVersion, []string{"-fopenmp-version="}},
	{Offloading, "", offloadFlags},
}

// Assumed returns what a pass assumes about the code: all that it is not to do
// without, and that its flags and its device leave open.
func (p Pass) Assumed() (assumed Assumptions) {
	flags := spelledOut(p.Flags)
	for _, a := range assumptions {
		if !slices.ContainsFunc(flags, func(flag string) bool { return startsWithAny(flag, a.settled) }) {
			assumed |= a.what
		}
	}
	if slices.Contains(flags, "-fopenmp") {
		assumed &^= OpenMP
	}
	if slices.Contains(flags, "-fno-openmp") {
		assumed &^= OpenMP | Version | Offloading
	}
	if p.Device != "" || p.OnDevice {
		assumed &^= Offloading
	}
	return assumed &^ p.Without
}

// Phrases words each assumption, as "-fopenmp-version=52" or "offloading to amdgcn".
func (set Assumptions) Phrases() []string {
	phrases := set.flags()
	if set&Offloading != 0 {
		phrases = append(phrases, "offloading to "+string(Devices[0]))
	}
	return phrases
}

// flags returns the assumptions that are flags of the driver.
func (set Assumptions) flags() (flags []string) {
	for _, a := range assumptions {
		if set&a.what != 0 && a.flag != "" {
			flags = append(flags, a.flag)
		}
	}
	return flags
}

// spelledOut returns flags with the words of each @FILE among them.
func spelledOut(flags []string) (words []string) {
	for _, flag := range flags {
		words = append(words, flag)
		if name, ok := strings.CutPrefix(flag, "@"); ok {
			text, _ := os.ReadFile(name) // flang reports a file that it cannot read
			words = append(words, strings.Fields(string(text))...)
		}
	}
	return words
}
