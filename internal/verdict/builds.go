package verdict

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

// A Fortran file is compiled with flags that its user did not give. They may hide
// a fault of the user's own build, or bring one that it lacks. So the file is
// judged again without each assumption that may matter, and a finding that only
// one of the two builds has says which.

// A variant is a build without one assumption.
type variant struct {
	dropped toolchain.Assumptions
	// with and without name the two builds, after "only in".
	with, without string
	// cure completes "or", in a workaround for what only the variant has. It may be "".
	cure string
	// matters reports whether the variant is worth compiling, given what was found.
	matters func(*input.Input, *Result) bool
}

var variants = []variant{
	{
		toolchain.Offloading, "an offloading build", "a build that does not offload", "",
		func(in *input.Input, _ *Result) bool { return in.Offloads() },
	},
	{
		toolchain.Version, "a build with -fopenmp-version=52", "a build with no -fopenmp-version",
		"pass -fopenmp-version=52",
		func(_ *input.Input, r *Result) bool { return r.Constructs > 0 },
	},
	{
		toolchain.DebugInfo, "a build with -g", "a build without -g", "",
		func(_ *input.Input, r *Result) bool {
			return slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.Impact == defect.Build })
		},
	},
}

// judgeVariants judges the variants of an input that matter and compile, and adds what they show.
func (r *Result) judgeVariants(ctx context.Context, in *input.Input, opts Options) {
	others := make([]*Result, len(variants))
	var all sync.WaitGroup
	for i, v := range variants {
		if in.Assumed()&v.dropped == 0 || !v.matters(in, r) {
			continue
		}
		all.Go(func() {
			if other, err := in.Without(ctx, v.dropped); err == nil {
				others[i], _ = judge(ctx, other, opts) // a variant that cannot be judged is left out
			}
		})
	}
	all.Wait()
	own := len(r.Findings)
	for i, other := range others {
		if other != nil && !other.Refused {
			r.merge(own, variants[i], other)
		}
	}
}

// identity is what makes a finding the same in two builds.
type identity struct {
	rule   verify.Rule // "" if a defect is named, as several rules may see one
	defect defect.ID
	weight Weight
	impact defect.Impact
	line   source.Position
}

func identityOf(f *Finding) identity {
	id := identity{defect: f.Defect, weight: weightOf(f), impact: f.Impact, line: f.Place}
	id.line.Column = 0
	if f.Defect == "" {
		id.rule = f.Rule
	}
	return id
}

func identities(findings []Finding) map[identity]bool {
	set := map[identity]bool{}
	for i := range findings {
		set[identityOf(&findings[i])] = true
	}
	return set
}

// merge marks those of the first own findings that a variant lacks, and adds those that only it has.
func (r *Result) merge(own int, v variant, other *Result) {
	r.Without |= v.dropped
	known, theirs := identities(r.Findings), identities(other.Findings)
	for i := range r.Findings[:own] {
		f := &r.Findings[i]
		obvious := v.dropped == toolchain.DebugInfo && f.Impact == defect.Debug
		if !obvious && !theirs[identityOf(f)] {
			f.OnlyIn = both(f.OnlyIn, v.with)
		}
	}
	for _, f := range other.Findings {
		if !known[identityOf(&f)] {
			f.OnlyIn = v.without
			if v.cure != "" && f.Workaround != "" {
				f.Workaround += "; or " + v.cure
			}
			// No command shows that build unless it is given the flags, so these would mislead.
			f.Step, f.StepTitle, f.ModuleLine = nil, "", 0
			r.Findings = append(r.Findings, f)
		}
	}
}

// both joins the names of two builds, as in "an offloading build with -g". The first may be "".
func both(first, second string) string {
	if first == "" {
		return second
	}
	if strings.Contains(first, " with ") {
		return first + " and" + strings.TrimPrefix(second, "a build with")
	}
	return first + strings.TrimPrefix(second, "a build")
}

// judgeDevice adds the grave faults of the kernels, on the device that was assumed.
// The user may build for another or for none, so they are only risks.
func (r *Result) judgeDevice(ctx context.Context, in *input.Input, opts Options) {
	if !r.DeviceUnseen || in.Assumed()&toolchain.Offloading == 0 {
		return
	}
	pass, err := in.AssumedDevice(ctx)
	if err != nil {
		return
	}
	device, err := judge(ctx, pass, opts)
	if err != nil {
		return
	}
	r.DeviceUnseen, r.DeviceSeen = false, true
	known := identities(r.All())
	for _, f := range device.All() {
		if f.Fails() && f.Impact.Grave() && !known[identityOf(&f)] {
			f.Severity, f.Condition = source.Note, "the kernel is built for "+string(pass.Spec.Device)
			f.Step, f.StepTitle, f.ModuleLine = nil, "", 0
			r.Findings = append(r.Findings, f)
		}
	}
}
