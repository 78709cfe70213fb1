package input

import (
	"context"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
)

// Visitor is given an input's place among several, and what [Load] gave for it.
type Visitor func(ctx context.Context, i int, in *Input, err error)

// Each loads several inputs, each as spec says but for its Arg, and visits each.
//
// It loads as many at once as there are processors, so visit is called from
// several goroutines. A Fortran file waits for those whose modules it uses, in
// whatever order they are named. The .mod files last until Each returns, so visit
// may load its input again. Flags go only to the Fortran files, if there are any.
func Each(ctx context.Context, spec Spec, args []string, visit Visitor) error {
	if len(args) == 1 || !slices.ContainsFunc(args, toolchain.IsFortran) {
		each(ctx, spec, args, visit)
		return nil
	}
	return toolchain.InFolder(ctx, func(ctx context.Context, dir string) error {
		spec.modules = dir
		each(ctx, spec, args, visit)
		return nil
	})
}

func each(ctx context.Context, spec Spec, args []string, visit Visitor) {
	needs := dependences(args)
	loaded := make([]chan struct{}, len(args))
	for i := range loaded {
		loaded[i] = make(chan struct{})
	}
	seats := make(chan struct{}, runtime.GOMAXPROCS(0))
	var all sync.WaitGroup
	for i, arg := range args {
		own := spec
		own.Arg = arg
		if spec.modules != "" && !toolchain.IsFortran(arg) {
			own.Flags = nil
		}
		all.Go(func() {
			for _, needed := range needs[i] {
				<-loaded[needed]
			}
			seats <- struct{}{}
			defer func() { <-seats }()
			in, err := Load(ctx, own)
			close(loaded[i])
			visit(ctx, i, in, err)
		})
	}
	all.Wait()
}

// InOrder returns inputs with each Fortran file after those whose modules it uses.
func InOrder(args []string) (sorted []string) {
	order, _ := sortByUse(args)
	for _, i := range order {
		sorted = append(sorted, args[i])
	}
	return sorted
}

// dependences returns, for each input, the places of those that it must wait for.
func dependences(args []string) [][]int {
	_, needs := sortByUse(args)
	return needs
}

// sortByUse orders the places of inputs by their use of modules, and returns what
// each needs of those ahead of it. A cycle is cut, and left for flang to report.
func sortByUse(args []string) (order []int, needs [][]int) {
	definer, uses := map[string]int{}, make([][]string, len(args))
	for i, arg := range args {
		if len(args) == 1 || !toolchain.IsFortran(arg) {
			continue
		}
		text, _ := readSource(arg) // Load reports a file that cannot be read
		var defined []string
		defined, uses[i] = modulesOf(text)
		for _, name := range defined {
			definer[name] = i
		}
	}
	needs = make([][]int, len(args))
	entered, placed := make([]bool, len(args)), make([]bool, len(args))
	var place func(i int)
	place = func(i int) {
		if entered[i] {
			return
		}
		entered[i] = true
		for _, name := range uses[i] {
			if other, ok := definer[name]; ok {
				place(other)
				if placed[other] {
					needs[i] = append(needs[i], other)
				}
			}
		}
		order, placed[i] = append(order, i), true
	}
	for i := range args {
		place(i)
	}
	return order, needs
}

// The statements about modules, in lower case and with continued lines joined.
var statements = sync.OnceValue(func() (p struct{ continued, module, submodule, use *regexp.Regexp }) {
	const start = `(?m)(?:^(?:!\$ )?|;)[ \t]*`
	p.continued = regexp.MustCompile(`&[ \t]*(?:!.*)?\r?\n[ \t]*&?|\r?\n {5}[&+*$1-9]`)
	p.module = regexp.MustCompile(start + `module[ \t]+(\w+)[ \t]*(?:[!;\r]|$)`)
	p.submodule = regexp.MustCompile(start + `submodule[ \t]*\(\s*(\w+)\s*(?::\s*(\w+)\s*)?\)\s*(\w+)`)
	p.use = regexp.MustCompile(start + `(?:!\$[ \t]+)?use\b[ \t]*(?:,[ \t]*non_intrinsic[ \t]*)?(?:::)?[ \t]*(\w+)`)
	return p
})

// modulesOf returns the modules that Fortran text defines, and those that it uses.
// A submodule is named "module:submodule".
func modulesOf(text string) (defined, used []string) {
	p := statements()
	text = p.continued.ReplaceAllString(strings.ToLower(text), "")
	for _, m := range p.module.FindAllStringSubmatch(text, -1) {
		defined = append(defined, m[1])
	}
	for _, m := range p.submodule.FindAllStringSubmatch(text, -1) {
		defined, used = append(defined, m[1]+":"+m[3]), append(used, m[1], m[1]+":"+m[2])
	}
	for _, m := range p.use.FindAllStringSubmatch(text, -1) {
		used = append(used, m[1])
	}
	return defined, used
}

// Program returns the program that some inputs make, with each of their passes
// translated by translate. It stops at that function's first error.
func Program(inputs []*Input, translate func(pass *Input) (*engine.Run, error)) (p toolchain.Program, err error) {
	text := func(pass *Input, side model.Side) (string, error) {
		run, err := translate(pass)
		if err != nil {
			return "", err
		}
		if run.Side != side {
			return "", fmt.Errorf("%s is a device pass, which cannot run alone; run its Fortran source with --offload",
				pass.Name)
		}
		return llprint.String(run.Module), nil
	}
	units := make([]toolchain.Unit, len(inputs))
	for i, in := range inputs {
		if units[i].Host, err = text(in.HostPass(), model.Host); err == nil && in.Host != nil {
			units[i].Device, err = text(in, model.Device)
		}
		if err != nil {
			return p, err
		}
		if in.Spec.Flags != nil {
			p.Flags = in.Spec.Flags
		}
	}
	p.Host, p.Device, p.Others = units[0].Host, units[0].Device, units[1:]
	return p, nil
}
