package defect

// Release names a release of LLVM, as --like takes it.
type Release string

// The releases that defects are recorded against.
const (
	LLVM20 Release = "llvm-20"
	LLVM21 Release = "llvm-21"
	LLVM22 Release = "llvm-22"
)

var llvm22 = []Release{LLVM22}

// Profile is what is known of a release.
type Profile struct {
	Release Release
	// Title is its name in prose, such as "LLVM 22".
	Title string
	// Exact says that replaying its defects gives its output byte for byte. The
	// other releases differ in much besides their defects.
	Exact bool
}

var profiles = map[Release]Profile{
	LLVM20: {Release: LLVM20, Title: "LLVM 20"},
	LLVM21: {Release: LLVM21, Title: "LLVM 21"},
	LLVM22: {Release: LLVM22, Title: "LLVM 22", Exact: true},
}

// Profile returns the release's profile, or the zero Profile if it has none.
func (r Release) Profile() Profile { return profiles[r] }

// Defects returns a new set of the defects of the release's translator. Those
// of flang are not among them, as nothing can replay those.
func (p Profile) Defects() Set {
	set := Set{}
	for _, d := range catalogue {
		if d.In(p.Release) && !d.Flang {
			set[d.ID] = true
		}
	}
	return set
}

// Like returns the defects of a release that the engine can imitate exactly.
func Like(release string) (Set, bool) {
	if p := Release(release).Profile(); p.Exact {
		return p.Defects(), true
	}
	return nil, false
}
